//! Classic pegs that a wave's origin leaves empty are alike: renaming them keeps every distance.
//! So a wave needs only the pages whose keys have those pegs in order of their largest disks. From a
//! tower on A, the page with disk 8 on D and disk 7 on B is stored as that with 8 on B and 7 on C.

use crate::puzzle::Peg;
use crate::search::space::{Space, ones};

/// The orders of three pegs, after those of one and two. More would cost too many tables.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 0, 1], [1, 2, 0], [2, 1, 0]];

pub struct Symmetry {
    alike: Vec<Peg>,
    /// One for each order. The first changes nothing.
    pub renamings: Vec<Renaming>,
}

/// What each peg, bit and word becomes.
pub struct Renaming {
    pegs: Vec<Peg>,
    /// `None` if they stay as they are.
    bits_and_words: Option<[Vec<u8>; 2]>,
}

impl Symmetry {
    pub fn new(space: &Space, mut alike: Vec<Peg>) -> Self {
        alike.truncate(if alike.len() > 1 { 3 } else { 0 });
        let renaming = |order: &[usize; 3]| {
            let mut pegs: Vec<Peg> = Peg::all(space.pegs).collect();
            alike.iter().zip(order).for_each(|(&new, &old)| pegs[alike[old].index()] = new);
            Renaming { bits_and_words: (!order.is_sorted()).then(|| space.renamed(&pegs)), pegs }
        };
        let renamings = ORDERS[..(1..=alike.len()).product()].iter().map(renaming).collect();
        Self { alike, renamings }
    }

    /// The indices of the renamings that put a key in order: several, if it leaves pegs empty.
    #[inline]
    pub fn ordering(&self, key: &[Peg]) -> impl Iterator<Item = usize> + use<> {
        let largest = |peg: &Peg| key.iter().rposition(|place| place == peg);
        let sizes: [_; 3] = std::array::from_fn(|i| self.alike.get(i).and_then(largest));
        let is_ordered =
            move |&i: &usize| ORDERS[i].map(|peg| sizes[peg]).is_sorted_by(|a, b| a >= b);
        (0..self.renamings.len()).filter(is_ordered)
    }
}

impl Renaming {
    #[inline]
    pub fn key(&self, key: &[Peg], renamed: &mut Vec<Peg>) {
        renamed.clear();
        renamed.extend(key.iter().map(|peg| self.pegs[peg.index()]));
    }

    #[inline]
    pub fn word(&self, index: u8, bits: u64) -> (u8, u64) {
        let Some([new_bit, new_word]) = &self.bits_and_words else { return (index, bits) };
        (new_word[usize::from(index)], ones(bits).fold(0, |all, bit| all | 1 << new_bit[bit]))
    }

    pub fn undo(&self, places: Vec<Peg>) -> Vec<Peg> {
        let old = |new| self.pegs.iter().position(|&peg| peg == new).expect("pegs only swap names");
        places.into_iter().map(old).map(Peg::from_index).collect()
    }
}
