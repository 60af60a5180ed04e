//! Simulated annealing over layouts, in a population.
//!
//! Each walker changes a wall or the hole, and keeps the change unless the rating drops by more than a random slack.
//! The slack shrinks from round to round. After each round the weakest walkers give way to copies of the strongest,
//! so that the time goes to the layouts with a future. When the population is cold, a new one starts.

use super::{Standing, Watch};
use crate::grid::Size;
use crate::tilt::design::layout::Layout;
use crate::tilt::design::rating::Rater;
use crate::work::{Crew, Dice};

fn knob(name: &str, default: usize) -> usize {
    std::env::var(name).ok().map_or(default, |v| v.parse().unwrap())
}

struct Walker {
    layout: Layout,
    rating: usize,
    dice: Dice,
    rater: Rater,
    standing: Standing,
}

impl Walker {
    fn walk(&mut self, steps: usize, warmth: usize) {
        for _ in 0..steps {
            let layout = self.layout.mutated(&mut self.dice);
            let rating = self.rater.rate(&layout);
            self.standing.consider(&self.rater, &layout, rating);
            if rating >= self.rating || rating + self.dice.slack(warmth) >= self.rating {
                (self.layout, self.rating) = (layout, rating);
            }
        }
    }
}

pub(super) fn run(size: Size, seed: u64, crew: &Crew, watch: Watch<'_>) -> Standing {
    let (n, rounds, steps, hot, cold, cull) =
        (knob("N", 32), knob("ROUNDS", 200), knob("STEPS", 500), knob("HOT", 80), knob("COLD", 60), knob("CULL", 2));
    let mut standing = Standing::default();
    let walker = |stream| {
        let mut dice = Dice::new(seed, stream);
        Walker {
            layout: Layout::random(size, &mut dice),
            rating: 0,
            dice,
            rater: Rater::new(),
            standing: Standing::default(),
        }
    };
    let mut walkers: Vec<_> = (0..n as u64).map(walker).collect();
    loop {
        for round in 0..rounds {
            let warmth = hot - (hot - cold) * round / rounds;
            crew.each(&mut walkers, |_, walker| {
                walker.standing = standing.fork();
                walker.walk(steps, warmth);
            });
            walkers.iter_mut().for_each(|walker| standing.merge(std::mem::take(&mut walker.standing)));
            if watch(&standing).is_break() {
                return standing;
            }
            walkers.sort_by_key(|walker| walker.rating);
            for weak in 0..cull {
                let strong = &walkers[n - 1 - weak];
                (walkers[weak].layout, walkers[weak].rating) = (strong.layout, strong.rating);
            }
        }
        eprint!("{} ", walkers[n - 1].rating);
        for walker in &mut walkers {
            (walker.layout, walker.rating) = (Layout::random(size, &mut walker.dice), 0);
        }
    }
}
