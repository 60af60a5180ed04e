//! Any problem, given as its *parts*: a reference, generators, a validator, a checker and tests. A part of carom.
//!
//! The parts are programs, so every answer here takes runs. What goes wrong in one of them ends the hunt with a
//! [`Fault`], and is never held against the program under test.

mod case;
mod compare;
mod explanation;
mod parts;
mod prepare;
mod problem;
mod shrink;

pub use self::parts::{Fault, Part, Parts};
pub use self::prepare::{Given, prepare};
pub use self::problem::Assembled;

/// The sentences of its faults and reports.
pub static MESSAGES: carom_prose::Messages = carom_prose::messages!([carom_hunt::MESSAGES], "parts");
