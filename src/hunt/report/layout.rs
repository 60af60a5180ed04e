//! The report of a hunt: the board, then the most telling finding, then the rest.

use std::time::Duration;

use anstyle::Style;

use super::{causes, positions};
use crate::draw::excerpt;
use crate::draw::text::Page;
use crate::hunt::findings::{Circumstance, Failure, Tally};
use crate::hunt::obstacle::Obstacle;
use crate::hunt::source::{Certainty, Quote};
use crate::hunt::trial::{Reading, Trial, is_small};
use crate::hunt::{Ending, Findings, Symptom, Warning};
use crate::judge::Fault;
use crate::say;
use crate::words::Words;

/// Nobody pastes a board with more cells from a terminal.
const MOST_CELLS: usize = 4000;
const MOST_LINES: usize = 12;

pub(super) fn write(mut page: Page, findings: &Findings) -> Page {
    let Some(failure) = &findings.failure else {
        let tried = tried(&page.words, findings, findings.tally) + " " + &say!(page.words, "hunt-no-proof");
        page.lead(&say!(page.words, "hunt-pass"), &tried);
        asides(&mut page, findings);
        return page;
    };
    page.lead(
        &say!(page.words, &format!("symptom-{}", failure.symptom.name())),
        &origin(&page.words, findings, failure),
    );
    let board = failure.trial.case.board();
    if board.size().area() <= MOST_CELLS {
        board.to_string().lines().for_each(|line| page.line(line));
    } else {
        page.paragraph(&say!(page.words, "hunt-too-large"));
    }
    comparison(&mut page, failure);
    findings.obstacles.iter().for_each(|found| obstacle(&mut page, found));
    #[cfg(feature = "fix")]
    super::fix::lines(&mut page, findings);
    if let Some(tally) = findings.clean_tally {
        page.lead(&say!(page.words, "hunt-nothing-else"), &tried(&page.words, findings, tally));
    } else {
        if let Some(advice) = advice(&page.words, findings, failure) {
            page.paragraph(&advice);
        }
        remarks(&mut page, findings, |certainty| certainty == Certainty::Seen);
        causes::likeliest(&mut page, findings, failure);
        positions::write(&mut page, failure);
        causes::checklist(&mut page, findings);
    }
    asides(&mut page, findings);
    #[cfg(feature = "fix")]
    super::fix::edit(&mut page, findings);
    page
}

fn seconds(time: Duration) -> String {
    ((time.as_secs_f64() * 100.0).round() / 100.0).to_string()
}

fn tried(words: &Words, findings: &Findings, tally: Tally) -> String {
    let tried = say!(words, "hunt-tried", fixed = tally.fixed, fresh = tally.fresh, seed = findings.seed.to_string());
    match tally.skipped {
        0 => tried,
        skipped => tried + " " + &say!(words, "hunt-skipped", n = skipped),
    }
}

fn origin(words: &Words, findings: &Findings, failure: &Failure) -> String {
    let size = failure.trial.case.board().size();
    let found = if findings.is_from_fresh_board {
        say!(words, "hunt-found-fresh", run = findings.runs(), seed = findings.seed.to_string())
    } else {
        say!(words, "hunt-found", run = findings.runs())
    };
    let is_smaller = size.area() < failure.first_size.area();
    let shrunk =
        is_smaller.then(|| say!(words, "hunt-shrunk", first = failure.first_size.to_string(), size = size.to_string()));
    let caveat = (!failure.is_minimal).then(|| say!(words, "hunt-not-minimal"));
    [found].into_iter().chain(shrunk).chain(caveat).collect::<Vec<_>>().join(" ")
}

fn comparison(page: &mut Page, failure: &Failure) {
    let (words, trial) = (&page.words, &failure.trial);
    let got = |trial: &Trial| {
        Some(excerpt(&trial.answer, MOST_LINES))
            .filter(|got| !got.is_empty())
            .unwrap_or_else(|| say!(words, "hunt-nothing"))
    };
    let mut rows =
        vec![(say!(words, "hunt-expected"), trial.case.expected().to_owned()), (say!(words, "hunt-got"), got(trial))];
    rows.extend(failure.contrary.as_ref().map(|contrary| (say!(words, "hunt-got-again"), got(contrary))));
    if !trial.outcome.errors.trim().is_empty() {
        rows.push((say!(words, "hunt-stderr"), excerpt(&trial.outcome.errors, MOST_LINES)));
    }
    page.table(&rows, false);
}

pub(super) fn numbered(page: &mut Page, Quote { line, text }: &Quote) {
    page.line(&format!("{} {}", page.paint(Style::new().dimmed(), format!("{line:5} |")), excerpt(text, 1)));
}

fn quote(page: &mut Page, quote: Option<&Quote>) {
    if let Some(quote) = quote {
        numbered(page, quote);
    }
    page.gap();
}

fn obstacle(page: &mut Page, obstacle: &Obstacle) {
    let (text, line) = match obstacle {
        Obstacle::LocalFile(file) => {
            (say!(page.words, "obstacle-file", name = excerpt(&file.name, 1)), file.quote.as_ref())
        }
        Obstacle::OutputFile(name) => (say!(page.words, "obstacle-output", name = excerpt(name, 1)), None),
        Obstacle::ExtraText(Reading::FirstNumber) => (say!(page.words, "obstacle-text-after"), None),
        Obstacle::ExtraText(Reading::LastNumber | Reading::Whole) => (say!(page.words, "obstacle-text"), None),
    };
    page.paragraph(&format!("{} {text}", page.paint(Style::new().bold(), say!(page.words, "obstacle-first"))));
    quote(page, line);
}

