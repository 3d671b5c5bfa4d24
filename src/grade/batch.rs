//! Grading a batch of rows on every core, in their order.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use super::graded::Graded;
use super::grader::Grader;
use super::json_lines::{Line, Lines};
use crate::answer::Reading;
use crate::error::{Error, Result, invalid};
use crate::options::{Options, Progress};

const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(100);
/// Waking the collector takes longer than grading a short row, so rows are handed over in bunches.
const TIME_BETWEEN_BUNCHES: Duration = Duration::from_millis(1);

/// Each with its place in the input.
type Bunch = Vec<(u64, Graded)>;

/// Grades JSON Lines with `answer` and `disks`, and optionally `id`, `pegs`, `start` or `from`,
/// `goal` or `to`, `rules`, `first_peg`, `names` and `disk_names`. It streams, uses the cores, and
/// hands `each` the rows in order.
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
    mut each: impl FnMut(Graded) -> io::Result<()>,
) -> Result<()> {
    let in_turn = |bunch: Vec<Graded>| bunch.into_iter().try_for_each(&mut each);
    grade_as(rows, &Reading::default(), &[], options, in_turn)
}

/// [`grade`], with one `reading` for all rows, and keeping their `fields` of these names. `each`
/// gets as many as are ready, so that it can write them at once.
pub fn grade_as(
    rows: impl Read,
    reading: &Reading,
    fields: &[String],
    options: &Options,
    mut each: impl FnMut(Vec<Graded>) -> io::Result<()>,
) -> Result<()> {
    reading.strict_format()?;
    let mut lines = Lines::new(reading.encoding.decode(rows));
    let batch = Batch::new(options, reading, fields);
    let mut queue = Queue { each: &mut each, waiting: FxHashMap::default(), done: 0 };
    loop {
        let ready = lines.ready()?;
        let Some(first) = ready.first() else { return Ok(()) };
        if first.index == 0 && first.opens_an_array() {
            return Err(invalid!(
                "it is one JSON array, not JSON Lines with an object on each line: convert it, as with jq -c '.[]'"
            ));
        }
        batch.grade(&ready, &mut queue)?;
    }
}

struct Batch<'a> {
    options: &'a Options,
    grader: Grader,
    is_cancelled: Arc<AtomicBool>,
}

impl<'a> Batch<'a> {
    fn new(options: &'a Options, reading: &Reading, fields: &[String]) -> Self {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        // The callback is for the calling thread, which passes its wish on to the workers.
        let flag = is_cancelled.clone();
        let caller = options.clone();
        let for_rows = options.clone().on_progress(move |progress| {
            if caller.thread_count() == 1 && caller.report(progress).is_err() {
                flag.store(true, Relaxed);
            }
            if flag.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        Self { options, grader: Grader::new(for_rows, reading, fields), is_cancelled }
    }

    fn grade(&self, lines: &[Line], queue: &mut Queue) -> Result<()> {
        let outcome = match self.options.thread_count() {
            1 => lines.iter().try_for_each(|line| self.collect(vec![self.row(line)], queue)),
            threads => self.grade_on(threads, lines, queue),
        };
        outcome.and(if self.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) })
    }

    fn grade_on(&self, threads: usize, lines: &[Line], queue: &mut Queue) -> Result<()> {
        let next = &AtomicUsize::new(0);
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::sync_channel(4 * threads);
            for sender in vec![sender; threads.min(lines.len())] {
                scope.spawn(move || self.work(lines, next, &sender));
            }
            loop {
                let bunch = match receiver.recv_timeout(TIME_BETWEEN_REPORTS) {
                    Err(mpsc::RecvTimeoutError::Disconnected) => return Ok(()),
                    bunch => bunch.unwrap_or_default(),
                };
                self.collect(bunch, queue)
                    .inspect_err(|_| self.is_cancelled.store(true, Relaxed))?;
            }
        })
    }

    fn work(&self, lines: &[Line], next: &AtomicUsize, sender: &SyncSender<Bunch>) {
        while !self.is_cancelled() {
            let started = Instant::now();
            let mut bunch = Bunch::new();
            while let Some(line) = lines.get(next.fetch_add(1, Relaxed)) {
                bunch.push(self.row(line));
                if started.elapsed() > TIME_BETWEEN_BUNCHES {
                    break;
                }
            }
            if bunch.is_empty() || sender.send(bunch).is_err() {
                return;
            }
        }
    }

    fn row(&self, line: &Line) -> (u64, Graded) {
        let graded = match &line.text {
            Ok(text) => self.grader.grade(line.number, text),
            Err(cause) => Graded::failed(line.number, cause),
        };
        (line.index, graded)
    }

    /// Takes the rows that have come, and tells the caller how far the work is.
    fn collect(&self, bunch: Bunch, queue: &mut Queue) -> Result<()> {
        if self.is_cancelled() {
            return Err(Error::Cancelled);
        }
        queue.take(bunch)?;
        self.options.report(Progress::Rows(queue.done))
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }
}

/// Hands on rows in their order. One that finishes early waits here for those before it.
struct Queue<'a> {
    each: &'a mut dyn FnMut(Vec<Graded>) -> io::Result<()>,
    waiting: FxHashMap<u64, Graded>,
    done: u64,
}

impl Queue<'_> {
    fn take(&mut self, bunch: Bunch) -> io::Result<()> {
        self.waiting.extend(bunch);
        let ready: Vec<_> = (self.done..).map_while(|index| self.waiting.remove(&index)).collect();
        self.done += ready.len() as u64;
        if ready.is_empty() { Ok(()) } else { (self.each)(ready) }
    }
}
