//! Compares the boards on which a program fails with the others, by what happens in their games.

use std::rc::Rc;

use carom_hunt::{Pace, TestCase};
use carom_prose::{Words, say};

use super::{Scope, Situation};
use crate::hunt::Trial;
use crate::hunt::case::Counted;

/// That all the failures have one of some two hundred situations must be less likely than this, by chance.
const MOST_CHANCE: f64 = 1e-6;
/// A situation that only some failures have needs so many of them, and a rate so many times that of the other boards.
const FEWEST_FAILING: usize = 12;
const LEAST_RATIO: usize = 5;

/// A program with two faults is often wrong in two ways, and each way has its own situation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Error {
    Any,
    /// It claims a win that no tilts give.
    FalseWin,
    MissedWin,
}

impl Error {
    fn of(trial: &Trial) -> Option<Self> {
        let (problem, board) = (trial.case.problem(), trial.case.board().as_tilt());
        let sort = || {
            let (got, expected, fewest) = (trial.number()?, trial.expected_number(), board?.solve().ok()?);
            let is_false = fewest.is_none_or(|moves| !problem.is_yes_or_no() && got < moves.len() as i64);
            let is_missed = expected > 0 && (got == problem.impossible() || got > expected);
            (got > 0 && is_false).then_some(Self::FalseWin).or(is_missed.then_some(Self::MissedWin))
        };
        trial.has_failed().then(|| sort().unwrap_or(Self::Any))
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::FalseWin => "false-win",
            Self::MissedWin => "missed-win",
        }
    }
}

/// Boards that were not chosen by how the program did, each with its situations and the program's error.
pub(in crate::hunt) struct Comparison(Vec<(Vec<Situation>, Option<Error>)>);

/// A situation that sets the boards with some error apart from the others.
#[derive(Clone, Copy, Debug)]
pub(in crate::hunt) struct Contrast {
    pub(in crate::hunt) situation: Situation,
    error: Error,
    /// The boards with the error that have the situation, and those that do not.
    failing: usize,
    elsewhere: usize,
    /// All the boards that have it, and those that do not.
    with: usize,
    without: usize,
}

