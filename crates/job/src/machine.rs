//! The side of the driver.
//!
//! The compiler turns `async` code into states. It pauses wherever it waits for an outcome, and [`Machine::step`]
//! resumes it. There is no executor, and nothing ever needs waking.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use crate::job::Job;
use crate::outcome::Outcome;
use crate::runs::Runs;

/// What the driver is to do next.
#[derive(Debug)]
pub enum Step<T> {
    /// Run the program, and record how that went. Step again first to have several runs going at once.
    Run(Job),
    /// Record a job that is still out, and step again.
    Wait,
    /// The work is over, and no job is out.
    Done(Box<T>),
}

enum State<T> {
    Working(Pin<Box<dyn Future<Output = T>>>),
    Done(T),
}

/// Work in progress that needs runs of a program.
pub struct Machine<T> {
    runs: Runs,
    state: State<T>,
    jobs_out: usize,
}

impl<T: Clone> Machine<T> {
    /// One that has not asked for anything yet.
    pub fn of<F: Future<Output = T> + 'static>(work: impl FnOnce(Runs) -> F) -> Self {
        let runs = Runs::default();
        Self { state: State::Working(Box::pin(work(runs.clone()))), runs, jobs_out: 0 }
    }

    /// Goes on with the outcomes so far, which may withdraw jobs that are out. `elapsed` is the time since it began.
    pub fn think(&mut self, elapsed: Duration) {
        self.runs.0.borrow_mut().elapsed = elapsed;
        if let State::Working(work) = &mut self.state
            && let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            self.state = State::Done(result);
        }
    }

    /// [Thinks](Machine::think), and says what the driver is to do.
    pub fn step(&mut self, elapsed: Duration) -> Step<T> {
        self.think(elapsed);
        let asked = &mut self.runs.0.borrow_mut().asked;
        match (std::iter::from_fn(|| asked.pop_front()).find(Job::is_wanted), &self.state) {
            (Some(job), _) => {
                self.jobs_out += 1;
                Step::Run(job)
            }
            (None, State::Done(result)) if self.jobs_out == 0 => Step::Done(Box::new(result.clone())),
            (None, _) => Step::Wait,
        }
    }

    /// Takes the outcome of one of its jobs.
    #[expect(clippy::needless_pass_by_value, reason = "so that no job is recorded twice")]
    pub fn record(&mut self, job: Job, outcome: Outcome) {
        self.jobs_out = self.jobs_out.saturating_sub(1);
        if let Some(awaited) = self.runs.0.borrow_mut().awaited.get_mut(&job.number) {
            *awaited = Some(outcome);
        }
    }

    /// Takes back a job that was not run to its end. If it [is still wanted](Job::is_wanted), it is handed out again.
    pub fn give_back(&mut self, job: Job) {
        self.jobs_out = self.jobs_out.saturating_sub(1);
        self.runs.0.borrow_mut().asked.push_front(job);
    }

    /// Ends the work early: it asks for no more runs, and makes the best of those that it has.
    pub fn stop(&mut self) {
        self.runs.stop();
    }
}

impl<T> std::fmt::Debug for Machine<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Machine").field("jobs_out", &self.jobs_out).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::{Ending, Stage};

    /// Runs the inputs 0, 1, 2 and so on, until one prints `bad`.
    fn until_bad() -> Machine<Vec<Option<String>>> {
        Machine::of(|runs| async move {
            let mut outputs = Vec::new();
            let work = (0..).map(|number: u32| runs.run(Job::new(Stage::Suite, number.to_string(), Duration::MAX)));
            let take = |outcome: Option<Outcome>| {
                outputs.push(outcome.map(|outcome| outcome.output));
                if outputs.contains(&Some("bad".into())) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            runs.in_order(work, take).await;
            outputs
        })
    }

    fn job<T: Clone + std::fmt::Debug>(machine: &mut Machine<T>) -> Job {
        match machine.step(Duration::ZERO) {
            Step::Run(job) => job,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn results_come_in_order_and_later_jobs_are_withdrawn() {
        let mut machine = until_bad();
        let [first, second, third] = [(); 3].map(|()| job(&mut machine));
        machine.record(second, Outcome::new(Ending::Exited(0), "bad"));
        machine.record(first, Outcome::new(Ending::Exited(0), "good"));
        assert!(matches!(machine.step(Duration::ZERO), Step::Wait) && !third.is_wanted());
        machine.give_back(third);
        let Step::Done(outputs) = machine.step(Duration::ZERO) else { panic!() };
        assert_eq!(*outputs, [Some("good".into()), Some("bad".into())]);
    }

    #[test]
    fn a_run_that_did_not_happen_has_no_outcome() {
        let mut machine = until_bad();
        let first = job(&mut machine);
        machine.give_back(first);
        let first = job(&mut machine);
        assert_eq!(first.input(), "0");
        machine.stop();
        machine.give_back(first);
        assert!(matches!(machine.step(Duration::ZERO), Step::Done(outputs) if *outputs == [None]));
    }
}
