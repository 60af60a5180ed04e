//! What a hunt asks of a built-in problem.

use std::rc::Rc;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use carom_hunt::{TestCase, Vocabulary};
use carom_job::{Limits, Runs, Runtime};
use carom_puzzles::grid::Symmetry;
use carom_puzzles::puzzle::Puzzle;

use super::checklist::Checklist;
use super::diagnosis::Diagnosed;
use super::narrow::Narrowing;
use super::suite::Suite;
use super::{Failure, Session, Trial};
use crate::judge::{Case, Problem, fresh};

/// How many boards vote on where the answer is among debug prints.
const SAMPLES: usize = 12;

/// A [`Problem`] with its prepared boards, which its clones share. Each board is built when it is first needed.
#[derive(Clone)]
pub struct BuiltIn {
    problem: Problem,
    /// The user's own tests, which come first.
    given: Arc<[Case]>,
    suite: Arc<Suite>,
    checklist: Arc<OnceLock<Checklist>>,
}

impl From<Problem> for BuiltIn {
    fn from(problem: Problem) -> Self {
        Self { problem, given: Arc::default(), suite: Arc::new(Suite::new(problem)), checklist: Arc::default() }
    }
}

impl std::fmt::Debug for BuiltIn {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.problem.fmt(f)
    }
}

impl BuiltIn {
    /// With these tests before those of the suite.
    #[must_use]
    pub fn with_tests(self, tests: Vec<Case>) -> Self {
        Self { given: tests.into(), ..self }
    }

    fn checklist(&self) -> &Checklist {
        self.checklist.get_or_init(|| Checklist::new(self.problem, &self.suite))
    }
}

impl Limits for BuiltIn {
    fn time_limit(&self, runtime: Runtime) -> Duration {
        self.problem.time_limit(runtime)
    }

    fn memory_limit(&self, runtime: Runtime) -> u64 {
        self.problem.memory_limit(runtime)
    }
}

impl carom_hunt::Problem for BuiltIn {
    type Case = Case;
    type Explanation = Diagnosed;

    fn suite(&self) -> impl ExactSizeIterator<Item = Case> {
        let (given, built) = (self.given.len(), self.suite.cases().len());
        (0..given + built)
            .map(move |index| self.given.get(index).cloned().unwrap_or_else(|| self.suite.case(index - given)))
    }

    fn probes(&self) -> Vec<Case> {
        self.checklist().cases().filter(|_| self.has_fresh_cases()).cloned().collect()
    }

    fn samples(&self) -> Vec<Case> {
        let small: Vec<_> = self.checklist().cases().filter(|case| case.size() <= 64).collect();
        let first = small.iter().find(|case| case.number() == "1").into_iter();
        first.chain(small.iter().step_by(small.len() / SAMPLES)).map(|&case| case.clone()).collect()
    }

    fn has_fresh_cases(&self) -> bool {
        Problem::ALL.contains(&self.problem)
    }

    async fn fresh(&self, _: &Runs, seed: u64, number: u64) -> Option<Case> {
        Some(fresh(self.problem, seed, number))
    }

    async fn basic_failure(&self, session: &mut Session) -> Option<Rc<Trial>> {
        self.checklist().run(session).await;
        self.checklist().results(session).into_iter().find_map(|rule| rule.breach).map(Rc::new)
    }

    async fn shrink(&self, session: &mut Session, start: Rc<Trial>, is_basic: bool) -> (Rc<Trial>, bool) {
        // The walls of a rule's board keep the other rules out of it.
        let keeps_walls = is_basic && start.case.is_small();
        let mut narrowing = Narrowing::new(session, start);
        if !keeps_walls {
            narrowing.try_smaller(&self.suite).await;
        }
        let is_minimal = narrowing.finish(!keeps_walls).await;
        (narrowing.trial, is_minimal)
    }

    async fn explain(&self, session: &mut Session, failure: Option<&mut Failure>) -> Diagnosed {
        Diagnosed::gather(self.problem, &self.suite, self.checklist(), session, failure).await
    }

    fn vocabulary(&self) -> Vocabulary {
        Vocabulary {
            symbols: match self.problem.puzzle() {
                Puzzle::Tilt => &["#", ".", "O", "R", "B"],
                Puzzle::Mirror => &["#", ".", "/", r"\\", "V", "H"],
            },
            letters: if self.problem.wants_tilts() { &["U", "D", "L", "R"] } else { &[] },
            limit: self.problem.max_tilts(),
        }
    }

    /// A program meets their directions in another order.
    fn twins(&self, case: &Case) -> Vec<Case> {
        let turned = |symmetry| Case::legal(self.problem, case.board().transformed(symmetry));
        [Symmetry::LEFT_TO_RIGHT, Symmetry::TOP_TO_BOTTOM, Symmetry::TRANSPOSED].map(turned).into()
    }

    /// The longest wins.
    fn is_demanding(&self, case: &Case) -> bool {
        self.problem.max_tilts().is_some_and(|most| case.number() == most.to_string())
    }
}
