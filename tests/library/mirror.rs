use std::collections::HashSet;

use carom::grid::{Axis, Dir, Pos, Size, Symmetry};
use carom::mirror::{Beam, Board, Cell, End, Order, Proof, Shape};
use carom::text::{Entry, Reader};
use proptest::prelude::*;

use crate::boards::{mirror_boards, seeded};

/// The rotation count of each choice that works.
fn every_solution(board: &Board) -> Vec<usize> {
    let gargoyles: Vec<_> = board.gargoyles().collect();
    let chosen = |bits: u32| {
        (0..gargoyles.len()).filter(|index| bits >> index & 1 == 1).map(|index| gargoyles[index]).collect::<Vec<_>>()
    };
    (0..1 << gargoyles.len())
        .map(chosen)
        .filter(|rotate| board.rotated(rotate).unwrap().is_solved())
        .map(|rotate| rotate.len())
        .collect()
}

fn facing(board: &Board, pos: Pos, axis: Axis) -> Board {
    board.rotated(&Vec::from_iter((board.cell(pos).unwrap().facing() != Some(axis)).then_some(pos))).unwrap()
}

fn traced(board: &Board, from: Pos, leaves: Dir) -> Beam {
    facing(board, from, leaves.axis()).beams().find(|beam| (beam.from, beam.leaves) == (from, leaves)).unwrap()
}

fn replay(board: &Board, proof: &Proof) {
    let (mut at, mut axis, mut passed) = (proof.first, proof.facing, HashSet::new());
    for link in &proof.links {
        let beam = traced(board, at, link.beam.leaves);
        assert_eq!((link.beam.from, link.beam.to, link.beam.arrives), (at, beam.to, beam.arrives));
        assert_eq!(link.is_lit, beam.leaves.axis() == axis);
        assert_eq!(link.facing == beam.arrives.axis(), link.is_lit);
        assert!(passed.insert(at), "a chain that meets {at} twice has links to spare");
        (at, axis) = (beam.to, link.facing);
    }
    match proof.obstacles {
        None => assert_eq!((at, axis), (proof.first, proof.facing.across())),
        Some([first, last]) => {
            assert_eq!((first.from, first.leaves.axis()), (proof.first, proof.facing.across()));
            assert_eq!((last.from, last.leaves.axis()), (at, axis));
            assert!([first, last].iter().all(|beam| traced(board, beam.from, beam.leaves).end == End::Obstacle));
        }
    }
}

fn streamed(board: &Board) -> Option<usize> {
    match Reader::new(format!("{board}").replace('\n', "\r\n").as_bytes())
        .counting_large_mirrors()
        .next()
        .unwrap()
        .unwrap()
    {
        Entry::Counted { fewest, .. } => fewest.map(|count| count as usize),
        other => panic!("not streamed: {other:?}"),
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_sweep_agrees_with_trying_every_orientation(
        board in prop_oneof![mirror_boards(1..=5, 1..=5), mirror_boards(1..=1, 1..=25)].prop_filter("few gargoyles", |board| board.gargoyle_count() <= 9)
    ) {
        let solutions = every_solution(&board);
        let fewest = solutions.iter().copied().min();
        prop_assert_eq!(board.fewest_rotations(), fewest);
        match board.explain(None).unwrap().solution {
            Ok(solution) => {
                prop_assert_eq!(Some(solution.rotate.len()), fewest);
                prop_assert!(board.rotated(&solution.rotate).unwrap().is_solved());
                prop_assert_eq!(1 << solution.tied_groups(), solutions.iter().filter(|&&count| Some(count) == fewest).count());
            }
            Err(proof) => replay(&board, &proof),
        }
    }

    #[test]
    fn flips_and_turns_keep_the_answer(board in mirror_boards(1..=7, 1..=7)) {
        for symmetry in Symmetry::ALL {
            prop_assert_eq!(board.transformed(symmetry).fewest_rotations(), board.fewest_rotations());
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Rows that span several vector blocks, sparse and dense, with groups that are retired on the way.
    #[test]
    fn large_boards_agree_with_the_beam_tracer(
        rows in 70..300usize, cols in 60..200usize, density in 0.01..1.0, seed: u64, is_impossible: bool,
        shape in prop::sample::select(vec![Shape::Mixed, Shape::Snake, Shape::OneGroup, Shape::SmallGroups]),
    ) {
        let order = Order::new(Size::new(rows, cols)).density(density).shape(shape);
        let board = if is_impossible { order.impossible() } else { order }.boards(seed).unwrap().threads(1).next_board(|| true).unwrap();
        prop_assert_eq!(streamed(&board), board.fewest_rotations());
        match board.explain(None).unwrap().solution {
            Ok(solution) => {
                let allowed = |group: &carom::mirror::Group| [group.kept, group.turned].iter().filter(|state| !state.is_blocked).map(|state| state.rotations).min();
                prop_assert_eq!(solution.groups.iter().map(allowed).sum::<Option<usize>>(), board.fewest_rotations());
                prop_assert_eq!(Some(solution.rotate.len()), board.fewest_rotations());
                prop_assert!(!is_impossible && board.rotated(&solution.rotate).unwrap().is_solved());
            }
            Err(proof) => {
                prop_assert!(is_impossible && board.fewest_rotations().is_none());
                replay(&board, &proof);
            }
        }
    }
}

#[test]
fn the_rules_on_literal_boards() {
    for (board, answer) in [
        ("V", Some(0)),
        ("H#", Some(1)),
        ("V#\n#.", None),
        ("V\\\n\\/", None),
        ("HVV", Some(1)),
        ("H/\n.V", Some(0)),
        ("/V\n\\#", None),
    ] {
        assert_eq!(board.parse::<Board>().unwrap().fewest_rotations(), answer, "{board}");
    }
}

#[test]
fn every_board_of_six_cells_agrees_with_trying_every_orientation() {
    let cells = [Cell::Floor, Cell::Obstacle, Cell::Slash, Cell::Backslash, Cell::Vertical, Cell::Horizontal];
    for (size, number) in [Size::new(2, 3), Size::new(3, 2)]
        .into_iter()
        .flat_map(|size| (0..6usize.pow(6)).map(move |number| (size, number)))
    {
        let board =
            Board::from_fn(size, |pos| cells[number / 6usize.pow((pos.row * size.cols + pos.col) as u32) % 6]).unwrap();
        assert_eq!(board.fewest_rotations(), every_solution(&board).into_iter().min(), "{board}");
    }
}

#[test]
fn only_gargoyles_rotate() {
    let board: Board = "V.".parse().unwrap();
    assert_eq!(board.rotated(&[Pos::new(0, 0)]).unwrap().cell(Pos::new(0, 0)), Some(Cell::Horizontal));
    assert_eq!(board.rotated(&[Pos::new(0, 1)]).unwrap_err().to_string(), "there is no gargoyle at 1,2");
    assert!(board.rotated(&[Pos::new(usize::MAX, 0)]).is_err());
}
