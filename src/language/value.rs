//! What a message can hold, and the macro that declares messages.

use crate::count::MoveCount;
use crate::puzzle::Peg;

/// A peg shown by its label alone, as `2` rather than `peg 2`.
#[derive(Clone, Copy, Debug)]
pub struct Label(pub Peg);

/// A field of a message, on its way to a catalogue or to JSON.
pub enum Value<'a> {
    Number(u64),
    Count(&'a MoveCount),
    Text(&'a str),
    Peg(Peg),
    Label(Peg),
    /// A message within the message.
    Phrase(Entry<'a>),
}

/// A catalogue's entry, and the values for it by name.
pub struct Entry<'a> {
    pub id: &'static str,
    pub values: Vec<(&'static str, Value<'a>)>,
}

pub trait Field {
    fn value(&self) -> Value<'_>;
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl Field for $kind {
            fn value(&self) -> Value<'_> {
                Value::Number(*self as u64)
            }
        }
    )*};
}
numbers!(u8, u32, u64, usize);

impl Field for MoveCount {
    fn value(&self) -> Value<'_> {
        Value::Count(self)
    }
}

impl Field for String {
    fn value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

impl Field for Peg {
    fn value(&self) -> Value<'_> {
        Value::Peg(*self)
    }
}

impl Field for Label {
    fn value(&self) -> Value<'_> {
        Value::Label(self.0)
    }
}

/// A field's name without the mark that lets it be a keyword.
pub fn plain(name: &'static str) -> &'static str {
    name.trim_start_matches("r#")
}

/// Declares an enum whose variants are the catalogues' entries, and whose fields are their values.
macro_rules! messages {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident { $($id:ident $({ $($field:ident: $kind:ty),* $(,)? })?,)* }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug)]
        pub enum $name { $($id $({ $($field: $kind),* })?,)* }

        impl $name {
            #[cfg(test)]
            pub(super) const DECLARED: &[(&str, &[&str])] =
                &[$((stringify!($id), &[$($(stringify!($field)),*)?])),*];

            pub(crate) fn entry(&self) -> Entry<'_> {
                match self {
                    $(Self::$id $({ $($field),* })? => Entry {
                        id: stringify!($id),
                        values: vec![$($((plain(stringify!($field)), $field.value())),*)?],
                    },)*
                }
            }
        }
    };
}
pub(super) use messages;
