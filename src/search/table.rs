use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use super::meter::Meter;
use super::pages::Wave;
use super::race::Side;
use super::space::{Direction, Space, ones};
use crate::options::Options;
use crate::puzzle::{Position, Puzzle, Rules};

/// Ten disks on four pegs.
const MAX_POSITIONS: u64 = 1 << 20;
const MAX_SHARED_POSITIONS: u64 = 16 << 20;
const UNREACHABLE: u32 = u32::MAX;

/// Every position's distance to one goal.
pub struct Table {
    goal: Position,
    rules: Rules,
    size: usize,
    filled: OnceLock<(Space, Vec<u32>)>,
}

impl Table {
    /// `None` if the goal cannot be reached. The first call fills the table.
    pub fn distance(&self, position: &Position) -> Option<u32> {
        let (space, distances) = self.filled.get_or_init(|| self.fill());
        Some(distances[space.number(position.places())]).filter(|&distance| distance != UNREACHABLE)
    }

    /// Those that it takes once it is filled.
    pub fn bytes(&self) -> usize {
        self.size * size_of::<u32>()
    }

    fn fill(&self) -> (Space, Vec<u32>) {
        let goal = self.goal.places();
        let space = Space::new(goal.len(), self.goal.pegs(), self.rules, Direction::Backward);
        let (bits, words) = (space.bits_per_word(), space.words_per_page());
        let mut distances = vec![UNREACHABLE; self.size];
        distances[space.number(goal)] = 0;
        let mut wave = Wave::new(space, goal, Vec::new(), false);
        let (options, is_cancelled) = (Options::new(), false.into());
        let mut meter = Meter::new(&options, &is_cancelled);
        while wave.grow(&mut meter).is_ok() {
            for word in &wave.front {
                let page = wave.space.number(&wave.keys[word.page as usize]);
                let first = (page * words + usize::from(word.index)) * bits;
                ones(word.bits).for_each(|bit| distances[first + bit] = wave.depth as u32);
            }
        }
        (wave.space, distances)
    }
}

/// Tables are shared by all puzzles with the same goal, for as long as there is room.
static SHARED: LazyLock<Mutex<Shared>> = LazyLock::new(Mutex::default);

#[derive(Default)]
struct Shared {
    tables: FxHashMap<(Position, Rules), Arc<Table>>,
    positions: u64,
}

impl Table {
    /// The table for the puzzle's goal, unless it would be too large.
    pub fn shared(puzzle: &Puzzle) -> Option<Arc<Self>> {
        let size = u64::from(puzzle.pegs()).checked_pow(puzzle.disks())?;
        if size > MAX_POSITIONS {
            return None;
        }
        let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
        let (goal, rules) = (puzzle.goal().clone(), puzzle.rules());
        if let Some(table) = shared.tables.get(&(goal.clone(), rules)) {
            return Some(table.clone());
        }
        if shared.positions > MAX_SHARED_POSITIONS {
            *shared = Shared::default();
        }
        let table =
            Table { goal: goal.clone(), rules, size: size as usize, filled: OnceLock::new() };
        // Even a tiny table has its description of the moves.
        shared.positions += size.max(1 << 12);
        Some(shared.tables.entry((goal, rules)).or_insert(Arc::new(table)).clone())
    }
}
