//! What became of one run, and what a beginner should look at.

use std::process::ExitStatus;
use std::time::Duration;

use anyhow::Result;

use super::indented;
use super::process::{Ending, Run};
use crate::check::{Checker, Hint, Report, Verdict, count_hint};
use crate::cli::check::report;
use crate::cli::judge::problem::Answer;
use crate::error::excerpt;
use crate::puzzle::Board;
use crate::{Options, PegNames, Solution};

/// Many judges allow no more than this.
const SLOW: Duration = Duration::from_secs(1);
const LINES_WORTH_BUFFERING: usize = 10_000;
const SHOWN_ERROR_LINES: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Accepted,
    WrongAnswer,
    TimeLimit,
    OutputLimit,
    Crashed,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::OutputLimit => "output-limit",
            Self::Crashed => "crashed",
        }
    }
}

pub struct Diagnosis {
    pub outcome: Outcome,
    pub summary: String,
    pub details: String,
    pub hints: Vec<Hint>,
}

impl Diagnosis {
    pub fn of(run: &Run, answer: &Answer, expected: &str) -> Result<Self> {
        let output = String::from_utf8_lossy(&run.output);
        let difference = Difference::between(expected, &output);
        let is_long = expected.lines().count() >= LINES_WORTH_BUFFERING;
        let mut found = match run.ending {
            Ending::Flooded => {
                Self::new(Outcome::OutputLimit, "it printed far more than the answer")
                    .hint(difference.as_ref().and_then(Difference::hint))
            }
            Ending::OutOfTime => {
                // The last line may have been cut short.
                let whole_lines = output.rsplit_once('\n').map_or("", |(lines, _)| lines);
                let is_right_so_far =
                    Difference::between(expected, whole_lines).is_none_or(|d| d.got.is_none());
                let hint = match is_right_so_far && is_long && !whole_lines.is_empty() {
                    true => buffering("the output is right so far, but arrives too slowly"),
                    false => Hint::new("no-end", NO_END),
                };
                Self::new(Outcome::TimeLimit, "it was stopped at the time limit").hint(Some(hint))
            }
            Ending::Exited(status) if !status.success() => crash(status, &run.errors),
            Ending::Exited(_) => match difference {
                Some(difference) => wrong_output(answer, expected, &output, difference)?,
                None => Self::new(Outcome::Accepted, ""),
            },
        };
        if found.outcome == Outcome::Accepted && is_long && run.time > SLOW {
            found.hints.push(buffering(
                "the output is right, but took over a second, which a judge may not allow",
            ));
        }
        let errors = String::from_utf8_lossy(&run.errors);
        let mut lines: Vec<String> =
            errors.trim_end().lines().map(|line| excerpt(line, 160)).collect();
        lines.dedup();
        if !lines.is_empty() {
            let end = lines[lines.len().saturating_sub(SHOWN_ERROR_LINES)..].join("\n");
            found.details += &format!("\nThe end of its standard error:\n{}", indented(&end));
        }
        Ok(found)
    }

    fn new(outcome: Outcome, summary: impl Into<String>) -> Self {
        Self { outcome, summary: summary.into(), details: String::new(), hints: Vec::new() }
    }

    fn hint(mut self, hint: Option<Hint>) -> Self {
        self.hints.extend(hint);
        self
    }
}

const NO_END: &str = "look for a loop or recursion that never ends, a wait for more input, or making every \
                      move where only their number or one of them is wanted";

fn buffering(finding: &str) -> Hint {
    let message = format!(
        "{finding}: buffer it instead of flushing every line ('\\n' rather than endl in C++, a \
         StringBuilder or BufferedWriter in Java, one '\\n'.join in Python)"
    );
    Hint::new("slow-output", message)
}

fn crash(status: ExitStatus, errors: &[u8]) -> Diagnosis {
    let (status, errors) = (status.to_string(), String::from_utf8_lossy(errors));
    let hint = if ["RecursionError", "StackOverflow", "stack overflow"]
        .iter()
        .any(|sign| errors.contains(sign))
    {
        Some(Hint::new(
            "recursion-depth",
            "the recursion goes too deep: check that it stops at its base case",
        ))
    } else {
        let message = "an index is out of bounds, or the recursion never reaches its base case";
        status.contains("SIGSEGV").then(|| Hint::new("bad-memory-access", message))
    };
    Diagnosis::new(Outcome::Crashed, format!("it ended with {status}")).hint(hint)
}

