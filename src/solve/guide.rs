use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::{Method, Solution, count, solve};
use crate::count::MoveCount;
use crate::error::{Error, Result};
use crate::options::Options;
use crate::puzzle::{Move, Position, Puzzle, Rules};
use crate::search::{Search, Table};

/// Each question gets this budget of its own, so that answers are quick and repeat exactly.
const MAX_WORK: u64 = 80_000_000;
const MAX_BYTES: u64 = 128 << 20;
/// 40 misplaced disks on four pegs, or 10 on 255: far past what that work can cover.
const MAX_BITS_OF_CHOICE: f64 = 80.0;

/// Knows the way to a puzzle's goal from any position, as far as that is cheap to work out.
#[derive(Clone)]
pub struct Guide {
    puzzle: Puzzle,
    table: Option<Arc<Table>>,
    reference: OnceLock<Option<Solution>>,
    /// For each question's search, if it may make one.
    budget: Option<Options>,
    was_cancelled: Arc<AtomicBool>,
    is_silent: bool,
    /// That within which the puzzle's minimum was found, if its path is a small value too.
    gates_budget: Option<Options>,
}

impl Guide {
    /// Of the options, only the callback is used.
    pub fn new(puzzle: &Puzzle, options: &Options) -> Self {
        Self {
            puzzle: puzzle.clone(),
            table: Table::shared(puzzle),
            reference: OnceLock::new(),
            budget: Some(options.clone().memory(MAX_BYTES).within(|| None).threads(1)),
            was_cancelled: Arc::default(),
            is_silent: false,
            gates_budget: None,
        }
    }

    /// A guide that knows only what formulas and tables tell.
    pub fn without_search(&self) -> Self {
        Self { budget: None, gates_budget: None, ..self.clone() }
    }

    /// For a puzzle whose minimum has been found within these options.
    pub fn having_counted(self, options: &Options) -> Self {
        let is_for_gates =
            self.table.is_none() && self.puzzle.pegs() == 4 && Search::has_gates(&self.puzzle);
        Self { gates_budget: is_for_gates.then(|| options.clone()), ..self }
    }

    fn on_gates(&self) -> Option<Solution> {
        let found = solve(&self.puzzle, self.gates_budget.as_ref()?);
        self.was_cancelled.fetch_or(matches!(found, Err(Error::Cancelled)), Relaxed);
        found.ok()
    }

    /// One that knows no way, since even a formula takes time for each disk.
    pub fn silent(&self) -> Self {
        Self { is_silent: true, ..self.without_search() }
    }

    pub fn is_silent(&self) -> bool {
        self.is_silent
    }

    /// Fails if a question since the last call went unanswered because its search was cancelled.
    pub fn must_not_be_cancelled(&self) -> Result<()> {
        if self.was_cancelled.swap(false, Relaxed) { Err(Error::Cancelled) } else { Ok(()) }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn table_bytes(&self) -> usize {
        self.table.as_deref().map_or(0, Table::bytes)
    }

    /// The puzzle's solution, unless it takes a search.
    pub fn reference(&self) -> Option<&Solution> {
        let small_value = || match Method::of(&self.puzzle).ok()? {
            Method::Search => self.on_gates(),
            _ => solve(&self.puzzle, &Options::new()).ok(),
        };
        self.reference.get_or_init(small_value).as_ref()
    }

    /// The exact distance to the goal.
    pub fn distance(&self, position: &Position) -> Option<MoveCount> {
        self.way_from(position)?.ok()
    }

    /// Whether there is known to be no way to the goal.
    pub fn is_dead_end(&self, position: &Position) -> bool {
        // Only a graph of one's own can have a move that no others undo.
        matches!(self.puzzle.rules(), Rules::Graph(_))
            && matches!(self.way_from(position), Some(Err(DeadEnd)))
    }

    fn way_from(&self, position: &Position) -> Option<Result<MoveCount, DeadEnd>> {
        if self.is_silent {
            return None;
        }
        let rest = self.puzzle.starting_at(position.clone());
        if has_formula(&rest) {
            return Some(Ok(count(&rest, &Options::new()).ok()?.length().clone()));
        }
        if let Some(table) = &self.table {
            return Some(
                table.distance(position).map(|moves| u64::from(moves).into()).ok_or(DeadEnd),
            );
        }
        if let Some(reference) = self.reference().filter(|found| found.minimum().is_proven())
            && let Some(step) = reference.step_of(position)
        {
            return reference.length().checked_sub(&step).map(Ok);
        }
        Some(self.search(&rest, |search| search.distance(&rest))?.map(Into::into))
    }

    /// A move that begins a shortest way to the goal, or goes on with the best known one.
    pub fn next_move(&self, position: &Position) -> Option<Move> {
        if self.is_silent {
            return None;
        }
        if let Some(reference) = self.reference()
            && let Some(step) = reference.step_of(position)
        {
            return reference.move_at(&(step + &1.into()));
        }
        let rest = self.puzzle.starting_at(position.clone());
        if has_formula(&rest) {
            return solve(&rest, &Options::new()).ok()?.moves().next();
        }
        let Some(table) = &self.table else {
            return self.search(&rest, |search| search.way(&rest))?.ok()?.first_move();
        };
        let nearer = table.distance(position)?.checked_sub(1)?;
        position.legal_moves(rest.rules()).find(|&next| {
            let mut after = position.clone();
            after.apply(next);
            table.distance(&after) == Some(nearer)
        })
    }

    fn search<T>(
        &self,
        rest: &Puzzle,
        find: impl FnOnce(Search) -> Result<T>,
    ) -> Option<Result<T, DeadEnd>> {
        let budget = self.budget.as_ref().filter(|_| is_within_reach(rest))?;
        match find(Search::new(budget).within(MAX_WORK)) {
            Ok(found) => Some(Ok(found)),
            Err(Error::Unsolvable(_)) => Some(Err(DeadEnd)),
            Err(error) => {
                self.was_cancelled.fetch_or(matches!(error, Error::Cancelled), Relaxed);
                None
            }
        }
    }
}

struct DeadEnd;

/// Frame and Stewart's is left out, since on more than four pegs it is not known to be exact.
fn has_formula(rest: &Puzzle) -> bool {
    matches!(Method::of(rest), Ok(Method::NothingToMove | Method::ThreePegs | Method::Restricted))
}

/// Whether few enough disks are out of place for a search to have a chance.
fn is_within_reach(rest: &Puzzle) -> bool {
    let places = rest.start().places().iter().zip(rest.goal().places());
    let misplaced = places.filter(|(now, wanted)| now != wanted).count();
    misplaced as f64 * f64::from(rest.pegs()).log2() <= MAX_BITS_OF_CHOICE
}
