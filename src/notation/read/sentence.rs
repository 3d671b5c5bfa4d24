//! Moves in words or arrows. Each value takes its role from its neighbours, so the order of the
//! words, and any that are not known, do not matter.

use std::mem;

use super::grammar::Reading;
use super::token::{Kind, Token};
use super::vocabulary::Word;
use super::{Dialect, Notation};
use crate::puzzle::{Claim, Peg};

const MOST_TOKENS_IN_HALF_A_MOVE: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Disk,
    From,
    To,
    /// A number with no label, before the pegs: a step or a disk.
    Bare,
}

/// What has been read of one move.
#[derive(Default)]
struct Clause {
    disk: Option<u32>,
    bare: Vec<u32>,
    from: Option<Token>,
    to: Option<Token>,
}

/// `Move disk 1 from A to C`, `1번 원판을 A에서 C로`, `1 : A -> C`, or several such.
pub fn sentences(tokens: &[Token], dialect: &Dialect) -> Option<Reading> {
    let tokens = &without_remarks(tokens)[..];
    let (mut moves, mut rest, mut notation) = (Vec::new(), tokens, None);
    while let Some((clause, length)) = clause(rest).filter(|&(_, length)| !is_talk(&rest[..length]))
    {
        let has_words = rest[..length].iter().any(|t| {
            t.is(Word::To) || t.is(Word::On) || t.is(Word::ToSuffix) || t.is(Word::FromSuffix)
        });
        let found =
            *notation.get_or_insert(if has_words { Notation::Sentences } else { Notation::Arrows });
        let Some(claim) = clause.claim(found, dialect) else { break };
        moves.push((claim, rest[length - 1].end));
        rest = super::grammar::without_label(&rest[length..]);
    }
    let tail =
        &tokens[tokens.partition_point(|t| moves.last().is_some_and(|&(_, end)| t.end <= end))..];
    (!moves.is_empty()).then_some(Reading { notation: notation?, moves, is_whole: is_remark(tail) })
}

/// One move from fields such as `"disk": 1, "from": "A", "to": "C"`.
pub fn labelled(tokens: &[Token], dialect: &Dialect) -> Option<Claim> {
    let mut clause = Clause::default();
    for field in tokens.split(|token| matches!(token.kind, Kind::Separator(_))) {
        let [label @ .., Token { kind: Kind::Colon, .. }, value] = field else { return None };
        let has = |word| label.iter().any(|token| token.is(word));
        let roles = [(Word::From, Role::From), (Word::To, Role::To), (Word::Disk, Role::Disk)];
        if let Some((_, role)) = roles.into_iter().find(|&(word, _)| has(word)) {
            clause.fill(role, *value)?;
        }
    }
    clause.claim(Notation::Sentences, dialect)
}

/// Whether the words are about several disks, as a sub-goal heading is.
pub fn is_sub_goal(tokens: &[Token]) -> bool {
    let is_placeholder = |pair: &[Token]| match [pair[0].kind, pair[1].kind] {
        [Kind::Word(Word::Disk), Kind::Name(letter)] => letter.number() == b'n' - b'a' + 1,
        // "Move the tower from A to C".
        [Kind::Word(Word::Peg), Kind::Word(Word::From)] => !tokens.iter().any(|t| t.is(Word::Disk)),
        _ => false,
    };
    tokens.iter().any(|token| token.is(Word::Many)) || tokens.windows(2).any(is_placeholder)
}

/// Whether a line that is no move begins as one, or has a value in the role of a peg.
pub fn starts_like_a_move(tokens: &[Token]) -> bool {
    let mut kinds = tokens.iter().map(|token| token.kind).filter(|&kind| !is_padding(kind));
    let opens_with_verb =
        tokens.iter().find(|t| !t.is(Word::Filler)).is_some_and(|t| t.is(Word::Verb));
    match [kinds.next(), kinds.next(), kinds.next()] {
        [Some(Kind::Word(Word::Disk)), second, _] if opens_with_verb => {
            second != Some(Kind::Word(Word::Unknown)) || has_a_peg(tokens)
        }
        [Some(Kind::Word(Word::Disk)), Some(Kind::Number(_)), third]
        | [Some(Kind::Number(_)), Some(Kind::Word(Word::Disk)), third] => {
            third != Some(Kind::Word(Word::Unknown))
        }
        [Some(Kind::Word(Word::From) | Kind::Number(_) | Kind::Name(_)), ..] if opens_with_verb => {
            true
        }
        [
            Some(Kind::Number(_) | Kind::Name(_)),
            Some(Kind::Arrow | Kind::Word(Word::FromSuffix)),
            _,
        ] => true,
        // "1 three" or "1,0,two", but not "7 moves".
        [Some(Kind::Number(_)), Some(Kind::Separator(_) | Kind::Number(_)), _] => true,
        [Some(Kind::Number(_)), Some(Kind::Word(Word::Unknown | Word::Numeral(_))), None] => true,
        [Some(Kind::Open), Some(Kind::Number(_)), Some(Kind::Separator(_))] => true,
        // "Return disk 1 to A": a short line that takes a disk somewhere.
        _ => {
            tokens.len() <= MOST_TOKENS_IN_HALF_A_MOVE
                && tokens.iter().any(|token| token.is(Word::Disk))
                && !tokens.iter().any(|token| token.is(Word::Narration) || token.is(Word::Many))
                && (0..tokens.len()).any(|at| role(tokens, at, false) == Some(Role::To))
        }
    }
}

