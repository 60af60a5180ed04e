//! From the first failure to a small counterexample that a new process repeats.

use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Duration;

use carom_job::{Ending, Program, Runtime, Stage};

use crate::case::{Reading, TestCase};
use crate::failure::{Circumstance, Failure};
use crate::obstacle::{self, Obstacle};
use crate::pattern::Pattern;
use crate::plan::Plan;
use crate::problem::Problem;
use crate::session::{Patience, Session};
use crate::source::Remark;
use crate::symptom::Symptom;
use crate::trial::{Pace, Trial};

/// How often a failing case is run again, to see whether the result stays the same.
const REPEATS: usize = 4;
/// Sanitizers slow a program down.
const SANITIZER_SLOWDOWN: u32 = 4;
/// On so many cases where the program is right, a sanitizer looks for the fault that it saw on the counterexample.
const SANITIZED_SAMPLE: usize = 8;
/// A warm run of this length tells where the program is spinning.
const TIME_TO_FIND_A_LOOP: Duration = Duration::from_millis(100);
/// Native code gets through any search on a case of this size.
const TINY: usize = 25;
const STACK_OVERFLOW: &str = "stack-overflow";

type Shared<P> = Rc<Trial<<P as Problem>::Case>>;

pub(crate) struct Inquiry<'a, P: Problem> {
    plan: &'a Plan<P>,
    session: &'a mut Session<P::Case>,
}

impl<'a, P: Problem> Inquiry<'a, P> {
    pub(crate) fn new(plan: &'a Plan<P>, session: &'a mut Session<P::Case>) -> Self {
        session.is_exploring = true;
        Self { plan, session }
    }

    /// A small case for a program whose only fault is an obstacle.
    pub(crate) async fn show_obstacle(&mut self, obstacle: &Obstacle, first: Shared<P>) -> Option<Failure<P::Case>> {
        self.session.set_reading(Reading::Whole);
        if matches!(obstacle, Obstacle::LocalFile(_) | Obstacle::OutputFile(_)) {
            self.session.change_files(|setup| (setup.input_file, setup.output_file) = (None, None));
            self.session.log.keep(&first);
        }
        Some(Failure { symptom: obstacle.symptom(), ..self.shrink(&first, false).await? })
    }

    /// `None` if `first` was cut off, and the program has not shown that it misses the time limit.
    pub(crate) async fn explain(&mut self, first: Shared<P>) -> Option<Failure<P::Case>> {
        if self.session.setup.reading == Reading::Whole {
            self.session.set_reading(Reading::End);
        }
        let first = Rc::new(Trial::clone(&first).read(self.session.setup.reading));
        let mut failure = if obstacle::has_never_read(self.session) {
            self.explain_unread(&first).await?
        } else if let Some(contrary) = self.repeat(&first).await.filter(Trial::is_right) {
            Failure { contrary: Some(contrary), ..Failure::new(&first, &first, false) }
        } else {
            self.explain_answers(&first).await?
        };
        if failure.contrary.is_some() {
            failure = self.steady_failure(&first).await.unwrap_or(Failure { symptom: Symptom::Flaky, ..failure });
        }
        if failure.is_worth_more_runs() {
            self.session.begin(Stage::Diagnosis, self.plan.patience / 8);
            self.session.run_all(self.plan.problem.suite().filter(|case| !case.is_long())).await;
            failure.pattern = Pattern::of(&failure.trial, self.session.log.trials());
        }
        if matches!(failure.symptom, Symptom::Crash | Symptom::StackOverflow) {
            failure.crashing = self.plan.source.crash_line(&failure.trial.outcome.errors);
        }
        self.sanitize(&mut failure).await;
        Some(failure)
    }

    /// A program that runs off an array does so by chance on some cases, and is nearly always wrong on others. Those teach more.
    async fn steady_failure(&mut self, first: &Shared<P>) -> Option<Failure<P::Case>> {
        self.session.begin(Stage::Rules, self.plan.patience / 8);
        self.plan.problem.basic_failure(self.session).await;
        let is_wrong = |trial: &&Shared<P>| trial.outcome.is_clean() && !trial.is_right() && trial.case.is_small();
        self.session.run_all(self.plan.problem.suite().filter(TestCase::is_small)).await;
        // Shrinking follows chance failures too, so the prepared cases are the likelier to repeat.
        let prepared =
            self.plan.problem.probes().into_iter().chain(self.plan.problem.suite().filter(TestCase::is_small));
        let trials = prepared.filter_map(|case| self.session.log.recall(&case));
        let wrong: Vec<_> = trials.filter(is_wrong).take(3 * REPEATS).cloned().collect();
        for trial in &wrong {
            let mut agreeing = self.rerun(trial, 3 * REPEATS).await;
            agreeing.retain(|other| other.agrees_with(trial));
            if agreeing.len() + 2 >= 3 * REPEATS {
                return Some(Failure::new(first, &agreeing[0], false));
            }
        }
        None
    }

