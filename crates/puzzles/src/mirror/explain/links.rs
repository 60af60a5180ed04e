//! Gargoyles as a graph: a beam that joins two of them makes either's facing decide the other's.

use crate::grid::{Axis, Dir, Pos};
use crate::mirror::{Beam, Board, End};

/// The facing that a beam's far end must have, if the gargoyle at its near end has `facing`.
///
/// If the near one sends the beam, the far one must face it. If not, the far one must not, or its own beam would
/// come back along the same path and meet a side.
pub fn forced(beam: Beam, facing: Axis) -> Axis {
    if beam.leaves.axis() == facing { beam.arrives.axis() } else { beam.arrives.axis().across() }
}

#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) facing: Axis,
    /// The way back to the gargoyle that decided this one. A source has none.
    pub(super) back: Option<Dir>,
}

/// Facings, as they spread from gargoyle to gargoyle.
pub(super) struct Spread<'a> {
    pub(super) board: &'a Board,
    marks: Vec<Option<Mark>>,
    /// The gargoyles that the last [`Spread::run`] reached, nearest first.
    pub(super) reached: Vec<Pos>,
}

impl<'a> Spread<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        Self { board, marks: vec![None; board.size().area()], reached: Vec::new() }
    }

    pub(super) fn mark(&self, pos: Pos) -> Option<Mark> {
        self.marks[self.board.size().index(pos)]
    }

    fn reach(&mut self, pos: Pos, mark: Mark) {
        self.marks[self.board.size().index(pos)] = Some(mark);
        self.reached.push(pos);
    }

    /// Spreads breadth first from `sources`. Stops at the first beam whose two ends disagree, and returns it.
    pub(super) fn run(&mut self, sources: impl IntoIterator<Item = (Pos, Axis)>) -> Option<Beam> {
        self.reached.clear();
        sources.into_iter().for_each(|(pos, facing)| self.reach(pos, Mark { facing, back: None }));
        let mut done = 0;
        while let Some((pos, Some(mark))) = self.reached.get(done).map(|&pos| (pos, self.mark(pos))) {
            for beam in Dir::ALL.map(|dir| self.board.trace(pos, dir)) {
                let facing = forced(beam, mark.facing);
                match self.mark(beam.to) {
                    _ if beam.end == End::Obstacle => {}
                    None => self.reach(beam.to, Mark { facing, back: Some(beam.arrives.opposite()) }),
                    Some(other) if other.facing != facing => return Some(beam),
                    Some(_) => {}
                }
            }
            done += 1;
        }
        None
    }

    /// Takes back the last [`Spread::run`].
    pub(super) fn undo(&mut self) {
        self.reached.drain(..).for_each(|pos| self.marks[self.board.size().index(pos)] = None);
    }

    /// The beams that lead from a gargoyle back to its source.
    pub(super) fn way_back(&self, from: Pos) -> Vec<Beam> {
        let step = |pos| Some(self.board.trace(pos, self.mark(pos)?.back?));
        std::iter::successors(step(from), |beam| step(beam.to)).collect()
    }
}

/// A beam that would end on an obstacle if the gargoyle had this facing.
pub(super) fn blocked(board: &Board, pos: Pos, facing: Axis) -> Option<Beam> {
    facing.dirs().into_iter().map(|dir| board.trace(pos, dir)).find(|beam| beam.end == End::Obstacle)
}
