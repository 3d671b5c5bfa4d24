use std::time::Duration;

use ratatui::crossterm::event::KeyCode;

use super::Mode;
use super::screen::Screen;
use crate::cli::explain::calls;
use crate::lesson::{self, Phase};
use crate::picture::Panel;
use crate::{MoveCount, PegNames, Solution};

const MOVES_A_SECOND: [f64; 8] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0];

/// The solution, playing by itself.
pub struct Watcher {
    solution: Solution,
    phases: Vec<Phase>,
    names: PegNames,
    step: MoveCount,
    is_paused: bool,
    speed: usize,
    waited: Duration,
}

impl Watcher {
    pub fn new(solution: Solution, names: PegNames) -> Self {
        let (phases, step) = (lesson::phases(&solution), MoveCount::default());
        Self { solution, phases, names, step, is_paused: false, speed: 2, waited: Duration::ZERO }
    }

    fn next_step(&self) -> MoveCount {
        (self.step.clone() + &1.into()).min(self.solution.length().clone())
    }

    fn is_over(&self) -> bool {
        self.step == *self.solution.length()
    }
}

impl Mode for Watcher {
    fn press(&mut self, key: KeyCode) {
        let mut pause_at = |step| (self.step, self.is_paused) = (step, true);
        match key {
            KeyCode::Home => pause_at(MoveCount::default()),
            KeyCode::End => pause_at(self.solution.length().clone()),
            KeyCode::Right => (self.step, self.is_paused) = (self.next_step(), true),
            KeyCode::Left => {
                (self.step, self.is_paused) =
                    (self.step.checked_sub(&1.into()).unwrap_or_default(), true);
            }
            KeyCode::Char(' ') if self.is_over() => (self.step, self.is_paused) = (0.into(), false),
            KeyCode::Char(' ') => self.is_paused = !self.is_paused,
            KeyCode::Char('+' | '=') | KeyCode::Up => {
                self.speed = (self.speed + 1).min(MOVES_A_SECOND.len() - 1)
            }
            KeyCode::Char('-') | KeyCode::Down => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
    }

    fn tick(&mut self, elapsed: Duration) -> Duration {
        if self.is_paused || self.is_over() {
            return Duration::MAX;
        }
        let period = Duration::from_secs_f64(1.0 / MOVES_A_SECOND[self.speed]);
        self.waited += elapsed;
        if self.waited >= period {
            (self.step, self.waited) = (self.next_step(), Duration::ZERO);
        }
        period - self.waited
    }

    fn screen(&self) -> Screen {
        let (solution, step, names) = (&self.solution, &self.step, &self.names);
        let panel =
            Panel::at(solution, step, &self.phases).expect("the step stays within the solution");
        let state = match () {
            () if self.is_over() => "done",
            () if self.is_paused => "paused",
            () => "playing",
        };
        let mut stack = solution.calls_at(step);
        stack.extend(stack.is_empty().then(|| solution.root()));
        Screen {
            title: panel.title(names),
            status: format!(
                "{step} of {}   {state}   {} moves/s",
                solution.length(),
                MOVES_A_SECOND[self.speed]
            ),
            message: (panel.note(names), panel.tone),
            panel,
            names: names.clone(),
            cursor: None,
            held: None,
            calls: match lesson::has_recursion(solution) {
                true => stack.into_iter().map(|call| calls::describe(call, names)).collect(),
                false => vec!["Found by search: no recursion".into()],
            },
            keys: [
                "space: pause   ← →: step   + -: speed   home, end   q: quit",
                "space ← → + - q",
            ],
        }
    }
}
