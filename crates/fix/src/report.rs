//! What the search for a fix adds to a report. The line comes early and the edit last, for those who want to find it
//! themselves.

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use carom_hunt::quote_line;
use carom_prose::{Page, excerpt, say};

use crate::diff::Change;
use crate::repair::{Fix, NearMiss, Repair, Unproved};

/// Of a block that moves, the first lines will do.
const MOST_QUOTES: usize = 4;

#[derive(Serialize)]
struct RepairJson<'a> {
    fix: Option<FixJson<'a>>,
    closest: Vec<usize>,
    edits: usize,
}

#[derive(Serialize)]
struct FixJson<'a> {
    lines: &'a [usize],
    source: &'a str,
}

impl Repair {
    /// The fields that it adds to the hunt's JSON.
    pub fn json(&self) -> impl Serialize {
        // A source that the judge would still refuse is no fix, but its lines are the place to look.
        let whole = self.fix.as_ref().filter(|_| !self.is_past_obstacles);
        let lines = self.lines().filter(|_| whole.is_none()).into_iter().flatten().copied();
        let lines = lines.chain(self.unproved.map(|unproved| unproved.line));
        RepairJson {
            fix: whole.map(|fix| FixJson { lines: fix.diff.lines(), source: &fix.source }),
            closest: lines.chain(self.closest.iter().map(|near_miss| near_miss.line)).collect(),
            edits: self.tried,
        }
    }

    /// Adds where to look.
    pub fn write_lines(&self, page: &mut Page) {
        let words = page.words;
        let quote = |page: &mut Page, line: usize| {
            quote_line(page, line, self.source.lines().nth(line - 1).unwrap_or_default().trim());
        };
        page.gap();
        if let Some(Fix { diff, cases: [fixed, fresh], .. }) = &self.fix {
            let id = if self.is_past_obstacles { "fix-found-past-obstacles" } else { "fix-found" };
            let lead = say!(words, "fix-look", n = diff.lines().len(), lines = runs(diff.lines()));
            page.opening(&lead, &say!(words, id, fixed = fixed, fresh = fresh));
            diff.lines().iter().take(MOST_QUOTES).for_each(|&line| quote(page, line));
        } else {
            let id = if self.is_out_of_time { "fix-out-of-time" } else { "fix-none-helps" };
            page.lead(&say!(words, "fix-none"), &say!(words, id, n = self.tried));
            if let Some(Unproved { line, passed }) = self.unproved {
                page.paragraph(&say!(words, "fix-unproved", line = line.to_string(), n = passed));
                quote(page, line);
            }
            for &NearMiss { line, mended, failing } in &self.closest {
                page.paragraph(&say!(
                    words,
                    "fix-closest",
                    line = line.to_string(),
                    mended = mended,
                    failing = failing
                ));
                quote(page, line);
            }
        }
        page.gap();
    }

    /// Adds the diff, if there is a fix.
    pub fn write_edit(&self, page: &mut Page) {
        let Some(fix) = &self.fix else { return };
        page.gap();
        page.heading(&say!(page.words, "fix-edit"));
        for hunk in &fix.diff.hunks {
            page.gap();
            for change in hunk {
                let (number, sign, text, style) = match change {
                    Change::Kept(line, text) => (line.to_string(), ' ', text, Style::new().dimmed()),
                    Change::Removed(line, text) => (line.to_string(), '-', text, AnsiColor::Red.on_default()),
                    Change::Added(text) => (String::new(), '+', text, AnsiColor::Green.on_default()),
                };
                page.line(&page.paint(style, format!("{number:>5} {sign} {}", excerpt(text, 1))));
            }
        }
    }
}

/// Such as `4, 7-9`.
fn runs(lines: &[usize]) -> String {
    let run = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    lines.chunk_by(|line, next| line + 1 == *next).map(run).collect::<Vec<_>>().join(", ")
}
