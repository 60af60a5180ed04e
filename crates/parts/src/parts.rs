//! How each of a problem's programs is called.

use std::sync::OnceLock;
use std::time::Duration;

use carom_job::{Ending, Job, Outcome, Program, Runs, Stage};
use carom_prose::{Phrase, excerpt, phrase};

use crate::compare::{Style, trimmed};

/// A reference may be a brute force, and the others are not optimised.
const SLOWDOWN: u32 = 10;
const LEAST_TIME: Duration = Duration::from_secs(10);
/// Enough for all that a program may print.
const KEPT_BYTES: usize = 32 << 20;
/// The statuses with which testlib's checkers reject an output. With 3, they say that they or the answer are wrong.
const REJECTING: [i32; 5] = [1, 2, 4, 7, 8];

/// One of a problem's programs.
#[derive(Clone, Debug)]
pub struct Part {
    /// Its place among the driver's parts.
    pub number: usize,
    /// What the user calls it.
    pub name: String,
}

/// A problem's programs and limits.
#[derive(Debug, Default)]
pub struct Parts {
    /// It prints a right answer.
    pub reference: Option<Part>,
    /// Each prints an input for the seed that is its argument.
    pub generators: Vec<Part>,
    /// Each prints one fixed input. It may come with the answer.
    pub single_generators: Vec<(Part, Option<String>)>,
    /// It reads an input, and ends with status 0 if that is legal.
    pub validator: Option<Part>,
    /// It is given the files of the input, an output and a right answer, and ends with status 0 if the output is right.
    pub checker: Option<Part>,
    /// The processor time for a run of a native program.
    pub time_limit: Duration,
    /// The bytes for one.
    pub memory_limit: u64,
}

/// What is wrong with the problem itself.
#[derive(Clone, Debug)]
pub struct Fault {
    /// Which part it is, and what it did.
    pub message: Phrase,
    /// The input, and what the part said, fit for a terminal.
    pub details: String,
}

/// The parts, and what has been learnt of them.
#[derive(Debug)]
pub(crate) struct Judge {
    pub(crate) parts: Parts,
    pub(crate) style: OnceLock<Style>,
    pub(crate) fault: OnceLock<Fault>,
}

/// Where an input comes from, for a fault to name.
pub(crate) fn origin(part: &Part, seed: Option<u64>) -> Phrase {
    match seed {
        Some(seed) => phrase!("origin-seed", name = part.name, seed = seed),
        None => phrase!("origin-program", name = part.name),
    }
}

impl Judge {
    /// Ends the work with the first fault.
    pub(crate) fn blame<T>(&self, runs: &Runs, message: Phrase, texts: &[&str]) -> Option<T> {
        let texts: Vec<_> = texts.iter().map(|text| excerpt(text, 12)).filter(|text| !text.is_empty()).collect();
        _ = self.fault.set(Fault { message, details: texts.join("\n\n") });
        runs.stop();
        None
    }

    pub(crate) fn job(&self, part: &Part, stage: Stage, input: &str) -> Job {
        let limit = self.parts.time_limit.saturating_mul(SLOWDOWN).max(LEAST_TIME);
        Job::new(stage, input.to_owned(), limit).of(Program::Part(part.number)).keeping(KEPT_BYTES)
    }

    /// A warm run if it goes as `is_usual` expects, and else one in a new process.
    async fn run(runs: &Runs, job: impl Fn() -> Job, is_usual: impl Fn(&Outcome) -> bool) -> Option<Outcome> {
        let outcome = runs.run(job().warm(true)).await?;
        if is_usual(&outcome) || !outcome.is_warm || outcome.ending == Ending::TimedOut {
            return Some(outcome);
        }
        runs.run(job()).await
    }

    pub(crate) async fn generate(&self, runs: &Runs, stage: Stage, part: &Part, seed: Option<u64>) -> Option<String> {
        let job = || seed.iter().map(u64::to_string).fold(self.job(part, stage, ""), Job::with_argument);
        let outcome = Self::run(runs, job, Outcome::is_clean).await?;
        if outcome.is_clean() {
            return Some(crate::compare::as_input(&outcome.output));
        }
        let message = phrase!("generator-fails").with("origin", origin(part, seed)).with("how", how(&outcome));
        self.blame(runs, message, &[&outcome.errors])
    }

