//! What a game is played for. The terrain and the marbles know nothing of it.

use std::fmt;
use std::sync::Arc;

use super::{Colour, Marble, Status};
use crate::grid::Pos;

/// A cell on which a marble has to come to rest. It displays as its line in a board's text: `target 2,3 red`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Target {
    /// The cell.
    pub pos: Pos,
    /// The colour that it takes, or `None` for any marble.
    pub colour: Option<Colour>,
}

impl Target {
    /// A target for a marble of this colour, or for any marble.
    pub const fn new(pos: Pos, colour: Option<Colour>) -> Self {
        Self { pos, colour }
    }

    /// Whether a marble of this colour counts here.
    pub fn takes(self, colour: Colour) -> bool {
        self.colour.is_none_or(|wanted| wanted == colour)
    }

    /// How a diagram shows it while it is empty.
    pub(crate) const fn symbol(self) -> char {
        match self.colour {
            None => 'x',
            Some(Colour::Red) => 'r',
            Some(Colour::Blue) => 'b',
        }
    }

    /// `marbles` are in reading order.
    pub(crate) fn is_met(self, marbles: &[Marble]) -> bool {
        marbles
            .binary_search_by_key(&self.pos, |marble| marble.pos)
            .is_ok_and(|index| self.takes(marbles[index].colour))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "target {}", self.pos)?;
        self.colour.map_or(Ok(()), |colour| write!(f, " {}", colour.name()))
    }
}

/// Targets are kept here, which leaves their cells free for a marble to start on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    /// Every red marble sinks, and no blue one.
    SinkReds,
    /// Every target holds a marble that it takes, all at once. The targets are in reading order, and there is no hole.
    Rest(Arc<[Target]>),
}

impl Goal {
    /// Whether the game is lost once a marble of this colour sinks.
    pub(crate) fn forbids_sinking(&self, colour: Colour) -> bool {
        match (self, colour) {
            (Self::SinkReds, Colour::Blue) => true,
            (Self::SinkReds | Self::Rest(_), Colour::Red) | (Self::Rest(_), Colour::Blue) => false,
        }
    }

    /// How a game that is not lost stands, with these marbles left, in reading order.
    pub(crate) fn status(&self, marbles: &[Marble]) -> Status {
        let is_won = match self {
            Self::SinkReds => marbles.iter().all(|marble| self.forbids_sinking(marble.colour)),
            Self::Rest(targets) => targets.iter().all(|target| target.is_met(marbles)),
        };
        if is_won { Status::Won } else { Status::Playing }
    }
}
