//! Tables whose header says which column is which.

mod cells;
mod group;
mod title;

use self::cells::{Cells, Separator};
use self::group::Group;
use self::title::Title;
use super::written::Written;
use crate::answer::dialect::Dialect;
use crate::answer::lex::token::{Kind, Noun, Token, has, has_any};
use crate::answer::lex::vocabulary::Word;
use crate::puzzle::Disk;

/// A table's header.
pub struct Columns {
    separator: Separator,
    /// Several, if the table is in parts side by side. None, if a peg's column is missing.
    groups: Vec<Group>,
    /// One for each peg's disks, or none.
    stacks: Vec<usize>,
    /// How many cells a row has if it begins with a data frame's index, which has no title.
    indexed_cells: Option<usize>,
}

pub struct Row {
    pub moves: Vec<Written>,
    pub position: Option<Vec<Vec<Disk>>>,
}

impl Columns {
    pub fn from_header(line: &str, tokens: &[Token], dialect: &Dialect) -> Option<Self> {
        let separator = Separator::of(line);
        if is_plainly_prose(tokens, separator) {
            return None;
        }
        let titles = titles(line, separator, dialect);
        let known = titles.iter().filter(|&&title| title != Title::Other).count();
        let are_all_known = known == titles.len();
        if known < 2 || (separator == Separator::Spaces && !are_all_known) {
            return None;
        }
        let mut groups = Group::all(&titles);
        // "disk,from" is a header too, so that its rows are refused rather than read as pairs.
        let is_plainly_a_header =
            are_all_known && separator != Separator::Spaces && groups.iter().any(Group::has_a_peg);
        groups.retain(Group::is_complete);
        if groups.is_empty() && !is_plainly_a_header {
            return None;
        }
        let may_have_an_index = separator == Separator::Spaces && line.starts_with(' ');
        Some(Self {
            separator,
            groups,
            stacks: stack_columns(&titles, dialect.pegs),
            indexed_cells: may_have_an_index.then_some(titles.len() + 1),
        })
    }

    /// A header such as "| Disks | Fewest moves |", whose rows look like pairs of pegs.
    pub fn of_counts(line: &str, tokens: &[Token]) -> Option<Self> {
        let separator = Some(Separator::of(line)).filter(|found| !found.is_used_in_prose())?;
        let first = tokens.split(Token::is_separator).next()?;
        let others = &tokens[first.len()..];
        let says_disks =
            has_any(first, &[Word::Many, Word::Disk]) || first.iter().any(Token::is_placeholder);
        let says_moves =
            has_any(others, &[Word::Moves, Word::Least, Word::Total]) || line.contains("2^n");
        let columns =
            Self { separator, groups: Vec::new(), stacks: Vec::new(), indexed_cells: None };
        (says_disks && says_moves).then_some(columns)
    }

    pub fn has_moves(&self) -> bool {
        !self.groups.is_empty()
    }

    pub fn is_side_by_side(&self) -> bool {
        self.groups.len() > 1
    }

    pub fn row(&self, line: &str, dialect: &Dialect) -> Option<Row> {
        let mut cells = Cells::of(line, self.separator, dialect);
        if Some(cells.count()) == self.indexed_cells {
            cells.drop_index();
        }
        let mut moves = Vec::new();
        for group in &self.groups {
            // The last part of a table may be shorter than the others.
            if !self.is_side_by_side() || group.is_filled(&cells) {
                moves.push(group.read(&cells)?);
            }
        }
        (!moves.is_empty()).then(|| Row { moves, position: self.position(&cells) })
    }

    fn position(&self, row: &Cells) -> Option<Vec<Vec<Disk>>> {
        if self.stacks.is_empty() {
            return None;
        }
        self.stacks.iter().map(|&column| stack(row.text(column)?)).collect()
    }
}

/// A quick test on the whole line's tokens, which spares most sentences being cut into cells.
fn is_plainly_prose(tokens: &[Token], separator: Separator) -> bool {
    let says_where = has_any(tokens, &[Word::From, Word::To, Word::Source, Word::Verb]);
    let mut cells = tokens.split(Token::is_separator);
    !says_where
        || match separator {
            Separator::Spaces => has(tokens, Word::Unknown) || has_a_stray_number(tokens),
            Separator::Mark(',') => !cells.any(|cell| says_a_peg_or_a_move(Title::of(cell, 0))),
            Separator::Mark(_) => false,
        }
}

/// A title's number can only be a peg's.
fn has_a_stray_number(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| matches!(token.kind, Kind::Number(_)))
        && !tokens.iter().any(|token| token.is(Word::Peg) || token.noun == Some(Noun::Peg))
}

fn says_a_peg_or_a_move(title: Title) -> bool {
    matches!(title, Title::From | Title::To | Title::Both | Title::Move)
}

fn titles(header: &str, separator: Separator, dialect: &Dialect) -> Vec<Title> {
    let cells = Cells::of(header, separator, dialect);
    let max_strangers = if separator.is_used_in_prose() { 0 } else { 1 };
    (0..cells.count()).map(|column| Title::of(&cells.tokens(column), max_strangers)).collect()
}

fn stack_columns(titles: &[Title], pegs: u8) -> Vec<usize> {
    let columns: Vec<usize> = (0..titles.len()).filter(|&at| titles[at] == Title::Stack).collect();
    if columns.len() == usize::from(pegs) { columns } else { Vec::new() }
}

fn stack(cell: &str) -> Option<Vec<Disk>> {
    let numbers = cell.split([' ', ',', '"', '[', ']', '-', '\r']).filter(|word| !word.is_empty());
    numbers.map(|number| number.parse().ok()).collect()
}
