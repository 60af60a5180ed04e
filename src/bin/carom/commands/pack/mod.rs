mod worksheet;

use std::path::PathBuf;

use anyhow::{Result, bail};
use carom::text::Remedy;
use carom::tilt::Solver;
use carom_puzzles::pack::{self, Level, Omission, Pack, Rating};
use clap::ValueEnum;

use super::explain::explanation;
use crate::failure::{self, Exit, Failure};
use crate::language::{tr, worded};
use crate::memory::Memory;
use crate::options::{MemoryLimit, Style, Threads, only_with};
use crate::{files, input};

/// The characters of one message in the strictest of the common chat programs.
const CHAT_MESSAGE: usize = 2000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  carom pack levels.txt --page https://example.org/carom/
  carom pack levels.txt --format html --title 'Week 3' -o worksheet.html")]
pub(crate) struct Args {
    /// Files of boards; the line above a board is its title [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// What to make [default: what the output's ending says, or else link]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "PATH", default_value = "-", hide_default_value = true)]
    output: PathBuf,
    /// The pack's title [default: the first line of the file, if that is no board's title]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Put the levels in order of rising difficulty
    #[arg(long)]
    sort: bool,
    /// For a link: the address of carom's web page [default: index.html]
    #[arg(long, value_name = "URL")]
    page: Option<String>,
    /// For a worksheet: how the boards are drawn [default: ink]
    #[arg(long, value_enum)]
    style: Option<Style>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    memory: MemoryLimit,
}

#[derive(ValueEnum, Clone, Copy, PartialEq)]
enum Format {
    /// A link that plays level after level in the web page
    Link,
    /// Each level's cells, solution and measures
    Json,
    /// A worksheet to print, with the answers on their own page
    Html,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let by_ending = || Format::from_str(args.output.extension()?.to_str()?, true).ok();
    let format = args.format.or_else(by_ending).unwrap_or(Format::Link);
    only_with(args.page.is_some() && format != Format::Link, "--page", "--format link")?;
    only_with(args.style.is_some() && format != Format::Html, "--style", "--format html")?;
    let mut pack = read(args)?;
    let (mut ratings, memory) = rate(&pack, args)?;
    if args.sort {
        pack.sort_by_keys(ratings.iter().map(|rating| rating.key));
        ratings.sort_by_key(|rating| rating.key);
    }
    for (number, rating) in (1..).zip(&ratings) {
        match rating.fewest {
            None => failure::warn(&tr!("pack-impossible", level = number)),
            Some(0) => failure::warn(&tr!("pack-solved-already", level = number)),
            Some(_) => {}
        }
    }
    files::write(&args.output, |out| {
        match format {
            Format::Link => out.write_all(link(&pack, args.page.as_deref().unwrap_or("index.html"))?.as_bytes())?,
            Format::Json => pack.write_json(&ratings, &mut *out)?,
            Format::Html => worksheet::write(&pack, &ratings, args.style.unwrap_or(Style::Ink), &memory, out)?,
        }
        Ok(writeln!(out)?)
    })?;
    Ok(Exit::Done)
}

/// Also returns the memory that the levels and their ratings leave.
fn rate(pack: &Pack, args: &Args) -> Result<(Vec<Rating>, Memory)> {
    let mut memory = args.memory.resolve();
    memory.hold(pack.levels().iter().map(|level| level.board.size().area() as u64).sum());
    let rate = |level: &Level| {
        let solver = Solver::new().threads(args.threads.requested()).memory(memory.for_work());
        let rating = Rating::of(&explanation(&level.board, &solver, None, &memory)?);
        memory.hold(rating.bytes());
        Ok(rating)
    };
    Ok((pack.levels().iter().map(rate).collect::<Result<_>>()?, memory))
}

fn read(args: &Args) -> Result<Pack> {
    let mut pack = Pack::default();
    pack.set_title(args.title.as_deref().unwrap_or_default()).map_err(Failure::refused)?;
    for path in input::or_stdin(args.files.clone()) {
        let name = input::name(&path);
        for omission in pack.read(&input::text(&path)?).map_err(|error| refusal(&name, error))? {
            match omission {
                Omission::Line(warning) => failure::warn_of_line(&name, &warning),
                Omission::Repeat { line, level } => {
                    failure::warn(&tr!("pack-repeated", file = name, line = line, level = level));
                }
            }
        }
    }
    Ok(pack)
}

fn refusal(name: &str, error: pack::Error) -> Failure {
    match error {
        pack::Error::Misfit(line, misfit) => {
            Failure::new(Exit::BadInput, format!("{name}:{line}: {}", worded(&misfit)))
        }
        pack::Error::Read(error) => match Remedy::of(error.kind()) {
            Some(remedy @ Remedy::UseCells(_)) => {
                Failure::reading(name, &error).remedy(tr!("pack-title-remedy", remedy = worded(&remedy)))
            }
            _ => Failure::reading(name, &error),
        },
    }
}

fn link(pack: &Pack, page: &str) -> Result<String> {
    let Some(word) = pack.to_word() else { bail!(tr!("pack-too-large-for-link")) };
    // An address that was copied from the browser ends in the board that was open.
    let link = format!("{}#pack={word}", page.split('#').next().unwrap_or_default().trim().replace(' ', "%20"));
    if link.len() > CHAT_MESSAGE {
        failure::warn(&tr!("pack-long-link", length = link.len(), most = CHAT_MESSAGE));
    }
    Ok(link)
}
