//! What a hunt needs of a problem.

use std::rc::Rc;

use carom_job::{Limits, Runs};

use crate::case::TestCase;
use crate::explanation::Explanation;
use crate::failure::Failure;
use crate::session::Session;
use crate::trial::Trial;

/// What the problem's statement gives a source to get wrong, for the search for a fix.
#[derive(Clone, Copy, Debug, Default)]
pub struct Vocabulary {
    /// The characters of the input, as a source writes them between quotes.
    pub symbols: &'static [&'static str],
    /// Those of a sequence that the program prints, if it prints one.
    pub letters: &'static [&'static str],
    /// The most steps that a search may take.
    pub limit: Option<usize>,
}

/// It gives prepared inputs, fresh inputs and smaller inputs, and may explain a failure.
#[expect(async_fn_in_trait, reason = "a hunt stays on one thread")]
pub trait Problem: Limits + Clone + Sync + 'static {
    /// An input, which judges outputs.
    type Case: TestCase;
    /// What it can say of a program beyond where that fails.
    type Explanation: Explanation<Case = Self::Case>;

    /// The tests that give a score, the strongest first.
    fn suite(&self) -> impl ExactSizeIterator<Item = Self::Case>;

    /// The other prepared cases, each of which tests one rule.
    fn probes(&self) -> Vec<Self::Case> {
        Vec::new()
    }

    /// A few small cases with all sorts of answers. No program should print the first one's for want of input.
    fn samples(&self) -> Vec<Self::Case>;

    /// Whether it can make fresh cases.
    fn has_fresh_cases(&self) -> bool;

    /// The case with this number among those of a seed. `None` if there is none.
    async fn fresh(&self, runs: &Runs, seed: u64, number: u64) -> Option<Self::Case>;

    /// Tries the rules one by one, and returns the failure of the most basic.
    async fn basic_failure(&self, _: &mut Session<Self::Case>) -> Option<Rc<Trial<Self::Case>>> {
        None
    }

    /// A smaller case on which the program fails too, and whether none smaller can be made from it. `is_basic` says that
    /// `start` is the [basic failure](Problem::basic_failure).
    async fn shrink(
        &self,
        session: &mut Session<Self::Case>,
        start: Rc<Trial<Self::Case>>,
        is_basic: bool,
    ) -> (Rc<Trial<Self::Case>>, bool);

    /// What the runs say of the program. It may make more, and may tell the failure's symptom more exactly.
    async fn explain(
        &self,
        session: &mut Session<Self::Case>,
        failure: Option<&mut Failure<Self::Case>>,
    ) -> Self::Explanation;

    /// What edits of a source may put in.
    fn vocabulary(&self) -> Vocabulary {
        Vocabulary::default()
    }

    /// The same case to the problem, but not to a program, such as a board that is flipped.
    fn twins(&self, _: &Self::Case) -> Vec<Self::Case> {
        Vec::new()
    }

    /// Whether a case gives a rare fault more chances to show than most do.
    fn is_demanding(&self, _: &Self::Case) -> bool {
        false
    }
}
