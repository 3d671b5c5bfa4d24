//! A shape is a line with slots for the step, the disk and the pegs. Programs and
//! models repeat one, so it reads what no notation does, whether the user gave it or it was learned.

use std::ops::Range;

use super::dialect::{Dialect, starts_with};
use super::forms::Written;
use super::token::{Kind, Token, tokenize};
use super::vocabulary::Word;
use crate::notation::template::{Piece, Template};

pub const LEAST_LINES_TO_LEARN: usize = 3;

const MOST_PROMPTED_BYTES: usize = 300;

pub struct Shape {
    pieces: Vec<Piece>,
    /// It was learned from lines whose pegs are unknown words, so any word fills a slot.
    takes_words: bool,
}

impl From<&Template> for Shape {
    fn from(template: &Template) -> Self {
        Self { pieces: template.pieces.clone(), takes_words: false }
    }
}

/// The move on a line of that shape, whatever its spacing and letter case.
pub fn read(shape: &Shape, line: &str, dialect: &Dialect) -> Option<Written> {
    read_from(0, shape, line, dialect)
}

/// The same for a line that begins with something else, such as a prompt that no line end followed.
pub fn read_after_prompt(shape: &Shape, line: &str, dialect: &Dialect) -> Option<Written> {
    let starts = line
        .char_indices()
        .skip(1)
        .map(|(at, _)| at)
        .take_while(|_| line.len() <= MOST_PROMPTED_BYTES);
    let mut found = starts.filter_map(|at| Some((at, read_from(at, shape, line, dialect)?)));
    let (start, written) = found.next()?;
    is_a_prompt(&line[..start], dialect).then_some(written)
}

/// A prompt has words, and does not run on into the move as "Pegs: 1" and "Go from" would.
fn is_a_prompt(text: &str, dialect: &Dialect) -> bool {
    let tokens = tokenize(text, dialect);
    let is_part_of_a_move = |token: &Token| {
        matches!(
            token.kind,
            Kind::Arrow
                | Kind::Word(
                    Word::Verb | Word::From | Word::To | Word::State | Word::Peg | Word::Recursion
                )
        )
    };
    let is_value =
        |token: &Token| token.is_value() && !matches!(token.kind, Kind::Letter(b'n' | b'N' | b'a'));
    let has_words = text.contains(char::is_alphabetic);
    has_words && !tokens.iter().any(|token| is_part_of_a_move(token) || is_value(token))
}

fn read_from(mut at: usize, shape: &Shape, line: &str, dialect: &Dialect) -> Option<Written> {
    let skip_spaces = |at: usize| line.len() - line[at..].trim_start().len();
    let [mut step, mut disk, mut from, mut to] = [None; 4];
    for (index, piece) in shape.pieces.iter().enumerate() {
        let slot = match piece {
            Piece::Text(text) => {
                for word in text.split_whitespace() {
                    at = skip_spaces(at);
                    at += starts_with(&line[at..], word)?;
                }
                continue;
            }
            Piece::Step => &mut step,
            Piece::Disk => &mut disk,
            Piece::From => &mut from,
            Piece::To => &mut to,
        };
        let is_packed =
            shape.pieces.get(index + 1).is_some_and(|next| !matches!(next, Piece::Text(_)));
        let token = value(line, skip_spaces(at), is_packed, dialect)?;
        at = slot
            .insert(
                Some(token)
                    .filter(|token| token.is_value() || (shape.takes_words && token.is_word()))?,
            )
            .end;
    }
    let is_whole =
        line[at..].trim().is_empty() && step.is_none_or(|step| step.bare_number().is_some());
    is_whole.then_some(Written { step, disks: [disk, None], from: from?, to: to? })
}