fn has_a_peg(tokens: &[Token]) -> bool {
    (0..tokens.len()).any(|at| matches!(role(tokens, at, false), Some(Role::From | Role::To)))
}

/// Whether the tokens after a move can be passed over without losing another.
fn is_remark(tail: &[Token]) -> bool {
    let mut telling =
        tail.iter().filter(|t| !matches!(t.kind, Kind::Separator(_) | Kind::Stop | Kind::Close));
    let opens_well = telling.next().is_none_or(|first| match first.kind {
        Kind::Arrow => telling.next().is_some_and(|second| !second.is_value()),
        Kind::Junk | Kind::Ellipsis => false,
        _ => !first.is_value() || tail[0].kind == Kind::Separator('|'),
    });
    opens_well && !has_a_peg(tail) && !starts_like_a_move(super::grammar::without_label(tail))
}

/// Whether a clause is prose that mentions a move, as in "We then need to move it from A to C".
fn is_talk(tokens: &[Token]) -> bool {
    let is_latin =
        |token: &&Token| token.end - token.start != '中'.len_utf8() || !token.is(Word::Unknown);
    let begins =
        |t: &&Token| t.is_value() || t.is(Word::Verb) || t.is(Word::Disk) || t.is(Word::From);
    let lead = tokens.iter().take_while(|token| !begins(token)).filter(is_latin);
    let strangers = lead.clone().filter(|t| t.is_word() && !is_padding(t.kind)).count();
    let names_a_disk = (0..tokens.len()).any(|at| role(tokens, at, false) == Some(Role::Disk));
    is_sub_goal(tokens)
        || lead.clone().any(|t| t.is(Word::Narration))
        || strangers > usize::from(names_a_disk)
}

/// The tokens without any comment, or any brackets that explain rather than hold a move.
fn without_remarks(tokens: &[Token]) -> Vec<Token> {
    let (mut kept, mut rest): (Vec<Token>, _) = (Vec::with_capacity(tokens.len()), tokens);
    let mut in_move = false;
    while let [token, after @ ..] = rest {
        rest = after;
        match token.kind {
            // "disk #1"
            Kind::Comment if kept.last().is_some_and(|t| t.is(Word::Disk) || t.is(Word::Peg)) => {}
            Kind::Comment => break,
            Kind::Open => {
                let mut depth = 1;
                let is_inside = |token: &&Token| {
                    depth +=
                        i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
                    depth > 0
                };
                let length = after.iter().take_while(is_inside).count();
                let inner = &after[..length];
                let is_disk =
                    matches!(inner, [disk, number] if disk.is(Word::Disk) && number.is_value());
                let is_value =
                    length == 1 && kept.last().is_some_and(|t| t.is_word() && !t.is_value());
                if is_disk || is_value || (has_a_peg(inner) && !in_move) {
                    kept.extend(
                        inner.iter().filter(|t| !matches!(t.kind, Kind::Open | Kind::Close)),
                    );
                }
                rest = &after[length..];
            }
            Kind::Close => {}
            // "Moving disk 1 from A to C..." trails off, but leaves nothing out.
            Kind::Ellipsis
                if after.is_empty()
                    && kept.first().is_some_and(Token::is_word)
                    && kept.last().is_some_and(|t| t.end == token.start) => {}
            _ => {
                in_move |=
                    matches!(token.kind, Kind::Arrow | Kind::Word(Word::To | Word::ToSuffix));
                kept.push(*token);
            }
        }
    }
    kept
}

/// The first move among the tokens, and how many of them it takes.
fn clause(tokens: &[Token]) -> Option<(Clause, usize)> {
    let (mut clause, mut has_arrow) = (Clause::default(), false);
    for (at, token) in tokens.iter().enumerate() {
        match role(tokens, at, clause.from.is_some()) {
            _ if matches!(token.kind, Kind::Junk | Kind::Ellipsis) => return None,
            Some(role) => clause.fill(role, *token)?,
            // Passing over a peg or an arrow would make another move of what is left.
            None if matches!(token.kind, Kind::Name(peg) if Some(peg) != Peg::from_letter("I")) => {
                return None;
            }
            None if token.kind == Kind::Arrow && mem::replace(&mut has_arrow, true) => return None,
            None => continue,
        }
        if clause.from.is_none() || clause.to.is_none() {
            continue;
        }
        // The move goes on through any suffix, and a disk that is named last.
        let ends = |&next: &usize| {
            matches!(tokens[next].kind, Kind::Separator(_) | Kind::Stop) || tokens[next].is_value()
        };
        let next = (at + 1..tokens.len()).find(ends).unwrap_or(tokens.len());
        let is_last = || {
            tokens[next + 1..]
                .iter()
                .take_while(|t| !matches!(t.kind, Kind::Separator(_)))
                .all(|t| !t.is_value())
        };
        let is_unnamed = clause.disk.is_none() && clause.bare.is_empty();
        // "From A to C move 2 disks" is a sub-goal.
        if is_unnamed
            && matches!(tokens[next..], [amount, noun, ..] if amount.is_value() && noun.is(Word::Many))
        {
            return None;
        }
        if is_unnamed
            && next < tokens.len()
            && role(tokens, next, true) == Some(Role::Disk)
            && is_last()
        {
            clause.disk = tokens[next].number();
            return Some((clause, next + 1));
        }
        let suffix = tokens[at + 1..next]
            .iter()
            .position(|t| t.is(Word::ToSuffix) || t.is(Word::FromSuffix));
        return Some((clause, suffix.map_or(at + 1, |suffix| at + suffix + 2)));
    }
    None
}

