//! Compresses standard input for the page. The engine comes out a quarter smaller than by gzip.

use std::io;

use lzma_rust2::{CheckType, XzOptions, XzWriter};

fn main() -> io::Result<()> {
    let mut options = XzOptions::with_preset(6);
    // Code has no alignment, and a byte says much about the next.
    (options.lzma_options.pb, options.lzma_options.lc) = (0, 4);
    (options.lzma_options.nice_len, options.lzma_options.depth_limit) = (273, 512);
    // The page's decoder is XZ Embedded, which need know no other check.
    options.set_check_sum_type(CheckType::Crc32);
    let mut packed = XzWriter::new(io::stdout().lock(), options)?;
    io::copy(&mut io::stdin().lock(), &mut packed)?;
    packed.finish().map(drop)
}
