//! Rates every placement of two marbles on a layout at once, by one search backward from the hole.
//!
//! As in the main search, a state is the axis of the next tilt and the lanes that the marbles are in. A tilt sends
//! all of a lane to one crossing lane, so the states before `(red, blue)` are simply the lanes that feed `red` times
//! the lanes that feed `blue`: two bit masks. A layout of judge size has a few hundred states.

use super::layout::{Layout, MOST_SIDE};
use crate::grid::{Pos, scan};

/// The most lanes along one axis. A layout with more is nearly a chessboard, and counts as unsolvable.
const LANES: usize = 62;
/// In place of blue's lane: blue shares red's lane, and is further forward than red, or further back.
const BLUE_FORWARD: usize = 62;
const BLUE_BACK: usize = 63;

#[derive(Clone, Copy)]
struct State {
    red: u8,
    blue: u8,
}

/// What a tilt of the other axis brings into one lane, backward and forward.
#[derive(Clone, Copy, Default)]
struct Inflow {
    /// The lanes whose front marble stops in it.
    first: [u64; 2],
    /// The lanes whose second marble does.
    second: [u64; 2],
}

struct AxisTables {
    lane_at: [[u8; 16]; 16],
    lanes: usize,
    inflow: [Inflow; 64],
    /// For each lane of red, the places of blue from which the game can be won.
    winnable: [u64; 64],
    tilts: [[u16; 64]; 64],
    queue: Vec<State>,
}

pub(super) struct Rater(Box<[AxisTables; 2]>);

impl Rater {
    pub(super) fn new() -> Self {
        Self(Box::new([(); 2].map(|()| AxisTables {
            lane_at: [[0; 16]; 16],
            lanes: 0,
            inflow: [Inflow::default(); 64],
            winnable: [0; 64],
            tilts: [[0; 64]; 64],
            queue: Vec::new(),
        })))
    }

    /// Rates a layout. Its hardest placement needs the returned number of tilts, or one fewer: a state has a choice
    /// of two tilts where a placement has four, and the hardest state leads to a placement.
    pub(super) fn rate(&mut self, layout: &Layout) -> usize {
        if !self.cut(layout) {
            return 0;
        }
        let [rows, cols] = &mut *self.0;
        let (mut done, mut tilts) = ([0; 2], 0);
        while done != [rows.queue.len(), cols.queue.len()] {
            tilts += 1;
            let ends = [rows.queue.len(), cols.queue.len()];
            rows.queue[done[0]..ends[0]].iter().for_each(|&state| cols.add_sources(state, &rows.inflow, tilts + 1));
            cols.queue[done[1]..ends[1]].iter().for_each(|&state| rows.add_sources(state, &cols.inflow, tilts + 1));
            done = ends;
        }
        tilts.into()
    }

    /// The number of lanes in the layout last rated. A lone marble needs no more tilts than that.
    pub(super) fn lanes(&self) -> usize {
        self.0[0].lanes + self.0[1].lanes
    }

    /// Every placement that can be won on the layout last rated, with its fewest tilts.
    pub(super) fn placements(&self, layout: &Layout) -> impl Iterator<Item = (usize, Pos, Pos)> {
        let pairs = layout.floor().flat_map(|red| layout.floor().map(move |blue| (red, blue)));
        pairs.filter(|(red, blue)| red != blue).filter_map(|(red, blue)| {
            let across = self.0[0].tilts((red.row, red.col), (blue.row, blue.col));
            let down = self.0[1].tilts((red.col, red.row), (blue.col, blue.row));
            Some((across.into_iter().chain(down).min()?, red, blue))
        })
    }

    /// Cuts the layout into lanes, and queues the states that win at once. False if there are too many lanes.
    fn cut(&mut self, layout: &Layout) -> bool {
        let (size, hole) = (layout.size, layout.hole);
        let mut lines = [layout.open, [0; MOST_SIDE]];
        lines[0][hole.row] ^= 1 << hole.col;
        // Each lane as its line, first offset and last offset.
        let mut extents = [[[0u8; 3]; 128]; 2];
        for (axis, count) in [size.rows, size.cols].into_iter().enumerate() {
            let (tables, mut lanes) = (&mut self.0[axis], 0);
            for line in 0..count {
                let floor = u64::from(lines[axis][line]);
                for (first, last) in scan::bits(floor & !(floor << 1)).zip(scan::bits(floor & !(floor >> 1))) {
                    extents[axis][lanes % 128] = [line, first, last].map(|number| number as u8);
                    // Later lanes of the line overwrite the excess.
                    let row = &mut tables.lane_at[line % 16];
                    let beyond = u128::MAX << (8 * first);
                    *row = (u128::from_le_bytes(*row) & !beyond | u128::from_le_bytes([lanes as u8; 16]) & beyond)
                        .to_le_bytes();
                    lanes += 1;
                }
                if axis == 0 {
                    lines[1].iter_mut().enumerate().for_each(|(col, bits)| *bits |= (floor as u16 >> col & 1) << line);
                }
            }
            tables.lanes = lanes;
            tables.queue.clear();
            tables.inflow[..lanes.min(64)].fill(Inflow::default());
            tables.winnable.fill(0);
        }
        if self.0.iter().any(|tables| tables.lanes > LANES) {
            return false;
        }

        for (axis, hole) in [(hole.row, hole.col), (hole.col, hole.row)].into_iter().enumerate() {
            let mut sinking = [None; 2];
            for (lane, extent) in extents[axis][..self.0[axis].lanes].iter().enumerate() {
                let ([line, first, last], across) = (extent.map(usize::from), &mut self.0[axis ^ 1]);
                for (side, (front, behind)) in
                    [(first, first + 1), (last, last.wrapping_sub(1))].into_iter().enumerate()
                {
                    if (line, (front + 2 * side).wrapping_sub(1)) == hole {
                        sinking[side] = Some(lane);
                        continue;
                    }
                    let [front, behind] =
                        [front, behind].map(|offset| usize::from(across.lane_at[offset % 16][line % 16]) % 64);
                    across.inflow[front].first[side] |= 1 << lane;
                    across.inflow[behind].second[side] |= u64::from(first < last) << lane;
                }
            }
            let (all, tables) = ((1 << self.0[axis].lanes) - 1, &mut self.0[axis]);
            sinking.into_iter().flatten().for_each(|red| tables.add(red, all & !(1 << red), 1));
        }
        true
    }
}

