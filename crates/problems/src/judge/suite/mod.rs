//! The tests that a program meets first, the strongest at the front.
//!
//! The small boards are stored in `boards/`. `select` chooses them from a large pool, so that each thing that can happen
//! on a board decides the answer of at least one. Those named `red-rolls-length-*` are added to its choice. The large mirror boards are built when they are needed.

mod fresh;
mod large;
mod select;

pub(crate) use self::fresh::fresh;
pub use self::select::choose_suite;
use super::{Case, Problem};
use carom_puzzles::grid::Size;
use carom_puzzles::mirror;
use carom_puzzles::puzzle::{Board, Puzzle};
use carom_puzzles::text::Reader;

/// The text of a puzzle's stored boards, and the boards that are built.
const fn boards(puzzle: Puzzle) -> (&'static str, &'static [large::Recipe]) {
    match puzzle {
        Puzzle::Tilt => (include_str!("../../../boards/suite-tilt.txt"), &[]),
        Puzzle::Mirror => (include_str!("../../../boards/suite-mirror.txt"), large::BOARDS),
    }
}

/// Small boards are cheap to run and to shrink, so this many come before the first large one.
const SMALL_FIRST: usize = 6;

/// One test of a problem's suite.
#[derive(Clone, Debug)]
pub struct Test {
    problem: Problem,
    name: &'static str,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    Stored(Board),
    Built(Size, fn(Size) -> mirror::Board),
}

impl Test {
    /// What the test is there for, in lower-case words joined by hyphens.
    pub fn name(&self) -> &str {
        self.name
    }

    /// The size of its board.
    pub fn size(&self) -> Size {
        match &self.source {
            Source::Stored(board) => board.size(),
            Source::Built(size, _) => *size,
        }
    }

    /// Its board and the right output. The largest take a fraction of a second to build.
    pub fn case(&self) -> Case {
        let board = match &self.source {
            Source::Stored(board) => board.clone(),
            Source::Built(size, build) => build(*size).into(),
        };
        Case::legal(self.problem, board)
    }
}

impl Problem {
    /// Fewer than a hundred legal boards that expose most wrong programs, the strongest first.
    ///
    /// A later release may have other boards. [`Problem::Sliders`] has none.
    pub fn suite(self) -> impl Iterator<Item = Test> {
        let (stored, large) = boards(self.puzzle());
        let mut tests: Vec<_> =
            named_boards(stored, self.puzzle()).map(|(name, board)| (name, Source::Stored(board))).collect();
        for (index, &(name, size, build)) in large.iter().enumerate() {
            tests.insert((SMALL_FIRST + 2 * index).min(tests.len()), (name, Source::Built(size, build)));
        }
        tests.into_iter().filter(move |_| self != Self::Sliders).map(move |(name, source)| Test {
            problem: self,
            name,
            source,
        })
    }
}

/// The entries of a stored file. Each is a name, a size line and the rows, with a blank line after it.
pub(crate) fn named_boards(text: &'static str, puzzle: Puzzle) -> impl Iterator<Item = (&'static str, Board)> {
    let board = move |text: &str| Board::only(Reader::from(text).expecting(puzzle)).ok();
    text.split("\n\n")
        .filter_map(|entry| entry.split_once('\n'))
        .filter_map(move |(name, text)| Some((name, board(text)?)))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_test_is_legal_and_has_a_name_of_its_own() {
        for (puzzle, stored) in Puzzle::ALL.iter().map(|&puzzle| (puzzle, boards(puzzle).0)) {
            assert_eq!(named_boards(stored, puzzle).count(), stored.split_terminator("\n\n").count());
        }
        for problem in [Problem::MarbleEscape3, Problem::TombRaider] {
            let mut names = HashSet::new();
            for test in problem.suite() {
                assert_eq!(problem.validate(test.case().board().to_string().as_bytes()), [], "{}", test.name);
                assert!(names.insert(test.name), "{} is used twice", test.name);
            }
            assert!(names.len() < 100);
        }
    }
}
