//! Moves with no prose among them, and how they were introduced. Joined pieces are a piece too.

use super::lead::Lead;
use super::list::{List, Replayed, Stop};
use crate::answer::statement::{Half, Numbering, Portion, Quote, Run};

const MAX_HALVES: usize = 256;

/// What says that a list is the answer, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    None,
    /// `moves =`.
    Assigned,
    Final,
    OpenTags,
    ClosedTags,
}

pub struct Piece<R> {
    pub list: List<R>,
    /// Those of its moves, and of anything that stopped it.
    pub lines: Option<[u64; 2]>,
    pub mark: Mark,
    /// What came before it.
    pub lead: Lead,
    /// That of its first line.
    pub numbering: Numbering,
    pub has_numbers: bool,
    /// How many later pieces it has taken in.
    pub joins: u64,
    /// It is `[]`.
    pub is_empty_on_purpose: bool,
    /// It is only the largest disk's move, among words about the solution.
    pub is_outline: bool,
    /// By itself it takes the tower to another peg.
    pub is_whole: bool,
    /// The first of its lines that say only which disk goes where.
    halves: Vec<Half>,
    /// Those are all that it has, and they make another answer.
    is_a_rival: bool,
}

impl<R: Replayed> Piece<R> {
    pub fn after(mut lead: Lead, is_in_tags: bool, offset: u64) -> Self {
        let marks = [
            (is_in_tags, Mark::OpenTags),
            (lead.is_final(), Mark::Final),
            (lead.assigns, Mark::Assigned),
        ];
        let mut list = List::counted(lead.count.take());
        list.offset = offset;
        Self {
            list,
            lines: None,
            mark: marks.into_iter().find(|&(has, _)| has).map_or(Mark::None, |(_, mark)| mark),
            lead,
            numbering: Numbering::None,
            has_numbers: false,
            joins: 0,
            is_empty_on_purpose: false,
            is_outline: false,
            is_whole: false,
            halves: Vec::new(),
            is_a_rival: false,
        }
    }

    /// It goes on after all, so it was not just the first few moves, nor counted whole.
    pub fn resume(&mut self, lead: &Lead) {
        if lead.is_parted && self.mark < Mark::OpenTags {
            self.lead.portion = lead.portion.filter(|&portion| portion == Portion::First);
            self.list.forget_phase_count();
        }
    }

    pub fn number(&mut self, numbering: Numbering) {
        if self.lines.is_none() {
            self.numbering = numbering;
        }
        self.has_numbers |= numbering != Numbering::None;
    }

    pub fn push(&mut self, run: &Run, is_outline: bool) {
        if self.lead.portion.take_if(|portion| *portion == Portion::Last).is_some() {
            self.list.halt(Stop::gap(run.first_quote()));
        }
        self.list.push(run);
        self.is_outline = is_outline && self.list.moves == 1;
        self.extend([self.list.first_line, self.list.last_line]);
    }

    pub fn halt(&mut self, stop: Stop, half: Option<Half>) {
        self.extend([stop.quote.line; 2]);
        self.list.halt(stop);
        let has_room = self.halves.len() < MAX_HALVES;
        self.halves
            .extend(half.filter(|half| has_room && half.disk.is_some() && half.to.is_some()));
    }

    pub fn joined(mut self, later: Self) -> Self {
        later.lines.into_iter().for_each(|lines| self.extend(lines));
        self.lead.portion = later.lead.portion;
        self.has_numbers |= later.has_numbers;
        self.is_outline &= later.list.moves == 0;
        self.joins += 1;
        self.list.absorb(later.list);
        self
    }

    /// A list that was introduced as the first few moves ends in a gap.
    pub fn finished(mut self) -> Self {
        if self.lead.portion.is_some() {
            self.list.halt(Stop::gap(Quote { line: self.list.last_line, text: String::new() }));
        }
        self
    }

    fn extend(&mut self, [first, last]: [u64; 2]) {
        let [own_first, own_last] = self.lines.unwrap_or([first, last]);
        self.lines = Some([own_first.min(first), own_last.max(last)]);
    }

    /// With no whole move, it is still a list if its halves are nearly as many as the
    /// `earlier` list's moves, and do not just repeat those.
    pub fn weigh_against(&mut self, earlier: &Self) {
        let is_long = self.halves.len() as u64 * 4 >= earlier.list.moves.max(3) * 3;
        let mut pairs = self.halves.iter().zip(earlier.list.first_claims());
        self.is_a_rival =
            self.list.moves == 0 && is_long && !pairs.all(|(half, &claim)| half.fits(claim));
    }

    /// A final answer is judged even if none of it can be read.
    pub fn is_a_list(&self) -> bool {
        self.length() > 0
            || (self.mark >= Mark::Final && (self.is_empty_on_purpose || !self.list.has_gap))
    }

    /// Whether tags, or the brackets after a mark, say where it ends.
    pub fn is_closed(&self) -> bool {
        self.mark >= Mark::OpenTags || (self.mark > Mark::None && self.lead.follows_bracket)
    }

    /// A lone move with no number is no part of a list that then starts at 1.
    pub fn is_a_preface_to(&self, run: &Run) -> bool {
        run.numbering == Numbering::First && !self.has_numbers && self.list.moves <= 1
    }

    /// Whether the run may give the moves once more: from step 1 in another manner, or with several
    /// to a line where this piece has not, or the other way round.
    pub fn is_unlike(&self, run: &Run) -> bool {
        let Some(notation) = self.list.notation else { return false };
        let is_other = notation != run.notation || !self.has_numbers;
        let is_crowded = self.list.moves > self.list.last_line - self.list.first_line + 1;
        (is_other && run.numbering == Numbering::First) || is_crowded != run.is_crowded()
    }

    pub fn length(&self) -> u64 {
        if self.is_a_rival { self.halves.len() as u64 } else { self.list.moves }
    }

    pub fn is_a_fragment_of(&self, other: &Self) -> bool {
        self.length() * 2 < other.length() && !self.is_whole
    }
}
