use std::fs::File;
use std::io::{self, IoSlice, Write};
use std::sync::Arc;

use crate::cli::interrupt;
use crate::notation::Bytes;

const BATCH_BYTES: usize = 1 << 20;
/// The most slices that one system call takes.
const BATCH_SLICES: usize = 1024;

/// Hands chunks to the system in batches, without copying them first.
pub struct Sink<'a> {
    file: &'a File,
    batch: Vec<Arc<[u8]>>,
    bytes: usize,
    #[cfg(target_os = "linux")]
    pipe: Option<super::pipe::Pipe<'a>>,
}

impl<'a> Sink<'a> {
    pub fn new(file: &'a File) -> Self {
        Self {
            file,
            batch: Vec::new(),
            bytes: 0,
            #[cfg(target_os = "linux")]
            pipe: super::pipe::Pipe::enlarge(file),
        }
    }

    pub fn send(&mut self, bytes: Bytes) -> io::Result<()> {
        let Bytes::Cached(block) = bytes else { return self.write_batch(bytes.as_slice()) };
        self.bytes += block.len();
        self.batch.push(block);
        if self.bytes < BATCH_BYTES && self.batch.len() < BATCH_SLICES - 1 {
            return Ok(());
        }
        self.flush()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.write_batch(&[])
    }

    fn write_batch(&mut self, passing: &[u8]) -> io::Result<()> {
        interrupt::check()?;
        let blocks = self.batch.iter().map(|block| &**block);
        let mut slices: Vec<IoSlice> = blocks.chain([passing]).map(IoSlice::new).collect();
        let mut rest = &mut slices[..];
        let lent = match () {
            #[cfg(target_os = "linux")]
            () if let Some(pipe) = &mut self.pipe => pipe.lend(&self.batch),
            () => 0,
        };
        IoSlice::advance_slices(&mut rest, lent);
        while !rest.is_empty() {
            match self.file.write_vectored(rest) {
                Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
                Ok(written) => IoSlice::advance_slices(&mut rest, written),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.batch.clear();
        self.bytes = 0;
        Ok(())
    }
}
