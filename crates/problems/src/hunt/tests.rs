//! Whole hunts, of programs that are functions, by a clock that only they move.

use std::cell::Cell;
use std::time::Duration;

use super::situation::Situation;
use super::{BuiltIn, Diagnosed};
use crate::judge::mistake::Mistake::{self, *};
use crate::judge::mistake::{mirror, tilt};
use crate::judge::{Case, Problem};
use carom_hunt::{Symptom, Verdict};
use carom_job::{Ending, Job, Outcome, Runtime, Step, Warning};
use carom_prose::{Language, say};
use carom_puzzles::grid::Dir;
use carom_puzzles::puzzle::Board;
use carom_puzzles::text::Reader;
use carom_puzzles::work::SeededRng;

type Plan = carom_hunt::Plan<BuiltIn>;
type Hunt = carom_hunt::Hunt<BuiltIn>;
type Findings = carom_hunt::Findings<Diagnosed>;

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
                    outcome = taking(Outcome::new(Ending::TimedOut, ""), job.time_limit());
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

fn taking(mut outcome: Outcome, time: Duration) -> Outcome {
    outcome.time = time;
    outcome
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
            _ => taking(prints(0), Duration::MAX),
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
            findings.mistakes().eq(["accepts-11"])
                && findings.explanation().diagnosis.as_ref().unwrap().tests_win_first,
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
    let program = |mistakes: &[Mistake], job: &Job| {
        if let Some("boards/1.in") = job.file() {
            prints(&format!("3 4\nstart\n{}", with(mistakes, job)))
        } else {
            let mut outcome = Outcome::new(Ending::Exited(1), "");
            outcome.has_read_input = false;
            outcome
        }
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
    let writes = |number: i64| {
        let mut outcome = prints("");
        outcome.written_file = Some(("out.txt".into(), number.to_string()));
        outcome
    };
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
        let findings = hunt(plan(PROBLEM), |_| taking(Outcome::new(ending.clone(), "1\n2\n"), time));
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
fn a_failure_that_repeats_is_shown_before_one_that_does_not() {
    let (runs, first) = (Cell::new(0), PROBLEM.suite().next().unwrap().case().board().to_string());
    let by_chance = |job: &Job| job.input() == first && runs.replace(runs.get() + 1) == 0;
    let findings = hunt(plan(PROBLEM), |job| prints(if by_chance(job) { 99 } else { with(&[Accepts11], job) }));
    assert_eq!((findings.symptoms(), broken(&findings)), (vec![Symptom::WrongAnswer], vec!["over-ten-tilts"]));
}

fn json(findings: &Findings) -> serde_json::Value {
    serde_json::to_value(findings.json()).unwrap()
}

fn cause(findings: &Findings) -> String {
    let cause = &json(findings)["cause"];
    [&cause["kind"], &cause["name"]].map(|word| word.as_str().unwrap_or("none")).join(" ")
}

#[test]
fn a_pattern_is_the_cause_and_says_only_what_was_seen() {
    let doubled = hunt(plan(PROBLEM), |job| prints(Some(with(&[], job)).filter(|&n| n > 0).map_or(-1, |n| 2 * n)));
    assert_eq!(cause(&doubled), "pattern multiplied");
    assert!(!doubled.text(Language::English, 200).contains("Broken rule"));

    let crashes = |job: &Job| job.input().starts_with("10 ");
    let constant =
        hunt(plan(PROBLEM), |job| if crashes(job) { Outcome::new(Ending::Exited(1), "") } else { prints(7) });
    assert!(constant.text(Language::English, 200).contains("crashed or did not finish on the other"));
}

#[test]
fn a_rule_is_blamed_only_if_the_program_is_right_without_its_situation() {
    let mirror = |program: fn(i64, &str) -> i64| {
        hunt(plan(Problem::TombRaider), |job| match job.input().len() {
            ..2000 => prints(program(answer(Problem::TombRaider, tilt::Model::new(&[]), job), job.input())),
            _ => Outcome::new(Ending::ShortOfStack, ""),
        })
    };
    // This fails the boards of the first rule, and has nothing to do with the outer wall.
    let counts_letters = mirror(|right, board| if right < 0 { right } else { board.matches('H').count() as i64 });
    assert_eq!(broken(&counts_letters)[0], "outer-wall");
    assert_ne!(cause(&counts_letters), "rule outer-wall");
    assert_eq!(cause(&mirror(|right, board| right + i64::from(board.contains("/H")) * (right + 2))), "rule slash");
}

#[test]
fn failures_that_no_rule_has_are_compared_with_the_other_boards() {
    let is_late = |job: &Job| with(&[BothFallingWins], job) > 3;
    let findings = hunt(plan(PROBLEM), |job| prints(with(if is_late(job) { &[BothFallingWins] } else { &[] }, job)));
    assert_eq!((cause(&findings).as_str(), broken(&findings)), ("situation both-fall", vec![]));
}

#[test]
fn a_mark_shows_what_debug_prints_cost() {
    let score = hunt(plan(PROBLEM).graded(), |job| prints(&format!("start\n{}", with(&[], job)))).score().unwrap();
    assert_eq!((score.passed, score.mark, score.forgiven_mark), (0, 0, 100));
}

#[test]
fn a_slow_search_breaks_no_rule_and_passes_only_if_it_keeps_the_limit_on_every_board() {
    let prepared = hunt(plan(PROBLEM), |job| prints(with(&[], job))).runs();
    for (millis_per_byte, verdict) in
        [(24, Verdict::Pass), (60, Verdict::Pass), (180, Verdict::Timeout), (540, Verdict::Timeout)]
    {
        let time = |job: &Job| Duration::from_millis(millis_per_byte * job.input().len() as u64);
        let findings = hunt(plan(PROBLEM), |job| taking(prints(with(&[], job)), time(job)));
        assert_eq!((findings.verdict(), broken(&findings)), (verdict, vec![]), "{millis_per_byte}");
        match findings.counterexample() {
            Some(case) => assert!(millis_per_byte * case.board().to_string().len() as u64 > 8000),
            None => assert_eq!(findings.runs(), prepared),
        }
        assert_eq!(json(&findings)["cause"], serde_json::Value::Null);
    }
}

#[test]
fn an_endless_loop_is_placed_by_its_rule_within_two_time_limits() {
    let hangs = |job: &Job| with(&[BothFallingWins], job) != with(&[], job);
    let time = |job: &Job| if hangs(job) { Duration::MAX } else { Duration::from_millis(2) };
    let (findings, clock) = timed_hunt(plan(PROBLEM), 1, |job| taking(prints(with(&[], job)), time(job)));
    assert_eq!((findings.symptoms(), broken(&findings)), (vec![Symptom::Timeout], vec!["both-falling"]));
    assert_eq!(findings.failure().unwrap().trial.outcome.time, Duration::from_secs(8));
    assert!(clock < Duration::from_secs(16), "{clock:?}");
}

#[test]
fn a_score_gives_every_test_the_whole_limit() {
    let time = |job: &Job| match with(&[], job) {
        -1 => Duration::MAX,
        1 => Duration::ZERO,
        _ => Duration::from_secs(7),
    };
    let findings = hunt(plan(PROBLEM).graded(), |job| taking(prints(with(&[], job)), time(job)));
    assert_eq!(findings.score().unwrap().passed, PROBLEM.suite().filter(|test| test.case().number() != "-1").count());
}

#[test]
fn a_hunt_that_is_stopped_among_the_prepared_boards_is_incomplete() {
    let mut hunt = Hunt::new(plan(PROBLEM));
    for _ in 0..5 {
        let Step::Run(job) = hunt.step(Duration::ZERO) else { panic!() };
        let outcome = prints(with(&[], &job));
        hunt.record(job, outcome);
    }
    hunt.stop();
    let Step::Done(findings) = hunt.step(Duration::ZERO) else { panic!() };
    assert_eq!((findings.verdict(), findings.runs()), (Verdict::Incomplete, 5));
    assert!(json(&findings)["skipped"].as_u64() > Some(100));
}

#[test]
fn a_warm_failure_counts_only_if_a_new_process_repeats_it() {
    let program = |mistakes: &'static [Mistake]| {
        move |job: &Job| {
            let mut outcome = prints(with(if job.may_be_warm() { &[Accepts11] } else { mistakes }, job));
            outcome.is_warm = job.may_be_warm();
            outcome
        }
    };
    assert_eq!(hunt(plan(PROBLEM).warm_runs(), program(&[])).verdict(), Verdict::Pass);
    let findings = hunt(plan(PROBLEM).warm_runs(), program(&[Accepts11]));
    assert!(findings.mistakes().eq(["accepts-11"]) && !findings.failure().unwrap().trial.outcome.is_warm);
}

#[test]
fn a_slow_start_still_gets_its_fresh_boards() {
    let slow_start = |job: &Job| {
        let mut outcome = taking(prints(with(&[], job)), Duration::from_millis(70));
        outcome.memory = 600 << 20;
        outcome
    };
    let (findings, prepared) = (hunt(Plan::new(PROBLEM, Runtime::Node), slow_start), hunt(plan(PROBLEM), slow_start));
    assert_eq!((findings.runs() - prepared.runs(), findings.warnings()), (80, &[Warning::Memory(600 << 20)][..]));
}

#[test]
fn a_run_that_is_short_of_stack_is_no_failure_and_hides_none() {
    let is_deep = |job: &Job| job.input().starts_with("10 10");
    let program = |mistakes: &'static [Mistake]| {
        move |job: &Job| if is_deep(job) { Outcome::new(Ending::ShortOfStack, "") } else { prints(with(mistakes, job)) }
    };
    let (right, deep) = (hunt(plan(PROBLEM), |job| prints(with(&[], job))), hunt(plan(PROBLEM), program(&[])));
    assert_eq!((deep.verdict(), deep.runs()), (Verdict::Incomplete, right.runs()));
    assert!(matches!(deep.warnings(), [Warning::Stack(1..)]) && deep.text(Language::English, 80).contains("10 10\n"));
    assert!(hunt(plan(PROBLEM), program(&[BothFallingWins])).mistakes().eq(["both-falling-wins"]));
}

#[test]
fn every_situation_is_described() {
    let words = crate::MESSAGES.words(Language::Korean);
    for problem in [PROBLEM, Problem::TombRaider] {
        for case in (0..200).map(|number| crate::judge::fresh(problem, 5, number)) {
            assert!(Situation::all_of(&case).iter().all(|situation| !situation.describe(words).contains("situation")));
        }
    }
}

#[test]
fn every_mistake_and_rule_is_described() {
    let words = crate::MESSAGES.words(Language::Korean);
    for &problem in Problem::ALL {
        let findings = hunt(plan(problem), |_| Outcome::new(Ending::Exited(1), ""));
        let rules =
            findings.rules().iter().flat_map(|rule| ["rule", "broken"].map(|kind| format!("{kind}-{}", rule.name)));
        for id in Mistake::of(problem).map(|mistake| format!("mistake-{}", mistake.name())).chain(rules) {
            assert_ne!(say!(words, &id, limit = "none", impossible = 0), id);
        }
    }
}
