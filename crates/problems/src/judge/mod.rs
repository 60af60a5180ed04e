//! The five judge problems: their formats and limits, a checker, and a suite of tests for each. The course problem
//! [`Problem::Sliders`] has all of that but the suite.

mod check;
mod facts;
pub(crate) mod mistake;
mod problem;
mod sliders;
mod suite;
mod validate;

pub use check::{Case, CaseError, Fault};
pub use problem::{Limit, ParseProblemError, Problem};
pub use suite::Test;
pub use suite::choose_suite;
pub(crate) use suite::{fresh, named_boards};
pub use validate::{Departure, MAX_FILE_BYTES};
