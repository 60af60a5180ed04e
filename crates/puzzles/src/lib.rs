//! The two puzzles of carom: their boards, rules, solvers and generators, and how they are read
//! and shown. Depend on `carom`, which has the stable names. What it does not export may change in any release.

#[expect(missing_docs, reason = "only the command and the page use it")]
pub mod draw;
pub mod grid;
pub mod mirror;
pub mod order;
#[cfg(feature = "draw")]
#[expect(missing_docs, reason = "only the command and the page use it")]
pub mod pack;
pub mod puzzle;
pub mod text;
pub mod tilt;
pub mod work;

/// Steps of the rules, from which the models of mistakes are built.
pub mod steps {
    pub use crate::mirror::explain::forced;
    pub use crate::tilt::explain::walled_in;
    pub use crate::tilt::rules::roll_over;
}

/// The sentences of errors and explanations.
pub static MESSAGES: carom_prose::Messages = carom_prose::messages!([carom_prose::MESSAGES], "errors", "explain");
