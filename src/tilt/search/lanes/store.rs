//! The states seen so far: queue and visited set in one, split into shards so that threads need no locks.
//!
//! A shard keeps its keys in the order of their arrival, so a layer of the search is a range of indices. Keys lie in
//! small pages that never move, and the hash table holds only their indices: about 15 bytes for a one-word state.

use std::ops::Range;

use super::key::Width;

const PAGE_WORDS: usize = 512;
/// A slot holds a key's index plus one in its low bits, and above them enough of the hash to skip most comparisons.
const INDEX_BITS: u32 = 26;
const INDEX_MASK: u32 = (1 << INDEX_BITS) - 1;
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
    slots: Vec<u32>,
    /// Where each layer begins. The last one is being filled.
    layers: Vec<u32>,
}

impl<W: Width> Shard<W> {
    pub(super) fn new(width: W) -> Self {
        Self { width, pages: Vec::new(), len: 0, slots: Vec::new(), layers: vec![0] }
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
            _ if needed + needed / 4 < self.slots.len() => self.slots.len(),
            ..0x1_0000 => 5 * needed / 2 + 64,
            _ => 7 * needed / 4,
        }
    }

    /// The bytes in use once `more` keys are added, or `u64::MAX` if they cannot be numbered.
    pub(super) fn bytes_with(&self, more: usize) -> u64 {
        if self.len + more >= INDEX_MASK as usize {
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
        for batch in batches {
            // These loads do not wait for each other, so the cache misses of a batch overlap.
            let slots = batch.chunks_exact(words).map(|key| self.slots[self.home(hash(key))]);
            std::hint::black_box(slots.fold(0, |all, slot| all | slot));
            batch.chunks_exact(words).for_each(|key| self.insert_one(key));
        }
    }

    fn reserve(&mut self, more: usize) {
        let slots = self.slots_for(more);
        if slots != self.slots.len() {
            // The keys are enough to rebuild the table, so the old one goes first.
            self.slots = Vec::new();
            self.slots = vec![0; slots];
            for index in 0..self.len {
                let hash = hash(self.key(index));
                let mut slot = self.home(hash);
                while self.slots[slot] != 0 {
                    slot = self.after(slot);
                }
                self.slots[slot] = tag(hash) | (index as u32 + 1);
            }
        }
    }

    #[inline]
    fn home(&self, hash: u64) -> usize {
        (((hash >> 32) * self.slots.len() as u64) >> 32) as usize
    }

    #[inline]
    fn after(&self, slot: usize) -> usize {
        if slot + 1 == self.slots.len() { 0 } else { slot + 1 }
    }

    #[expect(clippy::inline_always, reason = "measured: it lets lookups overlap")]
    #[inline(always)]
    fn insert_one(&mut self, key: &[u64]) {
        let (shift, words, hash) = (self.page_shift(), self.width.words(), hash(key));
        let mut slot = self.home(hash);
        while let entry @ 1.. = self.slots[slot] {
            if entry & !INDEX_MASK == tag(hash) && self.key((entry & INDEX_MASK) as usize - 1) == &key[..words] {
                return;
            }
            slot = self.after(slot);
        }
        if self.len >> shift == self.pages.len() {
            self.pages.push(vec![0; words << shift].into());
        }
        self.pages[self.len >> shift][(self.len & ((1 << shift) - 1)) * words..][..words].copy_from_slice(key);
        self.len += 1;
        self.slots[slot] = tag(hash) | self.len as u32;
    }
}

#[inline]
fn tag(hash: u64) -> u32 {
    (hash as u32) << INDEX_BITS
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

    /// Deals the closed layers of a single shard out to `count` shards.
    pub(super) fn spread(&mut self, count: usize) {
        let only = self.shards.remove(0);
        self.shards.resize_with(count, || Shard::new(only.width));
        for depth in 0..only.layers.len() - 1 {
            for key in only.layer(depth).map(|index| only.key(index)) {
                let shard = &mut self.shards[shard_of(key, count)];
                shard.reserve(1);
                shard.insert_one(key);
            }
            self.shards.iter_mut().for_each(Shard::close_layer);
        }
    }
}
