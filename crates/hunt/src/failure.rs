//! A case on which the program fails.

use carom_job::{Denial, Ending};

use crate::case::TestCase;
use crate::pattern::Pattern;
use crate::source::{Quote, Remark};
use crate::symptom::Symptom;
use crate::trial::{Pace, Trial};

/// What the other runs say of a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Circumstance {
    /// The program never got as far as reading its input.
    BeforeInput,
    /// It was right wherever it finished, and slow even there.
    SlowSearch,
    /// It stays in one loop, or takes for ever on a case that no search could be long on.
    EndlessLoop,
}

/// The counterexample, and what is known of it for any problem.
#[derive(Clone, Debug)]
pub struct Failure<C> {
    /// A run in a new process.
    pub trial: Trial<C>,
    /// How it fails.
    pub symptom: Symptom,
    pub(crate) circumstance: Option<Circumstance>,
    /// The dimensions of the case on which it first failed, if that was larger.
    pub(crate) shrunk_from: Option<String>,
    /// Whether the shrinking came to its end.
    pub(crate) is_minimal: bool,
    /// Another run on the same case, with another result.
    pub(crate) contrary: Option<Trial<C>>,
    /// What a sanitizer saw.
    pub(crate) fault: Option<Remark>,
    /// Whether it sees the same where the answer is right.
    pub(crate) is_fault_harmless: bool,
    /// The line that the runtime names in a crash.
    pub(crate) crashing: Option<Quote>,
    pub(crate) pattern: Option<Pattern>,
    /// The loop that does not end.
    pub(crate) spinning: Option<Quote>,
}

impl<C: TestCase> Failure<C> {
    pub(crate) fn new(first: &Trial<C>, trial: &Trial<C>, is_minimal: bool) -> Self {
        Self {
            trial: trial.clone(),
            symptom: trial.symptom(),
            circumstance: None,
            shrunk_from: (trial.case.size() < first.case.size()).then(|| first.case.dimensions()),
            is_minimal,
            contrary: None,
            fault: None,
            is_fault_harmless: false,
            crashing: None,
            pattern: None,
            spinning: None,
        }
    }

    /// Whether the program's answers can be held against the problem's rules at all.
    pub fn has_meaningful_answers(&self) -> bool {
        self.circumstance != Some(Circumstance::BeforeInput) && self.contrary.as_ref().is_none_or(Trial::has_failed)
    }

    /// Whether more runs could tell the cause: the result repeats, and is cheap to get.
    pub fn is_worth_more_runs(&self) -> bool {
        self.has_meaningful_answers()
            && self.contrary.is_none()
            && self.trial.pace == Pace::InTime
            && !matches!(self.trial.outcome.ending, Ending::Flooded | Ending::OutOfMemory)
            && !self.trial.outcome.denials.iter().any(|denial| matches!(denial, Denial::Processes(_) | Denial::Disk(_)))
    }

    /// Whether a line or a pattern has been seen, beside which no inference is needed.
    pub fn has_direct_cause(&self) -> bool {
        (self.fault.is_some() && !self.is_fault_harmless)
            || [&self.crashing, &self.spinning].iter().any(|line| line.is_some())
            || self.pattern.is_some()
    }

    /// Whether it crashed, and neither a sanitizer nor the runtime has said why.
    pub fn is_silent_crash(&self) -> bool {
        self.symptom == Symptom::Crash && self.fault.is_none() && self.trial.outcome.errors.trim().is_empty()
    }
}
