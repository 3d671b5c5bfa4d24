//! The Frame-Stewart numbers F(n, p), in closed form.
//!
//! Each disk added to a tower costs a power of two more. The disks that cost 2^t make up *layer*
//! t, which has room for C(p-3+t, p-3) of them.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::three_pegs;

fn layer_sizes(pegs: u8) -> impl Iterator<Item = u64> {
    let spare = u64::from(pegs) - 3;
    (1..).scan(1, move |size, t| Some(std::mem::replace(size, *size * (spare + t) / t)))
}

/// How many of the disks cost 1, 2, 4 and so on.
pub fn layers(disks: u32, pegs: u8) -> impl Iterator<Item = u64> {
    layer_sizes(pegs).scan(u64::from(disks), |left, size| {
        let filled = size.min(*left);
        *left -= filled;
        (filled > 0).then_some(filled)
    })
}

pub fn length(disks: u32, pegs: u8) -> BigUint {
    if pegs == 3 {
        return three_pegs::tower(disks);
    }
    layers(disks, pegs).enumerate().map(|(t, filled)| BigUint::from(filled) << t).sum()
}

/// The best numbers of small disks to park first, for two or more disks.
pub fn best_splits(disks: u32, pegs: u8) -> RangeInclusive<u32> {
    if pegs == 3 {
        return disks - 1..=disks - 1;
    }
    let disks = u64::from(disks);
    let (mut in_full_layers, mut last_full, mut unfilled) = (0, 0, 0);
    for size in layer_sizes(pegs) {
        if in_full_layers + size >= disks {
            unfilled = size;
            break;
        }
        (in_full_layers, last_full) = (in_full_layers + size, size);
    }
    let fewest = (in_full_layers - last_full).max(disks.saturating_sub(unfilled)).max(1);
    let most = in_full_layers.min(disks - last_full);
    fewest as u32..=most as u32
}
