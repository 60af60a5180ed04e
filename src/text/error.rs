use std::fmt;
use std::ops::Range;

use super::{MAX_LINE_BYTES, Puzzle};
use crate::{mirror, tilt};

/// A place in the input, with the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, counted from 1.
    pub line: u64,
    /// The character in that line, counted from 1.
    pub column: usize,
    /// The line as it was typed. Of a long line, only the part around the column.
    pub excerpt: String,
    /// The bytes of the excerpt that are at fault.
    pub span: Range<usize>,
}

impl Place {
    /// How many characters of a line are kept on either side of the column.
    const CONTEXT: usize = 100;

    /// The characters `at` of a line, counted from 0.
    pub(crate) fn new(line: u64, text: &[u8], at: Range<usize>) -> Self {
        let skipped = at.start.saturating_sub(Self::CONTEXT);
        let excerpt: String = String::from_utf8_lossy(text).chars().skip(skipped).take(2 * Self::CONTEXT).collect();
        let offset = |index: usize| excerpt.char_indices().nth(index - skipped).map_or(excerpt.len(), |(at, _)| at);
        Self { line, column: at.start + 1, span: offset(at.start)..offset(at.end), excerpt }
    }

    pub(crate) fn whole(line: u64, text: &[u8]) -> Self {
        Self::new(line, &text[..text.len().min(8 * Self::CONTEXT)], 0..usize::MAX)
    }
}

/// What is wrong with the input.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what the variant and its fields mean")]
pub enum ErrorKind {
    #[error(transparent)]
    Io(std::io::Error),
    #[error("there is no board in the input")]
    NoBoard,
    #[error("one board was expected, and a second begins on line {line}")]
    #[non_exhaustive]
    SecondBoard { line: u64 },
    #[error("{found:?} is not a cell{}", .puzzle.map_or(String::new(), |puzzle| format!(" of a {puzzle} board")))]
    #[non_exhaustive]
    BadCell { found: char, puzzle: Option<Puzzle> },
    #[error("this row has {}, but {} {expected}", counted(*.found as u64, "cell"),
        if *.has_size_line { "the size line says" } else { "the first row has" })]
    #[non_exhaustive]
    RowLength { found: usize, expected: usize, has_size_line: bool },
    #[error("the size line promises {}, but the board ends after {found}", counted(*.expected, "row"))]
    #[non_exhaustive]
    MissingRows { found: u64, expected: u64 },
    #[error("this is one row more than the {expected} that the size line promises")]
    #[non_exhaustive]
    ExtraRow { expected: u64 },
    #[error("a board of only `.` and `#` could belong to either puzzle")]
    UnknownPuzzle,
    #[error("this is a {found} board, and a {expected} board was expected")]
    #[non_exhaustive]
    OtherPuzzle { found: Puzzle, expected: Puzzle },
    #[error(transparent)]
    Tilt(tilt::BoardError),
    #[error(transparent)]
    Mirror(mirror::BoardError),
    #[error("this line is longer than {MAX_LINE_BYTES} bytes")]
    LineTooLong,
    #[error("this board does not fit in the memory allowed")]
    OutOfMemory,
    #[error(transparent)]
    Doubt(WarningKind),
}

pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl ErrorKind {
    pub(super) fn at(self, place: Place) -> Error {
        Error(Box::new((self, Some(place))))
    }

    /// What would mend it.
    pub fn remedy(&self) -> Option<&'static str> {
        Some(match *self {
            Self::NoBoard => "a board is rows of `# . O R B` (tilt) or of `. # / \\ V H` (mirror), one row to a line",
            Self::SecondBoard { .. } => "keep one board, or give each a file of its own",
            Self::BadCell { found, puzzle } => match (found, puzzle) {
                ('0' | '○' | 'Ｏ' | 'ㅇ' | 'О' | 'Ο', None | Some(Puzzle::Tilt)) => "the hole is the letter `O`",
                ('…', _) => "an editor joined three dots into one character; type `...` again",
                ('·' | '_' | '-', _) => "floor is a full stop, `.`",
                ('¥' | 'W' | '＼', Some(Puzzle::Mirror)) => "the mirrors are `/` and `\\`",
                (_, Some(Puzzle::Tilt)) => "tilt cells are `#` wall, `.` floor, `O` hole, `R` red and `B` blue",
                (_, Some(Puzzle::Mirror)) => "mirror cells are `.` floor, `#` obstacle, `/`, `\\`, `V` and `H`",
                (_, None) => "cells are `# . O R B` on a tilt board, and `. # / \\ V H` on a mirror board",
            },
            Self::RowLength { has_size_line: true, .. } => "mend the row, or the size line: it is ROWS, then COLUMNS",
            Self::RowLength { .. } => "make the rows equally long, or put a blank line between two boards",
            Self::MissingRows { .. } => "add the rows that are missing, or correct the size line",
            Self::ExtraRow { .. } => "correct the size line, or put a blank line before the next board",
            Self::UnknownPuzzle => "add the pieces, or name the problem (`--problem 18535` for a mirror board)",
            Self::OtherPuzzle { .. } => "name the problem that the board belongs to, or none",
            Self::Tilt(tilt::BoardError::NoRed) => "write `R` where a red marble starts",
            Self::Tilt(tilt::BoardError::NoHole) => "write the letter `O` where the hole is",
            Self::Mirror(mirror::BoardError::TooLarge) => "ask for the count alone, which works at any height",
            Self::LineTooLong => "check that this is a text file, with each row on a line of its own",
            Self::OutOfMemory => "allow more memory",
            Self::Doubt(kind) => kind.remedy(),
            Self::Io(_) | Self::Tilt(_) | Self::Mirror(_) => return None,
        })
    }
}

/// Input that cannot be read as boards: what is wrong, and where.
#[derive(Debug)]
pub struct Error(Box<(ErrorKind, Option<Place>)>);

impl Error {
    /// What is wrong.
    pub fn kind(&self) -> &ErrorKind {
        &self.0.0
    }

    /// Where, unless the fault lies with the input as a whole.
    pub fn place(&self) -> Option<&Place> {
        self.0.1.as_ref()
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self(Box::new((kind, None)))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place() {
            Some(place) => write!(f, "line {}, column {}: {}", place.line, place.column, self.kind()),
            None => self.kind().fmt(f),
        }
    }
}

impl std::error::Error for Error {}

/// Why a line that was skipped deserves a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WarningKind {
    /// It looks like a row.
    #[error("this line looks like a row, but belongs to no board")]
    StrayRow,
    /// It is a number right above a board whose size it is not.
    #[error("this number is not the size of the board below it")]
    StrayNumber,
}

impl WarningKind {
    /// What to do if the line was meant as part of a board.
    pub fn remedy(self) -> &'static str {
        match self {
            Self::StrayRow => "if it is part of a board, put a size line above that board",
            Self::StrayNumber => "if it is a size line, write ROWS and COLUMNS; if not, leave a blank line after it",
        }
    }
}

/// A line that was skipped, though it may have been meant as part of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// Why it deserves a look.
    pub kind: WarningKind,
    /// The line.
    pub place: Place,
}
