//! A run's standard input, output and error. They are files, which never fill up as pipes do.

use std::ffi::OsString;
use std::fs::{File, FileTimes};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use carom_job::Outcome;

/// On either stream. Judges ignore standard error.
pub(crate) const MOST_OUTPUT_BYTES: u64 = 64 << 20;
/// Where the answer is short, standard output gets this much: debug prints can be long, and the answer comes after them.
const USUAL_OUTPUT_BYTES: u64 = 16 << 20;

pub(crate) struct Streams {
    pub(crate) files: [File; 3],
    /// By these a warm runner opens them.
    pub(crate) paths: [PathBuf; 3],
    most_output: u64,
}

impl Streams {
    /// On Linux they are in memory, since a disk's journal would take longer than a run. Elsewhere they are in `folder`.
    pub(crate) fn new(#[cfg_attr(target_os = "linux", expect(unused_variables))] folder: &Path) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        let open = |name: &str| {
            let file = File::from(rustix::fs::memfd_create(name, rustix::fs::MemfdFlags::CLOEXEC)?);
            io::Result::Ok((format!("/dev/fd/{}", std::os::fd::AsRawFd::as_raw_fd(&file)).into(), file))
        };
        #[cfg(not(target_os = "linux"))]
        let open = |name: &str| {
            let path = folder.join(name);
            io::Result::Ok((
                path.clone(),
                File::options().read(true).write(true).create(true).truncate(true).open(path)?,
            ))
        };
        let (input, output, errors) = (open(".input")?, open(".output")?, open(".errors")?);
        Ok(Self {
            paths: [input.0, output.0, errors.0],
            files: [input.1, output.1, errors.1],
            most_output: USUAL_OUTPUT_BYTES,
        })
    }

    pub(crate) fn arguments(&self) -> impl Iterator<Item = OsString> {
        self.paths.iter().map(Into::into)
    }

    pub(crate) fn reset(&mut self, input: &str, kept: u64) -> io::Result<()> {
        self.most_output = kept.saturating_mul(2).clamp(USUAL_OUTPUT_BYTES, MOST_OUTPUT_BYTES);
        for (file, length) in self.files.iter_mut().zip([input.len(), 0, 0]) {
            file.set_len(length as u64).and_then(|()| file.rewind())?;
        }
        put_input(&self.files[0], input)
    }

    pub(crate) fn is_flooded(&self) -> io::Result<bool> {
        Ok(self.files[1].metadata()?.len() > self.most_output || self.files[2].metadata()?.len() > MOST_OUTPUT_BYTES)
    }

    /// Puts into the outcome so many bytes of each end of the output, and of the errors.
    pub(crate) fn collect(&mut self, outcome: &mut Outcome, kept: [u64; 2]) -> io::Result<()> {
        (outcome.output, outcome.errors) = (ends(&self.files[1], kept[0])?, ends(&self.files[2], kept[1])?);
        outcome.has_read_input = outcome.has_read_input || was_read(&self.files[0])?;
        if cfg!(not(target_os = "linux")) {
            // If the disk is full, output that is missing is not the program's fault.
            self.files[1].seek(SeekFrom::End(0)).and_then(|_| self.files[1].write_all(&[0; 8 << 10]))?;
        }
        Ok(())
    }
}

/// Writes an input, so that [`was_read`] can tell.
pub(crate) fn put_input(mut file: &File, input: &str) -> io::Result<()> {
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    file.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH))
}

/// Reading moves the shared position. Mapping the file, or opening it anew, shows only in its time of access.
pub(crate) fn was_read(mut file: &File) -> io::Result<bool> {
    Ok(file.stream_position()? > 0 || file.metadata()?.accessed().is_ok_and(|time| time != SystemTime::UNIX_EPOCH))
}

/// The text of a file, without the middle if it is long.
pub(crate) fn ends(mut file: &File, kept: u64) -> io::Result<String> {
    let (length, mut bytes) = (file.metadata()?.len(), Vec::new());
    for start in [0, length.saturating_sub(kept).max(kept)].into_iter().filter(|&start| start < length) {
        file.seek(SeekFrom::Start(start))?;
        file.take(kept.min(length - start)).read_to_end(&mut bytes)?;
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
