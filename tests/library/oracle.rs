//! Stacks of disks and plain breadth-first search, sharing no logic with the library.

use std::collections::{BTreeMap, VecDeque};

use hanoikit::{Position, Puzzle, Rules};
use proptest::prelude::*;

pub type Stacks = Vec<Vec<u32>>;
pub const RULES: [Rules; 3] = [Rules::Classic, Rules::Adjacent, Rules::Cyclic];

/// Pegs count from 1.
pub fn play(stacks: &Stacks, [from, to]: [u8; 2], rules: Rules) -> Option<Stacks> {
    let (from, to, mut after) = (usize::from(from), usize::from(to), stacks.clone());
    let is_allowed = match rules {
        Rules::Adjacent => from.abs_diff(to) == 1,
        Rules::Cyclic => to == from % stacks.len() + 1,
        Rules::Graph(graph) => {
            let spellings =
                [format!("{from}>{to}"), format!("{from}-{to}"), format!("{to}-{from}")];
            graph.to_string().split(',').any(|link| spellings.iter().any(|one| one == link))
        }
        _ => from != to,
    };
    let disk = after.get_mut(from - 1)?.pop()?;
    let fits = after.get(to - 1)?.last().is_none_or(|&below| below > disk);
    after[to - 1].push(disk);
    (is_allowed && fits).then_some(after)
}

pub fn neighbours(stacks: &Stacks, rules: Rules) -> Vec<([u8; 2], Stacks)> {
    let pegs = 1..=stacks.len() as u8;
    let pairs = pegs.clone().flat_map(|from| pegs.clone().map(move |to| [from, to]));
    pairs.filter_map(|pair| Some((pair, play(stacks, pair, rules)?))).collect()
}

pub fn distances_from(start: &Stacks, rules: Rules) -> BTreeMap<Stacks, u64> {
    let mut distances = BTreeMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(stacks) = queue.pop_front() {
        for (_, after) in neighbours(&stacks, rules) {
            if !distances.contains_key(&after) {
                distances.insert(after.clone(), distances[&stacks] + 1);
                queue.push_back(after);
            }
        }
    }
    distances
}

pub fn puzzle(start: &Stacks, goal: &Stacks, rules: Rules) -> Puzzle {
    let [start, goal] = [start, goal].map(|stacks| Position::from_stacks(stacks).unwrap());
    Puzzle::builder(start.disks()).start(start).goal(goal).rules(rules).build().unwrap()
}

/// From each disk's peg, counting from 0, smallest disk first.
pub fn stacks(places: &[usize], pegs: usize) -> Stacks {
    let on = |peg| (1..=places.len() as u32).rev().filter(move |&d| places[d as usize - 1] == peg);
    (0..pegs).map(|peg| on(peg).collect()).collect()
}

pub fn any_stacks(disks: usize, pegs: usize) -> impl Strategy<Value = Stacks> {
    prop::collection::vec(0..pegs, disks).prop_map(move |places| stacks(&places, pegs))
}

/// Any two positions of one of these shapes, given as disks and pegs, under any rules.
pub fn any_puzzle(shapes: &'static [(usize, usize)]) -> impl Strategy<Value = Puzzle> {
    let ends =
        prop::sample::select(shapes).prop_flat_map(|(d, p)| (any_stacks(d, p), any_stacks(d, p)));
    (ends, prop::sample::select(&RULES[..]))
        .prop_map(|((start, goal), rules)| puzzle(&start, &goal, rules))
}
