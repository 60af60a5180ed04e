//! What carom's web page asks of the library.
//!
//! The page draws and listens; whatever needs a rule of either puzzle is answered here. Boards cross the border as
//! judge text, and replies as JSON, whose TypeScript types `typescript.rs` writes. [`bindings`] lists the calls.

pub mod bindings;
mod fault;
mod gallery;
mod hunt;
mod lesson;
pub mod link;
mod mirror;
mod order;
mod pack;
mod prose;
mod reading;
mod tilt;
#[cfg(test)]
mod typescript;

use std::ops::ControlFlow;

use carom_puzzles::puzzle::{Board, ExplainError, Explanation};
use carom_puzzles::tilt::{Progress, Solver, Unfinished};

use self::prose::{Prose, prose};

/// The most bytes of a paste, a file or a link. The largest board of any judge fits, however it is written.
pub const MAX_INPUT_BYTES: usize = 1 << 20;

/// The most rows or columns of a board that is drawn. A larger one only gets its answer.
const MAX_DRAWN_SIDE: usize = 100;

/// The bytes that one search may use: what a phone can spare for a tab.
const MEMORY_BUDGET: u64 = 256 << 20;

const SOLVER: Solver = Solver::new().memory(MEMORY_BUDGET);

/// Solves a board and gathers the evidence. The refusal says how far the search came within the budget.
fn explain(board: &Board, mut watch: impl FnMut(&Progress)) -> Result<Explanation, Prose> {
    let watch = |progress: &Progress| {
        watch(progress);
        ControlFlow::Continue(())
    };
    board.explain_watched(&SOLVER, None, watch).map_err(|error| match error {
        ExplainError::Unfinished(unfinished) => out_of_memory(unfinished),
        other => prose!("read-other", detail = other.to_string()),
    })
}

fn out_of_memory(unfinished: Unfinished) -> Prose {
    prose!("search-out-of-memory", mebibytes = MEMORY_BUDGET >> 20, n = unfinished.progress.ruled_out)
}

fn is_drawn(size: carom_puzzles::grid::Size) -> bool {
    size.rows.max(size.cols) <= MAX_DRAWN_SIDE
}
