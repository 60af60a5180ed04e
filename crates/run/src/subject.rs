//! The program under test, and the builds of it that jobs name.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use carom_job::{Program, Runtime, Variant, Warning};
use carom_prose::{excerpt, phrase};

use crate::build::{Builder, Built, Purpose};
use crate::error::{Error, Result};
use crate::languages;
use crate::source::{Source, portable};
use crate::tool::Tool;
use crate::toolbox::Toolbox;
use crate::workspace::Folder;

pub(crate) type Wanted<'a> = &'a (dyn Fn() -> bool + Sync);

/// A finished build, in a folder that goes with it.
pub(crate) struct Build {
    pub(crate) built: Built,
    pub(crate) folder: Folder,
}

/// A build or the compiler's complaints, once somebody has waited for it.
type Slot = Mutex<Option<std::result::Result<Arc<Build>, String>>>;

/// A source that has been built, or the user's own command.
pub struct Subject<'a> {
    pub(crate) toolbox: &'a Toolbox,
    pub(crate) original: Arc<Build>,
    /// `None` for a command.
    pub(crate) compiled: Option<Compilation>,
}

pub(crate) struct Compilation {
    pub(crate) source: Source,
    pub(crate) tool: Tool,
    /// The name of the source's copy.
    pub(crate) file: String,
    sanitized: Slot,
    precompiled: OnceLock<Option<(PathBuf, Folder)>>,
    variants: Mutex<Vec<(Weak<Variant>, Arc<Slot>)>>,
}

impl Compilation {
    fn builder<'a>(
        &'a self,
        toolbox: &'a Toolbox,
        folder: &'a Path,
        text: &'a str,
        is_wanted: Wanted<'a>,
    ) -> Builder<'a> {
        let (site, tool, file) = (&toolbox.site, &self.tool, &*self.file);
        Builder {
            site,
            tool,
            folder,
            file,
            text,
            purpose: Purpose::Original,
            original: None,
            precompiled: None,
            is_wanted,
        }
    }

    fn build(
        &self,
        toolbox: &Toolbox,
        (text, purpose): (&str, Purpose),
        original: Option<&Built>,
        is_wanted: Wanted,
    ) -> Result<std::result::Result<Arc<Build>, String>> {
        let (folder, text) = (toolbox.new_folder()?, &portable(text));
        let precompiled = self.precompiled.get().and_then(Option::as_ref).filter(|_| purpose == Purpose::Quick);
        let precompiled = precompiled.map(|(path, _)| path.as_path());
        let builder =
            Builder { purpose, original, precompiled, ..self.builder(toolbox, folder.path(), text, is_wanted) };
        builder.write(&[(&self.file, text)])?;
        let in_users_terms = |text: String| self.in_users_terms(&text, &[folder.path()]);
        Ok(match self.source.language.build(&builder)? {
            Ok(built) => {
                Ok(Arc::new(Build { built: Built { messages: in_users_terms(built.messages), ..built }, folder }))
            }
            Err(complaints) => Err(in_users_terms(complaints)),
        })
    }

    /// A tool's text, with the user's name for the source in place of the copy's, which was in one of the folders.
    pub(crate) fn in_users_terms(&self, text: &str, folders: &[&Path]) -> String {
        let without = |text: String, folder: &&Path| text.replace(&*folder.join("").to_string_lossy(), "");
        folders.iter().fold(text.to_owned(), without).replace(&self.file, &self.source.name)
    }
}

impl<'a> Subject<'a> {
    /// The user's own command. It is not confined, and keeps the user's folder and environment.
    ///
    /// # Errors
    /// If there is no temporary folder.
    pub fn command(toolbox: &'a Toolbox, argv: Vec<OsString>) -> Result<Self> {
        let original = Arc::new(Build { built: Built { argv, ..Built::default() }, folder: toolbox.new_folder()? });
        Ok(Self { toolbox, original, compiled: None })
    }

