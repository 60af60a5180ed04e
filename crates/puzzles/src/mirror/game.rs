//! A game for a program to keep.

use std::collections::HashSet;

use super::{Board, BoardError};
use crate::grid::Pos;

/// A board in play, which remembers its rotations.
///
/// ```
/// # use carom_puzzles as carom;
/// use carom::mirror::Game;
///
/// let mut game = Game::new("V.H\n#..".parse()?);
/// while let Some(gargoyle) = game.hint() {
///     game.rotate(gargoyle)?;
/// }
/// assert!(game.board().is_solved() && game.rotated().count() == 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    start: Board,
    board: Board,
    turns: Vec<Pos>,
}

impl Game {
    /// A game with the gargoyles facing as they start.
    pub fn new(board: Board) -> Self {
        Self { start: board.clone(), board, turns: Vec::new() }
    }

    /// The board as it stands now. Ask it for its [beams](Board::beams) and their [paths](Board::beam_path).
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The gargoyles that do not face as they started, in reading order. Turning one back takes its rotation back.
    pub fn rotated(&self) -> impl Iterator<Item = Pos> {
        self.start.gargoyles().filter(|&pos| self.start.cell(pos) != self.board.cell(pos))
    }

    /// Rotates one gargoyle, in constant time.
    ///
    /// # Errors
    /// If the cell holds none.
    pub fn rotate(&mut self, gargoyle: Pos) -> Result<(), BoardError> {
        self.board.rotate(gargoyle).map(|()| self.turns.push(gargoyle))
    }

    /// Takes the last rotation back, and returns its gargoyle.
    pub fn undo(&mut self) -> Option<Pos> {
        self.turns.pop().filter(|&gargoyle| self.board.rotate(gargoyle).is_ok())
    }

    /// A gargoyle to rotate on the way to the nearest optimal solution, unless the game is there or is impossible.
    ///
    /// Takes nearly linear time in the cells.
    pub fn hint(&self) -> Option<Pos> {
        let (best, rotated) =
            (self.start.solve()?.into_iter().collect::<HashSet<_>>(), self.rotated().collect::<HashSet<_>>());
        self.start.groups().iter().find_map(|group| {
            let (wrong, right): (Vec<Pos>, Vec<Pos>) =
                group.gargoyles.iter().partition(|pos| best.contains(pos) != rotated.contains(pos));
            // A tied group's other state is as good, and what is right for one state is wrong for the other.
            if group.is_tied() && right.len() < wrong.len() { right } else { wrong }.first().copied()
        })
    }
}
