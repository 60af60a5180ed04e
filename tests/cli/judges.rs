//! `export` and `check`, as each judge takes them.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Read};
use std::path::Path;

use assert_cmd::Command;
use carom::judge::Problem;

use crate::{carom, outcome};

const BOARD: &str = include_str!("../../boards/tilt.txt");

fn unzipped(bytes: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let entry = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.enclosed_name().unwrap().to_string_lossy().replace('\\', "/"), bytes)
    };
    (0..zip::ZipArchive::new(Cursor::new(bytes)).unwrap().len()).map(entry).collect()
}

fn exported(flags: &str) -> BTreeMap<String, Vec<u8>> {
    let folder = tempfile::tempdir().unwrap();
    carom(&format!("export {flags} -o")).arg(folder.path().join("a.zip")).assert().success();
    unzipped(&fs::read(folder.path().join("a.zip")).unwrap())
}

#[test]
fn qingdao_gets_numbers_with_no_gap_and_the_added_boards_last() {
    let count = Problem::MarbleEscape2.suite().count() + 1;
    for (problem, has_outputs) in [(13460, true), (15644, false)] {
        let files = exported(&format!("--problem {problem} --format qingdao --add boards/tilt.txt"));
        assert!((1..=count).all(|number| files.contains_key(&format!("{number}.in"))));
        assert!((1..=count).all(|number| files.contains_key(&format!("{number}.out")) == has_outputs));
        assert_eq!((&*files[&format!("{count}.in")], files.contains_key("spj.c")), (BOARD.as_bytes(), !has_outputs));
    }
}

#[test]
fn dmoj_finds_each_listed_test_in_the_archive() {
    let files = exported("--problem 15644 --format dmoj");
    let (init, tests) = (String::from_utf8_lossy(&files["init.yml"]), unzipped(&files["tests.zip"]));
    assert!(init.starts_with("archive: tests.zip\nchecker: checker.py\n") && files.contains_key("checker.py"));
    assert!(tests.keys().all(|name| init.contains(&format!(": {name},"))));
    assert_eq!(init.matches("points: 1").count() * 2, tests.len());
}

#[test]
fn domjudge_gets_the_kattis_package_with_a_statement_in_the_language_asked_for() {
    let [kattis, domjudge] = ["kattis", "domjudge"].map(|name| exported(&format!("--problem 18535 --format {name}")));
    assert!(kattis.iter().all(|(name, bytes)| domjudge[name] == *bytes) && domjudge[".timelimit"] == b"20\n");
    let korean = exported("--problem 13460 --format domjudge --lang ko");
    assert_eq!([1, 2].map(|number| &*korean[&format!("data/sample/{number}.ans")]), [&b"2\n"[..], b"-1\n"]);
    for name in ["problem.html", "problem_statement/problem.ko.tex"] {
        assert!(String::from_utf8_lossy(&korean[name]).contains("빨간 구슬") && domjudge["problem.html"].is_ascii());
    }
}

#[test]
fn hydro_gets_the_tests_of_oj_and_is_told_of_the_checker() {
    let [oj, hydro] = ["oj", "hydro"].map(|name| exported(&format!("--problem 15644 --format {name}")));
    assert!(oj.iter().all(|(name, bytes)| hydro[name] == *bytes) && hydro.contains_key("checker.c"));
    assert!(hydro["config.yaml"].ends_with(b"m\nchecker_type: qduoj\nchecker: checker.c\n"));
}

#[test]
fn check_says_when_a_judge_of_lines_would_differ() {
    for (output, warns) in [("7\nRULDLDR \n\n", false), ("7 RULDLDR", true), (" 7\nRULDLDR", true)] {
        let (status, _, errors) = outcome(carom("check --problem 15644 boards/tilt.txt -").write_stdin(output));
        assert_eq!((status, errors.contains("compare lines")), (0, warns), "{output}");
    }
}

