//! Guesses, line by line, which lines are rows and where boards begin and end. [`super::row`] says what a line could be.

mod above;
mod draft;
mod entries;
mod notes;
mod spelling;
mod targets;

use self::above::{Above, WithheldBoard};
pub(super) use self::draft::Settings;
use self::draft::{Draft, Standing};
use self::entries::Entries;
use self::notes::could_be_next_row;
use self::targets::{AwaitingTargets, LineBelow};
use crate::text::row::line::{KeptLine, Line, Meaning, Row, WHOLE};
use crate::text::row::margin::Margin;
use crate::text::row::reading::{Form, Reading};
use crate::text::row::words::Tally;
use crate::text::{Entry, Error, ErrorKind};

/// What the lines before this one have left open.
#[derive(Default)]
enum State {
    #[default]
    Between,
    /// A line that may be a first row. The next line shows which of its readings holds, if any.
    Held(KeptLine, Vec<Reading>),
    Within(Box<Draft>),
    AwaitingTargets(Box<AwaitingTargets>),
    /// The last row that a size line promised. One more would mean that the size line is wrong.
    AfterBoard {
        rows: u64,
        cols: usize,
        margin: Margin,
    },
}

pub(super) struct Framer {
    state: State,
    above: Above,
    is_in_comment: bool,
    entries: Entries,
}

impl Framer {
    pub(super) fn new(settings: Settings) -> Self {
        Self { state: State::Between, above: Above::default(), is_in_comment: false, entries: Entries::new(settings) }
    }

    #[inline]
    pub(super) fn settings(&mut self) -> &mut Settings {
        &mut self.entries.settings
    }

