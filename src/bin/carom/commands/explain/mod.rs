mod film;
mod image;
mod lesson;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::Result;
use carom::draw::{Picture, Report, TooLarge};
use carom::grid::Pos;
use carom::judge::Problem;
use carom::puzzle::{Attempt, Board, ExplainError, Explanation};
use carom::tilt::{Moves, Solver};
use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::failure::{Exit, Failure};
use crate::language::tr;
use crate::memory::{Memory, shortfall};
use crate::meter::Meter;
use crate::options::{MemoryLimit, Style, Threads, check_tilt_limit, parsed, problem_help, tilt_limit};
use crate::{files, input, output};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  carom explain board.txt
  carom explain board.txt --moves LDR
  carom explain tomb.txt --rotate 1,3 4,2
  carom explain board.txt --method backtrack
  carom explain board.txt -o steps.gif
  carom explain board.txt -o puzzle.png --board-only --coordinates --style ink")]
pub(crate) struct Args {
    /// A file of boards [default: standard input]
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    /// Replay your own tilts, such as LDR, and see where they go wrong
    #[arg(long, value_name = "TILTS", value_parser = parsed::<Moves>, conflicts_with = "rotate")]
    moves: Option<Moves>,
    /// Rotate your own choice of gargoyles, and see which beams fail
    #[arg(long, value_name = "R,C", num_args = 0.., value_parser = PathBufValueParser::new().try_map(AfterRotate::new))]
    rotate: Option<Vec<AfterRotate>>,
    /// Show this method at work, step by step, as it is taught
    #[arg(long, value_enum, conflicts_with_all = ["moves", "rotate", "output"])]
    method: Option<lesson::MethodName>,
    /// Draw a picture instead: .svg (animated for tilt), .png (all steps on a sheet) or .gif
    #[arg(short, long, value_name = "PATH", value_parser = PathBufValueParser::new().try_map(image::Target::new))]
    output: Option<image::Target>,
    /// In the picture, show the board alone: no solution and no beams
    #[arg(long, requires = "output", conflicts_with_all = ["moves", "rotate", "json"])]
    board_only: bool,
    /// In the picture, number the rows and columns
    #[arg(long, requires = "output")]
    coordinates: bool,
    /// How the picture is drawn
    #[arg(long, value_enum, default_value_t = Style::Colour, requires = "output")]
    style: Style,
    /// Print the facts as one JSON object for each board
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "ID", value_parser = parsed::<Problem>, help = problem_help("Apply a judge problem's limit on tilts"))]
    problem: Option<Problem>,
    /// Count a tilt board as impossible if it needs more tilts than this
    #[arg(long, value_name = "N")]
    max_tilts: Option<usize>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    memory: MemoryLimit,
}

/// `--rotate` takes every word up to the next flag, so the file may be among them.
#[derive(Clone)]
enum AfterRotate {
    Cell(Pos),
    File(PathBuf),
}

impl AfterRotate {
    fn new(word: PathBuf) -> Result<Self, String> {
        let text = word.to_string_lossy();
        match parsed(&text) {
            Ok(cell) => Ok(Self::Cell(cell)),
            Err(_) if text == "-" || text.contains(char::is_alphabetic) || word.exists() => Ok(Self::File(word)),
            Err(error) => Err(error),
        }
    }
}

impl Args {
    fn file(&self) -> Result<&Path, Failure> {
        let late = self.rotate.iter().flatten().filter_map(|word| match word {
            AfterRotate::File(path) => Some(path),
            AfterRotate::Cell(_) => None,
        });
        match self.file.iter().chain(late).collect::<Vec<_>>()[..] {
            [] => Ok(Path::new("-")),
            [file] => Ok(file),
            [first, second, ..] => {
                let message = tr!("two-files", first = first.display(), second = second.display());
                Err(Failure::new(Exit::BadInput, message).remedy(tr!("two-files-remedy")))
            }
        }
    }

