//! What a running process and its children have used so far.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    pub(crate) time: Duration,
    pub(crate) memory: u64,
    /// Processes and threads.
    pub(crate) tasks: usize,
    /// The bytes of the files that it has removed and still holds.
    pub(crate) unlisted_bytes: u64,
    /// Whether any thread has work, however busy the machine is.
    pub(crate) is_working: bool,
}

/// Looks at one process group again and again.
pub(crate) struct Sampler {
    group: u32,
    /// The time of each member that has been seen, which may be gone now.
    times: std::collections::HashMap<u32, Duration>,
}

impl Sampler {
    pub(crate) fn new(group: u32) -> Self {
        Self { group, times: std::collections::HashMap::new() }
    }

    #[cfg(target_os = "linux")]
    pub(crate) fn sample(&mut self) -> Usage {
        use std::fs;
        use std::os::unix::fs::MetadataExt;

        use rustix::param::{clock_ticks_per_second, page_size};

        let entries = |path: String| fs::read_dir(path).into_iter().flatten().flatten();
        // The fields after the name, which may have spaces. The first is the state, which proc(5) numbers 3.
        let fields = |path: &std::path::Path| {
            let stat = fs::read(path.join("stat")).unwrap_or_default();
            let rest = stat.rsplit(|&byte| byte == b')').next().unwrap_or_default();
            String::from_utf8_lossy(rest).split_whitespace().map(str::to_owned).collect::<Vec<_>>()
        };
        let ticks = |count: u64| Duration::from_millis(count * 1000 / clock_ticks_per_second());
        let (mut usage, mut with_children) = (Usage::default(), Duration::ZERO);
        for entry in entries("/proc".into()) {
            let id = entry.file_name().to_str().and_then(|name| name.parse().ok());
            let Some(id) = id.filter(|&id| is_in_group(id, self.group)) else { continue };
            let process = fields(&entry.path());
            let number = |field: usize| process.get(field - 3).and_then(|text| text.parse().ok()).unwrap_or(0u64);
            let own = self.times.entry(id).or_default();
            *own = ticks(number(14) + number(15)).max(*own);
            with_children += *own + ticks(number(16) + number(17));
            usage.tasks += number(20) as usize;
            let threads: Vec<_> = entries(format!("/proc/{id}/task")).map(|task| fields(&task.path())).collect();
            usage.is_working |=
                threads.iter().any(|thread| thread.first().is_some_and(|state| ["R", "D"].contains(&&**state)));
            // A process whose first thread has ended shows its memory only in the others.
            let pages = threads.iter().filter_map(|thread| thread.get(24 - 3)?.parse::<u64>().ok()).max();
            usage.memory += pages.unwrap_or(0) * page_size() as u64;
            let open = entries(format!("/proc/{id}/fd")).filter_map(|fd| fs::metadata(fd.path()).ok());
            usage.unlisted_bytes += open
                .filter(|file| file.is_file() && file.nlink() == 0 && file.dev() != memory_device())
                .map(|file| file.len())
                .sum::<u64>();
        }
        Usage { time: self.times.values().sum::<Duration>().max(with_children), ..usage }
    }

    /// Only the first process is seen here, and only whether its time has grown.
    #[cfg(not(target_os = "linux"))]
    pub(crate) fn sample(&mut self) -> Usage {
        use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

        let (Ok(mut system), id) = (System::new(), Pid::from_u32(self.group)) else { return Usage::default() };
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, wanted);
        let Some(process) = system.process(id) else { return Usage::default() };
        let time = Duration::from_millis(process.accumulated_cpu_time());
        let is_working = self.times.insert(self.group, time) != Some(time);
        Usage { time, memory: process.memory(), is_working, ..Usage::default() }
    }
}

/// Whether a process or a thread is in a process group.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "rustix takes the group 0 of kernel threads for impossible")]
pub(crate) fn is_in_group(id: u32, group: u32) -> bool {
    // SAFETY: the call takes and returns a number.
    unsafe { libc::getpgid(id.cast_signed()) == group.cast_signed() }
}

/// That of the streams, which have no name either.
#[cfg(target_os = "linux")]
fn memory_device() -> u64 {
    static DEVICE: std::sync::LazyLock<u64> = std::sync::LazyLock::new(|| {
        let file = rustix::fs::memfd_create("", rustix::fs::MemfdFlags::CLOEXEC);
        file.and_then(rustix::fs::fstat).map_or(0, |stat| stat.st_dev)
    });
    *DEVICE
}

/// The most bytes that carom itself has held, where the system tells.
#[cfg(unix)]
pub(crate) fn own_peak_memory() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
    kilobytes.unwrap_or(0u64) << 10
}
