//! `hanoi explain`.

pub mod calls;
mod recurrence;

use anyhow::Result;
use clap::Args;

use super::args::{self, NameArgs, PuzzleArgs};
use super::style::{self, BOLD};
use super::{Exit, say};
use crate::picture::Panel;
use crate::{MoveCount, PegNames, Solution, lesson};

const EXAMPLES: &str = "\
Examples:
  hanoi explain 4                 The phases and the recurrence
  hanoi explain 3 --trace         Every call, with its arguments
  hanoi explain 64 --at 1000000   The calls in progress at one move
  hanoi explain 5 --pegs 4        The cost of each way to split the tower";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Explain {
    /// Number of disks
    #[arg(value_parser = args::disks, allow_negative_numbers = true)]
    disks: u32,

    /// Print the tree of calls
    #[arg(long)]
    trace: bool,

    /// Print only the first D levels of the tree
    #[arg(long, value_name = "D", value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,

    /// Print the calls in progress at move K
    #[arg(long, value_name = "K", value_parser = args::step, conflicts_with_all = ["trace", "depth"])]
    at: Option<MoveCount>,

    #[command(flatten)]
    names: NameArgs,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Explain {
    pub fn run(self) -> Result<Exit> {
        let (solution, names) = (self.puzzle.solution(self.disks)?, self.names.get());
        names.fit(solution.puzzle().pegs())?;
        if let Some(step) = &self.at {
            solution.position_or_error(step)?;
        }
        say(&match &self.at {
            _ if *solution.length() == 0.into() => {
                "The start is the goal, so there is nothing to move.".into()
            }
            _ if !lesson::has_recursion(&solution) => format!(
                "No formula covers this puzzle. Its {} were found by exact search, so there is no\n\
                 recursion to show. 'hanoi draw' shows each step.",
                solution.length().in_words()
            ),
            Some(step) => calls::in_progress(&solution, step, &names)?,
            None if self.trace || self.depth.is_some() => {
                calls::tree(&solution, self.depth, &names)?
            }
            None => phases(&solution, &names)? + &recurrence::explain(&solution),
        })?;
        Ok(Exit::Done)
    }
}

fn phases(solution: &Solution, names: &PegNames) -> Result<String> {
    let start = style::board(&Panel::still(solution.puzzle().start().clone(), ""), names, "  ");
    let (task, length) = (calls::describe(solution.root(), names), solution.length().in_words());
    let mut text = format!("{BOLD}{task}: {length}{BOLD:#}\n{start}\n");
    for phase in lesson::phases(solution) {
        let (position, moves) =
            (solution.position_or_error(&phase.end)?, solution.length_of(phase.part));
        let panel = Panel::phase(position, &phase, &moves);
        let title = format!("{} ({})", phase.label(names), moves.in_words());
        text += &format!(
            "{}\n{}\n",
            style::toned(&title, panel.tone),
            style::board(&panel, names, "  ")
        );
    }
    Ok(text)
}
