//! Decoded input, a line at a time. Only [`Source::fill`] can wait for the input.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{Error, ErrorKind, MAX_LINE_BYTES, Place};

/// Input as UTF-8, whichever encoding its byte order mark names. See [`Reader::new`](super::Reader::new).
pub struct Decoded<R>(DecodeReaderBytes<R, Vec<u8>>);

impl<R: Read> Decoded<R> {
    /// Decodes `input` as it is read, and drops the mark. Without one, the bytes pass through unchanged.
    pub fn new(input: R) -> Self {
        Self(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input))
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

/// The lines of a whole text, as [`Source`] counts them.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

pub(super) struct Source<R> {
    input: R,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The bytes from `start` that are known to hold no line end.
    searched: usize,
    /// The last line ended in `\r`, so a `\n` that arrives next belongs to it. So does `\r\n`, which is what Windows
    /// makes of a line end that had its `\r` already.
    after_return: bool,
    pub(super) is_exhausted: bool,
    /// The number of the next line.
    pub(super) line: u64,
}

impl<R: Read> Source<R> {
    pub(super) fn new(input: R) -> Self {
        let buffer = vec![0; 64 << 10];
        Self { input, buffer, start: 0, end: 0, searched: 0, after_return: false, is_exhausted: false, line: 1 }
    }

    /// What has arrived and is not consumed.
    pub(super) fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub(super) fn consume(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.line += lines;
        self.searched = 0;
    }

    /// Consumes the bytes and the whole lines that `take` says it has taken.
    pub(super) fn skip_lines(&mut self, take: impl FnOnce(&[u8]) -> (usize, u64)) {
        self.finish_line_end();
        if let (bytes @ 1.., lines) = take(self.buffered()) {
            self.consume(bytes, lines);
        }
    }

    fn finish_line_end(&mut self) {
        if self.after_return {
            self.start += match self.buffered() {
                [] | [b'\r'] if !self.is_exhausted => return,
                [b'\n', ..] => 1,
                [b'\r', b'\n', ..] => 2,
                _ => 0,
            };
            self.after_return = false;
        }
    }

    /// The length of the next line, if all of it has arrived.
    fn line_length(&mut self) -> Option<usize> {
        self.finish_line_end();
        if self.after_return {
            return None;
        }
        let buffered = &self.buffer[self.start..self.end];
        let found = memchr::memchr2(b'\n', b'\r', &buffered[self.searched..]).map(|at| self.searched + at);
        self.searched = found.unwrap_or(buffered.len());
        found.or((self.is_exhausted && !buffered.is_empty()).then_some(buffered.len()))
    }

    /// The next line and its number, if all of it has arrived. It is not consumed.
    pub(super) fn peek_line(&mut self) -> Option<(u64, &[u8])> {
        self.line_length().map(|length| (self.line, &self.buffered()[..length]))
    }

    /// The next line and its number, if all of it has arrived.
    pub(super) fn take_line(&mut self) -> Option<(u64, &[u8])> {
        let (length, start, line) = (self.line_length()?, self.start, self.line);
        self.after_return = self.buffered().get(length) == Some(&b'\r');
        self.consume((length + 1).min(self.end - start), 1);
        Some((line, &self.buffer[start..start + length]))
    }

    /// Waits for more input, when no whole line is buffered.
    pub(super) fn fill(&mut self) -> Result<(), Error> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        if self.end > MAX_LINE_BYTES {
            return Err(ErrorKind::LineTooLong.at(Place::whole(self.line, self.buffered())));
        }
        if 4 * self.end > self.buffer.len() {
            self.buffer.resize((2 * self.buffer.len()).min(MAX_LINE_BYTES + 1), 0);
        }
        match self.input.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.is_exhausted = true,
            Ok(bytes) => self.end += bytes,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(ErrorKind::Io(error).into()),
        }
        Ok(())
    }
}
