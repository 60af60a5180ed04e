//! One run of the program on one case, judged.

use std::time::Duration;

use carom_job::{Ending, Outcome, Runs};

use crate::case::{Reading, TestCase};
use crate::symptom::Symptom;

/// What the languages' runtimes print when the stack is full.
const OVERFLOW_SIGNS: [&str; 5] =
    ["StackOverflowError", "RecursionError", "Maximum call stack size", "stack overflow", "overflowed its stack"];
/// And when the heap is.
const EXHAUSTION_SIGNS: [&str; 3] = ["OutOfMemoryError", "heap out of memory", "MemoryError"];

/// A run, and what is right or wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial<C> {
    /// What was run.
    pub case: C,
    /// What the program did.
    pub outcome: Outcome,
    /// Whether it kept the time limit.
    pub pace: Pace,
    pub(crate) reading: Reading,
    is_whole_right: bool,
    /// If the output has other text: the answers at its start and at its end, and whether each is right.
    parts: Option<[(String, bool); 2]>,
}

/// How a run stands to the time limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Within it.
    InTime,
    /// Over it, whether or not it was left to finish.
    Late,
    /// Ended before the limit, to spare the hunt's own time. That is a suspicion, and never a verdict.
    CutOff,
}

impl<C: TestCase> Trial<C> {
    /// `allowed` is the time that the run was given, and `limit` the time that the judge would give it.
    pub(crate) async fn judge(runs: &Runs, case: C, outcome: Outcome, [allowed, limit]: [Duration; 2]) -> Option<Self> {
        let pace = match outcome.ending == Ending::TimedOut {
            true if allowed < limit => Pace::CutOff,
            is_ended if is_ended || outcome.time > limit => Pace::Late,
            _ => Pace::InTime,
        };
        let is_whole_right = outcome.is_clean() && case.accepts(runs, &outcome.output).await?;
        let mut parts = None;
        if outcome.is_clean()
            && !is_whole_right
            && let Some([start, end]) = case.answers_among_text(&outcome.output)
        {
            let are_right = [case.accepts(runs, &start).await?, case.accepts(runs, &end).await?];
            parts = Some([(start, are_right[0]), (end, are_right[1])]);
        }
        if !is_whole_right || pace != Pace::InTime {
            case.vouch(runs).await?;
        }
        Some(Self { case, outcome, pace, reading: Reading::Whole, is_whole_right, parts })
    }

    /// The same run, with its answer looked for in this way.
    #[must_use]
    pub fn read(self, reading: Reading) -> Self {
        Self { reading, ..self }
    }

    fn part(&self, reading: Reading) -> Option<&(String, bool)> {
        let [start, end] = self.parts.as_ref()?;
        match reading {
            Reading::Whole => None,
            Reading::Start => Some(start),
            Reading::End => Some(end),
        }
    }

    /// The part of the output that is judged.
    pub fn answer(&self) -> &str {
        self.part(self.reading).map_or(&self.outcome.output, |(answer, _)| answer)
    }

    /// Whether other text around the answer is passed over.
    pub fn is_read_in_part(&self) -> bool {
        self.part(self.reading).is_some()
    }

    pub(crate) fn has_extra_text(&self) -> bool {
        self.parts.is_some()
    }

    pub(crate) fn is_right_if_read(&self, reading: Reading) -> bool {
        self.part(reading).map_or(self.is_whole_right, |&(_, is_right)| is_right)
    }

    /// Whether it finished, however late, with a right answer.
    pub fn is_right(&self) -> bool {
        self.is_right_if_read(self.reading)
    }

    /// Whether it is wrong or was not in time.
    pub fn has_failed(&self) -> bool {
        !self.is_right() || self.pace != Pace::InTime
    }

    /// Whether another run on the same case came to the same result.
    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        let wrong = |trial: &Self| trial.outcome.is_clean().then(|| trial.answer().to_owned());
        self.is_right() == other.is_right() && (self.is_right() || wrong(self) == wrong(other))
    }

    /// What this failure looks like by itself.
    pub fn symptom(&self) -> Symptom {
        let says = |signs: &[&str]| signs.iter().any(|sign| self.outcome.errors.contains(sign));
        match &self.outcome.ending {
            Ending::Flooded => Symptom::Flood,
            Ending::OutOfMemory => Symptom::OutOfMemory,
            _ if self.pace != Pace::InTime => Symptom::Timeout,
            _ if self.outcome.has_crashed() && says(&OVERFLOW_SIGNS) => Symptom::StackOverflow,
            _ if self.outcome.has_crashed() && says(&EXHAUSTION_SIGNS) => Symptom::OutOfMemory,
            _ if self.outcome.has_crashed() => Symptom::Crash,
            _ if self.has_extra_text() && !self.is_read_in_part() => Symptom::ExtraOutput,
            _ => self.case.symptom(self.answer()),
        }
    }
}
