//! `hanoi grade`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use super::args::{AnswerArgs, Budget};
use super::audience::Audience;
use super::columns::{self, Align};
use super::{Exit, input, note, output, progress};
use crate::error::quoted;
use crate::grade::summary::Summary;
use crate::grade::{Graded, flat};
use crate::language::{Localizer, Message};

const EXAMPLES: &str = r#"Each row is a JSON object with "answer" and "disks", and optionally "id", "pegs", "start", "goal",
"rules" and "first_peg". An answer is a text or a list of chat messages. Each gets a report, in order;
a summary goes to standard error.

Exit status: 2 if any row was bad, else 0, whatever the verdicts.

Examples:
  echo '{"id":1,"disks":1,"answer":"A -> C"}' | hanoi grade
  hanoi grade replies.jsonl > reports.jsonl
  hanoi grade replies.jsonl --keep model,disks --by model --csv > table.csv"#;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    /// The rows
    #[arg(default_value = "-")]
    file: PathBuf,

    /// Copy these fields of each row into its report, such as model,run
    #[arg(long, value_name = "FIELDS", value_delimiter = ',')]
    keep: Vec<String>,

    /// Group the summary by these fields of the rows, or columns of --csv
    #[arg(long, value_name = "FIELDS", value_delimiter = ',', default_value = "disks")]
    by: Vec<String>,

    /// Print a flat table instead of JSON
    #[arg(long)]
    csv: bool,

    #[command(flatten)]
    answer: AnswerArgs,

    #[command(flatten)]
    budget: Budget,
}

impl Grade {
    pub fn run(self, audience: &Audience) -> Result<Exit> {
        let reading = self.answer.reading()?;
        let kept = flat::kept(&trimmed(&self.keep))?;
        let by = trimmed(&self.by);
        input::must_not_be_the_output(&self.file)?;
        let rows = input::open(&self.file)?;

        let localizer = audience.batch_localizer();
        let mut out = output::stdout();
        let shares_terminal = io::stdout().is_terminal();
        if self.csv {
            writeln!(out, "{}", flat::csv_header(&kept))?;
        }
        let mut summary = Summary::new(by);
        let fields = [&kept[..], &summary.row_fields()].concat();
        let line = |graded: &Graded| match self.csv {
            true => flat::csv_line(graded, &kept),
            false => graded.to_json_in(&localizer, &kept),
        };
        let each = |bunch: Vec<Graded>| {
            let mut lines = String::new();
            for graded in bunch {
                summary.add(&graded);
                lines.extend([&*line(&graded), "\n"]);
            }
            if shares_terminal {
                progress::clear();
            }
            out.write_all(lines.as_bytes())
        };
        crate::grade::grade_as(rows, &reading, &fields, &self.budget.options(audience), each)
            .with_context(|| format!("cannot grade {}", self.file.display()))?;
        note(laid_out(&summary, &audience.localizer()).trim_end());
        for field in summary.missing_fields() {
            audience.warn(&Message::NoRowHas { field: quoted(field) });
        }
        Ok(if summary.bad_rows > 0 { Exit::Trouble } else { Exit::Done })
    }
}

fn trimmed(names: &[String]) -> Vec<String> {
    names.iter().map(|name| name.trim().into()).collect()
}

fn laid_out(summary: &Summary, localizer: &Localizer) -> String {
    let mut text = columns::table(&summary.table(localizer), Align::Right, "");
    if summary.bad_rows > 0 {
        text += &localizer.say(&Message::BadRows { rows: summary.bad_rows });
    }
    text
}
