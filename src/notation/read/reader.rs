use std::io::{self, Read};

use super::brackets::{self, Item};
use super::input::{Input, as_text, line_ends};
use super::line::{self, Ending, Line};
use super::memo::Memo;
use super::table::Columns;
use super::token::{Kind, tokenize};
use super::{Dialect, Event, Intro, Notation, Quote, Run, Source, Tag, grammar};
use crate::notation::Format;
use crate::puzzle::Claim;

/// A longer line is read in pieces.
const MOST_PIECE_BYTES: usize = 4096;
/// A piece, and what a bracket at its end needs to look at.
const WINDOW_BYTES: usize = 2 * MOST_PIECE_BYTES;
const MOST_RUN_BYTES: usize = 1 << 14;
const FENCE: &[u8] = b"```";

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// At the start of a line, or of something in it that may be moves.
    Fresh,
    /// In the rest of a line that holds no moves, unless in brackets.
    Prose,
    Brackets,
    /// In brackets that may never close, having just met words.
    Astray,
}

/// Turns a stream into [`Event`]s, in bounded memory and linear time.
pub struct Reader<'a, R> {
    input: Input<R>,
    dialect: &'a Dialect,
    state: State,
    columns: Option<Columns>,
    memo: Option<Memo>,
    claims: Vec<Claim>,
    follows_blank: bool,
}

impl<'a, R: Read> Reader<'a, R> {
    pub fn new(source: R, dialect: &'a Dialect) -> Self {
        Self {
            input: Input::new(source),
            dialect,
            state: State::Fresh,
            columns: None,
            memo: None,
            claims: Vec::new(),
            follows_blank: false,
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
        let Dialect { names, first_peg, .. } = self.dialect;
        let is_usual = names.0.is_empty() && first_peg.is_none() && self.columns.is_none();
        match (self.memo.as_ref().filter(|_| is_usual)?.notation, self.state) {
            (Notation::Pairs, State::Fresh) => Some(Format::Plain),
            (Notation::Sentences, State::Fresh) => Some(Format::Text),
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
            self.input.skip(text.len(), if self.state == State::Fresh { moves } else { 0 });
        }
        Ok(is_next)
    }

    pub fn next(&mut self) -> io::Result<Option<Event<'_>>> {
        self.input.fill(WINDOW_BYTES)?;
        let window = self.input.window();
        if window.is_empty() {
            return Ok(None);
        }
        self.claims.clear();
        let in_brackets = matches!(self.state, State::Brackets | State::Astray);
        if let Some(memo) =
            self.memo.as_mut().filter(|_| matches!(self.state, State::Fresh | State::Brackets))
        {
            let length = memo.recall(&window[..window.len().min(MOST_RUN_BYTES)], &mut self.claims);
            let (notation, terminator) = (memo.notation, Some(memo.terminator));
            if length > 0 {
                return Ok(Some(self.run(notation, length, terminator)));
            }
        }
        let tag = Tag::at(window);
        Ok(Some(if tag.is_none() && !window.starts_with(FENCE) {
            if in_brackets { self.item() } else { self.piece() }
        } else if in_brackets {
            self.enter(State::Fresh, 0, Event::Close)
        } else if let Some((tag, length)) = tag {
            self.columns = None;
            self.enter(State::Fresh, length, Event::Tag(tag))
        } else {
            // A language may follow the fence, as in ```python.
            let ticks = window.iter().take_while(|&&byte| byte == b'`').count();
            let word = window[ticks..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
            let is_language = window.get(ticks + word).is_none_or(|byte| b"\r\n".contains(byte));
            self.columns = None;
            self.enter(State::Fresh, ticks + if is_language { word } else { 0 }, Event::Fence)
        }))
    }

    /// Spellings mean nothing across a bracket, tag or fence.
    fn enter(&mut self, state: State, length: usize, event: Event<'static>) -> Event<'static> {
        self.input.consume(length);
        (self.state, self.memo) = (state, None);
        event
    }

    fn item(&mut self) -> Event<'_> {
        let window = self.input.window();
        let margin = brackets::margin(window);
        let is_astray = self.state == State::Astray;
        let rest = &window[margin..];
        if is_astray && (line_ends(&window[..margin]) > 1 || self.opens_a_list(&[], rest)) {
            return self.enter(State::Fresh, 0, Event::Close);
        }
        // A move takes the spacing before it along, which makes a whole list repeat for the memo.
        let (item, start, end) = match rest.first() {
            Some(&byte) if brackets::is_opener(byte) || margin == 0 => {
                let (item, length) = brackets::item(rest, self.dialect);
                (item, margin, margin + length)
            }
            _ => (Item::Trivia, 0, margin),
        };
        let quote =
            || Quote::new(self.input.line + line_ends(&window[..start]), &window[start..end]);
        let (state, event) = match item {
            Item::Move(notation, claim) if self.accepts(notation) => {
                self.state = State::Brackets;
                self.claims.push(claim);
                return self.parsed(notation, end);
            }
            Item::End => return self.enter(State::Prose, end, Event::Close),
            Item::Trivia | Item::Unfinished => (self.state, Event::Aside(Intro::default())),
            Item::Gap => (State::Brackets, Event::Gap(quote())),
            Item::Broken | Item::Move(..) => (State::Brackets, Event::Broken(quote())),
            Item::Stray => (State::Astray, Event::Broken(quote())),
        };
        self.state = state;
        self.input.consume(end);
        event
    }

    /// Reads a line, or as much of it as comes before a tag, a fence or a list in brackets.
    fn piece(&mut self) -> Event<'_> {
        let window = self.input.window();
        let ends_piece = |&at: &usize| match window[at] {
            b'\n' | b'\r' => true,
            b'<' => Tag::at(&window[at..]).is_some(),
            b'`' => window[at..].starts_with(FENCE),
            _ => self.opens_a_list(&window[..at], &window[at..]),
        };
        let most = window.len().min(MOST_PIECE_BYTES);
        let (end, is_clipped) =
            (0..most).find(ends_piece).map_or((most, most < window.len()), |end| (end, false));
        let line_end = match window[end..] {
            [b'\r', b'\n', ..] => 2,
            [b'\r' | b'\n', ..] => 1,
            _ => 0,
        };
        if end + line_end == 0 {
            return self.enter(State::Brackets, 1, Event::Open);
        }
        let text = as_text(&window[..end]);
        let ending = match () {
            () if is_clipped => Ending::Clipped,
            () if self.input.ends_after(end) => Ending::EndOfText,
            () => Ending::Whole,
        };
        let (line, length) = match self.state {
            State::Prose if text.contains(char::is_alphabetic) => (Line::Prose, None),
            State::Prose => (Line::Aside, None),
            _ => line::classify(&text, ending, self.columns.as_ref(), self.dialect),
        };
        let goes_on = length.is_none() && is_clipped && !matches!(line, Line::Blank);
        self.state = if goes_on { State::Prose } else { State::Fresh };
        let (text, length) = (&text[..length.unwrap_or(end)], length.unwrap_or(end + line_end));
        let follows_blank = std::mem::replace(&mut self.follows_blank, matches!(line, Line::Blank));
        let quote = |text: &str| Quote::new(self.input.line, text.as_bytes());
        let precedes_list =
            line_end == 0 && window.get(end).is_some_and(|&b| brackets::is_opener(b));
        let event = match line {
            _ if self.input.ends_after(text.len()) && self.is_cut_off(&line, text) => Event::Blank,
            Line::Moves(reading) if self.accepts(reading.notation) => {
                self.claims.extend(reading.moves.iter().map(|&(claim, _)| claim));
                return self.parsed(reading.notation, length);
            }
            Line::Header(columns) => {
                (self.columns, self.memo) = (Some(columns), None);
                Event::Aside(Intro::default())
            }
            Line::Count(number) => Event::Count(quote(&number)),
            Line::Total(number) => Event::Total(quote(&number)),
            Line::Gap => Event::Gap(quote(text)),
            Line::Blank => Event::Blank,
            Line::Aside => Event::Aside(Intro::of(text)),
            // "x = [[1, 3]]"
            Line::Formula if follows_blank || precedes_list => Event::Prose(Intro::of(text)),
            Line::Moves(_) | Line::Broken | Line::Formula => Event::Broken(quote(text)),
            Line::Prose => Event::Prose(Intro::of(text)),
        };
        self.input.consume(length);
        event
    }

