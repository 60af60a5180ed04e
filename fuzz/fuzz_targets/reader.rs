//! Any bytes as a file of boards. What is read must read back, solve and explain; an error must point into its line.

#![no_main]

use carom::draw::{Language, Report};
use carom::puzzle::Board;
use carom::text::{Entry, Place, Reader};
use carom::tilt::{Solver, Status};

fn points_into_its_line(place: &Place) {
    assert!(place.excerpt.get(place.span.clone()).is_some());
    assert!(place.column > place.excerpt[..place.span.start].chars().count());
}

fn explained(board: &Board) -> Option<Report> {
    match board {
        Board::Tilt(board) => {
            let explanation = Solver::new().memory(200_000).explain(board, None).ok()?;
            assert!(explanation.solution.iter().all(|moves| board.replay(moves).status() == Status::Won));
            Some(explanation.into())
        }
        Board::Mirror(board) => {
            let explanation = board.explain(None).unwrap();
            let rotate = explanation.solution.as_ref().ok().map(|solution| &solution.rotate);
            assert_eq!(rotate.map(Vec::len), board.fewest_rotations());
            assert!(rotate.is_none_or(|rotate| board.rotated(rotate).unwrap().is_solved()));
            Some(explanation.into())
        }
    }
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for (index, entry) in Reader::new(file).counting_large_mirrors().enumerate() {
        match entry {
            Ok(Entry::Board { board, .. }) => {
                assert_eq!(board.to_string().parse::<Board>().unwrap(), board);
                if let Some(report) = (index == 0).then(|| explained(&board)).flatten() {
                    assert!(!report.text(Language::English, 24 + file.len() % 80).is_empty());
                }
            }
            Ok(Entry::Warning(warning)) => points_into_its_line(&warning.place),
            Ok(_) => {}
            Err(error) => error.place().into_iter().for_each(points_into_its_line),
        }
    }
});