/// What the symptom usually means.
fn advice(words: &Words, findings: &Findings, failure: &Failure) -> Option<String> {
    let (outcome, puzzle) = (&failure.trial.outcome, findings.problem.puzzle().to_string());
    let limit = seconds(findings.time_limit);
    let status = match &outcome.ending {
        Ending::Exited(status) => say!(words, "hunt-status", n = status.to_string()),
        Ending::Killed(signal) => say!(words, "hunt-signal", signal = signal.trim_start_matches("signal: ")),
        Ending::MemoryFault | Ending::TimedOut | Ending::Flooded | Ending::OutOfMemory | Ending::ShortOfStack => {
            say!(words, "hunt-memory-fault")
        }
    };
    let is_before_input = failure.circumstance == Some(Circumstance::BeforeInput);
    Some(match failure.symptom {
        Symptom::WrongAnswer => return fault(words, failure.trial.fault.as_ref()?),
        Symptom::NoOutput | Symptom::NotANumber if failure.diagnosis.is_some() => return None,
        Symptom::Timeout if is_before_input => say!(words, "advice-timeout-unread", limit = limit),
        Symptom::Timeout if causes::broken(findings).any(|rule| rule.name != "no-way") => {
            say!(words, "advice-timeout", limit = limit)
        }
        Symptom::Timeout => {
            let is_slow = failure.circumstance == Some(Circumstance::SlowSearch);
            let seen = if is_slow {
                say!(words, "advice-slow", limit = limit)
            } else {
                say!(words, "advice-timeout", limit = limit) + " " + &say!(words, "advice-too-large")
            };
            seen + " " + &say!(words, "advice-pruning", puzzle = puzzle)
        }
        Symptom::StackOverflow if is_before_input => say!(words, "advice-local-array"),
        Symptom::Crash if is_before_input => say!(words, "advice-crash-unread", status = status),
        Symptom::Crash if outcome.ending == Ending::MemoryFault => say!(words, "advice-memory-fault"),
        symptom => say!(words, &format!("advice-{}", symptom.name()), status = status),
    })
}

fn fault(words: &Words, fault: &Fault) -> Option<String> {
    Some(match fault {
        Fault::NoMoves => say!(words, "fault-no-moves"),
        Fault::Letter(letter) => say!(words, "fault-letter", letter = format!("{letter:?}")),
        Fault::MoveCount { expected, found } => say!(words, "fault-move-count", expected = expected, found = found),
        Fault::BlueFalls(tilt) => say!(words, "fault-blue-falls", n = tilt),
        Fault::RedRemains => say!(words, "fault-red-remains"),
        Fault::Empty | Fault::Answer { .. } | Fault::Surplus(_) | Fault::TargetEmpty | Fault::Board(_) => return None,
    })
}

fn remarks(page: &mut Page, findings: &Findings, is_shown: impl Fn(Certainty) -> bool) {
    for remark in findings.remarks.iter().filter(|remark| is_shown(remark.certainty)) {
        let by = say!(page.words, if remark.certainty == Certainty::Seen { "hunt-sanitizer" } else { "hunt-compiler" });
        page.gap();
        page.paragraph(&format!("{} {}", page.paint(Style::new().bold(), by), excerpt(&remark.message, 1)));
        quote(page, remark.quote.as_ref());
    }
    page.gap();
}

/// What the compiler said, and what may go wrong at the judge.
fn asides(page: &mut Page, findings: &Findings) {
    remarks(page, findings, |certainty| certainty != Certainty::Seen);
    for warning in warnings(&page.words, findings) {
        page.lead(&say!(page.words, "hunt-warning"), &warning);
    }
    if let Some(case) = findings.too_deep.as_ref().filter(|case| findings.failure.is_none() && is_small(case)) {
        page.paragraph(&say!(page.words, "hunt-too-deep"));
        page.gap();
        case.board().to_string().lines().for_each(|line| page.line(line));
    }
}

pub(super) fn warnings(words: &Words, findings: &Findings) -> Vec<String> {
    let sentence = |warning: &Warning| match warning {
        Warning::JavaClass(name) => say!(words, "warning-java-class", name = excerpt(name, 1)),
        Warning::Standard(standard) => say!(words, "warning-standard", standard = standard.as_str()),
        Warning::ScanfS => say!(words, "warning-scanf-s"),
        Warning::Stack(boards) => say!(words, "warning-stack", n = boards),
        Warning::Memory(bytes) => {
            say!(words, "warning-memory", used = bytes >> 20, limit = findings.memory_limit >> 20)
        }
        Warning::Time(time) => {
            say!(words, "warning-time", slowest = seconds(*time), limit = seconds(findings.time_limit))
                + " "
                + &say!(words, "advice-pruning", puzzle = findings.problem.puzzle().to_string())
        }
    };
    findings.warnings.iter().map(sentence).collect()
}
