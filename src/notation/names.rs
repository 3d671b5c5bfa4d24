use std::str::FromStr;

use crate::error::{Error, Result, invalid, quoted};
use crate::puzzle::Peg;

const MOST_CHARACTERS: usize = 40;

/// What to call the pegs. Parsed from a list such as `A,B,C`; the default is their numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PegNames(pub(super) Vec<String>);

impl PegNames {
    /// One name for each peg, in order.
    ///
    /// # Errors
    ///
    /// If a name is empty, repeated, over 40 characters or holds a control character.
    pub fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let names: Vec<String> = names.into_iter().map(|n| n.as_ref().trim().into()).collect();
        let unprintable = |c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}');
        for (index, name) in names.iter().enumerate().take(256) {
            let problem = if name.is_empty() {
                "is empty"
            } else if name.chars().count() > MOST_CHARACTERS {
                "is over 40 characters long"
            } else if name.contains(unprintable) {
                "holds a control character"
            } else if names[..index].iter().any(|other| other.to_lowercase() == name.to_lowercase())
            {
                "is used twice"
            } else {
                continue;
            };
            return Err(invalid!("the name of peg {}, {}, {problem}", index + 1, quoted(name)));
        }
        Ok(Self(names))
    }

    pub(crate) fn fit(&self, pegs: u8) -> Result<()> {
        match self.0.len() {
            names if names == 0 || names == usize::from(pegs) => Ok(()),
            names => Err(invalid!("{names} names for {pegs} pegs: give one name for each peg")),
        }
    }

    /// "peg 2", or just its name.
    pub(crate) fn phrase(&self, peg: Peg) -> String {
        self.0.get(peg.index()).cloned().unwrap_or_else(|| format!("peg {peg}"))
    }

    pub(crate) fn of(&self, peg: Peg) -> String {
        self.0.get(peg.index()).cloned().unwrap_or_else(|| peg.to_string())
    }
}

impl FromStr for PegNames {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::new(text.split(','))
    }
}
