//! The course of a hunt: search for a failure, get past what is only in the way, and gather the findings.

use std::rc::Rc;
use std::time::Duration;

use super::checklist::Checklist;
use super::findings::{Failure, Tally};
use super::inquiry::Inquiry;
use super::obstacle::{self, Obstacle};
use super::runner::Runner;
use super::source::Certainty;
use super::suite::Suite;
use super::trial::Trial;
use super::{Findings, Score, Stage, Symptom, Warning};
use crate::judge::{Case, fresh};

/// However slowly a program starts, it gets this many fresh boards for each second that was asked for.
const FRESH_PER_SECOND: u128 = 40;
/// How many boards vote on where the answer is among debug prints.
const SAMPLES: usize = 12;

/// A graded program that has passed no test by now is not worth the rest, which may take it minutes.
const TIME_FOR_A_FIRST_PASS: Duration = Duration::from_secs(20);

struct Search {
    tally: Tally,
    failure: Option<Rc<Trial>>,
    is_from_fresh_board: bool,
}

pub(super) async fn run(mut runner: Runner) -> Findings {
    let problem = runner.plan.problem;
    let suite = Suite::new(problem);
    let checklist = Checklist::new(problem, &suite);
    let samples = samples(&checklist);

    let score = if runner.plan.is_graded { Some(score(&mut runner, &suite).await) } else { None };
    let mut blocked = None;
    let last = loop {
        let found = search(&mut runner, &suite, &checklist).await;
        runner.begin(Stage::Obstacles, runner.plan.patience / 4);
        match &found.failure {
            Some(failure) if obstacle::get_past(&mut runner, failure, &samples).await => {
                blocked = blocked.or((!Obstacle::all(&runner).is_empty()).then_some(found));
            }
            Some(_) | None => break found,
        }
    };

    let mut inquiry = Inquiry::new(&mut runner, &suite, &checklist);
    let failure = match &last.failure {
        Some(first) => Some(inquiry.explain(Rc::clone(first)).await),
        None => None,
    };
    let (rules, mut remarks) = inquiry.finish();
    // What a compiler merely suspects is noise beside a known cause.
    let is_baffling = |failure: &Failure| {
        failure.contrary.is_some()
            || (failure.diagnosis.is_none() && rules.iter().all(|rule| rule.holds != Some(false)))
    };
    remarks.retain(|remark| remark.certainty != Certainty::Suspected || failure.as_ref().is_some_and(is_baffling));
    let (obstacles, warnings, plan) =
        (Obstacle::all(&runner), warnings(&runner, failure.as_ref(), last.tally), &runner.plan);
    let mut findings = Findings {
        problem,
        source: Some(plan.source.name.clone()).filter(|name| !name.is_empty()),
        seed: plan.seed,
        time_limit: plan.time_limit,
        memory_limit: plan.runtime.memory_limit(problem),
        tally: last.tally,
        score,
        is_from_fresh_board: last.is_from_fresh_board,
        clean_tally: failure.is_none().then_some(last.tally),
        obstacles,
        failure,
        rules,
        remarks,
        warnings,
        too_deep: runner.too_deep.clone(),
        #[cfg(feature = "fix")]
        evidence: None,
        #[cfg(feature = "fix")]
        repair: None,
    };
    if let (None, Some(obstacle), Some(Search { tally, failure: Some(first), is_from_fresh_board })) =
        (&findings.failure, findings.obstacles.first(), blocked)
    {
        findings.failure = Some(Inquiry::new(&mut runner, &suite, &checklist).show_obstacle(obstacle, first).await);
        (findings.tally, findings.is_from_fresh_board) = (tally, is_from_fresh_board);
    }
    #[cfg(feature = "fix")]
    let findings =
        Findings { evidence: super::fix::Evidence::gather(&runner, &suite, &checklist, &findings), ..findings };
    findings
}

