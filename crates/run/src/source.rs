//! A source file.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::{Component, Path};

use carom_prose::phrase;
use encoding_rs::{EUC_KR, Encoding, UTF_8};

use crate::error::{Error, Result};
use crate::languages::{LANGUAGES, Language, Saved};

const MOST_BYTES: u64 = 8 << 20;

/// The text of a program in a known language.
#[derive(Clone)]
pub struct Source {
    /// The file's path, as the user gave it.
    pub name: String,
    /// In UTF-8, however it was saved.
    pub text: String,
    bytes: Vec<u8>,
    pub(crate) companions: Vec<Companion>,
    pub(crate) language: &'static dyn Language,
    /// In lower case.
    extension: String,
    pub(crate) saved: Saved,
}

/// Another file of the same program.
#[derive(Clone)]
pub(crate) struct Companion {
    /// Its path from the source's folder.
    pub(crate) name: String,
    pub(crate) text: String,
}

fn language_of(path: &Path) -> Option<(&'static dyn Language, String)> {
    let extension = path.extension()?.to_string_lossy().to_lowercase();
    Some((*LANGUAGES.iter().find(|language| language.extensions().contains(&extension.as_str()))?, extension))
}

/// What is not Unicode is taken for the code page of Korean Windows.
fn decoded(bytes: &[u8]) -> String {
    let (text, _, has_stray_bytes) = UTF_8.decode(bytes);
    if has_stray_bytes { EUC_KR.decode(bytes).0 } else { text }.into_owned()
}

impl Source {
    /// Whether the file's ending is that of a known language.
    pub fn is_source(path: &Path) -> bool {
        language_of(path).is_some()
    }

    /// Whether the file's ending is that of a header of C or C++.
    pub fn is_header(path: &Path) -> bool {
        path.extension().is_some_and(|ending| ["h", "hpp", "hh"].iter().any(|known| ending.eq_ignore_ascii_case(known)))
    }

