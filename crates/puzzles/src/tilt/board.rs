use std::fmt;
use std::ops::Range;

use super::cell::Terrain;
use super::goal::Goal;
use super::{Cell, Marble, Target};
use crate::grid::{Dir, Grid, Pos, Size, Symmetry, scan};
use carom_prose::{Phrase, Worded, phrase};

/// Why some cells are not a tilt board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.phrase())]
pub enum BoardError {
    /// There is nothing to sink.
    NoRed,
    /// There is nowhere to sink it.
    NoHole,
    /// There are more than [`Board::MAX_CELLS`] cells.
    TooLarge,
    /// A cell to change is not on the board.
    OffBoard(Pos),
    /// The list of targets is empty.
    NoTarget,
    /// A target is not on the board.
    TargetOffBoard(Pos),
    /// A target is on a wall.
    TargetOnWall(Pos),
    /// A cell is a target twice.
    TargetTwice(Pos),
    /// A board with targets has a hole.
    HoleAndTargets,
}

impl Worded for BoardError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::NoRed => phrase!("read-no-red"),
            Self::NoHole => phrase!("read-no-hole"),
            Self::TooLarge => phrase!("board-too-large-for-tilt", most = Board::MAX_CELLS),
            Self::OffBoard(at) => phrase!("board-has-no-cell", at = at),
            Self::NoTarget => phrase!("board-no-target"),
            Self::TargetOffBoard(at) => {
                phrase!("board-target-off-board", row = at.row.saturating_add(1), col = at.col.saturating_add(1))
            }
            Self::TargetOnWall(at) => phrase!("board-target-on-wall", row = at.row + 1, col = at.col + 1),
            Self::TargetTwice(at) => phrase!("board-target-twice", at = at),
            Self::HoleAndTargets => phrase!("board-hole-and-targets"),
        }
    }
}

/// How many pieces a board has, counted once because the solver and the judges' limits both ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PieceCounts {
    pub(crate) reds: u32,
    pub(crate) blues: u32,
    pub(crate) holes: u32,
    /// Whether every outermost cell is a wall.
    pub(crate) walled: bool,
}

impl PieceCounts {
    /// One red, one blue and one hole, as in the judges' problems.
    pub(crate) fn is_pair(self) -> bool {
        (self.reds, self.blues, self.holes) == (1, 1, 1)
    }
}

/// A tilt board with at least one red marble and one hole, or with [targets](Board::with_targets) and no hole.
///
/// Parse one from text with [`str::parse`]. It displays in the judges' format: a size line, then the rows. A line for
/// each target follows.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) grid: Grid<Cell>,
    pub(crate) counts: PieceCounts,
    pub(crate) goal: Goal,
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

    #[expect(clippy::inline_always, reason = "a call copies each board of a batch once more")]
    #[inline(always)]
    pub(crate) fn from_grid(grid: Grid<Cell>) -> Result<Self, BoardError> {
        if grid.size().area() > Self::MAX_CELLS {
            return Err(BoardError::TooLarge);
        }
        let count = |cell: Cell| scan::count(grid.text(), [cell as u8]) as u32;
        match (count(Cell::Red), count(Cell::Blue), count(Cell::Hole)) {
            (0, _, _) => Err(BoardError::NoRed),
            (_, _, 0) => Err(BoardError::NoHole),
            (reds, blues, holes) => Ok(Self {
                counts: PieceCounts { reds, blues, holes, walled: is_walled(&grid) },
                goal: Goal::SinkReds,
                grid,
            }),
        }
    }

    /// The caller has checked that the cells have an outer wall, and one each of `R`, `B` and `O`.
    #[inline]
    pub(crate) const fn walled_pair(grid: Grid<Cell>) -> Self {
        Self { grid, counts: PieceCounts { reds: 1, blues: 1, holes: 1, walled: true }, goal: Goal::SinkReds }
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
        (self.counts.reds + self.counts.blues) as usize
    }

    /// Whether it has an outer wall, and one each of `O`, `R` and `B`, as the judges' problems do.
    #[inline]
    pub fn is_walled_pair(&self) -> bool {
        self.counts.walled && self.counts.is_pair()
    }

    /// The board flipped or turned.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let goal = match &self.goal {
            Goal::SinkReds => Goal::SinkReds,
            Goal::Rest(targets) => {
                let moved = |target: &Target| Target { pos: symmetry.image(target.pos, self.size()), ..*target };
                let mut targets: Vec<_> = targets.iter().map(moved).collect();
                targets.sort_unstable();
                Goal::Rest(targets.into())
            }
        };
        Self { grid: self.grid.transformed(symmetry), counts: self.counts, goal }
    }

    /// The board with one cell changed.
    ///
    /// # Errors
    /// If the cell is off the board, or was the last red marble or the last hole. With targets: if it would be a hole,
    /// or a wall on one of them.
    pub fn with_cell(&self, pos: Pos, cell: Cell) -> Result<Self, BoardError> {
        let pos = self.size().contains(pos).then_some(pos).ok_or(BoardError::OffBoard(pos))?;
        let mut grid = self.grid.clone();
        grid.set(pos, cell);
        Self::of(grid, self.targets())
    }

    /// The marbles where they start, in reading order.
    pub fn marbles(&self) -> impl Iterator<Item = Marble> {
        self.grid
            .find([Cell::Red, Cell::Blue])
            .filter_map(|pos| Some(Marble { pos, colour: self.grid.at(pos).marble()? }))
    }

    /// Takes the cells that no wall parts from `from`, unless they are taken already. `visit` gets them in runs along rows.
    pub(crate) fn flood(&self, from: Pos, is_taken: &mut [bool], mut visit: impl FnMut(usize, Range<usize>)) {
        let (size, mut seeds) = (self.size(), vec![from]);
        let cells_of = |row: usize| &self.grid.text()[row * (size.cols + 1)..][..size.cols];
        while let Some(Pos { row, col }) = seeds.pop() {
            if is_taken[row * size.cols + col] {
                continue;
            }
            let (before, after) = cells_of(row).split_at(col);
            let first = before.iter().rposition(|&cell| cell == b'#').map_or(0, |wall| wall + 1);
            let end = after.iter().position(|&cell| cell == b'#').map_or(size.cols, |wall| col + wall);
            is_taken[row * size.cols..][first..end].fill(true);
            visit(row, first..end);
            for row in [row.wrapping_sub(1), row + 1].into_iter().filter(|&row| row < size.rows) {
                let (cells, is_taken) = (cells_of(row), &is_taken[row * size.cols..]);
                let begins = |&col: &usize| cells[col] != b'#' && (col == first || cells[col - 1] == b'#');
                seeds.extend((first..end).filter(begins).filter(|&col| !is_taken[col]).map(|col| Pos::new(row, col)));
            }
        }
    }

    /// The next cell this way, unless a wall or the board's edge comes first. Marbles are not in the way here.
    #[inline]
    pub(crate) fn next(&self, pos: Pos, dir: Dir) -> Option<(Pos, Terrain)> {
        let next = pos.step(dir, self.size())?;
        Some((next, self.grid.at(next).terrain()?))
    }
}

#[inline]
pub(super) fn is_walled(grid: &Grid<Cell>) -> bool {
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
        self.grid.fmt(f)?;
        self.targets().iter().try_for_each(|target| writeln!(f, "{target}"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
