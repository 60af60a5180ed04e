//! Text beside a board that has no size line. Nothing that touches such a board is skipped if it could be a row.

use crate::text::row::line::{KeptLine, Line};
use crate::text::row::margin::{Margin, end_of_mark};
use crate::text::row::reading::{Form, Reading};
use crate::text::row::size::StatedSize;
use crate::text::row::words::{self, Tally, Word};

/// A line of text that is no row, as far as is known.
pub(super) struct Note {
    pub(super) kept: KeptLine,
    pub(super) size: Option<StatedSize>,
    /// A lone number right above it, which may be a square board's size.
    pub(super) number_above: Option<u64>,
}

impl Note {
    /// Whether it deserves a warning wherever it stands.
    pub(super) fn looks_like_a_row(&self) -> bool {
        let text = self.kept.line().text();
        let is_board = |row: &Reading| {
            let has = |cells: &[u8]| cells.iter().any(|cell| row.cells.contains(cell));
            let is_prose = text.get(row.span.clone()).is_none_or(|typed| typed.contains(char::is_lowercase));
            row.cols >= 3 && !is_prose && has(b".#") && (has(b"VH") || (has(b"R") && has(b"O")))
        };
        Tally::of(&text[end_of_mark(&text)..]).looks_like_a_row()
            || Reading::all(&text, &Margin::default()).first().is_some_and(is_board)
    }

    /// Whether it may be the first row of the board below it.
    pub(super) fn could_be_first_row(&self, cols: usize, margin: &Margin) -> bool {
        let text = self.kept.line().text();
        let tally = Tally::of(&text[margin.end_in(&text)..]);
        ((tally.width == cols || self.number_above == Some(cols as u64)) && tally.could_be_row_of(cols))
            || (tally.is_all_cells() && !tally.is_prose())
            || holds_a_row(&text, cols, margin)
    }
}

/// Whether a line may be one more row of the board above it.
pub(super) fn could_be_next_row(line: Line<'_>, cols: usize, margin: &Margin) -> bool {
    let text = line.text();
    let tally = Tally::of(&text[margin.end_in(&text)..]);
    tally.could_be_row_of(cols) || (tally.is_all_cells() && !tally.is_prose()) || holds_a_row(&text, cols, margin)
}

fn holds_a_row(text: &str, cols: usize, margin: &Margin) -> bool {
    let is_row = |reading: &Reading| {
        let is_alike = !margin.is_empty() && reading.margin.admits(margin, true);
        if reading.cols == cols {
            is_alike || cols > 1 || reading.form != Form::Faint
        } else {
            is_alike && (reading.form == Form::Wrapped || reading.cols + 1 == cols)
        }
    };
    let rest = &text[margin.end_in(text)..];
    // `### note` is a heading, unless the rows beside it are three cells wide.
    let is_mark_as_wide = |run: &Word| cols == 3 && ["###", "///"].contains(&&rest[run.span.clone()]);
    words::runs(rest, &words::words(rest, false))
        .iter()
        .any(|run| run.resembles_row(rest, cols) || is_mark_as_wide(run))
        || Reading::all(text, margin).iter().any(is_row)
}

/// How sure it is that text between two sets of rows of one width parts two boards, and does not cut one in two.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Divide {
    Unclear,
    Likely,
    Evident,
}

impl Divide {
    /// `title` is the first character of the text above the upper board, if it had any.
    pub(super) fn by(line: Line<'_>, margin: &Margin, title: Option<char>) -> Self {
        let text = line.text();
        let text = text[margin.end_in(&text)..].trim();
        let is_like_title = |first: char| {
            title.is_some_and(|title| title == first || (title.is_alphanumeric() && first.is_alphanumeric()))
        };
        if text.len() >= 3 && text.chars().all(|symbol| matches!(symbol, '-' | '=' | '~')) {
            Self::Evident
        } else if text.starts_with(is_like_title)
            || (end_of_mark(text) == 0 && text.contains(|symbol: char| symbol.is_ascii_digit()))
        {
            Self::Likely
        } else {
            Self::Unclear
        }
    }
}
