//! What a hunt found, for a person or as JSON.

use std::io::{self, Write};
use std::process::ExitStatus;

use anstyle::Style;
use carom::draw::{Language, Report};
use carom::judge::{Case, Fault};
use carom::say;
use carom::text::Board;
use carom::tilt::Solver;
use carom::words::Words;
use textwrap::core::display_width;

use super::search::{Counterexample, Findings, Plan};
use super::trial::{Symptom, Trial};
use crate::output;
use crate::programs::Ending;

/// Nobody pastes a board with more cells from a terminal.
const MOST_CELLS: usize = 4000;
const MOST_LINES: usize = 12;

pub(super) fn print_json(plan: &Plan, findings: &Findings) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Line<'a> {
        verdict: &'a str,
        board: Option<String>,
        expected: Option<&'a str>,
        got: Option<&'a str>,
        runs: usize,
        mistakes: Vec<&'a str>,
        symptom: Option<&'a str>,
        minimal: Option<bool>,
        stderr: Option<&'a str>,
        seed: u64,
    }
    let failure = findings.failure.as_ref();
    let trial = failure.map(|failure| &*failure.smallest);
    let line = Line {
        verdict: trial.map_or("pass", Trial::verdict),
        board: trial.map(|trial| trial.case.board().to_string()),
        expected: trial.map(|trial| trial.case.expected().trim_end()),
        got: trial.map(|trial| trial.run.output.trim_end()),
        runs: findings.runs,
        mistakes: failure
            .iter()
            .flat_map(|failure| failure.mistakes())
            .map(carom::judge::hunt::Mistake::name)
            .collect(),
        symptom: failure.map(|failure| failure.symptom().name()),
        minimal: failure.map(|failure| failure.is_minimal),
        stderr: trial.map(|trial| trial.run.errors.trim_end()),
        seed: plan.seed,
    };
    output::print_json(|out| Ok(serde_json::to_writer(out, &line)?))
}

pub(super) fn print(plan: &Plan, findings: &Findings, language: Language) -> io::Result<()> {
    let words = Words::new(language);
    let Some(failure) = &findings.failure else {
        let (suite, fresh) = (findings.suite, findings.runs - findings.suite);
        let tried = say!(words, "hunt-tried", suite = suite, fresh = fresh, seed = plan.seed.to_string());
        return writeln!(anstream::stdout(), "{}", paragraph(&say!(words, "hunt-pass"), &tried));
    };
    let (trial, symptom) = (&*failure.smallest, failure.symptom());
    let mut blocks =
        vec![paragraph(&say!(words, &format!("symptom-{}", symptom.name())), &origin(&words, plan, findings, failure))];
    blocks.push(if trial.case.board().size().area() <= MOST_CELLS {
        trial.case.board().to_string().trim_end().to_owned()
    } else {
        wrapped(&say!(words, "hunt-too-large"))
    });
    blocks.push(comparison(&words, trial));
    blocks.extend(advice(&words, trial, symptom).map(|advice| wrapped(&advice)));
    blocks.extend(causes(&words, plan, failure));
    if matches!(symptom, Symptom::WrongAnswer | Symptom::NoOutput)
        && let Some(report) = right_answer(&trial.case)
    {
        blocks.push(
            paragraph(&say!(words, "hunt-right-answer"), "")
                + "\n"
                + report.coloured_text(language, output::width()).trim_end(),
        );
    }
    writeln!(anstream::stdout(), "{}", blocks.join("\n\n"))
}

fn wrapped(text: &str) -> String {
    textwrap::fill(text.trim_end(), output::width().clamp(24, 100))
}

fn paragraph(lead: &str, rest: &str) -> String {
    let bold = Style::new().bold();
    wrapped(&format!("{bold}{lead}{bold:#} {rest}"))
}

fn origin(words: &Words, plan: &Plan, findings: &Findings, failure: &Counterexample) -> String {
    let [first, size] = [&failure.first, &failure.smallest].map(|trial| trial.case.board().size().to_string());
    let found = if findings.runs > findings.suite {
        say!(words, "hunt-found-fresh", run = findings.runs, seed = plan.seed.to_string())
    } else {
        say!(words, "hunt-found", run = findings.runs)
    };
    let shrunk = (first != size).then(|| say!(words, "hunt-shrunk", first = first, size = size));
    let caveat = (!failure.is_minimal).then(|| say!(words, "hunt-not-minimal"));
    [found].into_iter().chain(shrunk).chain(caveat).collect::<Vec<_>>().join(" ")
}

