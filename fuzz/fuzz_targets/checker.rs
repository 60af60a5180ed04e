//! An input and an output, with `|` between them, for every problem.

#![no_main]

use carom::judge::{Case, Problem};
use carom::puzzle::Board;
use carom::tilt::Solver;

libfuzzer_sys::fuzz_target!(|files: &[u8]| {
    let mut files = files.splitn(2, |&byte| byte == b'|');
    let (input, output) = (files.next().unwrap_or_default(), files.next().unwrap_or_default());
    let board = String::from_utf8_lossy(input).parse::<Board>().ok();
    for &problem in Problem::ALL {
        let case =
            board.clone().and_then(|board| Case::with_solver(problem, board, Solver::new().memory(200_000)).ok());
        if problem.validate(input).is_empty() && input.iter().any(|byte| b"/\\VHR".contains(byte)) {
            assert_eq!(case.as_ref().map(|case| case.board().to_string().into_bytes()).as_deref(), Some(input));
        }
        if let Some(case) = case {
            assert_eq!(case.check(case.expected().as_bytes()), Ok(()));
            if case.check(output).is_ok() && output.is_ascii() {
                let words = |text: &str| text.split_whitespace().map(str::len).collect::<Vec<_>>();
                assert!(output.starts_with(case.number().as_bytes()));
                assert_eq!(words(&String::from_utf8_lossy(output)), words(case.expected()));
            }
        }
    }
});
