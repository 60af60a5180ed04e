//! A learner's program for tilt: a small search over the plain [`roll`], with mistakes switched on.

use std::collections::VecDeque;

#[allow(clippy::enum_glob_use, reason = "nearly every mistake is named here")]
use super::Mistake::{self, *};
use crate::judge::Problem;
use carom_puzzles::grid::{Dir, Pos, Size};
use carom_puzzles::steps::roll_over;
use carom_puzzles::tilt::{Board, Cell, Colour, Marble, Stop};

/// Red and blue. A blue marble that has fallen waits in the corner, where it can neither move nor block.
pub(crate) type Pair = [Pos; 2];
/// Where a tilt takes red and blue, and what stops them.
pub(crate) type Rolls = [(Pos, Stop); 2];
/// Cells in reading order, which need not make a board.
type Seen = (Size, Vec<Cell>);

/// One tilt, as the program imagines it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub(crate) from: Pair,
    pub(crate) dir: Dir,
    pub(crate) rolls: Rolls,
}

/// How many of the wins in one tilt too many a program that [`Accepts11`] accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overshoot {
    /// All: the limit itself is wrong.
    Always,
    /// It tests the win before the limit, and gives up at the first tilt past the limit that neither wins nor loses.
    FirstTilt,
    /// Likewise, but only at the first that leads to a new position.
    FirstNewPosition,
}

#[derive(Clone, Copy)]
pub(crate) struct Model<'a> {
    pub(crate) mistakes: &'a [Mistake],
    /// The order in which the tilts are tried. Some mistakes show in one order and not in another.
    pub(crate) order: [Dir; 4],
    /// The directions in which marbles move wrongly, if not all: one of four copies of the code may have a slip, or a
    /// sign may be forgotten.
    pub(crate) only: &'static [Dir],
    pub(crate) overshoot: Overshoot,
}

/// A position that the search has still to try some tilts from.
#[derive(Clone, Copy)]
struct Open {
    pair: Pair,
    tilts: usize,
    /// How many of the four tilts have been tried.
    tried: usize,
    /// The last move on the way here, by its number among those made.
    last_move: Option<usize>,
}

const SOME_DIRECTIONS: [&[Dir]; 8] = {
    use Dir::{Down, Left, Right, Up};
    [&[Left], &[Right], &[Up], &[Down], &[Left, Up], &[Right, Down], &[Left, Right], &[Up, Down]]
};

/// The 24 orders of the four directions.
pub(crate) fn orders() -> impl Iterator<Item = [Dir; 4]> + Clone {
    let all = (0..256).map(|digits: usize| [6, 4, 2, 0].map(|shift| Dir::ALL[digits >> shift & 3]));
    all.filter(|order| Dir::ALL.iter().all(|dir| order.contains(dir)))
}

impl<'a> Model<'a> {
    pub(crate) const fn new(mistakes: &'a [Mistake]) -> Self {
        Self { mistakes, order: Dir::ALL, only: &[], overshoot: Overshoot::Always }
    }

