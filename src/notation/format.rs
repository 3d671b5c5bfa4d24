use std::str::FromStr;

use super::Template;
use crate::error::{Error, Result, invalid, quoted};

/// A way to write moves. Parsed from its name in lower case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The count, then `1 3` lines, as Baekjoon 11729 wants.
    #[default]
    Judge,
    /// `1 3` lines.
    Plain,
    /// `[[1,2],[1,3],[2,3]]`, as Programmers 12946 wants.
    Json,
    /// `[[1,0,1],[2,0,2],[1,1,2]]`: disk, from and to, with pegs from 0, as model benchmarks use.
    Triples,
    /// `Move disk 1 from Peg 1 to Peg 3` lines.
    Text,
    /// A `step,disk,from,to` header, then a row for each move.
    Csv,
    /// A line of your own for each move.
    Template(Template),
}

impl Format {
    pub(crate) const NAMED: [(&str, Self); 6] = [
        ("judge", Self::Judge),
        ("plain", Self::Plain),
        ("json", Self::Json),
        ("triples", Self::Triples),
        ("text", Self::Text),
        ("csv", Self::Csv),
    ];

    /// One move, with the comma that comes before it in an array.
    pub(super) fn template(&self) -> Template {
        let source = match self {
            Self::Judge | Self::Plain => "{from} {to}",
            Self::Json => ",[{from},{to}]",
            Self::Triples => ",[{disk},{from},{to}]",
            Self::Text => "Move disk {disk} from Peg {from} to Peg {to}",
            Self::Csv => "{step},{disk},{from},{to}",
            Self::Template(template) => return template.clone(),
        };
        source.parse().expect("the built-in templates are valid")
    }

    pub(crate) fn is_array(&self) -> bool {
        matches!(self, Self::Json | Self::Triples)
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = Self::NAMED.into_iter().find(|(name, _)| text.eq_ignore_ascii_case(name));
        named.map(|(_, format)| format).ok_or_else(|| {
            let names = Self::NAMED.map(|(name, _)| name).join(", ");
            invalid!("unknown format {}: use {names}", quoted(text))
        })
    }
}
