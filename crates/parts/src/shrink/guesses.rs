//! Which edits are worth a run of the validator, those that take out the most first.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Counted, Edit, Place, Text};

/// A list is cut into no more runs than this. Once it is shorter, they are single things.
const MOST_RUNS: usize = 32;
const MOST_COUNTS: usize = 10;
/// Of a longer text, only this many lines, and words, are edited one by one.
const MOST_SINGLY: usize = 60;

/// Halves, then quarters, and so on down to single things.
fn runs(count: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths =
        std::iter::successors(Some(count.div_ceil(2).max(1)), |&length| (length > 1).then(|| length.div_ceil(2)));
    let lengths = lengths.take_while(move |length| count <= length * MOST_RUNS);
    lengths
        .flat_map(move |length| (0..count).step_by(length).rev().map(move |start| start..(start + length).min(count)))
}

/// Plainer words to put in place of a number.
fn lower(word: &str) -> Vec<String> {
    let Some(value) = super::number(word) else {
        let whole = word.split_once('.').filter(|_| word.parse::<f64>().is_ok()).map(|(whole, _)| whole);
        let zeros = word
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'.')
            .then(|| word.replace(|c: char| c != '.', "0"));
        return whole.map(str::to_owned).into_iter().chain(zeros).collect();
    };
    let (size, mut seen) = (value.abs(), BTreeSet::from([value]));
    let round = size.checked_ilog10().map_or(0, |digits| 10i128.pow(digits));
    let step = if size < 100 { 1 } else { round / 10 };
    let sizes = [0, 1, size / round.isqrt().max(1), size / 10, round - 1, round, size / 2, (size - 1) / step * step];
    let values = sizes.into_iter().filter(|size| *size >= 0).map(|size| size * value.signum());
    [size].into_iter().chain(values).filter(|&value| seen.insert(value)).map(|value| value.to_string()).collect()
}

