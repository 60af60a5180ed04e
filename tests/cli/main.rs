//! The `carom` command, run as users run it.

mod class;
#[cfg(target_os = "linux")]
mod confinement;
mod delivery;
mod documents;
mod files;
#[cfg(unix)]
mod fix;
mod hardest;
mod hunt;
mod judges;
mod korean;
#[cfg(unix)]
mod languages;
// The tests compile this as a program of its own. It is a module here so that it is formatted and linted.
#[expect(dead_code)]
mod learner;
mod lesson;
mod pack;
mod problems;
mod released;
mod sliders;
#[cfg(unix)]
mod solutions;
mod solve;

use assert_cmd::Command;

/// The command with these arguments, in English and without colour.
fn carom(args: &str) -> Command {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("carom");
    command.args(args.split_whitespace()).env("LANGUAGE", "en").env("LC_ALL", "C").env("NO_COLOR", "1");
    command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

/// The exit status, standard output and standard error.
fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}
