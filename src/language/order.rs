use std::str::FromStr;

use crate::error::{Error, Result, invalid, quoted};

const NAMES: [&str; 3] = ["from", "via", "to"];

/// The order in which a call's pegs are shown. Parsed from a list such as `from,to,via`.
#[derive(Clone, Copy, Debug)]
pub struct Order([usize; 3]);

impl Default for Order {
    fn default() -> Self {
        Self([0, 1, 2])
    }
}

impl Order {
    /// Takes the values for from, via and to.
    pub(super) fn arrange<T: Clone>(self, values: [T; 3]) -> [T; 3] {
        self.0.map(|index| values[index].clone())
    }
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let index =
            |word: &str| NAMES.iter().position(|name| name.eq_ignore_ascii_case(word.trim()));
        match text.split(',').map(index).collect::<Option<Vec<_>>>().as_deref() {
            Some(&[a, b, c]) if a != b && b != c && a != c => Ok(Self([a, b, c])),
            _ => Err(invalid!(
                "{} is not from, via and to in some order, such as from,to,via",
                quoted(text)
            )),
        }
    }
}
