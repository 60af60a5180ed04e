//! Keeps the deepest layout of many kinds, and walks on from those.
//!
//! The champions are a few chambers that both marbles pass through again and again, and each is like none of the next
//! best. A search that follows its best layout ends among the many ordinary deep ones. So a layout competes only within
//! its *niche*: with those that have the same walls in the middle. In time one family fills all niches nonetheless, and
//! then the search starts afresh. Starting from the champions of a smaller size finds nothing deeper.

use super::{MOST_FORGIVING_CELLS, Standing, Watch};
use crate::grid::{Pos, Size};
use crate::tilt::design::layout::Layout;
use crate::tilt::design::rating::Rater;
use crate::work::{Pool, SeededRng};

const MIDDLE_CELLS: usize = 10;
const WALKERS: usize = 32;
/// Each walker's walks in a round, and the steps of one.
const WALKS: usize = 10;
const STEPS: usize = 32;
/// The first rounds start from random layouts.
const SOWING_ROUNDS: u64 = 20;
/// The mean slack is one tilt for this many cells.
const CELLS_A_TILT: usize = 26;

#[derive(Clone, Copy)]
struct Rated {
    layout: Layout,
    rating: usize,
}

struct Niches {
    middle: Vec<Pos>,
    deepest: Vec<Option<Rated>>,
    /// The numbers of those that are not empty.
    filled: Vec<usize>,
}

impl Niches {
    fn new(size: Size) -> Self {
        let mut middle: Vec<_> = size.positions().collect();
        middle.sort_by_key(|pos| {
            (2 * pos.row + 1).abs_diff(size.rows).pow(2) + (2 * pos.col + 1).abs_diff(size.cols).pow(2)
        });
        middle.truncate(MIDDLE_CELLS);
        Self { deepest: vec![None; 1 << middle.len()], middle, filled: Vec::new() }
    }

    /// The niche that a layout would take over. It does so in a tie too, which keeps the walls that don't matter moving.
    fn open_to(&self, new: &Rated) -> Option<usize> {
        let niche = self.middle.iter().fold(0, |niche, &pos| 2 * niche + usize::from(new.layout.is_open(pos)));
        self.deepest[niche].as_ref().is_none_or(|old| new.rating >= old.rating).then_some(niche)
    }

    fn offer(&mut self, new: Rated) {
        if let Some(niche) = self.open_to(&new)
            && self.deepest[niche].replace(new).is_none()
        {
            self.filled.push(niche);
        }
    }

    /// The deeper of two.
    fn pick(&self, rng: &mut SeededRng) -> Option<Rated> {
        let any = |_| self.deepest[*self.filled.get(rng.below(self.filled.len()))?];
        (0..2).filter_map(any).max_by_key(|rated| rated.rating)
    }
}

struct Walker {
    rng: SeededRng,
    rater: Rater,
    standing: Standing,
    finds: Vec<Rated>,
}

impl Walker {
    fn walk(&mut self, mut here: Rated, niches: &Niches) {
        let cells = here.layout.size.area().min(MOST_FORGIVING_CELLS);
        for _ in 0..STEPS {
            let layout = here.layout.reshaped(&mut self.rng);
            let next = Rated { layout, rating: self.rater.rate(&layout) };
            self.standing.consider(&mut self.rater, &layout, next.rating);
            if niches.open_to(&next).is_some() {
                self.finds.push(next);
            }
            if (next.rating..here.rating).all(|_| self.rng.chance(cells, cells + CELLS_A_TILT)) {
                here = next;
            }
        }
    }
}

pub(super) fn run(size: Size, seed: u64, pool: &Pool, watch: Watch<'_>) -> Standing {
    // Eight million layouts for a judge's largest board.
    let rounds = (size.area() as u64).pow(4).div_ceil((2 * WALKERS * WALKS * STEPS) as u64);
    let walker = |stream| Walker {
        rng: SeededRng::new(seed, stream),
        rater: Rater::new(),
        standing: Standing::default(),
        finds: Vec::new(),
    };
    let (mut walkers, mut standing): (Vec<_>, _) = ((0..WALKERS as u64).map(walker).collect(), Standing::default());
    loop {
        let mut niches = Niches::new(size);
        for round in 0..rounds {
            let is_sowing = round < SOWING_ROUNDS;
            pool.each(&mut walkers, |_, walker| {
                walker.standing = standing.fork();
                for _ in 0..WALKS {
                    let start = niches.pick(&mut walker.rng).filter(|_| !is_sowing);
                    let start =
                        start.unwrap_or_else(|| Rated { layout: Layout::random(size, &mut walker.rng), rating: 0 });
                    walker.walk(start, &niches);
                }
            });
            for walker in &mut walkers {
                standing.merge(std::mem::take(&mut walker.standing));
                walker.finds.drain(..).for_each(|find| niches.offer(find));
            }
            if watch(&standing).is_break() {
                return standing;
            }
        }
    }
}
