//! Answers the system calls that seccomp passes to carom, and lists what was refused.
//!
//! It decides only by a call's own numbers, which the program cannot change meanwhile. A path is read for the report
//! alone: the call goes on to Landlock, which decides.
#![expect(unsafe_code, reason = "it is made of system calls")]

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use carom_job::Denial;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::net::{
    self, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer, SendAncillaryMessage,
};

use super::{Access, MOST_TASKS, calls, files};
use crate::process::Launch;
use crate::usage::is_in_group;

const MOST_DENIALS: usize = 64;
/// `SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP`, from Linux 6.6: the two sides take turns on one core.
const TAKE_TURNS: libc::c_ulong = 1;

/// carom's side of a process that is about to start.
pub(crate) struct Handover {
    socket: OwnedFd,
    access: Access,
}

pub(crate) struct Supervisor {
    listener: OwnedFd,
    group: u32,
    access: Access,
    started: usize,
    denials: Vec<Denial>,
}

/// In the new process: adds the filter, and sends its other end to carom. False if there can be no supervisor.
pub(super) fn install(filter: &[seccompiler::sock_filter], socket: &OwnedFd) -> io::Result<bool> {
    let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_ptr().cast_mut().cast() };
    let (mode, flags) = (libc::SECCOMP_SET_MODE_FILTER, libc::SECCOMP_FILTER_FLAG_NEW_LISTENER);
    // SAFETY: the kernel only reads the program, whose steps have the layout of its own.
    let listener = unsafe { libc::syscall(libc::SYS_seccomp, mode, flags, &raw const program) };
    if listener < 0 {
        return Ok(false);
    }
    // SAFETY: the call has just opened it.
    let listener = unsafe { OwnedFd::from_raw_fd(listener as i32) };
    let (mut space, sent) = ([MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))], [listener.as_fd()]);
    let mut control = SendAncillaryBuffer::new(&mut space);
    control.push(SendAncillaryMessage::ScmRights(&sent));
    net::sendmsg(socket, &[IoSlice::new(&[0])], &mut control, net::SendFlags::empty())?;
    Ok(true)
}

impl Handover {
    /// With the socket for the new process.
    pub(super) fn new(launch: &Launch) -> io::Result<(Self, OwnedFd)> {
        let (socket, theirs) =
            net::socketpair(net::AddressFamily::UNIX, net::SocketType::DGRAM, net::SocketFlags::CLOEXEC, None)?;
        Ok((Self { socket, access: launch.access.clone() }, theirs))
    }

    /// Once the process has started.
    pub(crate) fn receive(self, group: u32) -> Option<Supervisor> {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
        let (mut control, flags) =
            (RecvAncillaryBuffer::new(&mut space), RecvFlags::DONTWAIT | RecvFlags::CMSG_CLOEXEC);
        net::recvmsg(&self.socket, &mut [IoSliceMut::new(&mut [0])], &mut control, flags).ok()?;
        let RecvAncillaryMessage::ScmRights(mut received) = control.drain().next()? else { return None };
        let listener = received.next()?;
        // SAFETY: the call takes a number.
        unsafe { libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SET_FLAGS, TAKE_TURNS) };
        Some(Supervisor { listener, group, access: self.access, started: 0, denials: Vec::new() })
    }
}

/// Waits until there is something to read or to answer, or for `patience`. Returns whether `awaited` can be read.
pub(crate) fn wait_for(awaited: &impl AsFd, supervisor: Option<&mut Supervisor>, patience: Duration) -> bool {
    let listener = supervisor.as_ref().map_or(awaited.as_fd(), |supervisor| supervisor.listener.as_fd());
    let mut watched = [PollFd::new(awaited, PollFlags::IN), PollFd::new(&listener, PollFlags::IN)];
    _ = poll(&mut watched, patience.try_into().ok().as_ref());
    let (is_ready, is_asked) = (!watched[0].revents().is_empty(), watched[1].revents().contains(PollFlags::IN));
    if let Some(supervisor) = supervisor.filter(|_| is_asked) {
        supervisor.answer();
    }
    is_ready
}

impl Supervisor {
    /// What the run was refused. A warm runner's next run starts from nothing.
    pub(crate) fn end_run(&mut self) -> Vec<Denial> {
        self.started = 0;
        std::mem::take(&mut self.denials)
    }

