//! The one way in which files are written: whole or not at all, never over an input, and no more open than they were.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempPath;

use crate::input;
use crate::interrupt::Shield;
use crate::language::tr;

/// The folder that holds `path`.
pub(crate) fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The value of a flag for which `-` makes no sense.
pub(crate) fn on_disk(path: PathBuf) -> Result<PathBuf, String> {
    if path.as_os_str() == "-" { Err(tr!("not-standard-output")) } else { Ok(path) }
}

/// Writes a file, or standard output if the path is `-`.
pub(crate) fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    if path == "-" {
        return stream(io::stdout().lock(), fill);
    }
    let _shield = Shield::raise();
    let written = if path.exists() && !path.is_file() {
        // A device or a pipe is written to, not replaced.
        File::create(path).map_err(Into::into).and_then(|file| stream(file, fill))
    } else {
        Staged::new(path, fill).and_then(Staged::put_in_place)
    };
    // Any other error is one of the job, and says so itself.
    written.map_err(|error| match error.downcast::<io::Error>() {
        Ok(error) => anyhow::Error::from(error).context(tr!("cannot-write", file = path.display())),
        Err(other) => other,
    })
}

pub(crate) fn write_bytes(path: &Path, bytes: &[u8]) -> Result<()> {
    write(path, |out| Ok(out.write_all(bytes)?))
}

/// Puts files into a folder, which is made if need be. None is moved into place until all are written.
pub(crate) fn write_all(folder: &Path, files: &[(PathBuf, impl AsRef<[u8]>)]) -> Result<()> {
    let (_shield, mut made) = (Shield::raise(), Vec::new());
    let stage = |(name, bytes): &(PathBuf, _)| {
        let path = folder.join(name);
        let missing = path.ancestors().skip(1).take_while(|folder| !folder.exists());
        made.splice(..0, missing.map(Path::to_owned));
        fs::create_dir_all(parent(&path))?;
        ensure!(!path.is_dir(), tr!("is-a-folder", file = name.display()));
        Staged::new(&path, |out| Ok(out.write_all(AsRef::as_ref(bytes))?))
    };
    let staged = files.iter().map(stage).collect::<Result<Vec<_>>>();
    let written = staged.and_then(|staged| staged.into_iter().try_for_each(Staged::put_in_place));
    for folder in made.iter().filter(|_| written.is_err()) {
        _ = fs::remove_dir(folder);
    }
    written.with_context(|| tr!("cannot-write-to", folder = folder.display()))
}

/// The same files give the same bytes, since no time is stored.
pub(crate) fn zipped(files: &[(PathBuf, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file_from_path(name, zip::write::SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn stream(out: impl Write, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::new(out);
    fill(&mut out)?;
    Ok(out.flush()?)
}

/// A finished file beside its place. It is removed if it is dropped.
struct Staged {
    file: TempPath,
    place: PathBuf,
}

impl Staged {
    fn new(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<Self> {
        if input::has_read(path) {
            bail!(tr!("over-input", file = path.display()));
        }
        // A link is followed, and a file that its owner made read-only is an error.
        let place = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let old = place.is_file().then(|| File::options().write(true).open(&place)?.metadata()).transpose()?;
        let create = |name: &Path| {
            let mut options = File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, if old.is_some() { 0o600 } else { 0o666 });
            options.write(true).create_new(true).open(name)
        };
        let draft = tempfile::Builder::new().prefix(".carom-").make_in(parent(&place), create).map_err(|error| {
            if error.kind() == io::ErrorKind::NotFound { io::Error::other(tr!("no-folder")) } else { error }
        })?;
        stream(draft.as_file(), fill)?;
        if let Some(old) = old {
            keep_rights(draft.as_file(), &old)?;
        }
        Ok(Self { file: draft.into_temp_path(), place })
    }

    fn put_in_place(self) -> Result<()> {
        Ok(self.file.persist(self.place).map_err(|error| error.error)?)
    }
}

#[cfg(unix)]
fn keep_rights(file: &File, old: &fs::Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    // Only root can give a file away. Another group than the old one must not get that one's rights.
    _ = fchown(file, Some(old.uid()), None);
    let kept = if fchown(file, None, Some(old.gid())).is_ok() { 0o777 } else { 0o707 };
    file.set_permissions(fs::Permissions::from_mode(old.mode() & kept))
}

#[cfg(not(unix))]
fn keep_rights(file: &File, old: &fs::Metadata) -> io::Result<()> {
    file.set_permissions(old.permissions())
}
