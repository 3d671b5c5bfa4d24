//! Tables whose header says which column is which.

use super::grammar::{self, Reading};
use super::token::{Kind, Token, tokenize};
use super::vocabulary::Word;
use super::{Dialect, Notation};
use crate::puzzle::Claim;

const SEPARATORS: [char; 5] = ['|', '\t', ';', ',', '│'];
const MOST_WORDS_IN_A_TITLE: usize = 4;

pub struct Columns {
    /// `None` for runs of spaces.
    separator: Option<char>,
    disk: Option<usize>,
    pegs: Pegs,
}

enum Pegs {
    Apart {
        from: usize,
        to: usize,
    },
    /// One column holds the whole move, such as `A -> C`.
    Together(usize),
}

impl Columns {
    pub fn from_header(line: &str, dialect: &Dialect) -> Option<Self> {
        let separator = SEPARATORS.into_iter().find(|&separator| line.contains(separator));
        let titles: Vec<_> = cells(line, separator).map(|cell| tokenize(cell, dialect)).collect();
        let is_title = |title: &Vec<Token>| {
            title.len() <= MOST_WORDS_IN_A_TITLE && title.iter().all(|t| t.number().is_none())
        };
        // Without a separator, any sentence with a "from" and a "to" would pass for a header.
        let is_known = |title: &Vec<Token>| {
            title.iter().any(|t| {
                matches!(
                    t.kind,
                    Kind::Comment
                        | Kind::Word(Word::Step | Word::Verb | Word::Disk | Word::From | Word::To)
                )
            })
        };
        let has = |title: &Vec<Token>, word| title.iter().any(|token| token.is(word));
        let find = |word| titles.iter().position(|title| has(title, word));
        let disk = titles
            .iter()
            .position(|t| has(t, Word::Disk) && !has(t, Word::From) && !has(t, Word::To));
        let pegs = match (find(Word::From), find(Word::To)) {
            (Some(from), Some(to)) if from != to => Pegs::Apart { from, to },
            (Some(both), Some(_)) => Pegs::Together(both),
            _ if separator.is_none() => return None,
            _ => Pegs::Together(titles.iter().rposition(|t| t.len() == 1 && has(t, Word::Verb))?),
        };
        let used = match pegs {
            Pegs::Apart { from, to } => [from, to],
            Pegs::Together(both) => [both; 2],
        };
        let is_header = titles.len() >= 2
            && used.iter().all(|&column| {
                is_title(&titles[column]) && !titles[column].iter().any(Token::is_value)
            })
            && (separator.is_some() || titles.iter().all(is_known));
        is_header.then_some(Self { separator, disk, pegs })
    }

    pub fn row(&self, line: &str, dialect: &Dialect) -> Option<Reading> {
        let cells: Vec<&str> = cells(line, self.separator).collect();
        let tokens = |column: usize| Some(tokenize(cells.get(column)?, dialect));
        let value = |column| {
            let is_padding = |t: &Token| t.is(Word::Peg) || t.is(Word::Disk) || t.is(Word::Filler);
            let mut values = tokens(column)?.into_iter().filter(|token| !is_padding(token));
            values.next().filter(|_| values.next().is_none())
        };
        let mut claim = match self.pegs {
            Pegs::Apart { from, to } => {
                grammar::claim(&[value(from)?, value(to)?], Notation::Table, dialect)?
            }
            Pegs::Together(both) => match grammar::moves(&tokens(both)?, dialect)? {
                Reading { moves, is_whole: true, .. } if moves.len() == 1 => moves[0].0,
                _ => return None,
            },
        };
        if let Some(column) = self.disk {
            claim = Claim::new(Some(value(column)?.number()?), claim.from, claim.to);
        }
        Some(Reading {
            notation: Notation::Table,
            moves: vec![(claim, line.len())],
            is_whole: true,
        })
    }
}

fn cells(line: &str, separator: Option<char>) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let splits = move |c: char| {
        is_quoted ^= c == '"';
        !is_quoted && separator.map_or(c.is_whitespace(), |separator| c == separator)
    };
    line.split(splits).filter(move |cell| separator.is_some() || !cell.is_empty())
}
