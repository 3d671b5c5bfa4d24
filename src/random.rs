use crate::puzzle::{Peg, Position};

/// SplitMix64 (Steele, Lea and Flood 2014). It is written out because a seed's tasks must stay the
/// same in every release, which no crate's ranges promise.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.next()) * u128::from(bound)) >> 64) as u64
    }

    pub fn peg(&mut self, pegs: u8) -> Peg {
        Peg::from_index(self.below(pegs.into()) as usize)
    }

    pub fn position(&mut self, disks: u32, pegs: u8) -> Position {
        Position::from_places((0..disks).map(|_| self.peg(pegs)).collect(), pegs)
    }
}
