//! A board of any puzzle, and what can be done with it whichever it is.
//!
//! This is where the kinds of puzzle are told apart. Front ends read a [`Board`], and ask it for an [`Answer`] or an
//! [`Explanation`].
//!
//! ```
//! # use carom_puzzles as carom;
//! use carom::puzzle::{Board, Detail};
//! use carom::tilt::Solver;
//!
//! for (text, fewest) in [("R.#\n..O", Some(2)), ("V.H\n#..", Some(1)), ("ORB", None)] {
//!     let board: Board = text.parse()?;
//!     assert_eq!(board.solve(&Solver::new(), Detail::Count)?.fewest(), fewest);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod explain;
mod report;

use std::fmt;
use std::ops::Range;

pub use self::answer::{Answer, Detail};
pub use self::explain::{Attempt, ExplainError, Explanation};
pub use self::report::Report;
use crate::grid::{Grid, Size, Symmetry, Text, scan};
use crate::{mirror, tilt};
use carom_prose::{Phrase, Worded, phrase};

/// Which game a board belongs to. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Puzzle {
    /// See [`tilt`].
    Tilt,
    /// See [`mirror`].
    Mirror,
}

impl Puzzle {
    /// Every puzzle.
    pub const ALL: &[Self] = &[Self::Tilt, Self::Mirror];

    /// `tilt` or `mirror`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Tilt => "tilt",
            Self::Mirror => "mirror",
        }
    }

    /// How many of the bytes are this puzzle's cells.
    #[inline]
    pub fn count_cells(self, bytes: &[u8]) -> usize {
        match self {
            Self::Tilt => scan::count(bytes, tilt::Cell::SYMBOLS),
            Self::Mirror => scan::count(bytes, mirror::Cell::SYMBOLS),
        }
    }

    /// The caller has checked that `text` is `size.rows` lines of `size.cols` of this puzzle's cells.
    #[inline]
    pub(crate) fn board(self, size: Size, text: Text) -> Result<Board, tilt::BoardError> {
        match self {
            Self::Tilt => tilt::Board::from_grid(Grid::from_text(size, text)).map(Board::Tilt),
            Self::Mirror => Ok(Board::Mirror(mirror::Board { grid: Grid::from_text(size, text) })),
        }
    }
}

impl Worded for Puzzle {
    fn phrase(&self) -> Phrase {
        phrase!(match self {
            Self::Tilt => "name-of-tilt",
            Self::Mirror => "name-of-mirror",
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A board of either puzzle. It displays in the judges' format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Board {
    /// A tilt board.
    Tilt(tilt::Board),
    /// A mirror board.
    Mirror(mirror::Board),
}

impl Board {
    /// Which game it belongs to.
    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Tilt(_) => Puzzle::Tilt,
            Self::Mirror(_) => Puzzle::Mirror,
        }
    }

    /// The numbers of rows and columns.
    pub fn size(&self) -> Size {
        match self {
            Self::Tilt(board) => board.size(),
            Self::Mirror(board) => board.size(),
        }
    }

    /// The board flipped or turned.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        match self {
            Self::Tilt(board) => board.transformed(symmetry).into(),
            Self::Mirror(board) => board.transformed(symmetry).into(),
        }
    }

    /// For what only tilt has, such as moves.
    #[inline]
    pub fn as_tilt(&self) -> Option<&tilt::Board> {
        match self {
            Self::Tilt(board) => Some(board),
            Self::Mirror(_) => None,
        }
    }

    /// The board with a run of rows and a run of columns taken out, if that is still a board.
    pub fn without(&self, rows: Range<usize>, cols: Range<usize>) -> Option<Self> {
        match self {
            Self::Tilt(board) => tilt::Board::from_grid(board.grid.without(rows, cols)).ok().map(Self::Tilt),
            Self::Mirror(board) => Some(mirror::Board { grid: board.grid.without(rows, cols) }.into()),
        }
    }

    /// The board with floor in a run of cells, in reading order, unless that changes nothing. A tilt board keeps its
    /// marbles, holes and outer wall.
    pub fn cleared(&self, cells: Range<usize>) -> Option<Self> {
        let size = self.size();
        let cells = cells.map(|index| size.pos(index));
        match self {
            Self::Tilt(board) => {
                let walls = cells.filter(|&pos| board.grid.at(pos) == tilt::Cell::Wall && !size.is_edge(pos));
                tilt::Board::from_grid(board.grid.with_all(walls, tilt::Cell::Floor)?).ok().map(Self::Tilt)
            }
            Self::Mirror(board) => {
                let pieces = cells.filter(|&pos| board.grid.at(pos) != mirror::Cell::Floor);
                Some(mirror::Board { grid: board.grid.with_all(pieces, mirror::Cell::Floor)? }.into())
            }
        }
    }
}

impl From<tilt::Board> for Board {
    fn from(board: tilt::Board) -> Self {
        Self::Tilt(board)
    }
}

impl From<mirror::Board> for Board {
    fn from(board: mirror::Board) -> Self {
        Self::Mirror(board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tilt(board) => board.fmt(f),
            Self::Mirror(board) => board.fmt(f),
        }
    }
}
