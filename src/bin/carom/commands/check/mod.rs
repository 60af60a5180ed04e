mod testlib;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use carom::judge::{Case, CaseError, Fault, Problem};
use carom::tilt::Solver;

use crate::failure::{self, Exit, Failure};
use crate::input;
use crate::language::{tr, worded};
use crate::options::{MemoryLimit, parsed, problem_help};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  carom check --problem 15644 input.txt output.txt
  oj test -c ./a.out --judge-command 'carom check --problem 15644'")]
pub(crate) struct Args {
    #[arg(long, value_name = "ID", value_parser = parsed::<Problem>, help = problem_help("The judge problem"))]
    problem: Problem,
    /// The board
    input: PathBuf,
    /// What the program printed, or - for standard input
    output: PathBuf,
    /// The expected output. The verdict is carom's own; if this file disagrees with it, there is a warning
    answer: Option<PathBuf>,
    /// With --testlib: a file for the verdict
    report: Option<PathBuf>,
    /// With --testlib: -appes, to have that file in XML
    #[arg(allow_hyphen_values = true)]
    more: Vec<PathBuf>,
    /// Answer as a testlib checker: on standard error, with status 2 for a wrong format and 3 for its own failure
    #[arg(long)]
    testlib: bool,
    #[command(flatten)]
    memory: MemoryLimit,
}

/// The right number, or what is wrong. An output that is too long to read is wrong with no fault named.
type Verdict = Result<String, Option<Fault>>;

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let optional = args.answer.iter().chain(&args.report).chain(&args.more);
    let paths = rejoined([&args.input, &args.output].into_iter().chain(optional).collect());
    let wants_xml = paths.get(4).is_some_and(|word| word.as_os_str().eq_ignore_ascii_case("-appes"));
    if args.testlib {
        let verdict = verdict(args, &paths, 4 + usize::from(wants_xml));
        return Ok(testlib::report(verdict, paths.get(3).map(PathBuf::as_path), wants_xml));
    }
    let (exit, line) = match verdict(args, &paths, 3)? {
        Ok(number) => (Exit::Done, format!("accepted: {number} is right")),
        Err(fault) => (Exit::Wrong, format!("wrong answer: {}", describe(fault.as_ref()))),
    };
    failure::ignore_closed_pipe(writeln!(io::stdout(), "{line}"))?;
    Ok(exit)
}

/// oj passes absolute paths without quotes, so one with a space arrives in pieces.
fn rejoined(words: Vec<&PathBuf>) -> Vec<PathBuf> {
    let join =
        |pieces: &[&PathBuf]| pieces.iter().map(|piece| piece.as_os_str()).collect::<Vec<_>>().join(" ".as_ref());
    let paths: Vec<PathBuf> = words.chunk_by(|_, next| next.is_relative()).map(|pieces| join(pieces).into()).collect();
    if paths.len() > 1 && paths.iter().all(|path| path.is_file()) {
        paths
    } else {
        words.into_iter().cloned().collect()
    }
}

fn verdict(args: &Args, paths: &[PathBuf], most_paths: usize) -> Result<Verdict> {
    if let Some(word) = paths.get(most_paths) {
        bail!(tr!("check-surplus", word = word.display()));
    }
    ensure!(paths.iter().filter(|path| path.as_os_str() == "-").count() < 2, tr!("stdin-twice"));
    let memory = args.memory.resolve();
    let board = input::Boards::open(&paths[0], Some(args.problem), &memory)?.only()?;
    let solver = Solver::new().memory(memory.for_work());
    let case = Case::with_solver(args.problem, board, solver).map_err(|error| match error {
        CaseError::Unfinished(unfinished) => memory.exhausted(worded(&unfinished)),
        other => Failure::refused(other),
    })?;
    if let Some(path) = paths.get(2)
        && let Err(fault) = judge(&case, path, false)?
    {
        let fault = fault.as_ref().map_or_else(|| tr!("output-too-long", most = args.problem.max_file_bytes()), worded);
        let message = tr!("expected-is-wrong", file = input::name(path), fault = fault);
        ensure!(!args.testlib, message);
        failure::warn(&message);
    }
    // To testlib, a program that left no file has printed nothing.
    if args.testlib && !paths[1].exists() && paths[1].as_os_str() != "-" {
        return Ok(Err(Some(Fault::Empty)));
    }
    judge(&case, &paths[1], !args.testlib)
}

fn judge(case: &Case, path: &Path, warns_of_layout: bool) -> Result<Verdict> {
    let output = input::judge_file(path, case.problem())?;
    let checked =
        if output.len() > case.problem().max_file_bytes() { Err(None) } else { case.check(&output).map_err(Some) };
    let by_lines = || case.check_lines(&encoding_rs::UTF_8.decode(&output).0);
    if warns_of_layout && checked.is_ok() && case.problem() != Problem::Sliders && by_lines().is_err() {
        failure::warn(&tr!("check-layout"));
    }
    Ok(checked.map(|()| case.number().to_owned()))
}

fn describe(fault: Option<&Fault>) -> String {
    fault.map_or_else(|| "the output is far longer than any right one".to_owned(), Fault::to_string)
}
