use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::FxBuildHasher;

use super::trials::Trials;
use super::waiting::Waiting;
use crate::answer::statement::{Count, CountForm, Notation, Quote, Run, Source, Spelling};
use crate::count::MoveCount;
use crate::puzzle::{Board, Claim, Disk};

/// Whatever plays a list's moves in earnest, a batch at a time.
pub trait Replayed {
    /// `None` after an illegal move.
    fn legal_board(&self) -> Option<&Board>;
}

/// One of a text's lists, in bounded memory however long it is.
pub struct List<R> {
    /// That of the first move.
    pub notation: Option<Notation>,
    pub moves: u64,
    /// The byte of the text at which it starts.
    pub offset: u64,
    pub first_line: u64,
    pub last_line: u64,
    pub stop: Option<Stop>,
    pub has_gap: bool,
    /// The first line after its start that looked like a move, and is in no list.
    pub passed_over: Option<u64>,
    /// What it calls its pegs, in the order of their first use.
    pub spellings: Vec<Spelling>,
    /// The first batch, kept as evidence for hints.
    pub opening: Vec<Claim>,
    pub replay: Option<R>,
    batch: Waiting,
    count_before: Option<Count>,
    /// Those after the last move so far.
    counts_after: Vec<Count>,
    scout: Option<Scout>,
}

/// The place past which a list cannot be replayed.
#[derive(Clone)]
pub struct Stop {
    pub is_gap: bool,
    pub quote: Quote,
}

/// A quick replay ahead of the real one, to tell whether a later piece can continue the list.
struct Scout {
    /// `None` after an illegal move.
    board: Option<Board>,
    /// How many of the batch's moves it has played.
    played: usize,
}

impl Stop {
    pub fn gap(quote: Quote) -> Self {
        Self { is_gap: true, quote }
    }

    pub fn unreadable(quote: Quote) -> Self {
        Self { is_gap: false, quote }
    }
}

impl<R: Replayed> List<R> {
    pub fn counted(count: Option<Count>) -> Self {
        Self {
            notation: None,
            moves: 0,
            offset: 0,
            first_line: 0,
            last_line: 0,
            stop: None,
            has_gap: false,
            passed_over: None,
            spellings: Vec::new(),
            opening: Vec::new(),
            replay: None,
            batch: Waiting::default(),
            count_before: count,
            counts_after: Vec::new(),
            scout: None,
        }
    }

    pub fn push(&mut self, run: &Run) {
        self.resume();
        if self.notation.is_none() {
            self.first_line = run.source.find(&run.text, 0).0;
            self.offset = run.source.offset;
        }
        if !self.notation.get_or_insert(run.notation).mixes_with(run.notation) {
            return self.halt(Stop::unreadable(run.first_quote()));
        }
        self.moves += run.claims.len() as u64;
        self.last_line = self.last_line.max(run.source.last_line);
        self.learn(&run.spellings);
        if self.stop.is_none() {
            self.batch.push(run);
        }
    }

    pub fn push_one(&mut self, notation: Notation, claim: Claim, line: u64, text: &str) {
        let text = text.as_bytes();
        self.push(&Run::new(notation, &[claim], text, Source::of(text, line, 0)));
    }

    /// Appends a piece that has not been replayed.
    pub fn absorb(&mut self, later: Self) {
        self.resume();
        self.forget_phase_count();
        self.passed_over = self.passed_over.or(later.passed_over);
        match (self.notation, later.notation) {
            (Some(own), Some(other)) if !own.mixes_with(other) => {
                let quote = later.batch.first_quote().or(later.stop.map(|stop| stop.quote));
                return self.halt(Stop::unreadable(quote.expect("a piece is not empty")));
            }
            (None, _) => (self.first_line, self.offset) = (later.first_line, later.offset),
            _ => {}
        }
        self.notation = self.notation.or(later.notation);
        self.moves += later.moves;
        self.last_line = self.last_line.max(later.last_line);
        self.learn(&later.spellings);
        self.counts_after = later.counts_after;
        self.has_gap |= later.has_gap;
        if self.stop.is_none() {
            self.batch.append(later.batch);
            self.stop = later.stop;
        }
    }

