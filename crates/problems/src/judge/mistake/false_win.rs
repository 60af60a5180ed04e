//! The way to a win that does not exist, as a model of the program finds it.

use super::tilt::{Model, Move};
use super::{Mistake, Observation};
use carom_puzzles::tilt::{Moves, Status};

#[derive(Clone, Debug)]
pub(crate) struct FalseWin(pub(crate) Vec<Move>);

impl FalseWin {
    /// On the first observation's board, by a model of these mistakes that fits all the observations.
    pub(crate) fn of(mistakes: &[Mistake], observations: &[Observation<'_>]) -> Option<Self> {
        let case = observations.first()?.case;
        let board = case.board().as_tilt()?;
        let win = Model::variants(case.problem(), mistakes)
            .find(|model| model.fits(observations))?
            .win(case.problem(), board)?;
        let moves: Moves = win.iter().map(|step| step.dir).collect();
        (board.replay(&moves).status() != Status::Won).then_some(Self(win))
    }

    /// Likewise, by a model of any one mistake.
    pub(crate) fn of_any_mistake(observations: &[Observation<'_>]) -> Option<Self> {
        Mistake::modelled(observations.first()?.case.problem()).find_map(|mistake| Self::of(&[mistake], observations))
    }
}
