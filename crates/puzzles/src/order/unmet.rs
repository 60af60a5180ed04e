use crate::grid::Size;
use carom_prose::{Phrase, Worded, phrase};

/// Why an order brings no board, or no further one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.phrase())]
pub enum Unmet {
    /// It is certain that no board fits, for this reason.
    Impossible(Refusal),
    /// Every board of the size was tried, and only this many fit.
    Exhausted(usize),
    /// The order is beyond a limit of the generator.
    Unsupported(Refusal),
    /// The caller stopped the search. A board may still exist.
    Stopped,
}

impl Worded for Unmet {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::Impossible(refusal) => phrase!("order-impossible").with("why", refusal.phrase()),
            Self::Exhausted(0) => phrase!("order-none-fits"),
            Self::Exhausted(count) => phrase!("order-exhausted", count = count),
            Self::Unsupported(refusal) => refusal.phrase(),
            Self::Stopped => phrase!("order-stopped"),
        }
    }
}

/// Why an order is refused before any board is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.phrase())]
pub enum Refusal {
    /// A tilt board may have only this many rows and columns.
    SideTooLong(usize),
    /// A mirror board may have only this many cells.
    TooManyCells(usize),
    /// No red marble was asked for.
    NoRed,
    /// The marbles and the hole do not fit on a board of this size.
    NoRoomForMarbles(Size),
    /// An impossible board was asked for, with a unique solution.
    UniqueAndImpossible,
    /// A win in no tilts was asked for.
    NoTilts,
    /// Two marbles on a board of this size are proved to need at most this many tilts.
    BeyondRecord(Size, usize),
    /// A board of this size has too few positions for the tilts.
    TooFewPositions(Size),
    /// The board would have no cell for a gargoyle.
    NoRoomForGargoyle,
    /// Both sides are too short for a snake.
    SnakeTooShort,
    /// A board of this size has too few cells for the rotations.
    TooManyRotations(Size),
    /// A snake on one line cannot be impossible.
    SnakeOnOneLine,
    /// A mirror board may have only this many columns.
    TooManyColumns(usize),
    /// The template has this many of the piece with this symbol, which is more than the order allows.
    TooManyFixed(char, usize),
    /// There are only so many free cells, for so many pieces.
    TooFewFreeCells(usize, usize),
    /// A range holds no number.
    EmptyRange,
    /// The marbles could not fill the targets.
    TooFewMarbles,
    /// Targets were asked for, and the template has a hole.
    HoleAndTargets,
}

impl Worded for Refusal {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::SideTooLong(most) => phrase!("order-side-too-long", most = most),
            Self::TooManyCells(most) => phrase!("order-too-many-cells", most = most),
            Self::TooManyColumns(most) => phrase!("order-too-many-columns", most = most),
            Self::TooManyFixed(symbol, count) => phrase!("order-too-many-fixed", symbol = symbol, count = count),
            Self::TooFewFreeCells(free, pieces) => phrase!("order-too-few-free-cells", free = free, pieces = pieces),
            Self::EmptyRange => phrase!("order-empty-range"),
            Self::TooFewMarbles => phrase!("order-too-few-marbles"),
            Self::HoleAndTargets => phrase!("board-hole-and-targets"),
            Self::NoRed => phrase!("order-no-red"),
            Self::NoRoomForMarbles(size) => phrase!("order-no-room-for-marbles", size = size),
            Self::UniqueAndImpossible => phrase!("order-unique-and-impossible"),
            Self::NoTilts => phrase!("order-no-tilts"),
            Self::BeyondRecord(size, most) => phrase!("order-beyond-record", size = size, most = most),
            Self::TooFewPositions(size) => phrase!("order-too-few-positions", size = size),
            Self::NoRoomForGargoyle => phrase!("order-no-room-for-gargoyle"),
            Self::SnakeTooShort => phrase!("order-snake-too-short"),
            Self::TooManyRotations(size) => phrase!("order-too-many-rotations", size = size),
            Self::SnakeOnOneLine => phrase!("order-snake-on-one-line"),
        }
    }
}

impl From<Refusal> for Unmet {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::SideTooLong(_) | Refusal::TooManyCells(_) | Refusal::TooManyColumns(_) => {
                Self::Unsupported(refusal)
            }
            _ => Self::Impossible(refusal),
        }
    }
}
