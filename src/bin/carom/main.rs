//! The `carom` command: arguments, files, terminals and other programs, around the library.

mod commands;
mod failure;
mod files;
mod input;
mod interrupt;
mod language;
mod memory;
mod meter;
mod options;
mod output;
mod usage;

use std::process::ExitCode;

use carom::draw::Language;
use clap::Parser;
use language::MESSAGES;

use crate::commands::solve;

// To load the unwinder as a shared library would take a tenth of the time of a small `solve`.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
#[expect(unsafe_code, reason = "the block declares nothing")]
unsafe extern "C" {}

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
    /// The language of reports, help and errors: en or ko [default: that of the locale]
    #[arg(long, value_name = "LANG", global = true, display_order = 100, value_parser = language::parsed)]
    lang: Option<Language>,
}

fn main() -> ExitCode {
    match solve::Args::of_plain_call(&std::env::args_os().skip(1).collect::<Vec<_>>()) {
        Some(args) => ExitCode::from(solve::run(args) as u8),
        None => parse_and_run(),
    }
}

/// Kept apart, so that a plain `solve` touches none of its code or its stack.
#[inline(never)]
fn parse_and_run() -> ExitCode {
    let exit = Cli::try_parse().map_err(|error| usage::explain(&error).into()).and_then(|cli| cli.command.run());
    ExitCode::from(exit.unwrap_or_else(|error| failure::report(&error)) as u8)
}
