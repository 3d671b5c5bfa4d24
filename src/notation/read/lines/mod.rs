//! Lines in their order. Here is all that one line carries over to the next: the list's names, a
//! table's header, and a shape.

mod learning;
mod rows;

use std::borrow::Cow;
use std::cell::OnceCell;

use self::rows::Table;
use super::dialect::Dialect;
use super::forms::Written;
use super::label::Label;
use super::line::{Content, Line, Moves};
use super::memo::Parsed;
use super::names::Names;
use super::phrase::phrases;
use super::shape::Shape;
use super::statement::{
    Count, CountForm, Intro, Notation, Quote, Run, Source, Statement, Suspect, Tone,
};
use super::token::{Kind, Token, has};
use super::vocabulary::Word;
use super::{count, marks, position, shape};
use crate::notation::Format;
use crate::puzzle::Claim;

pub type Sink<'s> = dyn FnMut(Statement) + 's;

/// A line, or as much of it as comes before a tag, a fence or a list in brackets.
pub struct Text<'a> {
    pub text: &'a str,
    pub line: u64,
    pub offset: u64,
    /// Some of the lines after it.
    pub ahead: &'a [u8],
    /// The whole text ends here, with no line end, so perhaps in the middle of a move.
    pub is_last: bool,
}

pub struct Lines<'a> {
    dialect: &'a Dialect,
    pub names: Names<'a>,
    table: Option<Table>,
    shape: Option<Shape>,
    /// That of the last move, unless prose has come since.
    notation: Option<Notation>,
    /// How many moves were in a known notation. After a few, no shape is learned.
    known_moves: usize,
    /// The number in a "Step 4" that stands alone, for the move after it.
    announced_step: Option<u64>,
}

impl<'a> Lines<'a> {
    pub fn new(dialect: &'a Dialect) -> Self {
        let shape = match &dialect.format {
            Some(Format::Template(template)) => Some(template.into()),
            _ => None,
        };
        Self {
            dialect,
            names: Names::new(dialect),
            table: None,
            shape,
            notation: None,
            known_moves: 0,
            announced_step: None,
        }
    }

    pub fn is_in_a_table(&self) -> bool {
        self.table.is_some()
    }

    /// Hands on the line's statements. If it is one plain move, the memo may learn it.
    pub fn read(&mut self, piece: &Text, next_step: u64, out: &mut Sink) -> Option<Parsed> {
        if let Some(row) = self.row(piece.text, next_step) {
            return self.take_row(piece, row, out);
        }
        if let Some(written) =
            self.shape.as_ref().and_then(|shape| shape::read(shape, piece.text, self.dialect))
        {
            return self.emit(piece, Notation::Template, &[written], Tone::Plain, out);
        }
        if let Some(number) = count::bare(piece.text, self.dialect.pegs) {
            let quote = Quote::new(piece.line, number.as_bytes());
            out(Statement::Count(Count { quote, form: CountForm::Bare, is_least: false }));
            return None;
        }
        let all = phrases(piece.text, self.dialect);
        if let Some(stacks) = position::in_a_row(&all) {
            out(Statement::Position(stacks));
            return None;
        }
        let (label, tokens) = Label::split(&all);
        if label.is_worded && tokens.is_empty() {
            self.announced_step = label.step.and_then(|step| step.bare_number()).map(u64::from);
        }
        let line = Content {
            text: piece.text,
            label,
            tokens,
            dialect: self.dialect,
            names: &self.names,
            is_last: piece.is_last,
            clause: OnceCell::new(),
        }
        .classify();
        if piece.is_last && self.is_cut_off(&line, tokens) {
            return None;
        }
        if let Some((notation, written)) = self.by_shape(piece, &line, tokens) {
            return self.emit(piece, notation, &[written], Tone::Plain, out);
        }
        self.take(piece, line, &all, out)
    }

    /// Prose, a fence or a tag has come, so the next move may begin another list.
    pub fn interrupt(&mut self, out: &mut Sink) {
        self.release_rows(out);
        self.table.iter_mut().for_each(|table| table.is_interrupted = true);
        self.names = Names::new(self.dialect);
        self.notation = None;
    }

