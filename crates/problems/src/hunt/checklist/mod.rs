//! A checklist of a puzzle's rules, which explains a wrong program without any model of it.
//!
//! Each rule has a few tiny boards in `boards/rules-*.txt`. On them that rule decides the answer, and no other rule
//! matters except those that it is said to lean on. So a wrong answer there is that rule's fault, provided that the
//! rules under it hold.

mod rules;

use std::collections::HashSet;

pub(super) use self::rules::situation_of;
use self::rules::{Rule, Spread};
use super::Session;
use super::Trial;
use super::case::Counted;
use super::suite::Suite;
use crate::judge::{Case, Problem, named_boards};
use carom_hunt::{Pace, TestCase};
use carom_job::Ending;
use carom_puzzles::grid::{Dir, Symmetry};
use serde::{Serialize, Serializer};

/// Ends the name of a board that is needed only where a wrong count does not show, and that is vaguer about directions.
const YES_OR_NO: &str = "-yes-or-no";

/// How a program fares with one rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RuleResult {
    /// Lower-case words joined by hyphens. A later release may have other rules.
    pub name: &'static str,
    /// `None` if it was not tested, because it leans on a rule that fails or because time ran out.
    pub holds: Option<bool>,
    /// The directions in which it fails, if it holds in the others.
    #[serde(serialize_with = "letters")]
    pub only: Vec<Dir>,
    /// The first run that broke it.
    #[serde(skip)]
    pub(super) breach: Option<Trial>,
}

fn letters<S: Serializer>(dirs: &[Dir], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(dirs.iter().map(|dir| dir.letter()))
}

/// A rule's board, turned so that the tilt or beam which matters goes this way.
struct Probe {
    dir: Dir,
    case: Case,
}

