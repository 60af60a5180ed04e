//! The findings in a few words, for one row of a class's table.

use carom_prose::Language;

use super::advice;
use crate::explanation::Explanation;
use crate::findings::Findings;

impl<E: Explanation> Findings<E> {
    /// The first sentence of each warning.
    pub fn brief_warnings(&self, language: Language) -> Vec<String> {
        advice::warnings(E::MESSAGES.words(language), self).iter().map(|warning| first_sentence(warning)).collect()
    }
}

/// Of a message, in either language.
pub fn first_sentence(text: &str) -> String {
    text.split_inclusive(". ").next().unwrap_or_default().trim_end().to_owned()
}
