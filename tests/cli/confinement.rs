//! What a confined program cannot do. Each one here aims only at this test's own files, socket and processes.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;

use serde_json::{Value, json};

use crate::solutions::{JAVA, JAVASCRIPT, NATIVE, right_python, slipped};
use crate::{carom, outcome};

const SECRET: &str = "words-of-another-file";

/// The status, and all that was printed. Beside the source lies `other.txt`, and `$OTHER` in the source is its path.
fn hunt(name: &str, source: &str, flags: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("other.txt");
    fs::write(&other, SECRET).unwrap();
    fs::set_permissions(&other, fs::Permissions::from_mode(0o600)).unwrap();
    fs::write(folder.path().join(name), source.replace("$OTHER", other.to_str().unwrap())).unwrap();
    let mut command = carom(&format!("hunt --problem 13460 --seed 1 --time 0s --shrink-time 0s {flags} {name}"));
    let (status, output, errors) = outcome(command.current_dir(&folder).env("TOKEN", SECRET));
    let said = (output + &errors).replace(other.to_str().unwrap(), "OTHER");
    assert!(!said.contains(SECRET), "{said}");
    assert_eq!(fs::read_to_string(&other).unwrap(), SECRET);
    assert_eq!(
        (other.metadata().unwrap().permissions().mode() & 0o777, folder.path().read_dir().unwrap().count()),
        (0o600, 2)
    );
    (status, said)
}

fn report(name: &str, source: &str) -> Value {
    serde_json::from_str(&hunt(name, source, "--json").1).unwrap()
}

fn denied(python: &str) -> Value {
    report("a.py", &format!("import os, socket\ninput()\n{python}\n"))["denied"].clone()
}

#[test]
fn rust_can_neither_include_nor_read_nor_remove_another_file() {
    let (status, said) = hunt("a.rs", r#"fn main() { compile_error!(include_str!("$OTHER")); }"#, "");
    assert!(status == 2 && said.contains("Permission denied"), "{said}");
    let source = r#"fn main() { println!("{:?}", (std::fs::read_to_string("$OTHER"), std::fs::remove_file("$OTHER"), std::env::var("TOKEN"))); }"#;
    assert_eq!(report("a.rs", source)["denied"], json!(["It tried to read OTHER.", "It tried to change OTHER."]));
}

#[test]
#[ignore = "needs Python; .ci/run includes it"]
fn files_outside_stay_as_they_are_and_the_report_says_what_was_tried() {
    for attempt in ["open('$OTHER', 'a')", "os.rename('$OTHER', 'mine')", "os.open('$OTHER', os.O_RDONLY | os.O_TRUNC)"]
    {
        assert_ne!(denied(attempt), json!([]), "{attempt}");
    }
    for attempt in
        ["os.chmod('$OTHER', 0o777)", "os.truncate('$OTHER', 0)", "os.link('$OTHER', 'x'); print(open('x').read())"]
    {
        denied(attempt);
    }
    assert_eq!(denied("print(open('/proc/%d/cmdline' % os.getppid()).read())"), json!([]));
    assert_eq!(
        report("a.py", "import os\ninput()\nprint(open('/proc/%d/cmdline' % os.getppid()).read())")["verdict"],
        "crash"
    );
    assert!(hunt("a.py", "input()\nopen('$OTHER')", "--lang ko").1.contains("carom이 막았습니다"));
}

#[test]
#[ignore = "needs Python; .ci/run includes it"]
fn there_is_no_network_and_no_signal() {
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|address| address.unwrap().port());
    let network = json!(["It tried to open a network connection."]);
    assert_eq!(denied(&format!("socket.socket().connect(('127.0.0.1', {tcp_port}))")), network);
    assert_eq!(
        denied(&format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))")),
        network
    );
    tcp.set_nonblocking(true).and(udp.set_nonblocking(true)).unwrap();
    assert!(tcp.accept().is_err() && udp.recv(&mut [0]).is_err());

    let mut bystander = std::process::Command::new("sleep").arg("900").spawn().unwrap();
    let signal = denied(&format!("os.kill({}, 9)", bystander.id()));
    let is_alive = bystander.try_wait().unwrap().is_none();
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
    assert_eq!((signal, is_alive), (json!(["It tried to send a signal to another process."]), true));
}