pub(super) struct Checklist(Vec<(&'static Rule, Vec<Probe>)>);

impl Checklist {
    pub(super) fn new(problem: Problem, suite: &Suite) -> Self {
        let (rules, text) = rules::of(problem.puzzle());
        let stored: Vec<_> = named_boards(text, problem.puzzle()).collect();
        let probes = |rule: &Rule| {
            let extra = problem.is_yes_or_no().then(|| [rule.name, YES_OR_NO].concat());
            let boards = stored.iter().filter(|(name, _)| *name == rule.name || Some(*name) == extra.as_deref());
            let ways: Vec<_> = match rule.spread {
                Spread::AsStored => vec![(Dir::Left, Symmetry::ALL[0])],
                Spread::Flipped => Symmetry::ALL[..4].iter().map(|&flip| (Dir::Left, flip)).collect(),
                Spread::Turned | Spread::Directed => Dir::ALL.map(|dir| (dir, Symmetry::left_to(dir))).into(),
            };
            let turned = boards.flat_map(|(_, board)| {
                ways.iter().map(|&(dir, way)| (dir, Case::legal(problem, board.transformed(way))))
            });
            let large = rule.from_suite.iter().filter_map(|name| Some((Dir::Left, suite.named(name)?)));
            let mut seen = HashSet::new();
            turned
                .chain(large)
                .filter(|(_, case)| seen.insert(case.board().clone()))
                .map(|(dir, case)| Probe { dir, case })
                .collect()
        };
        Self(rules.iter().filter(|rule| (rule.applies)(problem)).map(|rule| (rule, probes(rule))).collect())
    }

    /// Every board, the most basic rule's first. Some serve two rules.
    pub(super) fn cases(&self) -> impl Iterator<Item = &Case> {
        self.0.iter().flat_map(|(_, probes)| probes).map(|probe| &probe.case)
    }

    /// Runs the boards of each rule that leans on none that fails.
    pub(super) async fn run(&self, session: &mut Session) {
        let mut results = Vec::new();
        for (rule, probes) in &self.0 {
            if rule.is_testable(&results) {
                session.run_all(probes.iter().map(|probe| probe.case.clone())).await;
            }
            results.push(rule.result(probes, &results, session));
        }
    }

    /// What the runs so far say of each rule.
    pub(super) fn results(&self, session: &Session) -> Vec<RuleResult> {
        let mut results = Vec::new();
        for (rule, probes) in &self.0 {
            results.push(rule.result(probes, &results, session));
        }
        results
    }

    pub(super) fn untested(&self) -> Vec<RuleResult> {
        self.0.iter().map(|(rule, _)| rule.untested()).collect()
    }
}

impl Rule {
    fn is_testable(&self, earlier: &[RuleResult]) -> bool {
        earlier.iter().filter(|result| self.leans_on.contains(&result.name)).all(|result| result.holds == Some(true))
    }

    fn untested(&self) -> RuleResult {
        RuleResult { name: self.name, holds: None, only: Vec::new(), breach: None }
    }

    fn result(&self, probes: &[Probe], earlier: &[RuleResult], session: &Session) -> RuleResult {
        if !self.is_testable(earlier) {
            return self.untested();
        }
        let trial = |probe: &Probe| session.log.recall(&probe.case);
        let holds = |probe: &Probe| self.holds_in(trial(probe)?, session);
        // A wrong number comes from the rule's own tilt. A crash may come from any that the program tries.
        let failed = probes.iter().filter(|probe| holds(probe) == Some(false)).filter_map(trial);
        let Some(breach) = failed.min_by_key(|trial| !trial.outcome.is_clean()) else {
            return RuleResult { holds: probes.iter().try_fold(true, |_, probe| holds(probe)), ..self.untested() };
        };
        // A search that is too slow for any board says nothing of the first rule.
        let is_ever_in_time = || session.log.trials().iter().any(|trial| trial.pace == Pace::InTime);
        if breach.pace != Pace::InTime && !is_ever_in_time() {
            return self.untested();
        }
        let in_dir = |dir| probes.iter().filter(move |probe| probe.dir == dir);
        let (sound, broken): (Vec<_>, Vec<_>) =
            Dir::ALL.into_iter().partition(|&dir| in_dir(dir).all(|probe| holds(probe) == Some(true)));
        let is_certain = broken.iter().all(|&dir| in_dir(dir).any(|probe| holds(probe) == Some(false)));
        let only = if self.spread == Spread::Directed && !sound.is_empty() && is_certain { broken } else { Vec::new() };
        RuleResult { name: self.name, holds: Some(false), only, breach: Some(Trial::clone(breach)) }
    }

    fn holds_in(&self, trial: &Trial, session: &Session) -> Option<bool> {
        match trial.pace {
            _ if trial.outcome.ending == Ending::Flooded => None,
            Pace::Late | Pace::CutOff if session.is_slow() => trial.is_right().then_some(true),
            Pace::CutOff if !trial.case.is_small() => None,
            Pace::Late | Pace::CutOff => Some(false),
            Pace::InTime if self.judges_tilts => Some(trial.is_right()),
            Pace::InTime => Some(trial.number() == Some(trial.expected_number())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hunt::situation::Situation;
    use carom_puzzles::puzzle::Puzzle;

    #[test]
    fn every_rule_has_legal_boards_and_leans_on_earlier_rules() {
        for &problem in Problem::ALL {
            let checklist = Checklist::new(problem, &Suite::new(problem));
            let (rules, text) = rules::of(problem.puzzle());
            for (rule, probes) in &checklist.0 {
                assert!(!probes.is_empty(), "{}", rule.name);
                assert!(
                    probes.iter().all(|probe| problem.broken_limits(probe.case.board()).is_empty()),
                    "{}",
                    rule.name
                );
                let earlier: Vec<_> =
                    rules.iter().map(|rule| rule.name).take_while(|&name| name != rule.name).collect();
                assert!(rule.leans_on.iter().all(|name| earlier.contains(name)), "{}", rule.name);
            }
            let used = named_boards(text, problem.puzzle())
                .filter(|(name, _)| rules.iter().any(|rule| rule.name == name.trim_end_matches(YES_OR_NO)));
            assert_eq!(used.count(), text.split("\n\n").count());
        }
    }

    #[test]
    fn each_rule_has_a_board_with_its_situation() {
        for problem in [Problem::MarbleEscape2, Problem::TombRaider] {
            let lacks = |(rule, probes): &&(&Rule, Vec<Probe>)| {
                let has = |situation| probes.iter().any(|probe| Situation::all_of(&probe.case).contains(&situation));
                !situation_of(rule.name).is_none_or(has)
            };
            let checklist = Checklist::new(problem, &Suite::new(problem));
            assert_eq!(checklist.0.iter().filter(lacks).map(|(rule, _)| rule.name).collect::<Vec<_>>(), [""; 0]);
        }
    }

    /// A slip in a collision can throw a marble anywhere, or off the board, even in a tilt that no solution needs.
    #[test]
    fn the_marbles_meet_only_where_a_rule_leans_on_that() {
        let (rules, text) = rules::of(Puzzle::Tilt);
        let mut leaning = vec!["one-stops-the-other"];
        for rule in rules {
            leaning.extend(rule.leans_on.iter().any(|name| leaning.contains(name)).then_some(rule.name));
        }
        for (name, board) in
            named_boards(text, Puzzle::Tilt).filter(|(name, _)| !leaning.contains(&name.trim_end_matches(YES_OR_NO)))
        {
            let carom_puzzles::puzzle::Board::Tilt(board) = board else { unreachable!() };
            let (mut open, mut seen) = (vec![board.play()], HashSet::new());
            while let Some(game) = open.pop() {
                for (dir, mut next) in Dir::ALL.map(|dir| (dir, game.clone())) {
                    assert!(
                        next.tilt(dir).iter().all(|roll| !matches!(roll.stop, carom_puzzles::tilt::Stop::Behind(_))),
                        "{name}"
                    );
                    open.extend(seen.insert(next.clone()).then_some(next));
                }
            }
        }
    }

    /// Or else a program that mixes up rows and columns would seem to break them all.
    #[test]
    fn only_the_rules_of_shape_have_boards_that_are_not_square() {
        for puzzle in [Puzzle::Tilt, Puzzle::Mirror] {
            for (name, board) in named_boards(rules::of(puzzle).1, puzzle) {
                assert_eq!(
                    board.size().rows != board.size().cols,
                    ["wide-board", "tall-board"].contains(&name),
                    "{name}"
                );
            }
        }
    }
}
