//! Running someone's program in bounded time and memory, and leaving nothing of it behind.

use std::ffi::OsString;
use std::io::{ErrorKind, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use crate::Encoding;
use crate::cli::interrupt;
use crate::judge::{Ending, Run};
use crate::language::{Message, Voice};

/// Enough for the whole of a Java stack overflow, whose cause is on its first line.
const KEPT_ERROR_BYTES: usize = 1 << 17;
const POLL: Duration = Duration::from_millis(1);
/// How long output is awaited after the program's end, if something still holds its pipes.
const LINGER: Duration = Duration::from_secs(1);

enum Piece {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

pub fn run(
    command: &[OsString],
    input: &str,
    limit: Duration,
    most_bytes: usize,
    encoding: Encoding,
    voice: &Voice,
) -> Result<Run> {
    let (mut family, started) = (Family::start(command, voice)?, Instant::now());
    let (sender, pieces) = mpsc::sync_channel(16);
    if let (Some(mut stdin), input) = (family.head.stdin.take(), input.to_owned()) {
        // The program may leave its input unread.
        thread::spawn(move || stdin.write_all(input.as_bytes()));
    }
    forward(family.head.stdout.take(), Piece::Output, sender.clone());
    forward(family.head.stderr.take(), Piece::Errors, sender);

    let (mut output, mut errors, mut ended) = (Vec::new(), Vec::new(), None);
    let (ending, time) = loop {
        interrupt::check()?;
        let piece = pieces.recv_timeout(POLL);
        let is_drained = matches!(piece, Err(RecvTimeoutError::Disconnected));
        match piece {
            Ok(Piece::Output(bytes)) => output.extend(bytes),
            Ok(Piece::Errors(bytes)) => {
                errors.extend(bytes);
                errors.drain(..errors.len().saturating_sub(KEPT_ERROR_BYTES));
            }
            Err(_) if is_drained && ended.is_none() => thread::sleep(POLL),
            Err(_) => {}
        }
        let now = started.elapsed();
        match ended.clone() {
            _ if output.len() > most_bytes => break (Ending::Flooded, now),
            Some((ending, time)) if is_drained || now > time + LINGER => break (ending, time),
            Some(_) => {}
            None => {
                let exited = family.head.try_wait()?.map(ending);
                ended = (now > limit)
                    .then_some(Ending::OutOfTime)
                    .or(exited)
                    .map(|ending| (ending, now));
                if ended.is_some() {
                    family.stop();
                }
            }
        }
    };
    let [output, errors] = [output, errors].map(|bytes| encoding.text(&bytes));
    Ok(Run { ending, time, output, errors })
}

fn ending(status: ExitStatus) -> Ending {
    if status.success() { Ending::Succeeded } else { Ending::Failed(status.to_string()) }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    piece: fn(Vec<u8>) -> Piece,
    sender: SyncSender<Piece>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(read @ 1..) = pipe.read(&mut buffer)
            && sender.send(piece(buffer[..read].to_vec())).is_ok()
        {}
    });
}

/// A program and whatever it starts, all of which are killed when this is dropped.
struct Family {
    head: Child,
    /// Children that we had before, which a shell can leave to the program that replaces it.
    strangers: Vec<i32>,
    is_stopped: bool,
}

impl Family {
    fn start(words: &[OsString], voice: &Voice) -> Result<Self> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        // Descendants that leave the group and outlive their parents then become our children.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        let strangers = children();
        let head = command.spawn().map_err(|cause| {
            let program = words[0].to_string_lossy().into_owned();
            let fix = match cause.kind() {
                _ if program.contains(' ') => Message::UnquoteCommand,
                ErrorKind::NotFound => Message::CheckProgramName,
                _ => Message::NameInterpreter,
            };
            anyhow!(voice.say(&Message::CannotStart {
                program,
                cause: cause.to_string(),
                fix: fix.into()
            }))
        })?;
        Ok(Self { head, strangers, is_stopped: false })
    }

    fn stop(&mut self) {
        if std::mem::replace(&mut self.is_stopped, true) {
            return;
        }
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.head),
            rustix::process::Signal::KILL,
        );
        let _ = self.head.kill().and_then(|()| self.head.wait());
        #[cfg(target_os = "linux")]
        {
            use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
            let orphans = || {
                children()
                    .into_iter()
                    .filter(|pid| !self.strangers.contains(pid))
                    .filter_map(Pid::from_raw)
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
}

impl Drop for Family {
    fn drop(&mut self) {
        self.stop();
    }
}

/// This process's children, where `/proc` lists processes.
fn children() -> Vec<i32> {
    let own = std::process::id().to_string();
    let child = |entry: std::fs::DirEntry| {
        let pid = entry.file_name().to_str()?.parse().ok()?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        // The parent comes second after the name, which may itself hold anything.
        (String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.split(' ').nth(1)? == own)
            .then_some(pid)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
