//! The states seen so far: queue and visited set in one, split into shards so that threads need no locks.
//!
//! A shard keeps its keys in the order of their arrival, so a layer of the search is a range of indices. Keys lie in
//! small pages that never move, and the hash table holds only their indices: about 14 bytes for a one-word state. The
//! table is made of buckets that fill a cache line, and that vector code searches at once.
//!
//! `generate` drops a board whose search runs out of memory, so seeds hang on the sizes that are counted here.

use std::ops::Range;

use wide::u32x16;

use super::key::Width;
use crate::grid::scan;

const PAGE_WORDS: usize = 512;
/// The most keys of one shard.
const MOST_KEYS: usize = 1 << 28;
const BUCKET: usize = 16;
/// The keys whose places in memory are fetched together, so that their cache misses overlap.
const FETCHED: usize = 64;
/// A shard with fewer keys is likely to be in the cache.
const CACHED: usize = 512;
/// What the allocator and the list of pages add to each page.
const PAGE_OVERHEAD: usize = 48;

#[inline]
pub(super) fn hash(key: &[u64]) -> u64 {
    key.iter().fold(0x243f_6a88_85a3_08d3, |hash, &word| {
        let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
        ((product >> 64) as u64 ^ product as u64).wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(21)
    })
}

/// Which of `count` shards, a power of two, a key belongs to.
#[inline]
pub(super) fn shard_of(key: &[u64], count: usize) -> usize {
    (hash(key) >> 8) as usize & (count - 1)
}

pub(super) struct Shard<W> {
    width: W,
    pages: Vec<Box<[u64]>>,
    len: usize,
    /// A slot holds a key's index plus one in the bits of `index_mask`, and above them enough of the hash to skip most
    /// comparisons. A bucket fills from its start, and spills into the next.
    buckets: Vec<u32x16>,
    slots: usize,
    index_mask: u32,
    /// Memory is short, so the table grows in small steps.
    pub(super) is_thrifty: bool,
    /// Where each layer begins. The last one is being filled.
    layers: Vec<u32>,
}

impl<W: Width> Shard<W> {
    pub(super) fn new(width: W) -> Self {
        Self {
            width,
            pages: Vec::new(),
            len: 0,
            buckets: Vec::new(),
            slots: 0,
            index_mask: 0,
            is_thrifty: false,
            layers: vec![0],
        }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The indices of a closed layer.
    pub(super) fn layer(&self, depth: usize) -> Range<usize> {
        self.layers[depth] as usize..self.layers[depth + 1] as usize
    }

    pub(super) fn close_layer(&mut self) {
        self.layers.push(self.len as u32);
    }

    /// A page holds two to the power of this many keys.
    #[inline]
    fn page_shift(&self) -> u32 {
        (PAGE_WORDS / self.width.words()).max(1).ilog2()
    }

    #[inline]
    pub(super) fn key(&self, index: usize) -> &[u64] {
        let (shift, words) = (self.page_shift(), self.width.words());
        &self.pages[index >> shift][(index & ((1 << shift) - 1)) * words..][..words]
    }

    /// The size of the table once there is room for `more` keys: at most four fifths full.
    fn slots_for(&self, more: usize) -> usize {
        let needed = self.len + more;
        match needed {
            _ if needed + needed / 4 < self.slots => self.slots,
            ..0x1_0000 => 5 * needed / 2 + 64,
            _ if self.is_thrifty => 11 * needed / 8,
            _ => 7 * needed / 4,
        }
    }

    /// The bytes in use once `more` keys are added, or `u64::MAX` if they cannot be numbered.
    pub(super) fn bytes_with(&self, more: usize) -> u64 {
        if self.len + more >= MOST_KEYS {
            return u64::MAX;
        }
        let page_bytes = ((8 * self.width.words()) << self.page_shift()) + PAGE_OVERHEAD;
        let pages = (self.len + more).div_ceil(1 << self.page_shift());
        pages as u64 * page_bytes as u64 + 4 * (self.slots_for(more) + self.layers.capacity()) as u64
    }

    /// Adds those keys that are new to the open layer. Each batch is a run of whole keys.
    pub(super) fn insert<'k>(&mut self, batches: impl Iterator<Item = &'k [u64]> + Clone) {
        let words = self.width.words();
        self.reserve(batches.clone().map(<[u64]>::len).sum::<usize>() / words);
        let mut hashes = [0; FETCHED];
        for keys in batches.flat_map(|batch| batch.chunks(FETCHED * words)) {
            let hashes = self.fetch_buckets(keys, &mut hashes);
            if self.len >= CACHED {
                let likely = |&hash: &u64| {
                    let bucket = &self.buckets[self.home(hash)];
                    let slot = self.matches(bucket, hash).trailing_zeros() as usize;
                    let number = bucket.as_array()[slot % BUCKET] & self.index_mask;
                    std::hint::select_unpredictable(slot < BUCKET, number, 0)
                };
                let (mut indices, mut count) = ([0; FETCHED], 0);
                for number in hashes.iter().map(likely) {
                    indices[count % FETCHED] = number;
                    count += usize::from(number != 0);
                }
                std::hint::black_box(
                    indices[..count].iter().fold(0, |all, &number| all | self.key(number as usize - 1)[0]),
                );
            }
            keys.chunks_exact(words).zip(hashes).for_each(|(key, &hash)| self.insert_one(key, hash));
        }
    }

