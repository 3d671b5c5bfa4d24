//! Likely causes. Each rests on evidence, such as a replay with the mistake undone.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use serde::Serialize;

use super::list::List;
use super::replay::Referee;
use super::{Report, Verdict};
use crate::count::MoveCount;
use crate::notation::read::Quote;
use crate::puzzle::{Claim, IllegalMove, Peg};

/// A likely cause of a wrong answer.
#[derive(Clone, Debug)]
pub struct Hint(pub(crate) Details);

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Details {
    code: &'static str,
    message: String,
    /// Where the message turns to the flags that would read the answer differently.
    #[serde(skip)]
    flags_at: Option<usize>,
    /// Those that the message uses, so that it can be translated.
    #[serde(flatten)]
    values: BTreeMap<&'static str, serde_json::Value>,
}

impl Hint {
    pub(crate) fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self(Details { code, message: message.into(), flags_at: None, values: BTreeMap::new() })
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<serde_json::Value>) -> Self {
        self.0.values.insert(name, value.into());
        self
    }

    fn or_flags(mut self, advice: &str) -> Self {
        self.0.flags_at = Some(self.0.message.len());
        self.0.message += advice;
        self
    }

    /// For a program under test, whose judge takes no flags.
    pub(crate) fn without_flags(&self) -> Self {
        let mut hint = self.clone();
        hint.0.message.truncate(self.0.flags_at.unwrap_or(usize::MAX));
        hint
    }

    /// A stable name, such as `swapped-pegs`.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// One of the values that the message uses, such as `expected`.
    pub fn value(&self, name: &str) -> Option<String> {
        let value = self.0.values.get(name)?;
        Some(value.as_str().map_or_else(|| value.to_string(), Into::into))
    }

    /// The cause and its fix, in English.
    pub fn message(&self) -> &str {
        &self.0.message
    }
}

pub fn find(report: &Report, list: &List, suspect: Option<&Quote>, referee: &Referee) -> Vec<Hint> {
    let hint = match report.verdict {
        Verdict::WrongCount => list.wrong_count().map(|stated| {
            let (moves, got) = (list.moves.into(), &stated.text);
            count_hint(&moves, got).unwrap_or_else(|| {
                let message = format!("the stated count is {got}, but {moves} moves are given");
                Hint::new("count-differs", message)
                    .with("expected", moves.to_string())
                    .with("got", &**got)
            })
        }),
        Verdict::NoMoves => suspect.map(notation_hint),
        Verdict::Unreadable => report.stop().map(|stop| notation_hint(&stop.quote)),
        Verdict::Illegal | Verdict::WrongPeg | Verdict::Unfinished | Verdict::Elided => {
            return Evidence { report, referee, is_unbroken: list.stop.is_none() }.hints();
        }
        _ => None,
    };
    hint.into_iter().collect()
}

fn notation_hint(quote: &Quote) -> Hint {
    let line = quote.line;
    let hint = if quote.text.contains(char::REPLACEMENT_CHARACTER) {
        Hint::new(
            "encoding",
            format!("line {line} is not plain text: save it as UTF-8, or UTF-16 with a BOM"),
        )
    } else {
        Hint::new("unknown-notation", format!("line {line} could not be read as a move")).or_flags(
            "; if it is one, say how moves are written with --template, --format (plain takes many \
             pairs on a line) or --names",
        )
    };
    hint.with("line", line)
}

struct Evidence<'a> {
    report: &'a Report,
    referee: &'a Referee,
    /// Whether only its length, not a gap, can have kept moves out of the list's opening.
    is_unbroken: bool,
}

