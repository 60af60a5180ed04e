//! What a hunt needs to know of one input.

use std::fmt::Debug;
use std::hash::Hash;

use carom_job::{Job, Runs};

use crate::symptom::Symptom;

/// Where the answer is looked for in an output that has other text too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    /// All of it, as the judge does.
    #[default]
    Whole,
    /// After the other text.
    End,
    /// Before it.
    Start,
}

/// A legal input, with a right output.
#[expect(async_fn_in_trait, reason = "a hunt stays on one thread")]
pub trait TestCase: Clone + Debug + Eq + Hash + Send + 'static {
    /// The program's standard input.
    fn input(&self) -> String;

    /// A right output.
    fn expected(&self) -> &str;

    /// What a smaller case has less of, such as cells or bytes.
    fn size(&self) -> usize;

    /// The size as people say it, such as `7x10`.
    fn dimensions(&self) -> String;

    /// Whether it is a board, which the JSON calls so. Any search of a tiny board is short, which is not so of any input.
    const IS_BOARD: bool = false;

    /// Whether it is too long to paste from a terminal.
    fn is_long(&self) -> bool {
        self.size() > 4000
    }

    /// How much of each end of an output is needed to judge it.
    fn kept_bytes(&self) -> usize {
        Job::USUAL_KEPT_BYTES
    }

    /// Makes sure that it is legal, before a failure on it counts. `None` if it is not, which ends the hunt.
    async fn vouch(&self, _: &Runs) -> Option<()> {
        Some(())
    }

    /// Whether a right program is likely to need no time to speak of for it.
    fn is_small(&self) -> bool {
        self.size() <= 100
    }

    /// Whether an answer is right. `None` if that takes a run which did not happen.
    async fn accepts(&self, runs: &Runs, answer: &str) -> Option<bool>;

    /// The answer at the [start](Reading::Start) and at the [end](Reading::End) of an output that has other text too.
    fn answers_among_text(&self, output: &str) -> Option<[String; 2]>;

    /// How an answer that is not accepted, and has no other text, is wrong.
    fn symptom(&self, answer: &str) -> Symptom {
        if answer.trim().is_empty() { Symptom::NoOutput } else { Symptom::WrongAnswer }
    }
}
