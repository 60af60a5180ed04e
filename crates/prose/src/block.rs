//! The parts of a report, and how a terminal lays them out. The web page lays out the same parts in its own way.

use serde::Serialize;
use textwrap::core::display_width;

/// The columns between two panels.
const GUTTER: usize = 3;

/// Its texts may hold ANSI styles, and no other control characters but the ends of lines in a table.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[expect(missing_docs, reason = "each variant says what its fields are")]
pub enum Block {
    /// Sets what comes before it apart from what follows.
    Gap,
    /// A board, or lines of a source.
    Lines { lines: Vec<String> },
    /// A mirror board with its light, in characters. The web page draws its own.
    Light { lines: Vec<String> },
    /// Prose, which hangs from its label if it has one.
    Paragraph { label: String, text: String },
    /// Texts, each beside its label. Prose is wrapped; a program's text keeps its lines.
    Table { rows: Vec<(String, String)>, is_prose: bool },
    /// Blocks of lines, side by side as far as they fit.
    Panels { panels: Vec<Vec<String>> },
}

pub(crate) fn lay_out(blocks: &[Block], width: usize) -> String {
    let mut screen = Screen { width, text: String::new() };
    for block in blocks {
        match block {
            Block::Gap => screen.gap(),
            Block::Lines { lines } | Block::Light { lines } => lines.iter().for_each(|line| screen.line(line)),
            Block::Paragraph { label, text } => screen.paragraph(label, text),
            Block::Table { rows, is_prose } => screen.table(rows, *is_prose),
            Block::Panels { panels } => screen.panels(panels),
        }
    }
    screen.text.trim_end().to_owned() + "\n"
}

struct Screen {
    width: usize,
    text: String,
}

fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width - display_width(text))
}

impl Screen {
    fn line(&mut self, line: &str) {
        self.text += line.trim_end();
        self.text.push('\n');
    }

    fn gap(&mut self) {
        if !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    fn paragraph(&mut self, label: &str, text: &str) {
        let hanging = " ".repeat(display_width(label));
        let options = textwrap::Options::new(self.width).initial_indent(label).subsequent_indent(&hanging);
        for line in textwrap::wrap(text, options) {
            self.line(&line);
        }
    }

    fn table(&mut self, rows: &[(String, String)], is_prose: bool) {
        let margin = rows.iter().map(|(label, _)| display_width(label)).max().unwrap_or(0) + 2;
        if !is_prose {
            self.gap();
        }
        for (label, text) in rows {
            let label = padded(label, margin);
            if is_prose {
                self.paragraph(&label, text);
            } else {
                self.line(&(label + &text.trim_end().replace('\n', &format!("\n{:margin$}", ""))));
            }
        }
        self.gap();
    }

    fn panels(&mut self, panels: &[Vec<String>]) {
        let widest = panels.iter().flatten().map(|line| display_width(line)).max().unwrap_or(0) + GUTTER;
        for shelf in panels.chunks(((self.width + GUTTER) / widest).max(1)) {
            self.gap();
            for row in 0..shelf.iter().map(Vec::len).max().unwrap_or(0) {
                let lines = shelf.iter().map(|panel| panel.get(row).map_or("", String::as_str));
                self.line(&lines.map(|line| padded(line, widest)).collect::<String>());
            }
        }
        self.gap();
    }
}
