//! Finds a small board on which a program is wrong, and works out why.
//!
//! A [`Hunt`] is a state machine. It hands out [`Job`]s and takes [`Outcome`]s; running the program and keeping the
//! time are left to the caller.
//!
//! ```
//! use std::time::Duration;
//!
//! use carom::hunt::{Ending, Hunt, Outcome, Plan, Runtime, Step};
//! use carom::judge::Problem;
//! use carom::tilt::Board;
//!
//! // This program forgets the limit of ten tilts.
//! let program = |input: &str| {
//!     let moves = input.parse::<Board>().ok().and_then(|board| board.solve().ok()?);
//!     moves.map_or("-1".to_owned(), |moves| moves.len().to_string())
//! };
//! let mut hunt = Hunt::new(Plan::new(Problem::MarbleEscape2, Runtime::Native));
//! let findings = loop {
//!     match hunt.step(Duration::ZERO) {
//!         Step::Run(job) => {
//!             let outcome = Outcome::new(Ending::Exited(0), program(job.input()));
//!             hunt.record(job, outcome);
//!         }
//!         Step::Wait => unreachable!("no job is out"),
//!         Step::Done(findings) => break findings,
//!     }
//! };
//! assert!(findings.mistakes().eq(["no-limit"]));
//! ```

pub use carom_hunt::{Score, Symptom, Verdict};
pub use carom_job::{Denial, Ending, Job, Outcome, Runtime, Stage, Warning};
pub use carom_problems::hunt::RuleResult;
use carom_problems::hunt::{BuiltIn, Diagnosed};

/// What to hunt in, and for how long. [`Plan::new`] takes a [`Problem`](crate::judge::Problem).
pub type Plan = carom_hunt::Plan<BuiltIn>;
/// A hunt in progress.
pub type Hunt = carom_hunt::Hunt<BuiltIn>;
/// What the caller of [`Hunt::step`] is to do next.
pub type Step = carom_job::Step<Findings>;
/// What a hunt found. It can be written as a report or as JSON.
pub type Findings = carom_hunt::Findings<Diagnosed>;
