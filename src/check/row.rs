//! One row of a batch.

use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::json::{ReportJson, to_json};
use super::{Checker, Report};
use crate::error::{Error, Result, invalid};
use crate::language::Voice;
use crate::options::Options;
use crate::puzzle::{Place, Puzzle};
use crate::search::Tables;
use crate::solve::Method;

/// The outcome for one row of a batch.
#[derive(Debug)]
pub struct Graded {
    id: Option<Box<RawValue>>,
    outcome: Result<Report>,
}

impl Graded {
    pub(super) fn failed(line: u64, cause: &Error) -> Self {
        Self { id: None, outcome: Err(invalid!("line {line}: {cause}")) }
    }

    /// The row's `id` as JSON, if it has one.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref().map(RawValue::get)
    }

    /// The report.
    ///
    /// # Errors
    ///
    /// If the row was bad.
    pub fn report(&self) -> Result<&Report, &Error> {
        self.outcome.as_ref()
    }

    /// The report, to keep.
    ///
    /// # Errors
    ///
    /// If the row was bad.
    pub fn into_report(self) -> Result<Report> {
        self.outcome
    }

    /// The `id` and the report's fields, or the `id` and an `error`, as one line of JSON.
    pub fn to_json(&self) -> String {
        self.to_json_in(&Voice::default())
    }

    #[doc(hidden)]
    pub fn to_json_in(&self, voice: &Voice) -> String {
        #[derive(Serialize)]
        struct Json<'a> {
            id: Option<&'a RawValue>,
            #[serde(flatten)]
            report: Option<ReportJson>,
            #[serde(skip_serializing_if = "Option::is_none")]
            error: Option<String>,
        }
        let report = self.report().ok().map(|report| report.json(voice));
        let error = self.report().err().map(Error::to_string);
        to_json(&Json { id: self.id.as_deref(), report, error })
    }
}

/// The fields stay loosely typed at first, so that an error can name the row's id and the field.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Row {
    id: Option<Box<RawValue>>,
    answer: Value,
    disks: Value,
    pegs: Value,
    start: Value,
    goal: Value,
    rules: Value,
    first_peg: Value,
}

/// What the rows of a batch share.
pub struct Grader {
    options: Options,
    tables: Tables,
    /// Searches take turns, so that each can have the whole budget.
    searching: Mutex<()>,
}

impl Grader {
    pub fn new(options: Options) -> Self {
        Self { options, tables: Tables::default(), searching: Mutex::default() }
    }

    pub fn grade(&self, line: u64, text: &[u8]) -> Graded {
        let parsed = serde_json::from_slice::<Row>(text);
        let row = match parsed
            .or_else(|error| serde_json::from_slice(&made_strict(text)).map_err(|_| error))
        {
            Ok(row) if text.trim_ascii_start().starts_with(b"{") => row,
            other => {
                let cause = other.err().map_or(String::new(), |error| format!(" ({error})"));
                let cause = cause.replace("at line 1 column", "at column");
                return Graded::failed(line, &invalid!("each line must be one JSON object{cause}"));
            }
        };
        match self.check(&row) {
            Ok(report) => Graded { id: row.id, outcome: Ok(report) },
            Err(cause) => Graded { id: row.id, ..Graded::failed(line, &cause) },
        }
    }

    fn check(&self, row: &Row) -> Result<Report> {
        let answer = row.answer.as_str().ok_or_else(|| invalid!("\"answer\" must be a string"))?;
        let disks = number("disks", &row.disks)?.ok_or_else(|| invalid!("\"disks\" is missing"))?;
        let mut builder = Puzzle::builder(disks);
        if let Some(pegs) = number("pegs", &row.pegs)? {
            builder = builder.pegs(pegs);
        }
        if let Some(start) = parsed::<Place>("start", &row.start)? {
            builder = builder.start(start);
        }
        if let Some(goal) = parsed::<Place>("goal", &row.goal)? {
            builder = builder.goal(goal);
        }
        let puzzle = builder.rules(parsed("rules", &row.rules)?.unwrap_or_default()).build()?;
        let mut checker = {
            let searches = Method::of(&puzzle)? == Method::Search;
            let _turn =
                searches.then(|| self.searching.lock().unwrap_or_else(PoisonError::into_inner));
            Checker::sharing(&puzzle, &self.options, &self.tables)?
        };
        if let Some(first_peg) = number("first_peg", &row.first_peg)? {
            checker = checker.first_peg(first_peg);
        }
        checker.check(answer.as_bytes())
    }
}

/// Python writes two things that strict JSON lacks: `NaN`, which becomes null, and halves of
/// surrogate pairs, as when a reply is cut in an emoji. Those become spaces.
fn made_strict(mut text: &[u8]) -> Vec<u8> {
    let (mut strict, mut in_string) = (Vec::with_capacity(text.len()), false);
    while let [first, ..] = text {
        let is_here = |word: &&str| !in_string && text.starts_with(word.as_bytes());
        let (kept, length): (&[u8], _) = match text {
            _ if let Some(word) = ["NaN", "Infinity", "-Infinity"].into_iter().find(is_here) => {
                (b"null", word.len())
            }
            [b'\\', b'u', b'd' | b'D', b'8'..=b'f', _, _, ..] => {
                let is_pair = |pair: &&[u8]| {
                    serde_json::from_slice::<char>(&[b"\"", *pair, b"\""].concat()).is_ok()
                };
                text.get(..12).filter(is_pair).map_or((b" ", 6), |pair| (pair, 12))
            }
            [b'\\', _, ..] => (&text[..2], 2),
            _ => (&text[..1], 1),
        };
        in_string ^= *first == b'"';
        strict.extend(kept);
        text = &text[length..];
    }
    strict
}

/// A whole number, also as `3.0` or `"3"`, which is how data frames and spreadsheets export one.
fn number<T: std::str::FromStr>(name: &str, value: &Value) -> Result<Option<T>> {
    let whole = |text: String| text.trim().parse().ok();
    let bad = || invalid!("\"{name}\" must be a whole number within its limit");
    text_of(value).map(|text| whole(text).ok_or_else(bad)).transpose()
}

fn parsed<T: std::str::FromStr<Err = Error>>(name: &str, value: &Value) -> Result<Option<T>> {
    text_of(value)
        .map(|text| text.parse().map_err(|cause| invalid!("\"{name}\": {cause}")))
        .transpose()
}

fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::Null => None,
        Value::String(text) => Some(text.clone()),
        _ => Some(value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string())),
    }
}