    /// The bytes of a file that is small enough to be a source.
    ///
    /// # Errors
    /// If it cannot be read, or is too long.
    pub fn bytes_of(path: &Path) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|cause| Error::new(phrase!("cannot-read-source", file = path.display())).because(cause))?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err(Error::new(phrase!("source-too-long", file = path.display(), most = MOST_BYTES >> 20)));
        }
        Ok(bytes)
    }

    /// # Errors
    /// If the file cannot be read, is too long, or is in no known language.
    pub fn read(path: &Path) -> Result<Self> {
        Self::new(path, &Self::bytes_of(path)?)
    }

    /// A file that has been read.
    ///
    /// # Errors
    /// If its ending is that of no known language.
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self> {
        let name = path.display().to_string();
        let Some((language, extension)) = language_of(path) else {
            let known: Vec<_> = LANGUAGES.iter().map(|language| format!(".{}", language.extensions()[0])).collect();
            let remedy = phrase!("unknown-language-remedy", endings = known.join(" "));
            return Err(Error::new(phrase!("unknown-language", file = name)).remedy(remedy));
        };
        let (_, encoding, has_stray_bytes) = UTF_8.decode(bytes);
        let saved = match () {
            () if encoding != UTF_8 => Saved::Utf16,
            () if has_stray_bytes => Saved::CodePage,
            () if Encoding::for_bom(bytes).is_some() => Saved::Utf8WithMark,
            () => Saved::Utf8,
        };
        Ok(Self {
            name,
            text: decoded(bytes),
            bytes: bytes.to_vec(),
            companions: Vec::new(),
            language,
            extension,
            saved,
        })
    }

    /// Such as `C++`.
    pub fn language(&self) -> &'static str {
        self.language.name()
    }

    /// The file with another text. The lines that are the same keep their bytes, unless it was in UTF-16.
    pub fn bytes_with(&self, text: &str) -> Vec<u8> {
        let mark = if self.saved == Saved::Utf8WithMark { "\u{feff}" } else { "" };
        if self.saved != Saved::CodePage {
            return [mark, text].concat().into();
        }
        let saved: HashMap<_, _> =
            self.text.split_inclusive('\n').zip(self.bytes.split_inclusive(|&byte| byte == b'\n')).collect();
        let line = |line| saved.get(line).map_or_else(|| EUC_KR.encode(line).0.into_owned(), |bytes| bytes.to_vec());
        text.split_inclusive('\n').flat_map(line).collect()
    }

    /// Whether a program begins here, in a language that has a `main` to tell by.
    pub fn is_entry(&self) -> Option<bool> {
        self.language.is_entry(&self.text)
    }

    /// Whether it is in C or C++.
    pub fn takes_headers(&self) -> bool {
        self.language.has_sanitizers()
    }

    /// Whether it or one of its companions includes or imports a file that it does not have yet.
    pub fn needs(&self, file: &Path) -> bool {
        let Some(name) = file.file_name().and_then(|name| name.to_str()) else { return false };
        let is_kin = language_of(file).map_or(self.takes_headers() && Self::is_header(file), |(language, _)| {
            language.name() == self.language.name()
        });
        let mut texts = [&self.text].into_iter().chain(self.companions.iter().map(|file| &file.text));
        is_kin
            && !self.companions.iter().any(|known| Path::new(&known.name).ends_with(name))
            && texts.any(|text| self.language.refers_to(text, name))
    }

    /// Adds another file of the program, under its path from the source's folder. Any way up or out is left off.
    pub fn add_companion(&mut self, path: &Path, bytes: &[u8]) {
        let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
        let name = parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/");
        self.companions.push(Companion { name, text: decoded(bytes) });
        // The copies of C and C++ files all lie in one folder.
        let (is_flat, name) = (self.takes_headers(), format!("/{}\"", path.display()));
        let flat = |line: &str| match line.split_once('"').zip(line.split_once(&name)) {
            Some(((start, _), (_, end))) if start.trim().starts_with('#') => format!("{start}\"{}{end}", &name[1..]),
            _ => line.to_owned(),
        };
        for text in [&mut self.text]
            .into_iter()
            .chain(self.companions.iter_mut().map(|file| &mut file.text))
            .filter(|_| is_flat)
        {
            *text = text.split_inclusive('\n').map(flat).collect();
        }
    }

    /// The file's own name could be taken for a flag, and may not suit the language.
    pub(crate) fn name_of_copy(&self) -> String {
        let names = ["", "_"].map(|mark| format!("{}{mark}.{}", self.language.stem(&self.text), self.extension));
        let [usual, other] = names;
        if self.companions.iter().any(|file| file.name == usual) { other } else { usual }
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
    // The copy is in UTF-8, whatever a Python source says of itself.
    let (head, rest) = source
        .split_at(source.split_inclusive('\n').take(2).take_while(|line| line.starts_with('#')).map(str::len).sum());
    let source = head.replace("coding:", "c_ding:").replace("coding=", "c_ding=") + rest;
    source.split_inclusive(['"', '\'']).map(relative).collect::<String>().replace(char::REPLACEMENT_CHARACTER, "_")
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_edit_leaves_the_other_bytes_as_they_are() {
        let [before, after] = [b"< 10", b"<= 9"]
            .map(|test| [&b"# \xb1\xb8\xbd\xbd \xff\r\nif n "[..], test, b": # \xb1\xb8\r\n"].concat());
        let source = super::Source::new(std::path::Path::new("a.py"), &before).unwrap();
        assert!(source.text.starts_with("# 구슬"));
        assert_eq!(source.bytes_with(&source.text.replace("< 10", "<= 9")), after);
    }

    #[test]
    fn only_paths_are_made_relative() {
        let source = r#"open("/home/kim/in.txt"); open('D:\\in.txt'); open("/dev/stdin"); puts("R:\n"); c == '/'"#;
        let relative = r#"open("./home/kim/in.txt"); open('.\\in.txt'); open("/dev/stdin"); puts("R:\n"); c == '/'"#;
        assert_eq!(super::portable(source), relative);
    }
}