    /// Whether the last line of an unfinished text is the beginning of another move.
    fn is_cut_off(&self, line: &Line, text: &str) -> bool {
        let Some(Memo { notation, .. }) = self.memo else { return false };
        let tokens = tokenize(text, self.dialect);
        let has_fewer_values = || {
            let values = grammar::without_label(&tokens).iter().filter(|t| t.is_value()).count();
            values < notation.most_values()
        };
        let is_no_move = match line {
            Line::Moves(reading) => reading.notation != notation && reading.notation.is_bare(),
            _ => matches!(line, Line::Broken | Line::Formula),
        };
        is_no_move && has_fewer_values() && tokens.iter().all(|token| token.kind != Kind::Junk)
    }

    fn opens_a_list(&self, before: &[u8], text: &[u8]) -> bool {
        text.first().is_some_and(|&byte| brackets::is_opener(byte))
            && !matches!(self.dialect.format, Some(Format::Template(_)))
            && brackets::opens_a_list(before, text, self.dialect)
    }

    fn accepts(&self, notation: Notation) -> bool {
        self.dialect.format.as_ref().is_none_or(|format| notation.is_written_by(format))
    }

    /// Hands out the moves just parsed from the next `length` bytes, and remembers a single one.
    fn parsed(&mut self, notation: Notation, length: usize) -> Event<'_> {
        let spelling = &self.input.window()[..length];
        let terminator = if self.state == State::Brackets { spelling[length - 1] } else { b'\n' };
        self.memo.take_if(|memo| (memo.notation, memo.terminator) != (notation, terminator));
        let memo = self.memo.get_or_insert_with(|| Memo::new(notation, terminator));
        if let [claim] = self.claims[..] {
            memo.learn(spelling, claim);
        }
        self.run(notation, length, None)
    }

    fn run(&mut self, notation: Notation, length: usize, terminator: Option<u8>) -> Event<'_> {
        let first_line = self.input.line;
        self.input.consume(length);
        self.follows_blank = false;
        let text = self.input.behind(length);
        let last_line = self.input.line - u64::from(text.ends_with(b"\n") || text.ends_with(b"\r"));
        let source = Source { first_line, last_line, terminator };
        Event::Moves(Run { notation, claims: &self.claims, text, source })
    }
}
