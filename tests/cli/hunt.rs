use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::{carom, outcome};

const SOURCE: &str = include_str!("learner.rs");

static LEARNER: LazyLock<PathBuf> = LazyLock::new(|| {
    let program =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join("learner").with_extension(std::env::consts::EXE_EXTENSION);
    Command::new("rustc").args(["--edition=2021", "tests/cli/learner.rs", "-o"]).arg(&program).assert().success();
    program
});

/// The limits on time are far off, so that a busy machine changes nothing.
fn hunt(slip: &str, flags: &str) -> Command {
    let mut command = carom(&format!("hunt --problem 13460 --seed 1 --time 0s --shrink-time 10m {flags}"));
    if !flags.contains("--timeout") {
        command.args(["--timeout", "5m"]);
    }
    command.arg("--").arg(&*LEARNER).env("SLIP", slip).env("RUST_BACKTRACE", "0");
    command
}

fn report(slip: &str, flags: &str) -> Value {
    let (status, output, errors) = outcome(&mut hunt(slip, &format!("--json {flags}")));
    assert_eq!(status, i32::from(slip != "none"), "{errors}");
    serde_json::from_str(&output).unwrap()
}

#[test]
fn a_right_program_passes_and_is_not_called_proved() {
    assert_eq!(report("none", "")["verdict"], "pass");
    assert!(outcome(&mut hunt("none", "")).1.replace('\n', " ").contains("does not prove"));
}

#[test]
fn known_mistakes_are_named_and_others_are_not() {
    for slip in ["accepts-11", "both-falling-wins", "visited-red-only", "wrong-one-steps-back"] {
        let report = report(slip, "");
        assert_eq!((&report["verdict"], &report["mistakes"]), (&json!("wrong-answer"), &json!([slip])));
        assert_eq!(report["minimal"], true);
    }
    assert_eq!(report("no-seventh-tilt-up", "")["mistakes"], json!([]));
}

#[test]
fn the_checklist_says_which_rule_fails_and_where() {
    let report = report("wrong-one-steps-back", "");
    let rule = |name: &str| report["rules"].as_array().unwrap().iter().find(|rule| rule["name"] == name).unwrap();
    assert_eq!(rule("red-alone"), &json!({"name": "red-alone", "holds": true, "only": []}));
    assert_eq!(rule("one-stops-the-other"), &json!({"name": "one-stops-the-other", "holds": false, "only": ["R"]}));
    assert_eq!(rule("front-marble-first")["holds"], Value::Null);
}

