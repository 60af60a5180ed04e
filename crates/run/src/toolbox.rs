//! The tools and the warm runners of each language, found and made once for all programs.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use tempfile::TempDir;

use crate::build::{Builder, Purpose, Site};
use crate::cache::Cache;
use crate::error::Result;
use crate::languages::{LANGUAGES, Language};
use crate::memory::Ledger;
use crate::process;
use crate::tool::Tool;

/// How programs are built and run.
pub struct Settings {
    /// False runs them with the user's rights. True needs a system that [can confine](crate::can_confine).
    pub is_confined: bool,
    /// The bytes of stack that the judge gives.
    pub stack: u64,
    /// The bytes that all runs together may hold.
    pub memory: u64,
    /// The most runs at once.
    pub threads: usize,
    /// For C and C++, after the judge's own.
    pub compiler_flags: Vec<String>,
    /// Where the builds of problems' parts are kept from one hunt to the next.
    pub cache: Option<PathBuf>,
    /// Asked often, from any thread. Once it is true, whatever is being built or run is ended.
    pub is_interrupted: fn() -> bool,
}

#[derive(Default)]
struct Shelf {
    tool: Mutex<Option<Tool>>,
    /// The folder of the warm runner, if there is one.
    supplies: OnceLock<Option<PathBuf>>,
}

/// It owns the temporary folder in which everything is built and run.
pub struct Toolbox {
    pub(crate) site: Site,
    pub(crate) is_interrupted: fn() -> bool,
    /// Whether a run's stack is smaller than the judge's.
    pub(crate) is_short_of_stack: bool,
    pub(crate) cache: Option<Cache>,
    shelves: [Shelf; LANGUAGES.len()],
    folder: TempDir,
}

impl Toolbox {
    /// # Errors
    /// If there is no temporary folder.
    pub fn new(settings: Settings) -> Result<Self> {
        // Tools name a file by its real path.
        let place = if cfg!(unix) { std::env::temp_dir().canonicalize()? } else { std::env::temp_dir() };
        let folder = tempfile::Builder::new().prefix("carom-").tempdir_in(place)?;
        #[cfg(unix)]
        fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        let Settings { is_confined, compiler_flags, is_interrupted, .. } = settings;
        let (supplies, stack) = (folder.path().join("supplies"), process::most_stack(settings.stack));
        fs::create_dir(&supplies)?;
        let site = Site {
            supplies,
            is_confined,
            stack,
            compiler_flags,
            memory: Ledger::new(settings.memory, settings.threads),
        };
        Ok(Self {
            site,
            is_interrupted,
            is_short_of_stack: stack != Some(settings.stack),
            cache: settings.cache.map(Cache),
            shelves: Default::default(),
            folder,
        })
    }

    /// The most runs at once that the memory allows.
    pub fn threads(&self) -> usize {
        self.site.memory.threads
    }

    pub(crate) fn new_folder(&self) -> Result<crate::workspace::Folder> {
        Ok(crate::workspace::Folder::new_in(self.folder.path())?)
    }

    fn shelf(&self, language: &dyn Language) -> (usize, &Shelf) {
        let index = LANGUAGES.iter().position(|known| known.name() == language.name()).unwrap_or_default();
        (index, &self.shelves[index])
    }

    pub(crate) fn tool(&self, language: &dyn Language) -> Result<Tool> {
        let mut tool = self.shelf(language).1.tool.lock().unwrap_or_else(PoisonError::into_inner);
        let found = tool.take().map_or_else(|| language.locate(&self.site), Ok)?;
        Ok(tool.insert(found).clone())
    }

    /// The folder of a language's warm runner. Without one, every run gets a new process.
    pub(crate) fn supplies(&self, language: &dyn Language, tool: &Tool) -> Option<&Path> {
        let (index, own) = self.shelf(language);
        let make = || {
            let (folder, is_wanted) = (self.site.supplies.join(index.to_string()), &|| !(self.is_interrupted)());
            fs::create_dir(&folder).ok()?;
            let (site, purpose) = (&self.site, Purpose::Quick);
            let builder = Builder {
                site,
                tool,
                folder: &folder,
                file: "",
                text: "",
                companions: &[],
                purpose,
                original: None,
                precompiled: None,
                is_wanted,
            };
            language.supply(&builder).ok()?.then_some(folder)
        };
        own.supplies.get_or_init(make).as_deref()
    }
}
