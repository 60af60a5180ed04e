//! The boards and warnings that wait to be returned.

use std::collections::VecDeque;

use super::draft::{Draft, Settings};
use super::notes::Note;
use crate::text::row::line::Line;
use crate::text::row::margin::end_of_mark;
use crate::text::row::target;
use crate::text::{Entry, Error, ErrorKind, Place, Warning, WarningKind};

pub(super) struct Entries {
    pub(super) settings: Settings,
    pub(super) ready: VecDeque<Entry>,
    has_board: bool,
    /// Why the first row-like text was no board: the error to give if the input turns out to have none.
    first_doubt: Option<Error>,
}

impl Entries {
    pub(super) fn new(settings: Settings) -> Self {
        Self { settings, ready: VecDeque::new(), has_board: false, first_doubt: None }
    }

    pub(super) fn count_board(&mut self) {
        self.has_board = true;
        // Streaming is quickest for one board. Of several, the caller can solve those of modest size side by side.
        self.settings.count_above = self.settings.count_above.max(1 << 20);
    }

    /// Takes a draft that has all its rows. One that may be only a word or a sketch is a warning, not an error.
    pub(super) fn add(&mut self, draft: Draft) -> Result<(), Error> {
        let is_silent = draft.targets.is_empty() && (draft.is_bare_marks || draft.is_an_answer());
        let doubted = draft.is_doubtful().then(|| (draft.start.clone(), draft.reads_as_a_note()));
        match (draft.finish(self.settings), doubted) {
            (result, _) if is_silent => self.first_doubt = self.first_doubt.take().or(result.err()),
            (Ok(entry), None | Some((_, false))) => {
                self.count_board();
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
        if self.has_board {
            return Ok(());
        }
        self.ready.clear();
        Err(self.first_doubt.take().unwrap_or_else(|| ErrorKind::NoBoard.into()))
    }
}
