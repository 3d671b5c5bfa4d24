//! Where results go: standard output, a device, or a file that is replaced only when whole.

#[cfg(target_os = "linux")]
mod pipe;
mod sink;

use std::fs::{self, File, OpenOptions};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
pub use sink::Sink;
use tempfile::TempPath;

use super::interrupt;

pub struct Output {
    name: String,
    file: File,
    /// The draft being written, which is deleted if dropped, and the path that it will take.
    replacing: Option<(TempPath, PathBuf)>,
}

impl Output {
    /// Standard output if there is no path, or it is `-`.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let path = path.filter(|&path| path != "-");
        let name = path.map_or("standard output".into(), |path| path.display().to_string());
        let opened = path.map_or_else(|| Ok((standard_output()?, None)), open_path);
        let (file, replacing) = opened.with_context(|| format!("cannot write to {name}"))?;
        Ok(Self { name, file, replacing })
    }

    pub fn is_terminal(&self) -> bool {
        self.file.is_terminal()
    }

    pub fn is_file(&self) -> bool {
        self.file.metadata().is_ok_and(|metadata| metadata.is_file())
    }

    /// The room left for a regular file, if its file system says.
    pub fn free_bytes(&self) -> Option<u64> {
        #[cfg(unix)]
        if self.is_file() {
            let disk = rustix::fs::fstatvfs(&self.file).ok().filter(|disk| disk.f_blocks > 0)?;
            // Some blocks are kept for root.
            let is_root = rustix::process::geteuid().is_root();
            return Some(disk.f_frsize.saturating_mul(if is_root {
                disk.f_bfree
            } else {
                disk.f_bavail
            }));
        }
        None
    }

    pub fn write_with(self, write: impl FnOnce(&File) -> io::Result<()>) -> Result<()> {
        let Self { name, file, replacing } = self;
        let written = write(&file).and_then(|()| {
            let Some((draft, target)) = replacing else { return Ok(()) };
            // Otherwise a power cut could leave neither the old text nor the new.
            if target.exists() {
                file.sync_data()?;
            }
            drop(file);
            interrupt::check()?;
            Ok(draft.persist(target)?)
        });
        written.with_context(|| format!("cannot write to {name}"))
    }
}

fn open_path(path: &Path) -> io::Result<(File, Option<(TempPath, PathBuf)>)> {
    let old = fs::metadata(path).ok();
    let target = follow_links(path)?.filter(|_| old.as_ref().is_none_or(fs::Metadata::is_file));
    let in_place = || OpenOptions::new().append(true).open(path);
    let Some(target) = target else { return Ok((in_place()?, None)) };
    if old.is_some() {
        // Renaming would replace even a file that may not be written.
        in_place()?;
    }
    interrupt::defer()?;
    let folder = target.parent().unwrap_or(Path::new("."));
    let draft =
        tempfile::Builder::new().prefix(".hanoi-").make_in(folder, |p| File::create_new(p))?;
    let (file, draft) = draft.into_parts();
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
    }
    Ok((file, Some((draft, target))))
}

/// The file that a path leads to, which need not exist. `None` for a name such as `/dev/stdout`,
/// which stands for a file that is already open.
fn follow_links(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..40 {
        let folder = path.parent().unwrap_or(&path).canonicalize()?;
        if folder.starts_with("/proc") || folder == Path::new("/dev/fd") {
            return Ok(None);
        }
        match fs::read_link(&path) {
            Ok(link) => path = folder.join(link),
            Err(_) => return Ok(Some(path)),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// Standard output without the line buffering of `io::stdout`.
fn standard_output() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    handle.map(File::from)
}
