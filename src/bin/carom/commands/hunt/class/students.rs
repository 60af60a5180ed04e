//! Whose a file is, by the names that Moodle and Canvas give.

use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Student {
    pub(super) name: String,
    /// Two students can have one name.
    pub(super) id: String,
    /// For the feedback. Moodle takes a zip of folders that are named like its own.
    pub(super) folder: String,
}

/// A student's file.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Owned {
    pub(super) student: Student,
    /// Its path among the student's files, under the name that the student gave it.
    pub(super) inner: PathBuf,
    /// Higher for a later upload of the same name.
    pub(super) version: u64,
    pub(super) is_late: bool,
    pub(super) is_from_canvas: bool,
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `NAME_ID_assignsubmission_file`, perhaps with `_` and a file's name.
fn in_moodle(name: &str) -> Option<(Student, &str, bool)> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (name, id) = who.rsplit_once('_').filter(|(name, id)| !name.is_empty() && is_number(id))?;
    let file = rest.split_once('_').map_or("", |(_, file)| file);
    Some((Student { name: name.into(), id: id.into(), folder: format!("{who}_assignsubmission_file") }, file, false))
}

/// `NAME_ID_ID_FILE`, perhaps with `LATE` after the name. The second number is the upload's.
fn in_canvas(name: &str) -> Option<(Student, &str, bool)> {
    let (name, rest) =
        name.split_once('_').filter(|(name, _)| !name.contains(|letter: char| letter.is_ascii_uppercase()))?;
    let on_time = rest.strip_prefix("LATE_").or_else(|| rest.strip_prefix("late_"));
    let [id, upload, file] = on_time.unwrap_or(rest).splitn(3, '_').collect::<Vec<_>>()[..] else { return None };
    let student = Student { name: name.into(), id: id.into(), folder: format!("{name}_{id}") };
    (!name.is_empty() && is_number(id) && is_number(upload) && !file.is_empty()).then_some((
        student,
        file,
        on_time.is_some(),
    ))
}

/// A name without the `-1` or ` (1)` of a second upload, and that number.
fn unnumbered(name: &str) -> (String, u64) {
    let (stem, endings) = name.split_at(name.find('.').unwrap_or(name.len()));
    let numbered = stem.strip_suffix(')').map_or_else(|| stem.rsplit_once('-'), |stem| stem.rsplit_once('('));
    match numbered.filter(|(stem, number)| !stem.is_empty() && number.len() <= 2) {
        Some((stem, number)) if is_number(number) => {
            (format!("{}{endings}", stem.trim_end()), number.parse().unwrap_or(0))
        }
        _ => (name.to_owned(), 0),
    }
}

/// Whether a zip is one student's. A whole class's may be called `algo_2026_1_hw3.zip`, which is a name like those of Canvas.
pub(super) fn is_students_zip(path: &Path) -> bool {
    owner(path).is_some_and(|owner| !owner.is_from_canvas || !matches!(owner.student.id.parse(), Ok(2000..2100u32)))
}

/// The outermost name on the path that tells. A student cannot hand in as someone else by naming a file so.
pub(super) fn owner(path: &Path) -> Option<Owned> {
    let parts: Vec<_> = path.iter().map(|part| part.to_str().unwrap_or_default()).collect();
    let named = |(index, part): (usize, &&'_ str)| {
        // Canvas delivers only files, which may be zips.
        let is_file = index + 1 == parts.len() || super::files::is_zip(Path::new(part));
        let (student, first, is_late) = in_moodle(part).or_else(|| in_canvas(part).filter(|_| is_file))?;
        let mut rest = [first].into_iter().filter(|first| !first.is_empty()).chain(parts[index + 1..].iter().copied());
        let (first, version) = unnumbered(rest.next().unwrap_or_default());
        let inner = rest.fold(PathBuf::from(first), |path, part| path.join(part));
        Some(Owned { student, inner, version, is_late, is_from_canvas: in_moodle(part).is_none() })
    };
    parts.iter().enumerate().find_map(named)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zip_that_is_named_after_a_term_is_no_students() {
        assert_eq!(
            ["algo_2026_1_hw3.zip", "ann_3041_99_work.zip"].map(|name| is_students_zip(Path::new(name))),
            [false, true]
        );
    }

    #[test]
    fn the_names_of_both_systems_are_read() {
        for (path, expected) in [
            ("hw.zip/김 민수_41_assignsubmission_file/main.py", Some(("김 민수", "main.py", 0))),
            ("Ann_Lee_7_assignsubmission_file_/src/a_b.c", Some(("Ann_Lee", "src/a_b.c", 0))),
            ("Ann_7_assignsubmission_file_my_main (2).c", Some(("Ann", "my_main.c", 2))),
            ("leeann_LATE_101_2002_work-1.zip/x-1.py", Some(("leeann", "work.zip/x-1.py", 1))),
            (
                "Ann_7_assignsubmission_file/Bob_8_assignsubmission_file/a.c",
                Some(("Ann", "Bob_8_assignsubmission_file/a.c", 0)),
            ),
            ("boj_13460_v2.py", None),
            ("hw_2026_03_all/a.py", None),
        ] {
            let found = owner(Path::new(path));
            let found = found.as_ref().map(|owned| (&*owned.student.name, &*owned.inner, owned.version));
            assert_eq!(found, expected.map(|(name, inner, version)| (name, Path::new(inner), version)), "{path}");
        }
    }
}
