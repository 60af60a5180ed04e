//! What makes an edit a fix: it passes every known case, and fresh ones.

use std::collections::HashSet;
use std::time::Duration;

use carom_hunt::{Problem, TestCase};
use carom_job::Program;

use crate::batch::alone;
use crate::diff::Diff;
use crate::evidence::{Evidence, Verdicts};
use crate::repair::Fix;
use crate::round::Round;
use crate::tester::Tester;

/// A fix passes this many fresh cases.
const LEAST_FRESH: usize = 200;
/// What is left of a fault may show on one case in a thousand. More are run until one of these counts is reached,
/// and its time has passed.
const ENOUGH_FRESH: [(usize, Duration); 3] =
    [(30_000, Duration::ZERO), (5000, Duration::from_millis(1500)), (LEAST_FRESH, Duration::from_secs(6))];
/// So many failing cases have their twins tried too.
const MOST_TWINNED: usize = 30;
/// An endless loop shows on cases of this size too, where it need not be waited out.
const TINY: usize = 36;

/// An edit under examination, which can be broken off and taken up again.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) edit: usize,
    /// How many of the examiner's cases it has passed.
    pub(crate) passed: usize,
}

/// Why a candidate is no fix, or none yet.
pub(crate) enum NoFix<C> {
    Fails(C),
    DoesNotBuild,
    Unfinished,
}

pub(crate) struct Examiner<'a, P: Problem> {
    tester: &'a Tester<'a, P>,
    /// The smallest first.
    prepared: Vec<P::Case>,
    /// Those, every other that was run in the hunt, the twins of failing ones, and the first fresh ones.
    cases: Vec<P::Case>,
    /// What is spent on turning a candidate away before it is compiled by itself.
    quick_time: Duration,
}

async fn fresh<P: Problem>(tester: &Tester<'_, P>, first: usize) -> Vec<P::Case> {
    let Evidence { problem, seed, .. } = tester.evidence;
    let numbers = (first as u64..).take(LEAST_FRESH).filter(|_| problem.has_fresh_cases());
    tester.all(numbers.map(|number| problem.fresh(&tester.runs, *seed, number))).await
}

impl<'a, P: Problem> Examiner<'a, P> {
    pub(crate) async fn new(tester: &'a Tester<'a, P>, quick_time: Duration) -> Self {
        let Evidence { problem, verdicts, .. } = tester.evidence;
        let mut prepared: Vec<_> = problem.suite().chain(problem.probes()).collect();
        prepared.sort_by_key(TestCase::size);
        let known: HashSet<_> = prepared.iter().collect();
        let others = verdicts.failing.iter().chain(&verdicts.passing).filter(|case| !known.contains(case));
        let (tiny, large) = prepared.split_at(prepared.partition_point(|case| case.size() <= TINY));
        let twins = verdicts.failing.iter().take(MOST_TWINNED).flat_map(|case| problem.twins(case));
        let cases =
            tiny.iter().chain(others).chain(large).cloned().chain(twins).chain(fresh(tester, 0).await).collect();
        Self { tester, prepared, cases, quick_time }
    }

    /// Breaks off once only `reserve` of the time is left.
    pub(crate) async fn examine(
        &self,
        round: &Round<'_, P>,
        candidate: &mut Candidate,
        reserve: Duration,
    ) -> Result<Fix, NoFix<P::Case>> {
        let (tester, evidence, patience) = (self.tester, self.tester.evidence, round.patience() * 4);
        let source = round.batch.edits[candidate.edit].source(round.batch.source);
        let (quick, faithful) =
            (round.batch.edited(candidate.edit).ok_or(NoFix::DoesNotBuild)?, alone(source.clone(), true));
        let fresh = if evidence.dialect.is_native() || round.batch.is_faithful {
            if candidate.passed == 0 {
                // The build that is at hand turns most false hopes away, before a compiler is spent on them.
                let sample: Vec<_> = self.prepared.iter().filter(|case| case.is_small()).step_by(2).cloned().collect();
                let end = tester.time_left().saturating_sub(self.quick_time);
                tester.count_passed(&quick, &sample, |_| patience, end).await.map_err(NoFix::Fails)?;
            }
            self.pass_required(&faithful, candidate, patience, reserve).await?;
            self.pass_more(&faithful, patience).await?
        } else {
            self.pass_required(&quick, candidate, patience, reserve).await?;
            // An interpreter that is started anew is slow, so it only has to agree on a few cases.
            let Verdicts { failing, passing } = &evidence.verdicts;
            let few: Vec<_> =
                failing.iter().take(4).chain(passing.last()).chain(self.prepared.last()).cloned().collect();
            let passed = tester.count_passed(&faithful, &few, |_| tester.time_limit(), Duration::ZERO).await;
            if passed.map_err(NoFix::Fails)? < few.len() {
                return Err(NoFix::Unfinished);
            }
            self.pass_more(&quick, patience).await?
        };
        Ok(Fix { diff: Diff::new(&evidence.source, &source), source, cases: [self.prepared.len(), fresh] })
    }

    async fn pass(
        &self,
        program: &Program,
        cases: &[P::Case],
        patience: Duration,
        reserve: Duration,
    ) -> Result<usize, NoFix<P::Case>> {
        let limit =
            |case: &P::Case| if P::Case::IS_BOARD && case.size() <= TINY { patience } else { self.tester.time_limit() };
        self.tester.count_passed(program, cases, limit, reserve).await.map_err(NoFix::Fails)
    }

    async fn pass_required(
        &self,
        program: &Program,
        candidate: &mut Candidate,
        patience: Duration,
        reserve: Duration,
    ) -> Result<(), NoFix<P::Case>> {
        candidate.passed += self.pass(program, &self.cases[candidate.passed..], patience, reserve).await?;
        if candidate.passed < self.cases.len() { Err(NoFix::Unfinished) } else { Ok(()) }
    }

    /// Returns the number of fresh cases in all. It may use up the time, so it comes last.
    async fn pass_more(&self, program: &Program, patience: Duration) -> Result<usize, NoFix<P::Case>> {
        let problem = &self.tester.evidence.problem;
        let mut count = if problem.has_fresh_cases() { LEAST_FRESH } else { 0 };
        let start = self.tester.runs.elapsed();
        for first in (LEAST_FRESH..).step_by(LEAST_FRESH) {
            let spent = self.tester.runs.elapsed().saturating_sub(start);
            if ENOUGH_FRESH.iter().any(|&(enough, time)| count >= enough && spent >= time) {
                break;
            }
            let mut cases = fresh(self.tester, first).await;
            let demanding = cases.iter().filter(|case| problem.is_demanding(case));
            cases.extend(demanding.flat_map(|case| problem.twins(case)).collect::<Vec<_>>());
            if cases.is_empty() {
                break;
            }
            count += self.pass(program, &cases, patience, Duration::ZERO).await?;
        }
        Ok(count)
    }
}
