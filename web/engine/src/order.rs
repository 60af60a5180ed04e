//! New boards, the same as `carom generate` makes from the same flags.

use carom::grid::Size;
use carom::order::Unmet;
use carom::text::Board;
use carom::{mirror, tilt};
use serde::Deserialize;

use crate::prose::{Prose, prose};
use crate::{MAX_DRAWN_SIDE, is_drawn};

#[derive(Debug, Deserialize)]
pub(crate) struct Order {
    puzzle: String,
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
    let board = if order.puzzle == "tilt" {
        let wanted = tilt::Order::new(size).reds(order.reds).blues(order.blues).fewest(order.fewest..=order.fewest);
        wanted.boards(seed).and_then(|mut boards| boards.next_board(|| true)).map(Board::from)
    } else {
        let wanted = mirror::Order::new(size).fewest(order.fewest);
        wanted.boards(seed).and_then(|mut boards| boards.next_board(|| true)).map(Board::from)
    };
    board.map_err(|unmet| match unmet {
        Unmet::Impossible(_) | Unmet::Exhausted(_) => prose!("order-impossible"),
        _ => prose!("order-not-found"),
    })
}