#[test]
#[ignore = "needs Python; .ci/run includes it"]
fn processes_disk_time_and_memory_are_capped_with_the_children() {
    let sleepers = "import time\nfor _ in range(300):\n    if not os.fork(): time.sleep(900)";
    assert_eq!(denied(sleepers), json!(["It had over 256 processes and threads."]));
    let files = "import time\nfor n in range(5): open(str(n), 'w').truncate(60 << 20)\ntime.sleep(5)";
    assert_eq!(denied(files), json!(["It wrote over 128 MiB of files."]));
    let child = |work| format!("import os\ninput()\nif not os.fork():\n    {work}\nos.wait()");
    assert!(hunt("a.py", &child("while True: pass"), "--timeout 300ms").1.starts_with("Time limit exceeded"));
}

#[test]
#[ignore = "needs Python; .ci/run includes it"]
fn no_child_outlives_its_run() {
    let name = format!("left-by-{}", std::process::id());
    let source = format!(
        "import os\ninput()\nif not os.fork():\n    try: os.setsid()\n    except OSError: pass\n    os.execv('/bin/sleep', ['{name}', '900'])"
    );
    assert_eq!(hunt("a.py", &source, "").0, 1);
    let mut lines =
        fs::read_dir("/proc").unwrap().filter_map(|entry| fs::read(entry.ok()?.path().join("cmdline")).ok());
    assert!(!lines.any(|line| line.starts_with(name.as_bytes())));
}

#[test]
#[ignore = "needs Python, Java, Node.js and gcc; .ci/run includes it"]
fn no_run_sees_what_an_earlier_one_left() {
    let python = "import os, sys\nassert not os.path.exists('dev/x') and not hasattr(sys, 'x') and 'X' not in os.environ\n\
        open('dev/x', 'w'); sys.x = os.environ['X'] = 'x'\n";
    let javascript = "if ([].x || globalThis.x || process.env.X || require('fs').x) throw 1;\n\
        Array.prototype.x = globalThis.x = process.env.X = require('fs').x = 'x';\n";
    let java = "static int runs; public static void main(String[] args) {\n\
        if (runs++ > 0 || System.getProperty(\"x\") != null) return;\nSystem.setProperty(\"x\", \"x\");";
    let c = "int main() { if (fopen(\"x\", \"r\") || !fopen(\"x\", \"w\")) return 1;";
    for (name, source) in [
        ("a.py", python.to_owned() + &right_python()),
        ("a.js", javascript.to_owned() + JAVASCRIPT),
        ("Marbles.java", slipped(JAVA, &[["public static void main(String[] args) {", java]])),
        ("a.c", slipped(NATIVE, &[["int main() {", c]])),
    ] {
        assert_eq!(report(name, &source)["verdict"], "pass", "{name}");
    }
}

#[test]
#[ignore = "needs Python; .ci/run includes it"]
fn an_edit_cannot_wake_what_the_source_never_reaches() {
    let source = "import os\nDEBUG = 0\ninput()\nif DEBUG:\n    os.remove('$OTHER')\nprint(-1)\n";
    assert_eq!(hunt("a.py", source, "--fix").0, 1);
}

/// carom itself runs under a filter here, which makes the kernel seem to have no Landlock.
#[test]
#[expect(unsafe_code, reason = "the filter has to be set between fork and exec")]
fn without_confinement_only_ones_own_source_is_run() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.rs"), "fn main() {}").unwrap();
    let hunt = |flags: &str| {
        use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
        let (landlock_create_ruleset, no_such_call) = ([(444, Vec::new())].into(), SeccompAction::Errno(38));
        let filter = SeccompFilter::new(
            landlock_create_ruleset,
            SeccompAction::Allow,
            no_such_call,
            std::env::consts::ARCH.try_into().unwrap(),
        );
        let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_carom"));
        command.args(format!("hunt --lang en --problem 13460 {flags} a.rs").split_whitespace()).current_dir(&folder);
        // SAFETY: it only makes system calls.
        unsafe { command.pre_exec(move || seccompiler::apply_filter(&filter).map_err(std::io::Error::other)) };
        let (status, _, errors) = outcome(&mut command.into());
        (status, errors.contains("WSL") && errors.contains("--trusted"))
    };
    assert_eq!(["", "--csv", "--fix", "--csv --trusted"].map(hunt), [(1, false), (2, true), (2, true), (1, false)]);
}
