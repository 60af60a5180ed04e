//! The system calls that a confined process may make. Any that is not listed here fails as if the kernel lacked it.
#![allow(clippy::wildcard_imports, reason = "the lists name over a hundred constants")]

use std::collections::BTreeMap;
use std::io;
use std::os::fd::OwnedFd;
use std::sync::LazyLock;

use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule};

use super::supervisor;
use crate::process::Role;

/// Those that act on the process itself, or on files under Landlock's rules.
#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev, SYS_lseek, SYS_close,
    SYS_close_range, SYS_openat, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fcntl, SYS_ioctl, SYS_flock, SYS_ftruncate, SYS_fsync,
    SYS_fdatasync, SYS_copy_file_range, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat,
    SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat,
    SYS_renameat2, SYS_linkat, SYS_symlinkat, SYS_umask, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise,
    SYS_msync, SYS_mincore, SYS_brk, SYS_membarrier, SYS_clone, SYS_clone3, SYS_execve, SYS_execveat, SYS_wait4, SYS_waitid,
    SYS_exit, SYS_exit_group, SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_prctl, SYS_prlimit64,
    SYS_getrusage, SYS_times, SYS_sched_yield, SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler,
    SYS_sched_get_priority_max, SYS_sched_get_priority_min, SYS_getpriority, SYS_getcpu, SYS_rt_sigaction,
    SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending, SYS_rt_sigtimedwait, SYS_sigaltstack,
    SYS_restart_syscall, SYS_kill, SYS_tgkill, SYS_tkill, SYS_nanosleep, SYS_clock_nanosleep, SYS_clock_gettime,
    SYS_clock_getres, SYS_gettimeofday, SYS_setitimer, SYS_getitimer, SYS_timer_create, SYS_timer_settime,
    SYS_timer_delete, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_getpid,
    SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getresuid,
    SYS_getresgid, SYS_getgroups, SYS_setresuid, SYS_setresgid, SYS_capget, SYS_uname, SYS_sysinfo, SYS_getrandom,
    SYS_socket, SYS_socketpair, SYS_sendto, SYS_recvfrom, SYS_recvmsg, SYS_getsockname, SYS_getsockopt, SYS_shutdown,
    SYS_fallocate,
];
/// Landlock does not hold these. Tools fail if they are refused, so they succeed and do nothing.
const IGNORED: &[c_long] = &[SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat];
/// The calls that start a process or a thread.
const STARTING: &[c_long] = &[SYS_clone, SYS_clone3];
/// The calls that name a file, with the argument that does.
const NAMING: &[(c_long, usize)] = &[(SYS_openat, 1), (SYS_mkdirat, 1), (SYS_unlinkat, 1), (SYS_renameat2, 1)];

/// Older forms of the same calls.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
mod older {
    use libc::*;

    pub(super) const ALLOWED: &[c_long] = &[
        SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir, SYS_rmdir, SYS_unlink,
        SYS_rename, SYS_renameat, SYS_link, SYS_symlink, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_wait,
        SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_time, SYS_alarm, SYS_pause, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit,
        SYS_sendfile,
    ];
    pub(super) const IGNORED: &[c_long] = &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes];
    pub(super) const STARTING: &[c_long] = &[SYS_fork, SYS_vfork];
    pub(super) const NAMING: &[(c_long, usize)] =
        &[(SYS_open, 0), (SYS_creat, 0), (SYS_mkdir, 0), (SYS_rmdir, 0), (SYS_unlink, 0), (SYS_rename, 0), (SYS_renameat, 1)];
    pub(super) const OPEN: Option<c_long> = Some(SYS_open);
}

#[cfg(not(target_arch = "x86_64"))]
mod older {
    use libc::c_long;

    /// `renameat`, `getrlimit` and `setrlimit`, which libc does not name on every processor.
    pub(super) const ALLOWED: &[c_long] = &[38, 163, 164];
    pub(super) const IGNORED: &[c_long] = &[];
    pub(super) const STARTING: &[c_long] = &[];
    pub(super) const NAMING: &[(c_long, usize)] = &[(38, 1)];
    pub(super) const OPEN: Option<c_long> = None;
}

/// Stands for the process's own id, which is known only after the fork.
const OWN_ID: u32 = 0x7fff_fedc;

pub(super) fn starts_a_task(call: c_long) -> bool {
    STARTING.contains(&call) || older::STARTING.contains(&call)
}

/// Which argument of a call names a file, and whether the next one holds the flags of `open`.
pub(super) fn named_file(call: c_long) -> Option<(usize, bool)> {
    let &(_, argument) = NAMING.iter().chain(older::NAMING).find(|&&(known, _)| known == call)?;
    Some((argument, call == SYS_openat || Some(call) == older::OPEN))
}

/// For each call, the cases in which a filter takes it. With none, it always does.
type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

fn always<'a>(calls: impl IntoIterator<Item = &'a c_long>) -> Rules {
    calls.into_iter().map(|&call| (call, Vec::new())).collect()
}