    /// "The first part takes 3 moves" was about the moves so far.
    pub fn forget_phase_count(&mut self) {
        self.count_before.take_if(|count| {
            count.form != CountForm::Bare && count.quote.text == self.moves.to_string()
        });
    }

    /// More moves have come, so a count in words was only that so far, and a bare number was no count.
    fn resume(&mut self) {
        for count in std::mem::take(&mut self.counts_after) {
            if count.form == CountForm::Bare {
                self.halt(Stop::unreadable(count.quote));
            }
        }
    }

    fn learn(&mut self, spellings: &[Spelling]) {
        const MAX: usize = 256;
        for spelling in spellings {
            if self.spellings.len() < MAX
                && self.spellings.iter().all(|known| known.peg != spelling.peg)
            {
                self.spellings.push(spelling.clone());
            }
        }
    }

    pub fn halt(&mut self, stop: Stop) {
        self.has_gap |= stop.is_gap;
        self.stop.get_or_insert(stop);
    }

    /// Notes the position that the text shows after the moves so far.
    pub fn expect(&mut self, stacks: &[Vec<Disk>]) {
        if self.stop.is_none() && self.moves > 0 {
            self.batch.expect(stacks);
        }
    }

    pub fn count_after(&mut self, count: Count) {
        let is_bare = |count: &Count| count.form == CountForm::Bare;
        if is_bare(&count) && self.counts_after.iter().any(is_bare) {
            self.resume();
        }
        // Two different ones are enough to have one wrong.
        if self.counts_after.len() < 2
            && self.counts_after.iter().all(|known| known.quote.text != count.quote.text)
        {
            self.counts_after.push(count);
        }
    }

    /// The first stated count that is not a plain integer equal to the moves given.
    pub fn wrong_count(&self, minimum: Option<&MoveCount>) -> Option<&Quote> {
        let is_right = |count: &Count| {
            let is_the_minimum = count.is_least
                && minimum.is_none_or(|minimum| count.quote.text == minimum.to_string());
            is_the_minimum || count.quote.text == self.moves.to_string()
        };
        let mut stated = self.count_before.iter().chain(&self.counts_after);
        stated.find(|count| !is_right(count)).map(|count| &count.quote)
    }

    /// The same for two lists that have the same pegs in the same order, and no stop.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = FxBuildHasher.build_hasher();
        (self.moves, self.stop.as_ref().map(|stop| stop.quote.line)).hash(&mut hasher);
        for claim in self.first_claims() {
            let disk = claim.disk().filter(|_| claim.from == Claim::WHEREVER);
            (disk, claim.from, claim.to).hash(&mut hasher);
        }
        hasher.finish()
    }

    /// The board after all the moves, unless they stop or break the rules.
    pub(super) fn scouted(&mut self, trials: &mut Trials) -> Option<&mut Board> {
        if self.stop.is_some() {
            return None;
        }
        let scout = self.scout.get_or_insert_with(|| {
            let board = match &self.replay {
                Some(replay) => replay.legal_board().cloned(),
                None => trials.spare_board(),
            };
            Scout { board, played: 0 }
        });
        let waiting = &self.batch.claims[scout.played..];
        scout.played += waiting.len();
        scout.board.take_if(|board| board.play_all(waiting).1.is_some());
        scout.board.as_mut()
    }

    /// Those of the first batch.
    pub fn first_claims(&self) -> &[Claim] {
        if self.replay.is_some() { &self.opening } else { &self.batch.claims }
    }

    pub fn is_full(&self) -> bool {
        self.batch.is_full()
    }

    /// Has `play` take the moves that wait, with the replay so far or else a `new` one.
    pub fn flush(&mut self, new: impl FnOnce() -> R, play: impl FnOnce(&mut R, &Waiting)) {
        if self.replay.is_none() {
            self.opening.clone_from(&self.batch.claims);
        }
        play(self.replay.get_or_insert_with(new), &self.batch);
        self.batch.clear();
        self.scout = None;
    }
}
