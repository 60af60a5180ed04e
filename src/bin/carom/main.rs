//! The `carom` command: arguments, files, terminals and other programs, around the library.

mod commands;
mod failure;
mod input;
mod interrupt;
mod memory;
mod meter;
mod options;
mod output;
mod programs;

use std::process::ExitCode;

use clap::Parser;

/// The exact solver and workbench for two grid puzzles: tilt (Marble Escape) and mirror (Tomb Raider)
#[derive(Parser)]
#[command(
    name = "carom",
    version,
    max_term_width = 100,
    after_help = "\
Example:
  carom solve board.txt

Exit status:
  0  done (\"impossible\" is an answer)
  1  the thing judged is wrong, or no board fits the order
  2  bad input or usage
  3  a memory or time budget ran out"
)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
    #[command(flatten)]
    lang: options::Lang,
}

fn main() -> ExitCode {
    let Cli { command, lang } = Cli::parse();
    ExitCode::from(command.run(lang).unwrap_or_else(|error| failure::report(&error)) as u8)
}
