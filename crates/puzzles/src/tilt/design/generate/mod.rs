//! Fills an [`Order`]. Every order has a template: a plain size is free cells inside an outer wall.
//!
//! An attempt strews pieces over the free cells, [climbs](climb) from there to a board that is hard enough, and has
//! the solver confirm it. If attempts stop bringing new boards, a small order is [enumerated](enumerate).

mod climb;
mod enumerate;
mod likeness;
mod random;

use std::ops::RangeInclusive;

use self::climb::Climb;
use super::{Order, Template};
use crate::grid::{Grid, scan};
use crate::order::{KeepGoing, Likeness, Recipe, Refusal, SeededRng};
use crate::tilt::explain::graph::StateGraph;
use crate::tilt::explain::walled_in;
use crate::tilt::{Board, Cell, Solver};

/// A range of marbles without an end goes this far beyond its start.
const MORE_MARBLES: usize = 4;

pub(super) struct Generator {
    order: Order,
    template: Template,
    /// How many of each piece go on the free cells.
    reds: RangeInclusive<usize>,
    blues: RangeInclusive<usize>,
    walls: RangeInclusive<usize>,
    holes: usize,
    /// It gives up on a board that is too hard to judge quickly.
    solver: Solver,
}

impl Generator {
    pub(super) fn new(order: &Order) -> Result<Self, Refusal> {
        let template = order.template.clone().unwrap_or_else(|| Template::walled(order.size));
        let beyond_fixed = |cell: Cell, wanted: &RangeInclusive<usize>| {
            let fixed = template.count(cell);
            let most = wanted.end().checked_sub(fixed).ok_or(Refusal::TooManyFixed(cell.symbol(), fixed))?;
            Ok(wanted.start().saturating_sub(fixed)..=most)
        };
        let marbles = |cell, wanted: &RangeInclusive<usize>| {
            let (least, most) = beyond_fixed(cell, wanted)?.into_inner();
            Ok(least..=if *wanted.end() == usize::MAX { least.saturating_add(MORE_MARBLES) } else { most })
        };
        let has_targets = !(order.targets.is_empty() && template.targets.is_empty());
        if has_targets && template.count(Cell::Hole) > 0 {
            return Err(Refusal::HoleAndTargets);
        }
        let reds = marbles(Cell::Red, &(*order.reds.start().max(&1)..=*order.reds.end()))?;
        let blues = marbles(Cell::Blue, &order.blues)?;
        let walls = order.walls.as_ref().map_or(Ok(0..=usize::MAX), |walls| beyond_fixed(Cell::Wall, walls))?;
        let holes = usize::from(!has_targets && template.count(Cell::Hole) == 0);
        let needed = [&reds, &blues, &walls].iter().fold(holes, |sum, range| sum.saturating_add(*range.start()));
        if needed > template.free.len() {
            return Err(if order.template.is_none() && !has_targets && *walls.start() == 0 {
                Refusal::NoRoomForMarbles(order.size)
            } else {
                Refusal::TooFewFreeCells(template.free.len(), needed)
            });
        }
        let solver = Solver::new().threads(1).memory((4 << 20) + 128 * order.size.area() as u64);
        Ok(Self { order: order.clone(), template, reds, blues, walls, holes, solver })
    }

    /// The template with `pieces` on its free cells.
    fn filled(&self, pieces: &[Cell]) -> Grid<Cell> {
        let mut grid = self.template.fixed.clone();
        self.template.free.iter().zip(pieces).for_each(|(&pos, &cell)| grid.set(pos, cell));
        grid
    }

    /// How many of the free cells are walls.
    fn added_walls(&self, grid: &Grid<Cell>) -> usize {
        let walls = |grid: &Grid<Cell>| scan::count(grid.text(), [Cell::Wall as u8]);
        walls(grid) - walls(&self.template.fixed)
    }

    /// The board, made tight if so ordered, provided that it then fits the order.
    fn finish(&self, mut board: Board, rng: &mut SeededRng, keep_going: KeepGoing<'_>) -> Option<Board> {
        let fewest = self.solver.solve(&board).ok()?.map(|moves| moves.len());
        let wanted = self.order.fewest.as_ref();
        if !wanted.map_or(fewest.is_none(), |range| fewest.is_some_and(|tilts| tilts > 0 && range.contains(&tilts))) {
            return None;
        }
        if self.order.is_tight {
            board = self.tightened(board, fewest, rng, keep_going)?;
        }
        let is_unique = || StateGraph::new(&board, u64::MAX).is_some_and(|graph| graph.has_one_optimal_solution());
        (self.walls.contains(&self.added_walls(&board.grid)) && (!self.order.is_unique || is_unique())).then_some(board)
    }

    /// Takes away walls until each one that is left matters. Fails if a blue marble then does not.
    fn tightened(
        &self,
        mut board: Board,
        fewest: Option<usize>,
        rng: &mut SeededRng,
        keep_going: KeepGoing<'_>,
    ) -> Option<Board> {
        let solver = self.solver.max_tilts(fewest.unwrap_or(usize::MAX));
        let has_same_answer = |board: &Board| Some(solver.solve(board).ok()?.map(|moves| moves.len()) == fewest);
        let mut cells = self.template.free.clone();
        rng.shuffle(&mut cells);
        let mut is_settled = false;
        while !std::mem::replace(&mut is_settled, true) {
            for &pos in &cells {
                if board.grid.at(pos) == Cell::Wall {
                    let opened = board.with_cell(pos, Cell::Floor).ok().filter(|_| keep_going())?;
                    if has_same_answer(&opened)? {
                        (board, is_settled) = (opened, false);
                    }
                }
            }
        }
        let matters = |blue| board.with_cell(blue, Cell::Floor).is_ok_and(|rest| has_same_answer(&rest) == Some(false));
        let all_matter = cells.into_iter().filter(|&pos| board.grid.at(pos) == Cell::Blue).all(matters);
        all_matter.then_some(board)
    }
}

impl Recipe<Board> for Generator {
    fn attempt(&self, rng: &mut SeededRng, keep_going: KeepGoing<'_>) -> Option<Board> {
        if self.order.fewest.is_some() {
            return Climb::attempt(self, rng, keep_going);
        }
        // A red marble that is walled in makes a dull board.
        let board = self.random_board(0, rng).filter(|board| walled_in(board).is_none() || rng.chance(1, 50))?;
        self.finish(board, rng, keep_going)
    }

    fn space(&self) -> Option<u64> {
        self.filling_count().filter(|_| self.order.targets.is_empty())
    }

    fn candidate(&self, number: u64) -> Option<Board> {
        let board = Board::of(self.filled(&self.filling(number)?), &self.template.targets).ok()?;
        self.finish(board, &mut SeededRng::new(0, 0), &|| true)
    }

    fn likeness(&self, board: &Board) -> Likeness {
        if self.order.is_for_levels() { likeness::near(board, &self.solver) } else { Likeness::exact(&board.grid) }
    }
}
