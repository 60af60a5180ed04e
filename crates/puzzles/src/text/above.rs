//! What stands above the next board: its size, a title, a lost first row, or the upper half of the same board.

use super::draft::Draft;
use super::findings::Findings;
use super::line::{Line, Row};
use super::margin::Margin;
use super::notes::{Divide, Note};
use super::reading::{Form, Reading};
use super::size::StatedSize;
use super::{Error, ErrorKind, Place, WarningKind};

/// The most lines of text that are taken for a comment inside a board.
const LONGEST_CUT: u64 = 20;

/// The last line that was no part of a board.
enum Last {
    /// It is a size line if a row that wide follows.
    Number(u64, Place),
    Note(Note),
}

/// A board without a size line that text ended. It is withheld, in case more of its rows follow the text.
pub(super) struct Upper {
    cols: usize,
    margin: Margin,
    title: Option<char>,
    cut: Place,
    divide: Divide,
}

impl Upper {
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
    last: Option<Last>,
    pub(super) upper: Option<Upper>,
}

impl Above {
    #[inline]
    pub(super) fn has_note(&self) -> bool {
        matches!(self.last, Some(Last::Note(_)))
    }

    /// The last line, if it is text with a size in it.
    pub(super) fn sizing_note(&self) -> Option<Line<'_>> {
        match &self.last {
            Some(Last::Note(note)) if note.size.is_some() => Some(note.kept.line()),
            _ => None,
        }
    }

    /// Ends what the lines so far could mean for a board below.
    #[inline]
    pub(super) fn clear(&mut self, findings: &mut Findings) {
        self.skip_last(findings);
        self.upper = None;
    }

    #[inline]
    fn skip_last(&mut self, findings: &mut Findings) {
        if let Some(Last::Note(note)) = self.last.take() {
            findings.skip(&note);
        }
    }

    pub(super) fn take_number(&mut self, number: u64, line: Line<'_>, findings: &mut Findings) {
        self.clear(findings);
        self.last = Some(Last::Number(number, line.place()));
    }

    pub(super) fn take_note(&mut self, line: Line<'_>, findings: &mut Findings) {
        let number_above = if let Some(Last::Number(number, _)) = self.last { Some(number) } else { None };
        self.skip_last(findings);
        self.upper.take_if(|upper| line.number >= upper.cut.line + LONGEST_CUT);
        if let Some(upper) = &mut self.upper {
            upper.divide = upper.divide.max(Divide::by(line, &upper.margin, upper.title));
        }
        self.last = Some(Last::Note(Note { kept: line.keep(), size: StatedSize::find(&line.text()), number_above }));
    }

    /// Only a size reaches across a blank line.
    pub(super) fn take_blank(&mut self, findings: &mut Findings) {
        self.upper = None;
        if self.has_note() && self.sizing_note().is_none() {
            self.skip_last(findings);
        }
    }

    /// A board of this width, if the last line gives its size.
    pub(super) fn sized_draft(&mut self, cols: usize) -> Option<Draft> {
        let (rows, start) = match self.last.as_ref()? {
            Last::Number(number, place) => ((*number == cols as u64).then_some(*number)?, place.clone()),
            Last::Note(note) => (note.size?.rows_of(cols)?, note.kept.line().place()),
        };
        *self = Self::default();
        Some(Draft::new(start, Some(rows), cols))
    }

    /// Refuses a board without a size line if some of it may stand above `row`, its first.
    pub(super) fn admit(&mut self, draft: &mut Draft, row: Line<'_>, findings: &mut Findings) -> Result<(), Error> {
        let touches = |number: u64| number + 1 == draft.start.line;
        match self.last.take() {
            Some(Last::Number(_, place)) if touches(place.line) => findings.warn(WarningKind::StrayNumber, place),
            Some(Last::Note(note)) if touches(note.kept.line().number) => {
                let (line, text) = (note.kept.line(), note.kept.line().text());
                let start = draft.margin.end_in(&text);
                if note.could_be_first_row(draft.cols, &draft.margin) {
                    let puzzle = Reading::plain(&row.text()).and_then(|row| Row::new(&row.cells, None)?.puzzle);
                    return Err(line.fault(start, puzzle.or(findings.settings.puzzle)));
                } else if note.size.is_some() {
                    findings.warn(WarningKind::StrayNumber, line.place());
                } else {
                    findings.skip(&note);
                }
                draft.title = text[start..].trim_start().chars().next();
            }
            Some(Last::Note(note)) => findings.skip(&note),
            Some(Last::Number(..)) | None => {}
        }
        if let Some(upper) = self.upper.as_ref().filter(|upper| upper.cols == draft.cols) {
            match upper.divide {
                Divide::Unclear => return Err(ErrorKind::Doubt(WarningKind::Divider).at(upper.cut.clone())),
                Divide::Likely => findings.warn(WarningKind::Divider, upper.cut.clone()),
                Divide::Evident => {}
            }
        }
        self.upper = None;
        Ok(())
    }
}
