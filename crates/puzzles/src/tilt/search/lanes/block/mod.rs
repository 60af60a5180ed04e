//! Expands many states of one or two words at once, with no branch that depends on any of them.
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

mod keys;

use wide::bytemuck::cast;
use wide::i16x8;

use self::keys::Keys;
use super::key::{Packing, Width};
use super::map::{Code, Map};
use crate::grid::{Axis, Dir, scan};

/// The page has no bytes to spare.
pub(super) const IS_WORTHWHILE: bool = !cfg!(target_family = "wasm");
pub(super) const STATES: usize = 32;
/// The most marbles in a block of one-word keys, and in any other.
const FEW: usize = 16;
const MANY: usize = 32;

/// A blue marble sinks, or a red one is too far from the holes.
const HOPELESS: i16 = -2 * MANY as i16;

/// The bits below the lane, in a table of so many rows.
const fn lane_shift(rows: usize) -> u32 {
    rows.ilog2() + 1
}

/// The lane of a marble that is not there, or that sinks now. No real one has so high a number.
const fn gone(rows: usize) -> i16 {
    i16::MAX >> lane_shift(rows)
}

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
    packing: Packing<usize>,
    /// [`FEW`] or [`MANY`].
    rows: usize,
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
    pub(super) fn new(map: &'a Map, packing: Packing<impl Width>, allowance: u8) -> Option<Self> {
        let (marbles, lanes) = (map.start[0].len(), map.axes[0].lanes.len().max(map.axes[1].lanes.len()));
        let (codes, words) = (2 * lanes + 2, packing.width.words());
        let rows = if words == 1 && marbles <= FEW { FEW } else { MANY };
        let sunk = gone(rows) << lane_shift(rows);
        if !IS_WORTHWHILE
            || marbles > MANY
            || words > 2
            || lanes >= gone(rows) as usize
            || 2 * codes * marbles > i16::MAX as usize
        {
            return None;
        }
        let mut tables = [(); 2].map(|()| vec![sunk; (2 * codes * marbles).next_power_of_two()]);
        for (axis, along) in map.axes.iter().enumerate() {
            let ends = along.lanes.iter().skip(1).map(|lane| lane.first_stop as usize).chain([along.stops[0].len()]);
            for ((number, lane), end) in along.lanes.iter().enumerate().zip(ends) {
                for (side, table) in tables.iter_mut().enumerate() {
                    for (ahead, crossing) in along.stops[side][lane.first_stop as usize..end].iter().enumerate() {
                        let landed = (crossing.lane() as i16) << lane_shift(rows);
                        let red = if crossing.bound() > allowance { HOPELESS + 1 } else { landed + 1 };
                        let pair = if lane.holes >> side & 1 == 0 { [landed, red] } else { [HOPELESS, sunk] };
                        table[(2 * ahead + axis) * codes + 2 * number..][..2].copy_from_slice(&pair);
                    }
                }
            }
        }
        let bounds = map.axes.iter().flat_map(|axis| &axis.lanes).map(|lane| lane.bound);
        let furthest = bounds.filter(|&bound| bound <= allowance).max().unwrap_or(0);
        Some(Self {
            map,
            packing: packing.widened(),
            rows,
            allowance,
            furthest,
            codes,
            tables,
            network: network(marbles),
        })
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
    pub(super) fn expand(&self, keys: &[u64], visit: impl FnMut(&[u64]), on_win: impl FnMut(usize, Dir)) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2") {
            // SAFETY: the function is safe but for its need of these features, which were just detected.
            return unsafe { self.expand_with_avx2(keys, visit, on_win) };
        }
        self.expand_anywhere(keys, visit, on_win);
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2")]
    fn expand_with_avx2(&self, keys: &[u64], visit: impl FnMut(&[u64]), on_win: impl FnMut(usize, Dir)) {
        self.expand_anywhere(keys, visit, on_win);
    }

    #[inline(always)]
    fn expand_anywhere(&self, keys: &[u64], visit: impl FnMut(&[u64]), on_win: impl FnMut(usize, Dir)) {
        if self.rows == FEW {
            self.expand_block::<1, FEW>(keys, visit, on_win);
        } else {
            self.expand_block::<2, MANY>(keys, visit, on_win);
        }
    }

    #[inline(always)]
    fn expand_block<const WORDS: usize, const ROWS: usize>(
        &self,
        keys: &[u64],
        mut visit: impl FnMut(&[u64]),
        mut on_win: impl FnMut(usize, Dir),
    ) {
        let (words, marbles) = (WORDS.min(self.packing.width), self.map.start[0].len());
        let mut block: Keys<WORDS> = [[0; STATES]; WORDS];
        for (word, row) in block.iter_mut().enumerate().take(words) {
            row.fill(keys[word]);
            row.iter_mut().zip(keys.chunks_exact(words)).for_each(|(slot, key)| *slot = key[word]);
        }
        let mut undecided = u32::MAX >> (STATES - keys.len() / words);
        let (axes, sunk) = (each(|state| block[0][state] as i16 & 1), gone(ROWS) << lane_shift(ROWS));
        let (mut codes, mut landed) = ([Row::default(); ROWS], [Row::default(); ROWS]);
        let (codes, landed) = (&mut codes[..marbles], &mut landed[..marbles]);
        self.unpack(&block, codes);
        // For each side, the children along the same axis and across it, and the states that have one.
        let (mut children, mut parents) = ([[[0; STATES]; WORDS]; 4], [0; 4]);
        for side in 0..2 {
            self.stack(&axes, codes, side, landed);
            let is_seated = self.seated(&axes, side, landed);
            self.land(side, landed);
            let has_sunk = any(codes.iter().zip(&*landed), |(codes, landed), part| {
                parts(landed)[part].simd_eq(i16x8::splat(sunk))
                    & parts(codes)[part].simd_lt(i16x8::splat(self.codes as i16 - 2))
            });
            let has_red = any(landed.iter(), |row, part| parts(row)[part] << 15);
            let has_lost = any(landed.iter(), |row, part| parts(row)[part].simd_eq(i16x8::splat(HOPELESS)));
            let is_hopeless = any(landed.iter(), |row, part| parts(row)[part]);
            let has_won = if self.map.has_holes() { !has_lost & !has_red } else { is_seated };
            for state in set(undecided & has_won) {
                on_win(state, Axis::ALL[axes[state] as usize].dirs()[side]);
            }
            undecided &= !has_won;
            // With a red gone, tilting back is no longer the same as having tilted that way first.
            for state in set(undecided & !has_lost & has_sunk) {
                if let Some(child) = self.survivors(Axis::ALL[axes[state] as usize], codes, landed, state) {
                    children[2 * side].iter_mut().zip(child).for_each(|(row, word)| row[state] = word);
                    parents[2 * side] |= 1 << state;
                }
            }
            self.sort(landed);
            (children[2 * side + 1], parents[2 * side + 1]) =
                (self.pack::<WORDS, ROWS>(&axes, landed), undecided & !is_hopeless);
        }
        let (mut queue, mut len) = ([[0; WORDS]; 4 * STATES], 0);
        for state in 0..STATES {
            for (children, parents) in children.iter().zip(parents) {
                queue[len % (4 * STATES)] = std::array::from_fn(|word| children[word][state]);
                len += (parents >> state & 1) as usize;
            }
        }
        queue[..len].iter().for_each(|child| visit(&child[..words]));
    }

    /// Gives each marble its place in the table. The front marble is the first of its lane for a tilt backward, and the
    /// last for one forward.
    #[inline(always)]
    fn stack(&self, axes: &Row, codes: &[Row], side: usize, landed: &mut [Row]) {
        let first_code = each(|state| axes[state] * self.codes as i16);
        let (mut last_lane, mut ahead) = ([-1; STATES], Row::default());
        for step in 0..codes.len() {
            let place = if side == 0 { step } else { codes.len() - 1 - step };
            let code = codes[place];
            ahead = each(|state| {
                mask(code[state] >> 1 == last_lane[state]) & ahead[state].wrapping_add(2 * self.codes as i16)
            });
            last_lane = each(|state| code[state] >> 1);
            landed[place] = each(|state| ahead[state].wrapping_add(first_code[state] + code[state]));
        }
    }

    /// A bit for each state in which every target is the place of a marble that it takes.
    #[inline(always)]
    fn seated(&self, axes: &Row, side: usize, places: &[Row]) -> u32 {
        let mut seated = u32::MAX;
        for seats in self.map.axes[0].seats.iter().zip(&self.map.axes[1].seats) {
            let any_colour = i16::from(seats.0.colour.is_none());
            let [along_rows, along_columns] = [(0, seats.0), (1, seats.1)].map(|(axis, seat)| {
                let place =
                    (2 * seat.ahead[side] + axis) * self.codes + (2 * seat.lane + seat.colour.unwrap_or(1)) as usize;
                i16::try_from(place).unwrap_or(-1)
            });
            let wanted = parts(&each(|state| if axes[state] == 0 { along_rows } else { along_columns }));
            seated &=
                any(places.iter(), |row, part| (parts(row)[part] | i16x8::splat(any_colour)).simd_eq(wanted[part]));
            if seated == 0 {
                break;
            }
        }
        seated
    }

    #[inline(always)]
    fn land(&self, side: usize, landed: &mut [Row]) {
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

    /// The state without the marbles that sank, unless that is too far from a win.
    fn survivors(&self, axis: Axis, codes: &[Row], landed: &[Row], state: usize) -> Option<[u64; 2]> {
        let at = |row: &Row| row[state];
        let left = codes
            .iter()
            .zip(landed)
            .filter(|(_, landed)| at(landed) != gone(self.rows) << lane_shift(self.rows))
            .map(|(codes, _)| at(codes) as Code);
        let (lanes, mut bound, mut child) = (&self.map.axes[axis as usize].lanes, 0, [0; 2]);
        let left = left.inspect(|&code| bound = bound.max(lanes[code as usize / 2].bound * (code % 2) as u8));
        self.packing.pack(axis, left.enumerate(), &mut child);
        (bound <= self.allowance).then_some(child)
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
    scan::bits(states.into())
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
    use crate::tilt::{Board, Cell, Colour, Target};
    use crate::work::SeededRng;

    #[test]
    fn a_block_has_the_children_and_wins_that_its_states_have_one_by_one() {
        // By the goal, and by the words of a key.
        let mut compared = [[0; 2]; 2];
        for seed in 0..800 {
            let mut rng = SeededRng::new(seed, 0);
            let size = Size::new(rng.between(1, 14), rng.between(2, 14));
            let cells = [
                vec![Cell::Floor; rng.between(10, 80)],
                vec![Cell::Wall; 12],
                vec![Cell::Red; 6],
                vec![Cell::Blue, Cell::Hole, Cell::Hole],
            ]
            .concat();
            let Ok(mut board) = Board::from_fn(size, |_| rng.pick(&cells)) else { continue };
            if seed % 2 == 1 {
                let holes = board.grid.find([Cell::Hole; 2]);
                let mut target = |pos| Target::new(pos, rng.pick(&[None, None, Some(Colour::Red), Some(Colour::Blue)]));
                let targets: Vec<_> = holes.take(1 + seed as usize % 3).map(&mut target).collect();
                let grid = board.grid.with_all(board.grid.find([Cell::Hole; 2]), Cell::Floor).unwrap();
                board = Board::of(grid, &targets).unwrap();
            }
            let (map, allowance) = (Map::new(&board), rng.pick(&[1, 2, 4, 254, 254]));
            let packing = Packing::new(&map);
            let Some(landings) = Landings::new(&map, packing, allowance) else { continue };
            let words = packing.width;
            let mut keys = vec![0; 2 * words];
            for (axis, key) in Axis::ALL.into_iter().zip(keys.chunks_mut(words)) {
                packing.pack(axis, map.start[axis as usize].iter().copied().enumerate(), key);
            }
            for _ in 0..8 {
                let (mut stepper, mut expected) = (Stepper::new(&map, packing), (Vec::new(), Vec::new()));
                let mut found = expected.clone();
                for (index, key) in keys.chunks(words).enumerate() {
                    let win = stepper.expand(key, allowance, |_, child| expected.0.extend_from_slice(child));
                    expected.1.extend(win.map(|dir| (index, dir)));
                }
                landings.expand(
                    &keys,
                    |child| found.0.extend_from_slice(child),
                    |index, dir| found.1.push((index, dir)),
                );
                found.1.sort_unstable();
                assert_eq!(found, expected, "{board}");
                compared[seed as usize % 2][words - 1] += keys.len();
                keys.splice(..0, found.0);
                keys.truncate(STATES * words);
            }
        }
        assert!(compared.as_flattened().iter().all(|&keys| keys > 1000), "{compared:?}");
    }
}
