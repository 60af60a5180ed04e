//! The ways in which a line can be read as rows. The size line, or else the neighbouring row, picks one.
//!
//! `# H.H` is the row `H.H` behind the margin `#`, or the row `#H.H` with a stray space.

use std::ops::Range;

use super::line::{Row, WHOLE, has_empty_field};
use super::margin::{Margin, end_of_mark};
use super::size::StatedSize;
use super::words::{self, QUOTES, Word, cell, is_comment_mark, is_separator, is_spacing};

/// How sure it is that the cells are meant as a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// Cells and spacing.
    Plain,
    /// A margin, brackets or a note stand around the cells.
    Wrapped,
    /// Wrapped, but so short or so like words that it takes a surer row beside it.
    Faint,
    /// It takes a size line: a sentence follows the cells, or a field is empty.
    Doubtful,
    /// Several rows that are not strings. Without a size they could be diagrams side by side.
    SideBySide,
}

#[derive(Clone)]
pub(crate) struct Reading {
    pub(crate) form: Form,
    pub(crate) margin: Margin,
    pub(crate) cols: usize,
    /// One row or more, in their plain spelling.
    pub(crate) cells: Vec<u8>,
    /// The bytes of the line from the first cell to the last.
    pub(crate) span: Range<usize>,
    /// A size that stands before the rows.
    pub(crate) size: Option<StatedSize>,
    /// The list or string that holds the rows ends on this line.
    pub(crate) is_last: bool,
    /// `\\` was taken for one mirror.
    pub(crate) is_escaped: bool,
}

impl Reading {
    /// Every reading of a line, the likeliest first. `known` is the margin of the lines above.
    pub(crate) fn all(text: &str, known: &Margin) -> Vec<Self> {
        // Backticks and `r"…"` hold text as it is.
        let is_string = text.split_once(['"', '\'']).is_some_and(|(before, _)| !before.ends_with('r'));
        let may_be_escaped = is_string && text.contains("\\\\");
        let behind = |start: usize| {
            [true, false]
                .into_iter()
                .skip(usize::from(!may_be_escaped))
                .filter_map(move |is_escaped| Self::wrapped(text, start, is_escaped))
        };
        let behind_mark = |start: usize| (start > 0).then(|| behind(start)).into_iter().flatten();
        let plain = Self::plain(text);
        let is_even = plain.is_some() && !may_be_escaped && words::runs(text, &words::words(text, false)).len() == 1;
        let mut all: Vec<_> = behind_mark(known.end_in(text)).collect();
        if is_even {
            all.extend(plain);
            // `# V . H` is a clean row, and `//V.H` too.
            return all;
        }
        all.extend(behind_mark(end_of_mark(text)).chain(behind(0)).chain(plain));
        all
    }

    /// The line as one row, if it has only cells and spacing.
    pub(crate) fn plain(text: &str) -> Option<Self> {
        let cells: Vec<u8> = text.chars().filter(|&symbol| !is_spacing(symbol)).map(cell).collect::<Option<_>>()?;
        Row::new(&cells, None)?;
        let before = &text[..text.len() - text.trim_start_matches(is_spacing).len()];
        let after = &text[text.trim_end_matches(is_spacing).len()..];
        let is_code = before.ends_with(QUOTES);
        let has_fields = text.contains([',', ';', '\t']);
        Some(Self {
            form: if has_fields && has_empty_field(text) { Form::Doubtful } else { Form::Plain },
            margin: Margin::new(before, is_code),
            cols: cells.len(),
            cells,
            span: WHOLE,
            size: None,
            is_last: !is_code && after.starts_with(QUOTES),
            is_escaped: false,
        })
    }

