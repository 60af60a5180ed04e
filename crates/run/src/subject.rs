//! The program under test, and the builds of it that jobs name.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};
use std::thread::Scope;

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

/// A finished build.
pub(crate) struct Build {
    pub(crate) built: Built,
    pub(crate) folder: PathBuf,
    /// That folder, unless it is kept in the cache.
    pub(crate) temporary: Option<Folder>,
}

impl Build {
    fn new(built: Built, folder: Folder) -> Self {
        Self { built, folder: folder.path().to_owned(), temporary: Some(folder) }
    }
}

/// A build or the compiler's complaints, once somebody has waited for it.
type Slot = Mutex<Option<std::result::Result<Arc<Build>, String>>>;

/// A source that has been built, or the user's own command.
pub struct Subject<'a> {
    pub(crate) toolbox: &'a Toolbox,
    pub(crate) original: Arc<Build>,
    /// `None` for a command.
    pub(crate) compiled: Option<Arc<Compilation>>,
}

impl Drop for Subject<'_> {
    fn drop(&mut self) {
        self.compiled.iter().for_each(|compiled| compiled.is_abandoned.store(true, Relaxed));
    }
}

pub(crate) struct Compilation {
    pub(crate) source: Source,
    pub(crate) tool: Tool,
    /// The name of the source's copy.
    pub(crate) file: String,
    /// Ends the build that is going on beside the hunt.
    is_abandoned: AtomicBool,
    sanitized: Slot,
    precompiled: OnceLock<Option<(PathBuf, Folder)>>,
    variants: Mutex<Vec<(Weak<Variant>, Arc<Slot>)>>,
}

impl Compilation {
    fn new(toolbox: &Toolbox, source: Source) -> Result<Arc<Self>> {
        let (tool, file) = (toolbox.tool(source.language)?, source.name_of_copy());
        let (is_abandoned, sanitized, precompiled, variants) = Default::default();
        Ok(Arc::new(Self { source, tool, file, is_abandoned, sanitized, precompiled, variants }))
    }

