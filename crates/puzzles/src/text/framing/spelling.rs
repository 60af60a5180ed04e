//! How the rows of a board were typed. Rows of one length can still be another board than was meant.

use crate::text::row::line::Line;
use crate::text::row::reading::Reading;
use crate::text::row::words::{QUOTES, cell};
use crate::text::{Error, ErrorKind, Place};

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub(super) struct Spelling {
    /// What the first row has before and between its cells.
    gaps: Option<Vec<bool>>,
    /// The first row with other gaps.
    uneven: Option<Place>,
    /// The first row that could have a blank cell, whatever the others are like.
    blank: Option<Place>,
    has_tabs: bool,
    is_quoted: bool,
    /// Whether `\\` was taken for one mirror in some row.
    has_escapes: bool,
    /// The first row in which it was taken for two.
    doubled: Option<Place>,
    /// How many rows have `\\` that was taken for two mirrors.
    doubled_rows: u64,
    has_single_backslash: bool,
}

impl Spelling {
    /// `reading` is `None` for a plain row.
    pub(super) fn take(&mut self, line: Line<'_>, reading: Option<&Reading>) {
        let text = line.text();
        let span = reading.map_or(0..text.len(), |reading| reading.span.start..reading.span.end.min(text.len()));
        let (before, typed) = (&text[..span.start], &text[span]);
        let gaps = gaps_of(&text[before.trim_end().len()..before.len() + typed.len()]);
        if *self.gaps.get_or_insert_with(|| gaps.clone()) != gaps {
            self.uneven.get_or_insert_with(|| line.place());
        }
        if has_blank_cell(&text, typed) {
            self.blank.get_or_insert_with(|| line.place());
        }
        self.has_tabs |= typed.trim().contains('\t');
        self.is_quoted |= reading.is_some_and(|reading| reading.margin.is_code);
        if reading.is_some_and(|reading| reading.is_escaped) {
            self.has_escapes = true;
        } else if !self.has_single_backslash && typed.contains('\\') {
            // Some writers of JSON escape the other mirror too.
            let is_single =
                |part: &str| if self.is_quoted { part.replace("\\/", "").contains('\\') } else { part.contains('\\') };
            self.has_single_backslash = typed.split("\\\\").any(is_single);
            self.doubled_rows += 1;
            self.doubled.get_or_insert_with(|| line.place());
        }
    }

    pub(super) fn is_quoted(&self) -> bool {
        self.is_quoted
    }

    /// The length of the rows settles what `\\` is only if some have it and some do not. In quotes, a row may be a cell short.
    pub(super) fn check_backslashes(&self, rows: u64) -> Result<(), Error> {
        let is_unsettled = !self.has_single_backslash && (self.is_quoted || self.doubled_rows == rows);
        let row = self.doubled.clone().filter(|_| is_unsettled || self.has_escapes);
        row.map_or(Ok(()), |row| Err(ErrorKind::OneMirrorOrTwo.at(row)))
    }

    /// Whoever leaves floor blank writes no `.`, except by a slip in a spreadsheet.
    pub(super) fn check_floor(&self, cells: &[u8]) -> Result<(), Error> {
        let has_floor = cells.contains(&b'.');
        let uneven = self.uneven.clone().filter(|_| self.has_tabs || !has_floor);
        uneven.or(self.blank.clone().filter(|_| !has_floor)).map_or(Ok(()), |row| Err(ErrorKind::EmptyCell.at(row)))
    }
}

/// Whether a table's row begins or ends with an empty field, or only some of the cells have a space between them.
fn has_blank_cell(line: &str, row: &str) -> bool {
    let (line, row) = (line.trim_matches(' '), row.trim_matches(|symbol| cell(symbol).is_none()));
    let is_at_edge = |mark| row.contains(mark) && (line.starts_with(mark) || line.ends_with(mark));
    let is_table_with_gap = line.replace(' ', "").contains("||");
    let is_partly_spaced = row.contains(' ')
        && row.split(' ').any(|word| word.chars().filter_map(cell).count() > 1 && !word.contains('\\'));
    ['\t', ',', ';'].into_iter().any(|mark| is_at_edge(mark) && !line.contains(QUOTES))
        || is_table_with_gap
        || is_partly_spaced
}

/// Which characters before the last cell of a row are no cells. Spaces before an opening quote are only indentation.
fn gaps_of(row: &str) -> Vec<bool> {
    let row = row.trim_end_matches(|symbol| cell(symbol).is_none());
    let row = row.trim_start().strip_prefix(QUOTES).unwrap_or(row);
    let mut gaps: Vec<bool> =
        row.chars().filter(|&symbol| symbol != '\u{feff}').map(|symbol| cell(symbol).is_none()).collect();
    // `\\` may be longer than the cells of other rows.
    gaps.truncate(gaps.iter().rposition(|&is_gap| is_gap).map_or(0, |last| last + 1));
    gaps
}
