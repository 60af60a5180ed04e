//! The language in which the command speaks to people. What it prints for machines is the same in all.

use std::sync::LazyLock;

use carom_prose::{Language, Messages, Worded, Words};

/// Korean has more: what the parser and the system say themselves in English.
pub(crate) static MESSAGES: Messages = Messages::new(
    &[&carom_problems::MESSAGES],
    &[include_str!("../../../messages/en/command.ftl")],
    &[
        include_str!("../../../messages/ko/command.ftl"),
        include_str!("../../../messages/ko/command/help.ftl"),
        include_str!("../../../messages/ko/command/system.ftl"),
    ],
);

pub(crate) fn words() -> &'static Words {
    MESSAGES.words(current())
}

/// That of `--lang`, or else of the locale. It is looked up only once there is something to say.
pub(crate) fn current() -> Language {
    static CURRENT: LazyLock<Language> =
        LazyLock::new(|| asked().or_else(|| sys_locale::get_locale()?.parse().ok()).unwrap_or_default());
    *CURRENT
}

/// The parser can't be asked for `--lang`, since its own help and errors are in that language.
pub(crate) fn asked() -> Option<Language> {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut words = words.take_while(|word| word != "--").skip_while(|word| !word.starts_with("--lang"));
    words.next()?.strip_prefix("--lang=").map(str::to_owned).or_else(|| words.next())?.parse().ok()
}

pub(crate) fn parsed(tag: &str) -> Result<Language, String> {
    tag.parse().map_err(|_| words().say("bad-language", []))
}

/// An error or a remedy of the library.
pub(crate) fn worded(what: &impl Worded) -> String {
    what.phrase().text(current())
}

/// Whether there is such a message. English has none for what the parser and the system say themselves.
pub(crate) fn has(id: &str) -> bool {
    words().has(id)
}

/// `tr!("id", name = value, ...)`: a message in the current language. Each value is displayed.
macro_rules! tr {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let ($($name,)*) = ($($value.to_string(),)*);
        carom_prose::say!($crate::language::words(), $id $(, $name = $name)*)
    }};
}
pub(crate) use tr;
