//! Moves as text.

mod decode;
mod format;
pub(crate) mod read;
mod template;
mod write;

pub(crate) use decode::decoded;
pub use format::Format;
pub use template::Template;
#[cfg(feature = "cli")]
pub(crate) use write::Bytes;
pub(crate) use write::Chunks;
pub use write::Listing;
