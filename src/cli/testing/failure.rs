//! The report on the input that a program failed.

use std::ffi::OsString;

use crate::cli::check::report;
use crate::cli::columns::{self, Align, indented};
use crate::cli::style::{BAD, BOLD};
use crate::describe;
use crate::error::excerpt;
use crate::judge::{Case, Diagnosis, Difference, Problem, Run};
use crate::language::{Message, Voice};

/// A longer input is shown in part, and repeated from a file.
const MOST_SHOWN_BYTES: usize = 300;
const SHOWN_ERROR_LINES: usize = 12;

pub struct Failure<'a> {
    pub problem: &'a Problem,
    pub case: &'a Case,
    pub command: &'a [OsString],
    pub run: &'a Run,
    pub diagnosis: &'a Diagnosis,
}

impl Failure<'_> {
    pub fn text(&self, voice: &Voice) -> String {
        let Diagnosis { outcome, summary, difference, report, hints } = self.diagnosis;
        let voice =
            &report.as_ref().map_or(voice.clone(), |found| describe::report::voice(found, voice));
        let mut text =
            format!("\n{BAD}{}:{BAD:#} {BOLD}{}{BOLD:#}\n", outcome.name(), voice.say(summary));
        text += &section(&Message::InputHeading, &self.input(voice), voice);
        text.extend(difference.iter().map(|difference| compared(difference, voice)));
        text.extend(report.iter().map(|found| report::mistakes(found, voice)));
        text += &section(&Message::ErrorsHeading, &last_lines(&self.run.errors), voice);
        text += &report::hints(hints, voice);
        text + &section(&Message::RepeatHeading, &self.repetition(), voice)
    }

    fn input(&self, voice: &Voice) -> String {
        let input = &self.case.input;
        match input.len() {
            ..=MOST_SHOWN_BYTES => input.clone(),
            bytes => voice.say(&Message::LongInput { start: excerpt(input, 70), bytes }),
        }
    }

    /// A shell line that runs the program on the input, which is only digits and spacing.
    fn repetition(&self) -> String {
        let words: Vec<_> = self.command.iter().map(|word| word.to_string_lossy()).collect();
        let command = shlex::try_join(words.iter().map(AsRef::as_ref)).unwrap_or_default();
        let Case { name, input } = self.case;
        if input.lines().count() == 1 {
            format!("echo {} | {command}", input.trim())
        } else if input.len() <= MOST_SHOWN_BYTES {
            format!("printf '{}' | {command}", input.replace('\n', "\\n"))
        } else {
            format!(
                "hanoi judge {} --cases cases && {command} < cases/{name}.in",
                self.problem.name
            )
        }
    }
}

/// Nothing, if the body is empty.
fn section(heading: &Message, body: &str, voice: &Voice) -> String {
    if body.is_empty() {
        return String::new();
    }
    format!("\n{}\n{}", voice.say(heading), indented(body))
}

fn compared(difference: &Difference, voice: &Voice) -> String {
    let row = |label, line: &Option<String>| {
        let shown = line.as_deref().map_or_else(|| voice.say(&Message::NothingMore), quoted_line);
        vec![voice.say(&label), shown]
    };
    let rows = [row(Message::Expected, &difference.expected), row(Message::Got, &difference.got)];
    let heading = Message::OutputLineHeading { line: difference.line };
    section(&heading, &columns::table(&rows, Align::Left, ""), voice)
}

/// The opening quote goes in first, as it keeps leading spaces, which may be the very difference.
fn quoted_line(line: &str) -> String {
    excerpt(&format!("\"{line}"), 100) + "\""
}

fn last_lines(errors: &str) -> String {
    let mut lines: Vec<String> = errors.trim_end().lines().map(|line| excerpt(line, 160)).collect();
    lines.dedup();
    lines[lines.len().saturating_sub(SHOWN_ERROR_LINES)..].join("\n")
}
