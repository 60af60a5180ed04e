//! Starts a process, which never passes through a shell. Whatever it starts ends with it.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::Duration;

use carom_prose::phrase;
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::build::Site;
use crate::confine::{self, Access, Supervisor};
use crate::error::{Error, Result};
use crate::streams::Streams;
use crate::tool::Tool;
use crate::usage::Usage;

/// What a process is started as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The user's own, which stays as it is.
    Command,
    Compiler,
    Run,
    /// A run of which every refusal is to be listed.
    TracedRun,
    /// A warm runner. Its standard input and output are pipes, and it gets the streams by their paths.
    Server,
}

pub(crate) struct Launch<'a> {
    pub(crate) argv: &'a [OsString],
    pub(crate) env: &'a [(&'a str, &'a OsStr)],
    /// Where it runs, if not in the user's own folder.
    pub(crate) folder: Option<&'a Path>,
    pub(crate) tool: Option<&'a Tool>,
    pub(crate) access: Access,
    pub(crate) role: Role,
}

/// A process with all its children. They are ended when this is dropped.
pub(crate) struct Process {
    child: Box<dyn ChildWrapper>,
    pub(crate) role: Role,
    pub(crate) supervisor: Option<Supervisor>,
}

/// With this, which some editors set, Node.js colours the numbers that it prints.
const COLOUR_VARIABLE: &str = "FORCE_COLOR";

/// The user's own settings are not the judge's, and Node loads certificates before it starts.
pub(crate) fn forget_preferences(command: &mut Command) {
    command.env_remove(COLOUR_VARIABLE).env_remove("NODE_OPTIONS").env_remove("NODE_EXTRA_CA_CERTS");
}

impl Launch<'_> {
    fn set_environment(&self, command: &mut Command, is_confined: bool) {
        if self.role == Role::Command {
            command.env_remove(COLOUR_VARIABLE);
            return;
        } else if is_confined {
            let beside_tool = self.tool.and_then(|tool| tool.path.parent()).map(Path::to_owned);
            let system = ["/usr/local/bin", "/usr/bin", "/bin", "/run/current-system/sw/bin"].map(PathBuf::from);
            let path = std::env::join_paths(beside_tool.into_iter().chain(system)).unwrap_or_default();
            command
                .env_clear()
                .env("PATH", path)
                .env("LC_ALL", "C.UTF-8")
                .envs(self.folder.map(|folder| ("HOME", folder)));
        }
        forget_preferences(command);
        // A compiler's messages are searched for warnings, so they have to be English.
        command.envs([("LANGUAGE", "en"), ("CCACHE_DISABLE", "1")]);
        command.envs(["TMPDIR", "TMP"].into_iter().filter_map(|name| Some((name, self.folder?))));
        command.envs(self.env.iter().copied());
    }
}

impl Process {
    /// `limit` is the processor time after which the system ends it even if carom is gone.
    pub(crate) fn start(site: &Site, launch: &Launch, streams: &Streams, limit: Option<Duration>) -> Result<Self> {
        let mut command = Command::new(&launch.argv[0]);
        command.args(&launch.argv[1..]);
        launch.set_environment(&mut command, site.is_confined);
        if let Some(folder) = launch.folder {
            command.current_dir(folder);
        }
        if launch.role == Role::Server {
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        } else {
            let [input, output, errors] = &streams.files;
            command.stdin(input.try_clone()?).stdout(output.try_clone()?).stderr(errors.try_clone()?);
        }
        let cannot_run = |cause| {
            let error = Error::new(phrase!("cannot-run", command = launch.argv[0].display())).because(cause);
            if launch.role == Role::Command { error.remedy(phrase!("cannot-run-remedy")) } else { error }
        };
        #[cfg(unix)]
        if launch.role != Role::Command {
            set_limits(&mut command, site, launch.role, limit);
        }
        let handover = confine::prepare(&mut command, site.is_confined, launch, streams).map_err(cannot_run)?;
        let mut wrapped = CommandWrap::from(command);
        #[cfg(unix)]
        wrapped.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        {
            _ = limit;
            wrapped.wrap(process_wrap::std::JobObject);
            skip_error_reporting();
        }
        let child = wrapped.spawn().map_err(cannot_run)?;
        Ok(Self { supervisor: handover.and_then(|handover| handover.receive(child.id())), child, role: launch.role })
    }

