//! A report, as blocks of text.

use anstyle::Style;

use crate::block::{self, Block};
use crate::words::Words;

/// A report that is being put together.
pub struct Page {
    /// The messages of its language.
    pub words: &'static Words,
    /// The columns that it may fill.
    pub width: usize,
    is_coloured: bool,
    /// What it holds so far.
    pub blocks: Vec<Block>,
}

impl Page {
    /// An empty one, for a terminal of `width` columns.
    pub fn new(words: &'static Words, width: usize, is_coloured: bool) -> Self {
        Self { words, width: width.clamp(24, 400), is_coloured, blocks: Vec::new() }
    }

    /// The text for a terminal.
    pub fn finish(self) -> String {
        block::lay_out(&self.blocks, self.width)
    }

    /// The text in a style, if the page is coloured.
    pub fn paint(&self, style: Style, text: impl std::fmt::Display) -> String {
        if self.is_coloured { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    /// Adds a line that is not wrapped.
    pub fn line(&mut self, line: &str) {
        match self.blocks.last_mut() {
            Some(Block::Lines { lines }) => lines.push(line.to_owned()),
            _ => self.blocks.push(Block::Lines { lines: vec![line.to_owned()] }),
        }
    }

    /// Sets what follows apart.
    pub fn gap(&mut self) {
        self.blocks.push(Block::Gap);
    }

    /// Adds a paragraph in bold.
    pub fn heading(&mut self, text: &str) {
        self.paragraph(&self.paint(Style::new().bold(), text));
    }

    /// Adds prose.
    pub fn paragraph(&mut self, text: &str) {
        self.item("", text);
    }

    /// A paragraph that opens in bold and stands by itself.
    pub fn lead(&mut self, lead: &str, rest: &str) {
        self.opening(lead, rest);
        self.gap();
    }

    /// A paragraph that opens in bold.
    pub fn opening(&mut self, lead: &str, rest: &str) {
        self.paragraph(&format!("{} {rest}", self.paint(Style::new().bold(), lead)));
    }

    /// Adds a [table](Block::Table).
    pub fn table(&mut self, rows: &[(String, String)], is_prose: bool) {
        self.blocks.push(Block::Table { rows: rows.to_vec(), is_prose });
    }

    /// Adds prose that hangs from a label.
    pub fn item(&mut self, label: &str, text: &str) {
        self.blocks.push(Block::Paragraph { label: label.to_owned(), text: text.to_owned() });
    }

    /// Adds [panels](Block::Panels).
    pub fn panels(&mut self, panels: &[Vec<String>]) {
        self.blocks.push(Block::Panels { panels: panels.to_vec() });
    }
}
