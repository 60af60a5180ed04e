//! What can be wrong with a program.

/// How a program fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symptom {
    /// An answer that is not right.
    WrongAnswer,
    /// Nothing was printed.
    NoOutput,
    /// Something like `None` or `2.0` was printed.
    NotANumber,
    /// Prompts or debugging text on standard output.
    ExtraOutput,
    /// Printing without end.
    Flood,
    /// Standard input was never read.
    UnreadInput,
    /// A signal, or an exit status other than 0.
    Crash,
    /// A recursion too deep, or a local array too large.
    StackOverflow,
    /// Memory without end.
    OutOfMemory,
    /// Over the time limit.
    Timeout,
    /// One input got different answers.
    Flaky,
}

impl Symptom {
    /// Its name in JSON, such as `wrong-answer`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong-answer",
            Self::NoOutput => "no-output",
            Self::NotANumber => "not-a-number",
            Self::ExtraOutput => "extra-output",
            Self::Flood => "flood",
            Self::UnreadInput => "unread-input",
            Self::Crash => "crash",
            Self::StackOverflow => "stack-overflow",
            Self::OutOfMemory => "out-of-memory",
            Self::Timeout => "timeout",
            Self::Flaky => "flaky",
        }
    }
}
