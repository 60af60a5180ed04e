//! Grades several submissions, one on each thread, and prints their rows in order.

mod files;
mod programs;
mod roster;
mod rows;
mod students;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use carom_hunt::{Explanation, Problem, TestCase, Verdict};
use carom_prose::{Page, excerpt};
use pariter::IteratorExt;

pub(super) use self::files::is_zip;
use self::roster::Submission;
use self::rows::{Grade, Layout};
use super::report::Unrun;
use super::single::Hunter;
use crate::failure::{self, Exit};
use crate::interrupt;
use crate::language::{self, tr};
use crate::meter::Meter;

const MOST_CAUSES_SHOWN: usize = 10;

pub(super) fn run<P: Problem>(hunter: &Hunter<P>) -> Result<Exit> {
    let Hunter { args, seed, .. } = *hunter;
    let class = roster::gather(&args.sources, args.save.as_deref())?;
    let layout = &match (args.json, args.csv) {
        (true, _) => Layout::Json { seed },
        (_, true) => Layout::Csv,
        _ => Layout::table(&class),
    };
    let (tests, mut tally, mut meter) = (hunter.problem.suite().len(), Tally::default(), Meter::new());
    // The status and the reports stand even if nobody reads the rows.
    failure::ignore_closed_pipe(layout.print_header(&class))?;
    grade_all(hunter, &class, |submission, grade| {
        (hunter.fault)(&hunter.problem).map_or(Ok(()), Err)?;
        meter.clear();
        failure::ignore_closed_pipe(layout.print(submission, &grade, tests))?;
        tally.add(&grade);
        meter.show(|_| tr!("meter-graded", done = tally.graded, all = class.len()));
        args.save.as_ref().map_or(Ok(()), |folder| save(folder, submission, &grade, tests))
    })?;
    meter.clear();
    match layout {
        Layout::Table { .. } => failure::ignore_closed_pipe(writeln!(io::stdout(), "\n{}", tally.summary(seed)))?,
        Layout::Csv | Layout::Json { .. } => failure::note(&tally.summary(seed)),
    }
    if tally.graded < class.len() {
        failure::warn(&tr!("class-interrupted", count = class.len() - tally.graded));
    }
    if let Some(folder) = &args.save {
        failure::note(&tr!("class-saved", folder = folder.display()));
    }
    Ok(match () {
        () if tally.graded - tally.incomplete < class.len() => Exit::OutOfBudget,
        () if tally.passed < class.len() => Exit::Wrong,
        () => Exit::Done,
    })
}

fn grade_all<P: Problem>(
    hunter: &Hunter<P>,
    class: &[Submission],
    mut take: impl FnMut(&Submission, Grade<P::Explanation>) -> Result<()>,
) -> Result<()> {
    let workers = hunter.toolbox.threads().min(class.iter().filter(|row| row.source.is_some()).count()).max(1);
    let grade = move |submission: &Submission| {
        let grade = || match submission.source.clone().filter(|_| (hunter.fault)(&hunter.problem).is_none()) {
            Some(source) => {
                hunter.hunt(Some(source), hunter.toolbox.threads() / workers).map_err(|error| Unrun::new(&error))
            }
            None => Err(Unrun { message: String::new(), complaints: None }),
        };
        // What Ctrl-C ended is not the student's fault.
        (!interrupt::is_pending()).then(grade).filter(|_| !interrupt::is_pending())
    };
    std::thread::scope(|scope| {
        let grades =
            class.iter().parallel_map_scoped_custom(scope, |map| map.threads(workers).buffer_size(class.len()), grade);
        class
            .iter()
            .zip(grades)
            .try_for_each(|(submission, grade)| grade.map_or(Ok(()), |grade| take(submission, grade)))
    })
}

/// Replaces the feedback that an earlier grading saved for this submission, and no other.
fn save<E: Explanation>(folder: &Path, submission: &Submission, grade: &Grade<E>, tests: usize) -> Result<()> {
    let (score, mut page) = (rows::score(grade, tests), Page::new(E::MESSAGES.words(language::current()), 100, false));
    submission.student.iter().for_each(|student| page.paragraph(&one_line(&student.name)));
    page.paragraph(&tr!("feedback-score", mark = score.mark, passed = score.passed, tests = tests));
    rows::forgiven(score)
        .into_iter()
        .chain(rows::notes(submission, language::current()))
        .for_each(|note| page.paragraph(&note));
    page.gap();
    match grade {
        Ok(report) => page = report.write(page),
        Err(unrun) => unrun.message.lines().for_each(|line| page.line(line)),
    }
    let [report, input, answer] = submission.feedback_paths();
    let mut files = vec![(report, page.finish())];
    match grade.as_ref().ok().and_then(|report| report.findings.counterexample()) {
        Some(case) => files.extend([(input, case.input()), (answer, case.expected().into())]),
        None => _ = [input, answer].map(|path| std::fs::remove_file(folder.join(path))),
    }
    crate::files::write_all(folder, &files)
}

/// Someone else's text, fit for one line of a terminal.
fn one_line(text: &str) -> String {
    excerpt(&text.split_ascii_whitespace().collect::<Vec<_>>().join(" "), 1)
}

#[derive(Default)]
struct Tally {
    graded: usize,
    passed: usize,
    incomplete: usize,
    /// By name: how many sources have it, and what it means.
    causes: BTreeMap<&'static str, (usize, String)>,
}

impl Tally {
    fn add(&mut self, grade: &Grade<impl Explanation>) {
        self.graded += 1;
        let has = |verdict| usize::from(grade.as_ref().is_ok_and(|report| report.findings.verdict() == verdict));
        self.passed += has(Verdict::Pass);
        self.incomplete += has(Verdict::Incomplete);
        let mut count = |name, meaning| self.causes.entry(name).or_insert((0, meaning)).0 += 1;
        match grade {
            Ok(report) => {
                report
                    .findings
                    .causes(language::current())
                    .into_iter()
                    .for_each(|cause| count(cause.name, cause.meaning));
            }
            Err(unrun) => count(unrun.verdict(), tr!(&format!("class-meaning-{}", unrun.verdict()))),
        }
    }

    fn summary(&self, seed: u64) -> String {
        let mut causes: Vec<_> = self.causes.iter().collect();
        causes.sort_by_key(|(_, (count, _))| std::cmp::Reverse(count));
        causes.truncate(MOST_CAUSES_SHOWN);
        let width = causes.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
        let mut lines = vec![tr!("class-passed", passed = self.passed, all = self.graded, seed = seed)];
        lines.extend((!causes.is_empty()).then(|| tr!("class-commonest")));
        lines.extend(causes.iter().map(|(name, (count, meaning))| format!("{count:4}  {name:width$}  {meaning}")));
        lines.join("\n")
    }
}
