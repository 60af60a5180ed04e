//! The lines in which a mended source differs.

use diffy::{DiffOptions, Hunk, Line};

/// Lines that are shown around a change.
const CONTEXT: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// With its number in the source as it was.
    Kept(usize, String),
    Removed(usize, String),
    Added(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Diff {
    pub(crate) hunks: Vec<Vec<Change>>,
    lines: Vec<usize>,
}

impl Diff {
    pub(crate) fn new(before: &str, after: &str) -> Self {
        let patch = |context| DiffOptions::new().set_context_len(context).create_patch(before, after);
        let changes = |hunk: &Hunk<str>| {
            let mut numbers = hunk.old_range().start()..;
            let change = |line: &Line<str>| match *line {
                Line::Context(text) => Change::Kept(numbers.next().unwrap_or(0), text.trim_end().to_owned()),
                Line::Delete(text) => Change::Removed(numbers.next().unwrap_or(0), text.trim_end().to_owned()),
                Line::Insert(text) => Change::Added(text.trim_end().to_owned()),
            };
            hunk.lines().iter().map(change).collect()
        };
        // An empty range starts at the line above it.
        let touched = |hunk: &Hunk<str>| (hunk.old_range().start().max(1)..).take(hunk.old_range().len().max(1));
        let mut lines: Vec<_> = patch(0).hunks().iter().flat_map(touched).collect();
        lines.dedup();
        Self { hunks: patch(CONTEXT).hunks().iter().map(changes).collect(), lines }
    }

    /// The lines that change, counted from 1. For one that is added, the line above it.
    pub(crate) fn lines(&self) -> &[usize] {
        &self.lines
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_lines_are_those_of_the_source_as_it_was() {
        let lines = |after| super::Diff::new("a\nb\nc\nd\n", after).lines().to_vec();
        assert_eq!(lines("a\nB\nc\nD\n"), [2, 4]);
        assert_eq!(lines("a\nd\n"), [2, 3]);
        assert_eq!(lines("a\nb\nnew\nc\nd\n"), [2]);
        assert_eq!(lines("new\na\nb\nc\nd\n"), [1]);
    }
}
