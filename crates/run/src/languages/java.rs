//! Java and Kotlin, on the JVM.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use carom_job::{Runtime, Warning};
use carom_prose::phrase;

use super::{Language, Saved, Served, ServerCommand, embedded};
use crate::build::{Builder, Built, Compiled, Site, argv};
use crate::error::{Error, Result};
use crate::tool::Tool;

pub(super) struct Java;
pub(super) struct Kotlin;

/// The JVM would write in the system's code page, which is CP949 on Korean Windows; and it would keep a file in `/tmp`.
const JVM_FLAGS: [&str; 5] = [
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
];
const JUDGE_FLAGS: [&str; 4] = ["-Xss512m", "-Xmx1920m", "-DONLINE_JUDGE=1", "-DBOJ=1"];
const RUNNER: &[(&str, &str)] =
    embedded!("java", "Classes.java", "Edited.java", "Loops.java", "Run.java", "Server.java");

/// The `java` of the JDK or runtime that `name` belongs to.
fn locate_jvm(language: &str, name: &str, prefix: &str) -> Result<Tool> {
    let question = ["-XshowSettings:properties", "-XX:TieredStopAtLevel=1"].map(|flag| format!("{prefix}{flag}"));
    Tool::find(language, &[name], Some(&[&question[0], &question[1], "-version"]), |_, answer| {
        let home = Path::new(answer.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?);
        // Java 8 gives the runtime inside its JDK.
        let home = home.parent().filter(|jdk| home.ends_with("jre") && jdk.join("bin").is_dir()).unwrap_or(home);
        Some(Tool::at(home.join("bin/java").with_extension(std::env::consts::EXE_EXTENSION))?.reading(home))
    })
}

fn java(tool: &Tool, class_path: &Path, class: &str) -> Vec<OsString> {
    let flags = JVM_FLAGS.into_iter().chain(JUDGE_FLAGS).map(Into::into).collect();
    [argv![&tool.path], flags, argv!["-cp", class_path, class]].concat()
}

fn javac<'a>(builder: &Builder, files: impl Iterator<Item = &'a str>) -> Result<std::result::Result<String, String>> {
    let flags = JVM_FLAGS.iter().chain(&["-XX:TieredStopAtLevel=1"]).map(|flag| format!("-J{flag}").into()).collect();
    let rest = ["-proc:none", "-encoding", "UTF-8", "-d", "."].into_iter().chain(files).map(Into::into).collect();
    builder.compile(&[argv![builder.tool.sibling("javac")], flags, rest].concat(), &[])
}

fn supply(builder: &Builder) -> Result<bool> {
    builder.write(RUNNER)?;
    Ok(builder.tool.sibling("javac").is_file() && javac(builder, RUNNER.iter().map(|&(name, _)| name))?.is_ok())
}

fn serve(served: &Served) -> Option<ServerCommand> {
    let program = served.built.argv.last_chunk::<2>()?;
    let mut argv = java(served.tool, served.supplies, "carom.Server");
    // Each run loads its classes anew, so neither deep optimising nor generated accessors would pay off.
    argv.splice(1..1, argv!["-XX:TieredStopAtLevel=1", "-Xmn16m", "-Djdk.reflect.useNativeAccessorOnly=true"]);
    Some(([&argv, served.arguments, program].concat(), Vec::new()))
}

impl Language for Java {
    fn name(&self) -> &'static str {
        "Java"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn runtime(&self) -> Runtime {
        Runtime::Jvm
    }

    fn locate(&self, _: &Site) -> Result<Tool> {
        locate_jvm(self.name(), "javac", "-J")
    }

    fn refuses(&self, saved: Saved, _: &str) -> bool {
        saved != Saved::Utf8
    }

    fn refers_to(&self, text: &str, file: &str) -> bool {
        super::imports(text, file, |line| !line.starts_with(['/', '*']))
    }

    fn stem<'a>(&self, text: &'a str) -> &'a str {
        public_class(text)
    }

    fn is_entry(&self, text: &str) -> Option<bool> {
        Some(super::has_function(text, "main"))
    }

    fn build(&self, builder: &Builder) -> Result<Compiled> {
        if let Err(complaints) = javac(builder, builder.files(self.extensions()).iter().map(String::as_str))? {
            return Ok(Err(complaints));
        }
        let class = main_class(builder.folder, builder.folder).ok_or_else(|| Error::new(phrase!("no-main-class")))?;
        let argv = java(builder.tool, builder.folder, &class);
        Ok(Ok(Built {
            argv,
            warnings: Vec::from_iter((class != "Main").then_some(Warning::JavaClass(class))),
            ..Built::default()
        }))
    }

    fn supply(&self, builder: &Builder) -> Result<bool> {
        supply(builder)
    }

    fn serve(&self, served: &Served) -> Option<ServerCommand> {
        serve(served)
    }
}

impl Language for Kotlin {
    fn name(&self) -> &'static str {
        "Kotlin"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["kt"]
    }

    fn runtime(&self) -> Runtime {
        Runtime::Jvm
    }

    /// The JVM, with the compiler's path as its one word. The compiler is a script, and takes seconds to say anything.
    fn locate(&self, _: &Site) -> Result<Tool> {
        let compiler = Tool::find(self.name(), &["kotlinc"], None, |found, _| Tool::at(found))?;
        let (mut jvm, real) = (locate_jvm(self.name(), "java", "")?, compiler.path.canonicalize()?);
        jvm.folders
            .extend(compiler.folders.into_iter().chain(real.ancestors().nth(2).map(|home| home.join("build.txt"))));
        Ok(Tool { words: vec![compiler.path.to_string_lossy().into_owned()], ..jvm })
    }

    fn refuses(&self, saved: Saved, _: &str) -> bool {
        saved == Saved::Utf16
    }

    fn is_entry(&self, text: &str) -> Option<bool> {
        Some(super::has_function(text, "main"))
    }

    fn build(&self, builder: &Builder) -> Result<Compiled> {
        let jar = builder.folder.join("main.jar");
        let flags =
            JVM_FLAGS.iter().chain(&["-Xmx1g", "-Djava.io.tmpdir=."]).map(|flag| format!("-J{flag}").into()).collect();
        let files = builder.files(self.extensions()).into_iter().map(Into::into).collect();
        let argv = [argv![&builder.tool.words[0]], flags, files, argv!["-include-runtime", "-d", &jar]].concat();
        // A `main` at the top level is in a class that is named after the file and its package.
        let package = builder.text.lines().find_map(|line| line.trim().strip_prefix("package "));
        let class =
            package.map(|name| name.trim_end_matches([' ', ';']).replace('`', "") + ".").unwrap_or_default() + "MainKt";
        Ok(builder.compile(&argv, &[])?.map(|_| Built { argv: java(builder.tool, &jar, &class), ..Built::default() }))
    }

    fn supply(&self, builder: &Builder) -> Result<bool> {
        supply(builder)
    }

    fn serve(&self, served: &Served) -> Option<ServerCommand> {
        serve(served)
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
