//! Online judges' problems and `homework`: their inputs, and what a right output is.

mod cases;
mod homework;
mod listed;
mod scanner;

use std::io::{self, Write};
use std::time::Duration;

use self::cases::every_size;
pub use self::homework::Homework;
pub use self::listed::PROBLEMS;
use self::scanner::Scanner;
use crate::check::miscount::Formula;
use crate::count::MoveCount;
use crate::error::{Context, Error, Result};
use crate::language::Message;
use crate::notation::{Format, Listing};
use crate::puzzle::{Peg, PegNames};
use crate::random::Random;
use crate::solve::Solution;
use crate::submission::Submission;
use crate::submission::toolchains::{TOOLCHAINS, Toolchain};

pub const HOMEWORK: &str = "homework";
/// An answer's text is held whole, and some problems' inputs allow 2^45 moves.
const MAX_MOVES_AS_TEXT: u64 = 1 << 22;

#[derive(Clone)]
pub enum Problem {
    Listed(&'static Listed),
    Homework(Homework),
}

/// How to read a judge's problem, what a right output is, and which inputs to try.
pub struct Listed {
    pub name: &'static str,
    pub summary: Message,
    pub site: Site,
    /// The judge's own limit, where it is known.
    seconds: Option<u64>,
    solve: fn(&mut Scanner) -> Result<Answer>,
    /// Smallest first.
    inputs: fn(&mut Random) -> Vec<String>,
}

/// Where a problem is set, if that bears on how it is judged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Site {
    Baekjoon,
    /// It takes a function that returns the answer, rather than a program that prints it.
    Programmers,
    Other,
}

/// An input to try.
#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: String,
    /// The start and the goal, if they are not the problem's.
    pub ends: Option<[Peg; 2]>,
}

impl Case {
    pub(super) fn of_size(disks: u32) -> Self {
        Self { name: String::new(), input: format!("{disks}\n"), ends: None }
    }
}

/// Writes a solution as a problem wants it.
pub type Layout = fn(&Solution, &mut dyn Write) -> Result<()>;

/// What a right output is.
pub enum Answer {
    /// Exactly these lines.
    Lines(String),
    /// These words, in any spacing and letter case, as Kattis has it.
    Words(String),
    /// This line, which is 2^n - 1.
    TowerCount(MoveCount),
    /// Any shortest list, in this layout.
    Moves(Solution, Layout),
    /// This value, however it is spaced.
    Json(Solution),
    /// Any shortest list, in the homework's layout if it has one.
    Homework(Solution, Homework),
}

impl Listed {
    /// The judge's own, in CPU time. A language that is not known gets the largest allowance.
    pub fn time_limit(&self, toolchain: Option<&Toolchain>) -> Option<Duration> {
        let seconds = self.seconds?;
        let allowed = |toolchain: &Toolchain| match (self.site, toolchain.allowance) {
            (Site::Baekjoon, (times, more)) => seconds * u64::from(times) + more,
            _ => seconds,
        };
        toolchain.map(allowed).or(TOOLCHAINS.iter().map(allowed).max()).map(Duration::from_secs)
    }

    /// Whether that is its name, or its number alone.
    pub fn is_called(&self, name: &str) -> bool {
        let own_part = self.name.split_once('-').map(|(_, own)| own);
        let number = own_part.and_then(|own| own.strip_prefix('p'));
        [Some(self.name), own_part, number]
            .into_iter()
            .flatten()
            .any(|own| own.eq_ignore_ascii_case(name))
    }
}

impl Problem {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Listed(listed) => listed.name,
            Self::Homework(_) => HOMEWORK,
        }
    }

    pub fn answer(&self, input: &str) -> Result<Answer> {
        let mut scanner = Scanner::new(input);
        let answer = match self {
            Self::Listed(listed) => (listed.solve)(&mut scanner),
            Self::Homework(homework) => homework
                .solve(&mut scanner)
                .map(|solution| Answer::Homework(solution, homework.clone())),
        };
        answer
            .and_then(|answer| scanner.finish().map(|()| answer))
            .within(format_args!("bad input for {}", self.name()))
    }

    pub(super) fn answer_to(&self, case: &Case) -> Result<Answer> {
        let (Self::Homework(homework), Some([from, to])) = (self, case.ends) else {
            return self.answer(&case.input);
        };
        let (start, goal) = (Some(from.into()), Some(to.into()));
        Self::Homework(Homework { start, goal, ..homework.clone() }).answer(&case.input)
    }

    pub(super) fn time_limit(&self, submission: &Submission) -> Option<Duration> {
        let Self::Listed(listed) = self else { return None };
        listed.time_limit(submission.toolchain)
    }

    pub fn takes_a_function(&self) -> bool {
        matches!(self, Self::Listed(listed) if listed.site == Site::Programmers)
    }

    /// Those that it gives the pegs.
    pub(super) fn names(&self) -> PegNames {
        if let Self::Homework(homework) = self {
            homework.names.clone()
        } else {
            PegNames::default()
        }
    }

    /// The start and the goal, if its input is a size, and its answer a tower's moves on three pegs.
    pub fn tower(&self) -> Option<[Peg; 2]> {
        self.answer("3").ok()?.solution()?.puzzle().classic_towers().map(Into::into)
    }

    /// Smallest first, and the same on every run.
    pub fn cases(&self) -> Vec<Case> {
        let inputs = match self {
            Self::Listed(listed) => (listed.inputs)(&mut Random::new(0)),
            Self::Homework(homework) => every_size(homework.disks.clone()),
        };
        let case = |(number, input)| Case {
            name: format!("{}-{number:03}", self.name()),
            input,
            ends: None,
        };
        (1..).zip(inputs).map(case).collect()
    }
}

impl Answer {
    pub fn write_to(&self, out: &mut dyn Write) -> Result<()> {
        match self {
            Self::Lines(text) | Self::Words(text) => Ok(out.write_all(text.as_bytes())?),
            Self::TowerCount(count) => Ok(writeln!(out, "{count}")?),
            Self::Moves(solution, layout) => layout(solution, out),
            Self::Homework(solution, homework) => homework.listing(solution).write_to(out),
            Self::Json(solution) => Listing::new(solution).format(Format::Json).write_to(out),
        }
    }

    pub fn text(&self) -> Result<String> {
        if self.solution().is_some_and(|it| *it.length() > MAX_MOVES_AS_TEXT.into()) {
            return Err(Error::TooLarge(format!(
                "the answer to this input has more than the limit of {MAX_MOVES_AS_TEXT} moves"
            )));
        }
        let mut bytes = Vec::new();
        self.write_to(&mut bytes)?;
        Ok(String::from_utf8(bytes).map_err(io::Error::other)?)
    }

    /// That of its count.
    pub(super) fn formula(&self) -> Formula {
        if matches!(self, Self::TowerCount(_)) { Formula::Tower } else { Formula::Other }
    }

    /// The solution, if the output lists its moves.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Moves(solution, _) | Self::Json(solution) | Self::Homework(solution, _) => {
                Some(solution)
            }
            Self::Lines(_) | Self::Words(_) | Self::TowerCount(_) => None,
        }
    }
}
