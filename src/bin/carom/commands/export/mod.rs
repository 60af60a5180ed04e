mod layouts;
mod statement;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use carom::judge::{Case, Problem};

use self::layouts::{CHECKER, Files, Package};
use crate::failure::{self, Exit, Failure};
use crate::language::{self, tr};
use crate::memory::Memory;
use crate::options::{tested_problem, tested_problem_help};
use crate::{files, input};

const MOST_ADDED: usize = 1000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  carom export --problem 13460 --format oj -o test
  carom export --problem 15644 --format domjudge --lang ko --add mine.txt -o marbles.zip")]
pub(crate) struct Args {
    #[arg(long, value_name = "ID", value_parser = tested_problem, help = tested_problem_help())]
    problem: Problem,
    /// The tool that will read the tests
    #[arg(long, value_enum)]
    format: Format,
    /// The folder or the .zip to write; for cph and checker, the file. - is standard output
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    /// Files of your own boards, which become tests too. Each must be within the problem's limits
    #[arg(long, value_name = "FILE", num_args = 1..)]
    add: Vec<PathBuf>,
    /// Overwrite files that exist. Other files in the folder are left as they are
    #[arg(long)]
    force: bool,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq, Eq)]
enum Format {
    /// online-judge-tools: NAME.in and NAME.out
    Oj,
    /// Competitive Programming Helper: one JSON file
    Cph,
    /// A Kattis problem package, in the legacy format
    Kattis,
    #[value(help = "DOMjudge: that package, with problem.html and .timelimit")]
    Domjudge,
    /// DMOJ: init.yml, and an archive of the tests
    Dmoj,
    /// Hydro: the tests, and config.yaml
    Hydro,
    #[value(alias = "qingdaou", help = "QingdaoU: 1.in, 1.out and so on")]
    Qingdao,
    /// Only the checker of 15644, a Python script for oj and CPH
    Checker,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    // A package is for a judge, so the locale has no say in it.
    let package = Package::new(args.problem, language::asked().unwrap_or_default(), tests(args)?)?;
    let count = package.tests.len();
    let place = if args.output == Path::new("-") { "<stdout>".to_owned() } else { args.output.display().to_string() };
    match args.format {
        Format::Oj => write_folder(args, &package.oj())?,
        Format::Cph => write_single(args, "tests.json", package.cph()?)?,
        Format::Kattis => write_folder(args, &package.kattis())?,
        Format::Domjudge => write_folder(args, &package.domjudge())?,
        Format::Dmoj => write_folder(args, &package.dmoj()?)?,
        Format::Hydro => write_folder(args, &package.hydro())?,
        Format::Qingdao => write_folder(args, &package.qingdao())?,
        Format::Checker => {
            ensure!(args.problem.wants_tilts(), tr!("export-needs-no-checker", problem = args.problem));
            write_single(args, "checker.py", CHECKER.into())?;
            failure::note(&tr!("file-saved", file = place));
            return Ok(Exit::Done);
        }
    }
    let entries = args.output.read_dir().into_iter().flatten().flatten();
    let inputs = entries.filter(|entry| entry.path().extension().is_some_and(|ending| ending == "in")).count();
    if matches!(args.format, Format::Oj | Format::Hydro | Format::Qingdao) && inputs > count {
        failure::warn(&tr!("export-other-tests", count = inputs - count));
    }
    failure::note(&tr!("export-done", count = count, path = place));
    match args.format {
        _ if !args.problem.wants_tilts() => {}
        Format::Oj | Format::Cph => failure::note(&tr!("export-needs-checker", problem = args.problem)),
        Format::Qingdao => failure::note(&tr!("export-needs-special-judge")),
        Format::Dmoj => failure::note(&tr!("export-not-in-editor")),
        Format::Kattis | Format::Domjudge | Format::Hydro | Format::Checker => {}
    }
    Ok(Exit::Done)
}

/// The suite, and then the user's boards. Their names sort in that order.
fn tests(args: &Args) -> Result<Vec<(String, Case)>> {
    let mut tests: Vec<_> = args.problem.suite().map(|test| (test.name().to_owned(), test.case())).collect();
    let (memory, most) = (Memory::new(None), tests.len() + MOST_ADDED);
    for path in &args.add {
        for board in input::Boards::open(path, Some(args.problem), &memory)?.within_limits() {
            ensure!(tests.len() < most, tr!("export-too-many", most = MOST_ADDED));
            tests.push(("added".to_owned(), Case::new(args.problem, board?).map_err(Failure::refused)?));
        }
    }
    let digits = tests.len().to_string().len().max(2);
    Ok(tests.into_iter().zip(1..).map(|((name, case), number)| (format!("{number:0digits$}-{name}"), case)).collect())
}

fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) && !path.is_dir()
}

/// `name` is what the file is called in a zip.
fn write_single(args: &Args, name: &str, bytes: Vec<u8>) -> Result<()> {
    if is_zip(&args.output) { write_folder(args, &vec![(name.into(), bytes)]) } else { write_file(args, &bytes) }
}

fn write_file(args: &Args, bytes: &[u8]) -> Result<()> {
    if args.output.is_file() && args.output != Path::new("-") {
        refuse_overwrite(args, &args.output)?;
    }
    files::write_bytes(&args.output, bytes)
}

fn write_folder(args: &Args, files: &Files) -> Result<()> {
    if is_zip(&args.output) || args.output == Path::new("-") {
        ensure!(args.output != Path::new("-") || !io::stdout().is_terminal(), tr!("export-zip-to-terminal"));
        return write_file(args, &files::zipped(files)?);
    }
    let mut taken = files.iter().map(|(name, _)| args.output.join(name)).filter(|path| path.symlink_metadata().is_ok());
    taken.try_for_each(|path| refuse_overwrite(args, &path))?;
    files::write_all(&args.output, files)
}

fn refuse_overwrite(args: &Args, path: &Path) -> Result<()> {
    if !args.force {
        bail!(
            Failure::new(Exit::BadInput, tr!("export-exists", path = path.display()))
                .remedy(tr!("export-exists-remedy"))
        );
    }
    Ok(())
}
