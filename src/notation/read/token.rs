use super::vocabulary::{self, Word};
use super::{Dialect, Notation};
use crate::notation::write::csv_cell;
use crate::puzzle::Peg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number(u32),
    /// A letter, or one of the given names.
    Name(Peg),
    Word(Word),
    Arrow,
    Ellipsis,
    Separator(char),
    Colon,
    Stop,
    Open,
    Close,
    Comment,
    /// A bullet, dash, tick or other ornament.
    Mark,
    Junk,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
}

impl Token {
    pub fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Name(_) | Kind::Word(Word::Place(_)))
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word(_))
    }

    pub fn is(&self, word: Word) -> bool {
        self.kind == Kind::Word(word)
    }

    pub fn number(&self) -> Option<u32> {
        if let Kind::Number(number) = self.kind { Some(number) } else { None }
    }

    /// The peg that the token stands for, counting from 1, whether or not there is one.
    pub fn peg(&self, dialect: &Dialect, notation: Notation) -> Option<u16> {
        let pegs = u16::from(dialect.pegs);
        match self.kind {
            Kind::Name(peg) => Some(peg.number().into()),
            Kind::Number(number) => {
                let names = &dialect.names.0;
                let named = names.iter().position(|name| name.parse() == Ok(number));
                let shadowed = || names.iter().any(|name| name.parse::<u32>().is_ok());
                Some(match named {
                    Some(index) => index as u16 + 1,
                    None if shadowed() => 0,
                    None => number.min(9999) as u16 + 1 - u16::from(dialect.first_peg(notation)),
                })
            }
            Kind::Word(Word::Place(0)) => (pegs % 2 == 1).then_some(pegs / 2 + 1),
            Kind::Word(Word::Place(-1)) => Some(pegs),
            Kind::Word(Word::Place(place)) => Some(place as u16),
            _ => None,
        }
    }
}

pub fn tokenize(text: &str, dialect: &Dialect) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::with_capacity(16);
    let mut start = 0;
    while start < text.len() {
        let (before, rest) = text.split_at(start);
        let (kind, length) = match name(rest, dialect) {
            Some((peg, length)) => (Some(Kind::Name(peg)), length),
            None => lex(before, rest, dialect),
        };
        tokens.extend(kind.map(|kind| Token { kind, start, end: start + length }));
        start += length;
        settle(&mut tokens);
    }
    tokens
}

/// Settles the words whose meaning depends on the ones just before them.
fn settle(tokens: &mut [Token]) {
    use Kind::Number;
    const FILLER: Kind = Kind::Word(Word::Filler);
    let back = |by: usize| tokens.len().checked_sub(by).map_or(Kind::Stop, |at| tokens[at].kind);
    let settled = match [back(3), back(2), back(1)] {
        [Kind::Word(Word::Ordinal), number @ Number(_), Kind::Word(Word::Counter)] => {
            [number, FILLER]
        }
        // "1개" and "Move 1 disk" say how many disks, not which.
        [_, Number(1), Kind::Word(Word::Counter)] => [FILLER; 2],
        [Kind::Word(Word::Verb), Number(1), disk @ Kind::Word(Word::Disk)] => [FILLER, disk],
        [_, amount, Kind::Word(Word::Counter)] => [amount, Kind::Word(Word::Many)],
        [_, Kind::Word(Word::ToSuffix), Kind::Word(Word::Located)] => {
            [Kind::Word(Word::FromSuffix), FILLER]
        }
        [_, noun @ Kind::Word(Word::Disk | Word::Peg), Kind::Word(Word::Numeral(number))] => {
            [noun, Number(number.into())]
        }
        // The article in "Move a disk".
        [Kind::Word(Word::Verb), Kind::Name(Peg::A), disk @ Kind::Word(Word::Disk)] => {
            [FILLER, disk]
        }
        _ => return,
    };
    for (token, kind) in tokens.iter_mut().rev().zip(settled.into_iter().rev()) {
        token.kind = kind;
    }
}

/// The longest of the given names at the start of the text. Numbers stay numbers, as disks need.
fn name(text: &str, dialect: &Dialect) -> Option<(Peg, usize)> {
    let names = dialect.names.0.iter().zip(Peg::all(dialect.pegs));
    let words = names.filter(|(name, _)| name.parse::<u32>().is_err());
    let found = words.filter_map(|(name, peg)| {
        let length = match text.starts_with(['"', '\'']) {
            true => starts_with(text, &csv_cell(name.clone())),
            false => None,
        };
        let length = length.or_else(|| starts_with(text, name))?;
        let joins = |c: char| c.is_ascii_alphanumeric();
        (!name.ends_with(joins) || !text[length..].starts_with(joins)).then_some((peg, length))
    });
    found.max_by_key(|&(_, length)| length)
}

/// The length of `wanted` at the start of the text, in any letter case.
pub fn starts_with(text: &str, wanted: &str) -> Option<usize> {
    let mut rest = text.chars();
    let mut matches = |c: char| rest.next().is_some_and(|t| t.to_lowercase().eq(c.to_lowercase()));
    wanted.chars().all(&mut matches).then(|| text.len() - rest.as_str().len())
}

