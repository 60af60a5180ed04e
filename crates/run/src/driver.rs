//! Makes the runs that a machine asks for, several at a time, and keeps its clock.

use std::collections::hash_map::{Entry, HashMap};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};

use carom_job::{Ending, Job, Machine, Outcome, Program, Stage, Step};

use crate::error::Result;
use crate::station::Station;
use crate::subject::{Subject, Wanted};
use crate::toolbox::Toolbox;

/// How often the caller hears of a driver that is waiting.
const TICK: Duration = Duration::from_millis(50);
/// What a run costs beside the program's own time: making its input, passing it on and judging it.
const OVERHEAD: Duration = Duration::from_micros(350);

/// The time that a machine is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// What the runs would have taken on an idle machine. Load then changes how long the work takes, and not its result.
    Work,
    /// That on the wall.
    Wall,
}

/// What a driver is doing.
#[derive(Clone, Copy, Debug)]
pub struct Activity {
    /// That of the latest job.
    pub stage: Stage,
    /// How many runs have ended.
    pub runs: u64,
    /// How long ago the last one did.
    pub quiet_time: Duration,
}

/// How to drive a machine.
#[derive(Clone, Copy)]
pub struct Driver<'a> {
    /// What they were built with.
    pub toolbox: &'a Toolbox,
    /// The program under test. There is none while a problem's own programs are checked.
    pub subject: Option<&'a Subject<'a>>,
    /// The problem's own programs.
    pub parts: &'a [Subject<'a>],
    /// How many runs go at once.
    pub threads: usize,
    /// What the machine is told.
    pub clock: Clock,
    /// When the machine is stopped. An interrupt stops it too.
    pub deadline: Option<Instant>,
}

impl<'a> Driver<'a> {
    /// Drives a machine to its end. `show` is called often.
    ///
    /// # Errors
    /// If a program cannot be started, or the temporary folder cannot be written.
    pub fn drive<T: Clone>(&self, mut machine: Machine<T>, mut show: impl FnMut(Activity)) -> Result<T> {
        let ((orders, queue), (deliveries, finished)) = (mpsc::channel::<Job>(), mpsc::channel());
        let (queue, is_over) = (&Mutex::new(queue), &AtomicBool::new(false));
        std::thread::scope(|scope| {
            for deliveries in vec![deliveries; self.threads] {
                std::thread::Builder::new().spawn_scoped(scope, move || {
                    let mut stations = HashMap::new();
                    while let Some(job) = queue.lock().ok().and_then(|queue| queue.recv().ok()) {
                        let is_wanted = || job.is_wanted() && !is_over.load(Relaxed);
                        let outcome =
                            is_wanted().then(|| self.run(&mut stations, &job, &is_wanted)).filter(|_| is_wanted());
                        _ = deliveries.send((job, outcome));
                    }
                })?;
            }
            let (started, orders, mut work_time, mut jobs_out) = (Instant::now(), orders, Duration::ZERO, 0);
            let (mut stage, mut runs, mut last_end, mut to_precompile) = (Stage::Suite, 0, started, self.subject);
            let result = loop {
                let is_due = (self.toolbox.is_interrupted)() || self.deadline.is_some_and(|end| Instant::now() >= end);
                if is_due {
                    is_over.store(true, Relaxed);
                    machine.stop();
                }
                // With a few jobs waiting, no thread is idle while the next input is made.
                if jobs_out < 2 * self.threads {
                    match machine.step(if self.clock == Clock::Work { work_time } else { started.elapsed() }) {
                        Step::Run(job) => {
                            if let Program::Edited(..) = job.program()
                                && let Some(subject) = to_precompile.take()
                            {
                                let precompile = move || subject.precompile(&|| !is_over.load(Relaxed));
                                _ = std::thread::Builder::new().spawn_scoped(scope, precompile);
                            }
                            (stage, jobs_out) = (job.stage(), jobs_out + 1);
                            _ = orders.send(job);
                            continue;
                        }
                        Step::Done(result) => break Ok(*result),
                        Step::Wait => {}
                    }
                } else {
                    // The results so far may make the jobs that are out needless.
                    machine.think(if self.clock == Clock::Work { work_time } else { started.elapsed() });
                }
                show(Activity { stage, runs, quiet_time: last_end.elapsed() });
                match finished.recv_timeout(TICK) {
                    Ok((job, Some(Ok(outcome)))) => {
                        work_time += cost(&outcome) / jobs_out.min(self.threads) as u32;
                        (runs, last_end) = (runs + 1, Instant::now());
                        machine.record(job, outcome);
                    }
                    Ok((_, Some(Err(error)))) => break Err(error),
                    Ok((job, None)) => machine.give_back(job),
                    Err(_) => continue,
                }
                jobs_out -= 1;
            };
            is_over.store(true, Relaxed);
            result
        })
    }

    /// Each thread has a station for each program that it has run, by the number of the part.
    fn run(&self, stations: &mut HashMap<Option<usize>, Station<'a>>, job: &Job, is_wanted: Wanted) -> Result<Outcome> {
        let part = if let Program::Part(number) = job.program() { Some(*number) } else { None };
        let Some(subject) = part.map_or(self.subject, |number| self.parts.get(number)) else {
            return Ok(Outcome::new(Ending::NotBuilt, ""));
        };
        match stations.entry(part) {
            Entry::Occupied(station) => station.into_mut(),
            Entry::Vacant(place) => place.insert(Station::new(subject)?),
        }
        .run(job, is_wanted)
    }
}

fn cost(outcome: &Outcome) -> Duration {
    outcome.time + outcome.waited + OVERHEAD
}
