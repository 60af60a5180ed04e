//! Files of messages, and the sentences that are made from them.

use std::sync::OnceLock;

pub use fluent_bundle::FluentValue as Value;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::language::Language;

/// Some files of messages, in each language. They are parsed when first needed.
pub struct Messages {
    bases: &'static [&'static Self],
    /// In the order of [`Language`].
    files: [&'static [&'static str]; 2],
    parsed: [OnceLock<Words>; 2],
}

impl Messages {
    /// The files may quote the messages of `bases`, or replace them.
    pub const fn new(
        bases: &'static [&'static Self],
        english: &'static [&'static str],
        korean: &'static [&'static str],
    ) -> Self {
        Self { bases, files: [english, korean], parsed: [OnceLock::new(), OnceLock::new()] }
    }

    /// These messages and those of the bases.
    pub fn words(&self, language: Language) -> &Words {
        self.parsed[language as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
            // Terminals print the marks that isolate right-to-left text.
            bundle.set_use_isolating(false);
            self.add_to(&mut bundle, language);
            Words(bundle)
        })
    }

    fn add_to(&self, bundle: &mut FluentBundle<FluentResource>, language: Language) {
        self.bases.iter().for_each(|base| base.add_to(bundle, language));
        for &file in self.files[language as usize] {
            let resource = FluentResource::try_new(file.to_owned()).unwrap_or_else(|(partial, _)| partial);
            bundle.add_resource_overriding(resource);
        }
    }
}

/// The messages of one language.
pub struct Words(FluentBundle<FluentResource>);

impl Words {
    /// Items that may have commas of their own.
    pub fn list(&self, items: &[String]) -> String {
        items.join(&self.say("list-separator", []))
    }

    /// Whether there is such a message.
    pub fn has(&self, id: &str) -> bool {
        self.0.has_message(id)
    }

    /// The message `id` with its variables filled in. The values are only ever text.
    pub fn say<'a>(&self, id: &str, values: impl IntoIterator<Item = (&'a str, Value<'a>)>) -> String {
        let (args, mut errors) = (FluentArgs::from_iter(values), Vec::new());
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|pattern| self.0.format_pattern(pattern, Some(&args), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.unwrap_or_else(|| id.to_owned())
    }
}

/// `messages!([BASE, ...], "name", ...)`: the [`Messages`] in the calling crate's `messages/*/name.ftl`.
#[macro_export]
macro_rules! messages {
    ([$($base:path),*], $($name:literal),+) => {
        $crate::Messages::new(
            &[$(&$base),*],
            &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/messages/en/", $name, ".ftl"))),+],
            &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/messages/ko/", $name, ".ftl"))),+],
        )
    };
}

/// `say!(words, "id", name = value, ...)`
#[macro_export]
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($id, [$((stringify!($name), $crate::Value::from($value))),*])
    };
}
