//! How much one run may use.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::census::Census;
use crate::judge::{Excess, Status};

const USUAL_TIME: Duration = Duration::from_secs(10);
const MAX_FILE_BYTES: u64 = 256 << 20;
/// What even an empty file takes.
const BLOCK_BYTES: u64 = 4096;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: TimeLimit,
    /// In bytes, for all its processes.
    pub memory: u64,
    /// Processes and threads.
    pub tasks: u64,
    pub stdout: usize,
}

#[derive(Clone, Copy)]
pub enum TimeLimit {
    Clock(Duration),
    /// It may also wait for as long as it usually could run.
    Cpu(Duration),
}

/// What a run has used so far.
#[derive(Default)]
pub struct Used {
    pub time: Duration,
    pub census: Census,
    pub stdout: usize,
    pub files: u64,
}

impl TimeLimit {
    /// The user's; or twice the judge's own, since this machine may be slower; or else the usual one.
    pub fn of(given: Option<Duration>, judges: Option<Duration>) -> Self {
        match (given, judges) {
            (None, Some(judges)) => Self::Cpu(2 * judges),
            _ => Self::Clock(given.unwrap_or(USUAL_TIME)),
        }
    }

    pub fn length(self) -> Duration {
        let (Self::Clock(length) | Self::Cpu(length)) = self;
        length
    }

    fn is_passed(self, time: Duration, cpu_time: Duration) -> bool {
        match self {
            Self::Clock(limit) => time > limit,
            Self::Cpu(limit) => cpu_time > limit || time > cpu_time + USUAL_TIME,
        }
    }
}

impl Limits {
    pub fn for_a_program(time: TimeLimit, memory: u64, stdout: usize) -> Self {
        Self { time, memory, tasks: 1024, stdout }
    }

    /// A compiler needs more than what it builds, and uses every core.
    pub fn for_a_compiler(memory: u64) -> Self {
        let time = TimeLimit::Clock(Duration::from_secs(120));
        Self { time, memory: memory.max(2 << 30), tasks: 8192, stdout: 1 << 20 }
    }

    /// The first that is passed.
    pub fn breach(&self, used: &Used) -> Option<Status> {
        let Census { memory, cpu_time, tasks, unnamed_files } = used.census;
        let breaches = [
            (used.stdout > self.stdout, Status::Flood),
            (used.files + unnamed_files >= MAX_FILE_BYTES, Status::Exceeded(Excess::Files)),
            (tasks > self.tasks, Status::Exceeded(Excess::Processes)),
            (memory > self.memory, Status::Exceeded(Excess::Memory(self.memory))),
            (self.time.is_passed(used.time, cpu_time), Status::Timeout),
        ];
        breaches.into_iter().find(|(is_passed, _)| *is_passed).map(|(_, status)| status)
    }
}

/// The room that all within a folder takes. Links are not followed.
pub fn size_of(folder: &Path) -> u64 {
    let size = |entry: fs::DirEntry| match entry.metadata() {
        Ok(it) if it.is_dir() => BLOCK_BYTES + size_of(&entry.path()),
        found => found.map_or(0, |it| it.len().max(BLOCK_BYTES)),
    };
    fs::read_dir(folder).into_iter().flatten().flatten().map(size).sum()
}

/// Bounds each file that it writes, wherever that is, and lets it leave no core dump.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub fn bound_files(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Resource, Rlimit, setrlimit};
    let in_the_child = || {
        for (resource, bytes) in [(Resource::Fsize, MAX_FILE_BYTES), (Resource::Core, 0)] {
            // It fails only where the limit is lower already.
            let _ = setrlimit(resource, Rlimit { current: Some(bytes), maximum: Some(bytes) });
        }
        Ok(())
    };
    // SAFETY: the closure makes system calls only.
    unsafe { command.pre_exec(in_the_child) };
}

#[cfg(not(target_os = "linux"))]
pub fn bound_files(_: &mut Command) {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_judges_limit_counts_the_cpu_and_the_clock_still_stops_a_sleeper() {
        let seconds = Duration::from_secs;
        let judges = TimeLimit::of(None, Some(seconds(1)));
        let is_passed = |(time, cpu)| judges.is_passed(seconds(time), seconds(cpu));
        assert_eq!([(9, 2), (3, 3), (11, 0)].map(is_passed), [false, true, true]);
        assert!(
            TimeLimit::of(Some(seconds(5)), Some(seconds(1))).is_passed(seconds(6), seconds(0))
        );
    }
}
