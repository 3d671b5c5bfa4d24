//! Two ways to store where a block's large disks are.

use std::hash::Hash;

use super::Space;
use crate::puzzle::Peg;

pub trait Key: Clone + Eq + Hash + Send + Sync {
    fn pack(large: &[Peg], space: &Space) -> Self;

    fn unpack(&self, space: &Space) -> Vec<Peg>;

    /// A handle on the peg's top disk. A smaller disk has a smaller handle, and none the largest.
    fn top(&self, peg: Peg, space: &Space) -> u32;

    fn with_move(&self, top: u32, from: Peg, to: Peg, space: &Space) -> Self;

    /// Memory that each key holds outside itself.
    fn heap_bytes(space: &Space) -> usize;
}

/// A few bits for each disk, the smallest lowest.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Packed(u64);

impl Packed {
    pub fn fits(space: &Space) -> bool {
        space.large * space.peg_bits as usize <= 64
    }
}

impl Key for Packed {
    fn pack(large: &[Peg], space: &Space) -> Self {
        Self(large.iter().rfold(0, |key, peg| key << space.peg_bits | peg.index() as u64))
    }

    fn unpack(&self, space: &Space) -> Vec<Peg> {
        let field = |disk| self.0 >> (disk * space.peg_bits) & ((1 << space.peg_bits) - 1);
        (0..space.large as u32).map(|disk| Peg::from_index(field(disk) as usize)).collect()
    }

    /// The highest bit of the lowest field that equals `peg`, by the usual test for a zero field.
    #[inline]
    fn top(&self, peg: Peg, space: &Space) -> u32 {
        let differences = self.0 ^ (space.field_ones * peg.index() as u64);
        let high_bits = space.field_ones << (space.peg_bits - 1);
        (differences.wrapping_sub(space.field_ones) & !differences & high_bits).trailing_zeros()
    }

    #[inline]
    fn with_move(&self, top: u32, from: Peg, to: Peg, space: &Space) -> Self {
        Self(self.0 ^ ((from.index() ^ to.index()) as u64) << (top + 1 - space.peg_bits))
    }

    fn heap_bytes(_: &Space) -> usize {
        0
    }
}

/// A byte for each disk, for puzzles with many disks and a short way to go.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Wide(Box<[u8]>);

impl Key for Wide {
    fn pack(large: &[Peg], _: &Space) -> Self {
        Self(large.iter().map(|peg| peg.index() as u8).collect())
    }

    fn unpack(&self, _: &Space) -> Vec<Peg> {
        self.0.iter().map(|&peg| Peg::from_index(peg.into())).collect()
    }

    fn top(&self, peg: Peg, _: &Space) -> u32 {
        memchr::memchr(peg.index() as u8, &self.0).map_or(u32::MAX, |disk| disk as u32)
    }

    fn with_move(&self, top: u32, _: Peg, to: Peg, _: &Space) -> Self {
        let mut moved = self.clone();
        moved.0[top as usize] = to.index() as u8;
        moved
    }

    fn heap_bytes(space: &Space) -> usize {
        const ALLOCATOR_OVERHEAD: usize = 24;
        space.large + ALLOCATOR_OVERHEAD
    }
}
