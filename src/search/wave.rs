use std::mem;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::space::{Space, ones};
use super::symmetry::{Renaming, Symmetry};
use crate::puzzle::{Move, Peg};

/// A page's entry in the table, with room for the table to grow, and its key's allocation.
const PAGE_OVERHEAD_BYTES: usize = 96;
/// An index into the trail, a move of the path, and that move as a part of the solution.
const BYTES_PER_DEPTH: usize = 40;

/// Some of the positions in one word.
#[derive(Clone, Copy)]
pub struct Word {
    pub page: u32,
    pub index: u8,
    pub bits: u64,
}

/// A breadth-first search from one position.
pub struct Wave {
    pub space: Space,
    symmetry: Symmetry,
    pub keys: IndexSet<Box<[Peg]>, FxBuildHasher>,
    /// Every page's words, in the order of `keys`.
    seen: Vec<u64>,
    /// The positions exactly `depth` moves away, in order of page.
    pub front: Vec<Word>,
    /// Lists kept from one depth to the next, because fresh memory is slow to touch.
    spare: [Vec<Word>; 2],
    pub depth: u64,
    pub positions: u64,
    /// The earlier fronts and where each begins, if a path is wanted.
    trail: Option<(Vec<Word>, Vec<usize>)>,
    budget: u64,
}

/// The wave would outgrow its budget.
pub struct Full;

impl Wave {
    pub fn new(
        space: Space,
        origin: &[Peg],
        alike: Vec<Peg>,
        keeps_trail: bool,
        budget: u64,
    ) -> Self {
        let (bits, index, key) = space.locate(origin);
        let mut seen = vec![0; space.words_per_page()];
        seen[usize::from(index)] = bits;
        let (keys, front) =
            ([key.into()].into_iter().collect(), vec![Word { page: 0, index, bits }]);
        let trail = keeps_trail.then(Default::default);
        Self {
            symmetry: Symmetry::new(&space, alike),
            space,
            keys,
            seen,
            front,
            spare: Default::default(),
            depth: 0,
            positions: 1,
            trail,
            budget,
        }
    }

    /// Reaches one move further.
    pub fn advance(&mut self) -> Result<(), Full> {
        let [next, mut arrivals] = mem::take(&mut self.spare);
        let (mut front, mut keys) = (mem::replace(&mut self.front, next), Default::default());
        for words in front.chunk_by(|a, b| a.page == b.page) {
            // Merging, and copying to the trail, each hold a list twice for a moment.
            let listed = 2 * (front.len() + self.front.len() + arrivals.len());
            self.check_budget(listed)?;
            let (mut page, mut active) = ([0; 64], 0);
            for word in words {
                page[usize::from(word.index) % 64] |= word.bits;
                active |= 1 << word.index;
            }
            self.move_within(words[0].page, &page, active)?;
            self.move_out(words[0].page, &mut keys, &page, active, &mut arrivals, listed)?;
        }
        self.merge(&mut arrivals)?;
        self.positions += self.front.iter().map(|w| u64::from(w.bits.count_ones())).sum::<u64>();
        self.depth += 1;
        if let Some((words, starts)) = &mut self.trail {
            words.try_reserve(front.len()).and(starts.try_reserve(1)).map_err(|_| Full)?;
            starts.push(words.len());
            words.extend(&front);
        }
        front.clear();
        arrivals.clear();
        self.spare = [front, arrivals];
        Ok(())
    }

    /// Adds words to the front in place, the last first, so that it stays in order of page.
    fn merge(&mut self, arrivals: &mut [Word]) -> Result<(), Full> {
        arrivals.sort_unstable_by_key(|word| word.page);
        let (mut unmoved, mut left) = (self.front.len(), arrivals.len());
        self.front.try_reserve(left).map_err(|_| Full)?;
        self.front.extend_from_slice(arrivals);
        for words in arrivals.chunk_by(|a, b| a.page == b.page).rev() {
            let earlier = self.front[..unmoved].iter().rposition(|w| w.page <= words[0].page);
            let at = earlier.map_or(0, |last| last + 1);
            self.front.copy_within(at..unmoved, at + left);
            (unmoved, left) = (at, left - words.len());
            self.front[at + left..][..words.len()].copy_from_slice(words);
        }
        Ok(())
    }

    /// Makes the moves that stay within a page. These are nearly all, so it avoids branches.
    fn move_within(&mut self, number: u32, page: &[u64; 64], active: u64) -> Result<(), Full> {
        let (mut packed, count) = ([0; 64], active.count_ones() as usize);
        packed.iter_mut().zip(ones(active)).for_each(|(slot, index)| *slot = page[index]);
        for words in &mut packed.as_chunks_mut().0[..count.div_ceil(4)] {
            *words = self.space.shift(*words);
        }
        let (mut reached, mut touched) = ([0; 64], active);
        for (index, &shifted) in ones(active).zip(&packed) {
            reached[index] |= shifted;
            for &(to, free) in &self.space.hops[index] {
                reached[usize::from(to) % 64] |= page[index] & free;
                touched |= 1 << to;
            }
        }
        let seen = &mut self.seen[number as usize * self.space.hops.len()..];
        let mut fresh = 0;
        for index in ones(touched) {
            reached[index] &= !seen[index];
            seen[index] |= reached[index];
            fresh |= u64::from(reached[index] != 0) << index;
        }
        self.front.try_reserve(64).map_err(|_| Full)?;
        let word = |index: usize| Word { page: number, index: index as u8, bits: reached[index] };
        self.front.extend(ones(fresh).map(word));
        Ok(())
    }

