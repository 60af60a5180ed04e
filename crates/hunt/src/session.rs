//! Runs the program on a series of cases, several at a time, with the result that one at a time would give.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Duration;

use carom_job::{Ending, Job, Piece, Runs, Stage};

use crate::case::{Reading, TestCase};
use crate::log::Log;
use crate::setup::Setup;
use crate::trial::{Pace, Trial};

/// A run on a small case is suspected of hanging after this share of the time limit. A warm run gets no more either.
const SUSPICIOUS_SHARE: u32 = 8;
/// Once the program seems to hang, runs get this share, so that a small case can be found before the limit is waited out.
const HANGING_SHARE: u32 = 32;
/// After this many warm failures that a new process has repeated, those that decide no verdict are believed.
const AGREEMENTS: u32 = 3;

/// How much time a run gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Patience {
    Full,
    Suspicious,
    Hanging,
}

/// How a series of runs ended.
pub struct Series<C> {
    /// How many cases came before the one that ended it, or before the end.
    pub passed: usize,
    /// Those of them on which the program was [short of stack](Ending::ShortOfStack).
    pub(crate) unjudged: Vec<C>,
    /// The trial that ended it.
    pub failure: Option<Rc<Trial<C>>>,
}

/// The runs of one program, in one stage after another.
pub struct Session<C> {
    /// For runs that are no trials of the program as it is.
    pub runs: Runs,
    /// How the program is run and judged.
    pub setup: Setup,
    /// The runs so far.
    pub log: Log<C>,
    pub(crate) patience: Patience,
    /// Whether the runs only look into a failure, and decide no verdict or score.
    pub(crate) is_exploring: bool,
    stage: Stage,
    /// No run is begun past this time.
    deadline: Duration,
    /// How often a new process has failed as a warm run did. `None` once it has not, or if there are no warm runs.
    agreements: Cell<Option<u32>>,
    /// Only a new process shows the time and memory that the judge would see, so the first run is one.
    has_run_cold: Cell<bool>,
}

impl<C: TestCase> Session<C> {
    pub(crate) fn new(runs: Runs, time_limit: Duration, has_warm_runs: bool) -> Self {
        Self {
            runs,
            setup: Setup { time_limit, ..Setup::default() },
            log: Log::new(),
            patience: Patience::Suspicious,
            is_exploring: false,
            stage: Stage::Suite,
            deadline: Duration::MAX,
            agreements: Cell::new(has_warm_runs.then_some(0)),
            has_run_cold: Cell::new(false),
        }
    }

    /// Enters a stage, which may take this long.
    pub fn begin(&mut self, stage: Stage, time: Duration) {
        (self.stage, self.deadline) = (stage, self.runs.elapsed().saturating_add(time));
    }

    /// The time that is left for this stage.
    pub fn time_left(&self) -> Duration {
        if self.runs.is_stopped() { Duration::ZERO } else { self.deadline.saturating_sub(self.runs.elapsed()) }
    }

    /// Whether the program labours even where it ends well. A run that it does not finish is then no sign of a loop.
    pub fn is_slow(&self) -> bool {
        self.log.is_slow(self.setup.time_limit)
    }

    /// From now on the input and the answer go another way, so the runs so far say nothing of the program.
    pub(crate) fn change_files(&mut self, change: impl FnOnce(&mut Setup)) {
        change(&mut self.setup);
        self.log = Log::new();
    }

    /// Judges the runs so far, and all later ones, by this reading.
    pub(crate) fn set_reading(&mut self, reading: Reading) {
        self.setup.reading = reading;
        self.log.read_again(reading);
    }

    pub(crate) fn distrust_warm_runs(&self) {
        self.agreements.set(None);
    }

    fn allowance(&self, case: &C) -> Duration {
        let limit = self.setup.time_limit;
        let usual = if case.is_small() { self.log.usual_time() } else { self.log.most_time };
        match self.patience {
            Patience::Suspicious if case.is_small() || self.is_exploring => (limit / SUSPICIOUS_SHARE).max(3 * usual),
            Patience::Full | Patience::Suspicious => limit,
            Patience::Hanging => (limit / HANGING_SHARE).max(5 * usual),
        }
        .min(limit)
    }

    /// A run in a new process, with the time that a series would give it, for the caller to vary.
    pub fn job(&self, case: &C) -> Job {
        self.setup.job(self.stage, case, self.allowance(case))
    }

    /// Runs a job whatever the time, and keeps nothing of it.
    pub async fn attempt(&self, case: &C, job: Job) -> Option<Trial<C>> {
        self.setup.attempt(&self.runs, case, job).await
    }

