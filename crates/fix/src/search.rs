//! The course of the search: single edits, then those that are slow to examine, then pairs.

use std::cmp::Reverse;
use std::time::Duration;

use carom_hunt::Problem;
use carom_job::Runs;

use crate::diff::Diff;
use crate::evidence::{Evidence, Verdicts};
use crate::examination::{Candidate, Examiner, NoFix};
use crate::repair::{Fix, NearMiss, Repair, Unproved};
use crate::round::{Round, ScreenedEdit};
use crate::tester::{Progress, Tester};

/// How many partial fixes are run on all known cases, and how many of those are built on.
const PARTIAL_FIXES: [usize; 2] = [6, 3];
/// A partial fix mends this many cases for each that it breaks.
const MENDED_PER_BROKEN: usize = 2;

/// An edited source that mends some cases, and on which a second edit is tried.
struct PartialFix<C> {
    source: String,
    verdicts: Verdicts<C>,
    near_miss: NearMiss,
    broken: usize,
}

struct Search<'a, P: Problem> {
    tester: &'a Tester<'a, P>,
    examiner: Examiner<'a, P>,
    /// How much longer a better fix gets to turn up.
    spare_time: Duration,
}

/// The edits of one round that are neither out nor a fix.
#[derive(Default)]
struct Undecided {
    /// They mend only some cases.
    partial: Vec<ScreenedEdit>,
    /// They have failed no case, but make the program slow, as dropping a visited mark does.
    unfinished: Vec<Candidate>,
}

/// Searches until it is done, or for as long as `budget`. The driver makes `threads` runs at once.
pub async fn search<P: Problem>(
    evidence: &Evidence<P>,
    runs: Runs,
    (budget, threads): (Duration, usize),
    progress: &Progress,
) -> Repair {
    let tester = &Tester { runs, evidence, progress, budget, threads };
    let spare_time = (budget / 15).min(Duration::from_millis(600));
    let search = Search { tester, examiner: Examiner::new(tester, spare_time * 2).await, spare_time };
    let (mut round, mut undecided) =
        (Round::new(tester, &evidence.source, &evidence.verdicts).await, Undecided::default());
    let half_if_needed = |Undecided { partial, unfinished }: &Undecided| {
        if partial.iter().all(|edit| edit.broken > 0) && unfinished.is_empty() { Duration::ZERO } else { budget / 2 }
    };
    let mut fix = search.sweep(&mut round, &mut undecided, half_if_needed).await;
    let partial_fixes =
        if fix.is_none() { search.partial_fixes(&round, &mut undecided.partial).await } else { Vec::new() };
    let mut is_complete = true;
    for partial in &partial_fixes {
        if fix.is_none() && !tester.is_out_of_time() {
            let (mut second, share) =
                (Round::new(tester, &partial.source, &partial.verdicts).await, tester.time_left() / 3);
            fix = search.sweep(&mut second, &mut Undecided::default(), |_| share).await;
            is_complete &= second.is_done();
        }
    }
    if fix.is_none() {
        fix = search.sweep(&mut round, &mut undecided, |_| Duration::ZERO).await;
    }
    let (source, is_past_obstacles) = (evidence.source.clone(), evidence.is_past_obstacles);
    let repair = Repair { source, is_past_obstacles, tried: progress.tried.get(), ..Repair::default() };
    if fix.is_some() {
        return Repair { fix, ..repair };
    }
    let unproved = undecided.unfinished.last().filter(|candidate| candidate.passed > 0).and_then(|candidate| {
        Some(Unproved { line: search.first_line(&round, candidate.edit)?, passed: candidate.passed })
    });
    let harmless = partial_fixes.iter().filter(|partial| partial.broken == 0);
    // Many an edit mends a few cases by luck.
    let is_evidence = |near_miss: &NearMiss| near_miss.mended >= 5 && 2 * near_miss.mended > near_miss.failing;
    let mut closest: Vec<_> = harmless.map(|partial| partial.near_miss).filter(is_evidence).collect();
    closest.dedup_by_key(|near_miss| near_miss.line);
    Repair { unproved, closest, is_out_of_time: tester.is_out_of_time() || !is_complete, ..repair }
}

