//! Online judges' problems, the inputs to try, and the diagnosis of a program's output, as data.

mod cases;
mod diagnosis;
mod difference;
mod problem;
mod problems;
mod scanner;

pub use diagnosis::{Diagnosis, Ending, Outcome, Run};
pub use difference::Difference;
pub use problem::{Answer, Case, Problem};
pub use problems::PROBLEMS;
