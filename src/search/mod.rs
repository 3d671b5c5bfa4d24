//! Exact shortest paths, by breadth-first search from both ends within a memory budget.
//!
//! A position is one bit. The smallest disks choose the bit in a word, the next few choose the
//! word in a page, and the rest are the page's key. So one machine step moves up to 64 positions,
//! most moves stay within a page, and only the pages that are reached take memory.

mod reduced;
mod space;
mod symmetry;
mod table;
mod two_way;
mod wave;

pub use table::Table;
use two_way::TwoWay;

use crate::error::Result;
use crate::options::Options;
use crate::puzzle::{Move, Puzzle};

/// The length of a shortest solution, reaching no more than about `most_positions`.
pub fn distance(puzzle: &Puzzle, most_positions: u64, options: &Options) -> Result<u64> {
    let mut search = TwoWay::new(puzzle, false, options);
    Ok(search.meet(most_positions)?.depths.iter().sum())
}

/// A shortest solution: the same one whatever the budget and the number of threads.
pub fn path(puzzle: &Puzzle, most_positions: u64, options: &Options) -> Result<Vec<Move>> {
    let mut search = TwoWay::new(puzzle, true, options);
    let meeting = search.meet(most_positions)?;
    Ok(search.path_through(&meeting))
}
