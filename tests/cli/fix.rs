//! `hunt --fix`, on one solution in each language with slips put into it.

use serde_json::{Value, json};

use crate::solutions::{JAVA, JAVASCRIPT, NATIVE, right_python, slipped};
use crate::{carom, outcome};

/// The report. The source is as it was afterwards, and the temporary folder empty.
fn hunt(name: &str, source: &str, flags: &str) -> String {
    let [folder, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join(name), source).unwrap();
    let mut command = carom(&format!("hunt --problem 13460 --seed 1 --time 0s --fix --fix-time 20m {flags} {name}"));
    let (status, output, errors) = outcome(command.current_dir(&folder).env("TMPDIR", temporary.path()));
    assert_eq!((status, errors.as_str()), (1, ""));
    assert_eq!(std::fs::read_to_string(folder.path().join(name)).unwrap(), source);
    assert_eq!([folder, temporary].map(|folder| folder.path().read_dir().unwrap().count()), [1, 0]);
    output
}

fn report(name: &str, source: &str) -> Value {
    serde_json::from_str(&hunt(name, source, "--json")).unwrap()
}

#[test]
#[ignore = "needs gcc and g++; .ci/run includes it"]
fn a_slip_in_c_or_c_plus_plus_is_undone() {
    let fix = |name, slip| report(name, &slipped(NATIVE, &[slip]))["fix"].clone();
    assert_eq!(fix("a.c", ["< 10;", "< 11;"]), json!({"lines": [19], "source": NATIVE}));
    assert_eq!(fix("a.cpp", ["else blue -=", "else red -="]), json!({"lines": [26], "source": NATIVE}));
}

#[test]
#[ignore = "needs Node.js; .ci/run includes it"]
fn a_slip_in_javascript_is_undone() {
    let wrong = slipped(JAVASCRIPT, &[["'O') continue", "'O') break"]]);
    assert_eq!(report("a.js", &wrong)["fix"], json!({"lines": [9], "source": JAVASCRIPT}));
}

#[test]
#[ignore = "needs Java; .ci/run includes it"]
fn a_slip_in_java_is_undone() {
    let wrong = slipped(JAVA, &[["'O') continue", "'O') break"]]);
    assert_eq!(report("Marbles.java", &wrong)["fix"], json!({"lines": [18], "source": JAVA}));
}

#[test]
#[ignore = "needs Python; .ci/run includes it"]
fn two_slips_are_undone_with_the_lines_first_and_the_edit_last() {
    let wrong = slipped(&right_python(), &[["<= 10", "<= 11"], ["continue", "break"]]).replace('\n', "\r\n");
    let text = hunt("a.py", &wrong, "--lang ko");
    let (lines, edit) = text.split_once("고친 내용 (").unwrap();
    assert!(
        lines.contains("18, 23번째 줄을 보세요") && !lines.contains("[2] < 11") && edit.contains("[2] < 11"),
        "{text}"
    );
    assert!(edit.contains("   23 -                 break\n      +                 continue\n"), "{text}");
}

#[test]
#[ignore = "needs Python; .ci/run includes it"]
fn an_edit_that_prints_a_second_answer_is_no_fix() {
    let printing =
        [["return tilts", "return print(tilts)"], ["return -1", "print(-1)"], ["print(fewest())", "fewest()"]];
    let right = slipped(&right_python(), &printing);
    let wrong = slipped(&right, &[["continue", "print(-1)\n                return"]]);
    assert_eq!(report("a.py", &wrong)["fix"]["source"], right);
}

#[test]
#[ignore = "needs Python; .ci/run includes it"]
fn a_source_that_the_judge_would_still_refuse_is_no_fix() {
    let wrong = slipped(
        &right_python(),
        &[["continue", "break"], ["import deque\n", "import deque; import sys; sys.stdin = open('in.txt')\n"]],
    );
    let report = report("a.py", &wrong);
    assert_eq!((&report["fix"], &report["closest"]), (&Value::Null, &json!([23])));
}

#[test]
#[ignore = "needs Python; .ci/run includes it"]
fn edits_that_loop_or_grow_without_end_come_to_no_fix() {
    let source = "rows = [input()]\nwhile len(rows) < 2:\n    rows += rows\nprint(-1)\n";
    let text = hunt("a.py", source, "").replace('\n', " ");
    assert!(text.contains("No fix found. None of") && !text.contains("Look at"), "{text}");
}

/// The program sends the interrupt itself, once an edit has changed its condition. Its `sleep` holds the pipe open.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python; .ci/run includes it"]
fn an_interrupt_ends_the_search_and_keeps_the_report() {
    let folder = tempfile::tempdir().unwrap();
    let source =
        "import os, sys\ninput()\nif '1' + '1' != '11':\n    os.system('kill -INT $CAROM_ID; sleep 900')\nprint(-1)\n";
    std::fs::write(folder.path().join("a.py"), source).unwrap();
    let script =
        "CAROM_ID=$$ TMPDIR=$PWD LANGUAGE=en exec \"$0\" hunt --problem 13460 --trusted --fix --fix-time 20m a.py 9>&1";
    let mut shell = assert_cmd::Command::new("sh");
    let (status, output, _) = outcome(shell.args(["-c", script, env!("CARGO_BIN_EXE_carom")]).current_dir(&folder));
    assert!(status == 130 && output.contains("Wrong answer") && output.contains("before it was done"), "{output}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn only_a_source_in_an_editable_language_is_searched() {
    let (status, _, errors) = outcome(&mut carom("hunt --problem 13460 --fix -- anything"));
    assert!(status == 2 && errors.contains("C, C++, Python, Java, JavaScript"), "{errors}");
}
