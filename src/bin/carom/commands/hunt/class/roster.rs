//! The source files of a class.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::failure;
use crate::language::tr;
use carom_run::Source;

const MOST_SOURCES: usize = 5000;
/// What archivers and tools leave among people's own files, beside the names that begin with a dot.
const CLUTTER: [&str; 3] = ["__MACOSX", "__pycache__", "node_modules"];

pub(super) struct Submission {
    pub(super) path: PathBuf,
    /// Its path from the deepest folder that holds all of them.
    pub(super) short_path: PathBuf,
}

/// A file that is named is taken whatever its ending. `reports` is a folder to leave out.
pub(super) fn gather(roots: &[PathBuf], reports: Option<&Path>) -> Result<Vec<Submission>> {
    let reports = reports.and_then(|folder| folder.canonicalize().ok());
    let is_clutter = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_reports = reports.is_some() && entry.path().canonicalize().ok() == reports;
        entry.depth() > 0 && (name.starts_with('.') || CLUTTER.contains(&&*name) || is_reports)
    };
    let (mut sources, mut others) = (Vec::new(), Vec::new());
    for root in roots {
        root.metadata().with_context(|| tr!("cannot-read", file = root.display()))?;
        let entries = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| !is_clutter(entry)) {
            // What cannot be read may be someone's work, so it gets a row.
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) if entry.depth() == 0 || (entry.file_type().is_file() && Source::is_source(entry.path())) => {
                    sources.push(entry.into_path());
                }
                Ok(entry) => others.push(entry.into_path()),
                Err(error) => sources.push(error.path().unwrap_or(root).to_owned()),
            }
            ensure!(sources.len() <= MOST_SOURCES, tr!("class-too-large", most = MOST_SOURCES));
        }
    }
    if !others.is_empty() {
        let names: Vec<_> = others.iter().take(10).map(|path| super::one_line(&path.to_string_lossy())).collect();
        let more = if others.len() > names.len() { ", …" } else { "" };
        failure::warn(&tr!("class-skipped", count = others.len(), files = names.join(", ") + more));
    }
    ensure!(!sources.is_empty(), tr!("class-empty"));
    with_short_paths(sources)
}

/// A file that was named twice is kept once.
fn with_short_paths(sources: Vec<PathBuf>) -> Result<Vec<Submission>> {
    let mut seen = std::collections::HashSet::new();
    let mut located = Vec::new();
    for path in sources {
        let folder = crate::output::parent(&path).canonicalize();
        let folder = folder.with_context(|| tr!("cannot-read", file = path.display()))?;
        let whole = folder.join(path.file_name().unwrap_or_default());
        if seen.insert(whole.clone()) {
            located.push((path, whole));
        }
    }
    let is_shared = |folder: &&Path| located.iter().all(|(_, whole)| whole.starts_with(folder));
    let shared = located[0].1.ancestors().skip(1).find(is_shared).map_or(0, |folder| folder.components().count());
    // Files on two drives share nothing, and a report must still go inside its folder.
    let short = |whole: &Path| whole.components().skip(shared.max(1 + usize::from(cfg!(windows)))).collect();
    Ok(located.into_iter().map(|(path, whole)| Submission { path, short_path: short(&whole) }).collect())
}
