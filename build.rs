//! On one small board nearly all the time is the start of the process, so on Linux x86-64 the binary is linked to start
//! quickly: at a fixed address, which spares relocating the parsers' tables, and in the order of `link.ld`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=link.ld");
    let variable = |name| std::env::var(name).unwrap_or_default();
    if variable("TARGET") != "x86_64-unknown-linux-gnu" || variable("CARGO_CFG_TARGET_FEATURE").contains("crt-static") {
        return;
    }
    println!("cargo::rustc-link-arg-bins=-no-pie");
    // Rust's own linker knows the script's `INSERT`. One that the user has chosen may not.
    let flags = variable("CARGO_ENCODED_RUSTFLAGS");
    if variable("PROFILE") == "release" && variable("RUSTC_LINKER").is_empty() && !flags.contains("link") {
        println!("cargo::rustc-link-arg-bins=-T{}/link.ld", variable("CARGO_MANIFEST_DIR"));
    }
}
