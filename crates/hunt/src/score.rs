//! How a program does on the problem's suite.

use std::time::Duration;

use carom_job::Stage;

use crate::case::TestCase;
use crate::problem::Problem;
use crate::session::{Patience, Session};

const TESTS_IN_A_GROUP: usize = 4;

/// How a program does on the problem's suite, as a judge would run it: a local file or a debug print fails a test.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The tests that got a right answer in time.
    pub passed: usize,
    /// All the tests.
    pub tests: usize,
    /// The longest run's processor time.
    pub slowest: Duration,
    /// The percentage of groups of tests that were passed whole. Each group has more than one answer, if the suite has.
    pub mark: usize,
    /// The mark once a local file and debug prints are forgiven.
    pub forgiven_mark: usize,
}

impl Score {
    /// That of a program which was never run.
    pub fn zero(tests: usize) -> Self {
        Self { tests, ..Self::default() }
    }
}

/// Every test gets the whole time limit. The log keeps these runs, so the search does not repeat them.
pub(crate) async fn score<P: Problem>(problem: &P, session: &mut Session<P::Case>) -> Score {
    (session.patience, session.is_exploring) = (Patience::Full, false);
    session.begin(Stage::Suite, Duration::MAX);
    session.log.forget_cut_runs();
    let suite: Vec<_> = problem.suite().collect();
    session.run_all(suite.iter().cloned()).await;
    let trials: Vec<_> = suite.iter().map(|case| session.log.recall(case)).collect();
    let has_passed = trials.iter().map(|trial| trial.is_some_and(|trial| !trial.has_failed()));
    let results: Vec<_> = suite.iter().map(TestCase::expected).zip(has_passed).collect();
    let mark = mark(&results);
    Score {
        passed: results.iter().filter(|(_, has_passed)| *has_passed).count(),
        tests: suite.len(),
        slowest: trials.iter().flatten().map(|trial| trial.outcome.time).max().unwrap_or_default(),
        mark,
        forgiven_mark: mark,
    }
}

/// The tests are piled up by their answers and dealt out like cards, so that those with one answer go to different groups.
fn mark(results: &[(&str, bool)]) -> usize {
    // Each answer's tests, in the order in which the answers first come.
    let mut piles: Vec<(&str, Vec<bool>)> = Vec::new();
    for &(answer, has_passed) in results {
        match piles.iter_mut().find(|(known, _)| *known == answer) {
            Some((_, pile)) => pile.push(has_passed),
            None => piles.push((answer, vec![has_passed])),
        }
    }
    let others = results.len() - piles.iter().map(|(_, pile)| pile.len()).max().unwrap_or(0);
    let mut groups = vec![true; (results.len() / TESTS_IN_A_GROUP).min(others).max(1)];
    for (group, has_passed) in (0..groups.len()).cycle().zip(piles.into_iter().flat_map(|(_, pile)| pile)) {
        groups[group] &= has_passed;
    }
    100 * groups.iter().filter(|&&is_whole| is_whole).count() / groups.len()
}

#[cfg(test)]
mod tests {
    use super::mark;

    #[test]
    fn no_constant_answer_earns_a_mark() {
        for (all, common) in (2..40).flat_map(|all| (1..all).map(move |common| (all, common))) {
            let answers = || (0..all).map(|test| if test < common { "-1" } else { ["1", "2"][test % 2] });
            for constant in ["-1", "1", "2"] {
                assert_eq!(mark(&answers().map(|answer| (answer, answer == constant)).collect::<Vec<_>>()), 0);
            }
            assert_eq!(mark(&answers().map(|answer| (answer, true)).collect::<Vec<_>>()), 100);
        }
    }

    #[test]
    fn one_failed_test_costs_one_group() {
        let results: Vec<_> = (0..40).map(|test| (["0", "1", "2"][test % 3], test != 7)).collect();
        assert_eq!(mark(&results), 90);
    }
}
