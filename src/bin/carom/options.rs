//! Flags that several commands share, so that they read and mean the same everywhere.

use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{bail, ensure};
use bytesize::ByteSize;
use carom::draw::Picture;
use carom::judge::Problem;
use carom::puzzle::Puzzle;
use carom_prose::Worded;

use crate::failure::{Exit, Failure};
use crate::language::{tr, worded};
use crate::memory::Memory;

/// The help of a flag that takes a problem.
pub(crate) fn problem_help(purpose: &str) -> String {
    format!("{purpose}: {}", Problem::choices(true))
}

/// Likewise, for a command that needs the problem's tests.
pub(crate) fn tested_problem_help() -> String {
    format!("The judge problem: {}", Problem::choices(false))
}

pub(crate) fn tested_problem(text: &str) -> Result<Problem, String> {
    parsed(text)
        .and_then(|problem| if Problem::ALL.contains(&problem) { Ok(problem) } else { Err(tr!("problem-not-covered")) })
}

/// A value that the library reads.
pub(crate) fn parsed<T: FromStr<Err: Worded>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error| worded(&error))
}

pub(crate) fn one_to<const MOST: u32>(text: &str) -> Result<u32, String> {
    text.parse().ok().filter(|number| (1..=MOST).contains(number)).ok_or_else(|| tr!("bad-count", most = MOST))
}

#[derive(clap::Args, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = one_to::<{ Threads::MOST as u32 }>)]
    threads: Option<u32>,
}

impl Threads {
    pub(crate) const MOST: u16 = 256;

    /// As the library takes it: 0 is one for each core.
    pub(crate) fn requested(self) -> usize {
        self.threads.unwrap_or(0) as usize
    }

    pub(crate) fn count(self) -> usize {
        self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), |_| self.requested())
    }
}

#[derive(clap::Args, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct MemoryLimit {
    /// Bound the memory of the whole process, such as 2GiB [default: three quarters of what is free]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory: Option<u64>,
}

impl MemoryLimit {
    pub(crate) fn resolve(self) -> Memory {
        Memory::new(self.memory)
    }
}

/// A bare number is bytes, but nobody who writes a small one means that.
fn bytes(text: &str) -> Result<u64, String> {
    let bytes = text.parse::<ByteSize>().map_err(|_| tr!("bad-memory"))?.as_u64();
    if bytes < 1 << 20 && text.parse::<f64>().is_ok() {
        return Err(tr!("bad-memory-unit", number = text));
    }
    Ok(bytes)
}

/// `--max-tilts`, or else the problem's own limit.
pub(crate) fn tilt_limit(max_tilts: Option<usize>, problem: Option<Problem>) -> usize {
    max_tilts.or(problem.and_then(Problem::max_tilts)).unwrap_or(usize::MAX)
}

/// Refuses a `--max-tilts` that the problem would overrule.
pub(crate) fn check_tilt_limit(max_tilts: Option<usize>, problem: Option<Problem>) -> anyhow::Result<()> {
    let Some((asked, problem)) = max_tilts.zip(problem) else { return Ok(()) };
    if let Some(most) = problem.max_tilts().filter(|&most| most < asked) {
        let message = tr!("over-tilt-limit", problem = problem, most = most);
        bail!(Failure::new(Exit::BadInput, message).remedy(tr!("over-tilt-limit-remedy")));
    }
    only_with(problem.puzzle() == Puzzle::Mirror, "--max-tilts", &tr!("tilt-boards"))
}

/// Refuses a flag that `is_idle`, since it is only for something else.
pub(crate) fn only_with(is_idle: bool, flag: &str, what: &str) -> anyhow::Result<()> {
    ensure!(!is_idle, tr!("flag-idle", flag = flag, what = what));
    Ok(())
}

#[derive(clap::Args, Clone, Copy)]
#[group(id = "seeding")]
pub(crate) struct Seed {
    /// The same seed makes the same choices on any machine [default: a new one, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Seed {
    pub(crate) fn resolve(self) -> u64 {
        let seed = self.resolve_quietly();
        if self.seed.is_none() {
            crate::failure::note(&format!("seed {seed}"));
        }
        seed
    }

    /// For a command whose report gives the seed.
    pub(crate) fn resolve_quietly(self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000)
    }
}

/// A time such as `90s` or `2m`. A bare number is seconds.
pub(crate) fn duration(text: &str) -> Result<Duration, String> {
    let time = humantime::parse_duration(text).or_else(|_| humantime::parse_duration(&format!("{text}s")));
    time.map_err(|_| tr!("bad-time"))
}

#[derive(clap::ValueEnum, Clone, Copy)]
pub(crate) enum Style {
    /// Filled with colour
    #[value(alias = "color")]
    Colour,
    /// Outlines on white, to save ink
    Ink,
}

impl Style {
    pub(crate) fn applied(self, picture: Picture) -> Picture {
        match self {
            Self::Colour => picture,
            Self::Ink => picture.saving_ink(),
        }
    }
}
