mod class;
mod driver;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use carom::hunt::{Findings, Plan};
use carom::judge::{Case, Problem};

use crate::failure::{self, Exit};
use crate::language::{self, tr};
use crate::meter::Meter;
use crate::options::{self, Seed, Threads, tested_problem, tested_problem_help};
use crate::programs::{DoesNotCompile, Lab, Program, Shortcut};
use crate::{interrupt, output};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  carom hunt --problem 13460 main.cpp
  carom hunt --problem 13460 --fix main.py
  carom hunt --problem 18535 --save cases -- pypy3 main.py
  carom hunt --problem 13460 --csv --save reports submissions/

This is no sandbox: the program runs with all your rights.")]
pub(crate) struct Args {
    #[arg(long, value_name = "ID", value_parser = tested_problem, help = tested_problem_help())]
    problem: Problem,
    /// A source file in C, C++, Python, Java, Kotlin, JavaScript, Go or Rust. Several, or a folder, are graded
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    /// Or the command that runs the program
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The time for fresh boards, after the prepared ones [default: 5s, or 1s in grading]
    #[arg(long, value_name = "TIME", value_parser = options::duration)]
    time: Option<Duration>,
    /// The processor time allowed for one run [default: the judge's, for the language]
    #[arg(long, value_name = "TIME", value_parser = options::duration)]
    timeout: Option<Duration>,
    /// The time allowed for shrinking a failing board [default: 20s, or 3s in grading]
    #[arg(long, value_name = "TIME", value_parser = options::duration)]
    shrink_time: Option<Duration>,
    /// Also search for a small edit that makes the source right; the file itself is not changed
    #[arg(long)]
    fix: bool,
    /// The time allowed for that search
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = options::duration, requires = "fix")]
    fix_time: Duration,
    /// Keep the counterexample in this folder, as a pair of files that `oj test` reads. Grading keeps each report too
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print the result as one JSON object, on a line for each source
    #[arg(long)]
    json: bool,
    /// Grade, and print CSV
    #[arg(long, conflicts_with_all = ["json", "command"])]
    csv: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    // Dropped last: on Ctrl-C, the programs are ended, the folder is removed, and what has been found is printed.
    let _shield = interrupt::Shield::raise();
    let (seed, source) = (args.seed.resolve_quietly(), args.sources.first().map(PathBuf::as_path));
    if args.csv || args.sources.len() > 1 || source.is_some_and(Path::is_dir) {
        return class::run(args, seed);
    }
    let findings = Quarry { source, seed, threads: args.threads.count(), is_graded: false }.hunt(args);
    if let (Err(error), Some(source)) = (&findings, source.filter(|_| args.json))
        && error.is::<DoesNotCompile>()
    {
        failure::ignore_closed_pipe(class::Unrun::new(error).print_json(source, seed, None))?;
    }
    let findings = findings?;
    failure::ignore_closed_pipe(if args.json {
        output::print_json(|out| findings.write_json(out))
    } else {
        anstream::stdout().write_all(findings.coloured_text(language::current(), output::width().min(100)).as_bytes())
    })?;
    if let (Some(folder), Some(case)) = (&args.save, findings.counterexample()) {
        save(folder, case)?;
    }
    Ok(if findings.counterexample().is_some() { Exit::Wrong } else { Exit::Done })
}

/// One program to hunt in.
struct Quarry<'a> {
    /// `None` for the user's own command.
    source: Option<&'a Path>,
    seed: u64,
    threads: usize,
    is_graded: bool,
}

impl Quarry<'_> {
    fn hunt(&self, args: &Args) -> Result<Findings> {
        let folder = tempfile::Builder::new().prefix("carom-").tempdir().with_context(|| tr!("no-temporary-folder"))?;
        let program = match self.source {
            Some(source) => Program::compile(source, folder.path(), args.problem)?,
            None => Program::command(args.command.clone()),
        };
        let will_fix = match args.fix.then(|| program.check_editable()) {
            Some(Err(error)) if !self.is_graded => return Err(error.into()),
            editable => matches!(editable, Some(Ok(()))),
        };
        let plan = program.plan(args.problem).seed(self.seed);
        let plan = if self.is_graded { plan.graded() } else { plan };
        let plan = args.time.into_iter().fold(plan, Plan::fresh_time);
        let plan = args.shrink_time.into_iter().fold(plan, Plan::shrink_time);
        let plan = args.timeout.into_iter().fold(plan, Plan::time_limit);
        // A class has one line of progress for all its hunts.
        let meter = || if self.is_graded { Meter::silent() } else { Meter::new() };
        let shortcuts = (0..self.threads).map(|_| Shortcut::new(&program, args.problem).filter(|_| self.is_graded));
        let mut findings = driver::drive(plan, &program, folder.path(), shortcuts.collect(), meter())?;
        if will_fix {
            Lab::new(&program, folder.path(), args.fix_time, meter()).search(&mut findings, self.threads)?;
        }
        Ok(findings)
    }
}

/// Takes the first number that no earlier counterexample has.
fn save(folder: &Path, case: &Case) -> Result<()> {
    let (input, expected) = (case.board().to_string(), case.expected());
    let names = (1..=u32::MAX)
        .map(|number| ["in", "out"].map(|ending| PathBuf::from(format!("counterexample-{number}.{ending}"))));
    let mut free = names.filter(|names| names.iter().all(|name| folder.join(name).symlink_metadata().is_err()));
    let [input_name, expected_name] = free.next().with_context(|| tr!("cannot-write-to", folder = folder.display()))?;
    output::write_files(folder, &[(input_name.clone(), input), (expected_name, expected.to_owned())])?;
    failure::note(&tr!("file-saved", file = folder.join(input_name).display()));
    Ok(())
}
