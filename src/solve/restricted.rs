//! Three pegs when any disk may have to go by the third peg, from any position to any other.

use num_bigint::BigUint;

use super::ends::Ends;
use super::plan::Plan;
use super::{Call, Part};
use crate::count::restricted::{self, Way, Ways};
use crate::puzzle::{Peg, Puzzle};

pub struct Restricted {
    ends: Ends,
    /// For no disks, one disk and so on.
    by_disks: Vec<Ways>,
}

impl Restricted {
    pub fn new(puzzle: &Puzzle) -> Self {
        let ends = Ends(puzzle.clone());
        let disks = ends.root().count;
        let mut by_disks = vec![Ways::default()];
        for (fewer, (&from, &to)) in ends.start(disks).iter().zip(ends.goal(disks)).enumerate() {
            by_disks.push(by_disks[fewer].one_more([from, to], puzzle.rules()));
        }
        Self { ends, by_disks }
    }

    fn way(&self, call: Call) -> &Way {
        self.by_disks[call.count as usize].between(call.from, call.to)
    }
}

impl Plan for Restricted {
    fn root(&self) -> Call {
        self.ends.root()
    }

    fn unfold(&self, call: Call, parts: &mut Vec<Part>) {
        self.ends.unfold(call, self.way(call).moves_twice, parts);
    }

    fn length(&self, call: Call) -> BigUint {
        (*self.way(call).length).clone()
    }

    /// A shortest path reaches each of its positions by a shortest path.
    fn likely_step(&self, places: &[Peg]) -> BigUint {
        let moving = self.root().count;
        restricted::distance(
            self.ends.start(moving),
            &places[..moving as usize],
            self.ends.0.rules(),
        )
    }
}
