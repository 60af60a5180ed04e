//! The report of a hunt: the verdict, the cause and the counterexample. They fit one screen, and any details follow.

use anstyle::Style;
use carom_prose::{Language, Page, Words, excerpt, printable, say};

use super::advice;
use super::cause::Basis;
use crate::case::{Reading, TestCase};
use crate::explanation::Explanation;
use crate::failure::Failure;
use crate::findings::{Findings, Tally, Verdict};
use crate::obstacle::Obstacle;
use crate::source::{Certainty, Quote, Remark};
use crate::trial::Trial;

/// Of an output, in a short report and in a detailed one.
const MOST_LINES: [usize; 2] = [6, 24];

impl<E: Explanation> Findings<E> {
    /// The report as plain text that fits `width` columns. Control characters in the program's text are spelt out.
    pub fn text(&self, language: Language, width: usize) -> String {
        self.write(Page::new(E::MESSAGES.words(language), width, false), |_| {}).finish()
    }

    /// Like [`Findings::text`], with ANSI colours.
    pub fn coloured_text(&self, language: Language, width: usize) -> String {
        self.write(Page::new(E::MESSAGES.words(language), width, true), |_| {}).finish()
    }

    /// Adds the report to a page, whose words must include the explanation's messages. `insert` may say what a
    /// search for a fix has found.
    pub fn write(&self, mut page: Page, insert: impl Fn(&mut Page)) -> Page {
        let words = page.words;
        if let Some(failure) = &self.failure {
            page.opening(&say!(words, &format!("symptom-{}", failure.symptom.name())), &self.origin(words, failure));
            self.obstacles.iter().for_each(|found| obstacle(&mut page, found));
            if self.mended_line.is_some() {
                insert(&mut page);
            }
            match &self.clean_tally {
                Some(tally) => page.lead(&say!(words, "hunt-nothing-else"), &self.tried(words, tally)),
                None => self.write_cause(&mut page, failure),
            }
            comparison(&mut page, failure, MOST_LINES[usize::from(self.is_detailed)]);
            match (self.fails_past_obstacles(), self.is_detailed) {
                (true, true) => self.explanation.write_details(&mut page, failure),
                (true, false) => self.explanation.write_note(&mut page, failure),
                (false, _) => {}
            }
            if self.mended_line.is_none() {
                insert(&mut page);
            }
        } else if self.verdict() == Verdict::Pass {
            let caveat = say!(words, if self.tally.has_fresh_cases { "hunt-no-proof" } else { "hunt-no-generator" });
            page.lead(&say!(words, "hunt-pass"), &format!("{} {caveat}", self.tried(words, &self.tally)));
        } else {
            page.lead(&say!(words, "hunt-incomplete"), &self.tried(words, &self.tally));
            self.obstacles.iter().for_each(|found| obstacle(&mut page, found));
        }
        self.asides(&mut page);
        page
    }

    fn tried(&self, words: &Words, tally: &Tally<E::Case>) -> String {
        let id = if tally.has_fresh_cases { "hunt-tried" } else { "hunt-tried-prepared" };
        let tried = say!(words, id, fixed = tally.prepared, fresh = tally.fresh, seed = self.seed.to_string());
        match tally.skipped {
            0 => tried,
            skipped => tried + " " + &say!(words, "hunt-skipped", n = skipped),
        }
    }

    fn origin(&self, words: &Words, failure: &Failure<E::Case>) -> String {
        let id = if self.tally.has_failed_on_fresh { "hunt-found-fresh" } else { "hunt-found" };
        let found = say!(words, id, run = self.runs(), seed = self.seed.to_string());
        let size = failure.trial.case.dimensions();
        let shrunk = failure.shrunk_from.as_ref().map(|first| say!(words, "hunt-shrunk", first = first, size = size));
        let caveat = (!failure.is_minimal).then(|| say!(words, "hunt-not-minimal"));
        [found].into_iter().chain(shrunk).chain(caveat).collect::<Vec<_>>().join(" ")
    }