    fn take(&mut self, piece: &Text, line: Line, all: &[Token], out: &mut Sink) -> Option<Parsed> {
        let (label, tokens) = Label::split(all);
        let intro = marks::intro(piece.text, all);
        if !matches!(line, Line::Blank) {
            self.release_rows(out);
        }
        if !matches!(line, Line::Moves(_) | Line::Blank)
            && let Some(columns) = self.header(piece.text, tokens)
        {
            self.table = Some(Table::new(columns));
            out(Statement::Aside(Intro::default()));
            return None;
        }
        let suspect = |half, is_explaining| {
            let step = label.step.and_then(|step| step.bare_number()).map(u64::from);
            let tone = tone(piece.text, label, tokens, is_explaining);
            Statement::Suspect(Suspect { quote: piece.quote(), step, tone, half })
        };
        let is_spoiled = self
            .shape
            .as_ref()
            .is_some_and(|shape| shape::resembles(shape, piece.text, self.dialect));
        let statement = match line {
            Line::Moves(moves) if self.accepts(moves.reading.notation) => {
                return self.take_moves(piece, moves, all, out);
            }
            Line::Moves(moves) => suspect(None, moves.reading.is_explaining),
            Line::Suspect { .. } if self.is_row_zero(all) => Statement::Aside(intro),
            Line::Suspect { half, is_explaining } => {
                match self.worded_count(piece, tokens).filter(|_| half.is_none()) {
                    Some(count) => return self.take_prose(Some(count), intro, out),
                    None => suspect(half, is_explaining),
                }
            }
            Line::Prose if self.is_row_zero(all) => Statement::Aside(intro),
            Line::Prose if is_spoiled && self.worded_count(piece, tokens).is_none() => {
                suspect(None, false)
            }
            Line::Prose => {
                self.take_prose(self.worded_count(piece, tokens), intro, out);
                return self.empty_list(tokens, out);
            }
            Line::Aside => match self.worded_count(piece, tokens).filter(|_| !label.is_worded) {
                Some(count) => Statement::Count(count),
                None if is_empty_list(tokens) => Statement::EmptyList,
                None => Statement::Aside(intro),
            },
            Line::SubGoal => Statement::SubGoal(intro),
            Line::Position(stacks) => Statement::Position(stacks),
            Line::Gap => Statement::Gap(piece.quote()),
            Line::Blank => Statement::Blank,
        };
        out(statement);
        None
    }

    /// The rest of a line after its brackets, or past its first few thousand bytes.
    pub fn read_as_prose(&mut self, piece: &Text, out: &mut Sink) {
        let tokens = phrases(piece.text, self.dialect);
        self.take_prose(self.worded_count(piece, &tokens), marks::intro(piece.text, &tokens), out);
    }

    fn take_prose(&mut self, count: Option<Count>, intro: Intro, out: &mut Sink) -> Option<Parsed> {
        self.interrupt(out);
        match count {
            Some(count) => out(Statement::Counted(count, intro)),
            None => out(Statement::Prose(intro)),
        }
        None
    }

    fn worded_count(&self, piece: &Text, tokens: &[Token]) -> Option<Count> {
        let mut count = count::worded(piece.text, tokens, self.dialect.disks)?;
        count.quote.line = piece.line;
        Some(count)
    }

    fn empty_list(&self, tokens: &[Token], out: &mut Sink) -> Option<Parsed> {
        if is_empty_list(tokens) {
            out(Statement::EmptyList);
        }
        None
    }

    fn take_moves(
        &mut self,
        piece: &Text,
        moves: Moves,
        all: &[Token],
        out: &mut Sink,
    ) -> Option<Parsed> {
        let (label, tokens) = Label::split(all);
        let Moves { reading, opening, count, position, gap } = moves;
        let lead = &tokens
            [..tokens.iter().position(|token| token.start >= reading.start()).unwrap_or(opening)];
        let intro = marks::intro(piece.text, lead);
        let is_one = reading.moves.len() == 1;
        let names_the_list = (has(lead, Word::Answer) || has(lead, Word::Moves))
            && (!is_one || lead.iter().any(|token| token.kind == Kind::Colon));
        // "Output:" may stand before every move, and then announces nothing.
        let announces = names_the_list && (intro.says_final_answer || !is_one);
        if announces {
            let count = self
                .worded_count(piece, lead)
                .map(|count| Count { form: CountForm::Leading, ..count });
            self.take_prose(count, intro, out);
        }
        if let Some(count) = count {
            let quote = Quote::new(piece.line, count.text(piece.text).as_bytes());
            out(Statement::Count(Count { quote, form: CountForm::Leading, is_least: false }));
        }
        // A move that is not one of the table's ends it.
        self.table.take_if(|table| table.is_interrupted);
        self.known_moves += reading.moves.len();
        let is_explaining = reading.is_explaining && !names_the_list;
        let tone = if is_one || is_explaining {
            tone(piece.text, label, tokens, is_explaining)
        } else {
            Tone::Plain
        };
        let parsed = self.emit(piece, reading.notation, &reading.moves, tone, out);
        let is_all = !announces && position.is_none() && gap.is_none();
        position.into_iter().for_each(|stacks| out(Statement::Position(stacks)));
        gap.into_iter().for_each(|at| {
            out(Statement::Gap(Quote::new(piece.line, &piece.text.as_bytes()[at..])))
        });
        parsed.filter(|_| is_all)
    }

