//! New boards, the same as `carom generate` makes from the same flags.

use carom_puzzles::grid::Size;
use carom_puzzles::order::{Boards, Refusal, Unmet};
use carom_prose::Worded;
use carom_puzzles::puzzle::Board;
use carom_puzzles::{mirror, say, tilt};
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
            let wanted = tilt::Order::new(size).reds(order.reds).blues(order.blues).fewest(order.fewest..=order.fewest);
            first(wanted.boards(seed), wanted.refusal())
        }
        Kind::Mirror => {
            let wanted = mirror::Order::new(size).fewest(order.fewest);
            first(wanted.boards(seed), wanted.refusal())
        }
    }
}

fn first<B: Into<Board> + Send>(boards: Result<Boards<B>, Unmet>, refusal: Option<Refusal>) -> Result<Board, Prose> {
    // With nothing to stop it, a search that has begun fails only by running out of boards.
    let board = boards.and_then(|mut boards| boards.next_board(|| true));
    board.map(Into::into).map_err(|_| match refusal {
        Some(refusal) => {
            Prose::new(|words| say!(words, "order-impossible", why = words.phrase(&refusal.phrase()))).tidied()
        }
        None => Prose::sentence(&Refusal::Exhausted(0).phrase()),
    })
}
