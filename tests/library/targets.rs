//! The goal of marbles on targets.

use carom::grid::{Pos, Size, Symmetry};
use carom::hunt::{Hunt, Plan, Runtime};
use carom::judge::Problem;
use carom::text::{Entry, ErrorKind, Reader, WarningKind};
use carom::tilt::{Board, BoardError, Cause, Cell, Colour, Method, Order, OwnedGame, Reason, Solver, Status, Target};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::boards::{plain_fewest, seeded, tilt_boards};
use crate::orders::take;

/// Half of them have their targets where marbles are after a few tilts, since others are seldom filled together.
fn boards(
    sides: std::ops::RangeInclusive<usize>,
    [reds, blues]: [std::ops::RangeInclusive<usize>; 2],
) -> impl Strategy<Value = Board> {
    let targets =
        prop::collection::vec((any::<Index>(), select(&[None, None, Some(Colour::Red), Some(Colour::Blue)][..])), 1..4);
    (tilt_boards(sides, [reds, blues, 1..=1]), targets, prop::option::of("[LRUD]{0,20}")).prop_map(
        |(holed, wanted, moves)| {
            let cell = |pos| holed.cell(pos).filter(|&cell| cell != Cell::Hole).unwrap_or(Cell::Floor);
            let open: Vec<_> = holed.size().positions().filter(|&pos| cell(pos) != Cell::Wall).collect();
            // It has more targets than marbles, so no tilt ends its game.
            let endless =
                Board::with_targets(holed.size(), cell, open.iter().map(|&pos| Target::new(pos, None))).unwrap();
            let mut targets: Vec<_> = wanted
                .iter()
                .map(|(index, colour)| match &moves {
                    None => Target::new(*index.get(&open), *colour),
                    Some(moves) => {
                        let marble =
                            *index.get(endless.replay(&moves.parse::<carom::tilt::Moves>().unwrap()).marbles());
                        Target::new(marble.pos, colour.and(Some(marble.colour)))
                    }
                })
                .collect();
            targets.sort_unstable();
            targets.dedup_by_key(|target| target.pos);
            Board::with_targets(holed.size(), cell, targets).unwrap()
        },
    )
}

fn fewest(solver: Solver, board: &Board) -> Option<usize> {
    let moves = solver.solve(board).unwrap()?;
    assert_eq!(board.replay(&moves).status(), Status::Won, "{moves} on {board}");
    Some(moves.len())
}

fn plainly(board: &Board, most: usize) -> Option<usize> {
    if board.play().status() == Status::Won { Some(0) } else { plain_fewest(board, most) }
}

