//! Waits for a process, and ends it at its limits. They count what it uses, and never how long others keep it waiting.

use std::path::Path;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use carom_job::{Denial, Ending, Outcome};

use crate::build::Site;
use crate::confine::MOST_TASKS;
use crate::error::{Error, Result};
use crate::memory::Turn;
use crate::process::{Process, Role};
use crate::streams::Streams;
use crate::usage::{Sampler, Usage};
use crate::workspace;

/// The most that a run, and a build, may keep in its folder.
const MOST_RUN_BYTES: u64 = 128 << 20;
pub(crate) const MOST_BUILD_BYTES: u64 = 1 << 30;
/// How often a process's usage is looked up. Most runs are over before the first look.
const SAMPLING: Duration = Duration::from_millis(20);
/// A run that only waits gets its time limit for that, and at least this long.
const LEAST_WAIT: Duration = Duration::from_millis(250);

pub(crate) struct Limits<'a> {
    pub(crate) time: Duration,
    /// The folder whose size is bounded.
    pub(crate) folder: Option<&'a Path>,
    pub(crate) is_wanted: &'a (dyn Fn() -> bool + Sync),
}

/// The watch over one run.
pub(crate) struct Watch<'a> {
    site: &'a Site,
    limits: &'a Limits<'a>,
    sampler: Sampler,
    sampled: Instant,
    /// What a warm runner had used before this run. It is looked up only once a run turns out long.
    earlier_time: Option<Duration>,
    usage: Usage,
    waited: Duration,
    most_wait: Duration,
    turn: Option<Turn<'a>>,
    denials: Vec<Denial>,
}

impl<'a> Watch<'a> {
    pub(crate) fn new(site: &'a Site, process: &Process, limits: &'a Limits<'a>) -> Self {
        Self {
            site,
            limits,
            sampler: Sampler::new(process.id()),
            sampled: Instant::now(),
            earlier_time: (process.role != Role::Server).then_some(Duration::ZERO),
            usage: Usage::default(),
            waited: Duration::ZERO,
            most_wait: limits.time,
            turn: None,
            denials: Vec::new(),
        }
    }

    pub(crate) fn waiting_at_most(self, most_wait: Duration) -> Self {
        Self { most_wait, ..self }
    }

    /// How long to wait for the process before the next [look](Watch::look).
    pub(crate) fn patience(&self) -> Duration {
        SAMPLING.saturating_sub(self.sampled.elapsed())
    }

    /// How the run ends, if it has passed a limit.
    pub(crate) fn look(&mut self, process: &Process, streams: &Streams) -> Result<Option<Ending>> {
        if !self.patience().is_zero() {
            return Ok(None);
        } else if !(self.limits.is_wanted)() {
            return Err(Error::interrupted());
        }
        let (mut now, memory) = (self.sampler.sample(), &self.site.memory);
        now.time = now.time.saturating_sub(*self.earlier_time.get_or_insert(now.time));
        // A machine that was asleep, or that gave carom no turn, says nothing of the time between.
        self.waited += if now.is_working { Duration::ZERO } else { self.sampled.elapsed().min(2 * SAMPLING) };
        self.usage = Usage { time: now.time.max(self.usage.time), memory: now.memory.max(self.usage.memory), ..now };
        if now.memory > memory.share && now.memory <= memory.cap && self.turn.is_none() {
            self.await_turn(process)?;
        }
        self.sampled = Instant::now();
        let most_bytes = if process.role == Role::Compiler { MOST_BUILD_BYTES } else { MOST_RUN_BYTES };
        let bytes = self.limits.folder.map_or(0, |folder| workspace::size(folder, most_bytes) + now.unlisted_bytes);
        let has_too_many = now.tasks > MOST_TASKS && ![Role::Command, Role::Compiler].contains(&process.role);
        self.denials.extend((bytes > most_bytes).then_some(Denial::Disk(most_bytes)));
        self.denials.extend(has_too_many.then_some(Denial::Processes(MOST_TASKS)));
        Ok(match () {
            () if streams.is_flooded()? => Some(Ending::Flooded),
            () if now.memory > memory.cap => Some(Ending::OutOfMemory),
            () if !self.denials.is_empty() => Some(Ending::Killed("SIGKILL".to_owned())),
            () if now.time >= self.limits.time || self.waited >= self.most_wait.max(LEAST_WAIT) => {
                Some(Ending::TimedOut)
            }
            () => None,
        })
    }

