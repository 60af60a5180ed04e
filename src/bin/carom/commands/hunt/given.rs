//! The tests that the user has in files.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use carom::judge::{Case, Problem};
use carom::puzzle::Board;
use carom::text::Reader;
use carom_parts::Given;
use carom_run::Source;
use walkdir::WalkDir;

use crate::failure::Failure;
use crate::language::{tr, worded};

const MOST_TESTS: usize = 5000;
const MOST_FILE_BYTES: u64 = 64 << 20;
const MOST_BYTES: usize = 1 << 30;

/// The text of an input or an answer.
pub(super) fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_FILE_BYTES + 1).read_to_end(&mut bytes));
    read.with_context(|| tr!("cannot-read", file = path.display()))?;
    ensure!(
        bytes.len() as u64 <= MOST_FILE_BYTES,
        tr!("test-too-large", file = path.display(), most = MOST_FILE_BYTES >> 20)
    );
    let (text, _, has_stray_bytes) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!has_stray_bytes, tr!("test-not-utf8", file = path.display()));
    Ok(text.into_owned())
}

/// The names that the answer to an input of this name may have. `None` if it is no input.
fn answer_names(name: &str) -> Option<Vec<String>> {
    let parts: Vec<_> = name.split('.').collect();
    if let Some(mark) = parts.iter().skip(1).position(|&part| part == "in") {
        let with = |ending| [&parts[..=mark], &[ending], &parts[mark + 2..]].concat().join(".");
        Some(["out", "ans"].map(with).into())
    } else if parts[1..].iter().any(|part| ["out", "ans"].contains(part)) || Source::is_source(Path::new(name)) {
        None
    } else if name.starts_with("input") {
        Some(vec![name.replacen("input", "output", 1)])
    } else {
        name.starts_with("testcase").then(|| ["out", "ans"].map(|ending| format!("{}.{ending}", parts[0])).into())
    }
}

/// The inputs in a folder, to a depth, in the order of their names. A file that is named is one whatever it is called.
pub(super) fn find(root: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let mut inputs = Vec::new();
    let entries = WalkDir::new(root).max_depth(depth).sort_by_file_name().into_iter();
    for entry in
        entries.filter_entry(|entry| entry.depth() == 0 || !super::is_clutter(&entry.file_name().to_string_lossy()))
    {
        let entry = entry.map_err(std::io::Error::from).with_context(|| tr!("cannot-read", file = root.display()))?;
        if entry.path().is_file()
            && (entry.depth() == 0 || answer_names(&entry.file_name().to_string_lossy()).is_some())
        {
            inputs.push(entry.into_path());
            ensure!(inputs.len() <= MOST_TESTS, tr!("tests-too-many", most = MOST_TESTS, bytes = MOST_BYTES >> 30));
        }
    }
    Ok(inputs)
}

/// The inputs that `--tests` names.
pub(super) fn named(roots: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut all = Vec::new();
    for root in roots {
        let inputs = find(root, usize::MAX)?;
        ensure!(!inputs.is_empty(), tr!("tests-none", folder = root.display()));
        all.extend(inputs);
    }
    Ok(all)
}

pub(super) fn load(inputs: &[PathBuf]) -> Result<Vec<Given>> {
    let mut bytes = 0;
    let load = |path: &PathBuf| {
        let names = answer_names(&path.file_name().unwrap_or_default().to_string_lossy()).unwrap_or_default();
        let answer = names.iter().map(|name| path.with_file_name(name)).find(|path| path.is_file());
        let (input, answer) = (read(path)?, answer.as_deref().map(read).transpose()?);
        bytes += input.len() + answer.as_ref().map_or(0, String::len);
        ensure!(bytes <= MOST_BYTES, tr!("tests-too-many", most = MOST_TESTS, bytes = MOST_BYTES >> 30));
        Ok(Given { name: path.display().to_string(), input, answer })
    };
    inputs.iter().map(load).collect()
}

/// A test of a built-in problem, which has to be legal and to have the right answer if it has one.
pub(super) fn case(problem: Problem, Given { name, input, answer }: &Given) -> Result<Case> {
    let board = Board::only(Reader::from(input.as_str()).expecting(problem.puzzle()));
    let board = board.map_err(|error| Failure::reading(name, &error))?;
    if let Some(limit) = problem.broken_limits(&board).first() {
        bail!("{name}: {}", worded(limit));
    }
    let case = Case::new(problem, board).map_err(Failure::refused)?;
    if let Some(Err(fault)) = answer.as_ref().map(|answer| case.check(answer.as_bytes())) {
        bail!(tr!("test-has-wrong-answer", file = name, why = worded(&fault)));
    }
    Ok(case)
}

#[cfg(test)]
mod tests {
    #[test]
    fn inputs_are_paired_as_judges_name_them() {
        let answer = |name| super::answer_names(name).map(|names| names[0].clone());
        for (input, output) in [
            ("1.in", "1.out"),
            ("a.py.in", "a.py.out"),
            ("sample.in.txt", "sample.out.txt"),
            ("in.in.3", "in.out.3"),
            ("input07.txt", "output07.txt"),
            ("testcase_5.txt", "testcase_5.out"),
        ] {
            assert_eq!(answer(input).as_deref(), Some(output));
        }
        assert!(
            ["setup.ini", "testcase_1.out.txt", "input.py", "1.ans"].into_iter().all(|name| answer(name).is_none())
        );
    }
}
