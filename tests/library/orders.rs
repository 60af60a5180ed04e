use std::collections::HashSet;

use carom::grid::{Size, Symmetry};
use carom::order::{Boards, Unmet};
use carom::tilt::{Cell, Status};
use carom::{mirror, tilt};

use crate::boards::{plain_fewest, sequences};

pub(crate) fn take<B: Send>(boards: Result<Boards<B>, Unmet>, threads: usize, count: usize) -> Vec<B> {
    let mut boards = boards.unwrap().threads(threads);
    (0..count).map(|_| boards.next_board(|| true).unwrap()).collect()
}

#[test]
fn tilt_boards_are_as_ordered_and_distinct_on_any_threads() {
    for (order, marbles) in
        [(tilt::Order::new(Size::new(6, 7)), 2), (tilt::Order::new(Size::new(6, 6)).reds(2).blues(2), 4)]
    {
        let order = order.fewest(5..=7);
        let boards = take(order.boards(5), 1, 40);
        assert_eq!(take(order.boards(5), 3, 40), boards);
        let mut seen = HashSet::new();
        for board in &boards {
            assert!(matches!(plain_fewest(board, 7), Some(5..)) && board.marble_count() == marbles, "{board}");
            assert!(!seen.contains(board), "{board}");
            seen.extend(Symmetry::ALL.map(|symmetry| board.transformed(symmetry)));
        }
    }
    for board in take(tilt::Order::new(Size::new(7, 7)).impossible().boards(5), 0, 20) {
        assert_eq!(plain_fewest(&board, usize::MAX), None);
    }
}

#[test]
fn large_tilt_boards_can_be_won() {
    for board in take(tilt::Order::new(Size::new(60, 80)).reds(2).fewest(8..=8).boards(1), 0, 3) {
        assert_eq!((plain_fewest(&board, 8), board.marble_count()), (Some(8), 3));
    }
}

#[test]
fn unique_and_tight_mean_what_they_say() {
    for board in take(tilt::Order::new(Size::new(7, 7)).fewest(6..=6).unique().tight().boards(1), 0, 10) {
        assert_eq!(sequences(6).filter(|moves| board.replay(moves).status() == Status::Won).count(), 1);
        let inner = board.cells().filter(|(pos, _)| (1..6).contains(&pos.row) && (1..6).contains(&pos.col));
        for (gone, _) in inner.filter(|&(_, cell)| matches!(cell, Cell::Wall | Cell::Blue)) {
            let without =
                tilt::Board::from_fn(
                    board.size(),
                    |pos| if pos == gone { Cell::Floor } else { board.cell(pos).unwrap() },
                );
            assert_ne!(plain_fewest(&without.unwrap(), usize::MAX), Some(6), "{gone} of {board}");
        }
    }
}

#[test]
fn mirror_boards_are_as_ordered() {
    let order = mirror::Order::new(Size::new(60, 90));
    let groups = |shape| take(order.shape(shape).boards(1), 0, 1)[0].explain(None).unwrap().solution.unwrap().groups;
    assert_eq!(groups(mirror::Shape::OneGroup).len(), 1);
    let small = groups(mirror::Shape::SmallGroups);
    assert!(small.len() > 300 && small.iter().all(|group| group.gargoyles.len() <= 6));
    for rotations in [0, 1, 77, 4000] {
        assert_eq!(
            take(order.fewest(rotations).boards(1), 0, 1)[0].solve().map(|rotate| rotate.len()),
            Some(rotations)
        );
    }
    assert_eq!(take(order.impossible().boards(2), 1, 5), take(order.impossible().boards(2), 3, 5));
}

#[test]
fn one_changed_cell_mends_every_small_impossible_mirror_board() {
    let mut boards = mirror::Order::new(Size::new(2, 3)).impossible().boards(1).unwrap();
    let boards: Vec<_> = std::iter::from_fn(|| boards.next_board(|| true).ok()).collect();
    assert!(boards.len() > 100);
    for text in boards.iter().map(ToString::to_string) {
        let with_cell = |at: usize, cell: char| format!("{}{cell}{}", &text[..at], &text[at + 1..]);
        let mut changes = [4, 5, 6, 8, 9, 10].into_iter().flat_map(|at| r"./\#VH".chars().map(move |cell| (at, cell)));
        assert!(
            changes.any(|(at, cell)| with_cell(at, cell).parse::<mirror::Board>().unwrap().solve().is_some()),
            "{text}"
        );
    }
}

#[test]
fn no_order_has_rows_too_long_to_read() {
    assert!(matches!(mirror::Order::new(Size::new(1, (1 << 20) + 1)).boards(1), Err(Unmet::Unsupported(_))));
    let longest = &take(mirror::Order::new(Size::new(1, 1 << 20)).boards(1), 1, 1)[0];
    assert!(longest.to_string().parse::<mirror::Board>().unwrap() == *longest);
}

#[test]
fn an_order_that_cannot_be_met_ends() {
    assert!(matches!(tilt::Order::new(Size::new(5, 5)).fewest(8..=8).boards(1), Err(Unmet::Impossible(_))));
    assert!(matches!(tilt::Order::new(Size::new(3, 4)).boards(1), Err(Unmet::Impossible(_))));
    // Up to a flip, red wins on `ROB` alone.
    let mut boards = tilt::Order::new(Size::new(3, 5)).boards(1).unwrap();
    assert_eq!(boards.next_board(|| false), Err(Unmet::Stopped));
    assert!(boards.next_board(|| true).is_ok());
    assert_eq!(boards.next_board(|| true), Err(Unmet::Exhausted(1)));
}
