//! The forms that moves take on a line. Another notation is added to [`FORMS`].

use super::token::{Kind, Token};
use super::vocabulary::Word;
use super::{Dialect, Notation, sentence};
use crate::notation::Format;
use crate::puzzle::Claim;

/// The moves at the start of some tokens.
pub struct Reading {
    pub notation: Notation,
    /// Each move, and the offset at which its text ends.
    pub moves: Vec<(Claim, usize)>,
    /// Whether nothing but a remark follows them.
    pub is_whole: bool,
}

type Form = fn(&[Token], &Dialect) -> Option<Reading>;

const FORMS: [Form; 3] = [fields, tuples, sentence::sentences];

pub fn moves(tokens: &[Token], dialect: &Dialect) -> Option<Reading> {
    let mut partial = None;
    for reading in FORMS.iter().filter_map(|form| form(tokens, dialect)) {
        if reading.is_whole {
            return Some(reading);
        }
        partial.get_or_insert(reading);
    }
    partial
}

/// The tokens after any bullet and numbering: `- `, `1.`, `(1)`, `Step 1:`, `Move #1:`, `第1步`.
pub fn without_label(mut tokens: &[Token]) -> &[Token] {
    use Kind::{Close, Colon, Comment, Mark, Number, Open, Separator, Stop};
    const STEP: Kind = Kind::Word(Word::Step);
    const VERB: Kind = Kind::Word(Word::Verb);
    const ORDINAL: Kind = Kind::Word(Word::Ordinal);
    loop {
        let kinds: [Kind; 4] =
            std::array::from_fn(|i| tokens.get(i).map_or(Kind::Junk, |t| t.kind));
        let length = match kinds {
            [Mark | Separator(_) | Colon, ..] => 1,
            // "Move 1/7:"
            [STEP | VERB, Number(_), Kind::Junk, Number(_)]
                if tokens.get(4).is_some_and(|t| t.kind == Colon) =>
            {
                5
            }
            [Number(_), Stop | Close | STEP, ..] | [STEP, Number(_), ..] => 2,
            [Comment, Number(_), VERB | Kind::Word(Word::Disk), _] => 2,
            [Open, Number(_), Close, _] | [ORDINAL, Number(_), STEP, _] => 3,
            [VERB | Comment, Number(_), Colon | Stop | Close, _] => 3,
            [STEP | VERB, Comment, Number(_), Colon | Stop | Close] => 4,
            _ => return tokens,
        };
        tokens = &tokens[length..];
        // "Step 1." leaves its full stop behind.
        if kinds[0] == STEP && tokens.first().is_some_and(|t| matches!(t.kind, Stop | Close)) {
            tokens = &tokens[1..];
        }
    }
}

/// A move from two, three or four values, the last two of which are the pegs.
pub fn claim(values: &[Token], notation: Notation, dialect: &Dialect) -> Option<Claim> {
    let (numbers, [from, to]) = values.split_last_chunk()?;
    let disk = numbers.iter().try_fold(None, |_, token| token.number().map(Some))?;
    Some(Claim::new(disk, from.peg(dialect, notation)?, to.peg(dialect, notation)?))
}

