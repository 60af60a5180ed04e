//! The result of a hunt.

use std::time::Duration;

use crate::explanation::Explanation;
use crate::failure::Failure;
use crate::obstacle::Obstacle;
use crate::score::Score;
use crate::source::Remark;
use crate::symptom::Symptom;
use crate::trial::Pace;
use carom_job::Warning;

/// What a judge would say of the smallest failure, or that there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Every prepared case was run, and no run failed. That is no proof.
    Pass,
    /// No run failed, but some prepared cases were not judged.
    Incomplete,
    /// The program finished, and its output is not right.
    WrongAnswer,
    /// A signal, or an exit status other than 0.
    Crash,
    /// Over the time limit.
    Timeout,
}

impl Verdict {
    /// Its name in JSON, such as `wrong-answer`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Incomplete => "incomplete",
            Self::WrongAnswer => "wrong-answer",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
        }
    }
}

/// How many cases a search got through.
#[derive(Clone, Debug)]
pub(crate) struct Tally<C> {
    pub(crate) prepared: usize,
    /// The prepared ones that were not run.
    pub(crate) skipped: usize,
    /// Whether every prepared one was judged right.
    pub(crate) is_complete: bool,
    pub(crate) fresh: usize,
    pub(crate) has_fresh_cases: bool,
    pub(crate) has_failed_on_fresh: bool,
    /// Of either kind, and in neither count: those on which the program was short of stack.
    pub(crate) unjudged: usize,
    /// The smallest of those.
    pub(crate) too_deep: Option<C>,
}

impl<C> Default for Tally<C> {
    fn default() -> Self {
        Self {
            prepared: 0,
            skipped: 0,
            is_complete: false,
            fresh: 0,
            has_fresh_cases: false,
            has_failed_on_fresh: false,
            unjudged: 0,
            too_deep: None,
        }
    }
}

/// What a hunt found. It can be written as a report or as JSON.
#[derive(Clone, Debug)]
pub struct Findings<E: Explanation> {
    pub(crate) source: Option<String>,
    pub(crate) seed: u64,
    pub(crate) time_limit: Duration,
    pub(crate) memory_limit: u64,
    /// Up to the first failure that was no obstacle, or else the first of all.
    pub(crate) tally: Tally<E::Case>,
    pub(crate) score: Option<Score>,
    pub(crate) obstacles: Vec<Obstacle>,
    /// What the search got through once past the obstacles, if it then found nothing.
    pub(crate) clean_tally: Option<Tally<E::Case>>,
    pub(crate) failure: Option<Failure<E::Case>>,
    pub(crate) explanation: E,
    pub(crate) remarks: Vec<Remark>,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) mended_line: Option<usize>,
    pub(crate) is_detailed: bool,
}

impl<E: Explanation> Findings<E> {
    /// Past any local file and debug prints, unless those are all that is wrong.
    pub fn verdict(&self) -> Verdict {
        match self.failure.as_ref().map(|failure| &failure.trial) {
            None if self.tally.is_complete && self.obstacles.is_empty() => Verdict::Pass,
            None => Verdict::Incomplete,
            Some(trial) if trial.pace != Pace::InTime => Verdict::Timeout,
            Some(trial) if trial.outcome.has_crashed() => Verdict::Crash,
            Some(_) => Verdict::WrongAnswer,
        }
    }

    /// The smallest case found on which the program fails. To have found none is no proof.
    pub fn counterexample(&self) -> Option<&E::Case> {
        self.failure.as_ref().map(|failure| &failure.trial.case)
    }

    /// The run on the counterexample.
    pub fn failure(&self) -> Option<&Failure<E::Case>> {
        self.failure.as_ref()
    }

    /// The program's answer for the counterexample.
    pub fn got(&self) -> Option<&str> {
        self.failure.as_ref().map(|failure| failure.trial.answer().trim_end())
    }

    /// How many cases were run up to the first failure, that one included.
    pub fn runs(&self) -> usize {
        self.tally.prepared + self.tally.fresh + self.tally.unjudged + usize::from(self.failure.is_some())
    }

    /// What chose the fresh cases.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The score, if the plan was graded.
    pub fn score(&self) -> Option<Score> {
        self.score
    }

    /// How the program fails: first what a judge would see, then what lies behind that.
    pub fn symptoms(&self) -> Vec<Symptom> {
        let behind = self.failure.iter().filter(|_| self.clean_tally.is_none()).map(|failure| failure.symptom);
        self.obstacles.iter().map(Obstacle::symptom).chain(behind).collect()
    }

    /// Whether the hunt had to get past a local file or debug prints.
    pub fn has_obstacles(&self) -> bool {
        !self.obstacles.is_empty()
    }

    /// Whether the program fails even past those.
    pub fn fails_past_obstacles(&self) -> bool {
        self.clean_tally.is_none()
    }

    /// What the problem has to say.
    pub fn explanation(&self) -> &E {
        &self.explanation
    }

    /// The names of the known mistakes that the evidence singles out.
    pub fn mistakes(&self) -> impl Iterator<Item = &'static str> {
        self.explanation.mistakes().into_iter()
    }

    /// The checklist of the problem's rules, the most basic first.
    pub fn rules(&self) -> &[E::Rule] {
        self.explanation.rules()
    }

    /// Takes a line for the cause, because a change of it has been shown to make the program right.
    pub fn blame_line(&mut self, line: usize) {
        self.mended_line = Some(line);
    }

    /// What may not pass at the judge, although it does here.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}
