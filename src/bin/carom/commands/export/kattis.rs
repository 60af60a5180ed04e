//! A problem package that needs nothing of carom. Its programs and statements are in `kattis/`.

use anyhow::Result;
use carom::judge::{Case, Problem};
use carom::text::Puzzle;

use super::{Files, pair};

macro_rules! part {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/kattis/", $name))
    };
}

const TILT_SAMPLES: [&str; 2] = ["5 6\n######\n#R..B#\n##.#.#\n#O...#\n######", "3 6\n######\n#O.RB#\n######"];
const MIRROR_SAMPLES: [&str; 2] = ["3 4\nH.#.\n..V/\n\\.H.", "3 3\n.#.\n.V#\nH.."];

pub(super) fn package(problem: Problem, tests: &[(String, Case)]) -> Result<Files> {
    let (title, task) = match problem {
        Problem::MarbleEscape => ("Tilting Marbles: Within Ten", part!("output-13459.tex")),
        Problem::MarbleEscape2 => ("Tilting Marbles: Up to Ten", part!("output-13460.tex")),
        Problem::MarbleEscape3 => ("Tilting Marbles: Show the Way", part!("output-15644.tex")),
        Problem::MarbleEscape4 => ("Tilting Marbles: No Limit", part!("output-15653.tex")),
        _ => ("Gargoyles and Mirrors", part!("output-18535.tex")),
    };
    let is_tilt = problem.puzzle() == Puzzle::Tilt;
    let (rules, validator, solution, samples) = if is_tilt {
        (part!("tilt.tex"), part!("validate_tilt.py"), part!("solve_tilt.py"), TILT_SAMPLES)
    } else {
        (part!("mirror.tex"), part!("validate_mirror.py"), part!("solve_mirror.py"), MIRROR_SAMPLES)
    };
    let has_many_answers = problem == Problem::MarbleEscape3;
    let validation = if has_many_answers { "custom" } else { "default" };
    let config = format!(
        "name: \"{title}\"\nuuid: 7c1f5a3e-9b64-4d20-8a57-ca2000{:06}\nvalidation: {validation}\n",
        problem.id()
    );
    let mut files: Files = vec![
        ("problem.yaml".into(), config),
        (
            "problem_statement/problem.en.tex".into(),
            format!("\\problemname{{{title}}}\n\n{rules}\n\\section*{{Output}}\n\n{task}"),
        ),
        ("input_validators/validate.py".into(), validator.into()),
        (
            "submissions/accepted/solution.py".into(),
            solution.replace("PROBLEM = 13460", &format!("PROBLEM = {problem}")),
        ),
    ];
    if has_many_answers {
        files.push(("output_validators/check.py".into(), part!("check_tilts.py").into()));
    }
    for (board, number) in samples.into_iter().zip(1..) {
        files.extend(pair(&format!("data/sample/{number}"), "ans", &Case::new(problem, board.parse()?)?));
    }
    files.extend(tests.iter().flat_map(|(name, case)| pair(&format!("data/secret/{name}"), "ans", case)));
    Ok(files)
}
