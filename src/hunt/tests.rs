//! Whole hunts, of programs that are functions, by a clock that only they move.

use std::cell::Cell;
use std::time::Duration;

use super::findings::Circumstance;
use super::*;
use crate::grid::Dir;
use crate::judge::mistake::Mistake::{self, *};
use crate::judge::mistake::{mirror, tilt};
use crate::judge::{Case, Problem};
use crate::puzzle::Board;
use crate::text::Reader;
use crate::work::SeededRng;

const PROBLEM: Problem = Problem::MarbleEscape2;

fn plan(problem: Problem) -> Plan {
    Plan::new(problem, Runtime::Python).fresh_time(Duration::ZERO)
}

/// Has up to `at_once` jobs out, and finishes them in a random order. Returns the time that they took too.
fn timed_hunt(plan: Plan, at_once: usize, program: impl Fn(&Job) -> Outcome) -> (Findings, Duration) {
    let (mut hunt, mut out, mut clock, mut rng) = (Hunt::new(plan), Vec::new(), Duration::ZERO, SeededRng::new(1, 0));
    loop {
        match if out.len() < at_once { hunt.step(clock) } else { Step::Wait } {
            Step::Run(job) => out.push(job),
            Step::Wait => {
                let job = out.swap_remove(rng.below(out.len()));
                let mut outcome = program(&job);
                if outcome.time > job.time_limit() {
                    outcome = Outcome { time: job.time_limit(), ..Outcome::new(Ending::TimedOut, "") };
                }
                clock += outcome.time;
                hunt.record(job, outcome);
            }
            Step::Done(findings) => return (*findings, clock),
        }
    }
}

fn hunt(plan: Plan, program: impl Fn(&Job) -> Outcome) -> Findings {
    timed_hunt(plan, 1, program).0
}

fn board(problem: Problem, job: &Job) -> Option<Board> {
    Board::only(Reader::from(job.input()).expecting(problem.puzzle())).ok()
}

fn prints(output: impl ToString + Copy) -> Outcome {
    Outcome::new(Ending::Exited(0), output.to_string() + "\n")
}

fn answer(problem: Problem, model: tilt::Model<'_>, job: &Job) -> i64 {
    match board(problem, job) {
        Some(Board::Tilt(board)) => model.answer(problem, &board),
        Some(Board::Mirror(board)) => mirror::Model::new(model.mistakes).answer(&board),
        None => -1,
    }
}

fn with(mistakes: &[Mistake], job: &Job) -> i64 {
    answer(PROBLEM, tilt::Model::new(mistakes), job)
}

fn broken(findings: &Findings) -> Vec<&str> {
    findings.rules().iter().filter(|rule| rule.holds == Some(false)).map(|rule| rule.name).collect()
}

#[test]
fn a_right_program_keeps_every_rule() {
    for problem in [Problem::MarbleEscape, Problem::MarbleEscape3, Problem::MarbleEscape4, Problem::TombRaider] {
        let findings = hunt(plan(problem), |job| prints(Case::legal(problem, board(problem, job).unwrap()).expected()));
        assert!(
            findings.counterexample().is_none() && findings.symptoms().is_empty() && findings.warnings().is_empty()
        );
        assert!(findings.rules().iter().all(|rule| rule.holds == Some(true)));
    }
}

