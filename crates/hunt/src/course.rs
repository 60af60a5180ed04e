//! The course of a hunt: search for a failure, get past what is only in the way, and gather the findings.

use std::time::Duration;

use carom_job::{Job, Machine, Outcome, Runs, Stage, Step};
use carom_prose::Language;

use crate::explanation::Explanation;
use crate::failure::Failure;
use crate::findings::{Findings, Tally};
use crate::inquiry::Inquiry;
use crate::log::Log;
use crate::obstacle::{self, Obstacle};
use crate::pattern::Pattern;
use crate::plan::Plan;
use crate::problem::Problem;
use crate::score;
use crate::search::{self, Search};
use crate::session::{Patience, Session};
use crate::setup::Setup;
use crate::source::Certainty;
use crate::symptom::Symptom;
use crate::trial::Pace;
use carom_job::Warning;

/// A hunt in progress.
///
/// Unless time runs out, its findings do not depend on how many jobs were out at once, or on the order in which they
/// came back.
#[derive(Debug)]
pub struct Hunt<P: Problem>(Machine<Findings<P::Explanation>>);

impl<P: Problem> Hunt<P> {
    /// A hunt that has not asked for anything yet.
    pub fn new(plan: Plan<P>) -> Self {
        Self(Machine::of(|runs| async move { hunt(&plan, runs).await.0 }))
    }

    /// Goes on until there is something for the caller to do. `elapsed` is the time since the hunt began.
    pub fn step(&mut self, elapsed: Duration) -> Step<Findings<P::Explanation>> {
        self.0.step(elapsed)
    }

    /// Takes the outcome of a job of this hunt.
    pub fn record(&mut self, job: Job, outcome: Outcome) {
        self.0.record(job, outcome);
    }

    /// Asks for no more runs. If prepared cases are left and none has failed, the verdict is
    /// [incomplete](crate::Verdict::Incomplete).
    pub fn stop(&mut self) {
        self.0.stop();
    }
}

/// The runs behind some findings, for whatever goes on from there.
#[derive(Clone, Debug)]
pub struct History<C> {
    /// The runs that were made past any obstacles.
    pub log: Log<C>,
    /// How they were made.
    pub setup: Setup,
}

/// The whole of a hunt.
pub async fn hunt<P: Problem>(plan: &Plan<P>, runs: Runs) -> (Findings<P::Explanation>, History<P::Case>) {
    let (problem, session) = (&plan.problem, &mut Session::new(runs, plan.time_limit, plan.has_warm_runs));
    let mut score = if plan.is_graded { Some(score::score(problem, session).await) } else { None };
    let mut blocked = None;
    let (tally, mut failure) = loop {
        let found = search::search(plan, session).await;
        let Some(first) = found.failure.clone() else { break (found.tally, None) };
        let reading = session.setup.reading;
        // A run that was cut off before it read anything may only be slow to start.
        if first.pace != Pace::CutOff || !obstacle::has_never_read(session) {
            session.begin(Stage::Obstacles, plan.patience / 4);
            if obstacle::get_past(session, &plan.source, &first, &problem.samples()).await {
                blocked = blocked.or((!Obstacle::all(session).is_empty()).then_some(found));
                continue;
            }
            let failure = Inquiry::new(plan, session).explain(first).await;
            if failure.is_some() || session.runs.is_stopped() {
                break (found.tally, failure);
            }
        }
        session.patience = Patience::Full;
        session.set_reading(reading);
        session.log.forget_cut_runs();
    };
    if let Some(score) = score.as_mut().filter(|_| !Obstacle::all(session).is_empty()) {
        let patience = session.patience;
        score.forgiven_mark = score::score(problem, session).await.mark;
        (session.patience, session.is_exploring) = (patience, true);
    }
    let fault = match &failure {
        Some(failure) => failure.fault.clone(),
        None => Inquiry::new(plan, session).hidden_fault().await,
    };
    session.begin(Stage::Diagnosis, plan.patience / 2);
    let explanation = problem.explain(session, failure.as_mut()).await;
    // The explanation has made more runs.
    if let Some(failure) = failure.as_mut().filter(|failure| failure.pattern.is_some()) {
        failure.pattern = Pattern::of(&failure.trial, session.log.trials());
    }

    // What a compiler merely suspects is noise beside a known cause.
    let has_cause = failure.as_ref().is_some_and(Failure::has_direct_cause)
        || !explanation.causes(P::Explanation::MESSAGES.words(Language::English)).is_empty();
    let is_baffling = failure.as_ref().is_some_and(|failure| failure.contrary.is_some() || !has_cause);
    let mut remarks: Vec<_> = fault.iter().cloned().chain(plan.source.warnings()).collect();
    remarks.retain(|remark| remark.certainty != Certainty::Suspected || is_baffling);
    let mut warnings = warnings(plan, session, failure.as_ref(), &tally);
    warnings.extend(fault.filter(|_| failure.is_none()).map(|fault| Warning::Sanitizer(fault.message)));

    let history = History { log: session.log.clone(), setup: session.setup.clone() };
    let mut findings = Findings {
        source: Some(plan.source.name.clone()).filter(|name| !name.is_empty()),
        seed: plan.seed,
        time_limit: plan.time_limit,
        memory_limit: problem.memory_limit(plan.runtime),
        clean_tally: failure.is_none().then(|| tally.clone()),
        tally,
        score,
        obstacles: Obstacle::all(session),
        failure,
        explanation,
        remarks,
        warnings,
        mended_line: None,
        is_detailed: plan.is_detailed,
    };
    if let (None, Some(obstacle), Some(Search { tally, failure: Some(first) })) =
        (&findings.failure, findings.obstacles.first(), blocked)
    {
        (findings.failure, findings.tally) = (Inquiry::new(plan, session).show_obstacle(obstacle, first).await, tally);
    }
    (findings, history)
}

fn warnings<P: Problem>(
    plan: &Plan<P>,
    session: &Session<P::Case>,
    failure: Option<&Failure<P::Case>>,
    tally: &Tally<P::Case>,
) -> Vec<Warning> {
    let Log { most_time, most_memory, .. } = session.log;
    let has_timed_out = failure.is_some_and(|failure| failure.symptom == Symptom::Timeout);
    let has_written_errors =
        session.log.trials().iter().any(|trial| trial.is_right() && !trial.outcome.errors.is_empty());
    let noticed = [
        (tally.unjudged > 0).then_some(Warning::Stack(tally.unjudged)),
        (most_memory > plan.problem.memory_limit(plan.runtime)).then_some(Warning::Memory(most_memory)),
        (most_time > plan.time_limit / 2 && !has_timed_out).then_some(Warning::Time(most_time)),
        (failure.is_none() && has_written_errors).then_some(Warning::Stderr),
    ];
    plan.warnings.iter().cloned().chain(noticed.into_iter().flatten()).collect()
}
