//! What is asked for.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// The environment variable in which a [`Variant`] finds the number of the edit that it is to run with.
pub const EDIT_VARIABLE: &str = "CAROM_EDIT";

/// What a program runs on. Judges allow the slower ones more time and memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Runtime {
    /// C, C++, Go or Rust.
    Native,
    /// Java or Kotlin.
    Jvm,
    /// Either implementation of Python.
    Python,
    /// JavaScript.
    Node,
    /// A command of which nothing is known.
    Unknown,
}

/// What a judge allows, by what the program runs on.
pub trait Limits {
    /// The processor time for one run.
    fn time_limit(&self, runtime: Runtime) -> Duration;

    /// The bytes for one run.
    fn memory_limit(&self, runtime: Runtime) -> u64;
}

impl Runtime {
    /// The processor time for one run on a problem.
    pub fn time_limit(self, problem: impl Limits + Copy) -> Duration {
        problem.time_limit(self)
    }

    /// The bytes for one run on a problem.
    pub fn memory_limit(self, problem: impl Limits + Copy) -> u64 {
        problem.memory_limit(self)
    }
}

/// What a run is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// The problem's suite of tests.
    Suite,
    /// The tiny inputs that each test one rule.
    Rules,
    /// Inputs made from the seed.
    Fresh,
    /// Whether a failure repeats, and whether a local file or debug prints are all there is to it.
    Obstacles,
    /// Making the counterexample smaller.
    Shrinking,
    /// The inputs around the counterexample, the rest of the suite to compare with known mistakes, and the sanitizers.
    Diagnosis,
    /// Trying edits of the source.
    Fix,
}

impl Stage {
    /// Its name in lower case, such as `shrinking`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Suite => "suite",
            Self::Rules => "rules",
            Self::Fresh => "fresh",
            Self::Obstacles => "obstacles",
            Self::Shrinking => "shrinking",
            Self::Diagnosis => "diagnosis",
            Self::Fix => "fix",
        }
    }
}

/// Which build of the program to run. It is made when the first job names it.
#[derive(Clone, Debug)]
pub enum Program {
    /// As the judge builds it.
    Original,
    /// With the address and undefined-behaviour sanitizers.
    Sanitized,
    /// Another source, and the number to put in [`EDIT_VARIABLE`].
    Edited(Arc<Variant>, usize),
    /// No build of it, but one of the problem's own programs, by its place in the driver's list.
    Part(usize),
}

/// An edited source. Its build is kept for as long as it exists.
#[derive(Debug)]
pub struct Variant {
    /// The whole text.
    pub source: String,
    /// Whether to build it as the judge would. If not, as little as possible is spent on optimising it.
    pub is_faithful: bool,
}

/// One run of the program that is asked for.
#[derive(Debug)]
pub struct Job {
    pub(crate) number: u64,
    pub(crate) is_withdrawn: Arc<AtomicBool>,
    stage: Stage,
    program: Program,
    input: String,
    time_limit: Duration,
    file: Option<String>,
    may_be_warm: bool,
    traces_denials: bool,
    arguments: Vec<String>,
    attachments: Vec<(&'static str, String)>,
    kept_bytes: usize,
}

impl Job {
    /// How much of each end of a long output is [kept](Job::kept_bytes), unless a job asks for more.
    pub const USUAL_KEPT_BYTES: usize = 8 << 10;

    /// A run of the original program in a new process.
    pub fn new(stage: Stage, input: String, time_limit: Duration) -> Self {
        Self {
            number: 0,
            is_withdrawn: Arc::default(),
            stage,
            program: Program::Original,
            input,
            time_limit,
            file: None,
            may_be_warm: false,
            traces_denials: false,
            arguments: Vec::new(),
            attachments: Vec::new(),
            kept_bytes: Self::USUAL_KEPT_BYTES,
        }
    }

    /// Sets the [program](Job::program).
    #[must_use]
    pub fn of(self, program: Program) -> Self {
        Self { program, ..self }
    }

    /// Sets the [file](Job::file).
    #[must_use]
    pub fn with_file(self, file: Option<String>) -> Self {
        Self { file, ..self }
    }

    /// Sets whether it [may be warm](Job::may_be_warm).
    #[must_use]
    pub fn warm(self, may_be_warm: bool) -> Self {
        Self { may_be_warm, ..self }
    }

    /// Asks to [trace denials](Job::traces_denials).
    #[must_use]
    pub fn traced(self) -> Self {
        Self { traces_denials: true, ..self }
    }

    /// Adds an argument, which is a short word.
    #[must_use]
    pub fn with_argument(mut self, word: String) -> Self {
        self.arguments.push(word);
        self
    }

    /// Adds a file to the program's folder, and its name to the arguments.
    #[must_use]
    pub fn with_attachment(mut self, name: &'static str, text: String) -> Self {
        self.attachments.push((name, text));
        self.with_argument(name.to_owned())
    }

    /// Sets the [time limit](Job::time_limit).
    #[must_use]
    pub fn within(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Sets the [kept bytes](Job::kept_bytes).
    #[must_use]
    pub fn keeping(self, kept_bytes: usize) -> Self {
        Self { kept_bytes, ..self }
    }

    /// Those of the program's command line. Only a [part](Program::Part) has any.
    pub fn arguments(&self) -> &[String] {
        &self.arguments
    }

    /// The names and texts of the files that the arguments name.
    pub fn attachments(&self) -> &[(&'static str, String)] {
        &self.attachments
    }

    /// How much of each end of the output is needed.
    pub fn kept_bytes(&self) -> usize {
        self.kept_bytes
    }

    /// What the run is for.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// What to run.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// Whether to run a build with sanitizers. That is asked only by a plan that offers them.
    pub fn is_sanitized(&self) -> bool {
        matches!(self.program, Program::Sanitized)
    }

    /// The program's standard input.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// The processor time after which to end the run.
    pub fn time_limit(&self) -> Duration {
        self.time_limit
    }

    /// A file that should hold the input too. The name comes from the program, so it can point anywhere: keep it inside
    /// a folder of your own.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// Whether a runtime that is up already will do in place of a new process.
    pub fn may_be_warm(&self) -> bool {
        self.may_be_warm
    }

    /// Whether the outcome should list what confinement refused, which makes the run slower.
    pub fn traces_denials(&self) -> bool {
        self.traces_denials
    }

    /// False once nobody waits for the outcome. The run may then be ended, and the job [given back](crate::Machine::give_back).
    pub fn is_wanted(&self) -> bool {
        !self.is_withdrawn.load(Relaxed)
    }
}
