//! The side of the code that asks for runs.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::future::poll_fn;
use std::ops::ControlFlow;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::task::Poll;
use std::time::Duration;

use crate::job::Job;
use crate::outcome::Outcome;

/// How far the work may get ahead of a piece that takes long.
const MOST_AHEAD: usize = 512;

/// What passes between the machine and the paused code.
#[derive(Default)]
pub(crate) struct Mailbox {
    pub(crate) elapsed: Duration,
    pub(crate) is_stopped: bool,
    /// Jobs that the driver has not taken yet.
    pub(crate) asked: VecDeque<Job>,
    /// By the number of a job that is waited for: its outcome, once that is in.
    pub(crate) awaited: HashMap<u64, Option<Outcome>>,
    jobs: u64,
}

/// A handle with which to ask for runs, and to read the driver's clock.
#[derive(Clone, Default)]
pub struct Runs(pub(crate) Rc<RefCell<Mailbox>>);

/// Withdraws a job when the future that asked for it is dropped.
struct Claim<'a> {
    runs: &'a Runs,
    number: u64,
    is_withdrawn: Arc<AtomicBool>,
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.is_withdrawn.store(true, Relaxed);
        self.runs.0.borrow_mut().awaited.remove(&self.number);
    }
}

/// A piece of work in [`Runs::in_order`].
enum Slot<'a, T> {
    Running(Piece<'a, T>),
    Finished(T),
}

/// In a box, so that the code which takes turns among pieces is compiled once for each kind of result.
pub type Piece<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

impl Runs {
    /// The time since the machine began.
    pub fn elapsed(&self) -> Duration {
        self.0.borrow().elapsed
    }

    /// Ends the work early: from now on, no run happens.
    pub fn stop(&self) {
        self.0.borrow_mut().is_stopped = true;
    }

    /// Whether the work has been [stopped](Runs::stop).
    pub fn is_stopped(&self) -> bool {
        self.0.borrow().is_stopped
    }

    /// The outcome of a job, or `None` if it was not run because the driver has stopped.
    pub async fn run(&self, mut job: Job) -> Option<Outcome> {
        let claim = {
            let mut mailbox = self.0.borrow_mut();
            mailbox.jobs += 1;
            job.number = mailbox.jobs;
            let claim = Claim { runs: self, number: job.number, is_withdrawn: Arc::clone(&job.is_withdrawn) };
            mailbox.awaited.insert(job.number, None);
            mailbox.asked.push_back(job);
            claim
        };
        poll_fn(|_| {
            let mut mailbox = self.0.borrow_mut();
            match mailbox.awaited.get_mut(&claim.number).and_then(Option::take) {
                None if !mailbox.is_stopped => Poll::Pending,
                outcome => Poll::Ready(outcome),
            }
        })
        .await
    }

    /// Does several pieces of work at once, and gives their results to `take` in order, until that breaks.
    ///
    /// A piece is begun only when the driver asks for another job, so the driver sets how many are going at once. Those
    /// beyond a break are dropped, so the result is that of doing one at a time.
    pub async fn in_order<F: Future>(
        &self,
        work: impl IntoIterator<Item = F>,
        mut take: impl FnMut(F::Output) -> ControlFlow<()>,
    ) {
        let mut pieces = work.into_iter().map(|future| Box::pin(future) as Piece<F::Output>).fuse();
        self.take_turns(&mut pieces, &mut take).await;
    }

    async fn take_turns<T>(
        &self,
        work: &mut dyn Iterator<Item = Piece<'_, T>>,
        take: &mut dyn FnMut(T) -> ControlFlow<()>,
    ) {
        let mut slots = VecDeque::new();
        poll_fn(|context| {
            let mut polled = 0;
            loop {
                for slot in slots.range_mut(polled..) {
                    if let Slot::Running(future) = slot
                        && let Poll::Ready(result) = future.as_mut().poll(context)
                    {
                        *slot = Slot::Finished(result);
                    }
                }
                while let Some(Slot::Finished(result)) = slots.pop_front_if(|slot| matches!(slot, Slot::Finished(_))) {
                    if take(result).is_break() {
                        return Poll::Ready(());
                    }
                }
                polled = slots.len();
                let is_asking = self.0.borrow().asked.iter().any(Job::is_wanted);
                let has_room = slots.is_empty() || (!is_asking && slots.len() < MOST_AHEAD);
                match (has_room && !self.is_stopped()).then(|| work.next()).flatten() {
                    Some(future) => slots.push_back(Slot::Running(future)),
                    None if slots.is_empty() => return Poll::Ready(()),
                    None => return Poll::Pending,
                }
            }
        })
        .await;
    }

    /// The results of all the pieces, in order; or of the first few, if the driver stops.
    pub async fn all<F: Future>(&self, work: impl IntoIterator<Item = F>) -> Vec<F::Output> {
        let mut results = Vec::new();
        self.in_order(work, |result| {
            results.push(result);
            ControlFlow::Continue(())
        })
        .await;
        results
    }
}
