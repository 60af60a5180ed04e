//! Sentences, from the library's message files and the page's own.

use carom::phrase::Phrase;
use carom::words::{Language, Words};
use serde::Serialize;

thread_local! {
    static ENGLISH: Words = Words::with(Language::English, &[include_str!("../../../messages/en/page.ftl"), include_str!("../../../messages/en/gallery.ftl")]);
    static KOREAN: Words = Words::with(Language::Korean, &[include_str!("../../../messages/ko/page.ftl"), include_str!("../../../messages/ko/gallery.ftl")]);
}

pub(crate) fn in_language<T>(language: Language, write: impl FnOnce(&Words) -> T) -> T {
    if language == Language::Korean { KOREAN.with(write) } else { ENGLISH.with(write) }
}

/// Something said in every language, so that switching to another repeats no search.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Prose<T = String> {
    en: T,
    ko: T,
}

impl<T> Prose<T> {
    pub(crate) fn new(write: impl Fn(&Words) -> T) -> Self {
        Self::by_language(|language| in_language(language, &write))
    }

    pub(crate) fn by_language(write: impl Fn(Language) -> T) -> Self {
        Self { en: write(Language::English), ko: write(Language::Korean) }
    }
}

impl Prose {
    /// An error of the library, which is worded for a terminal, as a sentence for the page.
    pub(crate) fn sentence(phrase: &Phrase) -> Self {
        Self::new(|words| words.phrase(phrase)).tidied()
    }

    pub(crate) fn tidied(self) -> Self {
        let Self { en, ko } = self;
        let (first, rest) = en.split_at(en.ceil_char_boundary(1));
        // A full stop right after a cell would read as floor.
        let stop = if en.ends_with('`') { "" } else { "." };
        Self { en: unquoted(&format!("{}{rest}{stop}", first.to_uppercase())), ko: unquoted(&ko) }
    }
}

/// Without the backticks around cells. One that is itself the culprit stands in quotes.
fn unquoted(text: &str) -> String {
    text.split("'`'").map(|part| part.replace('`', "")).collect::<Vec<_>>().join("'`'")
}

/// `prose!(id, name = value, ...)`
macro_rules! prose {
    ($($message:tt)*) => {
        $crate::prose::Prose::new(|words| carom::say!(words, $($message)*))
    };
}
pub(crate) use prose;
