//! Lines that state the number of moves.

use super::token::{Kind, Token};
use super::vocabulary::Word;

/// The number, however badly printed, if the line has nothing else: `7`, `1.04858e+06`, `1,023`.
pub fn bare(text: &str, pegs: u8) -> Option<&str> {
    // A spreadsheet or Markdown may have padded it.
    let number = text.trim_matches(|c: char| c.is_whitespace() || ",;|\"*`\u{FEFF}".contains(c));
    let is_grouped = || {
        let mut groups = number.split(',');
        let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
        // With a hundred pegs, "1,123" could be a move.
        pegs < 100 && groups.next().is_some_and(digits) && groups.all(|g| g.len() == 3 && digits(g))
    };
    let ends_in_digit = number.ends_with(|c: char| c.is_ascii_digit());
    (ends_in_digit && (number.parse::<f64>().is_ok() || is_grouped())).then_some(number)
}

/// The number in `Total moves: 7`, `7 moves` or `총 이동 횟수: 7`. Any other word, such as
/// "minimum", could make it the count of something else.
pub fn labelled(text: &str, tokens: &[Token], pegs: u8) -> Option<String> {
    let first = tokens.iter().position(|token| token.number().is_some())?;
    let last = tokens.iter().rposition(|token| token.number().is_some())?;
    let (before, after) = (&tokens[..first], &tokens[last + 1..]);
    let says_count = |token: &Token| {
        let word = &text[token.start..token.end];
        token.is(Word::Total)
            || ["moves", "steps"].iter().any(|noun| word.eq_ignore_ascii_case(noun))
    };
    let belongs = |token: &Token| {
        says_count(token)
            || matches!(
                token.kind,
                Kind::Word(Word::Verb | Word::Step | Word::Filler) | Kind::Colon | Kind::Stop
            )
    };
    let label = || before.iter().chain(after);
    let is_heading = after.last().is_some_and(|token| token.kind == Kind::Colon);
    let number = bare(&text[tokens[first].start..tokens[last].end], pegs)?;
    // In a sentence, thousands are grouped as a matter of course.
    (label().any(says_count) && label().all(belongs) && !is_heading)
        .then(|| number.replace(',', ""))
}
