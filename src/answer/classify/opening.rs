//! The words before a line's first move: a count, a label, a prompt or a sub-goal.

use std::iter;

use super::Content;
use crate::answer::forms::sentence::Clause;
use crate::answer::forms::{Parse, prompt};
use crate::answer::lex::token::{Kind, Token, has, has_any, kinds};
use crate::answer::lex::vocabulary::Word;

/// How many colons and the like are tried as the end of a line's opening.
const MAX_MARKS: usize = 4;

/// The lengths that the opening could have, the likeliest first.
pub fn lengths(content: &Content) -> impl Iterator<Item = usize> {
    let tokens = content.tokens;
    let is_counted = matches!(kinds(tokens), [Some(Kind::Number(_)), Some(Kind::Colon)]);
    let after_marks = (1..tokens.len()).filter(|&at| is_a_mark(&tokens[at - 1]));
    let at_first_value = tokens.iter().position(Token::is_value).filter(|&at| at > 0);
    let sub_goal =
        iter::once_with(|| content.clause()).filter(|it| it.is_several && it.has_both_pegs());
    let after_count = is_counted.then_some(2).into_iter();
    after_count
        .chain([0])
        .chain(after_marks.take(MAX_MARKS))
        .chain(at_first_value)
        .chain(sub_goal.map(|clause| clause.length))
}

fn is_a_mark(token: &Token) -> bool {
    matches!(token.kind, Kind::Colon | Kind::Question | Kind::Call)
}

/// The number of an opening such as `3:`.
pub fn count(opening: &[Token]) -> Option<Token> {
    let [number, _] = opening else { return None };
    number.bare_number().map(|_| *number)
}

/// Whether it makes the move part of an outline: "Move 2 disks to B, then".
pub fn outlines(opening: &[Token]) -> bool {
    let moves_several = |clause: Clause| clause.is_several && clause.has_verb;
    opening.last().is_some_and(|last| last.kind != Kind::Colon)
        && moves_several(Clause::of(opening))
}

/// Whether the opening can be passed over without losing or making up a move.
pub fn can_precede(opening: &[Token], parse: &Parse) -> bool {
    let Some(last) = opening.last() else { return true };
    if count(opening).is_some() {
        return can_be_counted(parse);
    }
    let clause = Clause::of(opening);
    let is_a_prompt = prompt::asks(opening);
    if clause.is_several && ((clause.has_verb && !is_a_prompt) || clause.has_both_pegs()) {
        return can_follow_sub_goal(&clause, is_a_mark(last), parse);
    }
    let has_many_moves = parse.moves.len() > 1;

    if clause.has_a_peg() || !clause.disks.is_empty() {
        return false;
    }
    let introduces = has_any(opening, &[Word::Answer, Word::Moves, Word::Verb]);
    if !is_a_mark(last) {
        introduces && has_many_moves && !opening.iter().any(is_a_given_value)
    } else if parse.notation.is_bare() {
        // One "3, 2, 1" after a colon is more likely a stack of disks than a move.
        is_a_prompt || (introduces && (has_many_moves || has(opening, Word::Verb)))
    } else if parse.notation.is_bracketed() {
        is_a_prompt || (introduces && !has(opening, Word::State))
    } else {
        true
    }
}

/// In `1: A->B` and `1: A->B, 2: A->C`, the first number is a disk and no count.
fn can_be_counted(parse: &Parse) -> bool {
    let [first, later @ ..] = &parse.moves[..] else { return false };
    let lacks_only_its_disk = !first.names_a_disk() && later.iter().any(|one| one.names_a_disk());
    !later.is_empty() && !lacks_only_its_disk
}

/// "Move 2 disks: A -> C" is one heading, but "Move 2 disks from A to C: A -> B" goes on to a move.
fn can_follow_sub_goal(sub_goal: &Clause, is_marked: bool, parse: &Parse) -> bool {
    let names_a_disk = parse.moves[0].names_a_disk() && !parse.notation.is_bare();
    let stands_alone = parse.moves.len() > 1 || names_a_disk;
    if sub_goal.has_both_pegs() { is_marked || stands_alone } else { is_marked && stands_alone }
}

fn is_a_given_value(token: &Token) -> bool {
    token.is_value() && !token.is_placeholder()
}
