//! Reading moves from text. The reader says what each line is; which list is the answer, and whether
//! it is right, are for `check` to say.
//!
//! Its rule is that no move is passed over: a line that could be a move is read as one or handed on
//! as suspect, and never dropped as prose. "2. Move disk B from L to R (big)" goes through:
//!
//! | Stage | Gives |
//! |---|---|
//! | [`reader`] | The line, [`cut`] from the stream |
//! | [`token`] | Number, stop, verb, word for disk, letter, ... |
//! | [`phrase`] | The same, with "disk B" as one value |
//! | [`label`] | Step 2, and the rest |
//! | [`forms`] | A sentence: its disk is `B`, its pegs `L` and `R` |
//! | [`remark`] | That what follows hides no move |
//! | [`names`] | Disk 2, from peg 1 to peg 3 |
//!
//! [`mod@line`] drives the stages for one line, and [`lines`] keeps what carries over to the next.

mod brackets;
mod count;
mod cut;
mod dialect;
mod forms;
mod input;
mod label;
mod line;
mod lines;
mod marks;
mod memo;
mod names;
mod packed;
mod phrase;
mod position;
mod reader;
mod remark;
mod shape;
mod statement;
mod strict;
mod token;
mod vocabulary;

pub use dialect::Dialect;
pub use reader::Reader;
pub use statement::{
    Count, CountForm, Half, Intro, Notation, Portion, Quote, Run, Source, Spelling, Statement,
    Suspect, Tag, Tone,
};
pub use strict::Strict;
