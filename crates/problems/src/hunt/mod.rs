//! The built-in problems as a hunt sees them.

mod case;
mod checklist;
mod clues;
mod diagnosis;
mod explanation;
mod narrow;
mod problem;
mod report;
mod shrink;
mod situation;
mod suite;
#[cfg(test)]
mod tests;

pub use self::checklist::RuleResult;
pub use self::diagnosis::Diagnosed;
pub use self::problem::BuiltIn;
use crate::judge::Case;

type Session = carom_hunt::Session<Case>;
type Trial = carom_hunt::Trial<Case>;
type Failure = carom_hunt::Failure<Case>;
