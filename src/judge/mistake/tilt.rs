//! A learner's program for tilt: a small search over the plain [`roll`], with mistakes switched on.

use std::collections::VecDeque;

#[allow(clippy::enum_glob_use, reason = "nearly every mistake is named here")]
use super::Mistake::{self, *};
use crate::grid::{Dir, Pos};
use crate::judge::Problem;
use crate::tilt::rules::roll;
use crate::tilt::{Board, Cell, Colour, Marble, Stop};

/// Red and blue. A blue marble that has fallen waits in the corner, where it can neither move nor block.
pub(in crate::judge) type Pair = [Pos; 2];
/// Where a tilt takes red and blue, and what stops them.
pub(in crate::judge) type Rolls = [(Pos, Stop); 2];

#[derive(Clone, Copy)]
pub(in crate::judge) struct Model<'a> {
    pub(in crate::judge) mistakes: &'a [Mistake],
    /// The order in which the tilts are tried. Some mistakes show in one order and not in another.
    pub(in crate::judge) order: [Dir; 4],
    /// The directions in which marbles move wrongly, if not all: one of four copies of the code may have a slip, or a
    /// sign may be forgotten.
    pub(in crate::judge) only: &'static [Dir],
}

const SOME_DIRECTIONS: [&[Dir]; 8] = {
    use Dir::{Down, Left, Right, Up};
    [&[Left], &[Right], &[Up], &[Down], &[Left, Up], &[Right, Down], &[Left, Right], &[Up, Down]]
};

/// The 24 orders of the four directions.
pub(in crate::judge) fn orders() -> impl Iterator<Item = [Dir; 4]> + Clone {
    let all = (0..256).map(|digits: usize| [6, 4, 2, 0].map(|shift| Dir::ALL[digits >> shift & 3]));
    all.filter(|order| Dir::ALL.iter().all(|dir| order.contains(dir)))
}

impl<'a> Model<'a> {
    pub(in crate::judge) const fn new(mistakes: &'a [Mistake]) -> Self {
        Self { mistakes, order: Dir::ALL, only: &[] }
    }

