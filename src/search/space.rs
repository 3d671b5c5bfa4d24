use std::collections::BTreeMap;

use super::{Key, Reduced};
use crate::puzzle::Peg;

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Forward,
    /// From the goal, with every allowed move reversed.
    Backward,
}

/// Some of the positions that have their large disks in the same places.
#[derive(Clone)]
pub struct Block<K> {
    pub key: K,
    pub bits: u64,
}

/// How a puzzle's positions are laid out in blocks, and the moves among them.
pub struct Space {
    pub pegs: u8,
    /// How many disks are placed by a bit's number, which is their pegs read as digits.
    pub small: usize,
    /// How many disks are placed by the key.
    pub large: usize,
    pub peg_bits: u32,
    /// The lowest bit of each disk's field in a packed key.
    pub field_ones: u64,
    /// The small disks' moves: positions in the mask go to the bit that far to the left.
    rotations: Vec<(u32, u64)>,
    crossings: Vec<Crossing>,
}

/// A pair of pegs that a large disk may move between.
struct Crossing {
    pegs: [Peg; 2],
    /// Whether a disk may leave each of them for the other.
    open: [bool; 2],
    /// The positions with no small disk on either.
    clear: u64,
}

impl Space {
    pub fn new(puzzle: &Reduced, direction: Direction) -> Self {
        let pegs = puzzle.pegs();
        let small = (64u8.ilog(pegs) as usize).min(puzzle.start.len());
        let large = puzzle.start.len() - small;
        let peg_bits = (pegs - 1).ilog2() + 1;
        let field_ones = (0..large.min(64)).fold(0, |ones, _| ones << peg_bits | 1);
        let (rotations, crossings) = (Vec::new(), Vec::new());
        let mut space = Self { pegs, small, large, peg_bits, field_ones, rotations, crossings };

        let allows = |from, to| match direction {
            Direction::Forward => puzzle.rules.allows(from, to, pegs),
            Direction::Backward => puzzle.rules.allows(to, from, pegs),
        };
        let layouts: Vec<Vec<Peg>> = (0..space.width()).map(|bit| space.layout(bit)).collect();
        let mut rotations = BTreeMap::new();
        for (a, b) in Peg::all(pegs).flat_map(|a| Peg::all(a.index() as u8).map(move |b| (a, b))) {
            let (open, mut clear) = ([allows(a, b), allows(b, a)], 0);
            for (bit, layout) in (0u32..).zip(&layouts) {
                // Between two pegs, only the smallest disk on either can move.
                let Some(disk) = layout.iter().position(|&peg| peg == a || peg == b) else {
                    clear |= 1 << bit;
                    continue;
                };
                let (from, to) = if layout[disk] == a { (a, b) } else { (b, a) };
                if allows(from, to) {
                    let digit = i32::from(pegs).pow(disk as u32);
                    let shift = (to.index() as i32 - from.index() as i32) * digit;
                    *rotations.entry(shift.rem_euclid(64) as u32).or_insert(0) |= 1 << bit;
                }
            }
            if open.contains(&true) {
                space.crossings.push(Crossing { pegs: [a, b], open, clear });
            }
        }
        space.rotations = rotations.into_iter().collect();
        space
    }

    /// How many of a word's bits are positions.
    pub fn width(&self) -> u32 {
        u32::from(self.pegs).pow(self.small as u32)
    }

    fn layout(&self, bit: u32) -> Vec<Peg> {
        let digit = |disk| bit / u32::from(self.pegs).pow(disk) % u32::from(self.pegs);
        (0..self.small as u32).map(|disk| Peg::from_index(digit(disk) as usize)).collect()
    }

    pub fn block<K: Key>(&self, places: &[Peg]) -> Block<K> {
        let (small, large) = places.split_at(self.small);
        let bit = small.iter().rfold(0, |bit, peg| bit * usize::from(self.pegs) + peg.index());
        Block { key: K::pack(large, self), bits: 1 << bit }
    }

    /// The block's first position.
    pub fn places<K: Key>(&self, block: &Block<K>) -> Vec<Peg> {
        [self.layout(block.bits.trailing_zeros()), block.key.unpack(self)].concat()
    }

    /// Visits every position one move from the block's. `tops` is room for a number per peg.
    #[inline]
    pub fn neighbours<K: Key>(
        &self,
        Block { key, bits }: &Block<K>,
        tops: &mut [u32; 256],
        mut visit: impl FnMut(Block<K>),
    ) {
        let rotated = self.rotations.iter().map(|&(by, mask)| (bits & mask).rotate_left(by));
        visit(Block { key: key.clone(), bits: rotated.fold(0, |all, some| all | some) });
        for peg in Peg::all(self.pegs) {
            tops[peg.index()] = key.top(peg, self);
        }
        for &Crossing { pegs, open, clear } in &self.crossings {
            let top = pegs.map(|peg| tops[peg.index()]);
            let side = usize::from(top[1] < top[0]);
            if bits & clear != 0 && top[0] != top[1] && open[side] {
                let key = key.with_move(top[side], pegs[side], pegs[1 - side], self);
                visit(Block { key, bits: bits & clear });
            }
        }
    }
}
