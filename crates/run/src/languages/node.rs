//! JavaScript, in Node.js. `node/` has the one imitation of Node's parts, which the web page uses too.

use std::ffi::OsString;

use carom_job::Runtime;

use super::{Language, Saved, Served, ServerCommand, embedded};
use crate::build::{Builder, Compiled, Site, argv};
use crate::error::Result;
use crate::tool::Tool;

pub(super) struct JavaScript;

fn command(site: &Site, tool: &Tool) -> Vec<OsString> {
    // Node believes this figure, in KiB, and dies if the real stack is smaller.
    argv![&tool.path, format!("--stack-size={}", site.stack.map_or(984, |bytes| (bytes / 1280).min(65536)))]
}

impl Language for JavaScript {
    fn name(&self) -> &'static str {
        "JavaScript"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["js", "cjs", "mjs"]
    }

    fn runtime(&self) -> Runtime {
        Runtime::Node
    }

    fn locate(&self, _: &Site) -> Result<Tool> {
        Tool::find(self.name(), &["node", "nodejs"], Some(&["-p", "process.execPath"]), |_, answer| {
            Tool::at(answer.lines().last()?)
        })
    }

    fn refuses(&self, saved: Saved, _: &str) -> bool {
        saved == Saved::Utf16
    }

    fn refers_to(&self, text: &str, file: &str) -> bool {
        super::imports(text, file, |line| line.contains("./") && (line.contains("require") || line.contains("from")))
    }

    fn build(&self, builder: &Builder) -> Result<Compiled> {
        let mut run = command(builder.site, builder.tool);
        if cfg!(not(target_os = "linux")) {
            builder.write(embedded!("node", "as-linux.cjs", "judge.cjs"))?;
            run.extend(argv!["--require", builder.folder.join("as-linux.cjs")]);
        }
        run.push(builder.file.into());
        builder.check(&argv![&builder.tool.path, "--check", builder.file], run)
    }

    fn supply(&self, builder: &Builder) -> Result<bool> {
        builder.write(embedded!("node", "bytes.cjs", "gaps.cjs", "input.cjs", "judge.cjs", "modules.cjs"))?;
        builder.write(embedded!("node", "guest.cjs", "server.cjs", "watch.cjs")).map(|()| true)
    }

    fn serve(&self, served: &Served) -> Option<ServerCommand> {
        let runner = argv!["--max-old-space-size=1024", served.supplies.join("server.cjs")];
        Some(([command(served.site, served.tool), runner, served.arguments.into()].concat(), Vec::new()))
    }
}
