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

use wide::bytemuck::{cast, cast_mut, cast_ref};
use wide::i16x8;

use super::key::{OneWord, Packing};
use super::map::{Code, Map};
use crate::grid::{Axis, Dir};

pub(super) const STATES: usize = 32;
const MOST_MARBLES: usize = 16;

/// A blue marble sinks, or a red one is too far from the holes.
const HOPELESS: i16 = -2 * MOST_MARBLES as i16;
/// The lane of a marble that is not there, or that sinks now. No real one has so high a number.
const GONE: i16 = 1023;
const LANE_SHIFT: u32 = 5;

type Row = [i16x8; STATES / 8];

fn each(row: impl Fn(usize) -> i16x8) -> Row {
    std::array::from_fn(row)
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
        if marbles > MOST_MARBLES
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
    pub(super) fn expand(&self, keys: &[u64], mut visit: impl FnMut(u64), mut on_win: impl FnMut(usize, Dir)) {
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
                landed[part].simd_eq(i16x8::splat(GONE << LANE_SHIFT))
                    & codes[part].simd_lt(i16x8::splat(self.codes as i16 - 2))
            });
            let has_red = any(landed.iter(), |row, part| row[part] << 15);
            let has_lost = any(landed.iter(), |row, part| row[part].simd_eq(i16x8::splat(HOPELESS)));
            let is_hopeless = any(landed.iter(), |row, part| row[part]);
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
            for kind in 0..4 {
                queue[len % (4 * STATES)] = children[kind][state];
                len += (parents[kind] >> state & 1) as usize;
            }
        }
        queue[..len].iter().for_each(|&child| visit(child));
    }

    fn unpack(&self, block: &[u64; STATES], codes: &mut [Row]) {
        let (low_bits, run) = self.packing.fields();
        let (mut lows, mut highs) = (block.map(|key| key >> 1), block.map(|key| key >> run));
        for (place, row) in codes.iter_mut().enumerate() {
            let (mut low, mut high) = ([0i16; STATES], [0i16; STATES]);
            for state in 0..STATES {
                // Bit 63 is never one of the run's, and marks its end.
                (low[state], high[state]) = (lows[state] as i16, (highs[state] | 1 << 63).trailing_zeros() as i16);
                lows[state] >>= low_bits;
                highs[state] &= highs[state].wrapping_sub(1);
            }
            let (low, high): (Row, Row) = (cast(low), cast(high));
            *row = each(|part| {
                let code =
                    (high[part] - place as i16) << low_bits as u32 | low[part] & i16x8::splat((1 << low_bits) - 1);
                high[part].simd_eq(i16x8::splat(63)).select(i16x8::splat(self.codes as i16 - 2), code)
            });
        }
    }

    /// The front marble is the first of its lane for a tilt backward, and the last for one forward.
    fn land(&self, block: &[u64; STATES], codes: &[Row], side: usize, landed: &mut [Row]) {
        let axis: Row = cast(block.map(|key| (key & 1) as i16 * self.codes as i16));
        let (mut last_lane, mut ahead) = ([i16x8::splat(-1); STATES / 8], Row::default());
        for step in 0..codes.len() {
            let place = if side == 0 { step } else { codes.len() - 1 - step };
            let lane = each(|part| codes[place][part] >> 1);
            ahead = each(|part| lane[part].simd_eq(last_lane[part]) & (ahead[part] + 2 * self.codes as i16));
            (last_lane, landed[place]) = (lane, each(|part| ahead[part] + axis[part] + codes[place][part]));
        }
        let table = &self.tables[side][..];
        let Some(mask) = table.len().checked_sub(1) else { return };
        for entries in landed.iter_mut().map(cast_mut::<_, [i16; STATES]>) {
            *entries = entries.map(|index| table[index as u16 as usize & mask]);
        }
    }

    fn sort(&self, rows: &mut [Row]) {
        for (place, row) in rows.iter_mut().enumerate() {
            *row = row.map(|part| part + 2 * place as i16);
        }
        for &(first, second) in &self.network {
            let (one, other) = (rows[first], rows[second]);
            (rows[first], rows[second]) =
                (each(|part| one[part].min(other[part])), each(|part| one[part].max(other[part])));
        }
    }

    fn pack(&self, block: &[u64; STATES], sorted: &[Row]) -> [u64; STATES] {
        let (low_bits, run) = self.packing.fields();
        let (mut lows, mut bits) = ([[0u16; STATES]; MOST_MARBLES], [[0u16; STATES]; MOST_MARBLES]);
        for (place, row) in sorted.iter().enumerate() {
            let lane = each(|part| row[part] >> LANE_SHIFT);
            let is_there = each(|part| lane[part].simd_lt(i16x8::splat(GONE)));
            let code = each(|part| lane[part] << 1 | row[part] & i16x8::splat(1));
            lows[place] = cast(each(|part| code[part] & i16x8::splat((1 << low_bits) - 1) & is_there[part]));
            // One that is not there sets the bit of the axis, which is written last.
            bits[place] = cast(each(|part| ((code[part] >> low_bits as u32) + (run + place) as i16) & is_there[part]));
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
        let (axis, at) = (Axis::ALL[key as usize & 1], |row| cast_ref::<Row, [i16; STATES]>(row)[state]);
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
#[inline]
fn any<T: Copy>(rows: impl Iterator<Item = T>, test: impl Fn(T, usize) -> i16x8) -> u32 {
    let found = rows.fold(Row::default(), |found, row| each(|part| found[part] | test(row, part)));
    found.iter().rfold(0, |bits, part| bits << 8 | part.to_bitmask())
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
            Axis::ALL.into_iter().for_each(|axis| {
                packing.pack(axis, map.start[axis as usize].iter().copied().enumerate(), &mut keys[axis as usize..])
            });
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
