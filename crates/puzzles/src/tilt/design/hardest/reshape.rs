//! Changes that move many walls at once. They make room in one chamber of a deep layout without breaking the others.

use crate::grid::{Dir, Pos, Size};
use crate::tilt::design::layout::Layout;
use crate::work::SeededRng;

impl Layout {
    /// Another layout, after a random change that may be small or large.
    pub(super) fn reshaped(self, rng: &mut SeededRng) -> Self {
        loop {
            let mut layout = match rng.below(5) {
                0 => self.changed_along_rows(rng),
                1 => self.transposed().changed_along_rows(rng).transposed(),
                _ => self.mutated(rng),
            };
            layout.open[layout.hole.row] |= 1 << layout.hole.col;
            if (layout.open, layout.hole) != (self.open, self.hole) {
                return layout;
            }
        }
    }

    fn changed_along_rows(mut self, rng: &mut SeededRng) -> Self {
        let Size { rows, cols } = self.size;
        let (all, pos) = ((1 << cols) - 1, self.size.pos(rng.below(self.size.area())));
        match rng.below(13) {
            0..2 if rows > 1 => self = self.without_a_row(rng).with_a_row(rng),
            2 if rows > 1 => self = self.without_a_row(rng).with_a_row(rng).mutated(rng),
            3 => self.slide((2 << pos.col) - 1, rng),
            4 => self.slide(all >> pos.col << pos.col, rng),
            5..7 => {
                let other = rng.below(cols);
                self.slide((2 << pos.col.max(other)) - (1 << pos.col.min(other)), rng);
            }
            7..9 => {
                let width = rng.between(2, 3);
                for row in pos.row.saturating_sub(1)..(pos.row + rng.between(1, 2)).min(rows) {
                    let flips = rng.below(1 << width) & rng.below(1 << width);
                    self.open[row] ^= (flips << pos.col >> 1) as u16 & all;
                }
            }
            9..11 => self.open[pos.row] ^= 1 << pos.col | 1 << rng.below(cols),
            11 => {
                let mut beside = |pos: Pos| pos.step(rng.pick(&Dir::ALL), self.size).unwrap_or(pos);
                self.hole = beside(self.hole);
                let wall = beside(self.hole);
                self.toggle(wall);
            }
            _ => {
                let (col, row) = (rng.below(cols), rng.below(rows));
                self.toggle(pos);
                self.toggle(Pos::new(row, col));
            }
        }
        self
    }

    /// Moves some rows of these columns up or down by one.
    fn slide(&mut self, columns: u16, rng: &mut SeededRng) {
        let (from, to, before) = (rng.below(self.size.rows), rng.below(self.size.rows), *self);
        let (rows, step) = if from < to { (from..to, 1) } else { (to + 1..from + 1, -1) };
        for row in rows {
            let next = row.wrapping_add_signed(step);
            self.open[next] = before.open[next] & !columns | before.open[row] & columns;
            if before.hole.row == row && columns >> before.hole.col & 1 != 0 {
                self.hole.row = next;
            }
        }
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
        self
    }

    fn transposed(self) -> Self {
        let mut open = [0; _];
        for (row, bits) in self.open[..self.size.rows].iter().enumerate() {
            for (col, line) in open.iter_mut().enumerate() {
                *line |= if bits & 1 << col == 0 { 0 } else { 1 << row };
            }
        }
        Self { size: Size::new(self.size.cols, self.size.rows), open, hole: Pos::new(self.hole.col, self.hole.row) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tilt::design::layout::MOST_SIDE;

    #[test]
    fn a_layout_keeps_its_size_and_its_hole_and_opens_nothing_beyond_its_edges() {
        let mut rng = SeededRng::new(1, 0);
        for (rows, cols) in [(1, 3), (3, 1), (2, 2), (5, 8), (1, MOST_SIDE), (MOST_SIDE, MOST_SIDE)] {
            let mut layout = Layout::random(Size::new(rows, cols), &mut rng);
            for _ in 0..5000 {
                layout = layout.reshaped(&mut rng);
                assert!(
                    layout.size == Size::new(rows, cols)
                        && layout.size.contains(layout.hole)
                        && layout.is_open(layout.hole)
                );
                assert_eq!(
                    layout.open.iter().map(|bits| bits.count_ones() as usize).sum::<usize>(),
                    layout.floor().count() + 1
                );
            }
        }
    }
}
