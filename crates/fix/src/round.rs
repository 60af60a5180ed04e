//! Trying each single edit of one source.

use std::cell::Cell;
use std::cmp::Reverse;
use std::time::Duration;

use carom_hunt::{Pace, Problem, TestCase, Trial};
use carom_job::{Ending, Program};

use crate::batch::Batch;
use crate::coverage::{self, Probes, REACHED, Reach};
use crate::dialect::Dialect;
use crate::edits::{self, Size};
use crate::evidence::Verdicts;
use crate::syntax::Syntax;
use crate::tester::Tester;

/// How many failing and passing cases an edit meets before the whole suite, to begin with.
const SAMPLE: [usize; 2] = [10, 14];
/// How many of each are run for coverage.
const COVERED: usize = 3;
/// An edited program gets this long, and a few times what the program takes as it is. Many edits loop, so most of
/// the search is spent waiting this out.
const LEAST_TIME: Duration = Duration::from_millis(8);
/// The same where a collector or a compiler may hold a run up.
const LEAST_PAUSED_TIME: Duration = Duration::from_millis(20);
/// And on a long case, where a program that crashes early says nothing of a mended one.
const LEAST_LONG_TIME: Duration = Duration::from_millis(600);
const SLOWDOWN: u32 = 4;
/// The edits in one schema. Later ones are compiled only if the earlier ones hold no fix.
const SCHEMA: usize = 500;
/// A right program can be far slower than one that gives up early, so a slow edit gets a second try with more time.
const SECOND_TRY: u32 = 12;
/// One slip can hide another, so half of a fix may break a few cases that passed by luck.
const MOST_BROKEN: usize = 2;

/// A case on which edits are screened.
struct ScreeningTest<C> {
    case: C,
    /// What the program takes on it, as it is.
    time: Duration,
    limit: Duration,
    /// How many edits have failed it.
    rejections: Cell<usize>,
}

/// How an edit that mends the counterexample fares on the other screening tests.
#[derive(Clone, Copy)]
pub(crate) struct ScreenedEdit {
    pub(crate) edit: usize,
    pub(crate) broken: usize,
    pub(crate) unmended: usize,
}

impl ScreenedEdit {
    pub(crate) fn passes_all(&self) -> bool {
        self.broken + self.unmended == 0
    }
}

/// Why an edit is out.
enum Rejection {
    Wrong,
    Slow,
}

pub(crate) struct Round<'a, P: Problem> {
    tester: &'a Tester<'a, P>,
    pub(crate) batch: Batch<'a>,
    /// The numbers of the edits that are still to try, in order.
    pending: Vec<usize>,
    /// Those that ran out of time without being plainly stuck. `None` once they are having their second try.
    slow: Option<Vec<usize>>,
    failing: Vec<ScreeningTest<P::Case>>,
    passing: Vec<ScreeningTest<P::Case>>,
    /// What the program takes on most cases.
    usual_time: Duration,
}

impl<'a, P: Problem> Round<'a, P> {
    pub(crate) async fn new(tester: &'a Tester<'a, P>, source: &'a str, verdicts: &Verdicts<P::Case>) -> Self {
        let syntax = Syntax::parse(source, tester.evidence.dialect);
        let (mut edits, probes) = (edits::list(&syntax, tester.evidence.problem.vocabulary()), Probes::new(&syntax));
        let count = edits.len();
        edits.extend(probes.edits.iter().cloned());
        let mut batch = Batch::new(&syntax, edits, false);
        batch.weave(tester, (count..batch.edits.len()).chain(0..count), probes.edits.len() + SCHEMA / 2, 1).await;
        let (pending, failing, passing) = (Vec::new(), Vec::new(), Vec::new());
        let mut round =
            Self { tester, batch, pending, slow: Some(Vec::new()), failing, passing, usual_time: Duration::ZERO };
        round.calibrate(verdicts).await;
        let reaches = if round.failing.is_empty() {
            // The fault shows only as the judge builds it, as undefined behaviour may.
            round.batch = Batch::new(&syntax, round.batch.edits, true);
            round.calibrate(verdicts).await;
            Vec::new()
        } else {
            tester.runs.all((count..round.batch.edits.len()).map(|probe| round.reach(probe))).await
        };
        let priority = |number: usize| {
            let edit = &round.batch.edits[number];
            let reach = probes.governing(&syntax, edit).and_then(|probe| reaches.get(probe)?.as_ref());
            Some((
                coverage::priority(&syntax, edit, reach, &tester.evidence.suspects, round.batch.is_costly(number))?,
                number,
            ))
        };
        let mut order: Vec<_> = (0..count).filter(|_| !round.failing.is_empty()).filter_map(priority).collect();
        order.sort_unstable();
        round.pending = order.into_iter().map(|(_, number)| number).collect();
        tester.progress.listed.update(|listed| listed + round.pending.len());
        round
    }

