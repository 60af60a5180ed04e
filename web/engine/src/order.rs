//! New boards, the same as `carom generate` makes from the same flags.

use carom_prose::Worded;
use carom_puzzles::grid::Size;
use carom_puzzles::order::{Boards, Unmet};
use carom_puzzles::puzzle::Board;
use carom_puzzles::{mirror, tilt};
use serde::Deserialize;

use crate::prose::{Prose, prose};
use crate::{MAX_DRAWN_SIDE, is_drawn};

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Kind {
    Tilt,
    Mirror,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Order {
    puzzle: Kind,
    rows: usize,
    cols: usize,
    fewest: usize,
    reds: usize,
    blues: usize,
    /// In decimal, because a JavaScript number cannot hold every seed.
    seed: String,
}

/// Searches until it has a board or knows that there is none. The page stops it by ending the worker.
pub(crate) fn fill(order: &Order) -> Result<Board, Prose> {
    let size = Size::new(order.rows, order.cols);
    if !is_drawn(size) {
        return Err(prose!("board-not-drawn", limit = MAX_DRAWN_SIDE));
    }
    let seed = order.seed.parse().map_err(|_| prose!("order-bad-seed", most = u64::MAX.to_string()))?;
    match order.puzzle {
        Kind::Tilt => {
            first(tilt::Order::new(size).reds(order.reds).blues(order.blues).fewest(order.fewest).boards(seed))
        }
        Kind::Mirror => first(mirror::Order::new(size).fewest(order.fewest).boards(seed)),
    }
}

fn first<B: Into<Board> + Send>(boards: Result<Boards<B>, Unmet>) -> Result<Board, Prose> {
    let board = boards.and_then(|mut boards| boards.next_board(|| true));
    board.map(Into::into).map_err(|unmet| Prose::sentence(&unmet.phrase()))
}
