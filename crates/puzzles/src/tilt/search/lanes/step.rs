//! From a state to the states that one tilt later can follow it.
//!
//! A tilt stacks each lane's marbles at one end. The cell where a marble lands has a lane of the other axis, and the
//! child is those lanes, sorted:
//!
//! ```text
//! column   0 1 2 3                       0 1 2 3
//! row 0    . R . B    tilted left, is    R B . .      state: rows    R in 0, B in 0, R in 1
//! row 1    . . R .                       R . . .      child: columns R in 0, R in 0, B in 1
//! ```

use super::block::{self, Landings};
use super::key::{self, Packing, Width};
use super::map::{AxisLanes, Code, Map};
use crate::grid::{Axis, Dir};

/// Up to this many marbles are put in order by vector code, and more by counting or sorting.
const FEW: usize = 16;

/// Which colours would sink at which end of their lanes: blue in bits 0 and 1, as in `Lane::holes`, and red above.
#[derive(Clone, Copy, Default)]
struct Sinking(u8);

impl Sinking {
    #[inline]
    fn add(&mut self, holes: u8, code: Code) {
        self.0 |= holes << (code % 2 * 2);
    }

    #[inline]
    fn has_blue(self, side: usize) -> bool {
        self.0 >> side & 1 != 0
    }

    #[inline]
    fn has_red(self, side: usize) -> bool {
        self.0 >> side & 4 != 0
    }
}

/// A thread's scratch space for expanding states.
pub(super) struct Stepper<'a, W> {
    map: &'a Map,
    packing: Packing<W>,
    marbles: Vec<Code>,
    survivors: Vec<Code>,
    landed: Vec<Code>,
    order: Vec<u64>,
    child: Vec<u64>,
}

impl<'a, W: Width> Stepper<'a, W> {
    pub(super) fn new(map: &'a Map, packing: Packing<W>) -> Self {
        let marbles = vec![0; map.start[0].len().max(FEW)];
        let (survivors, landed, child) = (Vec::new(), marbles.clone(), vec![0; packing.width.words()]);
        Self { map, packing, marbles, survivors, landed, order: Vec::new(), child }
    }

    /// Expands a run of keys, in blocks if there are `landings` for this allowance. `on_win` gets those that win at once.
    #[inline]
    pub(super) fn expand_all<'k>(
        &mut self,
        keys: &'k [u64],
        allowance: u8,
        landings: Option<&Landings<'_>>,
        mut visit: impl FnMut(&[u64]),
        mut on_win: impl FnMut(&'k [u64], Dir),
    ) {
        let words = self.packing.width.words();
        if let Some(landings) = landings.filter(|_| block::IS_WORTHWHILE) {
            for keys in keys.chunks(block::STATES * words) {
                landings.expand(
                    keys,
                    |child| visit(&child[..words]),
                    |index, dir| on_win(&keys[index * words..][..words], dir),
                );
            }
            return;
        }
        for key in keys.chunks_exact(words) {
            if let Some(dir) = self.expand(key, allowance, |_, child| visit(&child[..words])) {
                on_win(key, dir);
            }
        }
    }

