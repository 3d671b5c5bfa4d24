//! `hanoi grade`.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use super::args::Budget;
use super::{Exit, input, note, progress};
use crate::check::{self, Verdict};

const EXAMPLES: &str = r#"Each row is a JSON object with "answer" and "disks", and optionally "id", "pegs", "start", "goal",
"rules" and "first_peg". Each gets a report, in order; a summary goes to standard error.

Exit status: 2 if any row was bad, else 0, whatever the verdicts.

Examples:
  echo '{"id":1,"disks":1,"answer":"A -> C"}' | hanoi grade
  hanoi grade replies.jsonl > reports.jsonl"#;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    /// The rows
    #[arg(default_value = "-")]
    file: PathBuf,

    #[command(flatten)]
    budget: Budget,
}

impl Grade {
    pub fn run(self) -> Result<Exit> {
        let (mut tally, mut bad_rows) = (BTreeMap::new(), 0);
        let (mut out, shares_terminal) = (io::stdout().lock(), io::stdout().is_terminal());
        let graded = check::grade(input::open(&self.file)?, &self.budget.options(), |graded| {
            match graded.report() {
                Ok(report) => {
                    *tally
                        .entry((report.puzzle().disks(), Column::of(report.verdict())))
                        .or_insert(0) += 1
                }
                Err(_) => bad_rows += 1,
            }
            if shares_terminal {
                progress::clear();
            }
            writeln!(out, "{}", graded.to_json())
        });
        graded.with_context(|| format!("cannot grade {}", self.file.display()))?;
        note(&summary(&tally, bad_rows));
        Ok(if bad_rows > 0 { Exit::Trouble } else { Exit::Done })
    }
}

/// A verdict's rank and name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Column(u8, String);

impl Column {
    fn of(verdict: Verdict) -> Self {
        Self(verdict as u8, verdict.to_string())
    }
}

/// A row for each number of disks and a column for each verdict that occurs, the best first.
fn summary(tally: &BTreeMap<(u32, Column), u64>, bad_rows: u64) -> String {
    let (sizes, columns): (BTreeSet<u32>, BTreeSet<&Column>) =
        tally.keys().map(|(disks, column)| (*disks, column)).unzip();
    let row = |label: String, wanted: Option<u32>| {
        let count = |only: Option<&Column>| -> u64 {
            let matches = |(disks, column): &(u32, Column)| {
                wanted.is_none_or(|wanted| wanted == *disks)
                    && only.is_none_or(|only| only == column)
            };
            tally.iter().filter(|(key, _)| matches(key)).map(|(_, count)| count).sum()
        };
        let cell = |&column: &&Column| format!("  {:>1$}", count(Some(column)), column.1.len());
        format!(
            "{label:>5}  {:>6}{}",
            count(None),
            columns.iter().rev().map(cell).collect::<String>()
        )
    };
    let titles: String = columns.iter().rev().map(|Column(_, name)| format!("  {name}")).collect();
    let mut lines = vec![format!("disks    rows{titles}")];
    lines.extend(sizes.iter().map(|&disks| row(disks.to_string(), Some(disks))));
    lines.push(row("all".into(), None));
    lines.extend(
        (bad_rows > 0).then(|| format!("bad rows: {bad_rows}; see \"error\" in the output")),
    );
    lines.join("\n")
}
