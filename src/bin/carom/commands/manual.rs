//! Shell completions and the man page, both made from the flags' own help.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::Cli;
use crate::failure::Exit;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  carom completions bash > ~/.local/share/bash-completion/completions/carom")]
pub(crate) struct CompletionsArgs {
    /// The shell
    shell: clap_complete::Shell,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  carom man > carom.1 && man ./carom.1")]
pub(crate) struct ManArgs;

pub(crate) fn completions(args: &CompletionsArgs) -> Result<Exit> {
    // The generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "carom", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Exit::Done)
}

/// One page for all commands, each as its `--help` shows it.
pub(crate) fn man() -> Result<Exit> {
    let (mut root, mut page, mut sections) = (Cli::command().disable_help_subcommand(true), Vec::new(), Roff::new());
    root.build();
    let man = Man::new(root.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    let mut open = vec![root];
    while let Some(command) = open.pop() {
        let below: Vec<_> = command.get_subcommands().cloned().collect();
        open.extend(below.into_iter().rev());
        let name = command.get_bin_name().unwrap_or("carom").to_uppercase();
        sections.control("SH", [name.as_str()]).control("nf", []);
        for line in command.term_width(72).render_long_help().to_string().lines() {
            sections.text([roman(line)]);
        }
        sections.control("fi", []);
    }
    sections.to_writer(&mut page)?;
    io::stdout().write_all(&page)?;
    Ok(Exit::Done)
}
