//! The search for the board of a size that needs the most tilts.

mod anneal;
mod checkpoint;
mod exhaust;
mod niches;
mod reshape;
mod sieve;

use std::ops::ControlFlow;

use super::layout::{Layout, MOST_SIDE};
use super::rating::Rater;
use super::records::Record;
use crate::grid::Size;
use crate::work::Pool;
use carom_prose::{Phrase, Worded, phrase};

/// The most cells inside the outer wall for which every layout can be tried, given a cluster.
const MOST_EXHAUSTIVE_CELLS: usize = 49;
const SMALL_CELLS: usize = 40;
/// A walk's slack grows with the cells up to this many. Larger layouts are deeper, but no more forgiving.
const MOST_FORGIVING_CELLS: usize = 100;

/// Why there can be no search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.phrase())]
pub enum HardestError {
    /// Two marbles and a hole do not fit.
    TooSmall(Size),
    /// There are over 16 rows or columns.
    TooLarge,
    /// There are over 49 cells inside the outer wall.
    TooLargeToExhaust,
    /// There is no such shard.
    NoSuchShard,
    /// The text is not a checkpoint of this search.
    OtherCheckpoint,
}

impl Worded for HardestError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::TooSmall(size) => phrase!("hardest-too-small", size = size),
            Self::TooLarge => phrase!("hardest-too-large", most = MOST_SIDE + 2),
            Self::TooLargeToExhaust => phrase!("hardest-too-large-to-exhaust", most = MOST_EXHAUSTIVE_CELLS),
            Self::NoSuchShard => phrase!("hardest-no-such-shard"),
            Self::OtherCheckpoint => phrase!("hardest-other-checkpoint"),
        }
    }
}

/// Where a search stands.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// The hardest board so far.
    pub best: Option<Record>,
    /// The layouts of walls and hole that have been rated.
    pub layouts: u64,
    /// How much of an exhaustive search is done, from 0 to 1. It is exactly 1 only at the end.
    pub done: Option<f64>,
    /// How many chunks of an exhaustive search are behind it, those of other shards included.
    chunks: u64,
}

impl Standing {
    fn tilts(&self) -> usize {
        self.best.as_ref().map_or(0, |record| record.tilts)
    }

    /// Takes the hardest placement of the layout last rated, if it beats the best.
    fn consider(&mut self, rater: &mut Rater, layout: &Layout, rating: usize) {
        self.layouts += 1;
        if rating > self.tilts()
            && let Some((tilts, red, blue)) = rater.placements(layout).max()
        {
            self.offer(layout.board(red, blue).map(|board| Record { board, tilts, is_proved: false }));
        }
    }

    fn offer(&mut self, record: Option<Record>) {
        if record.as_ref().is_some_and(|record| record.tilts > self.tilts()) {
            self.best = record;
        }
    }

    /// A standing for one thread to go on from.
    fn fork(&self) -> Self {
        Self { layouts: 0, ..self.clone() }
    }

    fn merge(&mut self, fork: Self) {
        self.layouts += fork.layouts;
        self.offer(fork.best);
    }
}

/// Searches for the board that needs the most tilts, with an outer wall, one red, one blue and one hole.
///
/// ```
/// # use carom_puzzles as carom;
/// use std::ops::ControlFlow;
///
/// use carom::grid::Size;
/// use carom::tilt::Hardest;
///
/// let standing = Hardest::new(Size::new(5, 5))?.exhaust(|_| ControlFlow::Continue(()))?;
/// assert_eq!(standing.best.map(|record| record.tilts), Some(7));
/// # Ok::<(), carom::tilt::HardestError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Hardest {
    inner: Size,
    threads: usize,
    /// Counted from 0, and how many there are.
    shard: (u64, u64),
}

impl Hardest {
    /// A search on all cores. `size` counts the outer wall.
    ///
    /// # Errors
    /// If the size is too small for the pieces, or over 16x16.
    pub fn new(size: Size) -> Result<Self, HardestError> {
        match size.inner() {
            inner if inner.area() < 3 => Err(HardestError::TooSmall(size)),
            inner if inner.rows.max(inner.cols) > MOST_SIDE => Err(HardestError::TooLarge),
            inner => Ok(Self { inner, threads: 0, shard: (0, 1) }),
        }
    }

    /// Sets the number of threads; 0 is one for each core.
    pub const fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Limits [`Hardest::exhaust`] to part `part` of `parts`, counted from 1. The best of all parts is the maximum.
    ///
    /// # Errors
    /// If `part` is not from 1 to `parts`.
    pub fn shard(self, part: u64, parts: u64) -> Result<Self, HardestError> {
        if (1..=parts).contains(&part) {
            Ok(Self { shard: (part - 1, parts), ..self })
        } else {
            Err(HardestError::NoSuchShard)
        }
    }

    /// Tries every layout, unless `watch` breaks first. The result does not depend on the number of threads.
    ///
    /// The time a little less than doubles with each cell.
    ///
    /// # Errors
    /// If there are over 49 cells inside the outer wall.
    pub fn exhaust(&self, watch: impl FnMut(&Standing) -> ControlFlow<()>) -> Result<Standing, HardestError> {
        self.exhaust_from(Standing::default(), watch)
    }

    /// Goes on from a standing that this same search has given, or that [`Hardest::resume`] has.
    ///
    /// # Errors
    /// If there are over 49 cells inside the outer wall.
    pub fn exhaust_from(
        &self,
        standing: Standing,
        mut watch: impl FnMut(&Standing) -> ControlFlow<()>,
    ) -> Result<Standing, HardestError> {
        if self.inner.area() > MOST_EXHAUSTIVE_CELLS {
            return Err(HardestError::TooLargeToExhaust);
        }
        Ok(exhaust::run(self.inner, self.shard, standing, &Pool::new(self.threads), &mut watch))
    }

    /// Searches at random until `watch` breaks. It is called many times a second.
    pub fn search(&self, seed: u64, mut watch: impl FnMut(&Standing) -> ControlFlow<()>) -> Standing {
        let pool = Pool::new(self.threads);
        // On a small board, many short tries find a rare champion sooner.
        if self.inner.area() <= SMALL_CELLS {
            anneal::run(self.inner, seed, &pool, &mut watch)
        } else {
            niches::run(self.inner, seed, &pool, &mut watch)
        }
    }
}

type Watch<'a> = &'a mut dyn FnMut(&Standing) -> ControlFlow<()>;
