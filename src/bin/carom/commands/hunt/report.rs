//! What came of one program: the hunt's findings with any fix, or why it was never run.

use std::io;
use std::path::Path;

use carom_fix::Repair;
use carom_hunt::{Explanation, Findings};
use carom_prose::{Page, say};

use crate::failure::{self, Failure};
use crate::{language, output};

pub(super) struct Report<E: Explanation> {
    pub(super) findings: Findings<E>,
    /// With `--fix`.
    pub(super) repair: Option<Repair>,
    /// Whether `--fix` has anything to search for.
    pub(super) can_be_fixed: bool,
}

/// What grading adds to the JSON.
#[derive(serde::Serialize)]
pub(super) struct Row<'a> {
    pub(super) student: Option<&'a str>,
    pub(super) student_id: Option<&'a str>,
    pub(super) notes: Vec<String>,
}

#[derive(serde::Serialize)]
struct Joined<'a, F, R> {
    #[serde(flatten)]
    findings: F,
    #[serde(flatten)]
    repair: Option<R>,
    #[serde(flatten)]
    row: Option<Row<'a>>,
}

impl<E: Explanation> Report<E> {
    pub(super) fn write(&self, page: Page) -> Page {
        let repair = self.repair.as_ref().filter(|_| self.can_be_fixed);
        let mut page = self.findings.write(page, |page| repair.into_iter().for_each(|repair| repair.write_lines(page)));
        if let Some(repair) = repair {
            repair.write_edit(&mut page);
        }
        page
    }

    /// For a terminal, with what to do next.
    pub(super) fn text(&self, width: usize, is_detailed: bool) -> String {
        let mut page = self.write(Page::new(E::MESSAGES.words(language::current()), width, true));
        let id = if self.can_be_fixed { "fix-offer" } else { "next-step" };
        if self.repair.is_none()
            && !is_detailed
            && self.findings.failure().is_some()
            && self.findings.fails_past_obstacles()
        {
            page.paragraph(&say!(page.words, id));
        }
        page.finish()
    }

    pub(super) fn print_json(&self, row: Option<Row>) -> io::Result<()> {
        let joined = Joined { findings: self.findings.json(), repair: self.repair.as_ref().map(Repair::json), row };
        output::print_json(|out| Ok(serde_json::to_writer(out, &joined)?))
    }
}

/// Why a source was never run.
pub(super) struct Unrun {
    pub(super) message: String,
    /// The compiler's, if that is why.
    pub(super) complaints: Option<String>,
}

impl Unrun {
    pub(super) fn new(error: &anyhow::Error) -> Self {
        let complaints = error.downcast_ref::<Failure>().and_then(|failure| failure.complaints.clone());
        Self { message: failure::message(error), complaints }
    }

    pub(super) fn verdict(&self) -> &'static str {
        if self.complaints.is_some() { "compile-error" } else { "not-run" }
    }

    /// With the fields of a hunt's own JSON.
    pub(super) fn print_json(&self, source: &Path, seed: u64, graded: Option<(usize, Row)>) -> io::Result<()> {
        let mut json = serde_json::json!({
            "verdict": self.verdict(), "source": source.display().to_string(), "seed": seed, "cause": null, "denied": [],
            "board": null, "input": null, "expected": null, "got": null, "symptom": null, "minimal": null, "stderr": self.complaints,
            "runs": 0, "skipped": 0, "mistakes": [], "symptoms": [], "rules": [], "remarks": [], "warnings": [],
        });
        let (tests, row) = graded.unzip();
        if let Some(tests) = tests {
            json["tests"] = tests.into();
            for field in ["passed", "slowest_ms", "mark", "forgiven_mark"] {
                json[field] = 0.into();
            }
        }
        output::print_json(|out| Ok(serde_json::to_writer(out, &Joined { findings: json, repair: None::<()>, row })?))
    }
}
