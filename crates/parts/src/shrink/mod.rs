//! Smaller texts that may be inputs too. Nothing is known of the format: the edits are guesses, and the validator throws
//! out the wrong ones.
//!
//! Most formats give a count and then that many things, so the edit that matters takes some things out and lowers their
//! count to match:
//!
//! ```text
//! 3 4              3 2
//! 0 1 0 6          0 6
//! 2 0 0 0    ──>   0 0
//! 0 0 5 0          5 0
//! ```

mod guesses;

use std::borrow::Cow;
use std::ops::Range;

/// A line's number, and a word's in it.
type Place = (usize, usize);
type Lines<'a> = Vec<Vec<Cow<'a, str>>>;

/// An input, as lines of words.
pub(crate) struct Text<'a> {
    whole: &'a str,
    lines: Lines<'a>,
}

/// The things of which a count says how many there are.
#[derive(Clone, Debug, Default)]
pub(crate) struct Counted {
    /// The lines in which it counts the words, or the letters of a word.
    across: Range<usize>,
    /// The first line of each block whose lines it counts.
    blocks: Vec<usize>,
    /// Whether later numbers refer to these things, and have to be renumbered.
    is_referred_to: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// Takes out a run of the things that a number counts.
    Things(Place, Counted, Range<usize>),
    /// Takes a vertex and its edges out of a graph whose vertices that number counts.
    Vertex(Place, i128),
    /// Takes out lines, and perhaps gives a count a new value.
    Lines(Range<usize>, Option<(Place, i128)>),
    /// Takes words out of a line, and lowers its first if that counts the rest.
    Words(usize, Range<usize>),
    Letters(Place, Range<usize>),
    /// Puts a number in place of all that are larger in a run of lines.
    Cap(Range<usize>, i128),
    /// Divides all the numbers from a line on.
    Divide(usize, i128),
    /// Puts a word in place of another, from a line on.
    Rename(usize, String, String),
    Set(Place, String),
}

fn number(word: &str) -> Option<i128> {
    // With a zero in front, it is a string of digits.
    word.parse().ok().filter(|value: &i128| value.to_string().len() == word.len() && *value > i128::MIN)
}

fn change_numbers<'a, 'b: 'a>(words: impl IntoIterator<Item = &'a mut Cow<'b, str>>, change: impl Fn(i128) -> i128) {
    for word in words {
        if let Some(value) = number(word).filter(|&value| change(value) != value) {
            *word = change(value).to_string().into();
        }
    }
}

/// Whether a line has so many words, or is one word of so many letters. A tree's list of parents has one fewer.
fn is_across(words: &[Cow<str>], count: usize) -> bool {
    match words {
        [word] if count > 1 => word.len() == count,
        _ => words.len() == count || (words.len() + 1 == count && count > 4),
    }
}

/// As much of a range as a list of this length has.
fn within(range: &Range<usize>, length: usize) -> Range<usize> {
    let end = range.end.min(length);
    end.saturating_sub(range.len())..end
}

impl<'a> Text<'a> {
    pub(crate) fn new(whole: &'a str) -> Self {
        Self { whole, lines: whole.lines().map(|line| line.split(' ').map(Cow::from).collect()).collect() }
    }

    fn number(&self, (line, word): Place) -> Option<i128> {
        number(self.lines.get(line)?.get(word)?)
    }

    /// The text after an edit, if that is shorter; or as long, and earlier in the alphabet. So shrinking ends.
    pub(crate) fn edited(&self, edit: &Edit) -> Option<String> {
        let mut lines = self.lines.clone();
        match edit {
            Edit::Things(count, counted, range) => self.take_things(&mut lines, *count, counted, range)?,
            &Edit::Vertex(count, vertex) => self.take_vertex(&mut lines, count, vertex)?,
            Edit::Lines(range, count) => {
                if let Some(((line, word), value)) = *count {
                    lines[line][word] = value.to_string().into();
                }
                lines.drain(range.clone());
            }
            Edit::Words(line, range) => {
                let words = &mut lines[*line];
                if range.start > 0 && self.number((*line, 0)) == Some(words.len() as i128 - 1) {
                    words[0] = (words.len() - 1 - range.len()).to_string().into();
                }
                words.drain(range.clone());
            }
            Edit::Letters((line, word), range) => take_letters(&mut lines[*line][*word], range)?,
            Edit::Cap(range, most) => {
                change_numbers(lines[range.clone()].iter_mut().flatten(), |value| value.min(*most));
            }
            Edit::Divide(from, by) => {
                let divided = |value: i128| if value / by == 0 { value.signum() } else { value / by };
                change_numbers(lines[*from..].iter_mut().flatten(), divided);
            }
            Edit::Rename(from, old, new) => {
                lines[*from..]
                    .iter_mut()
                    .flatten()
                    .filter(|word| *word == old)
                    .for_each(|word| *word = new.clone().into());
            }
            Edit::Set((line, word), new) => lines[*line][*word] = new.clone().into(),
        }
        let text: String = lines.iter().map(|words| words.join(" ") + "\n").collect();
        Some(text).filter(|text| (text.len(), text.as_str()) < (self.whole.len(), self.whole))
    }

