//! Fitting the game into a terminal of any size.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::symbols::border;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Borders, Paragraph, Wrap};
use unicode_width::UnicodeWidthStr;

use crate::cli::style;
use crate::language::{Message, Voice};
use crate::picture::panel::{Panel, Tone};
use crate::picture::text::{self, Row, plain};
use crate::{Disk, Peg};

/// The stack keeps this width while its calls are shorter, so that the board stays still.
const STACK_COLUMNS: u16 = 42;

const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

/// What the terminal is asked to do without.
#[derive(Clone, Copy)]
pub struct Look {
    pub has_colour: bool,
    pub is_ascii: bool,
}

/// Everything on show.
pub struct Screen {
    pub title: Message,
    pub rules: Option<Message>,
    pub status: Message,
    pub panel: Panel,
    pub voice: Voice,
    pub cursor: Option<Peg>,
    pub held: Option<Disk>,
    pub message: Option<(Message, Tone)>,
    pub code: Vec<Row>,
    pub calls: Vec<Row>,
    pub keys: Message,
    /// For a terminal too narrow for what they do.
    pub bare_keys: String,
}

impl Look {
    fn style(self, tone: Option<Tone>) -> Style {
        match tone.filter(|_| self.has_colour) {
            Some(tone) => Style::new().fg(Color::Indexed(style::colour(tone) as u8)),
            None => Style::new(),
        }
    }

    fn rows(self, rows: &[Row]) -> Text<'static> {
        let span =
            |span: &text::Span| Span::styled(self.text(span.text.clone()), self.style(span.tone));
        rows.iter().map(|row| row.iter().map(span).collect::<Line>()).collect()
    }

    fn text(self, text: String) -> String {
        if self.is_ascii { text::ascii(&text) } else { text }
    }
}

impl Screen {
    pub fn render(&self, frame: &mut Frame, look: Look) {
        use Constraint::{Fill, Length};
        let say = |message| look.text(self.voice.say(message));
        // A refusal is two sentences.
        let message_rows = if self.rules.is_some() || frame.area().width < 64 { 2 } else { 1 };
        let rows = [
            Length(1),
            Length(self.rules.is_some().into()),
            Length(1),
            Fill(1),
            Length(message_rows),
            Length(1),
        ];
        let [title, rules, status, body, footer, keys] = Layout::vertical(rows).areas(frame.area());
        frame.render_widget(Line::from(say(&self.title)).bold().centered(), title);
        frame.render_widget(Line::from(say(&self.status)).centered(), status);
        frame.render_widget(
            Line::from(self.rules.as_ref().map(say).unwrap_or_default()).dim().centered(),
            rules,
        );
        if let Some((message, tone)) = &self.message {
            let message = Paragraph::new(say(message)).style(look.style(Some(*tone)));
            frame.render_widget(message.wrap(Wrap { trim: true }).centered(), footer);
        }
        let mut help = say(&self.keys);
        if help.width() > keys.width.into() {
            help = look.text(self.bare_keys.clone());
        }
        frame.render_widget(Line::from(help).dim().centered(), keys);

        let area = self.render_calls(frame, body, look);
        let (rows, width) = self.board(area);
        let board = look.rows(&rows);
        let [width, height] = [width, board.height()].map(|side| Constraint::Length(side as u16));
        frame.render_widget(board, area.centered(width, height));
    }

    /// Draws the code and the innermost calls that fit, beside the board or below it, and gives the
    /// room left.
    fn render_calls(&self, frame: &mut Frame, body: Rect, look: Look) -> Rect {
        use Constraint::{Fill, Length};
        let Some(widest) = self.code.iter().chain(&self.calls).map(width).max() else {
            return body;
        };
        let (board, board_width) = self.board(body);
        let columns = (widest as u16 + 2).max(STACK_COLUMNS);
        let ([rest, area], borders) = if board_width as u16 + columns <= body.width {
            (Layout::horizontal([Fill(1), Length(columns)]).areas(body), Borders::ALL)
        } else {
            (Layout::vertical([Length(board.len() as u16), Fill(1)]).areas(body), Borders::TOP)
        };
        let block = |title| {
            let lines = if look.is_ascii { ASCII_BORDER } else { border::PLAIN };
            Block::new()
                .borders(borders)
                .border_set(lines)
                .title(format!(" {} ", self.voice.say(&title)))
        };
        let frame_rows = if borders == Borders::ALL { 2 } else { 1 };
        // The code gives way where it would leave no room for a call.
        let code_rows = Some(self.code.len() as u16 + frame_rows)
            .filter(|&rows| rows > frame_rows && rows + frame_rows < area.height);
        let [code, calls] = Layout::vertical([Length(code_rows.unwrap_or(0)), Fill(1)]).areas(area);
        frame.render_widget(
            Paragraph::new(look.rows(&self.code)).block(block(Message::CodeTitle)),
            code,
        );
        let hidden =
            self.calls.len().saturating_sub(calls.height.saturating_sub(frame_rows).into());
        frame.render_widget(
            Paragraph::new(look.rows(&self.calls[hidden..])).block(block(Message::CallsInProgress)),
            calls,
        );
        rest
    }

    /// The board's rows and its width: standing if it fits, and otherwise listed peg by peg.
    fn board(&self, area: Rect) -> (Vec<Row>, usize) {
        let standing = text::standing(
            &self.panel,
            self.voice.names(),
            area.width.into(),
            self.held.zip(self.cursor),
        );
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
        let mut rows = text::listed(&self.panel, &self.voice);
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

fn width(row: &Row) -> usize {
    row.iter().map(|span| span.text.width()).sum()
}
