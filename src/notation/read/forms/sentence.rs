//! Moves in words or arrows: `Move disk 1 from A to C`, `1번 원판을 A에서 C로`, `1 : A -> C`,
//! `{"from": 1, "to": 3}`. Each value takes its role from its neighbours, so the order of the words,
//! and any that are not known, do not matter.

use super::written::{Reading, Written};
use crate::notation::read::dialect::Dialect;
use crate::notation::read::label::Label;
use crate::notation::read::statement::Notation;
use crate::notation::read::token::{Kind, Noun, Token, after, has};
use crate::notation::read::vocabulary::Word;

/// A sentence that has gone on for this many unknown words before its move is an explanation.
const MOST_OPENING_WORDS: usize = 7;
/// No move takes more, and the bound keeps the work on a long line linear.
const MOST_TOKENS: usize = 64;

pub fn read(tokens: &[Token], _: &Dialect) -> Option<Reading> {
    let first = Clause::of(tokens);
    let mut reading = Reading::new(first.notation(), vec![first.written()?], first.length)?;
    reading.is_explaining = first.is_explaining;
    while let Some((written, length)) = next_move(&tokens[reading.length..], reading.notation) {
        reading.moves.push(written);
        reading.length += length;
    }
    Some(reading)
}

/// Another move on the same line, and how many tokens it takes. One in a comment, or set off and
/// worded differently, may only restate the last, so it is left to be read as a remark.
fn next_move(tail: &[Token], notation: Notation) -> Option<(Written, usize)> {
    let rest =
        after(tail, |token| token.is_word() && !token.is(Word::From) && is_suffix_or_filler(token));
    let opening = rest.first()?.kind;
    let (label, rest) = Label::split(after(rest, |t| matches!(t.kind, Kind::Stop | Kind::Close)));
    let clause = Clause::of(rest);
    let is_set_off =
        matches!(opening, Kind::Open | Kind::Colon | Kind::Mark | Kind::Separator('|'));
    if matches!(opening, Kind::Hash | Kind::Arrow) || (is_set_off && clause.notation() != notation)
    {
        return None;
    }
    let written = clause.written().filter(|_| !clause.is_explaining)?;
    Some((
        Written { step: label.step.or(written.step), ..written },
        tail.len() - rest.len() + clause.length,
    ))
}

fn is_suffix_or_filler(token: &Token) -> bool {
    matches!(token.kind, Kind::Word(Word::Filler | Word::ToSuffix | Word::FromSuffix))
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Step,
    Disk,
    From,
    To,
    /// A value with no word about it, before the pegs: a step or a disk.
    Bare,
    /// Such as the 1 of `robot_1`, or the disk in "on top of disk 2".
    Irrelevant,
}

/// What some tokens say of one move, up to where it is whole or they stop making sense.
#[derive(Default)]
pub struct Clause {
    step: Option<Token>,
    pub disks: Vec<Token>,
    bare: Vec<Token>,
    pub from: Option<Token>,
    pub to: Option<Token>,
    pub has_verb: bool,
    /// It is about several disks.
    pub is_several: bool,
    pub is_explaining: bool,
    is_broken: bool,
    has_arrow: bool,
    pub length: usize,
}

impl Clause {
    pub fn of(tokens: &[Token]) -> Self {
        let tokens = &tokens[..tokens.len().min(MOST_TOKENS)];
        let mut clause = Self::default();
        if tokens.is_empty() {
            return clause;
        }
        while clause.length < tokens.len() && !clause.is_broken && !clause.has_both_pegs() {
            clause.is_broken = clause.take(tokens, clause.length).is_none();
            clause.length += 1;
        }
        let (taken, tail) = tokens.split_at(clause.length);
        clause.has_verb |=
            has(taken, Word::Verb) || (!clause.is_broken && has(first_part(tail), Word::Verb));
        clause.is_explaining = explains(taken, tail);
        clause.is_several |= clause.has_placeholder()
            || clause.lists_disks()
            || (clause.disk().is_none() && moves_a_tower(taken, tail));
        clause
    }

