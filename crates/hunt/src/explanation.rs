//! What a problem adds to a report.

use std::fmt::Debug;

use carom_prose::{Messages, Page, Words};
use serde::Serialize;

use crate::case::TestCase;
use crate::failure::Failure;

/// Why a program fails.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Cause {
    /// `edit`, `sanitizer`, `crash`, `hang`, `pattern`, `mistake`, `rule`, `situation` or `symptom`.
    pub kind: &'static str,
    /// As in the other fields of the JSON.
    pub name: &'static str,
    /// The line of the source, if it is known.
    pub line: Option<usize>,
    /// One sentence.
    #[serde(skip)]
    pub meaning: String,
}

/// What a problem can say of a program. Each method says nothing by default.
pub trait Explanation: Clone + Debug + Send + 'static {
    /// Those of the problem.
    type Case: TestCase;
    /// How the program fares with one of the problem's rules.
    type Rule: Serialize;

    /// The hunt's messages, with the problem's own.
    const MESSAGES: &'static Messages = &crate::MESSAGES;

    /// The names of the known mistakes that the evidence singles out.
    fn mistakes(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The most basic first.
    fn rules(&self) -> &[Self::Rule] {
        &[]
    }

    /// The mistakes or, if none is known, the rule or the situation that the evidence points to.
    fn causes(&self, _: &Words) -> Vec<Cause> {
        Vec::new()
    }

    /// Whether a timeout comes with one situation, and not with the size of a search.
    fn places_timeout(&self) -> bool {
        false
    }

    /// A sentence to follow what the symptom usually means.
    fn advice(&self, _: &Words, _: &Failure<Self::Case>) -> Option<String> {
        None
    }

    /// What is known where the cause is not.
    fn clue(&self, _: &Words) -> Option<String> {
        None
    }

    /// How a solution gets faster.
    fn speed_advice(&self, _: &Words) -> Option<String> {
        None
    }

    /// Its [causes](Explanation::causes), in full.
    fn write_cause(&self, _: &mut Page, _: &Failure<Self::Case>) {}

    /// A line or two for below the counterexample.
    fn write_note(&self, _: &mut Page, _: &Failure<Self::Case>) {}

    /// All that it has found, in place of the note.
    fn write_details(&self, page: &mut Page, failure: &Failure<Self::Case>) {
        self.write_note(page, failure);
    }

    /// The cases on which a rule fails by itself.
    fn telling_cases(&self) -> Vec<Self::Case> {
        Vec::new()
    }

    /// What the faulty line of the source is likely to hold.
    fn suspect_words(&self) -> Vec<&'static str> {
        Vec::new()
    }
}
