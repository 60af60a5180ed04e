use std::fmt;

use crate::grid::{Grid, Pos, Size, Symbol, Symmetry, scan};

/// What a cell of a tilt board holds at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
#[non_exhaustive]
pub enum Cell {
    /// `#`
    Wall = b'#',
    /// `.`
    Floor = b'.',
    /// `O`
    Hole = b'O',
    /// `R`, a marble to sink.
    Red = b'R',
    /// `B`, a marble to keep out of the holes.
    Blue = b'B',
}

impl Cell {
    pub(crate) const SYMBOLS: [u8; 5] = *b"#.ORB";

    /// The character that stands for this cell in a board's text.
    pub const fn symbol(self) -> char {
        self as u8 as char
    }
}

impl Symbol for Cell {
    fn to_byte(self) -> u8 {
        self as u8
    }

    fn from_byte(byte: u8) -> Self {
        match byte {
            b'#' => Self::Wall,
            b'O' => Self::Hole,
            b'R' => Self::Red,
            b'B' => Self::Blue,
            _ => Self::Floor,
        }
    }
}

/// Why some cells are not a tilt board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There is nothing to sink.
    #[error("the board has no red marble")]
    NoRed,
    /// There is nowhere to sink it.
    #[error("the board has no hole")]
    NoHole,
    /// There are more than [`Board::MAX_CELLS`] cells.
    #[error("a tilt board has at most {} cells", Board::MAX_CELLS)]
    TooLarge,
}

/// How many pieces a board has, counted once because the solver and the judges' limits both ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Census {
    pub(crate) reds: u32,
    pub(crate) blues: u32,
    pub(crate) holes: u32,
    /// Whether every outermost cell is a wall.
    pub(crate) walled: bool,
}

impl Census {
    /// One red, one blue and one hole, as in the judges' problems.
    pub(crate) fn is_pair(self) -> bool {
        (self.reds, self.blues, self.holes) == (1, 1, 1)
    }
}

/// A tilt board with at least one red marble and one hole.
///
/// Parse one from text with [`str::parse`]. It displays in the judges' format: a size line, then the rows.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) grid: Grid<Cell>,
    pub(crate) census: Census,
}

impl Board {
    /// The most cells that a board may have: as many as 4096x4096.
    pub const MAX_CELLS: usize = 1 << 24;

    /// The board whose cells `cell` gives, asked in reading order.
    ///
    /// # Errors
    /// If it has no red marble, no hole, or too many cells.
    pub fn from_fn(size: Size, cell: impl FnMut(Pos) -> Cell) -> Result<Self, BoardError> {
        match size.area() {
            0 => Err(BoardError::NoRed),
            1..=Self::MAX_CELLS => Self::from_grid(Grid::from_fn(size, cell)),
            _ => Err(BoardError::TooLarge),
        }
    }

    #[inline]
    pub(crate) fn from_grid(grid: Grid<Cell>) -> Result<Self, BoardError> {
        if grid.size().area() > Self::MAX_CELLS {
            return Err(BoardError::TooLarge);
        }
        let count = |cell: Cell| scan::count(grid.text(), [cell as u8]) as u32;
        match (count(Cell::Red), count(Cell::Blue), count(Cell::Hole)) {
            (0, _, _) => Err(BoardError::NoRed),
            (_, _, 0) => Err(BoardError::NoHole),
            (reds, blues, holes) => Ok(Self { census: Census { reds, blues, holes, walled: is_walled(&grid) }, grid }),
        }
    }

    /// The numbers of rows and columns, with the outer wall if there is one.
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

    /// The number of marbles of both colours.
    pub fn marble_count(&self) -> usize {
        (self.census.reds + self.census.blues) as usize
    }

    /// The board flipped or turned.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        Self { grid: self.grid.transformed(symmetry), census: self.census }
    }

    /// The board with one cell changed, if that is still a board.
    pub(crate) fn with(&self, pos: Pos, cell: Cell) -> Option<Self> {
        let mut grid = self.grid.clone();
        grid.set(pos, cell);
        Self::from_grid(grid).ok()
    }
}

#[inline]
fn is_walled(grid: &Grid<Cell>) -> bool {
    let (text, cols) = (grid.text(), grid.size().cols);
    let (top, bottom) = (&text[..cols], &text[text.len() - cols - 1..][..cols]);
    let mut stray = top.iter().zip(bottom).fold(0, |stray, (a, b)| stray | a ^ b'#' | b ^ b'#');
    for row in 1..grid.size().rows {
        stray |= text[row * (cols + 1)] ^ b'#' | text[row * (cols + 1) + cols - 1] ^ b'#';
    }
    stray == 0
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
