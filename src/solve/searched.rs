//! A path found by search: one call, whose parts are all single moves.

use num_bigint::BigUint;

use super::plan::{Frame, Plan};
use super::{Call, Part};
use crate::puzzle::{Move, Peg, Position};

pub struct Searched {
    pub start: Position,
    pub path: Vec<Move>,
}

impl Plan for Searched {
    fn root(&self) -> Call {
        Call::new(self.start.disks(), None, None, self.start.pegs())
    }

    fn unfold(&self, _: Call, parts: &mut Vec<Part>) {
        parts.extend(self.path.iter().copied().map(Part::Move));
    }

    fn length(&self, _: Call) -> BigUint {
        self.path.len().into()
    }

    fn seek(&self, step: &BigUint) -> Vec<Frame> {
        let step = usize::try_from(step).expect("the step lies on the path");
        vec![Frame { call: self.root(), part: step - 1 }]
    }

    fn likely_step(&self, places: &[Peg]) -> BigUint {
        let mut position = self.start.clone();
        let before = self.path.iter().take_while(|&&next| {
            let elsewhere = position.places() != places;
            position.apply(next);
            elsewhere
        });
        before.count().into()
    }
}
