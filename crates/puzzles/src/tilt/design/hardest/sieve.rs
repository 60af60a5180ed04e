//! Tells for all holes of a set of open cells at once which of them might need many tilts. Nearly none do.
//!
//! Until a marble sinks, the marbles move as if there were no hole. So one graph of positions serves every hole, and a
//! word with a bit for each open cell says for which holes a position is won:
//!
//! ```text
//! won = for either tilt: (cells ahead of red | won after that tilt) & !cells ahead of blue
//! ```
//!
//! Each pass over the graph adds one tilt. It leaves out the positions that cannot come up after the first few tilts,
//! which are most.

use crate::grid::{Size, scan};

/// Every position after this many tilts is in the graph.
const OPENING: usize = 3;
/// The most open cells, and the most lanes along one axis.
const MOST_CELLS: usize = 32;
const MOST_LANES: usize = 16;

/// The lanes of red and blue, a nibble each, and above them whether they share one with red further forward.
type State = u16;
const STATES: usize = 512;

/// Where a marble rests, as the axis of the next tilt sees it.
#[derive(Clone, Copy, Default)]
struct Stop {
    lane: u8,
    /// The line that it came along, which orders marbles that share a lane.
    line: u8,
    /// The cells between it and the backward end of its lane, and in the upper half those to the forward end.
    ahead: u64,
}

/// A position just after a tilt.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The number of its state, among those of the other axis.
    next: u16,
    red_ahead: u64,
    blue_is_safe: u64,
}

struct Half {
    lanes: usize,
    /// For each lane and side, where the front marble stops and where a second one does.
    stops: [[[Stop; 2]; 2]; MOST_LANES],
    /// A bit for each lane that has room for two.
    is_long: u32,
    /// The states that can come up, and the number of each.
    states: Vec<State>,
    numbers: [u16; STATES],
    /// For each state, the positions after its two tilts, and the holes for which those are won.
    nodes: Vec<[Node; 2]>,
    won: [u64; STATES],
}

pub(super) struct Sieve([Half; 2]);

impl Sieve {
    pub(super) fn new() -> Self {
        let stops = [[[Stop::default(); 2]; 2]; MOST_LANES];
        Self([(); 2].map(|()| Half {
            lanes: 0,
            stops,
            is_long: 0,
            states: Vec::new(),
            numbers: [0; STATES],
            nodes: Vec::new(),
            won: [0; STATES],
        }))
    }

    /// Those of the `open` cells that are not ruled out as the hole of a board that needs over `tilts`.
    pub(super) fn suspects(&mut self, size: Size, open: u64, tilts: usize) -> u64 {
        // A red marble that plays alone is not in the graph. It needs no more tilts than there are lanes with a hole.
        if open.count_ones() as usize > MOST_CELLS
            || !self.cut(size, open)
            || self.0[0].lanes + self.0[1].lanes + 2 > tilts
        {
            return open;
        }
        self.link();
        let [rows, cols] = &mut self.0;
        let (mut half, mut other, mut late) = (rows, cols, 0);
        for pass in 1.. {
            let gained = half.pass(&other.won);
            late |= if OPENING + pass > tilts { gained } else { 0 };
            if gained == 0 && pass > 1 {
                break;
            }
            (half, other) = (other, half);
        }
        if late == 0 {
            0
        } else {
            scan::bits(open).enumerate().filter(|(rank, _)| late >> rank & 1 != 0).map(|(_, cell)| 1 << cell).sum()
        }
    }

    /// Finds the lanes and their stops. False if there are too many.
    fn cut(&mut self, size: Size, open: u64) -> bool {
        let (mut bit, mut stop_at) = ([0u32; 64], [[Stop::default(); 64]; 2]);
        scan::bits(open).enumerate().for_each(|(rank, cell)| bit[cell] = 1 << rank);
        let mut ends = [[(0, 0); MOST_LANES]; 2];
        let first_col: u64 = (0..size.rows).map(|row| 1 << (row * size.cols)).sum();
        let continues = [open & open << 1 & !first_col, open & open << size.cols];
        for (axis, stride) in [1, size.cols].into_iter().enumerate() {
            let firsts = open & !continues[axis];
            self.0[axis].lanes = firsts.count_ones() as usize;
            if self.0[axis].lanes > MOST_LANES {
                return false;
            }
            for (lane, first) in scan::bits(firsts).enumerate() {
                let (mut last, mut behind) = (first, 0);
                while continues[axis] >> stride >> last & 1 != 0 {
                    behind |= bit[last];
                    last += stride;
                }
                let (all, mut before) = (behind | bit[last], 0);
                for (line, cell) in (first..=last).step_by(stride).enumerate() {
                    let ahead = u64::from(before) | u64::from(all ^ before ^ bit[cell % 64]) << 32;
                    stop_at[axis][cell % 64] = Stop { lane: lane as u8, line: line as u8, ahead };
                    before |= bit[cell % 64];
                }
                ends[axis][lane % MOST_LANES] = (first, last);
            }
        }
        for (axis, (half, stride)) in self.0.iter_mut().zip([1, size.cols]).enumerate() {
            half.is_long = 0;
            for (lane, &(first, last)) in ends[axis][..half.lanes].iter().enumerate() {
                let step = if first == last { 0 } else { stride };
                half.stops[lane] = [[first, first + step], [last, last - step]]
                    .map(|cells| cells.map(|cell| stop_at[1 - axis][cell % 64]));
                half.is_long |= u32::from(first != last) << lane;
            }
        }
        true
    }