#[test]
fn a_command_gets_its_local_file_and_nothing_is_written_where_the_user_is() {
    let folder = tempfile::tempdir().unwrap();
    let (_, output, _) = outcome(hunt("accepts-11", "--json").env("BOARD_FILE", "input.txt").current_dir(&folder));
    let report: Value = serde_json::from_str(&output).unwrap();
    assert_eq!(
        (&report["symptoms"], &report["mistakes"]),
        (&json!(["unread-input", "wrong-answer"]), &json!(["accepts-11"]))
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_counterexample_is_the_smallest_on_any_threads() {
    let one = report("both-falling-wins", "--threads 1");
    assert_eq!(one["board"].as_str().unwrap().parse::<carom::tilt::Board>().unwrap().size().area(), 15);
    assert_eq!((&one["expected"], &one["got"]), (&json!("-1"), &json!("1")));
    assert_eq!(report("both-falling-wins", "--threads 4"), one);
}

#[test]
fn each_kind_of_failure_has_its_own_report_in_both_languages() {
    for (symptom, verdict, english, korean) in [
        ("crash", "crash", "no answer \\u{1b}", "런타임 에러"),
        ("stack-overflow", "crash", "Stack overflow", "스택 오버플로"),
        ("extra-output", "wrong-answer", "Extra text", "다른 내용"),
        ("not-a-number", "wrong-answer", "nothing-for-impossible", "정수가 아닙니다"),
        ("no-output", "wrong-answer", "No output", "출력이 없습니다"),
        ("flood", "wrong-answer", "flood", "출력 초과"),
        ("unread-input", "wrong-answer", "never read", "읽지 않았습니다"),
    ] {
        let report = report(symptom, "");
        assert_eq!((&report["symptom"], &report["verdict"]), (&json!(symptom), &json!(verdict)));
        assert!(outcome(&mut hunt(symptom, "")).1.contains(english), "{symptom}");
        assert!(outcome(&mut hunt(symptom, "--lang ko")).1.contains(korean), "{symptom}");
    }
    assert_eq!(report("timeout", "--timeout 300ms")["verdict"], "timeout");
}

#[test]
fn a_source_file_is_compiled_wherever_it_lies_and_its_cases_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (source, cases) = (folder.path().join("구슬 탈출; $(2).rs"), folder.path().join("my cases"));
    std::fs::write(
        &source,
        format!(
            "\u{feff}{}",
            SOURCE.replace(r#"std::env::var("SLIP").unwrap_or_default()"#, r#"String::from("accepts-11")"#)
        ),
    )
    .unwrap();
    let hunt = || outcome(carom("hunt --problem 13460 --timeout 5m --save").arg(&cases).arg(&source));
    for number in [1, 2] {
        assert!(hunt().1.contains("Likely mistake: accepts-11"));
        let saved = cases.join(format!("counterexample-{number}.in"));
        assert_eq!(outcome(carom("solve --problem 15653").arg(&saved)).1, "11\n");
        assert_eq!(std::fs::read_to_string(saved.with_extension("out")).unwrap(), "-1\n");
    }
    std::fs::write(&source, "fn main() { missing(); }").unwrap();
    let (status, _, errors) = hunt();
    assert!(status == 2 && errors.contains("does not compile") && errors.contains("$(2).rs:1:13"), "{errors}");
    let (status, _, errors) = outcome(carom("hunt --problem 13460").arg(&source).env("PATH", ""));
    assert!(status == 2 && errors.contains("Rust needs rustc"), "{errors}");
}

#[test]
fn a_report_fits_a_screen_and_leads_with_its_cause() {
    for (slip, cause) in [
        ("accepts-11", "accepts-11"),
        ("wrong-one-steps-back", "wrong-one-steps-back"),
        ("no-seventh-tilt-up", "Cause:"),
    ] {
        let [short, detailed] = ["", "--details"].map(|flags| outcome(&mut hunt(slip, flags)).1);
        assert!(short.lines().count() <= 24 && short.lines().take(3).any(|line| line.contains(cause)), "{short}");
        assert!(detailed.contains("Hold") && !short.contains("Hold"), "{detailed}");
    }
}

#[test]
fn own_tests_are_run_too_and_must_be_right() {
    let folder = crate::class::class(&[("1.in", "\u{feff}3 7\r\n#######\r\n#O.R.B#\r\n#######"), ("1.out", "-1")]);
    let flags = format!("--tests {}", folder.path().display());
    assert_eq!(report("none", &flags)["runs"], report("none", "")["runs"].as_u64().unwrap() + 1);
    std::fs::write(folder.path().join("1.out"), "1").unwrap();
    assert!(matches!(outcome(&mut hunt("none", &flags)), (2, _, errors) if errors.contains("1.in is wrong")));
}

#[test]
fn a_hunt_that_the_users_own_limit_cuts_short_is_incomplete() {
    let (status, output, _) = outcome(&mut hunt("none", "--json --total-time 0s"));
    let report: Value = serde_json::from_str(&output).unwrap();
    assert_eq!((status, &report["verdict"], &report["runs"]), (3, &json!("incomplete"), &json!(0)));
}

/// The grandchild inherits the write end of a pipe, so the read ends only once it is gone.
#[cfg(unix)]
#[test]
fn the_whole_process_tree_ends_on_a_timeout_and_on_an_interrupt() {
    for (program, status) in [("sleep 900 & wait", 1), ("sleep 900 & kill -INT $PPID; wait", 3)] {
        let script =
            format!("exec \"$0\" hunt --problem 13460 --timeout 300ms --shrink-time 0s -- sh -c '{program}' 3>&1");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_carom")]);
        assert_eq!(outcome(&mut shell).0, status);
    }
}
