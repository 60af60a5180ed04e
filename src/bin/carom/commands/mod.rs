//! One module for each command.

mod check;
mod explain;
mod export;
mod generate;
mod hardest;
mod hunt;
mod manual;
mod pack;
pub(crate) mod solve;
mod validate;

use anyhow::Result;

use crate::failure::Exit;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Print the answer for each board
    Solve(solve::Args),
    /// Show why: the steps, the beams, or the reason that there is no solution
    Explain(explain::Args),
    /// Judge a program's output for a board
    Check(check::Args),
    /// Check that files are, byte for byte, legal input for a judge problem
    Validate(validate::Args),
    /// Make boards to order
    Generate(generate::Args),
    /// Turn a file of boards into a link, JSON or a worksheet to print
    Pack(pack::Args),
    /// Find the tilt board of a size that needs the most tilts
    Hardest(hardest::Args),
    /// Find a small input on which a program is wrong, and say why; or grade a class
    Hunt(hunt::Args),
    /// Write a strong set of tests for other tools
    Export(export::Args),
    /// Print a script that completes carom's commands and flags in a shell
    Completions(manual::CompletionsArgs),
    /// Print the man page
    Man(manual::ManArgs),
}

impl Command {
    pub(crate) fn run(self) -> Result<Exit> {
        match self {
            Self::Solve(args) => args.check().map(|()| solve::run(args)),
            Self::Explain(args) => explain::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Generate(args) => generate::run(args),
            Self::Pack(args) => pack::run(&args),
            Self::Hardest(args) => hardest::run(&args),
            Self::Hunt(args) => hunt::run(&args),
            Self::Export(args) => export::run(&args),
            Self::Completions(args) => manual::completions(&args),
            Self::Man(_) => manual::man(),
            Self::Validate(args) => validate::run(args),
        }
    }
}
