mod report;
mod runner;
mod search;
mod trial;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use carom::judge::Problem;
use carom::text::Puzzle;

use self::runner::Runner;
use self::search::{Findings, Plan};
use self::trial::Trial;
use crate::failure::{self, Exit};
use crate::options::{self, Lang, PROBLEM_HELP, Seed, Threads};
use crate::programs::{self, Program};
use crate::{interrupt, output};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  carom hunt --problem 13460 main.cpp
  carom hunt --problem 18535 --save cases -- pypy3 main.py

This is no sandbox: the program runs with all your rights.")]
pub(crate) struct Args {
    #[arg(long, value_name = "ID", help = PROBLEM_HELP)]
    problem: Problem,
    /// A source file in C, C++, Python, Java, Kotlin, JavaScript, Go or Rust
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Or the command that runs the program
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Try fresh boards until this much time has passed; the suite is always run whole
    #[arg(long, value_name = "TIME", default_value = "5s", value_parser = options::duration)]
    time: Duration,
    /// The time allowed for one run [default: 3s, or 10s for 18535]
    #[arg(long, value_name = "TIME", value_parser = options::duration)]
    timeout: Option<Duration>,
    /// The time allowed for shrinking a failing board
    #[arg(long, value_name = "TIME", default_value = "20s", value_parser = options::duration)]
    shrink_time: Duration,
    /// Keep the counterexample in this folder, as a pair of files that `oj test` reads
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
}

pub(crate) fn run(args: &Args, lang: Lang) -> Result<Exit> {
    let plan = Plan {
        problem: args.problem,
        seed: args.seed.resolve_quietly(),
        time: args.time,
        shrink_time: args.shrink_time,
    };
    let findings = hunt(args, &plan)?;
    failure::ignore_closed_pipe(if args.json {
        report::print_json(&plan, &findings)
    } else {
        report::print(&plan, &findings, lang.resolve())
    })?;
    if let (Some(folder), Some(failure)) = (&args.save, &findings.failure) {
        save(folder, &failure.smallest)?;
    }
    Ok(if findings.failure.is_some() { Exit::Wrong } else { Exit::Done })
}

fn hunt(args: &Args, plan: &Plan) -> Result<Findings> {
    // Dropped last: on Ctrl-C, the programs are ended and the folder is removed first.
    let _shield = interrupt::Shield::raise();
    let folder = tempfile::Builder::new().prefix("carom-").tempdir().context("cannot make a temporary folder")?;
    let program = match &args.source {
        Some(source) => programs::compile(source, folder.path())?,
        None => Program { argv: args.command.clone(), folder: None },
    };
    let usual = Duration::from_secs(if args.problem.puzzle() == Puzzle::Tilt { 3 } else { 10 });
    search::search(plan, Runner::new(&program, args.threads.count(), args.timeout.unwrap_or(usual)))
}

/// Takes the first number that no earlier counterexample has.
fn save(folder: &Path, trial: &Trial) -> Result<()> {
    let (input, expected) = (trial.case.board().to_string(), trial.case.expected());
    let names = (1..=u32::MAX)
        .map(|number| ["in", "out"].map(|ending| PathBuf::from(format!("counterexample-{number}.{ending}"))));
    let mut free = names.filter(|names| names.iter().all(|name| folder.join(name).symlink_metadata().is_err()));
    let [input_name, expected_name] = free.next().context("the folder is full")?;
    output::write_files(folder, &[(input_name.clone(), input), (expected_name, expected.to_owned())])?;
    failure::note(&format!("saved {}", folder.join(input_name).display()));
    Ok(())
}
