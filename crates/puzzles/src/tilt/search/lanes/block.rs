//! Expands many one-word states at once, with no branch that depends on any of them.
//!
//! The states of a block are the columns of a table, with a row for each marble, so each step is one vector operation
//! on a row. Where a marble lands is looked up, as a number that sorts it into its place in the child:
//!
//! ```text
//! | the crossing lane | its row in the table, which breaks ties | is red |
//! ```
//!
//! A sorting network then orders all columns together. A marble that is gone sorts last, and one that makes its child
//! hopeless sorts first.

#![expect(clippy::inline_always, reason = "only inlined code is compiled a second time, for AVX2")]

use wide::bytemuck::cast;
use wide::i16x8;

use super::key::{OneWord, Packing};
use super::map::{Code, Map};
use crate::grid::{Axis, Dir};

/// The page is built without vector code, and has no bytes to spare.
pub(super) const IS_WORTHWHILE: bool = !cfg!(target_family = "wasm");
pub(super) const STATES: usize = 32;
const MOST_MARBLES: usize = 16;

/// A blue marble sinks, or a red one is too far from the holes.
const HOPELESS: i16 = -2 * MOST_MARBLES as i16;
/// The lane of a marble that is not there, or that sinks now. No real one has so high a number.
const GONE: i16 = 1023;
const LANE_SHIFT: u32 = 5;

type Row = [i16; STATES];

/// A loop that the compiler makes vector code of, as wide as the caller may use.
#[inline(always)]
fn each(entry: impl Fn(usize) -> i16) -> Row {
    let mut row = [0; STATES];
    for (state, slot) in row.iter_mut().enumerate() {
        *slot = entry(state);
    }
    row
}

/// All bits or none.
#[inline(always)]
fn mask(is_set: bool) -> i16 {
    -i16::from(is_set)
}

/// What all blocks of one layer share.
pub(super) struct Landings<'a> {
    map: &'a Map,
    packing: Packing<OneWord>,
    allowance: u8,
    /// The greatest bound that the allowance admits.
    furthest: u8,
    /// The codes of one axis, with one more for a marble that is not there.
    codes: usize,
    /// For each side: by the number of marbles ahead, the axis and the code. Its length is a power of two.
    tables: [Vec<i16>; 2],
    network: Vec<(usize, usize)>,
}

impl<'a> Landings<'a> {
    /// `None` if the numbers would not fit.
    pub(super) fn new(map: &'a Map, packing: Packing<OneWord>, allowance: u8) -> Option<Self> {
        let (marbles, lanes) = (map.start[0].len(), map.axes[0].lanes.len().max(map.axes[1].lanes.len()));
        let codes = 2 * lanes + 2;
        if !IS_WORTHWHILE
            || marbles > MOST_MARBLES
            || lanes >= GONE as usize
            || 2 * codes * marbles > i16::MAX as usize
            || !map.has_holes()
        {
            return None;
        }
        let mut tables = [(); 2].map(|()| vec![GONE << LANE_SHIFT; (2 * codes * marbles).next_power_of_two()]);
        for (axis, along) in map.axes.iter().enumerate() {
            let ends = along.lanes.iter().skip(1).map(|lane| lane.first_stop as usize).chain([along.stops[0].len()]);
            for ((number, lane), end) in along.lanes.iter().enumerate().zip(ends) {
                for (side, table) in tables.iter_mut().enumerate() {
                    for (ahead, crossing) in along.stops[side][lane.first_stop as usize..end].iter().enumerate() {
                        let landed = (crossing.lane() as i16) << LANE_SHIFT;
                        let red = if crossing.bound() > allowance { HOPELESS + 1 } else { landed + 1 };
                        let pair =
                            if lane.holes >> side & 1 == 0 { [landed, red] } else { [HOPELESS, GONE << LANE_SHIFT] };
                        table[(2 * ahead + axis) * codes + 2 * number..][..2].copy_from_slice(&pair);
                    }
                }
            }
        }
        let bounds = map.axes.iter().flat_map(|axis| &axis.lanes).map(|lane| lane.bound);
        let furthest = bounds.filter(|&bound| bound <= allowance).max().unwrap_or(0);
        Some(Self { map, packing, allowance, furthest, codes, tables, network: network(marbles) })
    }

