//! Runs the commands that the documents show. To rewrite their output and pictures: `TRYCMD=overwrite cargo test`.
//!
//! A `console` block is compared with what it prints. In a `sh` block, each line that runs `carom`, by that name or by
//! `cargo run`, must succeed; a hunt must find its counterexample.

use std::fs;
use std::path::{Path, PathBuf};

use carom::grid::Size;
use carom::tilt::Record;

use crate::{carom, outcome};

/// How a block that needs Python begins.
const PYTHON_HUNT: &str = "$ carom hunt";
/// The name that the Korean README gives to the reader's own wrong program.
const OWN_SOURCE_IN_KOREAN: &str = "내풀이.py";

fn files(folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
}

fn is_document(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "md")
}

/// Runs a document from the root of a copy of the project. Without Python, the blocks that need it are passed over.
fn run(document: &Path, has_python: bool) {
    // trycmd runs the commands of `NAME.md` in the folder `NAME.in`.
    let sandbox = tempfile::tempdir().unwrap();
    let root = sandbox.path().join("document.in");
    let mut kept = vec![(document.to_owned(), root.with_extension("md"))];
    for folder in ["boards", "examples", "examples/cameras", "docs/images", "tests/cli/transcripts"] {
        fs::create_dir_all(root.join(folder)).unwrap();
        kept.extend(files(folder).filter(|path| !is_document(path)).map(|path| (path.clone(), root.join(path))));
    }
    let before: Vec<_> = kept.iter().map(|(original, _)| fs::read(original).unwrap()).collect();
    for ((_, copy), bytes) in kept.iter().zip(&before) {
        fs::write(copy, bytes).unwrap();
    }
    let text = fs::read_to_string(document).unwrap();
    let mark = |text: &str, [from, to]: [&str; 2]| {
        text.replace(&format!("```{from}\n{PYTHON_HUNT}"), &format!("```{to}\n{PYTHON_HUNT}"))
    };
    let fences = ["console", if has_python { "console" } else { "console,ignore" }];
    fs::write(&kept[0].1, mark(&text, fences)).unwrap();
    trycmd::TestCases::new()
        .env("LANGUAGE", "en")
        .env("LC_ALL", "C")
        .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
        .case(&kept[0].1)
        .run();

    fs::write(&kept[0].1, mark(&fs::read_to_string(&kept[0].1).unwrap(), [fences[1], fences[0]])).unwrap();

    let cargo_runs = run_shell_blocks(&text, &root, has_python);
    assert!(
        cargo_runs > 0 || !cfg!(unix) || !document.ends_with("README.md"),
        "no first command of the README was run"
    );
    for ((original, copy), _) in kept.iter().zip(before).filter(|((_, copy), bytes)| fs::read(copy).unwrap() != *bytes)
    {
        assert!(std::env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite"), "{} is out of date", original.display());
        fs::copy(copy, original).unwrap();
    }
}

/// Returns how many of the lines that it ran were written as `cargo run`.
fn run_shell_blocks(text: &str, root: &Path, has_python: bool) -> usize {
    fs::copy("examples/wrong.py", root.join(OWN_SOURCE_IN_KOREAN)).unwrap();
    let blocks = text.split("```sh\n").skip(1).filter_map(|block| block.split("```").next());
    let mut cargo_runs = 0;
    for line in blocks.flat_map(str::lines).filter(|_| cfg!(unix)) {
        let cargo_args = line.strip_prefix("cargo run ").and_then(|rest| rest.split_once("-- ")).map(|(_, args)| args);
        let line = cargo_args.map_or_else(|| line.to_owned(), |args| format!("carom {args}"));
        let is_hunt = line.starts_with("carom hunt ");
        if !(line.starts_with("carom ") || line.contains("| carom ")) || (is_hunt && !has_python) {
            continue;
        }
        let script = format!("carom() {{ \"$0\" \"$@\"; }}; {line}");
        let mut shell = assert_cmd::Command::new("sh");
        shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_carom")])
            .current_dir(root)
            .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        let done = shell.assert().code(i32::from(is_hunt));
        if let Some((_, promised)) = line.split_once("# prints ") {
            done.stdout(format!("{}\n", promised.trim_matches('"')));
        }
        cargo_runs += usize::from(cargo_args.is_some());
    }
    cargo_runs
}

fn documents() -> impl Iterator<Item = PathBuf> {
    let all = [".", "docs", "tests/cli/transcripts"].into_iter().flat_map(files);
    all.filter(|path| is_document(path))
}

fn needs_python(document: &Path) -> bool {
    fs::read_to_string(document).unwrap().contains(PYTHON_HUNT)
}

#[test]
fn the_documents_show_what_happens() {
    documents().for_each(|document| run(&document, false));
}

#[test]
#[ignore = "needs Python; .ci/run includes it"]
fn the_documents_that_hunt_in_python_show_what_happens() {
    documents().filter(|document| needs_python(document)).for_each(|document| run(&document, true));
}

#[test]
fn every_command_has_an_example_a_completion_and_a_place_in_the_man_page() {
    let [help, completions, man] = ["--help", "completions bash", "man"].map(|args| outcome(&mut carom(args)).1);
    let listed = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|&name| !["", "help"].contains(&name))
        .collect();
    assert!(commands.len() >= 8);
    for name in commands {
        assert!(outcome(&mut carom(&format!("{name} --help"))).1.contains(&format!("\n  carom {name} ")), "{name}");
        assert!(completions.contains(name) && man.contains(&format!("carom {name}")), "{name}");
    }
}

#[test]
fn the_table_of_records_is_that_of_the_boards() {
    let page = fs::read_to_string("docs/records.md").unwrap();
    for rows in 3..=10 {
        let cell = |cols| match Record::of_size(Size::new(rows, cols)).filter(|_| cols >= rows) {
            Some(record) if record.is_proved => format!(" **{}** |", record.tilts),
            Some(record) => format!(" {} |", record.tilts),
            None => " |".to_owned(),
        };
        let line = format!("| {rows} |{}\n", (4..=10).map(cell).collect::<String>());
        assert!(page.contains(&line), "{line}");
    }
}
