//! Walls and one hole inside an outer wall: a board before its marbles are placed.

use crate::grid::{Dir, Pos, Size};
use crate::tilt::{Board, Cell};
use crate::work::SeededRng;

/// The most rows or columns inside the outer wall.
pub(super) const MOST_SIDE: usize = 14;

/// Positions and the size leave the outer wall out.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) size: Size,
    /// For each row, a bit for each cell that is no wall. The hole's is set.
    pub(super) open: [u16; MOST_SIDE],
    pub(super) hole: Pos,
}

impl Layout {
    pub(super) fn random(size: Size, rng: &mut SeededRng) -> Self {
        let mut layout = Self { size, open: [0; MOST_SIDE], hole: size.pos(rng.below(size.area())) };
        let walls = rng.between(12, 32);
        for pos in size.positions() {
            if pos == layout.hole || !rng.chance(walls, 100) {
                layout.toggle(pos);
            }
        }
        layout
    }

    pub(super) fn is_open(&self, pos: Pos) -> bool {
        self.open[pos.row] >> pos.col & 1 != 0
    }

    fn toggle(&mut self, pos: Pos) {
        self.open[pos.row] ^= 1 << pos.col;
    }

    /// The cells where a marble can stand.
    pub(super) fn floor(&self) -> impl Iterator<Item = Pos> + Clone {
        self.size.positions().filter(|&pos| self.is_open(pos) && pos != self.hole)
    }

    /// The layout after a small random change.
    pub(super) fn mutated(mut self, rng: &mut SeededRng) -> Self {
        let mut pos = self.size.pos(rng.below(self.size.area()));
        match rng.below(32) {
            0 => self.hole = pos,
            1 => self.hole = self.hole.step(rng.pick(&Dir::ALL), self.size).unwrap_or(pos),
            kind => {
                // A wall that moves, or a few that change together, often keep what a single change would break.
                for _ in 0..=usize::from(kind >= 14) + usize::from(kind >= 26) {
                    self.toggle(pos);
                    for _ in 0..=rng.below(2) {
                        pos = pos.step(rng.pick(&Dir::ALL), self.size).unwrap_or(pos);
                    }
                }
            }
        }
        self.open[self.hole.row] |= 1 << self.hole.col;
        self
    }

    /// As [`Layout::mutated`], but one time in four a row or a column goes and another grows. A deep layout is a few
    /// chambers that both marbles pass through again and again, and this makes room in one without breaking the others.
    pub(super) fn regrown(self, rng: &mut SeededRng) -> Self {
        let layout = match rng.below(8) {
            0 if self.size.rows > 1 => self.without_a_row(rng).with_a_row(rng),
            1 if self.size.cols > 1 => self.transposed().without_a_row(rng).with_a_row(rng).transposed(),
            _ => return self.mutated(rng),
        };
        if rng.chance(1, 4) { layout.mutated(rng) } else { layout }
    }

    /// The new row is a copy of its neighbour, or wall along an edge.
    fn with_a_row(mut self, rng: &mut SeededRng) -> Self {
        let (rows, line) = (self.size.rows, rng.below(self.size.rows + 2));
        let at = line.saturating_sub(1);
        self.open.copy_within(at..rows, at + 1);
        if line == 0 || line == rows + 1 {
            self.open[at] = 0;
        }
        self.hole.row += usize::from(self.hole.row > at || self.hole.row == at && (line == 0 || rng.coin()));
        self.size.rows += 1;
        self
    }

    fn without_a_row(mut self, rng: &mut SeededRng) -> Self {
        let (rows, at) = (self.size.rows, rng.below(self.size.rows));
        self.open.copy_within(at + 1..rows, at);
        (self.open[rows - 1], self.size.rows) = (0, rows - 1);
        self.hole.row = (self.hole.row - usize::from(self.hole.row > at)).min(rows - 2);
        self.open[self.hole.row] |= 1 << self.hole.col;
        self
    }

    fn transposed(self) -> Self {
        let column = |col: usize| self.open.iter().rfold(0, |bits, row| bits << 1 | row >> col & 1);
        Self {
            size: Size::new(self.size.cols, self.size.rows),
            open: std::array::from_fn(column),
            hole: Pos::new(self.hole.col, self.hole.row),
        }
    }

    /// The board with its outer wall and two marbles, which may stand in place of walls.
    pub(super) fn board(&self, red: Pos, blue: Pos) -> Option<Board> {
        let size = Size::new(self.size.rows + 2, self.size.cols + 2);
        let cell = |pos: Pos| match Pos::new(pos.row.wrapping_sub(1), pos.col.wrapping_sub(1)) {
            pos if pos == red => Cell::Red,
            pos if pos == blue => Cell::Blue,
            pos if pos == self.hole => Cell::Hole,
            pos if self.size.contains(pos) && self.is_open(pos) => Cell::Floor,
            _ => Cell::Wall,
        };
        Board::from_fn(size, cell).ok()
    }
}
