//! The rules of tilt, stated once and plainly. Replays, checks and pictures use them; each search is tested against
//! them.

use smallvec::SmallVec;

use super::cell::Terrain;
use super::{Board, Cell, Colour};
use crate::grid::{Axis, Dir, Pos, Size};

/// A marble on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Marble {
    /// Where it rests.
    pub pos: Pos,
    /// Its colour. Marbles of one colour are interchangeable.
    pub colour: Colour,
}

/// What ended a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

impl Roll {
    /// What a tilt is said to have done.
    pub const fn new(colour: Colour, from: Pos, (to, stop): (Pos, Stop)) -> Self {
        Self { colour, from, to, stop }
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Status {
    /// The game is neither won nor lost.
    Playing,
    /// Every red marble has sunk, and no blue one; or every target holds a marble that it takes.
    Won,
    /// A blue marble has sunk.
    Lost,
}

impl Status {
    /// `playing`, `won` or `lost`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

/// The marbles that are left, in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position(SmallVec<[Marble; 2]>);

impl Position {
    pub(crate) fn start(board: &Board) -> Self {
        Self(board.marbles().collect())
    }

    pub(crate) fn of(marbles: impl Iterator<Item = Marble>) -> Self {
        let mut position = Self(marbles.collect());
        position.0.sort_unstable();
        position
    }

    pub(crate) fn marbles(&self) -> &[Marble] {
        &self.0
    }

    /// The position after a tilt, and how the game stands then. `observe` is told of each marble's roll.
    pub(crate) fn tilt(&self, board: &Board, dir: Dir, mut observe: impl FnMut(Roll)) -> (Self, Status) {
        // Line by line and front first, so that only the marble which stopped last can be in the way.
        let mut queue = SmallVec::<[Marble; 2]>::from_slice(&self.0);
        if dir.axis() == Axis::Vertical {
            queue.sort_unstable_by_key(|marble| (marble.pos.col, marble.pos.row));
        }
        if dir.is_forward() {
            queue.reverse();
        }
        let mut stopped = SmallVec::<[Marble; 2]>::with_capacity(queue.len());
        let mut is_lost = false;
        for Marble { pos: from, colour } in queue {
            let (to, stop) = roll(board, from, dir, stopped.last().copied());
            match stop {
                Stop::Sank => is_lost |= board.goal.forbids_sinking(colour),
                Stop::Wall | Stop::Behind(_) => stopped.push(Marble { pos: to, colour }),
            }
            observe(Roll { colour, from, to, stop });
        }
        stopped.sort_unstable();
        let status = if is_lost { Status::Lost } else { board.goal.status(&stopped) };
        (Self(stopped), status)
    }

    /// The memory that one position takes.
    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>() + if self.0.spilled() { 16 + self.0.capacity() * size_of::<Marble>() } else { 0 }
    }
}

/// Where a marble gets to from `pos`, and what stops it.
fn roll(board: &Board, pos: Pos, dir: Dir, ahead: Option<Marble>) -> (Pos, Stop) {
    roll_over(board.size(), |pos| board.grid.at(pos), pos, dir, ahead)
}

/// Where a marble gets to from `pos` over any cells, which need not make a board, and what stops it. `ahead` is the
/// nearest marble that has stopped in its way; those in the cells count as floor.
pub fn roll_over(size: Size, cell: impl Fn(Pos) -> Cell, mut pos: Pos, dir: Dir, ahead: Option<Marble>) -> (Pos, Stop) {
    loop {
        match (pos.step(dir, size).and_then(|next| Some((next, cell(next).terrain()?))), ahead) {
            (None, _) => return (pos, Stop::Wall),
            (Some((hole, Terrain::Hole)), _) => return (hole, Stop::Sank),
            (Some((next, Terrain::Floor)), Some(marble)) if marble.pos == next => return (pos, Stop::Behind(marble)),
            (Some((next, Terrain::Floor)), _) => pos = next,
        }
    }
}
