//! One board from a string.

use std::str::FromStr;

use super::{Board, Entry, Error, ErrorKind, Puzzle, Reader};
use crate::{mirror, tilt};

impl Board {
    /// The only board that `reader` has. Lines that it would warn of are errors here, so none is lost in silence.
    ///
    /// # Errors
    /// If there is no board, a faulty one, or more than one.
    pub fn only(reader: Reader<&[u8]>) -> Result<Self, Error> {
        let (mut found, mut skipped) = (None, None);
        for entry in reader {
            match entry? {
                Entry::Board { board, .. } if found.is_none() => found = Some(board),
                Entry::Board { line, .. } | Entry::Counted { line, .. } => {
                    return Err(ErrorKind::SecondBoard { line }.into());
                }
                Entry::Warning(warning) => skipped = skipped.or(Some(warning)),
            }
        }
        match skipped {
            Some(warning) => Err(ErrorKind::Doubt(warning.kind).at(warning.place)),
            None => found.ok_or_else(|| ErrorKind::NoBoard.into()),
        }
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::only(Reader::from(text))
    }
}

impl FromStr for tilt::Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match Board::only(Reader::from(text).expecting(Puzzle::Tilt))? {
            Board::Tilt(board) => Ok(board),
            other @ Board::Mirror(_) => {
                Err(ErrorKind::OtherPuzzle { found: other.puzzle(), expected: Puzzle::Tilt }.into())
            }
        }
    }
}

impl FromStr for mirror::Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match Board::only(Reader::from(text).expecting(Puzzle::Mirror))? {
            Board::Mirror(board) => Ok(board),
            other @ Board::Tilt(_) => {
                Err(ErrorKind::OtherPuzzle { found: other.puzzle(), expected: Puzzle::Mirror }.into())
            }
        }
    }
}