proptest! {
    #![proptest_config(seeded(700))]

    #[test]
    fn both_methods_agree_with_the_plain_rules(board in boards(1..=6, [1..=4, 0..=2]), most in prop_oneof![0..9usize, Just(usize::MAX)]) {
        for method in [Method::Bfs, Method::Backtrack] {
            prop_assert_eq!(fewest(Solver::new().method(method).max_tilts(most), &board), plainly(&board, most));
        }
    }

    #[test]
    fn text_and_turns_keep_the_targets(board in boards(1..=5, [1..=3, 0..=2]), symmetry in select(&Symmetry::ALL[..])) {
        prop_assert_eq!(&board.to_string().parse::<Board>().unwrap(), &board);
        prop_assert_eq!(fewest(Solver::new(), &board.transformed(symmetry)), fewest(Solver::new(), &board));
        let explained = Solver::new().explain(&board, Some(&carom::grid::Dir::ALL)).unwrap();
        prop_assert_eq!(explained.solution.is_ok(), explained.survey.unwrap().optimal_solutions > 0);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn crowds_agree_with_the_plain_rules(board in boards(9..=16, [17..=45, 0..=0])) {
        prop_assert_eq!(fewest(Solver::new().max_tilts(11), &board), plainly(&board, 11));
    }
}

/// Scattered walls and marbles, with a target that needs several marbles ahead.
fn crowd(seed: usize) -> Board {
    let target = Pos::new(7 + seed % 3, 8);
    let cell = |pos: Pos| match (pos.row * pos.row * 31 + pos.col * pos.col * 17 + pos.row * pos.col * (7 + seed)) % 23
    {
        _ if pos.row.abs_diff(target.row) + pos.col.abs_diff(target.col) < 3 => Cell::Floor,
        0..3 => Cell::Wall,
        9 | 11 | 13 => Cell::Red,
        _ => Cell::Floor,
    };
    Board::with_targets(Size::new(18, 18), cell, [Target::new(target, None)]).unwrap()
}

#[test]
fn a_deep_search_gives_the_same_moves_on_any_threads_and_keeps_to_its_memory() {
    let solver = Solver::new().max_tilts(24);
    let mut deepest = 0;
    for board in (0..8).map(crowd) {
        let moves = solver.threads(1).solve(&board).unwrap();
        assert_eq!(solver.threads(3).solve(&board).unwrap(), moves);
        assert!(moves.as_ref().is_none_or(|moves| board.replay(moves).status() == Status::Won));
        let tilts = moves.map_or(usize::MAX, |moves| moves.len());
        deepest = deepest.max(tilts.min(24));
        if let Err(unfinished) = solver.memory(100 << 10).solve(&board) {
            assert!(unfinished.cause == Cause::OutOfMemory && unfinished.progress.ruled_out < tilts);
        }
    }
    assert!(deepest > 18);
}

#[test]
fn a_target_that_too_few_marbles_can_reach_is_settled_without_a_search() {
    // The marbles left of the wall have positions beyond counting, and the one to the right has none to stop behind.
    let cell = |pos: Pos| match (pos.row * pos.row * 31 + pos.col * pos.col * 17 + pos.row * pos.col * 7) % 23 {
        _ if pos.col == 40 => Cell::Wall,
        _ if pos == Pos::new(0, 41) => Cell::Red,
        _ if pos.col > 40 => Cell::Floor,
        0..4 => Cell::Wall,
        9 | 11 => Cell::Red,
        _ => Cell::Floor,
    };
    let board = Board::with_targets(Size::new(40, 46), cell, [Target::new(Pos::new(20, 43), None)]).unwrap();
    assert_eq!(Solver::new().memory(1 << 20).solve(&board), Ok(None));
}

#[test]
fn targets_are_read_as_people_write_them() {
    let clean: Board = "2 2\nR#\n..\ntarget 2,2\n".parse().unwrap();
    for text in [
        "2\r\no, #\r\n., .\r\n1, 1\r\n",
        "2\no #\n. .\n\n1 1",
        "o,#\n.,.\n1,1",
        "R#\n..\nTarget: (2, 2) any",
        "Level 1\nR#\n..\n\ntarget 2 2\nanswer: 2",
        "R#\n..\ntarget 2,2 # the red one",
        "config = (\n  ('o', '#'),\n  ('.', '.')\n)\nt = (1, 1)",
        "{{'o', '#'},\n{'.', '.'}}\n1, 1",
        "2\no, #\n., .\n(1, 1)",
        "// 2 2\n// R#\n// ..\n// target 2,2",
    ] {
        assert_eq!(text.parse::<Board>().unwrap(), clean, "{text}");
    }
    assert_eq!("2\n., #\n., .\n0, 1".parse::<Board>().unwrap().solve(), Ok(None));
    let fault = |text: &str| text.parse::<Board>().unwrap_err();
    assert!(matches!(fault("2\no, #\n., .\n1, 0").kind(), ErrorKind::Tilt(BoardError::TargetOnWall(_))));
    assert_eq!(fault("R#\n..\ntarget 2,2\ntarget 3,1 red\ntarget 1,1").place().unwrap().line, 4);
    for line in ["target 2,1 green", "taget 2,1", "goal 2, 1 red", "2,1 red", "targets 2,1 1,1", "- target 2,1"] {
        assert!(matches!(fault(&format!("R#\n..\ntarget 2,2\n{line}")).kind(), ErrorKind::BadTarget), "{line}");
    }
    let two: Board = "RB\n..\ntarget 2,2\ntarget 2,1 red".parse().unwrap();
    assert_eq!("RB\n..\ntarget 2,2\nred target 2,1".parse::<Board>().unwrap(), two);
    assert_eq!(two.to_string().replace('\n', "\n\n").parse::<Board>().unwrap(), two);
    assert!(matches!(fault("R#\n..\ntarget 2,2\nand\ntarget 2,1").kind(), ErrorKind::Doubt(WarningKind::StrayTarget)));
}

#[test]
fn a_board_with_a_hole_keeps_its_meaning() {
    let error = "1 3\nR.O\ntarget 1,2".parse::<Board>().unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::Doubt(WarningKind::StrayTarget)));
    assert!(matches!(Reader::from("1 3\nR.O\ntarget 1,2").nth(1), Some(Ok(Entry::Warning(_)))));
    // The next size line is no target for a board that lacks its red marble.
    let error = Reader::from("2 2\n.O\n..\n1 1\nV").next().unwrap().unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::Tilt(BoardError::NoRed)));
    assert_eq!(
        Reader::from("#####\n1, 3\nR.O").flatten().filter(|entry| matches!(entry, Entry::Board { .. })).count(),
        1
    );
}

#[test]
fn an_impossible_board_says_why() {
    let reason = |text: &str| Solver::new().explain(&text.parse().unwrap(), None).unwrap().solution.unwrap_err();
    assert_eq!(reason("R..\ntarget 1,2").cells(), [Pos::new(0, 0), Pos::new(0, 2)]);
    assert!(matches!(reason("RB.\ntarget 1,3 red"), Reason::TargetOutOfReach { .. }));
    assert!(matches!(reason("RB.\ntarget 1,1\ntarget 1,3"), Reason::TargetsRemain { left: 1, .. }));
    assert_eq!(OwnedGame::new("R..\ntarget 1,1".parse().unwrap()).status(), Status::Won);
}

#[test]
fn boards_with_targets_are_made_to_order() {
    let colours = [None, Some(Colour::Blue), Some(Colour::Blue)];
    for board in take(Order::new(Size::new(7, 7)).targets(colours).fewest(6..=8).unique().tight().boards(1), 0, 4) {
        let mut found: Vec<_> = board.targets().iter().map(|target| target.colour).collect();
        found.sort_unstable();
        assert!(found == colours && matches!(plain_fewest(&board, 8), Some(6..)), "{board}");
    }
    for board in take(Order::from_template("????\n????\n????\ntarget 2,2 red".parse().unwrap()).boards(1), 0, 3) {
        assert!(board.targets() == [Target::new(Pos::new(1, 1), Some(Colour::Red))] && plainly(&board, 99) > Some(0));
    }
    assert_eq!(take(Order::new(Size::new(6, 6)).targets([None]).impossible().boards(1), 0, 1)[0].solve(), Ok(None));
}

#[test]
fn a_hunt_for_sliders_asks_for_no_run() {
    let mut hunt = Hunt::new(Plan::new(Problem::Sliders, Runtime::Native));
    assert!(matches!(hunt.step(std::time::Duration::ZERO), carom::hunt::Step::Done(_)));
}