    /// Whether another allowance admits the same lanes.
    pub(super) fn serves(&self, allowance: u8) -> bool {
        (self.furthest..=self.allowance).contains(&allowance)
    }

    /// Like `Stepper::expand`, for up to [`STATES`] keys. `on_win` is told which of them wins at once, and how.
    #[cfg_attr(
        target_arch = "x86_64",
        expect(unsafe_code, reason = "measured: a search of ten marbles takes a sixth less time")
    )]
    pub(super) fn expand(&self, keys: &[u64], visit: impl FnMut(u64), on_win: impl FnMut(usize, Dir)) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2") {
            // SAFETY: the function is safe but for its need of these features, which were just detected.
            return unsafe { self.expand_with_avx2(keys, visit, on_win) };
        }
        self.expand_anywhere(keys, visit, on_win);
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2")]
    fn expand_with_avx2(&self, keys: &[u64], visit: impl FnMut(u64), on_win: impl FnMut(usize, Dir)) {
        self.expand_anywhere(keys, visit, on_win);
    }

    #[inline(always)]
    fn expand_anywhere(&self, keys: &[u64], mut visit: impl FnMut(u64), mut on_win: impl FnMut(usize, Dir)) {
        let (mut block, marbles) = ([keys[0]; STATES], self.map.start[0].len());
        block[..keys.len()].copy_from_slice(keys);
        let (mut codes, mut landed) = ([Row::default(); MOST_MARBLES], [Row::default(); MOST_MARBLES]);
        let (codes, landed) = (&mut codes[..marbles], &mut landed[..marbles]);
        self.unpack(&block, codes);
        let mut undecided = u32::MAX >> (STATES - keys.len());
        // For each side, the children along the same axis and across it, and the states that have one.
        let (mut children, mut parents) = ([[0; STATES]; 4], [0; 4]);
        for side in 0..2 {
            self.land(&block, codes, side, landed);
            let has_sunk = any(codes.iter().zip(&*landed), |(codes, landed), part| {
                parts(landed)[part].simd_eq(i16x8::splat(GONE << LANE_SHIFT))
                    & parts(codes)[part].simd_lt(i16x8::splat(self.codes as i16 - 2))
            });
            let has_red = any(landed.iter(), |row, part| parts(row)[part] << 15);
            let has_lost = any(landed.iter(), |row, part| parts(row)[part].simd_eq(i16x8::splat(HOPELESS)));
            let is_hopeless = any(landed.iter(), |row, part| parts(row)[part]);
            for state in set(undecided & !has_lost & !has_red) {
                on_win(state, Axis::ALL[block[state] as usize & 1].dirs()[side]);
            }
            undecided &= has_lost | has_red;
            // With a red gone, tilting back is no longer the same as having tilted that way first.
            for state in set(undecided & !has_lost & has_sunk) {
                if let Some(child) = self.survivors(block[state], codes, landed, state) {
                    children[2 * side][state] = child;
                    parents[2 * side] |= 1 << state;
                }
            }
            self.sort(landed);
            (children[2 * side + 1], parents[2 * side + 1]) = (self.pack(&block, landed), undecided & !is_hopeless);
        }
        let (mut queue, mut len) = ([0; 4 * STATES], 0);
        for state in 0..STATES {
            for (children, parents) in children.iter().zip(parents) {
                queue[len % (4 * STATES)] = children[state];
                len += (parents >> state & 1) as usize;
            }
        }
        queue[..len].iter().for_each(|&child| visit(child));
    }

    #[inline(always)]
    fn unpack(&self, block: &[u64; STATES], codes: &mut [Row]) {
        let (low_bits, run) = self.packing.fields();
        let (low_mask, absent) = ((1 << low_bits) - 1, self.codes as i16 - 2);
        let mut highs = block.map(|key| key >> run);
        for (place, row) in codes.iter_mut().enumerate() {
            let (low, mut high) = (each(|state| (block[state] >> (1 + place * low_bits)) as i16), [0; STATES]);
            for state in 0..STATES {
                high[state] = highs[state].trailing_zeros() as i16;
                highs[state] &= highs[state].wrapping_sub(1);
            }
            *row = each(|state| {
                let code = (high[state] - place as i16) << (low_bits % 16) | low[state] & low_mask;
                if high[state] == 64 { absent } else { code }
            });
        }
    }

    /// The front marble is the first of its lane for a tilt backward, and the last for one forward.
    #[inline(always)]
    fn land(&self, block: &[u64; STATES], codes: &[Row], side: usize, landed: &mut [Row]) {
        let axis = each(|state| (block[state] & 1) as i16 * self.codes as i16);
        let (mut last_lane, mut ahead) = ([-1; STATES], Row::default());
        for step in 0..codes.len() {
            let place = if side == 0 { step } else { codes.len() - 1 - step };
            let code = codes[place];
            ahead = each(|state| {
                mask(code[state] >> 1 == last_lane[state]) & ahead[state].wrapping_add(2 * self.codes as i16)
            });
            last_lane = each(|state| code[state] >> 1);
            landed[place] = each(|state| ahead[state].wrapping_add(axis[state] + code[state]));
        }
        let table = &self.tables[side][..];
        let Some(mask) = table.len().checked_sub(1) else { return };
        for row in landed {
            for entry in row {
                *entry = table[*entry as u16 as usize & mask];
            }
        }
    }

    #[inline(always)]
    fn sort(&self, rows: &mut [Row]) {
        for (place, row) in rows.iter_mut().enumerate() {
            *row = each(|state| row[state] + 2 * place as i16);
        }
        for &(first, second) in &self.network {
            let (one, other) = (rows[first], rows[second]);
            (rows[first], rows[second]) =
                (each(|state| one[state].min(other[state])), each(|state| one[state].max(other[state])));
        }
    }

    #[inline(always)]
    fn pack(&self, block: &[u64; STATES], sorted: &[Row]) -> [u64; STATES] {
        let (low_bits, run) = self.packing.fields();
        let (mut lows, mut bits) = ([[0u16; STATES]; MOST_MARBLES], [[0u16; STATES]; MOST_MARBLES]);
        for (place, row) in sorted.iter().enumerate() {
            let is_there = each(|state| mask(row[state] >> LANE_SHIFT < GONE));
            let code = each(|state| row[state] >> LANE_SHIFT << 1 | row[state] & 1);
            lows[place] = cast(each(|state| code[state] & ((1 << (low_bits % 16)) - 1) & is_there[state]));
            // One that is not there sets the bit of the axis, which is written last.
            bits[place] =
                cast(each(|state| ((code[state] >> (low_bits % 16)) + (run + place) as i16) & is_there[state]));
        }
        let mut children = [0; STATES];
        for (first, children) in (0..STATES).step_by(4).zip(children.as_chunks_mut::<4>().0) {
            let (mut low, mut high) = ([0u64; 4], [0u64; 4]);
            for (lows, bits) in lows[..sorted.len()].iter().zip(&bits).rev() {
                for state in 0..4 {
                    low[state] = low[state] << low_bits | u64::from(lows[first + state]);
                    high[state] |= 1 << (bits[first + state] % 64);
                }
            }
            *children = std::array::from_fn(|state| low[state] << 1 | high[state] & !1 | !block[first + state] & 1);
        }
        children
    }

    /// The state without the marbles that sank, unless that is too far from a win.
    fn survivors(&self, key: u64, codes: &[Row], landed: &[Row], state: usize) -> Option<u64> {
        let (axis, at) = (Axis::ALL[key as usize & 1], |row: &Row| row[state]);
        let left = codes
            .iter()
            .zip(landed)
            .filter(|(_, landed)| at(landed) != GONE << LANE_SHIFT)
            .map(|(codes, _)| at(codes) as Code);
        let (lanes, mut bound, mut child) = (&self.map.axes[axis as usize].lanes, 0, [0]);
        let left = left.inspect(|&code| bound = bound.max(lanes[code as usize / 2].bound * (code % 2) as u8));
        self.packing.pack(axis, left.enumerate(), &mut child);
        (bound <= self.allowance).then_some(child[0])
    }
}

