//! `hanoi count`.

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde::Serialize;

use super::args::{self, PuzzleArgs};
use super::audience::Audience;
use super::{Exit, note, say};
use crate::{MoveCount, PegNames};

const EXAMPLES: &str = "\
The count is proved to be the least, except for a tower on five or more classic pegs, where it is
the best known.

Examples:
  hanoi count 64
  hanoi count 10000000 --mod 1000000007
  hanoi count 5 --pegs 4 --json
  hanoi count 3 --from 3//2,1 --to 2,1//3";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Count {
    /// Number of disks
    #[arg(value_parser = args::disks, allow_negative_numbers = true)]
    disks: u32,

    /// Print the remainder after dividing by M
    #[arg(long = "mod", value_name = "M", value_parser = args::step)]
    modulus: Option<MoveCount>,

    /// Print JSON, with whether the count is proved and the best splits
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Serialize)]
struct Json {
    #[serde(flatten)]
    figure: Figure,
    proven: bool,
    split: Option<Split>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Figure {
    Minimum(String),
    Remainder(String),
}

#[derive(Serialize)]
struct Split {
    min: u32,
    max: u32,
}

impl Count {
    pub fn run(self, audience: &Audience) -> Result<Exit> {
        const NO_REMAINDER: &str = "--mod must be at least 1";
        ensure!(self.modulus != Some(0.into()), NO_REMAINDER);
        let puzzle = self.puzzle.puzzle(self.disks, &PegNames::default(), audience)?;
        let minimum = crate::count(&puzzle, &self.puzzle.budget.options(audience))?;
        let figure = match &self.modulus {
            Some(m) => Figure::Remainder(
                minimum.length().checked_rem(m).context(NO_REMAINDER)?.to_string(),
            ),
            None => Figure::Minimum(minimum.length().to_string()),
        };
        if self.json {
            let split = minimum.split().map(|best| Split { min: *best.start(), max: *best.end() });
            say(&serde_json::to_string(&Json { figure, proven: minimum.is_proven(), split })?)?;
        } else {
            let (Figure::Minimum(digits) | Figure::Remainder(digits)) = figure;
            say(&digits)?;
            if !minimum.is_proven() {
                note(
                    "note: this is the best known count; for five or more pegs none is proved least",
                );
            }
        }
        Ok(Exit::Done)
    }
}
