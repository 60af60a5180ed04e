//! The part of `encoding_rs_io` that carom's reader uses, for input that is known to be UTF-8.
//!
//! The real crate links the tables of every legacy encoding, a third of the page's whole size limit. The engine only
//! ever reads a `&str`, because the browser has decoded it, and all that the real crate does to one is to strip its
//! byte order mark.

use std::io::{self, Read};
use std::marker::PhantomData;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Chooses how to read.
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct DecodeReaderBytesBuilder {
    strips_mark: bool,
}

impl DecodeReaderBytesBuilder {
    /// Leaves the input as it is.
    pub fn new() -> Self {
        Self::default()
    }

    /// Changes nothing: valid UTF-8 passes through either way.
    pub fn utf8_passthru(self, _: bool) -> Self {
        self
    }

    /// Whether to drop a byte order mark at the start.
    pub fn strip_bom(self, strips_mark: bool) -> Self {
        Self { strips_mark }
    }

    /// A reader of `input`.
    pub fn build<R: Read>(self, input: R) -> DecodeReaderBytes<R, Vec<u8>> {
        let input = io::Cursor::default().chain(input);
        DecodeReaderBytes { input, may_meet_mark: self.strips_mark, buffer: PhantomData }
    }
}

/// Reads UTF-8.
pub struct DecodeReaderBytes<R, B> {
    /// The bytes that were read in looking for the mark, and then the rest.
    input: io::Chain<io::Cursor<Vec<u8>>, R>,
    may_meet_mark: bool,
    buffer: PhantomData<B>,
}

impl<R: Read, B> Read for DecodeReaderBytes<R, B> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if std::mem::take(&mut self.may_meet_mark) {
            let (head, rest) = self.input.get_mut();
            rest.take(BYTE_ORDER_MARK.len() as u64).read_to_end(head.get_mut())?;
            if head.get_ref() == BYTE_ORDER_MARK {
                head.get_mut().clear();
            }
        }
        self.input.read(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_leading_mark_is_stripped() {
        for (input, output) in [("", ""), ("RO", "RO"), ("\u{feff}RO", "RO"), ("R.\u{feff}O", "R.\u{feff}O")] {
            let reader = DecodeReaderBytesBuilder::new().strip_bom(true).build(input.as_bytes());
            assert_eq!(io::read_to_string(reader).unwrap(), output);
        }
    }
}
