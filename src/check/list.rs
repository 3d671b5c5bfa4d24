use super::replay::{Referee, Replay};
use super::waiting::Waiting;
use crate::notation::read::{Notation, Quote, Run};
use crate::puzzle::Claim;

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
    /// The first few moves as they were written.
    pub samples: Vec<(Claim, Quote)>,
    pub replay: Option<Replay>,
    batch: Waiting,
}

/// The place past which a list cannot be replayed.
#[derive(Clone)]
pub struct Stop {
    pub is_gap: bool,
    pub quote: Quote,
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
            self.batch.push(run);
        }
    }

    pub fn halt(&mut self, stop: Stop) {
        self.has_gap |= stop.is_gap;
        self.stop.get_or_insert(stop);
    }

    pub fn is_full(&self) -> bool {
        self.batch.is_full()
    }

    /// Replays the moves that wait.
    pub fn flush(&mut self, referee: &Referee) {
        let replay = self.replay.get_or_insert_with(|| {
            self.opening.clone_from(&self.batch.claims);
            let first = self.opening.iter().take(8).enumerate();
            self.samples = first.map(|(index, &claim)| (claim, self.batch.quote(index))).collect();
            Replay::new(referee)
        });
        replay.play(&self.batch, referee);
        self.batch.clear();
    }

    /// The first stated count that is not a plain integer equal to the moves given.
    pub fn wrong_count(&self) -> Option<&Quote> {
        self.counts.iter().find(|count| count.text != self.moves.to_string())
    }
}
