//! The calls of a solution on three pegs.
//!
//! Besides towers there are two kinds: one *gathers* the start's smallest disks on a peg, and its
//! mirror image *scatters* them from a peg to their places in the goal.

use super::{Call, Part};
use crate::puzzle::{Move, Peg, Puzzle};

pub struct Ends(pub Puzzle);

impl Ends {
    pub fn start(&self, count: u32) -> &[Peg] {
        &self.0.start().places()[..count as usize]
    }

    pub fn goal(&self, count: u32) -> &[Peg] {
        &self.0.goal().places()[..count as usize]
    }

    pub fn root(&self) -> Call {
        self.call(self.0.disks(), self.0.start().tower_peg(), self.0.goal().tower_peg())
    }

    /// Appends the call's parts, with its largest disk going straight or by the third peg.
    #[inline]
    pub fn unfold(&self, call: Call, moves_twice: bool, parts: &mut Vec<Part>) {
        let Some((from, to)) = self.pegs_of(call.count, call.from, call.to) else { return };
        let (disk, smaller, via) = (call.count, call.count - 1, from.third(to));
        if moves_twice {
            self.call(smaller, call.from, Some(to)).add_to(parts);
            parts.push(Part::Move(Move::new(disk, from, via)));
            Call::tower(smaller, to, from, 3).add_to(parts);
            parts.push(Part::Move(Move::new(disk, via, to)));
            self.call(smaller, Some(from), call.to).add_to(parts);
        } else {
            self.call(smaller, call.from, Some(via)).add_to(parts);
            parts.push(Part::Move(Move::new(disk, from, to)));
            self.call(smaller, Some(via), call.to).add_to(parts);
        }
    }

    /// A call on the `count` smallest disks, less the largest ones that are already in place.
    fn call(&self, count: u32, from: Option<Peg>, to: Option<Peg>) -> Call {
        let moves = |&disk: &u32| self.pegs_of(disk, from, to).is_some();
        Call::new((1..=count).rev().find(moves).unwrap_or(0), from, to, 3)
    }

    /// Where a disk of a call starts and ends, if those differ.
    #[inline]
    fn pegs_of(&self, disk: u32, from: Option<Peg>, to: Option<Peg>) -> Option<(Peg, Peg)> {
        let from = from.or_else(|| self.0.start().peg_of(disk))?;
        let to = to.or_else(|| self.0.goal().peg_of(disk))?;
        (from != to).then_some((from, to))
    }
}
