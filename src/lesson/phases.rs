//! The parts of a solution's outermost call.

use std::ops::RangeInclusive;

use crate::count::MoveCount;
use crate::describe::moves;
use crate::language::Message;
use crate::puzzle::{Disk, Peg};
use crate::solve::{Method, Part, Solution};

/// What a phase is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The smaller disks get out of the way.
    Park,
    /// The largest disk moves, or with more pegs the largest few.
    Largest,
    /// The smaller disks get out of the way again.
    Shift,
    /// The smaller disks go to their places.
    Return,
}

/// One part of the outermost call.
#[derive(Clone, Debug)]
pub struct Phase {
    /// Counting from 1.
    pub number: usize,
    /// What it is for.
    pub role: Role,
    /// What it does.
    pub part: Part,
    /// The step with which it ends.
    pub end: MoveCount,
}

/// A solution's phases. A searched one has none.
pub fn phases(solution: &Solution) -> Vec<Phase> {
    if !has_recursion(solution) {
        return Vec::new();
    }
    let (root, mut end) = (solution.root(), MoveCount::default());
    let parts = solution.parts(root);
    let phase = |(index, &part): (usize, &Part)| {
        end = end.clone() + &solution.length_of(part);
        let role = match index {
            _ if disks(part).end() == root.disks().end() => Role::Largest,
            0 => Role::Park,
            _ if index + 1 == parts.len() => Role::Return,
            _ => Role::Shift,
        };
        Phase { number: index + 1, role, part, end: end.clone() }
    };
    parts.iter().enumerate().map(phase).collect()
}

/// The phase that move `step` belongs to.
pub fn phase_at<'a>(phases: &'a [Phase], step: &MoveCount) -> Option<&'a Phase> {
    phases.iter().find(|phase| *step <= phase.end && *step != MoveCount::default())
}

/// Why a solution has no phases, if it has none.
pub fn without_phases(solution: &Solution) -> Option<Message> {
    let moves = solution.length().clone();
    if moves == 0.into() {
        return Some(Message::NothingToMove);
    }
    (!has_recursion(solution)).then_some(Message::FoundBySearch { moves })
}

pub fn has_recursion(solution: &Solution) -> bool {
    !matches!(Method::of(solution.puzzle()), Ok(Method::Search | Method::NothingToMove))
}

/// The disks that a part moves.
pub fn disks(part: Part) -> RangeInclusive<Disk> {
    match part {
        Part::Call(call) => call.disks(),
        Part::Move(single) => single.disk..=single.disk,
    }
}

/// The pegs that a part's disks leave and reach, where they are on one.
pub fn ends(part: Part) -> [Option<Peg>; 2] {
    match part {
        Part::Call(call) => [call.from(), call.to()],
        Part::Move(single) => [Some(single.from), Some(single.to)],
    }
}

impl Phase {
    /// Such as "park disks 1-3 on peg 2".
    pub fn action(&self) -> Message {
        let disks = moves::disks(disks(self.part)).into();
        let [_, to] = ends(self.part);
        let place = to.map_or(Message::TheGoal, |peg| Message::Peg { peg }).into();
        match self.role {
            Role::Park => Message::Park { disks, place },
            Role::Largest | Role::Shift => Message::MoveTo { disks, place },
            Role::Return => Message::Bring { disks, place },
        }
    }

    /// The action after the phase's number.
    pub fn label(&self) -> Message {
        Message::NumberedPhase { number: self.number, action: self.action().into() }
    }
}
