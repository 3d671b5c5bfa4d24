//! A puzzle's rules in words.

use crate::language::Message;
use crate::puzzle::{Peg, Puzzle, Rules};

/// For someone who has never met them.
pub fn in_full(puzzle: &Puzzle) -> [Message; 2] {
    let directions = match puzzle.rules() {
        Rules::Classic => Message::AnyPegInFull,
        Rules::Adjacent => Message::AdjacentInFull,
        Rules::Cyclic => Message::CyclicInFull,
        Rules::Graph(graph) => Message::GraphInFull { graph: graph.to_string() },
    };
    [Message::BasicRuleInFull, directions]
}

/// Each pair of pegs, from and to, that the rules allow.
pub fn directions(puzzle: &Puzzle) -> Vec<[Peg; 2]> {
    Peg::pairs(puzzle.pegs())
        .filter(|&[from, to]| puzzle.rules().allows(from, to, puzzle.pegs()))
        .collect()
}

/// Which puzzle an answer was judged for, if it is one between towers.
pub fn assumed(puzzle: &Puzzle) -> Option<Message> {
    let (from, to) = puzzle.towers()?;
    let rules = Box::new(match puzzle.rules() {
        Rules::Classic => Message::ClassicRules,
        Rules::Adjacent => Message::AdjacentRules,
        Rules::Cyclic => Message::CyclicRules,
        Rules::Graph(graph) => Message::GraphRules { graph: graph.to_string() },
    });
    Some(Message::PuzzleAssumed { disks: puzzle.disks(), pegs: puzzle.pegs(), from, to, rules })
}
