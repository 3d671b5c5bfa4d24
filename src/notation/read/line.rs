//! What one line is, by itself. It holds moves if a notation takes it whole. If none does but it
//! could be a move, it is suspect. Only what could not be a move is prose.

use std::cell::OnceCell;

use super::dialect::Dialect;
use super::forms::sentence::Clause;
use super::forms::{self, Reading};
use super::label::Label;
use super::names::Names;
use super::position;
use super::remark::{self, Remark};
use super::statement::Half;
use super::statement::Notation;
use super::token::{Kind, Token, after, has, kinds};
use super::vocabulary::Word;
use crate::puzzle::Disk;

/// How many colons and the like are tried as the end of a line's opening words.
const MOST_OPENINGS: usize = 4;
const MOST_TOKENS_IN_A_FOREIGN_MOVE: usize = 16;
const MOST_TOKENS_IN_HALF_A_MOVE: usize = 6;

pub enum Line {
    Moves(Moves),
    /// With what it does say, if it is half a move in words.
    Suspect {
        half: Option<Half>,
        is_explaining: bool,
    },
    Position(Vec<Vec<Disk>>),
    Gap,
    Blank,
    Aside,
    SubGoal,
    Prose,
}

pub struct Moves {
    pub reading: Reading,
    /// The words before them, such as "Answer:".
    pub opening: usize,
    /// The 3 of `3: A->B A->C B->C`.
    pub count: Option<Token>,
    pub position: Option<Vec<Vec<Disk>>>,
    /// The offset of an ellipsis after them.
    pub gap: Option<usize>,
}

/// A line's text and its tokens after any label.
pub struct Content<'a> {
    pub text: &'a str,
    pub label: Label,
    pub tokens: &'a [Token],
    pub dialect: &'a Dialect,
    pub names: &'a Names<'a>,
    /// The whole text ends here, perhaps in the middle of a move.
    pub is_last: bool,
    /// That of all the tokens, once it is asked for.
    pub clause: OnceCell<Clause>,
}

