//! Cells, positions and directions. Nothing here knows a puzzle.

mod dir;
mod pos;
pub(crate) mod scan;
mod symmetry;
mod table;

pub use dir::{Axis, Dir};
pub use pos::{ParseError, Pos, Size};
pub use symmetry::Symmetry;
pub(crate) use table::{Grid, Symbol, Text, least_hash};
