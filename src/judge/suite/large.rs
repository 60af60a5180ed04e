//! Mirror boards that test a program's stack, arrays and speed.

use crate::grid::{Grid, Pos, Size};
use crate::mirror::{Board, Cell, Order, Shape};
use crate::work::Dice;

const FULL: Size = Size::new(500, 500);

type Build = fn(Size) -> Board;

pub(super) const BOARDS: &[(&str, Size, Build)] = &[
    ("large-group", Size::new(60, 60), |size| gargoyles(size, |_| true)),
    ("largest-group", FULL, |size| gargoyles(size, |_| true)),
    ("longest-beam", FULL, |size| ordered(Order::new(size).shape(Shape::Snake).fewest(1))),
    ("largest-answer", FULL, largest_answer),
    // Full of gargoyles and yet shallow, which tells a small array from a deep recursion.
    ("many-forced-groups", FULL, |size| gargoyles(size, |pos| pos.col % 2 == 0)),
    ("large-hidden-conflict", FULL, |size| ordered(Order::new(size).impossible())),
    ("most-groups", FULL, |size| ordered(Order::new(size).shape(Shape::SmallGroups))),
    ("one-long-row", Size::new(1, 500), |size| ordered(Order::new(size))),
    ("one-long-column", Size::new(500, 1), |size| ordered(Order::new(size))),
    ("wide", Size::new(12, 500), |size| ordered(Order::new(size))),
    ("tall", Size::new(500, 12), |size| ordered(Order::new(size))),
    ("longest-chain", FULL, longest_chain),
    ("large-mixed", FULL, |size| ordered(Order::new(size).density(0.7))),
    ("large-sparse", FULL, |size| ordered(Order::new(size).density(0.01))),
    ("large-no-gargoyle", FULL, |size| Board { grid: Grid::from_fn(size, |_| Cell::Slash) }),
];

fn ordered(order: Order) -> Board {
    let board = order.boards(1).and_then(|boards| boards.threads(1).next_board(|| true));
    board.expect("a test builds each of these boards")
}

/// Gargoyles that face either way, and obstacles in the other cells.
fn gargoyles(size: Size, is_gargoyle: fn(Pos) -> bool) -> Board {
    let mut dice = Dice::new(1, 0);
    let cell = |pos| if is_gargoyle(pos) { dice.pick(&[Cell::Vertical, Cell::Horizontal]) } else { Cell::Obstacle };
    Board { grid: Grid::from_fn(size, cell) }
}

/// An obstacle in the corner makes every gargoyle turn, and a mirror shields the column below it.
fn largest_answer(size: Size) -> Board {
    let cell = |pos: Pos| match (pos.row, pos.col) {
        (0, 0) => Cell::Obstacle,
        (1, 0) => Cell::Backslash,
        _ => Cell::Horizontal,
    };
    Board { grid: Grid::from_fn(size, cell) }
}

/// One winding line of gargoyles, kept apart from itself by rows of obstacles.
fn longest_chain(size: Size) -> Board {
    let (mut dice, last) = (Dice::new(1, 0), size.cols - 1);
    let cell = |pos: Pos| match (pos.row % 4, pos.col) {
        (2, 0) => Cell::Slash,
        (0, 0) => Cell::Backslash,
        (0, col) if col == last => Cell::Backslash,
        (2, col) if col == last => Cell::Slash,
        (0 | 2, _) => dice.pick(&[Cell::Vertical, Cell::Horizontal]),
        (1, col) if col == last => Cell::Floor,
        (3, 0) => Cell::Floor,
        _ => Cell::Obstacle,
    };
    Board { grid: Grid::from_fn(size, cell) }
}
