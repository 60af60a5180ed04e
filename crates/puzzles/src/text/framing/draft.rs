//! A board whose rows are still arriving.

use std::ops::Range;

use super::spelling::Spelling;
use super::targets::TargetLine;
use crate::grid::{Grid, Size};
use crate::text::row::line::{Line, Row};
use crate::text::row::margin::Margin;
use crate::text::row::reading::{Form, Reading};
use crate::text::{Entry, Error, ErrorKind, Place, Puzzle};
use crate::{mirror, tilt};

/// What the caller of the reader has asked for.
#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub(crate) puzzle: Option<Puzzle>,
    /// A mirror board with more cells than this is counted instead of kept.
    pub(crate) count_above: u64,
    pub(crate) memory: u64,
}

/// Up to this many cells, no limit applies and nothing is worth streaming.
const SMALL: usize = 4096;

/// How sure it is that rows are meant as a board, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// One symbol over and over.
    Banner,
    /// One line of letters.
    Word,
    Line,
    /// One column, or only letters, or no piece at all.
    Scrap,
    Whole,
    Sized,
}

impl Standing {
    /// Whether such rows are no board in a file that has a board of the `other` standing.
    pub(super) fn yields_to(self, other: Self) -> bool {
        (self < Self::Whole && other == Self::Sized) || (self == Self::Word && other > Self::Word)
    }
}

pub(crate) struct Draft {
    /// The size line, or else the first row.
    pub(super) start: Place,
    last_line: u64,
    /// The rows that a size line promises.
    pub(super) promised: Option<u64>,
    /// Two lone numbers are a size, or else the second is the side of a square. This is the lesser height that they may
    /// promise, and the line on which the board then begins.
    pub(super) lesser: Option<(u64, Place)>,
    pub(super) rows: u64,
    pub(super) cols: usize,
    /// Which puzzle the cells so far belong to.
    pub(super) puzzle: Option<Puzzle>,
    /// What stands before each row.
    pub(super) margin: Margin,
    /// The first character of the text right above it.
    pub(super) title: Option<char>,
    /// No size line announced it, and its rows so far could be the frame of a comment.
    pub(super) is_bare_marks: bool,
    pub(super) targets: Vec<TargetLine>,
    /// How many lines the rows took, where they were not plain.
    wrapped_lines: u64,
    spelling: Spelling,
    /// Grows with the rows that come, never with what a size line promises.
    text: Vec<u8>,
    /// Takes the rows in place of `text`, once the board is a large mirror board.
    counter: Option<mirror::Counter>,
}

impl Draft {
    pub(super) fn new(start: Place, promised: Option<u64>, cols: usize) -> Self {
        Self {
            last_line: start.line,
            start,
            promised,
            lesser: None,
            rows: 0,
            cols,
            puzzle: None,
            margin: Margin::default(),
            title: None,
            is_bare_marks: promised.is_none(),
            targets: Vec::new(),
            wrapped_lines: 0,
            spelling: Spelling::default(),
            text: Vec::new(),
            counter: None,
        }
    }

    /// Whether the reading's margin is that of the rows so far.
    pub(super) fn admits(&self, reading: &Reading) -> bool {
        self.rows == 0 || self.margin.admits(&reading.margin, self.rows == 1 || self.wrapped_lines == 1)
    }

    /// The reading of a line that continues this board, if it has one.
    pub(super) fn reading_of(&mut self, text: &str) -> Option<Reading> {
        let fits = |reading: &Reading| {
            reading.cols == self.cols
                && self.admits(reading)
                && (self.promised.is_some() || reading.form != Form::Doubtful)
        };
        // A large board with spaced cells is not worth splitting into words.
        if let Some(reading) = Reading::plain(text).filter(|reading| self.margin.is_empty() && fits(reading)) {
            return Some(reading);
        }
        let readings = Reading::all(text, &self.margin);
        readings
            .iter()
            .find(|reading| fits(reading))
            .or_else(|| readings.iter().find(|reading| self.shed_slashes(reading)))
            .cloned()
    }

