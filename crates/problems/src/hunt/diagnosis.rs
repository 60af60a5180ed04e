//! Why a program fails: the rules that it breaks, the known mistake that it behaves like, and the boards around.

use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use carom_hunt::{Pace, Symptom, TestCase};
use carom_job::{Job, Stage};

use super::case::Counted;
use super::checklist::{Checklist, RuleResult, situation_of};
use super::clues::{Clues, Pattern};
use super::situation::{Comparison, Contrast, Situation, is_right_without};
use super::suite::Suite;
use super::{Failure, Session, Trial};
use crate::judge::mistake::{self, Diagnosis, FalseWin, Mistake, Observation};
use crate::judge::{Case, Problem, fresh};

/// How many fresh boards are run to compare the failing ones with the rest.
const COMPARED: u64 = 600;
/// The most time for that: where a rule could be blamed, and where none can.
const COMPARED_TIMES: [Duration; 2] = [Duration::from_millis(700), Duration::from_secs(4)];

/// What a built-in problem can say of a program.
#[derive(Clone, Debug)]
pub struct Diagnosed {
    pub(super) problem: Problem,
    pub(super) rules: Vec<RuleResult>,
    pub(super) diagnosis: Option<Diagnosis>,
    /// The broken rule without whose situation the program is right.
    pub(super) blamed: Option<RuleResult>,
    pub(super) contrast: Option<Contrast>,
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
        mut failure: Option<&mut Failure>,
    ) -> Self {
        let mut found = Self {
            problem,
            rules: checklist.untested(),
            diagnosis: None,
            blamed: None,
            contrast: None,
            false_win: None,
            clues: Clues::default(),
        };
        let has_meaningful_answers = failure.as_deref().is_none_or(Failure::has_meaningful_answers);
        if let Some(failure) = failure.as_deref_mut().filter(|failure| failure.is_worth_more_runs()) {
            found.diagnose(suite, checklist, session, &Rc::new(failure.trial.clone())).await;
            found.weigh_deep_recursion(failure);
        }
        if has_meaningful_answers {
            found.rules = checklist.results(session);
        }
        let is_open =
            |failure: &&mut Failure| has_meaningful_answers && found.diagnosis.is_none() && !failure.has_direct_cause();
        if let Some(failure) = failure.filter(is_open) {
            found.infer(suite, checklist, session, failure).await;
        }
        found
    }

    /// Where nothing is known for certain: a rule with twins to show for it, or else a contrast.
    async fn infer(&mut self, suite: &Suite, checklist: &Checklist, session: &mut Session, failure: &Failure) {
        // A run that hangs costs a share of the time limit, and the report is due within two.
        if failure.trial.pace != Pace::InTime {
            session.begin(Stage::Diagnosis, session.setup.time_limit / 8);
        }
        self.blamed = self.supported_rule(session, failure).await;
        if failure.is_worth_more_runs() {
            let time = COMPARED_TIMES[usize::from(self.blamed.is_none())];
            let cases = run_widely(self.problem, suite, checklist, session, time).await;
            let comparison = Comparison::new(cases.iter().filter_map(|case| session.log.recall(case)));
            let own = self.blamed.as_ref().and_then(|rule| situation_of(rule.name));
            let (narrow, wide) = (comparison.contrast(&failure.trial), comparison.wide_contrast(&failure.trial));
            let displaces = |contrast: &Contrast| own.is_some_and(|own| !comparison.is_about(contrast, own));
            if let Some(contrast) = narrow.filter(displaces).or(wide.filter(displaces)).or(narrow) {
                // A rule that some failures have nothing to do with gives way to a situation that all of them have.
                self.blamed.take_if(|_| displaces(&contrast));
                self.contrast = self.blamed.is_none().then_some(contrast);
            }
        }
        self.clues.pattern = Pattern::of(self.problem, session.log.trials());
    }

    /// The first broken rule whose situation is in the counterexample, and without which the program is right.
    async fn supported_rule(&self, session: &mut Session, failure: &Failure) -> Option<RuleResult> {
        let situations = Situation::all_of(&failure.trial.case);
        for rule in self.broken_rules() {
            let has_twins = match situation_of(rule.name) {
                Some(situation) => {
                    situations.contains(&situation)
                        && is_right_without(session, &rule.breach.as_ref()?.case, situation).await
                }
                // The number is right, and only the tilts are not.
                None => failure.trial.number() == Some(failure.trial.expected_number()),
            };
            // Nothing is more basic than the first rule, so its twins are its own boards in the other directions.
            if has_twins || (rule.name == self.rules[0].name && !rule.only.is_empty()) {
                return Some(rule.clone());
            }
        }
        None
    }

    async fn diagnose(&mut self, suite: &Suite, checklist: &Checklist, session: &mut Session, trial: &Rc<Trial>) {
        let around;
        (self.clues, around) = Clues::gather(session, &trial.case).await;
        session.run_all(suite.cases()).await;
        self.clues.pattern = Pattern::of(self.problem, session.log.trials());
        let mut numbers = session.log.trials().iter().filter_map(|other| other.number());
        if trial.number().is_some_and(|number| numbers.all(|other| other == number)) {
            self.diagnosis = test_digit_zero(checklist, session).await;
            return;
        }
        let diagnose = |session: &Session| {
            mistake::diagnose(self.problem, &observations([trial].into_iter().chain(session.log.trials())))
        };
        let mut diagnosis = diagnose(session);
        // Among hundreds of pairs of mistakes, one may fit the suite by chance.
        if diagnosis.as_ref().is_some_and(|found| found.mistakes.len() > 1) {
            run_widely(self.problem, suite, checklist, session, COMPARED_TIMES[0]).await;
            diagnosis = diagnose(session);
        }
        let all = observations([trial].into_iter().chain(session.log.trials()));
        // Where no answer is printed, the last number of the debugging text passes for one.
        let is_guess = |found: &Diagnosis| {
            found.mistakes.iter().any(|name| matches!(name, Mistake::ZeroForImpossible | Mistake::OtherForImpossible))
        };
        self.diagnosis = diagnosis.filter(|found| !(trial.is_read_in_part() && is_guess(found)));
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

/// Runs the prepared boards and many fresh ones, and returns them. Those that shrinking has run are too much alike to compare.
async fn run_widely(
    problem: Problem,
    suite: &Suite,
    checklist: &Checklist,
    session: &mut Session,
    time: Duration,
) -> HashSet<Case> {
    let (fresh, left) = ((0..COMPARED).map(|number| fresh(problem, 0, number)), session.time_left());
    let (all, mut cases) = (suite.cases().chain(checklist.cases().cloned()).chain(fresh), HashSet::new());
    session.begin(Stage::Diagnosis, left.min(time));
    session.run_all(all.filter(|case| cases.insert(case.clone()))).await;
    session.begin(Stage::Diagnosis, left.saturating_sub(time));
    cases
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