    /// Every way to make these mistakes that can change an answer.
    pub(in crate::judge) fn variants(mistakes: &'a [Mistake]) -> impl Iterator<Item = Self> {
        let plain = Self::new(mistakes);
        let is_ordered = plain.has_any(&[
            BlueFallingEndsSearch,
            BlueFallingSkipsRest,
            VisitedRedOnly,
            VisitedSeparately,
            DfsKeepsVisited,
        ]);
        let is_directed = mistakes.len() == 1
            && plain.has_any(&[BothFallingWins, OverlapAllowed, WrongOneStepsBack, RedAlwaysFirst, BlueAlwaysFirst]);
        let ordered = orders().take(if is_ordered { 24 } else { 1 }).map(move |order| Self { order, ..plain });
        ordered.chain(SOME_DIRECTIONS.into_iter().filter(move |_| is_directed).map(move |only| Self { only, ..plain }))
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    fn has_any(&self, mistakes: &[Mistake]) -> bool {
        mistakes.iter().any(|&mistake| self.has(mistake))
    }

    fn slips(&self, mistake: Mistake, dir: Dir) -> bool {
        self.has(mistake) && (self.only.is_empty() || self.only.contains(&dir))
    }

    /// The number that the program prints for a legal board.
    pub(in crate::judge) fn answer(&self, problem: Problem, board: &Board) -> i64 {
        let (size, area) = (board.size(), board.size().area());
        let (mut pairs, mut singles) = (vec![false; area * area], [vec![false; area], vec![false; area]]);
        let is_new = |pair: Pair| {
            let [red, blue] =
                [0, 1].map(|marble| !std::mem::replace(&mut singles[marble][size.index(pair[marble])], true));
            match () {
                () if self.has(VisitedRedOnly) => red,
                () if self.has(VisitedSeparately) => red || blue,
                () => !std::mem::replace(&mut pairs[size.index(pair[0]) * area + size.index(pair[1])], true),
            }
        };
        self.answer_with(problem, board, |_, _, _| true, is_new)
    }

    /// Like [`Model::answer`], with the caller's own say in which tilts are made and which positions count as new.
    pub(in crate::judge) fn answer_with(
        &self,
        problem: Problem,
        board: &Board,
        is_made: impl Fn(Pair, Dir, Rolls) -> bool,
        is_new: impl FnMut(Pair) -> bool,
    ) -> i64 {
        let limits = [(Accepts11, 11), (Rejects10, 9), (KeepsLimit, 10), (NoLimit, usize::MAX)];
        let limit = limits.into_iter().find(|&(mistake, _)| self.has(mistake)).map(|(_, limit)| limit);
        let fewest = self.search(board, limit.or(problem.max_tilts()).unwrap_or(usize::MAX), is_made, is_new);
        if (problem == Problem::MarbleEscape) != self.has_any(&[PrintsCount, PrintsYesOrNo]) {
            return fewest.is_some().into();
        }
        fewest.map_or(-1, |tilts| tilts as i64 - i64::from(self.has(CountsOneShort)))
    }

    fn search(
        &self,
        board: &Board,
        limit: usize,
        is_made: impl Fn(Pair, Dir, Rolls) -> bool,
        mut is_new: impl FnMut(Pair) -> bool,
    ) -> Option<usize> {
        let [red, blue, hole] = [Cell::Red, Cell::Blue, Cell::Hole].map(|cell| board.grid.find([cell; 2]).next());
        let (start, hole, mut seen) = ([red?, blue?], hole?, board.clone());
        if self.has(StartCellsBlock) {
            for pos in start {
                seen.grid.set(pos, Cell::Wall);
            }
        }
        if self.has_any(&[HoleIsDigitZero, RollsOverHole]) {
            seen.grid.set(hole, Cell::Floor);
        }
        is_new(start);
        // Each entry is a position, the tilts that led to it, and how many directions have been tried from it.
        let (mut open, mut best) = (VecDeque::from([(start, 0, 0)]), None::<usize>);
        while let Some((from, tilts, tried)) = open.pop_front() {
            let Some(&dir) = self.order.get(tried).filter(|_| tilts < limit) else { continue };
            open.push_front((from, tilts, tried + 1));
            let rolls = self.tilt(&seen, from, dir);
            let sinks = |(pos, stop)| stop == Stop::Sank || (pos == hole && self.has(RollsOverHole));
            let mut to = rolls.map(|(pos, _)| pos);
            match rolls.map(sinks) {
                _ if !is_made(from, dir, rolls) => continue,
                [true, blue] if !blue || self.slips(BothFallingWins, dir) => {
                    best = Some(best.map_or(tilts + 1, |best| best.min(tilts + 1)));
                    open.drain(..if self.has(DfsKeepsVisited) { 1 } else { open.len() });
                    continue;
                }
                [_, true] if self.has(BlueFallingEndsSearch) => break,
                [_, true] if self.has(BlueFallingSkipsRest) => {
                    open.pop_front();
                    continue;
                }
                [false, true] if self.has(BlueFallingIgnored) => to[1] = Pos::default(),
                [_, true] => continue,
                _ => {}
            }
            let is_skipped = (self.has_any(&[RedMustMove, BothMustMove]) && to[0] == from[0])
                || (self.has(BothMustMove) && to[1] == from[1]);
            if !is_skipped && is_new(to) {
                open.insert(if self.has(DfsKeepsVisited) { 0 } else { open.len() }, (to, tilts + 1, 0));
            }
        }
        best
    }

    fn tilt(&self, board: &Board, from: Pair, dir: Dir) -> Rolls {
        let first = match () {
            () if self.slips(RedAlwaysFirst, dir) => 0,
            () if self.slips(BlueAlwaysFirst, dir) => 1,
            () => usize::from((from[0] < from[1]) == dir.is_forward()),
        };
        let second = 1 - first;
        let in_the_way = |marble: usize, pos| {
            let colour = [Colour::Red, Colour::Blue][marble];
            (!self.slips(OverlapAllowed, dir)).then_some(Marble { pos, colour })
        };
        let mut rolls = [roll(board, from[first], dir, in_the_way(second, from[second])); 2];
        rolls[second] = roll(board, from[second], dir, in_the_way(first, rolls[first].0));
        match (rolls[first], rolls[second]) {
            ((ahead, _), (behind, Stop::Behind(_))) if self.slips(WrongOneStepsBack, dir) => {
                (rolls[first].0, rolls[second].0) = (behind, ahead);
            }
            // Both end on the hole and are parted as if it were floor. Only red is then looked for in the hole.
            ((hole, Stop::Sank), (_, Stop::Sank)) if self.has(BlueRollsBackOut) => {
                rolls[second] = (hole.step(dir.opposite(), board.size()).unwrap_or(hole), Stop::Wall);
                rolls[1].1 = Stop::Wall;
            }
            _ => {}
        }
        rolls
    }
}
