//! The findings in a few words, for one row of a class's table.

use carom_prose::{Language, Words, say};

use super::advice;
use crate::explanation::{Cause, Explanation};
use crate::failure::Circumstance;
use crate::findings::Findings;
use crate::symptom::Symptom;

impl<E: Explanation> Findings<E> {
    /// The cause that the report gives first.
    pub(super) fn cause(&self, words: &Words) -> Option<Cause> {
        let failure = self.failure.as_ref().filter(|_| self.fails_past_obstacles())?;
        let cause = |kind, name, line| Cause { kind, name, line, meaning: String::new() };
        let line = failure.spinning.as_ref().map(|quote| quote.line);
        if failure.circumstance == Some(Circumstance::EndlessLoop) {
            Some(cause("hang", "endless-loop", line))
        } else if line.is_some() {
            Some(cause("hang", "long-loop", line))
        } else if let Some(fault) = &failure.fault {
            Some(cause("sanitizer", "undefined-behaviour", fault.quote.as_ref().map(|quote| quote.line)))
        } else {
            self.explanation.causes(words).into_iter().next()
        }
    }

    /// The symptoms that say more than "wrong", and then the mistakes or, if none is known, the rules that fail.
    pub fn causes(&self, language: Language) -> Vec<Cause> {
        let words = E::MESSAGES.words(language);
        let symptoms = self.symptoms().into_iter().filter(|&symptom| symptom != Symptom::WrongAnswer);
        let cause =
            |name| Cause { kind: "symptom", name, line: None, meaning: say!(words, &format!("symptom-{name}")) };
        symptoms.map(Symptom::name).map(cause).chain(self.explanation.causes(words)).collect()
    }

    /// The first sentence of each warning.
    pub fn brief_warnings(&self, language: Language) -> Vec<String> {
        advice::warnings(E::MESSAGES.words(language), self).iter().map(|warning| first_sentence(warning)).collect()
    }
}

/// Of a message, in either language.
pub fn first_sentence(text: &str) -> String {
    text.split_inclusive(". ").next().unwrap_or_default().trim_end().to_owned()
}