    /// Chooses the screening tests among the cases on which this build does as the judge's did, and times it on them.
    async fn calibrate(&mut self, verdicts: &Verdicts<P::Case>) {
        let (tester, program) = (self.tester, &self.batch.unedited());
        let passing = verdicts.passing.iter().step_by((verdicts.passing.len() * 3 / 4 / SAMPLE[1]).max(1));
        let mut passed =
            tester.all(passing.take(SAMPLE[1]).map(|case| tester.run(program, case, tester.time_limit() / 8))).await;
        passed.retain(|trial| !trial.has_failed());
        let mut times: Vec<_> = passed.iter().map(|trial| trial.outcome.time).collect();
        times.sort();
        self.usual_time = times.get(times.len() * 2 / 3).copied().unwrap_or_default();
        let failing = verdicts.failing.iter().take(SAMPLE[0]);
        let mut failed = tester.all(failing.map(|case| tester.run(program, case, patience(self.usual_time)))).await;
        failed.retain(|trial| trial.has_failed() && trial.outcome.ending != Ending::NotBuilt);
        [self.failing, self.passing] =
            [failed, passed].map(|trials| trials.into_iter().map(|trial| self.screening_test(trial)).collect());
        // Every edit runs on the first, and many on all. A slow case comes back if it turns out to be needed.
        for (tests, slowest) in [(&mut self.failing, 2), (&mut self.passing, 8)] {
            let quickest = tests.iter().map(|test| test.time).min().unwrap_or_default();
            tests.retain(|test| test.time <= slowest * quickest.max(LEAST_PAUSED_TIME / 4));
        }
    }

    fn screening_test(&self, trial: Trial<P::Case>) -> ScreeningTest<P::Case> {
        let time = trial.outcome.time;
        let expected = if trial.pace == Pace::InTime { time.max(self.usual_time) } else { self.usual_time };
        let least = match self.tester.evidence.dialect {
            _ if trial.case.is_long() => LEAST_LONG_TIME,
            Dialect::C | Dialect::Cpp | Dialect::Python => LEAST_TIME,
            Dialect::Java | Dialect::JavaScript => LEAST_PAUSED_TIME,
        };
        ScreeningTest { case: trial.case, time, limit: least + SLOWDOWN * expected, rejections: Cell::new(0) }
    }

    async fn reach(&self, probe: usize) -> Option<Reach> {
        let program = self.batch.edited(probe).filter(|_| !self.batch.is_costly(probe))?;
        let reached = async |tests: &[ScreeningTest<P::Case>]| {
            let mut reached = Vec::new();
            for test in tests.iter().take(COVERED) {
                reached.push(match self.tester.run(&program, &test.case, test.limit).await?.outcome.ending {
                    Ending::NotBuilt => return None,
                    // A run that was cut short might have got there yet.
                    ending => ending == Ending::Exited(REACHED) || ending == Ending::TimedOut,
                });
            }
            Some(reached)
        };
        Some(Reach { failing: reached(&self.failing).await?, passing: reached(&self.passing).await? })
    }

    /// The time for a run on any small case.
    pub(crate) fn patience(&self) -> Duration {
        patience(self.usual_time) * if self.slow.is_some() { 1 } else { 4 }
    }

    pub(crate) fn failing_cases(&self) -> impl Iterator<Item = &P::Case> {
        self.failing.iter().map(|test| &test.case)
    }

    pub(crate) fn is_done(&self) -> bool {
        self.pending.is_empty() && self.slow.as_ref().is_none_or(Vec::is_empty)
    }

