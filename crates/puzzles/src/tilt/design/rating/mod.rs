//! Rates every placement of two marbles on a layout at once.
//!
//! As in the main search, a state is the axis of the next tilt and the lanes that the marbles are in. A layout of
//! judge size has about a thousand states.

mod backward;
mod lanes;
#[cfg(target_arch = "x86_64")]
mod shuffle;

use self::backward::Wins;
use self::lanes::Lanes;
use super::layout::Layout;
use crate::grid::Pos;

pub(super) struct Rater {
    lanes: [Lanes; 2],
    wins: [Wins; 2],
    #[cfg(target_arch = "x86_64")]
    shuffler: shuffle::Shuffler,
}

impl Rater {
    pub(super) fn new() -> Self {
        Self {
            lanes: [Lanes::EMPTY; 2],
            wins: [Wins::new(), Wins::new()],
            #[cfg(target_arch = "x86_64")]
            shuffler: shuffle::Shuffler::new(),
        }
    }

    /// Rates a layout. Its hardest placement needs the returned number of tilts, or one fewer: a state has a choice
    /// of two tilts where a placement has four, and the hardest state leads to a placement.
    pub(super) fn rate(&mut self, layout: &Layout) -> usize {
        if !Lanes::cut(&mut self.lanes, layout) {
            return 0;
        }
        #[cfg(target_arch = "x86_64")]
        if let Some(tilts) = self.shuffler.rate(&self.lanes) {
            return tilts;
        }
        backward::search(&mut self.wins, &self.lanes)
    }

    /// The number of lanes in the layout last rated. A lone marble needs no more tilts than that.
    pub(super) fn lanes(&self) -> usize {
        self.lanes[0].count + self.lanes[1].count
    }

    /// Like [`Rater::rate`], but slower, and prepares [`Rater::fewest`] unless it returns 0.
    pub(super) fn solve_all(&mut self, layout: &Layout) -> usize {
        if Lanes::cut(&mut self.lanes, layout) { backward::search(&mut self.wins, &self.lanes) } else { 0 }
    }

    /// The fewest tilts with the marbles on these floor cells of the layout last solved.
    pub(super) fn fewest(&self, red: Pos, blue: Pos) -> Option<usize> {
        let across = self.wins[0].tilts(&self.lanes[0], (red.row, red.col), (blue.row, blue.col));
        let down = self.wins[1].tilts(&self.lanes[1], (red.col, red.row), (blue.col, blue.row));
        across.into_iter().chain(down).min().filter(|_| red != blue)
    }

    /// Every placement of red and blue that can be won, with its fewest tilts.
    pub(super) fn placements(&mut self, layout: &Layout) -> impl Iterator<Item = (usize, Pos, Pos)> {
        let is_winnable = self.solve_all(layout) > 0;
        let reds = layout.floor().filter(move |_| is_winnable);
        let pairs = reds.flat_map(|red| layout.floor().map(move |blue| (red, blue)));
        pairs.filter_map(|(red, blue)| Some((self.fewest(red, blue)?, red, blue)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::tilt::design::layout::MOST_SIDE;
    use crate::tilt::{Method, Solver};
    use crate::work::SeededRng;

    #[test]
    fn every_placement_is_rated_as_the_plain_rules_solve_it() {
        let (mut rater, plain) = (Rater::new(), Solver::new().method(Method::Backtrack));
        for seed in 0..120 {
            let mut rng = SeededRng::new(seed, 0);
            let size =
                if seed == 0 { Size::new(2, MOST_SIDE) } else { Size::new(rng.between(1, 5), rng.between(1, 6)) };
            let layout = Layout::random(size, &mut rng);
            let rating = rater.rate(&layout);
            let pairs = layout
                .floor()
                .flat_map(|red| layout.floor().filter(move |&blue| blue != red).map(move |blue| (red, blue)));
            let solve = |(red, blue)| Some((plain.solve(&layout.board(red, blue)?).unwrap()?.len(), red, blue));
            let expected: Vec<_> = pairs.filter_map(solve).collect();
            assert_eq!(rater.placements(&layout).collect::<Vec<_>>(), expected, "seed {seed}");
            let most = expected.iter().map(|placement| placement.0).max().unwrap_or(0);
            assert!(rating == most || rating == most + 1, "seed {seed}: rated {rating}, and the most is {most}");
        }
    }

    /// Layouts that grow deeper, as those of a real search do.
    fn climbs(seeds: u64, steps: usize, mut visit: impl FnMut(&mut Rater, &Layout, usize, usize)) {
        let mut rater = Rater::new();
        for seed in 0..seeds {
            let mut rng = SeededRng::new(seed, 0);
            let mut layout = Layout::random(Size::new(rng.between(1, 11), rng.between(1, 11)), &mut rng);
            let mut best = 0;
            for step in 0..steps {
                let next = layout.mutated(&mut rng);
                let rating = rater.rate(&next);
                visit(&mut rater, &next, rating, step);
                if rating >= best {
                    (layout, best) = (next, rating);
                }
            }
        }
    }

    /// This holds whichever code the processor runs.
    #[test]
    fn a_deep_layout_is_rated_as_its_hardest_placement_is_solved() {
        climbs(25, 100, |_, layout, rating, step| {
            if step == 99 {
                let pairs = layout
                    .floor()
                    .flat_map(|red| layout.floor().filter(move |&blue| blue != red).map(move |blue| (red, blue)));
                let most = pairs
                    .filter_map(|(red, blue)| Some(layout.board(red, blue)?.solve().unwrap()?.len()))
                    .max()
                    .unwrap_or(0);
                assert!(rating == most || rating == most + 1, "rated {rating}, and the most is {most}");
            }
        });
    }

    /// Seeds must give the same boards with and without AVX2, so the two must agree exactly.
    #[cfg(target_arch = "x86_64")]
    #[test]
    fn the_vector_code_rates_as_the_search_does() {
        let mut compared = 0;
        climbs(300, 100, |rater, _, _, _| {
            if let Some(rating) = rater.shuffler.rate(&rater.lanes) {
                assert_eq!(rating, backward::search(&mut rater.wins, &rater.lanes));
                compared += 1;
            }
        });
        assert_eq!(compared > 20_000, is_x86_feature_detected!("avx2"));
    }
}
