//! The reader's errors and warnings, in the page's languages.

use carom_prose::Worded;
use carom_puzzles::text::{Error, Place, Remedy, Warning};
use serde::Serialize;

use crate::MAX_INPUT_BYTES;
use crate::prose::{Prose, prose};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Fault {
    message: Prose,
    remedy: Option<Prose>,
    place: Option<Excerpt>,
}

/// A line, cut around the part at fault, so that the page counts neither bytes nor characters.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    /// The same in a text that has so many more lines above.
    pub(crate) fn below(self, lines: u64) -> Self {
        Self { place: self.place.map(|place| Excerpt { line: place.line + lines, ..place }), ..self }
    }

    pub(crate) fn too_long() -> Self {
        Self { message: prose!("input-too-long", mebibytes = MAX_INPUT_BYTES >> 20), remedy: None, place: None }
    }
}

impl From<&Error> for Fault {
    fn from(error: &Error) -> Self {
        let remedy = Remedy::of(error.kind()).map(|remedy| Prose::sentence(&remedy.phrase()));
        Self { message: Prose::sentence(&error.kind().phrase()), remedy, place: error.place().map(Excerpt::from) }
    }
}

impl From<&Warning> for Fault {
    fn from(Warning { kind, place, .. }: &Warning) -> Self {
        let remedy = Some(Prose::sentence(&Remedy::from(*kind).phrase()));
        Self { message: Prose::sentence(&kind.phrase()), remedy, place: Some(place.into()) }
    }
}
