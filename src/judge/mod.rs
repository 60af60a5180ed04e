//! The five judge problems: their formats and limits.

mod problem;
mod validate;

pub use problem::{Limit, ParseProblemError, Problem};
pub use validate::{Departure, MAX_FILE_BYTES};
