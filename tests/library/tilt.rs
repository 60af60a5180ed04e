use std::collections::HashSet;
use std::ops::ControlFlow;

use carom::grid::{Dir, Size, Symmetry};
use carom::tilt::{Board, Cause, Cell, Colour, Game, Method, Reason, Record, Solver, Status};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::boards::{pair_boards, plain_fewest, seeded, sequences, tilt_boards};

/// The length of the solution, once a replay has shown that it wins.
fn fewest(solver: Solver, board: &Board) -> Option<usize> {
    let moves = solver.solve(board).unwrap()?;
    assert_eq!(board.replay(&moves).status(), Status::Won, "{moves} on {board}");
    Some(moves.len())
}

fn crowds() -> impl Strategy<Value = Board> {
    tilt_boards(1..=6, [1..=4, 0..=3, 1..=3])
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn both_methods_agree_with_the_plain_rules(board in prop_oneof![pair_boards(), crowds()], most in prop_oneof![0..12usize, Just(usize::MAX)]) {
        for method in [Method::Bfs, Method::Backtrack] {
            prop_assert_eq!(fewest(Solver::new().method(method).max_tilts(most), &board), plain_fewest(&board, most));
        }
    }

    #[test]
    fn flips_and_turns_keep_the_answer(board in prop_oneof![pair_boards(), crowds()]) {
        for symmetry in Symmetry::ALL {
            prop_assert_eq!(fewest(Solver::new(), &board.transformed(symmetry)), fewest(Solver::new(), &board));
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    /// So many marbles that a position takes several words, and is put in order by sorting.
    #[test]
    fn crowded_boards_agree_with_the_plain_rules(board in tilt_boards(7..=12, [9..=30, 0..=1, 3..=14])) {
        prop_assert_eq!(fewest(Solver::new().max_tilts(7), &board), plain_fewest(&board, 7));
    }

    /// Up to the 64 cells a side that fit a word for each line, and just beyond.
    #[test]
    fn larger_pairs_agree_with_the_plain_rules(
        board in prop_oneof![4 => tilt_boards(9..=24, [1..=1, 1..=1, 1..=1]), 1 => tilt_boards(61..=65, [1..=1, 1..=1, 1..=1])]
    ) {
        let most = if board.size().area() > 1000 { 14 } else { usize::MAX };
        prop_assert_eq!(fewest(Solver::new().max_tilts(most), &board), plain_fewest(&board, most));
    }

    #[test]
    fn the_survey_counts_every_shortest_solution(board in crowds()) {
        let explanation = Solver::new().explain(&board, None).unwrap();
        let survey = explanation.survey.unwrap();
        match explanation.solution {
            Ok(moves) if moves.len() > 6 => {}
            Ok(moves) => {
                let wins = sequences(moves.len()).filter(|moves| board.replay(moves).status() == Status::Won);
                prop_assert_eq!(survey.optimal_solutions, wins.count() as u64);
            }
            Err(_) => prop_assert_eq!((survey.optimal_solutions, survey.dead_ends), (0, survey.positions)),
        }
    }

    #[test]
    fn the_reason_for_no_solution_holds_in_play(board in tilt_boards(2..=5, [1..=1, 1..=2, 1..=1])) {
        match Solver::new().explain(&board, None).unwrap().solution {
            Err(Reason::HoleOutOfReach { cells, .. }) => {
                prop_assert!(cells.iter().all(|&pos| board.cell(pos) != Some(Cell::Hole)));
                for game in sequences(4).map(|moves| board.replay(&moves)).filter(|game| game.status() == Status::Playing) {
                    let red = game.marbles().iter().find(|marble| marble.colour == carom::tilt::Colour::Red).unwrap();
                    prop_assert!(cells.contains(&red.pos));
                }
            }
            Err(Reason::BlueFallsToo { example, .. }) => {
                let game = board.replay(&example);
                prop_assert_eq!(game.status(), Status::Lost);
                prop_assert!(game.marbles().iter().all(|marble| marble.colour == carom::tilt::Colour::Blue));
            }
            solution => prop_assert!(solution.is_ok(), "{solution:?}"),
        }
    }

    #[test]
    fn an_attempt_is_faulted_at_its_first_bad_tilt(board in pair_boards(), number in 0..256usize) {
        let tilts = sequences(4).nth(number).unwrap();
        let attempt = Solver::new().explain(&board, Some(&tilts)).unwrap().attempt.unwrap();
        let needed = |played: usize| match board.replay(&tilts[..played]) {
            game if game.status() == Status::Won => Some(played),
            game => Some(played + plain_fewest(&game.remaining()?, usize::MAX)?),
        };
        let played = (1..=attempt.moves.len()).filter(|_| needed(0).is_some());
        prop_assert_eq!(attempt.not_optimal.map(|slip| slip.tilt), played.clone().find(|&tilt| needed(tilt) != needed(0)));
        prop_assert_eq!(attempt.unwinnable.map(|slip| slip.tilt), played.clone().find(|&tilt| needed(tilt).is_none()));
    }
}

/// Every game that is still on after any tilts, by the plain rules.
fn reachable(board: &Board) -> HashSet<Game<'_>> {
    let (mut open, mut seen) = (vec![board.play()], HashSet::from([board.play()]));
    while let Some(game) = open.pop() {
        for (dir, mut next) in Dir::ALL.map(|dir| (dir, game.clone())) {
            next.tilt(dir);
            open.extend((next.status() == Status::Playing && seen.insert(next.clone())).then_some(next));
        }
    }
    seen
}

#[test]
fn the_reasons_for_several_reds_are_true() {
    let (mut runner, boards) = (TestRunner::new(seeded(1)), tilt_boards(2..=5, [2..=3, 0..=1, 1..=1]));
    let reds = |game: &Game<'_>| game.marbles().iter().filter(|marble| marble.colour == Colour::Red).count();
    let (mut walled_in, mut remaining) = (0, 0);
    for board in (0..3000).map(|_| boards.new_tree(&mut runner).unwrap().current()) {
        match Solver::new().explain(&board, None).unwrap().solution {
            Err(Reason::WalledIn { cells, .. }) => {
                let around = cells.iter().flat_map(|pos| Dir::ALL.map(|dir| pos.step(dir, board.size()))).flatten();
                assert!(
                    around.into_iter().all(|pos| cells.contains(&pos) || board.cell(pos) == Some(Cell::Wall)),
                    "{board}"
                );
                let held: Vec<_> = cells.iter().filter_map(|&pos| board.cell(pos)).collect();
                assert!(
                    held.contains(&Cell::Red) && !held.contains(&Cell::Hole) && !held.contains(&Cell::Wall),
                    "{board}"
                );
                walled_in += 1;
            }
            Err(Reason::RedsRemain { left, example, .. }) => {
                assert_eq!(reachable(&board).iter().map(reds).min(), Some(left), "{board}");
                let closest = |moves: &[Dir]| {
                    Some(board.replay(moves)).filter(|game| game.status() == Status::Playing).map(|game| reds(&game))
                };
                assert!(left > 0 && closest(&example) == Some(left), "{board}");
                assert!(sequences(example.len().min(5) - 1).all(|moves| closest(&moves) != Some(left)), "{board}");
                remaining += 1;
            }
            _ => {}
        }
    }
    assert!(walled_in > 20 && remaining > 20, "{walled_in} and {remaining}");
}

/// Boards whose search is large enough for shards, threads and the scout.
fn large_searches() -> impl Iterator<Item = Board> {
    let mut runner = TestRunner::new(seeded(1));
    let boards = tilt_boards(10..=11, [5..=6, 1..=2, 1..=1]);
    let is_large = |board: &Board| {
        let mut has_lead = false;
        let outcome = Solver::new().memory(64 << 20).solve_watched(board, |progress| {
            has_lead |= progress.best_known.is_some();
            if progress.positions > 30_000 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        has_lead && outcome.is_ok()
    };
    std::iter::repeat_with(move || boards.new_tree(&mut runner).unwrap().current()).take(2000).filter(is_large)
}

#[test]
fn large_searches_are_exact_and_give_the_same_moves_on_any_threads() {
    let boards: Vec<_> = large_searches().take(4).collect();
    assert_eq!(boards.len(), 4);
    for board in boards {
        assert_eq!(fewest(Solver::new(), &board), plain_fewest(&board, usize::MAX), "{board}");
        for threads in [2, 5] {
            assert_eq!(Solver::new().threads(threads).solve(&board), Solver::new().threads(1).solve(&board));
        }
    }
}

#[test]
fn a_search_that_ends_early_says_only_what_it_proved() {
    let board = large_searches().next().unwrap();
    let answer = fewest(Solver::new(), &board).unwrap();
    for method in [Method::Bfs, Method::Backtrack] {
        let starved = Solver::new().method(method).memory(48 << 10).solve(&board).unwrap_err();
        assert_eq!(starved.cause, Cause::OutOfMemory);
        assert!((1..answer).contains(&starved.progress.ruled_out), "{starved}");
        let cancelled = Solver::new().method(method).solve_watched(&board, |_| ControlFlow::Break(())).unwrap_err();
        assert_eq!(cancelled.cause, Cause::Cancelled);
    }
}

#[test]
fn a_search_can_be_cancelled_while_it_recovers_the_moves() {
    let side = 201;
    let cell = |row: usize, col: usize| match (row, col) {
        (0, 0) => 'R',
        _ if (row, col) == (side - 1, side - 1) => 'O',
        _ if row % 2 == 1 && col != if row % 4 == 1 { side - 1 } else { 0 } => '#',
        _ => '.',
    };
    let rows: Vec<String> = (0..side).map(|row| (0..side).map(|col| cell(row, col)).collect()).collect();
    let corridor: Board = rows.join("\n").parse().unwrap();
    assert_eq!(fewest(Solver::new(), &corridor), Some(side));
    // Only once the win is known does the search say the same thing over and over.
    let mut repeats = 0;
    let cancelled = Solver::new().solve_watched(&corridor, |progress| {
        repeats += usize::from(progress.best_known == Some(progress.ruled_out + 1));
        if repeats == side / 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert_eq!(cancelled.unwrap_err().cause, Cause::Cancelled);
}

#[test]
fn the_rules_on_literal_boards() {
    for (board, answer) in [
        ("R.O.R", Some(2)),
        ("O.RB", None),
        ("B.O.R", Some(1)),
        ("RB.O", None),
        ("R#O", None),
        ("RRR.O", Some(1)),
        ("R.\n.O", Some(2)),
    ] {
        assert_eq!(fewest(Solver::new(), &board.parse().unwrap()), answer, "{board}");
    }
}

#[test]
fn thousands_of_marbles_on_a_board_of_a_million_cells() {
    let cell = |pos: carom::grid::Pos| match (pos.row, pos.col) {
        (1023, 1023) => Cell::Hole,
        (_, 0..4) => Cell::Red,
        _ => Cell::Floor,
    };
    // Each tilt down sinks the last column, and each tilt right refills it.
    assert_eq!(fewest(Solver::new(), &Board::from_fn(Size::new(1024, 1024), cell).unwrap()), Some(8));
}

#[test]
fn every_size_has_a_record_that_the_plain_rules_confirm() {
    for size in Size::new(11, 11).positions().map(|pos| Size::new(pos.row, pos.col)) {
        if size.rows.saturating_sub(2) * size.cols.saturating_sub(2) >= 3 {
            let record = Record::of_size(size).unwrap();
            assert_eq!((record.board.size(), plain_fewest(&record.board, usize::MAX)), (size, Some(record.tilts)));
            assert_eq!(carom::judge::Problem::MarbleEscape4.broken_limits(&record.board.into()), []);
        }
    }
}
