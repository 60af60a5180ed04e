//! One run of the program on one board, and what was wrong with it.

use std::process::ExitStatus;

use carom::judge::{Case, Fault};

use crate::programs::{Ending, Run};

/// What the languages' runtimes print when the stack is full.
const OVERFLOW_SIGNS: [&str; 5] =
    ["StackOverflowError", "RecursionError", "Maximum call stack size", "stack overflow", "overflowed its stack"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symptom {
    WrongAnswer,
    NoOutput,
    ExtraOutput,
    Flood,
    UnreadInput,
    Crash,
    StackOverflow,
    Timeout,
}

impl Symptom {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong-answer",
            Self::NoOutput => "no-output",
            Self::ExtraOutput => "extra-output",
            Self::Flood => "flood",
            Self::UnreadInput => "unread-input",
            Self::Crash => "crash",
            Self::StackOverflow => "stack-overflow",
            Self::Timeout => "timeout",
        }
    }
}

pub(super) struct Trial {
    pub(super) case: Case,
    pub(super) run: Run,
}

impl Trial {
    pub(super) fn fault(&self) -> Option<Fault> {
        self.case.check(self.run.output.as_bytes()).err()
    }

    pub(super) fn has_failed(&self) -> bool {
        !self.run.is_clean() || self.fault().is_some()
    }

    pub(super) fn crash(&self) -> Option<ExitStatus> {
        match self.run.ending {
            Ending::Exited(status) if !status.success() => Some(status),
            _ => None,
        }
    }

    /// What a judge would say of a failure.
    pub(super) fn verdict(&self) -> &'static str {
        match self.run.ending {
            Ending::TimedOut(_) => "timeout",
            _ if self.crash().is_some() => "crash",
            _ => "wrong-answer",
        }
    }

    pub(super) fn symptom(&self) -> Symptom {
        let Run { ending, output, errors, has_read_input } = &self.run;
        let is_number = |line: &str| line.trim().parse::<i64>().is_ok();
        match (ending, self.fault()) {
            (Ending::Flooded, _) => Symptom::Flood,
            (Ending::TimedOut(_), _) => Symptom::Timeout,
            _ if !has_read_input => Symptom::UnreadInput,
            _ if self.crash().is_some() && OVERFLOW_SIGNS.iter().any(|sign| errors.contains(sign)) => {
                Symptom::StackOverflow
            }
            _ if self.crash().is_some() => Symptom::Crash,
            (_, Some(Fault::Empty)) => Symptom::NoOutput,
            (_, Some(Fault::Surplus(_))) => Symptom::ExtraOutput,
            (_, Some(Fault::Answer { found, .. }))
                if !is_number(&found) || output.lines().skip(1).any(|line| line.contains(char::is_numeric)) =>
            {
                Symptom::ExtraOutput
            }
            _ => Symptom::WrongAnswer,
        }
    }
}
