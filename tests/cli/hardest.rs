//! `hardest --checkpoint`.

use std::ops::ControlFlow;
use std::process::{Command, Stdio};
use std::time::Duration;

use carom::grid::Size;
use carom::tilt::{Hardest, Standing};

use crate::{carom, outcome};

const SEARCH: &str = "hardest --size 6x7 --exhaustive --checkpoint";

#[test]
fn a_search_goes_on_from_its_checkpoint_and_repeats_no_work() {
    let search = Hardest::new(Size::new(6, 7)).unwrap();
    let stop_at = |share| {
        let watch =
            |now: &Standing| if now.done < Some(share) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
        search.exhaust(watch).unwrap()
    };
    let (mut partway, whole) = (stop_at(0.3), stop_at(1.0));
    assert!((1..whole.layouts).contains(&partway.layouts));
    // A search that starts afresh would not count these.
    partway.layouts += 1_000_000_000;
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, search.checkpoint(&partway)).unwrap();

    let (status, board, note) = outcome(carom(SEARCH).arg(file.path()));
    assert_eq!((status, &board), (0, &whole.best.unwrap().board.to_string()));
    let expected = format!("26 tilts proved to be the most; {} layouts", whole.layouts + 1_000_000_000);
    assert!(note.replace(',', "").starts_with(&expected), "{note}");
    // All the work is in the file now, so no time is needed.
    let (status, again, _) = outcome(carom(SEARCH).arg(file.path()).args(["--time", "0s"]));
    assert_eq!((status, again), (0, board));
}

#[test]
fn a_search_that_was_killed_leaves_a_checkpoint_that_opens() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("progress.txt");
    let mut search = Command::new(env!("CARGO_BIN_EXE_carom"));
    let mut search =
        search.args(SEARCH.split(' ')).arg(&file).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while !file.exists() && search.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(1));
    }
    search.kill().unwrap();
    search.wait().unwrap();
    assert!(Hardest::new(Size::new(6, 7)).unwrap().resume(&std::fs::read_to_string(file).unwrap()).is_ok());
}

#[test]
fn a_file_that_is_no_checkpoint_is_left_as_it_is() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "my notes\n").unwrap();
    let (status, _, error) = outcome(carom(SEARCH).arg(file.path()));
    assert!(status == 2 && error.contains("not the saved progress"), "{error}");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "my notes\n");
}
