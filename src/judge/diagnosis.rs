//! What became of one run, and what a beginner should look at.

use std::time::Duration;

use super::difference::Difference;
use super::problem::Answer;
use crate::check::miscount::Formula;
use crate::check::{Checker, Hint, Report, Verdict};
use crate::describe;
use crate::error::Result;
use crate::language::{Cause, Message};
use crate::options::Options;
use crate::puzzle::Board;
use crate::solve::Solution;

/// Many judges allow no more than this.
const SLOW: Duration = Duration::from_secs(1);
const LINES_WORTH_BUFFERING: usize = 10_000;
const SIGNS_OF_DEEP_RECURSION: [&str; 3] = ["RecursionError", "StackOverflow", "stack overflow"];

/// What a program did with one input.
pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
}

#[derive(Clone)]
pub enum Ending {
    Succeeded,
    /// With the system's words for how, such as "exit status: 1".
    Failed(String),
    OutOfTime,
    Flooded,
}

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
    pub summary: Message,
    pub difference: Option<Difference>,
    /// The replay of its moves, if it is they that are wrong.
    pub report: Option<Report>,
    pub hints: Vec<Hint>,
}

impl Diagnosis {
    /// `expected` is the answer's text.
    pub fn of(run: &Run, answer: &Answer, expected: &str) -> Result<Self> {
        let is_long = expected.lines().count() >= LINES_WORTH_BUFFERING;
        let mut found = match &run.ending {
            Ending::Succeeded => Self::of_output(&run.output, answer, expected)?,
            Ending::Failed(status) => crash(status, &run.errors),
            Ending::OutOfTime => out_of_time(&run.output, expected, is_long),
            Ending::Flooded => {
                let difference = Difference::between(expected, &run.output);
                let cause = difference.and_then(|found| found.cause(formula(answer)));
                Self::new(Outcome::OutputLimit, Message::PrintedTooMuch, cause)
            }
        };
        if found.outcome == Outcome::Accepted && is_long && run.time > SLOW {
            found.hints.push(Cause::OutputNearlyTooSlow.into());
        }
        Ok(found)
    }

    /// Judges an output, which may be right without being the reference's.
    fn of_output(output: &str, answer: &Answer, expected: &str) -> Result<Self> {
        let accepted = Self::new(Outcome::Accepted, Message::OutputIsRight, None);
        let Some(mut difference) = Difference::between(expected, output) else {
            return Ok(accepted);
        };
        if matches!(answer, Answer::Json(_)) && json(output) == json(expected) {
            return Ok(accepted);
        }
        let report = replay(output, answer)?;
        if let Answer::Moves(_, layout) = answer
            && let Some(theirs) = report.as_ref().and_then(as_solution)
        {
            // Their own moves, laid out as the judge wants, are what they should have printed.
            match Difference::between(&Answer::Moves(theirs, *layout).text()?, output) {
                Some(remaining) => difference = remaining,
                None => return Ok(accepted),
            }
        }
        let mut found = match report {
            Some(report) => wrong_moves(report, &difference),
            None => wrong_lines(output, expected, difference.cause(formula(answer))),
        };
        if difference.is_a_prompt() {
            found.hints = vec![Cause::PrintNoPrompt.into()];
        }
        Ok(Self { difference: Some(difference), ..found })
    }

    fn new(outcome: Outcome, summary: Message, cause: Option<Cause>) -> Self {
        let hints = cause.into_iter().map(Hint::from).collect();
        Self { outcome, summary, difference: None, report: None, hints }
    }
}

fn crash(status: &str, errors: &str) -> Diagnosis {
    let cause = if SIGNS_OF_DEEP_RECURSION.iter().any(|sign| errors.contains(sign)) {
        Some(Cause::RecursionDepth)
    } else {
        status.contains("SIGSEGV").then_some(Cause::BadMemoryAccess)
    };
    Diagnosis::new(Outcome::Crashed, Message::EndedWith { status: status.into() }, cause)
}

fn out_of_time(output: &str, expected: &str, is_long: bool) -> Diagnosis {
    // The last line may have been cut short.
    let whole_lines = output.rsplit_once('\n').map_or("", |(lines, _)| lines);
    let is_right_so_far =
        Difference::between(expected, whole_lines).is_none_or(|d| d.got.is_none());
    let is_trickling = is_long && is_right_so_far && !whole_lines.is_empty();
    let cause = if is_trickling { Cause::OutputTooSlow } else { Cause::NoEnd };
    Diagnosis::new(Outcome::TimeLimit, Message::StoppedAtTimeLimit, Some(cause))
}

fn wrong_moves(report: Report, difference: &Difference) -> Diagnosis {
    if report.verdict() == Verdict::Optimal {
        let lacks_count = difference.expected == Some(report.moves().to_string());
        let cause = if lacks_count { Cause::PrintTheCount } else { Cause::PrintExactLines };
        return Diagnosis::new(Outcome::WrongAnswer, Message::OnlyLayoutWrong, Some(cause));
    }
    Diagnosis {
        outcome: Outcome::WrongAnswer,
        summary: describe::report::summary(&report),
        difference: None,
        hints: report.hints().to_vec(),
        report: Some(report),
    }
}

fn wrong_lines(output: &str, expected: &str, cause: Option<Cause>) -> Diagnosis {
    let is_spacing = output.split_whitespace().eq(expected.split_whitespace());
    let cause = if is_spacing { Some(Cause::OnlySpacingDiffers) } else { cause };
    let summary =
        if output.trim().is_empty() { Message::PrintedNothing } else { Message::OutputDiffers };
    Diagnosis::new(Outcome::WrongAnswer, summary, cause)
}

/// The report on the output's moves, if moves are wanted and it has some.
fn replay(output: &str, answer: &Answer) -> Result<Option<Report>> {
    let Some(solution) = answer.solution() else { return Ok(None) };
    let report = Checker::new(solution.puzzle(), &Options::new())?.check(output.as_bytes())?;
    Ok(report.notation().is_some().then_some(report))
}

/// An optimal answer's own moves, if the report has kept them all.
fn as_solution(report: &Report) -> Option<Solution> {
    if report.verdict() != Verdict::Optimal || report.opening.len() as u64 != report.moves() {
        return None;
    }
    let mut board = Board::new(report.puzzle().start(), report.puzzle().rules());
    let moves = report.opening.iter().filter_map(|&claim| board.play(claim).ok());
    Some(Solution::along(report.puzzle(), moves.collect()))
}

fn formula(answer: &Answer) -> Formula {
    match answer {
        Answer::TowerCount(_) => Formula::Tower,
        _ => Formula::Other,
    }
}

fn json(text: &str) -> Option<serde_json::Value> {
    serde_json::from_str(text).ok()
}
