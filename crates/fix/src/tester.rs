//! Judged runs of edited programs, within the time of the search.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::time::Duration;

use carom_hunt::{Problem, Trial};
use carom_job::{Program, Runs, Stage};

use crate::evidence::Evidence;

/// How far a search has come, for its caller to show.
#[derive(Debug, Default)]
pub struct Progress {
    /// The edits that have been tried.
    pub tried: Cell<usize>,
    /// Those that have been listed so far.
    pub listed: Cell<usize>,
}

pub(crate) struct Tester<'a, P: Problem> {
    pub(crate) runs: Runs,
    pub(crate) evidence: &'a Evidence<P>,
    pub(crate) progress: &'a Progress,
    pub(crate) budget: Duration,
    /// How many runs the driver makes at once.
    pub(crate) threads: usize,
}

impl<P: Problem> Tester<'_, P> {
    pub(crate) fn time_left(&self) -> Duration {
        if self.runs.is_stopped() { Duration::ZERO } else { self.budget.saturating_sub(self.runs.elapsed()) }
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.time_left().is_zero()
    }

    pub(crate) fn time_limit(&self) -> Duration {
        self.evidence.setup.time_limit
    }

    /// A run that takes longer than `limit` has failed. `None` if the search has ended.
    pub(crate) async fn run(&self, program: &Program, case: &P::Case, limit: Duration) -> Option<Trial<P::Case>> {
        // A native runner forks the very program that the judge would build.
        let is_quick =
            matches!(program, Program::Edited(variant, _) if !variant.is_faithful) || self.evidence.dialect.is_native();
        let job = self.evidence.setup.job(Stage::Fix, case, limit.min(self.time_limit()));
        self.evidence.setup.attempt(&self.runs, case, job.of(program.clone()).warm(is_quick)).await
    }

    pub(crate) async fn fails(&self, program: &Program, case: &P::Case, limit: Duration) -> Option<bool> {
        Some(self.run(program, case, limit).await?.has_failed())
    }

    /// The results of the work, until only `reserve` of the time is left, or up to one that `is_last`.
    pub(crate) async fn until<T>(
        &self,
        reserve: Duration,
        work: impl IntoIterator<Item = impl Future<Output = Option<T>>>,
        mut is_last: impl FnMut(&T) -> bool,
    ) -> Vec<T> {
        let mut results = Vec::new();
        let take = |result: Option<T>| {
            let goes_on = result.as_ref().is_some_and(|result| !is_last(result));
            results.extend(result);
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        self.runs.in_order(work.into_iter().take_while(|_| self.time_left() > reserve), take).await;
        results
    }

    pub(crate) async fn all<T>(&self, work: impl IntoIterator<Item = impl Future<Output = Option<T>>>) -> Vec<T> {
        self.until(Duration::ZERO, work, |_| false).await
    }

    /// How many of the cases it passes before only `reserve` of the time is left, or one that it fails.
    pub(crate) async fn count_passed(
        &self,
        program: &Program,
        cases: &[P::Case],
        limit: impl Fn(&P::Case) -> Duration,
        reserve: Duration,
    ) -> Result<usize, P::Case> {
        let work = cases.iter().map(|case| self.fails(program, case, limit(case)));
        let failures = self.until(reserve, work, |&has_failed| has_failed).await;
        if failures.last() == Some(&true) { Err(cases[failures.len() - 1].clone()) } else { Ok(failures.len()) }
    }
}
