//! What one line is.

use super::grammar::{self, Reading, without_label};
use super::table::Columns;
use super::token::{Kind, Token, tokenize};
use super::vocabulary::Word;
use super::{Dialect, pattern, sentence};
use crate::notation::Format;

pub enum Line {
    Moves(Reading),
    Header(Columns),
    Count,
    Gap,
    Broken,
    /// A sum with no words: broken if it is next to a move, and prose if it stands apart.
    Formula,
    Blank,
    Aside,
    Prose,
}

/// What a line begins with, and how many bytes that takes if the line goes on with something else.
/// A line that `is_clipped` was too long to be given whole.
pub fn classify(
    text: &str,
    is_clipped: bool,
    columns: Option<&Columns>,
    dialect: &Dialect,
) -> (Line, Option<usize>) {
    let by_layout = match (&dialect.format, columns) {
        (Some(Format::Template(template)), _) => pattern::read(template, text, dialect),
        (_, Some(columns)) => columns.row(text, dialect),
        _ => None,
    };
    if let Some(reading) = by_layout.filter(|_| !is_clipped) {
        return (Line::Moves(reading), None);
    }
    if !is_clipped && is_count(text, dialect.pegs) {
        return (Line::Count, None);
    }
    let all = tokenize(text, dialect);
    let tokens = without_label(&all);
    if tokens.first().is_some_and(|token| token.kind == Kind::Comment) {
        let header = Columns::from_header(text, dialect).filter(|_| !text.contains(". "));
        return (header.map_or_else(|| comment(tokens), Line::Header), None);
    }
    match grammar::moves(tokens, dialect) {
        // The last move may have been clipped, and the one before shows the notation to the rest.
        Some(mut reading) if is_clipped && reading.moves.len() > 2 => {
            reading.moves.truncate(reading.moves.len() - 2);
            return up_to_last_move(reading);
        }
        Some(reading) if reading.is_whole && !is_clipped && !hides_a_gap(tokens) => {
            return (Line::Moves(reading), None);
        }
        Some(reading) if let Some(gap) = gap_after(&reading, tokens) => {
            return (Line::Moves(reading), Some(gap));
        }
        Some(_) if !sentence::is_sub_goal(tokens) => return (Line::Broken, None),
        _ => {}
    }
    if let Some(length) = lead_in(tokens, dialect) {
        return (without_moves(&all[..all.partition_point(|t| t.end <= length)]), Some(length));
    }
    (Columns::from_header(text, dialect).map_or_else(|| without_moves(&all), Line::Header), None)
}

fn up_to_last_move(reading: Reading) -> (Line, Option<usize>) {
    let length = reading.moves.last().map(|&(_, end)| end);
    (Line::Moves(reading), length)
}

/// Whether a remark after a move opens with an ellipsis, as in `A->C  # ... and so on`.
fn hides_a_gap(tokens: &[Token]) -> bool {
    tokens
        .windows(2)
        .any(|t| matches!(t[0].kind, Kind::Comment | Kind::Open) && t[1].kind == Kind::Ellipsis)
}

/// Where an ellipsis that follows a line's moves begins.
fn gap_after(reading: &Reading, tokens: &[Token]) -> Option<usize> {
    let &(_, end) = reading.moves.last()?;
    let is_between = |t: &&Token| {
        t.end <= end || matches!(t.kind, Kind::Separator(_) | Kind::Comment | Kind::Open)
    };
    tokens.iter().find(|t| !is_between(t)).filter(|t| t.kind == Kind::Ellipsis).map(|t| t.start)
}

