//! The files that a confined process may read and write.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use landlock::{
    ABI, Access as _, AccessFs, PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr,
    RulesetStatus, make_bitflags, path_beneath_rules,
};

use super::Access;
use crate::tool::toolchain;

/// The last that adds a right which matters here. An older kernel holds those that it has, and `calls.rs` the rest.
const VERSION: ABI = ABI::V5;

/// Of `/etc`, only what loaders and runtimes need: as root, the rest would include the passwords.
const SETTINGS: [&str; 13] = [
    "ld.so",
    "ld-musl",
    "java",
    "python",
    "localtime",
    "timezone",
    "nsswitch.conf",
    "passwd",
    "os-release",
    "clang",
    "gcc",
    "crypto-policies",
    "locale.alias",
];

/// The system's programs, libraries and facts. `/usr` as a whole would include `/usr/src`, where containers keep work.
pub(super) static SYSTEM: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let whole = [
        "/usr/share",
        "/usr/local/share",
        "/nix/store",
        "/gnu/store",
        "/etc/ssl/openssl.cnf",
        "/etc/pki/tls/openssl.cnf",
        "/etc/pki/tls/openssl.d",
        "/proc/cpuinfo",
        "/proc/meminfo",
        "/proc/stat",
        "/proc/cgroups",
        "/proc/sys/vm",
        "/sys/devices/system/cpu",
        "/sys/kernel/mm",
        "/sys/fs/cgroup",
        "/dev/zero",
        "/dev/random",
        "/dev/urandom",
    ];
    let is_needed = |name: &str| SETTINGS.iter().any(|start| name.starts_with(start));
    let settings = Path::new("/etc").read_dir().into_iter().flatten().flatten();
    let settings = settings.filter(|entry| entry.file_name().to_str().is_some_and(is_needed)).map(|entry| entry.path());
    let programs = ["/", "/usr", "/usr/local"].into_iter().flat_map(|prefix| toolchain(Path::new(prefix)));
    let all = whole.map(PathBuf::from).into_iter().chain(settings).chain(programs);
    let real: std::collections::BTreeSet<_> = all.filter_map(|path| path.canonicalize().ok()).collect();
    real.into_iter().collect()
});

pub(super) fn ruleset(access: &Access) -> io::Result<RulesetCreated> {
    let read = AccessFs::from_read(VERSION);
    // With no links, pipes or sockets among them, carom can read what a run leaves as plain files.
    let write =
        read | make_bitflags!(AccessFs::{WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer});
    let own = access.readable.iter().filter(|path| !SYSTEM.iter().any(|known| known == *path));
    let build = || {
        Ruleset::default()
            .handle_access(AccessFs::from_all(VERSION))?
            .create()?
            .add_rules(path_beneath_rules(SYSTEM.iter().chain(own), read))?
            .add_rules(path_beneath_rules(
                access.writable.iter().map(PathBuf::as_path).chain([Path::new("/dev/null")]),
                write,
            ))
    };
    build().map_err(io::Error::other)
}

/// Confines the calling thread, and all that it starts.
pub(super) fn enforce(ruleset: RulesetCreated) -> io::Result<()> {
    // Runtimes and sanitizers read their own maps. The other processes' entries would show their command lines.
    let own = PathFd::new("/proc/self")
        .ok()
        .map(|own| Ok::<_, landlock::RulesetError>(PathBeneath::new(own, AccessFs::from_read(VERSION))));
    match ruleset.add_rules(own).and_then(RulesetCreated::restrict_self) {
        Ok(status) if status.ruleset != RulesetStatus::NotEnforced && status.no_new_privs => Ok(()),
        _ => Err(io::ErrorKind::Unsupported.into()),
    }
}
