use std::io;

use hanoikit::{Error, Listing, PegNames};
use num_bigint::{BigInt, BigUint};
use pyo3::prelude::*;

use crate::convert::{Puzzle, Triple, exception, format_of, from_count, from_move, to_count};
use crate::long_call::{long_call, must_not_be_interrupted};

#[pyclass(frozen, module = "hanoikit._native")]
pub struct Solution {
    found: hanoikit::Solution,
    /// The keywords, from which a pickle makes it again.
    asked: Py<PyAny>,
}

#[pymethods]
impl Solution {
    #[new]
    fn new(py: Python, asked: Py<PyAny>) -> PyResult<Self> {
        let puzzle: Puzzle = asked.extract(py)?;
        let found = long_call(py, puzzle.memory.clone(), |options| {
            hanoikit::solve(&puzzle.build(&PegNames::default())?, options)
        })?;
        Ok(Self { found, asked })
    }

    fn asked(&self) -> &Py<PyAny> {
        &self.asked
    }

    /// The start, the goal and the rules, however they were given.
    fn puzzle(&self) -> (String, String, String) {
        let puzzle = self.found.puzzle();
        (puzzle.start().to_string(), puzzle.goal().to_string(), puzzle.rules().to_string())
    }

    fn length(&self) -> BigUint {
        from_count(self.found.length())
    }

    fn proven(&self) -> bool {
        self.found.minimum().is_proven()
    }

    fn moves_after(&self, py: Python, skipped: BigInt) -> PyResult<Moves> {
        let skipped = to_count("the index", skipped).map_err(exception)?;
        Ok(Moves(py.detach(|| self.found.moves_after(&skipped))))
    }

    fn position(&self, py: Python, step: BigInt) -> PyResult<Option<Vec<Vec<u32>>>> {
        let step = to_count("the step", step).map_err(exception)?;
        Ok(py.detach(|| self.found.position_at(&step).map(|position| position.stacks())))
    }

    fn text(
        &self,
        py: Python,
        format: Option<&str>,
        template: Option<&str>,
        names: Vec<String>,
        span: Option<(BigInt, BigInt)>,
    ) -> PyResult<String> {
        long_call(py, None, |_| {
            let format = format_of(format, template)?.unwrap_or_default();
            let mut listing = Listing::new(&self.found).format(format).names(PegNames::new(names)?);
            if let Some((skip, take)) = span {
                listing = listing.skip(to_count("skip", skip)?).take(to_count("take", take)?);
            }
            let mut text = Text::default();
            match listing.write_to(&mut text) {
                Err(Error::Io(_)) => {
                    Err(Error::TooLarge("the text is over 1 GiB: slice the solution".into()))
                }
                other => other.map(|()| String::from_utf8(text.0).expect("a listing is text")),
            }
        })
    }
}

/// A buffer with a limit. If it is interrupted instead, the call raises that.
#[derive(Default)]
struct Text(Vec<u8>);

impl io::Write for Text {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > 1 << 30 || must_not_be_interrupted().is_err() {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[pyclass(module = "hanoikit._native")]
pub struct Moves(hanoikit::Moves);

#[pymethods]
impl Moves {
    fn take(&mut self, most: usize) -> Vec<Triple> {
        self.0.by_ref().take(most).map(from_move).collect()
    }
}
