//! What there is to show of a tilt explanation, whatever the medium.

use crate::grid::{Dir, Pos};
use crate::tilt::{Colour, Explanation, Reason, Roll, Status};

pub(super) struct Step {
    pub(super) dir: Dir,
    pub(super) rolls: Vec<Roll>,
    pub(super) status: Status,
}

/// The tilts to show: the attempt if there is one, or else the solution, or else the closest miss.
pub(super) fn moves(explanation: &Explanation) -> &[Dir] {
    match (&explanation.attempt, &explanation.solution) {
        (Some(attempt), _) => &attempt.moves,
        (None, Ok(moves)) => moves,
        (None, Err(reason)) => example(reason),
    }
}

pub(super) fn example(reason: &Reason) -> &[Dir] {
    match reason {
        Reason::OverLimit { moves, .. }
        | Reason::BlueFallsToo { example: moves }
        | Reason::RedsRemain { example: moves, .. } => moves,
        Reason::HoleOutOfReach { .. } | Reason::WalledIn { .. } | Reason::Exhausted => &[],
    }
}

/// The cells that red cannot get out of, if that is why there is no solution.
pub(super) fn confines(explanation: &Explanation) -> &[Pos] {
    match &explanation.solution {
        Err(Reason::HoleOutOfReach { cells } | Reason::WalledIn { cells }) => cells,
        _ => &[],
    }
}

pub(super) fn steps(explanation: &Explanation, moves: &[Dir]) -> impl Iterator<Item = Step> {
    let mut game = explanation.board.play();
    moves.iter().map(move |&dir| Step { dir, rolls: game.tilt(dir), status: game.status() })
}

pub(super) fn colour_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "red",
        Colour::Blue => "blue",
    }
}
