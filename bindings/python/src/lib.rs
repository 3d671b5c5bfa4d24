//! The compiled half of the Python package. It only converts values; `python/hanoikit` gives them
//! their Python shape.

mod convert;
mod solution;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use hanoikit::check::{Checker, Report, Tasks};
    use hanoikit::picture::Scene;
    use hanoikit::{Error, PegNames};
    use num_bigint::{BigInt, BigUint};
    use pyo3::prelude::*;
    use pyo3::pybacked::PyBackedBytes;

    #[pymodule_export]
    use crate::convert::{HanoiError, InvalidError, OverBudgetError, TooLargeError};
    use crate::convert::{Puzzle, format_of, from_count, long_call, to_count, whole};
    #[pymodule_export]
    use crate::solution::{Moves, Solution};

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }

    #[pyfunction]
    fn count(py: Python, puzzle: Puzzle) -> PyResult<BigUint> {
        long_call(py, puzzle.memory.clone(), |options| {
            Ok(from_count(hanoikit::count(&puzzle.build()?, options)?.length()))
        })
    }

    /// A report as JSON, with its minimum and remaining apart: Python refuses to parse long digits.
    type Reported = (String, Option<BigUint>, Option<BigUint>);

    fn reported(report: &Report) -> Reported {
        let minimum = report.minimum().map(|minimum| from_count(minimum.length()));
        (report.to_json(), minimum, report.remaining().map(from_count))
    }

    #[pyfunction]
    fn check(
        py: Python,
        text: PyBackedBytes,
        puzzle: Puzzle,
        format: Option<&str>,
        template: Option<&str>,
        names: Vec<String>,
        first_peg: Option<BigInt>,
    ) -> PyResult<Reported> {
        long_call(py, puzzle.memory.clone(), |options| {
            let mut checker = Checker::new(&puzzle.build()?, options)?.names(PegNames::new(names)?);
            if let Some(format) = format_of(format, template)? {
                checker = checker.format(format);
            }
            if let Some(number) = first_peg {
                checker = checker.first_peg(whole("first_peg", number)?);
            }
            Ok(reported(&checker.check(&*text)?))
        })
    }

    #[pyfunction]
    fn grade(
        py: Python,
        rows: &str,
        memory: Option<BigInt>,
    ) -> PyResult<Vec<(Option<Reported>, Option<String>)>> {
        long_call(py, memory, |options| {
            let mut graded = Vec::new();
            hanoikit::check::grade(rows.as_bytes(), options, |row| {
                graded.push((
                    row.report().ok().map(reported),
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
        skip: BigInt,
        take: Option<BigInt>,
        names: Vec<String>,
    ) -> PyResult<String> {
        long_call(py, puzzle.memory.clone(), |options| {
            let (puzzle, names) = (puzzle.build()?, PegNames::new(names)?);
            let (skip, take) =
                (to_count("skip", skip)?, take.map(|take| to_count("take", take)).transpose()?);
            let scene = match answer {
                Some(text) => {
                    let report =
                        Checker::new(&puzzle, options)?.names(names.clone()).check(&*text)?;
                    Scene::answer(&report, &skip, take.as_ref())
                }
                None if phases => Scene::phases(&hanoikit::solve(&puzzle, options)?),
                None => Scene::steps(&hanoikit::solve(&puzzle, options)?, &skip, take.as_ref()),
            };
            scene?.names(names)?.to_svg()
        })
    }

    #[pyfunction]
    fn run(py: Python, args: Vec<OsString>) -> u8 {
        py.detach(|| hanoikit::cli::run(args))
    }
}
