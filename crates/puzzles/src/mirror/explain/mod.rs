//! The evidence for an answer.

mod groups;
mod links;
mod proof;

pub use self::links::forced;
pub use self::proof::{Link, Proof};
use super::{Beam, Board, BoardError, End};
use crate::grid::Pos;

/// One of the two states of a [`Group`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The rotations that it takes.
    pub rotations: usize,
    /// Whether it would send a beam into an obstacle.
    pub is_blocked: bool,
}

/// Gargoyles that turn together: the facing of one decides those of all the others.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// Its gargoyles, in reading order.
    pub gargoyles: Vec<Pos>,
    /// The state in which the first of them stays as it is.
    pub kept: Choice,
    /// The state in which the first of them is rotated.
    pub turned: Choice,
}

impl Group {
    /// Whether both states are allowed and cost the same.
    pub fn is_tied(&self) -> bool {
        self.kept == self.turned
    }
}

/// How a board is solved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The gargoyles that [`Board::solve`] rotates.
    pub rotate: Vec<Pos>,
    /// The groups, by their first gargoyles.
    pub groups: Vec<Group>,
}

impl Solution {
    /// There are two to the power of this many optimal solutions.
    pub fn tied_groups(&self) -> usize {
        self.groups.iter().filter(|group| group.is_tied()).count()
    }

    /// The mean number of rotations that a player needs who guesses the state of each group that is not right yet, and
    /// turns the whole group again if the guess was not the best. It is never below the fewest rotations.
    pub fn difficulty(&self) -> u64 {
        // A right guess costs `best` and a wrong one `(size - best) + size`, so the mean is the group's size.
        let mean = |group: &Group| match group.kept {
            _ if group.is_tied() => group.kept.rotations,
            Choice { rotations: 0, is_blocked: false } => 0,
            _ => group.gargoyles.len(),
        };
        self.groups.iter().map(mean).sum::<usize>() as u64
    }
}

/// How someone's own choice of rotations fares.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// The gargoyles that end up rotated, in reading order.
    pub rotate: Vec<Pos>,
    /// The board after that.
    pub board: Board,
    /// Its beams that end on anything but a face.
    pub failing: Vec<Beam>,
}

/// A mirror board's answer, with the evidence for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The board.
    pub board: Board,
    /// The solution, or why there is none.
    pub solution: Result<Solution, Proof>,
    /// The verdict on the caller's own rotations, if there were any.
    pub attempt: Option<Attempt>,
}

impl Board {
    /// Solves the board and gathers the evidence. `attempt` is a choice of gargoyles to judge.
    ///
    /// Takes nearly linear time in the cells, and at most [`Board::explain_memory`] bytes.
    ///
    /// # Errors
    /// If a cell of the attempt holds no gargoyle.
    pub fn explain(&self, attempt: Option<&[Pos]>) -> Result<Explanation, BoardError> {
        let attempt = attempt.map(|rotate| self.rotated(rotate)).transpose()?.map(|board| Attempt {
            rotate: self.gargoyles().filter(|&pos| board.cell(pos) != self.cell(pos)).collect(),
            failing: board.beams().filter(|beam| beam.end != End::Face).collect(),
            board,
        });
        let rotate = self.solve();
        let solution = match rotate.is_none().then(|| Proof::find(self)).flatten() {
            Some(proof) => Err(proof),
            None => Ok(Solution { rotate: rotate.unwrap_or_default(), groups: self.groups() }),
        };
        Ok(Explanation { board: self.clone(), solution, attempt })
    }

    /// The most memory, in bytes, that [`Board::explain`] and a report of it put to use.
    pub fn explain_memory(&self) -> u64 {
        self.solve_memory() + 16 * self.size().area() as u64 + 256 * self.gargoyle_count() as u64
    }
}
