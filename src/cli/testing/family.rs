//! A program and whatever it starts, all of which are killed when it is dropped.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process_group};
use wait4::{ResUse, Wait4};

/// The programs that are running, since a class has several at once.
fn heads() -> MutexGuard<'static, Vec<u32>> {
    static HEADS: Mutex<Vec<u32>> = Mutex::new(Vec::new());
    HEADS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Family {
    pub head: Child,
    /// Children that we had before, which a shell can leave to the program that replaces it.
    #[cfg(target_os = "linux")]
    strangers: Vec<Pid>,
    ended: Option<ResUse>,
    is_stopped: bool,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        // Descendants that leave the group and outlive their parents then become our children.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        let mut heads = heads();
        #[cfg(target_os = "linux")]
        let strangers = children();
        let head = command.spawn()?;
        heads.push(head.id());
        Ok(Self {
            #[cfg(target_os = "linux")]
            strangers,
            head,
            ended: None,
            is_stopped: false,
        })
    }

    /// Whether the program itself has ended.
    pub fn has_ended(&mut self) -> io::Result<bool> {
        if self.ended.is_none() {
            self.ended = self.head.try_wait4()?;
        }
        Ok(self.ended.is_some())
    }

    /// Holds the program still while this process is suspended, as Ctrl-Z asks.
    #[cfg(unix)]
    pub fn suspend(&self) {
        let group = Pid::from_child(&self.head);
        let _ = kill_process_group(group, Signal::STOP);
        let _ = rustix::process::kill_process(rustix::process::getpid(), Signal::STOP);
        let _ = kill_process_group(group, Signal::CONT);
    }

    /// Kills all that still runs, and tells how the program ended.
    pub fn stop(&mut self) -> io::Result<ResUse> {
        self.is_stopped = true;
        #[cfg(unix)]
        let _ = kill_process_group(Pid::from_child(&self.head), Signal::KILL);
        while !self.has_ended()? {
            let _ = self.head.kill();
            thread::sleep(Duration::from_millis(1));
        }
        let mut heads = heads();
        heads.retain(|&id| id != self.head.id());
        #[cfg(target_os = "linux")]
        self.kill_orphans(&heads);
        Ok(self.ended.expect("it has ended"))
    }

    #[cfg(target_os = "linux")]
    fn kill_orphans(&self, other_heads: &[u32]) {
        use rustix::process::{WaitOptions, getpgid, kill_process, waitpid};
        // Another family's own group holds its head, and any of its orphans that have not left.
        let is_anothers = |pid| {
            getpgid(Some(pid)).is_ok_and(|group| other_heads.contains(&(group.as_raw_pid() as u32)))
        };
        let orphans = || {
            children().into_iter().filter(|pid| !self.strangers.contains(pid) && !is_anothers(*pid))
        };
        let reap = |&pid: &Pid| {
            kill_process(pid, Signal::KILL)
                .and_then(|()| waitpid(Some(pid), WaitOptions::empty()))
                .is_ok()
        };
        // Each one killed may hand us its own children.
        while orphans().filter(reap).count() > 0 {}
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        if !self.is_stopped {
            let _ = self.stop();
        }
    }
}

/// This process's children.
#[cfg(target_os = "linux")]
fn children() -> Vec<Pid> {
    let own = std::process::id().to_string();
    let child = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        // The parent comes second after the name, which may itself hold anything.
        (String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.split(' ').nth(1)? == own)
            .then_some(pid)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
