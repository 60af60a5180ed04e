//! From a state to the states that one tilt later can follow it.

use super::key::{self, Packing, Width};
use super::map::{Code, Cut, Map};
use crate::grid::{Axis, Dir};

/// Up to this many marbles are put in order by vector code, and more by sorting.
const FEW: usize = 16;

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

    /// Hands `visit` each child that might be won within `allowance` further tilts. Returns a tilt that wins at once,
    /// if there is one.
    #[inline]
    pub(super) fn expand(&mut self, key: &[u64], allowance: u8, mut visit: impl FnMut(Dir, &[u64])) -> Option<Dir> {
        let Self { map, packing, marbles, survivors, landed, order, child } = self;
        let axis = key::axis(key);
        let lanes = &map.axes[axis as usize];
        // Bits 0 and 1: a blue marble sinks backward, forward. Bits 2 and 3: a red one does.
        let (mut count, mut sinking) = (0, 0);
        packing.unpack(key, |place, code| {
            marbles[place] = code;
            sinking |= lanes.lanes[code as usize / 2].holes << (code % 2 * 2);
            count = place + 1;
        });

        for (side, dir) in axis.dirs().into_iter().enumerate() {
            if sinking >> side & 1 != 0 {
                continue;
            }
            let mut rolling = &marbles[..count];
            if sinking >> side & 4 != 0 {
                survivors.clear();
                survivors.extend(rolling.iter().filter(|&&code| lanes.lanes[code as usize / 2].holes >> side & 1 == 0));
                rolling = survivors;
                let reds = rolling.iter().filter(|&&code| code % 2 == 1);
                let Some(bound) = reds.map(|&code| lanes.lanes[code as usize / 2].bound).max() else {
                    return Some(dir);
                };
                // With a red gone, tilting back is no longer the same as having tilted that way first: `R.O.R`.
                if bound <= allowance {
                    packing.pack(axis, rolling.iter().copied().enumerate(), child);
                    visit(dir, child);
                }
            }
            let landed = &mut landed[..rolling.len()];
            let pairs = rolling.iter().zip(landed.iter_mut());
            if allowance >= if side == 0 { land(lanes, 0, pairs) } else { land(lanes, 1, pairs.rev()) } {
                pack_in_order(*packing, axis.across(), landed, order, child);
                visit(dir, child);
            }
        }
        None
    }
}

/// Stacks marbles, given front first, at one end of their lanes. Writes down the crossing lane of each, and returns
/// the greatest bound among the reds.
#[inline]
fn land<'m>(lanes: &Cut, side: usize, marbles: impl Iterator<Item = (&'m Code, &'m mut Code)>) -> u8 {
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
fn pack_in_order<W: Width>(packing: Packing<W>, axis: Axis, codes: &[Code], order: &mut Vec<u64>, key: &mut [u64]) {
    if codes.len() <= FEW / 2 {
        packing.pack(axis, places::<{ FEW / 2 }>(codes), key);
    } else if codes.len() <= FEW {
        packing.pack(axis, places::<FEW>(codes), key);
    } else {
        order.clear();
        order.extend(codes.iter().zip(0..).map(|(&code, index)| u64::from(code / 2) << 32 | index));
        order.sort_unstable();
        packing.pack(axis, order.iter().map(|&entry| codes[entry as u32 as usize]).enumerate(), key);
    }
}

/// A marble's place is the number of marbles that sort before it: no branches, and four comparisons at a time.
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
