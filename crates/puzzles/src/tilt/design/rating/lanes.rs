//! A layout, cut into lanes.

use crate::grid::scan;
use crate::tilt::design::layout::{Layout, MOST_SIDE};

/// The most lanes along one axis. A layout with more is nearly a chessboard, and counts as unsolvable.
pub(super) const MOST: usize = 62;
/// In place of a lane to stop in: the marble sinks, or its lane is too short to hold a second marble.
pub(super) const NOWHERE: u8 = 0xff;

/// The runs of floor along one axis, numbered line by line.
pub(super) struct Lanes {
    pub(super) count: usize,
    /// By line and offset.
    lane_at: [[u8; 32]; 16],
    /// The line, first offset and last offset of each lane.
    extents: [[u8; 4]; 128],
    /// The crossing lane in which each lane's front marble stops, after a tilt backward and after one forward.
    pub(super) front: [[u8; 64]; 2],
    /// The same for a marble behind that one.
    pub(super) second: [[u8; 64]; 2],
}

impl Lanes {
    pub(super) const EMPTY: Self =
        Self { count: 0, lane_at: [[0; 32]; 16], extents: [[0; 4]; 128], front: [[0; 64]; 2], second: [[0; 64]; 2] };

    /// Cuts a layout along its rows and along its columns. False if there are too many lanes.
    pub(super) fn cut([rows, cols]: &mut [Self; 2], layout: &Layout) -> bool {
        let (size, hole, mut floor) = (layout.size, layout.hole, layout.open);
        floor[hole.row] ^= 1 << hole.col;
        let mut transposed = [0; 16];
        for (row, bits) in floor[..size.rows].iter().enumerate() {
            for (col, line) in transposed.iter_mut().enumerate() {
                *line |= if bits & 1 << col == 0 { 0 } else { 1 << row };
            }
        }
        rows.number(&floor[..size.rows]);
        cols.number(&transposed[..size.cols]);
        let fits = rows.count.max(cols.count) <= MOST;
        if fits {
            rows.connect(cols, (hole.row, hole.col));
            cols.connect(rows, (hole.col, hole.row));
        }
        fits
    }

    pub(super) fn at(&self, line: usize, offset: usize) -> u8 {
        self.lane_at[line % 16][offset % 16]
    }

    fn number(&mut self, lines: &[u16]) {
        const { assert!(MOST_SIDE < 16) };
        self.count = 0;
        // Four lines to a word: one long loop is mispredicted less often than several short ones.
        for (group, lines) in lines.chunks(4).enumerate() {
            let floor = lines.iter().rev().fold(0, |word, &line| word << 16 | u64::from(line));
            for (first, last) in scan::bits(floor & !(floor << 1)).zip(scan::bits(floor & !(floor >> 1))) {
                let line = (4 * group + first / 16) % 16;
                self.extents[self.count % 128] = [line, first % 16, last % 16, 0].map(|number| number as u8);
                // Later lanes of the line overwrite the excess.
                self.lane_at[line][first % 16..][..16].fill(self.count as u8);
                self.count += 1;
            }
        }
    }

    /// `hole` is a line and an offset.
    fn connect(&mut self, across: &Self, hole: (usize, usize)) {
        for (lane, extent) in self.extents[..self.count.min(MOST)].iter().enumerate() {
            let [line, first, last, _] = extent.map(usize::from);
            let ends = [(first.wrapping_sub(1), first, first + 1), (last + 1, last, last.wrapping_sub(1))];
            for (side, (beyond, front, second)) in ends.into_iter().enumerate() {
                let sinks = if (line, beyond) == hole { NOWHERE } else { 0 };
                self.front[side][lane] = across.at(front, line) | sinks;
                self.second[side][lane] = across.at(second, line) | if first == last { NOWHERE } else { sinks };
            }
        }
    }
}
