//! One run of a program. Whatever it started ends with it.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use carom::judge::MAX_FILE_BYTES;
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::failure::{Exit, Failure};
use crate::interrupt;

/// Judges ignore standard error, so a program may write much more there before it counts as a flood.
const MOST_ERROR_BYTES: u64 = 64 << 20;
/// How much is kept of each end of a long text.
const KEPT_BYTES: u64 = 8 << 10;

/// A command, which never passes through a shell.
pub(crate) struct Program {
    pub(crate) argv: Vec<OsString>,
    /// Where it runs, if not in the user's own folder.
    pub(crate) folder: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut(Duration),
    Flooded,
}

pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) output: String,
    pub(crate) errors: String,
    pub(crate) has_read_input: bool,
}

impl Run {
    pub(crate) fn is_clean(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

impl Program {
    /// The caller holds an [`interrupt::Shield`], so that Ctrl-C ends the program before it ends carom.
    pub(crate) fn run(&self, input: &[u8], limit: Duration) -> Result<Run> {
        // Files never fill up as pipes do, and need no draining while the program runs.
        let temporary = || tempfile::tempfile().context("cannot make a temporary file");
        let (mut output, errors) = (temporary()?, temporary()?);
        let (mut unread, mut feed) = io::pipe()?;
        let mut command = CommandWrap::with_new(&self.argv[0], |_| {});
        command.command_mut().args(&self.argv[1..]).stdin(unread.try_clone()?);
        command.command_mut().stdout(output.try_clone()?).stderr(errors.try_clone()?);
        if let Some(folder) = &self.folder {
            command.command_mut().current_dir(folder);
        }
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn().map_err(|error| {
            Failure::new(Exit::BadInput, format!("cannot run {}: {error}", self.argv[0].display()))
                .remedy("after `--` comes a command, such as ./a.out or python3 main.py; a source file needs no `--`")
        })?;

        let (ending, left) = std::thread::scope(|scope| {
            scope.spawn(move || feed.write_all(input));
            let ending = watch(&mut *child, [&output, &errors], limit);
            // This fails if nothing is left to end.
            _ = child.start_kill();
            _ = child.wait();
            (ending, io::copy(&mut unread, &mut io::sink()))
        });
        let has_read_input = left? < input.len() as u64;
        let run = Run { ending: ending?, output: ends(&output)?, errors: ends(&errors)?, has_read_input };
        // If the disk is full, output that is missing is not the program's fault.
        let probe = output.seek(SeekFrom::End(0)).and_then(|_| output.write_all(&[0; KEPT_BYTES as usize]));
        probe.context("cannot keep the program's output in the temporary folder")?;
        Ok(run)
    }
}

fn watch(child: &mut dyn ChildWrapper, [output, errors]: [&File; 2], limit: Duration) -> Result<Ending> {
    let started = Instant::now();
    loop {
        let (status, elapsed) = (child.try_wait()?, started.elapsed());
        if interrupt::is_pending() {
            bail!("interrupted");
        } else if output.metadata()?.len() > MAX_FILE_BYTES as u64 || errors.metadata()?.len() > MOST_ERROR_BYTES {
            return Ok(Ending::Flooded);
        } else if let Some(status) = status {
            return Ok(Ending::Exited(status));
        } else if elapsed >= limit {
            return Ok(Ending::TimedOut(limit));
        }
        std::thread::sleep((elapsed / 8).clamp(Duration::from_micros(400), Duration::from_millis(5)));
    }
}

/// The text of a file, without the middle if it is long.
fn ends(mut file: &File) -> io::Result<String> {
    let (length, mut bytes) = (file.metadata()?.len(), Vec::new());
    for start in [0, length.saturating_sub(KEPT_BYTES).max(KEPT_BYTES)] {
        file.seek(SeekFrom::Start(start))?;
        file.take(KEPT_BYTES).read_to_end(&mut bytes)?;
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
