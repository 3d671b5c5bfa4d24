use std::ops::RangeInclusive;

use crate::check::Mistake;
use crate::count::MoveCount;
use crate::error::Result;
use crate::lesson::{self, Phase, Role};
use crate::notation::PegNames;
use crate::puzzle::{Disk, IllegalMove, Move, Peg, Position};
use crate::solve::Solution;

/// What a colour stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Phase(Role),
    /// A move that belongs to no phase.
    Plain,
    Wasted,
    Fault,
}

/// One board, and what is said and marked on it.
#[derive(Clone, Debug)]
pub struct Panel {
    pub position: Position,
    pub title: Title,
    pub note: Note,
    pub tone: Tone,
    /// The disks that the panel is about.
    pub marked: Option<RangeInclusive<Disk>>,
    pub arrow: Option<[Peg; 2]>,
    /// The move that led here, if it was a single one.
    pub last: Option<Move>,
}

/// Titles and notes become words only once the pegs' names are known.
#[derive(Clone, Debug)]
pub enum Title {
    Text(String),
    Move(MoveCount, Move),
}

#[derive(Clone, Debug)]
pub enum Note {
    Text(String),
    Phase(Phase),
}

impl Panel {
    pub fn still(position: Position, title: impl Into<String>) -> Self {
        let (title, note) = (Title::Text(title.into()), Note::Text(String::new()));
        Self { position, title, note, tone: Tone::Plain, marked: None, arrow: None, last: None }
    }

    /// A solution at one of its steps, which may be the start.
    pub fn at(solution: &Solution, step: &MoveCount, phases: &[Phase]) -> Result<Self> {
        let position = solution.position_or_error(step)?;
        Ok(match solution.move_at(step) {
            Some(last) => Self::after(position, step.clone(), last, lesson::phase_at(phases, step)),
            None => Self::still(position, "Start"),
        })
    }

    /// The position after move number `step`.
    pub fn after(position: Position, step: MoveCount, last: Move, phase: Option<&Phase>) -> Self {
        let panel = Self {
            title: Title::Move(step, last),
            marked: Some(last.disk..=last.disk),
            arrow: Some([last.from, last.to]),
            last: Some(last),
            ..Self::still(position, "")
        };
        match phase {
            Some(phase) => {
                Self { note: Note::Phase(phase.clone()), tone: Tone::Phase(phase.role), ..panel }
            }
            None => panel,
        }
    }

    /// The position after a phase of `moves`.
    pub fn phase(position: Position, phase: &Phase, moves: &MoveCount) -> Self {
        let [from, to] = lesson::ends(phase.part);
        Self {
            note: Note::Phase(phase.clone()),
            tone: Tone::Phase(phase.role),
            marked: Some(lesson::disks(phase.part)),
            arrow: from.zip(to).map(Into::into),
            ..Self::still(position, moves.in_words())
        }
    }

    /// The position before a mistake, with what was attempted.
    pub fn mistake(mistake: &Mistake) -> Self {
        let position = mistake.position().clone();
        let pegs = mistake.pegs();
        let (what, tone) = match (mistake.reason(), mistake.claim()) {
            (Some(_), _) => ("is illegal", Tone::Fault),
            (None, Some(_)) => ("is wasted", Tone::Wasted),
            (None, None) => ("is missing or unreadable", Tone::Fault),
        };
        let disk = match mistake.reason() {
            Some(IllegalMove::WrongDisk { named, .. }) => Some(named),
            _ => pegs.and_then(|[from, _]| position.top(from)),
        };
        Self {
            note: Note::Text(mistake.reason().map(|reason| reason.to_string()).unwrap_or_default()),
            tone,
            marked: disk.map(|disk| disk..=disk),
            arrow: pegs.filter(|[from, to]| from != to),
            ..Self::still(position, format!("Move {} {what}", mistake.step()))
        }
    }

    pub fn title(&self, names: &PegNames) -> String {
        match &self.title {
            Title::Text(text) => text.clone(),
            Title::Move(step, Move { disk, from, to }) => {
                let (step, from, to) = (step.brief(), names.phrase(*from), names.phrase(*to));
                format!("Move {step}: disk {disk}, {from} → {to}")
            }
        }
    }

    pub fn note(&self, names: &PegNames) -> String {
        match &self.note {
            Note::Text(text) => text.clone(),
            Note::Phase(phase) => phase.label(names),
        }
    }

    pub fn marks(&self, disk: Disk) -> bool {
        self.marked.as_ref().is_some_and(|marked| marked.contains(&disk))
    }
}