    /// Rows such as `//####` pass for a mirror board's, until a marble behind the same slashes shows them to be a margin.
    fn shed_slashes(&mut self, reading: &Reading) -> bool {
        let is_margin = self.promised.is_none()
            && self.counter.is_none()
            && self.margin.is_empty()
            && reading.margin.is_slashes()
            && reading.cols + 2 == self.cols
            && Row::new(&reading.cells, None).is_some_and(|row| row.puzzle == Some(Puzzle::Tilt))
            && self.lines().all(|row| row.starts_with(b"//") && row[2..].iter().all(|cell| b".#\n".contains(cell)));
        if is_margin {
            self.text = self.lines().flat_map(|row| &row[2..]).copied().collect();
            (self.cols, self.puzzle, self.margin) = (reading.cols, None, reading.margin.clone());
        }
        is_margin
    }

    fn lines(&self) -> impl DoubleEndedIterator<Item = &[u8]> {
        self.text.chunks(self.cols.saturating_add(1))
    }

    /// Notes how a row was typed, where that could matter.
    pub(super) fn take_spelling(&mut self, line: Line<'_>, reading: Option<&Reading>) {
        if (self.promised.is_none() || reading.is_some_and(|reading| reading.margin.is_code)) && self.is_small() {
            self.spelling.take(line, reading);
        }
    }

    fn is_small(&self) -> bool {
        self.counter.is_none() && self.text.len() <= SMALL
    }

    /// Refuses rows that could as well be another board.
    pub(super) fn check_spelling(&self) -> Result<(), Error> {
        if !self.is_small() {
            return Ok(());
        }
        self.spelling.check_backslashes(self.rows)?;
        if self.promised.is_some() {
            return Ok(());
        }
        if self.margin.is_empty() && self.lines().all(|row| row.starts_with(b"//")) {
            return Err(ErrorKind::CommentOrMirrors.at(self.start.clone()));
        }
        // A list that is printed with one item to a line gives no sign of where its rows end.
        if self.cols == 1 && self.rows > 1 && self.spelling.is_quoted() {
            return Err(ErrorKind::UnclearBoard.at(self.start.clone()));
        }
        self.spelling.check_floor(&self.text)
    }

    /// Whether more lines lie behind it than its rows and a size on two lines.
    pub(super) fn has_blank_lines(&self) -> bool {
        self.last_line - self.start.line > self.rows + 1
    }

    /// Takes the lesser height that the size may promise, if it has that many rows.
    pub(super) fn settle_for_lesser(&mut self) -> bool {
        let lesser = self.lesser.take_if(|(rows, _)| *rows == self.rows);
        lesser.map(|(rows, start)| (self.promised, self.start) = (Some(rows), start)).is_some()
    }

    pub(super) fn standing(&self) -> Standing {
        let cells = || self.lines().flat_map(|row| &row[..self.cols]);
        let letters = || cells().filter(|cell| cell.is_ascii_alphabetic()).count();
        match self.text.first() {
            _ if self.promised.is_some() => Standing::Sized,
            _ if !self.is_small() || !self.targets.is_empty() => Standing::Whole,
            Some(first @ (b'#' | b'/' | b'\\')) if self.cols >= 3 && cells().all(|cell| cell == first) => {
                Standing::Banner
            }
            _ if self.rows == 1 && letters() == self.cols => Standing::Word,
            _ if self.rows == 1 => Standing::Line,
            _ if self.cols == 1 || [0, cells().count()].contains(&letters()) => Standing::Scrap,
            _ => Standing::Whole,
        }
    }

    pub(super) fn take_margin(&mut self, reading: &Reading) {
        self.margin.clone_from(&reading.margin);
        self.wrapped_lines += u64::from(reading.form != Form::Plain);
    }

    pub(super) fn push_reading(&mut self, line: Line<'_>, reading: &Reading, settings: Settings) -> Result<(), Error> {
        let rows = (reading.cells.len() / reading.cols) as u64;
        if reading.form == Form::SideBySide && self.promised != Some(rows) {
            return Err(ErrorKind::RowsOnOneLine.at(line.place()));
        }
        if let Some(expected) = self.promised.filter(|&promised| self.rows + rows > promised) {
            return Err(ErrorKind::ExtraRow { expected }.at(line.place()));
        }
        reading.cells.chunks(reading.cols).try_for_each(|cells| {
            let row = Row::new(cells, self.puzzle).ok_or_else(|| line.bad_cell(&reading.span, self.puzzle))?;
            self.push(line, &reading.span, row, settings)
        })
    }

