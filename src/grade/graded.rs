use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::value::RawValue;

use crate::check::Report;
use crate::check::json::{ReportJson, to_json};
use crate::error::{Error, Result, invalid};
use crate::language::Localizer;

/// The outcome for one row of a batch.
#[derive(Debug)]
pub struct Graded {
    pub(super) id: Option<Box<RawValue>>,
    pub(super) outcome: Result<Report>,
    /// Those of the row's own fields that were asked for.
    pub(super) fields: Fields,
}

pub type Fields = FxHashMap<String, Box<RawValue>>;

impl Graded {
    pub(super) fn failed(line: u64, cause: &Error) -> Self {
        Self { id: None, outcome: Err(invalid!("line {line}: {cause}")), fields: Fields::default() }
    }

    /// One of the fields that were asked for, if the row has it.
    pub(super) fn field(&self, name: &str) -> Option<&RawValue> {
        if name == "id" { self.id.as_deref() } else { self.fields.get(name).map(Box::as_ref) }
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
        self.to_json_in(&Localizer::default(), &[])
    }

    pub(crate) fn to_json_in(&self, localizer: &Localizer, kept: &[String]) -> String {
        #[derive(Serialize)]
        struct Json<'a> {
            id: Option<&'a RawValue>,
            #[serde(flatten)]
            kept: IndexMap<&'a str, Option<&'a RawValue>>,
            #[serde(flatten)]
            report: Option<ReportJson>,
            #[serde(skip_serializing_if = "Option::is_none")]
            error: Option<String>,
        }
        let report = self.report().ok().map(|report| report.json(localizer));
        let error = self.report().err().map(Error::to_string);
        let kept = kept.iter().map(|name| (&**name, self.field(name))).collect();
        to_json(&Json { id: self.id.as_deref(), kept, report, error })
    }
}
