//! Grading a batch of rows on every core, in their order.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use super::Reading;
use super::json_lines::{Line, Lines};
use super::row::{Graded, Grader};
use crate::error::{Error, Result, invalid};

use crate::options::{Options, Progress};

const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(100);

/// Grades JSON Lines with `answer` and `disks`, and optionally `id`, `pegs`, `start`, `goal`,
/// `rules` and `first_peg`. It streams, uses the cores, and hands `each` the rows in order.
///
/// # Errors
///
/// If reading or `each` fails, or the work is cancelled. A bad row is no error: see
/// [`Graded::report`].
///
/// # Examples
///
/// ```
/// let rows = r#"{"id": 7, "disks": 1, "answer": "A -> C"}"#;
/// let mut lines = Vec::new();
/// hanoikit::check::grade(rows.as_bytes(), &hanoikit::Options::new(), |graded| {
///     lines.push(graded.to_json());
///     Ok(())
/// })?;
/// assert!(lines[0].starts_with(r#"{"id":7,"verdict":"optimal""#));
/// # Ok::<(), hanoikit::Error>(())
/// ```
pub fn grade(
    rows: impl Read,
    options: &Options,
    each: impl FnMut(Graded) -> io::Result<()>,
) -> Result<()> {
    grade_as(rows, &Reading::default(), &[], options, each)
}

/// [`grade`], with one `reading` for all rows, and keeping their `fields` of these names.
pub fn grade_as(
    rows: impl Read,
    reading: &Reading,
    fields: &[String],
    options: &Options,
    mut each: impl FnMut(Graded) -> io::Result<()>,
) -> Result<()> {
    reading.strict_format()?;
    let mut lines = Lines::new(reading.encoding.decode(rows));
    let mut batch = Batch::new(options, reading, fields);
    loop {
        let ready = lines.ready()?;
        let Some(first) = ready.first() else { return Ok(()) };
        if batch.done == 0 && first.opens_an_array() {
            return Err(invalid!(
                "it is one JSON array, not JSON Lines with an object on each line: convert it, as with jq -c '.[]'"
            ));
        }
        batch.grade(&ready, &mut each)?;
    }
}

struct Batch<'a> {
    options: &'a Options,
    grader: Grader,
    is_cancelled: Arc<AtomicBool>,
    done: u64,
}

impl<'a> Batch<'a> {
    fn new(options: &'a Options, reading: &Reading, fields: &[String]) -> Self {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        // The callback is for the calling thread, which passes its wish on to the workers.
        let (flag, caller) = (is_cancelled.clone(), options.clone());
        let for_rows = options.clone().on_progress(move |progress| {
            if caller.thread_count() == 1 && caller.report(progress).is_err() {
                flag.store(true, Relaxed);
            }
            if flag.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        Self { options, grader: Grader::new(for_rows, reading, fields), is_cancelled, done: 0 }
    }

    fn grade(
        &mut self,
        lines: &[Line],
        each: &mut impl FnMut(Graded) -> io::Result<()>,
    ) -> Result<()> {
        let next = AtomicUsize::new(0);
        let work = || {
            let index = next.fetch_add(1, Relaxed);
            let line = lines.get(index).filter(|_| !self.is_cancelled.load(Relaxed))?;
            let graded = match &line.text {
                Ok(text) => self.grader.grade(line.number, text),
                Err(cause) => Graded::failed(line.number, cause),
            };
            Some((index, graded))
        };
        // A row that finishes early waits here for those before it.
        let mut waiting = BTreeMap::new();
        let mut due = 0;
        let mut collect = |row: Option<(usize, Graded)>| {
            waiting.extend(row);
            while let Some(graded) =
                waiting.remove(&due).filter(|_| !self.is_cancelled.load(Relaxed))
            {
                each(graded)?;
                due += 1;
                self.done += 1;
            }
            self.options.report(Progress::Rows(self.done))
        };
        let outcome = match self.options.thread_count() {
            1 => std::iter::from_fn(work).try_for_each(|row| collect(Some(row))),
            threads => thread::scope(|scope| {
                let (sender, receiver) = mpsc::sync_channel(4 * threads);
                for sender in vec![sender; threads.min(lines.len())] {
                    scope.spawn(move || {
                        std::iter::from_fn(work).try_for_each(|row| sender.send(row).ok())
                    });
                }
                loop {
                    match receiver.recv_timeout(TIME_BETWEEN_REPORTS) {
                        Err(mpsc::RecvTimeoutError::Disconnected) => return Ok(()),
                        row => collect(row.ok())
                            .inspect_err(|_| self.is_cancelled.store(true, Relaxed))?,
                    }
                }
            }),
        };
        outcome.and(if self.is_cancelled.load(Relaxed) { Err(Error::Cancelled) } else { Ok(()) })
    }
}
