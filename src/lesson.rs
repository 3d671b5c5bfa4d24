//! Why a solution works, as data. All of it is read off the [`Solution`].

use std::ops::RangeInclusive;

use crate::count::MoveCount;
use crate::notation::PegNames;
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

pub(crate) fn has_recursion(solution: &Solution) -> bool {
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

/// "disk 3" or "disks 1-3".
pub(crate) fn disks_in_words(part: Part) -> String {
    match disks(part).into_inner() {
        (smallest, largest) if smallest == largest => format!("disk {largest}"),
        (smallest, largest) => format!("disks {smallest}-{largest}"),
    }
}

impl Phase {
    /// Such as "Phase 1: park disks 1-3 on peg 2".
    pub(crate) fn label(&self, names: &PegNames) -> String {
        let disks = disks_in_words(self.part);
        let place = ends(self.part)[1].map_or("the goal".into(), |peg| names.phrase(peg));
        let action = match self.role {
            Role::Park => format!("park {disks} on {place}"),
            Role::Largest | Role::Shift => format!("move {disks} to {place}"),
            Role::Return => format!("bring {disks} to {place}"),
        };
        format!("Phase {}: {action}", self.number)
    }
}
