//! Go.

use std::path::Path;

use super::Language;
use crate::build::{Builder, Compiled, Site, argv};
use crate::error::Result;
use crate::tool::Tool;

pub(super) struct Go;

impl Language for Go {
    fn name(&self) -> &'static str {
        "Go"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["go"]
    }

    fn locate(&self, _: &Site) -> Result<Tool> {
        Tool::find(self.name(), &["go"], Some(&["env", "GOROOT"]), |found, answer| {
            let root = Path::new(answer.lines().last()?);
            let tool = Tool::at(root.join("bin").join(found.file_name()?)).or_else(|| Tool::at(found))?;
            Some(Tool { version: root.to_str()?.to_owned(), ..tool.reading(root) })
        })
    }

    fn is_entry(&self, text: &str) -> Option<bool> {
        Some(super::has_function(text, "main"))
    }

    fn build(&self, builder: &Builder) -> Result<Compiled> {
        let (cache, root) = (builder.folder.join("cache"), builder.tool.version.as_ref());
        let env = [
            ("GOCACHE", cache.as_os_str()),
            ("GOROOT", root),
            ("GO111MODULE", "off".as_ref()),
            ("CGO_ENABLED", "0".as_ref()),
        ];
        let mut argv = argv![&builder.tool.path, "build", "-o", builder.binary()];
        argv.extend(builder.files(self.extensions()).into_iter().map(Into::into));
        let built = builder.link(&argv, &env);
        // It is many times as large as the program.
        _ = std::fs::remove_dir_all(cache);
        built
    }
}
