//! A method at work, step by step. The terminal prints its rows, and the web page steps through the same ones.

mod mirror;
mod tilt;

use std::io::{self, Write};
use std::ops::ControlFlow;

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::diagram::Ray;
use crate::tilt::{Method, Progress, Solver, Unfinished};
use carom_prose::Block;
use carom_prose::Page;
use carom_prose::{Language, Words};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    #[default]
    Plain,
    Heading,
    Cut,
    Win,
    /// Stands for steps that are left out.
    Gap,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "LessonRow"))]
pub struct Row {
    /// How far it is indented.
    pub depth: usize,
    pub label: String,
    pub text: String,
    pub tone: Tone,
    /// The queue or the sets that the terminal prints under it, if any.
    #[serde(skip)]
    note: Option<String>,
    /// What the method remembers afterwards, under the lesson's `memory_title`.
    pub memory: Vec<String>,
    /// For a tilt board: the tilts to show on it.
    pub moves: String,
    /// For a mirror board: the light to show on it, and the gargoyles that are meant.
    pub rays: Vec<Ray>,
    pub cells: Vec<(usize, usize)>,
    /// The gargoyles that are shown rotated: these, and the first so many of the script's.
    pub rotated: Vec<(usize, usize)>,
    pub settled: Option<usize>,
    /// For a cut: why no answer is lost by it.
    pub reason: Option<String>,
    /// For a gap: the number of its first step, by which it can be opened.
    pub opens: Option<u64>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Script {
    pub intro: String,
    pub memory_title: String,
    pub rows: Vec<Row>,
    pub summary: Vec<Block>,
    /// For a mirror board: the gargoyles to rotate, group by group.
    pub rotate: Vec<(usize, usize)>,
}

#[derive(Clone, Debug)]
enum Subject {
    /// With the solver's answer, which stands even if the method does not get to its end.
    Tilt(Box<crate::tilt::lesson::Lesson>, Option<usize>),
    Mirror(Box<crate::mirror::lesson::Lesson>),
}

#[derive(Clone, Debug)]
pub struct Lesson(Subject);

impl Lesson {
    /// `opened` are the gaps whose first steps are wanted too.
    ///
    /// # Errors
    /// If the solver runs out of memory, or `watch` breaks.
    pub fn tilt(
        board: &crate::tilt::Board,
        method: Method,
        limit: Option<usize>,
        opened: &[u64],
        solver: &Solver,
        watch: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<Self, Unfinished> {
        solver.afford(crate::tilt::lesson::MOST_BYTES)?;
        let fewest =
            solver.max_tilts(limit.unwrap_or(usize::MAX)).solve_watched(board, watch)?.map(|moves| moves.len());
        Ok(Self(Subject::Tilt(
            Box::new(crate::tilt::lesson::Lesson::new(board, method, limit, fewest, opened)),
            fewest,
        )))
    }

    /// # Errors
    /// If it needs more memory than the solver is allowed.
    pub fn mirror(board: &crate::mirror::Board, opened: &[u64], solver: &Solver) -> Result<Self, Unfinished> {
        solver.afford(board.explain_memory())?;
        Ok(Self(Subject::Mirror(Box::new(crate::mirror::lesson::Lesson::new(board, 1 + opened.len())))))
    }

    pub fn script(&self, language: Language) -> Script {
        let mut page = Page::new(words(language), 100, true);
        match &self.0 {
            Subject::Tilt(lesson, fewest) => tilt::script(&mut page, lesson, *fewest),
            Subject::Mirror(lesson) => mirror::script(&mut page, lesson),
        }
    }

    pub fn coloured_text(&self, language: Language, width: usize) -> String {
        let (mut page, script) = (Page::new(words(language), width, true), self.script(language));
        page.paragraph(&script.intro);
        match &self.0 {
            Subject::Tilt(lesson, _) => super::text::tilt::start(&mut page, &lesson.board),
            Subject::Mirror(lesson) => super::text::mirror::numbered(&mut page, &lesson.board, &lesson.gargoyles),
        }
        for row in &script.rows {
            let style = match row.tone {
                Tone::Plain => Style::new(),
                Tone::Heading => Style::new().bold(),
                Tone::Cut | Tone::Gap => Style::new().dimmed(),
                Tone::Win => AnsiColor::BrightGreen.on_default().bold(),
            };
            // A deeper branch would leave no room for its text.
            let guides = page.paint(Style::new().dimmed(), "| ".repeat(row.depth.min(16)));
            let label = if row.label.is_empty() { String::new() } else { page.paint(style.bold(), &row.label) + "  " };
            page.item(&(guides.clone() + &label), &page.paint(style, &row.text));
            if let Some(note) = &row.note {
                page.item(&(guides + &" ".repeat(row.label.len() + 2)), note);
            }
        }
        page.gap();
        page.blocks.extend(script.summary);
        page.finish()
    }

    /// One object, with no line end.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        match &self.0 {
            Subject::Tilt(lesson, fewest) => tilt::json(lesson, *fewest, out),
            Subject::Mirror(lesson) => mirror::json(lesson, out),
        }
    }
}

fn words(language: Language) -> &'static Words {
    static MESSAGES: carom_prose::Messages = carom_prose::messages!([crate::MESSAGES], "lesson");
    MESSAGES.words(language)
}

impl Row {
    fn gap(words: &Words, depth: usize, first: u64, count: u64) -> Self {
        let text = carom_prose::say!(words, "lesson-gap", n = count);
        Self { depth, text, tone: Tone::Gap, opens: Some(first), ..Self::default() }
    }
}
