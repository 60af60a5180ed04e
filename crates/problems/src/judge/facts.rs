//! The table of the judge problems. Whatever differs from one problem to another is read from here.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::Problem;
use carom_job::{Limits, Runtime};
use carom_puzzles::puzzle::Puzzle;

pub(crate) struct Facts {
    pub(crate) id: u32,
    /// Another name by which it is known.
    pub(crate) alias: Option<&'static str>,
    pub(crate) puzzle: Puzzle,
    /// How many rows, and how many columns, a board may have.
    pub(crate) sides: RangeInclusive<usize>,
    pub(crate) pieces: Pieces,
    pub(crate) max_tilts: Option<usize>,
    pub(crate) output: Output,
    pub(crate) allowance: Allowance,
}

/// What a legal board holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pieces {
    Any,
    /// An outer wall, and one each of `O`, `R` and `B`.
    WalledPair,
    /// As many rows as columns, and one target for any marble.
    SquareWithTarget,
}

/// What a program prints.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Output {
    /// 1 or 0.
    YesOrNo,
    /// The fewest moves, or -1.
    Count,
    /// Likewise, and then any shortest sequence.
    CountAndTilts,
    /// The three lines of a sliders answer, or `Unsolvable`.
    Sliders,
}

/// The seconds of processor time for one board, by what the program runs on, and the bytes of memory.
pub(crate) struct Allowance {
    pub(crate) native: u64,
    pub(crate) jvm: u64,
    pub(crate) python: u64,
    pub(crate) node: u64,
    pub(crate) unknown: u64,
    pub(crate) memory: u64,
}

const MARBLE_ESCAPE_2: Facts = Facts {
    id: 13460,
    alias: None,
    puzzle: Puzzle::Tilt,
    sides: 3..=10,
    pieces: Pieces::WalledPair,
    max_tilts: Some(10),
    output: Output::Count,
    allowance: Allowance { native: 2, jvm: 5, python: 8, node: 8, unknown: 3, memory: 512 << 20 },
};

impl Problem {
    #[inline]
    pub(crate) const fn facts(self) -> &'static Facts {
        match self {
            Self::MarbleEscape => &Facts { id: 13459, output: Output::YesOrNo, ..MARBLE_ESCAPE_2 },
            Self::MarbleEscape2 => &MARBLE_ESCAPE_2,
            Self::MarbleEscape3 => &Facts { id: 15644, output: Output::CountAndTilts, ..MARBLE_ESCAPE_2 },
            Self::MarbleEscape4 => &Facts { id: 15653, max_tilts: None, ..MARBLE_ESCAPE_2 },
            Self::Sliders => &Facts {
                id: 0,
                alias: Some("sliders"),
                sides: 1..=4096,
                pieces: Pieces::SquareWithTarget,
                max_tilts: None,
                output: Output::Sliders,
                ..MARBLE_ESCAPE_2
            },
            Self::TombRaider => &Facts {
                id: 18535,
                alias: Some("tombraider"),
                puzzle: Puzzle::Mirror,
                sides: 1..=500,
                pieces: Pieces::Any,
                max_tilts: None,
                output: Output::Count,
                // The judge's own limits are not known, so these are generous.
                allowance: Allowance { native: 10, jvm: 10, python: 20, node: 10, unknown: 10, memory: 1 << 30 },
            },
        }
    }
}

impl Limits for Problem {
    /// Baekjoon's for tilt, and a generous guess for mirror.
    fn time_limit(&self, runtime: Runtime) -> Duration {
        let allowance = &self.facts().allowance;
        Duration::from_secs(match runtime {
            Runtime::Native => allowance.native,
            Runtime::Jvm => allowance.jvm,
            Runtime::Python => allowance.python,
            Runtime::Node => allowance.node,
            _ => allowance.unknown,
        })
    }

    /// The JVM collects lazily, and gets 1 GiB at least.
    fn memory_limit(&self, runtime: Runtime) -> u64 {
        self.facts().allowance.memory.max(if runtime == Runtime::Jvm { 1 << 30 } else { 0 })
    }
}
