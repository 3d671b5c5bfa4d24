//! The library for the web page. Every answer is JSON in a shape from `src/protocol.ts`.

mod views;

use hanoikit::check::Checker;
use hanoikit::{Error, Game, Options, Peg, Puzzle, Solution};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// Modest, since the page may be on a phone.
const SEARCH_BYTES: u64 = 256 << 20;

/// One puzzle, with its solution and its game once they are asked for.
#[wasm_bindgen]
pub struct Session {
    puzzle: Puzzle,
    options: Options,
    solution: Option<Solution>,
    game: Option<Game>,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(disks: u32, pegs: u8, rules: &str) -> Result<Session, JsError> {
        let puzzle = Puzzle::builder(disks).pegs(pegs).rules(rules.parse()?).build()?;
        let options = Options::new().threads(1).memory(SEARCH_BYTES);
        Ok(Self { puzzle, options, solution: None, game: None })
    }

    /// The solution at a step, or at its end if the step is past that.
    pub fn learn(&mut self, step: &str) -> Result<String, JsError> {
        let solution =
            made_once(&mut self.solution, || hanoikit::solve(&self.puzzle, &self.options))?;
        Ok(views::lesson(solution, &solution.length().clone().min(step.parse()?)).to_string())
    }

    /// The game after an action. Only `move` uses the pegs.
    pub fn play(&mut self, action: &str, from: u8, to: u8) -> Result<String, JsError> {
        let game = made_once(&mut self.game, || Game::new(&self.puzzle, &self.options))?;
        let (mut refusal, mut hint) = (None, None);
        match (action, Peg::new(from).zip(Peg::new(to))) {
            ("move", Some((from, to))) => refusal = game.play(from, to).err(),
            ("undo", _) => drop(game.undo()),
            ("redo", _) => drop(game.redo()),
            ("restart", _) => while game.undo().is_some() {},
            ("hint", _) => hint = game.hint(),
            _ => {}
        }
        Ok(views::game(game, refusal, hint).to_string())
    }

    pub fn check(&self, text: &[u8], first_peg: Option<u8>) -> Result<String, JsError> {
        let checker = Checker::new(&self.puzzle, &self.options).map_err(coded)?;
        let report = first_peg.into_iter().fold(checker, Checker::first_peg).check(text)?;
        let fields: serde_json::Value = serde_json::from_str(&report.to_json())?;
        let mistakes = [report.first_wasted(), report.fault(), report.stop()];
        let mistakes: Vec<_> = mistakes.into_iter().flatten().map(views::mistake).collect();
        Ok(json!({ "report": fields, "mistakes": mistakes, "end": report.position().stacks() })
            .to_string())
    }
}

fn made_once<T>(
    slot: &mut Option<T>,
    make: impl FnOnce() -> Result<T, Error>,
) -> Result<&mut T, JsError> {
    let value = slot.take().map_or_else(make, Ok).map_err(coded)?;
    Ok(slot.insert(value))
}

/// The one error that the page's choices can cause gets a code, so that it can be translated.
fn coded(error: Error) -> JsError {
    match error {
        Error::OverBudget(_) => JsError::new("over-budget"),
        other => other.into(),
    }
}
