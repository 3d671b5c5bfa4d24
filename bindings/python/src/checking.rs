use std::io::Cursor;

use hanoikit::Error;
use hanoikit::check::{Checker, Graded, Report};
use hanoikit::front;
use num_bigint::{BigInt, BigUint};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::convert::{Puzzle, Reading, batch_localizer, exception, from_count, localizer};
use crate::long_call::{long_call, must_not_be_interrupted};

/// A report as JSON, with its minimum and remaining apart: Python refuses to parse long digits.
type Reported = (String, Option<BigUint>, Option<BigUint>);

fn reported(json: String, report: &Report) -> Reported {
    let minimum = report.minimum().map(|minimum| from_count(minimum.length()));
    (json, minimum, report.remaining().map(from_count))
}

fn with_checker<T: Send>(
    py: Python,
    (puzzle, reading): (Puzzle, Reading),
    work: impl FnOnce(Checker) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let reading = reading.build().map_err(exception)?;
    long_call(py, puzzle.memory.clone(), |options| {
        work(front::checker(&puzzle.build(&reading.names)?, options, reading)?)
    })
}

#[pyfunction(name = "check")]
pub fn check_one(
    py: Python,
    text: PyBackedBytes,
    puzzle: Puzzle,
    reading: Reading,
    lang: &str,
) -> PyResult<Reported> {
    let localizer = &localizer(lang)?;
    with_checker(py, (puzzle, reading), |checker| {
        let report = checker.check(&*text)?;
        Ok(reported(front::report_json(&report, localizer), &report))
    })
}

#[pyfunction]
pub fn candidates(
    py: Python,
    text: PyBackedBytes,
    puzzle: Puzzle,
    reading: Reading,
    lang: &str,
) -> PyResult<Vec<Reported>> {
    let localizer = &localizer(lang)?;
    with_checker(py, (puzzle, reading), |checker| {
        let mut all = Vec::new();
        checker.check_all(Cursor::new(&*text), |one| {
            all.push(reported(front::candidate_json(&one, localizer), one.report()));
            Ok(())
        })?;
        Ok(all)
    })
}

/// A row's report, or what was wrong with the row.
type Outcome = (Option<Reported>, Option<String>);

#[pyfunction]
pub fn grade(
    py: Python,
    rows: &str,
    reading: Reading,
    memory: Option<BigInt>,
    lang: &str,
) -> PyResult<Vec<Outcome>> {
    let localizer = batch_localizer(lang)?;
    long_call(py, memory, |options| {
        let mut all = Vec::new();
        let outcome = |row: Graded| match row.report() {
            Ok(report) => (Some(reported(front::report_json(report, &localizer), report)), None),
            Err(error) => (None, Some(error.to_string())),
        };
        front::grade_as(rows.as_bytes(), &reading.build()?, &[], options, |bunch| {
            all.extend(bunch.into_iter().map(outcome));
            Ok(())
        })?;
        Ok(all)
    })
}

/// The scores of some answers to one task, which is given as JSON.
#[pyfunction]
pub fn scores(
    py: Python,
    task: &str,
    answers: Vec<PyBackedBytes>,
    strict: bool,
) -> PyResult<Vec<f64>> {
    long_call(py, None, |options| {
        let checker = front::checker_for(task, options)?;
        let score = |answer: &PyBackedBytes| {
            must_not_be_interrupted()?;
            let report = checker.check(&**answer)?;
            Ok(if strict && !report.is_marked() { 0.0 } else { report.strict_score() })
        };
        answers.iter().map(score).collect()
    })
}

/// The text of a row's answer, which may be a chat.
#[pyfunction]
pub fn reply(row: &str) -> PyResult<String> {
    front::reply_in(row).map_err(exception)
}

#[pyfunction]
pub fn kept(names: Vec<String>) -> PyResult<Vec<String>> {
    front::kept(&names).map_err(exception)
}
