//! The programs among some files, each with the other files that it is built from.

use std::path::{Path, PathBuf};

use carom_prose::{Phrase, phrase};
use carom_run::Source;
use serde_json::Value;

use super::files::{File, has_ending};

/// What tells the language of a program that was saved as text.
const SIGNS: [(&str, &str); 9] = [
    ("static void main", "java"),
    ("namespace std", "cpp"),
    ("std::cin", "cpp"),
    ("#include", "c"),
    ("package main", "go"),
    ("fn main()", "rs"),
    ("fun main(", "kt"),
    ("console.log(", "js"),
    ("print(", "py"),
];

/// How sure it is that the files are all one person's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ownership {
    /// They lie side by side in the folder of a class.
    Shared,
    /// They have a folder of their own in it.
    Folder,
    Student,
}

pub(super) struct Program {
    /// The numbers of its files, first the one where it begins.
    pub(super) files: Vec<usize>,
    pub(super) source: Source,
    /// What a judge would reject in the way that it was handed in.
    pub(super) notes: Vec<Phrase>,
}

/// A file as source code, under a name that says its language.
struct Code {
    number: usize,
    path: PathBuf,
    bytes: Vec<u8>,
    /// `None` for a header.
    source: Option<Source>,
    note: Option<Phrase>,
}

/// The code cells, without the lines that only a notebook understands.
fn notebook_code(bytes: &[u8]) -> Option<String> {
    let notebook: Value = serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0).ok()?;
    let text = |cell: &Value| match &cell["source"] {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        whole => whole.as_str().unwrap_or_default().to_owned(),
    };
    let cells: Vec<_> =
        notebook["cells"].as_array()?.iter().filter(|cell| cell["cell_type"] == "code").map(text).collect();
    let lines = cells.iter().flat_map(|cell| cell.lines()).filter(|line| !line.starts_with(['%', '!']));
    Some(lines.flat_map(|line| [line, "\n"]).collect()).filter(|code: &String| !code.trim().is_empty())
}

impl Code {
    fn new(number: usize, file: &File) -> Option<Self> {
        let (mut path, mut bytes, mut note) = (file.path.clone(), file.bytes.clone().ok()?, None);
        if has_ending(&path, "ipynb") {
            (path, bytes, note) =
                (path.with_extension("py"), notebook_code(&bytes)?.into(), Some(phrase!("note-notebook")));
        } else if has_ending(&path, "txt") {
            (path, note) = (path.with_extension(""), Some(phrase!("note-text")));
            if !Source::is_source(&path) && !Source::is_header(&path) {
                let text = encoding_rs::UTF_8.decode(&bytes).0;
                path.add_extension(SIGNS.iter().find(|(sign, _)| text.contains(sign))?.1);
            }
        }
        let source = Source::new(&path, &bytes).ok().map(|mut source| {
            source.name = file.path.display().to_string();
            source
        });
        (source.is_some() || Source::is_header(&path)).then_some(Self { number, path, bytes, source, note })
    }

    /// Whether it is there for another file's sake.
    fn is_part(&self, all: &[Self]) -> bool {
        let Some(source) = &self.source else { return true };
        let mut others = all
            .iter()
            .filter(|other| other.path.file_name() != self.path.file_name())
            .filter_map(|other| other.source.as_ref());
        match source.is_entry() {
            Some(true) => false,
            Some(false) => others.any(|other| other.language() == source.language() && other.is_entry() == Some(true)),
            None => {
                self.path.ends_with("__init__.py")
                    || others.any(|other| other.needs(&self.path) && !source.needs(Path::new(&other.name)))
            }
        }
    }

    fn alone(&self) -> Option<Program> {
        Some(Program {
            files: vec![self.number],
            source: self.source.clone()?,
            notes: self.note.iter().cloned().collect(),
        })
    }

    /// With the parts of its language, the nearest first. One of each name is enough.
    fn joined(&self, all: &[Self], parts: &[&Self], ownership: Ownership) -> Option<Program> {
        let (mut program, folder) = (self.alone()?, self.path.parent()?);
        let is_script = program.source.is_entry().is_none();
        let mut others: Vec<_> = all.iter().filter(|other| other.path.file_name() != self.path.file_name()).collect();
        others.sort_by_key(|other| !other.path.starts_with(folder));
        let mut names = Vec::new();
        for other in others {
            let name =
                if is_script { other.path.strip_prefix(folder).ok() } else { other.path.file_name().map(Path::new) };
            let is_kin = other
                .source
                .as_ref()
                .map_or(self.source.as_ref()?.takes_headers(), |other| other.language() == program.source.language());
            // A class may keep a `main` for its own tests.
            let is_wanted = parts.iter().any(|part| part.number == other.number)
                || (ownership == Ownership::Student && program.source.needs(&other.path));
            if let Some(name) = name.filter(|name| is_kin && is_wanted && !names.contains(name)) {
                program.source.add_companion(name, &other.bytes);
                program.files.push(other.number);
                names.push(name);
            }
        }
        program.notes.extend((program.files.len() > 1).then(|| phrase!("note-files", count = program.files.len())));
        Some(program)
    }
}

/// A script that is imported could be a classmate's whole solution, so it takes more to join one than to join a file
/// that has no `main`.
pub(super) fn among(files: &[File], ownership: Ownership) -> Vec<Program> {
    /// In a class's own folder, more sources than this are no one program.
    const MOST_JOINED: usize = 200;
    let all: Vec<_> = files.iter().enumerate().filter_map(|(number, file)| Code::new(number, file)).collect();
    let is_script = |code: &Code| code.source.as_ref().is_some_and(|source| source.is_entry().is_none());
    let mut parts: Vec<_> = all.iter().filter(|code| all.len() <= MOST_JOINED && code.is_part(&all)).collect();
    let is_one_program = parts.len() + 1 == all.len();
    parts.retain(|part| match ownership {
        Ownership::Student => true,
        Ownership::Folder => is_one_program || !is_script(part),
        Ownership::Shared => is_one_program && !is_script(part),
    });
    let entries = all.iter().filter(|code| parts.iter().all(|part| part.number != code.number));
    entries
        .filter_map(
            |entry| if all.len() <= MOST_JOINED { entry.joined(&all, &parts, ownership) } else { entry.alone() },
        )
        .collect()
}