    /// Each clause of the tokens in turn, with its own.
    pub fn all(mut tokens: &[Token]) -> impl Iterator<Item = (Self, &[Token])> {
        std::iter::from_fn(move || {
            let clause = Some(Self::of(tokens)).filter(|clause| clause.length > 0)?;
            let own = tokens.split_off(..clause.length)?;
            Some((clause, own))
        })
    }

    pub fn has_both_pegs(&self) -> bool {
        self.from.is_some() && self.to.is_some()
    }

    /// The token that names the disk, whether or not a word says so.
    pub fn disk(&self) -> Option<Token> {
        self.disks.first().or(self.bare.last()).copied()
    }

    pub fn notation(&self) -> Notation {
        if self.has_arrow { Notation::Arrows } else { Notation::Sentences }
    }

    pub fn written(&self) -> Option<Written> {
        if self.is_broken || self.is_several || self.disks.len() > 2 {
            return None;
        }
        let spare_values =
            &self.bare[..self.bare.len().saturating_sub(self.disks.is_empty().into())];
        let step = match spare_values {
            [] => self.step,
            [step] if step.bare_number().is_some() => Some(*step),
            _ => return None,
        };
        let disks = [self.disk(), self.disks.get(1).copied()];
        Some(Written { step, disks, from: self.from?, to: self.to? })
    }

    /// Takes the token at `at`, and fails if it cannot be part of a move.
    fn take(&mut self, tokens: &[Token], at: usize) -> Option<()> {
        let token = tokens[at];
        let has_a_peg = self.from.or(self.to).is_some();
        match token.kind {
            Kind::Junk | Kind::Fraction | Kind::Ellipsis | Kind::Question => return None,
            Kind::Stop if has_a_peg => return None,
            Kind::Arrow | Kind::Hyphen if self.from.is_some() && self.has_arrow => return None,
            Kind::Arrow | Kind::Hyphen => self.has_arrow = self.from.is_some(),
            Kind::Several | Kind::Word(Word::Many | Word::Recursion) => self.is_several = true,
            // "With both disks parked, move disk 3": what came before was about something else.
            Kind::Word(Word::Verb) if !has_a_peg && begins_afresh(&tokens[..at]) => {
                *self = Self { length: at, step: self.step, ..Self::default() };
            }
            _ if token.is_value() || token.kind.is_nth() => {
                return self.assign(token, role(tokens, at, self)?);
            }
            _ => {}
        }
        Some(())
    }

    fn assign(&mut self, token: Token, role: Role) -> Option<()> {
        let slot = match role {
            Role::Step => &mut self.step,
            Role::From => &mut self.from,
            Role::To => &mut self.to,
            Role::Disk => {
                self.disks.push(token);
                return Some(());
            }
            Role::Bare => {
                self.bare.push(token);
                return Some(());
            }
            Role::Irrelevant => return Some(()),
        };
        slot.replace(token).is_none().then_some(())
    }

    /// "Move A, B, C from".
    fn lists_disks(&self) -> bool {
        let letters =
            self.bare.iter().filter(|value| matches!(value.kind, Kind::Letter(_))).count();
        letters > 1 && self.from.or(self.to).is_some()
    }

    /// "Move disk n" is part of the recipe for any number of disks.
    fn has_placeholder(&self) -> bool {
        self.disk().is_some_and(|disk| matches!(disk.kind, Kind::Letter(b'n' | b'N')))
    }
}

impl Kind {
    fn is_nth(self) -> bool {
        matches!(self, Self::Word(Word::Nth(_)))
    }
}

/// Whether the verb after these tokens starts a new thought, and they hold no verb of their own.
fn begins_afresh(before: &[Token]) -> bool {
    let is_pause = |token: &Token| matches!(token.kind, Kind::Separator(',' | ';') | Kind::Stop);
    let words = before.iter().filter(|token| token.is_word()).count();
    words > 1
        && before.iter().any(is_pause)
        && !has(before, Word::Verb)
        && !before.iter().any(|t| t.kind == Kind::Colon)
}

