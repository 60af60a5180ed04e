//! Results on standard output.

use std::io::{self, BufWriter, Write};

use carom::draw::Report;

use crate::language;

/// The columns that prose and boards may fill.
pub(crate) fn width() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| width.0.into())
}

/// Prints a report, in colour if standard output is a terminal that wants it.
pub(crate) fn print_report(report: &Report) -> io::Result<()> {
    anstream::stdout().write_all(report.coloured_text(language::current(), width()).as_bytes())
}

/// Prints one line of JSON.
pub(crate) fn print_json(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out)?;
    writeln!(out)?;
    out.flush()
}
