//! Which of a text's lists is the answer. Prose cuts the moves into pieces, [`joining`] makes lists
//! of those, and [`ranking`] keeps the best. No list is ever preferred for being right.

mod joining;
mod lead;
mod list;
mod piece;
mod positions;
mod ranking;
mod trials;
mod waiting;

use std::mem;

use self::lead::Lead;
pub use self::list::{List, Replayed, Stop};
use self::piece::{Mark, Piece};
use self::positions::Positions;
pub use self::ranking::Others;
use self::ranking::Ranking;
use self::trials::Trials;
pub use self::waiting::Waiting;
use super::statement::{
    Count, CountForm, Intro, Numbering, Quote, Run, Statement, Suspect, Tag, Thinking, Tone,
};
use crate::puzzle::{Claim, Puzzle};

/// `R` is whatever has replayed a long list so far.
pub struct Chooser<'a, R> {
    trials: Trials<'a>,
    thinking: Thinking,
    is_in_tags: bool,
    /// What has come since the last move.
    lead: Lead,
    piece: Option<Piece<R>>,
    /// The list before it, which it may yet join.
    open: Option<Piece<R>>,
    ranking: Ranking<R>,
    /// For as long as there is no move.
    positions: Option<Positions<R>>,
    signs: Signs,
    /// How many bytes have been read.
    pub offset: u64,
    /// If each list is wanted rather than the best: those that have ended, and whether in thinking.
    pub ended: Option<Vec<(List<R>, bool)>>,
}

/// What was noticed beside the lists.
#[derive(Default)]
pub struct Signs {
    /// All before this byte is thinking, by a closing tag that nothing opened.
    pub thinking_end: u64,
    /// The first text that could be a move but was not read as one.
    pub suspect: Option<Quote>,
    /// Even if it is in thinking.
    pub first_move_line: Option<u64>,
}

/// The answer, which is empty if there is none, and what else the text held.
pub struct Choice<R> {
    pub list: List<R>,
    pub is_found: bool,
    pub others: Others,
    pub signs: Signs,
}

impl<R> Choice<R> {
    /// One of so many lists, to be judged by itself.
    pub fn alone(list: List<R>, candidates: u64) -> Self {
        let others = Others { candidates, ..Others::default() };
        Self { list, is_found: true, others, signs: Signs::default() }
    }
}

