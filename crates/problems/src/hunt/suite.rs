use std::sync::OnceLock;

use crate::judge::{Case, Problem, Test};
use carom_puzzles::grid::Size;

/// A problem's suite, of which each board is built once, when it is first needed.
pub(super) struct Suite(Vec<(Test, OnceLock<Case>)>);

impl Suite {
    pub(super) fn new(problem: Problem) -> Self {
        Self(problem.suite().map(|test| (test, OnceLock::new())).collect())
    }

    pub(super) fn cases(&self) -> impl ExactSizeIterator<Item = Case> {
        (0..self.0.len()).map(|index| self.case(index))
    }

    pub(super) fn case(&self, index: usize) -> Case {
        let (test, case) = &self.0[index];
        case.get_or_init(|| test.case()).clone()
    }

    pub(super) fn named(&self, name: &str) -> Option<Case> {
        self.0.iter().position(|(test, _)| test.name() == name).map(|index| self.case(index))
    }

    /// The numbers of the boards with fewer cells than `size`, the smallest first.
    pub(super) fn smaller_than(&self, size: Size) -> Vec<usize> {
        let area = |&index: &usize| self.0[index].0.size().area();
        let mut smaller: Vec<_> = (0..self.0.len()).filter(|index| area(index) < size.area()).collect();
        smaller.sort_by_cached_key(area);
        smaller
    }
}
