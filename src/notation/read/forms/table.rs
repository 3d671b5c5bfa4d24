//! Tables whose header says which column is which.

use super::sentence::Clause;
use super::written::Written;
use crate::notation::read::dialect::Dialect;
use crate::notation::read::phrase::phrases;
use crate::notation::read::token::{Kind, Noun, Token, has};
use crate::notation::read::vocabulary::Word;
use crate::puzzle::Disk;

const SEPARATORS: [char; 5] = ['|', '\t', ';', ',', '│'];

/// A table's header.
pub struct Columns {
    /// `None` for runs of spaces.
    separator: Option<char>,
    /// Several, if the table is in parts side by side. None, if a peg's column is missing.
    groups: Vec<Group>,
    /// One for each peg's disks, or none.
    stacks: Vec<usize>,
}

/// The columns of one move.
#[derive(Default)]
struct Group {
    step: Option<usize>,
    disk: Option<usize>,
    from: Option<usize>,
    to: Option<usize>,
    /// One column holds the whole move, such as `A -> C`.
    whole: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Title {
    Step,
    Disk,
    From,
    To,
    /// "From → To".
    Both,
    /// "Move", which heads either the steps or the moves themselves.
    Move,
    Stack,
    Other,
}

pub struct Row {
    pub moves: Vec<Written>,
    pub position: Option<Vec<Vec<Disk>>>,
}

/// A cell's text, and where in the line it starts.
type Cell<'a> = (usize, &'a str);

impl Columns {
    pub fn from_header(line: &str, dialect: &Dialect) -> Option<Self> {
        let separator = SEPARATORS.into_iter().find(|&separator| line.contains(separator));
        // Commas and spaces also part the words of a sentence, so all their titles must be known.
        let is_ruled = !matches!(separator, None | Some(','));
        let title = |(_, cell): Cell| title(&phrases(cell, dialect), is_ruled);
        let titles: Vec<Title> = cells(line, separator).into_iter().map(title).collect();
        let known = titles.iter().filter(|&&title| title != Title::Other).count();
        if known < 2 || (separator.is_none() && known < titles.len()) {
            return None;
        }
        let mut groups = groups(&titles);
        let has_a_peg = groups.iter().any(|group| group.from.or(group.to).is_some());
        groups.retain(Group::is_complete);
        let lacks_a_peg = has_a_peg && known == titles.len() && separator.is_some();
        if groups.is_empty() && !lacks_a_peg {
            return None;
        }
        let stacks: Vec<usize> =
            (0..titles.len()).filter(|&at| titles[at] == Title::Stack).collect();
        let stacks = if stacks.len() == usize::from(dialect.pegs) { stacks } else { Vec::new() };
        Some(Self { separator, groups, stacks })
    }

    pub fn is_side_by_side(&self) -> bool {
        self.groups.len() > 1
    }

    pub fn row(&self, line: &str, dialect: &Dialect) -> Option<Row> {
        let cells = cells(line, self.separator);
        let tokens = |column: usize| {
            let (start, text) = cells.get(column).copied().unwrap_or_default();
            let placed = |token: Token| Token {
                start: token.start + start,
                end: token.end + start,
                ..token
            };
            phrases(text, dialect).into_iter().map(placed).collect()
        };
        let filled =
            self.groups.iter().filter(|group| !self.is_side_by_side() || group.is_filled(&tokens));
        let moves: Vec<Written> = filled.map(|group| group.read(&tokens)).collect::<Option<_>>()?;
        let stack = |&column: &usize| stack(cells.get(column)?.1);
        let position = self.stacks.iter().map(stack).collect::<Option<Vec<_>>>();
        (!moves.is_empty())
            .then(|| Row { moves, position: position.filter(|stacks| !stacks.is_empty()) })
    }
}

fn title(tokens: &[Token], is_ruled: bool) -> Title {
    if let [peg] = tokens
        && (peg.noun == Some(Noun::Peg)
            || matches!(
                peg.kind,
                Kind::Letter(b'A'..=b'H') | Kind::PegName(_) | Kind::Word(Word::Side(_))
            ))
    {
        return Title::Stack;
    }
    let is_foreign =
        |t: &&Token| matches!(t.kind, Kind::Word(Word::Unknown | Word::Is | Word::Explains));
    let is_no_title = |t: &Token| t.is_value() || t.is(Word::State) || t.is(Word::Many);
    if tokens.iter().filter(is_foreign).count() > usize::from(is_ruled)
        || tokens.iter().any(is_no_title)
    {
        return Title::Other;
    }
    let from = has(tokens, Word::From) || has(tokens, Word::Source);
    let to = has(tokens, Word::To) || has(tokens, Word::Target);
    let is_numbering = |t: &Token| {
        matches!(t.kind, Kind::Hash | Kind::Word(Word::Step | Word::Filler | Word::Numbered))
    };
    match (from, to) {
        (true, true) => Title::Both,
        (true, false) => Title::From,
        (false, true) => Title::To,
        _ if has(tokens, Word::Disk) => Title::Disk,
        _ if tokens.iter().any(|token| is_foreign(&token)) => Title::Other,
        _ if tokens.iter().any(is_numbering) => Title::Step,
        _ if has(tokens, Word::Verb) => Title::Move,
        _ => Title::Other,
    }
}