impl<P: Problem> Search<'_, P> {
    /// Tries edits while more time is left than `reserve` asks to keep. Unfinished examinations then go on to their end.
    async fn sweep(
        &self,
        round: &mut Round<'_, P>,
        undecided: &mut Undecided,
        reserve: impl Fn(&Undecided) -> Duration,
    ) -> Option<Fix> {
        let (tester, mut best, mut end) = (self.tester, None, Duration::ZERO);
        while !round.is_done() && tester.time_left() > if best.is_some() { end } else { reserve(undecided) } {
            let mut screened = round.screen().await;
            screened.sort_by_key(|screened| round.batch.edits[screened.edit].rank());
            for screened @ ScreenedEdit { edit, .. } in screened {
                let pause = tester.time_left().saturating_sub(tester.budget / 8);
                if !screened.passes_all() {
                    undecided.partial.push(screened);
                } else if let Some(fix) = self.examine(round, Candidate { edit, passed: 0 }, undecided, pause).await {
                    end = end.max(tester.time_left().saturating_sub(self.spare_time));
                    round.keep_better_than(edit);
                    best = Some(fix);
                    break;
                }
            }
        }
        undecided
            .unfinished
            .sort_by_key(|candidate| (candidate.passed, Reverse(round.batch.edits[candidate.edit].rank())));
        while best.is_none() && !tester.is_out_of_time() {
            let candidate = undecided.unfinished.pop()?;
            best = self.examine(round, candidate, undecided, Duration::ZERO).await;
        }
        best
    }

    async fn examine(
        &self,
        round: &mut Round<'_, P>,
        mut candidate: Candidate,
        undecided: &mut Undecided,
        reserve: Duration,
    ) -> Option<Fix> {
        match self.examiner.examine(round, &mut candidate, reserve).await {
            Ok(fix) => return Some(fix),
            Err(NoFix::Unfinished) => undecided.unfinished.push(candidate),
            Err(NoFix::Fails(case)) => {
                let broken = usize::from(round.learn(&case).await);
                undecided.partial.push(ScreenedEdit { edit: candidate.edit, broken, unmended: 0 });
            }
            Err(NoFix::DoesNotBuild) => {}
        }
        None
    }

    fn first_line(&self, round: &Round<P>, edit: usize) -> Option<usize> {
        let source = &self.tester.evidence.source;
        Diff::new(source, &round.batch.edits[edit].source(source)).lines().first().copied()
    }

    /// Those that mend the most, best first.
    async fn partial_fixes(&self, round: &Round<'_, P>, screened: &mut [ScreenedEdit]) -> Vec<PartialFix<P::Case>> {
        screened.sort_by_key(|screened| {
            (screened.unmended + MENDED_PER_BROKEN * screened.broken, round.batch.edits[screened.edit].rank())
        });
        let mut found = Vec::new();
        for screened in screened.iter().take(3 * PARTIAL_FIXES[0]) {
            if found.len() < PARTIAL_FIXES[0] {
                found.extend(self.partial_fix(round, screened.edit).await);
            }
        }
        found.sort_by_key(|partial| Reverse(partial.near_miss.mended - partial.broken));
        found.truncate(PARTIAL_FIXES[1]);
        found
    }

    async fn partial_fix(&self, round: &Round<'_, P>, edit: usize) -> Option<PartialFix<P::Case>> {
        let (tester, program) = (self.tester, &round.batch.edited(edit)?);
        let Evidence { source, verdicts: Verdicts { failing, passing }, .. } = tester.evidence;
        let mut failures = tester.all(failing.iter().map(|case| tester.fails(program, case, round.patience()))).await;
        let (mended, mut broken) = (failures.iter().filter(|&&has_failed| !has_failed).count(), 0);
        let is_too_many = |&has_failed: &bool| {
            broken += usize::from(has_failed);
            broken > mended / MENDED_PER_BROKEN
        };
        let others =
            passing.iter().filter(|_| mended > 0).map(|case| tester.fails(program, case, round.patience() * 4));
        failures.extend(tester.until(Duration::ZERO, others, is_too_many).await);
        if tester.is_out_of_time() || mended == 0 || broken > mended / MENDED_PER_BROKEN {
            return None;
        }
        let learnt = round.failing_cases().map(|case| (case.clone(), true));
        let verdicts = Verdicts::of(failing.iter().chain(passing).cloned().zip(failures).chain(learnt));
        let near_miss = NearMiss { line: self.first_line(round, edit)?, mended, failing: failing.len() };
        Some(PartialFix { source: round.batch.edits[edit].source(source), verdicts, near_miss, broken })
    }
}
