//! Turns the keys of a block into rows of marbles, and back. [`Packing`](super::Packing) has their form.

use wide::bytemuck::cast;

use super::{Landings, Row, STATES, each, gone, lane_shift, mask};
use crate::grid::scan;

/// A row for each word of the keys.
pub(super) type Keys<const WORDS: usize> = [[u64; STATES]; WORDS];

impl Landings<'_> {
    #[inline(always)]
    pub(super) fn unpack<const WORDS: usize>(&self, block: &Keys<WORDS>, codes: &mut [Row]) {
        let (low_bits, run) = self.packing.fields();
        let (low_mask, absent) = ((1 << low_bits) - 1, self.codes as i16 - 2);
        let from_bit = |bit: usize, state: usize| match (bit / 64, WORDS) {
            (0, 1) => block[0][state] >> bit,
            (0, _) => block[0][state] >> bit | block[WORDS - 1][state] << 1 << (63 - bit),
            (1, 2) => block[WORDS - 1][state] >> (bit % 64),
            _ => 0,
        };
        if WORDS == 1 {
            // No branch depends on how many marbles have sunk.
            let mut highs = block[0].map(|key| key >> run);
            for row in &mut *codes {
                for (high, bits) in row.iter_mut().zip(&mut highs) {
                    *high = std::mem::replace(bits, *bits & bits.wrapping_sub(1)).trailing_zeros() as i16;
                }
            }
        } else {
            codes.fill([64 * WORDS as i16; STATES]);
            for state in 0..STATES {
                let mut rows = codes.iter_mut();
                for word in 0..WORDS {
                    for (bit, row) in scan::bits(from_bit(run + 64 * word, state)).zip(&mut rows) {
                        row[state] = (64 * word + bit) as i16;
                    }
                }
            }
        }
        for (place, row) in codes.iter_mut().enumerate() {
            let (low, high) = (each(|state| from_bit(1 + place * low_bits, state) as i16), *row);
            *row = each(|state| {
                let code = (high[state] - place as i16) << (low_bits % 16) | low[state] & low_mask;
                if high[state] == 64 * WORDS as i16 { absent } else { code }
            });
        }
    }

    #[inline(always)]
    pub(super) fn pack<const WORDS: usize, const ROWS: usize>(&self, axes: &Row, sorted: &[Row]) -> Keys<WORDS> {
        let (low_bits, run) = self.packing.fields();
        let (mut lows, mut bits) = ([[0u16; STATES]; ROWS], [[0u16; STATES]; ROWS]);
        for (place, row) in sorted.iter().enumerate() {
            let is_there = each(|state| mask(row[state] >> lane_shift(ROWS) < gone(ROWS)));
            let code = each(|state| row[state] >> lane_shift(ROWS) << 1 | row[state] & 1);
            lows[place] = cast(each(|state| code[state] & ((1 << (low_bits % 16)) - 1) & is_there[state]));
            // One that is not there sets the bit of the axis, which is written last.
            bits[place] =
                cast(each(|state| ((code[state] >> (low_bits % 16)) + (run + place) as i16) & is_there[state]));
        }
        let mut children = [[0; STATES]; WORDS];
        for first in (0..STATES).step_by(4) {
            let (mut low, mut high) = ([[0u64; 4]; WORDS], [[0u64; 4]; WORDS]);
            for lows in lows[..sorted.len()].iter().rev() {
                let mut carried: [u64; 4] = std::array::from_fn(|state| lows[first + state].into());
                for low in &mut low {
                    for (low, carried) in low.iter_mut().zip(&mut carried) {
                        (*low, *carried) = (*low << low_bits | *carried, *low >> (64 - low_bits));
                    }
                }
            }
            for bits in &bits[..sorted.len()] {
                for (word, high) in high.iter_mut().enumerate() {
                    for (state, high) in high.iter_mut().enumerate() {
                        let bit = u64::from(bits[first + state]).wrapping_sub(64 * word as u64);
                        *high |= if bit < 64 { 1 << bit } else { 0 };
                    }
                }
            }
            for state in 0..4 {
                let mut carried = u64::from(axes[first + state] == 0);
                high[0][state] &= !1;
                for word in 0..WORDS {
                    children[word][first + state] = low[word][state] << 1 | carried | high[word][state];
                    carried = low[word][state] >> 63;
                }
            }
        }
        children
    }
}