    /// `span` is where the row stands in its line.
    pub(super) fn push(
        &mut self,
        line: Line<'_>,
        span: &Range<usize>,
        row: Row<'_>,
        settings: Settings,
    ) -> Result<(), Error> {
        if self.puzzle.is_some() && row.puzzle != self.puzzle {
            return Err(line.bad_cell(span, self.puzzle));
        }
        if row.cells.len() != self.cols {
            let (found, expected, has_size_line) = (row.cells.len(), self.cols, self.promised.is_some());
            return Err(ErrorKind::RowLength { found, expected, has_size_line }.at(line.place_after(span, self.cols)));
        }
        self.puzzle = row.puzzle;
        self.rows += 1;
        self.last_line = line.number;
        if let Some(counter) = &mut self.counter
            && row.puzzle != Some(Puzzle::Tilt)
        {
            counter.push(row.cells);
            return Ok(());
        }
        self.text.extend_from_slice(row.cells);
        self.text.push(b'\n');
        self.keep_within_limits(settings).map_err(|kind| kind.at(self.start.clone()))
    }

    /// Takes the rows that `bytes` begins with, for as long as the counter can do so unchecked, but not the board's last.
    /// Returns their bytes and their number.
    pub(crate) fn push_aligned(&mut self, bytes: &[u8]) -> (usize, u64) {
        let Some(counter) = self.counter.as_mut().filter(|_| self.margin.is_empty()) else { return (0, 0) };
        let (mut rest, before) = (bytes, self.rows);
        while let Some((row, end)) = rest.split_at_checked(self.cols)
            && let [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] = end
            && self.promised != Some(self.rows + 1)
            && counter.push_aligned(row)
        {
            (rest, self.rows) = (after, self.rows + 1);
        }
        (bytes.len() - rest.len(), self.rows - before)
    }

    fn keep_within_limits(&mut self, settings: Settings) -> Result<(), ErrorKind> {
        let cells = self.rows.saturating_mul(self.cols as u64);
        if cells <= SMALL as u64 {
            return Ok(());
        }
        let is_beyond_tilt = cells > tilt::Board::MAX_CELLS as u64;
        match self.known_puzzle(settings)?.or(is_beyond_tilt.then_some(Puzzle::Mirror)) {
            Some(Puzzle::Tilt) if is_beyond_tilt => Err(ErrorKind::Tilt(tilt::BoardError::TooLarge)),
            Some(Puzzle::Mirror) if cells > settings.count_above => {
                if mirror::Counter::bytes(self.cols) > settings.memory {
                    return Err(ErrorKind::OutOfMemory);
                }
                let counter = self.counter.insert(mirror::Counter::new(self.cols));
                std::mem::take(&mut self.text).chunks(self.cols + 1).for_each(|row| counter.push(&row[..self.cols]));
                Ok(())
            }
            Some(Puzzle::Mirror) if cells > mirror::Board::MAX_CELLS as u64 => {
                Err(ErrorKind::Mirror(mirror::BoardError::TooLarge))
            }
            Some(Puzzle::Tilt | Puzzle::Mirror) | None => {
                if self.text.len() as u64 > settings.memory {
                    Err(ErrorKind::OutOfMemory)
                } else {
                    Ok(())
                }
            }
        }
    }

    fn known_puzzle(&self, settings: Settings) -> Result<Option<Puzzle>, ErrorKind> {
        match (self.puzzle, settings.puzzle) {
            (Some(found), Some(expected)) if found != expected => Err(ErrorKind::OtherPuzzle { found, expected }),
            (found, expected) => Ok(found.or(expected)),
        }
    }

    /// Whether this could as well be a word or a rule in someone's notes: one short line that no size line announced.
    pub(super) fn is_lone_line(&self) -> bool {
        self.rows == 1 && self.cols <= SMALL && self.promised.is_none_or(|_| self.start.excerpt.trim() == "1")
    }

