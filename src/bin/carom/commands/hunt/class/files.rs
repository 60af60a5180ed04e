//! The files of a delivery, from folders and zips. They are read into memory, so no name in a zip is ever written to.

use std::fs;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use carom_prose::{Phrase, phrase};
use carom_run::Source;
use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};

use crate::commands::hunt::is_clutter;
use crate::failure;
use crate::language::tr;

const MOST_FILES: usize = 50_000;
const MOST_BYTES: usize = 1 << 30;
/// Of a source, a notebook, and a zip inside a zip.
const MOST_FILE_BYTES: usize = 64 << 20;
/// What one student's zip may unpack to. Past it, that zip alone is refused.
const MOST_INNER: Budget = Budget { files: 5000, bytes: 128 << 20 };
const MOST_NESTING: usize = 3;

pub(super) struct File {
    /// As if each zip were a folder.
    pub(super) path: PathBuf,
    /// Or why it cannot be graded.
    pub(super) bytes: Result<Vec<u8>, Phrase>,
    /// It only has to order the files of one student.
    pub(super) modified: u64,
    /// Whether it lies behind a link below the folder that was named, and so may be someone else's.
    pub(super) link: Option<PathBuf>,
}

#[derive(Clone, Copy)]
struct Budget {
    files: usize,
    bytes: usize,
}

impl Budget {
    fn spend(&mut self, files: usize, bytes: usize) -> Result<()> {
        ensure!(files <= self.files && bytes <= self.bytes, tr!("class-too-much"));
        *self = Self { files: self.files - files, bytes: self.bytes - bytes };
        Ok(())
    }
}

pub(super) fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

pub(crate) fn is_zip(path: &Path) -> bool {
    has_ending(path, "zip")
}

fn unreadable(error: &anyhow::Error) -> Phrase {
    phrase!("file-unreadable", why = failure::message(error))
}

/// The bytes of a file that may hold a program.
fn read(path: &Path, reader: impl Read) -> Result<Vec<u8>, Phrase> {
    if !(Source::is_source(path)
        || Source::is_header(path)
        || ["txt", "ipynb", "zip"].iter().any(|ending| has_ending(path, ending)))
    {
        return Err(phrase!("file-no-program"));
    }
    let mut bytes = Vec::new();
    reader.take(MOST_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| unreadable(&error.into()))?;
    if bytes.len() > MOST_FILE_BYTES { Err(phrase!("file-too-large", most = MOST_FILE_BYTES >> 20)) } else { Ok(bytes) }
}

/// A zip's entries. One that has no files is a file itself, so that its sender is not lost.
fn unzip(path: &Path, reader: impl Read + Seek, nesting: usize, budget: &mut Budget) -> Result<Vec<File>> {
    ensure!(nesting < MOST_NESTING, tr!("zip-too-deep", most = MOST_NESTING));
    let (mut zip, mut files) = (zip::ZipArchive::new(reader)?, Vec::new());
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index)?;
        // Korean Windows writes its own code page, and macOS UTF-8; neither says so.
        let name = str::from_utf8(entry.name_raw())
            .map_or_else(|_| encoding_rs::EUC_KR.decode(entry.name_raw()).0, Into::into);
        let parts: Vec<_> = name.split(['/', '\\', ':']).filter(|part| !["", ".", ".."].contains(part)).collect();
        if parts.is_empty() || parts.iter().any(|part| is_clutter(part)) {
            continue;
        }
        let (inner, is_folder, is_link) = (path.join(parts.join("/")), entry.is_dir(), entry.is_symlink());
        let modified =
            entry.last_modified().map_or(0, |time| u64::from(time.datepart()) << 16 | u64::from(time.timepart()));
        drop(entry);
        let bytes = match zip.by_index(index) {
            _ if is_folder => Err(phrase!("file-folder")),
            _ if is_link => Err(phrase!("file-link")),
            Ok(entry) => read(&inner, entry),
            Err(error) => Err(unreadable(&error.into())),
        };
        // What was too large to keep has been unpacked all the same.
        let is_too_large = bytes.as_ref().is_err_and(|why| why.id() == "file-too-large");
        budget.spend(1, bytes.as_ref().map_or(usize::from(is_too_large) * MOST_FILE_BYTES, Vec::len))?;
        files.extend(opened(File { path: inner, bytes, modified, link: None }, nesting + 1, budget)?);
    }
    if files.iter().all(File::is_folder) {
        bail!(tr!("zip-empty"));
    }
    Ok(files)
}

