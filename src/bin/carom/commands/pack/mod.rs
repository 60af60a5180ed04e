mod worksheet;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use carom::puzzle::Explanation;
use carom::text::Remedy;
use carom::tilt::Solver;
use carom_puzzles::pack::{self, Omission, Pack};
use clap::ValueEnum;

use super::explain::explanation;
use crate::failure::{self, Exit, Failure};
use crate::language::{self, tr, worded};
use crate::options::{MemoryLimit, Style, Threads};
use crate::{input, output};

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
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// The pack's title [default: the first line of the file, if that is no board's title]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Put the levels in order of rising difficulty
    #[arg(long)]
    sort: bool,
    /// For a link: the address of carom's web page
    #[arg(long, value_name = "URL", default_value = "index.html")]
    page: String,
    /// For a worksheet: how the boards are drawn
    #[arg(long, value_enum, default_value_t = Style::Ink)]
    style: Style,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    memory: MemoryLimit,
}

#[derive(ValueEnum, Clone, Copy)]
enum Format {
    /// A link that plays level after level in the web page
    Link,
    /// Each level's cells, solution and measures
    Json,
    /// A worksheet to print, with the answers on their own page
    Html,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let (mut pack, memory) = (read(args)?, args.memory.resolve());
    let solver = Solver::new().threads(args.threads.requested()).memory(memory.for_work());
    let explained = pack.levels().iter().map(|level| explanation(&level.board, &solver, None, &memory));
    let mut explanations = explained.collect::<Result<Vec<_>>>()?;
    if args.sort {
        pack.sort_by_keys(explanations.iter().map(Explanation::difficulty_key));
        explanations.sort_by_key(Explanation::difficulty_key);
    }
    for (number, explanation) in (1..).zip(&explanations) {
        match explanation.fewest() {
            None => failure::warn(&tr!("pack-impossible", level = number)),
            Some(0) => failure::warn(&tr!("pack-solved-already", level = number)),
            Some(_) => {}
        }
    }
    let mut bytes = Vec::new();
    let by_ending = || Format::from_str(args.output.as_ref()?.extension()?.to_str()?, true).ok();
    match args.format.or_else(by_ending).unwrap_or(Format::Link) {
        Format::Link => bytes = link(&pack, &args.page)?.into_bytes(),
        Format::Json => pack.write_json(&explanations, &mut bytes)?,
        Format::Html => bytes = worksheet::html(&pack, &explanations, args.style, language::current())?.into_bytes(),
    }
    bytes.push(b'\n');
    match &args.output {
        Some(path) if path != "-" => output::write_file(path, &bytes)?,
        _ => io::stdout().write_all(&bytes)?,
    }
    Ok(Exit::Done)
}

fn read(args: &Args) -> Result<Pack> {
    let mut pack = Pack::default();
    pack.set_title(args.title.as_deref().unwrap_or_default()).map_err(Failure::refused)?;
    for path in input::or_stdin(args.files.clone()) {
        let name = input::name(&path);
        if args
            .output
            .as_ref()
            .and_then(|output| output.canonicalize().ok())
            .is_some_and(|output| path.canonicalize().is_ok_and(|path| path == output))
        {
            bail!(tr!("pack-over-input", file = name));
        }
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
