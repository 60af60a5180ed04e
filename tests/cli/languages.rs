//! Sources are built and run as the judge does. Each program here does something that only the judge's way allows.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::solutions::{GO, JAVA, JAVASCRIPT, KOTLIN, NATIVE, right_python, slipped};
use crate::{carom, outcome};

/// The report on a source, as JSON or as text on one line.
fn hunt(name: &str, source: impl AsRef<[u8]>, flags: &str) -> String {
    hunt_with_tools(&[], name, source, flags)
}

/// Each of `tools` is a name and a shell script, which comes first on the PATH. `$REAL` is the rest of the PATH.
fn hunt_with_tools(tools: &[(&str, &str)], name: &str, source: impl AsRef<[u8]>, flags: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    for (tool, script) in tools {
        fs::write(folder.path().join(tool), format!("#!/bin/sh\n{script}")).unwrap();
        fs::set_permissions(folder.path().join(tool), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let timeout = if flags.contains("--timeout") { "" } else { "--timeout 5m" };
    // A script that stands in for a tool needs the user's environment.
    let trust = if tools.is_empty() { "" } else { "--trusted" };
    let mut command =
        carom(&format!("hunt --problem 13460 --seed 1 --time 0s --shrink-time 10m {timeout} {trust} {flags} {name}"));
    let real = std::env::var("PATH").unwrap();
    command.env("PATH", format!("{}:{real}", folder.path().display())).env("REAL", real).env("FORCE_COLOR", "1");
    let (_, output, errors) = outcome(command.current_dir(&folder));
    assert_eq!(errors, "");
    output.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn report(name: &str, source: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&hunt(name, source, "--json")).unwrap()
}

#[test]
#[ignore = "needs g++; .ci/run includes it"]
fn c_plus_plus_gets_the_judges_standard_defines_stack_and_input() {
    let head = "#include <iostream>\n#include <sys/stat.h>\nstatic_assert(ONLINE_JUDGE && BOJ && char(255) < 0);
        void unused(char *row) { std::cin >> row; }\n";
    let main = "int main() { volatile char deep[300 << 20]; struct stat input; deep[0] = fstat(0, &input);
        if (input.st_size <= deep[0]) return 1;";
    let source = &(head.to_owned() + &slipped(NATIVE, &[["int main() {", main]]));
    let passed = report("a.cpp", source);
    assert_eq!(
        (&passed["verdict"], &passed["warnings"], &passed["source"]),
        (&json!("pass"), &json!([]), &json!("a.cpp"))
    );
    let text = hunt(
        "a.cpp",
        source
            .replace("300 <<", "900 <<")
            .replace("void unused(char *row) { std::cin >> row; }", "consteval void newer() {}"),
        "",
    );
    assert!(
        text.starts_with("Stack overflow") && text.contains("local array") && text.contains("Submit it as C++20"),
        "{text}"
    );
}

#[test]
#[ignore = "needs gcc; .ci/run includes it"]
fn the_sanitizers_and_the_compiler_quote_the_line() {
    let source = "#include <stdio.h>\nint cells[3];\nint main() {\n  int rows;\n  if (scanf(\"%d\", &rows));\n  printf(\"%d\", cells[rows]);\n}";
    let text = hunt("a.c", source, "");
    assert!(
        text.contains("out of bounds for type 'int [3]'. 6 | printf(") && text.contains("[-Wempty-body] 5 | if (scanf"),
        "{text}"
    );
}

#[test]
#[ignore = "needs Python; .ci/run includes it"]
fn python_gets_its_authors_file_and_tracebacks_name_the_users_source() {
    let source =
        "import sys\nsys.stdin = open('/Users/kim/ps/input.txt')\nif input() == '7 7':\n    exit()\nprint(1 // 0)\n";
    let report = report("구슬.py", source);
    assert_eq!(report["symptoms"], json!(["unread-input", "crash"]));
    let errors = report["stderr"].as_str().unwrap();
    assert!(errors.starts_with("Traceback (most recent call last):\n File \"구슬.py\", line 5"), "{errors}");
}

#[test]
#[ignore = "needs Node.js; .ci/run includes it"]
fn node_gets_a_deep_stack_and_no_colour_and_reads_dev_stdin_without_a_slash() {
    let source = "const deep = (n) => n && deep(n - 1) + 1;\nrequire('fs').readFileSync('dev/stdin');\nconsole.log(deep(200000));";
    let report = report("a.js", source);
    assert_eq!((&report["symptoms"], &report["got"]), (&json!(["wrong-answer"]), &json!("200000")));
}

#[test]
#[ignore = "needs Java; .ci/run includes it"]
fn java_gets_its_properties_and_stack_and_a_warning_of_its_name() {
    let source = r#"package boj;
        public class Marbles {
            static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }
            public static void main(String[] args) throws Exception {
                System.in.read();
                System.out.println(System.getProperty("ONLINE_JUDGE") + System.getProperty("BOJ") + deep(200000));
            }
        }"#;
    let report = report("Marbles.java", source);
    assert_eq!(report["got"], "11200000");
    assert!(report["warnings"][0].as_str().unwrap().contains("boj.Marbles"));
}

#[test]
#[ignore = "needs Python; .ci/run includes it"]
fn a_python_that_does_not_run_is_passed_over() {
    let stub = "echo 'Python was not found; run without arguments to install from the Microsoft Store'; exit 49";
    let tools = [("python3", stub), ("python", stub), ("py", r#"PATH=$REAL exec python3 "$@""#)];
    assert!(hunt_with_tools(&tools, "a.py", "input()\nprint(77)", "").contains("Got 77"));
}

#[test]
#[ignore = "needs g++; .ci/run includes it"]
fn scanf_s_is_supplied_with_a_warning() {
    let source = r#"#include <stdio.h>
        int main() {
            int rows, cols;
            char first, row[12];
            int count = scanf_s("%d %*d %c%[^\n] %n", &rows, &first, 1, row, (unsigned)sizeof row, &cols);
            printf("%d%d%d", count, first, row[1]);
        }"#;
    for name in ["a.c", "a.cpp"] {
        let text = hunt(name, source, "");
        assert!(text.contains("Got 33535") && text.contains("The judge does not have it"), "{text}");
    }
}

#[test]
#[ignore = "needs g++; .ci/run includes it"]
fn the_supplied_header_serves_a_compiler_that_leaves_a_child_behind() {
    // A copy of carom's header comes before the compiler's own. The child keeps the compiler's output open.
    let tools = [("g++", r#"mkdir -p first; cp -r bits first; sleep 600 & PATH=$REAL exec g++ -I first "$@""#)];
    let source = "#include <bits/stdc++.h>
        #ifdef _GLIBCXX_CSETJMP
        #error not the supplied header
        #endif
        int main() { std::string word; std::cin >> word; std::cout << std::accumulate(&word[0], &word[0], 77); }";
    assert!(hunt_with_tools(&tools, "a.cpp", source, "").contains("Got 77"));
}

#[test]
#[ignore = "needs Java; .ci/run includes it"]
fn a_compilers_korean_is_kept_whatever_the_systems_encoding() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Main.java"), "class Main { int 구슬 = 빨강; }").unwrap();
    let (status, _, errors) = outcome(carom("hunt --problem 13460 Main.java").current_dir(&folder));
    assert!(status == 2 && errors.contains("int 구슬 = 빨강;"), "{errors}");
}

#[test]
#[ignore = "needs g++; .ci/run includes it"]
fn c_plus_plus_23_is_built_and_the_users_flags_come_last() {
    let source = "#include <cstdio>\nint main() { getchar(); if consteval {} printf(\"%zu\", 0uz + ANSWER); static_assert(__cplusplus > 202002); }";
    let text = hunt("a.cpp", source, "--compiler-flags -DANSWER=77");
    assert!(text.contains("Got 77") && text.contains("Submit it as C++23"), "{text}");
}

#[test]
#[ignore = "needs gcc; .ci/run includes it"]
fn a_write_out_of_bounds_gets_a_warning_with_right_answers_and_no_standard_error() {
    let main = "int spare[4];\nint main() { freopen(\"/dev/null\", \"w\", stderr); volatile int at = 4; spare[at] = spare[at];";
    let report = report("a.c", slipped(NATIVE, &[["int main() {", main]]));
    assert_eq!((&report["verdict"], &report["remarks"][0]["line"]), (&json!("pass"), &json!(11)));
    assert!(report["warnings"][0].as_str().unwrap().contains("index 4 out of bounds"), "{report}");
}

#[test]
#[ignore = "needs Python; .ci/run includes it"]
fn a_source_that_python_would_refuse_for_its_encoding_gets_a_warning() {
    for (head, warnings) in [
        (&b"# \xb1\xb8\xbd\xbd\n"[..], 1),
        (b"# coding: cp949\n# \xb1\xb8\xbd\n", 0),
        ("\u{feff}# 구슬\n".as_bytes(), 0),
    ] {
        let report = report("a.py", [head, right_python().as_bytes()].concat());
        assert_eq!((&report["verdict"], report["warnings"].as_array().unwrap().len()), (&json!("pass"), warnings));
    }
}

#[test]
#[ignore = "needs Python, Java and Node.js; .ci/run includes it"]
fn an_endless_loop_is_named_by_its_line() {
    for (name, source, line) in [
        ("a.py", "def same(n):\n    return n\nn = len(input())\nwhile n:\n    n = same(n)\n".to_owned(), 4),
        ("Marbles.java", slipped(JAVA, &[["at += step;", "at += 0;"]]), 6),
        ("a.js", slipped(JAVASCRIPT, &[["  const queue", "  for (let n = cols; n; n += 0);\n  const queue"]]), 5),
    ] {
        let report: Value = serde_json::from_str(&hunt(name, source, "--json --timeout 1s")).unwrap();
        assert_eq!(report["cause"], json!({"kind": "hang", "name": "endless-loop", "line": line}), "{name}");
    }
    let search = "def go(depth):\n    for _ in range(4 * (depth < 30)):\n        go(depth + 1)\ngo(len(input()))\n";
    let report: Value = serde_json::from_str(&hunt("a.py", search, "--json --timeout 1s")).unwrap();
    assert_eq!(report["cause"], json!({"kind": "hang", "name": "long-loop", "line": 2}));
}

fn is_judged(name: &str, right: &str, limit: [&str; 2]) {
    assert_eq!(report(name, right)["verdict"], "pass");
    assert_eq!(report(name, slipped(right, &[limit]))["mistakes"], json!(["accepts-11"]));
}

#[test]
#[ignore = "needs Go"]
fn on_request_go_is_judged() {
    is_judged("a.go", GO, ["<= 10", "<= 11"]);
}

#[test]
#[ignore = "needs kotlinc"]
fn on_request_kotlin_is_judged() {
    is_judged("a.kt", KOTLIN, ["1..10", "1..11"]);
}