/// A bit for each state for which `test` is negative in some row.
#[inline(always)]
fn any<T: Copy>(rows: impl Iterator<Item = T>, test: impl Fn(T, usize) -> i16x8) -> u32 {
    let mut found = parts(&Row::default());
    for row in rows {
        for (part, found) in found.iter_mut().enumerate() {
            *found |= test(row, part);
        }
    }
    found.iter().rfold(0, |bits, part| bits << 8 | part.to_bitmask())
}

/// Left to itself, the compiler would make vectors of the columns in [`any`], which is slower.
#[inline(always)]
fn parts(row: &Row) -> [i16x8; STATES / 8] {
    cast(*row)
}

fn set(states: u32) -> impl Iterator<Item = usize> {
    crate::grid::scan::bits(states.into())
}

/// Batcher's odd-even merge sort: the pairs to put in order, one after the other.
fn network(count: usize) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for run in (0..count.next_power_of_two().ilog2()).map(|power| 1 << power) {
        for gap in std::iter::successors(Some(run), |gap| Some(gap / 2).filter(|&gap| gap > 0)) {
            let firsts =
                (gap % run..count - gap).step_by(2 * gap).flat_map(|first| first..(first + gap).min(count - gap));
            pairs.extend(
                firsts.filter(|first| first / (2 * run) == (first + gap) / (2 * run)).map(|first| (first, first + gap)),
            );
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::super::step::Stepper;
    use super::*;
    use crate::grid::Size;
    use crate::tilt::{Board, Cell};
    use crate::work::SeededRng;

    #[test]
    fn a_block_has_the_children_and_wins_that_its_states_have_one_by_one() {
        let mut compared = 0;
        for seed in 0..400 {
            let mut rng = SeededRng::new(seed, 0);
            let size = Size::new(rng.between(1, 12), rng.between(2, 12));
            let cells = [
                vec![Cell::Floor; rng.between(10, 80)],
                vec![Cell::Wall; 12],
                vec![Cell::Red; 6],
                vec![Cell::Blue, Cell::Hole, Cell::Hole],
            ]
            .concat();
            let Ok(board) = Board::from_fn(size, |_| rng.pick(&cells)) else { continue };
            let (map, allowance) = (Map::new(&board), rng.pick(&[1, 2, 4, 254, 254]));
            let Some(packing) = Packing::new(&map).narrow() else { continue };
            let Some(landings) = Landings::new(&map, packing, allowance) else { continue };
            let mut keys = vec![0; 2];
            for axis in Axis::ALL {
                packing.pack(axis, map.start[axis as usize].iter().copied().enumerate(), &mut keys[axis as usize..]);
            }
            for _ in 0..8 {
                let (mut stepper, mut expected) = (Stepper::new(&map, packing), (Vec::new(), Vec::new()));
                let mut found = expected.clone();
                for (index, &key) in keys.iter().enumerate() {
                    let win = stepper.expand(&[key], allowance, |_, child| expected.0.push(child[0]));
                    expected.1.extend(win.map(|dir| (index, dir)));
                }
                landings.expand(&keys, |child| found.0.push(child), |index, dir| found.1.push((index, dir)));
                found.1.sort_unstable();
                assert_eq!(found, expected, "{board}");
                compared += keys.len();
                keys.splice(..0, found.0);
                keys.truncate(STATES);
            }
        }
        assert!(compared > 10_000);
    }
}
