//! The reader's errors and warnings, in the page's languages and with remedies that make sense on a page.

use carom::text::{Error, ErrorKind, Place, Puzzle, Warning, WarningKind};
use carom::{say, tilt};
use serde::Serialize;

use crate::MAX_INPUT_BYTES;
use crate::prose::{Prose, prose};

#[derive(Debug, Serialize)]
pub(crate) struct Fault {
    message: Prose,
    remedy: Option<Prose>,
    place: Option<Excerpt>,
}

/// A line, cut around the part at fault, so that the page counts neither bytes nor characters.
#[derive(Debug, Serialize)]
struct Excerpt {
    line: u64,
    column: usize,
    before: String,
    culprit: String,
    after: String,
}

impl From<&Place> for Excerpt {
    fn from(place: &Place) -> Self {
        let part = |range| place.excerpt.get(range).map(str::to_owned).unwrap_or_default();
        Self {
            line: place.line,
            column: place.column,
            before: part(0..place.span.start),
            culprit: part(place.span.clone()),
            after: part(place.span.end..place.excerpt.len()),
        }
    }
}

impl Fault {
    pub(crate) fn too_long() -> Self {
        Self { message: prose!("input-too-long", mebibytes = MAX_INPUT_BYTES >> 20), remedy: None, place: None }
    }

    fn new((message, remedy): (Prose, Option<&str>), place: Option<&Place>) -> Self {
        Self { message, remedy: remedy.map(|id| prose!(id)), place: place.map(Excerpt::from) }
    }
}

impl From<&Error> for Fault {
    fn from(error: &Error) -> Self {
        Self::new(describe(error.kind()), error.place())
    }
}

impl From<&Warning> for Fault {
    fn from(warning: &Warning) -> Self {
        Self::new(describe_doubt(warning.kind), Some(&warning.place))
    }
}

/// The message, and the id of the remedy.
fn describe(kind: &ErrorKind) -> (Prose, Option<&'static str>) {
    match *kind {
        ErrorKind::NoBoard => (prose!("read-no-board"), Some("mend-cells")),
        ErrorKind::BadCell { found, puzzle, .. } => {
            (prose!("read-bad-cell", found = format!("{found:?}")), Some(cell_remedy(found, puzzle)))
        }
        ErrorKind::RowLength { found, expected, has_size_line: true, .. } => {
            (prose!("read-row-against-size", n = found, expected = expected), Some("mend-row-or-size"))
        }
        ErrorKind::RowLength { found, expected, .. } => {
            (prose!("read-row-against-first", n = found, expected = expected), Some("mend-rows"))
        }
        ErrorKind::MissingRows { found, expected, .. } => {
            (prose!("read-missing-rows", n = expected, found = found), Some("mend-missing-rows"))
        }
        ErrorKind::ExtraRow { expected, .. } => (prose!("read-extra-row", n = expected), Some("mend-extra-row")),
        ErrorKind::UnknownPuzzle | ErrorKind::OtherPuzzle { .. } => (prose!("read-unknown-puzzle"), Some("mend-cells")),
        ErrorKind::Tilt(tilt::BoardError::NoRed) => (prose!("read-no-red"), Some("mend-no-red")),
        ErrorKind::Tilt(tilt::BoardError::NoHole) => (prose!("read-no-hole"), Some("mend-no-hole")),
        ErrorKind::Doubt(kind) => describe_doubt(kind),
        // The other kinds need a file, or more input than the page takes.
        _ => (unforeseen(kind), None),
    }
}

fn describe_doubt(kind: WarningKind) -> (Prose, Option<&'static str>) {
    match kind {
        WarningKind::StrayRow => (prose!("read-stray-row"), Some("mend-stray-row")),
        WarningKind::StrayNumber => (prose!("read-stray-number"), Some("mend-stray-number")),
        _ => (unforeseen(&kind), None),
    }
}

fn unforeseen(detail: &impl ToString) -> Prose {
    Prose::new(|words| say!(words, "read-other", detail = detail.to_string()))
}

fn cell_remedy(found: char, puzzle: Option<Puzzle>) -> &'static str {
    match (found, puzzle) {
        ('0' | '○' | 'Ｏ' | 'ㅇ' | 'О' | 'Ο', None | Some(Puzzle::Tilt)) => "mend-hole-letter",
        ('…', _) => "mend-ellipsis",
        (_, Some(Puzzle::Tilt)) => "mend-tilt-cells",
        (_, Some(Puzzle::Mirror)) => "mend-mirror-cells",
        _ => "mend-cells",
    }
}
