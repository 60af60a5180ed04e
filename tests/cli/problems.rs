//! `hunt` on problems that are not built in. The problem here is to add up a list of numbers.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::class::class as folder;
use crate::{carom, outcome};

const RIGHT: &str = "input()\nprint(sum(map(int, input().split())))\n";
const DROPS_LARGE: &str = "input()\nprint(sum(value for value in map(int, input().split()) if value < 50))\n";
const GENERATOR: &str = "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(3, 9)\nprint(n)\n\
    print(*(random.randint(1, 99) for _ in range(n)))\n";
const VALIDATOR: &str = "(n,), values = [list(map(int, line.split())) for line in open(0)]\n\
    assert n == len(values) > 0 and all(1 <= value <= 99 for value in values)\n";

fn problem(changes: &[(&str, &str)]) -> TempDir {
    let usual = [
        ("p/correct.py", RIGHT),
        ("p/generator.py", GENERATOR),
        ("p/validator.py", VALIDATOR),
        ("p/sample.in", "2 \r\n1 2\r\n\r\n"),
        ("p/sample.out", "\u{feff}3\r\n"),
        ("main.py", DROPS_LARGE),
    ];
    folder(&[&usual, changes].concat())
}

fn hunt(folder: &TempDir, args: &str) -> (i32, String, String) {
    outcome(carom(&format!("hunt --seed 1 --time 0s --shrink-time 10m {args}")).current_dir(folder))
}

fn report(folder: &TempDir, args: &str) -> Value {
    let (_, output, errors) = hunt(folder, &format!("--json {args}"));
    serde_json::from_str(&output).unwrap_or_else(|_| panic!("{errors}"))
}

