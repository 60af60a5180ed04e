//! Files and standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub(crate) type Stream = Box<dyn Read + Send>;

/// The files named, or `-` for standard input if there are none.
pub(crate) fn or_stdin(files: Vec<PathBuf>) -> Vec<PathBuf> {
    if files.is_empty() { vec!["-".into()] } else { files }
}

/// What messages call an input.
pub(crate) fn name(path: &Path) -> String {
    if path == Path::new("-") { "<stdin>".into() } else { path.display().to_string() }
}

pub(crate) fn open(path: &Path) -> Result<Stream> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("cannot read {}", name(path)))?))
}

/// A judge's input or a program's output, up to one byte more than any such file has.
pub(crate) fn judge_file(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut stream = open(path)?.take(carom::judge::MAX_FILE_BYTES as u64 + 1);
    stream.read_to_end(&mut bytes).with_context(|| format!("cannot read {}", name(path)))?;
    Ok(bytes)
}
