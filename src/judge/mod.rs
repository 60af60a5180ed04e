//! The five judge problems: their formats and limits.

mod check;
mod problem;
mod validate;

pub use check::{Case, CaseError, Fault};
pub use problem::{Limit, ParseProblemError, Problem};
pub use validate::{Departure, MAX_FILE_BYTES};