/// A step's title after a whole move's begins another group.
fn groups(titles: &[Title]) -> Vec<Group> {
    let first = titles.iter().find(|&&title| title != Title::Other);
    let mut groups = Vec::new();
    let mut group = Group::default();
    for (column, title) in titles.iter().enumerate() {
        let is_first_again = Some(title) == first && group.step.is_some();
        if group.is_complete() && is_first_again {
            groups.push(std::mem::take(&mut group));
        }
        let slot = match title {
            Title::Move if group.is_empty() => &mut group.step,
            Title::Step => &mut group.step,
            Title::Disk => &mut group.disk,
            Title::From => &mut group.from,
            Title::To => &mut group.to,
            Title::Both | Title::Move => &mut group.whole,
            Title::Stack | Title::Other => continue,
        };
        slot.get_or_insert(column);
    }
    groups.push(group);
    groups
}

impl Group {
    fn is_empty(&self) -> bool {
        [self.step, self.disk, self.from, self.to, self.whole] == [None; 5]
    }

    fn is_complete(&self) -> bool {
        self.from.and(self.to).or(self.whole).is_some()
    }

    fn is_filled(&self, tokens: &impl Fn(usize) -> Vec<Token>) -> bool {
        [self.from, self.to, self.whole]
            .into_iter()
            .flatten()
            .any(|column| !tokens(column).is_empty())
    }

    fn read(&self, tokens: &impl Fn(usize) -> Vec<Token>) -> Option<Written> {
        let value = |column| only_value(&tokens(column));
        let mut written = match self.from.zip(self.to) {
            Some((from, to)) => Written::positional(&[value(from)?, value(to)?])?,
            None => whole_move(&tokens(self.whole?))?,
        };
        // Beside the pegs' columns, one called "Action" may name the disk.
        let action =
            self.whole.filter(|_| self.from.is_some()).and_then(value).filter(Token::is_disk);
        if let Some(disk) = self.disk.map(value).or(action.map(Some)) {
            written.name_disk(disk?)?;
        }
        written.step = self.step.and_then(value).filter(|step| step.bare_number().is_some());
        Some(written)
    }
}

/// The cell's value, as in "2", "Disk 2" or "2 (smallest)".
fn only_value(cell: &[Token]) -> Option<Token> {
    let is_padding = |t: &&Token| {
        matches!(t.kind, Kind::Word(Word::Filler | Word::Numbered | Word::Verb | Word::Step))
    };
    let mut telling = cell.iter().filter(|token| !is_padding(token));
    let value = telling.next().filter(|token| token.is_value())?;
    telling.next().is_none_or(|next| next.kind == Kind::Open).then_some(*value)
}

fn whole_move(cell: &[Token]) -> Option<Written> {
    let clause = Clause::of(cell);
    let rest = Clause::of(&cell[clause.length..]);
    let values: Vec<Token> = cell.iter().filter(|token| !token.is_separator()).copied().collect();
    clause.written().filter(|_| !rest.has_both_pegs()).or_else(|| Written::positional(&values))
}

fn stack(cell: &str) -> Option<Vec<Disk>> {
    let numbers = cell.split([' ', ',', '"', '[', ']', '-', '\r']).filter(|word| !word.is_empty());
    numbers.map(|number| number.parse().ok()).collect()
}

fn cells(line: &str, separator: Option<char>) -> Vec<Cell<'_>> {
    let mut cells = Vec::new();
    let mut start = 0;
    let mut is_quoted = false;
    for (at, letter) in line.char_indices() {
        is_quoted ^= letter == '"';
        if !is_quoted && separator.map_or(letter.is_whitespace(), |separator| letter == separator) {
            cells.push((start, &line[start..at]));
            start = at + letter.len_utf8();
        }
    }
    cells.push((start, &line[start..]));
    cells.retain(|(_, cell)| separator.is_some() || !cell.is_empty());
    cells
}