/// Judges output that is not the reference's, which may still be right.
fn wrong_output(
    answer: &Answer,
    expected: &str,
    output: &str,
    mut difference: Difference,
) -> Result<Diagnosis> {
    let accepted = Ok(Diagnosis::new(Outcome::Accepted, ""));
    let json = |text| serde_json::from_str::<serde_json::Value>(text).ok();
    let report = match answer {
        Answer::Json(_) if json(output) == json(expected) => return accepted,
        Answer::Json(solution) | Answer::Moves(solution, _) => {
            Some(Checker::new(solution.puzzle(), &Options::new())?.check(output.as_bytes())?)
        }
        Answer::Lines(_) => None,
    };
    let report = report.filter(|report| report.notation().is_some());
    if let (Answer::Moves(_, layout), Some(theirs)) =
        (answer, report.as_ref().and_then(as_solution))
    {
        // Their own moves, laid out as the judge wants, are what they should have printed.
        match Difference::between(&Answer::Moves(theirs, *layout).text()?, output) {
            Some(remaining) => difference = remaining,
            None => return accepted,
        }
    }
    let (summary, details, hints) = match report {
        Some(report) if report.verdict() == Verdict::Optimal => {
            let message = match difference.expected == Some(report.moves().to_string())
                && difference.prompt().is_none()
            {
                true => "the moves are right; print their count here, alone on its line",
                false => {
                    "the moves are right; print exactly the expected lines, with no other words, prompts or spacing"
                }
            };
            (
                "only the layout is wrong".into(),
                difference.shown(),
                vec![Hint::new("layout", message)],
            )
        }
        Some(report) if report.verdict() == Verdict::WrongCount => {
            (report::summary(&report), difference.shown(), report.hints().to_vec())
        }
        Some(report) => {
            let details = difference.shown() + &report::mistakes(&report, &PegNames::default());
            (
                report::summary(&report),
                details,
                report.hints().iter().map(Hint::without_flags).collect(),
            )
        }
        None => {
            let is_spacing = output.split_whitespace().eq(expected.split_whitespace());
            let spacing =
                Hint::new("layout", "the values are right; only the spaces or line breaks differ");
            let hint = if is_spacing { Some(spacing) } else { difference.hint() };
            let summary =
                if output.trim().is_empty() { "it printed nothing" } else { "the output differs" };
            (summary.into(), difference.shown(), hint.into_iter().collect())
        }
    };
    let hints = difference.prompt().map_or(hints, |prompt| vec![prompt]);
    Ok(Diagnosis { outcome: Outcome::WrongAnswer, summary, details, hints })
}

/// An optimal answer's own moves, if the report has kept them all.
fn as_solution(report: &Report) -> Option<Solution> {
    let is_whole =
        report.verdict() == Verdict::Optimal && report.opening.len() as u64 == report.moves();
    let mut board = Board::new(report.puzzle().start(), report.puzzle().rules());
    let moves = report.opening.iter().filter_map(|&claim| board.play(claim).ok());
    is_whole.then(|| Solution::along(report.puzzle(), moves.collect()))
}

/// The first line that differs, with trailing white space ignored as on the judges.
struct Difference {
    line: usize,
    expected: Option<String>,
    got: Option<String>,
}

impl Difference {
    fn between(expected: &str, got: &str) -> Option<Self> {
        let [mut expected, mut got] =
            [expected, got].map(|text| text.trim_ascii_end().lines().map(str::trim_ascii_end));
        let pairs = std::iter::repeat_with(|| (expected.next(), got.next()));
        let mut pairs = (1..).zip(pairs.take_while(|&pair| pair != (None, None)));
        let (line, (expected, got)) = pairs.find(|(_, (expected, got))| expected != got)?;
        Some(Self { line, expected: expected.map(Into::into), got: got.map(Into::into) })
    }

    fn shown(&self) -> String {
        // Leading spaces may be the very difference, so the bar keeps them from being trimmed.
        let show = |text: &Option<String>| {
            text.as_ref().map_or("nothing more".into(), |text| {
                format!("\"{}\"", &excerpt(&format!("|{text}"), 100)[1..])
            })
        };
        let (line, expected, got) = (self.line, show(&self.expected), show(&self.got));
        format!("\nLine {line} of the output:\n    expected {expected}\n    got      {got}\n")
    }

    /// The right first line, after some words.
    fn prompt(&self) -> Option<Hint> {
        let squeezed = |line: &Option<String>| Some(line.as_ref()?.replace(' ', ""));
        let (expected, got) = (squeezed(&self.expected)?, squeezed(&self.got)?);
        let has_words =
            self.line == 1 && got.strip_suffix(&expected)?.contains(char::is_alphabetic);
        has_words.then(|| {
            Hint::new(
                "layout",
                "print no prompt or label: the judge takes it for part of the answer",
            )
        })
    }

    fn hint(&self) -> Option<Hint> {
        if self.got.is_none() && self.line > 1 {
            let message = "the output is right but stops early: check the condition under which the rest is printed";
            return Some(Hint::new("missing-output", message));
        }
        let Some(expected) = &self.expected else {
            let message = "the output is right up to here and should stop: print no moves where only their number is wanted";
            return Some(Hint::new("extra-output", message));
        };
        let words = expected.split(' ').zip(self.got.as_ref()?.split(' '));
        let (expected, got) = words.into_iter().find(|(expected, got)| expected != got)?;
        // A small number that is off by one is as likely a peg or a number of disks.
        let is_a_count = self.expected.as_ref()?.rsplit(": ").next() == Some(expected);
        count_hint(&expected.parse().ok().filter(|_| is_a_count)?, got)
    }
}
