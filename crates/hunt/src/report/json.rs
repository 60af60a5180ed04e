//! The findings for a program to read.

use std::io::{self, Write};

use carom_prose::Language;
use serde::Serialize;

use super::advice;
use crate::case::TestCase;
use crate::explanation::{Cause, Explanation};
use crate::findings::Findings;
use crate::score::Score;
use crate::source::{Certainty, Remark};
use crate::symptom::Symptom;

#[derive(Serialize)]
struct Json<'a, R> {
    verdict: &'a str,
    board: Option<String>,
    input: Option<String>,
    expected: Option<&'a str>,
    got: Option<&'a str>,
    runs: usize,
    mistakes: Vec<&'a str>,
    symptom: Option<&'a str>,
    minimal: Option<bool>,
    stderr: Option<&'a str>,
    seed: u64,
    symptoms: Vec<&'a str>,
    rules: &'a [R],
    remarks: Vec<RemarkJson<'a>>,
    warnings: Vec<String>,
    source: Option<&'a str>,
    skipped: usize,
    cause: Option<Cause>,
    denied: Vec<String>,
    #[serde(flatten)]
    score: Option<ScoreJson>,
}

#[derive(Serialize)]
struct ScoreJson {
    passed: usize,
    tests: usize,
    slowest_ms: u64,
    mark: usize,
    forgiven_mark: usize,
}

#[derive(Serialize)]
struct RemarkJson<'a> {
    by: &'a str,
    line: Option<usize>,
    message: &'a str,
}

impl<'a> From<&'a Remark> for RemarkJson<'a> {
    fn from(remark: &'a Remark) -> Self {
        let by = if remark.certainty == Certainty::Seen { "sanitizer" } else { "compiler" };
        Self { by, line: remark.quote.as_ref().map(|quote| quote.line), message: &remark.message }
    }
}

impl<E: Explanation> Findings<E> {
    /// The object that [`Findings::write_json`] writes.
    pub fn json(&self) -> impl Serialize {
        let (trial, english) =
            (self.failure.as_ref().map(|failure| &failure.trial), E::MESSAGES.words(Language::English));
        let symptoms: Vec<_> = self.symptoms().into_iter().map(Symptom::name).collect();
        Json {
            verdict: self.verdict().name(),
            board: trial.filter(|_| E::Case::IS_BOARD).map(|trial| trial.case.input()),
            input: trial.filter(|_| !E::Case::IS_BOARD).map(|trial| trial.case.input()),
            expected: trial.map(|trial| trial.case.expected().trim_end()),
            got: self.got(),
            runs: self.runs(),
            mistakes: self.mistakes().collect(),
            symptom: symptoms.first().copied(),
            minimal: self.failure.as_ref().map(|failure| failure.is_minimal),
            stderr: trial.map(|trial| trial.outcome.errors.trim_end()),
            seed: self.seed,
            symptoms,
            rules: self.rules(),
            remarks: self.remarks.iter().map(Into::into).collect(),
            warnings: advice::warnings(english, self),
            source: self.source.as_deref(),
            skipped: if trial.is_some() { 0 } else { self.tally.skipped },
            cause: self.cause(english),
            denied: trial.iter().flat_map(|trial| advice::denials(english, &trial.outcome)).collect(),
            score: self.score.map(|Score { passed, tests, slowest, mark, forgiven_mark }| ScoreJson {
                passed,
                tests,
                slowest_ms: slowest.as_millis() as u64,
                mark,
                forgiven_mark,
            }),
        }
    }

    /// Writes one JSON object, with no line end.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        Ok(serde_json::to_writer(out, &self.json())?)
    }
}
