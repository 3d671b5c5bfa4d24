//! Progress on standard error, shown only on a terminal and only once the work has taken a while.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{HumanBytes, HumanCount, ProgressBar, ProgressFinish, ProgressStyle};

use crate::{Options, Progress};

const PATIENCE: Duration = Duration::from_millis(400);

/// A bar that is wiped when dropped.
pub struct Bar {
    started: Instant,
    total: Option<u64>,
    shown: OnceLock<ProgressBar>,
}

impl Bar {
    pub fn new(total: Option<u64>) -> Option<Self> {
        let bar = Self { started: Instant::now(), total, shown: OnceLock::new() };
        io::stderr().is_terminal().then_some(bar)
    }

    pub fn update(&self, done: u64, message: impl FnOnce() -> String) {
        if self.started.elapsed() < PATIENCE {
            return;
        }
        let bar = self.shown.get_or_init(|| {
            let (bar, template) = match self.total {
                Some(total) => (ProgressBar::new(total), "{msg} {wide_bar} {percent}%, {eta} left"),
                None => (ProgressBar::no_length(), "{spinner} {msg} in {elapsed}"),
            };
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            bar.with_style(style).with_finish(ProgressFinish::AndClear)
        });
        bar.set_position(done);
        bar.set_message(message());
    }
}

pub fn shown(options: Options) -> Options {
    let Some(bar) = Bar::new(None) else { return options };
    options.on_progress(move |progress| {
        match progress {
            Progress::Positions(n) => {
                bar.update(n, || format!("searched {} positions", HumanCount(n)))
            }
            Progress::Bytes(n) => bar.update(n, || format!("read {}", HumanBytes(n))),
            Progress::Rows(n) => bar.update(n, || format!("graded {} rows", HumanCount(n))),
        }
        ControlFlow::Continue(())
    })
}
