//! `hunt` on a folder. The submissions are in Rust, the one language whose compiler is sure to be here.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{carom, outcome};

pub(crate) fn printing(output: &str) -> String {
    format!("fn main() {{ std::io::stdin().lines().count(); println!({output:?}); }}")
}

pub(crate) fn class(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// The limits on time are far off, so that a busy machine changes nothing.
pub(crate) fn grade(folder: &TempDir, args: &str) -> (i32, String, String) {
    let mut command = carom(&format!("hunt --problem 13460 --seed 1 --time 0s --timeout 5m --shrink-time 10m {args}"));
    outcome(command.current_dir(folder))
}

#[test]
fn each_source_is_a_row_and_has_its_report() {
    let folder = class(&[
        ("in/a/main.rs", "fn main( {"),
        ("in/b/main.rs", include_str!("learner.rs")),
        ("in/c.rs", &printing("-1")),
        ("in/c.hwp", ""),
        ("in/__MACOSX/._c.rs", ""),
        ("out/in/b/main.rs.in", "from an earlier grading"),
    ]);
    let (status, output, errors) = grade(&folder, "--json --save out in in/c.rs");
    let rows: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let suite: Vec<_> = carom::judge::Problem::MarbleEscape2.suite().map(|test| test.case()).collect();
    let impossible = suite.iter().filter(|case| case.number() == "-1").count();
    assert_eq!(
        rows.iter().map(|row| json!([row["verdict"], row["passed"], row["tests"]])).collect::<Vec<_>>(),
        [("compile-error", 0), ("pass", suite.len()), ("not-run", 0), ("wrong-answer", impossible)]
            .map(|(verdict, passed)| json!([verdict, passed, suite.len()]))
    );
    assert!(rows[0].as_object().unwrap().keys().eq(rows[3].as_object().unwrap().keys()));
    assert!(status == 1 && errors.contains("1 of 4 passed"), "{errors}");

    let saved = |name: &str| fs::read_to_string(folder.path().join("out/in").join(name)).ok();
    assert!(saved("a/main.rs.txt").unwrap().contains("does not compile"));
    assert!(saved("b/main.rs.txt").unwrap().contains("No counterexample") && saved("b/main.rs.in").is_none());
    assert_eq!(saved("c.rs.in").as_deref(), rows[3]["board"].as_str());
    assert_eq!([&rows[1]["mark"], &rows[3]["mark"]], [100, 0]);
}

#[test]
fn the_table_counts_the_commonest_causes() {
    let folder = class(&[("a.rs", &printing("None")), ("b.rs", &printing("\x1b[2J")), ("c.rs", "?"), ("d.txt", "")]);
    let (_, output, _) = grade(&folder, "a.rs b.rs c.rs d.txt");
    let words = output.split_whitespace().collect::<Vec<_>>().join(" ");
    for expected in
        ["a.rs wrong answer 0 0/", "got None", "c.rs compile error 0 0/", "d.txt not run", "1 compile-error"]
    {
        assert!(words.contains(expected) && !words.contains('\x1b'), "{expected}: {output}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_or_else_is_a_row() {
    let folder = class(&[("elsewhere/a.rs", "?"), ("in/b.rs", "?")]);
    for (target, link) in [("../elsewhere", "in/linked"), ("gone", "in/dead.rs")] {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
    }
    let (_, output, _) = grade(&folder, "--csv in");
    assert!(output.contains(r#"dead.rs","not-run"#) && output.contains(r#"linked/a.rs","compile-error"#), "{output}");
}

#[test]
fn names_and_outputs_stay_text_in_a_spreadsheet() {
    let folder = class(&[("=1+1,김.rs", &printing("@SUM(A:A)"))]);
    let (_, output, _) = grade(&folder, "--csv =1+1,김.rs");
    let mut reader = csv::Reader::from_reader(output.strip_prefix('\u{feff}').unwrap().as_bytes());
    let row = reader.records().next().unwrap().unwrap();
    assert_eq!([&row[0], &row[8]], ["'=1+1,김.rs", "'@SUM(A:A)"]);
}

#[test]
fn one_source_that_does_not_compile_has_json_in_no_language() {
    let folder = class(&[("a.rs", "?")]);
    let (status, output, _) = grade(&folder, "--json a.rs");
    assert_eq!((status, &serde_json::from_str::<Value>(&output).unwrap()["verdict"]), (2, &json!("compile-error")));
    assert_eq!(grade(&folder, "--json --lang ko a.rs").1, output);
    assert_eq!([grade(&folder, "a.rs missing.rs").0, grade(&class(&[]), ".").0], [2, 2]);
}
