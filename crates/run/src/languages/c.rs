//! C and C++, built as the judge's GCC builds them, whichever compiler is here.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use carom_job::Warning;

use super::{Language, Saved, Served, ServerCommand, embedded};
use crate::build::{Builder, Built, Compiled, Purpose, Site, argv};
use crate::error::Result;
use crate::tool::Tool;

pub(super) struct Family {
    name: &'static str,
    extensions: &'static [&'static str],
    /// The environment variable in which the user may name a compiler.
    variable: &'static str,
    /// GCC's name first.
    compilers: [&'static str; 3],
    /// The flags to try, each with its name at the judge.
    standards: &'static [(&'static str, &'static str)],
}

pub(super) const C: Family = Family {
    name: "C",
    extensions: &["c"],
    variable: "CC",
    compilers: ["gcc", "clang", "cc"],
    standards: &[("-std=gnu11", "C11")],
};

/// C++20 dropped `cin >> char*`, and C++17 took names such as `size` and `data`.
pub(super) const CPP: Family = Family {
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    variable: "CXX",
    compilers: ["g++", "clang++", "c++"],
    standards: &[
        ("-std=gnu++17", "C++17"),
        ("-std=gnu++2a", "C++20"),
        ("-std=gnu++2b", "C++23"),
        ("-std=gnu++14", "C++14"),
    ],
};

/// On ARM, `char` would be unsigned.
const JUDGE_FLAGS: [&str; 3] = ["-fsigned-char", "-DONLINE_JUDGE", "-DBOJ"];
/// GCC 14 and Clang refuse in C what the judge's compiler only warns of.
const LENIENT_C: [&str; 4] = [
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
];
/// Where a program's stack is fixed when it is linked, these make it 512 MiB.
const STACK_FLAGS: &[&str] = match () {
    () if cfg!(windows) => &["-Wl,--stack,536870912"],
    () if cfg!(target_os = "macos") => &["-Wl,-stack_size,0x20000000"],
    () => &[],
};
/// What the compiler says wherever the source calls the `scanf_s` that is supplied.
const SCANF_S_MARK: &str = "the judge has no scanf_s";
const PRECOMPILED: &str = "headers.hpp";
const SERVER: &str = "server.so";

fn is_clang(tool: &Tool) -> bool {
    tool.version.contains("__clang__")
}

fn gcc_version(tool: &Tool) -> u32 {
    let version = tool.version.lines().find_map(|line| line.strip_prefix("#define __GNUC__ ")?.trim().parse().ok());
    version.filter(|_| !is_clang(tool)).unwrap_or(0)
}

impl Family {
    fn is_c(&self) -> bool {
        self.name == C.name
    }

    /// The compiler and its flags, but for the files.
    fn command(&self, builder: &Builder, standard: &str) -> Result<Vec<OsString>> {
        let (tool, mut flags) = (builder.tool, [&[standard][..], &JUDGE_FLAGS].concat());
        flags.extend(match builder.purpose {
            Purpose::Original | Purpose::Faithful => &["-O2", "-Wall", "-Wempty-body", "-Wno-sign-compare"][..],
            Purpose::Reference => &["-O2", "-w"],
            Purpose::Quick | Purpose::Helper => &["-O0", "-w"],
            Purpose::Sanitized => &["-O0", "-g", "-w", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"],
        });
        flags.extend(LENIENT_C.iter().filter(|_| self.is_c()));
        match (is_clang(tool), self.is_c()) {
            (true, true) => flags.extend([
                "-ferror-limit=0",
                "-Wno-error=return-type",
                "-Wno-error=incompatible-function-pointer-types",
            ]),
            (true, false) => flags.extend(["-ferror-limit=0", "-Wno-error=c++11-narrowing"]),
            (false, true) if gcc_version(tool) >= 14 => flags.push("-fpermissive"),
            (false, _) => {}
        }
        if builder.purpose == Purpose::Sanitized && !is_clang(tool) && cfg!(target_os = "linux") {
            // As two shared libraries, the second writes to standard error whatever it is told.
            flags.extend(["-static-libasan", "-static-libubsan"]);
        }
        let mut argv = argv![&tool.path];
        argv.extend(tool.words.iter().map(String::as_str).chain(flags).map(Into::into));
        // A precompiled header has to be included first.
        argv.extend(builder.precompiled.into_iter().flat_map(|folder| argv!["-include", folder.join(PRECOMPILED)]));
        if builder.texts().any(|text| text.contains("bits/stdc++.h")) {
            // Clang's own library lacks it. The compiler looks here last.
            builder.write(&[("bits/stdc++.h", include_str!("c/stdc++.h"))])?;
        }
        argv.extend(argv!["-idirafter", "."]);
        if builder.texts().any(|text| text.contains("scanf_s")) {
            builder.write(embedded!("c", "scanf-s.h"))?;
            argv.extend(argv!["-include", "scanf-s.h"]);
        }
        Ok(argv)
    }
}

impl Language for Family {
    fn name(&self) -> &'static str {
        self.name
    }

