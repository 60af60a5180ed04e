//! Simulated annealing over layouts, in a population.
//!
//! Each walker changes a wall or the hole, and keeps the change unless the rating drops by more than a random slack.
//! The slack shrinks from round to round. After each round the weakest walker gives way to a copy of the strongest,
//! so that the time goes to the layouts with a future. When the population is cold, a new one starts.

use super::{MOST_FORGIVING_CELLS, Standing, Watch};
use crate::grid::Size;
use crate::tilt::design::layout::Layout;
use crate::tilt::design::rating::Rater;
use crate::work::{Pool, SeededRng};

const WALKERS: usize = 32;
const STEPS: usize = 500;
/// A population lives for this many rounds.
const ROUNDS: usize = 16;
/// The mean slack, in the first round and in the last, is one tilt for this many cells. With much more slack, deep
/// layouts melt as fast as they form; with much less, the walkers freeze early.
const CELLS_A_TILT: [usize; 2] = [19, 28];

struct Walker {
    layout: Layout,
    rating: usize,
    rng: SeededRng,
    rater: Rater,
    standing: Standing,
}

impl Walker {
    fn walk(&mut self, downhill_percent: usize) {
        for _ in 0..STEPS {
            let layout = self.layout.mutated(&mut self.rng);
            let rating = self.rater.rate(&layout);
            self.standing.consider(&mut self.rater, &layout, rating);
            if rating >= self.rating || rating + self.rng.slack(downhill_percent) >= self.rating {
                (self.layout, self.rating) = (layout, rating);
            }
        }
    }
}

pub(super) fn run(size: Size, seed: u64, pool: &Pool, watch: Watch<'_>) -> Standing {
    let cells = size.area().min(MOST_FORGIVING_CELLS);
    let [hot, cold] = CELLS_A_TILT.map(|each| 100 * cells / (cells + each));
    let mut standing = Standing::default();
    let walker = |stream| {
        let mut rng = SeededRng::new(seed, stream);
        Walker {
            layout: Layout::random(size, &mut rng),
            rating: 0,
            rng,
            rater: Rater::new(),
            standing: Standing::default(),
        }
    };
    let mut walkers: Vec<_> = (0..WALKERS as u64).map(walker).collect();
    loop {
        for round in 0..ROUNDS {
            let downhill_percent = hot - (hot - cold) * round / ROUNDS;
            pool.each(&mut walkers, |_, walker| {
                walker.standing = standing.fork();
                walker.walk(downhill_percent);
            });
            for walker in &mut walkers {
                standing.merge(std::mem::take(&mut walker.standing));
            }
            if watch(&standing).is_break() {
                return standing;
            }
            walkers.sort_by_key(|walker| walker.rating);
            (walkers[0].layout, walkers[0].rating) = (walkers[WALKERS - 1].layout, walkers[WALKERS - 1].rating);
        }
        for walker in &mut walkers {
            (walker.layout, walker.rating) = (Layout::random(size, &mut walker.rng), 0);
        }
    }
}
