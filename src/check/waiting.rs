use std::ops::Range;

use crate::notation::read::{Quote, Run, Source};
use crate::puzzle::Claim;

/// Moves are replayed this many at a time, so a short list that loses is never replayed at all.
const MOST_MOVES: usize = 1 << 15;
const MOST_BYTES: usize = 1 << 20;

/// Moves that wait for replay, with their text in case one has to be quoted.
#[derive(Default)]
pub struct Waiting {
    pub claims: Vec<Claim>,
    text: Vec<u8>,
    /// Each run's first claim, and its place in `text`.
    runs: Vec<(usize, Range<usize>, Source)>,
}

impl Waiting {
    pub fn push(&mut self, run: &Run) {
        let place = self.text.len()..self.text.len() + run.text.len();
        self.runs.push((self.claims.len(), place, run.source));
        self.claims.extend_from_slice(run.claims);
        self.text.extend_from_slice(run.text);
    }

    pub fn is_full(&self) -> bool {
        self.claims.len() >= MOST_MOVES || self.text.len() >= MOST_BYTES
    }

    pub fn clear(&mut self) {
        self.claims.clear();
        self.text.clear();
        self.runs.clear();
    }

    pub fn quote(&self, index: usize) -> Quote {
        let (first, text, source) = &self.runs[self.runs.partition_point(|run| run.0 <= index) - 1];
        source.quote(&self.text[text.clone()], index - first)
    }
}
