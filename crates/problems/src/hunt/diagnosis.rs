//! Why a program fails: the rules that it breaks, the known mistake that it behaves like, and the boards around.

use std::rc::Rc;

use carom_hunt::{Symptom, TestCase};
use carom_job::{Job, Stage};

use super::checklist::{Checklist, RuleResult};
use super::clues::{Clues, Pattern};
use super::suite::Suite;
use super::{Failure, Session, Trial};
use crate::judge::Problem;
use crate::judge::mistake::{self, Diagnosis, FalseWin, Mistake, Observation};

/// What a built-in problem can say of a program.
#[derive(Clone, Debug)]
pub struct Diagnosed {
    pub(super) problem: Problem,
    pub(super) rules: Vec<RuleResult>,
    pub(super) diagnosis: Option<Diagnosis>,
    pub(super) false_win: Option<FalseWin>,
    pub(super) clues: Clues,
}

fn observations<'a>(trials: impl IntoIterator<Item = &'a Rc<Trial>>) -> Vec<Observation<'a>> {
    let finished = trials.into_iter().filter(|trial| trial.outcome.is_clean() || trial.outcome.has_crashed());
    finished
        .map(|trial| Observation { case: &trial.case, output: trial.outcome.is_clean().then(|| trial.answer()) })
        .collect()
}

impl Diagnosed {
    pub(super) async fn gather(
        problem: Problem,
        suite: &Suite,
        checklist: &Checklist,
        session: &mut Session,
        failure: Option<&mut Failure>,
    ) -> Self {
        let mut found =
            Self { problem, rules: checklist.untested(), diagnosis: None, false_win: None, clues: Clues::default() };
        let has_meaningful_answers = failure.as_deref().is_none_or(Failure::has_meaningful_answers);
        if let Some(failure) = failure.filter(|failure| failure.is_worth_more_runs()) {
            found.diagnose(suite, checklist, session, &Rc::new(failure.trial.clone())).await;
            found.weigh_deep_recursion(failure);
        }
        if has_meaningful_answers {
            found.rules = checklist.results(session);
        }
        found
    }

    async fn diagnose(&mut self, suite: &Suite, checklist: &Checklist, session: &mut Session, trial: &Rc<Trial>) {
        let around;
        (self.clues, around) = Clues::gather(session, &trial.case).await;
        session.run_all(suite.cases()).await;
        self.clues.pattern = Pattern::of(self.problem, session.log.trials());
        if let Some(Pattern::Constant(_)) = self.clues.pattern {
            self.diagnosis = test_digit_zero(checklist, session).await;
            return;
        }
        let all = observations([trial].into_iter().chain(session.log.trials()));
        // Where no answer is printed, the last number of the debugging text passes for one.
        let is_guess = |found: &Diagnosis| {
            found.mistakes.iter().any(|name| matches!(name, Mistake::ZeroForImpossible | Mistake::OtherForImpossible))
        };
        self.diagnosis =
            mistake::diagnose(self.problem, &all).filter(|found| !(trial.is_read_in_part() && is_guess(found)));
        self.false_win = match &self.diagnosis {
            Some(diagnosis) => FalseWin::of(&diagnosis.mistakes, &all),
            None => FalseWin::of_any_mistake(&observations([trial].into_iter().chain(&around))),
        };
    }

    /// A native program that overflows its stack just dies. That shows in which boards it dies on.
    fn weigh_deep_recursion(&mut self, failure: &mut Failure) {
        if self.diagnosis.as_ref().is_some_and(|found| found.mistakes.contains(&Mistake::DeepRecursion)) {
            if failure.is_silent_crash() {
                failure.symptom = Symptom::StackOverflow;
            }
            self.diagnosis.take_if(|_| failure.symptom == Symptom::Crash);
        }
    }

    pub(super) fn broken_rules(&self) -> impl Iterator<Item = &RuleResult> {
        self.rules.iter().filter(|rule| rule.holds == Some(false))
    }
}

/// Any number of faults make a program that never wins. Only one makes it win once the hole is written as `0`.
async fn test_digit_zero(checklist: &Checklist, session: &Session) -> Option<Diagnosis> {
    let case =
        checklist.cases().next().filter(|case| session.log.recall(case).is_some_and(|trial| trial.has_failed()))?;
    let usual = session.job(case);
    let job = Job::new(Stage::Diagnosis, case.input().replace('O', "0"), usual.time_limit());
    let trial = session.attempt(case, job.with_file(usual.file().map(str::to_owned))).await?;
    trial.is_right().then(|| Diagnosis::of(Mistake::HoleIsDigitZero))
}
