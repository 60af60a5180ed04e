use carom::draw::{Language, Report};
use carom::grid::Size;
use carom::tilt::Solver;
use proptest::prelude::*;

use crate::boards::{mirror_boards, seeded, sequences, tilt_boards};

/// A report, with the answer that it must give.
fn reports() -> impl Strategy<Value = (Report, Option<usize>)> {
    let tilt = (tilt_boards(1..=7, [1..=3, 0..=2, 1..=2]), prop::option::of(0..64usize), 1..12usize).prop_map(
        |(board, attempt, most)| {
            let (solver, attempt) =
                (Solver::new().max_tilts(most), attempt.and_then(|number| sequences(3).nth(number)));
            (
                solver.explain(&board, attempt.as_deref()).unwrap().into(),
                solver.solve(&board).unwrap().map(|moves| moves.len()),
            )
        },
    );
    let mirror = (mirror_boards(1..=7, 1..=7), prop::option::of(0..3usize)).prop_map(|(board, attempt)| {
        let attempt = attempt.map(|count| board.gargoyles().take(count).collect::<Vec<_>>());
        (board.explain(attempt.as_deref()).unwrap().into(), board.fewest_rotations())
    });
    prop_oneof![tilt, mirror]
}

proptest! {
    #![proptest_config(seeded(400))]

    /// A message that is missing, or lacks a value, panics in a test build.
    #[test]
    fn every_report_can_be_given_in_every_form((report, fewest) in reports(), width in 40..120usize) {
        for language in [Language::English, Language::Korean] {
            let text = report.text(language, width);
            prop_assert!(text.lines().all(|line| line.chars().count() <= width) && !text.contains('\x1b'), "{}", text);
        }
        let mut json = Vec::new();
        report.write_json(&mut json).unwrap();
        prop_assert_eq!(&serde_json::from_slice::<serde_json::Value>(&json).unwrap()["fewest"], &serde_json::json!(fewest));
        let picture = report.picture().unwrap();
        prop_assert!([picture.svg(), picture.sheet()].iter().all(|svg| svg.ends_with("</svg>\n") && !svg.contains("NaN")));
    }
}

#[test]
fn a_huge_board_gets_a_summary_and_no_picture() {
    let order = carom::mirror::Order::new(Size::new(500, 500));
    for order in [order, order.impossible()] {
        let report = Report::from(order.boards(1).unwrap().next_board(|| true).unwrap().explain(None).unwrap());
        assert!(report.text(Language::English, 80).lines().count() < 100);
        assert!(report.picture().is_err());
    }
}
