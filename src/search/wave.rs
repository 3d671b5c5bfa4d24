use std::collections::hash_map::Entry;
use std::mem;

use rustc_hash::FxHashMap;

use super::space::Block;
use super::{Key, Space};
use crate::puzzle::Peg;

/// A breadth-first search from one position.
pub struct Wave<'a, K> {
    space: &'a Space,
    cells: FxHashMap<K, Cell>,
    /// The positions exactly `depth` moves away, each block once.
    pub front: Vec<Block<K>>,
    pub depth: u64,
    pub positions: u64,
    /// The earlier fronts and where each begins, if a path is wanted.
    trail: Option<(Vec<Block<K>>, Vec<usize>)>,
    budget: u64,
}

struct Cell {
    seen: u64,
    /// Where the block was last put in a front. It is still there if the key at that index matches.
    slot: u32,
}

/// The wave would outgrow its budget.
pub struct Full;

impl<'a, K: Key> Wave<'a, K> {
    pub fn new(space: &'a Space, origin: &[Peg], keeps_trail: bool, budget: u64) -> Self {
        let block: Block<K> = space.block(origin);
        let cells = [(block.key.clone(), Cell { seen: block.bits, slot: 0 })].into_iter().collect();
        let trail = keeps_trail.then(Default::default);
        Self { space, cells, front: vec![block], depth: 0, positions: 1, trail, budget }
    }

    /// Reaches one move further.
    pub fn advance(&mut self) -> Result<(), Full> {
        let mut next: Vec<Block<K>> = Vec::new();
        let (mut tops, mut room) = ([0; 256], 0);
        let most_neighbours = usize::from(self.space.pegs).pow(2) / 2;
        for index in 0..self.front.len() {
            if next.len() >= room {
                room = next.len() + self.reserve(&mut next, most_neighbours)?;
            }
            let cells = &mut self.cells;
            self.space.neighbours(&self.front[index], &mut tops, |Block { key, bits }| {
                let cell = match cells.entry(key.clone()) {
                    Entry::Occupied(entry) => entry.into_mut(),
                    Entry::Vacant(entry) => entry.insert(Cell { seen: 0, slot: 0 }),
                };
                let bits = bits & !cell.seen;
                if bits == 0 {
                    return;
                }
                cell.seen |= bits;
                match next.get_mut(cell.slot as usize).filter(|block| block.key == key) {
                    Some(block) => block.bits |= bits,
                    None => {
                        cell.slot = next.len() as u32;
                        next.push(Block { key, bits });
                    }
                }
            });
        }
        self.positions += next.iter().map(|block| u64::from(block.bits.count_ones())).sum::<u64>();
        self.depth += 1;
        let mut passed = mem::replace(&mut self.front, next);
        if let Some((blocks, starts)) = &mut self.trail {
            blocks.try_reserve(passed.len()).and(starts.try_reserve(1)).map_err(|_| Full)?;
            starts.push(blocks.len());
            blocks.append(&mut passed);
        }
        Ok(())
    }

    /// Makes room for some more blocks, and `slack` beyond those, before any memory is spent.
    fn reserve(&mut self, next: &mut Vec<Block<K>>, slack: usize) -> Result<usize, Full> {
        let heap = K::heap_bytes(self.space);
        let blocks = (1 + (1 << 14) / (heap + size_of::<Block<K>>())).min(self.front.len());
        let extra = blocks + slack;
        // A table that grows doubles, and holds the old one until it has.
        let grows = self.cells.len() + extra > self.cells.capacity();
        let buckets = self.cells.capacity() as u64 * 8 / 7 * if grows { 3 } else { 1 };
        let (kept, depths) = self.trail.as_ref().map_or((0, 0), |(b, s)| (b.len(), s.len()));
        // The front is copied to the trail before it is freed.
        let listed = (kept + 2 * self.front.len() + next.len() + extra) as u64;
        let bytes = buckets * (size_of::<(K, Cell)>() + 1) as u64
            + (self.cells.len() + extra) as u64 * heap as u64
            + listed * (size_of::<Block<K>>() + heap) as u64
            + depths as u64 * BYTES_PER_DEPTH;
        if bytes > self.budget || next.len() + extra > u32::MAX as usize {
            return Err(Full);
        }
        self.cells.try_reserve(extra).and(next.try_reserve(extra)).map_err(|_| Full)?;
        Ok(blocks)
    }

    /// Which of the block's positions the wave has reached: before its front, and in it.
    pub fn reached(&self, block: &Block<K>) -> [u64; 2] {
        let cell = self.cells.get(&block.key).filter(|cell| cell.seen & block.bits != 0);
        let Some(cell) = cell else { return [0, 0] };
        let in_front = self.front.get(cell.slot as usize).filter(|other| other.key == block.key);
        let newest = in_front.map_or(0, |other| other.bits);
        [block.bits & cell.seen & !newest, block.bits & newest]
    }

    /// Walks from the first position of `block`, `depth` moves away, back to the origin.
    /// `opposite` has this wave's moves reversed.
    pub fn retrace(
        &self,
        mut block: Block<K>,
        depth: u64,
        opposite: &Space,
        mut visit: impl FnMut(&Block<K>),
    ) {
        let Some((blocks, starts)) = &self.trail else { return };
        let (mut tops, mut before) = ([0; 256], Vec::new());
        for depth in (0..depth as usize).rev() {
            block.bits &= block.bits.wrapping_neg();
            before.clear();
            opposite.neighbours(&block, &mut tops, |neighbour| before.push(neighbour));
            let front = &blocks[starts[depth]..*starts.get(depth + 1).unwrap_or(&blocks.len())];
            let found = front.iter().find_map(|Block { key, bits }| {
                let shared = before.iter().find(|b| b.key == *key && b.bits & bits != 0)?;
                Some(Block { key: key.clone(), bits: shared.bits & bits })
            });
            block = found.expect("each position was reached from the front before");
            visit(&block);
        }
    }
}

/// An index into the trail, a move of the path, and that move as a part of the solution.
const BYTES_PER_DEPTH: u64 = 32;