/// The uses of allowed calls that would reach beyond the process.
fn refused() -> Option<Rules> {
    let when = |conditions: &[(u8, SeccompCmpOp, u64)]| {
        let condition = |(argument, operator, value): &(u8, SeccompCmpOp, u64)| {
            SeccompCondition::new(*argument, SeccompCmpArgLen::Dword, operator.clone(), *value).ok()
        };
        SeccompRule::new(conditions.iter().map(condition).collect::<Option<_>>()?).ok()
    };
    let other_process = || when(&[(0, Ne, OWN_ID.into()), (0, Ne, 0)]);
    let harmless_controls =
        [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|control| (1, Ne, (control as u32).into()));
    let mut rules = Rules::from([
        (SYS_socket, vec![]),
        (SYS_sendto, vec![when(&[(5, Ne, 0)])?]),
        (SYS_kill, vec![other_process()?]),
        (SYS_tgkill, vec![other_process()?]),
        (SYS_tkill, vec![other_process()?]),
        (SYS_prlimit64, vec![other_process()?]),
        // A file's owner gets signals from it. 15 is `F_SETOWN_EX`.
        (
            SYS_fcntl,
            [F_SETOWN, 15, F_SETLEASE, F_SETPIPE_SZ]
                .into_iter()
                .map(|command| when(&[(1, Eq, command as u64)]))
                .collect::<Option<_>>()?,
        ),
        (SYS_ioctl, vec![when(&harmless_controls)?]),
        (
            SYS_prctl,
            [PR_SET_PDEATHSIG, PR_SET_CHILD_SUBREAPER, PR_SET_DUMPABLE]
                .into_iter()
                .map(|option| when(&[(0, Eq, option as u64)]))
                .collect::<Option<_>>()?,
        ),
        // Any other mode takes space that the file's size does not show.
        (SYS_fallocate, vec![when(&[(1, Ne, 0)])?]),
    ]);
    // Before Linux 6.2, Landlock lets a file that may only be read be emptied by opening it.
    for (call, flags) in [(SYS_openat, 2)].into_iter().chain(older::OPEN.map(|call| (call, 1))) {
        let empties = |mode: c_int| when(&[(flags, MaskedEq((O_TRUNC | O_ACCMODE) as u64), (O_TRUNC | mode) as u64)]);
        rules.insert(call, vec![empties(O_RDONLY)?, empties(O_ACCMODE)?]);
    }
    Some(rules)
}

/// The kernel runs all of a process's filters, and takes the strictest answer.
#[derive(Clone)]
pub(super) struct Filters {
    listed: BpfProgram,
    ignored: BpfProgram,
    /// Refuses by itself, where there is no supervisor.
    refusing: BpfProgram,
    /// Passes those calls, and more, to the supervisor.
    supervised: BpfProgram,
}

fn compile(is_traced: bool) -> Option<Filters> {
    let program = |rules, otherwise, action| {
        BpfProgram::try_from(
            SeccompFilter::new(rules, otherwise, action, std::env::consts::ARCH.try_into().ok()?).ok()?,
        )
        .ok()
    };
    let ignored = || IGNORED.iter().chain(older::IGNORED);
    let listed = always(ALLOWED.iter().chain(older::ALLOWED).chain(ignored()));
    let mut supervised = refused()?;
    let naming = NAMING.iter().chain(older::NAMING).map(|(call, _)| call).filter(|_| is_traced);
    supervised.extend(always(STARTING.iter().chain(older::STARTING).chain(naming)));
    let mut supervised = program(supervised, SeccompAction::Allow, SeccompAction::Trace(0))?;
    // The crate has no action for this.
    supervised.iter_mut().filter(|step| step.k == SECCOMP_RET_TRACE).for_each(|step| step.k = SECCOMP_RET_USER_NOTIF);
    Some(Filters {
        listed: program(listed, SeccompAction::Errno(ENOSYS as u32), SeccompAction::Allow)?,
        ignored: program(always(ignored()), SeccompAction::Allow, SeccompAction::Errno(0))?,
        refusing: program(refused()?, SeccompAction::Allow, SeccompAction::Errno(EACCES as u32))?,
        supervised,
    })
}

impl Filters {
    pub(super) fn new(role: Role) -> io::Result<Self> {
        static COMPILED: LazyLock<[Option<Filters>; 2]> = LazyLock::new(|| [false, true].map(compile));
        COMPILED[usize::from(role == Role::TracedRun)].clone().ok_or_else(|| io::ErrorKind::Unsupported.into())
    }

    /// Confines the calling thread, and all that it starts. A supervisor's end of the filter goes through `socket`.
    pub(super) fn enforce(&mut self, socket: Option<&OwnedFd>) -> io::Result<()> {
        for step in self.refusing.iter_mut().chain(&mut self.supervised).filter(|step| step.k == OWN_ID) {
            step.k = std::process::id();
        }
        // A process can have only one supervisor, and a container may have given it one.
        let is_supervised = socket.map_or(Ok(false), |socket| supervisor::install(&self.supervised, socket))?;
        // The list comes last, since it leaves out the call that adds a filter.
        let filters = [&self.refusing, &self.ignored, &self.listed];
        let apply =
            |filter: &&BpfProgram| seccompiler::apply_filter(filter).map_err(|_| io::ErrorKind::Unsupported.into());
        filters[usize::from(is_supervised)..].iter().try_for_each(apply)
    }
}
