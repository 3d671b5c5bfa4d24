//! `hanoi test`.

mod build;
mod failure;
mod family;
mod process;
mod program;
mod source;
mod toolchains;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::audience::Audience;
use super::check::report;
use super::columns::indented;
use super::style::{BAD, BOLD, GOOD};
use super::{Exit, args, interrupt, progress, say};
use crate::check::Hint;
use crate::error::excerpt;
use crate::judge::{self, Examination, Outcome, Problem};
use crate::language::{Message, Setting, Voice};
use build::{Build, Source};
use process::Invocation;
use program::Program;

const SHOWN_COMPILER_LINES: usize = 30;

const EXAMPLES: &str = "\
The program runs with your own rights: this is no sandbox. 'hanoi judge --list' names the problems.

Examples:
  hanoi test 11729 Main.java
  hanoi test 12946 solution.py
  hanoi test boj-1914 --time-limit 1 -- ruby mine.rb";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Test {
    /// The problem, such as 11729 or boj-11729
    #[arg(value_parser = args::problem)]
    problem: &'static Problem,

    /// The source file, as the judge takes it: .py .js .c .cpp .java .kt .swift .rs or .go
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,

    /// The longest that one run may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,

    #[command(flatten)]
    text: args::EncodingArgs,

    /// Print JSON
    #[arg(long)]
    json: bool,

    /// Or a command that runs the program, with its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
}

enum Finding {
    Examined(Box<Examination>),
    /// With the compiler's message.
    NotCompiled(String),
}

impl Test {
    pub fn run(self, audience: &Audience) -> Result<Exit> {
        interrupt::defer_with_suspension()?;
        let voice = &self.voice(audience);
        let finding = match &self.file {
            Some(path) => self.examine_file(path, voice)?,
            None => {
                let invocation = Invocation {
                    words: self.command.clone(),
                    folder: None,
                    encoding: self.text.get(),
                };
                self.examine(&invocation, false, voice)?
            }
        };
        if self.json {
            say(&finding.json(voice))?;
        } else {
            audience.show(&self.text(&finding, voice))?;
        }
        Ok(if finding.outcome() == Outcome::Accepted { Exit::Done } else { Exit::Wrong })
    }

    /// A judge takes none of the flags for reading, so only the other form of this command is advised.
    fn voice(&self, audience: &Audience) -> Voice {
        let voice = if self.json { audience.data_voice() } else { audience.voice() };
        let by_file =
            self.file.is_none().then(|| format!("hanoi test {} solution.py", self.problem.name));
        voice.advising(move |setting| by_file.clone().filter(|_| *setting == Setting::SourceFile))
    }

    fn examine_file(&self, path: &Path, voice: &Voice) -> Result<Finding> {
        match Source::open(path, self.text.get(), voice)?.build(self.problem.takes_a_function())? {
            Build::Ready(built) => self.examine(&built.invocation, built.is_driven, voice),
            Build::Refused(message) => Ok(Finding::NotCompiled(message)),
        }
    }

    fn examine(&self, invocation: &Invocation, is_driven: bool, voice: &Voice) -> Result<Finding> {
        let mut program = Program { invocation, is_driven, time_limit: self.time_limit, voice };
        let show_progress = |passed: usize, total: usize| {
            if progress::is_wanted() {
                progress::update(passed as u64, Some(total as u64), || {
                    voice.say(&Message::PassedSoFar { passed, total })
                });
            }
        };
        Ok(Finding::Examined(judge::examine(self.problem, &mut program, show_progress)?.into()))
    }

    fn text(&self, finding: &Finding, voice: &Voice) -> String {
        let outcome = finding.outcome();
        let style = if outcome == Outcome::Accepted { GOOD } else { BAD };
        let (summary, details) = match finding {
            Finding::NotCompiled(message) => {
                (voice.say(&Message::DoesNotCompile), format!("\n{}", first_lines(message)))
            }
            Finding::Examined(found) if outcome == Outcome::Accepted => {
                let summary = voice.say(&Message::AllInputsPass { inputs: found.passed });
                (
                    summary,
                    self.timing(found, voice) + &report::hints(&found.trial.diagnosis.hints, voice),
                )
            }
            Finding::Examined(found) => {
                let details = failure::details(found, self.problem, &self.command, voice);
                (
                    failure::summary(&found.trial.diagnosis, voice),
                    self.timing(found, voice) + &details,
                )
            }
        };
        format!("{style}{}:{style:#} {BOLD}{summary}{BOLD:#}\n{details}", outcome.name())
    }

    fn timing(&self, Examination { passed, trial, .. }: &Examination, voice: &Voice) -> String {
        let [time, cpu] =
            [trial.run.time, trial.run.cpu_time].map(|time| format!("{:.2}", time.as_secs_f64()));
        let timing =
            Message::Timing { time, cpu, limit: self.time_limit.as_secs_f64().to_string() }.into();
        let input = excerpt(&trial.case.input.trim_end().replace('\n', " / "), 30);
        let line = match trial.diagnosis.outcome {
            Outcome::Accepted => Message::SlowestRun { input, timing },
            _ => Message::FailedRun { input, passed: *passed, timing },
        };
        format!("  {}\n", voice.say(&line))
    }
}

impl Finding {
    fn outcome(&self) -> Outcome {
        match self {
            Self::Examined(found) => found.trial.diagnosis.outcome,
            Self::NotCompiled(_) => Outcome::CompileError,
        }
    }

    fn json(&self, voice: &Voice) -> String {
        #[derive(Serialize)]
        struct Json<'a, H> {
            passed: bool,
            input: Option<&'a str>,
            outcome: &'static str,
            hints: Vec<H>,
            #[serde(skip_serializing_if = "Option::is_none")]
            compiler: Option<&'a str>,
        }
        let passed = self.outcome() == Outcome::Accepted;
        let (input, hints, compiler): (_, &[Hint], _) = match self {
            Self::Examined(found) => {
                ((!passed).then_some(&*found.trial.case.input), &found.trial.diagnosis.hints, None)
            }
            Self::NotCompiled(message) => (None, &[], Some(&**message)),
        };
        let hints = hints.iter().map(|hint| hint.json(voice)).collect();
        let fields = Json { passed, input, outcome: self.outcome().name(), hints, compiler };
        serde_json::to_string(&fields).expect("all keys are strings")
    }
}

/// A compiler's first error matters most, and its spacing points at columns.
fn first_lines(message: &str) -> String {
    let printable = |line: &str| line.replace(|c: char| c.is_control() && c != '\t', "");
    indented(
        &message.lines().take(SHOWN_COMPILER_LINES).map(printable).collect::<Vec<_>>().join("\n"),
    )
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or("give a number of seconds above 0")
}
