use std::fmt;

use super::{ErrorKind, Puzzle, WarningKind};
use crate::{mirror, tilt};
use carom_prose::{Phrase, Worded, phrase};

/// What would mend some bad input. It displays as advice in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// Use only the cells of this puzzle, or of either.
    UseCells(Option<Puzzle>),
    /// Write rows of cells.
    WriteABoard,
    /// Keep one board.
    KeepOneBoard,
    /// Write the hole as the letter `O`.
    WriteHoleAsLetter,
    /// Type three full stops for `…`.
    RetypeEllipsis,
    /// Write floor as `.`.
    WriteFloorAsStop,
    /// Write the mirrors as `/` and `\`.
    WriteMirrorsAsSlashes,
    /// Mend the row, or the size line.
    MendRowOrSize,
    /// Make the rows equally long.
    EvenOutRows,
    /// Add the rows that the size line promises.
    AddRows,
    /// Correct the size line.
    CorrectSize,
    /// Say which puzzle the board belongs to.
    NameAProblem,
    /// Expect the board's own puzzle.
    NameAnotherProblem,
    /// Add a red marble.
    AddRed,
    /// Add a hole.
    AddHole,
    /// Ask for the count alone.
    CountOnly,
    /// Put each row on a line of its own.
    BreakLines,
    /// Allow more memory.
    AllowMoreMemory,
    /// Put a size line above the board.
    AddSizeLine,
    /// Write both numbers of the size line.
    CompleteSizeLine,
    /// Write a line like the other rows, or set it apart from them.
    MatchRowsOrSetApart,
    /// Give each row a line, and each board its own lines.
    OneRowToALine,
    /// Take the text out of the board, or put a blank line between the two boards.
    JoinOrPartBoards,
    /// Write a target as a row and a column on the board.
    MendTarget,
    /// Put a target right below a board without a hole.
    MoveTarget,
    /// Write marbles as `R`, or the target as a sliders file does.
    DropHoleOrTargets,
    /// Write the rows plainly, below a size line.
    DropQuotes,
}

impl Remedy {
    /// The remedy for an error, if there is one to offer.
    pub fn of(kind: &ErrorKind) -> Option<Self> {
        Some(match *kind {
            ErrorKind::NoBoard => Self::WriteABoard,
            ErrorKind::SecondBoard { .. } => Self::KeepOneBoard,
            ErrorKind::BadCell { found, puzzle } => match found {
                '0' | '○' | 'Ｏ' | 'ㅇ' | 'О' | 'Ο' if puzzle.is_none_or(|puzzle| puzzle == Puzzle::Tilt) => {
                    Self::WriteHoleAsLetter
                }
                '…' => Self::RetypeEllipsis,
                '·' | '_' | '-' => Self::WriteFloorAsStop,
                '¥' | 'W' | '＼' if puzzle == Some(Puzzle::Mirror) => Self::WriteMirrorsAsSlashes,
                _ => Self::UseCells(puzzle),
            },
            ErrorKind::RowLength { has_size_line: true, .. } => Self::MendRowOrSize,
            ErrorKind::RowLength { .. } => Self::EvenOutRows,
            ErrorKind::MissingRows { .. } => Self::AddRows,
            ErrorKind::ExtraRow { .. } => Self::CorrectSize,
            ErrorKind::UnknownPuzzle => Self::NameAProblem,
            ErrorKind::OtherPuzzle { .. } => Self::NameAnotherProblem,
            ErrorKind::Tilt(tilt::BoardError::NoRed) => Self::AddRed,
            ErrorKind::Tilt(tilt::BoardError::NoHole) => Self::AddHole,
            ErrorKind::Mirror(mirror::BoardError::TooLarge) => Self::CountOnly,
            ErrorKind::LineTooLong => Self::BreakLines,
            ErrorKind::OutOfMemory => Self::AllowMoreMemory,
            ErrorKind::UnclearBoard | ErrorKind::CommentOrMirrors => Self::AddSizeLine,
            ErrorKind::OneMirrorOrTwo => Self::DropQuotes,
            ErrorKind::UnclearRow => Self::MatchRowsOrSetApart,
            ErrorKind::EmptyCell => Self::WriteFloorAsStop,
            ErrorKind::RowsOnOneLine => Self::OneRowToALine,
            ErrorKind::BadTarget
            | ErrorKind::Tilt(tilt::BoardError::TargetOffBoard(_) | tilt::BoardError::TargetOnWall(_)) => {
                Self::MendTarget
            }
            ErrorKind::Tilt(tilt::BoardError::HoleAndTargets) => Self::DropHoleOrTargets,
            ErrorKind::Doubt(kind) => kind.into(),
            ErrorKind::Io(_) | ErrorKind::TooManyTargets | ErrorKind::Tilt(_) | ErrorKind::Mirror(_) => return None,
        })
    }
}

impl Worded for Remedy {
    fn phrase(&self) -> Phrase {
        phrase!(match self {
            Self::UseCells(None) => "mend-cells",
            Self::UseCells(Some(Puzzle::Tilt)) => "mend-tilt-cells",
            Self::UseCells(Some(Puzzle::Mirror)) => "mend-mirror-cells",
            Self::WriteABoard => "mend-write-a-board",
            Self::KeepOneBoard => "mend-keep-one-board",
            Self::WriteHoleAsLetter => "mend-hole-letter",
            Self::RetypeEllipsis => "mend-ellipsis",
            Self::WriteFloorAsStop => "mend-floor",
            Self::WriteMirrorsAsSlashes => "mend-mirrors",
            Self::MendRowOrSize => "mend-row-or-size",
            Self::EvenOutRows => "mend-rows",
            Self::AddRows => "mend-missing-rows",
            Self::CorrectSize => "mend-extra-row",
            Self::NameAProblem => "mend-name-a-problem",
            Self::NameAnotherProblem => "mend-name-another-problem",
            Self::AddRed => "mend-no-red",
            Self::AddHole => "mend-no-hole",
            Self::CountOnly => "mend-count-only",
            Self::BreakLines => "mend-break-lines",
            Self::AllowMoreMemory => "mend-memory",
            Self::AddSizeLine => "mend-stray-row",
            Self::CompleteSizeLine => "mend-stray-number",
            Self::MatchRowsOrSetApart => "mend-unclear-row",
            Self::OneRowToALine => "mend-rows-on-one-line",
            Self::JoinOrPartBoards => "mend-divider",
            Self::MendTarget => "mend-target",
            Self::MoveTarget => "mend-stray-target",
            Self::DropHoleOrTargets => "mend-hole-and-targets",
            Self::DropQuotes => "mend-quotes",
        })
    }
}

impl From<WarningKind> for Remedy {
    fn from(kind: WarningKind) -> Self {
        match kind {
            WarningKind::StrayRow => Self::AddSizeLine,
            WarningKind::StrayNumber => Self::CompleteSizeLine,
            WarningKind::Divider => Self::JoinOrPartBoards,
            WarningKind::StrayTarget => Self::MoveTarget,
        }
    }
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(f)
    }
}
