//! The one way to ask for a run of a program. A part of carom.
//!
//! Whatever needs runs (a hunt, grading, the search for a fix) is written as plain `async` code that awaits
//! [`Runs::run`]. A [`Machine`] turns that into a state machine, which hands out [`Job`]s and takes [`Outcome`]s. Whoever
//! drives it (the command, the web page, a test) starts the programs and keeps the time.

mod job;
mod machine;
mod outcome;
mod runs;
mod warning;

pub use self::job::{EDIT_VARIABLE, Job, Limits, Program, Runtime, Stage, Variant};
pub use self::machine::{Machine, Step};
pub use self::outcome::{Denial, Ending, Outcome};
pub use self::runs::{Piece, Runs};
pub use self::warning::Warning;
