//! Simulated annealing over layouts, in a population.
//!
//! Each walker changes its layout a little, and keeps the change unless the rating drops by more than a random slack.
//! The slack shrinks from round to round. After each round the weakest walker gives way to a copy of the strongest,
//! so that the time goes to the layouts with a future. When the population is cold, a new one starts.

use super::{Standing, Watch};
use crate::grid::Size;
use crate::tilt::design::layout::Layout;
use crate::tilt::design::rating::Rater;
use crate::work::{Pool, SeededRng};

const WALKERS: usize = 32;
const MOST_ROUNDS: usize = 200;
const STEPS: usize = 500;
/// Larger layouts are deeper, but no more forgiving.
const MOST_CELLS: usize = 100;

#[derive(Clone, Copy)]
pub(super) struct Style {
    change: fn(Layout, &mut SeededRng) -> Layout,
    /// The mean slack, in the first round and in the last, is one tilt for this many cells. With much more slack, deep
    /// layouts melt as fast as they form; with much less, the walkers freeze early.
    cells_a_tilt: [usize; 2],
    /// How long a population lives, by the number of cells.
    rounds: fn(usize) -> usize,
}

impl Style {
    /// Released seeds hang on this one.
    pub(super) const CELLS: Self = Self { change: Layout::mutated, cells_a_tilt: [19, 28], rounds: |_| MOST_ROUNDS };
    /// A small board's champion may be like none of the next best, so many short lives find it sooner than a long one.
    pub(super) const LINES: Self = Self {
        change: Layout::regrown,
        cells_a_tilt: [26, 33],
        rounds: |cells| (cells.pow(4) / 80_000).clamp(8, MOST_ROUNDS),
    };
}

struct Walker {
    layout: Layout,
    rating: usize,
    rng: SeededRng,
    rater: Rater,
    standing: Standing,
}

impl Walker {
    fn walk(&mut self, style: Style, warmth: usize) {
        for _ in 0..STEPS {
            let layout = (style.change)(self.layout, &mut self.rng);
            let rating = self.rater.rate(&layout);
            self.standing.consider(&mut self.rater, &layout, rating);
            if rating >= self.rating || rating + self.rng.slack(warmth) >= self.rating {
                (self.layout, self.rating) = (layout, rating);
            }
        }
    }
}

pub(super) fn run(size: Size, style: Style, seed: u64, pool: &Pool, watch: Watch<'_>) -> Standing {
    let cells = size.area().min(MOST_CELLS);
    let [hot, cold] = style.cells_a_tilt.map(|each| 100 * cells / (cells + each));
    let (rounds, mut standing) = ((style.rounds)(cells), Standing::default());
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
        for round in 0..rounds {
            let warmth = hot - (hot - cold) * round / rounds;
            pool.each(&mut walkers, |_, walker| {
                walker.standing = standing.fork();
                walker.walk(style, warmth);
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