fn is_padding(kind: Kind) -> bool {
    matches!(kind, Kind::Word(Word::Filler | Word::Ordinal | Word::Peg | Word::Verb) | Kind::Colon)
}

fn role(tokens: &[Token], at: usize, has_from: bool) -> Option<Role> {
    let token = tokens.get(at).filter(|token| token.is_value())?;
    let telling = |(_, token): &(usize, &Token)| !is_padding(token.kind) && !token.is(Word::Many);
    let before = tokens[..at].iter().enumerate().rev().find(telling).map(|(_, token)| token.kind);
    let after = tokens.iter().enumerate().skip(at + 1).find(telling);
    // "A-C", where a dash stands for the arrow.
    let is_dash = |dash: usize| {
        matches!(tokens.get(dash.wrapping_sub(1)..dash + 2), Some([a, mark, b])
            if mark.kind == Kind::Mark && a.is_value() && b.is_value() && a.end == mark.start)
    };
    let is_number = token.number().is_some();
    let noun = tokens[at + 1..].iter().find(|token| !token.is(Word::Filler));
    let is_a_peg = !is_number || noun.is_some_and(|noun| noun.is(Word::Peg));
    Some(match (before, after.map(|(_, token)| token.kind)) {
        (Some(Kind::Word(Word::From)), _) | (_, Some(Kind::Word(Word::FromSuffix))) => Role::From,
        (Some(Kind::Word(Word::To) | Kind::Arrow), _) | (_, Some(Kind::Word(Word::ToSuffix))) => {
            Role::To
        }
        (Some(Kind::Word(Word::On)), _) => {
            if has_from {
                Role::To
            } else {
                Role::From
            }
        }
        _ if at > 0 && is_dash(at - 1) => Role::To,
        (Some(Kind::Word(Word::Disk)), _) if is_number && !is_labelled_already(tokens, at) => {
            Role::Disk
        }
        // "A의 원판 1", the disk that is on A.
        (_, Some(Kind::Word(Word::Disk) | Kind::Number(_)))
            if is_a_peg && !has_from && tokens[at..].iter().any(|t| t.is(Word::Disk)) =>
        {
            Role::From
        }
        (_, Some(Kind::Word(Word::Disk))) if is_number => {
            let (disk, _) = after?;
            let numbered_after = tokens.get(disk + 1).is_some_and(|t| t.number().is_some())
                && !tokens[disk - 1].is(Word::Filler);
            if numbered_after { Role::Bare } else { Role::Disk }
        }
        (_, Some(Kind::Word(Word::To) | Kind::Arrow)) => Role::From,
        _ if is_dash(at + 1) => Role::From,
        (Some(Kind::Word(Word::FromSuffix)), _) => Role::To,
        _ if is_number => Role::Bare,
        _ => return None,
    })
}

/// Whether the disk word before a number has its own number in front, as in "1번 원판: 1 -> 3".
fn is_labelled_already(tokens: &[Token], at: usize) -> bool {
    let disk = tokens[..at].iter().rposition(|token| token.is(Word::Disk)).unwrap_or(0);
    let has_counter = matches!(tokens[..disk], [.., number, counter]
        if number.number().is_some() && counter.is(Word::Filler));
    has_counter || tokens[disk..at].iter().any(|token| token.is(Word::Peg))
}

impl Clause {
    /// Fails if the role is taken.
    fn fill(&mut self, role: Role, token: Token) -> Option<()> {
        let is_free = match role {
            Role::Disk => {
                self.disk.replace(token.number()?).is_none_or(|d| Some(d) == token.number())
            }
            Role::From => self.from.replace(token).is_none(),
            Role::To => self.to.replace(token).is_none(),
            Role::Bare => {
                self.bare.extend(token.number());
                self.from.is_none() && self.bare.len() <= 2
            }
        };
        is_free.then_some(())
    }

    fn claim(&self, notation: Notation, dialect: &Dialect) -> Option<Claim> {
        let disk = self.disk.or(self.bare.last().copied());
        Some(Claim::new(disk, self.from?.peg(dialect, notation)?, self.to?.peg(dialect, notation)?))
    }
}
