//! The evidence for the answer to a board of any puzzle.

use std::ops::ControlFlow;

use super::{Board, Puzzle};
use crate::grid::{Dir, Pos};
use crate::tilt::{Progress, Solver, Unfinished};
use crate::{mirror, tilt};
use carom_prose::{Phrase, Worded, phrase};

/// Someone's own try at a board, to be judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attempt<'a> {
    /// For a tilt board.
    Tilts(&'a [Dir]),
    /// For a mirror board: the gargoyles to rotate.
    Rotations(&'a [Pos]),
}

/// A board's answer, with the evidence for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Explanation {
    /// Of a tilt board.
    Tilt(Box<tilt::Explanation>),
    /// Of a mirror board.
    Mirror(Box<mirror::Explanation>),
}

impl Explanation {
    /// The fewest tilts or rotations, or `None` if the board is impossible.
    pub fn fewest(&self) -> Option<usize> {
        match self {
            Self::Tilt(explanation) => explanation.solution.as_ref().ok().map(|moves| moves.len()),
            Self::Mirror(explanation) => explanation.solution.as_ref().ok().map(|solution| solution.rotate.len()),
        }
    }

    /// The moves that a player needs who does not look ahead. `None` if the board is impossible, or too large to rate.
    pub fn difficulty(&self) -> Option<u64> {
        match self {
            Self::Tilt(explanation) => explanation.survey?.difficulty,
            Self::Mirror(explanation) => explanation.solution.as_ref().ok().map(mirror::Solution::difficulty),
        }
    }

    /// A key that sorts boards from easy to hard: the difficulty, then the fewest moves. Those without a difficulty come last.
    pub fn difficulty_key(&self) -> (u64, usize) {
        (self.difficulty().unwrap_or(u64::MAX), self.fewest().unwrap_or(usize::MAX))
    }
}

/// Why there is no explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.phrase())]
pub enum ExplainError {
    /// The memory ran out, or the watcher asked to stop.
    #[error(transparent)]
    Unfinished(#[from] Unfinished),
    /// The attempt is one at another puzzle than the board's, which is this.
    OtherPuzzle(Puzzle),
    /// A cell to rotate holds no gargoyle.
    #[error(transparent)]
    Rotation(#[from] mirror::BoardError),
}

impl Worded for ExplainError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Unfinished(unfinished) => unfinished.phrase(),
            Self::OtherPuzzle(puzzle) => phrase!("attempt-at-other-puzzle").with("puzzle", puzzle.phrase()),
            Self::Rotation(error) => error.phrase(),
        }
    }
}

impl Board {
    /// Solves the board within the solver's limits, gathers the evidence, and judges `attempt`. Calls `watch` every few
    /// milliseconds of a long search.
    ///
    /// # Errors
    /// If the memory runs out, `watch` breaks, or the attempt does not fit the board.
    pub fn explain_watched(
        &self,
        solver: &Solver,
        attempt: Option<Attempt<'_>>,
        watch: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<Explanation, ExplainError> {
        let (tilts, rotations) = match (self, attempt) {
            (Self::Tilt(_) | Self::Mirror(_), None) => (None, None),
            (Self::Tilt(_), Some(Attempt::Tilts(tilts))) => (Some(tilts), None),
            (Self::Mirror(_), Some(Attempt::Rotations(rotations))) => (None, Some(rotations)),
            (Self::Tilt(_), Some(Attempt::Rotations(_))) | (Self::Mirror(_), Some(Attempt::Tilts(_))) => {
                return Err(ExplainError::OtherPuzzle(self.puzzle()));
            }
        };
        Ok(match self {
            Self::Tilt(board) => Explanation::Tilt(Box::new(solver.explain_watched(board, tilts, watch)?)),
            Self::Mirror(board) => {
                solver.afford(board.explain_memory())?;
                Explanation::Mirror(Box::new(board.explain(rotations)?))
            }
        })
    }
}
