//! `hunt` on what Moodle and Canvas deliver.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::class::{class, grade, printing};

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Some fields of each row, as one line.
fn rows(folder: &TempDir, args: &str, fields: &[&str]) -> Vec<String> {
    let line = |line| {
        let row: Value = serde_json::from_str(line).unwrap();
        fields.iter().map(|&field| row[field].to_string().replace(['"', '[', ']'], "")).collect::<Vec<_>>().join("|")
    };
    grade(folder, &format!("--json {args}")).1.lines().map(line).collect()
}

#[test]
fn each_student_of_a_zip_has_one_row_with_the_reason() {
    let mut deep = zipped(&[("a.rs", b"?")]);
    for _ in 0..3 {
        deep = zipped(&[("in.zip", &deep)]);
    }
    let mut delivery = zipped(&[
        ("@@_1_assignsubmission_file/a.hwp", b""),
        ("\u{1100}\u{1175}\u{11b7}_2_assignsubmission_file_/a.zip", b"no zip"),
        ("__MACOSX/x_9_assignsubmission_file/._a.rs", b""),
        ("deep_3_assignsubmission_file/in.zip", &deep),
        ("twice_4_assignsubmission_file_main.rs", b"fn main() {}"),
        ("twice_4_assignsubmission_file_main-1.rs", b"?"),
        ("..\\up_5_assignsubmission_file\\..\\..\\a.rs.txt", b"?"),
    ]);
    // The first name, as Korean Windows writes it.
    while let Some(at) = delivery.windows(3).position(|bytes| bytes == b"@@_") {
        delivery[at..at + 2].copy_from_slice(b"\xb1\xe8");
    }
    let folder = class(&[]);
    fs::write(folder.path().join("algo_2026_1_hw.zip"), delivery).unwrap();
    let rows = rows(&folder, "--save out algo_2026_1_hw.zip", &["student", "student_id", "verdict", "notes"]);
    let expected = [
        ("deep|3|not-run|", "only 3 deep"),
        ("twice|4|compile-error|", "the latest (number 1)"),
        ("up|5|compile-error|", ".txt"),
        ("김|1|not-run|", "a.hwp was not graded"),
        ("김|2|not-run|", "cannot be read"),
    ];
    assert_eq!(rows.len(), expected.len(), "{rows:?}");
    assert!(
        rows.iter().zip(expected).all(|(row, (start, note))| row.starts_with(start) && row.contains(note)),
        "{rows:?}"
    );
    assert_eq!([folder.path(), &folder.path().join("out")].map(|folder| folder.read_dir().unwrap().count()), [2, 5]);
}

#[test]
fn regrading_one_student_replaces_that_students_feedback_alone() {
    let [ann, bob] = ["hw/ann_LATE_11_21_main.rs", "hw/bob_12_22_main.rs"];
    let folder = class(&[(ann, &printing("-1")), (bob, "?")]);
    assert_eq!(rows(&folder, "--save out hw", &["student", "notes"]), ["ann|Handed in late.", "bob|"]);
    let saved = |path: &str| fs::read_to_string(folder.path().join("out").join(path)).ok();
    let before = saved("bob_12/feedback.txt");
    assert!(
        saved("ann_11/feedback.txt").unwrap().contains("Mark: 0 of 100") && saved("ann_11/counterexample.in").is_some()
    );

    fs::write(folder.path().join(ann), include_str!("learner.rs")).unwrap();
    grade(&folder, &format!("--csv --lang ko --save out {ann}"));
    assert!(
        saved("ann_11/feedback.txt").unwrap().contains("100점 만점에 100점")
            && saved("ann_11/counterexample.in").is_none()
    );
    assert_eq!(saved("bob_12/feedback.txt"), before);
}

#[cfg(unix)]
#[test]
fn a_students_link_is_not_followed() {
    let folder = class(&[("secret.rs", "the teacher's words"), ("hw/a_1_assignsubmission_file/notes.md", "")]);
    std::os::unix::fs::symlink("../../secret.rs", folder.path().join("hw/a_1_assignsubmission_file/a.rs")).unwrap();
    let output = grade(&folder, "hw").1;
    assert!(output.contains("it is a link") && !output.contains("teacher"), "{output}");
}

#[test]
#[ignore = "needs Python, g++, Java and Node.js; .ci/run includes it"]
fn a_students_files_are_built_with_each_other_and_with_no_one_elses() {
    let folder = class(&[
        ("t/1.in", "2\n"),
        ("t/1.out", "4\n"),
        (
            "hw/c_1_assignsubmission_file/src/main.cpp",
            "#include \"../include/f.h\"\nint main() { int n; std::cin >> n; f(n); }",
        ),
        (
            "hw/c_1_assignsubmission_file/src/f.cpp",
            "#include \"../include/f.h\"\nvoid f(int n) { std::cout << n * n; }",
        ),
        ("hw/c_1_assignsubmission_file/include/f.h", "#include <iostream>\nvoid f(int);"),
        (
            "hw/j_2_assignsubmission_file/Main.java",
            "public class Main { public static void main(String[] a) { F.f(); } }",
        ),
        ("hw/j_2_assignsubmission_file/F.java", "class F { static void f() { System.out.println(4); } }"),
        ("hw/n_3_assignsubmission_file/a.js", "require('./lib/f').f();"),
        ("hw/n_3_assignsubmission_file/lib/f.js", "exports.f = () => console.log(4);"),
        ("hw/p_4_assignsubmission_file/solve.py", "import main\nmain.f()"),
        ("hw/p_4_assignsubmission_file/main.py", "def f(): print(4)"),
        ("hw/q_5_assignsubmission_file/a.py", "import main\nmain.f()"),
        ("plain/copier.py", "import honest"),
        ("plain/honest.py", "print(4)"),
    ]);
    let verdicts = |root| {
        let output = crate::outcome(crate::carom(&format!("hunt --tests t --json {root}")).current_dir(&folder)).1;
        json!(
            output
                .lines()
                .map(|line| serde_json::from_str::<Value>(line).unwrap()["verdict"].clone())
                .collect::<Vec<_>>()
        )
    };
    assert_eq!(verdicts("hw"), json!(["pass", "pass", "pass", "pass", "crash"]));
    assert_eq!(verdicts("plain"), json!(["crash", "pass"]));
}