impl Evidence<'_> {
    fn hints(&self) -> Vec<Hint> {
        let puzzle = self.referee.guide.puzzle();
        let mut hints = Vec::new();
        if let Some(to) = puzzle.goal().tower_peg() {
            let swaps = |via: &Peg| {
                let (to, via): (u16, u16) = (to.number().into(), via.number().into());
                self.is_mended_by(pegs(|peg| {
                    if peg == to {
                        via
                    } else if peg == via {
                        to
                    } else {
                        peg
                    }
                }))
            };
            hints.extend(Peg::all(puzzle.pegs()).find(swaps).map(|via| {
                let message = format!(
                    "the moves are right with pegs {via} and {to} exchanged: check the order of the \
                     'to' and 'via' arguments"
                );
                Hint::new("swapped-pegs", message).with("to", to.number()).with("via", via.number())
            }));
        }
        let shift = |by: i16| pegs(move |peg| peg.saturating_add_signed(by));
        match self.report.notation {
            Some((_, 1)) if self.is_renumbered_by(shift(1)) => hints.push(
                Hint::new(
                    "pegs-from-zero",
                    "the pegs seem to be numbered from 0: number them from 1",
                )
                .or_flags(", or pass --first-peg 0"),
            ),
            Some((_, 0)) if self.is_renumbered_by(shift(-1)) => hints.push(
                Hint::new(
                    "pegs-from-one",
                    "the pegs seem to be numbered from 1: number them from 0",
                )
                .or_flags(", or pass --first-peg 1"),
            ),
            _ => {}
        }
        if self.is_mended_by(|c| Claim::new(c.disk(), c.to, c.from)) {
            let message = "the moves are right with from and to exchanged: give the peg that a disk leaves first";
            hints.push(Hint::new("reversed-moves", message));
        }
        if self.is_mended_by(|c| Claim::new(None, c.from, c.to)) {
            let message = "the pegs are right but the disks are not: disk 1 is the smallest";
            let flags = ", and if those numbers are steps, say so with --template";
            hints.push(Hint::new("disk-numbers", message).or_flags(flags));
        }
        if hints.is_empty()
            && self.report.fault().is_some_and(|f| f.reason == Some(IllegalMove::NoSuchPeg))
        {
            let message = format!("the puzzle has {} pegs", puzzle.pegs());
            let flags = "; if the answer calls them something else, give their names with --names";
            hints.push(
                Hint::new("unknown-peg", message).with("pegs", puzzle.pegs()).or_flags(flags),
            );
        }
        hints
    }

    /// Whether the changed moves solve the puzzle or, for a list too long to keep, begin better.
    fn is_mended_by(&self, change: impl Fn(Claim) -> Claim) -> bool {
        let (puzzle, opening) = (self.referee.guide.puzzle(), &self.report.opening);
        let mut board = self.referee.board(puzzle.start());
        if opening.is_empty() || !opening.iter().all(|&claim| board.play(change(claim)).is_ok()) {
            return false;
        }
        let (end, moves) = (board.position(), opening.len() as u64);
        let mistakes = [self.report.fault(), self.report.first_wasted()];
        if moves == self.report.moves {
            end == *puzzle.goal() && opening.iter().any(|&claim| change(claim) != claim)
        } else {
            self.is_unbroken
                && mistakes.into_iter().flatten().any(|mistake| mistake.step <= moves)
                && self.referee.is_on_track(&end, moves) == Some(true)
        }
    }

    /// Whether the change mends the answer, or at least makes every peg one that exists.
    fn is_renumbered_by(&self, change: impl Fn(Claim) -> Claim) -> bool {
        let pegs = self.referee.guide.puzzle().pegs();
        let exists =
            |claim: Claim| claim.pegs().is_some_and(|both| both.iter().all(|p| p.number() <= pegs));
        let opening = &self.report.opening;
        let is_stuck = self.report.fault().is_some_and(|fault| {
            let mut board = self.referee.board(self.referee.guide.puzzle().start());
            let legal =
                opening.iter().take_while(|&&claim| board.play(change(claim)).is_ok()).count();
            matches!(fault.reason, Some(IllegalMove::NoSuchPeg | IllegalMove::EmptyPeg))
                && legal as u64 >= fault.step
        });
        self.is_mended_by(&change)
            || (is_stuck && opening.iter().all(|&claim| exists(change(claim))))
    }
}

fn pegs(change: impl Fn(u16) -> u16) -> impl Fn(Claim) -> Claim {
    move |claim| Claim::new(claim.disk(), change(claim.from), change(claim.to))
}

/// How a program came to print `got` for a count, if that can be told.
pub fn count_hint(expected: &MoveCount, got: &str) -> Option<Hint> {
    let exact = BigInt::from(expected.0.clone());
    let (code, cause) = match got.parse::<BigInt>() {
        Err(_) if got.parse::<f64>().is_ok() => (
            "count-float",
            "it is a floating-point number, as pow returns; compute and print it as an integer"
                .into(),
        ),
        Ok(stated) if stated == exact => return None,
        Ok(stated) if [1, -1].map(BigInt::from).contains(&(&stated - &exact)) => {
            let cause = match expected.0.bits() {
                ..=53 if stated < exact => "it is one too few",
                ..=53 => "it is off by one, as when the - 1 of 2^n - 1 is forgotten",
                _ => {
                    "it is off by one, as a double cannot hold every integer past 2^53; use integers"
                }
            };
            ("count-off-by-one", cause.into())
        }
        Ok(stated) => {
            let overflows = |bits: &u64| {
                let most = BigInt::from(1) << (bits - 1);
                // A cast from floating point sticks at the largest value instead of wrapping.
                let is_stuck = [1, 2].map(|below| &most - below).contains(&stated);
                // In `(1 << n) - 1`, it is the shift that wraps.
                let is_shifted =
                    &stated + 1 == BigInt::from(1) << (exact.bits() % bits) && stated < exact;
                exact >= most
                    && (is_stuck
                        || is_shifted
                        || (&stated - &exact).trailing_zeros() >= Some(*bits))
            };
            let bits = [64, 32].into_iter().find(overflows)?;
            let wider = if bits == 64 {
                "a big integer"
            } else {
                "64 bits, or a big integer past 63 disks"
            };
            ("count-overflow", format!("it overflowed {bits} bits; use {wider}"))
        }
        Err(_) => return None,
    };
    let message = format!("the count should be {expected}, not {got}: {cause}");
    Some(Hint::new(code, message).with("expected", expected.to_string()).with("got", got))
}