    async fn explain_unread(&mut self, first: &Shared<P>) -> Option<Failure<P::Case>> {
        let failure = self.shrink(first, false).await?;
        let symptom = match (failure.symptom, &failure.trial.outcome.ending) {
            // Before the first read, nothing but a local array can well be at fault. A sanitizer may know better.
            (Symptom::Crash, Ending::MemoryFault) => Symptom::StackOverflow,
            (Symptom::Crash, Ending::Exited(_)) if failure.is_silent_crash() => Symptom::UnreadInput,
            (Symptom::WrongAnswer | Symptom::NoOutput | Symptom::NotANumber, _) => Symptom::UnreadInput,
            (symptom, _) => symptom,
        };
        Some(Failure { symptom, circumstance: Some(Circumstance::BeforeInput), ..failure })
    }

    async fn explain_answers(&mut self, first: &Shared<P>) -> Option<Failure<P::Case>> {
        let mut failure = self.shrink(first, true).await?;
        if failure.trial.pace != Pace::InTime {
            failure.circumstance = self.explain_timeout(&mut failure).await;
        } else if failure.is_worth_more_runs() && failure.trial.case != first.case {
            failure.contrary = self.repeat(&failure.trial).await;
        }
        Some(failure)
    }

    async fn explain_timeout(&mut self, failure: &mut Failure<P::Case>) -> Option<Circumstance> {
        let trial = &mut failure.trial;
        if self.session.is_slow() {
            let is_wrong = |trial: &Shared<P>| trial.pace == Pace::InTime && !trial.is_right();
            return (!self.session.log.trials().iter().any(is_wrong)).then_some(Circumstance::SlowSearch);
        }
        if trial.outcome.line.is_none() && self.plan.has_warm_runs {
            let job = self.session.setup.job(Stage::Diagnosis, &trial.case, TIME_TO_FIND_A_LOOP).warm(true);
            trial.outcome.line = self.session.runs.run(job).await.and_then(|outcome| outcome.line);
        }
        failure.spinning = trial.outcome.line.and_then(|line| self.plan.source.quote(line));
        // A recursive search that is merely too large is found in its loop over the choices.
        let is_open_ended = failure.spinning.as_ref().is_some_and(|quote| !is_counting_loop(&quote.text));
        let is_tiny = trial.case.size() <= TINY && self.plan.runtime == Runtime::Native;
        (P::Case::IS_BOARD && (is_open_ended || is_tiny)).then_some(Circumstance::EndlessLoop)
    }

    /// More runs on the same case, each in a new process.
    async fn rerun(&self, trial: &Trial<P::Case>, count: usize) -> Vec<Trial<P::Case>> {
        let runs = (0..count).map(|_| self.session.attempt(&trial.case, self.session.job(&trial.case)));
        self.session.runs.all(runs).await.into_iter().flatten().collect()
    }

    /// Another run on the same case that ends otherwise, if there is one; a right one if possible.
    async fn repeat(&mut self, trial: &Trial<P::Case>) -> Option<Trial<P::Case>> {
        // A long run near the limit ends either way, and costs too much.
        let count = match trial.pace {
            Pace::InTime if trial.outcome.time < self.plan.time_limit / 8 => REPEATS,
            Pace::InTime => 1,
            Pace::Late | Pace::CutOff => 0,
        };
        let others = self.rerun(trial, count).await;
        let is_judged = |other: &Trial<_>| other.pace == Pace::InTime && other.outcome.ending != Ending::ShortOfStack;
        others.into_iter().filter(|other| is_judged(other) && !other.agrees_with(trial)).min_by_key(Trial::has_failed)
    }

    /// The smallest failure that a new process repeats, with the whole time limit.
    ///
    /// Waiting that limit out once is most of what a hang may cost, so the rules and the shrinking come first, and get
    /// a share of one limit between them.
    async fn shrink(&mut self, first: &Shared<P>, tries_rules: bool) -> Option<Failure<P::Case>> {
        let (plan, limit) = (self.plan, self.plan.time_limit);
        let (patience, rules_time, shrink_time) = match first.pace {
            Pace::InTime => (Patience::Suspicious, plan.patience / 2, plan.shrink_time),
            Pace::Late | Pace::CutOff => (Patience::Hanging, limit / 4, plan.shrink_time.min(limit / 4)),
        };
        self.session.patience = patience;
        self.session.begin(Stage::Rules, rules_time);
        let basic = if tries_rules { plan.problem.basic_failure(self.session).await } else { None };
        let (is_basic, start) = (basic.is_some(), basic.unwrap_or_else(|| Rc::clone(first)));
        // A case that stays too long to read is not worth the whole time.
        let first_share = if start.case.is_long() { shrink_time / 8 } else { shrink_time };
        self.session.begin(Stage::Shrinking, first_share);
        let (mut small, mut is_minimal) = plan.problem.shrink(self.session, start, is_basic).await;
        if !is_minimal && !small.case.is_long() && first_share < shrink_time {
            self.session.begin(Stage::Shrinking, shrink_time.saturating_sub(first_share));
            (small, is_minimal) = plan.problem.shrink(self.session, small, false).await;
        }
        match self.confirm(&small).await {
            Some(trial) => Some(Failure::new(first, &trial, is_minimal)),
            None => (first.pace != Pace::CutOff).then(|| Failure::new(first, first, false)),
        }
    }

