//! From a board on which the program fails to a small one on which it fails soon.

use std::rc::Rc;

use super::Session;
use super::Trial;
use super::case::Counted;
use super::shrink::Shrinker;
use super::suite::Suite;
use crate::judge::Case;
use carom_hunt::Pace;
use carom_puzzles::grid::Dir;

/// The board after each of the four tilts, where the game goes on.
pub(super) fn after_first_tilts(case: &Case) -> [Option<Case>; 4] {
    Dir::ALL.map(|dir| after(case, &[dir]))
}

fn after(case: &Case, moves: &[Dir]) -> Option<Case> {
    Some(Case::legal(case.problem(), case.board().as_tilt()?.replay(moves).remaining()?.into()))
}

/// The positions along a shortest solution, the last first.
fn along_solution(case: &Case) -> Vec<Case> {
    let moves = case.board().as_tilt().and_then(|board| board.solve().ok()?).unwrap_or_default();
    (1..moves.len()).rev().filter_map(|played| after(case, &moves[..played])).collect()
}

/// How many tilts away the nearer of two wins is: the real one, and the one that the program claims.
fn depth(trial: &Trial) -> i64 {
    [Some(trial.expected_number()), trial.number()]
        .into_iter()
        .flatten()
        .filter(|&tilts| tilts > 0)
        .min()
        .unwrap_or(i64::MAX)
}

/// A counterexample on its way to being small.
pub(super) struct Narrowing<'a> {
    session: &'a mut Session,
    pub(super) trial: Rc<Trial>,
    /// Whether a run that was cut off counts as failing. For a slow program, it says nothing.
    trusts_cuts: bool,
}

impl<'a> Narrowing<'a> {
    pub(super) fn new(session: &'a mut Session, trial: Rc<Trial>) -> Self {
        Self { trusts_cuts: !session.is_slow(), session, trial }
    }

    /// Takes the first of the cases that fails, and returns its number.
    async fn take_first(&mut self, cases: impl IntoIterator<Item = Option<Case>>) -> Option<usize> {
        let trusts_cuts = self.trusts_cuts;
        let fails = |trial: &Trial| trial.has_failed() && (trusts_cuts || trial.pace != Pace::CutOff);
        let series = self.session.first_failing(cases, fails).await;
        self.trial = series.failure?;
        Some(series.passed)
    }

    /// Cutting lines out of a delicate board seldom gets far. The suite has small boards for many faults.
    pub(super) async fn try_smaller(&mut self, suite: &Suite) {
        let smaller = suite.smaller_than(self.trial.case.board().size());
        self.take_first(smaller.into_iter().map(|index| Some(suite.case(index)))).await;
    }

    /// Plays on and shrinks until neither helps. Returns whether it got there in time.
    pub(super) async fn finish(&mut self, clears_cells: bool) -> bool {
        loop {
            let before = Rc::clone(&self.trial);
            self.play_on().await;
            let mut shrinker = Shrinker::new(self.trial.case.clone(), clears_cells);
            loop {
                let failing = self.take_first((0..shrinker.candidates()).map(|index| shrinker.candidate(index))).await;
                if self.session.time_left().is_zero() {
                    return false;
                } else if !shrinker.advance(failing) {
                    break;
                }
            }
            if before.case == self.trial.case {
                return true;
            }
        }
    }

    /// Moves to a later position on which the program is still wrong, so that the fault comes in the first tilt.
    async fn play_on(&mut self) {
        let along = along_solution(&self.trial.case);
        self.take_first(along.iter().cloned().map(Some)).await;
        // A false win lies off the solution. Following it only while it gets shorter cannot go round in a circle.
        loop {
            let (beside, before) = (after_first_tilts(&self.trial.case), depth(&self.trial));
            let is_nearer = |trial: &Trial| trial.number().is_some() && trial.has_failed() && depth(trial) < before;
            match self.session.first_failing(beside, is_nearer).await.failure {
                Some(trial) if along_solution(&trial.case).len() <= along.len() => self.trial = trial,
                Some(_) | None => return,
            }
        }
    }
}
