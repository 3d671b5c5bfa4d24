//! A report for a person, laid out like a compiler's error.

use crate::check::{Hint, Mistake, Report, Verdict};
use crate::cli::style::{self, BAD, BOLD, GOOD, HINT};
use crate::picture::Panel;
use crate::{MoveCount, PegNames};

pub fn full(report: &Report, names: &PegNames) -> String {
    let (head, reading) = (headline(report), reading(report));
    format!("{head}\n{reading}{}{}", mistakes(report, names), hints(report.hints()))
}

pub fn headline(report: &Report) -> String {
    let verdict = report.verdict();
    let style = if verdict == Verdict::Optimal { GOOD } else { BAD };
    format!("{style}{verdict}:{style:#} {BOLD}{}{BOLD:#}", summary(report))
}

pub fn summary(report: &Report) -> String {
    let moves = MoveCount::from(report.moves()).in_words();
    let line = report.stop().map_or(0, Mistake::line);
    let least = match report.minimum() {
        Some(minimum) if minimum.is_proven() => {
            format!("the minimum is {}", minimum.length().brief())
        }
        Some(minimum) => format!("the best known is {}", minimum.length().brief()),
        None => "the minimum is over the search budget".into(),
    };
    match (report.verdict(), report.fault(), report.position().tower_peg()) {
        (Verdict::NoMoves, ..) => "no list of moves was found".into(),
        (_, Some(fault), _) => {
            format!("move {}, on line {}, breaks the rules", fault.step(), fault.line())
        }
        (Verdict::Elided, ..) => format!("moves are left out at line {line}"),
        (Verdict::Unreadable, ..) => format!("line {line} is not a move in this list's notation"),
        (Verdict::WrongPeg, _, Some(peg)) => {
            format!("the tower ends on peg {peg}, which is not the goal")
        }
        (Verdict::Unfinished, ..) => match report.remaining() {
            Some(left) => format!("after {moves} the goal is still {} away", left.in_words()),
            None => format!("after {moves} the disks are not at the goal"),
        },
        (Verdict::WrongCount, ..) => format!("solved in {moves}, but the stated count is wrong"),
        (Verdict::Optimal, ..) => format!("solved in {moves}; {least}"),
        _ => format!("solved in {moves}, but {least}"),
    }
}

fn reading(report: &Report) -> String {
    let Some(((notation, first_peg), lines)) = report.notation.zip(report.lines()) else {
        return String::new();
    };
    let lines = match lines.into_inner() {
        (first, last) if first == last => format!("line {first}"),
        (first, last) => format!("lines {first}-{last}"),
    };
    let (moves, notation) = (MoveCount::from(report.moves()).in_words(), notation.description());
    let pegs = if first_peg == 0 { " with pegs from 0" } else { "" };
    let choice = match report.candidates() {
        1 => String::new(),
        lists => format!(", chosen from {lists} lists"),
    };
    format!("  read {moves} as {notation}{pegs} on {lines}{choice}\n")
}

/// Each place where the answer went wrong, with the board at that moment.
pub fn mistakes(report: &Report, names: &PegNames) -> String {
    // An answer that counts pegs from 0 is shown its own numbers.
    let from_zero = PegNames::new((0..report.puzzle().pegs()).map(|peg| peg.to_string()));
    let from_zero = from_zero.ok().filter(|_| matches!(report.notation, Some((_, 0))));
    let names = from_zero.as_ref().filter(|_| *names == PegNames::default()).unwrap_or(names);
    let found = [report.first_wasted(), report.fault(), report.stop()];
    let mut text: String = found.into_iter().flatten().map(|found| mistake(found, names)).collect();
    if matches!(report.verdict(), Verdict::Unfinished | Verdict::WrongPeg) {
        let board = style::board(&Panel::still(report.position().clone(), ""), names, "    ");
        text += &format!("\n{BOLD}The moves end here:{BOLD:#}\n{board}");
    }
    if !report.first_wasted_known() && report.verdict() != Verdict::Optimal {
        text += "\nThe puzzle is too large to tell which move was the first wasted one.\n";
    }
    text
}

fn mistake(mistake: &Mistake, names: &PegNames) -> String {
    let panel = Panel::mistake(mistake);
    let why = match (mistake.reason(), mistake.claim()) {
        (Some(reason), _) => format!(": {reason}"),
        (None, Some(_)) => ": it is legal, but does not bring the goal nearer".into(),
        (None, None) => String::new(),
    };
    let title = style::toned(&panel.title(names), panel.tone);
    let line = mistake.line().to_string();
    let margin = format!("  {} | ", " ".repeat(line.len().max(3)));
    let quote = match mistake.text() {
        "" => String::new(),
        text => format!("  {line:>3} | {BOLD}{text}{BOLD:#}\n{}\n", margin.trim_end()),
    };
    let better = mistake.better().map_or(String::new(), |better| {
        let (disk, from, to) = (better.disk(), names.of(better.from()), names.of(better.to()));
        format!("{}a right move here: disk {disk}, {from} -> {to}\n", margin.replace('|', "="))
    });
    format!("\n{title}{why}\n{quote}{}{better}", style::board(&panel, names, &margin))
}

pub fn hints(hints: &[Hint]) -> String {
    hints.iter().map(|hint| format!("\n{HINT}hint:{HINT:#} {}\n", hint.message())).collect()
}
