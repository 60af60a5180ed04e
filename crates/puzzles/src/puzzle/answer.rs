//! Solving a board of any puzzle.

use std::ops::ControlFlow;

use super::Board;
use crate::grid::Pos;
use crate::tilt::{Moves, Progress, Solver, Unfinished};

/// How much of an answer is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Detail {
    /// The fewest moves. A solution comes with it where that costs nothing.
    Count,
    /// A solution too.
    Solution,
}

/// A board's answer. In each form, `None` says that the board is impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A shortest winning sequence.
    Tilts(Option<Moves>),
    /// A smallest set of gargoyles to rotate.
    Rotations(Option<Vec<Pos>>),
    /// The size of such a set.
    RotationCount(Option<u64>),
}

impl Board {
    /// The answer, within the solver's limits. Of those, only the memory applies to mirror.
    ///
    /// # Errors
    /// If the memory runs out.
    pub fn solve(&self, solver: &Solver, detail: Detail) -> Result<Answer, Unfinished> {
        self.solve_watched(solver, detail, |_| ControlFlow::Continue(()))
    }

    /// Like [`Board::solve`], but calls `watch` on this thread every few milliseconds of a long search.
    ///
    /// # Errors
    /// If the memory runs out, or `watch` breaks.
    #[inline]
    pub fn solve_watched(
        &self,
        solver: &Solver,
        detail: Detail,
        watch: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<Answer, Unfinished> {
        match (self, detail) {
            (Self::Tilt(board), Detail::Count | Detail::Solution) => {
                solver.solve_watched(board, watch).map(Answer::Tilts)
            }
            (Self::Mirror(board), Detail::Count) => {
                solver.afford(crate::mirror::Counter::bytes(board.size().cols))?;
                Ok(Answer::RotationCount(board.fewest_rotations().map(|count| count as u64)))
            }
            (Self::Mirror(board), Detail::Solution) => {
                solver.afford(board.solve_memory())?;
                Ok(Answer::Rotations(board.solve()))
            }
        }
    }
}

impl Answer {
    /// The fewest tilts or rotations.
    #[inline]
    pub fn fewest(&self) -> Option<u64> {
        match self {
            Self::Tilts(moves) => moves.as_ref().map(|moves| moves.len() as u64),
            Self::Rotations(rotate) => rotate.as_ref().map(|rotate| rotate.len() as u64),
            Self::RotationCount(count) => *count,
        }
    }
}