/// The file itself or, if it is a zip, what is in it.
fn opened(file: File, nesting: usize, budget: &mut Budget) -> Result<Vec<File>> {
    let Some(bytes) = file.bytes.as_ref().ok().filter(|_| is_zip(&file.path)) else { return Ok(vec![file]) };
    let allowed = Budget { files: MOST_INNER.files, bytes: MOST_INNER.bytes.min(budget.bytes) };
    let mut left = allowed;
    let files = unzip(&file.path, Cursor::new(bytes), nesting, &mut left);
    budget.spend(files.as_ref().map_or(0, Vec::len), allowed.bytes - left.bytes)?;
    Ok(match files {
        Ok(files) => files.into_iter().map(|inner| File { link: file.link.clone(), ..inner }).collect(),
        Err(error) => vec![File { bytes: Err(unreadable(&error)), ..file }],
    })
}

impl File {
    /// A folder counts only as the sign of a student who sent nothing.
    pub(super) fn is_folder(&self) -> bool {
        self.bytes.as_ref().is_err_and(|why| why.id() == "file-folder")
    }
}

/// The files under each root. `reports` is a folder to leave out.
pub(super) fn gather(roots: &[PathBuf], reports: Option<&Path>) -> Result<Vec<Vec<File>>> {
    let (reports, budget) =
        (reports.and_then(|folder| folder.canonicalize().ok()), &mut Budget { files: MOST_FILES, bytes: MOST_BYTES });
    let is_left_out = |entry: &DirEntry| {
        let is_reports = reports.is_some() && entry.file_type().is_dir() && entry.path().canonicalize().ok() == reports;
        entry.depth() > 0 && (is_clutter(&entry.file_name().to_string_lossy()) || is_reports)
    };
    let gather = |root: &PathBuf| {
        let cannot_read = || tr!("cannot-read", file = root.display());
        if root.metadata().with_context(cannot_read)?.is_file() && is_zip(root) {
            let zip = BufReader::new(fs::File::open(root).with_context(cannot_read)?);
            return unzip(root, zip, 0, budget).with_context(cannot_read);
        }
        let mut files = Vec::new();
        for entry in WalkDir::new(root)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(|entry| !is_left_out(entry))
        {
            let path = entry.as_ref().map_or_else(|error| error.path().unwrap_or(root), DirEntry::path).to_owned();
            // What cannot be read may be someone's work, so it gets a row.
            let bytes = match entry {
                Ok(entry) if entry.file_type().is_dir() => Err(phrase!("file-folder")),
                Ok(entry) if !entry.file_type().is_file() => Err(phrase!("file-no-program")),
                Ok(_) => {
                    fs::File::open(&path).map_err(|error| unreadable(&error.into())).and_then(|file| read(&path, file))
                }
                Err(error) => Err(unreadable(&std::io::Error::from(std::io::Error::from(error).kind()).into())),
            };
            let age = path
                .metadata()
                .and_then(|file| file.modified())
                .ok()
                .and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
            let link =
                path.ancestors().take_while(|above| above != root).find(|above| above.is_symlink()).map(Path::to_owned);
            budget.spend(1, bytes.as_ref().map_or(0, Vec::len))?;
            files.extend(opened(File { path, bytes, modified: age.unwrap_or_default().as_secs(), link }, 0, budget)?);
        }
        Ok(files)
    };
    let mut all: Vec<_> = roots.iter().map(gather).collect::<Result<_>>()?;
    // macOS keeps a Korean syllable as its letters.
    for file in all.iter_mut().flatten() {
        file.path = file.path.to_string_lossy().nfc().collect::<String>().into();
    }
    Ok(all)
}
