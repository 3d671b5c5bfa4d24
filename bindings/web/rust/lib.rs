//! The library for the web page. Every answer is JSON in a shape from `src/protocol.ts`.

mod views;

use hanoikit::check::Checker;
use hanoikit::language::{Message, Setting, Voice};
use hanoikit::{Error, Game, Options, Peg, Puzzle, Solution};
use views::Outcome;
use wasm_bindgen::prelude::*;

/// Modest, since the page may be on a phone.
const SEARCH_BYTES: u64 = 256 << 20;

/// One puzzle, with its solution and its game once they are asked for.
#[wasm_bindgen]
pub struct Session {
    puzzle: Puzzle,
    options: Options,
    voice: Voice,
    solution: Option<Solution>,
    game: Option<Game>,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(disks: u32, pegs: u8, rules: &str) -> Result<Session, JsError> {
        let puzzle = Puzzle::builder(disks).pegs(pegs).rules(rules.parse()?).build()?;
        let options = Options::new().threads(1).memory(SEARCH_BYTES);
        Ok(Self { puzzle, options, voice: Voice::default(), solution: None, game: None })
    }

    /// Sets the language of every later answer, and what the control for the first peg is called.
    pub fn speak(&mut self, language: &str, first_peg: String) -> Result<(), JsError> {
        self.voice = Voice::new(language.parse()?).advising(move |setting| match setting {
            Setting::FirstPeg(number) => Some(format!("“{first_peg} {number}”")),
            _ => None,
        });
        Ok(())
    }

    /// The solution at a step, or at its end if the step is past that.
    pub fn learn(&mut self, step: &str) -> Result<String, JsError> {
        let solution =
            made_once(&mut self.solution, || hanoikit::solve(&self.puzzle, &self.options));
        let solution = solution.map_err(|error| worded(error, &self.voice))?;
        let step = solution.length().clone().min(step.parse()?);
        Ok(views::lesson(solution, &step, &self.voice).to_string())
    }

    /// The game after an action. Only `move` uses the pegs.
    pub fn play(&mut self, action: &str, from: u8, to: u8) -> Result<String, JsError> {
        let game = made_once(&mut self.game, || Game::new(&self.puzzle, &self.options));
        let game = game.map_err(|error| worded(error, &self.voice))?;
        let mut outcome = Outcome::Done;
        match (action, Peg::new(from).zip(Peg::new(to))) {
            ("move", Some((from, to))) => {
                outcome = game
                    .play(from, to)
                    .map_or_else(|reason| Outcome::Refused(from, reason), |_| Outcome::Done)
            }
            ("undo", _) => drop(game.undo()),
            ("redo", _) => drop(game.redo()),
            ("restart", _) => while game.undo().is_some() {},
            ("hint", _) => outcome = Outcome::Hinted(game.hint()),
            _ => {}
        }
        Ok(views::game(game, outcome, &self.voice).to_string())
    }

    pub fn check(&self, text: &[u8], first_peg: Option<u8>) -> Result<String, JsError> {
        let checker = Checker::new(&self.puzzle, &self.options)?;
        let report = first_peg.into_iter().fold(checker, Checker::first_peg).check(text)?;
        Ok(views::checked(&report, &self.voice).to_string())
    }
}

fn made_once<T>(
    slot: &mut Option<T>,
    make: impl FnOnce() -> Result<T, Error>,
) -> Result<&mut T, Error> {
    let value = slot.take().map_or_else(make, Ok)?;
    Ok(slot.insert(value))
}

/// Only the search's budget can be passed by the page's choices.
fn worded(error: Error, voice: &Voice) -> JsError {
    match error {
        Error::OverBudget(_) => JsError::new(&voice.say(&Message::TooLargeToSearch)),
        other => other.into(),
    }
}