    /// Every way to make these mistakes that can change an answer, the plainest first.
    pub(crate) fn variants(problem: Problem, mistakes: &'a [Mistake]) -> impl Iterator<Item = Self> {
        let plain = Self::new(mistakes);
        let is_ordered = plain.has_any(&[
            BlueFallingEndsSearch,
            BlueFallingSkipsRest,
            VisitedRedOnly,
            VisitedSeparately,
            DfsKeepsVisited,
        ]);
        let is_directed = mistakes.len() == 1
            && plain.has_any(&[
                BothFallingWins,
                OverlapAllowed,
                WrongOneStepsBack,
                RedAlwaysFirst,
                BlueAlwaysFirst,
                RearAlwaysFirst,
            ]);
        let ordered = orders().take(if is_ordered { 24 } else { 1 }).map(move |order| Self { order, ..plain });
        let directed = SOME_DIRECTIONS.into_iter().filter(move |_| is_directed).map(move |only| Self { only, ..plain });
        let late = [Overshoot::FirstTilt, Overshoot::FirstNewPosition]
            .into_iter()
            .filter(move |_| plain.has(Accepts11) && problem.max_tilts().is_some());
        ordered
            .chain(directed)
            .chain(late.flat_map(move |overshoot| orders().map(move |order| Self { order, overshoot, ..plain })))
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
    pub(crate) fn answer(&self, problem: Problem, board: &Board) -> i64 {
        self.printed(problem, self.win(problem, board).as_deref())
    }

    /// Like [`Model::answer`], with the caller's own say in which tilts are made and which positions count as new.
    pub(crate) fn answer_with(
        &self,
        problem: Problem,
        board: &Board,
        is_made: impl Fn(Pair, Dir, Rolls) -> bool,
        is_new: impl FnMut(Pair) -> bool,
    ) -> i64 {
        self.printed(problem, self.search(board, self.limit(problem), is_made, is_new).as_deref())
    }

    /// The moves that the program takes for a shortest win.
    pub(crate) fn win(&self, problem: Problem, board: &Board) -> Option<Vec<Move>> {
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
        self.search(board, self.limit(problem), |_, _, _| true, is_new)
    }

    fn limit(&self, problem: Problem) -> usize {
        let limits = [(Accepts11, 11), (Rejects10, 9), (KeepsLimit, 10), (NoLimit, usize::MAX)];
        let limit = limits.into_iter().find(|&(mistake, _)| self.has(mistake)).map(|(_, limit)| limit);
        limit.or(problem.max_tilts()).unwrap_or(usize::MAX)
    }

    fn printed(&self, problem: Problem, win: Option<&[Move]>) -> i64 {
        if problem.is_yes_or_no() != self.has_any(&[PrintsCount, PrintsYesOrNo]) {
            return win.is_some().into();
        }
        win.map_or(-1, |moves| moves.len() as i64 - i64::from(self.has(CountsOneShort)))
    }

    /// The front of `open` is the position being tried. New ones go to the back, or for a depth-first search the front.
    fn search(
        &self,
        board: &Board,
        limit: usize,
        is_made: impl Fn(Pair, Dir, Rolls) -> bool,
        mut is_new: impl FnMut(Pair) -> bool,
    ) -> Option<Vec<Move>> {
        let [red, blue, hole] = [Cell::Red, Cell::Blue, Cell::Hole]
            .map(|cell| board.cells().find(|found| found.1 == cell).map(|(pos, _)| pos));
        let (start, hole) = ([red?, blue?], hole?);
        let seen = self.as_seen(board, start, hole);
        is_new(if self.has(StartMarkedSwapped) { [start[1], start[0]] } else { start });
        let mut open = VecDeque::from([Open { pair: start, tilts: 0, tried: 0, last_move: None }]);
        let (mut made, mut best) = (Vec::<(Move, Option<usize>)>::new(), None::<(usize, usize)>);
        while let Some(here) = open.pop_front() {
            let Some(&dir) = self.order.get(here.tried).filter(|_| here.tilts < limit) else { continue };
            open.push_front(Open { tried: here.tried + 1, ..here });
            let (from, tilts, rolls) = (here.pair, here.tilts + 1, self.tilt(&seen, here.pair, dir));
            let sinks =
                |(pos, stop)| stop == Stop::Sank || (pos == hole && self.has_any(&[RollsOverHole, BlueClimbsOut]));
            let mut to = rolls.map(|(pos, _)| pos);
            made.push((Move { from, dir, rolls }, here.last_move));
            match rolls.map(sinks) {
                _ if !is_made(from, dir, rolls) => continue,
                [true, blue] if !blue || self.slips(BothFallingWins, dir) => {
                    best = best.into_iter().chain([(tilts, made.len() - 1)]).min();
                    open.drain(..if self.has(DfsKeepsVisited) { 1 } else { open.len() });
                    continue;
                }
                [_, true] if self.has(BlueFallingEndsSearch) => break,
                [_, true] if self.has(BlueFallingSkipsRest) => {
                    open.pop_front();
                    continue;
                }
                [false, true] if self.has(BlueFallingIgnored) => to[1] = Pos::default(),
                [false, true] if self.has(BlueClimbsOut) => {}
                [_, true] => continue,
                _ => {}
            }
            let is_skipped = (self.has_any(&[RedMustMove, BothMustMove]) && to[0] == from[0])
                || (self.has(BothMustMove) && to[1] == from[1]);
            let is_open = !is_skipped && is_new(to);
            let gives_up = match self.overshoot {
                Overshoot::Always => false,
                Overshoot::FirstTilt => true,
                Overshoot::FirstNewPosition => is_open,
            };
            if gives_up && tilts == limit {
                break;
            } else if is_open {
                let next = Open { pair: to, tilts, tried: 0, last_move: Some(made.len() - 1) };
                open.insert(if self.has(DfsKeepsVisited) { 0 } else { open.len() }, next);
            }
        }
        let backward: Vec<_> = std::iter::successors(Some(best?.1), |&number| made[number].1).collect();
        Some(backward.into_iter().rev().map(|number| made[number].0).collect())
    }

    /// The cells as the program reads them.
    fn as_seen(&self, board: &Board, start: Pair, hole: Pos) -> Seen {
        let seen = |(pos, cell)| match () {
            () if start.contains(&pos) && self.has(StartCellsBlock) => Cell::Wall,
            () if pos == hole && self.has_any(&[HoleIsDigitZero, RollsOverHole]) => Cell::Floor,
            () => cell,
        };
        (board.size(), board.cells().map(seen).collect())
    }

    fn tilt(&self, &(size, ref cells): &Seen, from: Pair, dir: Dir) -> Rolls {
        let roll = |from, ahead| roll_over(size, |pos| cells[size.index(pos)], from, dir, ahead);
        let front = usize::from((from[0] < from[1]) == dir.is_forward());
        let first = match () {
            () if self.slips(RedAlwaysFirst, dir) => 0,
            () if self.slips(BlueAlwaysFirst, dir) => 1,
            () if self.slips(RearAlwaysFirst, dir) => 1 - front,
            () => front,
        };
        let second = 1 - first;
        let in_the_way = |marble: usize, pos| {
            let colour = [Colour::Red, Colour::Blue][marble];
            (!self.slips(OverlapAllowed, dir)).then_some(Marble { pos, colour })
        };
        let mut rolls = [roll(from[first], in_the_way(second, from[second])); 2];
        rolls[second] = roll(from[second], in_the_way(first, rolls[first].0));
        match (rolls[first], rolls[second]) {
            ((ahead, _), (behind, Stop::Behind(_))) if self.slips(WrongOneStepsBack, dir) => {
                (rolls[first].0, rolls[second].0) = (behind, ahead);
            }
            // Both end on the hole and are parted as if it were floor. Only red is then looked for in the hole.
            ((hole, Stop::Sank), (_, Stop::Sank)) if self.has(BlueRollsBackOut) => {
                rolls[second] = (hole.step(dir.opposite(), size).unwrap_or(hole), Stop::Wall);
                rolls[1].1 = Stop::Wall;
            }
            _ => {}
        }
        rolls
    }
}
