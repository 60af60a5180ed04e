//! What one line is, judged without its neighbours.

use std::borrow::Cow;
use std::ops::Range;

use super::words::{self, Tally, cell, is_separator, is_spacing};
use crate::grid::scan;
use crate::text::{Error, ErrorKind, Place, Puzzle};

/// A line as it was typed.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) number: u64,
    pub(crate) bytes: &'a [u8],
}

/// A line that is judged once the next has come.
pub(crate) struct KeptLine {
    number: u64,
    bytes: Vec<u8>,
}

impl KeptLine {
    pub(crate) fn line(&self) -> Line<'_> {
        Line { number: self.number, bytes: &self.bytes }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Meaning<'a> {
    /// Nothing but spacing and brackets.
    Blank,
    /// One number: a square board's size, a count of tests, or an expected answer.
    Number(u64),
    Size(u64, u64),
    /// Cells in their plain spelling, and nothing else.
    Row(Row<'a>),
    /// Anything else. It may still hold rows: see [`super::reading`].
    Text,
}

/// Cells that fit one puzzle, in their plain spelling.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub(crate) cells: &'a [u8],
    /// `None` if there are only `.` and `#`.
    pub(crate) puzzle: Option<Puzzle>,
}

impl<'a> Row<'a> {
    /// `likely` is the puzzle of the board being read, if known.
    pub(crate) fn new(cells: &'a [u8], likely: Option<Puzzle>) -> Option<Self> {
        let fits = |puzzle: &Puzzle| puzzle.count_cells(cells) == cells.len();
        let puzzle = match likely.filter(fits) {
            Some(likely) => Some(likely),
            None if scan::count(cells, *b".#") == cells.len() => None,
            None => Some(Puzzle::ALL.iter().copied().find(fits)?),
        };
        (!cells.is_empty()).then_some(Self { cells, puzzle })
    }
}

/// A number too large to hold is still a number, and promises more rows than will come.
pub(crate) fn number(word: &str) -> Option<u64> {
    word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().unwrap_or(u64::MAX))
}