/// The tokens up to the first mark of punctuation.
fn first_part(tokens: &[Token]) -> &[Token] {
    let rest = after(tokens, |token| token.is_word() || token.is_value());
    &tokens[..tokens.len() - rest.len()]
}

/// For a clause that names no disk: "the tower from A to C", "from A to C via B", "A에서 C로 2개를".
fn moves_a_tower(taken: &[Token], tail: &[Token]) -> bool {
    let is_tower = taken.windows(2).any(|pair| pair[0].is(Word::Peg) && pair[1].is(Word::From));
    let has_spare = |tokens: &[Token]| {
        let names_spare = |at: usize| {
            tokens[at].is(Word::Via) && tokens[at + 1..].iter().take(3).any(Token::is_value)
        };
        (0..tokens.len()).any(names_spare)
    };
    let is_between = |t: &Token| {
        is_suffix_or_filler(t) || matches!(t.kind, Kind::Open | Kind::Word(Word::Verb | Word::Disk))
    };
    let is_amount_next = match after(tail, is_between) {
        [amount, rest @ ..] if amount.kind == Kind::Several => {
            !rest.first().is_some_and(|t| t.is_value() || t.is(Word::On))
        }
        _ => false,
    };
    let values = taken.iter().filter(|token| token.is_value()).count();
    is_tower || is_amount_next || has_spare(tail) || (values > 2 && has_spare(taken))
}

fn explains(taken: &[Token], tail: &[Token]) -> bool {
    let opening =
        taken.iter().take_while(|t| !t.is(Word::Verb) && !t.is_disk() && !t.is(Word::From));
    let opening = &taken[..opening.count()];
    let says_is = has(opening, Word::Is) || tail.first().is_some_and(|next| next.is(Word::Is));
    let goes_on = has(opening, Word::Then) || has(opening, Word::Last) || has(opening, Word::Some);
    let before_the_move =
        taken.iter().rposition(|t| t.is(Word::Verb)).map_or(opening, |verb| &taken[..verb]);
    has(before_the_move, Word::Explains)
        || has(before_the_move, Word::Maybe)
        || has(opening, Word::Moves)
        || tail.first().is_some_and(|next| next.is(Word::Explains))
        || (says_is && !goes_on)
        || opening.iter().filter(|token| token.is(Word::Unknown)).count() > MOST_OPENING_WORDS
}

/// `None` for a value that has no place in a move: passing over it could make another of the rest.
fn role(tokens: &[Token], at: usize, clause: &Clause) -> Option<Role> {
    let token = tokens[at];
    let has_from = clause.from.is_some();
    let said =
        said_before(&tokens[..at], token, has_from).or_else(|| said_after(&tokens[at + 1..]));
    if token.is_disk() {
        let is_resting_place =
            has_from && said_before(&tokens[..at], token, true) == Some(Role::To);
        return Some(if is_resting_place { Role::Irrelevant } else { Role::Disk });
    }
    if said.is_some() {
        return said;
    }
    if !token.is_value() {
        return Some(Role::Irrelevant);
    }
    let implied = implied_by_the_other_peg(tokens, at, clause);
    implied.or_else(|| unexplained(tokens, at, clause))
}

/// The role that a preposition, an arrow or a field's name gives the value after it.
fn said_before(before: &[Token], value: Token, has_from: bool) -> Option<Role> {
    // "to the empty peg B"
    let mut adjectives = if value.noun == Some(Noun::Peg) { 2 } else { 0 };
    let mut by_noun = None;
    for token in before.iter().rev() {
        match token.kind {
            Kind::Word(Word::From) => return Some(Role::From),
            Kind::Word(Word::To) | Kind::Arrow => return Some(Role::To),
            Kind::Word(Word::On) => return Some(if has_from { Role::To } else { Role::From }),
            Kind::Word(Word::Source) => by_noun = by_noun.or(Some(Role::From)),
            Kind::Word(Word::Target) => by_noun = by_noun.or(Some(Role::To)),
            Kind::Word(
                Word::Filler | Word::Peg | Word::Via | Word::Top | Word::Landmark | Word::Last,
            ) => {}
            Kind::Colon | Kind::Open | Kind::Hash => {}
            Kind::Word(Word::Unknown) if adjectives > 0 => adjectives -= 1,
            _ => break,
        }
    }
    by_noun
}