/// `1 3`, `1,A,C`, `| 1 | 1 | A | C |`, or several such with another delimiter: `1 2, 1 3`.
fn fields(tokens: &[Token], dialect: &Dialect) -> Option<Reading> {
    let (mut groups, mut inner, mut delimiter) = (vec![Vec::new()], None, None);
    // Haskell shows a list of its own type as `[Move 1 3,Move 1 2]`.
    let tokens = match tokens {
        [open, verb, inner @ .., close]
            if (open.kind, close.kind) == (Kind::Open, Kind::Close) && verb.is(Word::Verb) =>
        {
            inner
        }
        _ => tokens,
    };
    let mut rest = tokens;
    while let [token, after @ ..] = rest {
        match token.kind {
            Kind::Separator(separator) if delimiter.is_none() => delimiter = Some(separator),
            Kind::Colon if groups == [[0]] && tokens[0].number().is_some() => {}
            Kind::Word(Word::Verb) => {}
            _ if token.is_value() => {
                let index = tokens.len() - rest.len();
                let is_delimited = !groups[0].is_empty() && tokens[index - 1].kind != Kind::Colon;
                if is_delimited && *inner.get_or_insert(delimiter) != delimiter {
                    groups.push(Vec::new());
                }
                groups.last_mut()?.push(index);
                delimiter = None;
            }
            _ => break,
        }
        rest = after;
    }
    if matches!(dialect.format, Some(Format::Judge | Format::Plain)) {
        groups = groups.concat().chunks(2).map(<[usize]>::to_vec).collect();
    }
    let width = groups.first()?.len();
    let notations = [Notation::Pairs, Notation::Triples, Notation::NumberedTriples];
    let notation = *notations.get(width.checked_sub(2)?)?;
    let read = |group: &Vec<usize>| {
        let values: Vec<Token> = group.iter().map(|&index| tokens[index]).collect();
        let claim = claim(&values, notation, dialect).filter(|_| values.len() == width)?;
        Some((claim, values.last()?.end))
    };
    let moves: Vec<_> = groups.iter().map_while(read).collect();
    let is_whole = moves.len() == groups.len() && is_blank_or_comment(rest);
    (!moves.is_empty()).then_some(Reading { notation, moves, is_whole })
}

fn is_blank_or_comment(tokens: &[Token]) -> bool {
    let mut telling = tokens.iter().filter(|t| !matches!(t.kind, Kind::Separator(_) | Kind::Stop));
    match telling.next().map(|token| token.kind) {
        None | Some(Kind::Comment) => true,
        Some(Kind::Open) => telling.next().is_some_and(Token::is_word),
        Some(_) => false,
    }
}

/// `[1, 0, 2]` or `(A, C)`, one or more, perhaps with a remark in words.
fn tuples(mut tokens: &[Token], dialect: &Dialect) -> Option<Reading> {
    let (mut notation, mut moves) = (None, Vec::new());
    while let Some(close) = tokens.iter().position(|token| token.kind == Kind::Close)
        && let Some((found, claim)) = tuple(&tokens[..=close], dialect)
        && *notation.get_or_insert(found) == found
    {
        moves.push((claim, tokens[close].end));
        let separators =
            tokens[close + 1..].iter().take_while(|t| matches!(t.kind, Kind::Separator(_)));
        tokens = &tokens[close + 1 + separators.count()..];
    }
    let is_ornament =
        |t: &&Token| matches!(t.kind, Kind::Mark | Kind::Colon | Kind::Arrow | Kind::Close);
    let remark = &tokens[tokens.iter().take_while(is_ornament).count()..];
    let hides_a_tuple =
        remark.windows(2).any(|t| t[0].kind == Kind::Open && t[1].number().is_some());
    let is_whole = is_blank_or_comment(remark) || (remark[0].is_word() && !hides_a_tuple);
    Some(Reading { notation: notation?, moves, is_whole })
}

/// One bracketed move, whose values may have labels: `(from: 1, to: 3)`, `{"disk": 1, ...}`.
pub fn tuple(tokens: &[Token], dialect: &Dialect) -> Option<(Notation, Claim)> {
    let [Token { kind: Kind::Open, .. }, inner @ .., _] = tokens else { return None };
    let inner = match inner {
        [values @ .., Token { kind: Kind::Separator(','), .. }] => values,
        _ => inner,
    };
    if inner.iter().any(|token| token.kind == Kind::Colon) {
        return Some((Notation::Sentences, sentence::labelled(inner, dialect)?));
    }
    let cells = inner.split(|token| matches!(token.kind, Kind::Separator(_)));
    let values: Vec<Token> = match cells.clone().count() {
        1 => inner.to_vec(),
        _ => cells.map(|cell| (cell.len() == 1).then(|| cell[0])).collect::<Option<_>>()?,
    };
    let notations = [Notation::BracketedPairs, Notation::BracketedTriples];
    let notation = *notations.get(values.len().checked_sub(2)?)?;
    Some((notation, claim(&values, notation, dialect)?))
}
