//! Templates, in any form that a board may have.
//!
//! The text is read twice, with different pieces in the place of each `?`. The free cells are those that differ.

use std::str::FromStr;

use super::row::margin::end_of_mark;
use super::row::target;
use super::source::lines;
use super::{Error, Place};
use crate::tilt::{Board, Template};

impl FromStr for Template {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let filled = |pieces: [char; 2]| {
            let mut pieces = pieces.into_iter().cycle();
            let fill = |symbol| if symbol == char::from(Self::FREE) { pieces.next() } else { Some(symbol) };
            text.chars().filter_map(fill).collect::<String>().parse::<Board>().map_err(|error| as_typed(error, text))
        };
        // A board with targets has no hole. Any other needs a red marble and a hole, and the template may have neither.
        let has_targets = lines(text).any(|line| target::parse(&line[end_of_mark(line)..]).is_some());
        let partner = if has_targets { 'B' } else { 'O' };
        let (one, other) = (filled(['R', partner])?, filled([partner, 'R'])?);
        let mut template = Self::from_fn(one.size(), |pos| one.cell(pos).filter(|&cell| other.cell(pos) == Some(cell)));
        template.targets = one.targets().to_vec();
        Ok(template)
    }
}

/// The error with its line as the user wrote it.
fn as_typed(mut error: Error, text: &str) -> Error {
    if let Some(place) = error.place_mut() {
        let (start, width) = (place.column - 1, place.excerpt[place.span.clone()].chars().count());
        let line = lines(text).nth(place.line as usize - 1).unwrap_or_default();
        *place = Place::new(place.line, line.as_bytes(), start..start + width);
    }
    error
}
