//! Fitting the game into a terminal of any size.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Borders, Paragraph, Wrap};
use unicode_width::UnicodeWidthStr;

use crate::cli::style;
use crate::picture::text::{self, Row, plain};
use crate::picture::{Panel, Tone};
use crate::{Disk, Peg, PegNames};

/// The stack keeps this width while its calls are shorter, so that the board stays still.
const STACK_COLUMNS: u16 = 38;

/// Everything on show.
pub struct Screen {
    pub title: String,
    pub status: String,
    pub panel: Panel,
    pub names: PegNames,
    pub cursor: Option<Peg>,
    pub held: Option<Disk>,
    pub message: (String, Tone),
    pub calls: Vec<String>,
    /// In full, and for a narrow terminal.
    pub keys: [&'static str; 2],
}

impl Screen {
    pub fn render(&self, frame: &mut Frame, has_colour: bool) {
        let toned = |tone: Option<Tone>| match tone.filter(|_| has_colour) {
            Some(tone) => Style::new().fg(Color::Indexed(style::colour(tone) as u8)),
            None => Style::new(),
        };
        let (message, tone) = &self.message;
        let message_rows = if frame.area().width < 64 { 2 } else { 1 };
        let rows = [1, 1, 0, message_rows, 1].map(|rows| match rows {
            0 => Constraint::Fill(1),
            _ => Constraint::Length(rows),
        });
        let [title, status, body, footer, keys] = Layout::vertical(rows).areas(frame.area());
        frame.render_widget(Line::from(&*self.title).bold().centered(), title);
        frame.render_widget(Line::from(&*self.status).centered(), status);
        let message =
            Paragraph::new(&**message).style(toned(Some(*tone))).wrap(Wrap { trim: true });
        frame.render_widget(message.centered(), footer);
        let help = self.keys[usize::from(self.keys[0].width() > keys.width.into())];
        frame.render_widget(Line::from(help).dim().centered(), keys);

        let area = self.render_calls(frame, body);
        let (rows, width) = self.board(area);
        let span = |span: text::Span| Span::styled(span.text, toned(span.tone));
        let board: Text =
            rows.into_iter().map(|row| row.into_iter().map(span).collect::<Line>()).collect();
        let [width, height] = [width, board.height()].map(|side| Constraint::Length(side as u16));
        frame.render_widget(board, area.centered(width, height));
    }

    /// Draws the innermost calls that fit, beside the board or below it, and gives the room left.
    fn render_calls(&self, frame: &mut Frame, body: Rect) -> Rect {
        let Some(widest) = self.calls.iter().map(|call| call.width() as u16 + 2).max() else {
            return body;
        };
        let (board, board_width) = self.board(body);
        let columns = widest.max(STACK_COLUMNS);
        let ([rest, area], border) = if board_width as u16 + columns <= body.width {
            (
                Layout::horizontal([Constraint::Fill(1), Constraint::Length(columns)]).areas(body),
                Borders::ALL,
            )
        } else {
            let board = Constraint::Length(board.len() as u16);
            (Layout::vertical([board, Constraint::Fill(1)]).areas(body), Borders::TOP)
        };
        let block = Block::new().borders(border).title(" Calls in progress ");
        let hidden = self.calls.len().saturating_sub(block.inner(area).height.into());
        frame.render_widget(Paragraph::new(self.calls[hidden..].join("\n")).block(block), area);
        rest
    }

    /// The board's rows and its width: standing if it fits, and otherwise listed peg by peg.
    fn board(&self, area: Rect) -> (Vec<Row>, usize) {
        let width = |row: &Row| row.iter().map(|span| span.text.width()).sum::<usize>();
        let standing =
            text::standing(&self.panel, &self.names, area.width.into(), self.held.zip(self.cursor));
        let fits =
            |rows: &Vec<Row>| rows.len() + usize::from(self.cursor.is_some()) <= area.height.into();
        if let Some(mut rows) = standing.filter(fits) {
            let total = rows.iter().map(width).max().unwrap_or(0);
            let column = total / usize::from(self.panel.position.pegs());
            let pointer =
                |peg: Peg| vec![plain(" ".repeat(peg.index() * column + column / 2) + "▲")];
            rows.extend(self.cursor.map(pointer));
            return (rows, total);
        }
        let mut rows = text::listed(&self.panel, &self.names);
        for (index, row) in rows.iter_mut().enumerate() {
            // The top of a stack matters most, so a long one loses its bottom.
            while width(row) + 2 > area.width.into() && row.len() > 2 {
                row.remove(1);
            }
            let is_chosen = self.cursor.is_some_and(|peg| peg.index() == index);
            row.insert(0, plain(if is_chosen { "▶ " } else { "  " }));
        }
        rows.drain(
            ..self.cursor.map_or(0, |peg| (peg.index() + 1).saturating_sub(area.height.into())),
        );
        (rows, area.width.into())
    }
}