impl<'a, R: Replayed> Chooser<'a, R> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            trials: Trials::new(puzzle),
            thinking: Thinking::default(),
            is_in_tags: false,
            lead: Lead::default(),
            piece: None,
            open: None,
            ranking: Ranking::default(),
            positions: Some(Positions::default()),
            signs: Signs::default(),
            offset: 0,
            ended: None,
        }
    }

    pub fn take(&mut self, statement: Statement) {
        if let Statement::Moves(run) = &statement {
            self.signs.first_move_line.get_or_insert(run.source.first_line);
        }
        match statement {
            Statement::Tag(tag) => self.enter(tag),
            _ if self.thinking.is_open && self.ended.is_none() => {}
            Statement::Moves(run) => self.push(&run),
            Statement::Suspect(Suspect { quote, numbering, tone, half }) => {
                self.signs.suspect.get_or_insert_with(|| quote.clone());
                self.piece(numbering, tone).halt(Stop::unreadable(quote), half);
            }
            Statement::Gap(quote) => {
                self.piece(Numbering::None, Tone::Plain).halt(Stop::gap(quote), None)
            }
            Statement::Position(stacks, line) => match (&mut self.positions, &mut self.piece) {
                (Some(positions), _) => positions.take(&stacks, line, self.trials.puzzle),
                (_, Some(piece)) if !self.lead.is_parted => piece.list.expect(&stacks),
                _ => {}
            },
            Statement::Count(count) => self.count(count),
            Statement::Open => self.lead.after_edge(true),
            Statement::Edge => self.lead.after_edge(false),
            Statement::Blank => self.lead.after_blank(),
            Statement::Aside(intro) => {
                self.lead.after_aside(intro);
                self.empty_list(intro);
            }
            Statement::Prose(intro, count) => self.prose(intro, count),
            Statement::Mention(line) => {
                self.pass_over([line; 2]);
                self.prose(Intro::default(), None);
            }
        }
    }

    /// A list with enough moves waiting to be worth replaying, and whether it is the one being read.
    pub fn full_list(&mut self) -> Option<(&mut List<R>, bool)> {
        if self.piece.as_ref().is_some_and(|piece| piece.list.is_full()) {
            self.settle();
            return Some((&mut self.piece.as_mut()?.list, true));
        }
        let open = self.open.as_mut().map(|open| &mut open.list);
        let positions = self.positions.as_mut().map(|positions| &mut positions.list);
        open.into_iter().chain(positions).find(|list| list.is_full()).map(|list| (list, false))
    }

    /// Ends the list that is being read, as the end of the text does.
    pub fn end_list(&mut self) {
        self.end_piece();
        self.retire();
    }

    pub fn finish(mut self) -> Choice<R> {
        self.end_list();
        let (best, mut others) = self.ranking.finish();
        let by_positions = self.positions.and_then(Positions::into_list).filter(|_| best.is_none());
        others.candidates += u64::from(by_positions.is_some());
        let found = best.or(by_positions);
        let is_found = found.is_some();
        let list = found.unwrap_or_else(|| List::counted(self.lead.count));
        Choice { list, is_found, others, signs: self.signs }
    }

    fn enter(&mut self, tag: Tag) {
        if let Some(piece) =
            self.piece.as_mut().filter(|_| self.is_in_tags && tag == Tag::EndAnswer)
        {
            piece.mark = Mark::ClosedTags;
        }
        self.end_list();
        self.lead = Lead::default();
        if self.thinking.follow(tag) {
            self.ranking = Ranking::default();
            self.positions = Some(Positions::default());
            self.signs.suspect = None;
            self.signs.thinking_end = self.offset;
        }
        // A model that plans to use answer tags need not close them.
        self.is_in_tags = tag == Tag::Answer && !self.thinking.is_open;
    }

    fn push(&mut self, run: &Run) {
        self.positions = None;
        let disks = self.trials.puzzle.disks();
        let is_the_largest =
            disks > 1 && matches!(run.claims[..], [only] if only.disk() == Some(disks));
        let unparted = self.piece.as_ref().filter(|_| !self.lead.is_parted);
        let before_blank = unparted.filter(|_| self.lead.follows_blank);
        // "Move 3 disks to B. Move disk 4 to C. Move 3 disks to C" only outlines a solution.
        let may_be_outline = is_the_largest
            && self.lead.follows_sub_goal
            && (unparted.is_none() || self.lead.follows_blank);
        if may_be_outline || before_blank.is_some_and(|piece| piece.is_a_preface_to(run)) {
            self.lead.set_apart();
        } else if before_blank.is_some_and(|piece| piece.is_unlike(run)) {
            self.lead.is_parted = true;
        }
        let sums_up = is_the_largest && run.tone == Tone::Wordy && self.goes_home(run.claims[0]);
        let is_outline = may_be_outline || sums_up;
        self.piece(run.numbering, run.tone).push(run, is_outline);
        self.lead.follows_outline = may_be_outline;
    }

    /// Whether it takes the largest disk from its start to its goal.
    fn goes_home(&self, claim: Claim) -> bool {
        let puzzle = self.trials.puzzle;
        let ends = [puzzle.start(), puzzle.goal()].map(|end| end.peg_of(puzzle.disks()));
        claim.pegs().is_some_and(|pegs| pegs.map(Some) == ends)
    }

    /// The piece that a line goes to. Nothing parts one in tags, or one whose numbers run on.
    fn piece(&mut self, numbering: Numbering, tone: Tone) -> &mut Piece<R> {
        // What could not be read may be the first move of a wordy list.
        let is_unread = self.piece.as_ref().is_some_and(|piece| piece.list.moves == 0);
        if tone == Tone::Wordy && !is_unread {
            self.lead.set_apart();
        }
        let runs_on =
            numbering == Numbering::Next && self.piece.as_ref().is_some_and(|it| it.has_numbers);
        if self.lead.is_parted && !self.is_in_tags && !runs_on {
            self.end_piece();
        }
        let lead = mem::take(&mut self.lead);
        self.lead.follows_talk = tone == Tone::Wordy;
        self.piece.iter_mut().for_each(|piece| piece.resume(&lead));
        let piece =
            self.piece.get_or_insert_with(|| Piece::after(lead, self.is_in_tags, self.offset));
        piece.number(numbering);
        piece
    }

    fn count(&mut self, count: Count) {
        // Of "12", "13" and "23" on lines of their own, at most one is a count.
        if self.lead.count.as_ref().is_some_and(|earlier| earlier.form == CountForm::Bare) {
            self.signs.suspect.get_or_insert_with(|| count.quote.clone());
        }
        self.lead.count = self.count_for_the_list_above(count).or(self.lead.count.take());
    }

    /// Gives back a count that belongs to the next list instead.
    fn count_for_the_list_above(&mut self, count: Count) -> Option<Count> {
        let is_near = self.is_in_tags
            || !self.lead.is_parted
            || (count.form == CountForm::Worded && !self.lead.has_prose);
        match self.piece.as_mut().filter(|piece| is_near && piece.list.moves > 0) {
            Some(piece) if count.form != CountForm::Leading => piece.list.count_after(count),
            _ => return Some(count),
        }
        None
    }

    fn prose(&mut self, intro: Intro, count: Option<Count>) {
        let leading = count.and_then(|count| self.count_for_the_list_above(count));
        self.lead.after_prose(intro);
        self.lead.count = leading.or(self.lead.count.take());
        self.empty_list(intro);
    }

    fn empty_list(&mut self, intro: Intro) {
        let is_due = if self.is_in_tags { self.piece.is_none() } else { self.lead.is_final() };
        if intro.gives_nothing && is_due {
            self.piece(Numbering::None, Tone::Plain).is_empty_on_purpose = true;
            self.lead.after_edge(false);
        }
    }

    fn end_piece(&mut self) {
        self.settle();
        match self.piece.take() {
            Some(piece) if piece.is_a_list() => self.open = Some(piece),
            Some(piece) => {
                piece.lines.into_iter().for_each(|lines| self.pass_over(lines));
                self.lead.has_prose = true;
            }
            None => {}
        }
    }

    /// Joins the piece to the open list, or else ends that list.
    fn settle(&mut self) {
        let (Some(piece), Some(open)) = (&mut self.piece, &mut self.open) else { return };
        if joining::continues(piece, open, &mut self.trials) {
            self.piece =
                self.open.take().zip(self.piece.take()).map(|(open, piece)| open.joined(piece));
            return;
        }
        piece.weigh_against(open);
        if piece.is_a_list() {
            self.retire();
        }
    }

    /// Notes lines that look like moves, but are in no list.
    fn pass_over(&mut self, lines: [u64; 2]) {
        self.ranking.skip(lines);
        if let Some(before) =
            self.piece.as_mut().or(self.open.as_mut()).filter(|it| !it.is_closed())
        {
            before.list.passed_over.get_or_insert(lines[0]);
        }
    }

    /// Ranks the open list, which can grow no more.
    fn retire(&mut self) {
        let Some(list) = self.open.take().map(Piece::finished) else { return };
        match &mut self.ended {
            Some(ended) => ended.push((list.list, self.thinking.is_open)),
            None => self.ranking.add(list, &mut self.trials),
        }
    }
}