    /// Makes the moves of the key's disks.
    fn move_out(
        &mut self,
        number: u32,
        [key, renamed]: &mut [Vec<Peg>; 2],
        page: &[u64; 64],
        active: u64,
        arrivals: &mut Vec<Word>,
        listed: usize,
    ) -> Result<(), Full> {
        self.keys[number as usize][..].clone_into(key);
        for exit in 0..self.space.exits.len() {
            let exit = &self.space.exits[exit];
            let (free, candidates) = (exit.bits, ones(active & exit.words));
            let leaving = candidates.fold(0, |all, i| all | u64::from(page[i] & free != 0) << i);
            let step = (leaving != 0).then(|| self.space.step(key, exit.pegs)).flatten();
            let Some((disk, to)) = step else { continue };
            let from = mem::replace(&mut key[disk], to);
            for renaming in self.symmetry.ordering(key) {
                self.symmetry.renamings[renaming].key(key, renamed);
                let number = self.page_for(renamed, listed)?;
                let renaming = &self.symmetry.renamings[renaming];
                arrivals.try_reserve(64).map_err(|_| Full)?;
                let seen = &mut self.seen[number * self.space.hops.len()..];
                for (index, bits) in ones(leaving).map(|i| renaming.word(i as u8, page[i] & free)) {
                    let bits = bits & !seen[usize::from(index)];
                    if bits != 0 {
                        seen[usize::from(index)] |= bits;
                        arrivals.push(Word { page: number as u32, index, bits });
                    }
                }
            }
            key[disk] = from;
        }
        Ok(())
    }

    fn page_for(&mut self, key: &[Peg], listed: usize) -> Result<usize, Full> {
        if let Some(number) = self.keys.get_index_of(key) {
            return Ok(number);
        }
        self.check_budget(listed)?;
        let words = self.space.hops.len();
        self.seen.try_reserve(words).map_err(|_| Full)?;
        self.keys.try_reserve(1).map_err(|_| Full)?;
        self.seen.resize(self.seen.len() + words, 0);
        Ok(self.keys.insert_full(key.into()).0)
    }

    /// Fails if the pages, the trail and `listed` more words are over the budget.
    fn check_budget(&self, listed: usize) -> Result<(), Full> {
        let (kept, depths) = self.trail.as_ref().map_or((0, 0), |(w, s)| (w.len(), s.len()));
        let sizes = [
            (self.seen.len(), size_of::<u64>()),
            (self.keys.len(), self.keys[0].len() + PAGE_OVERHEAD_BYTES),
            (kept + listed, size_of::<Word>()),
            (depths, BYTES_PER_DEPTH),
        ];
        let bytes: u64 = sizes.iter().map(|&(count, each)| count as u64 * each as u64).sum();
        if bytes > self.budget || self.keys.len() >= u32::MAX as usize { Err(Full) } else { Ok(()) }
    }

    /// The number and words of the page that stands for this key, and how it does, if the wave has
    /// reached it. `renamed` is room to work in.
    pub fn page(&self, key: &[Peg], renamed: &mut Vec<Peg>) -> Option<(u32, &[u64], &Renaming)> {
        let renaming = &self.symmetry.renamings[self.symmetry.ordering(key).next()?];
        renaming.key(key, renamed);
        let number = self.keys.get_index_of(&renamed[..])?;
        Some((number as u32, &self.seen[number * self.space.hops.len()..], renaming))
    }

    /// The positions of a word that are exactly `depth` moves away.
    pub fn at_depth(&self, depth: u64, page: u32, index: u8) -> u64 {
        let front = match &self.trail {
            Some((words, starts)) if depth < self.depth => {
                let end = starts.get(depth as usize + 1).map_or(words.len(), |&end| end);
                &words[starts[depth as usize]..end]
            }
            _ => &self.front,
        };
        let in_page = front[front.partition_point(|word| word.page < page)..].iter();
        let in_page = in_page.take_while(|word| word.page == page);
        in_page.filter(|word| word.index == index).fold(0, |all, word| all | word.bits)
    }

    /// The steps from a position `depth` moves away back to the origin. It needs the trail.
    pub fn retrace(&self, mut places: Vec<Peg>, depth: u64) -> Vec<Move> {
        let mut renamed = Vec::new();
        let mut step_back = |depth| {
            self.space.exits.iter().find_map(|exit| {
                let (disk, to) = Space::mover(&places, exit.pegs)?;
                let from = mem::replace(&mut places[disk], to);
                let (bit, index, key) = self.space.locate(&places);
                let is_nearer = |(page, _, renaming): (_, _, &Renaming)| {
                    let (index, bit) = renaming.word(index, bit);
                    self.at_depth(depth, page, index) & bit != 0
                };
                if self.space.step(&places, exit.pegs).is_some()
                    && self.page(key, &mut renamed).is_some_and(is_nearer)
                {
                    return Some(Move::new(disk as u32 + 1, from, to));
                }
                places[disk] = from;
                None
            })
        };
        let depths = (0..depth).rev();
        depths.map(|depth| step_back(depth).expect("the front before led here")).collect()
    }
}
