//! Python, with the standard library alone.

use carom_job::Runtime;

use super::{Language, Saved, Served, ServerCommand, embedded};
use crate::build::{Builder, Compiled, Site, argv};
use crate::error::Result;
use crate::tool::Tool;

pub(super) struct Python;

fn command(tool: &Tool, rest: Vec<std::ffi::OsString>) -> Vec<std::ffi::OsString> {
    [argv![&tool.path, "-I", "-S", "-B", "-X", "utf8"], rest].concat()
}

impl Language for Python {
    fn name(&self) -> &'static str {
        "Python"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["py"]
    }

    fn runtime(&self) -> Runtime {
        Runtime::Python
    }

    fn locate(&self, _: &Site) -> Result<Tool> {
        let names = if cfg!(windows) { ["py", "python", "python3"] } else { ["python3", "python", "py"] };
        // A virtual environment leads to the Python that it was made from.
        let question = "import os, sys; print(os.path.realpath(getattr(sys, '_base_executable', sys.executable)))";
        Tool::find(self.name(), &names, Some(&["-I", "-S", "-X", "utf8", "-c", question]), |_, answer| {
            Tool::at(answer.lines().last()?)
        })
    }

    fn refuses(&self, saved: Saved, text: &str) -> bool {
        let names_coding =
            text.lines().take(2).any(|line| line.trim_start().starts_with('#') && line.contains("coding"));
        saved == Saved::Utf16 || (saved == Saved::CodePage && !names_coding)
    }

    fn refers_to(&self, text: &str, file: &str) -> bool {
        super::imports(text, file, |line| line.starts_with("import ") || line.starts_with("from "))
    }

    fn build(&self, builder: &Builder) -> Result<Compiled> {
        let check = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
        let [check, run] = [check, include_str!("python/launcher.py")]
            .map(|code| command(builder.tool, argv!["-c", code, builder.file]));
        builder.check(&check, run)
    }

    fn supply(&self, builder: &Builder) -> Result<bool> {
        builder.write(embedded!("python", "server.py")).map(|()| cfg!(unix))
    }

    fn serves_arguments(&self) -> bool {
        true
    }

    fn serve(&self, served: &Served) -> Option<ServerCommand> {
        let argv = [command(served.tool, argv![served.supplies.join("server.py")]), served.arguments.into()].concat();
        // Or else each fork would look the library's functions up again.
        Some((argv, vec![("LD_BIND_NOW", "1".into())]))
    }
}
