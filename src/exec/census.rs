//! What a running program uses, with all that it has started.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Census {
    /// What is resident, in bytes.
    pub memory: u64,
    pub cpu_time: Duration,
    /// Processes and threads.
    pub tasks: u64,
    /// The bytes of the open files that no folder lists. Only Linux tells.
    pub unnamed_files: u64,
}

#[cfg(target_os = "linux")]
impl Census {
    /// That of a process group. It stops counting past `max_tasks`, to keep ahead of one that forks without end.
    #[allow(unsafe_code)]
    pub fn of(group: u32, max_tasks: u64) -> Self {
        use rustix::process::Pid;
        let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
        let all =
            entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?));
        // SAFETY: the call only asks. It is libc's, since rustix's panics on a kernel thread's group 0.
        let is_a_member = |pid: &Pid| unsafe { libc::getpgid(pid.as_raw_pid()) } == group as i32;
        let members: Vec<Pid> = all.filter(is_a_member).take(max_tasks as usize + 1).collect();
        if members.len() as u64 > max_tasks {
            return Self { tasks: members.len() as u64, ..Self::default() };
        }
        let start = Self { unnamed_files: Self::unnamed_files_of(&members), ..Self::default() };
        members.into_iter().filter_map(Self::of_process).fold(start, Self::plus)
    }

    fn unnamed_files_of(members: &[rustix::process::Pid]) -> u64 {
        use std::collections::HashMap;
        use std::fs;
        use std::os::unix::fs::MetadataExt;
        const BLOCK_BYTES: u64 = 512;
        let lists =
            members.iter().flat_map(|pid| fs::read_dir(format!("/proc/{}/fd", pid.as_raw_pid())));
        let files = lists.flatten().flatten().flat_map(|link| fs::metadata(link.path()));
        let unnamed = files.filter(|file| file.is_file() && file.nlink() == 0);
        // Several processes may have the same one open.
        let blocks: HashMap<_, _> = unnamed.map(|it| ((it.dev(), it.ino()), it.blocks())).collect();
        blocks.values().sum::<u64>() * BLOCK_BYTES
    }

    fn of_process(pid: rustix::process::Pid) -> Option<Self> {
        use rustix::param::{clock_ticks_per_second, page_size};
        let stat = std::fs::read(format!("/proc/{}/stat", pid.as_raw_pid())).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // The fields are numbered as in proc_pid_stat(5). The second is a name, which may hold anything.
        let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks: u64 = (14..=17).filter_map(field).sum();
        Some(Self {
            memory: field(24)? * page_size() as u64,
            cpu_time: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
            tasks: field(20)?,
            unnamed_files: 0,
        })
    }
}

#[cfg(not(target_os = "linux"))]
impl Census {
    /// That of a process and its descendants.
    pub fn of(head: u32, max_tasks: u64) -> Self {
        use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};
        let Ok(mut system) = System::new() else { return Self::default() };
        let wanted = ProcessRefreshKind::nothing().with_memory().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::All, false, wanted);
        let mut members = Vec::from_iter(system.process(Pid::from_u32(head)));
        let mut done = 0;
        while let Some(&parent) = members.get(done).filter(|_| done as u64 <= max_tasks) {
            // An older process had a parent whose id has been used again.
            let is_its_child = |it: &&Process| {
                it.parent() == Some(parent.pid()) && it.start_time() >= parent.start_time()
            };
            members.extend(system.processes().values().filter(is_its_child));
            done += 1;
        }
        let of_process = |process: &Process| Self {
            memory: process.memory(),
            cpu_time: Duration::from_millis(process.accumulated_cpu_time()),
            tasks: 1,
            unnamed_files: 0,
        };
        members.into_iter().map(of_process).fold(Self::default(), Self::plus)
    }
}

impl Census {
    fn plus(self, other: Self) -> Self {
        Self {
            memory: self.memory + other.memory,
            cpu_time: self.cpu_time + other.cpu_time,
            tasks: self.tasks + other.tasks,
            unnamed_files: self.unnamed_files + other.unnamed_files,
        }
    }
}