/// The value at `start`. With another right after it, as in "13", it has only one character.
fn value(line: &str, start: usize, is_packed: bool, dialect: &Dialect) -> Option<Token> {
    let rest = &line[start..];
    let first = rest.chars().next()?;
    let is_like_first = |c: char| {
        c.is_alphanumeric()
            && c.is_numeric() == first.is_numeric()
            && c.is_ascii() == first.is_ascii()
    };
    let word = rest.find(|c| !is_like_first(c)).unwrap_or(rest.len());
    let (kind, length) =
        match dialect.name_at(rest).or_else(|| dialect.name_at(&rest[..first.len_utf8()])) {
            Some(named) => named,
            None => {
                let text = &rest[..if is_packed { first.len_utf8() } else { word }];
                let token = *tokenize(text, dialect).first()?;
                (token.kind, token.end)
            }
        };
    Some(Token { kind, noun: None, start, end: start + length })
}

/// Whether a line that does not have the shape is so like it that it must be a spoiled move.
pub fn resembles(shape: &Shape, line: &str, dialect: &Dialect) -> bool {
    let lower = line.to_lowercase();
    let texts = shape
        .pieces
        .iter()
        .filter_map(|piece| if let Piece::Text(text) = piece { Some(text) } else { None });
    let words: Vec<&str> =
        texts.flat_map(|text| text.split_whitespace()).filter(|word| word.len() > 1).collect();
    let shared = words.iter().filter(|word| lower.contains(&word.to_lowercase())).count();
    let has_a_value = tokenize(line, dialect).iter().any(Token::is_value);
    let is_as_short = line.split_whitespace().count() <= 2 * words.len() + 6;
    has_a_value && is_as_short && shared > 0 && shared * 2 >= words.len()
}

/// The shape of a line whose move has been read.
pub fn of(line: &str, written: &Written) -> Shape {
    let slots = [
        (written.step, Piece::Step),
        (written.disks[0], Piece::Disk),
        (Some(written.from), Piece::From),
        (Some(written.to), Piece::To),
    ];
    let slots =
        slots.into_iter().filter_map(|(token, piece)| Some((token?.start..token?.end, piece)));
    with_slots(line, slots.collect())
}

fn with_slots(line: &str, mut slots: Vec<(Range<usize>, Piece)>) -> Shape {
    slots.sort_by_key(|(place, _)| place.start);
    let mut pieces = Vec::new();
    let mut at = 0;
    for (place, piece) in slots {
        pieces.extend(
            line.get(at..place.start)
                .filter(|text| !text.is_empty())
                .map(|text| Piece::Text(text.into())),
        );
        pieces.push(piece);
        at = place.end;
    }
    pieces.extend((at < line.len()).then(|| Piece::Text(line[at..].into())));
    Shape { pieces, takes_words: false }
}

/// The shape of the first lines, if they differ only in two pegs, and perhaps a step and a disk.
pub fn learn<'a>(lines: impl Iterator<Item = &'a str>, dialect: &Dialect) -> Option<Shape> {
    let rows = alike(lines, dialect);
    let (first_line, first_tokens) = rows.first().filter(|_| rows.len() >= LEAST_LINES_TO_LEARN)?;
    let column = |index: usize| Column {
        place: first_tokens[index].start..first_tokens[index].end,
        values: rows
            .iter()
            .map(|(line, tokens)| (tokens[index], tokens[index].text(line)))
            .collect(),
    };
    let mut columns: Vec<Column> =
        (0..first_tokens.len()).map(column).filter(|column| column.variety() > 1).collect();
    let mut slots = Vec::new();
    if columns.len() > 2
        && let Some(step) = columns.iter().position(Column::counts_up)
    {
        slots.push((columns.remove(step).place, Piece::Step));
    }
    if columns.len() == 3 {
        slots.push((columns.remove(disk_column(&columns)?).place, Piece::Disk));
    }
    let [from, to] = <[Column; 2]>::try_from(columns).ok()?;
    if !are_pegs(&from, &to, dialect.pegs) {
        return None;
    }
    let takes_words = from.values.iter().chain(&to.values).any(|(token, _)| token.is_word());
    slots.extend([(from.place, Piece::From), (to.place, Piece::To)]);
    Some(Shape { takes_words, ..with_slots(first_line, slots) })
}

