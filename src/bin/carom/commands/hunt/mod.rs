mod class;
mod report;
mod single;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use carom::judge::Problem as Judged;
use carom_hunt::{Problem, TestCase, Verdict};
use carom_job::{Limits, Runtime};
use carom_problems::hunt::BuiltIn;
use carom_run::{Settings, Toolbox};

use self::report::Unrun;
use self::single::Hunter;
use crate::failure::{self, Exit, Failure};
use crate::language::{self, tr};
use crate::memory::Memory;
use crate::options::{self, Seed, Threads, tested_problem, tested_problem_help};
use crate::{interrupt, output};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  carom hunt --problem 13460 main.cpp
  carom hunt --problem 13460 --fix main.py
  carom hunt --problem 18535 --save cases -- pypy3 main.py
  carom hunt --problem 13460 --csv --save reports submissions/")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(crate) struct Args {
    #[arg(long, value_name = "ID", value_parser = tested_problem, help = tested_problem_help())]
    problem: Judged,
    /// A source file in C, C++, Python, Java, Kotlin, JavaScript, Go or Rust. Several, or a folder, are graded
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    /// Or the command that runs the program; it is not confined
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The time for random inputs, after the prepared ones [default: 5s, or 1s in grading]
    #[arg(long, value_name = "TIME", value_parser = options::duration)]
    time: Option<Duration>,
    /// The processor time allowed for one run [default: the judge's, for the language]
    #[arg(long, value_name = "TIME", value_parser = options::duration)]
    timeout: Option<Duration>,
    /// The time allowed for shrinking a failing input [default: 20s, or 3s in grading]
    #[arg(long, value_name = "TIME", value_parser = options::duration)]
    shrink_time: Option<Duration>,
    /// Stop each program's hunt after this long, even if that leaves it incomplete
    #[arg(long, value_name = "TIME", value_parser = options::duration)]
    total_time: Option<Duration>,
    /// Also search for a small edit that makes the source right; the file itself is not changed
    #[arg(long)]
    fix: bool,
    /// The time allowed for that search
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = options::duration, requires = "fix")]
    fix_time: Duration,
    /// More flags for the C or C++ compiler, such as "-DLOCAL -O0". CC and CXX choose the compiler
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true, conflicts_with = "command")]
    compiler_flags: Vec<String>,
    /// Run the sources with all your rights, and not confined
    #[arg(long)]
    trusted: bool,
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

impl Args {
    fn is_grading(&self) -> bool {
        self.csv || self.sources.len() > 1 || self.sources.iter().any(|source| source.is_dir())
    }

    /// One's own source may run as its author would run it. Other people's, and edited ones, may not.
    fn toolbox(&self, stack: u64) -> Result<Toolbox> {
        let is_confined = !self.trusted && carom_run::can_confine();
        if !is_confined && !self.trusted && !self.sources.is_empty() && (self.fix || self.is_grading()) {
            bail!(Failure::new(Exit::BadInput, tr!("cannot-confine")).remedy(tr!("cannot-confine-remedy")));
        }
        let compiler_flags =
            self.compiler_flags.iter().flat_map(|flags| flags.split_whitespace()).map(absolute).collect();
        let (memory, threads, is_interrupted) =
            (Memory::new(None).for_work(), self.threads.count(), interrupt::is_pending);
        Ok(Toolbox::new(Settings { is_confined, stack, memory, threads, compiler_flags, is_interrupted })
            .map_err(Failure::from)?)
    }

    fn deadline(&self) -> Option<Instant> {
        Instant::now().checked_add(self.total_time?)
    }
}

/// A flag with the file or folder that it names made absolute, since the compiler runs elsewhere.
fn absolute(flag: &str) -> String {
    let (option, path) = flag.split_at(if flag.starts_with("-I") || flag.starts_with("-L") { 2 } else { 0 });
    let found = std::path::absolute(path).ok().filter(|path| path.exists());
    found.map_or_else(|| flag.to_owned(), |path| format!("{option}{}", path.display()))
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    // Dropped last: on Ctrl-C, the programs are ended, the folder is removed, and what has been found is printed.
    let _shield = interrupt::Shield::raise();
    let problem = BuiltIn::from(args.problem);
    let toolbox = args.toolbox(problem.memory_limit(Runtime::Native))?;
    let hunter = Hunter { args, problem, toolbox: &toolbox, seed: args.seed.resolve_quietly() };
    let exit = if args.is_grading() { class::run(&hunter) } else { report_on_one(&hunter) }?;
    if exit == Exit::OutOfBudget {
        interrupt::acknowledge();
    }
    Ok(exit)
}

fn report_on_one(hunter: &Hunter<impl Problem>) -> Result<Exit> {
    let (args, source) = (hunter.args, hunter.args.sources.first().map(PathBuf::as_path));
    let report = hunter.hunt(source, hunter.toolbox.threads());
    if let (Err(error), Some(source)) = (&report, source.filter(|_| args.json))
        && let unrun = Unrun::new(error)
        && unrun.complaints.is_some()
    {
        failure::ignore_closed_pipe(unrun.print_json(source, hunter.seed, None))?;
    }
    let report = report?;
    failure::ignore_closed_pipe(if args.json {
        report.print_json()
    } else {
        anstream::stdout().write_all(report.text(language::current(), output::width().min(100), true).as_bytes())
    })?;
    if let (Some(folder), Some(case)) = (&args.save, report.findings.counterexample()) {
        save(folder, case)?;
    }
    Ok(match report.findings.verdict() {
        Verdict::Pass => Exit::Done,
        Verdict::Incomplete => Exit::OutOfBudget,
        _ => Exit::Wrong,
    })
}

/// Takes the first number that no earlier counterexample has.
fn save(folder: &Path, case: &impl TestCase) -> Result<()> {
    let names = (1..=u32::MAX)
        .map(|number| ["in", "out"].map(|ending| PathBuf::from(format!("counterexample-{number}.{ending}"))));
    let mut free = names.filter(|names| names.iter().all(|name| folder.join(name).symlink_metadata().is_err()));
    let [input_name, expected_name] = free.next().with_context(|| tr!("cannot-write-to", folder = folder.display()))?;
    output::write_files(folder, &[(input_name.clone(), case.input()), (expected_name, case.expected().to_owned())])?;
    failure::note(&tr!("file-saved", file = folder.join(input_name).display()));
    Ok(())
}
