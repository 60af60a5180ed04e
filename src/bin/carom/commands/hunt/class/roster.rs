//! The rows of a class: one for each student, or else one for each program and for each file that is none.

use std::collections::{BTreeMap, HashSet};
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};
use carom_prose::{Phrase, phrase};
use carom_run::Source;

use super::files::{self, File};
use super::programs::{self, Ownership, Program};
use super::students::{self, Owned, Student};
use crate::language::tr;

const MOST_ROWS: usize = 5000;
const MOST_FILES_NAMED: usize = 5;

pub(super) struct Submission {
    pub(super) student: Option<Student>,
    /// A student's file is named from among that student's.
    pub(super) path: PathBuf,
    /// `None` if nothing can be run. The notes then say why.
    pub(super) source: Option<Source>,
    pub(super) notes: Vec<Phrase>,
}

impl Submission {
    /// The paths of the report, the counterexample and its answer. They depend on no other submission.
    pub(super) fn feedback_paths(&self) -> [PathBuf; 3] {
        if let Some(student) = &self.student {
            return ["feedback.txt", "counterexample.in", "counterexample.out"]
                .map(|name| Path::new(&student.folder).join(name));
        }
        let whole = plain(&self.path);
        let from_here = std::env::current_dir().ok().and_then(|here| whole.strip_prefix(here).ok()).unwrap_or(&whole);
        let inside: PathBuf = from_here.components().filter(|part| matches!(part, Component::Normal(_))).collect();
        ["txt", "in", "out"].map(|ending| inside.with_added_extension(ending))
    }
}

/// Absolute, and with no `..`.
fn plain(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in std::path::absolute(path).as_deref().unwrap_or(path).components() {
        if part == Component::ParentDir { _ = plain.pop() } else { plain.push(part) }
    }
    plain
}

/// The deepest folder that holds them all.
pub(super) fn common_folder<'a>(paths: impl Iterator<Item = &'a Path>) -> &'a Path {
    let paths: Vec<_> = paths.collect();
    let holds_all = |folder: &&Path| paths.iter().all(|path| path.starts_with(folder));
    paths.first().and_then(|first| first.ancestors().skip(1).find(holds_all)).unwrap_or(Path::new(""))
}

pub(super) fn gather(roots: &[PathBuf], reports: Option<&Path>) -> Result<Vec<Submission>> {
    let (mut students, mut groups, mut seen) =
        (BTreeMap::<_, Vec<_>>::new(), Vec::<(_, Vec<File>)>::new(), HashSet::new());
    for (root, mut files) in roots.iter().zip(files::gather(roots, reports)?) {
        files.retain(|file| seen.insert(plain(&file.path)));
        let is_class_zip = files::is_zip(root) && !students::is_students_zip(&plain(root));
        let skipped = if is_class_zip { plain(root).iter().count() } else { 0 };
        let owner = |file: &File| students::owner(&plain(&file.path).iter().skip(skipped).collect::<PathBuf>());
        let owners: Vec<_> = files.iter().map(owner).collect();
        // Somebody's own file can happen to have a name like those of Canvas.
        let is_canvas = 2 * owners.iter().flatten().count() > files.iter().filter(|file| !file.is_folder()).count();
        let top = common_folder(files.iter().filter(|file| !file.is_folder()).map(|file| &*file.path)).to_owned();
        for (file, owner) in files.into_iter().zip(owners) {
            if let Some(owner) = owner.filter(|owner| is_canvas || !owner.is_from_canvas) {
                students.entry(owner.student.clone()).or_default().push((file, owner));
            } else if !file.is_folder() {
                let mut below = file.path.strip_prefix(&top).unwrap_or(&file.path).iter();
                let folder = below.next().filter(|_| below.next().is_some());
                let key =
                    folder.map_or((top.clone(), Ownership::Shared), |folder| (top.join(folder), Ownership::Folder));
                match groups.iter_mut().rfind(|(known, _)| *known == key) {
                    Some((_, group)) => group.push(file),
                    None => groups.push((key, vec![file])),
                }
            }
        }
    }
    let mut others: Vec<_> =
        groups.into_iter().flat_map(|((_, ownership), files)| plain_rows(&files, ownership)).collect();
    let root_of = |row: &Submission| roots.iter().position(|root| row.path.starts_with(root));
    others.sort_by_cached_key(|row| (root_of(row), row.path.clone()));
    let rows: Vec<_> = students.into_iter().map(|(student, files)| student_row(student, files)).chain(others).collect();
    ensure!(!rows.is_empty(), tr!("class-empty"));
    ensure!(rows.len() <= MOST_ROWS, tr!("class-too-large", most = MOST_ROWS));
    Ok(rows)
}

