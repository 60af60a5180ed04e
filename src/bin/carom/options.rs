//! Flags that several commands share, so that they read and mean the same everywhere.

use bytesize::ByteSize;
use carom::draw::Language;
use carom::judge::Problem;

use crate::memory::Memory;

pub(crate) const PROBLEM_HELP: &str = "The judge problem: 13459, 13460, 15644, 15653 or 18535 (alias tombraider)";

#[derive(clap::Args, Clone, Copy)]
pub(crate) struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    /// As the library takes it: 0 is one for each core.
    pub(crate) fn requested(self) -> usize {
        self.threads.map_or(0, usize::from)
    }

    pub(crate) fn count(self) -> usize {
        self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
    }
}

#[derive(clap::Args, Clone, Copy)]
pub(crate) struct MemoryLimit {
    /// Bound the memory of the whole process, such as 2GiB [default: three quarters of what is free]
    #[arg(long, value_name = "SIZE")]
    memory: Option<ByteSize>,
}

impl MemoryLimit {
    pub(crate) fn resolve(self) -> Memory {
        Memory::new(self.memory.map(|size| size.as_u64()))
    }
}

#[derive(clap::Args, Clone, Copy)]
pub(crate) struct Lang {
    /// The language of the prose: en or ko [default: that of the locale]
    #[arg(long, value_name = "LANG")]
    lang: Option<Language>,
}

impl Lang {
    pub(crate) fn resolve(self) -> Language {
        self.lang.or_else(|| sys_locale::get_locale()?.parse().ok()).unwrap_or_default()
    }
}

/// The tighter of `--max-tilts` and the problem's own limit.
pub(crate) fn tilt_limit(max_tilts: Option<usize>, problem: Option<Problem>) -> usize {
    max_tilts.into_iter().chain(problem.and_then(Problem::max_tilts)).min().unwrap_or(usize::MAX)
}
