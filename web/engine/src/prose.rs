//! Sentences, from the library's message files and the page's own.

use carom_prose::Phrase;
use carom_prose::{Language, Messages, Words, messages};
use serde::Serialize;

pub(crate) static MESSAGES: Messages = messages!([carom_problems::MESSAGES], "page", "gallery", "hunt");

/// Something said in every language, so that switching to another repeats no search.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Prose<T = String> {
    en: T,
    ko: T,
}

impl<T> Prose<T> {
    pub(crate) fn new(write: impl Fn(&'static Words) -> T) -> Self {
        Self::by_language(|language| write(MESSAGES.words(language)))
    }

    pub(crate) fn by_language(write: impl Fn(Language) -> T) -> Self {
        Self { en: write(Language::English), ko: write(Language::Korean) }
    }
}

impl Prose {
    /// An error of the library, which is worded for a terminal, as a sentence for the page.
    pub(crate) fn sentence(phrase: &Phrase) -> Self {
        Self::by_language(|language| phrase.text(language)).tidied()
    }

    pub(crate) fn tidied(self) -> Self {
        let Self { en, ko } = self;
        let (first, rest) = en.split_at(en.ceil_char_boundary(1));
        // A full stop right after a cell would read as floor.
        let stop = if en.ends_with('`') { "" } else { "." };
        Self { en: unquoted(&format!("{}{rest}{stop}", first.to_ascii_uppercase())), ko: unquoted(&ko) }
    }
}

/// Without the backticks around cells. One that is itself the culprit stands in quotes.
fn unquoted(text: &str) -> String {
    text.split("'`'").map(|part| part.replace('`', "")).collect::<Vec<_>>().join("'`'")
}

/// `prose!(id, name = value, ...)`
macro_rules! prose {
    ($($message:tt)*) => {
        $crate::prose::Prose::new(|words| carom_prose::say!(words, $($message)*))
    };
}
pub(crate) use prose;
