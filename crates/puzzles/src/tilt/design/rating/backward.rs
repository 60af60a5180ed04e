//! One breadth-first search backward from the hole, over the states of both axes.
//!
//! A tilt sends all of a lane to one crossing lane, so the states before `(red, blue)` are simply the lanes that feed
//! `red` times the lanes that feed `blue`: two bit masks.

use super::lanes::{self, Lanes, NOWHERE};
use crate::grid::scan;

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

/// The states from which a tilt along one axis wins in the end.
pub(super) struct Wins {
    inflow: [Inflow; 64],
    /// For each lane of red, the places of blue from which the game can be won.
    winnable: [u64; 64],
    tilts: Box<[[u16; 64]; 64]>,
    queue: Vec<State>,
}

/// Fills both tables, and returns the most tilts that any state needs.
pub(super) fn search([rows, cols]: &mut [Wins; 2], lanes: &[Lanes; 2]) -> usize {
    rows.begin(&lanes[0], &lanes[1]);
    cols.begin(&lanes[1], &lanes[0]);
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

impl Wins {
    pub(super) fn new() -> Self {
        Self { inflow: [Inflow::default(); 64], winnable: [0; 64], tilts: Box::new([[0; 64]; 64]), queue: Vec::new() }
    }

    /// The fewest tilts if the first is along this axis. Cells are given as line and offset.
    pub(super) fn tilts(&self, lanes: &Lanes, red: (usize, usize), blue: (usize, usize)) -> Option<usize> {
        let [red_lane, blue_lane] = [red, blue].map(|(line, offset)| usize::from(lanes.at(line, offset)) % 64);
        let shared = if red < blue { BLUE_FORWARD } else { BLUE_BACK };
        let place = if red_lane == blue_lane { shared } else { blue_lane };
        (self.winnable[red_lane] >> place & 1 != 0).then(|| self.tilts[red_lane][place].into())
    }

    /// Forgets the last layout, and queues the states that win at once.
    fn begin(&mut self, lanes: &Lanes, across: &Lanes) {
        self.queue.clear();
        self.winnable.fill(0);
        self.inflow.fill(Inflow::default());
        for side in 0..2 {
            // `NOWHERE` wraps round to an entry that is no lane's.
            for lane in 0..across.count {
                self.inflow[usize::from(across.front[side][lane]) % 64].first[side] |= 1 << lane;
                self.inflow[usize::from(across.second[side][lane]) % 64].second[side] |= 1 << lane;
            }
            if let Some(red) = lanes.front[side][..lanes.count].iter().position(|&stop| stop == NOWHERE) {
                self.add(red, ((1 << lanes.count) - 1) & !(1 << red), 1);
            }
        }
    }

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
    ///
    /// Say that a tilt left brings the front marbles of rows 1 and 4 into red's column, and those of rows 2 and 3 into
    /// blue's. Then red in row 1 or 4, with blue in row 2 or 3, are four sources: one call of `add` for each row of red.
    #[inline]
    fn add_sources(&mut self, state: State, inflow: &[Inflow; 64], tilts: u16) {
        let (red, blue) = (usize::from(state.red) % 64, usize::from(state.blue) % 64);
        let reds = &inflow[red];
        if blue >= lanes::MOST {
            // The marbles share a lane, so both were front marbles of lanes that feed it. Lanes are numbered line by
            // line, so blue is further forward if its feeder has the higher number.
            for feeders in reds.first {
                for lane in scan::bits(feeders) {
                    self.add(lane, feeders & if blue == BLUE_FORWARD { !1 << lane } else { (1 << lane) - 1 }, tilts);
                }
            }
            return;
        }
        let blues = &inflow[blue];
        // Red and blue came from one lane if one of them was its front marble and the other its second. After a tilt
        // backward the front marble is the one further back, and after one forward it is the one further forward.
        let blue_forward = reds.first[0] & blues.second[0] | blues.first[1] & reds.second[1];
        let blue_back = blues.first[0] & reds.second[0] | reds.first[1] & blues.second[1];
        // Or they came from two lanes, each as the front marble, in a tilt to the same side.
        let apart = [0, 1].map(|side| if blues.first[side] == 0 { 0 } else { reds.first[side] });
        for lane in scan::bits(apart[0] | apart[1] | blue_forward | blue_back) {
            let has = |mask: u64| mask >> lane & 1;
            let shared = has(blue_forward) << BLUE_FORWARD | has(blue_back) << BLUE_BACK;
            self.add(lane, (has(apart[0]) * blues.first[0]) | (has(apart[1]) * blues.first[1]) | shared, tilts);
        }
    }
}
