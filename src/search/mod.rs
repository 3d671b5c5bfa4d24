//! Exact shortest paths, by breadth-first search from both ends within a memory budget.
//!
//! Positions are handled in *blocks*. A block's key is where the large disks are, and each bit of
//! a 64-bit word is one way to place the few smallest, so one step moves up to 64 positions.

mod key;
mod reduced;
mod space;
mod two_way;
mod wave;

use key::{Key, Packed, Wide};
use reduced::Reduced;
use space::{Direction, Space};
use two_way::TwoWay;

use crate::error::Result;
use crate::options::Options;
use crate::puzzle::{Move, Puzzle};

/// The length of a shortest solution, reaching no more than about `most_positions`.
pub fn distance(puzzle: &Puzzle, most_positions: u64, options: &Options) -> Result<u64> {
    Ok(run(puzzle, false, most_positions, options)?.0)
}

/// A shortest solution: the same one whatever the budget and the number of threads.
pub fn path(puzzle: &Puzzle, options: &Options) -> Result<Vec<Move>> {
    Ok(run(puzzle, true, u64::MAX, options)?.1)
}

fn run(
    puzzle: &Puzzle,
    wants_path: bool,
    most_positions: u64,
    options: &Options,
) -> Result<(u64, Vec<Move>)> {
    let reduced = Reduced::new(puzzle);
    let search = TwoWay { puzzle: &reduced, wants_path, most_positions, options };
    let spaces = [Direction::Forward, Direction::Backward].map(|way| Space::new(&reduced, way));
    let (length, path) = if Packed::fits(&spaces[0]) {
        search.run::<Packed>(&spaces)?
    } else {
        search.run::<Wide>(&spaces)?
    };
    Ok((length, path.into_iter().map(|found| reduced.restore(found)).collect()))
}
