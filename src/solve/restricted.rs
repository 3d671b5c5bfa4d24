//! A tower on three pegs when the largest disk may have to go by the third peg.

use num_bigint::BigUint;

use super::plan::Plan;
use super::{Call, Part};
use crate::count::restricted::Lengths;
use crate::puzzle::{Move, Rules};

pub struct Restricted {
    root: Call,
    rules: Rules,
    by_disks: Vec<Lengths>,
}

impl Restricted {
    pub fn new(root: Call, rules: Rules) -> Self {
        Self { root, rules, by_disks: Lengths::all(rules).take(root.count as usize + 1).collect() }
    }
}

impl Plan for Restricted {
    fn root(&self) -> Call {
        self.root
    }

    fn unfold(&self, call: Call, parts: &mut Vec<Part>) {
        let Some((from, to)) = call.towers() else { return };
        let via = from.third(to);
        let hops: &[_] =
            if self.rules.allows(from, to, 3) { &[(from, to)] } else { &[(from, via), (via, to)] };
        let mut smaller_on = from;
        for &(leaves, lands) in hops {
            let aside = leaves.third(lands);
            Call::tower(call.count - 1, smaller_on, aside, 3).add_to(parts);
            parts.push(Part::Move(Move::new(call.count, leaves, lands)));
            smaller_on = aside;
        }
        Call::tower(call.count - 1, smaller_on, to, 3).add_to(parts);
    }

    fn length(&self, call: Call) -> BigUint {
        let lengths = self.by_disks.get(call.count as usize).zip(call.towers());
        lengths.map(|(lengths, (from, to))| lengths.between(from, to).clone()).unwrap_or_default()
    }
}
