//! What stands before a row. A margin that all rows share is no part of the board.

use super::words::{is_comment_mark, is_separator};

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Margin {
    /// Without spacing and brackets, and with each number as `0`, since rows may be numbered.
    text: String,
    /// It ends in a quote, so it is part of a program, and may name the list that the first row opens.
    pub(crate) is_code: bool,
}

impl Margin {
    pub(crate) fn new(before: &str, is_code: bool) -> Self {
        // Outside a program, a comma or a bar at the start is an empty cell, which other rows may have filled.
        let counts = |&symbol: &char| !is_separator(symbol) || (!is_code && matches!(symbol, ',' | ';' | '|'));
        let before = before.trim_start();
        let before =
            before.strip_prefix("/*").map_or(before.to_owned(), |rest| format!("*{}", rest.trim_start_matches('*')));
        let mut symbols: Vec<char> =
            before.chars().filter(counts).map(|symbol| if symbol.is_ascii_digit() { '0' } else { symbol }).collect();
        symbols.dedup_by(|right, left| *left == '0' && *right == '0');
        Self { text: symbols.into_iter().collect(), is_code }
    }

    /// The comment mark that a line begins with, even if no space follows it.
    pub(crate) fn mark_of(text: &str) -> Self {
        let text = text.trim_start();
        Self::new(&text[..text.len() - text.trim_start_matches(['#', '*', '/']).len()], false)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(crate) fn is_slashes(&self) -> bool {
        self.text == "//"
    }

    /// Whether a row behind `other` belongs with one behind this margin. Only the first row may have a label.
    pub(crate) fn admits(&self, other: &Self, is_first: bool) -> bool {
        let is_label = |label: &str| self.is_code && is_first && !label.starts_with(['#', '*', '/']);
        self.text.strip_prefix(&other.text).is_some_and(|more| more.is_empty() || is_label(more))
    }

    /// Where this margin's comment mark ends in a line, or 0 if the line lacks it.
    pub(crate) fn end_in(&self, text: &str) -> usize {
        let mark = Self::mark_of(&self.text).text;
        let rest = text.trim_start().strip_prefix(&mark).filter(|_| !mark.is_empty());
        rest.map_or(0, |rest| text.len() - rest.len())
    }
}

/// Where the comment mark that opens a line ends, or 0 if there is none. `#` and `*` need a space after them.
pub(crate) fn end_of_mark(text: &str) -> usize {
    let rest = text.trim_start();
    let length = match rest.split_once(char::is_whitespace) {
        Some((word, _)) if is_comment_mark(word) => word.len(),
        _ if rest.starts_with("//") => 2,
        _ => return 0,
    };
    text.len() - rest.len() + length
}
