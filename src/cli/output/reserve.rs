//! Asking ext4 for a file's blocks before they are written, which spares it an account of each page.

use std::fs::File;
use std::io;

use rustix::fs::{FallocateFlags, fallocate, fstatfs};

/// What is reserved stays so if the run is killed, until the file is emptied or deleted.
const MOST_BYTES: u64 = 64 << 20;

/// Reserves room after the file's end, and leaves its length alone.
pub fn reserve(file: &File, bytes: u64) -> io::Result<()> {
    // Others can lose by it: Btrfs stops compressing the file.
    let is_ext4 = fstatfs(file)?.f_type == 0xEF53;
    if is_ext4 {
        fallocate(file, FallocateFlags::KEEP_SIZE, file.metadata()?.len(), bytes.min(MOST_BYTES))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::os::unix::fs::MetadataExt;

    use super::*;

    #[test]
    fn the_text_stays_as_it_was_and_the_room_is_bounded() {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(b"old").unwrap();
        reserve(file.as_file(), 4 * MOST_BYTES).unwrap();
        file.write_all(b" new").unwrap();
        assert_eq!(std::fs::read(&file).unwrap(), b"old new");
        assert!(file.as_file().metadata().unwrap().blocks() * 512 < 2 * MOST_BYTES);
    }
}
