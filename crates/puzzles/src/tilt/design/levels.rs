//! Fills an order for levels: strews pieces over a template's free cells, and moves them until the board is hard enough.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::RangeInclusive;

use super::{Order, Template};
use crate::grid::{Axis, Pos, Symmetry};
use crate::order::{Go, Likeness, Recipe, Refusal, SMALL_SPACE};
use crate::tilt::rules::Position;
use crate::tilt::{Board, Cell, Moves, Target};
use crate::work::SeededRng;

/// Where the order leaves the length open, the aims of the climbs are spread over this many tilts.
const SPREAD: usize = 30;
/// Shorter levels are made only if the order or the template allows no others.
const LEAST_AIM: usize = 3;
/// The chance, in percent, that a climb may go one more tilt downhill.
const WARMTH: usize = 45;
/// A range of marbles without an end goes this far beyond its start.
const MORE_MARBLES: usize = 4;

pub(super) struct Levels {
    order: Order,
    template: Template,
    /// How many of each piece go on the free cells.
    reds: RangeInclusive<usize>,
    blues: RangeInclusive<usize>,
    walls: RangeInclusive<usize>,
    holes: usize,
}

impl Levels {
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
        let levels = Self {
            reds: marbles(Cell::Red, &(*order.reds.start().max(&1)..=*order.reds.end()))?,
            blues: marbles(Cell::Blue, &order.blues)?,
            walls: beyond_fixed(Cell::Wall, order.walls.as_ref().unwrap_or(&(0..=usize::MAX)))?,
            holes: usize::from(!has_targets && template.count(Cell::Hole) == 0),
            order: order.clone(),
            template,
        };
        let least = [&levels.reds, &levels.blues, &levels.walls].map(|range| *range.start());
        let (needed, free) = (least.into_iter().fold(levels.holes, usize::saturating_add), levels.template.free.len());
        if needed > free { Err(Refusal::TooFewFreeCells(free, needed)) } else { Ok(levels) }
    }

    /// The board with `pieces` on the free cells. `targets` are those of the template, and any more.
    fn board(&self, pieces: &[Cell], targets: &[Target]) -> Option<Board> {
        let mut grid = self.template.fixed.clone();
        self.template.free.iter().zip(pieces).for_each(|(&pos, &cell)| grid.set(pos, cell));
        Board::of(grid, targets).ok()
    }

    /// The targets, with those of the order where marbles are after at most `tilts` random tilts. Random cells would
    /// hardly ever be filled together.
    fn aimed(&self, pieces: &[Cell], tilts: usize, rng: &mut SeededRng) -> Option<Vec<Target>> {
        let mut targets = self.template.targets.clone();
        if self.order.targets.is_empty() {
            return Some(targets);
        }
        let anywhere = self
            .template
            .fixed
            .find([Cell::Red; 2])
            .chain(self.template.free.iter().zip(pieces).filter(|(_, piece)| **piece == Cell::Red).map(|(&pos, _)| pos))
            .next()?;
        let board = self.board(pieces, &[Target::new(anywhere, None)])?;
        let (mut position, mut axis) = (Position::start(&board), rng.pick(&Axis::ALL));
        for _ in 0..rng.between(1, 2 * tilts.min(SPREAD)) {
            (position, axis) = (position.tilt(&board, rng.pick(&axis.dirs()), |_| ()).0, axis.across());
        }
        let mut marbles = position.marbles().to_vec();
        rng.shuffle(&mut marbles);
        // Those for a colour choose first.
        let (choosy, easy): (Vec<_>, Vec<_>) = self.order.targets.iter().partition(|colour| colour.is_some());
        for colour in choosy.into_iter().chain(easy) {
            let is_free = |pos| targets.iter().all(|target| target.pos != pos);
            let marble = marbles
                .iter()
                .find(|marble| is_free(marble.pos) && Target::new(marble.pos, colour).takes(marble.colour))?;
            targets.push(Target::new(marble.pos, colour));
        }
        Some(targets)
    }

    /// What stands on each free cell. The numbers of marbles stay as they are for a whole climb, which spreads them.
    fn strewn(&self, rng: &mut SeededRng) -> Vec<Cell> {
        let free = self.template.free.len();
        let mut spare = free - self.holes - self.reds.start() - self.blues.start() - self.walls.start();
        let mut pieces = vec![Cell::Hole; self.holes];
        let few_walls = *self.walls.start()..=(free * 3 / 10).clamp(*self.walls.start(), *self.walls.end());
        for (cell, range) in [(Cell::Red, &self.reds), (Cell::Blue, &self.blues), (Cell::Wall, &few_walls)] {
            let more = rng.between(0, (range.end() - range.start()).min(spare));
            pieces.extend(std::iter::repeat_n(cell, range.start() + more));
            spare -= more;
        }
        pieces.resize(free, Cell::Floor);
        rng.shuffle(&mut pieces);
        pieces
    }

    /// Adds a wall, takes one away, or moves a piece.
    fn mutated(&self, mut pieces: Vec<Cell>, rng: &mut SeededRng) -> Vec<Cell> {
        let (one, other, walls) = (rng.below(pieces.len()), rng.below(pieces.len()), count(&pieces, Cell::Wall));
        match pieces.get(one) {
            Some(Cell::Wall) if walls > *self.walls.start() && rng.coin() => pieces[one] = Cell::Floor,
            Some(Cell::Floor) if walls < *self.walls.end() && rng.coin() => pieces[one] = Cell::Wall,
            Some(_) => {
                let mut others = (other..pieces.len()).chain(0..other);
                let unlike = others.find(|&index| pieces[index] != pieces[one]).unwrap_or(one);
                pieces.swap(one, unlike);
            }
            None => {}
        }
        pieces
    }

    fn finish(&self, board: Board, rng: &mut SeededRng, go: Go<'_>) -> Option<Board> {
        let board = self.order.finish(board, &self.template.free, rng, go)?;
        let walls = self.template.free.iter().filter(|&&pos| board.grid.at(pos) == Cell::Wall).count();
        self.walls.contains(&walls).then_some(board)
    }

    /// The longest board that fits, among those met on the way to `aim` tilts.
    fn climb(&self, least: usize, aim: usize, rng: &mut SeededRng, go: Go<'_>) -> Option<Board> {
        let (mut pieces, mut tilts, mut best) = (self.strewn(rng), 0usize, (least - 1, None));
        let mut targets = self.aimed(&pieces, aim, rng)?;
        for _ in 0..8 * aim.min(50).pow(2) + 200 {
            if best.0 >= aim || !go() {
                break;
            }
            let next = self.mutated(pieces.clone(), rng);
            let is_reaimed = !self.order.targets.is_empty() && (tilts == 0 || rng.chance(1, 4));
            let next_targets = if is_reaimed { self.aimed(&next, aim, rng) } else { Some(targets.clone()) };
            // A wall may have landed on a target.
            let Some(board) = next_targets.as_ref().and_then(|targets| self.board(&next, targets)) else { continue };
            let next_tilts = self.order.answer(&board).ok().flatten().unwrap_or(0);
            if (best.0 + 1..=aim).contains(&next_tilts) {
                best = self.finish(board, rng, go).map_or(best, |board| (next_tilts, Some(board)));
            }
            if next_tilts.abs_diff(aim) <= tilts.abs_diff(aim) + rng.slack(WARMTH) {
                (pieces, tilts, targets) = (next, next_tilts, next_targets?);
            }
        }
        best.1
    }

    /// What a free cell may hold.
    fn choices(&self) -> Vec<Cell> {
        let most = [1, *self.walls.end(), *self.reds.end(), *self.blues.end(), self.holes];
        let cells = [Cell::Floor, Cell::Wall, Cell::Red, Cell::Blue, Cell::Hole];
        cells.into_iter().zip(most).filter(|&(_, most)| most > 0).map(|(cell, _)| cell).collect()
    }
}