/// The runner remembers these runs, so the search does not repeat them.
async fn score(runner: &mut Runner, suite: &Suite) -> Score {
    runner.begin(
        Stage::Suite,
        TIME_FOR_A_FIRST_PASS.max(runner.plan.patience).max(runner.plan.time_limit.saturating_mul(2)),
    );
    if runner.series(suite.len(), |index| Some(suite.case(index)), |trial| !trial.has_failed()).await.failure.is_some()
    {
        runner.begin(Stage::Suite, Duration::MAX);
        runner.series(suite.len(), |index| Some(suite.case(index)), |_| false).await;
    }
    let trials: Vec<_> = (0..suite.len()).filter_map(|index| runner.recall(suite.case(index).board())).collect();
    Score {
        passed: trials.iter().filter(|trial| !trial.has_failed()).count(),
        tests: suite.len(),
        slowest: trials.iter().map(|trial| trial.outcome.time).max().unwrap_or_default(),
    }
}

fn warnings(runner: &Runner, failure: Option<&Failure>, tally: Tally) -> Vec<Warning> {
    let (plan, usage) = (&runner.plan, runner.usage);
    let is_greedy = usage.most_memory > plan.runtime.memory_limit(plan.problem);
    let has_timed_out = failure.is_some_and(|failure| failure.symptom == Symptom::Timeout);
    let has_outlasted_hunt = !plan.is_graded && runner.is_slow() && runner.elapsed() >= plan.patience;
    let is_tardy = !has_timed_out && (usage.most_time > plan.time_limit / 2 || has_outlasted_hunt);
    let noticed = [
        (tally.unjudged > 0).then_some(Warning::Stack(tally.unjudged)),
        is_greedy.then_some(Warning::Memory(usage.most_memory)),
        is_tardy.then_some(Warning::Time(usage.most_time)),
    ];
    plan.warnings.iter().cloned().chain(noticed.into_iter().flatten()).collect()
}

/// Small boards with all sorts of answers. The first has a positive one, which no program prints for want of a board.
fn samples(checklist: &Checklist) -> Vec<Case> {
    let small: Vec<_> = checklist.cases().filter(|case| case.board().size().area() <= 64).collect();
    let first = small.iter().find(|case| case.number() == "1").into_iter();
    first.chain(small.iter().step_by(small.len() / SAMPLES)).map(|&case| case.clone()).collect()
}

async fn search(runner: &mut Runner, suite: &Suite, checklist: &Checklist) -> Search {
    let (problem, seed, fresh_time) = (runner.plan.problem, runner.plan.seed, runner.plan.fresh_time);
    if suite.len() == 0 {
        return Search { tally: Tally::default(), failure: None, is_from_fresh_board: false };
    }
    let end = runner.elapsed().saturating_add(runner.plan.patience);
    let time_left = |runner: &Runner| end.saturating_sub(runner.elapsed());

    runner.begin(Stage::Suite, time_left(runner));
    let mut series = runner.series(suite.len(), |index| Some(suite.case(index)), Trial::has_failed).await;
    let probes: Vec<_> = checklist.cases().collect();
    let (mut reached, mut unjudged) = (series.passed, series.unjudged);
    if series.failure.is_none() {
        runner.begin(Stage::Rules, time_left(runner));
        series = runner.series(probes.len(), |index| Some(probes[index].clone()), Trial::has_failed).await;
        (reached, unjudged) = (reached + series.passed, unjudged + series.unjudged);
    }
    let skipped = suite.len() + probes.len() - reached;
    let mut tally = Tally { fixed: reached - unjudged, skipped, fresh: 0, unjudged };
    if series.failure.is_some() {
        return Search { tally, failure: series.failure, is_from_fresh_board: false };
    }

    let fresh_end = runner.elapsed().saturating_add(fresh_time);
    let fair_share = usize::try_from(fresh_time.as_millis() * FRESH_PER_SECOND / 1000).unwrap_or(usize::MAX);
    // With a clock that stands still, only a bound on the count ends the search.
    let most = fair_share.saturating_mul(100);
    let mut drawn = 0;
    for (count, end) in [(fair_share, end.max(fresh_end)), (most, fresh_end)] {
        runner.begin(Stage::Fresh, end.saturating_sub(runner.elapsed()));
        let case_at = |index| Some(fresh(problem, seed, (drawn + index) as u64));
        series = runner.series(count - drawn, case_at, Trial::has_failed).await;
        drawn += series.passed;
        tally.fresh += series.passed - series.unjudged;
        tally.unjudged += series.unjudged;
        if series.failure.is_some() {
            break;
        }
    }
    Search { tally, is_from_fresh_board: series.failure.is_some(), failure: series.failure }
}
