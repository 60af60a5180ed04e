//! Commands that write files.

use std::fs;

use crate::{carom, outcome};

#[test]
fn pictures_come_in_three_formats_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    for board in ["1 3\nR.O\n", "2 2\nV#\n#/\n"] {
        for (name, start) in [("a.svg", &b"<svg"[..]), ("a.png", b"\x89PNG"), ("a.gif", b"GIF89a")] {
            carom("explain -o").arg(folder.path().join(name)).write_stdin(board).assert().success();
            assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start));
        }
    }
    let before = fs::read(folder.path().join("a.png")).unwrap();
    let (status, _, errors) = outcome(
        carom("explain -o").arg(folder.path().join("a.png")).write_stdin(format!("1 101\n{}\n", "V".repeat(101))),
    );
    assert!(status == 2 && errors.contains("too fine to read"), "{errors}");
    assert_eq!(
        (fs::read(folder.path().join("a.png")).unwrap(), folder.path().read_dir().unwrap().count()),
        (before, 3)
    );
}

#[test]
fn a_picture_that_would_not_fit_the_memory_is_not_begun() {
    let (folder, crowded) = (tempfile::tempdir().unwrap(), format!("{}\n", "V".repeat(100)).repeat(100));
    for (name, board) in [("a.png", "1 3\nR.O\n"), ("a.svg", &crowded), ("a.gif", &crowded)] {
        let (status, _, errors) =
            outcome(carom("explain --memory 6MiB -o").arg(folder.path().join(name)).write_stdin(board));
        assert!(status == 3 && errors.contains("--memory"), "{name}: {errors}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_exports_hold_the_same_right_answers() {
    let folder = tempfile::tempdir().unwrap();
    for format in ["oj", "cph", "kattis"] {
        carom(&format!("export --problem 15644 --format {format} -o {format}")).current_dir(&folder).assert().success();
    }
    let read = |path: std::path::PathBuf| fs::read_to_string(path).unwrap();
    let cph: Vec<serde_json::Value> = serde_json::from_str(&read(folder.path().join("cph"))).unwrap();
    let mut names: Vec<_> = folder.path().join("oj").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    names.sort();
    assert_eq!(names.len(), 2 * cph.len());
    for (pair, entry) in names.chunks(2).zip(&cph) {
        let secret = folder.path().join("kattis/data/secret").join(pair[0].file_name().unwrap());
        assert_eq!(entry, &serde_json::json!({ "input": read(pair[0].clone()), "output": read(pair[1].clone()) }));
        assert_eq!(
            entry,
            &serde_json::json!({ "input": read(secret.clone()), "output": read(secret.with_extension("ans")) })
        );
        carom("check --problem 15644").args(pair).assert().success();
    }
}

#[test]
fn an_export_overwrites_only_when_told_to_and_deletes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let export = |flags: &str| outcome(carom(&format!("export --problem 13460 {flags}")).current_dir(&folder)).0;
    for name in ["problem.yaml", "mine.txt"] {
        fs::write(folder.path().join(name), "mine").unwrap();
    }
    assert_eq!(
        [export("--format kattis -o ."), export("--format cph -o mine.txt"), export("--format oj -o mine.txt")],
        [2; 3]
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    assert_eq!(export("--format kattis -o . --force"), 0);
    assert_ne!(fs::read_to_string(folder.path().join("problem.yaml")).unwrap(), "mine");
    assert_eq!(fs::read_to_string(folder.path().join("mine.txt")).unwrap(), "mine");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for args in
        ["solve boards/tilt.txt", "explain boards/tilt.txt", "generate tilt --seed 1", "completions bash", "man"]
    {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_carom"));
        let output = command.args(args.split(' ')).stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{args}");
    }
}

/// Runs a script in a folder that has a board in `board`, and returns what it printed.
#[cfg(unix)]
fn shell(script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("board"), "3 5\n#####\n#ROB#\n#####\n").unwrap();
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", script]).env("CAROM", env!("CARGO_BIN_EXE_carom")).env("LC_ALL", "C").current_dir(&folder);
    outcome(&mut shell).1.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(unix)]
#[test]
fn no_command_replaces_its_own_input() {
    for command in [
        "pack -o board < board",
        "pack -o twin.svg board",
        "explain board -o twin.svg",
        "export --problem 13460 --format cph --force --add board -o board",
        "export --problem 13460 --format qingdao --force --add board -o .",
        "check --testlib --problem 13460 board answer answer board",
    ] {
        let script = format!("ln board twin.svg; ln -s board 9.in; echo 1 > answer; $CAROM {command} || echo refused");
        assert_eq!(shell(&(script + "; cat board twin.svg | wc -c; ls -A | wc -l")), "refused 44 4", "{command}");
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_is_replaced_stays_private() {
    for command in ["pack board -o 1.out", "export --problem 13460 --format qingdao --force -o ."] {
        let script =
            format!(": > 1.out; chmod 600 1.out; $CAROM {command}; test -s 1.out && ls -l 1.out | cut -c 1-10");
        assert_eq!(shell(&script), "-rw-------", "{command}");
    }
}

#[cfg(unix)]
#[test]
fn a_limit_on_file_size_leaves_nothing_behind() {
    for command in ["pack board -o big.html", "export --problem 18535 --format kattis -o new/er"] {
        assert_eq!(shell(&format!("ulimit -f 1; $CAROM {command}; echo $?; ls -A")), "2 board", "{command}");
    }
}

#[cfg(unix)]
#[test]
fn a_dash_is_never_a_file() {
    for (command, start) in [
        ("export --problem 15644 --format checker -o", "#!"),
        ("export --problem 13460 --format oj -o", "PK"),
        ("hardest --size 4x4 --exhaustive --checkpoint", ""),
    ] {
        assert_eq!(shell(&format!("$CAROM {command} - > out; head -c 2 out; ls")), format!("{start}board out"));
    }
}

#[cfg(unix)]
#[test]
fn a_name_sends_no_escape_code() {
    for command in ["validate --problem 13460 a*", "export --problem 13460 --format cph -o a* --force"] {
        let printed = shell(&format!("cp board \"$(printf 'a\\033[2J')\"; CLICOLOR_FORCE=1 $CAROM {command} 2>&1"));
        assert!(printed.contains("a\\u{1b}[2J"), "{printed}");
        assert!(!printed.contains("\x1b[2J"), "{printed}");
    }
}

#[test]
fn a_flag_that_cannot_take_effect_is_refused() {
    for flags in [
        "solve --problem 15644 --max-tilts 11",
        "explain --problem 13460 --max-tilts 11",
        "solve --problem 18535 --max-tilts 3",
        "solve --problem 18535 --method backtrack",
        "pack --style colour",
        "pack --format json --page a.html",
    ] {
        let (status, _, errors) = outcome(carom(flags).write_stdin("1 2\nVH\n"));
        assert!(status == 2 && errors.contains(flags.split(' ').nth_back(1).unwrap()), "{flags}: {errors}");
    }
}
