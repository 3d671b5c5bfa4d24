//! `hanoi at`.

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::args::{self, PuzzleArgs};
use super::style::{self, BOLD};
use super::{Exit, input, note, say};
use crate::picture::Panel;
use crate::{Disk, PegNames, Place, Position};

const EXAMPLES: &str = "\
Examples:
  hanoi at 64 9223372036854775808    The move of the largest disk
  hanoi at 3 3/2,1/                  The step that reaches this position
  hanoi at 1000000 @step.txt --json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct At {
    /// Number of disks
    #[arg(value_parser = args::disks, allow_negative_numbers = true)]
    disks: u32,

    /// A step (0 is the start), a position to find the step of, or @FILE
    #[arg(value_name = "K|POSITION", allow_negative_numbers = true)]
    wanted: String,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Serialize)]
struct Json {
    step: String,
    #[serde(rename = "move")]
    last: Option<JsonMove>,
    position: Vec<Vec<Disk>>,
}

#[derive(Serialize)]
struct JsonMove {
    disk: Disk,
    from: u8,
    to: u8,
}

impl At {
    pub fn run(self) -> Result<Exit> {
        let wanted = input::text_of(&self.wanted)?;
        let (solution, step);
        if wanted.contains(['/', '[']) {
            let position: Position = wanted.parse()?;
            let puzzle = self.puzzle.or_pegs(position.pegs());
            solution = puzzle.solution(self.disks)?;
            let pegs = solution.puzzle().pegs();
            let position = Place::from(position).resolve("position", self.disks, pegs)?;
            let Some(found) = solution.step_of(&position) else {
                note("the solution never passes through that position");
                return Ok(Exit::Wrong);
            };
            step = found;
        } else {
            step = wanted.parse()?;
            solution = self.puzzle.solution(self.disks)?;
        }
        let panel = Panel::at(&solution, &step, &[])?;
        let (last, position) = (panel.last, &panel.position);
        say(&if self.json {
            let last =
                last.map(|m| JsonMove { disk: m.disk, from: m.from.number(), to: m.to.number() });
            serde_json::to_string(&Json {
                step: step.to_string(),
                last,
                position: position.stacks(),
            })?
        } else {
            let what = last.map_or("the start".into(), |last| last.to_string());
            let length = solution.length().brief();
            let board = style::board(&panel, &PegNames::default(), "");
            format!("{BOLD}Step {step} of {length}:{BOLD:#} {what}\n{board}Position: {position}")
        })?;
        Ok(Exit::Done)
    }
}
