//! The folder in which a program runs, with its input wherever the program may look for it.

use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::source::portable;
use crate::streams;

/// The program runs this deep in its workspace, so that `../../input.txt` is still inside.
const NESTING: &str = "a/b/c/d";
/// What each file counts for at least, so that their number is bounded too.
const LEAST_FILE_BYTES: u64 = 16 << 10;

/// A temporary folder that is removed whatever a program has made in it.
pub(crate) struct Folder(tempfile::TempDir);

impl Folder {
    pub(crate) fn new_in(parent: &Path) -> io::Result<Self> {
        tempfile::Builder::new().prefix("").tempdir_in(parent).map(Self)
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        _ = clear(self.path());
    }
}

/// Removes all that is in a folder.
pub(crate) fn clear(folder: &Path) -> io::Result<()> {
    for entry in folder.read_dir()? {
        let entry = entry?;
        if !entry.file_type()?.is_dir() {
            fs::remove_file(entry.path())?;
        } else if fs::remove_dir_all(entry.path()).is_err() {
            // A program can make a folder that its owner may not list.
            #[cfg(unix)]
            fs::set_permissions(entry.path(), std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
            clear(&entry.path()).and_then(|()| fs::remove_dir(entry.path()))?;
        }
    }
    Ok(())
}

/// The bytes in a folder, counted no further than just over `most`. One that cannot be listed counts as over.
pub(crate) fn size(folder: &Path, most: u64) -> u64 {
    let (mut open, mut bytes) = (vec![folder.to_owned()], 0);
    while let Some(folder) = open.pop().filter(|_| bytes <= most) {
        let entries = match folder.read_dir() {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return most + 1,
            entries => entries.into_iter().flatten().flatten(),
        };
        for (path, file) in entries.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?))) {
            bytes += file.len().max(LEAST_FILE_BYTES);
            open.extend(file.is_dir().then_some(path));
        }
    }
    bytes
}

pub(crate) struct Workspace {
    pub(crate) root: Folder,
    /// The only part that a run may change.
    pub(crate) folder: PathBuf,
    /// All that carom has put there. Their times say whether a run has
    /// changed anything, which is far quicker to look up than the folder is to make anew.
    furniture: Vec<PathBuf>,
}

/// No file that a program touches can have this time.
fn untouched() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 29)
}

impl Workspace {
    pub(crate) fn new(root: Folder) -> io::Result<Self> {
        let folder = root.path().join(NESTING);
        fs::create_dir_all(&folder)?;
        Ok(Self { root, folder, furniture: Vec::new() })
    }

    fn is_untouched(&self) -> bool {
        let is_untouched = |path: &PathBuf| {
            path.symlink_metadata().and_then(|file| file.modified()).is_ok_and(|time| time == untouched())
        };
        !self.furniture.is_empty() && self.furniture.iter().all(is_untouched)
    }

    /// Leaves nothing in the folder of any earlier run. Scripts are run from here, since they may look for files beside
    /// themselves; `is_new` says that they differ from the last.
    pub(crate) fn prepare(&mut self, scripts: &[(&str, &str)], is_new: bool, input: &str) -> io::Result<()> {
        if !is_new && self.is_untouched() {
            return Ok(());
        }
        clear(&self.folder)?;
        // Baekjoon runs a program in the root folder, and many count on that.
        let devices = self.folder.join("dev");
        fs::create_dir(&devices)?;
        #[cfg(unix)]
        std::os::unix::fs::symlink("/dev/stdin", devices.join("stdin")).map(|()| _ = input)?;
        #[cfg(not(unix))]
        fs::write(devices.join("stdin"), input)?;
        self.furniture = vec![self.folder.clone(), devices];
        for (name, text) in scripts {
            let path = self.folder.join(name);
            path.parent().map(fs::create_dir_all).transpose()?;
            fs::write(&path, portable(text))?;
            self.furniture.extend(path.ancestors().take_while(|path| *path != self.folder).map(Path::to_owned));
        }
        // Where a folder's time cannot be set, it is made anew for each run.
        _ = self.furniture.iter().try_for_each(|path| File::open(path)?.set_modified(untouched()));
        Ok(())
    }

    /// Puts the input where a path from the program leads once it is made relative, unless that is outside the workspace.
    pub(crate) fn put_file(&self, name: &str, input: &str) -> Option<InputFile> {
        let path = inside(self.root.path(), name).filter(|path| path.symlink_metadata().is_err())?;
        fs::create_dir_all(path.parent()?).ok()?;
        let file = File::options().read(true).write(true).create_new(true).open(&path).ok()?;
        streams::put_input(&file, input).ok().map(|()| InputFile { path, file })
    }

    /// The name and text of a file that the run has left.
    pub(crate) fn written_file(&self, input: Option<&InputFile>, kept: u64) -> Option<(String, String)> {
        let is_ours = |path: PathBuf| self.furniture.contains(&path) || input.is_some_and(|input| input.path == path);
        let mut entries = self.folder.read_dir().ok()?.flatten();
        let entry =
            entries.find(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()) && !is_ours(entry.path()))?;
        Some((
            entry.file_name().to_string_lossy().into_owned(),
            streams::ends(&File::open(entry.path()).ok()?, kept).ok()?,
        ))
    }
}

fn inside(root: &Path, name: &str) -> Option<PathBuf> {
    let (mut path, name) = (root.join(NESTING), portable(&format!("\"{name}")));
    for part in Path::new(&name[1..]).components() {
        match part {
            Component::Normal(part) => path.push(part),
            Component::ParentDir if path == root => return None,
            Component::ParentDir => _ = path.pop(),
            Component::Prefix(_) | Component::RootDir | Component::CurDir => {}
        }
    }
    Some(path)
}

/// A local file with the input, for one run.
pub(crate) struct InputFile {
    path: PathBuf,
    pub(crate) file: File,
}

impl Drop for InputFile {
    fn drop(&mut self) {
        // The program may have removed it.
        _ = fs::remove_file(&self.path);
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn no_path_of_the_program_leads_out_of_its_workspace() {
        let inside = |name| inside(Path::new("/run"), name).map(|path| path.strip_prefix("/run").unwrap().to_owned());
        assert_eq!(inside("/Users/kim/in.txt"), Some("a/b/c/d/Users/kim/in.txt".into()));
        assert_eq!(inside("C:/ps/in.txt"), Some("a/b/c/d/ps/in.txt".into()));
        assert_eq!(inside("../../in.txt"), Some("a/b/in.txt".into()));
        assert_eq!(inside("../../../../../in.txt"), None);
    }

    #[test]
    fn whatever_a_run_changes_is_undone() {
        let mut workspace = Workspace::new(Folder::new_in(&std::env::temp_dir()).unwrap()).unwrap();
        for name in ["left.txt", "dev/left.txt", "main.py"] {
            workspace.prepare(&[("main.py", "pass")], false, "").unwrap();
            let path = workspace.folder.join(name);
            let before = fs::read(&path).ok();
            fs::write(&path, "left").unwrap();
            workspace.prepare(&[("main.py", "pass")], false, "").unwrap();
            assert_eq!(fs::read(&path).ok(), before, "{name}");
        }
    }
}
