//! `hanoi test`.

mod diagnosis;
mod process;

use std::ffi::OsString;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::check::report;
use super::judge::problem::Problem;
use super::style::{BAD, BOLD, GOOD};
use super::{Exit, interrupt, say};
use crate::error::excerpt;
use diagnosis::{Diagnosis, Outcome};

/// A longer input is shown in part, and repeated from a file.
const MOST_SHOWN_BYTES: usize = 300;

const EXAMPLES: &str = "\
The command is run directly, not through a shell, with your own rights: this is no sandbox.
'hanoi judge --list' names the problems.

Examples:
  hanoi test boj-1914 -- python3 mine.py
  hanoi test boj-11729 --time-limit 1 -- java Main";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Test {
    /// The problem, such as boj-11729
    #[arg(value_parser = Problem::parser(), ignore_case = true, hide_possible_values = true)]
    problem: &'static Problem,

    /// The longest that one run may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,

    /// Print JSON
    #[arg(long)]
    json: bool,

    /// The program and its arguments
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

#[derive(Serialize)]
struct Json<'a, H> {
    passed: bool,
    input: Option<&'a str>,
    outcome: &'static str,
    hints: Vec<H>,
}

impl Test {
    pub fn run(self) -> Result<Exit> {
        interrupt::defer()?;
        let (cases, mut advice) = (self.problem.cases(), Vec::new());
        for (name, input) in &cases {
            let answer = self.problem.answer(input)?;
            let expected = answer.text()?;
            let run = process::run(
                &self.command,
                input,
                self.time_limit,
                2 * expected.len() + (1 << 20),
            )?;
            let diagnosis = Diagnosis::of(&run, &answer, &expected)?;
            self.show_run(input, &run, diagnosis.outcome)?;
            if diagnosis.outcome != Outcome::Accepted {
                say(&match self.json {
                    true => json(Some(input), diagnosis.outcome, &diagnosis.hints)?,
                    false => self.failure(name, input, &diagnosis),
                })?;
                return Ok(Exit::Wrong);
            }
            if advice.is_empty() {
                advice = diagnosis.hints;
            }
        }
        say(&match self.json {
            true => json(None, Outcome::Accepted, &advice)?,
            false => format!(
                "\n{GOOD}accepted:{GOOD:#} all {} inputs\n{}",
                cases.len(),
                report::hints(&advice)
            ),
        })?;
        Ok(Exit::Done)
    }

    fn show_run(&self, input: &str, run: &process::Run, outcome: Outcome) -> Result<()> {
        if self.json {
            return Ok(());
        }
        let (style, mark) = if outcome == Outcome::Accepted { (GOOD, "ok") } else { (BAD, "FAIL") };
        let (time, limit) = (run.time.as_secs_f64(), self.time_limit.as_secs_f64());
        let input = excerpt(&input.trim_end().replace('\n', " / "), 50);
        say(&format!("{style}{mark:<4}{style:#} {time:5.2} s of {limit} s   input {input}"))
    }

    fn failure(&self, name: &str, input: &str, diagnosis: &Diagnosis) -> String {
        let words: Vec<_> = self.command.iter().map(|word| word.to_string_lossy()).collect();
        let command = shlex::try_join(words.iter().map(AsRef::as_ref)).unwrap_or_default();
        let (shown, repeat) = match input.len() {
            // An input is digits and spacing, which are safe in a shell.
            _ if input.lines().count() == 1 => {
                (input.into(), format!("echo {} | {command}", input.trim()))
            }
            ..=MOST_SHOWN_BYTES => {
                (input.into(), format!("printf '{}' | {command}", input.replace('\n', "\\n")))
            }
            bytes => (
                format!("{} ({bytes} bytes)", excerpt(input, 70)),
                format!(
                    "hanoi judge {} --cases cases && {command} < cases/{name}.in",
                    self.problem.name
                ),
            ),
        };
        format!(
            "\n{BAD}{}:{BAD:#} {BOLD}{}{BOLD:#}\n\nInput:\n{}{}{}\nTo repeat it:\n    {repeat}",
            diagnosis.outcome.name(),
            diagnosis.summary,
            indented(&shown),
            diagnosis.details,
            report::hints(&diagnosis.hints),
        )
    }
}

fn json(input: Option<&str>, outcome: Outcome, hints: &[crate::check::Hint]) -> Result<String> {
    let hints = hints.iter().map(|hint| &hint.0).collect();
    Ok(serde_json::to_string(&Json {
        passed: input.is_none(),
        input,
        outcome: outcome.name(),
        hints,
    })?)
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or("give a number of seconds above 0")
}
