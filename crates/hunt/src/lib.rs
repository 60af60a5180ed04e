//! Finds a small input on which a program is wrong, for any [`Problem`]. A part of carom.
//!
//! The first failure takes a hunt from the upper row to the lower:
//!
//! ```text
//! Suite ──> Rules ──> Fresh ──> done: nothing found
//!   │         │         │
//!   └─────────┴─────────┴──> Obstacles ──> Rules ──> Shrinking ──> Diagnosis ──> done
//!                              │                        │
//!                              └────────────────────────┴──> back to Suite: past a local file or debug prints, or
//!                                                            because a run that seemed to hang was only slow
//! ```

mod case;
mod course;
mod explanation;
mod failure;
mod findings;
mod inquiry;
mod log;
mod obstacle;
mod pattern;
mod plan;
mod problem;
mod report;
mod score;
mod search;
mod session;
mod setup;
mod source;
mod symptom;
mod trial;

pub use self::case::{Reading, TestCase};
pub use self::course::{History, Hunt, hunt};
pub use self::explanation::{Cause, Explanation};
pub use self::failure::Failure;
pub use self::findings::{Findings, Verdict};
pub use self::log::Log;
pub use self::plan::Plan;
pub use self::problem::{Problem, Vocabulary};
pub use self::report::{first_sentence, quote_line};
pub use self::score::Score;
pub use self::session::{Series, Session};
pub use self::setup::Setup;
pub use self::symptom::Symptom;
pub use self::trial::{Pace, Trial};

/// The sentences of a report that hold for any problem.
pub static MESSAGES: carom_prose::Messages = carom_prose::messages!([carom_prose::MESSAGES], "hunt");
