//! Three classic pegs, from any position to any other.

use num_bigint::BigUint;

use super::ends::Ends;
use super::plan::{Frame, Plan};
use super::{Call, Part};
use crate::count::three_pegs::{Route, route, to_tower, tower};
use crate::puzzle::{Peg, Puzzle};

pub struct ThreePegs(Ends);

impl ThreePegs {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self(Ends(puzzle.clone()))
    }

    fn route(&self, count: u32) -> Route {
        route(self.0.start(count), self.0.goal(count))
    }
}

impl Plan for ThreePegs {
    fn root(&self) -> Call {
        self.0.root()
    }

    fn unfold(&self, call: Call, parts: &mut Vec<Part>) {
        let is_whole = call.from.is_none() && call.to.is_none();
        self.0.unfold(call, is_whole && self.route(call.count).moves_twice, parts);
    }

    fn length(&self, call: Call) -> BigUint {
        match (call.from, call.to) {
            (Some(_), Some(_)) => tower(call.count),
            (None, Some(to)) => to_tower(self.0.start(call.count), to),
            (Some(from), None) => to_tower(self.0.goal(call.count), from),
            (None, None) => self.route(call.count).length,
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
        route(self.0.start(places.len() as u32), places).length
    }
}
