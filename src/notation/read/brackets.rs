//! Lists in brackets, which may run over any number of lines or be one endless line.

use super::input::as_text;
use super::token::{Kind, tokenize};
use super::{Dialect, Notation, grammar, line};
use crate::puzzle::Claim;

const MOST_ITEM_BYTES: usize = 256;
const MOST_LOOKAHEAD_BYTES: usize = 1024;

/// What comes next inside a list.
pub enum Item {
    Move(Notation, Claim),
    /// Spacing, commas or a comment.
    Trivia,
    Gap,
    Broken,
    /// Words that do not belong in a list.
    Stray,
    /// A move that the end of the text cut short.
    Unfinished,
    End,
}

pub fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'(' | b'{')
}

fn is_closer(byte: u8) -> bool {
    matches!(byte, b']' | b')' | b'}')
}

/// The length of the spacing and commas at the start of the text.
pub fn margin(text: &[u8]) -> usize {
    let length = text
        .iter()
        .take(MOST_LOOKAHEAD_BYTES)
        .take_while(|b| b.is_ascii_whitespace() || **b == b',')
        .count();
    // A CRLF stays in one piece, so that it counts as one line end.
    length + usize::from(length > 0 && text[length - 1..].starts_with(b"\r\n"))
}

/// The first item of a text that is not empty, and its length.
pub fn item(text: &[u8], dialect: &Dialect) -> (Item, usize) {
    let until = |most: usize, ends: fn(u8) -> bool| {
        1 + text[1..].iter().take(most).take_while(|&&byte| !ends(byte)).count()
    };
    let tokens = |length: usize| tokenize(&as_text(&text[..length]), dialect);
    let gap_or =
        |other, length| (if line::has_gap(&tokens(length)) { Item::Gap } else { other }, length);
    match text {
        _ if margin(text) > 0 => (Item::Trivia, margin(text)),
        _ if let Some(length) = comment(text) => gap_or(Item::Trivia, length),
        [byte, ..] if is_closer(*byte) => (Item::End, 1),
        [byte, ..] if is_opener(*byte) => {
            let inner = until(MOST_ITEM_BYTES, |byte| {
                is_opener(byte) || is_closer(byte) || byte == b'`' || byte == b'<'
            });
            match text.get(inner) {
                Some(&byte) if is_closer(byte) => match grammar::tuple(&tokens(inner + 1), dialect)
                {
                    Some((notation, claim)) => (Item::Move(notation, claim), inner + 1),
                    None => gap_or(Item::Broken, inner + 1),
                },
                None if tokens(inner).iter().all(|token| token.kind != Kind::Junk) => {
                    gap_or(Item::Unfinished, inner)
                }
                _ => gap_or(Item::Broken, inner),
            }
        }
        _ => {
            let ends = |byte| is_opener(byte) || is_closer(byte) || b"\n\r#`<".contains(&byte);
            let length = until(MOST_ITEM_BYTES, ends);
            if as_text(&text[..length]).trim().is_empty() {
                (Item::Trivia, length)
            } else {
                gap_or(Item::Stray, length)
            }
        }
    }
}

/// The length of the comment at the start of the text.
fn comment(text: &[u8]) -> Option<usize> {
    match near(text) {
        text @ ([b'#', ..] | [b'/', b'/', ..] | [b'-', b'-', ..]) => {
            Some(memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len()))
        }
        text @ [b'/', b'*', ..] => memchr::memmem::find(text, b"*/").map(|end| end + 2),
        _ => None,
    }
}

fn near(text: &[u8]) -> &[u8] {
    &text[..text.len().min(MOST_LOOKAHEAD_BYTES)]
}

/// Whether the bracket at the start of `text` opens a list of moves. `before` is its line so far.
pub fn opens_a_list(before: &[u8], text: &[u8], dialect: &Dialect) -> bool {
    let before = before.trim_ascii_end();
    let is_program = before.ends_with(b"return") || before.ends_with(b"+");
    let (mut rest, mut failures) = (near(&text[1..]), 0);
    // A few steps are enough to pass comments and one bad item, and keep junk linear.
    for _ in 0..16 {
        let could_be_a_list = rest.first().is_some_and(|b| !b.is_ascii_alphanumeric());
        if is_program
            || !could_be_a_list
            || rest.len() > 1 && rest[..2].iter().all(|&b| is_opener(b))
        {
            return false;
        }
        let (found, length) =
            comment(rest).map_or_else(|| item(rest, dialect), |length| (Item::Trivia, length));
        match found {
            Item::Move(..) => return !is_position(near(text)),
            Item::Trivia | Item::Gap => {}
            Item::Broken if failures == 0 && rest.get(1).is_some_and(u8::is_ascii_digit) => {
                failures += 1
            }
            _ => return false,
        }
        rest = &rest[length..];
    }
    false
}

/// Whether the text begins with three or more stacks that hold each disk once, largest first.
pub fn is_position(text: &[u8]) -> bool {
    let (mut depth, mut stacks, mut disks, mut below) = (0, 0, Vec::new(), u32::MAX);
    for token in tokenize(&as_text(&text[..text.len().min(MOST_ITEM_BYTES)]), &Dialect::default()) {
        match token.kind {
            Kind::Open => {
                (depth, stacks, below) = (depth + 1, stacks + usize::from(depth == 1), u32::MAX)
            }
            Kind::Close if depth == 1 => return stacks >= 3,
            Kind::Close => depth -= 1,
            Kind::Number(disk) if disk > 0 && disk < below && !disks.contains(&disk) => {
                below = disk;
                disks.push(disk);
            }
            Kind::Separator(_) | Kind::Ellipsis => {}
            _ => return false,
        }
    }
    false
}
