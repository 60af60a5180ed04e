//! Keeps all runs together within the machine's memory.
//!
//! Each run has a share. One at a time may go beyond that, up to the cap, and any other that would is paused until its
//! turn. So what else is running changes how long a run takes, and never how it ends.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// Far above any judge's limit, and below what would bring a machine down.
const CAP: u64 = 3 << 30;
/// A warm JVM needs about this much.
const LEAST_SHARE: u64 = 256 << 20;

pub(crate) struct Ledger {
    /// A run that holds more is ended.
    pub(crate) cap: u64,
    pub(crate) share: u64,
    pub(crate) threads: usize,
    is_taken: AtomicBool,
}

/// The right to go beyond one's share.
pub(crate) struct Turn<'a>(&'a Ledger);

impl Ledger {
    pub(crate) fn new(total: u64, threads: usize) -> Self {
        let cap = CAP.min(total / 4 * 3);
        let threads = threads.min(usize::try_from((total - cap) / LEAST_SHARE).unwrap_or(usize::MAX)).max(1);
        // Beside the runs, each thread may have a build going, or a warm runner waiting.
        Self { cap, share: (total - cap) / (2 * threads as u64), threads, is_taken: AtomicBool::new(false) }
    }

    pub(crate) fn take_turn(&self) -> Option<Turn<'_>> {
        (!self.is_taken.swap(true, SeqCst)).then(|| Turn(self))
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.0.is_taken.store(false, SeqCst);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shares_and_one_turn_fit_the_memory() {
        for (total, threads) in [(1 << 29, 64), (6 << 30, 16), (64 << 30, 2)] {
            let ledger = Ledger::new(total, threads);
            assert!(ledger.cap + 2 * ledger.share * ledger.threads as u64 <= total && ledger.threads <= threads);
            let turn = ledger.take_turn();
            assert!(turn.is_some() && ledger.take_turn().is_none());
            drop(turn);
            assert!(ledger.take_turn().is_some());
        }
    }
}
