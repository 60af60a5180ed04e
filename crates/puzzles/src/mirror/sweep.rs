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
//! Only the paths that cross the current row can still change. To count rotations, the other groups are settled and
//! forgotten now and then, so memory depends on the width alone.

use std::hint::select_unpredictable as select;

use super::aligned::Aligned;
use super::paths::{Claim, FALSE, Paths};
use super::{Board, Cell};
use crate::grid::{Pos, scan};

struct Sweep {
    paths: Paths,
    /// For each column, the claim that the path which enters the next row there is lit.
    columns: Vec<Claim>,
}

impl Sweep {
    fn new(cols: usize) -> Self {
        let mut paths = Paths::new();
        Self { columns: (0..cols).map(|_| paths.add(1)).collect(), paths }
    }

    /// Takes in a row. `note` is told, for each gargoyle, the claim that it has to rotate. Returns whether the row
    /// had no other pieces.
    #[inline]
    fn row(&mut self, row: &[u8], mut note: impl FnMut(Claim)) -> bool {
        // The claim that the path along the row is lit. It is always about a root.
        let (mut along, mut is_straight) = (self.paths.add(1), true);
        let (blocks, rest) = row.as_chunks::<64>();
        let mut last = [Cell::Floor as u8; 64];
        last[..rest.len()].copy_from_slice(rest);
        for (block, columns) in blocks.iter().chain([&last]).zip(self.columns.chunks_mut(64)) {
            let (pieces, gargoyles) = (!scan::mask(block, *b"."), scan::mask(block, *b"VH"));
            is_straight &= pieces == gargoyles;
            along = if pieces == gargoyles {
                straight(&mut self.paths, block, gargoyles, columns, along, &mut note)
            } else {
                mixed(&mut self.paths, block, gargoyles, columns, along, &mut note)
            };
        }
        is_straight
    }
}

/// Passes 64 cells of any kind, and returns the claim that the path to their right is lit. On a dense board the next
/// piece cannot be predicted, so every kind takes the same steps, and choices are made without branches.
#[inline]
fn mixed(
    paths: &mut Paths,
    block: &[u8; 64],
    gargoyles: u64,
    columns: &mut [Claim],
    mut along: Claim,
    note: &mut impl FnMut(Claim),
) -> Claim {
    let mut fresh = paths.add(scan::mask(block, *b"/").count_ones());
    for col in scan::bits(!scan::mask(block, *b".")) {
        let cell = block[col];
        let (swaps, joins, blocks) = (cell == b'\\', cell == b'/', cell == b'#');
        let gargoyle = (gargoyles >> col & 1) as Claim;
        let (above, left) = (paths.root(columns[col]), along ^ gargoyle);
        let (earlier, later) = (above.min(left), above.max(left));
        let common = select(blocks, FALSE, earlier);
        if !(paths.link(later, select(swaps, later, earlier)) && paths.link(earlier, common)) {
            break;
        }
        let rotates = common ^ Claim::from(cell == b'V');
        paths.charge(rotates, gargoyle.into());
        if gargoyle == 1 {
            note(rotates);
        }
        let onward = select(joins, fresh, common);
        fresh += 2 * Claim::from(joins);
        (columns[col], along) = (select(swaps, left, onward), select(swaps, above, onward ^ gargoyle));
    }
    along
}

/// Passes 64 cells that hold only gargoyles. One path runs through them all, so they are charged together, and a
/// column that is already known to be its opposite needs no union.
#[inline]
fn straight(
    paths: &mut Paths,
    block: &[u8; 64],
    gargoyles: u64,
    columns: &mut [Claim],
    along: Claim,
    note: &mut impl FnMut(Claim),
) -> Claim {
    let mut upright = along ^ 1;
    let is_known = gargoyles.count_ones() > 16 && columns.iter().fold(0, |any, column| any | column ^ upright) == 0;
    if !is_known {
        for col in scan::bits(gargoyles) {
            if columns[col] != upright {
                upright = paths.equate(columns[col], upright);
                columns[col] = upright;
            }
        }
    }
    let vertical = scan::mask(block, *b"V");
    paths.charge(upright ^ 1, vertical.count_ones().into());
    paths.charge(upright, (gargoyles ^ vertical).count_ones().into());
    scan::bits(gargoyles).for_each(|col| note(upright ^ Claim::from(block[col % 64] == b'V')));
    upright ^ 1
}

/// Counts the fewest rotations of a board that arrives a row at a time.
pub(crate) struct Counter {
    sweep: Sweep,
    /// The rotations of the groups that are settled.
    settled: u64,
    aligned: Aligned,
}

impl Counter {
    pub(crate) fn new(cols: usize) -> Self {
        Self { sweep: Sweep::new(cols), settled: 0, aligned: Aligned::default() }
    }

    /// The most memory that counting takes: a few rows' worth of paths, each with a link and two prices.
    pub(crate) fn bytes(cols: usize) -> u64 {
        128 * cols as u64
    }

    /// Takes in a row of valid cells, as wide as promised.
    pub(crate) fn push(&mut self, row: &[u8]) {
        if self.sweep.paths.is_contradictory || self.push_aligned(row) {
            return;
        }
        let Self { sweep, settled, aligned } = self;
        if !sweep.row(row, |_| ()) {
            aligned.anchor = None;
        } else if let Some(first) = memchr::memchr2(b'V', b'H', row) {
            let mut root = |col: usize| sweep.paths.root(sweep.columns[col]);
            aligned.add(row, first, aligned.anchor.is_some_and(|anchor| root(anchor) == root(first)));
        }
        // Retiring takes time linear in the width, so it waits until it frees at least as many paths.
        if sweep.paths.len() > 2 * row.len() + 1024 {
            *settled += sweep.paths.retire(&mut sweep.columns);
        }
    }

    /// Takes in any bytes, as many as a row has, if they are a row that joins nothing new.
    #[inline]
    pub(crate) fn push_aligned(&mut self, row: &[u8]) -> bool {
        let Some(anchor) = self.aligned.anchor else { return false };
        let Some([vertical, horizontal]) = self.aligned.count(row) else { return false };
        let upright = self.sweep.columns[anchor];
        self.sweep.paths.charge(upright ^ 1, vertical);
        self.sweep.paths.charge(upright, horizontal);
        true
    }

    pub(crate) fn finish(mut self) -> Option<u64> {
        (!self.sweep.paths.is_contradictory).then(|| self.settled + self.sweep.paths.retire(&mut []))
    }
}

impl Board {
    /// The fewest rotations that make every face see a face, or `None` if none do.
    ///
    /// Takes nearly linear time in the cells, and memory linear in the width.
    pub fn fewest_rotations(&self) -> Option<usize> {
        let mut counter = Counter::new(self.size().cols);
        self.grid.rows().for_each(|row| counter.push(row));
        counter.finish().map(|rotations| rotations as usize)
    }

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
        20 * (paths as u64 + self.gargoyle_count() as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_pass_four_billion() {
        let mut counter = Counter::new(2);
        counter.push(b"VH");
        let upright = counter.sweep.columns[0];
        counter.sweep.paths.charge(upright, 5 << 32);
        counter.sweep.paths.charge(upright ^ 1, 7 << 32);
        (0..5000).for_each(|_| counter.push(b"VH"));
        assert_eq!(counter.finish(), Some((5 << 32) + 5001));
    }

    #[test]
    fn counting_keeps_paths_for_a_few_rows_only() {
        let mut counter = Counter::new(100);
        for _ in 0..1000 {
            counter.push(&[b'/'; 100]);
            assert!(counter.sweep.paths.len() < 1400);
        }
    }
}
