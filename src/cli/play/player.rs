use ratatui::crossterm::event::KeyCode;

use super::Mode;
use super::screen::Screen;
use crate::lesson::Role;
use crate::picture::{Panel, Tone};
use crate::{Game, Move, MoveCount, Peg, PegNames, Rules};

/// A person's game: the cursor, the disk in hand and the last thing said.
pub struct Player {
    game: Game,
    names: PegNames,
    cursor: Peg,
    /// The peg whose top disk is in hand.
    lifted: Option<Peg>,
    message: (String, Tone),
    shown: Option<Move>,
    /// Kept between moves, since it may take a search.
    remaining: Option<MoveCount>,
}

impl Player {
    pub fn new(game: Game, names: PegNames) -> Self {
        let cursor = game.position().peg_of(1).unwrap_or(Peg::A);
        let message = (String::new(), Tone::Plain);
        let mut player =
            Self { game, names, cursor, lifted: None, message, shown: None, remaining: None };
        player.moved();
        player
    }

    fn choose(&mut self, peg: Peg) {
        (self.cursor, self.shown) = (peg, None);
        self.message.0.clear();
        match self.lifted.take() {
            None if self.game.position().top(peg).is_none() => {
                self.message =
                    (format!("There is no disk on {}.", self.names.phrase(peg)), Tone::Fault);
            }
            None => self.lifted = Some(peg),
            Some(from) if from == peg => {}
            Some(from) => match self.game.play(from, peg) {
                Ok(_) => self.moved(),
                Err(reason) => self.message = (format!("Not allowed: {reason}."), Tone::Fault),
            },
        }
    }

    fn moved(&mut self) {
        (self.lifted, self.shown, self.remaining) = (None, None, self.game.remaining());
        let made = MoveCount::from(self.game.moves().len() as u64);
        let message = match made
            .checked_sub(self.game.minimum().length())
            .filter(|extra| *extra > 0.into())
        {
            _ if !self.game.is_won() => String::new(),
            Some(extra) => format!("Solved in {}, {extra} more than needed.", made.in_words()),
            None => format!("Solved in {}. Perfect!", made.in_words()),
        };
        self.message = (message, Tone::Phase(Role::Return));
    }

    fn hint(&mut self) {
        (self.lifted, self.shown) = (None, self.game.hint());
        let text = match self.shown {
            Some(Move { disk, from, to }) => {
                format!(
                    "Hint: disk {disk} from {} to {}.",
                    self.names.phrase(from),
                    self.names.phrase(to)
                )
            }
            None if self.game.is_won() => return,
            None => "This position is too far from the goal to search for a hint.".into(),
        };
        self.message = (text, Tone::Plain);
    }

    fn title(&self) -> String {
        let puzzle = self.game.puzzle();
        let goal = match puzzle.goal().tower_peg() {
            Some(peg) => format!("Move every disk to {}", self.names.phrase(peg)),
            None => format!("Reach {}", puzzle.goal()),
        };
        goal + match puzzle.rules() {
            Rules::Classic => "",
            Rules::Adjacent => ", only between neighbouring pegs",
            Rules::Cyclic => ", only one peg to the right, and from the last to the first",
        }
    }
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
            KeyCode::Char('h') => self.hint(),
            _ => {}
        }
    }

    fn screen(&self) -> Screen {
        let (position, minimum) = (self.game.position(), self.game.minimum());
        let held = self.lifted.and_then(|peg| position.top(peg));
        let least = if minimum.is_proven() { "minimum" } else { "best known" };
        let left = self.remaining.as_ref().map_or("?".into(), MoveCount::to_string);
        Screen {
            title: self.title(),
            status: format!(
                "Moves {}   {least} {}   left {left}",
                self.game.moves().len(),
                minimum.length()
            ),
            panel: Panel {
                marked: held.or(self.shown.map(Move::disk)).map(|disk| disk..=disk),
                arrow: self.shown.map(|shown| [shown.from(), shown.to()]),
                ..Panel::still(position.clone(), "")
            },
            names: self.names.clone(),
            cursor: Some(self.cursor),
            held,
            message: self.message.clone(),
            calls: Vec::new(),
            keys: ["1-9 or ← → space: move   u: undo   r: redo   h: hint   q: quit", "1-9 u r h q"],
        }
    }
}
