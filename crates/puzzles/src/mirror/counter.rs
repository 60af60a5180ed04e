//! Counts the fewest rotations of a board that arrives a row at a time.
//!
//! Only the paths that cross the current row can still change. The other groups are settled and forgotten now and then,
//! so memory depends on the width alone.

use super::Board;
use super::aligned::Aligned;
use super::sweep::Sweep;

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

    /// The most memory that counting takes: a few rows' worth of paths, each with two links and two prices.
    pub(crate) fn bytes(cols: usize) -> u64 {
        160 * cols as u64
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
            let mut root = |col: usize| sweep.paths.root(sweep.columns.as_flattened()[col]);
            aligned.add(row, first, aligned.anchor.is_some_and(|anchor| root(anchor) == root(first)));
        }
        // Retiring takes time linear in the width, so it waits until it frees at least as many paths.
        if sweep.paths.len() > 2 * row.len() + 1024 {
            *settled += sweep.paths.retire(sweep.columns.as_flattened_mut());
        }
    }

    /// Takes in any bytes, as many as a row has, if they are a row that joins nothing new.
    #[inline]
    pub(crate) fn push_aligned(&mut self, row: &[u8]) -> bool {
        let Some(anchor) = self.aligned.anchor else { return false };
        let Some([vertical, horizontal]) = self.aligned.count(row) else { return false };
        let upright = self.sweep.columns.as_flattened()[anchor];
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_pass_four_billion() {
        let mut counter = Counter::new(2);
        counter.push(b"VH");
        let upright = counter.sweep.columns[0][0];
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
