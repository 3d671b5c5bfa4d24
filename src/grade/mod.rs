//! Many answers at once: tasks to set, and batches of rows to grade.

mod batch;
mod chat;
#[cfg(feature = "cli")]
#[allow(missing_docs, reason = "only `front` exports it")]
pub mod flat;
mod graded;
mod grader;
mod json_lines;
mod row;
#[cfg(feature = "cli")]
pub mod summary;
mod tasks;

pub use batch::{grade, grade_as};
pub use graded::Graded;
pub use grader::checker_for;
pub use row::reply_in;
pub use tasks::{Task, Tasks};
