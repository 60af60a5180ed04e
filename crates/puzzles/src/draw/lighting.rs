//! A mirror board with its beams and marks, whatever the medium.

use std::collections::BTreeMap;

use crate::grid::{Grid, Pos};
use crate::mirror::{Attempt, Beam, Board, Cell, End, Explanation, Proof, Solution, pass};

/// How a gargoyle is marked.
#[derive(Clone, Copy, Default)]
pub(super) struct Badge {
    pub(super) group: Option<usize>,
    pub(super) is_rotated: bool,
    /// The step of the proof that decides it, counted from 1.
    pub(super) step: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub(super) enum Light {
    Good,
    Failing,
    /// A path that must stay dark.
    Forbidden,
}

pub(super) struct LitBoard {
    /// With the gargoyles facing as they are to be shown.
    pub(super) board: Board,
    pub(super) badges: BTreeMap<Pos, Badge>,
    pub(super) beams: Vec<(Beam, Light)>,
    /// The cell to keep in view, if not all fit.
    pub(super) focus: Pos,
}

impl LitBoard {
    /// The attempt if there is one, or else the solution or the proof.
    pub(super) fn of(explanation: &Explanation) -> Self {
        match (&explanation.attempt, &explanation.solution) {
            (Some(attempt), _) => Self::attempt(attempt),
            (None, Ok(solution)) => Self::solution(&explanation.board, solution, &solution.rotate),
            (None, Err(proof)) => Self::proof(&explanation.board, proof),
        }
    }

    #[cfg(feature = "draw")]
    pub(super) fn dark(board: Board) -> Self {
        Self { board, badges: BTreeMap::new(), beams: Vec::new(), focus: Pos::default() }
    }

    pub(super) fn lit(board: Board, rotated: &[Pos]) -> Self {
        let light = |beam: Beam| (beam, if beam.end == End::Face { Light::Good } else { Light::Failing });
        // Two faces that see each other share one beam.
        let is_first =
            |beam: &Beam| beam.end != End::Face || (beam.from, beam.leaves) <= (beam.to, beam.arrives.opposite());
        Self {
            badges: rotated.iter().map(|&pos| (pos, Badge { is_rotated: true, ..Badge::default() })).collect(),
            beams: board.beams().filter(is_first).map(light).collect(),
            focus: rotated.first().copied().or_else(|| board.gargoyles().next()).unwrap_or_default(),
            board,
        }
    }

    fn attempt(attempt: &Attempt) -> Self {
        let lit = Self::lit(attempt.board.clone(), &attempt.rotate);
        Self { focus: attempt.failing.first().map_or(lit.focus, |beam| beam.to), ..lit }
    }

    /// The board with its groups, after `rotate`.
    pub(super) fn solution(board: &Board, solution: &Solution, rotate: &[Pos]) -> Self {
        let mut lit = Self::lit(board.rotated(rotate).unwrap_or_else(|_| board.clone()), rotate);
        for (number, group) in solution.groups.iter().enumerate() {
            group.gargoyles.iter().for_each(|&pos| lit.badges.entry(pos).or_default().group = Some(number));
        }
        lit
    }

    pub(super) fn proof(board: &Board, proof: &Proof) -> Self {
        let (mut grid, mut badges): (Grid<Cell>, _) = (board.grid.clone(), BTreeMap::new());
        let chain =
            [(proof.first, proof.facing)].into_iter().chain(proof.links.iter().map(|link| (link.beam.to, link.facing)));
        for (index, (pos, facing)) in chain.enumerate() {
            badges.entry(pos).or_insert_with(|| {
                grid.set(pos, Cell::gargoyle(facing));
                Badge { step: Some(index + 1), ..Badge::default() }
            });
        }
        let mut beams: Vec<_> = proof
            .links
            .iter()
            .map(|link| (link.beam, if link.is_lit { Light::Good } else { Light::Forbidden }))
            .collect();
        match (proof.obstacles, beams.last_mut()) {
            (Some([ruled_out, forced]), _) => beams.extend([(ruled_out, Light::Forbidden), (forced, Light::Failing)]),
            (None, Some((_, light @ Light::Good))) => *light = Light::Failing,
            // The loop closes on a dark path, along which the first gargoyle does send a beam.
            (None, Some(last)) => *last = (board.trace(last.0.to, last.0.arrives.opposite()), Light::Failing),
            (None, None) => {}
        }
        Self { board: Board { grid }, badges, beams, focus: proof.first }
    }

    pub(super) fn badge(&self, pos: Pos) -> Badge {
        self.badges.get(&pos).copied().unwrap_or_default()
    }
}

/// Where a beam starts, turns and ends, as `(x, y)` in cells from the middle of the first cell.
pub(super) fn corners(board: &Board, beam: Beam) -> Vec<(f64, f64)> {
    let middle = |pos: Pos| (pos.col as f64, pos.row as f64);
    let (mut points, mut last) = (vec![middle(beam.from)], beam.from);
    for (pos, dir) in board.path(beam.from, beam.leaves) {
        if pos == last {
            // From the wall, the light only retraces its way.
            let ((x, y), (down, right)) = (middle(pos), dir.delta());
            points.push((x - right as f64 / 2.0, y - down as f64 / 2.0));
            break;
        }
        if pass(board.grid.at(pos), dir) != Some(dir) {
            points.push(middle(pos));
        }
        last = pos;
    }
    points
}
