//! What the reader hands on: each line, or item in brackets, as one or more statements.

use std::borrow::Cow;
use std::ops::Range;

use crate::error::excerpt;
use crate::puzzle::{Claim, Disk};

pub enum Statement<'a> {
    Moves(Run<'a>),
    /// Text that could be a move, but that no notation takes.
    Suspect(Suspect),
    /// Each peg's disks, as this line shows them.
    Position(Vec<Vec<Disk>>, Line<'a>),
    Count(Count),
    /// Moves left out.
    Gap(Quote),
    /// The bracket that opens a list of moves.
    Open,
    /// The one that closes it, or a code fence.
    Edge,
    Blank,
    /// A comment, rule, header, printed call or state, none of which ends a piece.
    Aside(Intro),
    /// With the count that it states.
    Prose(Intro, Option<Count>),
    /// A sentence on this line that only talks about a move.
    Mention(u64),
    Tag(Tag),
}

/// A line, or as much of it as comes before a tag, a fence or a list in brackets.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    pub number: u64,
    pub offset: u64,
    /// Some of the lines after it.
    pub ahead: &'a [u8],
    /// The whole text ends here, with no line end, so perhaps in the middle of a move.
    pub is_last: bool,
}

impl Line<'_> {
    pub fn quote(&self) -> Quote {
        Quote::new(self.number, self.text.as_bytes())
    }

    pub fn source(&self) -> Source {
        Source::of(self.text.as_bytes(), self.number, self.offset)
    }
}

/// A way of writing a move, as detected from its form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Pairs,
    Triples,
    NumberedTriples,
    BracketedPairs,
    BracketedTriples,
    BracketedTargets,
    Arrows,
    Sentences,
    Calls,
    Plan,
    Table,
    Template,
    Positions,
}

impl Notation {
    pub fn name(self) -> &'static str {
        match self {
            Self::Pairs => "pairs",
            Self::Triples => "triples",
            Self::NumberedTriples => "numbered-triples",
            Self::BracketedPairs => "bracketed-pairs",
            Self::BracketedTriples => "bracketed-triples",
            Self::BracketedTargets => "bracketed-targets",
            Self::Arrows => "arrows",
            Self::Sentences => "sentences",
            Self::Calls => "calls",
            Self::Plan => "plan",
            Self::Table => "table",
            Self::Template => "template",
            Self::Positions => "positions",
        }
    }

    /// Whether it is nothing but values, so that a move cut short can look like one.
    pub fn is_bare(self) -> bool {
        matches!(self, Self::Pairs | Self::Triples | Self::NumberedTriples)
    }

    pub fn is_bracketed(self) -> bool {
        matches!(self, Self::BracketedPairs | Self::BracketedTriples | Self::BracketedTargets)
    }

    /// Whether one list may use both. Notations that say which value is which cannot be confused.
    pub fn mixes_with(self, other: Self) -> bool {
        let is_explicit =
            |notation| matches!(notation, Self::Arrows | Self::Sentences | Self::Table);
        self == other || (is_explicit(self) && is_explicit(other))
    }

    pub fn max_values(self) -> usize {
        match self {
            Self::Pairs | Self::BracketedPairs | Self::BracketedTargets => 2,
            Self::NumberedTriples | Self::Table | Self::Template => 4,
            _ => 3,
        }
    }
}

/// How a line puts its move. Only its neighbours can tell what becomes of one that is not plain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    /// It may only announce the next line's move.
    Heading,
    /// A command among other words: "This lets us move disk 2 from A to C".
    Wordy,
    /// No command: "Here disk 2 goes from A to C".
    Telling,
}

/// How a move's number stands to that of the last numbered one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbering {
    #[default]
    None,
    First,
    Next,
    Other,
}

/// Moves that follow one another in the text.
pub struct Run<'a> {
    pub notation: Notation,
    pub claims: Cow<'a, [Claim]>,
    pub text: Cow<'a, [u8]>,
    pub source: Source,
    /// That of the first.
    pub numbering: Numbering,
    pub tone: Tone,
    /// What the list has called its pegs so far.
    pub spellings: Cow<'a, [Spelling]>,
    /// Where each move is in the text, if several share it.
    pub spans: Vec<Range<usize>>,
}

impl<'a> Run<'a> {
    /// Plain moves with no numbers.
    pub fn new(notation: Notation, claims: &'a [Claim], text: &'a [u8], source: Source) -> Self {
        let (claims, text) = (claims.into(), text.into());
        let (numbering, tone, spellings, spans) = Default::default();
        Self { notation, claims, text, source, numbering, tone, spellings, spans }
    }

    pub fn into_owned(self) -> Run<'static> {
        Run {
            claims: self.claims.into_owned().into(),
            text: self.text.into_owned().into(),
            spellings: self.spellings.into_owned().into(),
            ..self
        }
    }

    /// Whether several of its moves share a line.
    pub fn is_crowded(&self) -> bool {
        self.claims.len() as u64 > self.source.last_line - self.source.first_line + 1
    }

    pub fn first_quote(&self) -> Quote {
        self.source.quote(&self.text, 0)
    }
}

