//! Random boards, and answers by the plain rules.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use carom::grid::{Dir, Size};
use carom::tilt::Status;
use carom::{mirror, tilt};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, unless `PROPTEST_RNG_SEED` chooses others.
pub(crate) fn seeded(cases: u32) -> Config {
    let usual = Config::default();
    let rng_seed = if usual.rng_seed == RngSeed::Random { RngSeed::Fixed(1) } else { usual.rng_seed };
    Config { cases, rng_seed, failure_persistence: None, ..usual }
}

/// Boards whose open area has these sides, half of them inside an outer wall.
pub(crate) fn tilt_boards(
    sides: RangeInclusive<usize>,
    pieces: [RangeInclusive<usize>; 3],
) -> impl Strategy<Value = tilt::Board> {
    use tilt::Cell::{Blue, Floor, Hole, Red, Wall};
    let [reds, blues, holes] = pieces;
    (sides.clone(), sides, reds, blues, holes, 0..35usize, 0..2usize)
        .prop_filter("the pieces must fit", |&(rows, cols, reds, blues, holes, ..)| reds + blues + holes <= rows * cols)
        .prop_flat_map(|(rows, cols, reds, blues, holes, percent, rim)| {
            let mut cells =
                [vec![Red; reds], vec![Blue; blues], vec![Hole; holes], vec![Wall; rows * cols * percent / 100]]
                    .concat();
            cells.resize(rows * cols, Floor);
            Just(cells).prop_shuffle().prop_map(move |cells| {
                let inner = |index: usize, count| index.checked_sub(rim).filter(|&index| index < count);
                let size = Size::new(rows + 2 * rim, cols + 2 * rim);
                let cell = |pos: carom::grid::Pos| {
                    inner(pos.row, rows).zip(inner(pos.col, cols)).map_or(Wall, |(row, col)| cells[row * cols + col])
                };
                tilt::Board::from_fn(size, cell).unwrap()
            })
        })
}

pub(crate) fn pair_boards() -> impl Strategy<Value = tilt::Board> {
    tilt_boards(1..=10, [1..=1, 1..=1, 1..=1])
}

pub(crate) fn mirror_boards(
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
) -> impl Strategy<Value = mirror::Board> {
    use mirror::Cell::{Backslash, Floor, Horizontal, Obstacle, Slash, Vertical};
    let palettes = vec![
        vec![Floor, Floor, Floor, Slash, Backslash, Vertical, Horizontal, Obstacle],
        vec![Floor, Slash, Slash, Backslash, Backslash, Vertical, Horizontal],
        [vec![Floor; 12], vec![Slash, Backslash, Vertical, Horizontal, Obstacle]].concat(),
    ];
    (rows, cols, select(palettes)).prop_flat_map(|(rows, cols, palette)| {
        let board = move |cells: Vec<_>| {
            mirror::Board::from_fn(Size::new(rows, cols), |pos| cells[pos.row * cols + pos.col]).unwrap()
        };
        prop::collection::vec(select(palette), rows * cols).prop_map(board)
    })
}

/// The textbook breadth-first search.
pub(crate) fn plain_fewest(board: &tilt::Board, most: usize) -> Option<usize> {
    let (mut layer, mut seen) = (vec![board.play()], HashSet::new());
    for tilts in 1..=most {
        let mut next = Vec::new();
        for (mut game, dir) in layer.iter().flat_map(|game| Dir::ALL.map(|dir| (game.clone(), dir))) {
            game.tilt(dir);
            match game.status() {
                Status::Won => return Some(tilts),
                Status::Playing if seen.insert(game.marbles().to_vec()) => next.push(game),
                _ => {}
            }
        }
        layer = next;
        if layer.is_empty() {
            break;
        }
    }
    None
}

/// Every sequence of this many tilts.
pub(crate) fn sequences(length: usize) -> impl Iterator<Item = tilt::Moves> {
    (0..1usize << (2 * length))
        .map(move |digits| (0..length).map(|place| Dir::ALL[digits >> (2 * place) & 3]).collect())
}
