//! `carom-bindgen ENGINE.wasm OUT_DIR`: the one job of `wasm-bindgen-cli` that the page needs.
//!
//! This builds in a fraction of that tool's time, and the lock file keeps it at the engine's version.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, out] = &arguments[..] else { return Err("usage: carom-bindgen ENGINE.wasm OUT_DIR".into()) };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(out)?;
    Ok(())
}
