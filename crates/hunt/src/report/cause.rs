//! The one cause that a report leads with.

use carom_prose::{Language, Page, Words, excerpt, say};

use super::{advice, layout};
use crate::explanation::{Cause, Explanation};
use crate::failure::{Circumstance, Failure};
use crate::findings::Findings;
use crate::obstacle::Obstacle;
use crate::pattern::{Pattern, Relation};
use crate::source::{Quote, Remark};
use crate::symptom::Symptom;

/// The evidence for a cause.
#[derive(Clone, Copy)]
pub(super) enum Basis<'a> {
    /// An edit of this line makes the program right.
    Edit(usize),
    Sanitizer(&'a Remark),
    Crash(&'a Quote),
    Hang(Option<&'a Quote>),
    Pattern(Pattern),
    /// What the problem has found.
    Explained,
}

impl<E: Explanation> Findings<E> {
    /// What was seen comes before what is inferred. A model that gives every one of the program's outputs is as good as seen.
    pub(super) fn basis(&self) -> Option<Basis<'_>> {
        let edit = self.mended_line.map(Basis::Edit);
        let Some(failure) = self.failure.as_ref().filter(|_| self.fails_past_obstacles()) else { return edit };
        let sanitizer = failure.fault.as_ref().filter(|_| !failure.is_fault_harmless).map(Basis::Sanitizer);
        let is_explained = !self.explanation.causes(E::MESSAGES.words(Language::English)).is_empty();
        [
            edit,
            sanitizer.filter(|_| failure.symptom != Symptom::StackOverflow),
            self.mistakes().next().map(|_| Basis::Explained),
            sanitizer,
            failure.crashing.as_ref().map(Basis::Crash),
            failure.spinning.as_ref().map(|quote| Basis::Hang(Some(quote))),
            failure.pattern.map(Basis::Pattern),
            is_explained.then_some(Basis::Explained),
            (failure.circumstance == Some(Circumstance::EndlessLoop)).then_some(Basis::Hang(None)),
        ]
        .into_iter()
        .find_map(|basis| basis)
    }

    pub(super) fn cause(&self, words: &Words) -> Option<Cause> {
        let cause =
            |kind, name, line| Some(Cause { kind, name, line, meaning: say!(words, &format!("meaning-{kind}")) });
        let is_endless = self.failure.as_ref()?.circumstance == Some(Circumstance::EndlessLoop);
        match self.basis()? {
            Basis::Edit(line) => cause("edit", "small-edit", Some(line)),
            Basis::Sanitizer(fault) => {
                cause("sanitizer", "undefined-behaviour", fault.quote.as_ref().map(|quote| quote.line))
            }
            Basis::Crash(quote) => cause("crash", "runtime-error", Some(quote.line)),
            Basis::Hang(quote) => {
                cause("hang", if is_endless { "endless-loop" } else { "long-loop" }, quote.map(|quote| quote.line))
            }
            Basis::Pattern(pattern) => cause("pattern", pattern.relation.name(), None),
            Basis::Explained => self.explanation.causes(words).into_iter().next(),
        }
    }

    /// The lines of the source that a sanitizer, a crash or a hang points to, with what a sanitizer said.
    pub fn suspect_lines(&self) -> Vec<(usize, &str)> {
        let Some(failure) = &self.failure else { return Vec::new() };
        let seen = failure.fault.iter().filter_map(|fault| Some((fault.quote.as_ref()?.line, &*fault.message)));
        seen.chain(failure.crashing.iter().chain(&failure.spinning).map(|quote| (quote.line, ""))).collect()
    }

    /// The first line of the source that the report quotes as a fault.
    pub fn marked_line(&self) -> Option<usize> {
        let read = self.obstacles.iter().find_map(|obstacle| match obstacle {
            Obstacle::LocalFile(file) => Some(file.quote.as_ref()?.line),
            Obstacle::OutputFile(_) | Obstacle::ExtraText(_) => None,
        });
        read.or_else(|| Some(self.suspect_lines().first()?.0))
    }

    /// The symptoms that say more than "wrong", and then the known mistakes or the cause.
    pub fn causes(&self, language: Language) -> Vec<Cause> {
        let words = E::MESSAGES.words(language);
        let symptoms = self.symptoms().into_iter().filter(|&symptom| symptom != Symptom::WrongAnswer);
        let cause =
            |name| Cause { kind: "symptom", name, line: None, meaning: say!(words, &format!("symptom-{name}")) };
        let behind = match self.basis() {
            Some(Basis::Edit(_) | Basis::Explained) => self.explanation.causes(words),
            Some(Basis::Sanitizer(_) | Basis::Pattern(_)) => self.cause(words).into_iter().collect(),
            Some(Basis::Crash(_) | Basis::Hang(_)) | None => Vec::new(),
        };
        symptoms.map(Symptom::name).map(cause).chain(behind).collect()
    }

    /// Where there is direct evidence, what the symptom usually means would only distract from it.
    pub(super) fn write_cause(&self, page: &mut Page, failure: &Failure<E::Case>) {
        let (words, basis) = (page.words, self.basis());
        let denials = advice::denials(words, &failure.trial.outcome);
        if !denials.is_empty() {
            page.lead(&say!(words, "hunt-denied"), &denials.join(" "));
        }
        let usual = advice::symptom(words, self, failure);
        let overflow = if failure.symptom == Symptom::StackOverflow { usual.as_str() } else { "" };
        let mut lead = |text: String, quote: Option<&Quote>| {
            page.opening(&say!(words, "hunt-cause"), text.trim());
            layout::quote(page, quote);
        };
        match basis {
            Some(Basis::Sanitizer(fault)) => {
                let seen = say!(words, "cause-sanitizer", fault = excerpt(fault.message.trim_end_matches('.'), 1));
                lead(format!("{seen} {overflow}"), fault.quote.as_ref());
            }
            Some(Basis::Crash(quote)) => lead(format!("{overflow} {}", say!(words, "cause-crash")), Some(quote)),
            Some(Basis::Hang(quote)) => lead(usual.clone(), quote),
            Some(Basis::Pattern(pattern)) => lead(describe(words, pattern, failure.trial.answer()), None),
            Some(Basis::Edit(_)) if self.mistakes().next().is_none() => {}
            Some(Basis::Edit(_)) => self.explanation.write_cause(page, failure),
            Some(Basis::Explained) => {
                (!usual.is_empty()).then(|| page.paragraph(&usual));
                self.explanation.write_cause(page, failure);
            }
            None if denials.is_empty() => {
                let clue = self.explanation.clue(words).filter(|_| usual.is_empty());
                page.lead(&say!(words, "hunt-no-cause"), &clue.unwrap_or(usual));
            }
            None => {}
        }
    }
}

fn describe(words: &Words, Pattern { relation, fitting, among }: Pattern, output: &str) -> String {
    if relation == Relation::Constant {
        let output: String = output.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(40).collect();
        let id = if fitting == among { "pattern-constant" } else { "pattern-constant-or-none" };
        let seen = say!(words, id, output = excerpt(&output, 1), n = fitting, others = among - fitting);
        return format!("{seen} {}", say!(words, "pattern-constant-advice"));
    }
    let which =
        say!(words, if fitting == among { "pattern-all" } else { "pattern-most" }, fitting = fitting, n = among);
    let amount = relation.amount().unwrap_or_default().to_string();
    say!(words, &format!("pattern-{}", relation.name()), which = which, amount = amount)
}
