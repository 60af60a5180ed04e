use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use smallvec::SmallVec;

use crate::grid::Dir;
use carom_prose::{Phrase, Worded, phrase};

/// A sequence of tilts, written as letters: `LDRDL`.
///
/// Parsing takes either case, arrows, and spaces or commas between tilts.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Moves(pub(crate) SmallVec<[Dir; 16]>);

impl Moves {
    /// Adds a tilt at the end.
    pub fn push(&mut self, dir: Dir) {
        self.0.push(dir);
    }

    /// Takes the last tilt off.
    pub fn pop(&mut self) -> Option<Dir> {
        self.0.pop()
    }

    /// Keeps the first `len` tilts.
    pub fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }
}

// There is none by value: `moves.into_iter()` has always borrowed, through `Deref`.
impl<'a> IntoIterator for &'a Moves {
    type Item = &'a Dir;
    type IntoIter = std::slice::Iter<'a, Dir>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl Extend<Dir> for Moves {
    fn extend<I: IntoIterator<Item = Dir>>(&mut self, dirs: I) {
        self.0.extend(dirs);
    }
}

impl From<&[Dir]> for Moves {
    fn from(dirs: &[Dir]) -> Self {
        Self(SmallVec::from_slice(dirs))
    }
}

impl From<Vec<Dir>> for Moves {
    fn from(dirs: Vec<Dir>) -> Self {
        Self(dirs.into())
    }
}

impl Deref for Moves {
    type Target = [Dir];

    fn deref(&self) -> &[Dir] {
        &self.0
    }
}

impl FromIterator<Dir> for Moves {
    fn from_iter<I: IntoIterator<Item = Dir>>(dirs: I) -> Self {
        Self(dirs.into_iter().collect())
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|dir| dir.fmt(f))
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A character that names no tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub struct ParseMovesError(char);

impl Worded for ParseMovesError {
    fn phrase(&self) -> Phrase {
        phrase!("bad-tilt", letter = format!("{:?}", self.0))
    }
}

impl FromStr for Moves {
    type Err = ParseMovesError;

    fn from_str(text: &str) -> Result<Self, ParseMovesError> {
        let arrow = |letter| "←→↑↓".chars().zip(Dir::ALL).find(|&(arrow, _)| arrow == letter).map(|(_, dir)| dir);
        text.chars()
            .filter(|&letter| !letter.is_whitespace() && letter != ',')
            .map(|letter| Dir::from_letter(letter).or_else(|| arrow(letter)).ok_or(ParseMovesError(letter)))
            .collect()
    }
}
