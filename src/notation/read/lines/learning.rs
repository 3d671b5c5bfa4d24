//! What the lines after a line tell of it, above all its shape.

use super::{Lines, Text};
use crate::notation::read::forms::{self, Written};
use crate::notation::read::label::Label;
use crate::notation::read::line::{self, Line};
use crate::notation::read::phrase::phrases;
use crate::notation::read::shape::{self, Shape};
use crate::notation::read::statement::Notation;
use crate::notation::read::token::{Kind, Token};

const MOST_TOKENS_IN_A_SHAPE: usize = 32;
const MOST_LINES_TO_LEARN_FROM: usize = 32;

impl Lines<'_> {
    /// The move on a line that no notation takes, going by the lines after it: they show the shape
    /// of a move after a prompt, or of moves in an unknown language.
    pub(super) fn by_shape(
        &mut self,
        piece: &Text,
        line: &Line,
        tokens: &[Token],
    ) -> Option<(Notation, Written)> {
        let is_unread =
            matches!(line, Line::Suspect { .. } | Line::Prose | Line::Aside | Line::SubGoal);
        let has_a_value = tokens.iter().any(|token| token.is_value() || token.kind == Kind::Arrow);
        let is_a_call = tokens.iter().any(|token| token.kind == Kind::Call);
        if !is_unread
            || !has_a_value
            || is_a_call
            || self.notation.is_some()
            || tokens.len() > MOST_TOKENS_IN_A_SHAPE
        {
            return None;
        }
        let after_prompt =
            |shape: &Shape| shape::read_after_prompt(shape, piece.text, self.dialect);
        if let Some(shape) = &self.shape {
            return Some((Notation::Template, after_prompt(shape)?));
        }
        if let Some((notation, shape)) = self.shape_of(piece.lines_ahead().next()?) {
            return Some((notation, after_prompt(&shape)?));
        }
        let has_a_list = self.known_moves >= shape::LEAST_LINES_TO_LEARN;
        let could_be_a_list = !has_a_list || line::is_foreign(tokens, self.dialect.pegs);
        if self.dialect.format.is_some() || self.table.is_some() || !could_be_a_list {
            return None;
        }
        let (written, shape) = match self.learn([piece.text].into_iter().chain(piece.lines_ahead()))
        {
            Some(shape) if !matches!(line, Line::SubGoal) => {
                (shape::read(&shape, piece.text, self.dialect)?, shape)
            }
            _ => self
                .learn(piece.lines_ahead())
                .and_then(|shape| Some((after_prompt(&shape)?, shape)))?,
        };
        self.shape = Some(shape);
        Some((Notation::Template, written))
    }

    pub(super) fn numbers_the_next_move(&self, label: Label, piece: &Text, next_step: u64) -> bool {
        let is_due = label.number() == Some(next_step) || label.number() == Some(1);
        is_due && piece.lines_ahead().next().is_some_and(|next| self.shape_of(next).is_some())
    }

    fn learn<'l>(&self, lines: impl Iterator<Item = &'l str>) -> Option<Shape> {
        shape::learn(lines.take(MOST_LINES_TO_LEARN_FROM), self.dialect)
    }

    /// The notation and shape of a line that is one move.
    fn shape_of(&self, text: &str) -> Option<(Notation, Shape)> {
        let all = phrases(text, self.dialect);
        let (label, tokens) = Label::split(&all);
        let reading = forms::readings(tokens, self.dialect)
            .find(|reading| self.dialect.accepts(reading.notation))?;
        let [written] = reading.moves[..] else { return None };
        Some((
            reading.notation,
            shape::of(text, &Written { step: label.step.or(written.step), ..written }),
        ))
    }
}

impl<'a> Text<'a> {
    /// The whole lines after it that are not blank.
    fn lines_ahead(&self) -> impl Iterator<Item = &'a str> {
        let lines = self
            .ahead
            .split(|byte| b"\r\n".contains(byte))
            .filter(|line| !line.trim_ascii().is_empty());
        lines.map_while(|line| str::from_utf8(line).ok())
    }
}
