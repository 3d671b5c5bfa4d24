//! Distances on three classic pegs (Hinz 1992; Romik 2006).

use num_bigint::BigUint;

use crate::puzzle::{Peg, largest_misplaced};

/// 2^disks - 1.
pub fn tower(disks: u32) -> BigUint {
    (BigUint::from(1u8) << disks) - 1u8
}

/// The distance between a position and the tower on `target`.
pub fn to_tower(places: &[Peg], mut target: Peg) -> BigUint {
    let mut bits = vec![0u32; places.len().div_ceil(32)];
    for (index, &peg) in places.iter().enumerate().rev() {
        if peg != target {
            bits[index / 32] |= 1 << (index % 32);
            target = target.third(peg);
        }
    }
    BigUint::new(bits)
}

/// A shortest way between two positions.
#[derive(Default)]
pub struct Route {
    pub length: BigUint,
    /// Whether the largest disk that has to move goes by the third peg.
    pub moves_twice: bool,
}

pub fn route(start: &[Peg], goal: &[Peg]) -> Route {
    let Some(largest) = largest_misplaced(start, goal).checked_sub(1) else {
        return Route::default();
    };
    let (from, to) = (start[largest], goal[largest]);
    let (start, goal, via) = (&start[..largest], &goal[..largest], from.third(to));
    let once = to_tower(start, via) + 1u8 + to_tower(goal, via);
    let twice = to_tower(start, to) + tower(largest as u32) + 2u8 + to_tower(goal, from);
    Route { moves_twice: twice < once, length: once.min(twice) }
}
