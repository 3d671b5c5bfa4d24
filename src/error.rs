use std::fmt::Display;
use std::io;

/// Why something could not be done. Each message names the cause.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A puzzle, position, number or other input makes no sense.
    #[error("{0}")]
    Invalid(String),
    /// The request is past a documented limit.
    #[error("{0}")]
    TooLarge(String),
    /// The rules leave no way from the start to the goal.
    #[error("{0}")]
    Unsolvable(String),
    /// Exact search would need more memory than [`Options::memory`](crate::Options::memory), or more
    /// work than comes with that.
    #[error("{0}")]
    OverBudget(String),
    /// The progress callback asked to stop.
    #[error("cancelled")]
    Cancelled,
    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

macro_rules! invalid {
    ($($message:tt)*) => { $crate::Error::Invalid(format!($($message)*)) };
}
pub(crate) use invalid;

pub(crate) trait Context {
    /// Says where an error arose, before its cause.
    fn within(self, place: impl Display) -> Self;
}

impl<T> Context for Result<T> {
    fn within(self, place: impl Display) -> Self {
        self.map_err(|cause| invalid!("{place}: {cause}"))
    }
}

/// Someone's text made safe to show: short, and with no control characters.
pub(crate) fn excerpt(text: &str, limit: usize) -> String {
    let printable = |c: char| match c {
        c if c.is_whitespace() => ' ',
        // A colour code is no sign of another encoding.
        '\u{1b}' => '␛',
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    let mut characters = text.trim().chars();
    let mut shown = String::with_capacity(text.len().min(limit));
    shown.extend(characters.by_ref().take(limit).map(printable));
    shown.extend(characters.next().map(|_| '…'));
    shown
}

/// An [`excerpt`] in quotes, for a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("'{}'", excerpt(text, 40))
}

/// The file that an error is about.
#[cfg(feature = "cli")]
#[derive(Debug, thiserror::Error)]
#[error("cannot read {0}")]
pub(crate) struct Unreadable(pub String);

#[cfg(feature = "cli")]
pub(crate) fn cannot_read(path: &std::path::Path) -> Unreadable {
    Unreadable(if path == "-" { "standard input".into() } else { path.display().to_string() })
}

/// The text with its spacing kept, and each character that would steer a terminal spelled out.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter.is_control() && !matches!(letter, '\t' | '\n') {
            true => shown.extend(letter.escape_default()),
            false => shown.push(letter),
        }
    }
    shown
}
