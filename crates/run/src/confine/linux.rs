//! What is done to a process between its fork and its program.
#![expect(unsafe_code, reason = "it is made of system calls")]

use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Signal, getpid, set_child_subreaper, set_parent_process_death_signal};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::calls::Filters;
use super::files;
use super::supervisor::Handover;
use crate::process::{Launch, Role};
use crate::streams::Streams;

/// Whether this system can confine a program. It is tried on a thread that does nothing else.
pub fn can_confine() -> bool {
    let attempt = || {
        let ruleset = files::ruleset(&super::Access { readable: Vec::new(), writable: Vec::new() })?;
        files::enforce(ruleset)?;
        Filters::new(Role::Compiler)?.enforce(None)
    };
    std::thread::Builder::new().spawn(attempt).is_ok_and(|thread| thread.join().is_ok_and(|result| result.is_ok()))
}

/// Makes `command` confine itself as it starts. If it cannot, it does not start.
pub(crate) fn prepare(
    command: &mut Command,
    is_confined: bool,
    launch: &Launch,
    streams: &Streams,
) -> io::Result<Option<Handover>> {
    if launch.role == Role::Command {
        return Ok(None);
    }
    let inherited: Vec<RawFd> =
        streams.files.iter().filter(|_| launch.role == Role::Server).map(AsRawFd::as_raw_fd).collect();
    let (handover, socket) =
        (is_confined && launch.role != Role::Compiler).then(|| Handover::new(launch)).transpose()?.unzip();
    let mut cage = is_confined
        .then(|| io::Result::Ok((files::ruleset(&launch.access)?, Filters::new(launch.role)?)))
        .transpose()?;
    let confine = move || {
        set_parent_process_death_signal(Some(Signal::KILL))?;
        // Orphans stay its children, so that their time counts, and so that a warm runner knows of them.
        set_child_subreaper(Some(getpid()))?;
        // SAFETY: this only marks descriptors, such as those that the user's shell has left open.
        let is_marked = unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) } == 0;
        for &stream in &inherited {
            // SAFETY: the streams outlive the start of the process.
            fcntl_setfd(unsafe { BorrowedFd::borrow_raw(stream) }, FdFlags::empty())?;
        }
        let Some((ruleset, mut filters)) = cage.take() else { return Ok(()) };
        if !is_marked {
            return Err(io::ErrorKind::Unsupported.into());
        }
        // Root keeps its name and loses its powers. Landlock then sets `no_new_privs`, so `exec` gives none back.
        let none = CapabilitySet::empty();
        set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
        files::enforce(ruleset)?;
        filters.enforce(socket.as_ref())
    };
    // SAFETY: all that takes memory or a lock was made before the fork, and the closure only makes system calls with it.
    // The memory that it frees is safe to free in the forks of glibc and musl.
    unsafe { command.pre_exec(confine) };
    Ok(handover)
}
