//! Chooses the stored boards, for `examples/choose_suite.rs`.
//!
//! A trait of a board is something that decides its answer: a program that gets only that thing wrong prints another
//! number. The suite has every trait that was found on any board.

mod choose;
mod mirror;
mod tilt;

use std::collections::BTreeSet;

pub use self::choose::choose_suite;
use carom_puzzles::puzzle::Board;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Trait {
    name: String,
    /// Tells apart traits of one name, such as the same slip under two problems.
    detail: String,
    /// Whether it is a known mistake, which must show within the first few boards.
    is_urgent: bool,
}

impl Trait {
    fn new(name: impl Into<String>, detail: impl std::fmt::Debug) -> Self {
        Self { name: name.into(), detail: format!("{detail:?}"), is_urgent: false }
    }

    fn urgent(self, is_urgent: bool) -> Self {
        Self { is_urgent, ..self }
    }
}

fn traits(board: &Board) -> BTreeSet<Trait> {
    match board {
        Board::Tilt(board) => tilt::traits(board),
        Board::Mirror(board) => mirror::traits(board),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::{Problem, fresh};

    #[test]
    fn other_boards_have_no_trait_that_the_suite_lacks() {
        for problem in [Problem::MarbleEscape4, Problem::TombRaider] {
            let stored = problem.suite().filter(|test| test.size().area() <= 100);
            let covered: BTreeSet<_> = stored.flat_map(|test| traits(test.case().board())).collect();
            for case in
                (0..60).map(|number| fresh(problem, 99, number)).filter(|case| case.board().size().area() <= 100)
            {
                assert_eq!(traits(case.board()).difference(&covered).next(), None, "{}", case.board());
            }
        }
    }
}
