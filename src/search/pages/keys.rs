//! The pages' keys, numbered in the order in which they come.

use std::hash::BuildHasher;
use std::ops::Index;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::puzzle::Peg;
use crate::search::meter::Halt;

/// They lie end to end. An allocation for each could not fail softly, and where addresses are limited
/// can take a whole page of them.
pub struct Keys {
    pub width: usize,
    pegs: Vec<Peg>,
    numbers: HashTable<u32>,
}

impl Keys {
    pub fn of_one(key: &[Peg]) -> Self {
        let mut numbers = HashTable::new();
        numbers.insert_unique(hash(key), 0, |_| hash(key));
        Self { width: key.len(), pegs: key.into(), numbers }
    }

    pub fn count(&self) -> usize {
        self.numbers.len()
    }

    #[inline]
    pub fn number_of(&self, key: &[Peg]) -> Option<usize> {
        self.numbers
            .find(hash(key), |&number| self[number as usize] == *key)
            .map(|&number| number as usize)
    }

    /// Adds a key that is not there yet, and gives its number.
    pub fn add(&mut self, key: &[Peg]) -> Result<usize, Halt> {
        let number = u32::try_from(self.count()).map_err(|_| Halt::OutOfMemory)?;
        self.pegs.try_reserve(key.len())?;
        self.pegs.extend_from_slice(key);
        let hash_of =
            |&number: &u32| hash(&self.pegs[number as usize * self.width..][..self.width]);
        self.numbers.try_reserve(1, hash_of).map_err(|_| Halt::OutOfMemory)?;
        self.numbers.insert_unique(hash(key), number, hash_of);
        Ok(number as usize)
    }
}

impl Index<usize> for Keys {
    type Output = [Peg];

    fn index(&self, number: usize) -> &[Peg] {
        &self.pegs[number * self.width..][..self.width]
    }
}

fn hash(key: &[Peg]) -> u64 {
    FxBuildHasher.hash_one(key)
}
