use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use carom::judge::Problem;

use crate::failure::Exit;
use crate::input;
use crate::options::{parsed, problem_help};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  carom validate --problem 13460 tests/*.in")]
pub(crate) struct Args {
    /// Files of one board each [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "ID", value_parser = parsed::<Problem>, help = problem_help("The judge problem"))]
    problem: Problem,
}

pub(crate) fn run(args: Args) -> Result<Exit> {
    let mut exit = Exit::Done;
    let mut out = io::stdout().lock();
    for path in input::or_stdin(args.files) {
        let (name, departures) = (input::name(&path), args.problem.validate(&input::judge_file(&path, args.problem)?));
        let written = if departures.is_empty() {
            writeln!(out, "{name}: legal input for {}", args.problem)
        } else {
            exit = Exit::Wrong;
            departures.iter().try_for_each(|found| writeln!(out, "{name}:{}:{}: {found}", found.line, found.column))
        };
        crate::failure::ignore_closed_pipe(written)?;
    }
    Ok(exit)
}
