//! Packs a state into as few words as it takes.
//!
//! The marbles' codes are in order of lane, so the Elias-Fano encoding applies. The low bits of each code get a
//! field of their own. The high bits never decrease, so marble `i` just sets bit `high + i` of a shared run of bits.
//! Twelve marbles on a 16x16 board fit one word, and 500 on a 48x48 board take under three bits each.
//!
//! ```text
//! | axis | low bits of marble 0, 1, 2 ... | one set bit for each marble |
//! ```

use super::map::{Code, Map};
use crate::grid::{Axis, scan};

/// The number of words in a key. The search is compiled once for one word, and once for any number.
pub(super) trait Width: Copy + Send + Sync {
    fn words(self) -> usize;

    /// The word and the bit within it.
    fn locate(self, bit: usize) -> (usize, usize);
}

#[derive(Clone, Copy)]
pub(super) struct OneWord;

impl Width for OneWord {
    fn words(self) -> usize {
        1
    }

    fn locate(self, bit: usize) -> (usize, usize) {
        (0, bit % 64)
    }
}

impl Width for usize {
    fn words(self) -> usize {
        self
    }

    fn locate(self, bit: usize) -> (usize, usize) {
        (bit / 64, bit % 64)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Packing<W> {
    pub(super) width: W,
    low_bits: usize,
    /// The bit at which the shared run begins.
    run: usize,
}

impl Packing<usize> {
    pub(super) fn new(map: &Map) -> Self {
        let (marbles, codes) = (map.start[0].len(), 2 * map.axes[0].lanes.len().max(map.axes[1].lanes.len()));
        let bits = |low_bits: usize| 1 + marbles * low_bits + marbles + ((codes - 1) >> low_bits);
        // The colour is not in order, so it is always among the low bits.
        let low_bits = (1..26).min_by_key(|&low_bits| bits(low_bits)).unwrap_or(1);
        Self { width: bits(low_bits).div_ceil(64), low_bits, run: 1 + marbles * low_bits }
    }
}

impl<W: Width> Packing<W> {
    pub(super) fn narrow(self) -> Option<Packing<OneWord>> {
        (self.width.words() == 1).then_some(Packing { width: OneWord, low_bits: self.low_bits, run: self.run })
    }

    pub(super) fn widened(self) -> Packing<usize> {
        Packing { width: self.width.words(), low_bits: self.low_bits, run: self.run }
    }

    /// The low bits of each code, and the bit at which the shared run begins.
    pub(super) fn fields(self) -> (usize, usize) {
        (self.low_bits, self.run)
    }

    /// Packs marbles, each given with its place in lane order.
    #[inline]
    pub(super) fn pack(self, axis: Axis, marbles: impl Iterator<Item = (usize, Code)>, key: &mut [u64]) {
        let key = &mut key[..self.width.words()];
        if let [first, second] = key {
            // In registers, no marble waits for the one before to be stored.
            let both = marbles.fold(axis as u128, |both, (place, code)| {
                let low = u128::from(code & ((1 << self.low_bits) - 1));
                both | low << (1 + place * self.low_bits) | 1 << (self.run + (code >> self.low_bits) as usize + place)
            });
            (*first, *second) = (both as u64, (both >> 64) as u64);
            return;
        }
        key.fill(0);
        key[0] = axis as u64;
        for (place, code) in marbles {
            let low = u64::from(code) & ((1 << self.low_bits) - 1);
            let (word, bit) = self.width.locate(1 + place * self.low_bits);
            key[word] |= low << bit;
            if let Some(next) = key.get_mut(word + 1) {
                *next |= low >> 1 >> (63 - bit);
            }
            let (word, bit) = self.width.locate(self.run + (code >> self.low_bits) as usize + place);
            key[word] |= 1 << bit;
        }
    }

    /// The marbles, in lane order.
    #[inline]
    pub(super) fn unpack(self, key: &[u64], mut visit: impl FnMut(usize, Code)) {
        let key = &key[..self.width.words()];
        let (first_word, first_bit) = self.width.locate(self.run);
        let mut place = 0;
        for (index, &word) in key.iter().enumerate().skip(first_word) {
            for bit in scan::bits(if index == first_word { word >> first_bit << first_bit } else { word }) {
                let high = 64 * index + bit - self.run - place;
                visit(place, (high << self.low_bits) as Code | self.low(key, place));
                place += 1;
            }
        }
    }

    #[inline]
    fn low(self, key: &[u64], place: usize) -> Code {
        let (word, bit) = self.width.locate(1 + place * self.low_bits);
        let spilled = key.get(word + 1).map_or(0, |next| next << 1 << (63 - bit));
        ((key[word] >> bit | spilled) & ((1 << self.low_bits) - 1)) as Code
    }
}

pub(super) fn axis(key: &[u64]) -> Axis {
    Axis::ALL[key[0] as usize & 1]
}
