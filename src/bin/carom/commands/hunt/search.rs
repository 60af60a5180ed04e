//! The course of a hunt: find a failure, shrink it, and work out its cause.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use carom::judge::hunt::{self, Diagnosis, Mistake, Observation, Shrinker};
use carom::judge::{Problem, Test};

use super::runner::Runner;
use super::trial::{Symptom, Trial};
use crate::programs::Ending;

/// While a time-out is being shrunk, each run gets only this share of the time, so that more boards can be tried.
const IMPATIENCE: u32 = 6;
/// A program that cannot get through the suite in this time is too slow to be compared with the models.
const DIAGNOSIS_TIME: Duration = Duration::from_mins(1);

pub(super) struct Plan {
    pub(super) problem: Problem,
    pub(super) seed: u64,
    pub(super) time: Duration,
    pub(super) shrink_time: Duration,
}

pub(super) struct Findings {
    pub(super) suite: usize,
    /// Up to and including the first failure.
    pub(super) runs: usize,
    pub(super) failure: Option<Counterexample>,
}

pub(super) struct Counterexample {
    pub(super) first: Arc<Trial>,
    pub(super) smallest: Arc<Trial>,
    /// Whether the shrinking came to its end in time.
    pub(super) is_minimal: bool,
    /// `None` if the failure is of a kind that no model covers.
    pub(super) diagnoses: Option<Vec<Diagnosis>>,
}

impl Counterexample {
    pub(super) fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        self.diagnoses.iter().flatten().flat_map(|diagnosis| diagnosis.mistakes.iter().copied())
    }

    /// A native program that overflows its stack just dies, so that shows only in which boards it dies on.
    pub(super) fn symptom(&self) -> Symptom {
        match self.smallest.symptom() {
            Symptom::Crash if self.mistakes().any(|mistake| mistake == Mistake::DeepRecursion) => {
                Symptom::StackOverflow
            }
            symptom => symptom,
        }
    }
}

pub(super) fn search(plan: &Plan, mut runner: Runner<'_>) -> Result<Findings> {
    let (started, suite) = (Instant::now(), plan.problem.suite().collect::<Vec<_>>());
    runner.activity = "the suite".into();
    let mut series = runner.series(suite.len(), |index| runner.run_kept(suite[index].case()).map(Some))?;
    if series.failure.is_none() {
        (runner.activity, runner.deadline) = ("fresh boards".into(), started.checked_add(plan.time));
        series = runner
            .series(usize::MAX, |number| runner.run(hunt::fresh(plan.problem, plan.seed, number as u64)).map(Some))?;
        series.passed += suite.len();
    }
    let failure = series.failure.map(|first| examine(plan, &suite, first, &mut runner)).transpose()?;
    Ok(Findings { suite: suite.len(), runs: series.passed + usize::from(failure.is_some()), failure })
}

fn examine(plan: &Plan, suite: &[Test], first: Arc<Trial>, runner: &mut Runner<'_>) -> Result<Counterexample> {
    let timeout = runner.timeout;
    runner.deadline = Instant::now().checked_add(plan.shrink_time);
    if matches!(first.run.ending, Ending::TimedOut(_)) {
        runner.timeout /= IMPATIENCE;
    }
    let (mut smallest, mut is_minimal) = shrink(suite, first.clone(), runner)?;
    if std::mem::replace(&mut runner.timeout, timeout) != timeout && !Arc::ptr_eq(&smallest, &first) {
        smallest = runner.run(smallest.case.clone())?;
        if !smallest.has_failed() {
            (smallest, is_minimal) = (first.clone(), false);
        }
    }
    let is_modelled = matches!(smallest.symptom(), Symptom::WrongAnswer | Symptom::Crash | Symptom::StackOverflow);
    let diagnoses = is_modelled.then(|| diagnose(plan, suite, &smallest, runner)).transpose()?;
    Ok(Counterexample { first, smallest, is_minimal, diagnoses })
}

fn shrink(suite: &[Test], first: Arc<Trial>, runner: &mut Runner<'_>) -> Result<(Arc<Trial>, bool)> {
    // Cutting lines out of a delicate board seldom gets far. The suite has small boards for each mistake.
    let mut smaller: Vec<_> =
        suite.iter().filter(|test| test.size().area() < first.case.board().size().area()).collect();
    smaller.sort_by_key(|test| test.size().area());
    runner.activity = "smaller boards".into();
    let mut smallest = runner
        .series(smaller.len(), |index| runner.run_kept(smaller[index].case()).map(Some))?
        .failure
        .unwrap_or(first);
    let mut shrinker = Shrinker::new(smallest.case.clone());
    loop {
        runner.activity = format!("shrinking a {} board", smallest.case.board().size());
        let series = runner.series(shrinker.candidates(), |index| {
            shrinker.candidate(index).map(|case| runner.run(case)).transpose()
        })?;
        let is_cut_short = series.failure.is_none() && series.passed < shrinker.candidates();
        if is_cut_short || !shrinker.advance(series.failure.as_ref().map(|_| series.passed)) {
            return Ok((smallest, !is_cut_short));
        }
        smallest = series.failure.unwrap_or(smallest);
    }
}

/// The suite tells every known mistake from every other, so all of it is run before one is named.
fn diagnose(plan: &Plan, suite: &[Test], smallest: &Arc<Trial>, runner: &mut Runner<'_>) -> Result<Vec<Diagnosis>> {
    runner.activity = "comparing with known mistakes".into();
    runner.deadline = Instant::now().checked_add(DIAGNOSIS_TIME);
    if runner.series(suite.len(), |index| runner.run_kept(suite[index].case()).map(|_| None))?.passed < suite.len() {
        return Ok(Vec::new());
    }
    let trials = runner.kept();
    let finished = trials.iter().chain([smallest]).filter(|trial| matches!(trial.run.ending, Ending::Exited(_)));
    let seen = finished
        .map(|trial| Observation { case: &trial.case, output: trial.run.is_clean().then_some(&trial.run.output) });
    Ok(hunt::diagnose(plan.problem, &seen.collect::<Vec<_>>()))
}
