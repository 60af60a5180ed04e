//! The settings of a hunt.

use std::time::Duration;

use carom_job::Runtime;

use crate::problem::Problem;
use crate::source::Source;
use carom_job::Warning;

/// What to hunt in, and for how long.
#[derive(Clone, Debug)]
#[must_use]
#[expect(clippy::struct_excessive_bools, reason = "each is a setting of its own")]
pub struct Plan<P> {
    pub(crate) problem: P,
    pub(crate) runtime: Runtime,
    pub(crate) seed: u64,
    pub(crate) time_limit: Duration,
    pub(crate) fresh_time: Duration,
    pub(crate) shrink_time: Duration,
    /// Each stage that decides no verdict gets a share of this time.
    pub(crate) patience: Duration,
    pub(crate) source: Source,
    pub(crate) has_sanitizers: bool,
    pub(crate) is_graded: bool,
    pub(crate) is_detailed: bool,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) has_warm_runs: bool,
    pub(crate) resumed_after: Option<usize>,
}

impl<P: Problem> Plan<P> {
    /// With the judge's limits, seed 0, two seconds of fresh inputs and twenty of shrinking.
    pub fn new(problem: impl Into<P>, runtime: Runtime) -> Self {
        let problem = problem.into();
        Self {
            runtime,
            seed: 0,
            time_limit: problem.time_limit(runtime),
            problem,
            fresh_time: Duration::from_secs(2),
            shrink_time: Duration::from_secs(20),
            patience: Duration::from_secs(40),
            source: Source::default(),
            has_sanitizers: false,
            is_graded: false,
            is_detailed: false,
            warnings: Vec::new(),
            has_warm_runs: false,
            resumed_after: None,
        }
    }

    /// Runs the whole suite first, for a [`Score`](super::Score). To get through a class, it cuts the
    /// other times to a few seconds. Set any of them after this.
    pub fn graded(self) -> Self {
        let [fresh_time, shrink_time, patience] = [300, 3000, 6000].map(Duration::from_millis);
        Self { is_graded: true, fresh_time, shrink_time, patience, ..self }
    }

    /// Makes the report say all that was found, and not only what fits a screen.
    pub fn detailed(self) -> Self {
        Self { is_detailed: true, ..self }
    }

    /// Chooses the fresh inputs.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Goes on from a hunt with the same program and seed that passed, and whose [runs](super::Findings::runs) were so many.
    pub fn after(self, runs: usize) -> Self {
        Self { resumed_after: Some(runs), ..self }
    }

    /// Sets the processor time for one run.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, patience: self.patience.max(time_limit.saturating_mul(5)), ..self }
    }

    /// Sets the time for fresh inputs. A program that starts slowly gets longer: each second stands for at least
    /// forty inputs, and at most eight thousand.
    pub fn fresh_time(self, fresh_time: Duration) -> Self {
        Self { fresh_time, patience: self.patience.max(fresh_time), ..self }
    }

    /// Sets the time for making a counterexample smaller.
    pub fn shrink_time(self, shrink_time: Duration) -> Self {
        Self { shrink_time, ..self }
    }

    /// The program's text, in which to look for the files that it reads, and from which to quote lines. `name` is what
    /// the report calls it, as must the compiler's messages and the runs' errors.
    pub fn source(self, name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { source: Source { name: name.into(), text: text.into(), ..self.source }, ..self }
    }

    /// What GCC or Clang said in compiling the source. The report quotes the lines that it warns of.
    pub fn compiler_messages(self, messages: impl Into<String>) -> Self {
        Self { source: Source { compiler_messages: messages.into(), ..self.source }, ..self }
    }

    /// Offers a build with the address and undefined-behaviour sanitizers.
    pub fn sanitizers(self) -> Self {
        Self { has_sanitizers: true, ..self }
    }

    /// Says that the caller heeds [`Job::may_be_warm`](carom_job::Job::may_be_warm) and
    /// [`Job::traces_denials`](carom_job::Job::traces_denials).
    pub fn warm_runs(self) -> Self {
        Self { has_warm_runs: true, ..self }
    }

    /// Adds to the report what was noticed in building the program.
    pub fn warning(mut self, warning: Warning) -> Self {
        self.warnings.push(warning);
        self
    }
}