#[test]
fn tests_with_answers_need_no_reference() {
    let source = "fn main() { std::io::stdin().lines().count(); println!(\"1 2\\n3 5\"); }";
    let folder = folder(&[("t/1.in", "a\x1b[2J\n"), ("t/1.ans", "1 2\n3 4\n"), ("t/2.in", "b"), ("a.rs", source)]);
    let (status, output, errors) = hunt(&folder, "--tests t a.rs");
    assert!(status == 1 && errors.contains("only the tests with answers"), "{errors}");
    assert!(output.contains(r#"line 2, item 2: expected "4", got "5""#) && !output.contains('\x1b'), "{output}");
}

#[test]
fn a_problem_that_carom_cannot_judge_is_refused() {
    for (name, text, why) in [
        ("p/interactor.cpp", "", "interactive"),
        ("p/problem.yaml", "validation: custom interactive", "interactive"),
        ("p/problem.yaml", "validator_flags: float_tolerance 1e-6", "--checker"),
        ("p/output_validators/v/v.cpp", "", "--checker"),
        ("p/metadata.yaml", "isSpecialJudge: true", "--checker"),
        ("p/metadata.yaml", "a: &a [1]\nb: [*a, *a]", "alias"),
    ] {
        let (status, _, errors) = hunt(&problem(&[(name, text)]), "--problem p main.py");
        assert!(status == 2 && errors.contains(why), "{name}: {errors}");
    }
    let package = problem(&[("k/problem.yaml", "validation: custom"), ("k/data/1.in", ""), ("k/data/1.ans", "")]);
    assert!(hunt(&package, "--tests k/data main.py").2.contains("--checker"));
    assert!(hunt(&package, "--problem 13460 --reference p/correct.py main.py").2.contains("built in"));
}

#[test]
#[ignore = "needs Python; .ci/run includes it"]
fn the_text_is_shrunk_only_with_a_validator_and_what_is_saved_is_a_test() {
    let folder = problem(&[]);
    let shrunk = report(&folder, "--problem p --save cases main.py");
    assert_eq!(
        [&shrunk["input"], &shrunk["minimal"], &shrunk["board"]],
        [&json!("1\n50\n"), &json!(true), &json!(null)]
    );
    assert_eq!(report(&folder, "--tests cases main.py")["input"], "1\n50\n");
    assert_eq!(report(&folder, "--tests cases p/correct.py")["verdict"], "pass");

    let loose = "--reference p/correct.py --generator p/generator.py main.py";
    assert!(report(&folder, loose)["input"].as_str().unwrap().starts_with("3\n"));
    assert!(hunt(&folder, loose).1.contains("With a validator"));
}

#[test]
#[ignore = "needs Python; .ci/run includes it"]
fn the_learner_is_never_blamed_for_a_part() {
    let rarely_illegal = GENERATOR.replace("print(n)", "print(n + (int(sys.argv[1]) > 99))");
    for (name, text, why) in [
        ("p/correct.py", "1 / 0", "the reference p/correct.py fails"),
        ("p/correct.py", "print(4)", "is wrong on the test p/sample.in"),
        ("p/correct.py", "print(", "does not compile"),
        ("p/generator.py", "print('1\\n1')", "ignores its seed"),
        ("p/generator.py", &GENERATOR.replace("sys.argv[1]", ""), "ignores its seed"),
        ("p/generator.py", "import sys; sys.exit(5)", "could not make"),
        ("p/generator.py", &rarely_illegal, "is not legal"),
        ("p/checker.py", "1 / 0", "the checker p/checker.py fails"),
    ] {
        let counts =
            "n = int(input())\nvalues = list(map(int, input().split()))\nprint(sum(values[i] for i in range(n)))";
        let folder = problem(&[(name, text), ("main.py", counts)]);
        for mode in ["", "--csv"] {
            let mut command = carom(&format!("hunt --problem p --time 1m {mode} main.py"));
            let (status, output, errors) = outcome(command.current_dir(&folder));
            assert!(status == 2 && errors.contains(why) && !output.contains("main.py"), "{text}: {output}{errors}");
        }
    }
}

#[test]
#[ignore = "needs Python; .ci/run includes it"]
fn a_checker_judges_outputs_without_their_trailing_blanks() {
    let checker = "import sys\n_, got, right = (open(name).read() for name in sys.argv[1:])\n\
        if got.lstrip('+') != right: sys.exit('another sum')";
    let signed = RIGHT.replace("print(", "print('+%d ' % ");
    let folder = problem(&[("p/checker.py", checker), ("signed.py", &signed)]);
    assert_eq!(report(&folder, "--problem p signed.py")["verdict"], "pass");
    assert!(hunt(&folder, "--problem p main.py").1.contains("The checker says: another sum"));
}

#[test]
#[ignore = "needs Python; .ci/run includes it"]
fn obstacles_patterns_and_fixes_are_those_of_any_problem() {
    let careless =
        format!("import sys\nsys.stdin = open('in.txt')\nprint('sum:')\n{}", RIGHT.replace("))))", "))) + 1)"));
    let folder = problem(&[("careless.py", &careless), ("slip.py", &RIGHT.replace("))))", "))) + 1)"))]);
    let found = report(&folder, "--problem p careless.py");
    assert_eq!(found["symptoms"], json!(["unread-input", "extra-output", "wrong-answer"]));
    assert_eq!(found["cause"], json!({"kind": "pattern", "name": "too-high", "line": null}));

    let mended = report(&folder, "--problem p --fix --fix-time 10m --save out slip.py");
    assert_eq!(mended["cause"], json!({"kind": "edit", "name": "small-edit", "line": 2}));
    assert_eq!(report(&folder, "--problem p out/counterexample-1.mended.py")["verdict"], "pass");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python and g++; .ci/run includes it"]
fn parts_are_kept_out_of_the_programs_reach_and_testlib_is_named() {
    let generator =
        "#include <cstdio>\n#include \"size.h\"\nint main(int, char **argv) { printf(\"%d\\n%.2s\\n\", N, argv[1]); }";
    let folder = problem(&[("g/g.cpp", generator), ("g/size.h", "#define N 1"), ("g/t.cpp", "#include \"testlib.h\"")]);
    let cache = folder.path().join("cache");
    fs::write(folder.path().join("main.py"), format!("input()\nopen('{}/carom/builds/x', 'w')", cache.display()))
        .unwrap();
    let hunt = |generator: &str| {
        let mut command = carom(&format!("hunt --problem p --generator {generator} --time 0s main.py"));
        outcome(command.current_dir(&folder).env("XDG_CACHE_HOME", &cache))
    };
    let builds = || cache.join("carom/builds").read_dir().unwrap().count();
    assert!(hunt("g/g.cpp").1.contains("It tried to change") && builds() == 3);
    assert_eq!((hunt("g/g.cpp").0, builds()), (1, 3));
    fs::write(folder.path().join("g/size.h"), "#define N 2").unwrap();
    assert!(hunt("g/g.cpp").2.contains("is not legal") && builds() == 4);
    assert!(matches!(hunt("g/t.cpp"), (2, _, errors) if errors.contains("MikeMirzayanov/testlib")));
}