    /// The names and texts of all the program's files, perhaps with another text for the source.
    pub(crate) fn files<'a>(&'a self, text: Option<&'a str>) -> Vec<(&'a str, &'a str)> {
        let companions = self.source.companions.iter().map(|file| (&*file.name, &*file.text));
        companions.chain([(&*self.file, text.unwrap_or(&self.source.text))]).collect()
    }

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
            companions: &self.source.companions,
            purpose: Purpose::Original,
            original: None,
            precompiled: None,
            is_wanted,
        }
    }

    fn build(
        &self,
        (toolbox, folder): (&Toolbox, Folder),
        (text, purpose): (&str, Purpose),
        original: Option<&Built>,
        is_wanted: Wanted,
    ) -> Result<std::result::Result<Build, String>> {
        let precompiled = self.precompiled.get().and_then(Option::as_ref).filter(|_| purpose == Purpose::Quick);
        let precompiled = precompiled.map(|(path, _)| path.as_path());
        let builder =
            Builder { purpose, original, precompiled, ..self.builder(toolbox, folder.path(), text, is_wanted) };
        self.files(Some(text)).into_iter().try_for_each(|(name, text)| builder.write(&[(name, &portable(text))]))?;
        let in_users_terms = |text: String| self.in_users_terms(&text, &[folder.path()]);
        Ok(match self.source.language.build(&builder)? {
            Ok(built) => Ok(Build::new(Built { messages: in_users_terms(built.messages), ..built }, folder)),
            Err(complaints) => Err(in_users_terms(complaints)),
        })
    }

    /// Builds the source as it is, and the warm runner beside it.
    fn build_unedited(&self, toolbox: &Toolbox, folder: Folder, purpose: Purpose) -> Result<Build> {
        let build = std::thread::scope(|scope| {
            // Without a thread for it, the first warm run makes the runner.
            _ = std::thread::Builder::new().spawn_scoped(scope, || toolbox.supplies(self.source.language, &self.tool));
            self.build((toolbox, folder), (&self.source.text, purpose), None, &|| !(toolbox.is_interrupted)())
        });
        build?.map_err(|complaints| Error {
            complaints: Some(excerpt(&complaints, 40)),
            ..Error::new(phrase!("does-not-compile", file = self.source.name))
        })
    }

    /// What is in a slot, which is built if nobody has done that yet.
    fn fill(
        &self,
        (toolbox, slot): (&Toolbox, &Slot),
        what: (&str, Purpose),
        original: Option<&Built>,
        is_wanted: Wanted,
    ) -> Result<std::result::Result<Arc<Build>, String>> {
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        let build = match slot.take() {
            Some(build) => build,
            None => self.build((toolbox, toolbox.new_folder()?), what, original, is_wanted)?.map(Arc::new),
        };
        Ok(slot.insert(build).clone())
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
        let original = Arc::new(Build::new(Built { argv, ..Built::default() }, toolbox.new_folder()?));
        Ok(Self { toolbox, original, compiled: None })
    }

    /// Builds a copy of a source as the judge does. Nearly every hunt needs the build with sanitizers, which goes on
    /// in `scope`.
    ///
    /// # Errors
    /// If its language's tools are missing, or it does not compile.
    pub fn build<'scope>(scope: &'scope Scope<'scope, '_>, toolbox: &'a Toolbox, source: Source) -> Result<Self>
    where
        'a: 'scope,
    {
        let compiled = Compilation::new(toolbox, source)?;
        let ahead = Arc::clone(&compiled);
        let sanitize = move || {
            let is_wanted = &|| !ahead.is_abandoned.load(Relaxed) && !(toolbox.is_interrupted)();
            _ = ahead.fill((toolbox, &ahead.sanitized), (&ahead.source.text, Purpose::Sanitized), None, is_wanted);
        };
        if compiled.source.language.has_sanitizers() {
            _ = std::thread::Builder::new().spawn_scoped(scope, sanitize);
        }
        let original =
            toolbox.new_folder().and_then(|folder| compiled.build_unedited(toolbox, folder, Purpose::Original));
        compiled.is_abandoned.store(original.is_err(), Relaxed);
        Ok(Self { toolbox, original: Arc::new(original?), compiled: Some(compiled) })
    }

    /// Builds one of a problem's own programs, unless the cache has it. Only a solution is worth optimising.
    ///
    /// # Errors
    /// As for [`Subject::build`].
    pub fn part(toolbox: &'a Toolbox, source: Source, is_solution: bool) -> Result<Self> {
        let compiled = Compilation::new(toolbox, source)?;
        let purpose = if is_solution { Purpose::Reference } else { Purpose::Helper };
        let build = |folder| compiled.build_unedited(toolbox, folder, purpose);
        let key = (purpose, compiled.files(None), &compiled.tool, &toolbox.site.compiler_flags);
        let original = match &toolbox.cache {
            Some(cache) => cache.get_or_build(&key, || toolbox.new_folder(), build),
            None => build(toolbox.new_folder()?),
        };
        Ok(Self { toolbox, original: Arc::new(original?), compiled: Some(compiled) })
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
            compiled.fill((self.toolbox, slot), what, Some(&self.original.built), is_wanted)
        };
        match (program, &self.compiled) {
            (Program::Original | Program::Part(_), _) => Ok(Ok(Arc::clone(&self.original))),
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

    /// Makes what speeds up the builds of edited sources.
    pub(crate) fn precompile(&self, is_wanted: Wanted) {
        let Some(compiled) = &self.compiled else { return };
        let precompile = || {
            let folder = self.toolbox.new_folder().ok()?;
            let builder = compiled.builder(self.toolbox, folder.path(), &compiled.source.text, is_wanted);
            let builder = Builder { purpose: Purpose::Quick, original: Some(&self.original.built), ..builder };
            Some((compiled.source.language.precompile(&builder)?, folder))
        };
        _ = compiled.precompiled.set(precompile());
    }
}
