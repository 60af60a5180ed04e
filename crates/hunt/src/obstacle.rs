//! Faults that would hide all others, and how a hunt gets past them.

use carom_job::Stage;

use crate::case::{Reading, TestCase};
use crate::session::Session;
use crate::source::{LocalFile, Source};
use crate::symptom::Symptom;
use crate::trial::{Pace, Trial};

/// How many of the names that look like files are tried.
const MOST_FILES: usize = 4;

#[derive(Clone, Debug)]
pub(crate) enum Obstacle {
    /// The program reads this in place of standard input.
    LocalFile(LocalFile),
    /// It writes the answer to the file of this name.
    OutputFile(String),
    /// It prints more than the answer, which is where the reading says.
    ExtraText(Reading),
}

impl Obstacle {
    pub(crate) fn symptom(&self) -> Symptom {
        match self {
            Self::LocalFile(_) => Symptom::UnreadInput,
            Self::OutputFile(_) => Symptom::NoOutput,
            Self::ExtraText(_) => Symptom::ExtraOutput,
        }
    }

    /// What the session has been set to get past, in the order in which a judge would meet it.
    pub(crate) fn all(session: &Session<impl TestCase>) -> Vec<Self> {
        let setup = session.setup.clone();
        // Baekjoon runs a program in the root folder, so this name works there.
        let input = setup.input_file.filter(|file| !file.name.ends_with("dev/stdin"));
        let has_extra_text = session.log.trials().iter().any(|trial| trial.is_read_in_part());
        let extra_text = has_extra_text.then_some(Self::ExtraText(setup.reading));
        [input.map(Self::LocalFile), setup.output_file.map(Self::OutputFile), extra_text]
            .into_iter()
            .flatten()
            .collect()
    }
}

/// Whether no run has shown a sign of its input.
pub(crate) fn has_never_read(session: &Session<impl TestCase>) -> bool {
    let trials = session.log.trials();
    // Not every way of reading can be seen on every system, but two different right answers prove it.
    let mut right = trials.iter().filter(|trial| trial.is_right()).map(|trial| trial.case.expected());
    let is_varied = right.next().is_some_and(|first| right.any(|other| other != first));
    session.setup.input_file.is_none() && !is_varied && trials.iter().all(|trial| !trial.outcome.has_read_input)
}

/// Sets the session to get past what made `failure` fail, if that is an obstacle. `samples` are a few small cases.
pub(crate) async fn get_past<C: TestCase>(
    session: &mut Session<C>,
    source: &Source,
    failure: &Trial<C>,
    samples: &[C],
) -> bool {
    if has_never_read(session) {
        let file = find_file(session, source, failure, samples.first()).await;
        return file.map(|file| session.change_files(|setup| setup.input_file = Some(file))).is_some();
    }
    if let (Some((name, text)), None) = (&failure.outcome.written_file, &session.setup.output_file)
        && text.contains(char::is_alphanumeric)
    {
        session.change_files(|setup| setup.output_file = Some(name.clone()));
        return true;
    }
    let is_in_the_way = session.setup.reading == Reading::Whole && failure.has_extra_text();
    if is_in_the_way {
        session.run_all(samples.iter().cloned()).await;
        // `print(search())` puts `None` after the answer, and then either reading finds it.
        let first_line = failure.case.expected().lines().next().unwrap_or_default();
        let is_answer_first = failure.outcome.output.trim_start().starts_with(first_line);
        let score = |&reading: &Reading| {
            let right = session.log.trials().iter().filter(|trial| trial.is_right_if_read(reading)).count();
            (right, is_answer_first == (reading == Reading::Start))
        };
        let best = [Reading::Start, Reading::End].into_iter().max_by_key(score);
        session.set_reading(best.unwrap_or(Reading::End));
    }
    is_in_the_way
}

/// The first file with which the program does something else than without.
async fn find_file<C: TestCase>(
    session: &Session<C>,
    source: &Source,
    failure: &Trial<C>,
    sample: Option<&C>,
) -> Option<LocalFile> {
    let allowed = session.setup.time_limit / if failure.pace == Pace::InTime { 1 } else { 8 };
    let attempts = async |file: Option<&LocalFile>| {
        let attempt = |case| {
            let job = session.setup.job(Stage::Obstacles, case, allowed);
            session.attempt(case, job.with_file(file.map(|file| file.name.clone())))
        };
        // Each run that does not end takes long, and one tells enough.
        let cases = [&failure.case].into_iter().chain(sample.filter(|_| failure.pace == Pace::InTime));
        session.runs.all(cases.map(attempt)).await.into_iter().collect::<Option<Vec<_>>>()
    };
    let without = if failure.pace == Pace::InTime { attempts(None).await? } else { vec![failure.clone()] };
    for file in source.local_files(&failure.outcome.errors).into_iter().take(MOST_FILES) {
        let is_named = file.quote.is_some() || failure.outcome.errors.contains(&file.name);
        let result = |trial: &Trial<C>| {
            (trial.outcome.ending.clone(), trial.outcome.output.clone(), trial.outcome.errors.contains(&file.name))
        };
        // A program that prints at random differs too, so a mere guess must also mend the answer.
        let helps = |(with, without): (&Trial<C>, &Trial<C>)| {
            with.outcome.has_read_input || (result(with) != result(without) && (is_named || with.is_right()))
        };
        if attempts(Some(&file)).await?.iter().zip(&without).any(helps) {
            return Some(file);
        }
    }
    None
}
