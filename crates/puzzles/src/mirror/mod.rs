//! Mirror (Tomb Raider): rotate the fewest gargoyles so that every face sees a face.
//!
//! Each gargoyle has two opposite faces, and each face sends a beam. Beams cross freely, turn at mirrors, and come
//! straight back from the outer wall. Every beam must end on a face, not on an obstacle or a gargoyle's side.
//!
//! Start from a [`Board`]: [`Board::solve`] lists the gargoyles to rotate, and [`Board::beams`] traces the light. A
//! [`Game`] is a board in play, with undo and hints.

mod aligned;
mod beams;
mod board;
mod counter;
mod design;
pub(crate) mod explain;
mod game;
pub(crate) mod lesson;
mod paths;
mod sweep;

pub(crate) use beams::pass;
pub use beams::{Beam, End};
pub use board::{Board, BoardError, Cell};
pub(crate) use counter::Counter;
pub use design::{Order, Shape};
pub use explain::{Attempt, Choice, Explanation, Group, Link, Proof, Solution};
pub use game::Game;
