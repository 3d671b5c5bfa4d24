//! Progress on standard error, shown only on a terminal and only once the work has taken a while.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{HumanBytes, HumanCount, ProgressBar, ProgressStyle};

use crate::{Options, Progress};

const PATIENCE: Duration = Duration::from_millis(400);

/// When the current work was first heard of, and its bar. There is one, as there is one terminal.
static WORK: Mutex<Option<(Instant, Option<ProgressBar>)>> = Mutex::new(None);

pub fn is_wanted() -> bool {
    io::stderr().is_terminal()
}

pub fn update(done: u64, total: Option<u64>, message: impl FnOnce() -> String) {
    let mut work = WORK.lock().unwrap_or_else(PoisonError::into_inner);
    let (started, bar) = work.get_or_insert_with(|| (Instant::now(), None));
    if started.elapsed() < PATIENCE {
        return;
    }
    let bar = bar.get_or_insert_with(|| {
        let (bar, template) = match total {
            Some(total) => (ProgressBar::new(total), "{msg} {wide_bar} {percent}%, {eta} left"),
            None => (ProgressBar::no_length(), "{spinner} {msg} in {elapsed}"),
        };
        bar.with_style(ProgressStyle::with_template(template).expect("the template is valid"))
    });
    bar.set_position(done);
    bar.set_message(message());
}

/// Wipes the bar, before anything else is printed.
pub fn clear() {
    if let Some((_, Some(bar))) = WORK.lock().unwrap_or_else(PoisonError::into_inner).take() {
        bar.finish_and_clear();
    }
}

pub fn shown(options: Options) -> Options {
    if !is_wanted() {
        return options;
    }
    options.on_progress(|progress| {
        update(0, None, || match progress {
            Progress::Positions(count) => format!("searched {} positions", HumanCount(count)),
            Progress::Bytes(count) => format!("read {}", HumanBytes(count)),
            Progress::Rows(count) => format!("graded {} rows", HumanCount(count)),
        });
        ControlFlow::Continue(())
    })
}
