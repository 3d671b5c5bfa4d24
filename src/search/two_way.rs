use std::thread;

use bytesize::ByteSize;

use super::space::Block;
use super::wave::{Full, Wave};
use super::{Key, Reduced, Space};
use crate::error::{Error, Result};
use crate::options::{Options, Progress};
use crate::puzzle::Move;

/// A smaller front is done before a thread could start.
const BLOCKS_WORTH_A_THREAD: usize = 1500;
const POSITIONS_BETWEEN_REPORTS: u64 = 1 << 16;

/// Two waves that grow from the start and the goal until they meet.
pub struct TwoWay<'a> {
    pub puzzle: &'a Reduced,
    pub wants_path: bool,
    pub most_positions: u64,
    pub options: &'a Options,
}

impl TwoWay<'_> {
    /// The distance, and the path if it is wanted.
    pub fn run<K: Key>(&self, spaces: &[Space; 2]) -> Result<(u64, Vec<Move>)> {
        let wave =
            |space, origin| Wave::<K>::new(space, origin, self.wants_path, self.options.memory / 2);
        let mut waves = [wave(&spaces[0], &self.puzzle.start), wave(&spaces[1], &self.puzzle.goal)];
        let (mut threads, mut reported) = (None, 0);
        let (middle, depths) = loop {
            if let Some(meeting) = meeting(&waves) {
                break meeting;
            }
            let positions = waves[0].positions + waves[1].positions;
            let at_least = waves[0].depth + waves[1].depth + 1;
            if positions >= reported + POSITIONS_BETWEEN_REPORTS {
                reported = positions;
                self.options.report(Progress::Positions(positions))?;
            }
            let threaded = || *threads.get_or_insert_with(|| self.options.thread_count()) > 1;
            if positions > self.most_positions || advance(&mut waves, threaded).is_err() {
                return Err(Error::OverBudget(format!(
                    "no formula covers this puzzle, and exact search needs more than its {} of \
                     memory; the solution has at least {at_least} moves",
                    ByteSize(self.options.memory).display().si()
                )));
            }
        };
        let [towards_start, towards_goal] = [0, 1].map(|side| {
            let (mut places, mut moves) = (spaces[0].places(&middle), Vec::new());
            waves[side].retrace(middle.clone(), depths[side], &spaces[1 - side], |block| {
                let next = spaces[0].places(block);
                let moved = (1..).zip(places.iter().zip(&next)).find(|(_, (from, to))| from != to);
                moves.extend(moved.map(|(disk, (&from, &to))| Move::new(disk, from, to)));
                places = next;
            });
            moves
        });
        let undone = towards_start.into_iter().rev().map(|m| Move::new(m.disk, m.to, m.from));
        Ok((depths[0] + depths[1], undone.chain(towards_goal).collect()))
    }
}

/// Advances both waves, or just one if it is much the cheaper. The choice never depends on the
/// threads, so neither does the path.
fn advance<K: Key>(
    [forward, backward]: &mut [Wave<K>; 2],
    threaded: impl FnOnce() -> bool,
) -> Result<(), Full> {
    match (forward.front.len(), backward.front.len()) {
        (ahead, behind) if ahead * 2 < behind => forward.advance(),
        (ahead, behind) if behind * 2 < ahead => backward.advance(),
        (ahead, _) if ahead >= BLOCKS_WORTH_A_THREAD && threaded() => thread::scope(|scope| {
            let other = scope.spawn(|| backward.advance());
            forward.advance().and(other.join().expect("a wave does not panic"))
        }),
        _ => forward.advance().and_then(|()| backward.advance()),
    }
}

/// Positions that both waves have reached by a shortest path, and their depth in each.
fn meeting<K: Key>(waves: &[Wave<K>; 2]) -> Option<(Block<K>, [u64; 2])> {
    let small = usize::from(waves[1].front.len() < waves[0].front.len());
    let mut depths = waves.each_ref().map(|wave| wave.depth);
    let mut found = None;
    for block in &waves[small].front {
        match waves[1 - small].reached(block) {
            [0, 0] => {}
            [0, bits] => found = found.or(Some(Block { key: block.key.clone(), bits })),
            // The waves advanced together and passed each other by one move.
            [bits, _] => {
                depths[1 - small] -= 1;
                return Some((Block { key: block.key.clone(), bits }, depths));
            }
        }
    }
    found.map(|block| (block, depths))
}
