use std::io::Read;

use super::framing::{Framer, Settings};
use super::row::line::Line;
use super::source::{Decoded, Source};
use super::{Board, Error, Puzzle, Warning, clean};
use crate::grid::Size;

/// Something that the reader found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// A board.
    #[non_exhaustive]
    Board {
        /// The line on which it begins, counted from 1.
        line: u64,
        /// The line of its last row.
        last_line: u64,
        /// The board.
        board: Board,
    },
    /// A mirror board that was solved as it streamed by. See [`Reader::counting_large_mirrors`].
    #[non_exhaustive]
    Counted {
        /// The line on which it begins, counted from 1.
        line: u64,
        /// Its size.
        size: Size,
        /// The fewest rotations, or `None` if it is impossible.
        fewest: Option<u64>,
    },
    /// A line that was skipped, though it may have been meant as part of a board.
    Warning(Warning),
}

/// Reads boards from a file, a pipe or a slice of bytes, in memory that does not grow with their number.
///
/// A board under a size line is returned as soon as its last row has arrived. The first error ends the reading, and
/// an input without any board is an error.
///
/// ```
/// # use carom_puzzles as carom;
/// use carom::text::{Entry, Reader};
///
/// let notes = "My first try\n1 3\nR.O\nanswer: 1\n\n2 2\nV.\n.H\n";
/// let mut lines = Vec::new();
/// for entry in Reader::from(notes) {
///     if let Entry::Board { line, .. } = entry? {
///         lines.push(line);
///     }
/// }
/// assert_eq!(lines, [2, 6]);
/// # Ok::<(), carom::text::Error>(())
/// ```
#[must_use]
pub struct Reader<R> {
    source: Source<R>,
    framer: Framer,
    /// Returned once the entries before it have been.
    error: Option<Error>,
    is_done: bool,
}

impl<R: Read> Reader<Decoded<R>> {
    /// A reader of `input`, which needs no buffering.
    pub fn new(input: R) -> Self {
        Self::of_utf8(Decoded::new(input))
    }
}

/// A program that reads only text links no decoder, which matters in WebAssembly.
impl<'a> From<&'a str> for Reader<&'a [u8]> {
    fn from(text: &'a str) -> Self {
        Self::of_utf8(text.as_bytes())
    }
}

impl<R: Read> Reader<R> {
    fn of_utf8(input: R) -> Self {
        let framer = Framer::new(Settings { puzzle: None, count_above: u64::MAX, memory: u64::MAX });
        Self { source: Source::new(input), framer, error: None, is_done: false }
    }

    /// Takes a board of only `.` and `#` as one of this puzzle, and refuses boards of the other.
    pub fn expecting(mut self, puzzle: Puzzle) -> Self {
        self.framer.settings().puzzle = Some(puzzle);
        self
    }

    /// Lets the reader return [`Entry::Counted`] in place of a large mirror board. Such a board may have any number
    /// of rows, and takes memory in proportion to its width alone.
    pub fn counting_large_mirrors(mut self) -> Self {
        self.framer.settings().count_above = 0;
        self
    }

    /// Refuses a board that takes more than this many bytes to read.
    pub fn memory(mut self, bytes: u64) -> Self {
        self.framer.settings().memory = bytes;
        self
    }

    /// Like [`Iterator::next`], but returns `None` instead of waiting for more input. A program on a pipe can then
    /// answer the boards that have arrived before it blocks. Only [`Iterator::next`] reads, or tells that the input has ended.
    #[inline]
    pub fn next_buffered(&mut self) -> Option<Result<Entry, Error>> {
        loop {
            if let Some(entry) = self.framer.pop() {
                return Some(Ok(entry));
            }
            if self.is_done {
                return self.error.take().map(Err);
            }
            if self.framer.is_idle()
                && let Some((board, bytes)) = clean::board(self.source.buffered(), self.framer.settings().puzzle)
            {
                let (line, size) = (self.source.line, board.size());
                self.source.consume(bytes, size.rows as u64 + 1);
                self.framer.passed(size.rows as u64, size.cols);
                return Some(Ok(Entry::Board { line, last_line: line + size.rows as u64, board }));
            }
            if let Some(draft) = self.framer.open_draft() {
                self.source.skip_lines(|bytes| draft.push_aligned(bytes));
            }
            let outcome = self.read_line()?;
            self.fail_on(outcome);
        }
    }

    /// A quicker [`Reader::next_buffered`] for large batches. It appends up to `most` entries, and stops at the first
    /// that has not arrived or is not a tilt board exactly as the judges write it. It may append none.
    pub fn take_judge_tilt_boards(&mut self, entries: &mut Vec<Entry>, most: usize) {
        if self.is_done || !self.framer.is_clear() || self.framer.settings().puzzle == Some(Puzzle::Mirror) {
            return;
        }
        let (mut rest, mut line, mut last_size) = (self.source.buffered(), self.source.line, None);
        for _ in 0..most {
            let Some((board, bytes)) = clean::judges_tilt_board(rest) else { break };
            let last_line = line + last_size.insert(board.size()).rows as u64;
            entries.push(Entry::Board { line, last_line, board: board.into() });
            (rest, line) = (&rest[bytes..], last_line + 1);
        }
        if let Some(size) = last_size {
            self.source.consume(self.source.buffered().len() - rest.len(), line - self.source.line);
            self.framer.passed(size.rows as u64, size.cols);
        }
    }

    /// Takes the next line, or the end of the input. `None` if neither has arrived.
    fn read_line(&mut self) -> Option<Result<(), Error>> {
        let Self { source, framer, .. } = self;
        let Some((number, bytes)) = source.take_line() else {
            self.is_done = self.source.is_exhausted;
            return self.is_done.then(|| self.framer.end());
        };
        let outcome = framer.take(Line { number, bytes });
        // A row too many may have arrived already.
        if outcome.is_ok()
            && framer.has_just_ended_board()
            && let Some((number, bytes)) = source.peek_line()
        {
            return Some(framer.refuse_extra_row(Line { number, bytes }));
        }
        Some(outcome)
    }

    fn fail_on(&mut self, outcome: Result<(), Error>) {
        if let Err(error) = outcome {
            self.framer.abandon();
            (self.error, self.is_done) = (Some(error), true);
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.next_buffered() {
                None if !self.is_done => {
                    let outcome = self.source.fill();
                    self.fail_on(outcome);
                }
                entry => return entry,
            }
        }
    }
}
