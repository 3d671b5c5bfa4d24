//! `hanoi judge`.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;

use super::audience::Audience;
use super::output::Output;
use super::problem::{self, HomeworkArgs};
use super::solve::must_fit;
use super::{Exit, input, note, say};
use crate::Error;
use crate::judge::{Case, Listed, PROBLEMS, Problem, ProblemName};
use crate::language::Message;

pub const MAX_INPUT_BYTES: u64 = 4 << 20;

const EXAMPLES: &str = "\
Examples:
  hanoi judge --list
  echo 21 | hanoi judge boj-1914
  hanoi judge boj-1914 --cases tests && oj test -d tests -c ./mine";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Judge {
    /// The problem, such as 11729, boj-11729 or homework
    #[arg(required_unless_present = "list", value_parser = problem::name)]
    problem: Option<ProblemName>,

    /// List the problems
    #[arg(long, conflicts_with_all = ["problem", "cases"])]
    list: bool,

    /// Write the test inputs and outputs into DIR, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,

    #[command(flatten)]
    homework: HomeworkArgs,
}

impl Judge {
    pub fn run(self, audience: &Audience) -> Result<Exit> {
        let overrides = self.problem.map(|name| self.homework.overrides(name)).transpose()?;
        let problem = overrides.map(|it| it.problem()).transpose()?;
        match (&problem, &self.cases) {
            (Some(problem), Some(folder)) => write_cases(problem, folder, audience)?,
            (Some(problem), None) => answer(problem)?,
            (None, _) => {
                let localizer = audience.localizer();
                let line = |Listed { name, summary, .. }: &Listed| {
                    format!("{name:<18} {}\n", localizer.say(summary))
                };
                say(&PROBLEMS.iter().map(line).collect::<String>())?;
            }
        }
        Ok(Exit::Done)
    }
}

fn answer(problem: &Problem) -> Result<()> {
    let text = input::read_text(io::stdin(), MAX_INPUT_BYTES).context("standard input")?;
    let (answer, output) = (problem.answer(&text)?, Output::open(None)?);
    if let Some(solution) = answer.solution() {
        must_fit(solution.length(), "1 3\n".len(), &output)?;
    }
    output.write_with(|sink| {
        let mut out = BufWriter::new(sink);
        answer.write_to(&mut out).map_err(|error| match error {
            Error::Io(cause) => cause,
            other => io::Error::other(other),
        })?;
        out.flush()
    })
}

fn write_cases(problem: &Problem, folder: &Path, audience: &Audience) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let cases = problem.cases();
    for Case { name, input, .. } in &cases {
        for (ending, text) in [("in", input), ("out", &problem.answer(input)?.text()?)] {
            let output = Output::open(Some(&folder.join(format!("{name}.{ending}"))))?;
            output.write_with(|sink| sink.write_all(text.as_bytes()))?;
        }
    }
    let (cases, folder) = (cases.len() as u64, folder.display().to_string());
    note(&audience.localizer().say(&Message::WroteCases { cases, folder }));
    Ok(())
}
