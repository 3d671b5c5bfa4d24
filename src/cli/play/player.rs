use ratatui::crossterm::event::KeyCode;

use super::Mode;
use super::screen::Screen;
use crate::describe::game as describe;
use crate::language::{Message, Voice};
use crate::lesson::Role;
use crate::picture::panel::{Panel, Tone};
use crate::{Game, Move, Peg};

/// A person's game: the cursor, the disk in hand and the last thing said.
pub struct Player {
    game: Game,
    voice: Voice,
    cursor: Peg,
    /// The peg whose top disk is in hand.
    lifted: Option<Peg>,
    /// The hint on show.
    shown: Option<Move>,
    message: Option<(Message, Tone)>,
    /// Kept between moves, since it may take a search.
    score: Message,
}

impl Player {
    pub fn new(game: Game, voice: Voice) -> Self {
        let cursor = game.position().peg_of(1).unwrap_or(Peg::A);
        let (message, score) = (victory(&game), describe::score(&game));
        Self { game, voice, cursor, lifted: None, shown: None, message, score }
    }

    fn choose(&mut self, peg: Peg) {
        self.cursor = peg;
        self.shown = None;
        self.message = None;
        match self.lifted.take() {
            None if self.game.position().top(peg).is_none() => {
                self.message = Some((Message::NoDiskOn { peg }, Tone::Fault));
            }
            None => self.lifted = Some(peg),
            Some(from) if from == peg => {}
            Some(from) => match self.game.play(from, peg) {
                Ok(_) => self.moved(),
                Err(reason) => self.message = Some((describe::refusal(reason), Tone::Fault)),
            },
        }
    }

    fn moved(&mut self) {
        self.lifted = None;
        self.shown = None;
        self.message = victory(&self.game);
        self.score = describe::score(&self.game);
    }

    fn hint(&mut self) {
        self.lifted = None;
        self.shown = self.game.hint();
        self.message = Some((describe::hint(self.shown), Tone::Plain));
    }
}

fn victory(game: &Game) -> Option<(Message, Tone)> {
    Some((describe::victory(game)?, Tone::Phase(Role::Return)))
}

impl Mode for Player {
    fn press(&mut self, key: KeyCode) {
        let (pegs, at) = (usize::from(self.game.puzzle().pegs()), self.cursor.index());
        match key {
            KeyCode::Char(digit @ '1'..='9') if digit as usize - ('1' as usize) < pegs => {
                self.choose(Peg::from_index(digit as usize - '1' as usize));
            }
            KeyCode::Left => self.cursor = Peg::from_index((at + pegs - 1) % pegs),
            KeyCode::Right => self.cursor = Peg::from_index((at + 1) % pegs),
            KeyCode::Char(' ') | KeyCode::Enter => self.choose(self.cursor),
            KeyCode::Up if self.lifted.is_none() => self.choose(self.cursor),
            KeyCode::Down if self.lifted.is_some() => self.choose(self.cursor),
            KeyCode::Esc => self.lifted = None,
            KeyCode::Char('u') if self.game.undo().is_some() => self.moved(),
            KeyCode::Char('r') if self.game.redo().is_some() => self.moved(),
            KeyCode::Char('h') if !self.game.is_won() => self.hint(),
            _ => {}
        }
    }

    fn screen(&self) -> Screen {
        let position = self.game.position();
        let held = self.lifted.and_then(|peg| position.top(peg));
        Screen {
            title: describe::task(self.game.puzzle()),
            status: self.score.clone(),
            panel: Panel {
                marked: held.or(self.shown.map(Move::disk)).map(|disk| disk..=disk),
                arrow: self.shown.map(|shown| [shown.from(), shown.to()]),
                ..Panel::still(position.clone())
            },
            voice: self.voice.clone(),
            cursor: Some(self.cursor),
            held,
            message: self.message.clone(),
            calls: Vec::new(),
            keys: Message::PlayingKeys,
            bare_keys: "1-9 u r h q",
        }
    }
}
