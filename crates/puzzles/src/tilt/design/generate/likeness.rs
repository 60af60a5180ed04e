//! When two tilt boards would feel the same to a player.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::grid::{Pos, Symmetry};
use crate::order::Likeness;
use crate::tilt::{Board, Moves, Solver};

/// Of boards that differ in a cell or two, or whose solutions end alike.
pub(super) fn near(board: &Board, solver: &Solver) -> Likeness {
    let view = |symmetry| {
        let board = board.transformed(symmetry);
        let mut text = board.grid.text().to_vec();
        for target in board.targets() {
            text[target.pos.row * (board.size().cols + 1) + target.pos.col] += target.symbol() as u8;
        }
        text
    };
    Likeness::near(view, solver.solve(board).ok().flatten().map(|moves| endings(board, &moves)).unwrap_or_default())
}

/// A key for each ending of a solution that is over half of it. The key says where the marbles are before each of its
/// tilts, and is the same for all flips and turns.
fn endings(board: &Board, moves: &Moves) -> Vec<u64> {
    let mut game = board.play();
    let steps: Vec<_> = moves.iter().map(|&dir| (game.marbles().to_vec(), dir, game.tilt(dir))).collect();
    let (hasher, mut keys) = (BuildHasherDefault::<DefaultHasher>::new(), [0; 8]);
    let endings = steps.iter().rev().map(|(marbles, dir, _)| {
        for (key, symmetry) in keys.iter_mut().zip(Symmetry::ALL) {
            let seen = |pos: Pos| symmetry.image(pos, board.size());
            let places = marbles.iter().map(|marble| hasher.hash_one((seen(marble.pos), marble.colour)));
            *key = hasher.hash_one((*key, places.fold(0, u64::wrapping_add), symmetry.dir(*dir)));
        }
        keys.into_iter().fold(u64::MAX, u64::min)
    });
    endings.skip(moves.len() / 2).collect()
}
