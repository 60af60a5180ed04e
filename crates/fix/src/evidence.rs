//! What the search takes from a hunt.

use carom_hunt::{Explanation, Findings, History, Pace, Problem, Reading, Setup, Symptom, TestCase, Trial};
use carom_prose::Language;

use crate::coverage::Suspects;
use crate::dialect::Dialect;
use crate::edits::PRINTS;

/// The longest source in which edits are tried.
pub const MOST_SOURCE_BYTES: usize = 64 << 10;

/// Cases by what a program does on them.
#[derive(Clone, Debug)]
pub(crate) struct Verdicts<C> {
    /// The most telling first.
    pub(crate) failing: Vec<C>,
    /// The smallest first.
    pub(crate) passing: Vec<C>,
}

impl<C: TestCase> Verdicts<C> {
    /// From cases that each come with whether the program has failed.
    pub(crate) fn of(results: impl IntoIterator<Item = (C, bool)>) -> Self {
        let (mut verdicts, mut seen) =
            (Self { failing: Vec::new(), passing: Vec::new() }, std::collections::HashSet::new());
        for (case, has_failed) in results.into_iter().filter(|(case, _)| seen.insert(case.clone())) {
            if has_failed { &mut verdicts.failing } else { &mut verdicts.passing }.push(case);
        }
        verdicts.passing.sort_by_key(TestCase::size);
        verdicts
    }
}

/// A wrong source, and where it is right and wrong.
pub struct Evidence<P: Problem> {
    pub(crate) problem: P,
    pub(crate) dialect: Dialect,
    pub(crate) source: String,
    pub(crate) seed: u64,
    pub(crate) setup: Setup,
    pub(crate) verdicts: Verdicts<P::Case>,
    pub(crate) suspects: Suspects,
    pub(crate) is_past_obstacles: bool,
}

impl<P: Problem> Evidence<P> {
    /// `None` if there is nothing that an edit could mend.
    pub fn gather(
        problem: &P,
        (dialect, source): (Dialect, &str),
        findings: &Findings<P::Explanation>,
        History { log, setup }: &History<P::Case>,
    ) -> Option<Self> {
        let (failure, mut setup) = (findings.failure()?, setup.clone());
        let is_past_obstacles = findings.has_obstacles() && findings.fails_past_obstacles();
        // A debug print can be dropped like any statement, and a local file cannot.
        if !findings.fails_past_obstacles() && findings.symptoms() != [Symptom::ExtraOutput] {
            return None;
        } else if !is_past_obstacles {
            setup.reading = Reading::Whole;
        }
        let mut trials: Vec<_> = log.trials().iter().filter(|trial| trial.pace != Pace::CutOff).collect();
        // One run of a long case takes the time of a hundred edits. The suite has them for the edits that get that far.
        trials.retain(|trial| !trial.case.is_long());
        trials.sort_by_key(|trial| trial.case.size());
        let telling = findings.explanation().telling_cases();
        let trials = telling
            .iter()
            .filter(|case| !case.is_long())
            .filter_map(|case| log.recall(case))
            .chain(trials)
            .map(|trial| &**trial);
        let result = |trial: &Trial<P::Case>| (trial.case.clone(), trial.clone().read(setup.reading).has_failed());
        let is_pattern = findings.causes(Language::English).iter().any(|cause| cause.kind == "pattern");
        let suspect_words = if is_pattern { PRINTS.into() } else { findings.explanation().suspect_words() };
        Some(Self {
            verdicts: Verdicts::of([&failure.trial].into_iter().chain(trials).map(result)),
            problem: problem.clone(),
            dialect,
            source: source.to_owned(),
            seed: findings.seed(),
            suspects: Suspects::new(source, &findings.suspect_lines(), suspect_words),
            is_past_obstacles,
            setup,
        })
    }
}
