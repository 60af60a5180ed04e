//! A cell of a board's text, and the two things that it says: what ground is there, and what stands on it.

use crate::grid::Symbol;

/// What a cell of a tilt board holds at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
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

/// What a marble finds in a cell that it can enter. It stays the same for the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Terrain {
    Floor,
    Hole,
}

/// Which kind a marble is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Colour {
    /// Must sink.
    Red,
    /// Must not.
    Blue,
}

impl Cell {
    pub(crate) const SYMBOLS: [u8; 5] = *b"#.ORB";

    /// The character that stands for this cell in a board's text.
    pub const fn symbol(self) -> char {
        self as u8 as char
    }

    /// `None` for a wall.
    #[inline]
    pub(crate) const fn terrain(self) -> Option<Terrain> {
        match self {
            Self::Wall => None,
            Self::Hole => Some(Terrain::Hole),
            Self::Floor | Self::Red | Self::Blue => Some(Terrain::Floor),
        }
    }

    /// The marble that starts here.
    #[inline]
    pub const fn marble(self) -> Option<Colour> {
        match self {
            Self::Red => Some(Colour::Red),
            Self::Blue => Some(Colour::Blue),
            Self::Wall | Self::Floor | Self::Hole => None,
        }
    }
}

impl Symbol for Cell {
    fn to_byte(self) -> u8 {
        self as u8
    }

    fn from_byte(byte: u8) -> Self {
        let cell = match byte {
            b'#' => Self::Wall,
            b'O' => Self::Hole,
            b'R' => Self::Red,
            b'B' => Self::Blue,
            _ => Self::Floor,
        };
        debug_assert_eq!(cell as u8, byte, "a cell is missing above");
        cell
    }
}

impl Colour {
    /// `red` or `blue`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Blue => "blue",
        }
    }

    pub(crate) const fn cell(self) -> Cell {
        match self {
            Self::Red => Cell::Red,
            Self::Blue => Cell::Blue,
        }
    }
}
