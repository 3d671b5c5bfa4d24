//! Which of a text's lists is the answer. The choice rests on form alone, never on which is right.

use std::mem;

use super::list::{List, Stop};
use crate::notation::read::{Event, Intro, Portion, Quote, Run, Tag};

/// How many lines of prose may come between "final answer" and its list.
const FINAL_ANSWER_REACH: u8 = 3;

#[derive(Default)]
pub struct Chooser {
    is_thinking: bool,
    in_tags: bool,
    in_fence: bool,
    current: Option<Candidate>,
    /// Whether only blank lines and asides have come since the current list's last move.
    is_beside_move: bool,
    lead: Lead,
    /// The best list of each kind: in closed tags, in unclosed tags, and in none.
    best: [Option<Candidate>; 3],
    candidates: u64,
    /// The first text that looked like a move but was none.
    suspect: Option<Quote>,
}

#[derive(Default)]
struct Candidate {
    list: List,
    is_fenced: bool,
    /// It follows `moves =` or "final answer".
    is_announced: bool,
    is_only_first_moves: bool,
    is_closed: bool,
    /// A number after the last move so far. If another move follows, it was no count.
    trailing_count: Option<Quote>,
}

/// What has been seen since the last list, which belongs to the next.
#[derive(Default)]
struct Lead {
    count: Option<Quote>,
    stop: Option<Stop>,
    assigns: bool,
    final_answer_reach: u8,
    portion: Option<Portion>,
}

impl Chooser {
    pub fn current(&mut self) -> Option<&mut List> {
        self.current.as_mut().map(|candidate| &mut candidate.list)
    }

    pub fn take(&mut self, event: Event) {
        match event {
            Event::Tag(Tag::EndThink) => *self = Self::default(),
            _ if self.is_thinking => {}
            Event::Tag(tag) => {
                self.end_list(tag == Tag::EndAnswer);
                self.lead = Lead::default();
                (self.in_tags, self.is_thinking) = (tag == Tag::Answer, tag == Tag::Think);
            }
            Event::Moves(run) => self.push(&run),
            Event::Open => self.interrupt(),
            Event::Close => {
                self.current.iter_mut().for_each(|current| current.is_closed = true);
            }
            Event::Count(quote) => match self.current.as_mut().filter(|_| self.is_beside_move) {
                Some(current) => {
                    if let Some(quote) = current.trailing_count.replace(quote) {
                        current.list.halt(Stop { is_gap: false, quote });
                    }
                }
                None => self.lead.count = Some(quote),
            },
            Event::Total(quote) => {
                // The count may be stated twice. Two different ones are enough to have one wrong.
                if let Some(Candidate { list, trailing_count, .. }) = &mut self.current
                    && let Some(first) = trailing_count.take()
                    && list.counts.len() < 2
                    && list.counts.iter().all(|known| known.text != first.text)
                {
                    list.counts.push(first);
                }
                self.take(Event::Count(quote));
                self.take(Event::Close);
            }
            Event::Gap(quote) => self.halt(Stop { is_gap: true, quote }),
            Event::Broken(quote) => {
                self.suspect.get_or_insert_with(|| quote.clone());
                self.halt(Stop { is_gap: false, quote });
            }
            Event::Blank => drop(self.lead.stop.take_if(|stop| !stop.is_gap)),
            Event::Aside(intro) if !intro.says_final_answer => {
                self.lead.portion = intro.portion.or(self.lead.portion);
            }
            Event::Aside(intro) | Event::Prose(intro) => {
                self.interrupt();
                self.lead = self.lead.after(intro);
            }
            Event::Fence => {
                self.interrupt();
                self.in_fence = !self.in_fence;
                self.lead.stop = None;
            }
        }
    }

    fn push(&mut self, run: &Run) {
        if self.current.as_ref().is_some_and(|current| current.is_closed) {
            self.interrupt();
        }
        let lead = mem::take(&mut self.lead);
        let current = self.current.get_or_insert_with(|| {
            let mut list = List::default();
            list.counts.extend(lead.count);
            if lead.portion == Some(Portion::Last) {
                list.halt(Stop { is_gap: true, quote: run.source.quote(run.text, 0) });
            }
            Candidate {
                list,
                is_fenced: self.in_fence,
                is_announced: lead.assigns || lead.final_answer_reach > 0,
                is_only_first_moves: lead.portion == Some(Portion::First),
                ..Candidate::default()
            }
        });
        let stray_count = current.trailing_count.take().map(|quote| Stop { is_gap: false, quote });
        stray_count.into_iter().chain(lead.stop).for_each(|stop| current.list.halt(stop));
        current.list.push(run);
        (current.is_closed, self.is_beside_move) = (false, true);
    }

    fn halt(&mut self, stop: Stop) {
        let is_open =
            |current: &&mut Candidate| !current.is_closed || (self.in_tags && stop.is_gap);
        match self.current.as_mut().filter(is_open).filter(|_| self.is_beside_move) {
            Some(current) => current.list.halt(stop),
            None => drop(self.lead.stop.get_or_insert(stop)),
        }
    }

    /// Ends the current list, unless it is in tags, where nothing splits it.
    fn interrupt(&mut self) {
        self.is_beside_move = false;
        if !self.in_tags {
            self.end_list(false);
        }
    }

    fn end_list(&mut self, closes_tags: bool) {
        self.is_beside_move = false;
        let Some(mut new) = self.current.take() else { return };
        new.list.counts.extend(new.trailing_count.take());
        if new.is_only_first_moves {
            let quote = Quote { line: new.list.last_line, text: String::new() };
            new.list.halt(Stop { is_gap: true, quote });
        }
        self.candidates += 1;
        let best = &mut self.best[if self.in_tags { usize::from(!closes_tags) } else { 2 }];
        if self.in_tags || best.as_ref().is_none_or(|old| new.replaces(old)) {
            *best = Some(new);
        }
    }

    /// The answer, which is empty if there is none; how many lists there were; and the first text
    /// that only looked like a move.
    pub fn finish(mut self) -> (List, u64, Option<Quote>) {
        self.end_list(false);
        let list =
            self.best.into_iter().flatten().next().map(|best| best.list).unwrap_or_else(|| {
                let mut nothing = List::default();
                nothing.counts.extend(self.lead.count);
                nothing
            });
        (list, self.candidates, self.suspect)
    }
}

impl Candidate {
    fn replaces(&self, old: &Self) -> bool {
        let rank = |c: &Self| (c.is_fenced || c.is_announced, !c.list.has_gap);
        let is_fragment = self.list.moves * 2 < old.list.moves && !self.is_announced;
        rank(self) >= rank(old) && !is_fragment
    }
}

impl Lead {
    fn after(&self, intro: Intro) -> Self {
        let reach = self.final_answer_reach.saturating_sub(1);
        Self {
            assigns: intro.assigns,
            final_answer_reach: if intro.says_final_answer { FINAL_ANSWER_REACH } else { reach },
            // `moves =` may stand between a list and the sentence that introduces it.
            portion: intro.portion.or(self.portion.filter(|_| intro.assigns)),
            ..Self::default()
        }
    }
}
