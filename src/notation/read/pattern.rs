//! Lines that follow a given template, whatever their spacing and letter case.

use super::grammar::Reading;
use super::token::{Kind, Token, starts_with};
use super::{Dialect, Notation};
use crate::notation::template::{Piece, Template};
use crate::puzzle::{Claim, Peg};

pub fn read(template: &Template, line: &str, dialect: &Dialect) -> Option<Reading> {
    let (mut rest, mut disk, mut from, mut to) = (line, None, None, None);
    for (index, piece) in template.pieces.iter().enumerate() {
        rest = rest.trim_start();
        // With nothing between two fields, as in "13", the first can only have one digit.
        let is_packed =
            template.pieces.get(index + 1).is_some_and(|p| !matches!(p, Piece::Text(_)));
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let digits = &rest[..if is_packed { digits.min(1) } else { digits }];
        let length = match piece {
            Piece::Text(text) => {
                for word in text.split_whitespace() {
                    rest = rest.trim_start();
                    rest = &rest[starts_with(rest, word)?..];
                }
                0
            }
            Piece::Step => Some(digits.len()).filter(|&length| length > 0)?,
            Piece::Disk => {
                disk = Some(digits.parse().ok()?);
                digits.len()
            }
            Piece::From | Piece::To => {
                let token = peg(rest, digits, dialect)?;
                let field = if *piece == Piece::From { &mut from } else { &mut to };
                *field = token.peg(dialect, Notation::Template);
                token.end
            }
        };
        rest = &rest[length..];
    }
    let moves = vec![(Claim::new(disk, from?, to?), line.len())];
    rest.trim().is_empty().then_some(Reading {
        notation: Notation::Template,
        moves,
        is_whole: true,
    })
}

fn peg(text: &str, digits: &str, dialect: &Dialect) -> Option<Token> {
    let names = dialect.names.0.iter().zip(Peg::all(dialect.pegs));
    let named = names.filter_map(|(name, peg)| Some((starts_with(text, name)?, peg))).max();
    let lettered =
        || Some((1, Peg::from_letter(text.get(..1)?).filter(|_| dialect.names.0.is_empty())?));
    let (end, kind) = match named.or_else(lettered) {
        Some((end, peg)) => (end, Kind::Name(peg)),
        None => (digits.len(), Kind::Number(digits.parse().ok()?)),
    };
    Some(Token { kind, start: 0, end })
}
