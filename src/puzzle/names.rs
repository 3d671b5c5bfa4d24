use std::str::FromStr;

use super::{Graph, Peg, Place, Rules};
use crate::error::{Error, Result, invalid, quoted};

const MAX_CHARACTERS: usize = 40;

/// What to call the pegs. Parsed from a list such as `A,B,C`; the default is their numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PegNames(pub(crate) Vec<String>);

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
            } else if name.chars().count() > MAX_CHARACTERS {
                "is over 40 characters long"
            } else if name.contains(unprintable) {
                "holds a control character"
            } else if names[..index].iter().any(|other| are_alike(other, name)) {
                "is used twice"
            } else {
                continue;
            };
            return Err(invalid!("the name of peg {}, {}, {problem}", index + 1, quoted(name)));
        }
        Ok(Self(names))
    }

    /// Reads a start or a goal. A name means its peg, even if it is also a number or a letter.
    pub(crate) fn place(&self, text: &str) -> Result<Place> {
        if text.contains(['/', '[']) && self.find(text).is_none() || self.0.is_empty() {
            return text.parse();
        }
        self.peg(text).map(Place::Tower)
    }

    pub(super) fn peg(&self, text: &str) -> Result<Peg> {
        let or_a_name = |cause| match self.0.is_empty() {
            true => cause,
            false => invalid!("{cause}, or a peg's name"),
        };
        self.find(text).map_or_else(|| text.parse().map_err(or_a_name), Ok)
    }

    /// Reads the rules, in whose list of moves a name means its peg too.
    pub(crate) fn rules(&self, text: &str) -> Result<Rules> {
        if text.contains(['-', '>']) {
            Graph::parse(text, self).map(Rules::Graph)
        } else {
            text.parse()
        }
    }

    pub(crate) fn find(&self, name: &str) -> Option<Peg> {
        // Most names are spelled as they were given, and a long list asks for millions.
        if let Some(index) = self.0.iter().take(255).position(|own| own == name) {
            return Some(Peg::from_index(index));
        }
        let mut named = Peg::all(u8::MAX).zip(&self.0);
        named.find(|(_, own)| are_alike(own, name.trim())).map(|(peg, _)| peg)
    }

    pub(crate) fn fit(&self, pegs: u8) -> Result<()> {
        match self.0.len() {
            names if names == 0 || names == usize::from(pegs) => Ok(()),
            1 => Err(invalid!("1 name for {pegs} pegs: put commas between the names")),
            names => Err(invalid!("{names} names for {pegs} pegs: give one name for each peg")),
        }
    }

    pub(crate) fn of(&self, peg: Peg) -> String {
        self.0.get(peg.index()).cloned().unwrap_or_else(|| peg.to_string())
    }
}

/// But for their letter case.
fn are_alike(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() {
        return one.eq_ignore_ascii_case(other);
    }
    one.to_lowercase() == other.to_lowercase()
}

impl FromStr for PegNames {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::new(text.split(','))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_comes_before_a_number_or_a_letter() {
        let names: PegNames = "1,A,far-right".parse().unwrap();
        let place = |text| names.place(text).unwrap();
        assert_eq!(["a", "1", "C"].map(place), [Peg::B, Peg::A, Peg::C].map(Place::Tower));
        assert_eq!(names.rules("1-A,far-right>A").unwrap().to_string(), "1-2,3>2");
        assert_eq!(names.rules("far-right-1").unwrap().to_string(), "1-3");
    }
}
