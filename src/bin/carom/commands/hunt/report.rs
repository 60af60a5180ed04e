//! What came of one program: the hunt's findings with any fix, or why it was never run.

use std::io;
use std::path::Path;

use carom_fix::Repair;
use carom_hunt::{Explanation, Findings};
use carom_prose::{Language, Page, say};

use crate::failure::{self, Failure};
use crate::output;

pub(super) struct Report<E: Explanation> {
    pub(super) findings: Findings<E>,
    /// With `--fix`.
    pub(super) repair: Option<Repair>,
    /// Whether `--fix` has anything to search for.
    pub(super) can_be_fixed: bool,
}

impl<E: Explanation> Report<E> {
    pub(super) fn text(&self, language: Language, width: usize, is_coloured: bool) -> String {
        let repair = self.repair.as_ref().filter(|_| self.can_be_fixed);
        let page = Page::new(E::MESSAGES.words(language), width, is_coloured);
        let mut page = self.findings.write(page, |page| repair.into_iter().for_each(|repair| repair.write_lines(page)));
        match repair {
            Some(repair) => repair.write_edit(&mut page),
            None if self.can_be_fixed => page.paragraph(&say!(page.words, "fix-offer")),
            None => {}
        }
        page.finish()
    }

    pub(super) fn print_json(&self) -> io::Result<()> {
        #[derive(serde::Serialize)]
        struct Both<F, R> {
            #[serde(flatten)]
            findings: F,
            #[serde(flatten)]
            repair: Option<R>,
        }
        let both = Both { findings: self.findings.json(), repair: self.repair.as_ref().map(Repair::json) };
        output::print_json(|out| Ok(serde_json::to_writer(out, &both)?))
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
    pub(super) fn print_json(&self, source: &Path, seed: u64, tests: Option<usize>) -> io::Result<()> {
        let mut json = serde_json::json!({
            "verdict": self.verdict(), "source": source.display().to_string(), "seed": seed, "cause": null, "denied": [],
            "board": null, "expected": null, "got": null, "symptom": null, "minimal": null, "stderr": self.complaints,
            "runs": 0, "skipped": 0, "mistakes": [], "symptoms": [], "rules": [], "remarks": [], "warnings": [],
        });
        if let Some(tests) = tests {
            (json["passed"], json["tests"], json["slowest_ms"]) = (0.into(), tests.into(), 0.into());
        }
        output::print_json(|out| Ok(serde_json::to_writer(out, &json)?))
    }
}