    fn answer(&mut self) {
        // SAFETY: it is made of numbers, and the kernel wants them zero.
        let mut call: libc::seccomp_notif = unsafe { std::mem::zeroed() };
        // SAFETY: the kernel fills in the struct that this control is defined for.
        if unsafe { libc::ioctl(self.listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut call) } != 0 {
            return;
        }
        let (error, denial) = self.decide(&call);
        if let Some(denial) =
            denial.filter(|denial| !self.denials.contains(denial) && self.denials.len() < MOST_DENIALS)
        {
            self.denials.push(denial);
        }
        let flags = if error == 0 { libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32 } else { 0 };
        let response = libc::seccomp_notif_resp { id: call.id, val: 0, error: -error, flags };
        // SAFETY: the kernel only reads the struct that this control is defined for. It fails if the caller is gone.
        unsafe { libc::ioctl(self.listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SEND, &raw const response) };
    }

    /// The error with which the call fails, or 0 if it goes on.
    fn decide(&mut self, call: &libc::seccomp_notif) -> (i32, Option<Denial>) {
        let (number, first) = (libc::c_long::from(call.data.nr), call.data.args[0] as i32);
        if calls::starts_a_task(number) {
            self.started += 1;
            return if self.started <= MOST_TASKS {
                (0, None)
            } else {
                (libc::EAGAIN, Some(Denial::Processes(MOST_TASKS)))
            };
        } else if let Some((argument, has_flags)) = calls::named_file(number) {
            let flags = if has_flags { call.data.args[argument + 1] as i32 } else { libc::O_WRONLY };
            let empties_unwritten =
                flags & libc::O_TRUNC != 0 && ![libc::O_WRONLY, libc::O_RDWR].contains(&(flags & libc::O_ACCMODE));
            return (if empties_unwritten { libc::EACCES } else { 0 }, self.foresee(call, argument, flags));
        }
        match number {
            libc::SYS_kill | libc::SYS_tgkill | libc::SYS_tkill
                if first > 0 && is_in_group(first as u32, self.group) =>
            {
                (0, None)
            }
            libc::SYS_kill | libc::SYS_tgkill | libc::SYS_tkill => (libc::EPERM, Some(Denial::Signal)),
            libc::SYS_ioctl => (libc::ENOTTY, None),
            // The C library looks for a local cache of user names through a socket.
            libc::SYS_socket => (libc::EACCES, (first != libc::AF_UNIX).then_some(Denial::Network)),
            _ => (libc::EACCES, None),
        }
    }

    /// What Landlock will say to a call that names a file.
    fn foresee(&self, call: &libc::seccomp_notif, argument: usize, flags: i32) -> Option<Denial> {
        let mut name = [0; libc::PATH_MAX as usize];
        File::open(format!("/proc/{}/mem", call.pid)).ok()?.read_at(&mut name, call.data.args[argument]).ok()?;
        let name = Path::new(OsStr::from_bytes(name.split(|&byte| byte == 0).next()?));
        let start = match call.data.args[0] as i32 {
            folder @ 0.. if argument > 0 => format!("/proc/{}/fd/{folder}", call.pid),
            _ => format!("/proc/{}/cwd", call.pid),
        };
        let path = fs::read_link(start).ok()?.join(name);
        // These lead through `/proc/self`, which for carom is another process.
        if path.ends_with("dev/stdin")
            || ["/dev/stdout", "/dev/stderr", "/dev/null", "/dev/fd", "/proc/self"]
                .iter()
                .any(|own| path.starts_with(own))
        {
            return None;
        }
        let real =
            path.canonicalize().ok().or_else(|| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))?;
        let is_under = |folder: &PathBuf| folder.canonicalize().is_ok_and(|folder| real.starts_with(folder));
        let shown = name.to_string_lossy().into_owned();
        if self.access.writable.iter().any(is_under) {
            None
        } else if flags & (libc::O_ACCMODE | libc::O_CREAT) != 0 {
            Some(Denial::Write(shown))
        } else {
            let is_readable = files::SYSTEM.iter().any(|folder| real.starts_with(folder))
                || self.access.readable.iter().any(is_under);
            (real.exists() && !is_readable && flags & libc::O_PATH == 0).then_some(Denial::Read(shown))
        }
    }
}
