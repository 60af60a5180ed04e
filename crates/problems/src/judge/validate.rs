//! The strict reader: whether a file is, byte for byte, what a judge would give a program.

use std::fmt;

use super::problem::piece_limits;
use super::{Limit, Problem};
use carom_puzzles::grid::{Pos, Size};

/// No input or output of the judge's problems comes near this size, so a caller need not read more than one byte past it.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// One way in which a file is not legal input. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Departure {
    /// The line, counted from 1.
    pub line: usize,
    /// The byte in that line, counted from 1.
    pub column: usize,
    message: String,
}

impl fmt::Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

#[derive(Default)]
pub(super) struct Departures(Vec<Departure>);

impl Departures {
    /// `line` and `column` count from 0.
    pub(super) fn add(&mut self, line: usize, column: usize, message: &(impl ToString + ?Sized)) {
        self.0.push(Departure { line: line + 1, column: column + 1, message: message.to_string() });
    }
}

impl Problem {
    /// Every departure of a file from this problem's input format and limits, in order. Legal input has none.
    pub fn validate(self, file: &[u8]) -> Vec<Departure> {
        let mut found = Departures::default();
        match file {
            [] => found.add(0, 0, "the file is empty"),
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => found.add(0, 0, "the file is UTF-16, and must be ASCII"),
            _ if file.len() > self.max_file_bytes() => found.add(0, 0, "the file is far larger than any legal input"),
            // The courses' own files come from Windows, so either line end is legal, and the last may be missing.
            _ if self == Self::Sliders => {
                let lines = file.strip_suffix(b"\n").unwrap_or(file).split(|&byte| byte == b'\n');
                let lines =
                    lines.take(*self.facts().sides.end() + 3).map(|line| line.strip_suffix(b"\r").unwrap_or(line));
                super::sliders::validate(&lines.collect::<Vec<_>>(), &mut found);
            }
            _ => {
                let lines = lines(file, &mut found);
                self.validate_board(&lines, &mut found);
            }
        }
        found.0.sort_by_key(|departure| (departure.line, departure.column));
        found.0
    }

    fn validate_board(self, lines: &[&[u8]], found: &mut Departures) {
        let promised = size_line(lines[0], found);
        let skipped = usize::from(promised.is_some() || self.puzzle().count_cells(lines[0]) < lines[0].len());
        let mut rows: Vec<_> = lines.iter().copied().enumerate().skip(skipped).collect();
        rows.retain(|&(line, row)| {
            if row.is_empty() {
                found.add(line, 0, "blank line");
            }
            !row.is_empty()
        });
        let size = promised.unwrap_or(Size::new(rows.len(), rows.first().map_or(0, |(_, row)| row.len())));
        if let Some(limit) = self.size_limit(size) {
            found.add(0, 0, &limit);
        }
        if let Some(&(line, _)) = rows.get(size.rows) {
            found.add(line, 0, &format!("the file goes on after the {} rows of its one board", size.rows));
            rows.truncate(size.rows);
        } else if rows.len() < size.rows {
            found.add(0, 0, &format!("the size line promises {} rows, but the file has {}", size.rows, rows.len()));
        }
        for (index, &(line, row)) in rows.iter().enumerate() {
            self.validate_row(line, row, size, index, found);
        }
        if self.has_outer_wall() {
            let count = |symbol| rows.iter().map(|(_, row)| memchr::memchr_iter(symbol, row).count()).sum();
            piece_limits(b"ORB".map(count)).for_each(|limit| found.add(0, 0, &limit));
        }
    }

    fn validate_row(self, line: usize, row: &[u8], size: Size, index: usize, found: &mut Departures) {
        if let Some(col) = row.iter().position(|&byte| self.puzzle().count_cells(&[byte]) == 0) {
            let symbol = String::from_utf8_lossy(&row[col..]).chars().next().unwrap_or_default();
            found.add(line, col, &format!("{symbol:?} is not a cell of problem {self}"));
        } else if row.len() != size.cols {
            let message = format!("the row's length is {}, and must be {}", row.len(), size.cols);
            found.add(line, row.len().min(size.cols), &message);
        } else if self.has_outer_wall()
            && let Some(col) = (0..size.cols).find(|&col| size.is_edge(Pos::new(index, col)) && row[col] != b'#')
        {
            found.add(line, col, &Limit::OuterWall);
        }
    }
}

/// The lines, each without what should not be around it.
fn lines<'a>(file: &'a [u8], found: &mut Departures) -> Vec<&'a [u8]> {
    let text = file.strip_prefix(b"\xef\xbb\xbf").unwrap_or(file);
    if text.len() < file.len() {
        found.add(0, 0, "the file begins with a byte order mark");
    }
    let mut lines: Vec<_> = text.strip_suffix(b"\n").unwrap_or(text).split(|&byte| byte == b'\n').collect();
    if !text.ends_with(b"\n") {
        found.add(lines.len() - 1, lines[lines.len() - 1].len(), "the last line does not end in a newline");
    }
    if let Some(first) = lines.iter().position(|line| line.ends_with(b"\r")) {
        found.add(first, lines[first].len() - 1, "lines end in CR LF, and must end in LF alone");
    }
    for (number, line) in lines.iter_mut().enumerate() {
        let whole = line.strip_suffix(b"\r").unwrap_or(line);
        if whole.trim_ascii_end().len() < whole.len() {
            found.add(number, whole.trim_ascii_end().len(), "space at the end of the line");
        }
        *line = whole.trim_ascii();
        if line.len() < whole.trim_ascii_end().len() {
            found.add(number, 0, "space at the start of the line");
        }
    }
    lines
}

fn size_line(line: &[u8], found: &mut Departures) -> Option<Size> {
    let text = String::from_utf8_lossy(line);
    let numbers: Option<Vec<usize>> = text.split_whitespace().map(|word| word.parse().ok()).collect();
    let Some(&[rows, cols]) = numbers.as_deref() else {
        found.add(0, 0, "the first line must be two numbers, ROWS and COLUMNS");
        return None;
    };
    if text != format!("{rows} {cols}") {
        found.add(0, 0, &format!("the size line must be written `{rows} {cols}`"));
    }
    Some(Size::new(rows, cols))
}
