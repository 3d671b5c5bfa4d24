use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::{Method, Solution, solve};
use crate::count::{MoveCount, three_pegs};
use crate::error::{Error, Result};
use crate::options::Options;
use crate::puzzle::{Move, Position, Puzzle, Rules};
use crate::search::{self, Table};

/// Each question gets this budget of its own, so that answers are quick and repeat exactly.
const MOST_POSITIONS: u64 = 1 << 23;
const MOST_BYTES: u64 = 128 << 20;
/// 40 misplaced disks on four pegs, or 10 on 255: far past what those positions can cover.
const MOST_BITS_OF_CHOICE: f64 = 80.0;

/// Knows the way to a puzzle's goal from any position, as far as that is cheap to work out.
#[derive(Clone)]
pub struct Guide {
    puzzle: Puzzle,
    table: Option<Arc<Table>>,
    reference: OnceLock<Option<Solution>>,
    /// For each question's search, if it may make one.
    budget: Option<Options>,
    was_cancelled: Arc<AtomicBool>,
}

impl Guide {
    /// Of the options, only the callback is used.
    pub fn new(puzzle: &Puzzle, options: &Options) -> Self {
        Self {
            puzzle: puzzle.clone(),
            table: Table::shared(puzzle),
            reference: OnceLock::new(),
            budget: Some(options.clone().memory(MOST_BYTES).within(|| None).threads(1)),
            was_cancelled: Arc::default(),
        }
    }

    /// A guide that knows only what formulas and tables tell.
    pub fn without_search(&self) -> Self {
        Self { budget: None, ..self.clone() }
    }

    /// Fails if a question since the last call went unanswered because its search was cancelled.
    pub fn must_not_be_cancelled(&self) -> Result<()> {
        if self.was_cancelled.swap(false, Relaxed) { Err(Error::Cancelled) } else { Ok(()) }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle's solution, unless it takes a search.
    pub fn reference(&self) -> Option<&Solution> {
        let closed_form = || match Method::of(&self.puzzle).ok()? {
            Method::Search => None,
            _ => solve(&self.puzzle, &Options::new()).ok(),
        };
        self.reference.get_or_init(closed_form).as_ref()
    }

    /// The exact distance to the goal.
    pub fn distance(&self, position: &Position) -> Option<MoveCount> {
        let goal = self.puzzle.goal();
        if position == goal || self.has_formula() {
            return Some(MoveCount(three_pegs::route(position.places(), goal.places()).length));
        }
        if let Some(table) = &self.table {
            return Some(u64::from(table.distance(position)).into());
        }
        if let Some(reference) = self.reference().filter(|found| found.minimum().is_proven())
            && let Some(step) = reference.step_of(position)
        {
            return reference.length().checked_sub(&step);
        }
        self.search(position, search::distance).map(Into::into)
    }

    /// A move that begins a shortest way to the goal, or goes on with the best known one.
    pub fn next_move(&self, position: &Position) -> Option<Move> {
        if let Some(reference) = self.reference()
            && let Some(step) = reference.step_of(position)
        {
            return reference.move_at(&(step + &1.into()));
        }
        let rest = self.puzzle.starting_at(position.clone());
        if self.has_formula() {
            return solve(&rest, &Options::new()).ok()?.moves().next();
        }
        let Some(table) = &self.table else {
            return self.search(position, search::path)?.first().copied();
        };
        position.legal_moves(rest.rules()).find(|&next| {
            let mut after = position.clone();
            after.apply(next);
            table.distance(&after) < table.distance(position)
        })
    }

    fn search<T>(
        &self,
        position: &Position,
        find: fn(&Puzzle, u64, &Options) -> Result<T>,
    ) -> Option<T> {
        let budget = self.budget.as_ref()?;
        let found = find(&self.within_reach(position)?, self.most_positions(), budget);
        self.was_cancelled.fetch_or(matches!(found, Err(Error::Cancelled)), Relaxed);
        found.ok()
    }

    /// The rest of the puzzle, unless so many disks are out of place that no search could finish it.
    fn within_reach(&self, position: &Position) -> Option<Puzzle> {
        let places = position.places().iter().zip(self.puzzle.goal().places());
        let misplaced = places.filter(|(now, wanted)| now != wanted).count();
        let choices = misplaced as f64 * f64::from(self.puzzle.pegs()).log2();
        (choices <= MOST_BITS_OF_CHOICE).then(|| self.puzzle.starting_at(position.clone()))
    }

    /// Each position has a move to try for every pair of pegs, so many pegs get fewer positions.
    fn most_positions(&self) -> u64 {
        MOST_POSITIONS / (u64::from(self.puzzle.pegs()).pow(2) / 16).max(1)
    }

    fn has_formula(&self) -> bool {
        (self.puzzle.pegs(), self.puzzle.rules()) == (3, Rules::Classic)
    }
}