#[test]
fn each_mistake_breaks_its_own_rule_first() {
    for (mistake, rule) in [
        (Accepts11, "over-ten-tilts"),
        (Rejects10, "ten-tilts"),
        (BothFallingWins, "both-falling"),
        (BlueFallingEndsSearch, "search-goes-on"),
        (BlueFallingSkipsRest, "search-goes-on"),
        (BlueFallingIgnored, "blue-falling"),
        (BlueClimbsOut, "blue-falling"),
        (BlueRollsBackOut, "both-falling"),
        (VisitedRedOnly, "only-blue-moves"),
        (VisitedSeparately, "detour"),
        (DfsKeepsVisited, "shorter-way"),
        (OverlapAllowed, "one-stops-the-other"),
        (WrongOneStepsBack, "one-stops-the-other"),
        (RedAlwaysFirst, "front-marble-first"),
        (BlueAlwaysFirst, "front-marble-first"),
        (RearAlwaysFirst, "front-marble-first"),
        (RedMustMove, "only-blue-moves"),
        (BothMustMove, "only-red-moves"),
        (StartCellsBlock, "start-cells"),
        (RollsOverHole, "hole-on-the-way"),
    ] {
        for (problem, order) in
            [(PROBLEM, Dir::ALL), (Problem::MarbleEscape, [Dir::Down, Dir::Left, Dir::Up, Dir::Right])]
        {
            let mistakes = [mistake];
            let findings = hunt(plan(problem), |job| {
                prints(answer(problem, tilt::Model { order, ..tilt::Model::new(&mistakes) }, job))
            });
            let rule = if (problem, rule) == (Problem::MarbleEscape, "shorter-way") { "way-within-ten" } else { rule };
            assert_eq!(broken(&findings), [rule], "{problem}: {mistake:?}");
            assert!(findings.mistakes().eq([mistake.name()]), "{problem}: {mistake:?}");
        }
    }
}

#[test]
fn each_mirror_mistake_breaks_its_own_rule_first() {
    for (mistake, rule) in [
        (WallsAbsorb, "outer-wall"),
        (ObstaclesIgnored, "obstacle"),
        (MirrorsSwapped, "slash"),
        (SidesCountAsFaces, "face-to-face"),
        (OwnSideAllowed, "own-side"),
        (FirstFitNotCheapest, "cheaper-state"),
        (BlockedStateCounted, "obstacle"),
    ] {
        // The large boards would only make this slow.
        let findings = hunt(plan(Problem::TombRaider), |job| match job.input().len() {
            ..200 => prints(answer(Problem::TombRaider, tilt::Model::new(&[mistake]), job)),
            _ => Outcome { time: Duration::MAX, ..prints(0) },
        });
        assert_eq!(broken(&findings)[0], rule, "{mistake:?}");
    }
}

#[test]
fn a_slip_in_some_directions_is_placed_in_them() {
    for mistakes in [[RearAlwaysFirst], [OverlapAllowed], [WrongOneStepsBack], [BothFallingWins]] {
        for model in tilt::Model::variants(PROBLEM, &mistakes).filter(|model| model.only.contains(&Dir::Up)) {
            let findings = hunt(plan(PROBLEM), |job| prints(answer(PROBLEM, model, job)));
            let failing: Vec<_> =
                findings.rules().iter().filter(|rule| rule.holds == Some(false)).map(|rule| &rule.only).collect();
            assert_eq!(failing, [model.only], "{mistakes:?}");
        }
    }
}

#[test]
fn a_win_that_is_tested_before_the_limit_is_named() {
    for model in tilt::Model::variants(PROBLEM, &[Accepts11]).skip(1).step_by(7) {
        let findings = hunt(plan(PROBLEM), |job| prints(answer(PROBLEM, model, job)));
        assert!(
            findings.mistakes().eq(["accepts-11"]) && findings.failure.unwrap().diagnosis.unwrap().tests_win_first,
            "{:?} {:?}",
            model.overshoot,
            model.order
        );
    }
}

#[test]
fn the_findings_do_not_depend_on_how_many_jobs_are_out() {
    let program = |job: &Job| prints(with(&[VisitedSeparately, RedAlwaysFirst], job));
    let [one, many] = [1, 7].map(|at_once| format!("{:?}", timed_hunt(plan(PROBLEM), at_once, program).0));
    assert_eq!(one, many);
}

