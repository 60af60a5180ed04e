//! Random tilt boards are nearly all easy or impossible. So an attempt picks a length of solution, makes one small
//! change after another, and keeps each unless it takes the board much further from that length.

use std::ops::RangeInclusive;

use super::Generator;
use crate::grid::Dir;
use crate::order::{KeepGoing, SeededRng};
use crate::tilt::Board;
use crate::tilt::design::layout::{Layout, MOST_SIDE};
use crate::tilt::design::rating::Rater;

/// How many boards of the right length one climb tries for being unique and tight.
const TRIES: usize = 8;
/// A longer solution gets no more steps and no more slack.
const LONGEST: usize = 100;
/// A board that is too hard by more tilts than this counts as impossible. With many marbles, solving it would be most of the work.
const SURPLUS: usize = 4;

/// What a climb goes over: whole boards, or for two marbles the much quicker layouts.
trait Landscape {
    type Point: Clone;

    /// A point nearby, with its fewest tilts, or 0 if it has none that are of use.
    fn step(&mut self, from: &Self::Point, rng: &mut SeededRng) -> Option<(Self::Point, usize)>;

    /// A board of this point that fits the order.
    fn finish(&mut self, point: &Self::Point, rng: &mut SeededRng) -> Option<Board>;
}

struct Climb<'a> {
    generator: &'a Generator,
    /// The tilts that it climbs to, and the fewest that will do.
    tilts: usize,
    least: usize,
    keep_going: KeepGoing<'a>,
}

impl Generator {
    /// One attempt at a board whose fewest tilts are in this range.
    pub(super) fn solvable(
        &self,
        fewest: &RangeInclusive<usize>,
        rng: &mut SeededRng,
        keep_going: KeepGoing<'_>,
    ) -> Option<Board> {
        let (least, most) = ((*fewest.start()).max(1), *fewest.end());
        // A player wants more than a tilt or two, and a test for a judge wants no more than ten.
        let (shortest, open_spread) = if self.order.is_for_levels() { (3, 30) } else { (1, 9) };
        let lowest = least.max(shortest).min(most);
        let spread = (most - lowest).min(if most == usize::MAX { open_spread } else { LONGEST });
        let climb = Climb { generator: self, tilts: lowest + rng.between(0, spread), least, keep_going };
        let (inner, length) = (self.order.size.inner(), climb.tilts.min(LONGEST));
        if self.order.is_pair() && self.order.walls.is_none() && inner.rows.max(inner.cols) <= MOST_SIDE {
            let start = Layout::random(inner, rng);
            climb.run(&mut Layouts { climb: &climb, rater: Rater::new() }, start, length.pow(3) / 3 + 50, rng)
        } else {
            // A length that has to be reached is worth more steps than one that would be nice.
            let steps = 8 * length.min(50).pow(2) + 12 * least.min(50).pow(2) + 200;
            climb.run(&mut WholeBoards(&climb), self.random_board(climb.tilts, rng)?, steps, rng)
        }
    }

    /// The board after these tilts, if its marbles start and end on free cells.
    fn after(&self, board: &Board, tilts: &[Dir]) -> Option<Board> {
        let after = board.replay(tilts).remaining().filter(|after| after.counts == board.counts)?;
        let are_free = board.marbles().chain(after.marbles()).all(|marble| self.template.is_free(marble.pos));
        are_free.then_some(after)
    }
}

impl Climb<'_> {
    /// A board of the length climbed to, or else the nearest that fits among those on the way.
    fn run<T: Landscape>(
        &self,
        landscape: &mut T,
        mut here: T::Point,
        steps: usize,
        rng: &mut SeededRng,
    ) -> Option<Board> {
        // Longer solutions lie behind deeper valleys.
        let downhill_percent = 30 + self.tilts.min(LONGEST) / 3;
        let (mut distance, mut least_distance, mut nearest, mut tries) = (self.tilts, usize::MAX, Vec::new(), 0);
        for _ in (0..steps).take_while(|_| (self.keep_going)()) {
            let Some((next, tilts)) = landscape.step(&here, rng) else { continue };
            let next_distance = tilts.abs_diff(self.tilts);
            if next_distance > distance && next_distance > distance.saturating_add(rng.slack(downhill_percent)) {
                continue;
            }
            (here, distance) = (next, next_distance);
            if distance == 0 {
                tries += 1;
                match landscape.finish(&here, rng) {
                    None if tries < TRIES => {}
                    board => return board,
                }
            } else if distance < least_distance && tilts + 1 >= self.least {
                least_distance = distance;
                nearest.push(here.clone());
            }
        }
        nearest.iter().rev().find_map(|point| landscape.finish(point, rng))
    }
}

/// For any order. Each step solves a board.
struct WholeBoards<'a>(&'a Climb<'a>);

impl Landscape for WholeBoards<'_> {
    type Point = Board;

    fn step(&mut self, from: &Board, rng: &mut SeededRng) -> Option<(Board, usize)> {
        let Climb { generator, tilts, .. } = *self.0;
        let board = generator.mutated(from, tilts, rng)?;
        let moves =
            generator.solver.max_tilts(tilts.saturating_add(SURPLUS)).solve(&board).ok().flatten().unwrap_or_default();
        Some(match moves.len().checked_sub(tilts).and_then(|surplus| generator.after(&board, &moves[..surplus])) {
            // A board that is too hard gets easier by one tilt with each right move.
            Some(easier) => (easier, tilts),
            None => (board, moves.len()),
        })
    }

    fn finish(&mut self, board: &Board, rng: &mut SeededRng) -> Option<Board> {
        self.0.generator.finish(board.clone(), rng, self.0.keep_going)
    }
}

/// For one red and one blue marble. Each step rates all their placements at once, so they are placed last.
struct Layouts<'a> {
    climb: &'a Climb<'a>,
    rater: Rater,
}

impl Landscape for Layouts<'_> {
    type Point = Layout;

    fn step(&mut self, from: &Layout, rng: &mut SeededRng) -> Option<(Layout, usize)> {
        let layout = from.mutated(rng);
        // A rating may be one too high. A deep layout has placements of every shorter length too.
        Some((layout, self.rater.rate(&layout).saturating_sub(1).min(self.climb.tilts)))
    }

    fn finish(&mut self, layout: &Layout, rng: &mut SeededRng) -> Option<Board> {
        let Climb { generator, tilts, least, keep_going } = *self.climb;
        let (lengths, rater) = (least..=self.rater.solve_all(layout).min(tilts), &self.rater);
        let mut floor: Vec<_> = layout.floor().collect();
        rng.shuffle(&mut floor);
        let placements =
            lengths.rev().flat_map(|length| floor.iter().map(move |&red| (length, red))).filter_map(|(length, red)| {
                Some((red, *floor.iter().rfind(|&&blue| rater.fewest(red, blue) == Some(length))?))
            });
        placements.take(TRIES).find_map(|(red, blue)| generator.finish(layout.board(red, blue)?, rng, keep_going))
    }
}
