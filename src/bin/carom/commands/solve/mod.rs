mod batch;
mod feed;
mod format;
mod relay;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use carom::judge::Problem;
use carom::puzzle::Puzzle;
use carom::tilt::{Method, Solver};

use self::format::Format;
use crate::failure::Exit;
use crate::input;
use crate::language::tr;
use crate::memory::Memory;
use crate::options::{MemoryLimit, Threads, check_tilt_limit, only_with, parsed, problem_help, tilt_limit};

#[derive(clap::Args, Debug, Default, PartialEq)]
#[command(after_help = "Examples:\n  carom solve board.txt\n  carom solve --problem 13460 < input.txt")]
pub(crate) struct Args {
    /// Files of any number of boards [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "ID", value_parser = parsed::<Problem>, help = problem_help("Print exactly what a judge expects"), conflicts_with = "json")]
    problem: Option<Problem>,
    /// Print one JSON object for each board, with the moves or the gargoyles to rotate
    #[arg(long)]
    json: bool,
    /// Count a tilt board as impossible if it needs more tilts than this
    #[arg(long, value_name = "N")]
    max_tilts: Option<usize>,
    /// How to search tilt boards
    #[arg(long, value_enum, default_value_t = MethodName::Bfs)]
    method: MethodName,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    memory: MemoryLimit,
}

impl Args {
    /// The arguments after the program's name, if they are `solve`, perhaps `--json` or a `--problem`, and files.
    ///
    /// That is how a judge or a script runs carom, once for each board, and the parser would take a third of each run.
    pub(crate) fn of_plain_call(words: &[OsString]) -> Option<Self> {
        let (args, files) = match words.split_first().filter(|(command, _)| *command == "solve")?.1 {
            [flag, problem, files @ ..] if flag == "--problem" => {
                (Self { problem: Some(problem.to_str()?.parse().ok()?), ..Self::default() }, files)
            }
            [flag, files @ ..] if flag == "--json" => (Self { json: true, ..Self::default() }, files),
            files => (Self::default(), files),
        };
        let is_file = |word: &OsString| word.as_encoded_bytes().first().is_some_and(|&first| first != b'-');
        files.iter().all(is_file).then(|| Self { files: files.iter().map(PathBuf::from).collect(), ..args })
    }
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, Default, PartialEq)]
enum MethodName {
    /// Breadth-first search
    #[default]
    Bfs,
    /// Depth-limited backtracking with pruning
    Backtrack,
}

impl Args {
    pub(crate) fn check(&self) -> Result<()> {
        check_tilt_limit(self.max_tilts, self.problem)?;
        let is_mirror = self.problem.is_some_and(|problem| problem.puzzle() == Puzzle::Mirror);
        only_with(is_mirror && self.method != MethodName::Bfs, "--method", &tr!("tilt-boards"))
    }
}

/// What the flags ask for.
struct Job {
    format: Format,
    solver: Solver,
    threads: Threads,
    memory: Memory,
}

pub(crate) fn run(args: Args) -> Exit {
    let format = match (args.problem, args.json) {
        (Some(problem), _) => Format::Judge(problem),
        (None, true) => Format::Json,
        (None, false) => Format::Plain { max_tilts: args.max_tilts },
    };
    let solver = Solver::new().max_tilts(tilt_limit(args.max_tilts, args.problem)).method(match args.method {
        MethodName::Bfs => Method::Bfs,
        MethodName::Backtrack => Method::Backtrack,
    });
    let job = Job { format, solver, threads: args.threads, memory: args.memory.resolve() };
    relay::run(&job, input::or_stdin(args.files));
    Exit::Done
}

/// Prints the evidence for each board of a file as JSON, on the threads that answers come from.
pub(super) fn print_evidence(
    file: PathBuf,
    problem: Option<Problem>,
    solver: Solver,
    threads: Threads,
    memory: Memory,
) {
    relay::run(&Job { format: Format::Evidence(problem), solver, threads, memory }, vec![file]);
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::Cli;
    use crate::commands::Command;

    #[test]
    fn a_plain_call_means_what_the_parser_takes_it_for() {
        let words = ["solve", "--json", "--problem", "13460", "a.txt", "-", "--", "", "--lang", "help"];
        let mut plain_calls = 0;
        for number in 0..11_111 {
            let digits = number.to_string().into_bytes().into_iter().map(|digit| words[usize::from(digit - b'0')]);
            let call: Vec<OsString> = std::iter::once("solve").chain(digits.skip(1)).map(OsString::from).collect();
            if let Some(plain) = Args::of_plain_call(&call) {
                let parsed = Cli::try_parse_from(std::iter::once("carom".into()).chain(call)).unwrap();
                assert!(matches!(parsed.command, Command::Solve(args) if args == plain));
                plain_calls += 1;
            }
        }
        assert!(plain_calls > 100);
    }
}
