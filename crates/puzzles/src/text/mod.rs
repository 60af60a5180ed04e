//! From text to validated boards.
//!
//! One [`Reader`] takes files as people keep them: any number of boards, with or without size lines, among notes and
//! expected answers, in UTF-8 or UTF-16. For a single board in a string, use [`str::parse`].

mod clean;
mod error;
mod framing;
mod parse;
mod reader;
mod remedy;
mod row;
mod source;
mod template;
#[cfg(feature = "draw")]
pub(crate) mod titles;

pub use error::{Error, ErrorKind, Place, Warning, WarningKind};
pub use reader::{Entry, Reader};
pub use remedy::Remedy;
pub use source::Decoded;

use crate::puzzle::{Board, Puzzle};

/// The longest line that the reader takes, in bytes.
pub const MAX_LINE_BYTES: usize = 1 << 20;
const MOST_TARGETS: usize = 10_000;
