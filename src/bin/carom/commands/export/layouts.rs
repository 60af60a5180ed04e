//! The files that each judge wants. The programs among them are in `judges/`, and need nothing of carom.

use std::path::PathBuf;

use anyhow::Result;
use carom::draw::Language;
use carom::hunt::Runtime;
use carom::judge::{Case, Problem};
use carom::puzzle::Puzzle;

use super::statement::Statement;
use crate::files;

macro_rules! program {
    ($name:literal) => {
        include_str!(concat!("../../../../../judges/", $name))
    };
}

pub(super) const CHECKER: &str = program!("check_tilts.py");
const C_CHECKER: &str = program!("check_tilts.c");

/// Paths within a folder, and their contents.
pub(super) type Files = Vec<(PathBuf, Vec<u8>)>;

fn file(path: impl Into<PathBuf>, contents: impl Into<Vec<u8>>) -> (PathBuf, Vec<u8>) {
    (path.into(), contents.into())
}

fn pair(name: &str, answer_ending: &str, case: &Case) -> [(PathBuf, Vec<u8>); 2] {
    [file(format!("{name}.in"), case.board().to_string()), file(format!("{name}.{answer_ending}"), case.expected())]
}

/// What the packages of one puzzle's problems share.
struct Parts {
    validator: &'static str,
    solution: &'static str,
    samples: [&'static str; 2],
}

const TILT: Parts = Parts {
    validator: program!("validate_tilt.py"),
    solution: program!("solve_tilt.py"),
    samples: [include_str!("../../../../../boards/lesson-tilt.txt"), "3 6\n######\n#O.RB#\n######"],
};
const MIRROR: Parts = Parts {
    validator: program!("validate_mirror.py"),
    solution: program!("solve_mirror.py"),
    samples: ["3 4\nH.#.\n..V/\n\\.H.", "3 3\n.#.\n.V#\nH.."],
};

pub(super) struct Package {
    problem: Problem,
    /// Each with its name, which begins with its number.
    pub(super) tests: Vec<(String, Case)>,
    statement: Statement,
    parts: Parts,
    samples: Vec<Case>,
}

impl Package {
    pub(super) fn new(problem: Problem, language: Language, tests: Vec<(String, Case)>) -> Result<Self> {
        let parts = if problem.puzzle() == Puzzle::Tilt { TILT } else { MIRROR };
        let samples = parts.samples.iter().map(|text| Ok(Case::new(problem, text.parse()?)?)).collect::<Result<_>>()?;
        Ok(Self { problem, tests, statement: Statement::new(problem, language), parts, samples })
    }

    /// oj stops at any other file in its folder.
    pub(super) fn oj(&self) -> Files {
        self.tests.iter().flat_map(|(name, case)| pair(name, "out", case)).collect()
    }

    pub(super) fn cph(&self) -> Result<Vec<u8>> {
        let entry = |case: &Case| serde_json::json!({ "input": case.board().to_string(), "output": case.expected() });
        Ok(serde_json::to_vec_pretty(&self.tests.iter().map(|(_, case)| entry(case)).collect::<Vec<_>>())?)
    }

    pub(super) fn kattis(&self) -> Files {
        let (problem, title) = (self.problem, self.statement.title());
        let validation = if problem.wants_tilts() { "custom" } else { "default" };
        let uuid = format!("7c1f5a3e-9b64-4d20-8a57-ca2000{:06}", problem.id());
        let solution = self.parts.solution.replace("PROBLEM = 13460", &format!("PROBLEM = {problem}"));
        let mut files = vec![
            file("problem.yaml", format!("name: \"{title}\"\nuuid: {uuid}\nvalidation: {validation}\n")),
            file("problem_statement/problem.en.tex", Statement::new(problem, Language::English).tex()),
            file("input_validators/validate.py", self.parts.validator),
            file("submissions/accepted/solution.py", solution),
        ];
        if let language @ Language::Korean = self.statement.language {
            files.push(file(format!("problem_statement/problem.{}.tex", language.tag()), self.statement.tex()));
        }
        files.extend(self.checker("output_validators/check/check.py", CHECKER));
        files.extend(self.checker("output_validators/check/run", program!("run_check_tilts")));
        let samples = self.samples.iter().zip(1..).map(|(case, number)| (format!("data/sample/{number}"), case));
        let secret = self.tests.iter().map(|(name, case)| (format!("data/secret/{name}"), case));
        files.extend(samples.chain(secret).flat_map(|(name, case)| pair(&name, "ans", case)));
        files
    }

    pub(super) fn domjudge(&self) -> Files {
        // It has one limit for all languages, unless the jury gives them factors.
        let seconds = Runtime::Python.time_limit(self.problem).as_secs();
        let more =
            [file("problem.html", self.statement.html(&self.samples)), file(".timelimit", format!("{seconds}\n"))];
        self.kattis().into_iter().chain(more).collect()
    }

    /// It finds tests only at the top of the folder, and can call a checker as `QingdaoU` does.
    pub(super) fn hydro(&self) -> Files {
        let (time, memory) = (Runtime::Python.time_limit(self.problem), Runtime::Python.memory_limit(self.problem));
        let checker = self.checker("checker.c", C_CHECKER);
        let checking = if checker.is_some() { "checker_type: qduoj\nchecker: checker.c\n" } else { "" };
        let config = format!("time: {}s\nmemory: {}m\n{checking}", time.as_secs(), memory >> 20);
        let more = [file("config.yaml", config), file("problem.md", self.statement.markdown(&self.samples))];
        self.oj().into_iter().chain(more).chain(checker).collect()
    }

    /// It takes the numbered files, and passes over the rest.
    pub(super) fn qingdao(&self) -> Files {
        let kept = if self.problem.wants_tilts() { 1 } else { 2 };
        let pairs = self.tests.iter().zip(1..).map(|((_, case), number)| pair(&format!("{number}"), "out", case));
        let tests = pairs.flat_map(|pair| pair.into_iter().take(kept));
        let statement = file("problem.html", self.statement.html(&self.samples));
        tests.chain([statement]).chain(self.checker("spj.c", C_CHECKER)).collect()
    }

    pub(super) fn dmoj(&self) -> Result<Files> {
        let checker = self.checker("checker.py", CHECKER);
        let head = ["archive: tests.zip"].into_iter().chain(checker.as_ref().map(|_| "checker: checker.py"));
        let cases = self.tests.iter().map(|(name, _)| format!("- {{in: {name}.in, out: {name}.out, points: 1}}"));
        let lines: Vec<_> = head.chain(["test_cases:"]).map(String::from).chain(cases).collect();
        let files = [
            file("init.yml", lines.join("\n") + "\n"),
            file("tests.zip", files::zipped(&self.oj())?),
            file("problem.md", self.statement.markdown(&self.samples)),
        ];
        Ok(files.into_iter().chain(checker).collect())
    }

    fn checker(&self, path: &str, program: &str) -> Option<(PathBuf, Vec<u8>)> {
        self.problem.wants_tilts().then(|| file(path, program))
    }
}
