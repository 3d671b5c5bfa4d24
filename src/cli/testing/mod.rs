//! `hanoi test`.

mod failure;
mod process;

use std::ffi::OsString;
use std::time::Duration;

use anyhow::Result;
use clap::Args;

use super::audience::Audience;
use super::check::report;
use super::style::{BAD, GOOD};
use super::{Exit, args, interrupt, say};
use crate::check::Hint;
use crate::error::excerpt;
use crate::judge::{Diagnosis, Outcome, Problem, Run};
use crate::language::{Message, Voice};
use failure::Failure;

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
    #[arg(value_parser = args::problem(), ignore_case = true, hide_possible_values = true)]
    problem: &'static Problem,

    /// The longest that one run may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,

    #[command(flatten)]
    text: args::EncodingArgs,

    /// Print JSON
    #[arg(long)]
    json: bool,

    /// The program and its arguments
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Test {
    pub fn run(self, audience: &Audience) -> Result<Exit> {
        interrupt::defer()?;
        let voice = if self.json { audience.data_voice() } else { audience.voice() };
        // A judge takes no flags, so none is advised.
        let voice = &voice.advising(|_| None);
        let cases = self.problem.cases();
        let mut advice = Vec::new();
        for case in &cases {
            let answer = self.problem.answer(&case.input)?;
            let expected = answer.text()?;
            let most_bytes = 2 * expected.len() + (1 << 20);
            let run = process::run(
                &self.command,
                &case.input,
                self.time_limit,
                most_bytes,
                self.text.get(),
                voice,
            )?;
            let diagnosis = Diagnosis::of(&run, &answer, &expected)?;
            self.show_run(&case.input, &run, diagnosis.outcome, voice)?;
            if diagnosis.outcome != Outcome::Accepted {
                if self.json {
                    say(&json(Some(&case.input), diagnosis.outcome, &diagnosis.hints, voice))?;
                } else {
                    let (problem, command) = (self.problem, &self.command);
                    audience.show(
                        &Failure { problem, case, command, run: &run, diagnosis: &diagnosis }
                            .text(voice),
                    )?;
                }
                return Ok(Exit::Wrong);
            }
            if advice.is_empty() {
                advice = diagnosis.hints;
            }
        }
        if self.json {
            say(&json(None, Outcome::Accepted, &advice, voice))?;
        } else {
            let summary = voice.say(&Message::AllInputsPass { inputs: cases.len() });
            say(&format!(
                "\n{GOOD}accepted:{GOOD:#} {summary}\n{}",
                report::hints(&advice, voice)
            ))?;
        }
        Ok(Exit::Done)
    }

    fn show_run(&self, input: &str, run: &Run, outcome: Outcome, voice: &Voice) -> Result<()> {
        if self.json {
            return Ok(());
        }
        let (style, mark) = if outcome == Outcome::Accepted { (GOOD, "ok") } else { (BAD, "FAIL") };
        let line = Message::RunLine {
            time: format!("{:5.2}", run.time.as_secs_f64()),
            limit: self.time_limit.as_secs_f64().to_string(),
            input: excerpt(&input.trim_end().replace('\n', " / "), 50),
        };
        say(&format!("{style}{mark:<4}{style:#} {}", voice.say(&line)))
    }
}

fn json(input: Option<&str>, outcome: Outcome, hints: &[Hint], voice: &Voice) -> String {
    #[derive(serde::Serialize)]
    struct Json<'a, H> {
        passed: bool,
        input: Option<&'a str>,
        outcome: &'static str,
        hints: Vec<H>,
    }
    let hints = hints.iter().map(|hint| hint.json(voice)).collect();
    let fields = Json { passed: input.is_none(), input, outcome: outcome.name(), hints };
    serde_json::to_string(&fields).expect("all keys are strings")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or("give a number of seconds above 0")
}
