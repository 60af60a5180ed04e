//! The mistake that a program makes, and the rules that it breaks.

use anstyle::{AnsiColor, Style};

use crate::hunt::Failure;
use crate::hunt::case::Counted;
use crate::hunt::checklist::RuleResult;
use crate::hunt::diagnosis::Diagnosed;
use crate::judge::Fault;
use carom_hunt::{Pace, TestCase};
use carom_prose::Page;
use carom_prose::Words;
use carom_prose::excerpt;
use carom_prose::say;
use carom_puzzles::grid::Dir;

/// The most boards that are drawn for rules other than the counterexample's.
const MOST_BOARDS: usize = 3;
/// The most rules that are listed as not tested.
const MOST_UNTESTED: usize = 8;

/// The number of an answer, and its tilts if it has any.
pub(super) fn on_one_line(answer: &str) -> String {
    excerpt(&answer.split_whitespace().take(2).collect::<Vec<_>>().join(" "), 1)
}

fn letters(dirs: &[Dir]) -> String {
    dirs.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

fn label(words: &Words, rule: &RuleResult) -> String {
    let label = say!(words, &format!("rule-{}", rule.name));
    if rule.only.is_empty() { label } else { say!(words, "hunt-rule-only", rule = label, tilts = letters(&rule.only)) }
}

/// The named mistakes, or else the rule or the situation that is to blame.
pub(in crate::hunt) fn likeliest(page: &mut Page, found: &Diagnosed, failure: &Failure) {
    let problem = found.problem;
    let limit = if problem.max_tilts().is_some() { "some" } else { "none" };
    let mut finding = |heading: fn(&Words, &str) -> String, name: &str, ids: &[String], only: &[Dir]| {
        let words = &page.words;
        let mut sentences: Vec<_> =
            ids.iter().map(|id| say!(words, id, limit = limit, impossible = problem.impossible())).collect();
        sentences.extend((!only.is_empty()).then(|| say!(words, "hunt-only", tilts = letters(only))));
        page.heading(&heading(page.words, name));
        page.paragraph(&sentences.join(" "));
        page.gap();
    };
    if let Some(diagnosis) = &found.diagnosis {
        for name in diagnosis.mistakes.iter().map(|mistake| mistake.name()) {
            let is_partial = diagnosis.tests_win_first && name == "accepts-11";
            let id = if is_partial { "mistake-win-before-limit".to_owned() } else { format!("mistake-{name}") };
            finding(|words, name| say!(words, "hunt-mistake", name = name), name, &[id], diagnosis.only);
        }
    } else if let Some(rule) =
        found.blamed.as_ref().filter(|_| !matches!(failure.trial.fault(), Some(Fault::Letter(_))))
    {
        let heading =
            |words: &Words, name: &str| say!(words, "hunt-broken", rule = say!(words, &format!("rule-{name}")));
        finding(heading, rule.name, &[format!("broken-{}", rule.name)], &rule.only);
    } else if let Some(contrast) = &found.contrast {
        page.lead(&say!(page.words, "hunt-cause"), &contrast.describe(page.words));
    }
}

pub(in crate::hunt) fn checklist(page: &mut Page, found: &Diagnosed) {
    if found.rules.iter().all(|rule| rule.holds.is_none()) {
        return;
    }
    let groups = [
        (Some(false), "hunt-fail", AnsiColor::Red.on_default().bold()),
        (Some(true), "hunt-hold", AnsiColor::Green.on_default()),
        (None, "hunt-untested", Style::new().dimmed()),
    ];
    let rows = groups.into_iter().filter_map(|(holds, id, style)| {
        let labels: Vec<_> =
            found.rules.iter().filter(|rule| rule.holds == holds).map(|rule| label(page.words, rule)).collect();
        let is_summed_up = holds.is_none() && labels.len() > MOST_UNTESTED;
        let list =
            if is_summed_up { say!(page.words, "hunt-the-others", n = labels.len()) } else { page.words.list(&labels) };
        (!labels.is_empty()).then(|| (page.paint(style, say!(page.words, id)), list))
    });
    let rows: Vec<_> = rows.collect();
    page.gap();
    page.heading(&say!(page.words, "hunt-rules"));
    page.table(&rows, true);

    // The counterexample is the first rule's, and a named mistake accounts for them all.
    let unexplained = found.broken_rules().skip(1).filter(|_| found.diagnosis.is_none());
    let boards =
        unexplained.filter_map(|rule| Some((rule, rule.breach.as_ref().filter(|trial| trial.case.is_small())?)));
    let panels: Vec<Vec<String>> = (boards.take(MOST_BOARDS))
        .map(|(rule, trial)| {
            let words = &page.words;
            let got = match trial.pace {
                Pace::InTime if trial.outcome.is_clean() => on_one_line(trial.answer()),
                Pace::InTime => say!(words, "hunt-a-crash"),
                Pace::Late | Pace::CutOff => say!(words, "hunt-no-end"),
            };
            let ends = [
                say!(words, "hunt-panel-expected", n = on_one_line(trial.case.expected())),
                say!(words, "hunt-panel-got", n = got),
            ];
            let board = trial.case.board().to_string();
            [say!(words, &format!("rule-{}", rule.name))]
                .into_iter()
                .chain(ends)
                .chain(board.lines().map(str::to_owned))
                .collect()
        })
        .collect();
    page.panels(&panels);
}
