//! A rectangle of cells, held as its own text.
//!
//! Each cell is its ASCII symbol and each row ends in `\n`. Clean input thus becomes a grid in one copy, vector code
//! can scan it, and a grid of judge size needs no allocation.

use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::marker::PhantomData;
use std::ops::Range;

use smallvec::SmallVec;

use super::{Pos, Size, Symmetry};

/// A cell that is written as one ASCII character.
pub(crate) trait Symbol: Copy + PartialEq {
    fn to_byte(self) -> u8;

    /// Only ever given what [`Symbol::to_byte`] returns.
    fn from_byte(byte: u8) -> Self;

    /// How the cell looks once the board is flipped or turned.
    fn under(self, _: Symmetry) -> Self {
        self
    }
}

/// Ten rows of ten cells and their line ends fit inline.
pub(crate) type Text = SmallVec<[u8; 112]>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Grid<C> {
    size: Size,
    text: Text,
    cells: PhantomData<C>,
}

impl<C: Symbol> Grid<C> {
    pub(crate) fn from_fn(size: Size, mut cell: impl FnMut(Pos) -> C) -> Self {
        let mut text = Text::with_capacity(size.area() + size.rows);
        for row in 0..size.rows {
            text.extend((0..size.cols).map(|col| cell(Pos::new(row, col)).to_byte()));
            text.push(b'\n');
        }
        Self::from_text(size, text)
    }

    /// The caller has checked that `text` is `size.rows` lines of `size.cols` symbols.
    #[inline]
    pub(crate) fn from_text(size: Size, text: Text) -> Self {
        debug_assert_eq!(text.len(), size.area() + size.rows);
        Self { size, text, cells: PhantomData }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn text(&self) -> &[u8] {
        &self.text
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.text.chunks_exact(self.size.cols + 1).map(|line| &line[..self.size.cols])
    }

    /// The cell at a position known to be on the grid.
    pub(crate) fn at(&self, pos: Pos) -> C {
        C::from_byte(self.text[self.offset(pos)])
    }

    pub(crate) fn get(&self, pos: Pos) -> Option<C> {
        self.size.contains(pos).then(|| self.at(pos))
    }

    pub(crate) fn set(&mut self, pos: Pos, cell: C) {
        let offset = self.offset(pos);
        self.text[offset] = cell.to_byte();
    }

    /// The grid with this cell in all these places, unless there are none.
    pub(crate) fn with_all(&self, places: impl Iterator<Item = Pos>, cell: C) -> Option<Self> {
        let mut places = places.peekable();
        let mut grid = places.peek().map(|_| self.clone())?;
        places.for_each(|pos| grid.set(pos, cell));
        Some(grid)
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = (Pos, C)> + Clone {
        self.size.positions().map(|pos| (pos, self.at(pos)))
    }

    /// Where the cells of either kind are, in reading order.
    pub(crate) fn find(&self, kinds: [C; 2]) -> impl Iterator<Item = Pos> {
        let lines = Size::new(self.size.rows, self.size.cols + 1);
        memchr::memchr2_iter(kinds[0].to_byte(), kinds[1].to_byte(), &self.text).map(move |offset| lines.pos(offset))
    }

    pub(crate) fn transformed(&self, symmetry: Symmetry) -> Self {
        Self::from_fn(symmetry.size(self.size), |pos| self.at(symmetry.source(pos, self.size)).under(symmetry))
    }

    /// A hash that is the same for all eight flips and turns of this grid.
    pub(crate) fn fingerprint(&self) -> u64 {
        least_hash(|symmetry| self.transformed(symmetry))
    }

    /// The grid with a run of rows and a run of columns taken out.
    pub(crate) fn without(&self, rows: Range<usize>, cols: Range<usize>) -> Self {
        let skip = |index: usize, gap: &Range<usize>| if index < gap.start { index } else { index + gap.len() };
        let size = Size::new(self.size.rows - rows.len(), self.size.cols - cols.len());
        Self::from_fn(size, |pos| self.at(Pos::new(skip(pos.row, &rows), skip(pos.col, &cols))))
    }

    fn offset(&self, pos: Pos) -> usize {
        debug_assert!(self.size.contains(pos));
        pos.row * (self.size.cols + 1) + pos.col
    }
}

/// One hash for the grids that `view` gives for the eight flips and turns, in whichever order it gives them.
pub(crate) fn least_hash<C: Symbol>(view: impl Fn(Symmetry) -> Grid<C>) -> u64 {
    let hash = |symmetry| BuildHasherDefault::<DefaultHasher>::new().hash_one(view(symmetry).text());
    Symmetry::ALL.into_iter().map(hash).fold(u64::MAX, u64::min)
}

/// The judges' format: a size line, then the rows.
impl<C> fmt::Display for Grid<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}\n{}", self.size.rows, self.size.cols, String::from_utf8_lossy(&self.text))
    }
}

impl<C> fmt::Debug for Grid<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
