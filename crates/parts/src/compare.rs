//! Outputs as texts: whether two are the same, where they differ, and what in one is no answer.

use std::collections::BTreeSet;

/// With more kinds of letters than this, the answers are free text.
const MOST_LETTERS: usize = 20;

/// An input as a judge would give it, whichever system wrote it.
pub(crate) fn as_input(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }
}

fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    const BLANKS: [char; 4] = [' ', '\t', '\r', '\n'];
    text.trim_end_matches(BLANKS).split('\n').map(|line| line.trim_end_matches(BLANKS))
}

/// Without the blanks at the ends of its lines, which some checkers count on.
pub(crate) fn trimmed(output: &str) -> String {
    lines(output).flat_map(|line| [line, "\n"]).collect()
}

/// What single spaces and line ends part, each with the number of its line and its number in that line.
fn items(text: &str) -> impl Iterator<Item = (&str, [usize; 2])> {
    lines(text).zip(1..).flat_map(|(line, row)| line.split(' ').zip(1..).map(move |(item, col)| (item, [row, col])))
}

/// The first place at which an output is not the answer.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Difference<'a> {
    /// The line and the item in it, in the output unless that has ended.
    pub(crate) place: [usize; 2],
    pub(crate) got: Option<&'a str>,
    pub(crate) expected: Option<&'a str>,
}

/// As testcase.ac judges: blanks at the end of a line or of all do not count, and a line end may stand for a space.
/// Numbers are text, with no tolerance.
pub(crate) fn difference<'a>(output: &'a str, answer: &'a str) -> Option<Difference<'a>> {
    let (mut output, mut answer) = (items(output), items(answer));
    loop {
        let (got, expected) = (output.next(), answer.next());
        let place = got.or(expected)?.1;
        let [got, expected] = [got, expected].map(|item| item.map(|(text, _)| text));
        if got != expected {
            return Some(Difference { place, got, expected });
        }
    }
}

pub(crate) fn is_same(output: &str, answer: &str) -> bool {
    output == answer || difference(output, answer).is_none()
}

/// What all the known answers have in common, by which debug prints can be told from them.
#[derive(Debug)]
pub(crate) struct Style {
    symbols: BTreeSet<char>,
    /// How many lines each has, if that is always the same.
    lines: Option<usize>,
}

impl Style {
    pub(crate) fn of(answers: &[&str]) -> Self {
        let counts: BTreeSet<_> = answers.iter().map(|answer| lines(answer).count()).collect();
        let mut symbols: BTreeSet<_> = answers.iter().flat_map(|answer| answer.chars().take(10_000)).collect();
        if symbols.iter().filter(|symbol| symbol.is_alphabetic()).count() > MOST_LETTERS {
            symbols.extend(('a'..='z').chain('A'..='Z'));
        }
        symbols.extend(('0'..='9').chain([' ', '-']));
        Self { symbols, lines: counts.first().copied().filter(|_| counts.len() == 1 && answers.len() > 2) }
    }

    /// The first and the last lines that could be the answer, if the output has more.
    pub(crate) fn answers_among_text(&self, output: &str, expected: &str) -> Option<[String; 2]> {
        let own: BTreeSet<_> = expected.chars().collect();
        let is_foreign = |symbol: char| !self.symbols.contains(&symbol) && !own.contains(&symbol);
        // The answer follows a prompt in the same line, since no typing came between them.
        let without_prompt = |line| str::rsplit(line, |symbol| symbol == ':' && is_foreign(':')).next().unwrap_or(line);
        let (all, count) = (lines(output).collect::<Vec<_>>(), lines(expected).count());
        let kept = all.iter().map(|line| if line.ends_with(':') { line } else { without_prompt(line).trim_start() });
        let kept: Vec<_> = kept.filter(|line| !line.contains(is_foreign)).collect();
        let has_dropped = kept.iter().map(|line| line.len() + 1).sum::<usize>()
            < all.iter().map(|line| line.trim_start().len() + 1).sum();
        let is_among_text =
            if kept.len() == count { has_dropped } else { kept.len() > count && self.lines == Some(count) };
        is_among_text.then(|| [&kept[..count], &kept[kept.len() - count..]].map(|lines| lines.join("\n") + "\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_blanks_at_the_ends_and_the_kind_of_one_gap_are_forgiven() {
        for output in ["1 2\n3", "1 2 \r\n3\t\n\n", "1\n2\n3\n", "1 2 3"] {
            assert!(is_same(output, "1 2\n3\n"), "{output:?}");
        }
        for output in ["1  2\n3", " 1 2\n3", "1 2\n\n3", "1 2\n3.0", "1 2", "1 2\n3\n4", "1\t2\n3"] {
            assert!(!is_same(output, "1 2\n3\n"), "{output:?}");
        }
        assert_eq!(
            difference("1\n2 4", "1\n2 3"),
            Some(Difference { place: [2, 2], got: Some("4"), expected: Some("3") })
        );
    }

    #[test]
    fn debug_prints_are_told_from_wrong_answers() {
        let (single, lists) = (Style::of(&["1\n", "20\n", "NO\n"]), Style::of(&["2\n", "2\n3\n", "2\n3\n5\n"]));
        let end = |style: &Style, output, expected| style.answers_among_text(output, expected).map(|[_, end]| end);
        for output in ["[1, 2]\n7\n", "3\n7\n", "Enter n: 7\n", "7\ndone\n", "dp:\n7"] {
            assert_eq!(end(&single, output, "7\n").as_deref(), Some("7\n"), "{output:?}");
        }
        for output in ["8\n", "None\n", "7.0\n", "no\n", " 7\n", ""] {
            assert_eq!(end(&single, output, "7\n"), None, "{output:?}");
        }
        assert_eq!(end(&lists, "1\n2\n3\n", "2\n3\n"), None);
        assert_eq!(end(&lists, "n=3\n2\ni=2\n3\n", "2\n3\n").as_deref(), Some("2\n3\n"));
    }
}
