use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Seeded choices that are the same on every machine.
///
/// `ChaCha`'s output is fixed by its specification, while `rand`'s samplers may change between releases. Users keep
/// seeds, so the few samplers needed are written here, in integers.
#[derive(Clone, Debug)]
pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    /// The streams of one seed are independent, so each piece of a parallel job takes its own.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(stream);
        Self(generator)
    }

    /// A number in `0..bound`, for a `bound` below 2³².
    pub fn below(&mut self, bound: usize) -> usize {
        Self::scaled(self.word(), bound)
    }

    pub(crate) fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// What [`SeededRng::below`] makes of a word.
    pub(crate) fn scaled(word: u32, bound: usize) -> usize {
        ((u64::from(word) * bound as u64) >> 32) as usize
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    /// True `times` times in `out_of`.
    pub fn chance(&mut self, times: usize, out_of: usize) -> bool {
        self.below(out_of) < times
    }

    /// True one time in two.
    pub fn coin(&mut self) -> bool {
        self.chance(1, 2)
    }

    /// One of `items`.
    ///
    /// # Panics
    /// If there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// How far an annealer may step downhill: each further step is allowed with a chance of `percent`.
    pub(crate) fn slack(&mut self, percent: usize) -> usize {
        (0..usize::MAX).take_while(|_| self.chance(percent, 100)).count()
    }
}
