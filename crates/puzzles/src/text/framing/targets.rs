//! Decides which lines below a board give its targets.
//!
//! Only rows that are no board by themselves take them, so any text that is a board without targets stays one.

use super::draft::Draft;
use crate::grid::Pos;
use crate::text::row::line::{Line, Meaning, number};
use crate::text::row::target::{self, beside_keyword, names_a_cell, unwrapped};
use crate::text::{Error, ErrorKind, MOST_TARGETS, Place};
use crate::tilt::Target;

/// A board that has all its rows, and waits for its targets.
pub(super) struct AwaitingTargets {
    pub(super) draft: Draft,
    /// Whether a blank line came before the first target, as it may then before each.
    is_spaced: bool,
    pub(super) is_after_blank: bool,
}

/// What a line below the rows was.
pub(super) enum LineBelow {
    Target,
    /// The one target of a sliders file, which ends the board.
    SlidersTarget,
    Blank,
    /// The board ended before it. Unless it `is_set_apart` from the rows, it must not be one more.
    Other {
        is_set_apart: bool,
    },
}

impl AwaitingTargets {
    /// A closing bracket sets the rows apart as a blank line does.
    pub(super) fn new(draft: Draft, is_after_bracket: bool) -> Box<Self> {
        Box::new(Self { draft, is_spaced: false, is_after_blank: is_after_bracket })
    }

    pub(super) fn take(&mut self, line: Line<'_>) -> Result<LineBelow, Error> {
        let (target, targets) = (self.draft.target_in(line)?, &mut self.draft.targets);
        let may_be_blank = (targets.is_empty() || self.is_spaced) && !self.is_after_blank;
        Ok(match target {
            Some(_) if targets.len() == MOST_TARGETS => return Err(ErrorKind::TooManyTargets.at(line.place())),
            Some(target) => {
                let taken = if target.is_of_sliders { LineBelow::SlidersTarget } else { LineBelow::Target };
                targets.push(target);
                self.is_after_blank = false;
                taken
            }
            None if may_be_blank && matches!(line.meaning(None), Meaning::Blank) => {
                (self.is_spaced, self.is_after_blank) = (true, true);
                LineBelow::Blank
            }
            None => LineBelow::Other { is_set_apart: self.is_after_blank || !targets.is_empty() },
        })
    }
}

pub(super) struct TargetLine {
    pub(super) target: Target,
    pub(super) place: Place,
    /// It is the one `x, y` of a sliders file, whose `o` is a marble and no hole.
    pub(super) is_of_sliders: bool,
}

impl Draft {
    /// The target that a line below the rows gives, if it is such a line.
    pub(super) fn target_in(&self, line: Line<'_>) -> Result<Option<TargetLine>, Error> {
        let whole = line.text();
        let text = &whole[self.margin.end_in(&whole)..];
        let found = |target, is_of_sliders| Some(TargetLine { target, place: line.place(), is_of_sliders });
        if let Some(target) = target::parse(text) {
            return Ok(found(target, false));
        }
        let Meaning::Size(col, row) = (Line { bytes: unwrapped(text).as_bytes(), ..line }).meaning(None) else {
            // To pass over a misspelt target would change the answer.
            let is_below_target = self.targets.last().is_some_and(|last| last.place.line + 1 == line.number);
            let is_meant = beside_keyword(text).is_some() && (is_below_target || self.targets.is_empty())
                || is_below_target && names_a_cell(text);
            return if is_meant && !self.is_doubtful() { Err(ErrorKind::BadTarget.at(line.place())) } else { Ok(None) };
        };
        // Two numbers may as well be the size of the next board.
        let is_sized_by_one_number = self.promised.is_some() && number(self.start.excerpt.trim()).is_some();
        let is_target = if self.is_lone_line() {
            is_sized_by_one_number && (row, col) == (0, 0)
        } else if self.is_in_other_text() {
            text.contains(',') && self.has_any(*b"OO") && self.rows == self.cols as u64
        } else {
            text.contains(',') || is_sized_by_one_number
        };
        let [row, col] = [row, col].map(|index| index.try_into().unwrap_or(usize::MAX));
        let is_target = is_target && self.targets.is_empty() && !self.has_any(*b"RB");
        Ok(found(Target::new(Pos::new(row, col), None), true).filter(|_| is_target))
    }
}