    /// The hashes of some keys. The loads of their buckets do not wait for each other.
    #[inline]
    fn fetch_buckets<'h>(&self, keys: &[u64], hashes: &'h mut [u64; FETCHED]) -> &'h [u64] {
        let hashes = &mut hashes[..keys.len() / self.width.words()];
        hashes.iter_mut().zip(keys.chunks_exact(self.width.words())).for_each(|(slot, key)| *slot = hash(key));
        std::hint::black_box(hashes.iter().fold(0, |all, &hash| all | self.buckets[self.home(hash)].as_array()[0]));
        hashes
    }

    fn reserve(&mut self, more: usize) {
        let slots = self.slots_for(more);
        if std::mem::replace(&mut self.slots, slots) == slots {
            return;
        }
        let buckets = slots.div_ceil(BUCKET);
        // The keys are enough to rebuild the table, so the old one goes first.
        self.buckets = Vec::new();
        self.buckets = vec![u32x16::ZERO; buckets];
        self.index_mask = (BUCKET * buckets).next_power_of_two() as u32 - 1;
        let mut filled = vec![0u8; buckets];
        for index in 0..self.len {
            let hash = hash(self.key(index));
            let mut bucket = self.home(hash);
            while usize::from(filled[bucket]) == BUCKET {
                bucket = self.after(bucket);
            }
            self.fill(bucket, filled[bucket].into(), hash, index);
            filled[bucket] += 1;
        }
    }

    #[inline]
    fn home(&self, hash: u64) -> usize {
        (((hash >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    #[inline]
    fn after(&self, bucket: usize) -> usize {
        if bucket + 1 == self.buckets.len() { 0 } else { bucket + 1 }
    }

    /// No tag is 0, so none matches an empty slot.
    #[inline]
    fn tag(&self, hash: u64) -> u32 {
        (hash as u32 | 1 << 31) & !self.index_mask
    }

    /// A bit for each slot that may hold the key with this hash.
    #[inline]
    fn matches(&self, bucket: &u32x16, hash: u64) -> u32 {
        (*bucket & u32x16::splat(!self.index_mask)).simd_eq(u32x16::splat(self.tag(hash))).to_bitmask()
    }

    #[inline]
    fn fill(&mut self, bucket: usize, slot: usize, hash: u64, index: usize) {
        self.buckets[bucket].as_mut_array()[slot % BUCKET] = self.tag(hash) | (index as u32 + 1);
    }

    #[expect(clippy::inline_always, reason = "measured: it lets lookups overlap")]
    #[inline(always)]
    fn insert_one(&mut self, key: &[u64], hash: u64) {
        let (shift, words, mut at) = (self.page_shift(), self.width.words(), self.home(hash));
        let slot = loop {
            let bucket = &self.buckets[at];
            for slot in scan::bits(self.matches(bucket, hash).into()) {
                let stored = self.key((bucket.as_array()[slot % BUCKET] & self.index_mask) as usize - 1);
                if stored.iter().zip(&key[..words]).all(|(stored, new)| stored == new) {
                    return;
                }
            }
            match bucket.to_bitmask().trailing_ones() as usize {
                BUCKET => at = self.after(at),
                free => break free,
            }
        };
        if self.len >> shift == self.pages.len() {
            self.pages.push(vec![0; words << shift].into());
        }
        self.pages[self.len >> shift][(self.len & ((1 << shift) - 1)) * words..][..words].copy_from_slice(key);
        self.fill(at, slot, hash, self.len);
        self.len += 1;
    }
}

pub(super) struct Store<W> {
    pub(super) shards: Vec<Shard<W>>,
}

/// A stretch of one shard's keys: the unit of work for a thread.
pub(super) type Stretch = (usize, Range<usize>);

impl<W: Width> Store<W> {
    /// A store of one shard, whose first layer is `keys`.
    pub(super) fn new(width: W, keys: &[u64]) -> Self {
        let mut shard = Shard::new(width);
        shard.insert(std::iter::once(keys));
        shard.close_layer();
        Self { shards: vec![shard] }
    }

    pub(super) fn len(&self) -> u64 {
        self.shards.iter().map(|shard| shard.len() as u64).sum()
    }

    pub(super) fn bytes(&self) -> u64 {
        self.shards.iter().map(|shard| shard.bytes_with(0)).sum()
    }

    pub(super) fn layer_len(&self, depth: usize) -> usize {
        self.shards.iter().map(|shard| shard.layer(depth).len()).sum()
    }

    /// A layer in stretches of at most `longest` keys.
    pub(super) fn stretches(&self, depth: usize, longest: usize) -> Vec<Stretch> {
        let split = |(number, shard): (usize, &Shard<W>)| {
            let layer = shard.layer(depth);
            layer.clone().step_by(longest).map(move |first| (number, first..layer.end.min(first + longest)))
        };
        self.shards.iter().enumerate().flat_map(split).collect()
    }

    pub(super) fn keys(&self, (shard, indices): &Stretch) -> impl Iterator<Item = &[u64]> {
        indices.clone().map(|index| self.shards[*shard].key(index))
    }

    /// The same keys, in the runs in which they lie in memory.
    pub(super) fn runs(&self, (shard, indices): &Stretch) -> impl Iterator<Item = &[u64]> {
        let shard = &self.shards[*shard];
        let (shift, words) = (shard.page_shift(), shard.width.words());
        (indices.start >> shift..indices.end.div_ceil(1 << shift)).map(move |page| {
            let within = |index: usize| index.saturating_sub(page << shift).min(1 << shift) * words;
            &shard.pages[page][within(indices.start)..within(indices.end)]
        })
    }

    /// Deals the closed layers of a single shard out to `count` shards.
    pub(super) fn spread(&mut self, count: usize) {
        let only = self.shards.remove(0);
        self.shards.resize_with(count, || Shard::new(only.width));
        for depth in 0..only.layers.len() - 1 {
            for key in only.layer(depth).map(|index| only.key(index)) {
                let shard = &mut self.shards[shard_of(key, count)];
                shard.reserve(1);
                shard.insert_one(key, hash(key));
            }
            self.shards.iter_mut().for_each(Shard::close_layer);
        }
    }
}
