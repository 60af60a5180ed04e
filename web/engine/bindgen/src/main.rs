//! `carom-bindgen ENGINE.wasm OUT_DIR`: the one job of `wasm-bindgen-cli` that the page needs.
//!
//! This builds in a fraction of that tool's time, and the lock file keeps it at the engine's version.
//! It also writes the engine as `engine.wasm.xz`, which is a quarter smaller than by gzip.

use std::error::Error;
use std::fs::File;
use std::io;
use std::path::Path;

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, out] = &arguments[..] else { return Err("usage: carom-bindgen ENGINE.wasm OUT_DIR".into()) };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out)?;

    let out = Path::new(out);
    let mut options = XzOptions::with_preset(6);
    // Code has no alignment, and a byte says much about the next.
    (options.lzma_options.pb, options.lzma_options.lc) = (0, 4);
    (options.lzma_options.nice_len, options.lzma_options.depth_limit) = (273, 512);
    // The page's decoder is XZ Embedded, which need know no other check.
    options.set_check_sum_type(CheckType::Crc32);
    let mut packed = XzWriter::new(File::create(out.join("engine.wasm.xz"))?, options)?;
    io::copy(&mut File::open(out.join("carom_engine_bg.wasm"))?, &mut packed)?;
    packed.finish()?;
    Ok(())
}