    /// Blames whatever made an input, unless it is legal.
    pub(crate) async fn vouch(&self, runs: &Runs, stage: Stage, input: &str, origin: &Phrase) -> Option<()> {
        let Some(validator) = &self.parts.validator else { return Some(()) };
        let outcome = Self::run(runs, || self.job(validator, stage, input), Outcome::is_clean).await?;
        let message = match outcome.ending {
            Ending::Exited(0) => return Some(()),
            Ending::TimedOut | Ending::OutOfMemory | Ending::Flooded => {
                phrase!("validator-fails", name = validator.name).with("how", how(&outcome))
            }
            _ => phrase!("illegal-input", name = validator.name),
        };
        self.blame(runs, message.with("origin", origin.clone()), &[input, &outcome.errors])
    }

    /// The reference's answer for an input that it ought to have one for.
    pub(crate) async fn answer(&self, runs: &Runs, stage: Stage, input: &str, origin: &Phrase) -> Option<String> {
        let reference = self.parts.reference.as_ref()?;
        let outcome = Self::run(runs, || self.job(reference, stage, input), Outcome::is_clean).await?;
        if outcome.is_clean() {
            return Some(outcome.output);
        }
        self.vouch(runs, stage, input, origin).await?;
        let message = phrase!("reference-fails", name = reference.name).with("how", how(&outcome));
        self.blame(runs, message.with("origin", origin.clone()), &[input, &outcome.errors])
    }

    /// An editor leaves blanks at the ends of lines. They are taken off if the validator minds them.
    pub(crate) async fn tidied(&self, runs: &Runs, input: String) -> Option<String> {
        let tidy = trimmed(&input);
        let Some(validator) = self.parts.validator.as_ref().filter(|_| tidy != input) else { return Some(input) };
        Some(if runs.run(self.job(validator, Stage::Suite, &input)).await?.is_clean() { input } else { tidy })
    }

    /// The answer for an input that carom has made up, if that is legal.
    pub(crate) async fn answer_if_legal(&self, runs: &Runs, input: &str) -> Option<String> {
        let run = async |part: &Option<Part>| {
            let job = self.job(part.as_ref()?, Stage::Shrinking, input).within(self.parts.time_limit);
            runs.run(job.warm(true)).await.filter(Outcome::is_clean)
        };
        run(&self.parts.validator).await?;
        Some(run(&self.parts.reference).await?.output)
    }

    /// The checker's run on an output.
    pub(crate) async fn check(&self, runs: &Runs, [input, output, answer]: [&str; 3]) -> Option<Outcome> {
        let checker = self.parts.checker.as_ref()?;
        let job = || {
            let files =
                [("input.txt", input.to_owned()), ("output.txt", trimmed(output)), ("answer.txt", trimmed(answer))];
            let attach = |job: Job, (name, text)| job.with_attachment(name, text);
            files.into_iter().fold(self.job(checker, Stage::Fresh, ""), attach)
        };
        let is_verdict = |outcome: &Outcome| match outcome.ending {
            Ending::Exited(0) => true,
            Ending::Exited(status) => REJECTING.contains(&status) && output != answer,
            _ => false,
        };
        let outcome = Self::run(runs, job, is_verdict).await?;
        if is_verdict(&outcome) {
            return Some(outcome);
        }
        let id = if output == answer { "checker-rejects-answer" } else { "checker-fails" };
        let message = phrase!(id, name = checker.name).with("how", how(&outcome));
        self.blame(runs, message, &[input, &outcome.errors])
    }

    /// Whether an output is right.
    pub(crate) async fn accepts(&self, runs: &Runs, [input, output, answer]: [&str; 3]) -> Option<bool> {
        let is_same = crate::compare::is_same(output, answer);
        if is_same || self.parts.checker.is_none() {
            return Some(is_same);
        } else if self.check(runs, [input, output, answer]).await?.is_clean() {
            return Some(true);
        }
        // A checker that crashes may end with the status of one that rejects.
        self.check(runs, [input, answer, answer]).await.map(|_| false)
    }
}

fn how(outcome: &Outcome) -> Phrase {
    match &outcome.ending {
        Ending::Exited(status) => phrase!("part-status", status = status),
        Ending::TimedOut => phrase!("part-timeout", seconds = outcome.time.max(outcome.waited).as_secs()),
        Ending::Flooded => phrase!("part-flood"),
        _ => phrase!("part-crash"),
    }
}