    fn emit(
        &mut self,
        piece: &Text,
        notation: Notation,
        moves: &[Written],
        tone: Tone,
        out: &mut Sink,
    ) -> Option<Parsed> {
        let Some(run) = self.run(piece, notation, moves, tone) else {
            out(Statement::Suspect(piece.quote().into()));
            return None;
        };
        let parsed = match (&run.claims[..], tone) {
            (&[claim], Tone::Plain) => {
                let step = moves[0]
                    .step
                    .and_then(|step| Some((step.bare_number()?.into(), step.start..step.end)));
                Some(Parsed { notation, claim, step })
            }
            _ => None,
        };
        out(Statement::Moves(run));
        parsed
    }

    fn run<'r>(
        &'r mut self,
        piece: &Text<'r>,
        notation: Notation,
        moves: &[Written],
        tone: Tone,
    ) -> Option<Run<'r>> {
        let claims = moves.iter().map(|written| self.names.resolve(written, notation, piece.text));
        let claims: Vec<Claim> = claims.collect::<Option<_>>()?;
        let step = |written: Option<&Written>| Some(u64::from(written?.step?.bare_number()?));
        self.notation = Some(notation);
        let announced = self.announced_step.take();
        Some(Run {
            notation,
            claims: claims.into(),
            text: piece.text.as_bytes().into(),
            source: Source::line(piece.line, piece.offset),
            steps: step(moves.first())
                .zip(step(moves.last()))
                .map(Into::into)
                .or(announced.map(|step| [step; 2])),
            tone,
            spellings: Cow::Borrowed(&self.names.spellings),
        })
    }

    /// Whether the text's last line is only the beginning of another move like the one before.
    fn is_cut_off(&self, line: &Line, tokens: &[Token]) -> bool {
        let Some(notation) = self.notation else { return false };
        let is_no_move = match line {
            Line::Moves(moves) => {
                moves.reading.notation != notation && moves.reading.notation.is_bare()
            }
            _ => matches!(line, Line::Suspect { .. }),
        };
        let is_spoiled = tokens
            .iter()
            .any(|token| matches!(token.kind, Kind::Junk | Kind::Question | Kind::Stop));
        let ends_well = matches!(line, Line::Suspect { half: Some(half), .. } if half.to.is_some() && half.from.is_none());
        let values = tokens.iter().filter(|token| token.is_value()).count();
        is_no_move && !is_spoiled && !ends_well && values < notation.most_values()
    }
}

impl Text<'_> {
    fn quote(&self) -> Quote {
        Quote::new(self.line, self.text.as_bytes())
    }
}

fn tone(text: &str, label: Label, tokens: &[Token], is_explaining: bool) -> Tone {
    let bare = text.trim_matches(|c: char| c.is_whitespace() || c == '|');
    let is_bold = bare.ends_with("**")
        && tokens.first().is_some_and(|first| text[..first.start].matches("**").count() % 2 == 1)
        && bare.matches("**").count() == 2;
    let ends_with_colon = tokens.last().is_some_and(|last| last.kind == Kind::Colon);
    match (is_explaining, label.is_heading || is_bold || ends_with_colon) {
        (true, _) => Tone::Explaining,
        (false, true) => Tone::Heading,
        (false, false) => Tone::Plain,
    }
}

/// A line that ends with `[]`.
fn is_empty_list(tokens: &[Token]) -> bool {
    let end = tokens.iter().rposition(|token| token.kind != Kind::Stop).map_or(0, |at| at + 1);
    let is_alone = |before: &[Token]| {
        before.last().is_none_or(|last| matches!(last.kind, Kind::Colon | Kind::Word(Word::Is)))
    };
    matches!(&tokens[..end], [before @ .., open, close] if (open.kind, close.kind) == (Kind::Open, Kind::Close) && is_alone(before))
}
