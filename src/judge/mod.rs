//! The five judge problems: their formats and limits, a checker, and a suite of tests for each. The course problem
//! [`Problem::Sliders`] has all of that but the suite.
//!
//! ```
//! use carom::judge::{Case, Problem};
//!
//! let case = Case::new(Problem::MarbleEscape2, "#####\n#ORB#\n#####".parse()?)?;
//! assert_eq!(case.expected(), "-1\n");
//! assert!(case.check(b"1\n").is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
#[cfg(feature = "tools")]
#[doc(hidden)]
pub use suite::choose_suite;
pub(crate) use suite::{fresh, named_boards};
pub use validate::{Departure, MAX_FILE_BYTES};
