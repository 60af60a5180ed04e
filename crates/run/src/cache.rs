//! The builds of problems' parts, kept from one hunt to the next. A confined run can read its own build, and no other.

use std::fmt::{Debug, Write};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sha2::{Digest, Sha256};

use crate::build::Built;
use crate::error::Result;
use crate::subject::Build;
use crate::workspace::{self, Folder};

/// A problem takes two or three megabytes.
const MOST_BYTES: u64 = 512 << 20;
/// In each build: its command line, with a NUL between the words. The file's time is that of the last use.
const COMMAND_FILE: &str = ".command";

/// A folder with a folder for each build.
pub(crate) struct Cache(pub(crate) PathBuf);

impl Cache {
    /// `key` is all that the build depends on. Where the cache cannot be written, the build goes into a `spare` folder.
    pub(crate) fn get_or_build(
        &self,
        key: &impl Debug,
        spare: impl FnOnce() -> Result<Folder>,
        build: impl FnOnce(Folder) -> Result<Build>,
    ) -> Result<Build> {
        let digest = Sha256::digest(format!("{} {key:?}", env!("CARGO_PKG_VERSION")));
        let name = digest[..16].iter().fold(String::new(), |mut name, byte| {
            _ = write!(name, "{byte:02x}");
            name
        });
        let place = self.0.join(name);
        if let Ok(kept) = open(&place) {
            return Ok(kept);
        }
        let Ok(folder) = fs::create_dir_all(&self.0).and_then(|()| Folder::new_in(&self.0)) else {
            return build(spare()?);
        };
        let made = build(folder)?;
        self.evict(MOST_BYTES);
        // If another hunt has been quicker, its build is as good.
        _ = store(&made, &place);
        Ok(open(&place).unwrap_or(made))
    }

    /// Removes the builds that have gone unused the longest, until the rest fit.
    fn evict(&self, most_bytes: u64) {
        let used = |path: &PathBuf| path.join(COMMAND_FILE).metadata().or(path.metadata())?.modified();
        let mut builds: Vec<_> = self.0.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        builds.sort_by_cached_key(|path| std::cmp::Reverse(used(path).ok()));
        let mut bytes = 0;
        for build in builds {
            bytes += workspace::size(&build, most_bytes);
            if bytes > most_bytes {
                // It is no build any more, even if the rest cannot be removed.
                _ = fs::remove_file(build.join(COMMAND_FILE));
                _ = fs::remove_dir_all(build);
            }
        }
    }
}

fn store(made: &Build, place: &Path) -> io::Result<()> {
    let moved = |word: &std::ffi::OsString| Some(word.to_str()?.replace(made.folder.to_str()?, place.to_str()?));
    let words: Vec<_> =
        made.built.argv.iter().map(moved).collect::<Option<_>>().ok_or(io::ErrorKind::InvalidFilename)?;
    fs::write(made.folder.join(COMMAND_FILE), words.join("\0"))?;
    made.temporary.iter().try_for_each(|folder| fs::rename(folder.path(), place))
}

fn open(place: &Path) -> io::Result<Build> {
    let argv = fs::read_to_string(place.join(COMMAND_FILE))?.split('\0').map(Into::into).collect();
    _ = File::options()
        .write(true)
        .open(place.join(COMMAND_FILE))
        .and_then(|file| file.set_modified(SystemTime::now()));
    Ok(Build { built: Built { argv, ..Built::default() }, folder: place.to_owned(), temporary: None })
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn a_build_is_made_once_for_its_key_and_the_least_used_goes_first() {
        let (home, builds) = (tempfile::tempdir().unwrap(), Cell::new(0));
        let cache = Cache(home.path().join("builds"));
        let get = |key: &str| {
            let build = |folder: Folder| {
                builds.update(|count| count + 1);
                fs::write(folder.path().join("main"), vec![0; 1 << 20])?;
                let built = Built { argv: vec![folder.path().join("main").into()], ..Built::default() };
                Ok(Build { built, folder: folder.path().to_owned(), temporary: Some(folder) })
            };
            let binary = PathBuf::from(&cache.get_or_build(&key, || unreachable!(), build).unwrap().built.argv[0]);
            assert!(binary.is_file());
            binary
        };
        let [first, second, again] = ["a", "b", "a"].map(get);
        assert_eq!((builds.get(), &first), (2, &again));
        File::open(second.with_file_name(COMMAND_FILE)).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        cache.evict(3 << 19);
        assert!(first.exists() && !second.exists());
    }
}
