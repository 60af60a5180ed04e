//! Explanations for a terminal. Boards are drawn in ASCII, which is one column wide in every locale.

pub mod mirror;
pub mod tilt;

use std::ops::Range;

use crate::grid::{Pos, Size};
use carom_prose::Page;
use carom_prose::say;

/// The most rows of a board that are shown.
const TALLEST: usize = 32;

struct Window {
    rows: Range<usize>,
    cols: Range<usize>,
    is_whole: bool,
}

impl Window {
    /// The part of a board around `focus` that fits, at `cell_width` columns a cell. Says so if that is not all.
    fn around(page: &mut Page, size: Size, focus: Pos, cell_width: usize) -> Self {
        let around = |focus: usize, length: usize, room: usize| {
            let first = focus.saturating_sub(room / 2).min(length.saturating_sub(room));
            first..length.min(first + room)
        };
        let room = (page.width - 1 - size.rows.to_string().len()) / cell_width;
        let (rows, cols) = if size.rows <= TALLEST && size.cols <= room {
            (0..size.rows, 0..size.cols)
        } else {
            (around(focus.row, size.rows, TALLEST / 2), around(focus.col, size.cols, room.min(TALLEST)))
        };
        let window = Self { is_whole: Size::new(rows.len(), cols.len()) == size, rows, cols };
        if !window.is_whole {
            let (rows, cols) = (&window.rows, &window.cols);
            let (size, top, left) = (size.to_string(), rows.start + 1, cols.start + 1);
            page.gap();
            page.paragraph(&say!(
                page.words,
                "window",
                size = size,
                top = top,
                bottom = rows.end,
                left = left,
                right = cols.end
            ));
        }
        window
    }

    fn contains(&self, pos: Pos) -> bool {
        self.rows.contains(&pos.row) && self.cols.contains(&pos.col)
    }
}

/// A cell as prose names it.
pub(crate) fn at(pos: Pos) -> String {
    format!("({pos})")
}
