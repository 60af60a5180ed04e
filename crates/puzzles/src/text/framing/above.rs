//! What stands above the next board: its size, a title, a lost first row, or the upper half of the same board.

use super::draft::Draft;
use super::entries::Entries;
use super::notes::{Divide, Note};
use crate::text::row::line::{Line, Row};
use crate::text::row::margin::Margin;
use crate::text::row::reading::{Form, Reading};
use crate::text::row::size::StatedSize;
use crate::text::{Error, ErrorKind, Place, WarningKind};

/// The most lines of text that are taken for a comment inside a board.
const LONGEST_CUT: u64 = 20;

/// The last line that was no part of a board.
enum LastLine {
    /// It is a size line if a row that wide follows, perhaps with the number on the line above.
    Number(u64, Place, Option<(u64, Place)>),
    Note(Note),
}

/// A board without a size line that text ended. It is withheld, in case more of its rows follow the text.
pub(super) struct WithheldBoard {
    cols: usize,
    margin: Margin,
    title: Option<char>,
    cut: Place,
    divide: Divide,
}

impl WithheldBoard {
    pub(super) fn new(draft: &Draft, cut: Line<'_>) -> Self {
        let divide = if draft.is_walled_in() { Divide::Evident } else { Divide::Unclear };
        Self { cols: draft.cols, margin: draft.margin.clone(), title: draft.title, cut: cut.place(), divide }
    }

    /// A single row behind a margin, which is no board unless more follow.
    pub(super) fn lone(row: &Reading, cut: Line<'_>) -> Self {
        Self { cols: row.cols, margin: row.margin.clone(), title: None, cut: cut.place(), divide: Divide::Likely }
    }

    pub(super) fn is_continued_by(&self, row: &Reading) -> bool {
        row.cols == self.cols && row.form == Form::Wrapped && self.margin.admits(&row.margin, true)
    }
}

#[derive(Default)]
pub(super) struct Above {
    last: Option<LastLine>,
    pub(super) withheld: Option<WithheldBoard>,
}

impl Above {
    #[inline]
    pub(super) fn has_note(&self) -> bool {
        matches!(self.last, Some(LastLine::Note(_)))
    }

    /// The last line, if it is text with a size in it.
    pub(super) fn sizing_note(&self) -> Option<Line<'_>> {
        match &self.last {
            Some(LastLine::Note(note)) if note.size.is_some() => Some(note.kept.line()),
            _ => None,
        }
    }

    /// Ends what the lines so far could mean for a board below.
    #[inline]
    pub(super) fn clear(&mut self, entries: &mut Entries) {
        self.skip_last(entries);
        self.withheld = None;
    }

    #[inline]
    fn skip_last(&mut self, entries: &mut Entries) {
        if let Some(LastLine::Note(note)) = self.last.take() {
            entries.skip(&note);
        }
    }

    pub(super) fn take_number(&mut self, number: u64, line: Line<'_>, entries: &mut Entries) {
        let above = match &self.last {
            Some(LastLine::Number(above @ 1.., place, _)) if place.line + 1 == line.number => {
                Some((*above, place.clone()))
            }
            _ => None,
        };
        self.clear(entries);
        self.last = Some(LastLine::Number(number, line.place(), above));
    }

    pub(super) fn take_note(&mut self, line: Line<'_>, entries: &mut Entries) {
        let number_above = if let Some(LastLine::Number(number, ..)) = self.last { Some(number) } else { None };
        self.skip_last(entries);
        self.withheld.take_if(|upper| line.number >= upper.cut.line + LONGEST_CUT);
        if let Some(upper) = &mut self.withheld {
            upper.divide = upper.divide.max(Divide::by(line, &upper.margin, upper.title));
        }
        self.last =
            Some(LastLine::Note(Note { kept: line.keep(), size: StatedSize::find(&line.text()), number_above }));
    }

    /// Only a size reaches across a blank line.
    pub(super) fn take_blank(&mut self, entries: &mut Entries) {
        self.withheld = None;
        if self.has_note() && self.sizing_note().is_none() {
            self.skip_last(entries);
        }
    }

    /// A board of this width, if the last line gives its size.
    pub(super) fn sized_draft(&mut self, cols: usize) -> Option<Draft> {
        let (one, other) = match self.last.as_ref()? {
            LastLine::Number(side, place, above) => {
                ((*side == cols as u64).then(|| (*side, place.clone()))?, above.clone())
            }
            LastLine::Note(note) => ((note.size?.rows_of(cols)?, note.kept.line().place()), None),
        };
        *self = Self::default();
        let ((rows, start), lesser) = match other {
            Some(other) if other.0 >= one.0 => (other, Some(one)),
            other => (one, other),
        };
        let mut draft = Draft::new(start, Some(rows), cols);
        draft.lesser = lesser;
        Some(draft)
    }

    /// Refuses a board without a size line if some of it may stand above `row`, its first.
    pub(super) fn admit(&mut self, draft: &mut Draft, row: Line<'_>, entries: &mut Entries) -> Result<(), Error> {
        let touches = |number: u64| number + 1 == draft.start.line;
        match self.last.take() {
            Some(LastLine::Number(_, place, _)) if touches(place.line) => entries.warn(WarningKind::StrayNumber, place),
            Some(LastLine::Note(note)) if touches(note.kept.line().number) => {
                let (line, text) = (note.kept.line(), note.kept.line().text());
                let start = draft.margin.end_in(&text);
                if note.could_be_first_row(draft.cols, &draft.margin) {
                    let puzzle = Reading::plain(&row.text()).and_then(|row| Row::new(&row.cells, None)?.puzzle);
                    return Err(line.fault(start, puzzle.or(entries.settings.puzzle)));
                } else if note.size.is_some() {
                    entries.warn(WarningKind::StrayNumber, line.place());
                } else {
                    entries.skip(&note);
                }
                draft.title = text[start..].trim_start().chars().next();
            }
            Some(LastLine::Note(note)) => entries.skip(&note),
            Some(LastLine::Number(..)) | None => {}
        }
        if let Some(upper) = self.withheld.as_ref().filter(|upper| upper.cols == draft.cols) {
            match upper.divide {
                Divide::Unclear => return Err(ErrorKind::Doubt(WarningKind::Divider).at(upper.cut.clone())),
                Divide::Likely => entries.warn(WarningKind::Divider, upper.cut.clone()),
                Divide::Evident => {}
            }
        }
        self.withheld = None;
        Ok(())
    }
}