impl Content<'_> {
    pub fn classify(&self) -> Line {
        if after(self.tokens, |t| matches!(t.kind, Kind::Stop | Kind::Word(Word::Unknown)))
            .iter()
            .take(2)
            .any(|t| t.is(Word::Code))
        {
            return Line::Prose;
        }
        let mut is_begun = false;
        for opening in self.openings() {
            for reading in forms::readings(&self.tokens[opening..], self.dialect) {
                if !can_follow(&self.tokens[..opening], &reading) {
                    continue;
                }
                match self.with_remark(opening, reading) {
                    Some(moves) => return Line::Moves(moves),
                    None => is_begun = true,
                }
            }
        }
        match self.without_moves() {
            Line::Prose if is_begun => {
                Line::Suspect { half: None, is_explaining: self.clause().is_explaining }
            }
            other => other,
        }
    }

    /// Where the moves may begin: at once, or after a count, a label, a prompt or a sub-goal.
    fn openings(&self) -> impl Iterator<Item = usize> {
        let is_counted = matches!(kinds(self.tokens), [Some(Kind::Number(_)), Some(Kind::Colon)]);
        let ends_opening = |&at: &usize| {
            matches!(self.tokens[at - 1].kind, Kind::Colon | Kind::Question | Kind::Call)
        };
        let marked = (1..self.tokens.len()).filter(ends_opening).take(MOST_OPENINGS);
        let first_value = self.tokens.iter().position(Token::is_value).filter(|&at| at > 0);
        let after_sub_goal = std::iter::once_with(|| {
            Some(self.clause()).filter(|c| c.is_several && c.has_both_pegs())
        });
        let after_sub_goal = after_sub_goal.flatten().map(|clause| clause.length);
        is_counted
            .then_some(2)
            .into_iter()
            .chain([0])
            .chain(marked)
            .chain(first_value)
            .chain(after_sub_goal)
    }

    fn with_remark(&self, opening: usize, mut reading: Reading) -> Option<Moves> {
        let count =
            Some(self.tokens[0]).filter(|first| opening == 2 && first.bare_number().is_some());
        let mut moves = match remark::read(&self.tokens[opening..], &reading, self.names, self.text)
        {
            Remark::Suspect if self.is_cut_off(&reading, opening) => {
                Moves { reading, opening, count, position: None, gap: None }
            }
            Remark::Suspect => return None,
            Remark::Gap(offset) => {
                Moves { reading, opening, count, position: None, gap: Some(offset) }
            }
            Remark::Harmless { disk, position } => {
                if let Some(disk) = disk {
                    reading.moves.last_mut()?.name_disk(disk)?;
                }
                Moves { reading, opening, count, position, gap: None }
            }
        };
        let opening = Clause::of(&self.tokens[..opening]);
        let outlines = opening.is_several
            && opening.has_verb
            && self.tokens[moves.opening - 1].kind != Kind::Colon;
        moves.reading.is_explaining |= opening.is_explaining || outlines;
        let first = &mut moves.reading.moves[0];
        first.step = self.label.step.or(first.step);
        let reading = &moves.reading;
        reading
            .moves
            .iter()
            .all(|one| self.names.claim(one, reading.notation, self.text).is_some())
            .then_some(moves)
    }

    /// Whether the text ends in the beginning of one more of the line's moves.
    fn is_cut_off(&self, reading: &Reading, opening: usize) -> bool {
        let tail = &self.tokens[opening + reading.length..];
        let is_clean =
            tail.iter().all(|t| !matches!(t.kind, Kind::Junk | Kind::Question | Kind::Fraction));
        let has_no_target = Clause::all(tail).all(|(clause, _)| clause.to.is_none());
        let values = tail.iter().filter(|token| token.is_value()).count();
        self.is_last
            && reading.moves.len() > 1
            && is_clean
            && has_no_target
            && values < reading.notation.most_values()
    }

    fn clause(&self) -> &Clause {
        self.clause.get_or_init(|| Clause::of(self.tokens))
    }

    fn without_moves(&self) -> Line {
        let Some(first) = self.tokens.first() else { return self.only_a_label() };
        let clause = self.clause();
        if self.is_gap() {
            return Line::Gap;
        }
        if self.is_a_row_of_labels() {
            return Line::Aside;
        }
        if let Some(state) = self.state(clause) {
            return state;
        }
        if clause.is_several && (clause.has_verb || clause.has_both_pegs() || self.label.is_worded)
        {
            return if clause.is_explaining { Line::Prose } else { Line::SubGoal };
        }
        if self.tokens.iter().any(|token| token.kind == Kind::Call) && clause.to.is_none() {
            return Line::Aside;
        }
        if !self.tokens.iter().any(|t| {
            t.is_value()
                || t.is_word()
                || matches!(t.kind, Kind::Junk | Kind::Question | Kind::Fraction)
        }) {
            return Line::Aside;
        }
        let mut parts = Clause::all(self.tokens)
            .filter(|(clause, own)| !clause.is_several && is_part_of_a_move(clause, own));
        if let Some((part, _)) = parts.next() {
            let says_enough = parts.next().is_none()
                && part.has_verb
                && (part.to.is_some() || !part.disks.is_empty());
            let half = says_enough.then(|| self.names.half(&part, Notation::Sentences, self.text));
            return Line::Suspect {
                half,
                is_explaining: clause.is_explaining || part.is_explaining,
            };
        }
        if self.is_foreign() {
            return Line::Suspect { half: None, is_explaining: false };
        }
        if !clause.is_several && is_a_spoiled_notation(self.tokens) {
            // "2^3 - 1 = 7" only sums the list up.
            let has_an_arrow = ["=>", "=="].iter().any(|arrow| self.text.contains(arrow));
            let is_formula = !first.is_word() && self.text.contains('=') && !has_an_arrow;
            return Line::Suspect { half: None, is_explaining: clause.is_explaining || is_formula };
        }
        let is_comment = self.label.is_heading && !self.text.trim_start().starts_with("##");
        if is_comment || self.label.is_worded { Line::Aside } else { Line::Prose }
    }

    /// Two pegs among words of which none is known.
    fn is_foreign(&self) -> bool {
        let pegs = self.dialect.pegs;
        let is_a_peg = |token: &&Token| match token.kind {
            Kind::Number(number) => number <= pegs.into(),
            Kind::Letter(letter) => letter.is_ascii_uppercase() && letter - b'A' < pegs,
            _ => token.is_value(),
        };
        let is_known = |token: &Token| {
            token.kind == Kind::Colon || (token.is_word() && !token.is(Word::Unknown))
        };
        has(self.tokens, Word::Unknown)
            && self.tokens.len() <= MOST_TOKENS_IN_A_FOREIGN_MOVE
            && self.tokens.iter().filter(is_a_peg).count() >= 2
            && !self.tokens.iter().any(is_known)
    }

    fn only_a_label(&self) -> Line {
        let is_empty = self.text.chars().all(|c| c.is_whitespace() || ",;|\"\u{FEFF}".contains(c));
        match self.label.step {
            _ if is_empty => Line::Blank,
            // "4." has lost its move, but "Step 4:" may have it on the next line.
            Some(_) if !self.label.is_worded && !self.text.contains([':', '{', '[', '(']) => {
                Line::Suspect { half: None, is_explaining: false }
            }
            _ => Line::Aside,
        }
    }

    /// The "A B C" under a drawing of the pegs.
    fn is_a_row_of_labels(&self) -> bool {
        let letters = (b'A'..=b'Z').take(self.dialect.pegs.into()).map(Kind::Letter);
        self.tokens.iter().map(|token| token.kind).eq(letters)
    }

    fn is_gap(&self) -> bool {
        let is_bracketed = self.tokens[0].kind == Kind::Open
            && self.tokens.last().is_some_and(|t| t.kind == Kind::Close);
        let is_marked = is_bracketed || self.label.is_heading;
        self.tokens[0].kind == Kind::Ellipsis
            || (is_marked && has_gap(self.tokens) && position::find(self.tokens).is_none())
    }

    /// `[[3,2],[],[1]]`, `next_state = [[3,2],[],[1]]`, `Peg 1: 3 2`, `A=[3], B=[2, 1]`.
    fn state(&self, clause: &Clause) -> Option<Line> {
        let found = position::find(self.tokens);
        let tells_a_move = (clause.has_verb && clause.to.is_some())
            || clause.has_both_pegs()
            || self.tokens[1..].iter().any(|t| t.kind == Kind::Arrow);
        let is_wordy = self.tokens.iter().filter(|token| token.is(Word::Unknown)).count() > 3;
        if tells_a_move || is_wordy || (found.is_none() && !position::is_labelled(self.tokens)) {
            return None;
        }
        let is_present = ![Word::Landmark, Word::Target, Word::Source]
            .iter()
            .any(|&word| has(self.tokens, word));
        Some(
            found
                .and_then(|found| found.stacks)
                .filter(|_| is_present)
                .map_or(Line::Aside, Line::Position),
        )
    }
}