impl Text<'_> {
    pub(crate) fn edits(&self) -> Vec<Edit> {
        let mut edits = self.test_edits();
        let counts = self.counts();
        let mut things = Vec::new();
        for &(place, count) in &counts {
            for counted in self.counted(place, count) {
                things.extend(
                    runs(count).map(|range| (count / range.len(), Edit::Things(place, counted.clone(), range))),
                );
            }
        }
        things.sort_by_key(|&(pieces, _)| pieces.ilog2());
        edits.extend(things.into_iter().map(|(_, edit)| edit));
        for &(place, count) in counts.iter().filter(|&&(_, count)| count <= MOST_SINGLY) {
            if self.lines[place.0 + 1..].iter().take(3).any(|words| Self::edge(words, count as i128).is_some()) {
                edits.extend((1..=count as i128).rev().map(|vertex| Edit::Vertex(place, vertex)));
            }
        }
        edits.extend(runs(self.lines.len()).map(|range| Edit::Lines(range, None)));
        for (line, words) in self.lines.iter().enumerate().take(MOST_SINGLY) {
            // In a table, each row needs all its words.
            let is_row = |other: usize| self.lines.get(other).is_some_and(|other| other.len() == words.len());
            if words.len() > 1 && !(line > 0 && is_row(line - 1) && is_row(line + 1)) {
                edits.extend(runs(words.len()).map(|range| Edit::Words(line, range)));
            }
        }
        edits.extend(self.value_edits());
        edits
    }

    /// Where the first line may give the number of tests: one test alone, or one fewer.
    fn test_edits(&self) -> Vec<Edit> {
        let (length, tests) = (self.lines.len(), self.number((0, 0)).filter(|_| self.lines[0].len() == 1));
        let is_start = |&line: &usize| line == length || self.lines[line].len() == self.lines[1].len();
        let Some(tests) = tests.filter(|&tests| tests > 1 && tests < length as i128) else { return Vec::new() };
        let starts: Vec<_> = (1..=length).filter(is_start).collect();
        let early = starts.iter().skip(1).take(MOST_SINGLY);
        let mut edits: Vec<_> = early.clone().map(|&end| Edit::Lines(end..length, Some(((0, 0), 1)))).collect();
        let late = starts.iter().rev().skip(1).take(MOST_SINGLY);
        edits.extend(late.map(|&start| Edit::Lines(1..start, Some(((0, 0), 1)))));
        let fewer = |range| Edit::Lines(range, Some(((0, 0), tests - 1)));
        edits.extend(early.map(|&end| fewer(1..end)));
        for (index, &start) in starts.iter().enumerate().skip(1).filter(|_| starts.len() <= 16) {
            edits.extend(starts[index + 1..].iter().map(|&end| fewer(start..end)));
        }
        edits
    }

    /// The numbers that may be counts: those in the first lines, and in short lines between others of another shape.
    fn counts(&self) -> Vec<(Place, usize)> {
        let width = |line: usize| self.lines.get(line).map(Vec::len);
        let is_heading = |&line: &usize| {
            self.lines[line].len() <= 6
                && (line < 2 || width(line) != width(line - 1) || width(line) != width(line + 1))
        };
        let lines = (0..self.lines.len().saturating_sub(1)).filter(is_heading);
        let places = lines.flat_map(|line| (0..self.lines[line].len()).map(move |word| (line, word)));
        let count = |place| Some((place, usize::try_from(self.number(place)?).ok()?));
        places
            .filter_map(count)
            .filter(|&(_, count)| count > 0 && count <= self.whole.len())
            .take(MOST_COUNTS)
            .collect()
    }

    /// Each guess at what a count is of.
    fn counted(&self, (heading, _): Place, count: usize) -> Vec<Counted> {
        let (lines, first) = (&self.lines, heading + 1);
        let is_across = |line: &usize| super::is_across(&lines[*line], count);
        let mut acrosses = vec![Range::default()];
        if let Some(start) = (first..lines.len()).find(is_across) {
            let end = (start..lines.len()).find(|line| !is_across(line)).unwrap_or(lines.len());
            let all = (end..lines.len()).any(|line| is_across(&line)).then_some(start..lines.len());
            acrosses
                .extend([Some(start..end), all, (end > start + 1).then_some(start..start + 1)].into_iter().flatten());
        }
        // A tree has one edge fewer.
        let is_block = |&start: &usize| {
            let block = lines.get(start..start + count).or(lines.get(start..).filter(|rest| rest.len() + 1 == count));
            start >= first
                && block.is_some_and(|block| {
                    !block.is_empty() && (start == first || block.iter().all(|words| words.len() == block[0].len()))
                })
        };
        let changes = (first + 1..lines.len()).filter(|&line| lines[line].len() != lines[line - 1].len()).take(3);
        let starts = [first, first + 1, lines.len().saturating_sub(count)].into_iter().chain(changes);
        let starts: BTreeSet<_> = starts.filter(is_block).collect();
        let mut blocks: Vec<_> = [Vec::new()].into_iter().chain(starts.iter().map(|&start| vec![start])).collect();
        blocks.extend((first + 2 * count <= lines.len() && is_block(&first)).then(|| vec![first, first + count]));

        let mut guesses = Vec::new();
        for (across, blocks) in acrosses.iter().flat_map(|across| blocks.iter().map(move |blocks| (across, blocks))) {
            // Only a square has both, and its rows are the lines that it is across.
            if blocks.first().map_or(!across.is_empty(), |&start| across.is_empty() || across.start <= start) {
                let guess = |is_referred_to| Counted { across: across.clone(), blocks: blocks.clone(), is_referred_to };
                guesses.extend([false, true].map(guess));
            }
        }
        guesses
    }

    fn value_edits(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        let body = 1.min(self.lines.len())..self.lines.len();
        for from in (0..3).filter(|&from| from < self.lines.len()) {
            edits.extend([1000, 10, 2].map(|by| Edit::Divide(from, by)));
        }
        for range in [body.clone()].into_iter().chain(runs(body.len()).map(|range| range.start + 1..range.end + 1)) {
            edits.extend([1, 9].map(|most| Edit::Cap(range.clone(), most)));
        }
        let places =
            self.lines.iter().enumerate().flat_map(|(line, words)| (0..words.len()).map(move |word| (line, word)));
        let mut seen = BTreeSet::new();
        for place in places.take(MOST_SINGLY) {
            let word: &str = &self.lines[place.0][place.1];
            if !seen.insert(word) {
                let renamed = lower(word).into_iter().chain(["2", "3"].map(String::from));
                edits.extend(
                    renamed.flat_map(|new| [0, 1].map(|from| Edit::Rename(from, word.to_owned(), new.clone()))),
                );
            }
            edits.extend(lower(word).into_iter().map(|new| Edit::Set(place, new)));
            // The rows of a grid lose their letters together.
            let is_row = |line: usize| self.lines.get(line).is_some_and(|words| words[0].len() == word.len());
            let is_in_grid = self.lines.len() > 3 && place.0 > 0 && (is_row(place.0 - 1) || is_row(place.0 + 1));
            if word.len() > 1 && !is_in_grid && (super::number(word).is_none() || self.whole.len() <= MOST_SINGLY) {
                edits.extend(runs(word.len()).map(|range| Edit::Letters(place, range)));
            }
        }
        edits
    }
}
