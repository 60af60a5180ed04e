//! Boards on which every face sees a face.

use super::FULL;
use crate::grid::{Grid, Pos, Size, Symbol, Symmetry};
use crate::mirror::{Board, Cell};
use crate::work::SeededRng;

const LARGEST_SMALL_GROUP: usize = 6;

/// Two rings of mirrors that no light leaves. Gargoyles where they cross make a group of their own.
#[rustfmt::skip]
const KNOT: [&[u8; 4]; 4] = [
    br"#/\#",
    br"/++\",
    br"\++/",
    br"#\/#",
];

/// How often each kind of piece is chosen where it fits.
struct Palette {
    /// In percent of the pieces where one path is lit and the other dark.
    gargoyles: usize,
    /// In percent of the pieces where both are dark.
    obstacles: usize,
}

/// Runs the sweep in reverse: decides which paths are lit, and puts down pieces that agree.
fn planted(size: Size, density: usize, palette: &Palette, rng: &mut SeededRng) -> Board {
    let mut columns: Vec<bool> = (0..size.cols).map(|_| rng.coin()).collect();
    let mut along = false;
    let cell = |pos: Pos| {
        if pos.col == 0 {
            along = rng.coin();
        }
        let above = &mut columns[pos.col];
        match (*above, along) {
            _ if !rng.chance(density, FULL) => Cell::Floor,
            (true, false) if rng.chance(palette.gargoyles, 100) => Cell::Vertical,
            (false, true) if rng.chance(palette.gargoyles, 100) => Cell::Horizontal,
            (false, false) if rng.chance(palette.obstacles, 100) => Cell::Obstacle,
            _ if *above == along && rng.chance(3, 4) => {
                along = rng.coin();
                *above = along;
                Cell::Slash
            }
            _ => {
                std::mem::swap(above, &mut along);
                Cell::Backslash
            }
        }
    };
    Board { grid: Grid::from_fn(size, cell) }
}

pub(super) fn mixed(size: Size, density: usize, rng: &mut SeededRng) -> Board {
    planted(size, density, &Palette { gargoyles: 75, obstacles: 30 }, rng)
}

/// Light goes past a gargoyle as it goes over floor, so a solved board stays solved when one is taken away.
pub(super) fn one_group(size: Size, density: usize, rng: &mut SeededRng) -> Board {
    let mut board = planted(size, density, &Palette { gargoyles: 90, obstacles: 0 }, rng);
    let mut groups = board.groups();
    groups.sort_by_cached_key(|group| group.gargoyles.len());
    groups.iter().rev().skip(1).flat_map(|group| &group.gargoyles).for_each(|&pos| board.grid.set(pos, Cell::Floor));
    board
}

/// Mostly mirrors, which keep the paths short. Groups that are too large are thinned out until none is.
pub(super) fn small_groups(size: Size, density: usize, rng: &mut SeededRng) -> Board {
    if size.area() > 2500 && size.rows.min(size.cols) >= KNOT.len() {
        return knots(size, density, rng);
    }
    let mut board = planted(size, density, &Palette { gargoyles: 12, obstacles: 20 }, rng);
    loop {
        let mut large = board.groups();
        large.retain(|group| group.gargoyles.len() > LARGEST_SMALL_GROUP);
        if large.is_empty() {
            return board;
        }
        for &pos in large.iter().flat_map(|group| &group.gargoyles).filter(|_| rng.chance(1, 3)) {
            board.grid.set(pos, Cell::Floor);
        }
    }
}

/// Random paths grow long on a large board and leave room for few groups, so that is tiled with knots instead.
fn knots(size: Size, density: usize, rng: &mut SeededRng) -> Board {
    let (span, mut grid) = (KNOT.len(), Grid::from_fn(size, |_| Cell::Floor));
    for tile in Size::new(size.rows / span, size.cols / span).positions() {
        // A knot fills about three quarters of its tile.
        if !rng.chance(density + density / 3, FULL) {
            continue;
        }
        let at = |row, col| Pos::new(span * tile.row + row, span * tile.col + col);
        let (gargoyle, dark_ring) = rng.pick(&[(Cell::Horizontal, at(0, 1)), (Cell::Vertical, at(1, 0))]);
        for Pos { row, col } in Size::new(span, span).positions() {
            let cell = match KNOT[row][col] {
                b'+' if rng.chance(3, 4) => gargoyle,
                b'#' if !rng.chance(density, FULL) => Cell::Floor,
                b'+' => Cell::Floor,
                symbol => Cell::from_byte(symbol),
            };
            grid.set(at(row, col), cell);
        }
        if rng.chance(1, 3) {
            grid.set(dark_ring, Cell::Obstacle);
        }
    }
    Board { grid }
}

/// One gargoyle on the first line and at least one on the last, with mirrors at the ends of the lines between. All
/// look along their lines, and stand clear of the mirrors' columns.
pub(super) fn snake(size: Size, gargoyles: usize, rng: &mut SeededRng) -> Option<Board> {
    let lying = Size::new(size.rows.min(size.cols), size.rows.max(size.cols));
    let (Size { rows, cols }, inner) = (lying, lying.cols - 2);
    let mut grid = Grid::from_fn(lying, |pos| {
        // A line is entered at one end and left at the other. The first runs to the right.
        let (enters, leaves) = if pos.row.is_multiple_of(2) { (0, cols - 1) } else { (cols - 1, 0) };
        let is_turn = (pos.col == enters && pos.row > 0) || (pos.col == leaves && pos.row + 1 < rows);
        match (is_turn, pos.row.is_multiple_of(2)) {
            (false, _) => Cell::Floor,
            (true, true) => Cell::Backslash,
            (true, false) => Cell::Slash,
        }
    });
    // Places along the snake. Any gargoyles beyond two crowd at its tail, which leaves the beam as long as can be.
    let place = |index: usize| {
        Pos::new(
            index / inner,
            if (index / inner).is_multiple_of(2) { 1 + index % inner } else { inner - index % inner },
        )
    };
    let (length, tail) = (rows * inner, gargoyles.max(2) - 1);
    let leeway = (length.checked_sub(tail + 1)? / 2).min(inner - 1) + 1;
    let last = length - rng.below(leeway);
    for index in [rng.below(leeway)].into_iter().chain(last - tail..last) {
        grid.set(place(index), Cell::Horizontal);
    }
    let fitting: Vec<_> = Symmetry::ALL.into_iter().filter(|symmetry| symmetry.size(lying) == size).collect();
    Some(Board { grid: grid.transformed(rng.pick(&fitting)) })
}

/// Gargoyles that must all be vertical, because of one obstacle in an empty column. Nearly every cell can
/// then need a rotation.
pub(super) fn crowd(size: Size, density: usize, rng: &mut SeededRng) -> Board {
    let obstacle = size.pos(rng.below(size.area()));
    let cell = |pos: Pos| match pos {
        _ if pos == obstacle => Cell::Obstacle,
        _ if pos.col != obstacle.col && rng.chance(density, FULL) => Cell::Vertical,
        _ => Cell::Floor,
    };
    Board { grid: Grid::from_fn(size, cell) }
}
