//! How the program gets its input, and how its answer is judged. The hunt, grading and the search for a fix all run
//! programs through this.

use std::time::Duration;

use carom_job::{Job, Runs, Stage};

use crate::case::{Reading, TestCase};
use crate::source::LocalFile;
use crate::trial::Trial;

/// The judge's way, but for what the hunt has had to get past.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// The judge's processor time for one run.
    pub time_limit: Duration,
    /// Where the answer is in an output with other text.
    pub reading: Reading,
    /// What the program reads in place of standard input.
    pub(crate) input_file: Option<LocalFile>,
    /// What it writes in place of standard output.
    pub(crate) output_file: Option<String>,
}

impl Setup {
    /// A run of the original program in a new process, for the caller to vary.
    pub fn job(&self, stage: Stage, case: &impl TestCase, allowed: Duration) -> Job {
        let file = self.input_file.as_ref().map(|file| file.name.clone());
        Job::new(stage, case.input(), allowed).with_file(file).keeping(case.kept_bytes())
    }

    /// Has a job run, and judges it as a run on `case`. `None` if it did not happen.
    pub async fn attempt<C: TestCase>(&self, runs: &Runs, case: &C, job: Job) -> Option<Trial<C>> {
        let (allowed, has_no_input) = (job.time_limit(), job.input().trim().is_empty());
        let mut outcome = runs.run(job).await?;
        outcome.has_read_input |= has_no_input;
        if let Some((_, text)) = outcome.written_file.take_if(|(name, _)| Some(&*name) == self.output_file.as_ref()) {
            outcome.output = text;
        }
        Some(Trial::judge(runs, case.clone(), outcome, [allowed, self.time_limit]).await?.read(self.reading))
    }
}
