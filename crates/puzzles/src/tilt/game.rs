use std::hash::{Hash, Hasher};
use std::ptr;

use super::rules::Position;
use super::{Board, Cell, Marble, Roll, Status};
use crate::grid::Dir;

/// A board in play. Clone it to keep a position for undoing.
#[derive(Clone, Debug)]
pub struct Game<'a> {
    board: &'a Board,
    position: Position,
    status: Status,
}

/// Games are equal if their boards and marbles are, whichever tilts led there. They can be the nodes of a search.
impl PartialEq for Game<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position
            && self.status == other.status
            && (ptr::eq(self.board, other.board) || self.board == other.board)
    }
}

impl Eq for Game<'_> {}

impl Hash for Game<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.position.hash(state);
    }
}

impl Board {
    /// A game with the marbles where they start.
    pub fn play(&self) -> Game<'_> {
        let status = if self.starts_won() { Status::Won } else { Status::Playing };
        Game { board: self, position: Position::start(self), status }
    }

    /// The game after these tilts. Those that come after a win or a loss change nothing.
    pub fn replay(&self, moves: &[Dir]) -> Game<'_> {
        let mut game = self.play();
        for &dir in moves {
            game.tilt(dir);
        }
        game
    }
}

impl<'a> Game<'a> {
    pub(super) fn resume(board: &'a Board, marbles: impl Iterator<Item = Marble>, status: Status) -> Self {
        Self { board, position: Position::of(marbles), status }
    }

    /// Tilts the board and returns every marble's roll, or none if the game is over.
    ///
    /// Takes time in proportion to the marbles and the distance that they roll.
    pub fn tilt(&mut self, dir: Dir) -> Vec<Roll> {
        let mut rolls = Vec::new();
        if self.status == Status::Playing {
            (self.position, self.status) = self.position.tilt(self.board, dir, |roll| rolls.push(roll));
        }
        rolls
    }

    /// Whether the game is won, lost or still on.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The marbles that have not sunk, in reading order.
    pub fn marbles(&self) -> &[Marble] {
        self.position.marbles()
    }

    /// The board on which the game began.
    pub fn board(&self) -> &'a Board {
        self.board
    }

    /// A board that starts from the present position, unless the game is over. Solve it for a hint.
    pub fn remaining(&self) -> Option<Board> {
        if self.status != Status::Playing {
            return None;
        }
        let mut grid = self.board.grid.clone();
        self.board.marbles().for_each(|marble| grid.set(marble.pos, Cell::Floor));
        self.marbles().iter().for_each(|marble| grid.set(marble.pos, marble.colour.cell()));
        Board::of(grid, self.board.targets()).ok()
    }
}
