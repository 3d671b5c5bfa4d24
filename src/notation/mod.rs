//! Moves as text.

mod decode;
mod format;
mod names;
pub(crate) mod read;
mod template;
mod write;

pub(crate) use decode::decoded;
pub use format::Format;
pub use names::PegNames;
pub use template::Template;
pub use write::Listing;
pub(crate) use write::{Bytes, Chunks};
