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
const STACK_COLUMNS: u16 = 38;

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
    pub status: Message,
    pub panel: Panel,
    pub voice: Voice,
    pub cursor: Option<Peg>,
    pub held: Option<Disk>,
    pub message: Option<(Message, Tone)>,
    pub calls: Vec<String>,
    pub keys: Message,
    /// For a terminal too narrow for what they do.
    pub bare_keys: &'static str,
}

impl Look {
    fn style(self, tone: Option<Tone>) -> Style {
        match tone.filter(|_| self.has_colour) {
            Some(tone) => Style::new().fg(Color::Indexed(style::colour(tone) as u8)),
            None => Style::new(),
        }
    }

    fn text(self, text: String) -> String {
        if self.is_ascii { text::ascii(&text) } else { text }
    }
}

impl Screen {
    pub fn render(&self, frame: &mut Frame, look: Look) {
        use Constraint::{Fill, Length};
        let say = |message| look.text(self.voice.say(message));
        let message_rows = if frame.area().width < 64 { 2 } else { 1 };
        let rows = [Length(1), Length(1), Fill(1), Length(message_rows), Length(1)];
        let [title, status, body, footer, keys] = Layout::vertical(rows).areas(frame.area());
        frame.render_widget(Line::from(say(&self.title)).bold().centered(), title);
        frame.render_widget(Line::from(say(&self.status)).centered(), status);
        if let Some((message, tone)) = &self.message {
            let message = Paragraph::new(say(message)).style(look.style(Some(*tone)));
            frame.render_widget(message.wrap(Wrap { trim: true }).centered(), footer);
        }
        let mut help = say(&self.keys);
        if help.width() > keys.width.into() {
            help = look.text(self.bare_keys.into());
        }
        frame.render_widget(Line::from(help).dim().centered(), keys);

        let area = self.render_calls(frame, body, look);
        let (rows, width) = self.board(area);
        let span = |span: text::Span| Span::styled(look.text(span.text), look.style(span.tone));
        let board: Text =
            rows.into_iter().map(|row| row.into_iter().map(span).collect::<Line>()).collect();
        let [width, height] = [width, board.height()].map(|side| Constraint::Length(side as u16));
        frame.render_widget(board, area.centered(width, height));
    }

    /// Draws the innermost calls that fit, beside the board or below it, and gives the room left.
    fn render_calls(&self, frame: &mut Frame, body: Rect, look: Look) -> Rect {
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
        let title = format!(" {} ", self.voice.say(&Message::CallsInProgress));
        let lines = if look.is_ascii { ASCII_BORDER } else { border::PLAIN };
        let block = Block::new().borders(border).border_set(lines).title(title);
        let hidden = self.calls.len().saturating_sub(block.inner(area).height.into());
        frame.render_widget(Paragraph::new(self.calls[hidden..].join("\n")).block(block), area);
        rest
    }

    /// The board's rows and its width: standing if it fits, and otherwise listed peg by peg.
    fn board(&self, area: Rect) -> (Vec<Row>, usize) {
        let width = |row: &Row| row.iter().map(|span| span.text.width()).sum::<usize>();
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
