//! `hanoi count`.

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde::Serialize;

use super::args::{self, PuzzleArgs};
use super::audience::Audience;
use super::{Exit, progress, say};
use crate::language::Message;
use crate::solve::Method;
use crate::{Minimum, MoveCount, PegNames};

const EXAMPLES: &str = "\
The count is proved to be the least, except for a tower on five or more classic pegs, where it is
the best known unless you give --prove.

Examples:
  hanoi count 64
  hanoi count 1..10 --pegs 4
  hanoi count 10000000 --mod 1000000007
  hanoi count 5 --pegs 4 --json
  hanoi count 16 --pegs 5 --prove
  hanoi count 12 --pegs 4 --layers
  hanoi count 3 --from 3//2,1 --to 2,1//3";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Count {
    /// Number of disks, or a range such as 1..10 for a line each
    #[arg(value_parser = sizes, allow_negative_numbers = true)]
    disks: Sizes,

    /// Print the remainder after dividing by M
    #[arg(long = "mod", value_name = "M", value_parser = args::step)]
    modulus: Option<MoveCount>,

    /// Print how many positions lie at each distance from the start
    #[arg(long, conflicts_with_all = ["modulus", "to"])]
    layers: bool,

    /// Where the count is only the best known, prove it by search within --memory
    #[arg(long, conflicts_with = "layers")]
    prove: bool,

    /// Print JSON, with whether the count is proved and the best splits
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Serialize)]
struct Json {
    #[serde(skip_serializing_if = "Option::is_none")]
    disks: Option<u32>,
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

#[derive(Clone)]
struct Sizes {
    all: RangeInclusive<u32>,
    is_a_range: bool,
}

const NO_REMAINDER: &str = "--mod must be at least 1";

impl Count {
    pub fn run(self, audience: &Audience) -> Result<Exit> {
        ensure!(self.modulus != Some(0.into()), NO_REMAINDER);
        let puzzle = |disks| self.puzzle.puzzle(disks, &PegNames::default());
        let options = self.puzzle.budget.options(audience);
        if self.layers {
            ensure!(!self.disks.is_a_range, "--layers takes one number of disks, not a range");
            return self.show_layers(&crate::layers(&puzzle(*self.disks.all.end())?, &options)?);
        }
        if self.disks.is_a_range {
            // A range that cannot be finished is refused before its first line.
            Method::of(&puzzle(*self.disks.all.end())?)?;
        }
        let count = if self.prove { crate::prove } else { crate::count };
        let mut is_proven = true;
        for disks in self.disks.all.clone() {
            let minimum = count(&puzzle(disks)?, &options)?;
            is_proven &= minimum.is_proven();
            let line = self.line(self.disks.is_a_range.then_some(disks), &minimum)?;
            progress::clear();
            writeln!(super::output::stdout(), "{line}")
                .context("cannot write to standard output")?;
        }
        if !is_proven && !self.json {
            audience.note(&Message::OnlyBestKnown { how: "--prove".into() });
        }
        Ok(Exit::Done)
    }

    fn show_layers(&self, layers: &[MoveCount]) -> Result<Exit> {
        let sizes = layers.iter().map(MoveCount::to_string);
        say(&if self.json {
            serde_json::json!({ "radius": layers.len() - 1, "layers": sizes.collect::<Vec<_>>() })
                .to_string()
        } else {
            sizes.enumerate().map(|(distance, size)| format!("{distance} {size}\n")).collect()
        })?;
        Ok(Exit::Done)
    }

    fn line(&self, disks: Option<u32>, minimum: &Minimum) -> Result<String> {
        let figure = match &self.modulus {
            Some(modulus) => Figure::Remainder(
                minimum.length().checked_rem(modulus).context(NO_REMAINDER)?.to_string(),
            ),
            None => Figure::Minimum(minimum.length().to_string()),
        };
        if self.json {
            let split = minimum.split().map(|best| Split { min: *best.start(), max: *best.end() });
            return Ok(serde_json::to_string(&Json {
                disks,
                figure,
                proven: minimum.is_proven(),
                split,
            })?);
        }
        let (Figure::Minimum(digits) | Figure::Remainder(digits)) = figure;
        Ok(match disks {
            Some(disks) => format!("{disks} {digits}"),
            None => digits,
        })
    }
}

fn sizes(text: &str) -> Result<Sizes, String> {
    Ok(Sizes { all: args::range(text)?, is_a_range: text.contains("..") })
}
