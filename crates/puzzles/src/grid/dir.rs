use std::fmt::{self, Write};

/// One of the four directions in which a marble or a beam travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Dir {
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
}

impl Dir {
    /// All four, in the order `L`, `R`, `U`, `D`.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The direction that a letter names, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|dir| dir.letter().eq_ignore_ascii_case(&letter))
    }

    /// `L`, `R`, `U` or `D`.
    pub const fn letter(self) -> char {
        ['L', 'R', 'U', 'D'][self as usize]
    }

    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The axis that this direction runs along.
    pub const fn axis(self) -> Axis {
        Axis::ALL[self as usize / 2]
    }

    /// Whether the row or column number grows on the way.
    pub const fn is_forward(self) -> bool {
        matches!(self, Self::Right | Self::Down)
    }

    /// The change of row and of column in one step.
    pub(crate) const fn delta(self) -> (isize, isize) {
        [(0, -1), (0, 1), (-1, 0), (1, 0)][self as usize]
    }
}

impl fmt::Display for Dir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

/// Along the rows, or along the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    /// Left and right.
    Horizontal,
    /// Up and down.
    Vertical,
}

impl Axis {
    /// Both, horizontal first.
    pub const ALL: [Self; 2] = [Self::Horizontal, Self::Vertical];

    /// The axis at right angles to this one.
    #[must_use]
    pub const fn across(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// Left and right, or up and down.
    pub const fn dirs(self) -> [Dir; 2] {
        [Dir::ALL[2 * self as usize], Dir::ALL[2 * self as usize + 1]]
    }
}
