use std::fmt;
use std::str::FromStr;

use super::Peg;
use crate::error::{Error, Result, invalid, quoted};

/// Which pegs a disk may move between. Parsed from and shown as its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Any peg to any other.
    #[default]
    Classic,
    /// Only between neighbouring pegs.
    Adjacent,
    /// Only from each peg to the next, and from the last to the first.
    Cyclic,
}

impl Rules {
    pub(crate) const NAMES: [&str; 3] = ["classic", "adjacent", "cyclic"];

    #[inline]
    pub(crate) fn allows(self, from: Peg, to: Peg, pegs: u8) -> bool {
        match self {
            Self::Classic => from != to,
            Self::Adjacent => from.index().abs_diff(to.index()) == 1,
            Self::Cyclic => {
                to.number() == if from.number() == pegs { 1 } else { from.number() + 1 }
            }
        }
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        [Self::Classic, Self::Adjacent, Self::Cyclic]
            .into_iter()
            .find(|rules| text.trim().eq_ignore_ascii_case(Self::NAMES[*rules as usize]))
            .ok_or_else(|| {
                invalid!("unknown rules {}: use {}", quoted(text), Self::NAMES.join(", "))
            })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(Self::NAMES[*self as usize])
    }
}
