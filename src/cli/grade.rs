//! `hanoi grade`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use super::args::{Budget, EncodingArgs};
use super::audience::Audience;
use super::columns::{self, Align};
use super::{Exit, input, note, progress};
use crate::check::{self, Graded, Verdict};
use crate::language::{Message, Voice};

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
    text: EncodingArgs,

    #[command(flatten)]
    budget: Budget,
}

impl Grade {
    pub fn run(self, audience: &Audience) -> Result<Exit> {
        let voice = audience.data_voice().advising(|_| None);
        let mut tally = Tally::default();
        let mut out = io::stdout().lock();
        let shares_terminal = out.is_terminal();
        let graded = check::grade(
            self.text.get().decode(input::open(&self.file)?),
            &self.budget.options(audience),
            |graded| {
                tally.add(&graded);
                if shares_terminal {
                    progress::clear();
                }
                writeln!(out, "{}", graded.to_json_in(&voice))
            },
        );
        graded.with_context(|| format!("cannot grade {}", self.file.display()))?;
        note(tally.summary(&audience.voice()).trim_end());
        Ok(if tally.bad_rows > 0 { Exit::Trouble } else { Exit::Done })
    }
}

type Counts = HashMap<Verdict, u64>;

#[derive(Default)]
struct Tally {
    by_disks: BTreeMap<u32, Counts>,
    all: Counts,
    bad_rows: u64,
}

impl Tally {
    fn add(&mut self, graded: &Graded) {
        let Ok(report) = graded.report() else {
            self.bad_rows += 1;
            return;
        };
        for counts in [self.by_disks.entry(report.puzzle().disks()).or_default(), &mut self.all] {
            *counts.entry(report.verdict()).or_default() += 1;
        }
    }

    /// A row for each number of disks and a column for each verdict that occurs, the best first.
    fn summary(&self, voice: &Voice) -> String {
        let mut verdicts: Vec<Verdict> = self.all.keys().copied().collect();
        verdicts.sort_by_key(|&verdict| Reverse(verdict as u8));
        let row = |label: String, counts: &Counts| {
            let mut cells = vec![label, counts.values().sum::<u64>().to_string()];
            cells.extend(
                verdicts.iter().map(|verdict| counts.get(verdict).unwrap_or(&0).to_string()),
            );
            cells
        };
        let mut titles = vec![voice.say(&Message::DisksColumn), voice.say(&Message::RowsColumn)];
        titles.extend(verdicts.iter().map(Verdict::to_string));
        let mut rows = vec![titles];
        rows.extend(self.by_disks.iter().map(|(disks, counts)| row(disks.to_string(), counts)));
        rows.push(row(voice.say(&Message::AllRows), &self.all));
        let mut text = columns::table(&rows, Align::Right, "");
        if self.bad_rows > 0 {
            text += &voice.say(&Message::BadRows { rows: self.bad_rows });
        }
        text
    }
}
