//! Lines that state the number of moves.

use crate::answer::lex::token::{Kind, Token, after, has, has_any};
use crate::answer::lex::vocabulary::Word;
use crate::answer::statement::{Count, CountForm, Line};

/// A number in a longer paragraph may be about anything.
const MAX_TOKENS: usize = 60;

/// The number, however badly printed, if the line has nothing else: `7`, `1.04858e+06`, `1,023`.
pub fn bare(text: &str, pegs: u8) -> Option<&str> {
    // A spreadsheet or Markdown may have padded it.
    let is_padding = |c| matches!(c, ',' | ';' | '|' | '"' | '*' | '`' | '\u{FEFF}');
    let number = text.trim_matches(|c: char| c.is_whitespace() || is_padding(c));
    let is_digit = |c: char| c.is_ascii_digit();
    let is_grouped = || {
        let mut groups = number.split(',');
        let digits = |group: &str| group.chars().all(is_digit);
        // With a hundred pegs, "1,123" could be a move.
        pegs < 100 && groups.next().is_some_and(digits) && groups.all(|g| g.len() == 3 && digits(g))
    };
    let could_be = !number.starts_with(char::is_alphabetic) && number.ends_with(is_digit);
    (could_be && (number.parse::<f64>().is_ok() || is_grouped())).then_some(number)
}

/// The one number that a sentence attaches to a word for moves: `Total moves: 7`, `Solved in 7
/// moves`, `총 7번 이동`. One about another number of `disks` does not count.
pub fn worded(line: &Line, tokens: &[Token], disks: Option<u32>) -> Option<Count> {
    let text = line.text;
    let tokens = Some(tokens).filter(|tokens| tokens.len() <= MAX_TOKENS)?;
    let partial = [Word::Some, Word::Phase, Word::Last, Word::Then, Word::Code];
    let is_about_something_else = |token: &Token| match token.kind {
        Kind::Question | Kind::Word(Word::Maybe | Word::Nth(_)) => true,
        Kind::Several => disks_in(token, text).zip(disks).is_some_and(|(own, given)| own != given),
        _ => token.is_disk(),
    };
    let mut numbers = (0..tokens.len()).filter_map(|at| attached(text, tokens, at));
    let number = numbers.next()?;
    let is_beside_the_point =
        has_any(tokens, &partial) || tokens.iter().any(is_about_something_else);
    if is_beside_the_point || numbers.any(|other| other != number) {
        return None;
    }
    let leads = tokens.last().is_some_and(|last| last.kind == Kind::Colon);
    let form = if leads { CountForm::Leading } else { CountForm::Worded };
    // In a sentence, thousands are grouped as a matter of course.
    let count = Count::new(line.number, &number.replace(',', ""), form);
    Some(Count { is_least: has(tokens, Word::Least), ..count })
}

/// The 3 of "3 disks".
pub fn disks_in(token: &Token, text: &str) -> Option<u32> {
    number_at(token.text(text)).parse().ok().filter(|_| token.kind == Kind::Several)
}

/// The number that begins with the token at `at`, if it counts moves.
fn attached<'a>(text: &'a str, tokens: &[Token], at: usize) -> Option<&'a str> {
    let first = tokens[at];
    let before = &tokens[..at];
    let is_numeric = first.bare_number().is_some() || first.kind == Kind::Fraction;
    // The 1 of "2^n - 1 moves", and the 023 of "1,023", are only part of something.
    let is_a_part = match before {
        [.., number, comma] if comma.is_separator() => {
            comma.end == first.start && number.bare_number().is_some()
        }
        [_, .., sign] => {
            matches!(sign.kind, Kind::Mark | Kind::Hyphen | Kind::Junk | Kind::Word(Word::Ordinal))
        }
        _ => false,
    };
    if !is_numeric || is_a_part {
        return None;
    }
    let number = number_at(&text[first.start..]);
    let following = after(&tokens[at..], |token| token.start < first.start + number.len());
    (has_unit(following, number, tokens) || has_label(before, following)).then_some(number)
}

/// The longest number at the start of the text, with any groups, fraction and exponent.
fn number_at(text: &str) -> &str {
    let length =
        text.find(|c: char| !c.is_ascii_digit() && !".,e+".contains(c)).unwrap_or(text.len());
    let candidates = (1..=length.min(400)).rev().map(|end| &text[..end]);
    candidates.filter_map(|number| bare(number, 3)).next().unwrap_or_default()
}

/// "7 moves", "7 total moves", "a 7-move plan", "7번 이동", "共7步".
fn has_unit(following: &[Token], number: &str, all: &[Token]) -> bool {
    use Word::{Least, Moves, Step, Times, Total, Verb};
    let rest = after(following, |t| t.is(Total) || t.is(Least));
    let is_about_moves = has(all, Verb) || has(all, Total);
    match rest {
        [unit, ..] if unit.is(Moves) => !number.is_empty(),
        [hyphen, unit, ..] if hyphen.kind == Kind::Hyphen => unit.is(Verb) || unit.is(Step),
        [unit, ..] if unit.is(Times) => is_about_moves,
        [unit, ..] if unit.is(Step) => is_about_moves || number == "1",
        [unit] | [unit, Token { kind: Kind::Stop | Kind::Close, .. }] => {
            unit.is(Verb) && number == "1"
        }
        _ => false,
    }
}

/// "Total moves: 7", "the number of steps is 7", "이동 횟수는 7", `"count": 7`.
fn has_label(before: &[Token], following: &[Token]) -> bool {
    let label = before
        .rsplit(|token| token.is_separator() || token.is_value() || token.kind == Kind::Open)
        .next()
        .unwrap_or_default();
    let names_moves = has(label, Word::Moves) || has(label, Word::Total);
    let is_linked = label.last().is_some_and(|link| {
        matches!(link.kind, Kind::Colon | Kind::Word(Word::Is | Word::Topic | Word::Total))
    });
    // "Total calls:" and "Total function calls:", but not "So the total is".
    let has_another_noun = label.len() <= 3 || label[label.len() - 2].is(Word::Unknown);
    let is_about_others = has(label, Word::Unknown) && !has_any(label, &[Word::Moves, Word::Verb]);
    let is_about_disks =
        has_any(label, &[Word::Many, Word::Disk]) || (is_about_others && has_another_noun);
    let goes_on = following.first().is_some_and(|next| {
        next.is_value() || matches!(next.kind, Kind::Junk | Kind::Mark | Kind::Hyphen | Kind::Arrow)
    });
    names_moves && is_linked && !is_about_disks && !goes_on
}
