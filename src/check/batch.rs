use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use super::Reading;
use super::row::{Graded, Grader};
use crate::error::{Error, Result, invalid};

use crate::options::{Options, Progress};

const MOST_ROW_BYTES: usize = 64 << 20;
const MOST_ROWS_AT_ONCE: usize = 512;
const READ_BYTES: usize = 4 << 20;
const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(100);

/// A line's number and its text, or `None` if it is too long.
type Line = (u64, Option<Vec<u8>>);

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
    let mut lines = Lines {
        input: BufReader::with_capacity(READ_BYTES, reading.encoding.decode(rows)),
        number: 0,
    };
    let mut batch = Batch::new(options, reading, fields);
    loop {
        let ready = lines.ready()?;
        match ready.first() {
            None => return Ok(()),
            Some((_, Some(first))) if batch.done == 0 && opens_an_array(first) => {
                return Err(invalid!(
                    "it is one JSON array, not JSON Lines with an object on each line: convert it, as with jq -c '.[]'"
                ));
            }
            _ => {}
        }
        batch.grade(&ready, &mut each)?;
    }
}

fn opens_an_array(line: &[u8]) -> bool {
    let inside = line.trim_ascii().strip_prefix(b"[").map(<[u8]>::trim_ascii);
    matches!(inside, Some([] | [b'{', ..]))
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
            let (number, text) = lines.get(index).filter(|_| !self.is_cancelled.load(Relaxed))?;
            let too_long =
                || Graded::failed(*number, &Error::TooLarge("a row has at most 64 MiB".into()));
            Some((
                index,
                text.as_ref().map_or_else(too_long, |text| self.grader.grade(*number, text)),
            ))
        };
        // A row that finishes early waits here for those before it.
        let (mut waiting, mut due) = (BTreeMap::new(), 0);
        let mut collect = |row: Option<(usize, Graded)>| {
            waiting.extend(row);
            while let Some(graded) =
                waiting.remove(&due).filter(|_| !self.is_cancelled.load(Relaxed))
            {
                each(graded)?;
                (due, self.done) = (due + 1, self.done + 1);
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

struct Lines<R> {
    input: BufReader<R>,
    number: u64,
}

impl<R: Read> Lines<R> {
    /// The next line that is not blank, and those after it that have already arrived, so that a
    /// program can send one row and wait for its report.
    fn ready(&mut self) -> io::Result<Vec<Line>> {
        let mut lines = Vec::new();
        while lines.is_empty()
            || (lines.len() < MOST_ROWS_AT_ONCE && self.input.buffer().contains(&b'\n'))
        {
            let mut text = Vec::new();
            let most = (MOST_ROW_BYTES + "\r\n".len()) as u64;
            if self.input.by_ref().take(most).read_until(b'\n', &mut text)? == 0 {
                break;
            }
            if text.trim_ascii_end().len() > MOST_ROW_BYTES
                || (text.len() as u64 == most && !text.ends_with(b"\n"))
            {
                self.number += 1;
                lines.push((self.number, None));
                if !text.ends_with(b"\n") {
                    self.input.skip_until(b'\n')?;
                }
                continue;
            }
            // JSON strings cannot hold a CR, so a lone one ends a line too.
            for row in text.trim_ascii_end().split(|&byte| byte == b'\r') {
                self.number += 1;
                lines.extend(
                    (!row.trim_ascii().is_empty()).then(|| (self.number, Some(row.to_vec()))),
                );
            }
        }
        Ok(lines)
    }
}
