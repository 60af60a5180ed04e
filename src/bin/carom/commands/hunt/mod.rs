mod assemble;
mod class;
mod given;
mod package;
mod report;
mod single;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use carom::judge::Problem as Judged;
use carom_hunt::{Explanation, Problem, TestCase, Verdict};
use carom_job::{Limits, Runtime};
use carom_problems::hunt::BuiltIn;
use carom_run::{Settings, Source, Toolbox};
use clap::builder::{PathBufValueParser, TypedValueParser};
use etcetera::BaseStrategy;

use self::package::Package;
use self::report::{Report, Row, Unrun};
use self::single::Hunter;
use crate::failure::{self, Exit, Failure};
use crate::language::tr;
use crate::memory::Memory;
use crate::options::{self, Seed, Threads, tested_problem, tested_problem_help};
use crate::{files, interrupt, output};

/// A folder's problem may allow so little memory that no judge would hold the stack to it.
const LEAST_STACK: u64 = 256 << 20;

/// What `--problem` names.
#[derive(Clone)]
enum Named {
    BuiltIn(Judged),
    Folder(PathBuf),
}

/// A built-in name wins over a folder, unless it is written as a path.
fn named(text: &str) -> Result<Named, String> {
    let is_folder = text.parse::<Judged>().is_err() && Path::new(text).is_dir();
    if is_folder {
        return Ok(Named::Folder(text.into()));
    }
    tested_problem(text).map(Named::BuiltIn).map_err(|why| format!("{why}. {}", tr!("problem-or-folder")))
}