impl<'a> Line<'a> {
    pub(crate) fn text(self) -> Cow<'a, str> {
        String::from_utf8_lossy(self.bytes)
    }

    pub(crate) fn keep(self) -> KeptLine {
        KeptLine { number: self.number, bytes: self.bytes.to_vec() }
    }

    /// `puzzle` is that of the board being read, if known.
    pub(crate) fn meaning(self, puzzle: Option<Puzzle>) -> Meaning<'a> {
        if let Some(row) = Row::new(self.bytes.trim_ascii(), puzzle) {
            return Meaning::Row(row);
        }
        let text = self.text();
        let mut numbers = text.split(is_spacing).filter(|word| !word.is_empty()).map(number);
        match (numbers.next(), numbers.next(), numbers.next()) {
            (Some(Some(number)), None, _) => Meaning::Number(number),
            (Some(Some(rows)), Some(Some(cols)), None) => Meaning::Size(rows, cols),
            // Bars with nothing between them are a table's row of empty cells.
            _ if text.chars().all(|symbol| is_separator(symbol) && symbol != '|') => Meaning::Blank,
            _ => Meaning::Text,
        }
    }

    /// The cells of a row that is written exactly as in a sliders file: `#, ., o`. Those have up to millions.
    pub(crate) fn listed_cells(self, cols: usize) -> Option<Vec<u8>> {
        let (triples, [last]) = self.bytes.as_chunks::<3>() else { return None };
        let is_listed = cols > 1
            && triples.len() + 1 == cols
            && triples.iter().fold(0, |stray, triple| stray | triple[1] ^ b',' | triple[2] ^ b' ') == 0;
        is_listed.then(|| triples.iter().map(|triple| &triple[0]).chain([last]).map(u8::to_ascii_uppercase).collect())
    }

    pub(crate) fn opens_comment(self) -> bool {
        self.bytes.trim_ascii().starts_with(b"/*")
    }

    /// Whether it is `*/`, with any number of stars.
    pub(crate) fn closes_comment(self) -> bool {
        matches!(self.bytes.trim_ascii(), [stars @ .., b'*', b'/'] if stars.iter().all(|&byte| byte == b'*'))
    }

    /// Whether it could be the frame of a comment, with nothing said in it.
    pub(crate) fn is_bare_mark(self) -> bool {
        match self.bytes.trim_ascii() {
            b"#" | b"*" | b"//" => true,
            [b'/', b'*', stars @ ..] => stars.iter().all(|&byte| byte == b'*'),
            _ => self.closes_comment(),
        }
    }

    /// Whether it is words behind the edge of a banner, such as `# Level 1 #`.
    pub(crate) fn is_in_banner(self) -> bool {
        let text = self.text();
        let inside = text.trim().trim_matches(['#', '*', '/']);
        inside.starts_with(' ')
            && inside.contains(char::is_alphanumeric)
            && !inside.contains(['.', '#'])
            && !Tally::of(inside).is_all_cells()
    }

    pub(crate) fn place(self) -> Place {
        Place::whole(self.number, self.bytes)
    }

    /// The characters in these bytes of the text that are not spacing, with their columns from 0.
    fn symbols(self, span: &Range<usize>) -> Vec<(usize, char)> {
        let is_wanted = |&(_, (at, symbol)): &(usize, (usize, char))| span.contains(&at) && !is_spacing(symbol);
        self.text().char_indices().enumerate().filter(is_wanted).map(|(column, (_, symbol))| (column, symbol)).collect()
    }

    /// The cells of the row in `span` beyond the first `cols`, or its end if it has too few.
    pub(crate) fn place_after(self, span: &Range<usize>, cols: usize) -> Place {
        let symbols = self.symbols(span);
        let end = symbols.last().map_or(0, |&(column, _)| column + 1);
        Place::new(self.number, self.bytes, symbols.get(cols).map_or(end, |&(column, _)| column)..end)
    }

    /// The error for the first character in `span` that is no cell of `puzzle`, or of the puzzle that it begins as.
    pub(crate) fn bad_cell(self, span: &Range<usize>, mut puzzle: Option<Puzzle>) -> Error {
        for (column, found) in self.symbols(span) {
            let byte = [cell(found).unwrap_or(0)];
            match Row::new(&byte, puzzle) {
                Some(row) if puzzle.is_none() || row.puzzle == puzzle => puzzle = row.puzzle,
                _ => {
                    let place = Place::new(self.number, self.bytes, column..column + 1);
                    return ErrorKind::BadCell { found, puzzle }.at(place);
                }
            }
        }
        let text = self.text();
        let kind = if has_empty_field(&text) { ErrorKind::EmptyCell } else { ErrorKind::UnclearRow };
        kind.at(self.place())
    }

    /// The error for a line that seems meant as a row and is none. `start` is where its margin ends.
    pub(crate) fn fault(self, start: usize, puzzle: Option<Puzzle>) -> Error {
        let text = self.text();
        let widest = words::words(&text, false)
            .into_iter()
            .filter(|word| word.span.start >= start && word.tally.looks_like_a_row())
            .max_by_key(|word| word.tally.width);
        let is_plain = Tally::of(&text[start..]).is_mostly_cells() && !text[start..].contains(['[', '(', '{', '|']);
        let span = match widest {
            Some(word) if !is_plain || word.tally.width > 3 => word.span,
            _ => start..text.len(),
        };
        self.bad_cell(&span, puzzle)
    }
}

/// Whether a spreadsheet's or table's row has an empty field between two that are filled.
pub(crate) fn has_empty_field(text: &str) -> bool {
    let words = words::words(text, false);
    let gaps = || words.windows(2).map(|pair| &text[pair[0].span.end..pair[1].span.start]);
    let tabs = |gap: &str| gap.matches('\t').count();
    gaps().any(|gap| gap.matches([',', ';', '|']).count() > 1) || gaps().map(tabs).min() != gaps().map(tabs).max()
}

/// All of a line, as a span.
pub(crate) const WHOLE: Range<usize> = 0..usize::MAX;
