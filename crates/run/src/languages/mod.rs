//! How the judge builds and runs each language, one module for each.
//!
//! A language may have a *warm runner*: a server that runs a program many times without starting its runtime again.
//! `../server.rs` has the protocol.

mod c;
mod go;
mod java;
mod node;
mod python;
mod rust;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use carom_job::Runtime;

use crate::build::{Builder, Built, Compiled, Site};
use crate::error::Result;
use crate::tool::Tool;

pub(crate) const LANGUAGES: [&dyn Language; 8] =
    [&c::C, &c::CPP, &python::Python, &java::Java, &java::Kotlin, &node::JavaScript, &go::Go, &rust::Rust];

/// `embedded!("folder", "name", ...)`: the names and texts of files that are kept beside a language's module.
macro_rules! embedded {
    ($folder:literal, $($name:literal),+) => { &[$(($name, include_str!(concat!($folder, "/", $name)))),+] };
}
use embedded;

/// How a source file was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Saved {
    Utf8,
    Utf8WithMark,
    Utf16,
    CodePage,
}

/// What a warm runner is to run.
pub(crate) struct Served<'a> {
    pub(crate) site: &'a Site,
    pub(crate) tool: &'a Tool,
    /// Where [`Language::supply`] has put its files.
    pub(crate) supplies: &'a Path,
    /// The paths of the three streams, and then the name of the source.
    pub(crate) arguments: &'a [OsString],
    pub(crate) built: &'a Built,
    /// Those of the program's first run. Every run has as many.
    pub(crate) program_arguments: &'a [String],
}

/// The command line and the environment of a warm runner.
pub(crate) type ServerCommand = (Vec<OsString>, Vec<(&'static str, OsString)>);

pub(crate) trait Language: Sync {
    fn name(&self) -> &'static str;

    /// The usual one first.
    fn extensions(&self) -> &'static [&'static str];

    fn runtime(&self) -> Runtime {
        Runtime::Native
    }

    fn locate(&self, site: &Site) -> Result<Tool>;

    /// Whether the plain compiler or interpreter refuses a source that was saved so.
    fn refuses(&self, saved: Saved, _text: &str) -> bool {
        matches!(saved, Saved::Utf16 | Saved::CodePage)
    }

    /// The name of the source's copy, without its ending.
    fn stem<'a>(&self, _text: &'a str) -> &'a str {
        "main"
    }

    /// Whether a text is where a program begins, if that can be told in this language.
    fn is_entry(&self, _text: &str) -> Option<bool> {
        None
    }

    /// Whether a text includes or imports the file of this name.
    fn refers_to(&self, _text: &str, _file: &str) -> bool {
        false
    }

    fn build(&self, builder: &Builder) -> Result<Compiled>;

    fn has_sanitizers(&self) -> bool {
        false
    }

    /// Makes something in the builder's folder that speeds up quick builds of the builder's text.
    fn precompile(&self, _: &Builder) -> Option<PathBuf> {
        None
    }

    /// Puts the warm runner's files into the builder's folder. Returns whether there is one.
    fn supply(&self, _: &Builder) -> Result<bool> {
        Ok(false)
    }

    /// Whether the runner can give the program a command line.
    fn serves_arguments(&self) -> bool {
        false
    }

    /// Starts the runner that was supplied.
    fn serve(&self, _: &Served) -> Option<ServerCommand> {
        None
    }
}

/// Whether a line of code defines or calls a function of this name.
fn has_function(text: &str, name: &str) -> bool {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let has = |line: &str| {
        let is_whole =
            |at: usize| !line[..at].ends_with(is_word) && line[at + name.len()..].trim_start().starts_with('(');
        line.match_indices(name).any(|(at, _)| is_whole(at))
    };
    text.lines().filter_map(|line| line.split("//").next()).filter(|line| !line.trim_start().starts_with('*')).any(has)
}

/// Whether a line that `is_import` has the file's name as a word, with or without its ending.
fn imports(text: &str, file: &str, is_import: impl Fn(&str) -> bool) -> bool {
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let has_stem = |line: &str| {
        line.split(|letter: char| !letter.is_alphanumeric() && !"_-".contains(letter)).any(|word| word == stem)
    };
    text.lines().map(str::trim).filter(|line| is_import(line)).any(has_stem)
}

/// What a command runs on, as far as its first word tells.
pub(crate) fn runtime_of(command: &Path) -> Runtime {
    let name = command.file_stem().unwrap_or_default().to_string_lossy();
    match name.trim_end_matches(|letter: char| letter.is_ascii_digit()) {
        "python" | "pypy" | "py" => Runtime::Python,
        "java" | "kotlin" => Runtime::Jvm,
        "node" | "nodejs" => Runtime::Node,
        _ => Runtime::Unknown,
    }
}
