//! What carom's web page asks of the library.
//!
//! The page draws and listens; whatever needs a rule of either puzzle is answered here. Boards cross the border as
//! judge text, and replies as JSON, whose shapes `web/src/engine/types.ts` repeats. [`bindings`] lists the calls.

pub mod bindings;
mod fault;
mod gallery;
pub mod link;
mod mirror;
mod order;
mod prose;
mod reading;
mod tilt;

/// The most bytes of a paste, a file or a link. The largest board of any judge fits, however it is written.
pub const MAX_INPUT_BYTES: usize = 1 << 20;

/// The most rows or columns of a board that is drawn. A larger one only gets its answer.
const MAX_DRAWN_SIDE: usize = 100;

/// The bytes that one search may use: what a phone can spare for a tab.
const MEMORY_BUDGET: u64 = 256 << 20;

fn is_drawn(size: carom::grid::Size) -> bool {
    size.rows.max(size.cols) <= MAX_DRAWN_SIDE
}