/// Whether the words before some moves can be passed over without losing or making up a move.
fn can_follow(opening: &[Token], reading: &Reading) -> bool {
    let Some(last) = opening.last() else { return true };
    let is_several = reading.moves.len() > 1;
    if let [count, _] = opening
        && count.bare_number().is_some()
    {
        let own_disk = |one: &forms::Written| one.disks[0].is_some();
        return is_several && (own_disk(&reading.moves[0]) || !reading.moves.iter().any(own_disk));
    }
    let clause = Clause::of(opening);
    let names_a_disk = reading.moves[0].disks[0].is_some();
    let is_marked = matches!(last.kind, Kind::Colon | Kind::Question | Kind::Call);
    if clause.is_several && (clause.has_verb || clause.has_both_pegs()) {
        // "Move 2 disks: A -> C" is one heading.
        let is_own_move = is_several || (names_a_disk && !reading.notation.is_bare());
        return if clause.has_both_pegs() {
            is_marked || is_own_move
        } else {
            is_marked && is_own_move
        };
    }
    let is_prompt = last.kind == Kind::Question || has(opening, Word::Asks);
    let introduces = [Word::Answer, Word::Moves, Word::Verb].iter().any(|&word| has(opening, word));
    let holds_a_value = opening
        .iter()
        .any(|token| token.is_value() && !matches!(token.kind, Kind::Letter(b'n' | b'N')));
    if clause.from.or(clause.to).is_some() || !clause.disks.is_empty() {
        return false;
    }
    match reading.notation {
        _ if !is_marked => introduces && is_several && !holds_a_value,
        // One "3, 2, 1" after a colon is more likely a stack of disks than a move.
        notation if notation.is_bare() => {
            is_prompt || (introduces && (is_several || has(opening, Word::Verb)))
        }
        notation if notation.is_bracketed() => {
            is_prompt || (introduces && !has(opening, Word::State))
        }
        _ => true,
    }
}