#[test]
fn an_added_board_outside_the_limits_is_named_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let mut export = carom("export --problem 13460 --format oj --add - -o a.zip");
    let (status, _, errors) = outcome(export.current_dir(&folder).write_stdin(format!("{BOARD}1 3\nRBO\n")));
    assert!(status == 2 && errors.contains("<stdin>:9: outside the limits"), "{errors}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_testlib_flag_gives_its_statuses_words_and_report() {
    let folder = tempfile::tempdir().unwrap();
    let check = |output: &str, answer: &str, more: &str| {
        for (name, text) in [("in", BOARD), ("out", output), ("ans", answer)] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        outcome(carom(&format!("check --problem 15644 in out ans {more}")).current_dir(&folder))
    };
    for (output, answer, expected, words) in [
        ("7 RULDLDR", "7\nRULDLDR", 0, "ok "),
        ("6 RULDLD", "7\nRULDLDR", 1, "wrong answer "),
        ("<7>", "7\nRULDLDR", 2, "wrong output format "),
        ("7 RULDLDR", "-1", 3, "FAIL "),
    ] {
        let (status, printed, errors) = check(output, answer, "report --testlib");
        assert_eq!((status, &*printed), (expected, ""));
        assert_eq!(errors, format!("{words}{}\n", fs::read_to_string(folder.path().join("report")).unwrap()));
        assert_eq!(check(output, answer, "").0, i32::from(expected % 3 != 0));
    }
    check("<7>", "7 RULDLDR", "--testlib report -appes");
    let xml = fs::read_to_string(folder.path().join("report")).unwrap();
    assert!(xml.contains("outcome = \"presentation-error\"") && xml.contains("&lt;7&gt;"), "{xml}");
    assert_eq!(check("7 RULDLDR", "7 RULDLDR", "report").0, 2);
}

#[test]
#[ignore = "needs Python and gcc; .ci/run includes it"]
fn every_checker_gives_the_same_verdicts() {
    let folder = tempfile::Builder::new().prefix("a b ").tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    Command::new("gcc").args(["-O2", "judges/check_tilts.c", "-o"]).arg(at("spj")).assert().success();
    for (source, name) in [("judges/check_tilts.py", "check.py"), ("judges/run_check_tilts", "run")] {
        fs::copy(source, at(name)).unwrap();
    }
    // As oj passes them.
    let pieces = |path: &Path| path.to_str().unwrap().split(' ').map(String::from).collect::<Vec<_>>();
    let statuses = |board: &str, output: &str| {
        fs::write(at("in"), board).and_then(|()| fs::write(at("out"), output)).unwrap();
        let (split, python) = ([pieces(&at("in")), pieces(&at("out"))].concat(), || Command::new("python3"));
        let kattis = [at("run"), at("in"), at("in"), at("")];
        [
            outcome(carom("check --problem 15644").args(&split)).0,
            outcome(python().arg("judges/check_tilts.py").args(&split)).0,
            outcome(Command::new("sh").args(kattis).write_stdin(output)).0 - 42,
            outcome(Command::new(at("spj")).args([at("in"), at("out")])).0,
        ]
    };
    for right in ["\u{feff}7\x0bRULDLDR", "7 RULDLDR", "\n \t7\r\n\r\nRULDLDR \r\n"] {
        assert_eq!(statuses(BOARD, right), [0; 4], "{right:?}");
    }
    for wrong in [
        "",
        "7",
        "07 RULDLDR",
        "7RULDLDR",
        "7 R ULDLDR",
        "7 ruldldr",
        "7 RULDLDU",
        "7 RULDLDR 0",
        "7\0 RULDLDR",
        "7\u{a0}RULDLDR",
        "7\x1cRULDLDR",
    ] {
        assert_eq!(statuses(BOARD, wrong), [1; 4], "{wrong:?}");
    }
    for case in Problem::MarbleEscape3.suite().step_by(5).map(|test| test.case()) {
        assert_eq!(statuses(&case.board().to_string(), case.expected()), [0; 4], "{}", case.board());
    }
}
