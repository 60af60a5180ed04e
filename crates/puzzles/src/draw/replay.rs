//! The tilts of an explanation, played step by step, whatever the medium.

use crate::grid::{Dir, Pos};
use crate::tilt::{Explanation, Reason, Roll, Status};

/// One tilt, played.
pub struct Step {
    /// Its direction.
    pub dir: Dir,
    /// What it did to each marble.
    pub rolls: Vec<Roll>,
    /// How the game stands after it.
    pub status: Status,
}

/// The tilts to show: the attempt if there is one, or else the solution, or else the closest miss.
pub(crate) fn moves(explanation: &Explanation) -> &[Dir] {
    match (&explanation.attempt, &explanation.solution) {
        (Some(attempt), _) => &attempt.moves,
        (None, Ok(moves)) => moves,
        (None, Err(reason)) => reason.example(),
    }
}

/// The cells that red cannot get out of, if that is why there is no solution.
pub(crate) fn confines(explanation: &Explanation) -> &[Pos] {
    explanation.solution.as_ref().err().map_or(&[], Reason::cells)
}

pub(crate) fn steps(explanation: &Explanation, moves: &[Dir]) -> impl Iterator<Item = Step> {
    let mut game = explanation.board.play();
    moves.iter().map(move |&dir| Step { dir, rolls: game.tilt(dir), status: game.status() })
}
