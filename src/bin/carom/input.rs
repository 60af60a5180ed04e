//! Files and standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail};
use carom::judge::{Limit, Problem};
use carom::puzzle::Board;
use carom::text::{Decoded, Entry, Reader};
use same_file::Handle;

use crate::failure::{self, Exit, Failure};
use crate::language::{self, tr, worded};
use crate::memory::Memory;

const MOST_TEXT_BYTES: u64 = 16 << 20;

static OPENED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

type Stream = Box<dyn Read + Send>;
pub(crate) type StreamReader = Reader<Decoded<Stream>>;

/// The files named, or `-` for standard input if there are none.
pub(crate) fn or_stdin(files: Vec<PathBuf>) -> Vec<PathBuf> {
    if files.is_empty() { vec!["-".into()] } else { files }
}

/// What messages call an input.
pub(crate) fn name(path: &Path) -> String {
    if path == Path::new("-") { "<stdin>".into() } else { carom_prose::printable(&path.to_string_lossy()) }
}

/// Whether this command has read the file, by any name or as standard input.
pub(crate) fn has_read(path: &Path) -> bool {
    // To open a pipe could wait for ever.
    let handle = |path: &Path| {
        if path == "-" { Handle::stdin().ok() } else { path.is_file().then(|| Handle::from_path(path).ok())? }
    };
    let opened = OPENED.lock().unwrap_or_else(PoisonError::into_inner);
    handle(path).is_some_and(|file| opened.iter().any(|input| handle(input).as_ref() == Some(&file)))
}

fn open(path: &Path) -> Result<Stream> {
    OPENED.lock().unwrap_or_else(PoisonError::into_inner).push(path.to_owned());
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| tr!("cannot-read", file = name(path)))?))
}

/// A judge's input or a program's output, up to one byte more than any such file has.
pub(crate) fn judge_file(path: &Path, problem: Problem) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut stream = open(path)?.take(problem.max_file_bytes() as u64 + 1);
    stream.read_to_end(&mut bytes).with_context(|| tr!("cannot-read", file = name(path)))?;
    Ok(bytes)
}

/// All of a template or a pack.
pub(crate) fn text(path: &Path) -> Result<String> {
    let (mut bytes, file) = (Vec::new(), name(path));
    let mut stream = Decoded::new(open(path)?).take(MOST_TEXT_BYTES + 1);
    stream.read_to_end(&mut bytes).with_context(|| tr!("cannot-read", file = file))?;
    if bytes.len() as u64 > MOST_TEXT_BYTES {
        bail!(tr!("text-too-long", file = file, mebibytes = MOST_TEXT_BYTES >> 20));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The text of a file that the command is meant to write again.
pub(crate) fn text_to_update(path: &Path) -> Result<String> {
    let text = text(path);
    OPENED.lock().unwrap_or_else(PoisonError::into_inner).retain(|input| input != path);
    text
}

pub(crate) fn reader(path: &Path, problem: Option<Problem>, memory: &Memory) -> Result<StreamReader> {
    let mut reader = Reader::new(open(path)?);
    if let Some(problem) = problem {
        reader = reader.expecting(problem.puzzle());
    }
    Ok(if memory.given.is_some() { reader.memory(memory.for_work() / 2) } else { reader })
}

/// The boards of one input. Warnings are shown on the way.
pub(crate) struct Boards {
    name: String,
    reader: StreamReader,
    problem: Option<Problem>,
    /// The line on which the last board began.
    line: u64,
    is_typed: bool,
    refuses_outside_limits: bool,
}

impl Boards {
    pub(crate) fn open(path: &Path, problem: Option<Problem>, memory: &Memory) -> Result<Self> {
        let is_typed = path == Path::new("-") && io::stdin().is_terminal();
        let reader = reader(path, problem, memory)?;
        Ok(Self { name: name(path), reader, problem, line: 0, is_typed, refuses_outside_limits: false })
    }

    /// Makes a board outside the problem's limits an error.
    pub(crate) fn within_limits(self) -> Self {
        Self { refuses_outside_limits: true, ..self }
    }

    /// The input's one board. At a terminal, the first, so that nobody has to end the input.
    pub(crate) fn only(mut self) -> Result<Board> {
        let board = self.next().with_context(|| tr!("read-no-board"))??;
        if !self.is_typed && self.next().transpose()?.is_some() {
            let message = tr!("second-board", file = self.name, line = self.line);
            bail!(Failure::new(Exit::BadInput, message).remedy(tr!("second-board-remedy")));
        }
        Ok(board)
    }
}

impl Iterator for Boards {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Result<Board>> {
        loop {
            match self.reader.next()? {
                Err(error) => return Some(Err(Failure::reading(&self.name, &error).into())),
                Ok(entry) => {
                    if self.refuses_outside_limits
                        && let Some(message) = outside_limits(&self.name, &entry, self.problem)
                    {
                        return Some(Err(Failure::new(Exit::BadInput, message).into()));
                    }
                    warn(&self.name, &entry, self.problem);
                    if let Entry::Board { line, board, .. } = entry {
                        self.line = line;
                        return Some(Ok(board));
                    }
                }
            }
        }
    }
}

#[inline]
pub(crate) fn broken_limits(entry: &Entry, problem: Option<Problem>) -> Vec<Limit> {
    match (entry, problem) {
        (Entry::Board { board, .. }, Some(problem)) => problem.broken_limits(board),
        (Entry::Counted { size, .. }, Some(problem)) => Vec::from_iter(problem.size_limit(*size)),
        _ => Vec::new(),
    }
}

/// Warns of a line that was skipped, or of a board outside the problem's limits.
pub(crate) fn warn(name: &str, entry: &Entry, problem: Option<Problem>) {
    if let Entry::Warning(warning) = entry {
        failure::warn_of_line(name, warning);
    } else if let Some(message) = outside_limits(name, entry, problem) {
        failure::warn(&message);
    }
}

fn outside_limits(name: &str, entry: &Entry, problem: Option<Problem>) -> Option<String> {
    let limits: Vec<_> = broken_limits(entry, problem).iter().map(worded).collect();
    match (entry, problem) {
        (Entry::Board { line, .. } | Entry::Counted { line, .. }, Some(problem)) if !limits.is_empty() => {
            let limits = language::words().list(&limits);
            Some(tr!("outside-limits", file = name, line = line, problem = problem, limits = limits))
        }
        _ => None,
    }
}
