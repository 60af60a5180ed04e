//! What the boards around a counterexample say of the fault. None of it needs a model of the program.

use std::cmp::Ordering;
use std::rc::Rc;

use super::Session;
use super::Trial;
use super::case::Counted;
use super::narrow::after_first_tilts;
use crate::judge::{Case, Problem};
use carom_hunt::Pace;
use carom_puzzles::grid::Symmetry;

/// Fewer wrong answers than this show no pattern.
const FEWEST_FOR_A_PATTERN: usize = 3;

#[derive(Clone, Debug, Default)]
pub(super) struct Clues {
    /// The run on the position after each tilt, if the game goes on there and something has moved.
    pub(super) after_tilts: [Option<Trial>; 4],
    /// Whether the program is right on the board turned in each way that changes it.
    pub(super) turned: Vec<(Turn, bool)>,
    pub(super) pattern: Option<Pattern>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    LeftToRight,
    TopToBottom,
    Transposed,
}

/// Which way all the wrong numbers err.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pattern {
    /// "Impossible" counts as higher than any number.
    TooHigh,
    TooLow,
}

impl Turn {
    const ALL: [(Self, Symmetry); 3] = [
        (Self::LeftToRight, Symmetry::LEFT_TO_RIGHT),
        (Self::TopToBottom, Symmetry::TOP_TO_BOTTOM),
        (Self::Transposed, Symmetry::TRANSPOSED),
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::LeftToRight => "left-to-right",
            Self::TopToBottom => "top-to-bottom",
            Self::Transposed => "transposed",
        }
    }
}

impl Clues {
    /// Runs the boards around `case`, and returns all their trials too.
    pub(super) async fn gather(session: &mut Session, case: &Case) -> (Self, Vec<Rc<Trial>>) {
        let after_tilts = after_first_tilts(case).map(|after| after.filter(|after| after != case));
        let turned =
            Turn::ALL.map(|(turn, symmetry)| (turn, Case::legal(case.problem(), case.board().transformed(symmetry))));
        let around: Vec<_> = after_tilts.iter().flatten().chain(turned.iter().map(|(_, case)| case)).cloned().collect();
        session.run_all(around.iter().cloned()).await;

        let recall =
            |case: &Case| session.log.recall(case).filter(|trial| trial.pace != Pace::CutOff || !session.is_slow());
        let turned = turned.iter().filter(|(_, turned)| turned != case);
        let clues = Self {
            after_tilts: after_tilts.map(|after| recall(&after?).map(|trial| Trial::clone(trial))),
            turned: turned.filter_map(|(turn, case)| Some((*turn, !recall(case)?.has_failed()))).collect(),
            pattern: None,
        };
        (clues, around.iter().filter_map(recall).cloned().collect())
    }
}

impl Pattern {
    pub(super) fn of(problem: Problem, trials: &[Rc<Trial>]) -> Option<Self> {
        let numbers: Vec<_> =
            trials.iter().filter_map(|trial| Some((trial.number()?, trial.expected_number()))).collect();
        let wrong: Vec<_> = numbers.iter().copied().filter(|(got, expected)| got != expected).collect();
        wrong.get(FEWEST_FOR_A_PATTERN - 1)?;
        let impossible = problem.impossible();
        let height = |number| if number == impossible { i64::MAX } else { number };
        let are_all = |order| wrong.iter().all(|&(got, expected)| height(got).cmp(&height(expected)) == order);
        if are_all(Ordering::Greater) {
            Some(Self::TooHigh)
        } else {
            (are_all(Ordering::Less) && wrong.iter().all(|&(got, _)| got >= 0)).then_some(Self::TooLow)
        }
    }
}
