//! One submission's result: as a row of a table or of CSV, or as a line of JSON.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use carom_hunt::{Explanation, Findings, Score, TestCase};
use carom_prose::{Language, excerpt};
use textwrap::core::display_width;

use super::one_line;
use super::roster::{Submission, common_folder};
use crate::commands::hunt::report::{Report, Row, Unrun};
use crate::language::{self, tr};

/// A counterexample with more cells is left to the saved report.
const MOST_CELLS_IN_TABLE: usize = 100;
/// A spreadsheet's cell holds 32,767 characters.
const MOST_CELLS_IN_CSV: usize = 10_000;
const CSV_HEADER: &str =
    "source,verdict,passed,tests,slowest_ms,causes,board,expected,got,fix,student,student_id,mark,forgiven_mark,notes";

pub(super) type Grade<E> = Result<Report<E>, Unrun>;

pub(super) enum Layout {
    /// The sources are named from that folder.
    Table {
        name_width: usize,
        folder: PathBuf,
    },
    Csv,
    Json {
        seed: u64,
    },
}

impl Layout {
    pub(super) fn table(class: &[Submission]) -> Self {
        let folder = common_folder(class.iter().filter(|row| row.student.is_none()).map(|row| &*row.path));
        let names = class.iter().map(|row| name_of(row, folder)).chain([tr!("class-source")]);
        Self::Table { name_width: names.map(|name| display_width(&name)).max().unwrap_or(0), folder: folder.to_owned() }
    }

    pub(super) fn print_header(&self, class: &[Submission]) -> io::Result<()> {
        match self {
            Self::Table { name_width, .. } => {
                let ids =
                    ["class-source", "class-verdict", "class-mark", "class-tests", "class-slowest", "class-causes"];
                print_cells(*name_width, ids.map(|id| tr!(id)))
            }
            Self::Csv => {
                let is_ascii =
                    |row: &Submission| name_of(row, Path::new("")).is_ascii() && row.path.as_os_str().is_ascii();
                // Without this mark, Excel reads the names in the system's code page.
                if !class.iter().all(is_ascii) || language::current() != Language::English {
                    write!(io::stdout(), "\u{feff}")?;
                }
                print_record(CSV_HEADER.split(',').map(String::from))
            }
            Self::Json { .. } => Ok(()),
        }
    }

    /// `tests` is the size of the suite.
    pub(super) fn print(
        &self,
        submission: &Submission,
        grade: &Grade<impl Explanation>,
        tests: usize,
    ) -> io::Result<()> {
        let student = submission.student.as_ref();
        let row = || Row {
            student: student.map(|student| &*student.name),
            student_id: student.map(|student| &*student.id),
            notes: notes(submission, Language::English).chain(why_not_run(grade)).collect(),
        };
        match (self, grade) {
            (Self::Table { name_width, folder }, _) => {
                print_table_row(*name_width, name_of(submission, folder), submission, grade, tests)
            }
            (Self::Csv, _) => print_csv_row(submission, grade, tests),
            (Self::Json { .. }, Ok(report)) => report.print_json(Some(row())),
            (Self::Json { seed }, Err(unrun)) => unrun.print_json(&submission.path, *seed, Some((tests, row()))),
        }
    }
}

pub(super) fn score(grade: &Grade<impl Explanation>, tests: usize) -> Score {
    findings(grade).and_then(Findings::score).unwrap_or(Score::zero(tests))
}

pub(super) fn forgiven(score: Score) -> Option<String> {
    (score.forgiven_mark > score.mark).then(|| tr!("feedback-forgiven", mark = score.forgiven_mark))
}

/// On how it was handed in.
pub(super) fn notes(submission: &Submission, language: Language) -> impl Iterator<Item = String> {
    submission.notes.iter().map(move |note| one_line(&note.text(language)))
}

fn why_not_run(grade: &Grade<impl Explanation>) -> Option<String> {
    let unrun = grade.as_ref().err().filter(|unrun| unrun.complaints.is_none() && !unrun.message.is_empty())?;
    Some(one_line(&unrun.message))
}

/// Those, and all else that the judge would reject.
fn all_notes(submission: &Submission, grade: &Grade<impl Explanation>) -> Vec<String> {
    let warnings = findings(grade).into_iter().flat_map(|findings| findings.brief_warnings(language::current()));
    notes(submission, language::current()).chain(why_not_run(grade)).chain(warnings).collect()
}

fn findings<E: Explanation>(grade: &Grade<E>) -> Option<&Findings<E>> {
    grade.as_ref().ok().map(|report| &report.findings)
}

fn name_of(submission: &Submission, folder: &Path) -> String {
    match &submission.student {
        Some(student) => one_line(&student.name),
        None => one_line(&submission.path.strip_prefix(folder).unwrap_or(&submission.path).to_string_lossy()),
    }
}

fn verdict(grade: &Grade<impl Explanation>) -> &'static str {
    grade.as_ref().map_or_else(Unrun::verdict, |report| report.findings.verdict().name())
}

fn cause_names(grade: &Grade<impl Explanation>) -> Vec<&'static str> {
    findings(grade)
        .into_iter()
        .flat_map(|findings| findings.causes(Language::English))
        .map(|cause| cause.name)
        .collect()
}

