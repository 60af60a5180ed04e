//! The search for a first failure: the prepared cases, and then fresh ones.

use std::rc::Rc;
use std::time::Duration;

use carom_job::Stage;

use crate::case::TestCase;
use crate::findings::Tally;
use crate::plan::Plan;
use crate::problem::Problem;
use crate::session::{Series, Session};
use crate::trial::Trial;

/// However slowly a program starts, it gets this many fresh cases for each second that was asked for.
const FRESH_PER_SECOND: u128 = 40;
/// With a clock that stands still, only a bound on the count ends the search. It is this many times that share.
const MOST_SHARES: usize = 200;

pub(crate) struct Search<C> {
    pub(crate) tally: Tally<C>,
    pub(crate) failure: Option<Rc<Trial<C>>>,
}

impl<C: TestCase> Search<C> {
    /// Returns how many of the cases were judged right.
    fn add(&mut self, series: Series<C>) -> usize {
        let (tally, unjudged) = (&mut self.tally, series.unjudged.len());
        tally.unjudged += unjudged;
        tally.too_deep = tally.too_deep.take().into_iter().chain(series.unjudged).min_by_key(TestCase::size);
        self.failure = series.failure;
        series.passed - unjudged
    }
}

/// No prepared case is left out for want of time, unless the driver stops.
pub(crate) async fn search<P: Problem>(plan: &Plan<P>, session: &mut Session<P::Case>) -> Search<P::Case> {
    let (problem, probes) = (&plan.problem, plan.problem.probes());
    let prepared = problem.suite().len() + probes.len();
    let mut search = Search { tally: Tally::default(), failure: None };
    session.is_exploring = false;
    if let Some(runs) = plan.resumed_after {
        (search.tally.prepared, search.tally.fresh) = (prepared, runs.saturating_sub(prepared));
    } else {
        session.begin(Stage::Suite, Duration::MAX);
        search.tally.prepared = search.add(session.first_failing(problem.suite().map(Some), Trial::has_failed).await);
        if search.failure.is_none() {
            session.begin(Stage::Rules, Duration::MAX);
            let series = session.first_failing(probes.into_iter().map(Some), Trial::has_failed).await;
            search.tally.prepared += search.add(series);
        }
    }
    search.tally.skipped = prepared - search.tally.prepared - search.tally.unjudged;
    search.tally.is_complete = search.tally.prepared == prepared;
    search.tally.has_fresh_cases = problem.has_fresh_cases();

    let (runs, start) = (session.runs.clone(), session.runs.elapsed());
    let fair_share = usize::try_from(plan.fresh_time.as_millis() * FRESH_PER_SECOND / 1000).unwrap_or(usize::MAX);
    let (earlier, mut drawn) = (search.tally.fresh, 0);
    for (count, time) in [(fair_share, plan.patience), (fair_share.saturating_mul(MOST_SHARES), plan.fresh_time)] {
        if search.failure.is_none() && problem.has_fresh_cases() {
            session.begin(Stage::Fresh, start.saturating_add(time).saturating_sub(runs.elapsed()));
            let cases = (drawn..count).map(|number| problem.fresh(&runs, plan.seed, (earlier + number) as u64));
            let series = session.series(cases, Trial::has_failed).await;
            drawn += series.passed;
            search.tally.fresh += search.add(series);
            search.tally.has_failed_on_fresh = search.failure.is_some();
        }
    }
    search
}
