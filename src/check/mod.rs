//! Judging anyone's answer: what was read, where it left the shortest path, and where it broke.
//!
//! # Examples
//!
//! ```
//! use hanoikit::check::{Checker, Verdict};
//! use hanoikit::{Options, Puzzle};
//!
//! let checker = Checker::new(&Puzzle::builder(2).build()?, &Options::new())?;
//! let report = checker.check("A->C, A->B, C->B".as_bytes())?;
//! assert_eq!(report.verdict(), Verdict::WrongPeg);
//! assert_eq!(report.hints()[0].code(), "swapped-pegs");
//! # Ok::<(), hanoikit::Error>(())
//! ```

mod batch;
mod candidates;
mod checker;
mod choose;
mod context;
mod evidence;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod flat;
mod hint;
mod json;
mod json_lines;
mod labels;
mod list;
mod mends;
pub(crate) mod miscount;
mod piece;
mod reading;
mod replay;
mod report;
mod row;
mod single;
mod skipped;
#[cfg(feature = "cli")]
pub(crate) mod summary;
mod tasks;
mod trials;
mod waiting;

pub use batch::grade;
#[doc(hidden)]
pub use batch::grade_as;
pub use candidates::Candidate;
pub use checker::Checker;
pub use hint::Hint;
#[doc(hidden)]
pub use reading::Reading;
pub use report::{Mistake, Report, Verdict};
pub use row::Graded;
#[doc(hidden)]
pub use row::checker_for;
pub(crate) use single::only_move;
pub use tasks::{Task, Tasks};
