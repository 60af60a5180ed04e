//! The small edits that could mend a source.

mod analogies;
mod conditions;
mod expressions;
mod loops;
mod names;
mod statements;
#[cfg(test)]
mod tests;
mod tokens;

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use super::scope::Scope;
use super::syntax::{Syntax, descendants};
use carom_hunt::Vocabulary;

/// What a line that prints has in it, in any of the languages.
pub(super) const PRINTS: [&str; 3] = ["print", "cout", "console.log"];
/// No budget gets through more.
const MOST_EDITS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Size {
    Token,
    /// A few tokens of one statement.
    Tokens,
    Statement,
}

/// Text in place of a range of the source.
#[derive(Clone, Debug)]
pub(super) struct Edit {
    pub(super) range: Range<usize>,
    pub(super) text: String,
    pub(super) size: Size,
    /// How seldom people make the slip that it undoes: from 1, as `<` for `<=`, to about 7.
    pub(super) oddness: u8,
}

impl Edit {
    /// Of two edits that both mend a program, the one with the lower rank is offered.
    pub(super) fn rank(&self) -> (Size, u8) {
        (self.size, self.oddness)
    }

    /// The part `within` of the source, edited.
    pub(super) fn applied(&self, source: &str, within: Range<usize>) -> String {
        [&source[within.start..self.range.start], &self.text, &source[self.range.end..within.end]].concat()
    }

    /// The whole source, edited. A statement that is dropped takes its line along.
    pub(super) fn source(&self, source: &str) -> String {
        let (before, after) = (&source[..self.range.start], &source[self.range.end..]);
        let (above, below) = (before.trim_end_matches([' ', '\t']), after.trim_start_matches([' ', '\t', '\r']));
        match below.strip_prefix('\n') {
            Some(below) if self.text.is_empty() && above.ends_with('\n') => [above, below].concat(),
            _ => [before, &self.text, after].concat(),
        }
    }
}

/// Gathers edits, a node at a time.
struct Editor<'a> {
    syntax: &'a Syntax<'a>,
    scope: Scope<'a>,
    vocabulary: Vocabulary,
    edits: Vec<Edit>,
}

impl Editor<'_> {
    fn add(&mut self, range: Range<usize>, text: impl Into<String>, size: Size, oddness: u8) {
        self.edits.push(Edit { range, text: text.into(), size, oddness });
    }

    fn replace(&mut self, node: Node, text: impl Into<String>, size: Size, oddness: u8) {
        self.add(node.byte_range(), text, size, oddness);
    }

    fn swap(&mut self, first: Node, second: Node, size: Size, oddness: u8) {
        let (syntax, between) = (self.syntax, first.end_byte()..second.start_byte());
        let text = [syntax.of(second), &syntax.text[between], syntax.of(first)].concat();
        self.add(first.start_byte()..second.end_byte(), text, size, oddness);
    }
}

/// Each edit once, the most natural first.
pub(super) fn list(syntax: &Syntax, vocabulary: Vocabulary) -> Vec<Edit> {
    let mut editor = Editor { syntax, scope: Scope::new(syntax), vocabulary, edits: Vec::new() };
    for node in descendants(syntax.root()).filter(|node| !node.is_extra()) {
        editor.change_token(node);
        editor.change_names(node);
        editor.change_expression(node);
        editor.change_statement(node);
        editor.consult_flags(node);
        editor.reverse_loop(node);
        editor.add_limit(node);
        editor.limit_win(node);
        editor.add_guard(node);
    }
    editor.change_pairs();
    editor.add_forgotten_statements();
    let mut edits = editor.edits;
    edits.sort_by_key(|edit| (edit.oddness, edit.size));
    let mut seen = HashSet::new();
    edits.retain(|edit| {
        edit.text != syntax.text[edit.range.clone()] && seen.insert((edit.range.clone(), edit.text.clone()))
    });
    edits.truncate(MOST_EDITS);
    edits
}
