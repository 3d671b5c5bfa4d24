//! Taking a stream as tags, fences, lines and items in brackets, in bounded memory and linear time.

use std::io::{self, Read};
use std::ops::Range;

use super::brackets::{self, Item};
use super::cut::{self, Cut, MAX_PIECE_BYTES};
use super::input::{Input, as_text};
use super::memo::Memo;
use crate::answer::context::{Context, Outcome, Sink};
use crate::answer::dialect::Dialect;
use crate::answer::forms::Written;
use crate::answer::statement::{Line, Notation, Parsed, Quote, Run, Source, Statement, line_ends};
use crate::notation::Format;
use crate::puzzle::Claim;

/// A piece, and what a bracket at its end needs to look at.
const WINDOW_BYTES: usize = 2 * MAX_PIECE_BYTES;
const MAX_RUN_BYTES: usize = 1 << 14;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Lines,
    /// In the rest of a line that is too long, and whose start held no moves.
    LongProse,
    Brackets,
    /// In brackets that may never close, having just met words.
    Astray,
}

pub struct Reader<'a, R> {
    input: Input<R>,
    dialect: &'a Dialect,
    state: State,
    context: Context<'a>,
    memo: Option<Memo>,
    /// Room for the moves that the memo recalls.
    claims: Vec<Claim>,
    /// The offset of the latest bracket that opened a list.
    opening_bracket: u64,
    /// The first line that is not text in the encoding.
    pub garbled_line: Option<u64>,
}

impl<'a, R: Read> Reader<'a, R> {
    pub fn new(source: R, dialect: &'a Dialect) -> Self {
        Self {
            input: Input::new(source),
            dialect,
            state: State::Lines,
            context: Context::new(dialect),
            memo: None,
            claims: Vec::new(),
            opening_bracket: 0,
            garbled_line: None,
        }
    }

    pub fn bytes_read(&self) -> u64 {
        self.input.consumed
    }

    pub fn line(&self) -> u64 {
        self.input.line
    }

    /// The format whose text would be read as its moves if it came next.
    pub fn continuing_format(&self) -> Option<Format> {
        let Dialect { names, first_peg, disk_names, .. } = self.dialect;
        let is_usual = names.0.is_empty()
            && disk_names.is_empty()
            && first_peg.is_none()
            && !self.context.is_in_a_table();
        let memo = self.memo.as_ref().filter(|memo| is_usual && !memo.is_numbered())?;
        match (memo.layout.notation, self.state) {
            (Notation::Pairs, State::Lines) => Some(Format::Plain),
            (Notation::Sentences, State::Lines) => Some(Format::Text),
            (Notation::BracketedPairs, State::Brackets) => Some(Format::Json),
            (Notation::BracketedTriples, State::Brackets) => Some(Format::Triples),
            _ => None,
        }
    }

    /// Passes over that format's text for some moves, if exactly that comes next.
    pub fn skip_exactly(&mut self, text: &[u8], moves: u64) -> io::Result<bool> {
        self.input.fill(text.len())?;
        let is_next = self.input.window().starts_with(text);
        if is_next {
            self.input.skip(text.len(), if self.state == State::Lines { moves } else { 0 });
        }
        Ok(is_next)
    }

    /// Hands on the next few statements, and tells whether the text goes on.
    pub fn advance(&mut self, out: &mut Sink) -> io::Result<bool> {
        self.input.fill(WINDOW_BYTES)?;
        if self.input.window().is_empty() {
            self.context.release_rows(out);
            return Ok(false);
        }
        if self.recall(out) {
            return Ok(true);
        }
        let is_in_brackets = matches!(self.state, State::Brackets | State::Astray);
        match (cut::boundary(self.input.window()), is_in_brackets) {
            (Some(_), true) => self.enter(State::Lines, 0, Statement::Edge, out),
            (Some((statement, length)), false) => self.enter(State::Lines, length, statement, out),
            (None, true) => self.item(out),
            (None, false) => self.piece(out),
        }
        Ok(true)
    }

    fn recall(&mut self, out: &mut Sink) -> bool {
        let is_at_a_move = matches!(self.state, State::Lines | State::Brackets);
        let Some(memo) = self.memo.as_mut().filter(|_| is_at_a_move) else { return false };
        let window = self.input.window();
        let first_step = self.context.steps.next().unwrap_or(0);
        self.claims.clear();
        let length =
            memo.recall(&window[..window.len().min(MAX_RUN_BYTES)], first_step, &mut self.claims);
        if length == 0 {
            return false;
        }
        let (first_line, offset) = (self.input.line, self.input.consumed);
        self.input.consume(length);
        let is_lines = self.state == State::Lines;
        let last_line = self.input.line - u64::from(is_lines);
        let source =
            Source { offset, first_line, last_line, terminator: Some(memo.layout.terminator) };
        let last_step = first_step + self.claims.len() as u64 - 1;
        let steps = memo.is_numbered().then_some([first_step, last_step]);
        out(Statement::Moves(Run {
            numbering: self.context.steps.follow(steps),
            spellings: (&self.context.names.spellings).into(),
            ..Run::new(memo.layout.notation, &self.claims, self.input.behind(length), source)
        }));
        true
    }

