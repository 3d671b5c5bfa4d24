use std::io::Cursor;

use hanoikit::check::{self, Checker, Report, flat};
use hanoikit::language::Voice;
use hanoikit::{Error, Options};
use num_bigint::{BigInt, BigUint};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::convert::{Puzzle, Reading, batch_voice, exception, from_count, voice};
use crate::long_call::long_call;

/// A report as JSON, with its minimum and remaining apart: Python refuses to parse long digits.
type Reported = (String, Option<BigUint>, Option<BigUint>);

fn reported(json: String, report: &Report) -> Reported {
    let minimum = report.minimum().map(|minimum| from_count(minimum.length()));
    (json, minimum, report.remaining().map(from_count))
}

fn with_checker<T: Send>(
    py: Python,
    (puzzle, reading): (Puzzle, Reading),
    voice: &Voice,
    work: impl FnOnce(Checker) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let reading = reading.build().map_err(exception)?;
    puzzle.warn_of_clashes(py, &reading.names, voice)?;
    long_call(py, puzzle.memory.clone(), |options| {
        work(Checker::new(&puzzle.build(&reading.names)?, options)?.reading(reading))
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
    let voice = &voice(lang)?;
    with_checker(py, (puzzle, reading), voice, |checker| {
        let report = checker.check(&*text)?;
        Ok(reported(report.to_json_in(voice, None), &report))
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
    let voice = &voice(lang)?;
    with_checker(py, (puzzle, reading), voice, |checker| {
        let mut all = Vec::new();
        checker.check_all(Cursor::new(&*text), |one| {
            all.push(reported(one.to_json_in(voice, None), one.report()));
            Ok(())
        })?;
        Ok(all)
    })
}

/// A row's value, or what was wrong with the row.
type Outcome<T> = (Option<T>, Option<String>);

fn outcomes<T>(
    rows: &str,
    reading: &check::Reading,
    options: &Options,
    value: impl Fn(&Report) -> T,
) -> Result<Vec<Outcome<T>>, Error> {
    let mut all = Vec::new();
    check::grade_as(rows.as_bytes(), reading, &[], options, |row| {
        all.push((row.report().ok().map(&value), row.report().err().map(Error::to_string)));
        Ok(())
    })?;
    Ok(all)
}

#[pyfunction]
pub fn grade(
    py: Python,
    rows: &str,
    reading: Reading,
    memory: Option<BigInt>,
    lang: &str,
) -> PyResult<Vec<Outcome<Reported>>> {
    let voice = batch_voice(lang)?;
    long_call(py, memory, |options| {
        let value = |report: &Report| reported(report.to_json_in(&voice, None), report);
        outcomes(rows, &reading.build()?, options, value)
    })
}

/// On one thread, since a row takes less time than starting another.
#[pyfunction]
pub fn scores(py: Python, rows: &str) -> PyResult<Vec<Outcome<f64>>> {
    long_call(py, None, |options| {
        outcomes(rows, &check::Reading::default(), &options.clone().threads(1), Report::score)
    })
}

#[pyfunction]
pub fn kept(names: Vec<String>) -> PyResult<Vec<String>> {
    flat::kept(&names).map_err(exception)
}