#[test]
fn a_program_that_never_wins_is_named_only_if_it_wins_with_a_zero() {
    assert_eq!(hunt(plan(PROBLEM), |_| prints(-1)).mistakes().count(), 0);
    let looks_for_zero = |job: &Job| match job.input().rsplit_once('0').filter(|_| !job.input().contains('O')) {
        Some((before, after)) => prints(Case::legal(PROBLEM, format!("{before}O{after}").parse().unwrap()).number()),
        None => prints(-1),
    };
    assert!(hunt(plan(PROBLEM), looks_for_zero).mistakes().eq(["hole-is-digit-zero"]));
}

#[test]
fn the_words_for_impossible_are_told_apart() {
    for (word, symptom, name) in [
        ("None", Symptom::NotANumber, "nothing-for-impossible"),
        ("", Symptom::NoOutput, "nothing-for-impossible"),
        ("0", Symptom::WrongAnswer, "zero-for-impossible"),
        ("987654321", Symptom::WrongAnswer, "other-for-impossible"),
    ] {
        let findings = hunt(plan(PROBLEM), |job| match with(&[BothFallingWins], job) {
            -1 => prints(word),
            tilts => prints(tilts),
        });
        assert_eq!(
            (findings.symptoms(), findings.mistakes().collect()),
            (vec![symptom], vec![name, "both-falling-wins"])
        );
    }
}

#[test]
fn one_hunt_gets_past_a_local_file_and_debug_prints() {
    let source = || {
        plan(PROBLEM)
            .source("main.py", "# open('old.txt')\nlog = open('log.txt', 'w')\nsys.stdin = open('boards/1.in')")
    };
    let program = |mistakes: &[Mistake], job: &Job| match job.file() {
        Some("boards/1.in") => prints(&format!("3 4\nstart\n{}", with(mistakes, job))),
        _ => Outcome { has_read_input: false, ..Outcome::new(Ending::Exited(1), "") },
    };
    let findings = hunt(source(), |job| program(&[Accepts11], job));
    assert_eq!(findings.symptoms(), [Symptom::UnreadInput, Symptom::ExtraOutput, Symptom::WrongAnswer]);
    assert!(findings.mistakes().eq(["accepts-11"]));

    let findings = hunt(source(), |job| program(&[], job));
    assert_eq!(findings.symptoms(), [Symptom::UnreadInput, Symptom::ExtraOutput]);
    assert_eq!(findings.counterexample().unwrap().board().size().area(), 15);
    assert!(findings.rules().iter().all(|rule| rule.holds == Some(true)));
}

#[test]
fn an_answer_in_a_file_is_judged_there() {
    let writes = |number: i64| Outcome { written_file: Some(("out.txt".into(), number.to_string())), ..prints("") };
    let findings = hunt(plan(PROBLEM), |job| writes(with(&[Accepts11], job)));
    assert_eq!(findings.symptoms(), [Symptom::NoOutput, Symptom::WrongAnswer]);
    assert!(findings.mistakes().eq(["accepts-11"]));

    let findings = hunt(plan(PROBLEM), |job| writes(with(&[], job)));
    assert_eq!((findings.symptoms(), broken(&findings)), (vec![Symptom::NoOutput], vec![]));
}

#[test]
fn a_debugging_number_is_not_named_as_the_answer_for_impossible() {
    let answer = |job: &Job| Some(with(&[], job)).filter(|&n| n > 0).map_or(String::new(), |n| n.to_string());
    let findings = hunt(plan(PROBLEM), |job| prints(&format!("depth 0\n{}", answer(job))));
    assert_eq!((findings.mistakes().count(), broken(&findings)[0]), (0, "no-way"));
}

#[test]
fn a_program_that_never_finishes_breaks_no_rule() {
    for (ending, time) in [(Ending::TimedOut, Duration::MAX), (Ending::Flooded, Duration::from_millis(100))] {
        let findings = hunt(plan(PROBLEM), |_| Outcome { time, ..Outcome::new(ending.clone(), "1\n2\n") });
        assert!(findings.counterexample().is_some() && broken(&findings).is_empty(), "{ending:?}");
    }
}

