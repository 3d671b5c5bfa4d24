//! The compiled half of the Python package. It only converts values; `python/hanoikit` gives them
//! their Python shape.

mod convert;
mod solution;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use hanoikit::check::{Checker, Report, Tasks};
    use hanoikit::language::Voice;
    use hanoikit::picture::Scene;
    use hanoikit::{Error, PegNames};
    use num_bigint::{BigInt, BigUint};
    use pyo3::prelude::*;
    use pyo3::pybacked::PyBackedBytes;

    #[pymodule_export]
    use crate::convert::{HanoiError, InvalidError, OverBudgetError, TooLargeError};
    use crate::convert::{
        Puzzle, Reading, exception, from_count, long_call, to_count, voice, whole,
    };
    #[pymodule_export]
    use crate::solution::{Moves, Solution};

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }

    #[pyfunction]
    fn count(py: Python, puzzle: Puzzle) -> PyResult<BigUint> {
        long_call(py, puzzle.memory.clone(), |options| {
            Ok(from_count(hanoikit::count(&puzzle.build(&PegNames::default())?, options)?.length()))
        })
    }

    /// A report as JSON, with its minimum and remaining apart: Python refuses to parse long digits.
    type Reported = (String, Option<BigUint>, Option<BigUint>);

    fn reported(report: &Report, voice: &Voice) -> Reported {
        let minimum = report.minimum().map(|minimum| from_count(minimum.length()));
        (report.to_json_in(voice, None), minimum, report.remaining().map(from_count))
    }

    #[pyfunction]
    fn check(
        py: Python,
        text: PyBackedBytes,
        puzzle: Puzzle,
        reading: Reading,
        lang: &str,
    ) -> PyResult<Reported> {
        let voice = voice(lang)?;
        let names = PegNames::new(&reading.names).map_err(exception)?;
        puzzle.warn_of_clashes(py, &names, &voice)?;
        long_call(py, puzzle.memory.clone(), |options| {
            let checker = Checker::new(&puzzle.build(&names)?, options)?.names(names);
            Ok(reported(&reading.applied_to(checker)?.check(&*text)?, &voice))
        })
    }

    #[pyfunction]
    fn grade(
        py: Python,
        rows: &str,
        memory: Option<BigInt>,
        lang: &str,
    ) -> PyResult<Vec<(Option<Reported>, Option<String>)>> {
        let voice = voice(lang)?.advising(|_| None);
        long_call(py, memory, |options| {
            let mut graded = Vec::new();
            hanoikit::check::grade(rows.as_bytes(), options, |row| {
                graded.push((
                    row.report().ok().map(|report| reported(report, &voice)),
                    row.report().err().map(Error::to_string),
                ));
                Ok(())
            })?;
            Ok(graded)
        })
    }

    /// One task as JSON, with its minimum apart.
    #[pyfunction]
    fn task(
        py: Python,
        index: u64,
        disks: (BigInt, BigInt),
        seed: BigInt,
        kind: (BigInt, String, bool),
        memory: Option<BigInt>,
    ) -> PyResult<(String, BigUint)> {
        long_call(py, memory, |options| {
            let (pegs, rules, positions) = kind;
            let tasks = Tasks::new(
                whole("disks", disks.0)?..=whole("disks", disks.1)?,
                whole("seed", seed)?,
            );
            let tasks = tasks.pegs(whole("pegs", pegs)?).rules(rules.parse()?).positions(positions);
            let task = tasks.get(index, options)?;
            Ok((task.to_json(), from_count(task.minimum().length())))
        })
    }

    #[pyfunction]
    fn draw(
        py: Python,
        puzzle: Puzzle,
        answer: Option<PyBackedBytes>,
        phases: bool,
        span: (BigInt, Option<BigInt>),
        names: Vec<String>,
        lang: &str,
    ) -> PyResult<String> {
        let names = PegNames::new(names).map_err(exception)?;
        puzzle.warn_of_clashes(py, &names, &voice(lang)?)?;
        long_call(py, puzzle.memory.clone(), |options| {
            let puzzle = puzzle.build(&names)?;
            let skip = to_count("skip", span.0)?;
            let take = span.1.map(|take| to_count("take", take)).transpose()?;
            let solved = || hanoikit::solve(&puzzle, options);
            let scene = match answer {
                Some(text) => {
                    let report = Checker::new(&puzzle, options)?.names(names).check(&*text)?;
                    Scene::answer(&report, &skip, take.as_ref())?
                }
                None if phases => Scene::phases(&solved()?)?.names(names)?,
                None => Scene::steps(&solved()?, &skip, take.as_ref())?.names(names)?,
            };
            scene.language(lang.parse()?).to_svg()
        })
    }

    #[pyfunction]
    fn run(py: Python, args: Vec<OsString>) -> u8 {
        py.detach(|| hanoikit::cli::run(args))
    }
}
