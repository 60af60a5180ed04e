//! Tilt (Marble Escape): tilt a board to sink the red marbles and keep the blue ones out.
//!
//! A tilt rolls all marbles at once until each meets a wall, the board's edge or a stopped marble. A marble that
//! rolls onto a hole is gone at once. The game is won when every red has sunk and no blue has. A board may
//! instead have [`Target`]s and no hole. It is then won when a marble rests on each.
//!
//! Start from a [`Board`]: [`Board::solve`] finds the fewest tilts, [`Solver`] does so within limits, and
//! [`Board::play`] starts a [`Game`]. An [`OwnedGame`] is one for a program to keep, with undo and hints.

mod board;
mod cell;
mod design;
pub(crate) mod explain;
mod game;
mod goal;
pub(crate) mod lesson;
mod moves;
mod owned;
pub(crate) mod rules;
mod search;
mod targets;

pub use board::{Board, BoardError};
pub use cell::{Cell, Colour};
pub use design::{Hardest, HardestError, Order, Record, Standing, Template};
pub use explain::{Attempt, Explanation, Reason, Slip, Survey};
pub use game::Game;
pub use goal::Target;
pub use moves::{Moves, ParseMovesError};
pub use owned::{OwnedGame, TrackedMarble};
pub use rules::{Marble, Roll, Status, Stop};
pub use search::{Cause, Method, Progress, Solver, Unfinished};
