//! Three pegs that can all reach one another, under any rules. For towers this is Sapir's (2004).

use std::sync::Arc;

use num_bigint::BigUint;

use crate::puzzle::{Peg, Rules, largest_misplaced};

/// Where some disks are: in a tower on this peg, or else as the puzzle's start or goal has them.
pub type End = Option<Peg>;

const ENDS: [End; 4] = [Some(Peg::A), Some(Peg::B), Some(Peg::C), None];

/// The shortest ways for one number of disks, from each tower or the start to each tower or the goal.
#[derive(Default)]
pub struct Ways([[Way; 4]; 4]);

#[derive(Clone, Default)]
pub struct Way {
    /// Shared, since most of the sixteen are equal to another.
    pub length: Arc<BigUint>,
    /// Whether the largest disk goes by the third peg.
    pub moves_twice: bool,
}

pub fn distance(start: &[Peg], goal: &[Peg], rules: Rules) -> BigUint {
    let add_disk = |fewer: Ways, (&from, &to)| fewer.one_more([from, to], rules);
    let moving = largest_misplaced(start, goal);
    let ways = start.iter().zip(goal).take(moving).fold(Ways::default(), add_disk);
    ways.length(None, None).clone()
}

impl Ways {
    pub fn between(&self, from: End, to: End) -> &Way {
        let index = |end: End| end.map_or(3, Peg::index);
        &self.0[index(from)][index(to)]
    }

    fn length(&self, from: End, to: End) -> &BigUint {
        &self.between(from, to).length
    }

    /// The ways with a larger disk, which is on these pegs at the start and at the goal.
    pub fn one_more(&self, [start, goal]: [Peg; 2], rules: Rules) -> Self {
        let mut made: Vec<Arc<BigUint>> = Vec::new();
        let mut way = |from: End, to: End| {
            let pegs = [from.unwrap_or(start), to.unwrap_or(goal)];
            let mut way = self.with_larger_disk([from, to], pegs, rules);
            match made.iter().find(|length| **length == way.length) {
                Some(equal) => way.length = equal.clone(),
                None => made.push(way.length.clone()),
            }
            way
        };
        Self(ENDS.map(|from| ENDS.map(|to| way(from, to))))
    }

    /// The larger disk goes from `a` to `b`, straight or by `c`. A tie goes to straight.
    fn with_larger_disk(&self, [from, to]: [End; 2], [a, b]: [Peg; 2], rules: Rules) -> Way {
        if a == b {
            return Way { moves_twice: false, ..self.between(from, to).clone() };
        }
        let c = a.third(b);
        let once = rules
            .allows(a, b, 3)
            .then(|| self.length(from, Some(c)) + self.length(Some(c), to) + 1u8);
        let twice = (rules.allows(a, c, 3) && rules.allows(c, b, 3)).then(|| {
            self.length(from, Some(b))
                + self.length(Some(b), Some(a))
                + self.length(Some(a), to)
                + 2u8
        });
        let ways = [(once, false), (twice, true)]
            .into_iter()
            .filter_map(|(length, moves_twice)| Some((length?, moves_twice)));
        let (length, moves_twice) = ways.min().expect("the pegs all reach one another");
        Way { length: length.into(), moves_twice }
    }
}
