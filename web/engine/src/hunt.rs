//! The library's hunt, one run at a time. All times here are the judge's: the page allows for a slower browser.

use std::time::Duration;

use carom_hunt::{Findings, Hunt, Plan};
use carom_job::{Job, Runtime, Step};
use carom_problems::hunt::{BuiltIn, Diagnosed};
use carom_problems::judge::{Case, ParseProblemError, Problem};
use carom_prose::{Block, Page};
use carom_puzzles::puzzle::Board;
use carom_puzzles::tilt::Moves;
use serde::{Deserialize, Serialize};

use crate::prose::Prose;
use crate::reading::Sheet;
use crate::tilt::{self, Position};

/// The time for fresh boards in a longer hunt.
const LONG_TIME: Duration = Duration::from_mins(1);

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HuntRequest"))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Request {
    problem: String,
    language: Interpreted,
    /// What the program's errors call its source.
    name: String,
    source: String,
    seed: u32,
    /// The runs of the hunt that this one goes on from.
    after: Option<usize>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Interpreted {
    Python,
    JavaScript,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Outcome {
    ending: Ending,
    status: i32,
    output: String,
    errors: String,
    written_file: Option<(String, String)>,
    has_read_input: bool,
    ms: u32,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Ending {
    Exited,
    TimedOut,
    Flooded,
    ShortOfStack,
}

impl From<Outcome> for carom_job::Outcome {
    fn from(run: Outcome) -> Self {
        let ending = match run.ending {
            Ending::Exited => carom_job::Ending::Exited(run.status),
            Ending::TimedOut => carom_job::Ending::TimedOut,
            Ending::Flooded => carom_job::Ending::Flooded,
            Ending::ShortOfStack => carom_job::Ending::ShortOfStack,
        };
        let mut outcome = Self::new(ending, run.output);
        (outcome.errors, outcome.written_file) = (run.errors, run.written_file);
        (outcome.has_read_input, outcome.time) = (run.has_read_input, Duration::from_millis(run.ms.into()));
        outcome
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HuntStep"))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Next {
    Run { input: String, file: Option<String>, limit_ms: u64, activity: String },
    Report(Box<Report>),
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HuntReport"))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Report {
    /// What a judge would see first, if anything is wrong.
    symptom: Option<&'static str>,
    verdict: &'static str,
    runs: usize,
    /// The line of the source that the report points to.
    line: Option<usize>,
    max_tilts: Option<usize>,
    has_warnings: bool,
    blocks: Prose<Vec<Block>>,
    board: Option<Sheet>,
    false_win: Option<FalseWin>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FalseWin {
    moves: String,
    /// The start, and then one for each move.
    positions: Vec<Position>,
}

pub(crate) struct Sequential {
    hunt: Hunt<BuiltIn>,
    running: Option<Job>,
}

impl Sequential {
    pub(crate) fn new(request: &Request) -> Result<Self, ParseProblemError> {
        let runtime = match request.language {
            Interpreted::Python => Runtime::Python,
            Interpreted::JavaScript => Runtime::Node,
        };
        let plan = Plan::new(request.problem.parse::<Problem>()?, runtime).seed(request.seed.into()).detailed();
        let plan = request.after.into_iter().fold(plan, |plan, runs| plan.after(runs).fresh_time(LONG_TIME));
        Ok(Self { hunt: Hunt::new(plan.source(&request.name, &request.source)), running: None })
    }

    pub(crate) fn step(&mut self, outcome: Option<Outcome>, elapsed: Duration) -> Option<Next> {
        if let Some((job, outcome)) = self.running.take().zip(outcome) {
            self.hunt.record(job, outcome.into());
        }
        match self.hunt.step(elapsed) {
            Step::Run(job) => Some(run(self.running.insert(job))),
            Step::Wait => None,
            Step::Done(findings) => Some(Next::Report(Box::new(report(&findings)))),
        }
    }
}

fn run(job: &Job) -> Next {
    Next::Run {
        input: job.input().to_owned(),
        file: job.file().map(str::to_owned),
        limit_ms: job.time_limit().as_millis().try_into().unwrap_or(u64::MAX),
        activity: format!("stage-{}", job.stage().name()),
    }
}

fn report(findings: &Findings<Diagnosed>) -> Report {
    let board = findings.counterexample().map(Case::board);
    let tilts = findings.failure().map(|failure| findings.explanation().false_win(failure)).unwrap_or_default();
    let false_win = match board {
        Some(Board::Tilt(board)) if !tilts.is_empty() => Some(FalseWin {
            moves: tilts.iter().map(|&(dir, _)| dir).collect::<Moves>().to_string(),
            positions: tilt::supposed_positions(board, &tilts),
        }),
        _ => None,
    };
    Report {
        symptom: findings.symptoms().first().map(|symptom| symptom.name()),
        verdict: findings.verdict().name(),
        runs: findings.runs(),
        line: findings.marked_line(),
        max_tilts: findings.counterexample().and_then(|case| case.problem().max_tilts()),
        has_warnings: !findings.warnings().is_empty(),
        blocks: Prose::new(|words| findings.write(Page::new(words, 100, true), |_| {}).blocks),
        board: board.map(Sheet::from),
        false_win,
    }
}