    fn remarks(&self, page: &mut Page) {
        // A sanitizer's finding that is the cause, or a warning, is said there.
        let is_said = !self.fails_past_obstacles() || matches!(self.basis(), Some(Basis::Sanitizer(_)));
        let is_shown = |remark: &&Remark| remark.certainty != Certainty::Seen || !is_said;
        for remark in self.remarks.iter().filter(is_shown).take(if self.is_detailed { usize::MAX } else { 1 }) {
            let by = if remark.certainty == Certainty::Seen { "hunt-sanitizer" } else { "hunt-compiler" };
            page.gap();
            page.opening(&say!(page.words, by), &excerpt(&remark.message, 1));
            quote(page, remark.quote.as_ref());
        }
    }

    /// What the compiler said, and what may go wrong at the judge.
    fn asides(&self, page: &mut Page) {
        self.remarks(page);
        for warning in advice::warnings(page.words, self) {
            page.gap();
            page.lead(&say!(page.words, "hunt-warning"), &warning);
        }
        // The sanitizer's warning is the last, and this is its line.
        let seen = self.remarks.iter().find(|remark| remark.certainty == Certainty::Seen);
        if let Some(seen) = seen.filter(|_| !self.fails_past_obstacles()) {
            quote(page, seen.quote.as_ref());
        }
        if let Some(case) = self.tally.too_deep.as_ref().filter(|case| self.failure.is_none() && case.is_small()) {
            page.paragraph(&say!(page.words, "hunt-too-deep"));
            page.gap();
            case.input().lines().for_each(|line| page.line(&excerpt(line, 1)));
        }
    }
}

fn comparison<C: TestCase>(page: &mut Page, failure: &Failure<C>, most_lines: usize) {
    let (words, trial) = (page.words, &failure.trial);
    page.gap();
    if trial.case.is_long() {
        page.paragraph(&say!(words, "hunt-too-large", size = trial.case.dimensions()));
    } else {
        trial.case.input().lines().for_each(|line| page.line(&printable(line)));
    }
    let shown = |text: &str| {
        Some(excerpt(text, most_lines)).filter(|text| !text.is_empty()).unwrap_or_else(|| say!(words, "hunt-nothing"))
    };
    let got = |trial: &Trial<C>| shown(trial.answer());
    let mut rows =
        vec![(say!(words, "hunt-expected"), shown(trial.case.expected())), (say!(words, "hunt-got"), got(trial))];
    rows.extend(failure.contrary.as_ref().map(|contrary| (say!(words, "hunt-got-again"), got(contrary))));
    let errors = trial.outcome.errors.trim();
    if !errors.is_empty() {
        // Of a trace, the line that names the error says most.
        let is_name =
            |line: &&str| !line.starts_with([' ', '\t']) && (line.contains("Error") || line.contains("Exception"));
        let name = errors.lines().find(is_name).filter(|_| most_lines == MOST_LINES[0]);
        rows.push((say!(words, "hunt-stderr"), shown(name.unwrap_or(errors))));
    }
    page.table(&rows, false);
}

/// Adds a line of the source, with its number.
pub fn quote_line(page: &mut Page, line: usize, text: &str) {
    page.line(&format!("{} {}", page.paint(Style::new().dimmed(), format!("{line:5} |")), excerpt(text, 1)));
}

pub(super) fn quote(page: &mut Page, quote: Option<&Quote>) {
    if let Some(Quote { line, text }) = quote {
        quote_line(page, *line, text);
    }
    page.gap();
}

fn obstacle(page: &mut Page, obstacle: &Obstacle) {
    let (text, line) = match obstacle {
        Obstacle::LocalFile(file) => {
            (say!(page.words, "obstacle-file", name = excerpt(&file.name, 1)), file.quote.as_ref())
        }
        Obstacle::OutputFile(name) => (say!(page.words, "obstacle-output", name = excerpt(name, 1)), None),
        Obstacle::ExtraText(Reading::Start) => (say!(page.words, "obstacle-text-after"), None),
        Obstacle::ExtraText(Reading::End | Reading::Whole) => (say!(page.words, "obstacle-text"), None),
    };
    page.opening(&say!(page.words, "obstacle-first"), &text);
    quote(page, line);
}