/// The generous test, for words. A line that passes it is never dropped as prose.
fn is_part_of_a_move(clause: &Clause, tokens: &[Token]) -> bool {
    let has_a_peg = clause.from.or(clause.to).is_some();
    let names_a_disk = !clause.disks.is_empty();
    let says_where = [Word::To, Word::From, Word::ToSuffix].iter().any(|&word| has(tokens, word));
    let command = after(tokens, |t| t.is(Word::Filler) || t.is(Word::Then) || t.is_separator());
    let is_a_command = match command {
        [verb, object @ ..] if verb.is(Word::Verb) => {
            // "After move 15" is no command, though it begins as "Move 15" does.
            let is_only_a_value = matches!(object, [value] if value.is_value());
            has_a_peg
                || names_a_disk
                || is_only_a_value
                || object.iter().take(2).any(|t| t.is(Word::Disk))
        }
        _ => false,
    };
    clause.has_both_pegs()
        || is_a_command
        || (clause.has_verb && has_a_peg && (names_a_disk || says_where))
        || (names_a_disk && says_where && (has_a_peg || tokens.len() <= MOST_TOKENS_IN_HALF_A_MOVE))
}

/// The generous test, for symbols: "3 ?", "A ->", "C <- A", "3 one".
fn is_a_spoiled_notation(tokens: &[Token]) -> bool {
    let is_arrow = |token: &Token| token.kind == Kind::Arrow || token.is(Word::FromSuffix);
    let points = |[one, other]: &[Token; 2]| {
        (one.is_value() && is_arrow(other)) || (one.kind == Kind::Arrow && other.is_value())
    };
    !tokens.iter().any(Token::is_word)
        || tokens.array_windows().any(points)
        || is_values_and_a_stranger(tokens)
}

/// "3 one", "1,0,two", "Extra: 3 1", "jump(A, C)": a bare notation with one or two words in it.
fn is_values_and_a_stranger(tokens: &[Token]) -> bool {
    let words = tokens.iter().filter(|token| token.is_word()).count();
    let values = tokens.iter().filter(|token| token.is_value()).count();
    let opens_with_number =
        after(tokens, |t| t.kind == Kind::Open).first().is_some_and(|t| t.bare_number().is_some());
    let is_stranger = |t: &Token| {
        matches!(
            t.kind,
            Kind::Word(
                Word::Unknown
                    | Word::Numeral(_)
                    | Word::Some
                    | Word::Then
                    | Word::And
                    | Word::Last
                    | Word::Verb
            )
        )
    };
    let are_strangers = tokens.iter().filter(|token| token.is_word()).all(is_stranger);
    let is_pair =
        |[one, other]: &[Token; 2]| one.is_value() && (other.is_value() || other.is_separator());
    let has_two_in_a_row = values >= 2 && tokens.array_windows().any(is_pair);
    are_strangers
        && ((opens_with_number && words == 1 && !has(tokens, Word::Verb))
            || (has_two_in_a_row && words <= 2))
}

/// Whether there is an ellipsis that does not just make a range, as in "disks 1...3" or "2, ..., 5".
pub fn has_gap(tokens: &[Token]) -> bool {
    let is_number =
        |token: Option<&Token>| token.is_some_and(|token| matches!(token.kind, Kind::Number(_)));
    let is_range = |at: usize| {
        let before = tokens[..at].iter().rfind(|token| !token.is_separator());
        is_number(before) && is_number(after(&tokens[at + 1..], Token::is_separator).first())
    };
    (0..tokens.len()).any(|at| tokens[at].kind == Kind::Ellipsis && !is_range(at))
}
