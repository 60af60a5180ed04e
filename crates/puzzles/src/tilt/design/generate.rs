//! Fills an [`Order`]: climbs from a random board to one that is hard enough, then makes it tight and checks it.

use super::Order;
use super::layout::{self, Layout};
use super::rating::Rater;
use crate::grid::{Axis, Grid, Pos};
use crate::order::{Go, Likeness, Recipe, SMALL_SPACE};
use crate::tilt::explain::graph::StateGraph;
use crate::tilt::{Board, Cell, Colour, Moves, Solver, Unfinished};
use crate::work::SeededRng;

/// The chance, in percent, that a climb may go one more tilt downhill.
const WARMTH: usize = 40;
/// How many placements of the marbles on one layout are tried for being unique and tight.
const PLACEMENTS: usize = 16;
/// Targets are spread over a range, but over no more tilts than this; and over a tenth of that if it has no end.
const SPREAD: usize = 100;
/// With more cells than this, marbles that are strewn at random hardly ever get to a hole. The reds then start in a
/// row beside it, and the climb moves the hole along their way.
const ROOMY: usize = 16 * 16;
const MOST_WANDERED: usize = 1000;

impl Order {
    /// Gives up on a board that is too hard to judge quickly.
    pub(super) fn solve(&self, board: &Board) -> Result<Option<Moves>, Unfinished> {
        Solver::new().for_seeds().threads(1).memory((4 << 20) + 128 * self.size.area() as u64).solve(board)
    }

    pub(super) fn answer(&self, board: &Board) -> Result<Option<usize>, Unfinished> {
        self.solve(board).map(|solution| solution.map(|moves| moves.len()))
    }

    fn inner_cells(&self) -> Vec<Pos> {
        self.size.positions().filter(|&pos| !self.size.is_edge(pos)).collect()
    }

    fn pieces(&self) -> impl Iterator<Item = Cell> + use<> {
        let (reds, blues) = self.least_marbles();
        let marbles = std::iter::repeat_n(Cell::Red, reds).chain(std::iter::repeat_n(Cell::Blue, blues));
        marbles.chain([Cell::Hole])
    }

    /// The board with the pieces on the first of `cells`, and walls where `is_wall` says on the others.
    fn furnish(&self, cells: &[Pos], mut is_wall: impl FnMut() -> bool) -> Option<Board> {
        let mut grid = Grid::from_fn(self.size, |_| Cell::Wall);
        let rest = std::iter::repeat_with(|| if is_wall() { Cell::Wall } else { Cell::Floor });
        cells.iter().zip(self.pieces().chain(rest)).for_each(|(&pos, cell)| grid.set(pos, cell));
        Board::from_grid(grid).ok()
    }

    fn random_board(&self, rng: &mut SeededRng) -> Option<Board> {
        let (mut cells, walls) = (self.inner_cells(), rng.between(8, 30));
        let (mut huddle, (reds, blues)) = (Vec::new(), self.least_marbles());
        if self.size.area() > ROOMY && self.fewest.is_some() {
            let first = rng.below(cells.len() - reds);
            huddle.extend(cells.drain(first..=first + reds));
        }
        rng.shuffle(&mut cells);
        if let Some(hole) = huddle.pop() {
            cells.insert(blues, hole);
            cells.splice(..0, huddle);
        }
        self.furnish(&cells, || rng.chance(walls, 100))
    }

    /// For two marbles: climbs over layouts, each of which rates all placements at once.
    fn by_layout(&self, target: usize, least: usize, rng: &mut SeededRng, go: Go<'_>) -> Option<Board> {
        let (mut rater, mut layout) = (Rater::new(), Layout::random(self.size.inner(), rng));
        let mut rating = rater.rate(&layout);
        let warmth = WARMTH + target.min(100) / 3;
        for step in 0..target.min(100).pow(3) + 50 {
            if rating > target || (step % 256 == 255 && !go()) {
                break;
            }
            let next = layout.mutated(rng);
            let next_rating = rater.rate(&next);
            if next_rating + rng.slack(warmth) >= rating {
                (layout, rating) = (next, next_rating);
            }
        }
        let mut placements: Vec<_> =
            rater.placements(&layout).filter(|(tilts, ..)| (least..=target).contains(tilts)).collect();
        let most = placements.iter().map(|&(tilts, ..)| tilts).max()?;
        placements.retain(|&(tilts, ..)| tilts == most);
        rng.shuffle(&mut placements);
        let cells = self.inner_cells();
        placements
            .iter()
            .take(PLACEMENTS)
            .find_map(|&(_, red, blue)| self.finish(layout.board(red, blue)?, &cells, rng, go))
    }

    /// For any marbles and any size: climbs over whole boards, solving each.
    fn by_board(&self, target: usize, rng: &mut SeededRng, go: Go<'_>) -> Option<Board> {
        let (cells, mut board) = (self.inner_cells(), self.random_board(rng)?);
        let mut moves = self.solve(&board).ok().flatten().unwrap_or_default();
        for _ in 0..20 * target.min(50).pow(2) + 100 {
            if moves.len() >= target || !go() {
                break;
            }
            let next = if self.size.area() > ROOMY && rng.coin() {
                hole_moved(&board, target, rng)?
            } else {
                mutated(&board, &cells, rng)?
            };
            let next_moves = self.solve(&next).ok().flatten().unwrap_or_default();
            if next_moves.len() + rng.slack(WARMTH) >= moves.len() {
                (board, moves) = (next, next_moves);
            }
        }
        // A board that is too hard gets easier by one tilt with each right move.
        let easier = board.replay(&moves[..moves.len().saturating_sub(target)]).remaining()?;
        self.finish(if easier.counts == board.counts { easier } else { board }, &cells, rng, go)
    }