impl AxisTables {
    /// Queues the states that are new among those with red in one lane and blue in any of `blues`.
    #[inline]
    fn add(&mut self, red: usize, blues: u64, tilts: u16) {
        let new = blues & !self.winnable[red % 64];
        self.winnable[red % 64] |= new;
        for blue in scan::bits(new) {
            self.tilts[red % 64][blue % 64] = tilts;
            self.queue.push(State { red: red as u8, blue: blue as u8 });
        }
    }

    /// Queues the states of this axis that lead to `state`, which is of the other.
    #[inline]
    fn add_sources(&mut self, state: State, inflow: &[Inflow; 64], tilts: u16) {
        let (red, blue) = (usize::from(state.red) % 64, usize::from(state.blue) % 64);
        let reds = &inflow[red];
        if blue >= LANES {
            // Lanes are numbered line by line, so their order is that of the marbles in the crossing lane.
            for feeders in reds.first {
                for lane in scan::bits(feeders) {
                    self.add(lane, feeders & if blue == BLUE_FORWARD { !1 << lane } else { (1 << lane) - 1 }, tilts);
                }
            }
            return;
        }
        let blues = &inflow[blue];
        let blue_forward = reds.first[0] & blues.second[0] | blues.first[1] & reds.second[1];
        let blue_back = blues.first[0] & reds.second[0] | reds.first[1] & blues.second[1];
        let apart = [0, 1].map(|side| if blues.first[side] == 0 { 0 } else { reds.first[side] });
        for lane in scan::bits(apart[0] | apart[1] | blue_forward | blue_back) {
            let has = |mask: u64| mask >> lane & 1;
            let shared = has(blue_forward) << BLUE_FORWARD | has(blue_back) << BLUE_BACK;
            self.add(lane, (has(apart[0]) * blues.first[0]) | (has(apart[1]) * blues.first[1]) | shared, tilts);
        }
    }

    /// The fewest tilts if the first is along this axis. Cells are given as line and offset.
    fn tilts(&self, red: (usize, usize), blue: (usize, usize)) -> Option<usize> {
        let [red_lane, blue_lane] = [red, blue].map(|(line, offset)| usize::from(self.lane_at[line][offset]) % 64);
        let place = if red_lane != blue_lane {
            blue_lane
        } else if red < blue {
            BLUE_FORWARD
        } else {
            BLUE_BACK
        };
        (self.winnable[red_lane] >> place & 1 != 0).then(|| self.tilts[red_lane][place].into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::tilt::{Method, Solver};
    use crate::work::Dice;

    #[test]
    fn every_placement_is_rated_as_the_plain_rules_solve_it() {
        let (mut rater, plain) = (Rater::new(), Solver::new().method(Method::Backtrack));
        for seed in 0..120 {
            let mut dice = Dice::new(seed, 0);
            let size =
                if seed == 0 { Size::new(2, MOST_SIDE) } else { Size::new(dice.between(1, 5), dice.between(1, 6)) };
            let layout = Layout::random(size, &mut dice);
            let rating = rater.rate(&layout);
            let pairs = layout
                .floor()
                .flat_map(|red| layout.floor().filter(move |&blue| blue != red).map(move |blue| (red, blue)));
            let solve = |(red, blue)| Some((plain.solve(&layout.board(red, blue)?).unwrap()?.len(), red, blue));
            let expected: Vec<_> = pairs.filter_map(solve).collect();
            assert_eq!(rater.placements(&layout).collect::<Vec<_>>(), expected, "seed {seed}");
            let most = expected.iter().map(|placement| placement.0).max().unwrap_or(0);
            assert!(rating == most || rating == most + 1, "seed {seed}: rated {rating}, and the most is {most}");
        }
    }
}
