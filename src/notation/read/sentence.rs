//! Moves in words or arrows. Each value takes its role from its neighbours, so the order of the
//! words, and any that are not known, do not matter.

use super::grammar::Reading;
use super::token::{Kind, Token};
use super::vocabulary::Word;
use super::{Dialect, Notation};
use crate::puzzle::Claim;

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
        let has_words =
            rest[..length].iter().any(|t| t.is(Word::To) || t.is(Word::On) || t.is(Word::ToSuffix));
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
    let is_plural = |(index, token): (usize, &Token)| {
        let back = |by: usize| index.checked_sub(by).map(|index| tokens[index].kind);
        // Neither "第2个盘子", the second disk, nor "1개", one disk, is several.
        let is_one = token.end - token.start == '个'.len_utf8()
            && (back(1) == Some(Kind::Number(1)) || back(2) == Some(Kind::Word(Word::Filler)))
            && !tokens
                .get(index + 1)
                .is_some_and(|next| next.is(Word::Filler) && back(1) != Some(Kind::Number(1)));
        token.is(Word::Many) && !is_one
    };
    let is_placeholder = |pair: &[Token]| match [pair[0].kind, pair[1].kind] {
        [Kind::Word(Word::Disk), Kind::Name(letter)] => letter.number() == b'n' - b'a' + 1,
        // "Move the tower from A to C".
        [Kind::Word(Word::Peg), Kind::Word(Word::From)] => !tokens.iter().any(|t| t.is(Word::Disk)),
        _ => false,
    };
    tokens.iter().enumerate().any(is_plural) || tokens.windows(2).any(is_placeholder)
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
        [Some(Kind::Number(_)), Some(Kind::Word(Word::Unknown)), None] => true,
        [Some(Kind::Open), Some(Kind::Number(_)), Some(Kind::Separator(_))] => true,
        _ => false,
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
    let strangers =
        lead.clone().filter(|t| t.is_word() && !t.is(Word::Filler) && !t.is(Word::Peg)).count();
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
                let length = after
                    .iter()
                    .take_while(|t| !matches!(t.kind, Kind::Open | Kind::Close))
                    .count();
                let inner = &after[..length];
                let is_disk =
                    matches!(inner, [disk, number] if disk.is(Word::Disk) && number.is_value());
                let is_value =
                    length == 1 && kept.last().is_some_and(|t| t.is_word() && !t.is_value());
                if !(is_disk || is_value || (has_a_peg(inner) && !in_move)) {
                    rest = &after[length..];
                    continue;
                }
                kept.extend(inner);
                rest = &after[length..];
            }
            Kind::Close => {}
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
    let mut clause = Clause::default();
    for (at, token) in tokens.iter().enumerate() {
        match role(tokens, at, clause.from.is_some()) {
            _ if matches!(token.kind, Kind::Junk | Kind::Ellipsis) => return None,
            Some(role) => clause.fill(role, *token)?,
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
    matches!(kind, Kind::Word(Word::Filler | Word::Peg | Word::Verb) | Kind::Colon)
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
    // The article in "to a larger disk".
    let is_article =
        !is_number && tokens.get(at + 1).is_some_and(|next| next.is(Word::Disk)) && !has_from;
    Some(match (before, after.map(|(_, token)| token.kind)) {
        _ if is_article => return None,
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
        (_, Some(Kind::Word(Word::Disk))) if is_number => {
            let (disk, _) = after?;
            let numbered_after = tokens.get(disk + 1).is_some_and(|t| t.number().is_some())
                && !tokens[at + 1..disk].iter().any(|t| t.is(Word::Filler));
            if numbered_after { Role::Bare } else { Role::Disk }
        }
        (_, Some(Kind::Word(Word::To) | Kind::Arrow)) => Role::From,
        _ if is_dash(at + 1) => Role::From,
        _ if is_number => Role::Bare,
        _ => return None,
    })
}

/// Whether the disk word before a number has its own number in front, as in "1번 원판: 1 -> 3".
fn is_labelled_already(tokens: &[Token], at: usize) -> bool {
    let disk = tokens[..at].iter().rposition(|token| token.is(Word::Disk)).unwrap_or(0);
    let has_counter = matches!(tokens[..disk], [.., number, counter]
        if number.number().is_some() && (counter.is(Word::Filler) || counter.is(Word::Many)));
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