fn count(pieces: &[Cell], cell: Cell) -> usize {
    pieces.iter().filter(|&&piece| piece == cell).count()
}

/// A key for each ending of a solution that is over half of it. The key says where the marbles are before each of its
/// tilts, and is the same for all flips and turns.
fn endings(board: &Board, moves: &Moves) -> Vec<u64> {
    let mut game = board.play();
    let steps: Vec<_> = moves.iter().map(|&dir| (game.marbles().to_vec(), dir, game.tilt(dir))).collect();
    let (hasher, mut keys) = (BuildHasherDefault::<DefaultHasher>::new(), [0; 8]);
    let endings = steps.iter().rev().map(|(marbles, dir, _)| {
        for (key, symmetry) in keys.iter_mut().zip(Symmetry::ALL) {
            let seen = |pos: Pos| symmetry.image(pos, board.size());
            let places = marbles.iter().map(|marble| hasher.hash_one((seen(marble.pos), marble.colour)));
            *key = hasher.hash_one((*key, places.fold(0, u64::wrapping_add), symmetry.dir(*dir)));
        }
        keys.into_iter().fold(u64::MAX, u64::min)
    });
    endings.skip(moves.len() / 2).collect()
}

impl Recipe<Board> for Levels {
    fn attempt(&self, rng: &mut SeededRng, go: Go<'_>) -> Option<Board> {
        let Some(range) = &self.order.fewest else {
            // A red marble that is walled in makes a dull board.
            let (pieces, elsewhere) = (self.strewn(rng), self.strewn(rng));
            let board = self.board(&pieces, &self.aimed(&elsewhere, SPREAD, rng)?);
            let board = board.filter(|board| crate::tilt::walled_in(board).is_none() || rng.chance(1, 50))?;
            return self.finish(board, rng, go);
        };
        let least = (*range.start()).max(1);
        let lowest = least.max(LEAST_AIM).min(*range.end());
        let widest = if *range.end() == usize::MAX { SPREAD } else { 10 * SPREAD };
        self.climb(least, lowest.saturating_add(rng.between(0, (range.end() - lowest).min(widest))), rng, go)
    }

    fn space(&self) -> Option<u64> {
        let free = self.template.free.len().try_into().ok().filter(|_| self.order.targets.is_empty())?;
        (self.choices().len() as u64).checked_pow(free).filter(|&space| space <= SMALL_SPACE)
    }

    fn candidate(&self, number: u64) -> Option<Board> {
        let (choices, free) = (self.choices(), self.template.free.len() as u32);
        let base = choices.len() as u64;
        let pieces: Vec<_> = (0..free).map(|place| choices[(number / base.pow(place) % base) as usize]).collect();
        let fits = self.reds.contains(&count(&pieces, Cell::Red))
            && self.blues.contains(&count(&pieces, Cell::Blue))
            && self.holes == count(&pieces, Cell::Hole);
        self.finish(self.board(&pieces, &self.template.targets).filter(|_| fits)?, &mut SeededRng::new(0, 0), &|| true)
    }

    fn likeness(&self, board: &Board) -> Likeness {
        let moves = self.order.solve(board).ok().flatten();
        let view = |symmetry| {
            let board = board.transformed(symmetry);
            let mut text = board.grid.text().to_vec();
            for target in board.targets() {
                text[target.pos.row * (board.size().cols + 1) + target.pos.col] += target.symbol() as u8;
            }
            text
        };
        Likeness::near(view, moves.map(|moves| endings(board, &moves)).unwrap_or_default())
    }
}