    fn extensions(&self) -> &'static [&'static str] {
        self.extensions
    }

    fn locate(&self, site: &Site) -> Result<Tool> {
        let chosen = std::env::var(self.variable).unwrap_or_default();
        // A cache of builds lies outside what a confined compiler may write.
        let mut words = chosen.split_whitespace().skip_while(|word| word.ends_with("ccache")).map(str::to_owned);
        // On macOS, `g++` is Clang, and Homebrew's GCC has its version in its name.
        let versioned =
            (11..=17).rev().filter(|_| cfg!(target_os = "macos")).map(|n| format!("{}-{n}", self.compilers[0]));
        let names =
            words.next().map_or_else(|| versioned.chain(self.compilers.map(String::from)).collect(), |name| vec![name]);
        let (names, words): (Vec<_>, Vec<_>) = (names.iter().map(String::as_str).collect(), words.collect());
        let question: Vec<_> = words.iter().map(String::as_str).chain(["-dM", "-E", "-x", "c", "-"]).collect();
        let mut tool = Tool::find(self.name, &names, Some(&question), |path, macros| {
            Some(Tool { words: words.clone(), version: macros.to_owned(), ..Tool::at(path)? })
        })?;
        // The user's flags may name folders of headers and libraries, which are then part of the toolchain.
        let places =
            site.compiler_flags.iter().chain(&words).map(|flag| flag.trim_start_matches("-I").trim_start_matches("-L"));
        tool.folders.extend(places.map(Path::new).filter(|path| path.is_absolute()).map(Path::to_owned));
        Ok(tool)
    }

    fn refuses(&self, saved: Saved, _: &str) -> bool {
        saved == Saved::Utf16
    }

    fn is_entry(&self, text: &str) -> Option<bool> {
        Some(super::has_function(text, "main"))
    }

    fn refers_to(&self, text: &str, file: &str) -> bool {
        let named = |line: &str| {
            Some(line.trim().strip_prefix('#')?.split(['"', '<', '>']).nth(1)?.rsplit('/').next()? == file)
        };
        text.lines().any(|line| named(line) == Some(true))
    }

    /// Under the first standard that takes the source. If none does, the complaints are those of the usual one.
    fn build(&self, builder: &Builder) -> Result<Compiled> {
        let (known, mut complaints) = (builder.original.and_then(|original| original.standard), None);
        let is_included =
            |file: &str| builder.texts().any(|text| self.refers_to(text, file.rsplit('/').next().unwrap_or(file)));
        let mut files = builder.files(self.extensions);
        files.retain(|file| file == builder.file || !is_included(file));
        // A problem's programs need the user's flags only to find their headers.
        let own_flags = builder.site.compiler_flags.iter().map(String::as_str);
        let own_flags = own_flags.filter(|flag| !builder.purpose.is_for_part() || flag.starts_with("-I"));
        for &(standard, name) in self.standards.iter().filter(|(flag, _)| known.is_none_or(|known| known == *flag)) {
            let mut argv = self.command(builder, standard)?;
            argv.extend(files.iter().map(Into::into).chain(argv!["-o", builder.binary(), "-lm"]));
            argv.extend(STACK_FLAGS.iter().copied().chain(own_flags.clone()).map(Into::into));
            match builder.link(&argv, &[])? {
                Ok(built) => {
                    let other_standard = complaints.is_some().then(|| Warning::Standard(name.to_owned()));
                    let scanf_s = built.messages.contains(SCANF_S_MARK).then_some(Warning::ScanfS);
                    let warnings = other_standard.into_iter().chain(scanf_s).collect();
                    return Ok(Ok(Built { warnings, standard: Some(standard), ..built }));
                }
                // No other standard has the user's own header.
                Err(said) if said.contains(".h: No such file") => return Ok(Err(complaints.unwrap_or(said))),
                Err(said) => _ = complaints.get_or_insert(said),
            }
        }
        Ok(Err(complaints.unwrap_or_default()))
    }

    fn has_sanitizers(&self) -> bool {
        true
    }

    /// The library's headers take most of each build.
    fn precompile(&self, builder: &Builder) -> Option<PathBuf> {
        let is_include =
            |line: &&str| line.trim().strip_prefix("#include").is_some_and(|rest| rest.trim_start().starts_with('<'));
        let text = &builder.text.lines().filter(is_include).collect::<Vec<_>>().join("\n");
        let standard = builder.original?.standard.filter(|_| !self.is_c())?;
        builder.write(&[(PRECOMPILED, text)]).ok()?;
        let mut argv = self.command(&Builder { text, ..*builder }, standard).ok()?;
        argv.extend(argv![PRECOMPILED, "-o", format!("{PRECOMPILED}.gch")]);
        argv.extend(builder.site.compiler_flags.iter().map(Into::into));
        builder.compile(&argv, &[]).ok()?.ok().map(|_| builder.folder.to_owned())
    }

    fn supply(&self, builder: &Builder) -> Result<bool> {
        builder.write(embedded!("c", "server.c"))?;
        let mut argv = argv![&builder.tool.path];
        argv.extend(builder.tool.words.iter().map(Into::into));
        argv.extend(argv!["-x", "c", "-shared", "-fPIC", "-Wl,--as-needed", "server.c", "-o", SERVER]);
        // The loader parts its list of libraries at these, and would not load the runner into a static program.
        let is_loadable = !builder.folder.to_string_lossy().contains([' ', ':'])
            && !builder.site.compiler_flags.iter().chain(&builder.tool.words).any(|flag| flag.starts_with("-static"));
        Ok(cfg!(target_os = "linux") && is_loadable && builder.compile(&argv, &[])?.is_ok())
    }

    fn serves_arguments(&self) -> bool {
        true
    }

    fn serve(&self, served: &Served) -> Option<ServerCommand> {
        let streams = ["CAROM_INPUT", "CAROM_OUTPUT", "CAROM_ERRORS"].into_iter().zip(served.arguments.iter().cloned());
        let loading = [("LD_PRELOAD", served.supplies.join(SERVER).into()), ("LD_BIND_NOW", "1".into())];
        let argv = served.built.argv.iter().cloned().chain(served.program_arguments.iter().map(Into::into));
        Some((argv.collect(), streams.chain(loading).collect()))
    }
}