    /// Builds the graph on the states that two tilts can lead to.
    fn link(&mut self) {
        let after_two = [1, 0].map(|axis| {
            let (half, mut reached) = (&self.0[axis], [false; STATES]);
            for (word, &states) in self.0[1 - axis].after_any().iter().enumerate() {
                for state in scan::bits(states).map(|bit| (64 * word + bit) as State) {
                    (0..2).for_each(|side| reached[usize::from(joined(half.tilted(state, side))) % STATES] = true);
                }
            }
            reached
        });
        for (half, reached) in self.0.iter_mut().zip(after_two) {
            half.states.clear();
            for (word, marks) in wide::bytemuck::cast_slice::<bool, u8>(&reached).as_chunks::<64>().0.iter().enumerate()
            {
                for state in scan::bits(scan::mask(marks, [1])).map(|bit| 64 * word + bit) {
                    half.numbers[state] = half.states.len() as u16;
                    half.states.push(state as State);
                }
            }
            half.won[..half.states.len()].fill(0);
        }
        for axis in 0..2 {
            let (half, other, mut nodes) = (axis, 1 - axis, std::mem::take(&mut self.0[axis].nodes));
            let node = |state, side| {
                let [red, blue] = self.0[half].tilted(state, side);
                Node {
                    next: self.0[other].numbers[usize::from(joined([red, blue])) % STATES],
                    red_ahead: red.ahead,
                    blue_is_safe: !blue.ahead,
                }
            };
            nodes.clear();
            nodes.extend(self.0[half].states.iter().map(|&state| [node(state, 0), node(state, 1)]));
            self.0[axis].nodes = nodes;
        }
    }
}

#[inline]
fn joined([red, blue]: [&Stop; 2]) -> State {
    State::from(red.lane) << 4
        | State::from(blue.lane)
        | (State::from(red.lane == blue.lane) & State::from(red.line > blue.line)) << 8
}

impl Half {
    /// Where red and blue stop.
    #[inline]
    fn tilted(&self, state: State, side: usize) -> [&Stop; 2] {
        let [red, blue, is_red_forward] = [state >> 4 & 15, state & 15, state >> 8].map(usize::from);
        let (shared, is_red_second) = (usize::from(red == blue), is_red_forward ^ side);
        [&self.stops[red][side][shared & is_red_second], &self.stops[blue][side][shared & !is_red_second]]
    }

    /// A bit set with every state of the other axis that one tilt can lead to.
    fn after_any(&self) -> [u64; STATES / 64] {
        let mut states = [0; STATES / 64];
        let mut add = |first: usize, bits: u64| states[first / 64 % (STATES / 64)] |= bits << (first % 64);
        for side in 0..2 {
            let (mut fronts, mut shared) = (0u64, 0u64);
            for (lane, stops) in self.stops[..self.lanes].iter().enumerate() {
                let [front, second] = stops[side].map(|stop| usize::from(stop.lane));
                (fronts, shared) = (fronts | 1 << front, shared | fronts & 1 << front);
                let is_long = u64::from(self.is_long >> lane & 1);
                add(16 * front + second, is_long);
                add(16 * second + front, is_long);
            }
            for red in scan::bits(fronts) {
                add(16 * red, fronts & !(1 << red) | shared & 1 << red);
                add(256 + 16 * red, shared & 1 << red);
            }
        }
        states
    }

    /// Allows one more tilt, and returns the holes for which that wins another position.
    #[inline]
    fn pass(&mut self, other: &[u64; STATES]) -> u32 {
        let mut gained = 0;
        for (won, nodes) in self.won.iter_mut().zip(&self.nodes) {
            let [back, forward] =
                nodes.map(|node| (node.red_ahead | other[usize::from(node.next) % STATES]) & node.blue_is_safe);
            let now = (back | back >> 32) & 0xffff_ffff | (forward | forward << 32) & !0xffff_ffff;
            gained |= now ^ std::mem::replace(won, now);
        }
        (gained | gained >> 32) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tilt::design::layout::Layout;
    use crate::tilt::design::rating::Rater;
    use crate::work::SeededRng;

    #[test]
    fn no_hole_that_needs_more_tilts_is_ruled_out_and_most_others_are() {
        let (mut sieve, mut rater, mut ruled_out, mut deep) = (Sieve::new(), Rater::new(), 0, 0);
        for seed in 0..150 {
            let mut rng = SeededRng::new(seed, 0);
            let size = Size::new(rng.between(4, 6), rng.between(5, 7));
            let (mut layout, mut best) = (Layout::random(size, &mut rng), 0);
            for _ in 0..4000 {
                let next = layout.mutated(&mut rng);
                let rating = rater.rate(&next);
                if rating + rng.slack(50) < best {
                    continue;
                }
                (layout, best) = (next, rating);
                let open = (0..size.rows).map(|row| u64::from(layout.open[row]) << (row * size.cols)).sum();
                let hole = 1 << size.index(layout.hole);
                if rating > 24 {
                    let tilts = rater.placements(&layout).max().map_or(0, |(tilts, ..)| tilts);
                    assert_ne!(sieve.suspects(size, open, tilts - 1) & hole, 0);
                    ruled_out += usize::from(sieve.suspects(size, open, tilts + 8) & hole == 0);
                    deep += 1;
                }
            }
        }
        assert!(deep > 5000 && 2 * ruled_out > deep, "{ruled_out} of {deep}");
    }
}
