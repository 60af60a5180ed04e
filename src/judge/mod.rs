//! The five judge problems: their formats and limits, a checker, and a suite of tests for each.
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
#[expect(missing_docs, reason = "hidden")]
mod mistake;
mod problem;
#[expect(missing_docs, reason = "hidden")]
mod shrink;
mod suite;
mod validate;

pub use check::{Case, CaseError, Fault};
pub use problem::{Limit, ParseProblemError, Problem};
pub use suite::Test;
pub use validate::{Departure, MAX_FILE_BYTES};

/// What `carom hunt` is made of. No part of the library's stable interface.
#[doc(hidden)]
pub mod hunt {
    pub use super::mistake::{Diagnosis, Mistake, Observation, diagnose};
    pub use super::shrink::Shrinker;
    pub use super::suite::fresh;
}
