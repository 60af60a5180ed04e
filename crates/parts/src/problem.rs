//! What a hunt asks of a problem that is made of parts.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use carom_hunt::{Failure, Pace, Problem, Session, TestCase, Trial};
use carom_job::{Limits, Runs, Runtime, Stage};
use carom_prose::phrase;

use crate::case::Case;
use crate::explanation::Comparison;
use crate::parts::{Fault, Judge, origin};
use crate::shrink::Text;

/// Generators take their seed for a 32-bit number.
const SEEDS: u64 = 1_000_000_000;
/// How many more seeds are tried for a smaller failure, and for how long: before the text is shrunk, and in its place.
const MORE_SEEDS: [(u64, Duration); 2] = [(150, Duration::from_millis(500)), (3000, Duration::from_secs(3))];
const SAMPLES: usize = 8;

/// A problem whose parts have been [checked](crate::prepare).
#[derive(Clone, Debug)]
pub struct Assembled {
    pub(crate) judge: Arc<Judge>,
    pub(crate) tests: Arc<[Case]>,
}

/// The slower runtimes get what Baekjoon gives them.
impl Limits for Assembled {
    fn time_limit(&self, runtime: Runtime) -> Duration {
        let (factor, seconds) = match runtime {
            Runtime::Native => (1, 0),
            Runtime::Jvm => (2, 1),
            _ => (3, 2),
        };
        self.judge.parts.time_limit * factor + Duration::from_secs(seconds)
    }

    fn memory_limit(&self, runtime: Runtime) -> u64 {
        let limit = self.judge.parts.memory_limit;
        if runtime == Runtime::Native { limit } else { 2 * limit + (32 << 20) }
    }
}

impl Assembled {
    /// What has gone wrong with a part since it was checked. No findings stand then.
    pub fn fault(&self) -> Option<&Fault> {
        self.judge.fault.get()
    }

    /// The fresh case of this number, if it has fewer bytes than `most`.
    async fn generated(&self, runs: &Runs, stage: Stage, [seed, number]: [u64; 2], most: usize) -> Option<Case> {
        let generators = &self.judge.parts.generators;
        let generator = generators.get(number as usize % generators.len().max(1))?;
        // The hunts of neighbouring seeds share no inputs.
        let seed = Some((seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) % SEEDS + 100 + number) % SEEDS);
        let input = self.judge.generate(runs, stage, generator, seed).await.filter(|input| input.len() < most)?;
        let origin = origin(generator, seed);
        let expected = self.judge.answer(runs, stage, &input, &origin).await?;
        Some(Case::new(&self.judge, [input, expected], origin, false))
    }

    async fn try_smaller_seeds(&self, session: &mut Session<Case>, best: &mut Rc<Trial<Case>>, fails: Fails) {
        let (count, time) = MORE_SEEDS[usize::from(self.judge.parts.validator.is_none())];
        let (runs, mut next) = (&session.runs.clone(), 0);
        let end = runs.elapsed() + time.min(session.time_left() / 2);
        loop {
            let (numbers, most) = ((next..count).take_while(|_| runs.elapsed() < end), best.case.size());
            let cases = numbers.map(|number| self.generated(runs, Stage::Shrinking, [0, number], most));
            let series = session.series(cases, fails).await;
            let Some(smaller) = series.failure else { return };
            (*best, next) = (smaller, next + series.passed as u64 + 1);
        }
    }

    /// Tries the edits in a circle, going on from the last that worked. Returns whether none is left.
    async fn shrink_text(&self, session: &mut Session<Case>, best: &mut Rc<Trial<Case>>, fails: Fails) -> bool {
        let (runs, hasher, mut next) = (&session.runs.clone(), RandomState::new(), 0);
        // The hashes of the texts that are illegal, or on which the program is right.
        let mut passed = HashSet::new();
        loop {
            let before = Rc::clone(best);
            let (text, mut tried, mut seen) = (Text::new(before.case.text()), Vec::new(), passed.clone());
            let edits = text.edits();
            let cases = (0..edits.len()).map(|step| {
                let input = text.edited(&edits[(next + step) % edits.len()]);
                let hash = hasher.hash_one(&input);
                tried.push(hash);
                let input = input.filter(|_| seen.insert(hash));
                async move {
                    let input = input?;
                    let expected = self.judge.answer_if_legal(runs, &input).await?;
                    Some(Case::new(&self.judge, [input, expected], phrase!("origin-shrunk"), true))
                }
            });
            let series = session.series(cases, fails).await;
            let Some(smaller) = series.failure else { return series.passed == edits.len() };
            // Those that were begun after it have not been judged.
            passed.extend(&tried[..series.passed]);
            (*best, next) = (smaller, (next + series.passed) % edits.len());
        }
    }
}

type Fails = fn(&Trial<Case>) -> bool;

impl Problem for Assembled {
    type Case = Case;
    type Explanation = Comparison;

    fn suite(&self) -> impl ExactSizeIterator<Item = Case> {
        self.tests.iter().cloned()
    }

    fn samples(&self) -> Vec<Case> {
        let mut cases = self.tests.to_vec();
        cases.sort_by_key(|case| !case.is_small());
        cases.truncate(SAMPLES);
        cases
    }

    fn has_fresh_cases(&self) -> bool {
        !self.judge.parts.generators.is_empty()
    }

    async fn fresh(&self, runs: &Runs, seed: u64, number: u64) -> Option<Case> {
        self.generated(runs, Stage::Fresh, [seed, number], usize::MAX).await
    }

    async fn shrink(&self, session: &mut Session<Case>, mut best: Rc<Trial<Case>>, _: bool) -> (Rc<Trial<Case>>, bool) {
        // A run that is cut off says nothing of a wrong answer, or of a program that is slow anyway.
        let fails: Fails = if best.pace == Pace::InTime || session.is_slow() {
            |trial| trial.has_failed() && trial.pace != Pace::CutOff
        } else {
            Trial::has_failed
        };
        let mut smaller: Vec<_> = self.suite().filter(|case| case.size() < best.case.size()).collect();
        smaller.sort_by_key(Case::size);
        best = session.first_failing(smaller.into_iter().map(Some), fails).await.failure.unwrap_or(best);
        if self.has_fresh_cases() {
            self.try_smaller_seeds(session, &mut best, fails).await;
        }
        let can_shrink = self.judge.parts.validator.is_some() && self.judge.parts.reference.is_some();
        let is_minimal = can_shrink && self.shrink_text(session, &mut best, fails).await;
        (best, is_minimal)
    }

    async fn explain(&self, session: &mut Session<Case>, failure: Option<&mut Failure<Case>>) -> Comparison {
        Comparison::gather(&self.judge, &session.runs, failure.map(|failure| &failure.trial)).await
    }
}
