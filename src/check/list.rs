use std::ops::Range;

use super::replay::{Referee, Replay};
use crate::notation::read::{Notation, Quote, Run, Source};
use crate::puzzle::Claim;

/// Moves are replayed this many at a time, so a short list that loses is never replayed at all.
const BATCH_MOVES: usize = 1 << 15;
const BATCH_BYTES: usize = 1 << 20;

/// One of a text's lists, in bounded memory however long it is.
#[derive(Default)]
pub struct List {
    /// That of the first move.
    pub notation: Option<Notation>,
    pub moves: u64,
    pub first_line: u64,
    pub last_line: u64,
    pub counts: Vec<Quote>,
    pub stop: Option<Stop>,
    pub has_gap: bool,
    /// The first batch, kept as evidence for hints.
    pub opening: Vec<Claim>,
    pub replay: Option<Replay>,
    batch: Batch,
}

/// The place past which a list cannot be replayed.
#[derive(Clone)]
pub struct Stop {
    pub is_gap: bool,
    pub quote: Quote,
}

/// Moves that wait for replay, with their text in case one has to be quoted.
#[derive(Default)]
pub struct Batch {
    pub claims: Vec<Claim>,
    text: Vec<u8>,
    /// Each run's first claim, and its place in `text`.
    runs: Vec<(usize, Range<usize>, Source)>,
}

impl Batch {
    pub fn quote(&self, index: usize) -> Quote {
        let (first, text, source) = &self.runs[self.runs.partition_point(|run| run.0 <= index) - 1];
        source.quote(&self.text[text.clone()], index - first)
    }
}

impl List {
    pub fn push(&mut self, run: &Run) {
        if self.notation.is_none() {
            self.first_line = run.source.quote(run.text, 0).line;
        }
        if *self.notation.get_or_insert(run.notation) != run.notation {
            return self.halt(Stop { is_gap: false, quote: run.source.quote(run.text, 0) });
        }
        self.moves += run.claims.len() as u64;
        self.last_line = run.source.last_line;
        if self.stop.is_none() {
            let Batch { claims, text, runs } = &mut self.batch;
            runs.push((claims.len(), text.len()..text.len() + run.text.len(), run.source));
            claims.extend_from_slice(run.claims);
            text.extend_from_slice(run.text);
        }
    }

    pub fn halt(&mut self, stop: Stop) {
        self.has_gap |= stop.is_gap;
        self.stop.get_or_insert(stop);
    }

    pub fn is_full(&self) -> bool {
        self.batch.claims.len() >= BATCH_MOVES || self.batch.text.len() >= BATCH_BYTES
    }

    /// Replays the moves that wait.
    pub fn flush(&mut self, referee: &Referee) {
        let replay = self.replay.get_or_insert_with(|| {
            self.opening.clone_from(&self.batch.claims);
            Replay::new(referee)
        });
        replay.play(&self.batch, referee);
        self.batch.claims.clear();
        self.batch.text.clear();
        self.batch.runs.clear();
    }

    /// The first stated count that is not a plain integer equal to the moves given.
    pub fn wrong_count(&self) -> Option<&Quote> {
        self.counts.iter().find(|count| count.text != self.moves.to_string())
    }
}
