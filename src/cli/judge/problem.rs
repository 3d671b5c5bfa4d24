use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::problems::PROBLEMS;
use super::scanner::Scanner;
use crate::random::Random;
use crate::{Error, Format, Listing, PegNames, Solution};

/// How to read a problem's input, what a right output is, and which inputs to try.
pub struct Problem {
    pub name: &'static str,
    pub summary: &'static str,
    pub solve: fn(&mut Scanner) -> Result<Answer>,
    /// Smallest first.
    pub inputs: fn(&mut Random) -> Vec<String>,
}

/// Writes a solution as a problem wants it.
pub type Layout = fn(&Solution, &mut dyn Write) -> io::Result<()>;

pub enum Answer {
    /// Exactly these lines.
    Lines(String),
    /// Any shortest list, in this layout.
    Moves(Solution, Layout),
    /// This value, however it is spaced.
    Json(Solution),
}

impl Problem {
    pub fn parser() -> impl TypedValueParser<Value = &'static Self> {
        let find = |name: String| {
            PROBLEMS.iter().find(|p| p.name.eq_ignore_ascii_case(&name)).ok_or("unknown")
        };
        PossibleValuesParser::new(PROBLEMS.iter().map(|problem| problem.name)).try_map(find)
    }

    pub fn answer(&self, input: &str) -> Result<Answer> {
        let mut scanner = Scanner::new(input);
        let answer =
            (self.solve)(&mut scanner).and_then(|answer| scanner.finish().map(|()| answer));
        answer.with_context(|| format!("bad input for {}", self.name))
    }

    /// The inputs to try, with their names. They are the same on every run.
    pub fn cases(&self) -> Vec<(String, String)> {
        let inputs = (self.inputs)(&mut Random::new(0)).into_iter();
        (1..)
            .zip(inputs)
            .map(|(number, input)| (format!("{}-{number:03}", self.name), input))
            .collect()
    }
}

impl Answer {
    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Lines(text) => out.write_all(text.as_bytes()),
            Self::Moves(solution, layout) => layout(solution, out),
            Self::Json(solution) => list(solution, Format::Json, PegNames::default(), out),
        }
    }

    pub fn text(&self) -> Result<String> {
        let mut bytes = Vec::new();
        self.write_to(&mut bytes)?;
        Ok(String::from_utf8(bytes)?)
    }
}

pub fn list(
    solution: &Solution,
    format: Format,
    names: PegNames,
    out: &mut dyn Write,
) -> io::Result<()> {
    Listing::new(solution).format(format).names(names).write_to(out).map_err(|error| match error {
        Error::Io(cause) => cause,
        other => io::Error::other(other),
    })
}
