//! Checks the parts against each other, and makes the prepared tests.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use carom_hunt::TestCase;
use carom_job::{Runs, Stage};
use carom_prose::{Phrase, phrase};

use crate::case::Case;
use crate::compare::{Style, as_input};
use crate::parts::{Fault, Judge, Part, Parts, origin};
use crate::problem::Assembled;

/// Each generator's inputs for the seeds from 1 to this are prepared tests, so that a score means the same every time.
const PREPARED_SEEDS: u64 = 20;
const STAGE: Stage = Stage::Suite;

/// A test that the user has.
#[derive(Clone, Debug)]
pub struct Given {
    /// Its file.
    pub name: String,
    /// The program's standard input.
    pub input: String,
    /// Without one, it takes a reference.
    pub answer: Option<String>,
}

/// The problem, or `None` if the work was stopped before it was ready.
///
/// # Errors
/// If a part fails, or contradicts another.
pub async fn prepare(parts: Parts, given: Vec<Given>, runs: Runs) -> Result<Option<Assembled>, Fault> {
    let judge = Arc::new(Judge { parts, style: OnceLock::new(), fault: OnceLock::new() });
    let tests = tests(&judge, given, &runs).await.filter(|_| !runs.is_stopped());
    if let Some(fault) = judge.fault.get() {
        return Err(fault.clone());
    }
    Ok(tests.map(|mut tests| {
        let mut seen = HashSet::new();
        tests.retain(|case| seen.insert(case.text().to_owned()));
        _ = judge.style.set(Style::of(&tests.iter().map(Case::expected).collect::<Vec<_>>()));
        Assembled { judge, tests: tests.into() }
    }))
}

async fn tests(judge: &Arc<Judge>, given: Vec<Given>, runs: &Runs) -> Option<Vec<Case>> {
    let mut inputs = Vec::new();
    for Given { name, input, answer } in given {
        inputs.push((judge.tidied(runs, as_input(&input)).await?, answer, phrase!("origin-file", name = name)));
    }
    for generator in &judge.parts.generators {
        let made = seeded_inputs(judge, generator, runs).await?;
        inputs.extend(made.into_iter().zip(1..).map(|(input, seed)| (input, None, origin(generator, Some(seed)))));
    }
    // These are the large ones.
    let singles = judge.parts.single_generators.iter().map(async |(part, answer)| {
        Some((judge.generate(runs, STAGE, part, None).await?, answer.clone(), origin(part, None)))
    });
    inputs.extend(runs.all(singles).await.into_iter().flatten());
    let tests = runs.all(inputs.into_iter().map(|(input, answer, origin)| test(judge, runs, input, answer, origin)));
    let tests: Vec<_> = tests.await.into_iter().collect::<Option<_>>()?;
    if let Some(first) = tests.first().filter(|_| judge.parts.checker.is_some()) {
        judge.check(runs, [first.text(), first.expected(), first.expected()]).await?;
    }
    Some(tests)
}

async fn seeded_inputs(judge: &Judge, generator: &Part, runs: &Runs) -> Option<Vec<String>> {
    let seeds = (1..=PREPARED_SEEDS).chain(1..=2);
    let made = runs.all(seeds.map(|seed| judge.generate(runs, STAGE, generator, Some(seed)))).await;
    let mut made: Vec<_> = made.into_iter().collect::<Option<_>>().filter(|_| !runs.is_stopped())?;
    let again = made.split_off(PREPARED_SEEDS as usize);
    if made.iter().all(|input| *input == made[0]) {
        judge.blame(runs, phrase!("generator-constant", name = generator.name), &[&made[0]])
    } else if made[..again.len()] == again {
        Some(made)
    } else {
        judge.blame(runs, phrase!("generator-unsteady", name = generator.name), &[])
    }
}

async fn test(judge: &Arc<Judge>, runs: &Runs, input: String, answer: Option<String>, origin: Phrase) -> Option<Case> {
    judge.vouch(runs, STAGE, &input, &origin).await?;
    let expected = match (&judge.parts.reference, answer) {
        (Some(reference), Some(answer)) => {
            let output = judge.answer(runs, STAGE, &input, &origin).await?;
            if !judge.accepts(runs, [&input, &output, &answer]).await? {
                let message = phrase!("reference-wrong", name = reference.name).with("origin", origin);
                return judge.blame(runs, message, &[&input, &answer, &output]);
            }
            answer
        }
        (None, Some(answer)) => answer,
        (_, None) => judge.answer(runs, STAGE, &input, &origin).await?,
    };
    Some(Case::new(judge, [input, expected.replace("\r\n", "\n")], origin, true))
}
