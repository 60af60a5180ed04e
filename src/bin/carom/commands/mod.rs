//! One module for each command.

mod check;
mod explain;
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
}

impl Command {
    pub(crate) fn run(self) -> Result<Exit> {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Explain(args) => explain::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Validate(args) => validate::run(args),
        }
    }
}
