//! A learner's program for mirror: two-colouring over the plain beam tracer, with mistakes switched on.

use super::Mistake::{
    self, BlockedStateCounted, FirstFitNotCheapest, MirrorsSwapped, ObstaclesIgnored, OwnSideAllowed,
    SidesCountAsFaces, WallsAbsorb,
};
use carom_puzzles::grid::{Axis, Dir, Pos};
use carom_puzzles::mirror::{Beam, Board, Cell, End};
use carom_puzzles::steps::forced;

#[derive(Clone, Copy)]
pub(crate) struct Model<'a> {
    pub(crate) mistakes: &'a [Mistake],
    /// The facing that is tried first for a group's first gargoyle, if not the one that it has.
    first: Option<Axis>,
}

impl<'a> Model<'a> {
    pub(crate) const fn new(mistakes: &'a [Mistake]) -> Self {
        Self { mistakes, first: None }
    }

    /// Every way to make these mistakes that can change an answer.
    pub(crate) fn variants(mistakes: &'a [Mistake]) -> impl Iterator<Item = Self> {
        let firsts = [None, Some(Axis::Vertical), Some(Axis::Horizontal)];
        let count = if mistakes.contains(&FirstFitNotCheapest) { 3 } else { 1 };
        firsts.into_iter().take(count).map(move |first| Self { first, ..Self::new(mistakes) })
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    /// The number that the program prints.
    pub(crate) fn answer(&self, board: &Board) -> i64 {
        let seen = board.map(|_, cell| match cell {
            Cell::Obstacle if self.has(ObstaclesIgnored) => Cell::Floor,
            Cell::Slash if self.has(MirrorsSwapped) => Cell::Backslash,
            Cell::Backslash if self.has(MirrorsSwapped) => Cell::Slash,
            Cell::Floor | Cell::Obstacle | Cell::Slash | Cell::Backslash | Cell::Vertical | Cell::Horizontal => cell,
        });
        self.answer_with(&seen, |beam| match beam.end {
            End::Obstacle => Some(beam),
            // Only the outer wall sends a beam back the way that it came.
            _ if self.has(WallsAbsorb) && (beam.to, beam.arrives) == (beam.from, beam.leaves.opposite()) => {
                Some(Beam { end: End::Obstacle, ..beam })
            }
            _ if self.has(SidesCountAsFaces) || (self.has(OwnSideAllowed) && beam.to == beam.from) => None,
            _ => Some(beam),
        })
    }

    /// The number, if each beam is taken for what `taken` makes of it, or overlooked.
    pub(crate) fn answer_with(&self, board: &Board, taken: impl Fn(Beam) -> Option<Beam>) -> i64 {
        let size = board.size();
        let (mut facings, mut total) = (vec![None; size.area()], 0);
        for first in board.gargoyles() {
            let Some(facing) = self.first.or(board.cell(first).and_then(Cell::facing)) else { continue };
            if facings[size.index(first)].is_some() {
                continue;
            }
            facings[size.index(first)] = Some(facing);
            // For the group as it is labelled, and turned.
            let (mut costs, mut is_allowed, mut open) = ([0; 2], [true; 2], vec![(first, facing)]);
            while let Some((pos, facing)) = open.pop() {
                costs[usize::from(board.cell(pos).and_then(Cell::facing) == Some(facing))] += 1;
                for beam in Dir::ALL.into_iter().filter_map(|dir| taken(board.trace(pos, dir))) {
                    let wanted = forced(beam, facing);
                    match &mut facings[size.index(beam.to)] {
                        _ if beam.end == End::Obstacle => is_allowed[usize::from(beam.leaves.axis() != facing)] = false,
                        Some(other) if *other != wanted => return -1,
                        Some(_) => {}
                        unset => open.push((beam.to, *unset.insert(wanted))),
                    }
                }
            }
            total += match is_allowed {
                [false, false] => return -1,
                [true, true] if self.has(FirstFitNotCheapest) => costs[0],
                [kept, turned] if kept == turned || self.has(BlockedStateCounted) => costs[0].min(costs[1]),
                [kept, _] => costs[usize::from(!kept)],
            };
        }
        total
    }
}

/// Whether a recursion over a group's gargoyles, or over a beam's cells, can go deeper than any language allows by
/// default. Python's limit, the lowest, is 1000 calls.
pub(crate) fn is_deep(board: &Board) -> bool {
    const DEEP: usize = 600;
    let mut is_reached = vec![false; board.size().area()];
    board.gargoyles().any(|first| {
        let mut reach = |pos: Pos| !std::mem::replace(&mut is_reached[board.size().index(pos)], true);
        let (mut group, mut done) = (Vec::from_iter(reach(first).then_some(first)), 0);
        while let Some(&pos) = group.get(done).filter(|_| group.len() <= DEEP) {
            let beams = Dir::ALL.map(|dir| board.trace(pos, dir));
            group.extend(beams.iter().filter(|beam| beam.end != End::Obstacle && reach(beam.to)).map(|beam| beam.to));
            done += 1;
        }
        group.len() > DEEP || Dir::ALL.iter().any(|&dir| board.path(first, dir).nth(DEEP).is_some())
    })
}
