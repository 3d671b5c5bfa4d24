use std::mem;

use super::keys::Keys;
use super::symmetry::{Renaming, Symmetry};
use crate::puzzle::{Move, Peg};
use crate::search::meter::{Halt, Meter};
use crate::search::race::Side;
use crate::search::space::{Space, ones};

/// A page's entry in the table, and ample room for that and the keys to grow.
const PAGE_OVERHEAD_BYTES: usize = 96;
/// An index into the trail, a move of the path, and that move as a part of the solution.
const BYTES_PER_DEPTH: usize = 40;

// Measured, in the units of a `Meter`.
const WORK_PER_PAGE: usize = 200;
const WORK_PER_WORD: usize = 30;
const WORK_PER_EXIT: usize = 4;
const WORK_PER_LOOKUP: usize = 120;

/// Some of the positions in one word.
#[derive(Clone, Copy)]
pub struct Word {
    pub page: u32,
    pub index: u8,
    pub bits: u64,
}

/// A breadth-first search from one position. A page has the same number in `keys`, in `seen` and in
/// each [`Word`]; `seen` holds the `front` and all earlier fronts.
pub struct Wave {
    pub space: Space,
    symmetry: Symmetry,
    pub keys: Keys,
    /// Every page's words, in the order of `keys`.
    seen: Vec<u64>,
    /// The positions exactly `depth` moves away, in order of page.
    pub front: Vec<Word>,
    pub depth: u64,
    positions: u64,
    /// The front before, while a step is taken. Like `arrivals`, it is kept for its memory.
    leaving: Vec<Word>,
    /// The words of the next front that have come from other pages, in no order.
    arrivals: Vec<Word>,
    /// Only if a path is wanted.
    trail: Option<Trail>,
}

/// The earlier fronts, end to end.
#[derive(Default)]
struct Trail {
    words: Vec<Word>,
    starts: Vec<usize>,
}

/// One page's part of a front.
struct Page {
    number: u32,
    words: [u64; 64],
    /// Which of the words are not empty.
    active: u64,
}

impl Page {
    fn of(front: &[Word]) -> Self {
        let mut page = Self { number: front[0].page, words: [0; 64], active: 0 };
        for word in front {
            page.words[usize::from(word.index) % 64] |= word.bits;
            page.active |= 1 << word.index;
        }
        page
    }
}

impl Side for Wave {
    fn grow(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        mem::swap(&mut self.front, &mut self.leaving);
        self.front.clear();
        let (mut start, mut keys) = (0, Default::default());
        while let Some(words) = self.leaving[start..].chunk_by(|a, b| a.page == b.page).next() {
            let page = Page::of(words);
            let work = WORK_PER_PAGE
                + words.len() * WORK_PER_WORD
                + self.space.exits.len() * WORK_PER_EXIT;
            start += words.len();
            self.move_within(&page)?;
            let lookups = self.move_out(&page, &mut keys)?;
            let work = work + lookups * (WORK_PER_LOOKUP + self.keys.width);
            meter.spend(work + self.keys.width, || self.bytes())?;
        }
        self.merge_arrivals()?;
        self.positions += self.front.iter().map(|w| u64::from(w.bits.count_ones())).sum::<u64>();
        self.depth += 1;
        if let Some(Trail { words, starts }) = &mut self.trail {
            words.try_reserve(self.leaving.len())?;
            starts.try_reserve(1)?;
            starts.push(words.len());
            words.extend(&self.leaving);
        }
        if self.front.is_empty() { Err(Halt::Exhausted) } else { Ok(()) }
    }

    fn positions(&self) -> u64 {
        self.positions
    }
}

impl Wave {
    pub fn new(space: Space, origin: &[Peg], alike: Vec<Peg>, keeps_trail: bool) -> Self {
        let (bits, index, key) = space.locate(origin);
        let mut seen = vec![0; space.words_per_page()];
        seen[usize::from(index)] = bits;
        Self {
            symmetry: Symmetry::new(&space, alike),
            space,
            keys: Keys::of_one(key),
            seen,
            front: vec![Word { page: 0, index, bits }],
            depth: 0,
            positions: 1,
            leaving: Vec::new(),
            arrivals: Vec::new(),
            trail: keeps_trail.then(Trail::default),
        }
    }

    /// Adds the arrivals to the front in place, the last first, so that it stays in order of page.
    fn merge_arrivals(&mut self) -> Result<(), Halt> {
        let arrivals = &mut self.arrivals;
        arrivals.sort_unstable_by_key(|word| word.page);
        let (mut unmoved, mut left) = (self.front.len(), arrivals.len());
        self.front.try_reserve(left)?;
        self.front.extend_from_slice(arrivals);
        for words in arrivals.chunk_by(|a, b| a.page == b.page).rev() {
            let earlier = self.front[..unmoved].iter().rposition(|w| w.page <= words[0].page);
            let at = earlier.map_or(0, |last| last + 1);
            self.front.copy_within(at..unmoved, at + left);
            (unmoved, left) = (at, left - words.len());
            self.front[at + left..][..words.len()].copy_from_slice(words);
        }
        arrivals.clear();
        Ok(())
    }

