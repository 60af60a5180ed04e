//! The rules of tilt, stated once and plainly. Replays, checks and pictures use them; each search is tested against
//! them.

use smallvec::SmallVec;

use super::{Board, Cell};
use crate::grid::{Axis, Dir, Pos};

/// Which kind a marble is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Colour {
    /// Must sink.
    Red,
    /// Must not.
    Blue,
}

impl Colour {
    pub(crate) fn cell(self) -> Cell {
        match self {
            Self::Red => Cell::Red,
            Self::Blue => Cell::Blue,
        }
    }
}

/// A marble on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Marble {
    /// Where it rests.
    pub pos: Pos,
    /// Its colour. Marbles of one colour are interchangeable.
    pub colour: Colour,
}

/// What ended a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stop {
    /// A wall, or the edge of the board.
    Wall,
    /// A marble that had stopped already.
    Behind(Marble),
    /// A hole: the marble is gone.
    Sank,
}

/// What one tilt did to one marble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Roll {
    /// The marble's colour.
    pub colour: Colour,
    /// Where it was.
    pub from: Pos,
    /// Where it stopped, or the hole that took it. The same as `from` if it could not move.
    pub to: Pos,
    /// Why it went no further.
    pub stop: Stop,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// A red marble is left, and no blue one has sunk.
    Playing,
    /// Every red marble has sunk, and no blue one.
    Won,
    /// A blue marble has sunk.
    Lost,
}

/// The marbles that are left, in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position(SmallVec<[Marble; 2]>);

impl Position {
    pub(crate) fn start(board: &Board) -> Self {
        let colour = |pos| if board.grid.at(pos) == Cell::Red { Colour::Red } else { Colour::Blue };
        Self(board.grid.find([Cell::Red, Cell::Blue]).map(|pos| Marble { pos, colour: colour(pos) }).collect())
    }

    pub(crate) fn marbles(&self) -> &[Marble] {
        &self.0
    }

    /// The position after a tilt, and how the game stands then. `observe` is told of each marble's roll.
    pub(crate) fn tilt(&self, board: &Board, dir: Dir, mut observe: impl FnMut(Roll)) -> (Self, Status) {
        // Line by line and front first, so that only the marble which stopped last can be in the way.
        let mut queue = self.0.clone();
        if dir.axis() == Axis::Vertical {
            queue.sort_unstable_by_key(|marble| (marble.pos.col, marble.pos.row));
        }
        if dir.is_forward() {
            queue.reverse();
        }
        let mut stopped = SmallVec::<[Marble; 2]>::with_capacity(queue.len());
        let mut blue_sank = false;
        for Marble { pos: from, colour } in queue {
            let (to, stop) = roll(board, from, dir, stopped.last().copied());
            match stop {
                Stop::Sank => blue_sank |= colour == Colour::Blue,
                Stop::Wall | Stop::Behind(_) => stopped.push(Marble { pos: to, colour }),
            }
            observe(Roll { colour, from, to, stop });
        }
        stopped.sort_unstable();
        let red_is_left = stopped.iter().any(|marble| marble.colour == Colour::Red);
        let status = match (blue_sank, red_is_left) {
            (true, _) => Status::Lost,
            (false, true) => Status::Playing,
            (false, false) => Status::Won,
        };
        (Self(stopped), status)
    }

    /// The memory that one position takes.
    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>() + if self.0.spilled() { 16 + self.0.capacity() * size_of::<Marble>() } else { 0 }
    }
}

/// Where a marble gets to from `pos`, and what stops it.
pub(crate) fn roll(board: &Board, mut pos: Pos, dir: Dir, ahead: Option<Marble>) -> (Pos, Stop) {
    loop {
        let Some(next) = pos.step(dir, board.size()) else { return (pos, Stop::Wall) };
        match (board.grid.at(next), ahead) {
            (Cell::Wall, _) => return (pos, Stop::Wall),
            (Cell::Hole, _) => return (next, Stop::Sank),
            (_, Some(marble)) if marble.pos == next => return (pos, Stop::Behind(marble)),
            _ => pos = next,
        }
    }
}
