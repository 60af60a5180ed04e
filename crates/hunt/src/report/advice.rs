//! What a symptom, a warning or a refusal means, in a sentence or two.

use std::time::Duration;

use carom_job::{Denial, Ending, Outcome};
use carom_prose::{Words, excerpt, say};

use crate::explanation::Explanation;
use crate::failure::{Circumstance, Failure};
use crate::findings::Findings;
use crate::symptom::Symptom;
use carom_job::Warning;

fn seconds(time: Duration) -> String {
    ((time.as_secs_f64() * 100.0).round() / 100.0).to_string()
}

fn joined(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// What the symptom usually means. It may be empty.
pub(super) fn symptom<E: Explanation>(words: &Words, findings: &Findings<E>, failure: &Failure<E::Case>) -> String {
    let (outcome, explanation, limit) = (&failure.trial.outcome, &findings.explanation, seconds(findings.time_limit));
    let status = match &outcome.ending {
        Ending::Exited(status) => say!(words, "hunt-status", n = status.to_string()),
        Ending::Killed(signal) => say!(words, "hunt-signal", signal = signal.trim_start_matches("signal: ")),
        _ => say!(words, "hunt-memory-fault"),
    };
    let timeout = |id| Some(say!(words, id, limit = limit.as_str()));
    let usual = match (failure.symptom, failure.circumstance) {
        (Symptom::WrongAnswer, _) => None,
        (Symptom::NoOutput | Symptom::NotANumber, _) if !explanation.mistakes().is_empty() => None,
        (Symptom::Timeout, Some(Circumstance::BeforeInput)) => timeout("advice-timeout-unread"),
        (Symptom::Timeout, Some(Circumstance::EndlessLoop)) => timeout("advice-timeout"),
        (Symptom::Timeout, _) if explanation.places_timeout() => timeout("advice-timeout"),
        (Symptom::Timeout, Some(Circumstance::SlowSearch)) => {
            Some(joined([timeout("advice-slow"), explanation.speed_advice(words)]))
        }
        (Symptom::Timeout, None) => {
            Some(joined([timeout("advice-timeout"), timeout("advice-too-large"), explanation.speed_advice(words)]))
        }
        (Symptom::StackOverflow, Some(Circumstance::BeforeInput)) => Some(say!(words, "advice-local-array")),
        (Symptom::Crash, Some(Circumstance::BeforeInput)) => Some(say!(words, "advice-crash-unread", status = status)),
        (Symptom::Crash, _) if outcome.ending == Ending::MemoryFault => Some(say!(words, "advice-memory-fault")),
        (symptom, _) => Some(say!(words, &format!("advice-{}", symptom.name()), status = status)),
    };
    let place = failure.spinning.as_ref().map(|_| say!(words, "advice-spinning"));
    joined([usual, explanation.advice(words, failure), place])
}

/// What the program tried, and confinement refused.
pub(super) fn denials(words: &Words, outcome: &Outcome) -> Vec<String> {
    let sentence = |denial: &Denial| match denial {
        Denial::Read(path) => say!(words, "denied-read", path = excerpt(path, 1)),
        Denial::Write(path) => say!(words, "denied-write", path = excerpt(path, 1)),
        Denial::Network => say!(words, "denied-network"),
        Denial::Signal => say!(words, "denied-signal"),
        Denial::Processes(most) => say!(words, "denied-processes", n = most),
        Denial::Disk(bytes) => say!(words, "denied-disk", n = bytes >> 20),
    };
    outcome.denials.iter().map(sentence).collect()
}

pub(super) fn warnings<E: Explanation>(words: &Words, findings: &Findings<E>) -> Vec<String> {
    let sentence = |warning: &Warning| match warning {
        Warning::JavaClass(name) => say!(words, "warning-java-class", name = excerpt(name, 1)),
        Warning::Standard(standard) => say!(words, "warning-standard", standard = standard.as_str()),
        Warning::ScanfS => say!(words, "warning-scanf-s"),
        Warning::Stderr => say!(words, "warning-stderr"),
        Warning::Encoding => say!(words, "warning-encoding"),
        Warning::Sanitizer(fault) => say!(words, "warning-sanitizer", fault = excerpt(fault.trim_end_matches('.'), 1)),
        Warning::Stack(cases) => say!(words, "warning-stack", n = cases),
        Warning::Memory(bytes) => {
            say!(words, "warning-memory", used = bytes >> 20, limit = findings.memory_limit >> 20)
        }
        Warning::Time(time) => joined([
            Some(say!(words, "warning-time", slowest = seconds(*time), limit = seconds(findings.time_limit))),
            findings.explanation.speed_advice(words),
        ]),
        other => format!("{other:?}"),
    };
    findings.warnings.iter().map(sentence).collect()
}
