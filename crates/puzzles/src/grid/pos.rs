use std::fmt;
use std::str::FromStr;

use super::Dir;
use carom_prose::{Phrase, Worded, phrase};

/// A cell's place. The fields count from 0; the text form, `ROW,COL`, counts from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Rows above this one.
    pub row: usize,
    /// Columns to the left of this one.
    pub col: usize,
}

impl Pos {
    /// The cell in `row` and `col`, counted from 0.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The neighbouring cell, unless the step leaves a board of this size.
    pub fn step(self, dir: Dir, size: Size) -> Option<Self> {
        let (down, right) = dir.delta();
        let next = Self::new(self.row.checked_add_signed(down)?, self.col.checked_add_signed(right)?);
        size.contains(next).then_some(next)
    }

    /// This cell, `other` in the same row or column, and the cells between, in reading order.
    pub fn line_to(self, other: Self) -> impl ExactSizeIterator<Item = Self> {
        let (first, last) = (self.min(other), self.max(other));
        let (down, right) = (last.row - first.row, last.col - first.col);
        #[expect(clippy::range_plus_one, reason = "an inclusive range of `usize` has no exact size")]
        (0..down + right + 1).map(move |steps| Self::new(first.row + steps.min(down), first.col + steps.min(right)))
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row.saturating_add(1), self.col.saturating_add(1))
    }
}

impl FromStr for Pos {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (row, col) = positive_pair(text.trim_matches(['(', ')', '[', ']']), &[',']).ok_or(ParseError::Pos)?;
        Ok(Self::new(row - 1, col - 1))
    }
}

/// A board's extent. The text form is `ROWSxCOLS`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// A board of `rows` by `cols` cells.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// The number of cells, or `usize::MAX` if there are more.
    pub const fn area(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    /// Whether the cell is on the board.
    pub const fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }

    /// Whether a cell is in the first or the last row or column.
    pub const fn is_edge(self, pos: Pos) -> bool {
        pos.row == 0 || pos.col == 0 || pos.row + 1 == self.rows || pos.col + 1 == self.cols
    }

    /// What is left without the outermost cells.
    #[must_use]
    pub const fn inner(self) -> Self {
        Self::new(self.rows.saturating_sub(2), self.cols.saturating_sub(2))
    }

    /// The cell's number in reading order.
    /// The number of a cell in reading order.
    pub const fn index(self, pos: Pos) -> usize {
        pos.row * self.cols + pos.col
    }

    /// The cell with this number in reading order.
    pub const fn pos(self, index: usize) -> Pos {
        Pos::new(index / self.cols, index % self.cols)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (rows, cols) = positive_pair(text, &['x', 'X', '×']).ok_or(ParseError::Size)?;
        Ok(Self::new(rows, cols))
    }
}

/// Text that does not name a position or a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.phrase())]
pub enum ParseError {
    /// Not of the form `ROW,COL`.
    Pos,
    /// Not of the form `ROWSxCOLS`.
    Size,
}

impl Worded for ParseError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Pos => phrase!("bad-cell"),
            Self::Size => phrase!("bad-size"),
        }
    }
}

fn positive_pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let positive = |text: &str| text.trim().parse().ok().filter(|&number| number > 0);
    let (first, second) = text.split_once(separators)?;
    positive(first).zip(positive(second))
}
