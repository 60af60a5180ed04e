//! How much memory the process may use.

use std::fmt::Display;
use std::sync::OnceLock;

use carom::tilt::{Progress, Unfinished};
use indicatif::HumanBytes;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate};

use crate::failure::{Exit, Failure};
use crate::language::{tr, worded};

/// The program's code, stacks and buffers.
const PROCESS_BYTES: u64 = 6 << 20;

/// The bound on the whole process. The machine is asked only when a job turns out large, since that takes longer
/// than solving a small board.
pub(crate) struct Memory {
    pub(crate) given: Option<u64>,
    default: OnceLock<u64>,
    held: u64,
}

impl Memory {
    pub(crate) fn new(given: Option<u64>) -> Self {
        Self { given, default: OnceLock::new(), held: 0 }
    }

    /// Counts bytes that stay in use to the end.
    pub(crate) fn hold(&mut self, bytes: u64) {
        self.held += bytes;
    }

    pub(crate) fn afford_picture(&self, bytes: u64) -> Result<(), Failure> {
        match bytes.checked_sub(self.for_work()) {
            Some(lack) => Err(self.exhausted(tr!("memory-for-picture", more = HumanBytes(lack)))),
            None => Ok(()),
        }
    }

    fn total(&self) -> u64 {
        self.given.unwrap_or_else(|| *self.default.get_or_init(default))
    }

    pub(crate) fn exhausted(&self, what: impl Display) -> Failure {
        Failure::new(Exit::OutOfBudget, what).remedy(tr!("memory-remedy", limit = HumanBytes(self.total())))
    }

    /// What is left for the job itself. A share is kept back for the gaps that the allocator leaves.
    pub(crate) fn for_work(&self) -> u64 {
        (self.total().saturating_sub(PROCESS_BYTES + self.held) / 16 * 15).max(64 << 10)
    }
}

/// What to say of a search that ran out of the `allowed` bytes.
pub(crate) fn shortfall(unfinished: Unfinished, allowed: u64) -> String {
    match unfinished.progress {
        Progress { positions: 0, memory, .. } => {
            tr!("memory-for-board", more = HumanBytes(memory.saturating_sub(allowed)))
        }
        _ => worded(&unfinished),
    }
}

/// Three quarters of what is free on the machine, or in the control group: a container, a systemd unit or a Slurm job.
fn default() -> u64 {
    let free = sysinfo::System::new().ok().map(|mut system| {
        system.refresh_memory();
        let own = sysinfo::get_current_pid().ok().and_then(|pid| {
            system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, ProcessRefreshKind::nothing());
            system.process(pid)?.cgroup_limits()
        });
        let groups = own.into_iter().chain(system.cgroup_limits());
        groups.map(|limits| limits.total_memory.saturating_sub(limits.rss)).fold(system.available_memory(), u64::min)
    });
    let share = free.filter(|&free| free > 0).map_or(1 << 30, |free| free / 4 * 3);
    // Each thread's stack and heap reserve address space that they never use.
    share.min(address_space().map_or(u64::MAX, |limit| limit / 3))
}

#[cfg(unix)]
fn address_space() -> Option<u64> {
    rustix::process::getrlimit(rustix::process::Resource::As).current
}

#[cfg(not(unix))]
fn address_space() -> Option<u64> {
    None
}