/// The next token's kind, or `None` for spacing, quotes and emphasis, and its length.
fn lex(before: &str, text: &str, dialect: &Dialect) -> (Option<Kind>, usize) {
    let span = |belongs: fn(char) -> bool| text.find(|c| !belongs(c)).unwrap_or(text.len());
    let Some(first) = text.chars().next() else { return (None, 0) };
    let after = &text[first.len_utf8()..];
    let kind = match narrow(first) {
        '0'..='9' => {
            let length = span(|c| narrow(c).is_ascii_digit());
            let digits = text[..length].chars().filter_map(|c| narrow(c).to_digit(10));
            let value =
                digits.fold(0u32, |value, digit| value.saturating_mul(10).saturating_add(digit));
            // A data frame writes whole numbers as 3.0.
            let fraction = text[length..]
                .strip_prefix(".0")
                .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
            return (Some(Kind::Number(value)), length + fraction.map_or(0, |_| 2));
        }
        letter @ ('a'..='z' | 'A'..='Z') => {
            let length = span(|c| narrow(c).is_ascii_alphabetic());
            let is_peg = length == first.len_utf8() && dialect.names.0.is_empty();
            let peg = Peg::from_letter(letter.encode_utf8(&mut [0; 4])).filter(|_| is_peg);
            let (kind, length) =
                peg.map_or_else(|| latin(&text[..length]), |peg| (Kind::Name(peg), length));
            return (Some(kind), length);
        }
        '-' | '=' | '–' | '—' | '─' => {
            let shaft = span(|c| matches!(narrow(c), '-' | '=' | '–' | '—' | '─'));
            let head = text[shaft..].chars().take_while(|&c| narrow(c) == '>');
            let head: usize = head.map(char::len_utf8).sum();
            let is_minus = after.starts_with(|c: char| c.is_ascii_digit())
                && !before.ends_with(char::is_alphanumeric);
            let kind = match first {
                _ if head > 0 => Kind::Arrow,
                '=' if shaft == 1 => Kind::Colon,
                '-' if is_minus => Kind::Junk,
                '-' if text.starts_with("-- ") => Kind::Comment,
                _ => Kind::Mark,
            };
            return (Some(kind), shaft + head);
        }
        '.' if after.starts_with("..") => return (Some(Kind::Ellipsis), span(|c| c == '.')),
        '/' if after.starts_with('/') => return (Some(Kind::Comment), 2),
        // Part of a fraction, which is neither a disk nor a peg.
        '.' if after.starts_with(|c: char| c.is_ascii_digit())
            && !before.ends_with(char::is_alphabetic) =>
        {
            Kind::Junk
        }
        '<' | '\x1b' if let Some(length) = markup(text) => return (None, length),
        '>' if before.trim().is_empty() => Kind::Mark,
        '>' | '→' | '⇒' | '⇨' | '➔' | '➜' | '➝' | '➞' | '➡' | '⟶' | '⟹' | '↦' => {
            Kind::Arrow
        }
        '…' | '⋮' | '⋯' => Kind::Ellipsis,
        separator @ (',' | ';' | '|' | '、' | '│') => Kind::Separator(separator),
        ':' => Kind::Colon,
        '.' | '!' | '。' => Kind::Stop,
        '(' | '[' | '{' | '【' => Kind::Open,
        ')' | ']' | '}' | '】' => Kind::Close,
        '#' => Kind::Comment,
        '+' | '~' => Kind::Mark,
        '*' | '_' | '`' | '"' | '\'' | '$' | '\\' | '‘' | '’' | '“' | '”' | '「' | '」'
        | '\u{FEFF}' | '\u{200B}' | '\u{FE0F}' => return (None, first.len_utf8()),
        c if c.is_whitespace() => return (None, first.len_utf8()),
        c if c.is_alphanumeric() => {
            let (word, length) = vocabulary::prefix(text).unwrap_or((Word::Unknown, c.len_utf8()));
            return (Some(Kind::Word(word)), length);
        }
        // Arrows that point any other way must not pass for ornaments.
        c if c.is_ascii() || c.is_control() || matches!(c, '←'..='⇿' | '⟵' | '⬅' | '\u{FFFD}') => {
            Kind::Junk
        }
        _ => Kind::Mark,
    };
    (Some(kind), first.len_utf8())
}

fn latin(text: &str) -> (Kind, usize) {
    match text {
        "rightarrow" | "Rightarrow" | "longrightarrow" => (Kind::Arrow, text.len()),
        "ldots" | "cdots" | "vdots" => (Kind::Ellipsis, text.len()),
        _ => {
            let (word, length) = vocabulary::first_word(text);
            (Kind::Word(word), length)
        }
    }
}

/// The length of a terminal's colour code or a simple HTML tag.
fn markup(text: &str) -> Option<usize> {
    if let Some(code) = text.strip_prefix("\x1b[") {
        let rest = code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        return Some(text.len() - rest.strip_prefix('m')?.len());
    }
    let tags = ["<li>", "</li>", "<br>", "<br/>", "<p>", "</p>"];
    tags.into_iter().find_map(|tag| starts_with(text, tag))
}

/// The ASCII form of a full-width character.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        _ => character,
    }
}
