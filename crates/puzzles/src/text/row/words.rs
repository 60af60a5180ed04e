//! A line as words, and how much like cells they are.

use std::collections::HashMap;
use std::ops::Range;

use crate::text::Puzzle;

pub(crate) const QUOTES: [char; 3] = ['"', '\'', '`'];

/// What may stand between the cells of a plain row, or around it.
pub(crate) fn is_spacing(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"' | '\'' | '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// Spacing, and the punctuation of lists, quotes, tables and markup.
pub(crate) fn is_separator(symbol: char) -> bool {
    is_spacing(symbol) || matches!(symbol, '`' | '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>' | '|' | '+')
}

/// The plain spelling of a cell.
pub(crate) fn cell(symbol: char) -> Option<u8> {
    match symbol.to_ascii_uppercase() {
        'G' => Some(b'R'),
        '*' => Some(b'#'),
        '₩' | '￦' => Some(b'\\'),
        other => u8::try_from(other).ok().filter(|&byte| Puzzle::ALL.iter().any(|p| p.count_cells(&[byte]) == 1)),
    }
}

/// Whether a word begins or ends a comment. All of these are cells too.
pub(crate) fn is_comment_mark(word: &str) -> bool {
    matches!(word, "#" | "##" | "###" | "*" | "//" | "///" | "/*" | "/**" | "*/")
}

/// What some text is made of.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) width: usize,
    /// How many characters are cells, or were until an editor joined three dots.
    cells: usize,
    /// How many are cells but no letters, which prose has few of.
    marks: usize,
    /// How many cells come before anything else.
    leading: usize,
    lower_case: usize,
}

impl Tally {
    fn add(&mut self, symbol: char) {
        let (width, cell) = if symbol == '…' { (3, Some(b'.')) } else { (1, cell(symbol)) };
        self.leading += usize::from(self.leading == self.width && width == 1 && cell.is_some());
        self.width += width;
        self.cells += width * usize::from(cell.is_some());
        self.marks += width * usize::from(cell.is_some_and(|cell| cell.is_ascii_punctuation()));
        self.lower_case += usize::from(symbol.is_lowercase());
    }

    pub(crate) fn of(text: &str) -> Self {
        let mut tally = Self::default();
        words(text, false).iter().flat_map(|word| text[word.span.clone()].chars()).for_each(|symbol| tally.add(symbol));
        tally
    }

    pub(crate) fn is_all_cells(self) -> bool {
        self.width > 0 && self.leading == self.width
    }

    /// `go` and `Rob` are cells only by chance.
    pub(crate) fn is_prose(self) -> bool {
        self.marks == 0 && self.lower_case > 0
    }

    pub(crate) fn is_mostly_cells(self) -> bool {
        3 * self.cells >= 2 * self.width
    }

    pub(crate) fn looks_like_a_row(self) -> bool {
        self.width >= 3 && self.is_mostly_cells() && 4 * self.marks >= self.width
    }

    /// Whether it is more likely a faulty row of a board this wide than a note beside one.
    pub(crate) fn could_be_row_of(self, cols: usize) -> bool {
        self.looks_like_a_row() || (self.width == cols && 2 * self.cells >= cols) || self.leading >= cols.max(3)
    }
}

#[derive(Clone)]
pub(crate) struct Word {
    /// Its bytes in the line.
    pub(crate) span: Range<usize>,
    pub(crate) tally: Tally,
}

impl Word {
    pub(crate) fn is_quoted(&self, text: &str) -> bool {
        let before = &text[..self.span.start];
        before.ends_with(QUOTES) || before.ends_with("\\n")
    }

    /// Whether it may be a row of a board this wide, or one with a slip in it.
    pub(crate) fn resembles_row(&self, text: &str, cols: usize) -> bool {
        let (word, Tally { width, .. }) = (&text[self.span.clone()], self.tally);
        let is_near = if self.is_quoted(text) {
            true
        } else if word.chars().all(|symbol| word.starts_with(symbol)) {
            width == cols && !is_comment_mark(word)
        } else {
            width.abs_diff(cols) <= 2 && !is_comment_mark(word)
        };
        width >= 2 && is_near && self.tally.is_mostly_cells() && !self.tally.is_prose()
    }
}

/// The words between separators and the escapes `\n` and `\r`. If `is_escaped`, then `\\` counts as one character.
pub(crate) fn words(text: &str, is_escaped: bool) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut symbols = text.char_indices().peekable();
    while let Some((start, symbol)) = symbols.next() {
        let escaped = symbols.next_if(|&(_, next)| symbol == '\\' && matches!(next, 'n' | 'r' | '\\'));
        if is_separator(symbol) || escaped.is_some_and(|(_, next)| next != '\\') {
            continue;
        }
        let mut word =
            words.pop_if(|word| word.span.end == start).unwrap_or(Word { span: start..start, tally: Tally::default() });
        word.span.end = start + symbol.len_utf8() + usize::from(escaped.is_some());
        word.tally.add(symbol);
        if escaped.is_some() && !is_escaped {
            word.tally.add(symbol);
        }
        words.push(word);
    }
    words
}

/// What stands between two words, in a form that stray spaces beside punctuation do not change.
pub(crate) fn gap(text: &str, left: &Word, right: &Word) -> String {
    let gap = &text[left.span.end..right.span.start];
    if gap.trim().is_empty() { gap.to_owned() } else { gap.replace(' ', "") }
}

/// The words, with cells that are spaced out (`# . R`, `'#', '.', 'R'`) joined into one. The commonest gap between
/// single cells joins them, and any other parts them.
pub(crate) fn runs(text: &str, words: &[Word]) -> Vec<Word> {
    let is_single = |word: &Word| word.tally.width == 1 && word.tally.is_all_cells();
    let gap_of = |pair: &[Word]| pair.iter().all(is_single).then(|| gap(text, &pair[0], &pair[1]));
    let mut counts = HashMap::new();
    for (index, gap) in words.windows(2).filter_map(gap_of).enumerate() {
        let (count, last) = counts.entry(gap).or_insert((0usize, 0));
        (*count, *last) = (*count + 1, index);
    }
    let usual = counts.into_iter().max_by_key(|&(_, rank)| rank).map(|(gap, _)| gap);
    let mut runs: Vec<Word> = words.first().cloned().into_iter().collect();
    for pair in words.windows(2) {
        match runs.last_mut() {
            Some(run) if usual.is_some() && gap_of(pair) == usual => {
                run.span.end = pair[1].span.end;
                text[pair[1].span.clone()].chars().take(1).for_each(|symbol| run.tally.add(symbol));
            }
            _ => runs.push(pair[1].clone()),
        }
    }
    runs
}
