//! Finds the compilers and interpreters of this machine.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use carom_prose::phrase;

use crate::error::{Error, Result};

/// A compiler or an interpreter.
#[derive(Clone, Debug)]
pub(crate) struct Tool {
    pub(crate) path: PathBuf,
    /// What comes before any other argument.
    pub(crate) words: Vec<String>,
    /// The folders of its toolchain, which a confined process may read.
    pub(crate) folders: Vec<PathBuf>,
    /// What it said of itself.
    pub(crate) version: String,
    /// When its file was last changed, which tells one version from the next.
    #[expect(dead_code, reason = "it is part of a cached build's key")]
    pub(crate) modified: Option<std::time::SystemTime>,
}

impl Tool {
    /// The first of `names` on the PATH that runs with `question` and gives an answer from which `locate` makes a tool.
    /// On Windows, `python3` is often only a link to the Store.
    ///
    /// This run is not confined, since no source has a part in it. It leads past the script that a version manager puts
    /// before a tool, which is slow and reads the user's own files.
    pub(crate) fn find(
        language: &str,
        names: &[&str],
        question: Option<&[&str]>,
        locate: impl Fn(&Path, &str) -> Option<Self>,
    ) -> Result<Self> {
        let found: Vec<_> = names.iter().flat_map(which::which_all).flatten().collect();
        let ask = |path: &PathBuf| -> Option<Self> {
            let Some(question) = question else { return locate(path, "") };
            // Unlike a pipe, a file is not held open by what the tool leaves running.
            let answer = tempfile::tempfile().ok()?;
            let mut command = Command::new(path);
            command.args(question);
            crate::process::forget_preferences(&mut command);
            command.stdin(Stdio::null()).stdout(answer.try_clone().ok()?).stderr(answer.try_clone().ok()?);
            command.status().ok().filter(std::process::ExitStatus::success)?;
            locate(path, &crate::streams::ends(&answer, 1 << 16).ok()?)
        };
        found.iter().find_map(ask).ok_or_else(|| {
            let or = |list, name: &&str| phrase!("tool-or", last = name).with("list", list);
            let tools = names[1..].iter().fold(phrase!("tool-name", name = names[0]), or);
            let message = match found.first() {
                Some(found) => phrase!("tool-broken", language = language, found = found.display()),
                None => phrase!("tool-missing", language = language),
            };
            Error::new(message.with("tools", tools)).remedy(phrase!("tool-remedy"))
        })
    }

    /// The program at `path`, which is in the `bin` of its toolchain or is a link to one that is.
    pub(crate) fn at(path: impl AsRef<Path>) -> Option<Self> {
        let path = Some(path.as_ref()).filter(|path| path.is_file())?;
        let real = path.canonicalize().ok()?;
        let mut folders: Vec<_> =
            [path, &real].iter().filter_map(|path| path.ancestors().nth(2)).flat_map(toolchain).collect();
        let modified = real.metadata().and_then(|file| file.modified()).ok();
        folders.push(real);
        Some(Self { path: path.to_owned(), words: Vec::new(), folders, version: String::new(), modified })
    }

    /// Lets it read one more folder.
    pub(crate) fn reading(mut self, folder: impl Into<PathBuf>) -> Self {
        self.folders.push(folder.into());
        self
    }

    /// Another program in the same `bin`.
    pub(crate) fn sibling(&self, name: &str) -> PathBuf {
        self.path.with_file_name(name).with_extension(std::env::consts::EXE_EXTENSION)
    }
}

/// The parts of a prefix that hold programs, libraries and headers. The prefix itself may be the user's home folder.
pub(crate) fn toolchain(prefix: &Path) -> Vec<PathBuf> {
    const PARTS: [&str; 9] = ["bin", "sbin", "lib", "lib32", "lib64", "libx32", "libexec", "include", "jre"];
    let is_part = |name: &str| PARTS.contains(&name) || name.contains("-linux-");
    let entries = prefix.read_dir().into_iter().flatten().flatten();
    entries.filter(|entry| entry.file_name().to_str().is_some_and(is_part)).map(|entry| entry.path()).collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_tool_in_the_home_folder_opens_only_its_toolchain() {
        let home = tempfile::tempdir().unwrap();
        let home = &home.path().canonicalize().unwrap();
        for folder in ["bin", "lib", ".ssh", "share", "homework"] {
            std::fs::create_dir(home.join(folder)).unwrap();
        }
        std::fs::write(home.join("bin/cc"), "").unwrap();
        let folders: std::collections::BTreeSet<_> =
            Tool::at(home.join("bin/cc")).unwrap().folders.into_iter().collect();
        assert!(folders.into_iter().eq(["bin", "bin/cc", "lib"].map(|part| home.join(part))));
    }
}