    fn solver(&self, memory: &Memory) -> Solver {
        let solver = Solver::new().max_tilts(tilt_limit(self.max_tilts, self.problem));
        solver.threads(self.threads.requested()).memory(memory.for_work())
    }

    fn rotations(&self) -> Option<Vec<Pos>> {
        let cell = |word: &AfterRotate| if let AfterRotate::Cell(cell) = word { Some(*cell) } else { None };
        Some(self.rotate.as_ref()?.iter().filter_map(cell).collect())
    }
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    check_tilt_limit(args.max_tilts, args.problem)?;
    let memory = args.memory.resolve();
    let is_for_one_board = args.output.is_some() || args.moves.is_some() || args.rotate.is_some();
    if args.json && args.method.is_none() && !is_for_one_board {
        super::solve::print_evidence(args.file()?.into(), args.problem, args.solver(&memory), args.threads, memory);
        return Ok(Exit::Done);
    }
    let boards = input::Boards::open(args.file()?, args.problem, &memory)?;
    if is_for_one_board {
        let board = boards.only()?;
        if let Some(target) = &args.output {
            Picture::check_size(board.size()).map_err(no_picture)?;
            if args.board_only {
                return save(args, target, board.picture(), &memory).map(|()| Exit::Done);
            }
        }
        let report = explain(args, &board, &memory)?;
        if let Some(target) = &args.output {
            save(args, target, report.picture(), &memory)?;
        }
        return show(args, &report).map(|()| Exit::Done);
    }
    for (index, board) in boards.enumerate() {
        let board = board?;
        let set_apart = || {
            let rule = (index > 0 && !args.json).then(|| "-".repeat(output::width().min(80)));
            rule.map_or(Ok(()), |rule| writeln!(io::stdout(), "\n{rule}\n"))
        };
        if let Some(method) = args.method {
            let lesson = lesson::prepare(args, method, &board, &memory)?;
            set_apart().and_then(|()| lesson::show(args, &lesson))?;
        } else {
            let report = explain(args, &board, &memory)?;
            set_apart()?;
            show(args, &report)?;
        }
    }
    Ok(Exit::Done)
}

fn explain(args: &Args, board: &Board, memory: &Memory) -> Result<Report> {
    let (solver, rotations) = (args.solver(memory), args.rotations());
    let attempt = args.moves.as_deref().map(Attempt::Tilts).or(rotations.as_deref().map(Attempt::Rotations));
    explanation(board, &solver, attempt, memory).map(Report::from)
}

/// With progress on a terminal.
pub(super) fn explanation(
    board: &Board,
    solver: &Solver,
    attempt: Option<Attempt<'_>>,
    memory: &Memory,
) -> Result<Explanation> {
    let mut meter = Meter::new();
    let explained = board.explain_watched(solver, attempt, |progress| {
        meter.show_search(progress);
        ControlFlow::Continue(())
    });
    explained.map_err(|error| match error {
        ExplainError::Unfinished(unfinished) => memory.exhausted(shortfall(unfinished, memory.for_work())).into(),
        ExplainError::OtherPuzzle(_) => Failure::refused(error).remedy(tr!("other-puzzle-remedy")).into(),
        other => Failure::refused(other).into(),
    })
}

fn save(args: &Args, target: &image::Target, picture: Result<Picture, TooLarge>, memory: &Memory) -> Result<()> {
    let picture = args.style.applied(picture.map_err(no_picture)?);
    let picture = if args.coordinates { picture.with_coordinates() } else { picture };
    files::write_bytes(&target.path, &target.encode(&picture, memory)?)
}

fn no_picture(why: TooLarge) -> Failure {
    Failure::refused(why).remedy(tr!("no-picture-remedy"))
}

fn show(args: &Args, report: &Report) -> Result<()> {
    if args.json {
        output::print_json(|out| report.write_json(out))?;
    } else if args.output.is_none() {
        output::print_report(report)?;
    }
    Ok(())
}
