//! A game for a program to keep.

use std::collections::HashMap;

use super::{Board, Colour, Game, Moves, Roll, Solver, Status, Stop, Unfinished};
use crate::grid::{Dir, Pos};

/// A marble that can be followed through a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TrackedMarble {
    /// Its colour.
    pub colour: Colour,
    /// Where it rests, or the hole that took it.
    pub pos: Pos,
    /// Whether it is gone.
    pub is_sunk: bool,
}

/// A game that owns its board, remembers its tilts, and tells its marbles apart.
///
/// A [`Game`] is lighter, and is the one to search over.
///
/// ```
/// # use carom_puzzles as carom;
/// use carom::grid::{Dir, Pos};
/// use carom::tilt::{OwnedGame, Solver, Status};
///
/// let mut game = OwnedGame::new("R.B\n#O#".parse()?);
/// game.tilt(Dir::Left);
/// assert_eq!(game.marbles()[1].pos, Pos::new(0, 1));
/// game.undo();
/// for &dir in &game.hint(&Solver::new())?.expect("the game can be won") {
///     game.tilt(dir);
/// }
/// assert!(game.status() == Status::Won && game.marbles()[0].is_sunk);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct OwnedGame {
    board: Board,
    moves: Moves,
    marbles: Vec<TrackedMarble>,
    status: Status,
    /// For each tilt, the marbles that it moved: their numbers, and where they were.
    history: Vec<Vec<(usize, Pos)>>,
}

impl OwnedGame {
    /// A game with the marbles where they start.
    pub fn new(board: Board) -> Self {
        let marbles = board
            .marbles()
            .map(|marble| TrackedMarble { colour: marble.colour, pos: marble.pos, is_sunk: false })
            .collect();
        Self { status: board.play().status(), board, moves: Moves::default(), marbles, history: Vec::new() }
    }

    /// The board on which the game began.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The tilts so far.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// Every marble, sunk or not. Each keeps its place in this list, which is in the reading order of the start.
    pub fn marbles(&self) -> &[TrackedMarble] {
        &self.marbles
    }

    /// Whether the game is won, lost or still on.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Tilts the board, and returns the roll of each marble that moved, with its place in [`OwnedGame::marbles`].
    ///
    /// If none moves, or the game is over, the tilt is not counted.
    pub fn tilt(&mut self, dir: Dir) -> Vec<(usize, Roll)> {
        let mut game = self.game();
        let mut rolls: HashMap<_, _> =
            game.tilt(dir).into_iter().filter(|roll| roll.from != roll.to).map(|roll| (roll.from, roll)).collect();
        self.status = game.status();
        let moved: Vec<_> = self
            .marbles
            .iter()
            .enumerate()
            .filter_map(|(number, marble)| Some((number, rolls.remove(&marble.pos)?)))
            .collect();
        for &(number, roll) in &moved {
            self.marbles[number] =
                TrackedMarble { colour: roll.colour, pos: roll.to, is_sunk: roll.stop == Stop::Sank };
        }
        if !moved.is_empty() {
            self.moves.push(dir);
            self.history.push(moved.iter().map(|&(number, roll)| (number, roll.from)).collect());
        }
        moved
    }

    /// Takes the last tilt back, and returns it.
    pub fn undo(&mut self) -> Option<Dir> {
        for (number, pos) in self.history.pop()? {
            self.marbles[number] = TrackedMarble { pos, is_sunk: false, ..self.marbles[number] };
        }
        self.status = Status::Playing;
        self.moves.pop()
    }

    /// A board that starts from the present position, unless the game is over.
    pub fn remaining(&self) -> Option<Board> {
        self.game().remaining()
    }

    /// A shortest way to win from here, if the game is still on and there is one.
    ///
    /// # Errors
    /// If the search runs out of memory.
    pub fn hint(&self, solver: &Solver) -> Result<Option<Moves>, Unfinished> {
        self.remaining().map_or(Ok(None), |board| solver.solve(&board))
    }

    fn game(&self) -> Game<'_> {
        let left = self.marbles.iter().filter(|marble| !marble.is_sunk);
        Game::resume(
            &self.board,
            left.map(|marble| super::Marble { pos: marble.pos, colour: marble.colour }),
            self.status,
        )
    }
}
