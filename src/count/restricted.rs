//! Tower to tower on three pegs when only some moves are allowed (Sapir 2004).

use std::iter;

use num_bigint::BigUint;

use crate::puzzle::{Peg, Rules};

/// The lengths for one number of disks. Under adjacent and cyclic rules all allowed pairs of pegs
/// are alike, and so are all forbidden ones, so two numbers stand for six.
#[derive(Default)]
pub struct Lengths {
    rules: Rules,
    allowed: BigUint,
    forbidden: BigUint,
}

impl Lengths {
    /// The lengths for 0 disks, 1 disk and so on.
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        iter::successors(Some(Self { rules, ..Self::default() }), |fewer| Some(fewer.one_more()))
    }

    pub fn between(&self, from: Peg, to: Peg) -> &BigUint {
        if self.rules.allows(from, to, 3) { &self.allowed } else { &self.forbidden }
    }

    fn one_more(&self) -> Self {
        // Both rules allow A to B and forbid A to C.
        let (a, b, c) = (Peg::A, Peg::B, Peg::C);
        Self {
            rules: self.rules,
            allowed: self.between(a, c) + 1u8 + self.between(c, b),
            forbidden: self.between(a, c) * 2u8 + self.between(c, a) + 2u8,
        }
    }
}