fn comparison(words: &Words, trial: &Trial) -> String {
    let mut rows = vec![(say!(words, "hunt-expected"), trial.case.expected().trim_end().to_owned())];
    let got = output::excerpt(&trial.run.output, MOST_LINES);
    rows.push((say!(words, "hunt-got"), if got.is_empty() { say!(words, "hunt-nothing") } else { got }));
    if !trial.run.is_clean() && !trial.run.errors.trim().is_empty() {
        rows.push((say!(words, "hunt-stderr"), output::excerpt(&trial.run.errors, MOST_LINES)));
    }
    let margin = rows.iter().map(|(label, _)| display_width(label)).max().unwrap_or(0) + 2;
    let row = |(label, text): &(String, String)| {
        format!(
            "{label}{}{}",
            " ".repeat(margin - display_width(label)),
            text.replace('\n', &format!("\n{:margin$}", ""))
        )
    };
    rows.iter().map(row).collect::<Vec<_>>().join("\n")
}

fn advice(words: &Words, trial: &Trial, symptom: Symptom) -> Option<String> {
    Some(match (symptom, trial.run.ending) {
        (Symptom::WrongAnswer, _) => match trial.fault()? {
            Fault::NoMoves => say!(words, "fault-no-moves"),
            Fault::Letter(letter) => say!(words, "fault-letter", letter = format!("{letter:?}")),
            Fault::MoveCount { expected, found, .. } => {
                say!(words, "fault-move-count", expected = expected, found = found)
            }
            Fault::BlueFalls(tilt) => say!(words, "fault-blue-falls", n = tilt),
            Fault::RedRemains => say!(words, "fault-red-remains"),
            _ => return None,
        },
        (Symptom::Timeout, Ending::TimedOut(limit)) => {
            say!(
                words,
                if trial.run.has_read_input { "advice-timeout" } else { "advice-timeout-unread" },
                limit = humantime::format_duration(limit).to_string()
            )
        }
        (Symptom::Crash, Ending::Exited(status)) => {
            say!(
                words,
                if is_memory_fault(status) { "advice-memory-fault" } else { "advice-crash" },
                status = status.to_string()
            )
        }
        _ => say!(words, &format!("advice-{}", symptom.name())),
    })
}

fn is_memory_fault(status: ExitStatus) -> bool {
    #[cfg(unix)]
    return std::os::unix::process::ExitStatusExt::signal(&status) == Some(rustix::process::Signal::SEGV.as_raw());
    // Windows reports an access violation, or a full stack.
    #[cfg(not(unix))]
    return matches!(status.code().map(i32::cast_unsigned), Some(0xc000_0005 | 0xc000_00fd));
}

fn causes(words: &Words, plan: &Plan, failure: &Counterexample) -> Vec<String> {
    let Some(diagnoses) = &failure.diagnoses else { return Vec::new() };
    if diagnoses.is_empty() {
        return Vec::from_iter(
            (failure.symptom() == Symptom::WrongAnswer).then(|| wrapped(&say!(words, "hunt-no-model"))),
        );
    }
    let mut blocks = Vec::new();
    for (index, diagnosis) in diagnoses.iter().enumerate() {
        for mistake in &diagnosis.mistakes {
            let lead =
                say!(words, if index == 0 { "hunt-mistake" } else { "hunt-other-mistake" }, name = mistake.name());
            let cause = say!(words, &format!("mistake-{}", mistake.name()), problem = plan.problem.id());
            let letters: Vec<_> = diagnosis.only.iter().map(ToString::to_string).collect();
            let only =
                if letters.is_empty() { String::new() } else { say!(words, "hunt-only", tilts = letters.join(", ")) };
            blocks.push(format!("{}\n{}", paragraph(&lead, ""), wrapped(&format!("{cause} {only}"))));
        }
    }
    blocks
}

fn right_answer(case: &Case) -> Option<Report> {
    match case.board() {
        Board::Tilt(board) => Solver::new()
            .max_tilts(case.problem().max_tilts().unwrap_or(usize::MAX))
            .explain(board, None)
            .ok()
            .map(Into::into),
        Board::Mirror(board) => board.explain(None).ok().map(Into::into),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use carom::judge::Problem;
    use carom::judge::hunt::Mistake;

    use super::*;

    #[test]
    fn every_mistake_is_described() {
        for (words, &problem) in Problem::ALL.iter().map(|problem| (Words::new(Language::Korean), problem)) {
            for id in Mistake::of(problem).map(|mistake| format!("mistake-{}", mistake.name())) {
                assert_ne!(say!(words, &id, problem = problem.id()), id);
            }
        }
    }
}
