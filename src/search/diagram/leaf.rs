//! Sets of the smallest disks' positions, with a bit for each.

use super::rows::Id;
use super::shape::Shape;
use crate::search::space::{Space, ones};

pub struct Leaves {
    pub space: Space,
    /// For each word, the words from which a larger disk's move leads to it, and the bits that let it.
    hops: Vec<Vec<(usize, u64)>>,
    /// For each pair of pegs in turn, the words and the bits that leave it free.
    free_words: Vec<u8>,
    free_bits: Vec<u8>,
}

impl Leaves {
    pub fn new(space: Space) -> Self {
        let mut hops = vec![Vec::new(); space.hops.len()];
        for (from, leaving) in space.hops.iter().enumerate() {
            leaving.iter().for_each(|&(to, free)| hops[usize::from(to)].push((from, free)));
        }
        let listed = |mask| ones(mask).map(|index| index as u8);
        Self {
            hops,
            free_words: space.exits.iter().flat_map(|exit| listed(exit.words)).collect(),
            free_bits: space.exits.iter().flat_map(|exit| listed(exit.bits)).collect(),
            space,
        }
    }

    /// Makes `new` the positions within one move of `old`.
    #[inline(always)]
    pub fn grow(&self, old: &[u64], new: &mut [u64]) {
        new.copy_from_slice(old);
        for &(by, [up, down]) in &self.space.shifts {
            for (new, old) in new.iter_mut().zip(old) {
                *new |= (old & up) << by | (old & down) >> by;
            }
        }
        for (new, hops) in new.iter_mut().zip(&self.hops) {
            *new = hops.iter().fold(*new, |word, &(from, free)| word | old[from] & free);
        }
    }

    /// The leaf's positions that leave a pair free, as the bits of one number.
    #[inline(always)]
    pub fn free(&self, shape: impl Shape, leaf: &[u64], pair: usize) -> Id {
        let (words, bits) = self.places_of(shape, pair);
        let packed =
            |word: u64| bits.iter().rfold(0, |packed, &bit| packed << 1 | (word >> bit & 1));
        let append = |all: u64, &word: &u8| all << bits.len() | packed(leaf[usize::from(word)]);
        words.iter().rfold(0, append) as Id
    }

    /// Adds positions that are numbered as [`free`](Self::free) has them.
    #[inline(always)]
    pub fn add(&self, shape: impl Shape, leaf: &mut [u64], pair: usize, free: Id) {
        let (words, bits) = self.places_of(shape, pair);
        for index in ones(free.into()) {
            leaf[usize::from(words[index / bits.len()])] |= 1 << bits[index % bits.len()];
        }
    }

    #[inline(always)]
    fn places_of(&self, shape: impl Shape, pair: usize) -> (&[u8], &[u8]) {
        let [bits, words] = shape.free_places();
        (&self.free_words[pair * words..][..words], &self.free_bits[pair * bits..][..bits])
    }
}
