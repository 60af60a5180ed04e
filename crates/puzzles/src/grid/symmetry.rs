use super::{Axis, Dir, Pos, Size};

/// One of the eight ways to flip and turn a board. None of them changes a puzzle's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

impl Symmetry {
    const FLIP_COLS: u8 = 1;
    const FLIP_ROWS: u8 = 2;
    const TRANSPOSE: u8 = 4;

    /// All eight. The first changes nothing, and the first four keep a board's size.
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The flip that swaps left and right.
    pub const LEFT_TO_RIGHT: Self = Self(Self::FLIP_COLS);
    /// The flip that swaps top and bottom.
    pub const TOP_TO_BOTTOM: Self = Self(Self::FLIP_ROWS);
    /// Rows become columns.
    pub const TRANSPOSED: Self = Self(Self::TRANSPOSE);

    /// The one that turns left into `dir`, and keeps `/` and `\` as they are.
    pub const fn left_to(dir: Dir) -> Self {
        let half_turn = Self::FLIP_COLS | Self::FLIP_ROWS;
        Self(match dir {
            Dir::Left => 0,
            Dir::Right => half_turn,
            Dir::Up => Self::TRANSPOSE,
            Dir::Down => Self::TRANSPOSE | half_turn,
        })
    }

    pub(crate) const fn transposes(self) -> bool {
        self.0 & Self::TRANSPOSE != 0
    }

    /// Whether `/` becomes `\`.
    pub(crate) const fn swaps_diagonals(self) -> bool {
        (self.0 & Self::FLIP_COLS != 0) != (self.0 & Self::FLIP_ROWS != 0)
    }

    pub(crate) const fn size(self, size: Size) -> Size {
        if self.transposes() { Size::new(size.cols, size.rows) } else { size }
    }

    /// What a direction becomes.
    pub(crate) const fn dir(self, dir: Dir) -> Dir {
        let flip = match dir.axis() {
            Axis::Horizontal => Self::FLIP_COLS,
            Axis::Vertical => Self::FLIP_ROWS,
        };
        let flipped = if self.0 & flip == 0 { dir } else { dir.opposite() };
        if self.transposes() { flipped.axis().across().dirs()[flipped.is_forward() as usize] } else { flipped }
    }

    /// Where a cell of the original board, of this size, lands.
    pub(crate) const fn image(self, pos: Pos, size: Size) -> Pos {
        let Pos { row, col } = Self(self.0 & !Self::TRANSPOSE).source(pos, size);
        if self.transposes() { Pos::new(col, row) } else { Pos::new(row, col) }
    }

    /// The cell of the original board, of this size, that lands on `pos`.
    pub(crate) const fn source(self, pos: Pos, size: Size) -> Pos {
        let Pos { row, col } = if self.transposes() { Pos::new(pos.col, pos.row) } else { pos };
        Pos {
            row: if self.0 & Self::FLIP_ROWS == 0 { row } else { size.rows - 1 - row },
            col: if self.0 & Self::FLIP_COLS == 0 { col } else { size.cols - 1 - col },
        }
    }
}
