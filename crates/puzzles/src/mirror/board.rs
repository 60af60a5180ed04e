use std::fmt;

use crate::grid::{Axis, Grid, Pos, Size, Symbol, Symmetry, scan};
use carom_prose::{Phrase, Worded, phrase};

/// What a cell of a mirror board holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Cell {
    /// `.`
    Floor = b'.',
    /// `#`, which no beam may meet.
    Obstacle = b'#',
    /// `/`, a two-sided mirror.
    Slash = b'/',
    /// `\`, a two-sided mirror.
    Backslash = b'\\',
    /// `V`, a gargoyle with faces up and down.
    Vertical = b'V',
    /// `H`, a gargoyle with faces left and right.
    Horizontal = b'H',
}

impl Cell {
    pub(crate) const SYMBOLS: [u8; 6] = *b".#/\\VH";

    /// The character that stands for this cell in a board's text.
    pub const fn symbol(self) -> char {
        self as u8 as char
    }

    /// The axis along which a gargoyle looks, or `None` for any other cell.
    pub const fn facing(self) -> Option<Axis> {
        match self {
            Self::Vertical => Some(Axis::Vertical),
            Self::Horizontal => Some(Axis::Horizontal),
            Self::Floor | Self::Obstacle | Self::Slash | Self::Backslash => None,
        }
    }

    pub(crate) const fn gargoyle(facing: Axis) -> Self {
        match facing {
            Axis::Vertical => Self::Vertical,
            Axis::Horizontal => Self::Horizontal,
        }
    }
}

impl Symbol for Cell {
    fn to_byte(self) -> u8 {
        self as u8
    }

    fn from_byte(byte: u8) -> Self {
        let cell = match byte {
            b'#' => Self::Obstacle,
            b'/' => Self::Slash,
            b'\\' => Self::Backslash,
            b'V' => Self::Vertical,
            b'H' => Self::Horizontal,
            _ => Self::Floor,
        };
        debug_assert_eq!(cell as u8, byte, "a cell is missing above");
        cell
    }

    fn under(self, symmetry: Symmetry) -> Self {
        match self {
            Self::Slash if symmetry.swaps_diagonals() => Self::Backslash,
            Self::Backslash if symmetry.swaps_diagonals() => Self::Slash,
            Self::Vertical if symmetry.transposes() => Self::Horizontal,
            Self::Horizontal if symmetry.transposes() => Self::Vertical,
            Self::Floor | Self::Obstacle | Self::Slash | Self::Backslash | Self::Vertical | Self::Horizontal => self,
        }
    }
}

/// Why a mirror board cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.phrase())]
pub enum BoardError {
    /// There are no rows, or no columns.
    Empty,
    /// There are more than [`Board::MAX_CELLS`] cells.
    TooLarge,
    /// A cell to rotate holds something else, or is off the board.
    NoGargoyle(Pos),
    /// A cell to change is not on the board.
    OffBoard(Pos),
}

impl Worded for BoardError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Empty => phrase!("board-empty"),
            Self::TooLarge => phrase!("board-too-large-for-mirror", most = Board::MAX_CELLS),
            Self::NoGargoyle(at) => phrase!("board-has-no-gargoyle", at = at),
            Self::OffBoard(at) => phrase!("board-has-no-cell", at = at),
        }
    }
}

/// A mirror board.
///
/// Parse one from text with [`str::parse`]. It displays in the judge's format: a size line, then the rows.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) grid: Grid<Cell>,
}

impl Board {
    /// The most cells that a board in memory may have. The reader can count the rotations of larger ones.
    pub const MAX_CELLS: usize = 1 << 29;

    /// The board whose cells `cell` gives, asked in reading order.
    ///
    /// # Errors
    /// If it has no cells, or too many.
    pub fn from_fn(size: Size, cell: impl FnMut(Pos) -> Cell) -> Result<Self, BoardError> {
        match size.area() {
            0 => Err(BoardError::Empty),
            1..=Self::MAX_CELLS => Ok(Self { grid: Grid::from_fn(size, cell) }),
            _ => Err(BoardError::TooLarge),
        }
    }

    /// The numbers of rows and columns.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// The cell at `pos`, unless that is off the board.
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        self.grid.get(pos)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Cell)> {
        self.grid.cells()
    }

    /// Where the gargoyles are, in reading order.
    pub fn gargoyles(&self) -> impl Iterator<Item = Pos> {
        self.grid.find([Cell::Vertical, Cell::Horizontal])
    }

    /// The number of gargoyles.
    pub fn gargoyle_count(&self) -> usize {
        scan::count(self.grid.text(), *b"VH")
    }

    /// The board with these gargoyles rotated. One that is listed twice is rotated back.
    ///
    /// # Errors
    /// If one of the cells holds no gargoyle.
    pub fn rotated(&self, gargoyles: &[Pos]) -> Result<Self, BoardError> {
        let mut board = self.clone();
        gargoyles.iter().try_for_each(|&pos| board.rotate(pos)).map(|()| board)
    }

    pub(super) fn rotate(&mut self, pos: Pos) -> Result<(), BoardError> {
        let facing = self.grid.get(pos).and_then(Cell::facing).ok_or(BoardError::NoGargoyle(pos))?;
        self.grid.set(pos, Cell::gargoyle(facing.across()));
        Ok(())
    }

    /// The board with one cell changed.
    ///
    /// # Errors
    /// If the cell is off the board.
    pub fn with_cell(&self, pos: Pos, cell: Cell) -> Result<Self, BoardError> {
        let on_board = self.size().contains(pos).then_some(pos);
        self.grid.with_all(on_board.into_iter(), cell).map(|grid| Self { grid }).ok_or(BoardError::OffBoard(pos))
    }

    /// The board with each cell as `change` makes it.
    #[must_use]
    pub fn map(&self, mut change: impl FnMut(Pos, Cell) -> Cell) -> Self {
        Self { grid: Grid::from_fn(self.size(), |pos| change(pos, self.grid.at(pos))) }
    }

    /// The board flipped or turned.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        Self { grid: self.grid.transformed(symmetry) }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.fmt(f)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.fmt(f)
    }
}