    /// Builds a copy of a source as the judge does.
    ///
    /// # Errors
    /// If its language's tools are missing, or it does not compile.
    pub fn build(toolbox: &'a Toolbox, source: Source) -> Result<Self> {
        let (language, file) =
            (source.language, format!("{}.{}", source.language.stem(&source.text), source.extension));
        let (sanitized, precompiled, variants) = Default::default();
        let compiled = Compilation { tool: toolbox.tool(language)?, source, file, sanitized, precompiled, variants };
        let original = std::thread::scope(|scope| {
            // Without a thread for it, the first warm run makes the runner.
            _ = std::thread::Builder::new().spawn_scoped(scope, || toolbox.supplies(language, &compiled.tool));
            compiled.build(toolbox, (&compiled.source.text, Purpose::Original), None, &|| !(toolbox.is_interrupted)())
        });
        let original = original?.map_err(|complaints| Error {
            complaints: Some(excerpt(&complaints, 40)),
            ..Error::new(phrase!("does-not-compile", file = compiled.source.name))
        })?;
        Ok(Self { toolbox, original, compiled: Some(compiled) })
    }

    /// `None` for a command.
    pub fn source(&self) -> Option<&Source> {
        self.compiled.as_ref().map(|compiled| &compiled.source)
    }

    /// What it runs on.
    pub fn runtime(&self) -> Runtime {
        let of_command = || languages::runtime_of(Path::new(&self.original.built.argv[0]));
        self.source().map_or_else(of_command, |source| source.language.runtime())
    }

    /// Whether its language can be built with sanitizers.
    pub fn has_sanitizers(&self) -> bool {
        self.source().is_some_and(|source| source.language.has_sanitizers())
    }

    /// What the compiler said in building it.
    pub fn compiler_messages(&self) -> &str {
        &self.original.built.messages
    }

    /// What was noticed in building it that may not pass at the judge.
    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        let is_refused = self.source().is_some_and(|source| source.language.refuses(source.saved, &source.text));
        self.original.built.warnings.clone().into_iter().chain(is_refused.then_some(Warning::Encoding))
    }

    /// The build that a job names, or the compiler's complaints.
    pub(crate) fn build_of(
        &self,
        program: &Program,
        is_wanted: Wanted,
    ) -> Result<std::result::Result<Arc<Build>, String>> {
        let fill = |slot: &Slot, compiled: &Compilation, what| {
            let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
            let build = || compiled.build(self.toolbox, what, Some(&self.original.built), is_wanted);
            let build = slot.take().map_or_else(build, Ok)?;
            Ok(slot.insert(build).clone())
        };
        match (program, &self.compiled) {
            (Program::Original, _) => Ok(Ok(Arc::clone(&self.original))),
            (_, None) => Ok(Err(String::new())),
            (Program::Sanitized, Some(compiled)) => {
                fill(&compiled.sanitized, compiled, (&compiled.source.text, Purpose::Sanitized))
            }
            (Program::Edited(variant, _), Some(compiled)) => {
                let slot = {
                    let mut variants = compiled.variants.lock().unwrap_or_else(PoisonError::into_inner);
                    variants.retain(|(known, _)| known.strong_count() > 0);
                    let known = variants.iter().position(|(known, _)| known.as_ptr() == Arc::as_ptr(variant));
                    variants.extend(known.is_none().then(|| (Arc::downgrade(variant), Arc::default())));
                    Arc::clone(&variants[known.unwrap_or(variants.len() - 1)].1)
                };
                fill(
                    &slot,
                    compiled,
                    (&variant.source, if variant.is_faithful { Purpose::Faithful } else { Purpose::Quick }),
                )
            }
        }
    }

    /// Builds what the jobs after one of this program are likely to need.
    pub(crate) fn build_ahead(&self, program: &Program, is_wanted: Wanted) {
        match (program, &self.compiled) {
            (Program::Original, _) if self.has_sanitizers() => _ = self.build_of(&Program::Sanitized, is_wanted),
            (Program::Edited(..), Some(compiled)) => {
                let precompile = || {
                    let folder = self.toolbox.new_folder().ok()?;
                    let builder = compiled.builder(self.toolbox, folder.path(), &compiled.source.text, is_wanted);
                    let builder = Builder { purpose: Purpose::Quick, original: Some(&self.original.built), ..builder };
                    Some((compiled.source.language.precompile(&builder)?, folder))
                };
                _ = compiled.precompiled.set(precompile());
            }
            _ => {}
        }
    }
}
