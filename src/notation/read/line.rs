//! What one line is.

use super::grammar::{self, Reading, without_label};
use super::table::Columns;
use super::token::{Kind, Token, tokenize};
use super::vocabulary::Word;
use super::{Dialect, brackets, count, pattern, sentence};
use crate::notation::Format;

pub enum Line {
    Moves(Reading),
    Header(Columns),
    Count(String),
    Total(String),
    Gap,
    Broken,
    /// A sum with no words: broken if it is next to a move, and prose if it stands apart.
    Formula,
    Blank,
    Aside,
    Prose,
}

/// Where the text of a line stops.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Whole,
    /// The line was too long to be given whole.
    Clipped,
    /// With no line end, so perhaps in the middle of a move.
    EndOfText,
}

/// What a line begins with, and how many bytes that takes if the line goes on with something else.
pub fn classify(
    text: &str,
    ending: Ending,
    columns: Option<&Columns>,
    dialect: &Dialect,
) -> (Line, Option<usize>) {
    let by_layout = match (&dialect.format, columns) {
        _ if ending == Ending::Clipped => None,
        (Some(Format::Template(template)), _) => pattern::read(template, text, dialect),
        (_, Some(columns)) => columns.row(text, dialect),
        _ => None,
    };
    if let Some(reading) = by_layout {
        return (Line::Moves(reading), None);
    }
    if let Some(number) = count::bare(text, dialect.pegs).filter(|_| ending != Ending::Clipped) {
        return (Line::Count(number.into()), None);
    }
    let all = tokenize(text, dialect);
    let tokens = without_label(&all);
    let header = || Columns::from_header(text, dialect).map(Line::Header);
    if tokens.first().is_some_and(|token| token.kind == Kind::Comment) {
        return (header().unwrap_or_else(|| comment(text, tokens)), None);
    }
    if let Some(number) = count::labelled(text, &all, dialect.pegs) {
        return (Line::Total(number), None);
    }
    let reading = grammar::moves(tokens, dialect);
    // Under a header, values that do not fit its columns are not some other kind of move.
    if columns.is_some() && reading.as_ref().is_some_and(|reading| reading.notation.is_bare()) {
        return (Line::Broken, None);
    }
    if let Some(found) = reading.and_then(|reading| with_moves(reading, text, tokens, ending)) {
        return found;
    }
    if let Some(length) = lead_in(tokens, dialect) {
        let words = &all[..all.partition_point(|token| token.end <= length)];
        return (without_moves(&text[..length], words), Some(length));
    }
    let is_row_zero = columns.is_some()
        && all.iter().find_map(Token::number) == Some(0)
        && all.iter().any(Token::is_word);
    (
        if is_row_zero {
            Line::Aside
        } else {
            header().unwrap_or_else(|| without_moves(text, &all))
        },
        None,
    )
}

fn with_moves(
    mut reading: Reading,
    text: &str,
    tokens: &[Token],
    ending: Ending,
) -> Option<(Line, Option<usize>)> {
    // The last move may have been clipped, and the one before shows the notation to the rest.
    if ending == Ending::Clipped && reading.moves.len() > 2 {
        reading.moves.truncate(reading.moves.len() - 2);
    }
    let &(_, end) = reading.moves.last()?;
    let rest = &tokens[tokens.partition_point(|token| token.end <= end)..];
    let length = match ending {
        Ending::Clipped if rest.len() > 2 && reading.moves.len() > 1 => Some(end),
        Ending::Whole | Ending::EndOfText if reading.is_whole && !hides_a_gap(tokens) => None,
        _ if let Some(gap) = gap_after(rest) => Some(gap),
        Ending::EndOfText
            if reading.moves.len() > 1
                && matches!(without_moves(&text[end..], rest), Line::Broken) =>
        {
            Some(end)
        }
        _ => return (!sentence::is_sub_goal(tokens)).then_some((Line::Broken, None)),
    };
    Some((Line::Moves(reading), length))
}

/// Whether a remark after a move opens with an ellipsis, as in `A->C  # ... and so on`.
fn hides_a_gap(tokens: &[Token]) -> bool {
    tokens
        .windows(2)
        .any(|t| matches!(t[0].kind, Kind::Comment | Kind::Open) && t[1].kind == Kind::Ellipsis)
}