#[test]
fn an_answer_that_comes_first_is_judged_there() {
    let findings = hunt(plan(PROBLEM), |job| prints(&format!("{}\n-1", with(&[RedMustMove], job))));
    assert_eq!(findings.symptoms(), [Symptom::ExtraOutput, Symptom::WrongAnswer]);
    assert!(findings.mistakes().eq(["red-must-move"]));
}

#[test]
fn a_changing_answer_blames_no_rule() {
    let runs = Cell::new(0);
    let findings =
        hunt(plan(PROBLEM), |job| prints(if runs.replace(runs.get() + 1) % 40 == 39 { 99 } else { with(&[], job) }));
    assert_eq!(findings.symptoms(), [Symptom::Flaky]);
    assert!(broken(&findings).is_empty() && findings.mistakes().next().is_none());
}

#[test]
fn a_slow_search_gets_its_verdict_within_a_minute_and_breaks_no_rule() {
    for millis_per_cell in [40, 100, 300, 900] {
        let time = |job: &Job| Duration::from_millis(millis_per_cell * job.input().len() as u64 * 3 / 5);
        let (findings, clock) =
            timed_hunt(plan(PROBLEM), 1, |job| Outcome { time: time(job), ..prints(with(&[], job)) });
        assert!(
            clock < Duration::from_mins(1) && broken(&findings).is_empty(),
            "{millis_per_cell}: {clock:?} {:?}",
            broken(&findings)
        );
        match findings.failure {
            Some(failure) => {
                assert_eq!((failure.symptom, failure.circumstance), (Symptom::Timeout, Some(Circumstance::SlowSearch)));
            }
            None => assert!(findings.tally.skipped > 0 && matches!(findings.warnings[..], [Warning::Time(_)])),
        }
    }
}

#[test]
fn an_endless_loop_is_placed_by_the_rule_that_sets_it_off() {
    let (findings, clock) = timed_hunt(plan(PROBLEM), 1, |job| Outcome {
        time: if with(&[BothFallingWins], job) == with(&[], job) { Duration::from_millis(20) } else { Duration::MAX },
        ..prints(with(&[], job))
    });
    assert_eq!((findings.symptoms(), broken(&findings)), (vec![Symptom::Timeout], vec!["both-falling"]));
    assert!(clock < Duration::from_mins(1));
}

#[test]
fn a_slow_start_still_gets_its_fresh_boards() {
    let slow_start =
        |job: &Job| Outcome { time: Duration::from_millis(70), memory: 600 << 20, ..prints(with(&[], job)) };
    let findings = hunt(Plan::new(PROBLEM, Runtime::Node), slow_start);
    assert_eq!((findings.tally.fresh, findings.warnings()), (200, &[Warning::Memory(600 << 20)][..]));
}

#[test]
fn a_run_that_is_short_of_stack_is_no_failure_and_hides_none() {
    let is_deep = |job: &Job| job.input().starts_with("10 10");
    let program = |mistakes: &'static [Mistake]| {
        move |job: &Job| if is_deep(job) { Outcome::new(Ending::ShortOfStack, "") } else { prints(with(mistakes, job)) }
    };
    let (right, deep) = (hunt(plan(PROBLEM), |job| prints(with(&[], job))), hunt(plan(PROBLEM), program(&[])));
    assert!(deep.counterexample().is_none() && deep.too_deep.is_some() && deep.tally.unjudged > 0);
    assert_eq!(deep.warnings(), [Warning::Stack(deep.tally.unjudged)]);
    assert_eq!((deep.tally.fixed + deep.tally.unjudged, deep.tally.skipped), (right.tally.fixed, 0));
    assert!(hunt(plan(PROBLEM), program(&[BothFallingWins])).mistakes().eq(["both-falling-wins"]));
}
