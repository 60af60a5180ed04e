//! Rust.

use std::path::Path;

use super::Language;
use crate::build::{Builder, Compiled, Site, argv};
use crate::error::Result;
use crate::tool::Tool;

pub(super) struct Rust;

impl Language for Rust {
    fn name(&self) -> &'static str {
        "Rust"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["rs"]
    }

    fn locate(&self, _: &Site) -> Result<Tool> {
        Tool::find(self.name(), &["rustc"], Some(&["--print", "sysroot"]), |found, answer| {
            Tool::at(Path::new(answer.lines().last()?).join("bin").join(found.file_name()?))
        })
    }

    fn refers_to(&self, text: &str, file: &str) -> bool {
        super::imports(text, file, |line| line.trim_start_matches("pub ").starts_with("mod "))
    }

    fn build(&self, builder: &Builder) -> Result<Compiled> {
        builder.link(&argv![&builder.tool.path, "--edition", "2021", "-O", builder.file, "-o", builder.binary()], &[])
    }
}
