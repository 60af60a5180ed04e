//! Random tilt boards are nearly all easy or impossible. So an attempt picks a length of solution, makes one small
//! change after another, and keeps each unless it takes the board much further from that length.

use std::cell::RefCell;

use super::Generator;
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

/// One attempt at a board that can be won.
pub(super) struct Climb<'a> {
    generator: &'a Generator,
    /// The tilts that it climbs to, and the fewest that will do.
    tilts: usize,
    least: usize,
    keep_going: KeepGoing<'a>,
}

impl<'a> Climb<'a> {
    pub(super) fn attempt(generator: &'a Generator, rng: &mut SeededRng, keep_going: KeepGoing<'a>) -> Option<Board> {
        let order = &generator.order;
        let (least, most) = order.fewest.as_ref().map(|range| ((*range.start()).max(1), *range.end()))?;
        // A player wants more than a tilt or two, and a test for a judge wants no more than ten.
        let (shortest, open_spread) = if order.is_for_levels() { (3, 30) } else { (1, 9) };
        let (lowest, spread) = (least.max(shortest).min(most), if most == usize::MAX { open_spread } else { LONGEST });
        let climb = Self { generator, tilts: lowest + rng.between(0, spread.min(most - lowest)), least, keep_going };
        let has_layout = order.walls.is_none() && order.size.rows.max(order.size.cols) <= MOST_SIDE + 2;
        if order.is_pair() && has_layout { climb.over_layouts(rng) } else { climb.over_boards(rng) }
    }

    /// For any order. Each step solves a board.
    fn over_boards(&self, rng: &mut SeededRng) -> Option<Board> {
        let Self { generator, tilts, least, keep_going } = *self;
        let solver = generator.solver.max_tilts(tilts.saturating_add(SURPLUS));
        let is_movable = |board: &Board| board.marbles().all(|marble| generator.template.is_free(marble.pos));
        let step = |from: &Board, rng: &mut SeededRng| {
            let board = generator.mutated(from, tilts, rng)?;
            let moves = solver.solve(&board).ok().flatten().unwrap_or_default();
            // A board that is too hard gets easier by one tilt with each right move.
            let surplus = moves.len().checked_sub(tilts).filter(|_| is_movable(&board));
            let easier = surplus.and_then(|surplus| board.replay(&moves[..surplus]).remaining());
            let easier = easier.filter(|easier| easier.counts == board.counts && is_movable(easier));
            Some(easier.map_or((board, moves.len()), |easier| (easier, tilts)))
        };
        let finish = |board: &Board, rng: &mut SeededRng| generator.finish(board.clone(), rng, keep_going);
        // A length that has to be reached is worth more steps than one that would be nice.
        let steps = 8 * tilts.min(50).pow(2) + 12 * least.min(50).pow(2) + 200;
        self.run(generator.random_board(tilts, rng)?, steps, step, finish, rng)
    }

    /// The fast path for one red and one blue marble. Each step rates all their placements, so they are placed last.
    fn over_layouts(&self, rng: &mut SeededRng) -> Option<Board> {
        let Self { generator, tilts, least, keep_going } = *self;
        let (rater, start) = (RefCell::new(Rater::new()), Layout::random(generator.order.size.inner(), rng));
        let step = |from: &Layout, rng: &mut SeededRng| {
            let layout = from.mutated(rng);
            // A rating may be one too high. A deep layout has placements of every shorter length too.
            Some((layout, rater.borrow_mut().rate(&layout).saturating_sub(1).min(tilts)))
        };
        let finish = |layout: &Layout, rng: &mut SeededRng| {
            let (mut rater, mut floor) = (rater.borrow_mut(), layout.floor().collect::<Vec<_>>());
            let lengths = least..=rater.solve_all(layout).min(tilts);
            rng.shuffle(&mut floor);
            let blue_for = |red, length| floor.iter().copied().rfind(|&blue| rater.fewest(red, blue) == Some(length));
            let reds = lengths.rev().flat_map(|length| floor.iter().map(move |&red| (red, length)));
            let boards = reds.filter_map(|(red, length)| layout.board(red, blue_for(red, length)?));
            boards.take(TRIES).find_map(|board| generator.finish(board, rng, keep_going))
        };
        self.run(start, tilts.min(LONGEST).pow(3) / 3 + 50, step, finish, rng)
    }

    /// A board of the length climbed to, or else the nearest that fits among those on the way. `step` gives a
    /// neighbour and its tilts, which are 0 if it cannot be won.
    fn run<T: Clone>(
        &self,
        mut here: T,
        steps: usize,
        step: impl Fn(&T, &mut SeededRng) -> Option<(T, usize)>,
        finish: impl Fn(&T, &mut SeededRng) -> Option<Board>,
        rng: &mut SeededRng,
    ) -> Option<Board> {
        // Longer solutions lie behind deeper valleys.
        let downhill_percent = 30 + self.tilts.min(LONGEST) / 3;
        let (mut distance, mut least_distance, mut nearest, mut tries) = (self.tilts, usize::MAX, Vec::new(), 0);
        for _ in (0..steps).take_while(|_| (self.keep_going)()) {
            let Some((next, tilts)) = step(&here, rng) else { continue };
            let next_distance = tilts.abs_diff(self.tilts);
            if next_distance > distance && next_distance > distance.saturating_add(rng.slack(downhill_percent)) {
                continue;
            }
            (here, distance) = (next, next_distance);
            if distance == 0 {
                tries += 1;
                match finish(&here, rng) {
                    None if tries < TRIES => {}
                    board => return board,
                }
            } else if distance < least_distance && tilts + 1 >= self.least {
                least_distance = distance;
                nearest.push(here.clone());
            }
        }
        nearest.iter().rev().find_map(|point| finish(point, rng))
    }
}
