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

    pub(super) fn toggle(&mut self, pos: Pos) {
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