fn fixed_lines(grade: &Grade<impl Explanation>) -> Option<String> {
    Some(grade.as_ref().ok()?.repair.as_ref()?.lines()?.iter().map(usize::to_string).collect::<Vec<_>>().join(", "))
}

fn print_cells(name_width: usize, [name, verdict, mark, tests, slowest, causes]: [String; 6]) -> io::Result<()> {
    let gap = |text: &str, width: usize| " ".repeat(width.saturating_sub(display_width(text)));
    let left = [(name, name_width), (verdict, 13)].map(|(text, width)| format!("{text}{}", gap(&text, width)));
    let right = [(mark, 4), (tests, 6), (slowest, 9)].map(|(text, width)| gap(&text, width) + &text);
    writeln!(io::stdout(), "{}", [&left[..], &right, &[causes]].concat().join("  ").trim_end())
}

fn print_table_row(
    name_width: usize,
    name: String,
    submission: &Submission,
    grade: &Grade<impl Explanation>,
    tests: usize,
) -> io::Result<()> {
    let score = score(grade, tests);
    let slowest =
        findings(grade).map(|_| tr!("meter-seconds", seconds = format!("{:.2}", score.slowest.as_secs_f64())));
    let (verdict, passed) = (tr!(&format!("class-verdict-{}", verdict(grade))), format!("{}/{tests}", score.passed));
    print_cells(
        name_width,
        [name, verdict, score.mark.to_string(), passed, slowest.unwrap_or_default(), cause_names(grade).join(", ")],
    )?;
    let detail = match grade {
        Ok(Report { findings, .. }) => findings.counterexample().map(|case| {
            let got = findings.got().filter(|got| !got.is_empty());
            let shown = if case.size() <= MOST_CELLS_IN_TABLE { one_line(&case.input()) } else { case.dimensions() };
            let got = got.map_or_else(|| tr!("class-nothing"), |got| one_line(got).chars().take(30).collect());
            tr!("class-counterexample", board = shown, expected = one_line(case.expected()), got = got)
        }),
        Err(unrun) => {
            let mut complaints = unrun.complaints.iter().flat_map(|text| text.lines());
            let complaint =
                complaints.find(|line| ["error:", "error[", "Error:"].iter().any(|mark| line.contains(mark)));
            complaint.or(unrun.complaints.as_ref().and(unrun.message.lines().next())).map(one_line)
        }
    };
    let fix = fixed_lines(grade).map(|lines| tr!("class-fix", lines = lines));
    detail
        .into_iter()
        .chain(fix)
        .chain(forgiven(score))
        .chain(all_notes(submission, grade))
        .try_for_each(|line| writeln!(io::stdout(), "    {line}"))
}

fn print_csv_row<E: Explanation>(submission: &Submission, grade: &Grade<E>, tests: usize) -> io::Result<()> {
    let (score, student) = (score(grade, tests), submission.student.as_ref());
    let case = findings(grade).and_then(Findings::counterexample);
    let board = case.map(|case| if case.size() <= MOST_CELLS_IN_CSV { case.input() } else { case.dimensions() });
    let got = grade
        .as_ref()
        .map_or_else(|unrun| unrun.complaints.as_deref(), |report| report.findings.got())
        .unwrap_or_default();
    print_record([
        as_words(&submission.path.to_string_lossy()),
        verdict(grade).to_owned(),
        score.passed.to_string(),
        tests.to_string(),
        findings(grade).map(|_| score.slowest.as_millis().to_string()).unwrap_or_default(),
        cause_names(grade).join(" "),
        board.map_or_else(String::new, |input| {
            if E::Case::IS_BOARD { input.trim_end().to_owned() } else { as_text(&excerpt(&input, 200)) }
        }),
        as_text(&excerpt(case.map_or("", TestCase::expected), 10)),
        as_text(&excerpt(got, 10)),
        as_text(&fixed_lines(grade).unwrap_or_default()),
        as_words(student.map_or("", |student| &student.name)),
        as_text(student.map_or("", |student| &student.id)),
        score.mark.to_string(),
        score.forgiven_mark.to_string(),
        as_words(&all_notes(submission, grade).join("\n")),
    ])
}

/// A name or a sentence that has a letter, and begins like this, is no number, date or formula.
fn as_words(text: &str) -> String {
    let is_plain = text.starts_with(|first: char| first.is_alphanumeric() || "./".contains(first))
        && text.contains(char::is_alphabetic);
    if is_plain { excerpt(text, usize::MAX) } else { as_text(&excerpt(text, usize::MAX)) }
}

/// An apostrophe keeps a spreadsheet from reading an output as a formula, a date or another number.
fn as_text(output: &str) -> String {
    let is_safe = output.is_empty() || output.parse::<i32>().is_ok_and(|number| number.to_string() == output);
    if is_safe { output.to_owned() } else { format!("'{output}") }
}

fn print_record(cells: impl IntoIterator<Item = String>) -> io::Result<()> {
    // Quotes keep a cell whole where a semicolon parts cells too.
    let mut writer = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    writer.write_record(cells)?;
    io::stdout().write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
