use std::fmt;
use std::ops::Range;

use super::{MAX_LINE_BYTES, MOST_TARGETS, Puzzle};
use crate::{mirror, tilt};
use carom_prose::{Phrase, Worded, phrase};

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

/// What is wrong with the input. [`Remedy::of`](super::Remedy::of) says what would mend it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.phrase())]
#[expect(missing_docs, reason = "each message says what the variant and its fields mean")]
pub enum ErrorKind {
    #[error(transparent)]
    Io(std::io::Error),
    NoBoard,
    #[non_exhaustive]
    SecondBoard {
        line: u64,
    },
    #[non_exhaustive]
    BadCell {
        found: char,
        puzzle: Option<Puzzle>,
    },
    #[non_exhaustive]
    RowLength {
        found: usize,
        expected: usize,
        has_size_line: bool,
    },
    #[non_exhaustive]
    MissingRows {
        found: u64,
        expected: u64,
    },
    #[non_exhaustive]
    ExtraRow {
        expected: u64,
    },
    UnknownPuzzle,
    #[non_exhaustive]
    OtherPuzzle {
        found: Puzzle,
        expected: Puzzle,
    },
    #[error(transparent)]
    Tilt(tilt::BoardError),
    #[error(transparent)]
    Mirror(mirror::BoardError),
    LineTooLong,
    OutOfMemory,
    #[error(transparent)]
    Doubt(WarningKind),
    UnclearRow,
    EmptyCell,
    RowsOnOneLine,
    BadTarget,
    TooManyTargets,
    UnclearBoard,
    CommentOrMirrors,
    OneMirrorOrTwo,
}

impl ErrorKind {
    pub(super) fn at(self, place: Place) -> Error {
        Error(Box::new((self, Some(place))))
    }
}

impl Worded for ErrorKind {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::NoBoard => phrase!("read-no-board"),
            Self::SecondBoard { line } => phrase!("read-second-board", line = line),
            Self::BadCell { found, puzzle } => {
                let id = puzzle.map_or("read-bad-cell", |puzzle| match puzzle {
                    Puzzle::Tilt => "read-bad-tilt-cell",
                    Puzzle::Mirror => "read-bad-mirror-cell",
                });
                phrase!(id, found = format!("{found:?}"))
            }
            Self::RowLength { found, expected, has_size_line } => {
                phrase!(
                    if has_size_line { "read-row-against-size" } else { "read-row-against-first" },
                    found = found,
                    expected = expected
                )
            }
            Self::MissingRows { found, expected } => phrase!("read-missing-rows", found = found, expected = expected),
            Self::ExtraRow { expected } => phrase!("read-extra-row", expected = expected),
            Self::UnknownPuzzle => phrase!("read-unknown-puzzle"),
            Self::OtherPuzzle { found, expected } => {
                phrase!("read-other-puzzle").with("found", found.phrase()).with("expected", expected.phrase())
            }
            Self::Tilt(error) => error.phrase(),
            Self::Mirror(error) => error.phrase(),
            Self::LineTooLong => phrase!("read-line-too-long", most = MAX_LINE_BYTES),
            Self::OutOfMemory => phrase!("read-out-of-memory"),
            Self::UnclearRow => phrase!("read-unclear-row"),
            Self::EmptyCell => phrase!("read-empty-cell"),
            Self::RowsOnOneLine => phrase!("read-rows-on-one-line"),
            Self::BadTarget => phrase!("read-bad-target"),
            Self::TooManyTargets => phrase!("read-too-many-targets", most = MOST_TARGETS),
            Self::UnclearBoard => phrase!("read-unclear-board"),
            Self::CommentOrMirrors => phrase!("read-comment-or-mirrors"),
            Self::OneMirrorOrTwo => phrase!("read-one-mirror-or-two"),
            Self::Doubt(kind) => kind.phrase(),
            Self::Io(ref error) => phrase!("read-other", detail = error),
        }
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

    pub(super) fn place_mut(&mut self) -> Option<&mut Place> {
        self.0.1.as_mut()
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
#[error("{}", self.phrase())]
pub enum WarningKind {
    /// It looks like a row.
    StrayRow,
    /// It is a number right above a board whose size it is not.
    StrayNumber,
    /// It stands between rows of one width, and may have cut a board in two.
    Divider,
    /// It gives a target, but not right below a board that can take one.
    StrayTarget,
}

impl Worded for WarningKind {
    fn phrase(&self) -> Phrase {
        match self {
            Self::StrayRow => phrase!("read-stray-row"),
            Self::StrayNumber => phrase!("read-stray-number"),
            Self::Divider => phrase!("read-divider"),
            Self::StrayTarget => phrase!("read-stray-target"),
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
