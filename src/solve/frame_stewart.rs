//! A tower on four or more pegs: park some small disks, move the rest without that peg, and bring
//! the small ones back.

use num_bigint::BigUint;

use super::plan::Plan;
use super::{Call, Part};
use crate::count::frame_stewart::{best_splits, length};
use crate::puzzle::Move;

pub struct FrameStewart {
    pub root: Call,
}

impl Plan for FrameStewart {
    fn root(&self) -> Call {
        self.root
    }

    fn unfold(&self, call: Call, parts: &mut Vec<Part>) {
        let Some(((from, to), via)) = call.towers().zip(call.via().next()) else { return };
        let largest = Part::Move(Move::new(*call.disks().end(), from, to));
        if call.count == 1 {
            return parts.push(largest);
        }
        let parked = *best_splits(call.count, call.pegs.len()).end();
        let middle = match call.count - parked {
            1 => largest,
            count => {
                let (offset, pegs) = (call.offset + parked, call.pegs.without(via));
                Part::Call(Call { offset, count, pegs, ..call })
            }
        };
        parts.extend([
            Part::Call(Call { count: parked, to: Some(via), ..call }),
            middle,
            Part::Call(Call { count: parked, from: Some(via), ..call }),
        ]);
    }

    fn length(&self, call: Call) -> BigUint {
        length(call.count, call.pegs.len())
    }
}
