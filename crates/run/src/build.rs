//! From a text to something that can be run, in a folder of its own.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use carom_job::{Ending, Outcome, Warning};
use carom_prose::phrase;

use crate::confine::Access;
use crate::error::{Error, Result};
use crate::memory::Ledger;
use crate::process::{Launch, Process, Role};
use crate::source::Companion;
use crate::streams::Streams;
use crate::tool::Tool;
use crate::watch::{self, Limits};

const COMPILE_TIME: Duration = Duration::from_mins(3);
const KEPT_MESSAGE_BYTES: u64 = 4 << 20;

/// `argv![a, b, ...]`: a command line of words and paths.
macro_rules! argv {
    ($($word:expr),* $(,)?) => { Vec::from([$(std::ffi::OsString::from($word)),*]) };
}
pub(crate) use argv;

/// What a build is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// The user's own source, as the judge builds it.
    Original,
    /// An edited source, in the same way.
    Faithful,
    /// An edited source that is run for a moment only.
    Quick,
    Sanitized,
    /// A problem's own solution.
    Reference,
    /// A generator, a validator or a checker, which takes far longer to compile than to run.
    Helper,
}

impl Purpose {
    /// Whether it is one of a problem's programs, which the user's flags and the judge's warnings are not about.
    pub(crate) fn is_for_part(self) -> bool {
        matches!(self, Self::Reference | Self::Helper)
    }

    /// Whether somebody wrote the source, and should hear what is wrong with it.
    fn is_unedited(self) -> bool {
        self == Self::Original || self.is_for_part()
    }
}

/// How to run what was built.
#[derive(Clone, Debug, Default)]
pub(crate) struct Built {
    pub(crate) argv: Vec<OsString>,
    /// What the compiler said.
    pub(crate) messages: String,
    pub(crate) warnings: Vec<Warning>,
    /// The flag for the standard that took the source, if there was a choice.
    pub(crate) standard: Option<&'static str>,
}

/// Or else the compiler's complaints.
pub(crate) type Compiled = std::result::Result<Built, String>;

/// What all builds and runs share.
pub(crate) struct Site {
    /// It holds carom's own files for warm runs, and every run may read it.
    pub(crate) supplies: PathBuf,
    pub(crate) is_confined: bool,
    /// The bytes of stack that a run gets, where that can be set.
    pub(crate) stack: Option<u64>,
    /// The user's, for C and C++.
    pub(crate) compiler_flags: Vec<String>,
    pub(crate) memory: Ledger,
}

/// One build in progress.
pub(crate) struct Builder<'a> {
    pub(crate) site: &'a Site,
    pub(crate) tool: &'a Tool,
    pub(crate) folder: &'a Path,
    /// The name of the source in the folder.
    pub(crate) file: &'a str,
    pub(crate) text: &'a str,
    /// The program's other files, which are in the folder too.
    pub(crate) companions: &'a [Companion],
    pub(crate) purpose: Purpose,
    /// The build of the user's own source, unless this is it.
    pub(crate) original: Option<&'a Built>,
    /// What [`Language::precompile`](crate::languages::Language::precompile) made, once that is ready.
    pub(crate) precompiled: Option<&'a Path>,
    pub(crate) is_wanted: &'a (dyn Fn() -> bool + Sync),
}

impl Builder<'_> {
    pub(crate) fn binary(&self) -> PathBuf {
        self.folder.join("main").with_extension(std::env::consts::EXE_EXTENSION)
    }

    /// The source, and those of its companions that have one of these endings.
    pub(crate) fn files(&self, endings: &[&str]) -> Vec<String> {
        let is_wanted = |name: &&String| name.rsplit_once('.').is_some_and(|(_, ending)| endings.contains(&ending));
        // With this in front, no name can be taken for a flag.
        let others = self.companions.iter().map(|file| &file.name).filter(is_wanted).map(|name| format!("./{name}"));
        [self.file.to_owned()].into_iter().chain(others).collect()
    }

    /// The source's text, and those of its companions.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        [self.text].into_iter().chain(self.companions.iter().map(|file| file.text.as_str()))
    }

    /// Runs a compiler in the folder. Returns what it said, as an error if it failed.
    pub(crate) fn compile(
        &self,
        argv: &[OsString],
        env: &[(&str, &OsStr)],
    ) -> Result<std::result::Result<String, String>> {
        let readable = self.tool.folders.iter().map(PathBuf::as_path).chain(self.precompiled).map(Path::to_owned);
        let access = Access { readable: readable.collect(), writable: vec![self.folder.to_owned()] };
        let launch =
            Launch { argv, env, folder: Some(self.folder), tool: Some(self.tool), access, role: Role::Compiler };
        let mut streams = Streams::new(self.folder)?;
        let mut process = Process::start(self.site, &launch, &streams, Some(COMPILE_TIME))?;
        let limits = Limits { time: COMPILE_TIME, folder: Some(self.folder), is_wanted: self.is_wanted };
        let mut outcome: Outcome = watch::until_end(self.site, &mut process, &streams, &limits)?;
        streams.collect(&mut outcome, [KEPT_MESSAGE_BYTES; 2])?;
        let said = outcome.output + &outcome.errors;
        match outcome.ending {
            Ending::Exited(0) => Ok(Ok(said)),
            Ending::TimedOut | Ending::OutOfMemory if self.purpose.is_unedited() => {
                Err(Error { complaints: Some(String::new()), ..Error::new(phrase!("compiles-too-long")) })
            }
            _ => Ok(Err(said)),
        }
    }

    /// Runs a compiler that makes [the binary](Builder::binary).
    pub(crate) fn link(&self, argv: &[OsString], env: &[(&str, &OsStr)]) -> Result<Compiled> {
        let said = self.compile(argv, env)?;
        // A confined linker cannot change a file's mode.
        #[cfg(unix)]
        if said.is_ok() {
            std::fs::set_permissions(self.binary(), std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        }
        Ok(said.map(|messages| Built { argv: argv![self.binary()], messages, ..Built::default() }))
    }

    /// Checks the syntax of the user's own script. An interpreter finds a faulty edit out as soon as it runs it.
    pub(crate) fn check(&self, check: &[OsString], argv: Vec<OsString>) -> Result<Compiled> {
        let said = if self.purpose.is_unedited() { self.compile(check, &[])? } else { Ok(String::new()) };
        Ok(said.map(|_| Built { argv, ..Built::default() }))
    }

    /// Puts files into the folder.
    pub(crate) fn write(&self, files: &[(&str, &str)]) -> Result<()> {
        for (name, text) in files {
            let path = self.folder.join(name);
            path.parent().map(std::fs::create_dir_all).transpose()?;
            std::fs::write(path, text)?;
        }
        Ok(())
    }
}