impl Comparison {
    pub(in crate::hunt) fn new<'a>(trials: impl Iterator<Item = &'a Rc<Trial>>) -> Self {
        let judged = trials.filter(|trial| trial.pace != Pace::CutOff || trial.case.is_small());
        Self(judged.map(|trial| (Situation::with_lengths(&trial.case), Error::of(trial))).collect())
    }

    /// Whether this situation is in the failures no less than the contrast's is.
    pub(in crate::hunt) fn is_about(&self, contrast: &Contrast, situation: Situation) -> bool {
        contrast.elsewhere > 0 || self.failures(contrast.error).all(|situations| situations.contains(&situation))
    }

    fn count(&self, situation: Situation) -> usize {
        self.0.iter().filter(|(had, _)| had.contains(&situation)).count()
    }

    fn failures(&self, kind: Error) -> impl Iterator<Item = &Vec<Situation>> {
        let is_of_kind = move |error: &Option<Error>| error.is_some_and(|error| [error, Error::Any].contains(&kind));
        self.0.iter().filter(move |(_, error)| is_of_kind(error)).map(|(situations, _)| situations)
    }

    /// For all the failures if there is one, and else for those that are like the counterexample's.
    pub(in crate::hunt) fn contrast(&self, counterexample: &Trial) -> Option<Contrast> {
        let own = Situation::with_lengths(&counterexample.case);
        let error = Error::of(counterexample)?;
        self.contrast_of(Error::Any, &own).or_else(|| self.contrast_of(error, &own)).or_else(|| self.chief(error, &own))
    }

    /// A situation that all the failures have, however common it is. It is no lead by itself, but may refute a rule.
    pub(in crate::hunt) fn wide_contrast(&self, counterexample: &Trial) -> Option<Contrast> {
        let (error, all) = (Error::Any, self.0.len());
        let failing = self.failures(error).count();
        let contrast = |situation: Situation| {
            let with = self.count(situation);
            let is_telling = situation.dir.is_none()
                && situation.scope != Scope::Board
                && 3 * failing >= with
                && (with as f64 / all as f64).powi(failing as i32) < MOST_CHANCE
                && self.failures(error).all(|had| had.contains(&situation));
            is_telling.then_some(Contrast { situation, error, failing, elsewhere: 0, with, without: all - with })
        };
        let contrasts = Situation::all_of(&counterexample.case).into_iter().filter_map(contrast);
        contrasts.min_by_key(|contrast| (contrast.with, contrast.situation))
    }

    /// With several faults, no situation is in all the failures. One may still lead to most of its own boards' failing.
    fn chief(&self, error: Error, own: &[Situation]) -> Option<Contrast> {
        let (failures, all) = (self.failures(error).count(), self.0.len());
        let contrast = |&situation: &Situation| {
            let with = self.count(situation);
            let failing = self.failures(error).filter(|had| had.contains(&situation)).count();
            let (elsewhere, without) = (failures - failing, all - with);
            let is_telling = failing >= FEWEST_FAILING
                && 2 * failing >= with
                && failing * without >= LEAST_RATIO * elsewhere * with
                && with <= without;
            is_telling.then_some(Contrast { situation, error, failing, elsewhere, with, without })
        };
        let of_tilts = own.iter().filter(|situation| situation.dir.is_none() && situation.scope != Scope::Board);
        of_tilts.filter_map(contrast).max_by_key(|found| found.failing * found.failing / found.with)
    }

    fn contrast_of(&self, error: Error, own: &[Situation]) -> Option<Contrast> {
        let (failing, all) = (self.failures(error).count(), self.0.len());
        let is_common = |situation: &&Situation| self.failures(error).all(|had| had.contains(situation));
        let common: Vec<_> = own.iter().filter(is_common).collect();
        // Marbles that meet going down can meet going up, so a direction counts only if no other would do as well.
        let has_rival = |one: &Situation| {
            let is_rival = |other: &&Situation| other.dir.is_some() && other.dir != one.dir && other.name == one.name;
            one.dir.is_some() && one.scope == Scope::Reached && common.iter().any(is_rival)
        };
        let contrast = |&&situation: &&Situation| {
            let with = self.count(situation);
            let chance = (with as f64 / all as f64).powi(failing as i32);
            // What most boards have is no lead, unless the program fails on most of those.
            let is_narrow =
                (10 * failing >= with && 2 * with <= all) || (4 * failing >= 3 * with && 10 * with <= 9 * all);
            // Any fault shows more often in long games, so a length counts only if the failures begin abruptly there.
            let nearly = Situation { tilts: situation.tilts.saturating_sub(2).max(Situation::LATE), ..situation };
            let is_abrupt = || (with as f64 / self.count(nearly) as f64).powi(failing as i32) < MOST_CHANCE.sqrt();
            let is_by_the_way = situation.tilts > 0 && 4 * failing < 3 * with && !is_abrupt();
            let is_telling = chance < MOST_CHANCE && is_narrow && !is_by_the_way && !has_rival(&situation);
            is_telling.then_some(Contrast { situation, error, failing, elsewhere: 0, with, without: all - with })
        };
        common.iter().filter_map(contrast).min_by_key(|contrast| (contrast.with, contrast.situation))
    }
}

impl Contrast {
    pub(in crate::hunt) fn describe(&self, words: &Words) -> String {
        let Self { situation, error, failing, elsewhere, with, without } = *self;
        let (id, which) = (if failing == with { "contrast-all" } else { "contrast-some" }, situation.describe(words));
        say!(
            words,
            id,
            errs = say!(words, &format!("errs-{}", error.name())),
            failing = failing,
            with = with,
            without = without,
            elsewhere = elsewhere,
            which = which
        )
    }
}