    /// The board, made tight if so ordered, provided that it then fits the order. Only `free` cells may change.
    pub(super) fn finish(&self, mut board: Board, free: &[Pos], rng: &mut SeededRng, go: Go<'_>) -> Option<Board> {
        let answer = self.answer(&board).ok()?;
        if !self.fewest.as_ref().map_or(answer.is_none(), |range| answer.is_some_and(|tilts| range.contains(&tilts))) {
            return None;
        }
        if self.is_tight {
            board = self.tightened(board, free, answer, rng, go)?;
        }
        let is_unique = || StateGraph::new(&board, u64::MAX).is_some_and(|graph| graph.has_one_optimal_solution());
        (!self.is_unique || is_unique()).then_some(board)
    }

    /// Takes away walls until each one that is left matters. Fails if a blue marble then does not.
    fn tightened(
        &self,
        mut board: Board,
        free: &[Pos],
        answer: Option<usize>,
        rng: &mut SeededRng,
        go: Go<'_>,
    ) -> Option<Board> {
        let mut cells = free.to_vec();
        rng.shuffle(&mut cells);
        let mut is_settled = false;
        while !std::mem::replace(&mut is_settled, true) {
            for &pos in &cells {
                if board.grid.at(pos) == Cell::Wall {
                    let opened = board.with_cell(pos, Cell::Floor).ok().filter(|_| go())?;
                    if self.answer(&opened).ok()? == answer {
                        (board, is_settled) = (opened, false);
                    }
                }
            }
        }
        let matters = |blue| {
            board
                .with_cell(blue, Cell::Floor)
                .ok()
                .and_then(|without| self.answer(&without).ok())
                .is_some_and(|other| other != answer)
        };
        let all_matter = cells.into_iter().filter(|&pos| board.grid.at(pos) == Cell::Blue).all(matters);
        all_matter.then_some(board)
    }
}

/// The board with its hole somewhere on the way that a red marble takes in at most `tilts` random tilts.
fn hole_moved(board: &Board, tilts: usize, rng: &mut SeededRng) -> Option<Board> {
    let (mut open, hole) = (board.clone(), board.grid.find([Cell::Hole; 2]).next()?);
    open.grid.set(hole, Cell::Floor);
    let (mut game, mut axis, mut target) = (open.play(), rng.pick(&Axis::ALL), hole);
    for _ in 0..rng.between(1, 2 * tilts.min(MOST_WANDERED)) {
        let rolls = game.tilt(rng.pick(&axis.dirs()));
        let red = rolls.iter().find(|roll| roll.colour == Colour::Red && open.grid.at(roll.to) == Cell::Floor);
        (target, axis) = (red.map_or(target, |roll| roll.to), axis.across());
    }
    open.with_cell(target, Cell::Hole).ok()
}

/// The board with a wall added or taken away, or a piece moved.
fn mutated(board: &Board, cells: &[Pos], rng: &mut SeededRng) -> Option<Board> {
    let (mut grid, pos) = (board.grid.clone(), rng.pick(cells));
    match grid.at(pos) {
        Cell::Wall => grid.set(pos, Cell::Floor),
        Cell::Floor if rng.coin() => grid.set(pos, Cell::Wall),
        cell @ (Cell::Floor | Cell::Hole | Cell::Red | Cell::Blue) => {
            let other = rng.pick(cells);
            grid.set(pos, grid.at(other));
            grid.set(other, cell);
        }
    }
    Board::from_grid(grid).ok()
}

impl Recipe<Board> for Order {
    fn attempt(&self, rng: &mut SeededRng, go: Go<'_>) -> Option<Board> {
        let Some(range) = &self.fewest else {
            // A red marble that is walled in makes a dull board.
            let board =
                self.random_board(rng).filter(|board| crate::tilt::walled_in(board).is_none() || rng.chance(1, 50))?;
            return self.finish(board, &self.inner_cells(), rng, go);
        };
        let least = (*range.start()).max(1);
        let widest = if *range.end() == usize::MAX { SPREAD / 10 } else { SPREAD };
        let target = least.saturating_add(rng.below((range.end() - least).min(widest - 1) + 1));
        if self.is_pair() && self.size.rows.max(self.size.cols) <= layout::MOST_SIDE + 2 {
            self.by_layout(target, least, rng, go)
        } else {
            self.by_board(target, rng, go)
        }
    }

    fn space(&self) -> Option<u64> {
        let (cells, pieces) = (self.size.inner().area() as u64, self.pieces().count() as u64);
        let mut choices = (0..cells).map(|index| if index < pieces { cells - index } else { 2 });
        choices.try_fold(1, |space, choice| Some(space * choice).filter(|&space| space <= SMALL_SPACE))
    }

    fn candidate(&self, mut number: u64) -> Option<Board> {
        let mut digit = |base: usize| {
            let digit = number % base as u64;
            number /= base as u64;
            digit as usize
        };
        let mut cells = self.inner_cells();
        for index in 0..self.pieces().count() {
            let chosen = index + digit(cells.len() - index);
            cells.swap(index, chosen);
        }
        self.finish(self.furnish(&cells, || digit(2) == 1)?, &self.inner_cells(), &mut SeededRng::new(0, 0), &|| true)
    }

    fn likeness(&self, board: &Board) -> Likeness {
        Likeness::exact(&board.grid)
    }
}