    /// The widest runs of cells from `start` on, unless anything else there could be a row.
    fn wrapped(line: &str, start: usize, is_escaped: bool) -> Option<Self> {
        let (text, indent) = (&line[start..], line.len() - line.trim_start().len());
        let runs = words::runs(text, &words::words(text, is_escaped));
        let is_cells = |run: &Word| {
            let word = &text[run.span.clone()];
            // `###` and `///` are marks only at the start of a line.
            let may_be_mark = (word.len() < 3 && word != "##") || start + run.span.start == indent;
            let is_mark = runs.len() > 1 && !run.is_quoted(text) && may_be_mark && is_comment_mark(word);
            run.tally.is_all_cells() && !is_mark && (!run.tally.is_prose() || run.is_quoted(text))
        };
        let cols = runs.iter().filter(|run| is_cells(run)).map(|run| run.tally.width).max()?;
        let (rows, others): (Vec<_>, Vec<_>) = runs.iter().partition(|run| is_cells(run) && run.tally.width == cols);
        let (first, last) = (*rows.first()?, *rows.last()?);
        let (before, note) = (&line[..start + first.span.start], &text[last.span.end..]);
        let gaps: Vec<_> = rows.windows(2).map(|pair| words::gap(text, pair[0], pair[1])).collect();
        // The letters of `<br>` are cells too.
        let is_split_row = !others.is_empty()
            && others.iter().all(|run| run.tally.is_all_cells() && !text[..run.span.start].ends_with('<'))
            && !["//", "*/"].iter().any(|mark| note.trim_start().starts_with(mark));
        let is_code = first.is_quoted(text);
        if is_split_row
            || others.iter().any(|run| run.resembles_row(text, cols))
            || (is_code && gaps.iter().any(|gap| *gap != gaps[0]))
        {
            return None;
        }
        let spell = |run: &&Word| {
            let typed = &text[run.span.clone()];
            let typed = if is_escaped { typed.replace("\\\\", "\\") } else { typed.to_owned() };
            typed.chars().filter_map(cell).collect::<Vec<_>>()
        };
        let cells: Vec<u8> = rows.iter().flat_map(spell).collect();
        Row::new(&cells, None).filter(|_| cells.len() == rows.len() * cols)?;
        let form = if !gaps.is_empty() && !is_code {
            Form::SideBySide
        } else if !is_code && is_sentence(note) || has_empty_field(&text[first.span.clone()]) {
            Form::Doubtful
        } else if others.is_empty()
            || (cols >= 3 && cells.iter().any(u8::is_ascii_punctuation))
            || (cols >= if is_code { 2 } else { 3 } && !first.tally.is_prose())
        {
            Form::Wrapped
        } else {
            Form::Faint
        };
        Some(Self {
            form,
            margin: Margin::new(before, is_code),
            cols,
            cells,
            span: start + first.span.start..start + last.span.end,
            size: StatedSize::find(before),
            is_last: (!is_code && note.starts_with(QUOTES))
                || (form != Form::SideBySide && ends_list(before, gaps.first().map(String::as_str), note)),
            is_escaped: is_escaped && text[first.span.start..last.span.end].contains("\\\\"),
        })
    }

    pub(crate) fn has_many_rows(&self) -> bool {
        self.cells.len() > self.cols
    }

    pub(crate) fn needs_size(&self) -> bool {
        matches!(self.form, Form::Doubtful | Form::SideBySide)
    }
}

/// Whether words go on after a row with neither a mark nor a wide gap to set them off.
fn is_sentence(note: &str) -> bool {
    note.strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_alphanumeric))
}

/// Whether the note after the last row closes more than a row's own brackets, or ends a string of several rows.
fn ends_list(before: &str, gap: Option<&str>, note: &str) -> bool {
    let step = |symbol| i64::from(matches!(symbol, '(' | '[' | '{')) - i64::from(matches!(symbol, ')' | ']' | '}'));
    let depths = |text: &str| {
        text.chars()
            .fold((0, 0), |(depth, least), symbol| (depth + step(symbol), i64::min(least, depth + step(symbol))))
    };
    let closed = |text: &str| -depths(text).1;
    match gap {
        None => closed(note) > depths(before).0.max(0),
        Some(gap) if gap.contains(QUOTES) => closed(note) > closed(gap),
        Some(gap) => note
            .strip_prefix(gap)
            .is_none_or(|rest| rest.contains([',', ';']) || !rest.chars().all(is_separator) || closed(rest) > 0),
    }
}
