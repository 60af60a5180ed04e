//! `hardest --checkpoint`.

use std::process::{Command, Stdio};
use std::time::Duration;

use crate::{carom, outcome};

const SEARCH: &str = "hardest --size 6x7 --exhaustive --checkpoint";

#[test]
fn a_search_that_was_killed_goes_on_to_the_same_proof() {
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
    let (resumed, whole) = (outcome(carom(SEARCH).arg(&file)), outcome(&mut carom("hardest --size 6x7 --exhaustive")));
    let proof = |note: &str| note.split(" (").next().unwrap().to_owned();
    assert_eq!((resumed.0, &resumed.1, proof(&resumed.2)), (0, &whole.1, proof(&whole.2)));
    assert!(resumed.2.contains("26 tilts, proved"), "{}", resumed.2);
    // All the work is in the file now, so no time is needed.
    assert_eq!(outcome(carom(SEARCH).arg(&file).args(["--time", "0s"])).1, whole.1);
}

#[test]
fn a_file_that_is_no_checkpoint_is_left_as_it_is() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "my notes\n").unwrap();
    let (status, _, error) = outcome(carom(SEARCH).arg(file.path()));
    assert!(status == 2 && error.contains("not the saved progress"), "{error}");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "my notes\n");
}