    /// Whether it was picked out of a program or a comment, where rows may be a sketch and no board.
    pub(super) fn is_in_other_text(&self) -> bool {
        self.promised.is_none() && self.wrapped_lines > 0 && self.counter.is_none()
    }

    /// Whether a fault in it is only worth a warning.
    pub(super) fn is_doubtful(&self) -> bool {
        self.targets.is_empty() && (self.is_lone_line() || self.is_in_other_text())
    }

    pub(super) fn has_any(&self, [one, other]: [u8; 2]) -> bool {
        memchr::memchr2(one, other, &self.text).is_some()
    }

    /// Whether its rows are no board by themselves, and could be one with targets.
    pub(super) fn takes_targets(&self, settings: Settings) -> bool {
        let is_tilt = self.counter.is_none() && ![self.puzzle, settings.puzzle].contains(&Some(Puzzle::Mirror));
        is_tilt && !self.is_bare_marks && !(self.has_any(*b"RR") && self.has_any(*b"OO"))
    }

    /// Whether it is the moves of an answer: `R`, below the number 1.
    pub(super) fn is_an_answer(&self) -> bool {
        self.is_lone_line() && self.text == b"R\n"
    }

    /// Whether it is a tilt board with walls along its top and bottom, and so complete.
    pub(super) fn is_walled_in(&self) -> bool {
        let is_wall = |row: Option<&[u8]>| row.is_some_and(|row| row.iter().all(|cell| b"#\n".contains(cell)));
        self.puzzle == Some(Puzzle::Tilt) && is_wall(self.lines().next()) && is_wall(self.lines().next_back())
    }

    /// Whether a lone line reads as a word (`go`, `Rob`) or a rule (`////`), even if it is a valid board.
    pub(super) fn reads_as_a_note(&self) -> bool {
        let is_word =
            self.rows == 1 && self.start.excerpt.chars().any(char::is_lowercase) && !self.text.contains(&b'.');
        self.promised.is_none() && (is_word || !self.text.iter().any(u8::is_ascii_alphabetic))
    }

    pub(super) fn finish(self, settings: Settings) -> Result<Entry, Error> {
        let (line, puzzle) = (self.start.line, self.known_puzzle(settings));
        let size = Size::new(usize::try_from(self.rows).unwrap_or(usize::MAX), self.cols);
        if !self.targets.is_empty() {
            return self.finish_with_targets(size);
        }
        let board = match (puzzle, self.counter) {
            (Err(kind), _) => Err(kind),
            (Ok(None), _) => Err(ErrorKind::UnknownPuzzle),
            (_, Some(counter)) => return Ok(Entry::Counted { line, size, fewest: counter.finish() }),
            (Ok(Some(puzzle)), _) => puzzle.board(size, self.text.into()).map_err(ErrorKind::Tilt),
        };
        board.map(|board| Entry::Board { line, last_line: self.last_line, board }).map_err(|kind| kind.at(self.start))
    }

    fn finish_with_targets(mut self, size: Size) -> Result<Entry, Error> {
        if self.targets[0].is_of_sliders {
            self.text.iter_mut().for_each(|cell| *cell = if *cell == b'O' { b'R' } else { *cell });
        }
        let targets = self.targets.iter().map(|line| line.target).collect();
        let last_line = self.targets[self.targets.len() - 1].place.line;
        match tilt::Board::from_grid_and_targets(Grid::from_text(size, self.text.into()), targets) {
            Ok(board) => Ok(Entry::Board { line: self.start.line, last_line, board: board.into() }),
            Err(error) => {
                use tilt::BoardError::{TargetOffBoard, TargetOnWall, TargetTwice};
                let is_at_fault = |line: &TargetLine| matches!(error, TargetOffBoard(pos) | TargetOnWall(pos) | TargetTwice(pos) if pos == line.target.pos);
                Err(ErrorKind::Tilt(error).at(self
                    .targets
                    .into_iter()
                    .rfind(is_at_fault)
                    .map_or(self.start, |line| line.place)))
            }
        }
    }
}