    /// The next entry that no later line can take back.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<Entry> {
        if self.above.withheld.is_some() { None } else { self.entries.ready.pop_front() }
    }

    /// Whether a size line would leave nothing to report about the lines before it.
    #[inline]
    pub(super) fn is_idle(&self) -> bool {
        matches!(self.state, State::Between | State::AfterBoard { .. })
            && !self.above.has_note()
            && self.entries.is_settled()
    }

    /// Whether it is idle, and holds back no entry either.
    pub(super) fn is_clear(&self) -> bool {
        self.is_idle() && self.entries.ready.is_empty()
    }

    /// Notes a board that was read without the framer.
    #[inline]
    pub(super) fn passed(&mut self, rows: u64, cols: usize) {
        match &mut self.state {
            // In a batch this is every board, and a new state would cost a drop each time.
            State::AfterBoard { rows: last_rows, cols: last_cols, margin } if margin.is_empty() => {
                (*last_rows, *last_cols) = (rows, cols);
            }
            state => *state = State::AfterBoard { rows, cols, margin: Margin::default() },
        }
        self.above.clear(&mut self.entries);
        self.entries.count_board(Standing::Sized);
    }

    /// The board whose rows are arriving.
    pub(super) fn open_draft(&mut self) -> Option<&mut Draft> {
        if let State::Within(draft) = &mut self.state { Some(draft) } else { None }
    }

    pub(super) fn has_just_ended_board(&self) -> bool {
        matches!(self.state, State::AfterBoard { .. })
    }

    /// Refuses a row after the last that a size line promised. The board is taken back if it is still here, since its
    /// answer would be for the wrong board.
    pub(super) fn refuse_extra_row(&mut self, line: Line<'_>) -> Result<(), Error> {
        let State::AfterBoard { rows, cols, margin } = &self.state else { return Ok(()) };
        let is_row = |reading: &Reading| {
            reading.cols == *cols
                && margin.admits(&reading.margin, false)
                && reading.size.is_none()
                && reading.form != Form::Faint
        };
        let is_extra = match line.meaning(None) {
            Meaning::Row(row) if margin.is_empty() => row.cells.len() == *cols,
            Meaning::Row(_) | Meaning::Text => {
                !(self.is_in_comment && line.closes_comment()) && Reading::all(&line.text(), margin).iter().any(is_row)
            }
            Meaning::Blank | Meaning::Number(_) | Meaning::Size(..) => false,
        };
        if !is_extra {
            return Ok(());
        }
        self.entries.ready.pop_back();
        Err(ErrorKind::ExtraRow { expected: *rows }.at(line.place()))
    }

    pub(super) fn take(&mut self, line: Line<'_>) -> Result<(), Error> {
        self.refuse_extra_row(line)?;
        let outcome = match std::mem::take(&mut self.state) {
            State::Within(draft) => self.continue_board(draft, line),
            State::AwaitingTargets(waiting) => self.take_below_rows(waiting, line),
            State::Held(first, readings) => {
                self.settle(first.line(), &readings, Some(line)).and_then(|()| self.take(line))
            }
            State::Between | State::AfterBoard { .. } => self.take_outside(line),
        };
        if line.opens_comment() || line.closes_comment() {
            self.is_in_comment =
                line.opens_comment() && !line.bytes.trim_ascii().ends_with(b"*/") && !self.is_within_rows();
        }
        outcome
    }

    /// Whether the last line was a row below another row or a size line.
    fn is_within_rows(&self) -> bool {
        match &self.state {
            State::Within(draft) => draft.promised.is_some() || draft.rows > 1,
            State::AwaitingTargets(waiting) => !waiting.is_after_blank,
            State::AfterBoard { .. } => true,
            State::Between | State::Held(..) => false,
        }
    }

    /// Takes a line that continues no board.
    fn take_outside(&mut self, line: Line<'_>) -> Result<(), Error> {
        match line.meaning(None) {
            Meaning::Blank => self.above.take_blank(&mut self.entries),
            Meaning::Number(number) => self.above.take_number(number, line, &mut self.entries),
            Meaning::Size(rows, cols) => {
                self.above.clear(&mut self.entries);
                if rows > 0 && cols > 0 {
                    let cols = cols.try_into().unwrap_or(usize::MAX);
                    self.state = State::Within(Box::new(Draft::new(line.place(), Some(rows), cols)));
                }
            }
            Meaning::Row(row) if self.above.sizing_note().is_none() => {
                let cols = row.cells.len();
                let draft = self.above.sized_draft(cols).unwrap_or_else(|| Draft::new(line.place(), None, cols));
                return self.extend_plainly(Box::new(draft), line, row);
            }
            Meaning::Row(_) | Meaning::Text => return self.take_text(line),
        }
        Ok(())
    }

    fn take_text(&mut self, line: Line<'_>) -> Result<(), Error> {
        let size_margin = self.above.sizing_note().map(|note| Margin::mark_of(&note.text()));
        let (is_below_note, known) = (size_margin.is_some(), size_margin.unwrap_or_default());
        let text = line.text();
        let readings = Reading::all(&text, &known);
        for (index, reading) in readings.iter().enumerate() {
            let own = reading.size.and_then(|size| size.rows_of(reading.cols)).filter(|_| reading.form != Form::Faint);
            let draft = match own {
                Some(rows) => Some(Draft::new(line.place(), Some(rows), reading.cols)),
                None if is_below_note || (index == 0 && reading.form == Form::Plain) => {
                    self.above.sized_draft(reading.cols)
                }
                None => None,
            };
            if let Some(draft) = draft {
                self.above.clear(&mut self.entries);
                return self.extend(Box::new(draft), line, reading);
            }
        }
        // The margin of a size that is not this board's says nothing of its rows.
        let readings = if known.is_empty() { readings } else { Reading::all(&text, &Margin::default()) };
        if readings.is_empty() {
            self.above.take_note(line, &mut self.entries);
        } else {
            self.state = State::Held(line.keep(), readings);
        }
        Ok(())
    }

    /// Makes a held line the first row of a board, or a note.
    fn settle(&mut self, first: Line<'_>, readings: &[Reading], next: Option<Line<'_>>) -> Result<(), Error> {
        let agrees = |upper: &&Reading| {
            let fits = |lower: &Reading| {
                lower.cols == upper.cols
                    && upper.margin.admits(&lower.margin, true)
                    && (upper.form, lower.form) != (Form::Faint, Form::Faint)
                    && (upper.form == Form::SideBySide) == (lower.form == Form::SideBySide)
            };
            upper.form != Form::Doubtful
                && !upper.is_last
                && next.is_some_and(|next| Reading::all(&next.text(), &upper.margin).iter().any(fits))
        };
        let stands_alone = |reading: &&Reading| match reading.form {
            Form::Plain => true,
            Form::Wrapped => {
                reading.has_many_rows()
                    || self.above.withheld.as_ref().is_some_and(|upper| upper.is_continued_by(reading))
            }
            Form::SideBySide => {
                reading.cols >= 3 && reading.cells.iter().any(u8::is_ascii_alphabetic) && reading.cells.contains(&b'.')
            }
            Form::Faint | Form::Doubtful => false,
        };
        let Some(reading) = readings.iter().find(agrees).or(readings.first().filter(stands_alone)) else {
            self.above.take_note(first, &mut self.entries);
            if let Some(row) = readings.first().filter(|row| row.form == Form::Wrapped) {
                self.entries.doubt(first);
                self.above.withheld.get_or_insert_with(|| WithheldBoard::lone(row, next.unwrap_or(first)));
            }
            return Ok(());
        };
        self.extend(Box::new(Draft::new(first.place(), None, reading.cols)), first, reading)
    }

    fn continue_board(&mut self, mut draft: Box<Draft>, line: Line<'_>) -> Result<(), Error> {
        if let Some(cells) =
            line.listed_cells(draft.cols).filter(|_| draft.promised.is_some() && draft.margin.is_empty())
            && let Some(row) =
                Row::new(&cells, draft.puzzle).filter(|row| draft.puzzle.is_none_or(|_| row.puzzle == draft.puzzle))
        {
            return self.extend_plainly(draft, line, row);
        }
        let meaning = line.meaning(draft.puzzle);
        let may_end = draft.lesser.is_some() && !(matches!(meaning, Meaning::Blank) && draft.has_blank_lines());
        if may_end && draft.reading_of(&line.text()).is_none() && draft.settle_for_lesser() {
            return self.go_on(draft, false).and_then(|()| self.take(line));
        }
        if draft.promised.is_none()
            && !matches!(meaning, Meaning::Row(_))
            && draft.takes_targets(self.entries.settings)
            && (matches!(meaning, Meaning::Blank) || draft.target_in(line)?.is_some())
        {
            return self.take_below_rows(AwaitingTargets::new(*draft, false), line);
        }
        if draft.promised.is_none() && self.is_in_comment && line.closes_comment() && draft.cols > 1 {
            if draft.start.excerpt.trim().starts_with("/*") && !draft.is_bare_marks && draft.margin.is_empty() {
                return Err(ErrorKind::UnclearRow.at(draft.start));
            }
            return self.close(*draft);
        }
        match meaning {
            Meaning::Row(row) if draft.margin.is_empty() && row.cells.len() == draft.cols => {
                self.extend_plainly(draft, line, row)
            }
            Meaning::Blank if draft.promised.is_some() => {
                self.state = State::Within(draft);
                Ok(())
            }
            Meaning::Blank | Meaning::Number(_) | Meaning::Size(..) => {
                self.close(*draft).and_then(|()| self.take_outside(line))
            }
            Meaning::Row(_) | Meaning::Text => match draft.reading_of(&line.text()) {
                Some(reading) => self.extend(draft, line, &reading),
                None => self.take_non_row(draft, line),
            },
        }
    }

    /// Takes a line that is no row of the open board.
    fn take_non_row(&mut self, draft: Box<Draft>, line: Line<'_>) -> Result<(), Error> {
        let text = line.text();
        let start = draft.margin.end_in(&text);
        if start > 0 && matches!(Line { bytes: text[start..].as_bytes(), ..line }.meaning(None), Meaning::Blank) {
            return self.continue_board(draft, Line { bytes: b"", ..line });
        }
        let readings = Reading::all(&text, &draft.margin);
        let has_own_size =
            readings.iter().any(|reading| reading.size.is_some_and(|size| size.rows_of(reading.cols).is_some()));
        // A heading such as `### Bob` is no part of the board below it.
        let is_heading = draft.is_lone_line()
            && draft.reads_as_a_note()
            && draft.puzzle.is_some()
            && readings.iter().any(|reading| reading.cols != draft.cols);
        if draft.standing() == Standing::Banner && line.is_in_banner() {
            return self.close(*draft).map(|()| self.above.take_note(line, &mut self.entries));
        }
        if draft.is_bare_marks || is_heading || has_own_size || line.closes_comment() {
            return self.close(*draft).and_then(|()| self.take_outside(line));
        }
        let is_alike =
            |reading: &&Reading| reading.form != Form::Faint && draft.admits(reading) && !reading.needs_size();
        if let Some(reading) = readings.iter().find(is_alike) {
            return self.extend(draft, line, reading);
        }
        let is_as_wide = draft.promised.is_some() && Tally::of(&text[start..]).width == draft.cols;
        if is_as_wide || could_be_next_row(line, draft.cols, &draft.margin) {
            return Err(line.fault(start, draft.puzzle.or(self.entries.settings.puzzle)));
        }
        let withheld = WithheldBoard::new(&draft, line);
        self.close(*draft)?;
        self.above.withheld = Some(withheld);
        self.take_outside(line)
    }

    fn extend_plainly(&mut self, mut draft: Box<Draft>, line: Line<'_>, row: Row<'_>) -> Result<(), Error> {
        self.check_start(&mut draft, line)?;
        draft.take_spelling(line, None);
        draft.push(line, &WHOLE, row, self.entries.settings)?;
        self.go_on(draft, false)
    }

    fn extend(&mut self, mut draft: Box<Draft>, line: Line<'_>, reading: &Reading) -> Result<(), Error> {
        draft.take_margin(reading);
        self.check_start(&mut draft, line)?;
        draft.take_spelling(line, Some(reading));
        draft.push_reading(line, reading, self.entries.settings)?;
        self.go_on(draft, reading.is_last)
    }

    fn go_on(&mut self, draft: Box<Draft>, is_last: bool) -> Result<(), Error> {
        let is_sized_and_full = draft.promised == Some(draft.rows);
        let is_bracketed = is_last && draft.promised.is_none();
        if ((is_sized_and_full && !is_last) || is_bracketed) && draft.takes_targets(self.entries.settings) {
            self.state = State::AwaitingTargets(AwaitingTargets::new(*draft, is_bracketed));
        } else if is_sized_and_full {
            self.complete(*draft, is_last)?;
        } else if is_bracketed {
            self.close(*draft)?;
        } else {
            self.state = State::Within(draft);
        }
        Ok(())
    }

    /// Takes a draft that has all its rows. Unless it `is_set_apart`, the next line must not be one more.
    fn complete(&mut self, draft: Draft, is_set_apart: bool) -> Result<(), Error> {
        let after = State::AfterBoard { rows: draft.rows, cols: draft.cols, margin: draft.margin.clone() };
        self.entries.add(draft)?;
        self.state = if is_set_apart { State::Between } else { after };
        Ok(())
    }

    /// Takes a line below rows that wait for targets.
    fn take_below_rows(&mut self, mut waiting: Box<AwaitingTargets>, line: Line<'_>) -> Result<(), Error> {
        match waiting.take(line)? {
            LineBelow::Target => {}
            LineBelow::Blank => self.above.take_blank(&mut self.entries),
            LineBelow::SlidersTarget => return self.complete(waiting.draft, true),
            LineBelow::Other { is_set_apart } => {
                return self.complete(waiting.draft, is_set_apart).and_then(|()| self.take(line));
            }
        }
        self.state = State::AwaitingTargets(waiting);
        Ok(())
    }

    /// Judges what stands above a board without a size line, once it has a row that is more than a comment's frame.
    #[inline]
    fn check_start(&mut self, draft: &mut Draft, line: Line<'_>) -> Result<(), Error> {
        if !draft.is_bare_marks || line.is_bare_mark() {
            return Ok(());
        }
        draft.is_bare_marks = false;
        self.above.admit(draft, line, &mut self.entries)
    }

    fn close(&mut self, mut draft: Draft) -> Result<(), Error> {
        if let Some(expected) = draft.promised
            && !draft.settle_for_lesser()
        {
            return Err(ErrorKind::MissingRows { found: draft.rows, expected }.at(draft.start));
        }
        if draft.is_bare_marks {
            self.above.take_blank(&mut self.entries);
        }
        self.entries.add(draft)
    }

    /// Drops a withheld board, after an error.
    pub(super) fn abandon(&mut self) {
        if self.above.withheld.take().is_some() {
            self.entries.ready.clear();
        }
    }

    /// Takes the end of the input.
    pub(super) fn end(&mut self) -> Result<(), Error> {
        match std::mem::take(&mut self.state) {
            State::Held(first, readings) => {
                return self.settle(first.line(), &readings, None).and_then(|()| self.end());
            }
            State::Within(draft) => self.close(*draft)?,
            State::AwaitingTargets(waiting) => self.entries.add(waiting.draft)?,
            State::Between | State::AfterBoard { .. } => {}
        }
        self.above.clear(&mut self.entries);
        self.entries.end()
    }
}