    /// Hands `visit` each child that might be won within `allowance` further tilts. Returns a tilt that wins at once,
    /// if there is one.
    #[inline]
    pub(super) fn expand(&mut self, key: &[u64], allowance: u8, mut visit: impl FnMut(Dir, &[u64])) -> Option<Dir> {
        let Self { map, packing, marbles, survivors, landed, order, child } = self;
        let axis = key::axis(key);
        let lanes = &map.axes[axis as usize];
        let lane_of = |code: Code| lanes.lanes[code as usize / 2];
        let (mut count, mut sinking) = (0, Sinking::default());
        packing.unpack(key, |place, code| {
            marbles[place] = code;
            sinking.add(lane_of(code).holes, code);
            count = place + 1;
        });

        // Side 0 is backward, and side 1 forward.
        for (side, dir) in axis.dirs().into_iter().enumerate() {
            if sinking.has_blue(side) {
                continue;
            }
            let mut rolling = &marbles[..count];
            if !lanes.seats.is_empty() && lanes.seats.iter().all(|seat| seat.is_taken(rolling, side)) {
                return Some(dir);
            }
            if sinking.has_red(side) {
                survivors.clear();
                survivors.extend(rolling.iter().filter(|&&code| lane_of(code).holes >> side & 1 == 0));
                rolling = survivors;
                let reds = rolling.iter().filter(|&&code| code % 2 == 1);
                let Some(bound) = reds.map(|&code| lane_of(code).bound).max() else {
                    return Some(dir);
                };
                // With a red gone, tilting back is no longer the same as having tilted that way first: `R.O.R`.
                if bound <= allowance {
                    packing.pack(axis, rolling.iter().copied().enumerate(), child);
                    visit(dir, child);
                }
            }
            let landed = &mut landed[..rolling.len()];
            // The front marble is the first of its lane for a tilt backward, and the last for one forward.
            let pairs = rolling.iter().zip(landed.iter_mut());
            if allowance >= if side == 0 { land(lanes, 0, pairs) } else { land(lanes, 1, pairs.rev()) } {
                let lane_count = map.axes[axis.across() as usize].lanes.len();
                pack_in_order(*packing, axis.across(), landed, lane_count, order, child);
                visit(dir, child);
            }
        }
        None
    }
}

/// Stacks marbles, given front first, at one end of their lanes. Writes down the crossing lane of each, and returns
/// the greatest bound among the reds.
#[inline]
fn land<'m>(lanes: &AxisLanes, side: usize, marbles: impl Iterator<Item = (&'m Code, &'m mut Code)>) -> u8 {
    let (mut last_lane, mut ahead, mut bound) = (u32::MAX, 0, 0);
    for (&code, landed) in marbles {
        let (lane, is_red) = (code / 2, code % 2);
        ahead = std::hint::select_unpredictable(lane == last_lane, ahead + 1, 0);
        last_lane = lane;
        let crossing = lanes.stops[side][lanes.lanes[lane as usize].first_stop as usize + ahead];
        *landed = 2 * crossing.lane() + is_red;
        bound = bound.max(u32::from(crossing.bound()) * is_red);
    }
    bound as u8
}

/// Packs marbles in the order of their lanes. Those that share a lane came from successive lines, so they are in
/// order already, and a stable sort keeps them so.
#[inline]
fn pack_in_order<W: Width>(
    packing: Packing<W>,
    axis: Axis,
    codes: &[Code],
    lane_count: usize,
    order: &mut Vec<u64>,
    key: &mut [u64],
) {
    if codes.len() <= FEW / 2 {
        packing.pack(axis, places::<{ FEW / 2 }>(codes), key);
    } else if codes.len() <= FEW {
        packing.pack(axis, places::<FEW>(codes), key);
    } else if lane_count <= 2 * codes.len() + 128 {
        order.clear();
        order.resize(lane_count, 0);
        for &code in codes {
            order[code as usize / 2] += 1;
        }
        order.iter_mut().fold(0, |before, count| before + std::mem::replace(count, before));
        let place = |&code: &Code| {
            let next = &mut order[code as usize / 2];
            *next += 1;
            (*next as usize - 1, code)
        };
        packing.pack(axis, codes.iter().map(place), key);
    } else {
        order.clear();
        order.extend(codes.iter().zip(0..).map(|(&code, index)| u64::from(code / 2) << 32 | index));
        order.sort_unstable();
        packing.pack(axis, order.iter().map(|&entry| codes[entry as u32 as usize]).enumerate(), key);
    }
}

/// A marble's place is the number of marbles that sort before it: no branches, and four comparisons at a time. The
/// index breaks ties, so lanes `5 2 5` have ranks `5N, 2N + 1, 5N + 2` and places `1 0 2`.
#[inline]
fn places<const N: usize>(codes: &[Code]) -> impl Iterator<Item = (usize, Code)> {
    let mut ranks = [0i32; N];
    for (index, (rank, &code)) in ranks.iter_mut().zip(codes).enumerate() {
        *rank = (code as usize / 2 * N + index) as i32;
    }
    let mut places = [0i32; N];
    for &other in &ranks[..codes.len()] {
        for (place, &rank) in places.iter_mut().zip(&ranks) {
            *place += i32::from(other < rank);
        }
    }
    places.into_iter().zip(codes).map(|(place, &code)| (place as usize, code))
}
