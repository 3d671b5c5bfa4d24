//! Three classic pegs, from any position to any other.
//!
//! Besides towers there are two kinds of call: one *gathers* the start's smallest disks on a peg,
//! and its mirror image *scatters* them from a peg to their places in the goal.

use num_bigint::BigUint;

use super::plan::{Frame, Plan};
use super::{Call, Part};
use crate::count::three_pegs::{route, to_tower, tower};
use crate::puzzle::{Move, Peg, Puzzle};

pub struct ThreePegs {
    puzzle: Puzzle,
}

impl ThreePegs {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone() }
    }

    fn start(&self, count: u32) -> &[Peg] {
        &self.puzzle.start().places()[..count as usize]
    }

    fn goal(&self, count: u32) -> &[Peg] {
        &self.puzzle.goal().places()[..count as usize]
    }

    /// A call on the `count` smallest disks, less the largest ones that are already in place.
    fn call(&self, count: u32, from: Option<Peg>, to: Option<Peg>) -> Call {
        let moves = |&disk: &u32| self.ends(disk, from, to).is_some();
        Call::new((1..=count).rev().find(moves).unwrap_or(0), from, to, 3)
    }

    /// Where a disk of a call starts and ends, if those differ.
    #[inline]
    fn ends(&self, disk: u32, from: Option<Peg>, to: Option<Peg>) -> Option<(Peg, Peg)> {
        let from = from.or_else(|| self.puzzle.start().peg_of(disk))?;
        let to = to.or_else(|| self.puzzle.goal().peg_of(disk))?;
        (from != to).then_some((from, to))
    }
}

impl Plan for ThreePegs {
    fn root(&self) -> Call {
        let (start, goal) = (self.puzzle.start(), self.puzzle.goal());
        self.call(start.disks(), start.tower_peg(), goal.tower_peg())
    }

    fn unfold(&self, call: Call, parts: &mut Vec<Part>) {
        let Some((from, to)) = self.ends(call.count, call.from, call.to) else { return };
        let (disk, smaller, via) = (call.count, call.count - 1, from.third(to));
        let is_whole = call.from.is_none() && call.to.is_none();
        if is_whole && route(self.start(disk), self.goal(disk)).moves_twice {
            self.call(smaller, None, Some(to)).add_to(parts);
            parts.push(Part::Move(Move::new(disk, from, via)));
            Call::tower(smaller, to, from, 3).add_to(parts);
            parts.push(Part::Move(Move::new(disk, via, to)));
            self.call(smaller, Some(from), None).add_to(parts);
        } else {
            self.call(smaller, call.from, Some(via)).add_to(parts);
            parts.push(Part::Move(Move::new(disk, from, to)));
            self.call(smaller, Some(via), call.to).add_to(parts);
        }
    }

    fn length(&self, call: Call) -> BigUint {
        match (call.from, call.to) {
            (Some(_), Some(_)) => tower(call.count),
            (None, Some(to)) => to_tower(self.start(call.count), to),
            (Some(from), None) => to_tower(self.goal(call.count), from),
            (None, None) => route(self.start(call.count), self.goal(call.count)).length,
        }
    }

    /// Seeks in linear time. A call that starts from a tower of n disks moves the largest at step
    /// 2^(n-1), so one bit of the step picks the part. A gathering call is read from its end.
    fn seek(&self, step: &BigUint) -> Vec<Frame> {
        let (root, mut step) = (self.root(), step.clone());
        let (part, found) = self.part_at(root, &mut step);
        let mut frames = vec![Frame { call: root, part }];
        let Part::Call(mut call) = found else { return frames };
        let backwards = call.from.is_none();
        if backwards {
            step = self.length(call) + 1u8 - step;
        }
        let moving = step.trailing_zeros().map(|zeros| zeros as u32 + 1);
        let mut parts = Vec::new();
        loop {
            parts.clear();
            self.unfold(call, &mut parts);
            let middle = usize::from(matches!(parts[0], Part::Call(_)));
            let part = match step.bit(u64::from(call.count) - 1) != backwards {
                _ if moving == Some(call.count) => middle,
                true => middle + 1,
                false => middle - 1,
            };
            frames.push(Frame { call, part });
            match parts[part] {
                Part::Call(inner) => call = inner,
                Part::Move(_) => return frames,
            }
        }
    }

    /// A shortest path reaches each of its positions by a shortest path.
    fn likely_step(&self, places: &[Peg]) -> BigUint {
        route(self.puzzle.start().places(), places).length
    }
}
