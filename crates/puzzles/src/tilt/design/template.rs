use std::fmt;

use crate::grid::{Grid, Pos, Size};
use crate::tilt::{Cell, Target};

/// A tilt board in which some cells are fixed and the rest are free, for [`Order::from_template`](super::Order::from_template).
///
/// Parse one from text with [`str::parse`]: it is written as a board is, with `?` for a free cell. It has no outer wall
/// unless it draws one. Any targets are fixed too.
#[derive(Clone, PartialEq, Eq)]
pub struct Template {
    /// With floor in the free cells.
    pub(super) fixed: Grid<Cell>,
    /// In reading order.
    pub(super) free: Vec<Pos>,
    pub(crate) targets: Vec<Target>,
}

impl Template {
    pub(crate) const FREE: u8 = b'?';

    /// `cell` gives `None` for a free one.
    pub(crate) fn from_fn(size: Size, cell: impl Fn(Pos) -> Option<Cell>) -> Self {
        let fixed = Grid::from_fn(size, |pos| cell(pos).unwrap_or(Cell::Floor));
        Self { fixed, free: size.positions().filter(|&pos| cell(pos).is_none()).collect(), targets: Vec::new() }
    }

    /// Free cells inside an outer wall.
    pub(super) fn walled(size: Size) -> Self {
        Self::from_fn(size, |pos| size.is_edge(pos).then_some(Cell::Wall))
    }

    /// The numbers of rows and columns.
    pub fn size(&self) -> Size {
        self.fixed.size()
    }

    pub(super) fn is_free(&self, pos: Pos) -> bool {
        self.free.binary_search(&pos).is_ok()
    }

    /// How many of these are fixed. An outer wall that goes all round is not counted.
    pub(super) fn count(&self, cell: Cell) -> usize {
        let size = self.size();
        let is_walled =
            cell == Cell::Wall && self.fixed.cells().all(|(pos, cell)| cell == Cell::Wall || !size.is_edge(pos));
        self.fixed.find([cell; 2]).filter(|&pos| !(is_walled && size.is_edge(pos))).count()
    }
}

impl fmt::Debug for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows: Vec<_> = self.fixed.rows().map(<[u8]>::to_vec).collect();
        self.free.iter().for_each(|pos| rows[pos.row][pos.col] = Self::FREE);
        f.debug_list().entries(rows.iter().map(|row| String::from_utf8_lossy(row))).entries(&self.targets).finish()
    }
}