    /// Names and spellings mean nothing across a bracket, tag or fence.
    fn enter(&mut self, state: State, length: usize, statement: Statement, out: &mut Sink) {
        self.context.interrupt(out);
        self.input.consume(length);
        self.state = state;
        self.memo = None;
        out(statement);
    }

    fn item(&mut self, out: &mut Sink) {
        let window = self.input.window();
        let margin = brackets::margin(window);
        let rest = &window[margin..];
        if self.state == State::Astray
            && (line_ends(&window[..margin]) > 1 || brackets::opens_a_list(&[], rest, self.dialect))
        {
            return self.enter(State::Lines, 0, Statement::Edge, out);
        }
        // A move takes the spacing before it along, which makes a whole list repeat for the memo.
        let is_next = rest.first().is_some_and(|&byte| margin == 0 || brackets::is_opener(byte));
        let (item, length) =
            if is_next { brackets::item(rest, self.dialect) } else { (Item::Trivia, 0) };
        let end = margin + length;
        let quote =
            Quote::new(self.input.line + line_ends(&window[..margin]), &window[margin..end]);
        self.note_garbling(end);
        self.state = match item {
            Item::End => return self.enter(State::Lines, end, Statement::Edge, out),
            Item::Trivia | Item::Unfinished => return self.input.consume(end),
            Item::Stray => State::Astray,
            _ => State::Brackets,
        };
        match item {
            Item::Move(notation, written)
                if self.bracketed_move(notation, &written, margin..end, out).is_some() => {}
            Item::Gap => out(Statement::Gap(quote)),
            _ => out(Statement::Suspect(quote.into())),
        }
        self.input.consume(end);
    }

    fn bracketed_move(
        &mut self,
        notation: Notation,
        written: &Written,
        span: Range<usize>,
        out: &mut Sink,
    ) -> Option<()> {
        let text = &self.input.window()[..span.end];
        let item = as_text(&text[span]);
        let claim = self.context.names.resolve(written, notation, &item);
        let claim = claim.filter(|_| self.dialect.accepts(notation))?;
        let source = Source::of(text, self.input.line, self.opening_bracket);
        let spellings = (&self.context.names.spellings).into();
        out(Statement::Moves(Run { spellings, ..Run::new(notation, &[claim], text, source) }));
        let parsed = Parsed { notation, claim, step: None };
        self.memo = Some(Memo::learning(self.memo.take(), text, *text.last()?, parsed));
        Some(())
    }

    /// Reads a line, or as much of it as comes before a tag, a fence or a list in brackets.
    fn piece(&mut self, out: &mut Sink) {
        let Cut { end, length, is_clipped } = Cut::next(self.input.window(), self.dialect);
        if length == 0 {
            self.opening_bracket = self.input.consumed;
            return self.enter(State::Brackets, 1, Statement::Open, out);
        }
        self.note_garbling(end);
        let window = self.input.window();
        let text = as_text(&window[..end]);
        let ahead = if length > end { &window[length..] } else { &[] };
        let ahead = &ahead[..ahead.len().min(MAX_PIECE_BYTES)];
        let (number, offset) = (self.input.line, self.input.consumed);
        let line = Line { text: &text, number, offset, ahead, is_last: self.input.ends_after(end) };
        let settled = self.context.names.settled;
        let outcome = match self.state {
            State::LongProse => self.context.read_as_prose(line, out),
            _ => self.context.read(line, out),
        };
        let is_long_prose = is_clipped && matches!(outcome, Outcome::Words);
        let memo = self.memo.take().filter(|_| settled == self.context.names.settled);
        self.memo = match outcome {
            Outcome::OneMove(parsed) => {
                Some(Memo::learning(memo, &window[..length], b'\n', parsed))
            }
            Outcome::Nothing => memo,
            Outcome::Moves | Outcome::Words => None,
        };
        self.state = if is_long_prose { State::LongProse } else { State::Lines };
        self.input.consume(length);
    }

    /// Looks at the next `length` bytes. A zero byte is the sign of UTF-16 without its BOM.
    fn note_garbling(&mut self, length: usize) {
        let bytes = &self.input.window()[..length];
        let is_text = bytes.is_ascii() || str::from_utf8(bytes).is_ok();
        if !is_text || memchr::memchr(0, bytes).is_some() {
            self.garbled_line.get_or_insert(self.input.line);
        }
    }
}
