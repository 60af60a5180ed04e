//! The evidence for an answer.

mod attempt;
mod difficulty;
pub(crate) mod graph;

use std::ops::ControlFlow;

pub use self::attempt::{Attempt, Slip};
use self::graph::StateGraph;
use super::{Board, Cell, Moves, Progress, Solver, Target, Unfinished};
use crate::grid::{Dir, Pos};

/// Why a board has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It can be won, but not within the limit on tilts.
    #[non_exhaustive]
    OverLimit {
        /// The limit.
        limit: usize,
        /// A shortest solution, which is longer.
        moves: Moves,
    },
    /// While no blue marble has sunk, red never gets to a hole.
    #[non_exhaustive]
    HoleOutOfReach {
        /// Every cell that a red marble can rest on or roll over, in reading order.
        cells: Vec<Pos>,
    },
    /// Walls shut a red marble off from every hole.
    #[non_exhaustive]
    WalledIn {
        /// The cells that it is shut in, in reading order.
        cells: Vec<Pos>,
    },
    /// Every tilt that sinks the last red marble sinks a blue one too.
    #[non_exhaustive]
    BlueFallsToo {
        /// A shortest sequence that ends in a tilt which sinks both colours.
        example: Moves,
    },
    /// Some red marbles can sink, but never all.
    #[non_exhaustive]
    RedsRemain {
        /// The fewest that are ever left.
        left: usize,
        /// A shortest sequence that leaves so few.
        example: Moves,
    },
    /// The search ruled out every position, and there are too many to say more.
    Exhausted,
    /// No marble that a target takes ever comes to rest on it.
    #[non_exhaustive]
    TargetOutOfReach {
        /// The target.
        target: Target,
        /// Every cell that such a marble can rest on, in reading order.
        cells: Vec<Pos>,
    },
    /// Each target can be filled, but never all at once.
    #[non_exhaustive]
    TargetsRemain {
        /// The fewest that are ever left.
        left: usize,
        /// A shortest sequence that leaves so few.
        example: Moves,
    },
}

impl Reason {
    /// The tilts that show it, if any do.
    pub fn example(&self) -> &[Dir] {
        match self {
            Self::OverLimit { moves, .. }
            | Self::BlueFallsToo { example: moves }
            | Self::RedsRemain { example: moves, .. }
            | Self::TargetsRemain { example: moves, .. } => moves,
            Self::HoleOutOfReach { .. } | Self::TargetOutOfReach { .. } | Self::WalledIn { .. } | Self::Exhausted => {
                &[]
            }
        }
    }

    /// The cells that red cannot get out of, or that marbles can rest on, if that is the reason.
    pub fn cells(&self) -> &[Pos] {
        match self {
            Self::HoleOutOfReach { cells } | Self::WalledIn { cells } | Self::TargetOutOfReach { cells, .. } => cells,
            Self::OverLimit { .. }
            | Self::BlueFallsToo { .. }
            | Self::RedsRemain { .. }
            | Self::TargetsRemain { .. }
            | Self::Exhausted => &[],
        }
    }
}

/// Facts about all the positions of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Survey {
    /// How many different shortest solutions there are, up to `u64::MAX`.
    pub optimal_solutions: u64,
    /// The positions in which the game can be while it is on, the first one included.
    pub positions: usize,
    /// Those among them from which no number of tilts wins.
    pub dead_ends: usize,
    /// The mean number of tilts and undos that a player needs who explores without looking ahead, or `None` if the
    /// board is impossible. It is never below the fewest tilts, and is the same for all flips and turns.
    pub difficulty: Option<u64>,
}

/// A tilt board's answer, with the evidence for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The board.
    pub board: Board,
    /// The solution that [`Solver::solve`] gives with no limit on tilts, or why there is none within the limit.
    pub solution: Result<Moves, Reason>,
    /// `None` if there are too many positions to list: over two million marbles in all, or more than the memory holds.
    pub survey: Option<Survey>,
    /// The verdict on the caller's own tilts, if there were any.
    pub attempt: Option<Attempt>,
}

impl Solver {
    /// Solves a board and gathers the evidence. `attempt` is a sequence of tilts to judge.
    ///
    /// # Errors
    /// If a search runs out of memory.
    pub fn explain(&self, board: &Board, attempt: Option<&[Dir]>) -> Result<Explanation, Unfinished> {
        self.explain_watched(board, attempt, |_| ControlFlow::Continue(()))
    }

    /// Like [`Solver::explain`], but calls `watch` during each search.
    ///
    /// # Errors
    /// If a search runs out of memory, or `watch` breaks.
    pub fn explain_watched(
        &self,
        board: &Board,
        attempt: Option<&[Dir]>,
        mut watch: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<Explanation, Unfinished> {
        let shortest = self.max_tilts(usize::MAX).solve_watched(board, &mut watch)?;
        let attempt =
            attempt.map(|tilts| Attempt::new(board, tilts, shortest.clone(), self, &mut watch)).transpose()?;
        let graph = StateGraph::new(board, self.memory);
        let solution = match (shortest, &graph) {
            (Some(moves), _) if moves.len() > self.max_tilts => Err(Reason::OverLimit { limit: self.max_tilts, moves }),
            (Some(moves), _) => Ok(moves),
            (None, _) if !board.targets().is_empty() => {
                Err(graph.as_ref().map_or(Reason::Exhausted, StateGraph::unmet_targets))
            }
            (None, Some(graph)) if board.counts.reds == 1 => Err(graph.reason()),
            (None, _) => {
                Err(walled_in(board).or_else(|| graph.as_ref().map(StateGraph::reason)).unwrap_or(Reason::Exhausted))
            }
        };
        Ok(Explanation { board: board.clone(), solution, survey: graph.as_ref().map(StateGraph::survey), attempt })
    }
}

/// The first region that holds a red marble and no hole, on a board that has a hole.
pub fn walled_in(board: &Board) -> Option<Reason> {
    let size = board.targets().is_empty().then(|| board.size())?;
    let mut is_taken = vec![false; size.area()];
    board.grid.find([Cell::Red; 2]).find_map(|red| {
        let mut cells = Vec::new();
        board.flood(red, &mut is_taken, |row, cols| cells.extend(cols.map(|col| Pos::new(row, col))));
        cells.sort_unstable();
        let is_shut = !cells.is_empty() && cells.iter().all(|&pos| board.grid.at(pos) != Cell::Hole);
        is_shut.then_some(Reason::WalledIn { cells })
    })
}
