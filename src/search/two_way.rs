use std::{mem, thread};

use bytesize::ByteSize;

use super::reduced::Reduced;
use super::space::{Direction, Space};
use super::wave::{Full, Wave};
use crate::error::{Error, Result};
use crate::options::{Options, Progress};
use crate::puzzle::{Move, Peg, Puzzle};

/// A smaller front is done before a thread could start.
const WORDS_WORTH_A_THREAD: usize = 30_000;
const POSITIONS_BETWEEN_REPORTS: u64 = 1 << 16;

/// Two waves that grow from the start and the goal until they meet.
pub struct TwoWay<'a> {
    puzzle: Reduced,
    waves: [Wave; 2],
    /// Which wave keeps every page, so that its front can be looked for in the other.
    whole: usize,
    options: &'a Options,
}

/// A position on a shortest path, and its distances from the start and the goal.
pub struct Meeting {
    places: Vec<Peg>,
    pub depths: [u64; 2],
}

impl<'a> TwoWay<'a> {
    pub fn new(puzzle: &Puzzle, wants_path: bool, options: &'a Options) -> Self {
        let puzzle = Reduced::new(puzzle);
        let ends = [(&puzzle.start, Direction::Forward), (&puzzle.goal, Direction::Backward)];
        let mut alike = ends.map(|(origin, _)| puzzle.alike_pegs(origin));
        let whole = usize::from(alike[1].len() < alike[0].len());
        alike[whole].clear();
        let waves = [0, 1].map(|end| {
            let ((origin, direction), alike) = (ends[end], mem::take(&mut alike[end]));
            let space = Space::new(origin.len(), puzzle.pegs(), puzzle.rules, direction);
            Wave::new(space, origin, alike, wants_path, options.memory_to_spare() / 2)
        });
        Self { puzzle, waves, whole, options }
    }

    pub fn meet(&mut self, most_positions: u64) -> Result<Meeting> {
        let mut reported = 0;
        loop {
            if let Some(meeting) = self.meeting() {
                return Ok(meeting);
            }
            let [forward, backward] = &self.waves;
            let positions = forward.positions + backward.positions;
            let at_least = forward.depth + backward.depth + 1;
            if positions >= reported + POSITIONS_BETWEEN_REPORTS {
                reported = positions;
                self.options.report(Progress::Positions(positions))?;
            }
            if positions > most_positions || self.advance().is_err() {
                return Err(Error::OverBudget(format!(
                    "no formula covers this puzzle, and exact search needs more than its {} of \
                     memory; the distance is at least {at_least}",
                    ByteSize(self.options.memory).display().si()
                )));
            }
        }
    }

    /// Advances both waves, or just one if it is much the cheaper. The choice never depends on the
    /// threads, so neither does the path.
    fn advance(&mut self) -> Result<(), Full> {
        let [forward, backward] = &mut self.waves;
        match (forward.front.len(), backward.front.len()) {
            (ahead, behind) if ahead * 2 < behind => forward.advance(),
            (ahead, behind) if behind * 2 < ahead => backward.advance(),
            (WORDS_WORTH_A_THREAD.., _) if self.options.thread_count() > 1 => {
                thread::scope(|scope| {
                    let other = scope.spawn(|| backward.advance());
                    forward.advance().and(other.join().expect("a wave does not panic"))
                })
            }
            _ => forward.advance().and_then(|()| backward.advance()),
        }
    }

    /// Looks for one front in the other wave. Both fronts hold any first meeting, unless
    /// the waves advanced together and passed each other by one move.
    fn meeting(&self) -> Option<Meeting> {
        let (wave, other) = (&self.waves[self.whole], &self.waves[1 - self.whole]);
        let (mut found, mut renamed) = (None, Vec::new());
        for words in wave.front.chunk_by(|a, b| a.page == b.page) {
            let key = &wave.keys[words[0].page as usize];
            let Some((page, seen, renaming)) = other.page(key, &mut renamed) else { continue };
            for (index, bits) in words.iter().map(|word| renaming.word(word.index, word.bits)) {
                let shared = bits & seen[usize::from(index)];
                if shared == 0 {
                    continue;
                }
                let places = |bits| renaming.undo(other.space.places(bits, index, &renamed));
                let mut depths = self.waves.each_ref().map(|wave| wave.depth);
                let passed = shared & !other.at_depth(other.depth, page, index);
                if passed != 0 {
                    depths[1 - self.whole] -= 1;
                    return Some(Meeting { places: places(passed), depths });
                }
                found.get_or_insert_with(|| Meeting { places: places(shared), depths });
            }
        }
        found
    }

    pub fn path_through(&self, Meeting { places, depths }: &Meeting) -> Vec<Move> {
        let [to_start, to_goal] = [0, 1].map(|i| self.waves[i].retrace(places.clone(), depths[i]));
        let from_start = to_start.into_iter().rev().map(|m| Move::new(m.disk, m.to, m.from));
        from_start.chain(to_goal).map(|found| self.puzzle.restore(found)).collect()
    }
}