    /// Also that of its process group.
    pub(crate) fn id(&self) -> u32 {
        self.child.id()
    }

    pub(crate) fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
        self.child.stdin().take().zip(self.child.stdout().take())
    }

    /// Stops the group, or lets it go on. Where that cannot be done, it runs on.
    pub(crate) fn pause(&self, #[cfg_attr(not(unix), expect(unused_variables))] is_paused: bool) {
        #[cfg(unix)]
        {
            use rustix::process::Signal;
            _ = self.child.signal(if is_paused { Signal::STOP } else { Signal::CONT }.as_raw());
        }
    }

    /// The status and the exact usage, if it has ended.
    #[cfg(unix)]
    pub(crate) fn reap(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        let Some(wait4::ResUse { status, rusage }) = wait4::try_wait4_pid(self.id())? else { return Ok(None) };
        // Until it starts its program, a child counts carom's own memory.
        let memory = if rusage.maxrss > crate::usage::own_peak_memory() { rusage.maxrss } else { 0 };
        Ok(Some((status, Usage { time: rusage.utime + rusage.stime, memory, ..Usage::default() })))
    }

    /// The status, if it has ended. Its usage is known only from samples.
    #[cfg(not(unix))]
    pub(crate) fn reap(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        // The job as a whole would wait for what the child leaves running, such as a compiler's server.
        Ok(self.child.inner_mut().try_wait()?.map(|status| (status, Usage::default())))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // This fails if nothing is left to end.
        _ = self.child.start_kill();
        _ = self.child.wait();
    }
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "limits have to be set between fork and exec")]
fn set_limits(command: &mut Command, site: &Site, role: Role, time: Option<Duration>) {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let (file_bytes, stack) = match role {
        Role::Compiler => (crate::watch::MOST_BUILD_BYTES, None),
        _ => (crate::streams::MOST_OUTPUT_BYTES + 1, site.stack),
    };
    let seconds = time.map(|time| time.as_secs().saturating_add(5));
    let limits = [
        (Resource::Core, Some(0)),
        (Resource::Fsize, Some(file_bytes)),
        (Resource::Stack, stack),
        (Resource::Cpu, seconds),
    ];
    let set = move || {
        for (resource, most) in limits {
            if let Some(most) = most.filter(|&most| getrlimit(resource).maximum.is_none_or(|hard| most <= hard)) {
                // A solution may raise its own stack, as it may at the judge.
                let maximum = if resource == Resource::Stack { getrlimit(resource).maximum } else { Some(most) };
                setrlimit(resource, Rlimit { current: Some(most), maximum })?;
            }
        }
        Ok(())
    };
    // SAFETY: it only makes system calls, which is allowed after a fork.
    unsafe { std::os::unix::process::CommandExt::pre_exec(command, set) };
}

/// As near to this many bytes as a run's stack can be made. `None` where a program's stack is fixed when it is linked.
#[cfg_attr(unix, expect(clippy::unnecessary_wraps))]
pub(crate) fn most_stack(#[cfg_attr(not(unix), expect(unused_variables))] bytes: u64) -> Option<u64> {
    #[cfg(unix)]
    return Some(rustix::process::getrlimit(rustix::process::Resource::Stack).maximum.unwrap_or(bytes).min(bytes));
    #[cfg(not(unix))]
    None
}

/// Windows Error Reporting would hold a child that has crashed, which then seems to be out of time.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library cannot set the error mode")]
fn skip_error_reporting() {
    const SEM_NOGPFAULTERRORBOX: u32 = 2;
    // SAFETY: this is its documented signature, and it only sets flags, which children inherit.
    unsafe extern "system" {
        safe fn SetErrorMode(mode: u32) -> u32;
    }
    SetErrorMode(SEM_NOGPFAULTERRORBOX);
}
