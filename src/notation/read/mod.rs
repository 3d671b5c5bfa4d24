//! Reading moves from text. The reader says what each line or bracketed item is; which list is the
//! answer, and whether it is right, are for `check` to say.

mod brackets;
mod count;
mod grammar;
mod input;
mod line;
mod marks;
mod memo;
mod pattern;
mod reader;
mod sentence;
mod table;
mod token;
mod vocabulary;

pub use marks::{Intro, Portion, Tag};
pub use reader::Reader;

use super::Format;
use crate::error::excerpt;
use crate::puzzle::{Claim, PegNames};

/// What is known about a text before it is read.
#[derive(Clone, Debug, Default)]
pub struct Dialect {
    pub pegs: u8,
    pub names: PegNames,
    pub first_peg: Option<u8>,
    pub format: Option<Format>,
}

/// A way of writing a move, as detected from its form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Pairs,
    Triples,
    NumberedTriples,
    BracketedPairs,
    BracketedTriples,
    Arrows,
    Sentences,
    Table,
    Template,
}

impl Notation {
    pub fn name(self) -> &'static str {
        match self {
            Self::Pairs => "pairs",
            Self::Triples => "triples",
            Self::NumberedTriples => "numbered-triples",
            Self::BracketedPairs => "bracketed-pairs",
            Self::BracketedTriples => "bracketed-triples",
            Self::Arrows => "arrows",
            Self::Sentences => "sentences",
            Self::Table => "table",
            Self::Template => "template",
        }
    }

    /// Whether it is nothing but values, so that a move cut short can look like one.
    fn is_bare(self) -> bool {
        matches!(self, Self::Pairs | Self::Triples | Self::NumberedTriples)
    }

    fn most_values(self) -> usize {
        match self {
            Self::Pairs | Self::BracketedPairs => 2,
            Self::Triples | Self::BracketedTriples | Self::Arrows | Self::Sentences => 3,
            Self::NumberedTriples | Self::Table | Self::Template => 4,
        }
    }

    fn is_written_by(self, format: &Format) -> bool {
        match format {
            Format::Judge | Format::Plain => self == Self::Pairs,
            Format::Json => self == Self::BracketedPairs,
            Format::Triples => self == Self::BracketedTriples,
            Format::Text => self == Self::Sentences,
            Format::Csv => self == Self::Table || self == Self::NumberedTriples,
            Format::Template(_) => self == Self::Template,
        }
    }
}

impl Dialect {
    /// What a list calls the pegs, going by some of its moves as they were written.
    pub fn labels(&self, notation: Option<Notation>, samples: &[(Claim, Quote)]) -> PegNames {
        let Some(notation) = notation.filter(|_| self.names.0.is_empty()) else {
            return self.names.clone();
        };
        let mut labels: Vec<Option<&str>> = vec![None; self.pegs.into()];
        for (claim, Quote { text, .. }) in samples {
            for token in token::tokenize(text, self).iter().filter(|t| t.number().is_none()) {
                let peg =
                    token.peg(self, notation).filter(|&peg| peg == claim.from || peg == claim.to);
                if let Some(label) = peg.and_then(|peg| labels.get_mut(usize::from(peg) - 1)) {
                    label.get_or_insert(&text[token.start..token.end]);
                }
            }
        }
        let first = match labels.iter().flatten().next().map(|label| label.as_bytes()) {
            Some([b'A'..=b'Z']) if self.pegs <= 26 => Some(b'A'),
            Some([b'a'..=b'z']) if self.pegs <= 26 => Some(b'a'),
            _ => None,
        };
        let unseen = |index: u8| match first {
            Some(letter) => char::from(letter + index).to_string(),
            None => (index + self.first_peg(notation)).to_string(),
        };
        let all =
            labels.iter().zip(0..).map(|(seen, index)| seen.map_or(unseen(index), Into::into));
        PegNames::new(all).unwrap_or_default()
    }

    /// The number that a notation gives the first peg.
    pub fn first_peg(&self, notation: Notation) -> u8 {
        self.first_peg.unwrap_or((notation != Notation::BracketedTriples).into())
    }
}

pub enum Event<'a> {
    Moves(Run<'a>),
    /// The brackets around a list of moves.
    Open,
    Close,
    /// A number alone on its line.
    Count(Quote),
    /// A count in words, such as "Total moves: 7", which also ends a list as prose would.
    Total(Quote),
    /// Moves left out.
    Gap(Quote),
    /// Text that looks like a move but is none.
    Broken(Quote),
    Blank,
    /// A comment, table rule, header or sub-goal heading, none of which ends a list.
    Aside(Intro),
    Prose(Intro),
    Fence,
    Tag(Tag),
}

/// Moves that follow one another in the text.
pub struct Run<'a> {
    pub notation: Notation,
    pub claims: &'a [Claim],
    pub text: &'a [u8],
    pub source: Source,
}

/// How to find one move in the text of its run.
#[derive(Clone, Copy)]
pub struct Source {
    pub first_line: u64,
    pub last_line: u64,
    /// The byte that ends each move's text, or `None` if the moves share theirs.
    terminator: Option<u8>,
}

impl Source {
    pub fn quote(self, text: &[u8], index: usize) -> Quote {
        let mut pieces = text.split_inclusive(|&byte| Some(byte) == self.terminator);
        let before = if self.terminator.is_some() { index } else { 0 };
        let start: usize = pieces.by_ref().take(before).map(<[u8]>::len).sum();
        let piece = pieces.next().unwrap_or_default();
        let margin = piece.iter().take_while(|b| b.is_ascii_whitespace() || **b == b',').count();
        Quote::new(self.first_line + input::line_ends(&text[..start + margin]), &piece[margin..])
    }
}

/// A short piece of the text, safe to show, and its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub line: u64,
    pub text: String,
}

impl Quote {
    fn new(line: u64, text: &[u8]) -> Self {
        Self { line, text: excerpt(&String::from_utf8_lossy(text), 120) }
    }
}
