//! One module for each command.

mod solve;
mod validate;

use anyhow::Result;

use crate::failure::Exit;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Print the answer for each board
    Solve(solve::Args),
    /// Check that files are, byte for byte, legal input for a judge problem
    Validate(validate::Args),
}

impl Command {
    pub(crate) fn run(self) -> Result<Exit> {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Validate(args) => validate::run(args),
        }
    }
}
