//! Reading small inputs and facts about the machine.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use bytesize::ByteSize;

use crate::Error;
use crate::notation::Encoding;

/// Enough for a position of ten million disks.
const MOST_FILE_BYTES: u64 = 128 << 20;

/// The file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == "-" {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path).with_context(|| cannot_read(path))?))
}

pub fn cannot_read(path: &Path) -> String {
    let name = if path == "-" { Path::new("standard input") } else { path };
    format!("cannot read {}", name.display())
}

pub fn read_text(source: impl Read, most_bytes: u64) -> Result<String> {
    let mut bytes = Vec::new();
    Encoding::default().decode(source).take(most_bytes + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= most_bytes, "it is longer than {}", ByteSize(most_bytes));
    String::from_utf8(bytes).context("it is not UTF-8, or UTF-16 with a BOM")
}

/// The argument, or for `@FILE` the file's text.
pub fn text_of(argument: &str) -> Result<String> {
    let Some(path) = argument.strip_prefix('@') else { return Ok(argument.into()) };
    read_text(open(path.as_ref())?, MOST_FILE_BYTES).with_context(|| cannot_read(path.as_ref()))
}

pub fn parse<T: FromStr<Err = Error>>(argument: &str) -> Result<T> {
    Ok(text_of(argument)?.parse()?)
}

/// The bytes that can be used without swapping or passing a container's limit, where Linux says.
pub fn free_memory() -> Option<u64> {
    let machine = kernel_field("/proc/meminfo", "MemAvailable:")?.parse::<u64>().ok()? * 1024;
    let limits = ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"];
    let limits = limits.iter().filter_map(|path| kernel_field(path, "")?.parse().ok());
    Some(limits.fold(machine, u64::min))
}

/// The word after `label` in one of the kernel's text files.
pub fn kernel_field(path: &str, label: &str) -> Option<String> {
    let text = fs::read_to_string(path).ok()?;
    let value = text.lines().find_map(|line| line.strip_prefix(label))?;
    value.split_whitespace().next().map(String::from)
}