    fn take_things(&self, lines: &mut Lines, count: Place, counted: &Counted, range: &Range<usize>) -> Option<()> {
        let all = usize::try_from(self.number(count)?).ok()?;
        for words in &mut lines[counted.across.clone()] {
            match words.len() {
                _ if !is_across(words, all) => {}
                1 if all > 1 => take_letters(&mut words[0], range)?,
                length => _ = words.drain(within(range, length)),
            }
        }
        for &start in counted.blocks.iter().rev() {
            let range = within(range, lines.len() - start);
            lines.drain(start + range.start..start + range.end);
        }
        if counted.is_referred_to {
            let [start, end, all] = [range.start, range.end, all].map(|index| index as i128);
            let renumbered = |value: i128| match value {
                _ if value > all || value <= start => value,
                _ if value > end => value - (end - start),
                _ => start.max(1),
            };
            change_numbers(lines[count.0 + 1..].iter_mut().filter(|words| words.len() > 1).flatten(), renumbered);
        }
        lines[count.0][count.1] = (all - range.len()).to_string().into();
        Some(())
    }

    /// The ends of the edge that a line could be.
    fn edge(words: &[Cow<str>], vertices: i128) -> Option<[i128; 2]> {
        let ends = [number(words.first()?)?, number(words.get(1)?)?];
        (words.len() <= 4 && ends.iter().all(|end| (0..=vertices).contains(end))).then_some(ends)
    }

    fn take_vertex(&self, lines: &mut Lines, count: Place, vertex: i128) -> Option<()> {
        let (vertices, mut rest) = (self.number(count)?, lines.split_off(count.0 + 1));
        let edges = |lines: &Lines| lines.iter().filter(|words| Self::edge(words, vertices).is_some()).count() as i128;
        let before = edges(&rest);
        rest.retain(|words| Self::edge(words, vertices).is_none_or(|ends| !ends.contains(&vertex)));
        let after = edges(&rest);
        for words in &mut rest {
            if Self::edge(words, vertices).is_some() {
                change_numbers(&mut words[..2], |end| end - i128::from(end > vertex));
            } else if words.len() as i128 == vertices {
                words.remove(usize::try_from(vertex - 1).ok()?);
            }
        }
        let singles = rest.iter_mut().take(1).filter(|words| words.len() == 1).flatten();
        change_numbers(lines[count.0].iter_mut().chain(singles), |value| if value == before { after } else { value });
        lines[count.0][count.1] = (vertices - 1).to_string().into();
        lines.append(&mut rest);
        Some(())
    }
}

fn take_letters(word: &mut Cow<str>, range: &Range<usize>) -> Option<()> {
    *word = [word.get(..range.start)?, word.get(range.end..)?].concat().into();
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(text: &str) -> Vec<Vec<i64>> {
        text.lines().map(|line| line.split(' ').map(|word| word.parse().unwrap_or(-1)).collect()).collect()
    }

    /// `keeps` stands for the validator and the program's failure.
    fn shrunk(start: &str, keeps: impl Fn(&str, &[Vec<i64>]) -> bool) -> String {
        let mut best = start.to_owned();
        assert!(keeps(start, &numbers(start)));
        loop {
            let text = Text::new(&best);
            let mut candidates = text.edits().into_iter().filter_map(|edit| text.edited(&edit));
            match candidates.find(|text| !text.is_empty() && keeps(text, &numbers(text))) {
                Some(smaller) => best = smaller,
                None => return best,
            }
        }
    }

    #[test]
    fn a_square_loses_rows_and_columns_together() {
        let is_square = |text: &str, rows: &[Vec<i64>]| {
            let size = rows[0][0].max(0) as usize;
            rows.len() == size + 1 && text.lines().skip(1).all(|row| row.len() == size) && text.contains("x#")
        };
        assert_eq!(shrunk("4\n....\n..x#\n....\n....\n", is_square).len(), "2\nx#\n..\n".len());
    }

    #[test]
    fn one_of_several_tests_is_left() {
        let is_legal = |_: &str, rows: &[Vec<i64>]| {
            rows[0].len() == 1
                && rows.len() as i64 == 1 + 2 * rows[0][0]
                && rows[1..].chunks(2).all(|test| test[0] == [test[1].len() as i64])
                && rows[1..].chunks(2).any(|test| test[1].iter().any(|&value| value >= 50))
        };
        assert_eq!(shrunk("3\n2\n4 5\n4\n7 12 93 8\n1\n6\n", is_legal), "1\n1\n50\n");
    }

    #[test]
    fn a_graph_is_renumbered() {
        let has_path_of_two = |_: &str, rows: &[Vec<i64>]| {
            let (&[n, m], edges) = (&rows[0][..], &rows[1..]) else { return false };
            edges.len() as i64 == m
                && edges.iter().all(|edge| edge.len() == 2 && 1 <= edge[0] && edge[0] < edge[1] && edge[1] <= n)
                && edges.iter().any(|edge| edge[0] == 1 && edges.contains(&vec![edge[1], n]))
        };
        assert_eq!(shrunk("25 4\n3 9\n1 17\n17 25\n9 20\n", has_path_of_two), "3 2\n1 2\n2 3\n");
    }

    #[test]
    fn no_text_makes_an_edit_panic() {
        let words =
            ["", "0", "1", "2", "3", "-1", "007", "1.5", "가나", "abc", "-170141183460469231731687303715884105728"];
        let mut state = 1u64;
        let mut below = |most: usize| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 33) as usize % most
        };
        for _ in 0..1500 {
            let mut line = |_| (0..=below(4)).map(|_| words[below(words.len())]).collect::<Vec<_>>().join(" ") + "\n";
            let whole: String = (0..5).map(&mut line).skip(1).collect();
            let text = Text::new(&whole);
            assert!(text.edits().iter().filter_map(|edit| text.edited(edit)).all(|new| new.len() <= whole.len()));
        }
    }
}
