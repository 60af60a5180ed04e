//! A source file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use carom_prose::phrase;
use encoding_rs::{Encoding, UTF_8};

use crate::error::{Error, Result};
use crate::languages::{LANGUAGES, Language, Saved};

const MOST_BYTES: u64 = 8 << 20;

/// The text of a program in a known language.
pub struct Source {
    /// The file's path, as the user gave it.
    pub name: String,
    /// In UTF-8, however it was saved.
    pub text: String,
    pub(crate) language: &'static dyn Language,
    /// In lower case.
    pub(crate) extension: String,
    pub(crate) saved: Saved,
}

fn language_of(path: &Path) -> Option<(&'static dyn Language, String)> {
    let extension = path.extension()?.to_string_lossy().to_lowercase();
    Some((*LANGUAGES.iter().find(|language| language.extensions().contains(&extension.as_str()))?, extension))
}

impl Source {
    /// Whether the file's ending is that of a known language.
    pub fn is_source(path: &Path) -> bool {
        language_of(path).is_some()
    }

    /// # Errors
    /// If the file cannot be read, is too long, or is in no known language.
    pub fn read(path: &Path) -> Result<Self> {
        let (name, mut bytes) = (path.display().to_string(), Vec::new());
        File::open(path)
            .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|cause| Error::new(phrase!("cannot-read-source", file = name)).because(cause))?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err(Error::new(phrase!("source-too-long", file = name, most = MOST_BYTES >> 20)));
        }
        let Some((language, extension)) = language_of(path) else {
            let known: Vec<_> = LANGUAGES.iter().map(|language| format!(".{}", language.extensions()[0])).collect();
            let remedy = phrase!("unknown-language-remedy", endings = known.join(" "));
            return Err(Error::new(phrase!("unknown-language", file = name)).remedy(remedy));
        };
        let (text, encoding, has_stray_bytes) = UTF_8.decode(&bytes);
        let saved = match () {
            () if encoding != UTF_8 => Saved::Utf16,
            () if has_stray_bytes => Saved::CodePage,
            () if Encoding::for_bom(&bytes).is_some() => Saved::Utf8WithMark,
            () => Saved::Utf8,
        };
        Ok(Self { name, text: text.into_owned(), language, extension, saved })
    }

    /// Such as `C++`.
    pub fn language(&self) -> &'static str {
        self.language.name()
    }
}

/// The text to build. Its paths into the author's own folders are made relative: the judge has no such folders either.
pub(crate) fn portable(source: &str) -> String {
    /// Where people keep their own files.
    const HOMES: [&str; 4] = ["/Users/", "/home/", "/Volumes/", "/mnt/"];
    let relative = |piece: &str| match piece.as_bytes() {
        [b'A'..=b'Z' | b'a'..=b'z', b':', b'/', ..]
        | [b'A'..=b'Z' | b'a'..=b'z', b':', b'\\', b'\\' | b'A'..=b'Z', ..] => format!(".{}", &piece[2..]),
        _ if HOMES.iter().any(|home| piece.starts_with(home)) => format!(".{piece}"),
        _ => piece.to_owned(),
    };
    // What was in a code page becomes ASCII, which is the same in the one that a Python source may name.
    source.split_inclusive(['"', '\'']).map(relative).collect::<String>().replace(char::REPLACEMENT_CHARACTER, "_")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_paths_are_made_relative() {
        let source = r#"open("/home/kim/in.txt"); open('D:\\in.txt'); open("/dev/stdin"); puts("R:\n"); c == '/'"#;
        let relative = r#"open("./home/kim/in.txt"); open('.\\in.txt'); open("/dev/stdin"); puts("R:\n"); c == '/'"#;
        assert_eq!(super::portable(source), relative);
    }
}
