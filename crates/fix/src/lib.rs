//! Searches for a small edit that makes a wrong program right. A part of carom.
//!
//! ```text
//! source ──> edits ──> ordered by coverage ──> a few cases ──> whole suite and fresh cases ──> fix
//!   ↑                                               │
//!   └────────── once more, with an edit that mends some of the cases
//! ```
//!
//! Nearly every edit fails on the first case, so the search is as fast as one run is cheap.

mod batch;
mod coverage;
mod dialect;
mod diff;
mod edits;
mod evidence;
mod examination;
mod repair;
mod report;
mod round;
mod schema;
mod scope;
mod search;
mod syntax;
mod tester;

pub use self::dialect::Dialect;
pub use self::evidence::{Evidence, MOST_SOURCE_BYTES};
pub use self::repair::Repair;
pub use self::search::search;
pub use self::tester::Progress;
