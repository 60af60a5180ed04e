//! Solves a board in one pass, row by row, without following any beam.
//!
//! The cells cut the plane into *light paths*, and in a solution each is either lit or dark. At any cell, one path
//! enters from above and one from the left:
//!
//! ```text
//! .    both go straight on          \    they swap places
//! #    both must be dark            /    they are one path, and a new one leaves down and to the right
//! V H  exactly one is lit, and each goes on as it was
//! ```
//!
//! A path that ends at the outer wall is free: its light comes back to the face that sent it. A union-find keeps the
//! paths that decide each other in groups, and each group takes the cheaper of its two states.
//!
//! A pass along a row only renames paths and notes which must be equal. The unions follow in a loop of their own, so
//! that no cell waits for the union before it.

use std::hint::select_unpredictable as select;

use super::paths::{Claim, FALSE, Paths};
use super::{Board, Cell};
use crate::grid::{Pos, scan};

/// Unions wait until this many have gathered. A block adds two for each cell at most, so they fit in twice the room.
const GATHERED: usize = 256;

pub(super) struct Sweep {
    pub(super) paths: Paths,
    /// For each column, the claim that the path which enters the next row there is lit.
    pub(super) columns: Vec<[Claim; 64]>,
    /// Pairs of claims that are yet to be made equal.
    unions: [[Claim; 2]; 2 * GATHERED],
}

impl Sweep {
    pub(super) fn new(cols: usize) -> Self {
        let mut paths = Paths::new();
        let mut columns = vec![[FALSE; 64]; cols.div_ceil(64)];
        columns.as_flattened_mut()[..cols].fill_with(|| paths.add(1));
        Self { paths, columns, unions: [[FALSE; 2]; 2 * GATHERED] }
    }

    /// Takes in a row. `note` is told, for each gargoyle, the claim that it has to rotate. Returns whether the row
    /// had no other pieces.
    #[inline]
    #[expect(clippy::needless_bitwise_bool, reason = "a branch would be mispredicted")]
    pub(super) fn row(&mut self, row: &[u8], mut note: impl FnMut(Claim)) -> bool {
        let Self { paths, columns, unions } = self;
        // The claims that the path along the row is lit, and that the next new one is.
        let mut along = paths.add(1 + scan::count(row, *b"/") as u32);
        let (mut fresh, mut waiting, mut is_straight) = (along + 2, 0, true);
        let gather = |unions: &mut [[Claim; 2]; 2 * GATHERED], waiting: &mut usize, pair, is_wanted: bool| {
            unions[*waiting % (2 * GATHERED)] = pair;
            *waiting += usize::from(is_wanted);
        };
        let (blocks, rest) = row.as_chunks::<64>();
        let mut last = [Cell::Floor as u8; 64];
        last[..rest.len()].copy_from_slice(rest);
        for (block, columns) in blocks.iter().chain([&last]).zip(columns) {
            let (pieces, gargoyles) = (!scan::mask(block, *b"."), scan::mask(block, *b"VH"));
            is_straight &= pieces == gargoyles;
            let links = paths.links();
            for col in scan::bits(scan::mask(block, *b"#")) {
                let above = links[std::mem::replace(&mut columns[col], FALSE) as usize];
                gather(unions, &mut waiting, [above, FALSE], above != FALSE);
            }
            // On a dense board the next piece cannot be predicted, so every kind takes the same steps, without branches.
            for col in scan::bits(pieces) {
                let (swaps, joins) = (block[col] == b'\\', block[col] == b'/');
                let gargoyle = (gargoyles >> col & 1) as Claim;
                let (above, left) = (links[columns[col] as usize], along ^ gargoyle);
                gather(unions, &mut waiting, [above, left], (above != left) & !swaps);
                let onward = select(joins, fresh, above.min(left));
                fresh += 2 * Claim::from(joins);
                (columns[col], along) = (select(swaps, left, onward), select(swaps, above, onward ^ gargoyle));
            }
            for col in scan::bits(gargoyles) {
                let rotates = columns[col] ^ Claim::from(block[col] == b'V');
                paths.charge(rotates, 1);
                note(rotates);
            }
            if waiting >= GATHERED {
                paths.equate(&unions[..std::mem::take(&mut waiting)]);
            }
        }
        paths.equate(&unions[..waiting]);
        is_straight
    }
}

impl Board {
    /// A smallest set of gargoyles to rotate, in reading order, or `None` if the board is impossible.
    ///
    /// Takes nearly linear time in the cells, and at most [`Board::solve_memory`] bytes.
    pub fn solve(&self) -> Option<Vec<Pos>> {
        let mut sweep = Sweep::new(self.size().cols);
        let mut rotates = Vec::with_capacity(self.gargoyle_count());
        for row in self.grid.rows() {
            sweep.row(row, |claim| rotates.push(claim));
            if sweep.paths.is_contradictory {
                return None;
            }
        }
        let is_true = sweep.paths.settle();
        Some(self.gargoyles().zip(rotates).filter(|&(_, claim)| is_true(claim)).map(|(pos, _)| pos).collect())
    }

    /// The most memory, in bytes, that [`Board::solve`] puts to use.
    pub fn solve_memory(&self) -> u64 {
        let paths = scan::count(self.grid.text(), *b"/") + self.size().rows + 2 * self.size().cols;
        24 * paths as u64 + 20 * self.gargoyle_count() as u64
    }
}
