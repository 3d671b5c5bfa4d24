//! Values and errors on their way between Python and the library.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use hanoikit::check::Checker;
use hanoikit::language::{Setting, Voice};
use hanoikit::{Error, Format, MoveCount, Options, PegNames, describe};
use num_bigint::{BigInt, BigUint};
use pyo3::create_exception;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

create_exception!(hanoikit, HanoiError, PyValueError, "Any error from hanoikit.");
create_exception!(hanoikit, InvalidError, HanoiError, "A puzzle or other input makes no sense.");
create_exception!(hanoikit, TooLargeError, HanoiError, "The request is past a documented limit.");
create_exception!(hanoikit, OverBudgetError, HanoiError, "Exact search needs more memory.");

/// The puzzle keywords, with positions as text.
#[derive(FromPyObject)]
pub struct Puzzle {
    disks: BigInt,
    pegs: Option<BigInt>,
    start: Option<String>,
    goal: Option<String>,
    rules: String,
    pub memory: Option<BigInt>,
}

impl Puzzle {
    /// Warns where the start or goal is one peg's number or letter and another's name.
    pub fn warn_of_clashes(&self, py: Python, names: &PegNames, voice: &Voice) -> PyResult<()> {
        let places = [&self.start, &self.goal].into_iter().flatten();
        for clash in places.filter_map(|place| describe::moves::name_clash(place, names)) {
            py.import("warnings")?.call_method1("warn", (voice.say(&clash), py.None(), 2))?;
        }
        Ok(())
    }

    pub fn build(self, names: &PegNames) -> Result<hanoikit::Puzzle, Error> {
        let mut builder = hanoikit::Puzzle::builder(whole("disks", self.disks)?);
        if let Some(pegs) = self.pegs {
            builder = builder.pegs(whole("pegs", pegs)?);
        }
        if let Some(start) = self.start {
            builder = builder.start(names.place(&start)?);
        }
        if let Some(goal) = self.goal {
            builder = builder.goal(names.place(&goal)?);
        }
        builder.rules(self.rules.parse()?).build()
    }
}

/// The keywords that say how an answer is written.
#[derive(FromPyObject)]
pub struct Reading {
    format: Option<String>,
    template: Option<String>,
    pub names: Vec<String>,
    first_peg: Option<BigInt>,
    disk_names: Vec<String>,
    strict: bool,
    encoding: Option<String>,
}

impl Reading {
    pub fn applied_to(self, mut checker: Checker) -> Result<Checker, Error> {
        if let Some(format) = format_of(self.format.as_deref(), self.template.as_deref())? {
            checker = checker.format(format);
        }
        if let Some(number) = self.first_peg {
            checker = checker.first_peg(whole("first_peg", number)?);
        }
        if let Some(label) = self.encoding {
            checker = checker.encoding(label.parse()?);
        }
        Ok(checker.disk_names(self.disk_names).strict(self.strict))
    }
}

/// Runs library work without the GIL, and stops it when a signal handler raises, as Ctrl-C's does.
pub fn long_call<T: Send>(
    py: Python,
    memory: Option<BigInt>,
    work: impl FnOnce(&Options) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let raised = Arc::new(OnceLock::new());
    let slot = raised.clone();
    let mut options =
        Options::new().on_progress(move |_| match Python::attach(|py| py.check_signals()) {
            Ok(()) => ControlFlow::Continue(()),
            Err(error) => {
                slot.get_or_init(|| error);
                ControlFlow::Break(())
            }
        });
    if let Some(bytes) = memory {
        options = options.memory(whole("memory", bytes).map_err(exception)?);
    }
    py.detach(|| work(&options))
        .map_err(|error| raised.get().map_or_else(|| exception(error), |e| e.clone_ref(py)))
}

pub fn exception(error: Error) -> PyErr {
    match error {
        Error::Invalid(message) => InvalidError::new_err(message),
        Error::TooLarge(message) => TooLargeError::new_err(message),
        Error::OverBudget(message) => OverBudgetError::new_err(message),
        other => HanoiError::new_err(other.to_string()),
    }
}

pub fn whole<T: TryFrom<BigUint>>(name: &str, number: BigInt) -> Result<T, Error> {
    let number =
        number.to_biguint().ok_or_else(|| Error::Invalid(format!("{name} cannot be negative")))?;
    T::try_from(number).map_err(|_| Error::TooLarge(format!("{name} is too large")))
}

pub fn to_count(name: &str, number: BigInt) -> Result<MoveCount, Error> {
    Ok(MoveCount::from_le_bytes(&whole::<BigUint>(name, number)?.to_bytes_le()))
}

pub fn from_count(count: &MoveCount) -> BigUint {
    BigUint::from_bytes_le(&count.to_le_bytes())
}

/// Speaks the language with that code, and advises the keywords of `check`.
pub fn voice(lang: &str) -> PyResult<Voice> {
    let keyword = |setting: &Setting| {
        Some(match setting {
            Setting::FirstPeg(number) => format!("first_peg={number}"),
            Setting::Names(None) => "names=".into(),
            Setting::Names(Some(names)) => {
                format!("names={:?}", names.split(',').collect::<Vec<_>>())
            }
            Setting::Disks(disks) => format!("disks={disks}"),
            Setting::Encoding => "encoding=".into(),
            Setting::Template | Setting::StepTemplate => "template=".into(),
            Setting::SourceFile => return None,
            Setting::PlainFormat => "format=\"plain\"".into(),
        })
    };
    Ok(Voice::new(lang.parse().map_err(exception)?).advising(keyword))
}

pub fn format_of(name: Option<&str>, template: Option<&str>) -> Result<Option<Format>, Error> {
    match (name, template) {
        (Some(_), Some(_)) => Err(Error::Invalid("give a format or a template, not both".into())),
        (_, Some(template)) => Ok(Some(Format::Template(template.parse()?))),
        (name, None) => name.map(str::parse).transpose(),
    }
}
