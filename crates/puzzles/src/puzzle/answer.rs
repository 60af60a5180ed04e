//! Solving a board of any puzzle, and writing the answer down.

use std::io::{self, Write};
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
#[non_exhaustive]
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

    /// A rough price of solving it, in units of a cell read.
    #[doc(hidden)]
    #[inline]
    pub fn effort(&self) -> usize {
        match self {
            Self::Tilt(board) if board.marble_count() > 2 => board.size().area() + (256 << board.marble_count().min(8)),
            Self::Tilt(_) | Self::Mirror(_) => self.size().area() + 16,
        }
    }
}

fn counted(count: u64, noun: &str, out: &mut impl Write) -> io::Result<()> {
    write!(out, "{count} {noun}{}", if count == 1 { "" } else { "s" })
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

    /// Writes the line that `carom solve` prints. `max_tilts` is the limit under which it was found.
    ///
    /// # Errors
    /// If `out` fails.
    #[doc(hidden)]
    #[inline]
    pub fn write_plain(&self, max_tilts: Option<usize>, out: &mut impl Write) -> io::Result<()> {
        match (self, self.fewest(), max_tilts) {
            (Self::Tilts(Some(_)), Some(0), _) => counted(0, "tilt", out),
            (Self::Tilts(Some(moves)), ..) => {
                counted(moves.len() as u64, "tilt", out).and_then(|()| write!(out, ": {moves}"))
            }
            (Self::Tilts(None), _, Some(most)) => {
                write!(out, "impossible within ").and_then(|()| counted(most as u64, "tilt", out))
            }
            (Self::Rotations(_) | Self::RotationCount(_), Some(count), _) => counted(count, "rotation", out),
            (Self::Tilts(None), _, None) | (Self::Rotations(_) | Self::RotationCount(_), None, _) => {
                write!(out, "impossible")
            }
        }?;
        writeln!(out)
    }

    /// Writes the line that `carom solve --json` prints.
    ///
    /// # Errors
    /// If `out` fails.
    #[doc(hidden)]
    #[inline]
    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Tilts(Some(moves)) => {
                writeln!(out, r#"{{"puzzle":"tilt","fewest":{},"moves":"{moves}"}}"#, moves.len())
            }
            Self::Tilts(None) => writeln!(out, r#"{{"puzzle":"tilt","fewest":null}}"#),
            Self::Rotations(Some(rotate)) => {
                write!(out, r#"{{"puzzle":"mirror","fewest":{},"rotate":["#, rotate.len())?;
                for (index, pos) in rotate.iter().enumerate() {
                    write!(out, "{}[{pos}]", if index == 0 { "" } else { "," })?;
                }
                writeln!(out, "]}}")
            }
            Self::RotationCount(Some(count)) => writeln!(out, r#"{{"puzzle":"mirror","fewest":{count}}}"#),
            Self::Rotations(None) | Self::RotationCount(None) => {
                writeln!(out, r#"{{"puzzle":"mirror","fewest":null}}"#)
            }
        }
    }
}
