//! The boards and warnings that wait to be returned.

use std::collections::VecDeque;

use super::draft::{Draft, Settings, Standing};
use super::notes::Note;
use crate::text::row::line::Line;
use crate::text::row::margin::end_of_mark;
use crate::text::row::target;
use crate::text::{Entry, Error, ErrorKind, Place, Warning, WarningKind};

pub(super) struct Entries {
    pub(super) settings: Settings,
    pub(super) ready: VecDeque<Entry>,
    /// The highest standing of a board so far.
    best: Option<Standing>,
    /// The lowest, if a later board could show that it was none.
    least: Option<(Standing, Place)>,
    /// The last rows, if they had no size line: their standing, width and place.
    unsized_rows: Option<(Standing, usize, Place)>,
    /// Why the first row-like text was no board: the error to give if the input turns out to have none.
    first_doubt: Option<Error>,
}

impl Entries {
    pub(super) fn new(settings: Settings) -> Self {
        Self { settings, ready: VecDeque::new(), best: None, least: None, unsized_rows: None, first_doubt: None }
    }

    /// Whether a board with a size line would raise no doubt about those before it.
    pub(super) fn is_settled(&self) -> bool {
        self.least.is_none() && self.unsized_rows.is_none()
    }

    pub(super) fn count_board(&mut self, standing: Standing) {
        self.best = self.best.max(Some(standing));
        // Streaming is quickest for one board. Of several, the caller can solve those of modest size side by side.
        self.settings.count_above = self.settings.count_above.max(1 << 20);
    }

    /// Takes a draft that has all its rows. One that may be only a word or a sketch is a warning, not an error.
    pub(super) fn add(&mut self, draft: Draft) -> Result<(), Error> {
        let is_silent = draft.targets.is_empty() && (draft.is_bare_marks || draft.is_an_answer());
        let (standing, is_sized) = (draft.standing(), draft.promised.is_some());
        let is_outranked = self.best.is_some_and(|best| standing.yields_to(best));
        let doubted = (draft.is_doubtful() || is_outranked)
            .then(|| (draft.start.clone(), draft.reads_as_a_note() || is_outranked));
        let start = (!is_sized).then(|| draft.start.clone());
        if !is_silent {
            self.compare_with_last(&draft, standing)?;
        }
        let spelling = draft.check_spelling();
        match (draft.finish(self.settings), doubted) {
            (result, _) if is_silent => self.first_doubt = self.first_doubt.take().or(result.err()),
            (result, _) if standing == Standing::Banner => {
                let doubt = result.err().or(start.map(|start| ErrorKind::UnclearBoard.at(start)));
                self.first_doubt = self.first_doubt.take().or(doubt);
            }
            (Ok(entry), None | Some((_, false))) => {
                spelling?;
                if let Some((_, place)) = self.least.take_if(|(least, _)| least.yields_to(standing)) {
                    return Err(ErrorKind::UnclearBoard.at(place));
                }
                if standing < self.least.as_ref().map_or(Standing::Whole, |(least, _)| *least) {
                    self.least = start.map(|start| (standing, start));
                }
                self.count_board(standing);
                self.ready.push_back(entry);
            }
            (Err(error), None) => return Err(error),
            (result, Some((place, _))) => {
                let doubt = result.err().unwrap_or_else(|| ErrorKind::Doubt(WarningKind::StrayRow).at(place.clone()));
                self.first_doubt.get_or_insert(doubt);
                self.warn(WarningKind::StrayRow, place);
            }
        }
        Ok(())
    }

    /// A single line beside rows of its width may be one of them, set off by a stray blank line.
    fn compare_with_last(&mut self, draft: &Draft, standing: Standing) -> Result<(), Error> {
        let this = (standing < Standing::Sized).then(|| (standing, draft.cols, draft.start.clone()));
        let last = std::mem::replace(&mut self.unsized_rows, this.clone());
        let Some((last, this)) = last.zip(this).filter(|(last, this)| last.1 == this.1) else { return Ok(()) };
        let ((lower, _, place), (higher, ..)) = if last.0 <= this.0 { (last, this) } else { (this, last) };
        match lower {
            Standing::Banner if higher > lower => self.warn(WarningKind::StrayRow, place),
            Standing::Word | Standing::Line if self.best != Some(Standing::Sized) => {
                return Err(ErrorKind::UnclearBoard.at(place));
            }
            _ => {}
        }
        Ok(())
    }

    /// Skips a line, with a warning if it looks like a row or a target.
    pub(super) fn skip(&mut self, note: &Note) {
        if target::parse(&note.kept.line().text()).is_some() {
            self.warn(WarningKind::StrayTarget, note.kept.line().place());
        } else if note.looks_like_a_row() {
            let line = note.kept.line();
            self.doubt(line);
            self.warn(WarningKind::StrayRow, line.place());
        }
    }

    /// Keeps a line that may be a row, to be named if there is no board at all.
    pub(super) fn doubt(&mut self, line: Line<'_>) {
        let fault = line.fault(end_of_mark(&line.text()), self.settings.puzzle);
        // A row with a wrong cell is why the sound rows beside it made no board.
        let is_vague = |error: &Error| matches!(error.kind(), ErrorKind::UnclearRow);
        self.first_doubt.take_if(|first| is_vague(first) && !is_vague(&fault));
        self.first_doubt.get_or_insert(fault);
    }

    pub(super) fn warn(&mut self, kind: WarningKind, place: Place) {
        self.ready.push_back(Entry::Warning(Warning { kind, place }));
    }

    /// An input without a board is an error.
    pub(super) fn end(&mut self) -> Result<(), Error> {
        if self.best.is_some() {
            return Ok(());
        }
        self.ready.clear();
        Err(self.first_doubt.take().unwrap_or_else(|| ErrorKind::NoBoard.into()))
    }
}