    /// The failure as the judge would see it, with what confinement refused; or `None` if the judge would see none.
    async fn confirm(&mut self, trial: &Shared<P>) -> Option<Shared<P>> {
        let is_real = trial.pace != Pace::CutOff && !trial.outcome.is_warm;
        if is_real && (trial.pace == Pace::Late || !self.plan.has_warm_runs) {
            return Some(Rc::clone(trial));
        }
        let job = self.session.setup.job(Stage::Diagnosis, &trial.case, self.plan.time_limit).traced();
        let again = self.session.attempt(&trial.case, job).await;
        let Some(mut again) = again.filter(|again| again.outcome.ending != Ending::ShortOfStack) else {
            return is_real.then(|| Rc::clone(trial));
        };
        if is_real && !again.has_failed() {
            return Some(Rc::clone(trial));
        } else if trial.pace == Pace::InTime && !again.agrees_with(trial) {
            self.session.distrust_warm_runs();
        }
        again.outcome.line = trial.outcome.line.filter(|_| again.pace != Pace::InTime);
        let again = Rc::new(again);
        self.session.log.keep(&again);
        again.has_failed().then_some(again)
    }

    /// What a sanitizer sees on a case. `None` if that run could not be made.
    async fn sanitized(&self, case: &P::Case, allowed: Duration) -> Option<Option<Remark>> {
        let job = self.session.setup.job(Stage::Diagnosis, case, allowed).of(Program::Sanitized);
        let outcome = self.session.runs.run(job).await.filter(|outcome| outcome.ending != Ending::NotBuilt)?;
        Some(self.plan.source.fault(&outcome.errors))
    }

    async fn sanitize(&mut self, failure: &mut Failure<P::Case>) {
        if self.plan.has_sanitizers {
            let limit = self.plan.time_limit;
            let allowed = match failure.trial.pace {
                Pace::InTime => limit.saturating_mul(SANITIZER_SLOWDOWN),
                Pace::Late | Pace::CutOff => limit / 16,
            };
            failure.fault = self.sanitized(&failure.trial.case, allowed).await.flatten();
        }
        if let Some(fault) =
            failure.fault.as_ref().filter(|_| failure.trial.outcome.is_clean() && failure.contrary.is_none())
        {
            failure.is_fault_harmless = self.is_seen_where_right(fault).await;
        }
        // A native program that overflows its stack just dies, and only a sanitizer can tell.
        if let (Symptom::Crash | Symptom::StackOverflow, Some(fault)) = (failure.symptom, &failure.fault) {
            failure.symptom = if fault.message == STACK_OVERFLOW { Symptom::StackOverflow } else { Symptom::Crash };
        }
    }

    /// Many programs read past an edge on most cases, and make nothing of it.
    async fn is_seen_where_right(&self, fault: &Remark) -> bool {
        let right = self.session.log.trials().iter().filter(|trial| !trial.has_failed() && !trial.case.is_long());
        let sample = right.rev().take(SANITIZED_SAMPLE).map(|trial| self.sanitized(&trial.case, self.plan.time_limit));
        let seen = self.session.runs.all(sample).await;
        let is_same =
            |other: &&Option<Option<Remark>>| matches!(other, Some(Some(other)) if other.quote == fault.quote);
        2 * seen.iter().filter(is_same).count() > seen.len()
    }

    /// What a sanitizer sees on the suite, in a program that prints the right answers all the same.
    pub(crate) async fn hidden_fault(&mut self) -> Option<Remark> {
        self.session.begin(Stage::Diagnosis, self.plan.patience / 4);
        let (this, mut fault) = (&*self, None);
        let cases =
            this.plan.problem.suite().take_while(|_| this.plan.has_sanitizers && !this.session.time_left().is_zero());
        let work = cases.map(|case| async move { this.sanitized(&case, this.plan.time_limit).await });
        let take = |seen: Option<Option<Remark>>| {
            // A sanitizer's own frames are larger than the program's.
            fault = seen.clone().flatten().filter(|fault| fault.message != STACK_OVERFLOW);
            if seen.is_none() || fault.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        this.session.runs.in_order(work, take).await;
        fault
    }
}

fn is_counting_loop(line: &str) -> bool {
    let line = line.replace(char::is_whitespace, "");
    line.starts_with("for") && (!line.contains(';') || (line.contains("++") && !line.contains(";;")))
}