/// A move whose spelling the memo may learn.
pub struct Parsed {
    pub notation: Notation,
    pub claim: Claim,
    /// Where in its text the step's number is.
    pub step: Option<Range<usize>>,
}

/// A peg as a claim numbers it, and as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub peg: u16,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Suspect {
    pub quote: Quote,
    pub numbering: Numbering,
    pub tone: Tone,
    /// What it does say, if it is half a move in words.
    pub half: Option<Half>,
}

impl From<Quote> for Suspect {
    fn from(quote: Quote) -> Self {
        Self { quote, numbering: Numbering::None, tone: Tone::Plain, half: None }
    }
}

/// The parts of a move that a sentence gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Half {
    pub disk: Option<Disk>,
    pub from: Option<u16>,
    pub to: Option<u16>,
}

impl From<Claim> for Half {
    fn from(claim: Claim) -> Self {
        Self { disk: claim.disk(), from: Some(claim.from), to: Some(claim.to) }
    }
}

impl Half {
    /// Whether nothing in it contradicts that move.
    pub fn fits(self, whole: Claim) -> bool {
        self.disk.zip(whole.disk()).is_none_or(|(said, moved)| said == moved)
            && self.from.is_none_or(|peg| peg == whole.from)
            && self.to.is_none_or(|peg| peg == whole.to)
    }
}

/// A number of moves that the text states.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    /// The number alone.
    pub quote: Quote,
    pub form: CountForm,
    /// It is called the minimum, so it may be the puzzle's count rather than the list's.
    pub is_least: bool,
}

impl Count {
    pub fn new(line: u64, number: &str, form: CountForm) -> Self {
        Self { quote: Quote::new(line, number.as_bytes()), form, is_least: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountForm {
    /// A number alone on its line.
    Bare,
    /// "Total moves: 7", or "Solved in 7 moves."
    Worded,
    /// "Here are the 7 moves:", which is about what follows.
    Leading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Think,
    EndThink,
    Answer,
    EndAnswer,
}

/// Whether the text is in a model's thinking, going by its tags so far.
#[derive(Clone, Copy, Default)]
pub struct Thinking {
    pub is_open: bool,
}

impl Thinking {
    /// Tells whether all before the tag was thinking, as when the opening tag is in the prompt.
    pub fn follow(&mut self, tag: Tag) -> bool {
        let was_open = self.is_open;
        self.is_open = tag == Tag::Think || (was_open && tag != Tag::EndThink);
        tag == Tag::EndThink && !was_open
    }
}

/// What a line says about the list after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intro {
    /// It ends with `moves =`.
    pub assigns: bool,
    pub says_final_answer: bool,
    /// It takes back what came before.
    pub corrects: bool,
    /// It is about moving several disks.
    pub is_sub_goal: bool,
    /// It ends with `[]`, which is then the list.
    pub gives_nothing: bool,
    /// It is marked as a heading, or ends with a colon.
    pub is_heading: bool,
    pub portion: Option<Portion>,
}

/// The only moves that a list is said to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portion {
    First,
    Last,
}

/// How to find one move in the text of its run.
#[derive(Clone, Copy)]
pub struct Source {
    /// The byte of the whole text at which the run, or the bracket that opens its list, starts.
    pub offset: u64,
    pub first_line: u64,
    pub last_line: u64,
    /// The byte that ends each move's text, or `None` if the moves share theirs.
    pub terminator: Option<u8>,
}

impl Source {
    /// That of a text which all its moves share.
    pub fn of(text: &[u8], first_line: u64, offset: u64) -> Self {
        Self { offset, first_line, last_line: first_line + line_ends(text), terminator: None }
    }

    pub fn quote(self, text: &[u8], index: usize) -> Quote {
        let (line, own) = self.find(text, index);
        Quote::new(line, own)
    }

    /// The move's line and its own text.
    pub fn find(self, text: &[u8], index: usize) -> (u64, &[u8]) {
        let mut pieces = text.split_inclusive(|&byte| Some(byte) == self.terminator);
        let before = if self.terminator.is_some() { index } else { 0 };
        let start: usize = pieces.by_ref().take(before).map(<[u8]>::len).sum();
        let piece = pieces.next().unwrap_or_default();
        let margin = piece.iter().take_while(|b| b.is_ascii_whitespace() || **b == b',').count();
        (self.first_line + line_ends(&text[..start + margin]), &piece[margin..])
    }
}

/// A short piece of the text, safe to show, and its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub line: u64,
    pub text: String,
}

impl Quote {
    pub fn new(line: u64, text: &[u8]) -> Self {
        Self { line, text: excerpt(&String::from_utf8_lossy(text), 120) }
    }
}

/// Counts LF, CRLF and lone CR.
pub fn line_ends(text: &[u8]) -> u64 {
    let lone = memchr::memchr_iter(b'\r', text).filter(|&at| text.get(at + 1) != Some(&b'\n'));
    (memchr::memchr_iter(b'\n', text).count() + lone.count()) as u64
}
