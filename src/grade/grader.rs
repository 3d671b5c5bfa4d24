//! Grading one row after another.

use std::hash::BuildHasher;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxBuildHasher;

use super::graded::{Fields, Graded};
use super::row::{Row, object};
use crate::answer::Reading;
use crate::check::{Checker, Report};
use crate::error::{Result, invalid};
use crate::notation::Encoding;
use crate::options::Options;
use crate::solve::Method;

const KEPT_CHECKERS: usize = 32;
const MAX_BYTES_OF_EACH: usize = 1 << 16;

/// A row without its answer, and the checker for its task.
type Kept = Option<(Row, Arc<Checker>)>;

/// What the rows of a batch share.
pub struct Grader {
    options: Options,
    reading: Reading,
    fields: Vec<String>,
    /// Many rows have the same task, which is then worked out once. Its hash picks the place.
    kept: [Mutex<Kept>; KEPT_CHECKERS],
    /// Searches take turns, so that each can have the whole budget.
    searching: Mutex<()>,
}

impl Grader {
    pub fn new(options: Options, reading: &Reading, fields: &[String]) -> Self {
        // The encoding was the file's, which has been decoded.
        let reading = Reading { encoding: Encoding::default(), ..reading.clone() };
        let (kept, searching) = Default::default();
        Self { options, reading, fields: fields.into(), kept, searching }
    }

    pub fn grade(&self, line: u64, text: &[u8]) -> Graded {
        let mut row: Row = match object(text) {
            Ok(row) => row,
            Err(cause) => return Graded::failed(line, &cause),
        };
        let id = row.id.take();
        let outcome = self.check(row).map_err(|cause| invalid!("line {line}: {cause}"));
        Graded { id, outcome, fields: self.wanted_fields(text) }
    }

    fn wanted_fields(&self, text: &[u8]) -> Fields {
        if self.fields.is_empty() {
            return Fields::default();
        }
        let mut fields: Fields = object(text).unwrap_or_default();
        fields.retain(|name, _| self.fields.contains(name));
        fields
    }

    fn check(&self, mut row: Row) -> Result<Report> {
        let answer = row.take_reply()?;
        self.shared_checker(row)?.check(answer.as_bytes())
    }

    fn shared_checker(&self, row: Row) -> Result<Arc<Checker>> {
        let place = &self.kept[FxBuildHasher.hash_one(row.task()) as usize % KEPT_CHECKERS];
        if let Some((earlier, checker)) = &*locked(place)
            && earlier.task() == row.task()
        {
            return Ok(checker.clone());
        }
        let checker = Arc::new(self.checker(&row)?);
        if checker.bytes_held() <= MAX_BYTES_OF_EACH {
            *locked(place) = Some((row, checker.clone()));
        }
        Ok(checker)
    }

    fn checker(&self, row: &Row) -> Result<Checker> {
        let reading = row.reading(&self.reading)?;
        let puzzle = row.puzzle(&reading.names)?;
        let searches = Method::of(&puzzle)? == Method::Search;
        let _turn = searches.then(|| locked(&self.searching));
        Ok(Checker::new(&puzzle, &self.options)?.reading(reading))
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The checker for a row's puzzle, whatever its answer.
pub fn checker_for(row: &str, options: &Options) -> Result<Checker> {
    Grader::new(options.clone(), &Reading::default(), &[]).checker(&object(row.as_bytes())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_gets_the_same_report_whatever_came_before() {
        let tasks = [
            r#""goal": 2"#,
            r#""to": 3"#,
            r#""start": 2"#,
            r#""from": 3, "goal": 1"#,
            r#""pegs": 4"#,
            r#""rules": "cyclic""#,
            r#""first_peg": 0"#,
            r#""names": "3,2,1""#,
            r#""disk_names": [5, 4, 3, 2, 1]"#,
        ];
        let new = || Grader::new(Options::new(), &Reading::default(), &[]);
        let shared = new();
        // More tasks than places, so that some have to share one.
        for (disks, task) in (1..=5).flat_map(|disks| tasks.map(|task| (disks, task))) {
            for answer in ["Move disk 1 from 1 to 3", "1 2, 1 3, 2 3"] {
                let row = format!(r#"{{"disks": {disks}, {task}, "answer": "{answer}"}}"#);
                let report = |grader: &Grader| grader.grade(1, row.as_bytes()).to_json();
                assert!(report(&shared).contains("verdict"), "{row}");
                assert_eq!(report(&shared), report(&new()), "{row}");
            }
        }
    }
}
