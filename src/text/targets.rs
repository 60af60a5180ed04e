//! The lines below a board that give its targets: carom's own `target 2,3 red`, or the `x, y` of a sliders file.
//!
//! Only rows that are no board by themselves take them, so any text that is a board without targets stays one.

use super::draft::Draft;
use super::line::{Line, Meaning, number};
use super::words::is_separator;
use super::{Error, ErrorKind, Place};
use crate::grid::Pos;
use crate::tilt::{Colour, Target};

pub(super) const MOST_TARGETS: usize = 10_000;

/// A board that has all its rows, and waits for its targets.
pub(super) struct Aiming {
    pub(super) draft: Draft,
    pub(super) blank_lines: usize,
}

pub(super) struct TargetLine {
    pub(super) target: Target,
    pub(super) place: Place,
    /// It is the one `x, y` of a sliders file, whose `o` is a marble and no hole.
    pub(super) is_of_sliders: bool,
}

/// The words after `target`, if the text begins with that.
fn after_keyword(text: &str) -> Option<impl Iterator<Item = &str>> {
    let mut words =
        text.split(|symbol| is_separator(symbol) || matches!(symbol, ':' | '=')).filter(|word| !word.is_empty());
    words.next()?.eq_ignore_ascii_case("target").then_some(words)
}

/// The target that a text gives in carom's own way.
pub(super) fn own(text: &str) -> Option<Target> {
    let (numbers, names): (Vec<_>, Vec<_>) = after_keyword(text)?.take(4).partition(|word| number(word).is_some());
    let colour = match &*names.concat().to_ascii_lowercase() {
        "" | "any" => None,
        "red" | "r" => Some(Colour::Red),
        "blue" | "b" => Some(Colour::Blue),
        _ => return None,
    };
    Some(Target::new(numbers.join(",").parse().ok()?, colour))
}

impl Draft {
    /// The target that a line below the rows gives, if it is such a line.
    pub(super) fn target_in(&self, line: Line<'_>) -> Result<Option<TargetLine>, Error> {
        let whole = line.text();
        let text = &whole[self.margin.end_in(&whole)..];
        let found = |target, is_of_sliders| Some(TargetLine { target, place: line.place(), is_of_sliders });
        let is_doubtful = self.is_doubtful();
        if after_keyword(text).is_some() {
            return match own(text) {
                None if !is_doubtful => Err(ErrorKind::BadTarget.at(line.place())),
                target => Ok(target.and_then(|target| found(target, false))),
            };
        }
        let Meaning::Size(col, row) = (Line { bytes: text.as_bytes(), ..line }).meaning(None) else { return Ok(None) };
        // Two numbers may as well be the size of the next board.
        let is_sized_by_one_number = self.promised.is_some() && number(self.start.excerpt.trim()).is_some();
        let is_target = self.targets.is_empty()
            && !self.has_any(*b"RB")
            && if is_doubtful {
                is_sized_by_one_number && (row, col) == (0, 0)
            } else {
                is_sized_by_one_number || text.contains(',')
            };
        let [row, col] = [row, col].map(|index| index.try_into().unwrap_or(usize::MAX));
        Ok(found(Target::new(Pos::new(row, col), None), true).filter(|_| is_target))
    }
}
