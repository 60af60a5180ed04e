//! The lines in which a mended source differs.

use similar::{ChangeTag, DiffTag, TextDiff};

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
        let diff = TextDiff::from_lines(before, after);
        let change = |change: similar::Change<&str>| {
            let (line, text) = (change.old_index().unwrap_or(0) + 1, change.value().trim_end().to_owned());
            match change.tag() {
                ChangeTag::Equal => Change::Kept(line, text),
                ChangeTag::Delete => Change::Removed(line, text),
                ChangeTag::Insert => Change::Added(text),
            }
        };
        let hunk = |ops: &Vec<_>| ops.iter().flat_map(|op| diff.iter_changes(op)).map(change).collect();
        let changed = diff.ops().iter().filter(|op| op.tag() != DiffTag::Equal).map(similar::DiffOp::old_range);
        let mut lines: Vec<_> = changed.flat_map(|old| (old.start + 1).min(old.end).max(1)..=old.end.max(1)).collect();
        lines.dedup();
        Self { hunks: diff.grouped_ops(CONTEXT).iter().map(hunk).collect(), lines }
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
