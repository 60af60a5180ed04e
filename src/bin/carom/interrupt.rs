//! Ctrl-C, held back while there is something to finish or to clean up.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

/// What shells report for a process that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

static SHIELDS: AtomicUsize = AtomicUsize::new(0);
static IS_PENDING: AtomicBool = AtomicBool::new(false);

/// While one exists, Ctrl-C and a request to terminate only set [`is_pending`]. The process ends when the last one is
/// dropped, so whatever was made after a shield is cleaned up first.
pub(crate) struct Shield(());

impl Shield {
    pub(crate) fn raise() -> Self {
        static HANDLER: Once = Once::new();
        SHIELDS.fetch_add(1, SeqCst);
        // Without a handler, Ctrl-C ends the process at once, as usual.
        HANDLER.call_once(|| _ = listen());
        Self(())
    }
}

impl Drop for Shield {
    fn drop(&mut self) {
        SHIELDS.fetch_sub(1, SeqCst);
        exit_if_due();
    }
}

#[cfg(unix)]
fn listen() -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    // With any handler, a write past the limit on file size fails like any other, and does not kill the process.
    signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default())?;
    // A handler would undo `nohup`. Where only the system knows whether a hangup is ignored, it is left to the system.
    let ignored = std::fs::read_to_string("/proc/self/status").ok().and_then(|status| {
        u64::from_str_radix(status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?.trim(), 16).ok()
    });
    let hangup = ignored.filter(|ignored| ignored >> (SIGHUP - 1) & 1 == 0).map(|_| SIGHUP);
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM].into_iter().chain(hangup))?;
    std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| on_signal())).map(drop)
}

#[cfg(not(unix))]
fn listen() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(on_signal)
}

fn on_signal() {
    IS_PENDING.store(true, SeqCst);
    exit_if_due();
}

fn exit_if_due() {
    if is_pending() && SHIELDS.load(SeqCst) == 0 {
        std::process::exit(INTERRUPTED);
    }
}

pub(crate) fn is_pending() -> bool {
    IS_PENDING.load(SeqCst)
}

/// For a command to which Ctrl-C is the ordinary way to finish.
pub(crate) fn acknowledge() {
    IS_PENDING.store(false, SeqCst);
}
