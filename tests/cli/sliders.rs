//! `--problem sliders`.

use crate::{carom, outcome};

const INPUT: &str = "3\r\no, ., .\r\n#, ., .\r\n., ., .\r\n2, 2\r\n";
const OUTPUT: &str = "Solvable\nMin number of moves: 2\nSequence of moves: right, down, \n";
const BOARDS: &str =
    "Initial\no, ., .\n#, ., .\n., ., .\n\nright\n., ., o\n#, ., .\n., ., .\n\ndown\n., ., .\n#, ., .\n., ., o\n";

#[test]
fn solve_prints_what_the_course_expects() {
    let solved = |flags: &str, input: &str| outcome(carom(&format!("solve {flags}")).write_stdin(input)).1;
    assert_eq!(solved("--problem sliders", INPUT), OUTPUT);
    assert_eq!(solved("--problem sliders", &INPUT.replace("2, 2", "1, 1")), "Unsolvable\n");
    assert_eq!(solved("", &[INPUT, &INPUT.replace("2, 2", "0, 0")].concat()), "2 tilts: RD\n0 tilts\n");
    assert!(outcome(&mut carom("export --problem sliders --format oj -o none")).2.contains("no tests for sliders"));
}

#[test]
fn check_takes_both_forms_and_names_what_is_wrong() {
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("input.txt");
    std::fs::write(&input, INPUT).unwrap();
    for (output, verdict) in [
        (OUTPUT.to_owned(), "accepted"),
        (OUTPUT.replace("right, down, ", "Right,Down"), "accepted"),
        ([OUTPUT, BOARDS].concat().replace('\n', "\r\n"), "accepted"),
        ("Unsolvable\n".to_owned(), "expected Solvable"),
        (OUTPUT.replace('2', "3"), "expected 2"),
        (OUTPUT.replace("down, ", ""), "the sequence has 1"),
        (OUTPUT.replace("right, down", "down, right"), "no slider is on the target"),
        ([OUTPUT, &BOARDS.replace("right\n., ., o", "right\n., o, .")].concat(), "after move 1"),
        ([OUTPUT, "Time: 3 ms"].concat(), "goes on"),
    ] {
        let (status, text, _) = outcome(carom("check --problem sliders").arg(&input).arg("-").write_stdin(output));
        assert!(text.contains(verdict) && (status == 0) == (verdict == "accepted"), "{verdict}: {text}");
    }
}

#[test]
fn validate_names_the_line_and_the_column() {
    for (input, place) in [
        (INPUT.to_owned(), ": legal"),
        (INPUT.replace("\r\n", "\n").trim_end().to_owned(), ": legal"),
        (INPUT.replace('o', "O"), ":2:1:"),
        (INPUT.replace("#, ., .", "#, ."), ":3:5:"),
        (INPUT.replace("2, 2", "0, 1"), ":5:1: the target is an obstacle"),
        (INPUT.replace("2, 2", "3, 0"), ":5:1: the target is off"),
        (INPUT.replace("2, 2\r\n", ""), ":1:1:"),
        ([INPUT, "\n"].concat(), ":6:1:"),
    ] {
        let text = outcome(carom("validate --problem sliders").write_stdin(input)).1;
        assert!(text.starts_with(&format!("<stdin>{place}")), "{place}: {text}");
    }
}
