//! The recursion's calls, with their arguments.

use anyhow::{Result, ensure};

use crate::cli::style::{self, BOLD};
use crate::lesson::{self, phase_at};
use crate::picture::{Panel, Tone};
use crate::{Call, Move, MoveCount, Part, PegNames, Solution};

const MOST_LINES: usize = 20_000;
const MOST_SPARE_PEGS: usize = 5;
const MOST_INDENT: usize = 16;

/// Such as `hanoi(n=3, from=1, via=2, to=3)`.
pub fn describe(call: Call, names: &PegNames) -> String {
    let from = call.from().map_or("start".into(), |peg| names.of(peg));
    let to = call.to().map_or("goal".into(), |peg| names.of(peg));
    let which = match call.disks().into_inner() {
        (1, _) => String::new(),
        _ => format!(" [{}]", lesson::disks_in_words(Part::Call(call))),
    };
    let mut spare: Vec<String> =
        call.via().take(MOST_SPARE_PEGS + 1).map(|peg| names.of(peg)).collect();
    spare.iter_mut().skip(MOST_SPARE_PEGS).for_each(|more| *more = "...".into());
    let via = call.towers().map_or(String::new(), |_| format!("via={}, ", spare.join(" ")));
    format!("hanoi(n={}{which}, from={from}, {via}to={to})", call.disk_count())
}

fn describe_move(step: &MoveCount, single: Move, names: &PegNames) -> String {
    let (from, to) = (names.of(single.from()), names.of(single.to()));
    format!("move {}: disk {}, {from} -> {to}", step.brief(), single.disk())
}

/// A line of the tree: the branches before it, and its part, which is cut if it is not unfolded.
struct Line {
    branches: String,
    part: Part,
    is_cut: bool,
}

pub fn tree(solution: &Solution, depth: Option<u32>, names: &PegNames) -> Result<String> {
    let (phases, mut step, mut text) =
        (lesson::phases(solution), MoveCount::default(), String::new());
    for Line { branches, part, is_cut } in lines(solution, depth.unwrap_or(u32::MAX))? {
        let phase = phase_at(&phases, &(step.clone() + &1.into())).filter(|_| !branches.is_empty());
        let label = match part {
            Part::Move(single) => {
                step = step + &1.into();
                describe_move(&step, single, names)
            }
            Part::Call(call) if is_cut => {
                let moves = solution.length_of(part);
                step = step + &moves;
                format!("{}: {}", describe(call, names), moves.in_words())
            }
            Part::Call(call) => describe(call, names),
        };
        let label =
            phase.map_or(label.clone(), |phase| style::toned(&label, Tone::Phase(phase.role)));
        text += &format!("{branches}{label}\n");
    }
    Ok(text)
}

fn lines(solution: &Solution, depth: u32) -> Result<Vec<Line>> {
    // Each entry has its level, and the branches for its own line and for those below it.
    let mut pending = vec![(Part::Call(solution.root()), 1, String::new(), String::new())];
    let mut lines = Vec::new();
    while let Some((part, level, branches, below)) = pending.pop() {
        ensure!(
            lines.len() < MOST_LINES && level < 1000,
            "the tree has over {MOST_LINES} lines: cut it with --depth D, or follow one path with --at K"
        );
        let is_cut = level >= depth;
        lines.push(Line { branches, part, is_cut });
        if let (Part::Call(call), false) = (part, is_cut) {
            for (from_end, inner) in solution.parts(call).into_iter().rev().enumerate() {
                let (branch, rail) =
                    if from_end == 0 { ("└─ ", "   ") } else { ("├─ ", "│  ") };
                pending.push((inner, level + 1, below.clone() + branch, below.clone() + rail));
            }
        }
    }
    Ok(lines)
}

pub fn in_progress(solution: &Solution, step: &MoveCount, names: &PegNames) -> Result<String> {
    let panel = Panel::at(solution, step, &lesson::phases(solution))?;
    let Some(single) = panel.last else {
        return Ok("Step 0 is the start, so no call is in progress yet.".into());
    };
    let calls = solution.calls_at(step);
    let note = style::toned(&panel.note(names), panel.tone);
    let mut text = format!("{BOLD}Calls in progress at move {}{BOLD:#}   {note}\n", step.brief());
    let labels = calls.iter().map(|&call| describe(call, names));
    for (level, label) in labels.chain([describe_move(step, single, names)]).enumerate() {
        let indent = if calls.len() <= MOST_INDENT { level + 1 } else { 1 };
        text += &format!("{}{label}\n", "  ".repeat(indent));
    }
    Ok(text + "\n" + &style::board(&panel, names, "  "))
}
