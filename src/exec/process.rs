//! Running someone's program with bounds on its time and its output, and leaving nothing of it behind.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::rc::Rc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};

use super::limits::{self, Limits, Used};
use super::process_tree::ProcessTree;
use super::sandbox::Sandbox;
use super::streams::Streams;
use crate::judge::{Crash, Run, Status, Usage};
use crate::language::{Localizer, Message};
use crate::{Encoding, interrupt};

const POLL: Duration = Duration::from_micros(500);
/// Only on Linux is a census cheap.
const CENSUS_INTERVAL: Duration =
    Duration::from_millis(if cfg!(target_os = "linux") { 20 } else { 200 });
/// A longer wait between two polls may be a suspension, so no more of it counts.
const LONGEST_TICK: Duration = Duration::from_millis(200);
/// The start of a flood tells as much as all of it.
const KEPT_FLOOD_BYTES: usize = 8 << 20;

#[derive(Clone, Default)]
pub struct Invocation {
    pub words: Vec<OsString>,
    /// A temporary one, or `None` for the present one.
    pub folder: Option<PathBuf>,
    /// That of its output.
    pub encoding: Encoding,
    pub variables: Vec<(&'static str, String)>,
    /// Variables that it must not inherit.
    pub unset: &'static [&'static str],
    pub sandbox: Option<Rc<Sandbox>>,
}

pub fn run(
    invocation: &Invocation,
    input: &str,
    limits: Limits,
    localizer: &Localizer,
) -> Result<Run> {
    let folder = invocation.folder.as_deref();
    let mut command = invocation.command()?;
    let streams =
        Streams::attach(&mut command, input, folder).context("cannot make a temporary file")?;
    let files_before = folder.map_or(0, limits::size_of);
    let tree = ProcessTree::start(command)
        .map_err(|cause| anyhow!(localizer.say(&invocation.cannot_start(&cause))))?;
    let mut watch = Watch { tree, streams, folder, files_before, limits, used: Used::default() };
    watch.wait()?;
    let (status, usage) = watch.stop()?;
    let kept =
        limits.stdout.min(if status == Status::Flood { KEPT_FLOOD_BYTES } else { usize::MAX });
    Ok(Run {
        status,
        usage,
        stdout: invocation.encoding.text(&watch.streams.stdout(kept)?),
        stderr: invocation.encoding.text(&watch.streams.stderr()?),
        is_confined: invocation.sandbox.is_some(),
    })
}

/// A running program, and what it has used.
struct Watch<'a> {
    tree: ProcessTree,
    streams: Streams,
    folder: Option<&'a Path>,
    files_before: u64,
    limits: Limits,
    used: Used,
}

impl Watch<'_> {
    /// Until it ends, or passes a limit.
    fn wait(&mut self) -> Result<()> {
        let mut clock = Clock::start();
        let mut next_census = CENSUS_INTERVAL;
        loop {
            interrupt::check()?;
            #[cfg(unix)]
            if interrupt::take_suspension() {
                ProcessTree::suspend_all();
                clock.last = Instant::now();
            }
            (self.used.time, self.used.stdout) = (clock.tick(), self.streams.poll()?);
            if self.used.time > next_census {
                self.used.census = self.tree.census(self.limits.tasks);
                self.count_files();
                next_census = clock.tick() + CENSUS_INTERVAL;
            }
            if self.limits.breach(&self.used).is_some() || self.tree.has_ended()? {
                return Ok(());
            }
            thread::sleep(POLL);
        }
    }

    fn count_files(&mut self) {
        let size = self.folder.map_or(0, limits::size_of);
        self.used.files = self.used.files.max(size.saturating_sub(self.files_before));
    }

    /// It may have passed a limit since it was last looked at, which the system's own figures show.
    fn stop(&mut self) -> Result<(Status, Usage)> {
        let ended = self.tree.stop()?;
        self.count_files();
        self.used.stdout = self.streams.poll()?;
        let census = &mut self.used.census;
        census.memory = census.memory.max(self.tree.peak_memory());
        census.cpu_time = census.cpu_time.max(ended.rusage.utime + ended.rusage.stime);
        let usage = Usage {
            time: self.used.time,
            cpu_time: census.cpu_time,
            system_time: ended.rusage.stime,
            time_limit: self.limits.time.length(),
            memory: census.memory,
            writes: self.streams.writes,
        };
        Ok((self.limits.breach(&self.used).unwrap_or_else(|| status(ended.status)), usage))
    }
}

/// Lets the programs started from now on have a stack this large, as far as the system does.
pub fn allow_stack(bytes: u64) {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Stack).maximum;
        let _ = setrlimit(
            Resource::Stack,
            Rlimit { current: Some(bytes.min(maximum.unwrap_or(bytes))), maximum },
        );
    }
    #[cfg(not(unix))]
    let _ = bytes;
}

fn status(status: ExitStatus) -> Status {
    const WINDOWS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32.cast_signed();
    const WINDOWS_ACCESS_VIOLATION: i32 = 0xC000_0005_u32.cast_signed();
    let crash = match status.code() {
        Some(0) => return Status::Success,
        Some(WINDOWS_STACK_OVERFLOW) => Crash::StackOverflow,
        Some(WINDOWS_ACCESS_VIOLATION) => Crash::Segfault,
        Some(_) => Crash::Exit,
        #[cfg(unix)]
        None => match std::os::unix::process::ExitStatusExt::signal(&status) {
            Some(libc::SIGXFSZ) => return Status::Exceeded(crate::judge::Excess::Files),
            Some(libc::SIGSEGV) => Crash::Segfault,
            _ => Crash::Signal,
        },
        #[cfg(not(unix))]
        None => Crash::Signal,
    };
    Status::Crash(crash, status.to_string())
}

impl Invocation {
    pub fn within(folder: &Path, words: Vec<OsString>, sandbox: Option<Rc<Sandbox>>) -> Self {
        Self { words, folder: Some(folder.into()), sandbox, ..Self::default() }
    }

    fn command(&self) -> Result<Command> {
        let mut command = Command::new(&self.words[0]);
        limits::bound_files(&mut command);
        if let Some(sandbox) = &self.sandbox {
            sandbox.confine(&mut command)?;
        }
        command.args(&self.words[1..]).envs(self.variables.iter().cloned());
        self.unset.iter().for_each(|name| _ = command.env_remove(name));
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        Ok(command)
    }

    fn cannot_start(&self, cause: &io::Error) -> Message {
        let program = self.words[0].to_string_lossy().into_owned();
        let fix = match cause.kind() {
            _ if program.contains(' ') => Message::UnquoteCommand,
            ErrorKind::NotFound if program.contains(std::path::is_separator) => {
                Message::CheckProgramPath
            }
            ErrorKind::NotFound => Message::CheckProgramName,
            _ => Message::NameInterpreter,
        };
        Message::CannotStart { program, cause: cause.to_string(), fix: fix.into() }
    }
}

/// Time that leaves out any suspension.
struct Clock {
    last: Instant,
    elapsed: Duration,
}

impl Clock {
    fn start() -> Self {
        Self { last: Instant::now(), elapsed: Duration::ZERO }
    }

    fn tick(&mut self) -> Duration {
        let tick = std::mem::replace(&mut self.last, Instant::now()).elapsed();
        self.elapsed += tick.min(LONGEST_TICK);
        self.elapsed
    }
}
