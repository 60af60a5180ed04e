//! Mirror boards that test a program's stack, arrays and speed. On each, the thing that is large decides the answer.

use carom_puzzles::grid::{Pos, Size};
use carom_puzzles::mirror::{Board, Cell, Order, Shape};
use carom_puzzles::work::SeededRng;

const FULL: Size = Size::new(500, 500);

/// A name, a size, and how to build the board.
pub(super) type Recipe = (&'static str, Size, fn(Size) -> Board);

pub(super) const BOARDS: &[Recipe] = &[
    ("large-group", Size::new(60, 60), one_group),
    ("largest-group", FULL, one_group),
    ("longest-beam", FULL, longest_beam),
    ("largest-answer", FULL, largest_answer),
    // Full of gargoyles and yet shallow, which tells a small array from a deep recursion.
    ("many-forced-groups", FULL, |size| gargoyles(size, |pos| pos.col % 2 == 0)),
    ("large-hidden-conflict", FULL, |size| ordered(Order::new(size).impossible())),
    ("most-groups", FULL, |size| ordered(Order::new(size).shape(Shape::SmallGroups))),
    ("one-long-row", Size::new(1, 500), |size| decided_at_the_edges(Order::new(size))),
    ("one-long-column", Size::new(500, 1), |size| decided_at_the_edges(Order::new(size))),
    ("wide", Size::new(12, 500), |size| decided_at_the_edges(Order::new(size))),
    ("tall", Size::new(500, 12), |size| decided_at_the_edges(Order::new(size))),
    ("longest-chain", FULL, longest_chain),
    ("large-mixed", FULL, |size| decided_at_the_edges(Order::new(size).density(0.7))),
    ("large-sparse", FULL, |size| decided_at_the_edges(Order::new(size).density(0.01))),
    ("last-cell-decides", FULL, last_cell_decides),
];

fn built(size: Size, cell: impl FnMut(Pos) -> Cell) -> Board {
    Board::from_fn(size, cell).expect("a test builds each of these boards")
}

/// The first so many rows and columns.
fn corner(board: &Board, rows: usize, cols: usize) -> Board {
    let size = Size::new(rows.min(board.size().rows), cols.min(board.size().cols));
    built(size, |pos| board.cell(pos).unwrap_or(Cell::Floor))
}

fn ordered(order: Order) -> Board {
    let board = order.boards(1).and_then(|boards| boards.threads(1).next_board(|| true));
    board.expect("a test builds each of these boards")
}

/// The first board of an order whose answer changes without the last of 500 rows, and without the last of 500 columns.
fn decided_at_the_edges(order: Order) -> Board {
    let is_decided = |board: &Board| {
        let (Size { rows, cols }, answer) = (board.size(), board.fewest_rotations());
        let changes = |rows, cols| corner(board, rows, cols).fewest_rotations() != answer;
        (rows < FULL.rows || changes(rows - 1, cols)) && (cols < FULL.cols || changes(rows, cols - 1))
    };
    let mut boards = order.boards(1).expect("a test builds each of these boards").threads(1);
    std::iter::from_fn(|| boards.next_board(|| true).ok()).find(is_decided).expect("a test builds each of these boards")
}

/// An obstacle holds the gargoyle at one end of a winding beam, and that beam alone makes the other one turn.
fn longest_beam(size: Size) -> Board {
    let (bottom, last) = (size.rows - 1, size.cols - 1);
    let cell = |pos: Pos| match (pos.row, pos.col) {
        (0, 1) => Cell::Horizontal,
        (row, 1) if row == bottom => Cell::Obstacle,
        (row, col) if (row, col) == (bottom - 1, last - 1) => Cell::Vertical,
        (0, 0) => Cell::Floor,
        (row, col) if row == bottom || (row, col) == (bottom - 1, last) || (0 < col && col < last) => Cell::Floor,
        (row, _) if row % 2 == 0 => Cell::Backslash,
        _ => Cell::Slash,
    };
    built(size, cell)
}

/// Mirrors everywhere, but for one gargoyle that must turn away from an obstacle.
fn last_cell_decides(size: Size) -> Board {
    let cell = |pos: Pos| match (size.rows - pos.row, size.cols - pos.col) {
        (1, 1) => Cell::Horizontal,
        (1, 2) => Cell::Obstacle,
        (_, 1) => Cell::Floor,
        _ => Cell::Slash,
    };
    built(size, cell)
}

/// One group in which the first rows want to be vertical, and are outvoted by the rest.
fn one_group(size: Size) -> Board {
    let mut rng = SeededRng::new(1, 0);
    let cell = |pos: Pos| {
        if rng.chance(if pos.row < size.rows / 3 { 7 } else { 3 }, 10) { Cell::Vertical } else { Cell::Horizontal }
    };
    built(size, cell)
}

/// Gargoyles that face either way, and obstacles in the other cells.
fn gargoyles(size: Size, is_gargoyle: fn(Pos) -> bool) -> Board {
    let mut rng = SeededRng::new(1, 0);
    let cell = |pos| if is_gargoyle(pos) { rng.pick(&[Cell::Vertical, Cell::Horizontal]) } else { Cell::Obstacle };
    built(size, cell)
}

/// An obstacle in the corner makes every gargoyle turn, and a mirror shields the column below it.
fn largest_answer(size: Size) -> Board {
    let cell = |pos: Pos| match (pos.row, pos.col) {
        (0, 0) => Cell::Obstacle,
        (1, 0) => Cell::Backslash,
        _ => Cell::Horizontal,
    };
    built(size, cell)
}

/// One winding line of gargoyles, kept apart from itself by rows of obstacles.
fn longest_chain(size: Size) -> Board {
    let (mut rng, last) = (SeededRng::new(1, 0), size.cols - 1);
    let cell = |pos: Pos| match (pos.row % 4, pos.col) {
        (2, 0) => Cell::Slash,
        (0, 0) => Cell::Backslash,
        (0, col) if col == last => Cell::Backslash,
        (2, col) if col == last => Cell::Slash,
        (0 | 2, _) => rng.pick(&[Cell::Vertical, Cell::Horizontal]),
        (1, col) if col == last => Cell::Floor,
        (3, 0) => Cell::Floor,
        _ => Cell::Obstacle,
    };
    built(size, cell)
}

#[cfg(test)]
#[expect(clippy::unnecessary_wraps, reason = "all the faulty programs have one type")]
mod tests {
    use super::*;
    use crate::judge::mistake::mirror::Model;
    use carom_puzzles::grid::Dir;
    use carom_puzzles::mirror::{Beam, End};

    /// A program with one fault that only a large board shows. `None` is a crash.
    type Faulty = fn(&Board) -> Option<i64>;

    const RIGHT: Model<'_> = Model::new(&[]);

    fn cropped(board: &Board, rows: usize, cols: usize) -> Option<i64> {
        Some(RIGHT.answer(&corner(board, rows, cols)))
    }

    /// Gives up on a beam after `steps` cells, and takes it for `instead`.
    fn short_sighted(board: &Board, steps: usize, instead: Option<End>) -> Option<i64> {
        let is_long = |beam: Beam| board.path(beam.from, beam.leaves).nth(steps).is_some();
        Some(RIGHT.answer_with(
            board,
            |beam| if is_long(beam) { instead.map(|end| Beam { end, ..beam }) } else { Some(beam) },
        ))
    }

    /// Stops spreading at the gargoyle with this number, so the rest of its group starts anew.
    fn with_short_queue(board: &Board, room: usize) -> Option<i64> {
        let first_left_out = board.gargoyles().nth(room)?;
        Some(
            RIGHT.answer_with(board, |beam| {
                ((beam.from < first_left_out) == (beam.to < first_left_out)).then_some(beam)
            }),
        )
    }

    fn without(board: &Board, gargoyles: impl Iterator<Item = Pos>) -> Option<i64> {
        let gone: std::collections::HashSet<_> = gargoyles.collect();
        Some(RIGHT.answer(&board.map(|pos, cell| if gone.contains(&pos) { Cell::Floor } else { cell })))
    }

    fn with_room_for_gargoyles(board: &Board, room: usize) -> Option<i64> {
        without(board, board.gargoyles().skip(room))
    }

    fn with_room_for_groups(board: &Board, room: usize) -> Option<i64> {
        without(board, board.groups().into_iter().skip(room).flat_map(|group| group.gargoyles))
    }

    /// Even a breadth-first recursion, with one call for each step away from a group's first gargoyle, overflows.
    fn with_stack_for(board: &Board, calls: usize) -> Option<i64> {
        let mut seen: std::collections::HashSet<_> = board.gargoyles().take(1).collect();
        let mut layer: Vec<_> = seen.iter().copied().collect();
        for _ in 0..calls {
            let beams = layer.iter().flat_map(|&pos| Dir::ALL.map(|dir| board.trace(pos, dir)));
            layer =
                beams.filter(|beam| beam.end != End::Obstacle && seen.insert(beam.to)).map(|beam| beam.to).collect();
        }
        layer.is_empty().then(|| RIGHT.answer(board))
    }

    #[test]
    fn each_board_breaks_the_program_that_it_is_there_for() {
        let (loses_last_row, loses_last_col): (Faulty, Faulty) =
            (|board| cropped(board, 499, 500), |board| cropped(board, 500, 499));
        for &(name, size, build) in BOARDS {
            let faults: &[Faulty] = match name {
                "large-group" => &[|board| with_short_queue(board, 1000)],
                "largest-group" => &[|board| with_short_queue(board, 65_536), |board| with_short_queue(board, 100_000)],
                "longest-beam" => &[
                    |board| short_sighted(board, 1000, None),
                    |board| short_sighted(board, 240_000, None),
                    |board| short_sighted(board, 240_000, Some(End::Obstacle)),
                ],
                "largest-answer" => &[
                    |board| Some(RIGHT.answer(board) % 65_536),
                    |board| Some(RIGHT.answer(board)).filter(|&cost| cost < 200_000),
                ],
                "many-forced-groups" => &[|board| with_room_for_gargoyles(board, 100_000)],
                "large-hidden-conflict" => &[|board| cropped(board, 100, 100)],
                "most-groups" => &[|board| with_room_for_groups(board, 10_000)],
                "longest-chain" => &[|board| with_stack_for(board, 100_000)],
                "one-long-row" | "wide" => &[loses_last_col],
                "one-long-column" | "tall" => &[loses_last_row],
                "large-mixed" | "large-sparse" | "last-cell-decides" => &[loses_last_row, loses_last_col],
                other => panic!("{other} is there for nothing"),
            };
            let board = build(size);
            let right = RIGHT.answer(&board);
            for (number, faulty) in faults.iter().enumerate() {
                assert_ne!(faulty(&board), Some(right), "{name}, fault {number}");
            }
        }
    }
}
