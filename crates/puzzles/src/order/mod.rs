//! Boards to order: what the generators of both puzzles share.
//!
//! Describe what you want with [`tilt::Order`](crate::tilt::Order) or [`mirror::Order`](crate::mirror::Order), and
//! take boards from the [`Boards`] that it gives.

mod twins;
mod unmet;

use std::collections::VecDeque;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) use self::twins::Likeness;
use self::twins::Seen;
pub use self::unmet::{Refusal, Unmet};
use crate::work::Pool;
pub use crate::work::SeededRng;

/// After this many attempts in a row that bring nothing new, a small enough order goes through every board there is.
const PATIENCE: u64 = 200;
/// The most boards that are gone through.
pub(crate) const SMALL_SPACE: u64 = 4_000_000;

/// What an order takes for an amount: `2` or `1..=2`.
pub trait NumberOrRange {
    /// The amounts that are allowed. A range without an end ends at `usize::MAX`.
    fn into_range(self) -> RangeInclusive<usize>;
}

impl NumberOrRange for usize {
    fn into_range(self) -> RangeInclusive<usize> {
        self..=self
    }
}

impl NumberOrRange for RangeInclusive<usize> {
    fn into_range(self) -> Self {
        self
    }
}

/// Asked often, from any thread, whether to go on.
pub(crate) type KeepGoing<'a> = &'a (dyn Fn() -> bool + Sync);

/// How one order is filled. Every board that it returns has been confirmed by the solver.
pub(crate) trait Recipe<B>: Send + Sync {
    /// One try, of bounded length.
    fn attempt(&self, rng: &mut SeededRng, keep_going: KeepGoing<'_>) -> Option<B>;

    /// The number of candidates, if that is at most [`SMALL_SPACE`] and they include every board that fits.
    fn space(&self) -> Option<u64>;

    /// The candidate with this number, if it fits.
    fn candidate(&self, number: u64) -> Option<B>;

    fn likeness(&self, board: &B) -> Likeness;
}

/// The boards of an order, each different from all before it even when flipped or turned.
///
/// The sequence depends on the order and the seed alone: not on the machine or the number of threads. Another release
/// may give other tilt boards.
pub struct Boards<B> {
    recipe: Box<dyn Recipe<B>>,
    seed: u64,
    pool: Pool,
    /// The number of the next attempt, or of the next candidate once those are being gone through.
    next: u64,
    is_enumerating: bool,
    fruitless: u64,
    /// Results that other threads worked ahead on, in order.
    pending: VecDeque<Option<(B, Likeness)>>,
    seen: Seen,
}

impl<B: Send> Boards<B> {
    pub(crate) fn new(recipe: impl Recipe<B> + 'static, seed: u64) -> Self {
        let (recipe, pending) = (Box::new(recipe), VecDeque::new());
        Self {
            recipe,
            seed,
            pool: Pool::new(0),
            next: 0,
            is_enumerating: false,
            fruitless: 0,
            pending,
            seen: Seen::default(),
        }
    }

    /// Sets the number of threads; 0 is one for each core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { pool: Pool::new(threads), ..self }
    }

    /// Searches for the next board for as long as `keep_going` says so. It is asked often, from any thread.
    ///
    /// # Errors
    /// If it is certain that there is no further board, or `keep_going` returns false. After the latter, another call
    /// takes the search up again.
    pub fn next_board(&mut self, keep_going: impl Fn() -> bool + Sync) -> Result<B, Unmet> {
        loop {
            if !self.is_enumerating && self.fruitless >= PATIENCE && self.recipe.space().is_some() {
                (self.is_enumerating, self.next) = (true, 0);
                self.pending.clear();
            }
            let Some(result) = self.pending.pop_front() else {
                self.work(&keep_going)?;
                continue;
            };
            if let Some((board, likeness)) = result
                && self.seen.admit(likeness)
            {
                self.fruitless = 0;
                return Ok(board);
            }
            self.fruitless += 1;
        }
    }

    fn work(&mut self, keep_going: KeepGoing<'_>) -> Result<(), Unmet> {
        // Each round is a little longer than the last, so that an order of one board wastes no time on others.
        let count = match self.recipe.space().filter(|_| self.is_enumerating) {
            Some(space) if self.next == space => return Err(Unmet::Exhausted(self.seen.count)),
            Some(space) => (space - self.next).min(4096),
            None => (1 + self.next / 8).min(16) * self.pool.threads() as u64,
        };
        let is_stopped = AtomicBool::new(!keep_going());
        let go = || !is_stopped.fetch_or(!keep_going(), Ordering::Relaxed) && !is_stopped.load(Ordering::Relaxed);
        let (recipe, seed, first, is_enumerating) = (&*self.recipe, self.seed, self.next, self.is_enumerating);
        let results = self.pool.map(count as usize, |index| {
            let number = first + index as u64;
            let board = if is_enumerating {
                recipe.candidate(number)
            } else {
                recipe.attempt(&mut SeededRng::new(seed, number), &go)
            };
            board.map(|board| (recipe.likeness(&board), board)).map(|(likeness, board)| (board, likeness))
        });
        // An attempt that was cut short might have ended otherwise, so the whole round is left for the next call.
        if is_stopped.into_inner() {
            return Err(Unmet::Stopped);
        }
        self.next += count;
        self.pending.extend(results);
        Ok(())
    }
}

impl<B> fmt::Debug for Boards<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boards").field("seed", &self.seed).field("made", &self.seen.count).finish_non_exhaustive()
    }
}
