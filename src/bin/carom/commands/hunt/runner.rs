//! Runs the program on numbered boards, several at a time, with the result that one at a time would give.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use carom::judge::Case;

use super::trial::Trial;
use crate::meter::Meter;
use crate::programs::Program;

/// How a series of runs ended.
pub(super) struct Series {
    /// How many boards came before the first failure, or before the end.
    pub(super) passed: usize,
    pub(super) failure: Option<Arc<Trial>>,
}

pub(super) struct Runner<'a> {
    program: &'a Program,
    threads: usize,
    pub(super) timeout: Duration,
    /// No run starts after this.
    pub(super) deadline: Option<Instant>,
    /// What the progress line says is going on.
    pub(super) activity: String,
    kept: Mutex<Vec<Arc<Trial>>>,
    runs: AtomicUsize,
    meter: Mutex<Meter>,
}

/// A thread that panics takes the process with it, so no half-done change is ever seen.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Runner<'a> {
    pub(super) fn new(program: &'a Program, threads: usize, timeout: Duration) -> Self {
        let (kept, runs, meter) = (Mutex::default(), AtomicUsize::new(0), Mutex::new(Meter::new()));
        Self { program, threads, timeout, deadline: None, activity: String::new(), kept, runs, meter }
    }

    pub(super) fn kept(&self) -> Vec<Arc<Trial>> {
        lock(&self.kept).clone()
    }

    fn is_late(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub(super) fn run(&self, case: Case) -> Result<Arc<Trial>> {
        let runs = self.runs.fetch_add(1, SeqCst);
        lock(&self.meter).show(|meter| format!("{}: {}", self.activity, meter.rate(runs as u64, "runs")));
        let run = self.program.run(case.board().to_string().as_bytes(), self.timeout)?;
        Ok(Arc::new(Trial { case, run }))
    }

    /// Like [`Runner::run`], for a board of the suite: the trial is kept, and not made twice.
    pub(super) fn run_kept(&self, case: Case) -> Result<Arc<Trial>> {
        if let Some(trial) = lock(&self.kept).iter().find(|trial| trial.case == case) {
            return Ok(trial.clone());
        }
        self.run(case).inspect(|trial| lock(&self.kept).push(trial.clone()))
    }

    /// Calls `attempt` with `0..count` until it returns a trial that has failed, or the deadline passes.
    pub(super) fn series(
        &self,
        count: usize,
        attempt: impl Fn(usize) -> Result<Option<Arc<Trial>>> + Sync,
    ) -> Result<Series> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
        let work = || {
            while !self.is_late() {
                let index = next.fetch_add(1, SeqCst);
                if index >= end.load(SeqCst) {
                    break;
                }
                if let Some(result) = attempt(index).map(|trial| trial.filter(|trial| trial.has_failed())).transpose() {
                    end.fetch_min(index, SeqCst);
                    return Some((index, result));
                }
            }
            None
        };
        let first = std::thread::scope(|scope| {
            let workers: Vec<_> = (0..self.threads).map(|_| scope.spawn(work)).collect();
            workers.into_iter().filter_map(|worker| worker.join().ok()?).min_by_key(|&(index, _)| index)
        });
        let failure = first.map(|(_, result)| result).transpose()?;
        Ok(Series { passed: next.into_inner().min(end.into_inner()), failure })
    }
}