/// The role that a particle gives the value before it.
fn said_after(following: &[Token]) -> Option<Role> {
    let is_between = |t: &Token| {
        matches!(
            t.kind,
            Kind::Close | Kind::Word(Word::Filler | Word::Numbered | Word::Of | Word::Peg)
        )
    };
    match after(following, is_between).first()?.kind {
        Kind::Word(Word::FromSuffix) => Some(Role::From),
        Kind::Word(Word::ToSuffix) => Some(Role::To),
        _ => None,
    }
}

/// The A of "A to C", "A-C" and "A의 원판", and the C of "A-C" and "AからC".
fn implied_by_the_other_peg(tokens: &[Token], at: usize, clause: &Clause) -> Option<Role> {
    let (before, following) = (&tokens[..at], &tokens[at + 1..]);
    if clause.from.is_some() {
        let is_next = matches!(before.last()?.kind, Kind::Hyphen | Kind::Word(Word::FromSuffix));
        return is_next.then_some(Role::To);
    }
    let is_between = |t: &Token| {
        matches!(t.kind, Kind::Close | Kind::Word(Word::Filler | Word::Numbered | Word::Verb))
    };
    let is_source = match after(following, is_between) {
        [to, rest @ ..] if to.is(Word::To) => !has(first_part(rest), Word::From),
        [arrow, ..] if arrow.kind == Kind::Arrow => true,
        [of, ..] if of.is(Word::Of) => true,
        [hyphen, other, rest @ ..] if hyphen.kind == Kind::Hyphen => {
            other.is_value()
                && !has(first_part(rest), Word::From)
                && !rest.iter().take(1).any(|t| t.kind == Kind::Arrow)
        }
        _ => false,
    };
    is_source.then_some(Role::From)
}

fn unexplained(tokens: &[Token], at: usize, clause: &Clause) -> Option<Role> {
    let token = tokens[at];
    let label = tokens[..at]
        .iter()
        .rev()
        .find(|t| !matches!(t.kind, Kind::Colon | Kind::Hash | Kind::Word(Word::Filler)));
    let is_joined =
        label.is_some_and(|label| token.start - label.end <= 1 && tokens[at - 1].end == label.end);
    let next = tokens.get(at + 1).map(|next| next.kind);
    let has_a_peg = clause.from.or(clause.to).is_some();
    match (token.kind, label.map(|label| label.kind)) {
        (Kind::Word(Word::Side(_)), _) if token.noun.is_none() => Some(Role::Irrelevant),
        (_, Some(Kind::Word(Word::Via))) => Some(Role::Irrelevant),
        _ if token.noun.is_some() || matches!(token.kind, Kind::PegName(_)) => None,
        (Kind::Number(_), Some(Kind::Word(Word::Step))) => Some(Role::Step),
        (Kind::Number(_), None)
            if next == Some(Kind::Word(Word::Verb)) && tokens[at + 1].start > token.end =>
        {
            Some(Role::Step)
        }
        (Kind::Number(_), Some(Kind::Word(Word::Phase))) => Some(Role::Irrelevant),
        // A field that is none of the move's, as in `"time": 4`, or a label, as in `robot_1: move`.
        (Kind::Number(_), Some(Kind::Word(Word::Unknown) | Kind::Open | Kind::Separator(_)))
            if at > 0 && tokens[at - 1].kind == Kind::Colon =>
        {
            Some(Role::Irrelevant)
        }
        (_, Some(Kind::Word(Word::Unknown)))
            if is_joined && labels_a_sentence(&tokens[at + 1..]) =>
        {
            Some(Role::Irrelevant)
        }
        _ if has_a_peg => None,
        _ => Some(Role::Bare),
    }
}

fn labels_a_sentence(following: &[Token]) -> bool {
    let sentence = after(following, |token| !token.is_word() && !token.is_value());
    sentence.len() < following.len() && sentence.first().is_some_and(Token::is_word)
}
