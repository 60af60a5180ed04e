use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use crate::{carom, outcome};

fn spawn(args: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_carom"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn many_boards_are_answered_in_order_on_any_threads() {
    let orders =
        ["tilt --count 3000", "mirror --count 300", "tilt --reds 4 --blues 2 --count 20", "mirror --size 300x300"];
    let file = orders.map(|order| outcome(&mut carom(&format!("generate {order} --seed 1"))).1).concat();
    let answers = |flags: &str| outcome(carom(&format!("solve {flags}")).write_stdin(file.repeat(2)));
    let (status, one_thread, _) = answers("--json --threads 1");
    assert_eq!((status, one_thread.lines().count()), (0, 2 * 3321));
    assert_eq!(answers("--json --threads 4").1, one_thread);
    let (status, plain, _) = answers("--threads 3");
    let counts: Vec<_> = plain.lines().map(|line| line.split(' ').next().unwrap()).collect();
    let fewest = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["fewest"].to_string();
    assert_eq!(status, 0);
    assert_eq!(counts, one_thread.lines().map(fewest).collect::<Vec<_>>());
}

#[test]
fn answers_before_a_bad_board_are_printed() {
    let (status, output, errors) =
        outcome(carom("solve").write_stdin("1 3\nR.O\n".repeat(5000) + "1 3\nR.0\n1 3\nR.O\n"));
    assert_eq!((status, output), (2, "1 tilt: R\n".repeat(5000)));
    assert!(errors.contains("<stdin>:10002:3"), "{errors}");
}

#[test]
fn a_board_is_answered_while_the_input_is_still_open_and_a_closed_pipe_is_quiet() {
    let mut child = spawn(&["solve"]);
    let (mut input, mut line) = (child.stdin.take().unwrap(), String::new());
    input.write_all(b"1 3\nR.O\n").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(line, "1 tilt: R\n");
    while input.write_all(b"1 3\nR.O\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn running_out_of_memory_is_never_an_answer() {
    let (status, output, errors) = outcome(&mut carom("solve --memory 6MiB boards/crowd.txt"));
    assert_eq!((status, output.as_str()), (3, ""));
    assert!(errors.contains("tilts or fewer"), "{errors}");
}

#[test]
fn whether_the_memory_suffices_does_not_depend_on_the_threads() {
    for (memory, status) in [("24MiB", 0), ("12MiB", 3)] {
        let solve =
            |threads| outcome(&mut carom(&format!("solve --memory {memory} --threads {threads} boards/crowd.txt")));
        let alone = solve(1);
        assert_eq!((alone.0, &solve(16)), (status, &alone));
    }
}

#[test]
fn a_small_number_of_bytes_is_taken_for_a_forgotten_unit() {
    let (status, _, errors) = outcome(&mut carom("solve --memory 8 boards/tilt.txt"));
    assert!(status == 2 && errors.contains("give a unit, such as 8MiB"), "{errors}");
    carom("solve --memory 8000000 boards/tilt.txt").assert().success();
}

#[test]
fn the_file_may_follow_the_rotations() {
    let first = outcome(&mut carom("explain boards/mirror.txt --rotate 3,3"));
    assert_eq!((first.0, &outcome(&mut carom("explain --rotate 3,3 boards/mirror.txt"))), (0, &first));
    assert_eq!(outcome(&mut carom("explain --rotate 1,,3 boards/mirror.txt")).0, 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_search_under_nohup_still_ignores_a_hangup() {
    let mut search = Command::new("nohup");
    search.args([env!("CARGO_BIN_EXE_carom"), "hardest", "--size", "5x5", "--time", "10m"]);
    let mut search = search.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let mask = |name: &str| {
        let status = std::fs::read_to_string(format!("/proc/{}/status", search.id())).unwrap();
        u64::from_str_radix(status.lines().find_map(|line| line.strip_prefix(name)).unwrap().trim(), 16).unwrap()
    };
    let (hangup, terminate) = (1 << 0, 1 << 14);
    let is_listening = (0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        mask("SigCgt:") & terminate != 0
    });
    let is_hangup_ignored = mask("SigIgn:") & hangup != 0;
    search.kill().unwrap();
    search.wait().unwrap();
    assert!(is_listening && is_hangup_ignored);
}

#[test]
fn only_prose_follows_the_locale() {
    let korean = |args| outcome(carom(args).env("LANGUAGE", "ko").env("LC_ALL", "ko_KR.UTF-8")).1;
    for args in ["solve boards/tilt.txt", "explain --json boards/tilt.txt", "explain --lang en boards/tilt.txt"] {
        assert_eq!(korean(args), outcome(&mut carom(args)).1);
    }
    if cfg!(target_os = "linux") {
        assert!(korean("explain boards/tilt.txt").contains("최소 7회"));
    }
}