/// What archivers and tools leave among people's own files.
fn is_clutter(name: &str) -> bool {
    const NAMES: [&str; 8] =
        ["__MACOSX", "__pycache__", "node_modules", "venv", "site-packages", "CMakeFiles", "Thumbs.db", "desktop.ini"];
    name.starts_with('.') || NAMES.contains(&name)
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  carom hunt --problem 13460 main.cpp
  carom hunt --problem 13460 --fix main.py
  carom hunt --problem 18535 --save cases -- pypy3 main.py
  carom hunt --problem examples/cameras main.py
  carom hunt --reference friend.cpp --generator gen.py main.py
  carom hunt --problem 13460 --csv --save feedback hw3.zip")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(crate) struct Args {
    #[arg(long, value_name = "ID", value_parser = named, required_unless_present_any = ["reference", "tests"])]
    #[arg(help = format!("{}; or the folder of any other problem", tested_problem_help()))]
    problem: Option<Named>,
    /// A source file in C, C++, Python, Java, Kotlin, JavaScript, Go or Rust. Several, a folder or a zip are graded
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    /// Or the command that runs the program; it is not confined
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Your own tests, which are run first: a folder of NAME.in, each with NAME.out or NAME.ans if you have the answer
    #[arg(long, value_name = "DIR")]
    tests: Vec<PathBuf>,
    /// For another problem: the source of a right solution
    #[arg(long, value_name = "SOURCE")]
    reference: Option<PathBuf>,
    /// For another problem: a source that prints an input for the seed that is its argument
    #[arg(long, value_name = "SOURCE")]
    generator: Vec<PathBuf>,
    /// For another problem: a source that ends with status 0 if its input is legal. It lets carom shrink inputs
    #[arg(long, value_name = "SOURCE")]
    validator: Option<PathBuf>,
    /// For another problem: a source that is given the files INPUT OUTPUT ANSWER, and ends with status 0 if OUTPUT is right
    #[arg(long, value_name = "SOURCE")]
    checker: Option<PathBuf>,
    /// Say all that was found: the rules that hold, the first tilts, and more of each output
    #[arg(long)]
    details: bool,
    /// The time for random inputs, after the prepared ones [default: 2s, or 300ms in grading]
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
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
    compiler_flags: Vec<String>,
    /// Run the sources with all your rights, and not confined
    #[arg(long)]
    trusted: bool,
    /// Keep the counterexample in this folder, as a pair of files that `oj test` reads. Grading keeps the feedback too
    #[arg(long, value_name = "DIR", value_parser = PathBufValueParser::new().try_map(files::on_disk))]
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
        self.csv || self.sources.len() > 1 || self.sources.iter().any(|source| source.is_dir() || class::is_zip(source))
    }

    /// One's own source may run as its author would run it. Other people's, and edited ones, may not.
    fn toolbox(&self, stack: u64, has_parts: bool) -> Result<Toolbox> {
        let is_confined = !self.trusted && carom_run::can_confine();
        if !is_confined && !self.trusted && (has_parts || (!self.sources.is_empty() && (self.fix || self.is_grading())))
        {
            bail!(Failure::new(Exit::BadInput, tr!("cannot-confine")).remedy(tr!("cannot-confine-remedy")));
        }
        let compiler_flags =
            self.compiler_flags.iter().flat_map(|flags| flags.split_whitespace()).map(absolute).collect();
        let (memory, threads, is_interrupted) =
            (Memory::new(None).for_work(), self.threads.count(), interrupt::is_pending);
        let cache = etcetera::choose_base_strategy().ok().map(|home| home.cache_dir().join("carom").join("builds"));
        Ok(Toolbox::new(Settings { is_confined, stack, memory, threads, compiler_flags, cache, is_interrupted })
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
    let exit = match &args.problem {
        Some(Named::BuiltIn(problem)) => with_built_in(args, *problem),
        Some(Named::Folder(folder)) => with_parts(args, Some(folder)),
        None => with_parts(args, None),
    }?;
    if exit == Exit::OutOfBudget {
        interrupt::acknowledge();
    }
    Ok(exit)
}

fn with_built_in(args: &Args, problem: Judged) -> Result<Exit> {
    if [&args.reference, &args.validator, &args.checker].iter().any(|part| part.is_some()) || !args.generator.is_empty()
    {
        bail!(tr!("problem-has-parts", problem = problem));
    }
    let tests = given::load(&given::named(&args.tests)?)?;
    let tests = tests.iter().map(|test| given::case(problem, test)).collect::<Result<_>>()?;
    let (toolbox, seed) = (&args.toolbox(problem.memory_limit(Runtime::Native), false)?, args.seed.resolve_quietly());
    hunt(&Hunter {
        args,
        problem: BuiltIn::from(problem).with_tests(tests),
        toolbox,
        parts: &[],
        fault: |_| None,
        seed,
    })
}

fn with_parts(args: &Args, folder: Option<&Path>) -> Result<Exit> {
    let package = Package::gather(folder, args)?;
    let has_parts = [&package.reference, &package.validator, &package.checker].iter().any(|part| part.is_some())
        || !package.single_generators.is_empty();
    let (toolbox, seed) =
        (&args.toolbox(package.memory_limit.max(LEAST_STACK), has_parts)?, args.seed.resolve_quietly());
    let (problem, parts) = assemble::assemble(package, toolbox)?;
    hunt(&Hunter {
        args,
        problem,
        toolbox,
        parts: &parts,
        fault: |problem| problem.fault().map(assemble::failure_of),
        seed,
    })
}

fn hunt(hunter: &Hunter<impl Problem>) -> Result<Exit> {
    if hunter.args.is_grading() { class::run(hunter) } else { report_on_one(hunter) }
}

fn report_on_one(hunter: &Hunter<impl Problem>) -> Result<Exit> {
    let (args, path) = (hunter.args, hunter.args.sources.first());
    let source = path.map(|path| Source::read(path)).transpose().map_err(Failure::from)?;
    let report = hunter.hunt(source.clone(), hunter.toolbox.threads());
    if let (Err(error), Some(path)) = (&report, path.filter(|_| args.json))
        && let unrun = Unrun::new(error)
        && unrun.complaints.is_some()
    {
        failure::ignore_closed_pipe(unrun.print_json(path, hunter.seed, None))?;
    }
    let report = report?;
    failure::ignore_closed_pipe(if args.json {
        report.print_json(None::<Row>)
    } else {
        anstream::stdout().write_all(report.text(output::width().min(100), args.details).as_bytes())
    })?;
    match (&args.save, report.findings.counterexample()) {
        (Some(folder), Some(_)) => save(folder, &report, source.as_ref())?,
        (None, Some(case)) if case.is_long() && !args.json => {
            let folder = tempfile::Builder::new().prefix("carom-counterexample-").tempdir();
            save(
                &folder.with_context(|| tr!("cannot-write-to", folder = std::env::temp_dir().display()))?.keep(),
                &report,
                None,
            )?;
        }
        _ => {}
    }
    Ok(match report.findings.verdict() {
        Verdict::Pass => Exit::Done,
        Verdict::Incomplete => Exit::OutOfBudget,
        _ => Exit::Wrong,
    })
}

/// Writes the counterexample, and any mended source, under the first number that no earlier one has.
fn save(folder: &Path, report: &Report<impl Explanation>, source: Option<&Source>) -> Result<()> {
    let case = report.findings.counterexample().into_iter();
    let mut files: Vec<(_, Vec<u8>)> = case
        .flat_map(|case| [("in".to_owned(), case.input().into()), ("out".to_owned(), case.expected().into())])
        .collect();
    if let Some((source, mended)) = source.zip(report.repair.as_ref().and_then(|repair| repair.mended())) {
        files.push((
            format!("mended.{}", source.name.rsplit('.').next().unwrap_or_default()),
            source.bytes_with(mended),
        ));
    }
    let name = |number: u32, ending: &str| PathBuf::from(format!("counterexample-{number}.{ending}"));
    let is_free =
        |&number: &u32| files.iter().all(|(ending, _)| folder.join(name(number, ending)).symlink_metadata().is_err());
    let number = (1..=u32::MAX).find(is_free).with_context(|| tr!("cannot-write-to", folder = folder.display()))?;
    let files: Vec<_> = files.into_iter().map(|(ending, bytes)| (name(number, &ending), bytes)).collect();
    files::write_all(folder, &files)?;
    files.iter().step_by(2).for_each(|(name, _)| failure::note(&tr!("file-saved", file = folder.join(name).display())));
    Ok(())
}
