//! The runs so far, so that no case is run twice; and what they took.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use crate::case::{Reading, TestCase};
use crate::trial::{Pace, Trial};

/// The trials that may say something of the program, in the order in which they were asked for.
#[derive(Clone, Debug)]
pub struct Log<C> {
    trials: Vec<Rc<Trial<C>>>,
    places: HashMap<C, usize>,
    /// Of the runs that finished.
    pub(crate) most_time: Duration,
    pub(crate) most_memory: u64,
    /// The least and the most time for a right answer on a small case: in a new process, and warm.
    small_times: [Option<(Duration, Duration)>; 2],
}

impl<C: TestCase> Log<C> {
    pub(crate) fn new() -> Self {
        let (trials, places) = (Vec::new(), HashMap::new());
        Self { trials, places, most_time: Duration::ZERO, most_memory: 0, small_times: [None; 2] }
    }

    /// All that were kept.
    pub fn trials(&self) -> &[Rc<Trial<C>>] {
        &self.trials
    }

    /// The last run on a case.
    pub fn recall(&self, case: &C) -> Option<&Rc<Trial<C>>> {
        self.places.get(case).map(|&place| &self.trials[place])
    }

    /// Counts what a trial took, without keeping it.
    pub(crate) fn measure(&mut self, trial: &Trial<C>) {
        let time = trial.outcome.time;
        if trial.outcome.is_clean() {
            self.most_time = self.most_time.max(time);
            self.most_memory = self.most_memory.max(trial.outcome.memory);
        }
        if trial.is_right() && trial.case.is_small() {
            let times = &mut self.small_times[usize::from(trial.outcome.is_warm)];
            *times = Some(times.map_or((time, time), |(least, most)| (least.min(time), most.max(time))));
        }
    }

    /// Keeps a trial, in place of any earlier one on its case.
    pub(crate) fn keep(&mut self, trial: &Rc<Trial<C>>) {
        self.measure(trial);
        let place = *self.places.entry(trial.case.clone()).or_insert(self.trials.len());
        match self.trials.get_mut(place) {
            Some(earlier) => *earlier = Rc::clone(trial),
            None => self.trials.push(Rc::clone(trial)),
        }
    }

    pub(crate) fn read_again(&mut self, reading: Reading) {
        self.trials.iter_mut().for_each(|trial| Rc::make_mut(trial).reading = reading);
    }

    pub(crate) fn forget_cut_runs(&mut self) {
        self.trials.retain(|trial| trial.pace != Pace::CutOff);
        self.places = self.trials.iter().enumerate().map(|(place, trial)| (trial.case.clone(), place)).collect();
    }

    /// The most that the next run on a small case is likely to take.
    pub(crate) fn usual_time(&self) -> Duration {
        self.small_times[1].or(self.small_times[0]).map_or(self.most_time, |(_, most)| most)
    }

    /// Whether the program labours even where it ends well. A run that it does not finish is then no sign of a loop.
    pub(crate) fn is_slow(&self, limit: Duration) -> bool {
        // A slow start is the same on every case, and a search is not.
        self.small_times.iter().flatten().any(|&(least, most)| most > limit / 8 || most > (limit / 20).max(3 * least))
    }
}