/// Where the ellipsis begins, if one follows a line's moves.
fn gap_after(rest: &[Token]) -> Option<usize> {
    let is_between = |t: &&Token| matches!(t.kind, Kind::Separator(_) | Kind::Comment | Kind::Open);
    rest.iter().find(|t| !is_between(t)).filter(|t| t.kind == Kind::Ellipsis).map(|t| t.start)
}

/// The length of words such as "Answer:", "The moves are" or a sub-goal, if moves follow them.
fn lead_in(tokens: &[Token], dialect: &Dialect) -> Option<usize> {
    let after_colon = tokens.iter().position(|token| token.kind == Kind::Colon).map(|at| at + 1);
    let (words, rest) = tokens.split_at(after_colon.or(tokens.iter().position(Token::is_value))?);
    let is_sub_goal = after_colon.is_some() && sentence::is_sub_goal(words);
    let introduces = is_sub_goal || words.iter().any(|token| token.is(Word::Answer));
    let reading = introduces.then(|| grammar::moves(without_label(rest), dialect)).flatten()?;
    // One "3, 2, 1" after a colon is more likely a stack of disks than a move.
    let is_bare = rest.iter().all(|token| token.kind != Kind::Arrow && !token.is_word());
    let is_one_move = reading.is_whole && after_colon.is_some() && !is_bare;
    (reading.moves.len() > 1 || is_one_move).then_some(words.last()?.end)
}

fn without_moves(text: &str, all: &[Token]) -> Line {
    let tokens = without_label(all);
    let has = |wanted: fn(&Token) -> bool| tokens.iter().any(wanted);
    let (first, last) = (tokens.first().map(|t| t.kind), tokens.last().map(|t| t.kind));
    let opens_with_verb = tokens.iter().take(3).any(|token| token.is(Word::Verb));
    let is_heading = opens_with_verb
        || tokens.iter().take(3).any(|token| token.is(Word::Many))
        || all.iter().take(3).any(|token| token.is(Word::Step))
        || !text.is_ascii() && has(|token| token.is(Word::Verb));
    let is_set_off =
        last == Some(Kind::Colon) || text.trim().starts_with("**") && text.trim().ends_with("**");
    match first {
        None if all.iter().all(|t| matches!(t.kind, Kind::Separator(_))) => Line::Blank,
        Some(Kind::Ellipsis) => Line::Gap,
        _ if is_state(text, tokens) => Line::Aside,
        Some(Kind::Open) if last == Some(Kind::Close) && has_gap(tokens) => Line::Gap,
        _ if !all.iter().any(|t| t.is_value() || t.is_word() || t.kind == Kind::Junk) => {
            Line::Aside
        }
        _ if is_heading && sentence::is_sub_goal(tokens) => Line::Aside,
        // "**Move the largest disk to C**"
        _ if is_set_off
            && opens_with_verb
            && has(|t| t.is(Word::Disk))
            && !has(|t| t.is(Word::From)) =>
        {
            Line::Aside
        }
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

fn comment(text: &str, tokens: &[Token]) -> Line {
    let hashes = tokens.iter().take_while(|token| token.kind == Kind::Comment).count();
    if has_gap(tokens) {
        Line::Gap
    } else if hashes == 1 || tokens.get(hashes).is_some_and(|token| token.is(Word::Step)) {
        Line::Aside
    } else {
        // A Markdown heading is prose, unless it names a sub-goal.
        match without_moves(text, &tokens[hashes..]) {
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

/// Whether the line shows where disks are: `[[3,2],[],[1]]`, `Peg 1: 3 2`, `A=[3], B=[2, 1]`.
fn is_state(text: &str, tokens: &[Token]) -> bool {
    let tells_a_move = |token: &Token| {
        matches!(
            token.kind,
            Kind::Junk | Kind::Word(Word::Verb | Word::To | Word::Disk | Word::Answer)
        )
    };
    let labels_a_stack = |three: &[Token]| match [three[0].kind, three[1].kind, three[2].kind] {
        [Kind::Name(_), Kind::Colon, Kind::Open | Kind::Number(_)] => true,
        [Kind::Word(Word::Peg), _, Kind::Colon] => three[1].is_value(),
        _ => false,
    };
    let is_position =
        || text.find('[').is_some_and(|at| brackets::is_position(&text.as_bytes()[at..]));
    let has_arrow = tokens.iter().skip(1).any(|token| token.kind == Kind::Arrow);
    !tokens.iter().any(tells_a_move)
        && !has_arrow
        && tokens.iter().filter(|token| token.is(Word::Unknown)).count() <= 3
        && (tokens.windows(3).any(labels_a_stack) || is_position())
}