    /// A warm run if that will do, and else one in a new process.
    async fn try_case(&self, case: &C) -> Option<Trial<C>> {
        let shows_usage = !self.has_run_cold.replace(true) || (self.stage == Stage::Suite && !case.is_small());
        let Some(agreements) = self.agreements.get().filter(|_| !shows_usage) else {
            return self.attempt(case, self.job(case)).await;
        };
        let allowed = self.allowance(case);
        let brief = allowed.min(self.setup.time_limit / SUSPICIOUS_SHARE);
        let warm = self.attempt(case, self.setup.job(self.stage, case, brief).warm(true)).await?;
        let is_believed = match warm.pace {
            Pace::InTime => warm.is_right() || !warm.outcome.is_warm || (self.is_exploring && agreements >= AGREEMENTS),
            Pace::Late | Pace::CutOff => brief == allowed,
        };
        if is_believed {
            return Some(warm);
        }
        let mut cold = self.attempt(case, self.job(case)).await?;
        if warm.pace == Pace::InTime {
            self.agreements.set(self.agreements.get().filter(|_| cold.agrees_with(&warm)).map(|count| count + 1));
        }
        cold.outcome.line = warm.outcome.line.filter(|_| cold.pace != Pace::InTime);
        Some(cold)
    }

    /// Runs all the cases, as far as the time allows. The log has the trials.
    pub async fn run_all(&mut self, cases: impl IntoIterator<Item = C>) {
        self.first_failing(cases.into_iter().map(Some), |_| false).await;
    }

    /// Runs cases until one `fails`, or the time is up. A `None` counts as passed.
    pub async fn first_failing(
        &mut self,
        cases: impl IntoIterator<Item = Option<C>>,
        fails: impl Fn(&Trial<C>) -> bool,
    ) -> Series<C> {
        self.series(cases.into_iter().map(std::future::ready), fails).await
    }

    /// Likewise, for cases that take runs to make.
    pub async fn series(
        &mut self,
        cases: impl IntoIterator<Item = impl Future<Output = Option<C>>>,
        fails: impl Fn(&Trial<C>) -> bool,
    ) -> Series<C> {
        let mut cases = cases.into_iter().map(|case| Box::pin(case) as Piece<Option<C>>);
        Box::pin(self.run_series(&mut cases, &fails)).await
    }

    async fn run_series(
        &mut self,
        cases: &mut dyn Iterator<Item = Piece<'_, Option<C>>>,
        fails: &dyn Fn(&Trial<C>) -> bool,
    ) -> Series<C> {
        let mut series = Series { passed: 0, unjudged: Vec::new(), failure: None };
        // The log stays as it is meanwhile, so that no run's time depends on how many were going at once.
        let (this, trials) = (&*self, RefCell::new(Vec::new()));
        let work = std::iter::from_fn(|| (!this.time_left().is_zero()).then(|| cases.next())?).map(|case| async move {
            let Some(case) = case.await else { return (!this.runs.is_stopped()).then_some(None) };
            match this.log.recall(&case) {
                Some(trial) => Some(Some(Rc::clone(trial))),
                None => this.try_case(&case).await.map(|trial| Some(Rc::new(trial))),
            }
        });
        let take = |result: Option<Option<Rc<Trial<C>>>>| {
            match result {
                None => return ControlFlow::Break(()),
                Some(Some(trial)) if trial.outcome.ending == Ending::ShortOfStack => {
                    series.unjudged.push(trial.case.clone());
                }
                Some(Some(trial)) => {
                    this.note(&mut trials.borrow_mut(), &trial);
                    if fails(&trial) {
                        series.failure = Some(trial);
                        return ControlFlow::Break(());
                    }
                }
                Some(None) => {}
            }
            series.passed += 1;
            ControlFlow::Continue(())
        };
        this.runs.in_order(work, take).await;
        for trial in trials.into_inner() {
            if self.is_dull(&trial) { self.log.measure(&trial) } else { self.log.keep(&trial) }
        }
        series
    }

    /// These two stages have no bound on their cases but the time.
    fn is_dull(&self, trial: &Trial<C>) -> bool {
        (self.stage == Stage::Fresh && !trial.has_failed())
            || (self.stage == Stage::Shrinking && !trial.case.is_small())
    }

    /// Of dull trials, only those that set a record of time or memory are held.
    fn note(&self, trials: &mut Vec<Rc<Trial<C>>>, trial: &Rc<Trial<C>>) {
        let is_surpassed = |earlier: &Rc<Trial<C>>| {
            earlier.outcome.is_clean()
                && earlier.outcome.time >= trial.outcome.time
                && earlier.outcome.memory >= trial.outcome.memory
        };
        if !(self.is_dull(trial) && trials.iter().any(is_surpassed)) {
            trials.push(Rc::clone(trial));
        }
    }
}
