//! One module for each command.

mod check;
mod explain;
mod generate;
mod hardest;
mod solve;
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
    /// Find the tilt board of a size that needs the most tilts
    Hardest(hardest::Args),
}

impl Command {
    pub(crate) fn run(self) -> Result<Exit> {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Explain(args) => explain::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Generate(args) => generate::run(args),
            Self::Hardest(args) => hardest::run(&args),
            Self::Validate(args) => validate::run(args),
        }
    }
}
