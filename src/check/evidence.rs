//! Finding hints. Each rests on evidence, such as a replay with the mistake undone.

use super::hint::Hint;
use super::list::List;
use super::miscount::{self, Formula};
use super::replay::Referee;
use super::report::{Report, Verdict};
use crate::language::{Cause, Setting};
use crate::notation::read::Quote;
use crate::puzzle::{Claim, IllegalMove, Peg, Puzzle};

pub fn hints(
    report: &Report,
    list: &List,
    suspect: Option<&Quote>,
    referee: &Referee,
) -> Vec<Hint> {
    let evidence = Evidence { report, referee, is_unbroken: list.stop.is_none() };
    let hints = match report.verdict {
        Verdict::WrongCount => Vec::from_iter(list.wrong_count().map(|got| count(report, got))),
        Verdict::NoMoves => Vec::from_iter(suspect.map(unreadable)),
        Verdict::Unreadable => Vec::from_iter(report.stop().map(|stop| unreadable(&stop.quote))),
        Verdict::Illegal | Verdict::WrongPeg | Verdict::Unfinished | Verdict::Elided => {
            evidence.hints()
        }
        Verdict::MinimumUnknown | Verdict::Longer | Verdict::Optimal => Vec::new(),
    };
    hints.into_iter().map(|hint| hint.labelled(&report.labels)).collect()
}

fn count(report: &Report, stated: &Quote) -> Hint {
    let moves = report.moves.into();
    let is_shortest = report.minimum().is_some_and(|minimum| *minimum.length() == moves);
    let is_tower = is_shortest && report.puzzle.classic_towers().is_some();
    let formula = if is_tower { Formula::Tower } else { Formula::Other };
    let differs = Cause::CountDiffers { expected: moves.to_string(), got: stated.text.clone() };
    miscount::cause(&moves, &stated.text, formula).unwrap_or(differs).into()
}

fn unreadable(&Quote { line, ref text }: &Quote) -> Hint {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Cause::Encoding { line }.into();
    }
    let hint = Hint::from(Cause::UnknownNotation { line }).unless(Setting::Template);
    let words = text.split_whitespace();
    let is_many_pairs = words.clone().count() > 4 && words.clone().all(|word| word.len() == 1);
    if is_many_pairs { hint.unless(Setting::PlainFormat) } else { hint }
}

/// The opening of a list that went wrong, to be replayed with one thing changed.
struct Evidence<'a> {
    report: &'a Report,
    referee: &'a Referee,
    /// Whether only its length, not a gap, can have kept moves out of the list's opening.
    is_unbroken: bool,
}

impl Evidence<'_> {
    fn hints(&self) -> Vec<Hint> {
        let found =
            [self.swapped_pegs(), self.renumbered_pegs(), self.reversed(), self.wrong_disks()];
        let mut hints: Vec<Hint> = found.into_iter().flatten().collect();
        if hints.is_empty() {
            hints.extend(self.unknown_peg());
        }
        hints
    }

    fn swapped_pegs(&self) -> Option<Hint> {
        let to = self.puzzle().goal().tower_peg()?;
        let mut pegs = Peg::all(self.puzzle().pegs());
        let via = pegs.find(|&via| self.is_mended_by(exchanging(to, via)))?;
        Some(Cause::SwappedPegs { to, via }.into())
    }

    fn renumbered_pegs(&self) -> Option<Hint> {
        let (_, first_peg) = self.report.notation?;
        let (shift, cause) = match first_peg {
            0 => (-1, Cause::PegsFromOne),
            _ => (1, Cause::PegsFromZero),
        };
        let change = on_pegs(|peg| peg.saturating_add_signed(shift));
        let fits = self.is_mended_by(&change) || self.is_unstuck_by(&change);
        fits.then(|| Hint::from(cause).unless(Setting::FirstPeg(1 - first_peg)))
    }

    fn reversed(&self) -> Option<Hint> {
        self.is_mended_by(|claim| Claim::new(claim.disk(), claim.to, claim.from))
            .then(|| Cause::ReversedMoves.into())
    }

    fn wrong_disks(&self) -> Option<Hint> {
        self.is_mended_by(|claim| Claim::new(None, claim.from, claim.to))
            .then(|| Hint::from(Cause::DiskNumbers).unless(Setting::StepTemplate))
    }

    fn unknown_peg(&self) -> Option<Hint> {
        let cause = Cause::UnknownPeg { pegs: self.puzzle().pegs() };
        (self.report.fault()?.reason == Some(IllegalMove::NoSuchPeg))
            .then(|| Hint::from(cause).unless(Setting::Names))
    }

    /// Whether the changed moves solve the puzzle or, for a list too long to keep, begin better.
    fn is_mended_by(&self, change: impl Fn(Claim) -> Claim) -> bool {
        let opening = &self.report.opening;
        let mut board = self.referee.board(self.puzzle().start());
        if opening.is_empty() || !opening.iter().all(|&claim| board.play(change(claim)).is_ok()) {
            return false;
        }
        let end = board.position();
        let moves = opening.len() as u64;
        if moves == self.report.moves {
            return end == *self.puzzle().goal()
                && opening.iter().any(|&claim| change(claim) != claim);
        }
        let mut mistakes = [self.report.fault(), self.report.first_wasted()].into_iter().flatten();
        self.is_unbroken
            && mistakes.any(|mistake| mistake.step <= moves)
            && self.referee.is_on_track(&end, moves) == Some(true)
    }

    /// Whether the change makes every peg one that exists, and gets the replay past its fault.
    fn is_unstuck_by(&self, change: impl Fn(Claim) -> Claim) -> bool {
        let Some(fault) = self.report.fault() else { return false };
        let changed = self.report.opening.iter().map(|&claim| change(claim));
        let mut board = self.referee.board(self.puzzle().start());
        let legal = changed.clone().take_while(|&claim| board.play(claim).is_ok()).count();
        matches!(fault.reason, Some(IllegalMove::NoSuchPeg | IllegalMove::EmptyPeg))
            && legal as u64 >= fault.step
            && changed.clone().all(|claim| claim.pegs_among(self.puzzle().pegs()).is_some())
    }

    fn puzzle(&self) -> &Puzzle {
        &self.report.puzzle
    }
}

fn on_pegs(change: impl Fn(u16) -> u16) -> impl Fn(Claim) -> Claim {
    move |claim| Claim::new(claim.disk(), change(claim.from), change(claim.to))
}

fn exchanging(one: Peg, other: Peg) -> impl Fn(Claim) -> Claim {
    let [one, other] = [one, other].map(|peg| u16::from(peg.number()));
    on_pegs(move |peg| match peg {
        _ if peg == one => other,
        _ if peg == other => one,
        _ => peg,
    })
}