    fn await_turn(&mut self, process: &Process) -> Result<()> {
        process.pause(true);
        while self.turn.is_none() {
            if !(self.limits.is_wanted)() {
                return Err(Error::interrupted());
            }
            self.turn = self.site.memory.take_turn();
            std::thread::sleep(if self.turn.is_some() { Duration::ZERO } else { SAMPLING });
        }
        process.pause(false);
        Ok(())
    }

    /// Whether the run has needed more than its share of the memory.
    pub(crate) fn has_grown_large(&self) -> bool {
        self.turn.is_some()
    }

    /// The outcome, but for the streams.
    pub(crate) fn outcome(self, process: &mut Process, ending: Ending) -> Outcome {
        let mut outcome = Outcome::new(ending, "");
        (outcome.time, outcome.memory, outcome.waited) = (self.usage.time, self.usage.memory, self.waited);
        outcome.denials = process.supervisor.as_mut().map(crate::confine::Supervisor::end_run).unwrap_or_default();
        let is_new = |denial: &Denial| !outcome.denials.contains(denial);
        outcome.denials.extend(self.denials.into_iter().filter(is_new).collect::<Vec<_>>());
        outcome.has_read_input = false;
        outcome
    }
}

/// Waits until the process ends or has to be ended. The outcome has nothing of the streams yet.
pub(crate) fn until_end(site: &Site, process: &mut Process, streams: &Streams, limits: &Limits) -> Result<Outcome> {
    let mut watch = Watch::new(site, process, limits);
    #[cfg(target_os = "linux")]
    let end = rustix::process::Pid::from_raw(process.id().cast_signed())
        .and_then(|id| rustix::process::pidfd_open(id, rustix::process::PidfdFlags::empty()).ok());
    let ending = loop {
        #[cfg(target_os = "linux")]
        let has_waited =
            end.as_ref().map(|end| crate::confine::wait_for(end, process.supervisor.as_mut(), watch.patience()));
        #[cfg(not(target_os = "linux"))]
        let has_waited = None::<bool>;
        if has_waited.is_none() {
            std::thread::sleep(Duration::from_micros(500));
        }
        if let Some((status, usage)) = process.reap()? {
            (watch.usage.time, watch.usage.memory) =
                (usage.time.max(watch.usage.time), usage.memory.max(watch.usage.memory));
            break if streams.is_flooded()? { Ending::Flooded } else { ending(status) };
        } else if let Some(ending) = watch.look(process, streams)? {
            break ending;
        }
    };
    Ok(watch.outcome(process, ending))
}

#[cfg(unix)]
pub(crate) fn ending(status: ExitStatus) -> Ending {
    use rustix::process::Signal;
    match (status.code(), std::os::unix::process::ExitStatusExt::signal(&status).and_then(Signal::from_named_raw)) {
        (Some(code), _) => Ending::Exited(code),
        (None, Some(Signal::SEGV | Signal::BUS)) => Ending::MemoryFault,
        (None, _) => Ending::Killed(status.to_string()),
    }
}

#[cfg(not(unix))]
pub(crate) fn ending(status: ExitStatus) -> Ending {
    match status.code().unwrap_or(1) {
        // Windows reports an access violation, or a full stack.
        code if matches!(code.cast_unsigned(), 0xc000_0005 | 0xc000_00fd) => Ending::MemoryFault,
        code => Ending::Exited(code),
    }
}