    /// Makes the moves that stay within a page. These are nearly all, so it avoids branches.
    fn move_within(&mut self, page: &Page) -> Result<(), Halt> {
        let &Page { number, words: ref page, active } = page;
        // The smallest disks' moves, on the active words packed together for the vector instructions.
        let mut packed = [0; 64];
        let count = active.count_ones() as usize;
        packed.iter_mut().zip(ones(active)).for_each(|(slot, index)| *slot = page[index]);
        for words in &mut packed.as_chunks_mut().0[..count.div_ceil(4)] {
            *words = self.space.shift(*words);
        }
        // The next disks' moves, which lead to other words.
        let mut reached = [0; 64];
        let mut touched = active;
        for (index, &shifted) in ones(active).zip(&packed) {
            reached[index] |= shifted;
            for &(to, free) in &self.space.hops[index] {
                reached[usize::from(to) % 64] |= page[index] & free;
                touched |= 1 << to;
            }
        }
        // What has not been seen joins the front.
        let seen = &mut self.seen[number as usize * self.space.hops.len()..];
        let mut fresh = 0;
        for index in ones(touched) {
            reached[index] &= !seen[index];
            seen[index] |= reached[index];
            fresh |= u64::from(reached[index] != 0) << index;
        }
        self.front.try_reserve(64)?;
        let word = |index: usize| Word { page: number, index: index as u8, bits: reached[index] };
        self.front.extend(ones(fresh).map(word));
        Ok(())
    }

    /// Makes the moves of the key's disks, and tells how many pages they led to. The lists are room to work in.
    fn move_out(&mut self, page: &Page, [key, renamed]: &mut [Vec<Peg>; 2]) -> Result<usize, Halt> {
        let &Page { number, words: ref page, active } = page;
        let mut lookups = 0;
        self.keys[number as usize].clone_into(key);
        for exit in 0..self.space.exits.len() {
            let exit = &self.space.exits[exit];
            let (free, candidates) = (exit.bits, ones(active & exit.words));
            let leaving = candidates.fold(0, |all, i| all | u64::from(page[i] & free != 0) << i);
            let step = (leaving != 0).then(|| self.space.step(key, exit.pegs)).flatten();
            let Some((disk, to)) = step else { continue };
            let from = mem::replace(&mut key[disk], to);
            for renaming in self.symmetry.ordering(key) {
                self.symmetry.renamings[renaming].key(key, renamed);
                let number = self.page_for(renamed)?;
                lookups += 1;
                let renaming = &self.symmetry.renamings[renaming];
                self.arrivals.try_reserve(64)?;
                let seen = &mut self.seen[number * self.space.hops.len()..];
                for (index, bits) in ones(leaving).map(|i| renaming.word(i as u8, page[i] & free)) {
                    let bits = bits & !seen[usize::from(index)];
                    if bits != 0 {
                        seen[usize::from(index)] |= bits;
                        self.arrivals.push(Word { page: number as u32, index, bits });
                    }
                }
            }
            key[disk] = from;
        }
        Ok(lookups)
    }

    fn page_for(&mut self, key: &[Peg]) -> Result<usize, Halt> {
        if let Some(number) = self.keys.number_of(key) {
            return Ok(number);
        }

        let words = self.space.hops.len();
        self.seen.try_reserve(words)?;

        self.seen.resize(self.seen.len() + words, 0);
        self.keys.add(key)
    }

    fn bytes(&self) -> u64 {
        let (kept, depths) =
            self.trail.as_ref().map_or((0, 0), |trail| (trail.words.len(), trail.starts.len()));
        // Merging, and copying to the trail, each hold a list twice for a moment.
        let listed = 2 * (self.leaving.len() + self.front.len() + self.arrivals.len());
        let sizes = [
            (self.seen.len(), size_of::<u64>()),
            (self.keys.count(), self.keys.width + PAGE_OVERHEAD_BYTES),
            (kept + listed, size_of::<Word>()),
            (depths, BYTES_PER_DEPTH),
        ];
        sizes.iter().map(|&(count, each)| count as u64 * each as u64).sum()
    }

    /// The number and words of the page that stands for this key, and how it does, if the wave has
    /// reached it. `renamed` is room to work in.
    pub fn page(&self, key: &[Peg], renamed: &mut Vec<Peg>) -> Option<(u32, &[u64], &Renaming)> {
        let renaming = &self.symmetry.renamings[self.symmetry.ordering(key).next()?];
        renaming.key(key, renamed);
        let number = self.keys.number_of(renamed)?;
        Some((number as u32, &self.seen[number * self.space.hops.len()..], renaming))
    }

    /// The positions of a word that are exactly `depth` moves away.
    pub fn at_depth(&self, depth: u64, page: u32, index: u8) -> u64 {
        let front = match &self.trail {
            Some(Trail { words, starts }) if depth < self.depth => {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::Options;
    use crate::puzzle::Rules;
    use crate::search::space::Direction;

    #[test]
    fn a_wave_reaches_each_position_once_in_order_of_page_and_then_ends() {
        let space = Space::new(8, 4, Rules::Classic, Direction::Forward);
        let mut wave = Wave::new(space, &[Peg::A; 8], Vec::new(), true);
        let (options, is_cancelled) = (Options::new(), false.into());
        while wave.grow(&mut Meter::new(&options, &is_cancelled)).is_ok() {
            assert!(wave.front.is_sorted_by_key(|word| word.page));
        }
        // No position of 8 disks is further from a tower than another tower is: 33 moves.
        assert_eq!((wave.positions, wave.depth - 1), (4u64.pow(8), 33));
        assert_eq!(wave.retrace(vec![Peg::C; 8], 33).len(), 33);
    }
}