    /// Drops the edits that would be no better a fix than this one.
    pub(crate) fn keep_better_than(&mut self, edit: usize) {
        let edits = &self.batch.edits;
        for numbers in [&mut self.pending].into_iter().chain(&mut self.slow) {
            numbers.retain(|&other| edits[other].rank() < edits[edit].rank());
        }
    }

    /// Tries edits for about a second, or until one passes every screening test.
    pub(crate) async fn screen(&mut self) -> Vec<ScreenedEdit> {
        let tester = self.tester;
        if self.pending.is_empty() {
            self.pending = self.slow.take().unwrap_or_default();
        }
        if self.pending.first().is_some_and(|&next| self.batch.is_waiting(next)) {
            self.batch.weave(tester, self.pending.iter().copied(), SCHEMA * tester.threads, tester.threads).await;
        }
        self.passing.sort_by_key(|test| Reverse(test.rejections.get()));
        let end = tester.time_left().saturating_sub(Duration::from_secs(1));
        let ready = self.pending.iter().take_while(|&&edit| !self.batch.is_waiting(edit)).map(|&edit| self.judge(edit));
        let results = tester.until(end, ready, |result| result.as_ref().is_ok_and(ScreenedEdit::passes_all)).await;
        tester.progress.tried.update(|tried| tried + if self.slow.is_some() { results.len() } else { 0 });
        let mut screened = Vec::new();
        for (edit, result) in self.pending.drain(..results.len()).zip(results) {
            match (result, &mut self.slow) {
                (Ok(result), _) => screened.push(result),
                (Err(Rejection::Slow), Some(slow)) => slow.push(edit),
                (Err(Rejection::Slow | Rejection::Wrong), _) => {}
            }
        }
        screened
    }

    /// `None` if the search has ended.
    async fn judge(&self, edit: usize) -> Option<Result<ScreenedEdit, Rejection>> {
        let Some(program) = &self.batch.edited(edit) else { return Some(Err(Rejection::Wrong)) };
        // A likely statement that was forgotten may well make the search larger, and there are few of those.
        let is_likely = matches!(self.batch.edits[edit].rank(), (Size::Statement, ..=2));
        let allowance = if self.slow.is_some() && !is_likely { 1 } else { SECOND_TRY };
        let mut broken = 0;
        for (index, test) in self.failing[..1].iter().chain(&self.passing).enumerate() {
            let trial = self.tester.run(program, &test.case, test.limit * allowance).await?;
            if trial.has_failed() {
                test.rejections.update(|count| count + 1);
                if index > 0 && trial.pace == Pace::InTime && broken < MOST_BROKEN {
                    broken += 1;
                    continue;
                }
                let may_be_slow = trial.pace != Pace::InTime && self.slow.is_some() && broken == 0;
                let is_slow = may_be_slow && (index > 0 || self.passes_easiest(program).await?);
                return Some(Err(if is_slow { Rejection::Slow } else { Rejection::Wrong }));
            }
        }
        let mut unmended = 0;
        for test in &self.failing[1..] {
            // The edit has earned more time by now.
            unmended += usize::from(self.tester.fails(program, &test.case, test.limit * allowance.max(4)).await?);
        }
        let is_gain = self.failing.len() - unmended > broken;
        Some(is_gain.then_some(ScreenedEdit { edit, broken, unmended }).ok_or(Rejection::Wrong))
    }

    async fn passes_easiest(&self, program: &Program) -> Option<bool> {
        let Some(easiest) = self.passing.iter().min_by_key(|test| test.time) else { return Some(false) };
        Some(!self.tester.fails(program, &easiest.case, easiest.limit).await?)
    }

    /// Adds a case that an edit failed after it had passed the screening. Returns whether the edit broke it.
    pub(crate) async fn learn(&mut self, case: &P::Case) -> bool {
        let Some(trial) = self.tester.run(&self.batch.unedited(), case, self.tester.time_limit()).await else {
            return true;
        };
        let (was_right, test) = (!trial.has_failed(), self.screening_test(trial));
        if was_right { &mut self.passing } else { &mut self.failing }.push(test);
        was_right
    }
}

fn patience(usual_time: Duration) -> Duration {
    (LEAST_PAUSED_TIME + SLOWDOWN * usual_time) * 16
}