/// The first lines, for as long as their tokens pair off and few of their words differ.
fn alike<'a>(
    lines: impl Iterator<Item = &'a str>,
    dialect: &Dialect,
) -> Vec<(&'a str, Vec<Token>)> {
    let is_slot = |token: &Token| token.is_value() || token.is_word();
    let mut rows: Vec<(&str, Vec<Token>)> = Vec::new();
    for line in lines {
        let tokens = tokenize(line, dialect);
        if let Some((first_line, first)) = rows.first() {
            let differing =
                first.iter().zip(&tokens).filter(|(a, b)| a.text(first_line) != b.text(line));
            let is_alike = first.len() == tokens.len()
                && differing.clone().all(|(a, b)| is_slot(a) && is_slot(b))
                && differing.filter(|(a, _)| a.is_word()).count() <= 2;
            if !is_alike {
                break;
            }
        }
        rows.push((line, tokens));
    }
    rows
}

/// What the lines have in one place.
struct Column<'a> {
    /// In the first line.
    place: Range<usize>,
    values: Vec<(Token, &'a str)>,
}

impl Column<'_> {
    fn variety(&self) -> usize {
        distinct(self.values.iter().map(|(_, text)| *text))
    }

    fn numbers(&self) -> Option<Vec<u32>> {
        self.values.iter().map(|(token, _)| token.bare_number()).collect()
    }

    fn counts_up(&self) -> bool {
        self.numbers().is_some_and(|numbers| {
            numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1))
        })
    }

    /// Disk 1 makes every other move.
    fn alternates(&self) -> bool {
        self.numbers().is_some_and(|numbers| {
            numbers.iter().zip([true, false].iter().cycle()).all(|(&n, &is_one)| (n == 1) == is_one)
        })
    }
}

/// The only column of numbers; or of three, the only one that runs as disks do, or else the first.
fn disk_column(columns: &[Column]) -> Option<usize> {
    let those = |wanted: fn(&Column) -> bool| -> Vec<usize> {
        (0..columns.len()).filter(|&at| wanted(&columns[at])).collect()
    };
    match (
        &those(|column| column.numbers().is_some())[..],
        &those(|column| column.alternates())[..],
    ) {
        (&[only], _) | (&[_, _, _], &[only]) => Some(only),
        _ => Some(0),
    }
}

/// Two columns of pegs draw on the same few names.
fn are_pegs(from: &Column, to: &Column, pegs: u8) -> bool {
    let names = distinct(from.values.iter().chain(&to.values).map(|(_, text)| *text));
    names <= usize::from(pegs) + 1
        && names < from.variety() + to.variety()
        && from.numbers().is_some() == to.numbers().is_some()
}

fn distinct<'a>(texts: impl Iterator<Item = &'a str>) -> usize {
    texts.collect::<rustc_hash::FxHashSet<_>>().len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn learned(text: &str) -> Option<Template> {
        learn(text.lines(), &Dialect::for_tests()).map(|shape| Template { pieces: shape.pieces })
    }

    #[test]
    fn the_slots_are_where_the_lines_differ() {
        let spanish = "1) disco 1 de A a B\n2) disco 2 de A a C\n3) disco 1 de B a C\nFin";
        assert_eq!(learned(spanish), "{step}) disco {disk} de {from} a {to}".parse().ok());
        let disk_last = "van 1 naar 2 (1)\nvan 1 naar 3 (2)\nvan 2 naar 3 (1)";
        assert_eq!(learned(disk_last), "van {from} naar {to} ({disk})".parse().ok());
    }

    #[test]
    fn a_table_of_other_figures_has_no_shape() {
        assert_eq!(learned("n=1 gives 1\nn=2 gives 3\nn=3 gives 7\nn=4 gives 15"), None);
        assert_eq!(learned("de A a B\nde A a C"), None);
    }

    #[test]
    fn a_prompt_may_run_straight_into_the_move_but_a_value_may_not() {
        let dialect = Dialect::for_tests();
        let from = |line: &'static str| {
            let written =
                read_after_prompt(&Shape::from(&"{from} {to}".parse().unwrap()), line, &dialect)?;
            Some(written.from.text(line))
        };
        assert_eq!(from("Type a number1 3"), Some("1"));
        assert_eq!(from("n = 1 3"), Some("1"));
        assert_eq!(from("Order: 1 2 3"), None);
    }
}
