//! The searches, behind one [`Solver`].

mod backtrack;
mod cone;
mod lanes;
mod pair;
mod rest;
mod wide_pair;

use std::fmt;
use std::ops::ControlFlow;

use super::goal::Goal;
use super::{Board, Moves};
use carom_prose::{Phrase, Worded, phrase};

/// How to search. Both methods find the fewest tilts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Breadth-first search: by far the faster.
    #[default]
    Bfs,
    /// Depth-limited backtracking with pruning, on the plain rules and one thread.
    Backtrack,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// It is proved that no solution has this many tilts or fewer.
    pub ruled_out: usize,
    /// The length of the shortest solution known so far.
    pub best_known: Option<usize>,
    /// The positions stored.
    pub positions: u64,
    /// The bytes in use or, of a search that could not begin, the bytes that it needs.
    pub memory: u64,
}

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It needed more than [`Solver::memory`].
    OutOfMemory,
    /// The watcher asked it to stop.
    Cancelled,
}

/// A search that ended without an answer, and what it had proved by then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Unfinished {
    /// What stopped it.
    pub cause: Cause,
    /// How far it had come.
    pub progress: Progress,
}

impl Worded for Unfinished {
    fn phrase(&self) -> Phrase {
        let cause = phrase!(match self.cause {
            Cause::OutOfMemory => "unfinished-out-of-memory",
            Cause::Cancelled => "unfinished-cancelled",
        });
        let proved = match self.progress.ruled_out {
            0 => phrase!("unfinished-at-start"),
            1 => phrase!("unfinished-after-one"),
            tilts => phrase!("unfinished-after", tilts = tilts),
        };
        let with_win = |proved, tilts: usize| phrase!("unfinished-with-win", tilts = tilts).with("proved", proved);
        self.progress.best_known.into_iter().fold(proved.with("cause", cause), with_win)
    }
}

impl fmt::Display for Unfinished {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(f)
    }
}

type Outcome = Result<Option<Moves>, Unfinished>;
pub(crate) type Watch<'a> = &'a mut dyn FnMut(&Progress) -> ControlFlow<()>;

impl Progress {
    fn stop(self, cause: Cause) -> Unfinished {
        Unfinished { cause, progress: self }
    }

    fn report(self, watch: Watch<'_>) -> Result<(), Unfinished> {
        if watch(&self).is_break() { Err(self.stop(Cause::Cancelled)) } else { Ok(()) }
    }
}

/// Finds the fewest tilts, within limits.
///
/// ```
/// # use carom_puzzles as carom;
/// use carom::tilt::{Board, Solver};
///
/// let board: Board = "R.#\n..O".parse()?;
/// assert_eq!(Solver::new().max_tilts(1).solve(&board)?, None);
/// assert_eq!(Solver::new().memory(64 << 20).solve(&board)?, Some("DR".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Solver {
    pub(crate) max_tilts: usize,
    method: Method,
    threads: usize,
    pub(crate) memory: u64,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// Breadth-first search with no limit on tilts, on all cores, in 1 GiB.
    pub const fn new() -> Self {
        Self { max_tilts: usize::MAX, method: Method::Bfs, threads: 0, memory: 1 << 30 }
    }

    /// Counts a board as impossible if it needs more tilts than this.
    pub const fn max_tilts(self, max_tilts: usize) -> Self {
        Self { max_tilts, ..self }
    }

    /// Chooses the search.
    pub const fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Sets the number of threads; 0 is one for each core. Only a large search starts any, and only with the feature
    /// `parallel`. The moves found do not depend on it.
    pub const fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Bounds the bytes that the search allocates.
    pub const fn memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Refuses a job that is known to need more than the memory allowed. The error says how much it needs.
    #[inline]
    pub(crate) fn afford(&self, bytes: u64) -> Result<(), Unfinished> {
        if bytes > self.memory {
            Err(Progress { memory: bytes, ..Progress::default() }.stop(Cause::OutOfMemory))
        } else {
            Ok(())
        }
    }

    /// A shortest winning sequence, or `None` if there is none within the limit on tilts.
    ///
    /// Time and memory are linear in the cells, and in the positions that are closer than the answer. With many
    /// marbles, those multiply with each tilt.
    ///
    /// # Errors
    /// If the memory runs out. The error says what was proved.
    pub fn solve(&self, board: &Board) -> Result<Option<Moves>, Unfinished> {
        self.solve_watched(board, |_| ControlFlow::Continue(()))
    }

    /// Like [`Solver::solve`], but calls `watch` on this thread every few milliseconds of a long search.
    ///
    /// # Errors
    /// If the memory runs out, or `watch` breaks.
    #[inline]
    pub fn solve_watched(
        &self,
        board: &Board,
        mut watch: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<Option<Moves>, Unfinished> {
        // The backtracking follows the plain rules, and so any goal. The others are written for one.
        match (self.method, &board.goal) {
            (Method::Bfs, Goal::SinkReds) if pair::fits(board) => {
                Ok(pair::solve(board).filter(|moves| moves.len() <= self.max_tilts))
            }
            (Method::Bfs, Goal::SinkReds) if wide_pair::fits(board, self.memory) => match wide_pair::solve(board) {
                Ok(moves) => Ok(moves.filter(|moves| moves.len() <= self.max_tilts)),
                Err(wide_pair::TooManyPositions) => lanes::solve(board, self, &mut watch),
            },
            (Method::Bfs, Goal::SinkReds) => lanes::solve(board, self, &mut watch),
            (_, Goal::Rest(_)) if board.starts_won() => Ok(Some(Moves::default())),
            (Method::Bfs, Goal::Rest(_)) => rest::solve(board, self, &mut watch),
            (Method::Backtrack, _) => backtrack::solve(board, self, &mut watch),
        }
    }
}

impl Board {
    /// A shortest winning sequence, or `None` if the board is impossible: [`Solver::solve`] with the defaults.
    ///
    /// # Errors
    /// If the search needs more than 1 GiB.
    pub fn solve(&self) -> Result<Option<Moves>, Unfinished> {
        Solver::new().solve(self)
    }
}
