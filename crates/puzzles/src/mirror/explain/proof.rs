//! Why a board is impossible, as a chain that can be followed by eye.

use super::links::{Spread, blocked, forced};
use crate::grid::{Axis, Pos};
use crate::mirror::{Beam, Board};

/// One step of a [`Proof`]: the facing of `beam.from` decides that of `beam.to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The light path between the two gargoyles.
    pub beam: Beam,
    /// Whether `beam.from` faces along the path. If it does, `beam.to` must too; if not, `beam.to` must not.
    pub is_lit: bool,
    /// The facing that `beam.to` must have.
    pub facing: Axis,
}

/// A chain of gargoyles that cannot all be satisfied. Without any one of its links, they could.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The gargoyle at which the chain begins.
    pub first: Pos,
    /// The facing that it begins with.
    pub facing: Axis,
    /// The links, in order.
    pub links: Vec<Link>,
    /// The beam that rules out the first gargoyle's other facing, and the beam that the last gargoyle is forced to
    /// send. Both end on obstacles. If `None`, the chain is a loop that forces the first gargoyle to face the other
    /// way, whichever way it began.
    pub obstacles: Option<[Beam; 2]>,
}

impl Proof {
    /// A short proof, or `None` if the board can be solved.
    pub(crate) fn find(board: &Board) -> Option<Self> {
        let mut sources = Vec::new();
        for pos in board.gargoyles() {
            match Axis::ALL.map(|facing| blocked(board, pos, facing)) {
                [Some(_), Some(_)] => return Some(Self::chain(board, pos, Axis::Vertical, Vec::new(), false)),
                [Some(_), None] => sources.push((pos, Axis::Vertical)),
                [None, Some(_)] => sources.push((pos, Axis::Horizontal)),
                [None, None] => {}
            }
        }
        let mut spread = Spread::new(board);
        let mut clash = spread.run(sources);
        let mut gargoyles = board.gargoyles();
        while clash.is_none() {
            let first = gargoyles.find(|&pos| spread.mark(pos).is_none())?;
            clash = spread.run([(first, Axis::Vertical)]);
        }
        let proof = Self::around(&spread, clash?);
        // A loop that was approached from afar can be long. From one of its own gargoyles, a shorter one may show.
        spread.undo();
        let nearer = spread.run([(clash?.from, Axis::Vertical)]).map(|clash| Self::around(&spread, clash));
        [proof].into_iter().chain(nearer).min_by_key(|proof| proof.links.len())
    }

    /// The two ways back from a clash end at two obstacles, or else meet and close a loop.
    fn around(spread: &Spread<'_>, clash: Beam) -> Self {
        let (mut near, mut far) = (spread.way_back(clash.from), spread.way_back(clash.to));
        while !near.is_empty() && near.last() == far.last() {
            near.pop();
            far.pop();
        }
        let (first, last) =
            (near.last().map_or(clash.from, |beam| beam.to), far.last().map_or(clash.to, |beam| beam.to));
        let outward = near.iter().rev().map(|beam| spread.board.trace(beam.to, beam.arrives.opposite()));
        let facing = spread.mark(first).map_or(Axis::Vertical, |mark| mark.facing);
        Self::chain(spread.board, first, facing, outward.chain([clash]).chain(far).collect(), first == last)
    }

    fn chain(board: &Board, first: Pos, facing: Axis, beams: Vec<Beam>, is_loop: bool) -> Self {
        let mut last = (first, facing);
        let link = |beam: Beam| {
            let is_lit = beam.leaves.axis() == last.1;
            last = (beam.to, forced(beam, last.1));
            Link { beam, is_lit, facing: last.1 }
        };
        let links = beams.into_iter().map(link).collect();
        let ends = blocked(board, first, facing.across()).zip(blocked(board, last.0, last.1));
        Self { first, facing, links, obstacles: ends.filter(|_| !is_loop).map(Into::into) }
    }
}
