//! Random boards within an order's ranges, and small random changes to them.

use std::iter::repeat_n;

use super::Generator;
use crate::grid::{Axis, Grid};
use crate::order::SeededRng;
use crate::tilt::rules::Position;
use crate::tilt::{Board, Cell, Colour, Marble, Target};

/// With more free cells than this, marbles that are strewn at random hardly ever get to a hole. The reds then start in
/// a row beside it, and changes move the hole along their way.
const MANY_CELLS: usize = 14 * 14;
/// The share of the free cells that start as walls, if the order leaves that open.
const WALL_PERCENT: [usize; 2] = [8, 30];
const MOST_RANDOM_TILTS: usize = 2000;

impl Generator {
    /// A board to climb from towards `tilts`, or one that may well be impossible if that is 0.
    pub(super) fn random_board(&self, tilts: usize, rng: &mut SeededRng) -> Option<Board> {
        let grid = self.strewn(tilts > 0 && self.moves_hole(), rng);
        // Targets that suit other marbles are likely to be out of reach.
        let other = (tilts == 0 && !self.order.targets.is_empty()).then(|| self.strewn(false, rng));
        let targets =
            self.reachable_targets(other.as_ref().unwrap_or(&grid), if tilts == 0 { 30 } else { tilts }, rng)?;
        Board::of(grid, &targets).ok()
    }

    fn moves_hole(&self) -> bool {
        self.holes > 0 && self.template.free.len() > MANY_CELLS
    }

    fn strewn(&self, has_reds_beside_hole: bool, rng: &mut SeededRng) -> Grid<Cell> {
        let free = self.template.free.len();
        let mut spare = free - self.holes - self.reds.start() - self.blues.start() - self.walls.start();
        let [few, many] =
            WALL_PERCENT.map(|percent| ((free * percent + 50) / 100).clamp(*self.walls.start(), *self.walls.end()));
        let [reds, blues] = [&self.reds, &self.blues].map(|range| {
            let more = rng.between(0, (range.end() - range.start()).min(spare));
            spare -= more;
            range.start() + more
        });
        let walls = rng.between(few, many).min(self.walls.start() + spare);
        let counts = [(Cell::Red, reds), (Cell::Hole, self.holes), (Cell::Blue, blues), (Cell::Wall, walls)];
        let mut pieces: Vec<_> = counts.into_iter().flat_map(|(cell, count)| repeat_n(cell, count)).collect();
        pieces.resize(free, Cell::Floor);
        let in_a_row = if has_reds_beside_hole { reds + self.holes } else { 0 };
        rng.shuffle(&mut pieces[in_a_row..]);
        pieces.rotate_right(rng.between(0, free - in_a_row));
        self.filled(&pieces)
    }

    /// The board with a wall added or taken away, or a piece or the targets moved. The numbers of marbles stay, or
    /// every climb would end with the most. `None` if that is no board: a wall may land on a target.
    pub(super) fn mutated(&self, board: &Board, tilts: usize, rng: &mut SeededRng) -> Option<Board> {
        let (free, mut grid) = (&self.template.free, board.grid.clone());
        if self.moves_hole() && rng.coin() {
            let hole = grid.find([Cell::Hole; 2]).next()?;
            grid.set(hole, Cell::Floor);
            let is_vacant = |pos| grid.at(pos) == Cell::Floor && self.template.is_free(pos);
            let marbles = after_random_tilts(&grid, tilts, rng)?;
            let red = marbles.iter().find(|marble| marble.colour == Colour::Red && is_vacant(marble.pos))?;
            grid.set(red.pos, Cell::Hole);
        } else if let Some(&pos) = free.get(rng.below(free.len())) {
            match grid.at(pos) {
                Cell::Wall if self.added_walls(&grid) > *self.walls.start() => grid.set(pos, Cell::Floor),
                Cell::Floor if rng.coin() && self.added_walls(&grid) < *self.walls.end() => grid.set(pos, Cell::Wall),
                cell @ (Cell::Wall | Cell::Floor | Cell::Hole | Cell::Red | Cell::Blue) => {
                    let (before, after) = free.split_at(rng.below(free.len()));
                    let &unlike = after.iter().chain(before).find(|&&other| grid.at(other) != cell).unwrap_or(&pos);
                    grid.set(pos, grid.at(unlike));
                    grid.set(unlike, cell);
                }
            }
        }
        if !self.order.targets.is_empty() && rng.chance(1, 4) {
            let targets = self.reachable_targets(&grid, tilts, rng)?;
            return Board::of(grid, &targets).ok();
        }
        Board::of(grid, board.targets()).ok()
    }

    /// The template's targets, and those of the order where marbles are after some random tilts. Random cells would
    /// hardly ever be filled together.
    fn reachable_targets(&self, grid: &Grid<Cell>, tilts: usize, rng: &mut SeededRng) -> Option<Vec<Target>> {
        let mut targets = self.template.targets.clone();
        if self.order.targets.is_empty() {
            return Some(targets);
        }
        let marbles = after_random_tilts(grid, tilts, rng)?;
        let (of_one_colour, of_any): (Vec<_>, Vec<_>) = self.order.targets.iter().partition(|colour| colour.is_some());
        for colour in of_one_colour.into_iter().chain(of_any) {
            let mut fitting = marbles.iter().filter(|marble| Target::new(marble.pos, colour).takes(marble.colour));
            let marble = fitting.find(|marble| targets.iter().all(|target| target.pos != marble.pos))?;
            targets.push(Target::new(marble.pos, colour));
        }
        Some(targets)
    }
}

/// The marbles of a grid without a hole, shuffled, after a random walk. That wastes tilts, so it has up to twice `tilts`.
fn after_random_tilts(grid: &Grid<Cell>, tilts: usize, rng: &mut SeededRng) -> Option<Vec<Marble>> {
    // The rules need a board, and a board needs a goal. This one is never looked at.
    let board = Board::of(grid.clone(), &[Target::new(grid.find([Cell::Red; 2]).next()?, None)]).ok()?;
    let (mut position, mut axis) = (Position::start(&board), rng.pick(&Axis::ALL));
    for _ in 0..rng.between(1, tilts.saturating_mul(2).min(MOST_RANDOM_TILTS)) {
        (position, axis) = (position.tilt(&board, rng.pick(&axis.dirs()), |_| ()).0, axis.across());
    }
    let mut marbles = position.marbles().to_vec();
    rng.shuffle(&mut marbles);
    Some(marbles)
}
