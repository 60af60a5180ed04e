//! The rules of mirror, stated once and plainly. Checks, proofs and pictures use them; the sweep is tested against
//! them.

use super::{Board, Cell};
use crate::grid::{Dir, Pos};

/// What a beam ends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    /// A face, perhaps the one that sent it. This is the only good end.
    Face,
    /// The side of a gargoyle.
    Side,
    /// An obstacle.
    Obstacle,
}

/// The light that leaves a gargoyle in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Beam {
    /// The gargoyle that sends it.
    pub from: Pos,
    /// The direction in which it leaves.
    pub leaves: Dir,
    /// The gargoyle or obstacle where it ends.
    pub to: Pos,
    /// The direction in which it is travelling then.
    pub arrives: Dir,
    /// What it finds there.
    pub end: End,
}

/// The way that light goes on after it enters a cell travelling in `dir`, or `None` if it ends there.
pub(crate) fn pass(cell: Cell, dir: Dir) -> Option<Dir> {
    use Dir::{Down, Left, Right, Up};
    match (cell, dir) {
        (Cell::Floor, _) => Some(dir),
        (Cell::Slash, Right) | (Cell::Backslash, Left) => Some(Up),
        (Cell::Slash, Left) | (Cell::Backslash, Right) => Some(Down),
        (Cell::Slash, Up) | (Cell::Backslash, Down) => Some(Right),
        (Cell::Slash, Down) | (Cell::Backslash, Up) => Some(Left),
        (Cell::Obstacle | Cell::Vertical | Cell::Horizontal, _) => None,
    }
}

impl Board {
    /// Each cell that light enters after it leaves `from`, with the direction in which it enters.
    ///
    /// The outer wall sends light straight back, so it enters an edge cell twice. Light can be run backwards, so a
    /// path from a gargoyle cannot fall into a loop: at the latest, it ends where it began.
    pub fn path(&self, from: Pos, leaves: Dir) -> impl Iterator<Item = (Pos, Dir)> {
        let step = |pos: Pos, dir: Dir| pos.step(dir, self.size()).map_or((pos, dir.opposite()), |next| (next, dir));
        std::iter::successors(Some(step(from, leaves)), move |&(pos, dir)| {
            Some(step(pos, pass(self.grid.at(pos), dir)?))
        })
    }

    /// Each cell that a beam of this board enters, with the direction in which it enters. The last is where it ends.
    ///
    /// A beam that comes back from the outer wall enters the edge cell twice. A beam that starts from no gargoyle of this
    /// board has no cells.
    pub fn beam_path(&self, beam: Beam) -> impl Iterator<Item = (Pos, Dir)> {
        self.cell(beam.from).and_then(Cell::facing).into_iter().flat_map(move |_| self.path(beam.from, beam.leaves))
    }

    /// The beam that the gargoyle at `from` sends, or would send if it faced that way.
    pub fn trace(&self, from: Pos, leaves: Dir) -> Beam {
        let (to, arrives) = self.path(from, leaves).last().unwrap_or((from, leaves));
        let end = match self.grid.at(to).facing() {
            Some(facing) if facing == arrives.axis() => End::Face,
            Some(_) => End::Side,
            None => End::Obstacle,
        };
        Beam { from, leaves, to, arrives, end }
    }

    /// The two beams of every gargoyle, in reading order. Tracing them all takes time linear in the cells.
    pub fn beams(&self) -> impl Iterator<Item = Beam> {
        let faces = self.gargoyles().filter_map(|pos| Some((pos, self.grid.at(pos).facing()?)));
        faces.flat_map(|(pos, facing)| facing.dirs().map(|dir| self.trace(pos, dir)))
    }

    /// Whether every face sees a face as the board stands.
    pub fn is_solved(&self) -> bool {
        self.beams().all(|beam| beam.end == End::Face)
    }
}
