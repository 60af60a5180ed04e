//! The message files of every crate.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

/// The text of each message, by its file in `LANGUAGE/subfolder` and its id.
fn messages(language: &str, subfolder: &str) -> BTreeMap<(PathBuf, String), String> {
    let crates = fs::read_dir("crates").unwrap().map(|entry| entry.unwrap().path());
    let mut messages = BTreeMap::new();
    for owner in crates.chain([".".into(), "web/engine".into()]) {
        let entries = fs::read_dir(owner.join("messages").join(language).join(subfolder)).into_iter().flatten();
        for path in entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
            let (file, mut key) = (fs::read_to_string(&path).unwrap(), Default::default());
            assert!(
                fluent_bundle::FluentResource::try_new(file.clone()).is_ok(),
                "{} has a syntax error",
                path.display()
            );
            for line in file.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
                if !line.starts_with(' ') {
                    key = (owner.join(path.file_name().unwrap()), line.split(' ').next().unwrap().to_owned());
                    assert!(messages.insert(key.clone(), String::new()).is_none(), "{key:?} is defined twice");
                }
                messages.get_mut(&key).unwrap().push_str(line);
            }
        }
    }
    assert!(!messages.is_empty());
    messages
}

/// Those of the message, and of the messages that it quotes.
fn variables<'a>(messages: &'a BTreeMap<(PathBuf, String), String>, text: &'a str) -> BTreeSet<&'a str> {
    let of = |word: &'a str| match word {
        _ if word.starts_with('$') => BTreeSet::from([word]),
        _ if word.starts_with('"') => BTreeSet::new(),
        quoted => variables(messages, messages.iter().find(|((_, id), _)| id == quoted).unwrap().1),
    };
    text.split("{ ").skip(1).map(|rest| rest.split(' ').next().unwrap()).flat_map(of).collect()
}

#[test]
fn every_message_is_translated_with_the_same_variables() {
    let (english, korean) = (messages("en", "."), messages("ko", "."));
    assert_eq!(english.keys().collect::<BTreeSet<_>>().symmetric_difference(&korean.keys().collect()).next(), None);
    for (key, text) in &english {
        assert_eq!(variables(&english, text), variables(&korean, &korean[key]), "{key:?}");
    }
}

#[test]
fn korean_has_no_semicolons_and_one_spelling_of_each_word() {
    for text in [".", "command"].iter().flat_map(|folder| messages("ko", folder).into_values()) {
        assert!(![";", "빈 칸", "바깥 벽"].iter().any(|banned| text.contains(banned)), "{text}");
    }
}
