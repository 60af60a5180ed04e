//! Keeps a build or a run to itself, without root and without namespaces.
//!
//! | What | Held by |
//! |---|---|
//! | Which files it reads and writes | Landlock, in `files.rs` |
//! | Sockets, signals, leaving its process group, and all else that a solution has no use for | seccomp, in `calls.rs` |
//! | How many processes it starts, and the list of what was refused | `supervisor.rs`, to which seccomp passes some calls |
//! | Time, memory and the size of its folder | `../watch.rs` |
//!
//! Only Linux has these, from 5.13.

#[cfg(target_os = "linux")]
mod calls;
#[cfg(target_os = "linux")]
mod files;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod supervisor;

use std::path::PathBuf;

#[cfg(not(target_os = "linux"))]
pub use self::elsewhere::can_confine;
#[cfg(not(target_os = "linux"))]
pub(crate) use self::elsewhere::{Supervisor, prepare};
#[cfg(target_os = "linux")]
pub use self::linux::can_confine;
#[cfg(target_os = "linux")]
pub(crate) use self::linux::prepare;
#[cfg(target_os = "linux")]
pub(crate) use self::supervisor::{Supervisor, wait_for};

/// The most processes and threads that a run may start.
pub(crate) const MOST_TASKS: usize = 256;

/// What a process may reach beside the system's own programs and libraries.
#[derive(Clone)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
pub(crate) struct Access {
    pub(crate) readable: Vec<PathBuf>,
    pub(crate) writable: Vec<PathBuf>,
}

/// Whether runtimes look there by themselves.
pub(crate) fn is_of_system(path: &str) -> bool {
    ["/etc/", "/proc/", "/sys/", "/dev/", "/run/", "/usr/"].iter().any(|folder| path.starts_with(folder))
}

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    use std::process::Command;

    use crate::process::Launch;
    use crate::streams::Streams;

    /// There is never one here.
    pub(crate) enum Supervisor {}

    impl Supervisor {
        pub(crate) fn receive(self, _: u32) -> Option<Self> {
            match self {}
        }

        pub(crate) fn end_run(&mut self) -> Vec<carom_job::Denial> {
            match *self {}
        }
    }

    /// Whether this system can confine a program.
    pub fn can_confine() -> bool {
        false
    }

    pub(crate) fn prepare(
        _: &mut Command,
        is_confined: bool,
        _: &Launch,
        _: &Streams,
    ) -> std::io::Result<Option<Supervisor>> {
        if is_confined { Err(std::io::ErrorKind::Unsupported.into()) } else { Ok(None) }
    }
}
