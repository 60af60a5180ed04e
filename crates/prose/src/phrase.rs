//! Errors and their remedies, as the id of a message and its values, so that the caller chooses the language.

use std::fmt;

use crate::language::Language;
use crate::words::{Messages, Value};

/// A message with its values. It displays in English.
#[derive(Clone)]
pub struct Phrase {
    messages: &'static Messages,
    id: &'static str,
    values: Vec<(&'static str, String)>,
    /// Values that have to be worded themselves.
    parts: Vec<(&'static str, Phrase)>,
}

/// What can be said in each language.
pub trait Worded {
    /// What to say.
    fn phrase(&self) -> Phrase;
}

impl Phrase {
    /// Usually called through [`phrase!`](crate::phrase!).
    pub fn new(messages: &'static Messages, id: &'static str, values: Vec<(&'static str, String)>) -> Self {
        Self { messages, id, values, parts: Vec::new() }
    }

    /// Adds a value that has to be worded itself.
    #[must_use]
    pub fn with(mut self, name: &'static str, part: Self) -> Self {
        self.parts.push((name, part));
        self
    }

    /// That of its message.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The sentence.
    pub fn text(&self, language: Language) -> String {
        let values = self.values.iter().map(|(name, value)| (*name, Value::from(value)));
        let parts = self.parts.iter().map(|(name, part)| (*name, Value::from(part.text(language))));
        self.messages.words(language).say(self.id, values.chain(parts))
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}

impl fmt::Debug for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_string().fmt(f)
    }
}

/// `phrase!("id", name = value, ...)`: a [`Phrase`] of the calling crate's `MESSAGES`.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "the messages are the caller's")]
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase::new(&crate::MESSAGES, $id, vec![$((stringify!($name), $value.to_string())),*])
    };
}
