//! The recursion's calls, with their arguments.

use super::phases::{Role, phase_at, phases};
use crate::count::MoveCount;
use crate::describe::moves;
use crate::error::{Error, Result};
use crate::language::{Message, Voice};
use crate::puzzle::{Move, Peg};
use crate::solve::{Call, Part, Solution};

const MOST_NODES: usize = 20_000;
const MOST_LEVELS: usize = 1000;
const MOST_SPARE_PEGS: usize = 5;

/// Such as `hanoi(n=3, from=1, via=2, to=3)`.
pub fn signature(call: Call, voice: &Voice) -> String {
    let mut disks = call.disk_count().to_string();
    if *call.disks().start() > 1 {
        disks += &format!(" [{}]", voice.say(&moves::disks(call.disks())));
    }
    let named: Vec<_> =
        arguments(call, voice).map(|(name, value)| format!("{name}={value}")).collect();
    format!("hanoi(n={disks}, {})", named.join(", "))
}

/// `hanoi(3, A, C, B)` or `move(A, C)`.
pub fn brief(part: Part, voice: &Voice) -> String {
    match part {
        Part::Move(single) => {
            format!("move({}, {})", voice.label(single.from), voice.label(single.to))
        }
        Part::Call(call) => {
            let values: Vec<_> = arguments(call, voice).map(|(_, value)| value).collect();
            format!("hanoi({}, {})", call.disk_count(), values.join(", "))
        }
    }
}

/// Each peg's name and value, in the voice's order. Only a call between towers has a `via`.
fn arguments(call: Call, voice: &Voice) -> impl Iterator<Item = (&'static str, String)> {
    let value = |peg: Option<Peg>, scattered| {
        peg.map_or_else(|| voice.say(&scattered), |peg| voice.label(peg))
    };
    let from = Some(("from", value(call.from(), Message::StartArgument)));
    let to = Some(("to", value(call.to(), Message::GoalArgument)));
    let via = call.towers().map(|_| ("via", spares(call, voice)));
    voice.arranged([from, via, to]).into_iter().flatten()
}

fn spares(call: Call, voice: &Voice) -> String {
    let mut labels: Vec<_> = call.via().take(MOST_SPARE_PEGS).map(|peg| voice.label(peg)).collect();
    if call.via().count() > MOST_SPARE_PEGS {
        labels.push("...".into());
    }
    match &labels[..] {
        [only] => only.clone(),
        _ => format!("[{}]", labels.join(", ")),
    }
}

/// The signatures of the calls in progress, outermost first. At the start that is the only one.
pub fn stack(solution: &Solution, step: &MoveCount, voice: &Voice) -> Vec<String> {
    let mut calls = solution.calls_at(step);
    if calls.is_empty() {
        calls.push(solution.root());
    }
    calls.into_iter().map(|call| signature(call, voice)).collect()
}

/// "move 4: disk 3, 1 -> 3".
pub fn numbered(step: &MoveCount, single: Move) -> Message {
    Message::NumberedMove { step: step.clone(), single: moves::brief(single).into() }
}

/// A call or a move in the tree of calls.
pub struct Node {
    /// For each call around it, outermost first, whether that has more parts to come.
    pub goes_on: Vec<bool>,
    pub part: Part,
    /// The number of its first move.
    pub step: MoveCount,
    /// The length of a call whose parts are left out.
    pub cut_moves: Option<MoveCount>,
    /// That of its phase. The outermost call has none.
    pub role: Option<Role>,
}

impl Node {
    pub fn label(&self, voice: &Voice) -> String {
        match (self.part, self.cut_moves.clone()) {
            (Part::Move(single), _) => voice.say(&numbered(&self.step, single)),
            (Part::Call(call), None) => signature(call, voice),
            (Part::Call(call), Some(moves)) => {
                format!("{}: {}", signature(call, voice), voice.say(&Message::Moves { moves }))
            }
        }
    }
}

/// The tree's first `depth` levels, in the order in which they run.
pub fn tree(solution: &Solution, depth: usize) -> Result<Vec<Node>> {
    let phases = phases(solution);
    let mut nodes = Vec::new();
    let mut step = MoveCount::from(1);
    let mut pending = vec![(Part::Call(solution.root()), Vec::new())];
    while let Some((part, goes_on)) = pending.pop() {
        if nodes.len() == MOST_NODES || goes_on.len() == MOST_LEVELS {
            return Err(Error::TooLarge(format!("the tree has over {MOST_NODES} lines")));
        }
        let phase = phase_at(&phases, &step).filter(|_| !goes_on.is_empty());
        let role = phase.map(|phase| phase.role);
        let mut node = Node { goes_on, part, step: step.clone(), cut_moves: None, role };
        match part {
            Part::Move(_) => step = step + &1.into(),
            Part::Call(_) if node.goes_on.len() + 1 >= depth => {
                step = step + node.cut_moves.insert(solution.length_of(part));
            }
            Part::Call(call) => {
                for (from_end, inner) in solution.parts(call).into_iter().rev().enumerate() {
                    pending.push((inner, [&node.goes_on[..], &[from_end > 0]].concat()));
                }
            }
        }
        nodes.push(node);
    }
    Ok(nodes)
}
