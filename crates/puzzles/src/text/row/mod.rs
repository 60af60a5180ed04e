//! Parses one line into cells, a size or a target. Nothing here keeps state, or decides which lines make a board.

pub(super) mod line;
pub(super) mod margin;
pub(super) mod reading;
pub(super) mod size;
pub(super) mod target;
pub(super) mod words;
