//! What a built-in problem adds to a report, and tells the search for a fix.

use carom_hunt::{Cause, Explanation, Symptom, first_sentence};
use carom_prose::{Messages, Page, Words, say};
use carom_puzzles::grid::Dir;
use carom_puzzles::tilt::Roll;

use super::Failure;
use super::case::Counted;
use super::checklist::RuleResult;
use super::diagnosis::Diagnosed;
use super::report::{causes, positions};
use super::situation::Contrast;
use crate::judge::{Case, Fault};

/// Part of a rule's name, and what the lines that deal with that rule tend to hold.
const SIGNS: [(&str, &[&str]); 7] = [
    ("ten", &["9", "10", "11"]),
    ("fall", &["'O'", "\"O\""]),
    ("hole", &["'O'", "\"O\""]),
    ("wall", &["'#'", "\"#\""]),
    ("start-cell", &["'R'", "\"R\"", "'B'", "\"B\""]),
    ("obstacle", &["'#'", "\"#\""]),
    ("slash", &["'/'", "\"/\"", r"\\"]),
];

impl Diagnosed {
    /// The tilts with which the program believes that it wins the counterexample, each as it would have them go.
    pub fn false_win(&self, failure: &Failure) -> Vec<(Dir, Vec<Roll>)> {
        let steps = positions::supposed_win(self, failure).unwrap_or_default();
        steps.into_iter().map(|step| (step.dir, step.rolls)).collect()
    }
}

impl Explanation for Diagnosed {
    type Case = Case;
    type Rule = RuleResult;

    const MESSAGES: &'static Messages = &crate::MESSAGES;

    fn mistakes(&self) -> Vec<&'static str> {
        self.diagnosis.iter().flat_map(|diagnosis| &diagnosis.mistakes).map(|mistake| mistake.name()).collect()
    }

    fn rules(&self) -> &[RuleResult] {
        &self.rules
    }

    fn causes(&self, words: &Words) -> Vec<Cause> {
        let (limit, impossible) = (self.problem.max_tilts().map_or("none", |_| "some"), self.problem.impossible());
        let mistake = |name| {
            let text = say!(words, &format!("mistake-{name}"), limit = limit, impossible = impossible);
            Cause { kind: "mistake", name, line: None, meaning: first_sentence(&text) }
        };
        let rule = |&RuleResult { name, .. }: &RuleResult| {
            let meaning = say!(words, "hunt-broken", rule = say!(words, &format!("rule-{name}")));
            Cause { kind: "rule", name, line: None, meaning }
        };
        let situation = |contrast: &Contrast| {
            let meaning = say!(words, "meaning-situation", which = contrast.situation.describe(words));
            Cause { kind: "situation", name: contrast.situation.name, line: None, meaning }
        };
        let inferred = self.blamed.iter().map(rule).chain(self.contrast.iter().map(situation));
        self.mistakes().into_iter().map(mistake).chain(inferred).collect()
    }

    fn places_timeout(&self) -> bool {
        self.blamed.as_ref().is_some_and(|rule| rule.name != "no-way")
    }

    fn advice(&self, words: &Words, failure: &Failure) -> Option<String> {
        Some(match (failure.symptom, failure.trial.fault()?) {
            (Symptom::ExtraOutput, _) => say!(words, "advice-surplus"),
            (Symptom::WrongAnswer, Fault::NoMoves) => say!(words, "fault-no-moves"),
            (Symptom::WrongAnswer, Fault::Letter(letter)) => {
                say!(words, "fault-letter", letter = format!("{letter:?}"))
            }
            (Symptom::WrongAnswer, Fault::MoveCount { expected, found }) => {
                say!(words, "fault-move-count", expected = expected, found = found)
            }
            (Symptom::WrongAnswer, Fault::BlueFalls(tilt)) => say!(words, "fault-blue-falls", n = tilt),
            (Symptom::WrongAnswer, Fault::RedRemains) => say!(words, "fault-red-remains"),
            _ => return None,
        })
    }

    fn clue(&self, words: &Words) -> Option<String> {
        let fails_simplest = self.broken_rules().any(|rule| rule.name == "red-alone");
        fails_simplest
            .then(|| say!(words, "clue-simplest"))
            .or_else(|| positions::leaning(words, &self.clues, self.problem))
    }

    fn speed_advice(&self, words: &Words) -> Option<String> {
        Some(say!(words, "advice-pruning", puzzle = self.problem.puzzle().name()))
    }

    fn write_cause(&self, page: &mut Page, failure: &Failure) {
        causes::likeliest(page, self, failure);
    }

    fn write_note(&self, page: &mut Page, failure: &Failure) {
        positions::write_briefly(page, self, failure);
    }

    fn write_details(&self, page: &mut Page, failure: &Failure) {
        positions::write(page, self, failure);
        causes::checklist(page, self);
    }

    fn telling_cases(&self) -> Vec<Case> {
        self.rules.iter().filter_map(|rule| Some(rule.breach.as_ref()?.case.clone())).collect()
    }

    fn suspect_words(&self) -> Vec<&'static str> {
        let name =
            self.contrast.map(|contrast| contrast.situation.name).or(self.broken_rules().next().map(|rule| rule.name));
        let is_in_rule = |part: &str| name.is_some_and(|name| name.contains(part));
        SIGNS.iter().filter(|(part, _)| is_in_rule(part)).flat_map(|(_, signs)| *signs).copied().collect()
    }
}
