//! One submission's result: as a row of a table or of CSV, or as a line of JSON.

use std::io::{self, Write};

use carom_hunt::{Explanation, Findings, Score, TestCase};
use carom_prose::{Language, excerpt};
use textwrap::core::display_width;

use super::one_line;
use super::roster::Submission;
use crate::commands::hunt::report::{Report, Unrun};
use crate::failure;
use crate::language::{self, tr};

/// A counterexample with more cells is left to the saved report.
const MOST_CELLS_IN_TABLE: usize = 100;
/// A spreadsheet's cell holds 32,767 characters.
const MOST_CELLS_IN_CSV: usize = 10_000;
const CSV_HEADER: [&str; 10] =
    ["source", "verdict", "passed", "tests", "slowest_ms", "causes", "board", "expected", "got", "fix"];

pub(super) type Grade<E> = Result<Report<E>, Unrun>;

#[derive(Clone, Copy)]
pub(super) enum Layout {
    Table { name_width: usize },
    Csv,
    Json { seed: u64 },
}

impl Layout {
    pub(super) fn table(class: &[Submission]) -> Self {
        let names = class.iter().map(name_of).chain([tr!("class-source")]);
        Self::Table { name_width: names.map(|name| display_width(&name)).max().unwrap_or(0) }
    }

    pub(super) fn print_header(self, class: &[Submission]) -> io::Result<()> {
        match self {
            Self::Table { name_width } => {
                let ids = ["class-source", "class-verdict", "class-tests", "class-slowest", "class-causes"];
                print_cells(name_width, ids.map(|id| tr!(id)))
            }
            // Without this mark, Excel reads the names in the system's code page.
            Self::Csv if class.iter().any(|submission| !submission.path.as_os_str().is_ascii()) => {
                write!(io::stdout(), "\u{feff}").and_then(|()| print_record(CSV_HEADER.map(String::from)))
            }
            Self::Csv => print_record(CSV_HEADER.map(String::from)),
            Self::Json { .. } => Ok(()),
        }
    }

    /// `tests` is the size of the suite.
    pub(super) fn print(
        self,
        submission: &Submission,
        grade: &Grade<impl Explanation>,
        tests: usize,
    ) -> io::Result<()> {
        let score = findings(grade).and_then(Findings::score);
        if let (Self::Csv | Self::Json { .. }, Err(Unrun { message, complaints: None })) = (self, grade) {
            failure::warn(&format!("{}: {message}", name_of(submission)));
        }
        match (self, grade) {
            (Self::Table { name_width }, _) => print_table_row(name_width, submission, grade, score, tests),
            (Self::Csv, _) => print_csv_row(submission, grade, score, tests),
            (Self::Json { .. }, Ok(report)) => report.print_json(),
            (Self::Json { seed }, Err(unrun)) => unrun.print_json(&submission.path, seed, Some(tests)),
        }
    }
}

fn findings<E: Explanation>(grade: &Grade<E>) -> Option<&Findings<E>> {
    grade.as_ref().ok().map(|report| &report.findings)
}

fn name_of(submission: &Submission) -> String {
    one_line(&submission.short_path.to_string_lossy())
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

fn print_cells(name_width: usize, [name, verdict, tests, slowest, causes]: [String; 5]) -> io::Result<()> {
    let gap = |text: &str, width: usize| " ".repeat(width.saturating_sub(display_width(text)));
    let gaps = [gap(&name, name_width), gap(&verdict, 13), gap(&tests, 6), gap(&slowest, 9)];
    let line = format!("{name}{}  {verdict}{}  {}{tests}  {}{slowest}  {causes}", gaps[0], gaps[1], gaps[2], gaps[3]);
    writeln!(io::stdout(), "{}", line.trim_end())
}

fn print_table_row(
    name_width: usize,
    submission: &Submission,
    grade: &Grade<impl Explanation>,
    score: Option<Score>,
    tests: usize,
) -> io::Result<()> {
    let passed = format!("{}/{tests}", score.map_or(0, |score| score.passed));
    let slowest = score.map(|score| tr!("meter-seconds", seconds = format!("{:.2}", score.slowest.as_secs_f64())));
    let verdict = tr!(&format!("class-verdict-{}", verdict(grade)));
    let cells = [name_of(submission), verdict, passed, slowest.unwrap_or_default(), cause_names(grade).join(", ")];
    print_cells(name_width, cells)?;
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
            complaint.or(unrun.message.lines().next()).map(one_line)
        }
    };
    let warnings = findings(grade).into_iter().flat_map(|findings| findings.brief_warnings(language::current()));
    let fix = fixed_lines(grade).map(|lines| tr!("class-fix", lines = lines));
    detail.into_iter().chain(fix).chain(warnings).try_for_each(|line| writeln!(io::stdout(), "    {line}"))
}

fn print_csv_row(
    submission: &Submission,
    grade: &Grade<impl Explanation>,
    score: Option<Score>,
    tests: usize,
) -> io::Result<()> {
    let case = findings(grade).and_then(Findings::counterexample);
    let board = case.map(|case| if case.size() <= MOST_CELLS_IN_CSV { case.input() } else { case.dimensions() });
    let got = grade
        .as_ref()
        .map_or_else(|unrun| unrun.complaints.as_deref(), |report| report.findings.got())
        .unwrap_or_default();
    let path = excerpt(&submission.path.to_string_lossy(), usize::MAX);
    // With its ending, a name that begins like this is no number, date or formula.
    let is_plain = path.starts_with(|first: char| first.is_alphanumeric() || "./".contains(first));
    print_record([
        if is_plain { path } else { format!("'{path}") },
        verdict(grade).to_owned(),
        score.map_or(0, |score| score.passed).to_string(),
        tests.to_string(),
        score.map(|score| score.slowest.as_millis().to_string()).unwrap_or_default(),
        cause_names(grade).join(" "),
        board.unwrap_or_default().trim_end().to_owned(),
        as_text(case.map_or("", |case| case.expected().trim_end())),
        as_text(&excerpt(got, 10)),
        as_text(&fixed_lines(grade).unwrap_or_default()),
    ])
}

/// An apostrophe keeps a spreadsheet from reading an output as a formula, a date or another number.
fn as_text(output: &str) -> String {
    let is_safe = output.is_empty() || output.parse::<i32>().is_ok_and(|number| number.to_string() == output);
    if is_safe { output.to_owned() } else { format!("'{output}") }
}

fn print_record(cells: [String; 10]) -> io::Result<()> {
    // Quotes keep a cell whole where a semicolon parts cells too.
    let mut writer = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    writer.write_record(cells)?;
    io::stdout().write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
