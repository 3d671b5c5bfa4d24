use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The input as UTF-8, however it was saved: UTF-8 with or without a BOM, or UTF-16 with one.
pub fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}
