//! Exact shortest paths, by breadth-first search from both ends within a budget of memory and work.
//!
//! There are two ways to hold a side. A [`diagram`] shares all that repeats among its positions, and
//! is far the better for many disks on four or five pegs. [`pages`] of bits cost less for each
//! position, and win where there is little to share: on small puzzles, and on more pegs.

mod bounds;
mod diagram;
mod meter;
mod pages;
mod race;
mod reduced;
mod space;
mod table;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use bytesize::ByteSize;
pub use table::Table;

use self::meter::Halt;
use self::race::{Meeting, Race};
use self::reduced::Reduced;
use crate::error::{Error, Result};
use crate::options::Options;
use crate::puzzle::{Move, Puzzle};

/// The default budget of memory allows about a minute.
const WORK_PER_BYTE: u64 = 20;
const LEAST_WORK: u64 = 5_000_000_000;
/// No step of a search takes less.
const LEAST_WORK_PER_STEP: u64 = 100;
/// A hopeless search still gets long enough to find that it is boxed in.
const HOPELESS_WORK: u64 = 20_000_000;

/// Measured: with more positions than this, a diagram is the faster on four and five pegs.
const MOST_PAGED_POSITIONS: u64 = 1 << 26;
/// A diagram has some lists for each disk, even where it has next to nothing in them.
const MOST_DIAGRAM_DISKS: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
enum Engine {
    Pages,
    Diagram,
}

/// What a search may use. The budget decides whether it finishes, never what it finds.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    options: &'a Options,
    most_work: u64,
    engine_for: fn(&Reduced) -> Engine,
}

impl<'a> Search<'a> {
    pub fn new(options: &'a Options) -> Self {
        let most_work = options.memory.saturating_mul(WORK_PER_BYTE).max(LEAST_WORK);
        Self { options, most_work, engine_for: faster_engine }
    }

    /// In units of roughly a nanosecond.
    pub fn within(self, most_work: u64) -> Self {
        Self { most_work, ..self }
    }

    /// The length of a shortest solution.
    pub fn distance(self, puzzle: &Puzzle) -> Result<u64> {
        let puzzle = Reduced::new(puzzle);
        let meeting = self.run(&puzzle, |race| match (self.engine_for)(&puzzle) {
            Engine::Pages => pages::meet(&puzzle, race),
            Engine::Diagram => diagram::meet(&puzzle, race),
        })?;
        Ok(meeting.depths.iter().sum())
    }

    /// A shortest solution: the same one whatever the budget and the number of threads.
    pub fn path(self, puzzle: &Puzzle) -> Result<Vec<Move>> {
        self.path_of(&Reduced::new(puzzle))
    }

    /// A diagram keeps no trail. It gives a position on the way, and each side of that is searched again.
    fn path_of(self, puzzle: &Reduced) -> Result<Vec<Move>> {
        let mut path = match (self.engine_for)(puzzle) {
            Engine::Pages => self.run(puzzle, |race| pages::path(puzzle, race))?,
            Engine::Diagram => match self.run(puzzle, |race| diagram::meet(puzzle, race))? {
                Meeting { depths: [0, _] | [_, 0], .. } => {
                    self.run(puzzle, |race| pages::path(puzzle, race))?
                }
                Meeting { places, .. } => {
                    let [first, second] = puzzle.split_at(&places);
                    [self.path_of(&first)?, self.path_of(&second)?].concat()
                }
            },
        };
        path.iter_mut().for_each(|found| *found = puzzle.restore(*found));
        Ok(path)
    }

    fn run<T>(
        self,
        puzzle: &Reduced,
        search: impl FnOnce(&mut Race) -> Result<T, Halt>,
    ) -> Result<T> {
        if let Some((disk, [from, to])) = bounds::stranded_disk(puzzle) {
            return Err(Error::Unsolvable(format!(
                "no solution: the rules give disk {disk} no way from peg {from} to peg {to}"
            )));
        }
        let least = bounds::least_distance(puzzle);
        let is_hopeless = least.saturating_mul(LEAST_WORK_PER_STEP / 2) > self.most_work;
        let most_work = if is_hopeless { HOPELESS_WORK } else { self.most_work };
        let is_cancelled = AtomicBool::new(false);
        let mut race = Race::new(self.options, most_work, &is_cancelled);
        search(&mut race)
            .map_err(|halt| refusal(halt, race.most_bytes(), least.max(race.steps + 1)))
    }
}

fn faster_engine(puzzle: &Reduced) -> Engine {
    let disks = puzzle.start.len();
    let positions = u64::from(puzzle.pegs()).saturating_pow(disks as u32);
    let is_large = positions > MOST_PAGED_POSITIONS && disks <= MOST_DIAGRAM_DISKS;
    if is_large && matches!(puzzle.pegs(), 4 | 5) { Engine::Diagram } else { Engine::Pages }
}

fn refusal(halt: Halt, bytes: u64, least: u64) -> Error {
    let memory = ByteSize(bytes).display().si();
    let needs = match halt {
        Halt::Cancelled => return Error::Cancelled,
        Halt::Exhausted => {
            return Error::Unsolvable(
                "no solution: under these rules the disks block one another".into(),
            );
        }
        Halt::OutOfMemory => format!("more than its {memory} of memory"),
        Halt::OutOfWork => format!("more time than its budget of {memory} allows"),
    };
    Error::OverBudget(format!(
        "no formula covers this puzzle, and exact search needs {needs}; the distance is at least {least}"
    ))
}
