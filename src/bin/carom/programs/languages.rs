//! From a source file to a program, as the judge would build it.

use std::ffi::OsString;
use std::fs;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::{Ending, Program};
use crate::failure::{Exit, Failure};
use crate::output;

const MOST_SOURCE_BYTES: u64 = 8 << 20;
const COMPILE_TIME: Duration = Duration::from_mins(3);

/// A command's first word lists the tools that will do, with `|` between them. `SOURCE` is the copy of the source,
/// `BINARY` what is built from it, and `CLASS` the Java class that has `main`.
struct Language {
    name: &'static str,
    extensions: &'static [&'static str],
    compile: &'static str,
    run: &'static str,
}

const fn language(
    name: &'static str,
    extensions: &'static [&'static str],
    [compile, run]: [&'static str; 2],
) -> Language {
    Language { name, extensions, compile, run }
}

#[rustfmt::skip]
const LANGUAGES: [Language; 8] = [
    language("C", &["c"], ["gcc|clang|cc -O2 -std=gnu11 -DONLINE_JUDGE SOURCE -o BINARY -lm", "BINARY"]),
    language("C++", &["cpp", "cc", "cxx"], ["g++|clang++|c++ -O2 -std=gnu++2a -DONLINE_JUDGE SOURCE -o BINARY", "BINARY"]),
    language("Python", &["py"], ["python3|python|py -m py_compile SOURCE", "python3|python|py SOURCE"]),
    language("Java", &["java"], ["javac -encoding UTF-8 -d . SOURCE", "java -XX:+UseSerialGC -cp . CLASS"]),
    language("Kotlin", &["kt"], ["kotlinc SOURCE -include-runtime -d main.jar", "java -XX:+UseSerialGC -jar main.jar"]),
    language("JavaScript", &["js", "cjs", "mjs"], ["node|nodejs --check SOURCE", "node|nodejs SOURCE"]),
    language("Go", &["go"], ["go build -o BINARY SOURCE", "BINARY"]),
    language("Rust", &["rs"], ["rustc --edition 2021 -O SOURCE -o BINARY", "BINARY"]),
];

/// Builds a copy of `source` in `folder`.
pub(crate) fn compile(source: &Path, folder: &Path) -> Result<Program> {
    let text = read(source).with_context(|| format!("cannot read {}", source.display()))?;
    let extension = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let Some(language) = LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str())) else {
        let known: Vec<_> = LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0])).collect();
        let remedy = format!("name it {}, or give the command that runs it after `--`", known.join(" "));
        bail!(
            Failure::new(Exit::BadInput, format!("the language of {} is not known", source.display())).remedy(remedy)
        );
    };
    let copy = format!("{}.{extension}", if extension == "java" { public_class(&text) } else { "main" });
    fs::write(folder.join(&copy), text).context("cannot copy the source to a temporary folder")?;

    let built = language.program(language.compile, &copy, folder)?.run(b"", COMPILE_TIME)?;
    ensure!(!matches!(built.ending, Ending::TimedOut(_)), "{} takes too long to compile", source.display());
    if !built.is_clean() {
        let messages = (built.output + &built.errors).replace(&copy, &source.display().to_string());
        bail!("{} does not compile\n{}", source.display(), output::excerpt(&messages, 40));
    }
    language.program(language.run, &copy, folder)
}

fn read(source: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    fs::File::open(source)?.take(MOST_SOURCE_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_SOURCE_BYTES, "a source file has at most {} MiB", MOST_SOURCE_BYTES >> 20);
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

impl Language {
    fn program(&self, command: &str, copy: &str, folder: &Path) -> Result<Program> {
        let word = |(index, word): (usize, &str)| -> Result<OsString> {
            Ok(match word {
                "SOURCE" => copy.into(),
                "BINARY" => folder.join("main").with_extension(std::env::consts::EXE_EXTENSION).into(),
                "CLASS" => main_class(folder, folder).ok_or_else(|| anyhow!("no class has a method `main`"))?.into(),
                tools if index == 0 => self.find(tools)?,
                other => other.into(),
            })
        };
        let argv = command.split(' ').enumerate().map(word).collect::<Result<_>>()?;
        Ok(Program { argv, folder: Some(folder.to_owned()) })
    }

    fn find(&self, tools: &str) -> Result<OsString, Failure> {
        tools.split('|').find_map(|tool| which::which(tool).ok()).map(Into::into).ok_or_else(|| {
            let message = format!("{} needs {}, which is not on the PATH", self.name, tools.replace('|', " or "));
            Failure::new(Exit::BadInput, message)
                .remedy("install it, or give the command that runs your program after `--`")
        })
    }
}

/// Java wants a file to be named after its public class, whatever the user called it.
fn public_class(source: &str) -> &str {
    let named = source.lines().filter_map(|line| {
        let mut words = line
            .split(|letter: char| !letter.is_alphanumeric() && !"_$/*".contains(letter))
            .filter(|word| !word.is_empty());
        let name = words
            .next()
            .filter(|&word| word == "public")
            .and(words.find(|&word| word != "final"))
            .filter(|&word| word == "class")
            .and(words.next())?;
        Some((line.len() - line.trim_start().len(), name.split(['/', '*']).next()?))
    });
    // A nested class is indented further, or comes later.
    named.min_by_key(|&(indent, _)| indent).map_or("Main", |(_, name)| name)
}

/// The full name of the compiled class that has `main`, in whichever package; `Main` if there are several.
fn main_class(root: &Path, folder: &Path) -> Option<String> {
    let classes = fs::read_dir(folder).ok()?.filter_map(|entry| {
        let path = entry.ok()?.path();
        if path.is_dir() {
            return main_class(root, &path);
        }
        // A class file lists each name after a tag and its length.
        memchr::memmem::find(&fs::read(&path).ok()?, b"\x01\x00\x04main")?;
        Some(path.strip_prefix(root).ok()?.to_str()?.strip_suffix(".class")?.replace(std::path::MAIN_SEPARATOR, "."))
    });
    classes.min_by_key(|class| (!class.ends_with("Main"), class.clone()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_public_class_is_found_as_people_write_it() {
        for (source, name) in [
            ("package boj;\npublic final class 구슬_2{\n  public class Inner {}\n}", "구슬_2"),
            ("// public class Old\n/* public class Older */\npublic class New// note\n{}", "New"),
            ("class Solution {\n  public static class Node {}\n}", "Main"),
        ] {
            assert_eq!(super::public_class(source), name);
        }
    }
}
