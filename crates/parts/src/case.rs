//! A text as a hunt's test case.

use std::hash::{Hash, Hasher};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use carom_hunt::TestCase;
use carom_job::{Runs, Stage};
use carom_prose::Phrase;

use crate::parts::Judge;

/// A terminal shows no more.
const MOST_SHOWN_LINES: usize = 40;
const MOST_SHOWN_BYTES: usize = 2000;

/// An input with a right answer. Two are equal if their inputs are.
#[derive(Clone, Debug)]
pub struct Case(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    judge: Arc<Judge>,
    input: String,
    expected: String,
    origin: Phrase,
    is_validated: AtomicBool,
}

impl Case {
    pub(crate) fn new(judge: &Arc<Judge>, [input, expected]: [String; 2], origin: Phrase, is_validated: bool) -> Self {
        Self(Arc::new(Shared { judge: Arc::clone(judge), input, expected, origin, is_validated: is_validated.into() }))
    }

    pub(crate) fn text(&self) -> &str {
        &self.0.input
    }

    pub(crate) fn origin(&self) -> &Phrase {
        &self.0.origin
    }
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Eq for Case {}

impl Hash for Case {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text().hash(state);
    }
}

impl TestCase for Case {
    fn input(&self) -> String {
        self.0.input.clone()
    }

    fn expected(&self) -> &str {
        &self.0.expected
    }

    fn size(&self) -> usize {
        self.text().len()
    }

    fn dimensions(&self) -> String {
        format!("{} B", self.size())
    }

    fn is_long(&self) -> bool {
        self.size() > MOST_SHOWN_BYTES || self.text().lines().count() > MOST_SHOWN_LINES
    }

    /// A checker may accept an output of any length.
    fn kept_bytes(&self) -> usize {
        if self.0.judge.parts.checker.is_some() { 8 << 20 } else { (64 << 10) + 2 * self.expected().len() }
    }

    async fn accepts(&self, runs: &Runs, answer: &str) -> Option<bool> {
        self.0.judge.accepts(runs, [self.text(), answer, self.expected()]).await
    }

    /// Most fresh inputs are passed, so to validate each would make a hunt a third slower.
    async fn vouch(&self, runs: &Runs) -> Option<()> {
        if !self.0.is_validated.load(Relaxed) {
            self.0.judge.vouch(runs, Stage::Fresh, self.text(), self.origin()).await?;
            self.0.is_validated.store(true, Relaxed);
        }
        Some(())
    }

    fn answers_among_text(&self, output: &str) -> Option<[String; 2]> {
        self.0.judge.style.get()?.answers_among_text(output, self.expected())
    }
}
