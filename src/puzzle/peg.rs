use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result, invalid, quoted};

/// One of up to 255 pegs. Parsed from a number (`2`) or a letter (`B`), and shown as a number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peg(u8);

impl Peg {
    /// Peg 1.
    pub const A: Self = Self(0);
    /// Peg 2.
    pub const B: Self = Self(1);
    /// Peg 3.
    pub const C: Self = Self(2);

    /// The peg with this number, counting from 1; `None` for 0.
    pub fn new(number: u8) -> Option<Self> {
        number.checked_sub(1).map(Self)
    }

    /// The peg's number, counting from 1.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub(crate) fn from_index(index: usize) -> Self {
        debug_assert!(index < 255);
        Self(index as u8)
    }

    pub(crate) fn from_letter(letter: &str) -> Option<Self> {
        match letter.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                Some(Self(letter.to_ascii_uppercase() - b'A'))
            }
            _ => None,
        }
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn all(pegs: u8) -> impl Iterator<Item = Self> + Clone {
        (0..pegs).map(Self)
    }

    /// Every from and to, in order, even where they are the same.
    pub(crate) fn pairs(pegs: u8) -> impl Iterator<Item = [Self; 2]> {
        Self::all(pegs).flat_map(move |from| Self::all(pegs).map(move |to| [from, to]))
    }

    /// Of three pegs, the one that is neither of these two.
    pub(crate) fn third(self, other: Self) -> Self {
        Self(3 - self.0 - other.0)
    }
}

impl FromStr for Peg {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        Self::from_letter(text).or_else(|| Self::new(text.parse().ok()?)).ok_or_else(|| {
            invalid!("{} is not a peg: give a number from 1 to 255 or a letter", quoted(text))
        })
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Peg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Peg({self})")
    }
}
