//! What comes of a run.

use std::time::Duration;

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By itself, with this exit status.
    Exited(i32),
    /// By touching memory that is not its own, which is also how a native stack overflows.
    MemoryFault,
    /// By another signal, described in these words.
    Killed(String),
    /// It was ended at the job's time limit.
    TimedOut,
    /// It was ended for printing without end.
    Flooded,
    /// It was ended for taking several times the memory that the judge allows.
    OutOfMemory,
    /// By filling a stack that is smaller than the judge's, as a browser's is. The input is then not judged.
    ShortOfStack,
    /// It never started, since the job's edited or sanitized program does not compile. The errors are the compiler's.
    NotBuilt,
}

/// Something that a confined program tried, and that was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Denial {
    /// To read this file, outside its folder.
    Read(String),
    /// To write, make or remove this file, outside its folder.
    Write(String),
    /// To open a socket.
    Network,
    /// To send a signal to another process.
    Signal,
    /// To have more than this many processes and threads.
    Processes(usize),
    /// To keep more than this many bytes in its folder.
    Disk(u64),
}

/// What one run of the program did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output. Of a long one, [both ends](super::Job::kept_bytes) will do.
    pub output: String,
    /// Its standard error, of which a few kilobytes at each end will do.
    pub errors: String,
    /// If it printed nothing: the name and the text of a file that it wrote.
    pub written_file: Option<(String, String)>,
    /// Whether it read from standard input, or from the [job's file](super::Job::file).
    pub has_read_input: bool,
    /// The processor time that it took.
    pub time: Duration,
    /// How long it slept or was blocked, as far as that is known.
    pub waited: Duration,
    /// The most bytes that it held.
    pub memory: u64,
    /// Whether it ran in a runtime that was [up already](super::Job::may_be_warm).
    pub is_warm: bool,
    /// If it timed out: the line of the source on which it was spinning, where that is known.
    pub line: Option<usize>,
    /// What confinement refused it, as far as that is known.
    pub denials: Vec<Denial>,
}

impl Outcome {
    /// A run that read its input, wrote no errors, and took no time or memory. Set the fields that you know better.
    pub fn new(ending: Ending, output: impl Into<String>) -> Self {
        Self {
            ending,
            output: output.into(),
            errors: String::new(),
            written_file: None,
            has_read_input: true,
            time: Duration::ZERO,
            waited: Duration::ZERO,
            memory: 0,
            is_warm: false,
            line: None,
            denials: Vec::new(),
        }
    }

    /// Whether it ended by itself, with status 0.
    pub fn is_clean(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    /// Whether a judge would call it a runtime error.
    pub fn has_crashed(&self) -> bool {
        match self.ending {
            Ending::Exited(status) => status != 0,
            Ending::MemoryFault | Ending::Killed(_) | Ending::OutOfMemory => true,
            Ending::TimedOut | Ending::Flooded | Ending::ShortOfStack | Ending::NotBuilt => false,
        }
    }
}
