//! Moves as text.

mod decode;
mod format;
pub(crate) mod read;
mod template;
mod write;

pub use decode::Encoding;
pub use format::Format;
pub use template::Template;
pub(crate) use write::Chunks;
pub use write::Listing;
#[cfg(feature = "cli")]
pub(crate) use write::{Bytes, csv_cell};