fn why_not(file: &File) -> Phrase {
    let name = file.path.file_name().unwrap_or_default().display();
    phrase!("note-not-graded", file = name)
        .with("why", file.bytes.as_ref().err().cloned().unwrap_or(phrase!("file-no-program")))
}

fn plain_rows(files: &[File], ownership: Ownership) -> Vec<Submission> {
    let programs = programs::among(files, ownership);
    let used: HashSet<_> = programs.iter().flat_map(|program| program.files.clone()).collect();
    let row =
        |number: usize, source, notes| Submission { student: None, path: files[number].path.clone(), source, notes };
    let others = (0..files.len())
        .filter(|number| !used.contains(number))
        .map(|number| row(number, None, vec![why_not(&files[number])]));
    others
        .chain(programs.into_iter().map(|Program { files, source, notes }| row(files[0], Some(source), notes)))
        .collect()
}

fn student_row(student: Student, mut owned: Vec<(File, Owned)>) -> Submission {
    owned.retain(|(file, _)| !file.is_folder());
    let upload = |owner: &Owned| owner.inner.iter().next().map(std::ffi::OsStr::to_owned);
    let mut latest = BTreeMap::new();
    for (_, owner) in &owned {
        latest
            .entry(upload(owner))
            .and_modify(|version| *version = owner.version.max(*version))
            .or_insert(owner.version);
    }
    let (kept, earlier): (Vec<_>, Vec<_>) =
        owned.into_iter().partition(|(_, owner)| latest[&upload(owner)] == owner.version);
    let mut notes = Vec::from_iter(kept.iter().any(|(_, owner)| owner.is_late).then(|| phrase!("note-late")));
    if let Some((_, owner)) = earlier.first() {
        let name = upload(owner);
        notes.push(phrase!(
            "note-resubmitted",
            file = name.clone().unwrap_or_default().display(),
            version = latest[&name]
        ));
    }
    // A link among a student's files could lead to a classmate's, or to the teacher's.
    let is_own_link =
        |link: &PathBuf| students::owner(&plain(link)).is_some_and(|owner| owner.inner.file_name().is_some());
    let own = |(file, owner): (File, Owned)| {
        let bytes = if file.link.as_ref().is_some_and(is_own_link) { Err(phrase!("file-link")) } else { file.bytes };
        File { path: owner.inner, bytes, ..file }
    };
    let files: Vec<_> = kept.into_iter().map(own).collect();

    let programs = programs::among(&files, Ownership::Student);
    let (count, rank) = (programs.len(), |program: &Program| {
        let file = &files[program.files[0]];
        let name = file.path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        (
            !name.contains("test"),
            !files::has_ending(&file.path, "txt"),
            name.starts_with("main."),
            file.modified,
            program.source.text.len(),
        )
    });
    let Some(program) = programs.into_iter().max_by_key(rank) else {
        notes.extend(
            files.iter().take(MOST_FILES_NAMED).map(why_not).chain(files.is_empty().then(|| phrase!("note-nothing"))),
        );
        return Submission {
            student: Some(student),
            path: files.first().map(|file| file.path.clone()).unwrap_or_default(),
            source: None,
            notes,
        };
    };
    let path = files[program.files[0]].path.clone();
    notes.extend((count > 1).then(|| phrase!("note-programs", count = count, file = path.display())));
    notes.extend(program.notes);
    Submission { student: Some(student), path, source: Some(program.source), notes }
}