/// The length of words such as "Answer:" or a sub-goal, if moves follow them on the line.
fn lead_in(tokens: &[Token], dialect: &Dialect) -> Option<usize> {
    let colon = tokens.iter().position(|token| token.kind == Kind::Colon)?;
    let (words, rest) = (&tokens[..colon], without_label(&tokens[colon..]));
    let introduces =
        words.iter().any(|token| token.is(Word::Answer)) || sentence::is_sub_goal(words);
    let reading = introduces.then(|| grammar::moves(rest, dialect)).flatten()?;
    // One "3, 2, 1" after a colon is more likely a stack of disks than a move.
    let is_bare = rest.iter().all(|token| token.kind != Kind::Arrow && !token.is_word());
    (reading.moves.len() > 1 || (reading.is_whole && !is_bare)).then_some(tokens[colon].end)
}

fn without_moves(all: &[Token]) -> Line {
    let tokens = without_label(all);
    let has = |wanted: fn(&Token) -> bool| tokens.iter().any(wanted);
    let first = tokens.first().map(|token| token.kind);
    let is_enclosed =
        first == Some(Kind::Open) && tokens.last().is_some_and(|t| t.kind == Kind::Close);
    let is_heading = tokens.iter().take(3).any(|t| t.is(Word::Verb) || t.is(Word::Many))
        || tokens.len() < all.len() && all.iter().take(3).any(|t| t.is(Word::Step))
        || has(|t| {
            t.is(Word::FromSuffix) || t.is(Word::From) && t.end - t.start == '从'.len_utf8()
        });
    match first {
        None if all.iter().all(|t| matches!(t.kind, Kind::Separator(_))) => Line::Blank,
        Some(Kind::Ellipsis) => Line::Gap,
        _ if is_enclosed && has_gap(tokens) => Line::Gap,
        _ if !all.iter().any(|t| t.is_value() || t.is_word() || t.kind == Kind::Junk) => {
            Line::Aside
        }
        _ if is_heading && sentence::is_sub_goal(tokens) => Line::Aside,
        // A "Step 2:" that stands alone.
        None if all.iter().any(Token::is_word) => Line::Aside,
        _ if !has(|t| t.is_word() && !t.is_value()) => {
            if has(|t| t.kind == Kind::Colon) {
                Line::Formula
            } else {
                Line::Broken
            }
        }
        _ if sentence::starts_like_a_move(tokens) => Line::Broken,
        _ => Line::Prose,
    }
}

fn comment(tokens: &[Token]) -> Line {
    let hashes = tokens.iter().take_while(|token| token.kind == Kind::Comment).count();
    if has_gap(tokens) {
        Line::Gap
    } else if hashes == 1 || tokens.get(hashes).is_some_and(|token| token.is(Word::Step)) {
        Line::Aside
    } else {
        // A Markdown heading is prose, unless it names a sub-goal.
        match without_moves(&tokens[hashes..]) {
            Line::Aside | Line::Blank => Line::Aside,
            _ => Line::Prose,
        }
    }
}

/// Whether there is an ellipsis that does not just make a range, as in "disks 1...3".
pub fn has_gap(tokens: &[Token]) -> bool {
    let is_number =
        |at: Option<usize>| at.and_then(|at| tokens.get(at)).is_some_and(|t| t.number().is_some());
    let is_gap = |at: usize| !(is_number(at.checked_sub(1)) && is_number(Some(at + 1)));
    (0..tokens.len()).any(|at| tokens[at].kind == Kind::Ellipsis && is_gap(at))
}

/// Whether the line is one number, however badly printed: `7`, `-1`, `1.04858e+06`, `1,023`.
fn is_count(text: &str, pegs: u8) -> bool {
    let number = count_in(text);
    let is_grouped = || {
        let mut groups = number.split(',');
        let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
        // With a hundred pegs, "1,123" could be a move.
        pegs < 100 && groups.next().is_some_and(digits) && groups.all(|g| g.len() == 3 && digits(g))
    };
    number.ends_with(|c: char| c.is_ascii_digit())
        && (number.parse::<f64>().is_ok() || is_grouped())
}

/// A count without the padding that a spreadsheet or Markdown gives it.
pub fn count_in(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || ",;|\"*`\u{FEFF}".contains(c))
}
