//! Where a piece of text ends: at its line's end, or before a tag, a fence or a list in brackets.

use super::brackets::{self, Item, MAX_ITEM_BYTES};
use super::input::{as_text, whole_letters};
use crate::answer::dialect::Dialect;
use crate::answer::forms::marks;
use crate::answer::lex::phrase::phrases;
use crate::answer::statement::Statement;

/// A longer line is read in pieces.
pub const MAX_PIECE_BYTES: usize = 4096;
const FENCE: &[u8] = b"```";

pub struct Cut {
    pub end: usize,
    /// With its line end.
    pub length: usize,
    /// The line was too long, and goes on.
    pub is_clipped: bool,
}

impl Cut {
    /// The first in the text.
    pub fn next(text: &[u8], dialect: &Dialect) -> Self {
        let most = text.len().min(MAX_PIECE_BYTES);
        let least = move_object(text, dialect).or_else(|| move_item(text, dialect)).unwrap_or(0);
        let mut marks = (least..most).filter(|&at| is_a_mark(text[at]));
        if let Some(end) = marks.find(|&at| ends_a_piece(text, at, dialect)) {
            return Self { end, length: end + line_end(&text[end..]), is_clipped: false };
        }
        if most == text.len() {
            return Self { end: most, length: most, is_clipped: false };
        }
        let end = between_moves(&text[..most]).unwrap_or(whole_letters(text, most));
        Self { end, length: end, is_clipped: true }
    }
}

/// Only these can end a piece.
fn is_a_mark(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r' | b'<' | b'`') || brackets::is_opener(byte)
}

fn ends_a_piece(text: &[u8], at: usize, dialect: &Dialect) -> bool {
    let (before, rest) = text.split_at(at);
    matches!(rest[0], b'\n' | b'\r')
        || boundary(rest).is_some()
        || brackets::opens_a_list(before, rest, dialect)
}

pub fn line_end(text: &[u8]) -> usize {
    match text {
        [b'\r', b'\n', ..] => 2,
        [b'\r' | b'\n', ..] => 1,
        _ => 0,
    }
}

/// The length of a JSON object that is one move. It is one piece, however many lines it has.
fn move_object(text: &[u8], dialect: &Dialect) -> Option<usize> {
    let length = brackets::object(text)?;
    let has_a_list = text[..length].contains(&b'[');
    (!has_a_list && matches!(brackets::item(text, dialect), (Item::Move(..), _))).then_some(length)
}

/// The same for an item of a YAML list, with a field on each line.
fn move_item(text: &[u8], dialect: &Dialect) -> Option<usize> {
    let near = &text[..text.len().min(MAX_ITEM_BYTES)];
    let mut lines = near.split_inclusive(|&byte| byte == b'\n');
    let first = near.trim_ascii_start().starts_with(b"- ").then(|| lines.next())??;
    first.trim_ascii_start().strip_prefix(b"- ").filter(|field| is_a_field(field))?;
    let others = lines.take_while(|line| line.starts_with(b" ") && is_a_field(line));
    let item = text[..first.len() + others.map(<[u8]>::len).sum::<usize>()].trim_ascii_end();
    brackets::one_move(&phrases(&as_text(item), dialect)).map(|_| item.len())
}

/// `from_peg: A`, or `from: peg A`.
fn is_a_field(line: &[u8]) -> bool {
    let mut words = line.trim_ascii().split(|&byte| byte == b' ');
    words.next().is_some_and(|name| name.ends_with(b":")) && matches!(words.count(), 1 | 2)
}

/// The tag or fence at the start of the text, and its length.
pub fn boundary(text: &[u8]) -> Option<(Statement<'static>, usize)> {
    if !text.starts_with(FENCE) {
        return marks::tag(text).map(|(tag, length)| (Statement::Tag(tag), length));
    }
    // A language may follow the fence, as in ```python.
    let ticks = text.iter().take_while(|&&byte| byte == b'`').count();
    let word = text[ticks..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let is_language = text.get(ticks + word).is_none_or(|byte| b"\r\n".contains(byte));
    Some((Statement::Edge, ticks + if is_language { word } else { 0 }))
}

/// Where to clip a long line: after the mark that parts its moves, which is the rarest of them.
fn between_moves(text: &[u8]) -> Option<usize> {
    const PARTINGS: [&[u8]; 6] = [b"), ", b"; ", b". ", b", ", b" ", b","];
    let mut ends =
        PARTINGS.iter().filter_map(|mark| Some(memchr::memmem::rfind(text, mark)? + mark.len()));
    ends.find(|&end| end > text.len() / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn piece(text: &str) -> &str {
        &text[..Cut::next(text.as_bytes(), &Dialect::for_tests()).length]
    }

    #[test]
    fn a_piece_ends_with_its_line_or_before_a_tag_a_fence_or_a_list() {
        assert_eq!(piece("A->C\r\nA->B"), "A->C\r\n");
        assert_eq!(piece("so <answer>A->C"), "so ");
        assert_eq!(piece("so ```A->C```"), "so ");
        assert_eq!(piece("moves = [[1, 3], [1, 2]]"), "moves = ");
        assert_eq!(piece("a <b> [c] (1, 3)"), "a <b> [c] (1, 3)");
    }

    #[test]
    fn an_object_that_is_one_move_keeps_its_lines() {
        assert_eq!(piece("- from: A\n  to: C\n- from: A\n"), "- from: A\n  to: C\n");
        assert_eq!(piece("{\n\"from\": 1,\n\"to\": 3\n}\nNext").lines().count(), 4);
    }

    #[test]
    fn a_long_line_is_clipped_between_moves() {
        assert!(piece(&"(A, C), ".repeat(1000)[2..]).ends_with("(A, C), "));
    }
}
