//! Which of the lines between boards are their titles.

use super::row::margin::end_of_mark;
use super::row::size::StatedSize;
use super::source::lines;

const ANSWER_LABELS: [&str; 9] = ["answer", "ans", "solution", "expected", "output", "정답", "답", "풀이", "출력"];

/// A line of text, without its comment mark.
#[derive(Clone, Copy)]
pub(crate) struct Title<'a> {
    pub(crate) line: u64,
    pub(crate) text: &'a str,
}

/// The title of a whole text and of each board in it. `spans` are the boards' first and last lines.
///
/// A board's title is the nearest `##` heading above it, or else the nearest text, unless that hangs on the board before.
/// The text's own is its first line, if no board takes that.
pub(crate) fn titles<'a>(text: &'a str, spans: &[(u64, u64)]) -> (Option<Title<'a>>, Vec<Option<Title<'a>>>) {
    let lines: Vec<_> = lines(text).collect();
    let line = |number: u64| lines.get(number as usize - 1).copied().unwrap_or_default();
    let title = |number: u64| Some(Title { line: number, text: wording(line(number))? });
    let is_unbroken = |above: u64, below: u64| (above + 1..below).all(|number| !line(number).trim().is_empty());
    let ends = std::iter::once(0).chain(spans.iter().map(|&(_, last)| last));
    let of_board = |(&(first, _), end): (&(u64, u64), u64)| {
        // A title that states the size is where its board begins.
        let own = title(first).filter(|title| states_size_and_more(title.text));
        let above = (end + 1..first).rev();
        let heading = || above.clone().filter(|&number| line(number).starts_with("##")).find_map(title);
        let nearest = own.or_else(heading).or_else(|| above.clone().find_map(title))?;
        (end == 0 || is_unbroken(nearest.line, first) || !is_unbroken(end, nearest.line)).then_some(nearest)
    };
    let mut titles: Vec<_> = spans.iter().zip(ends).map(of_board).collect();
    let start = spans.first().map_or(0, |&(first, _)| first);
    let mut heading = (1..start).find_map(title);
    if let ([first, rest @ ..], Some(top)) = (&mut titles[..], heading)
        && first.is_some_and(|first| first.line == top.line)
    {
        // A heading that stands apart, above boards that have no titles, is not just the first one's.
        if line(top.line).starts_with("##")
            || rest.is_empty()
            || rest.iter().any(Option::is_some)
            || is_unbroken(top.line, start)
        {
            heading = None;
        } else {
            *first = None;
        }
    }
    add_numbers(&mut titles, &lines, spans);
    (heading, titles)
}

/// Gives each board without a title the bare number above it, unless the numbers are answers or a count of the boards.
fn add_numbers<'a>(titles: &mut [Option<Title<'a>>], lines: &[&'a str], spans: &[(u64, u64)]) {
    let filled = |number: u64| {
        Some(Title { line: number, text: lines.get(number as usize - 1)?.trim() })
            .filter(|title| !title.text.is_empty())
    };
    let is_number = |title: &Title<'_>| title.text.bytes().all(|byte| byte.is_ascii_digit());
    let end = spans.last().map_or(0, |&(_, last)| last);
    if (end + 1..=lines.len() as u64).find_map(filled).is_some_and(|title| title.text.parse::<i64>().is_ok()) {
        return;
    }
    let is_lone = |title: &Title<'_>| title.line == 1 || !filled(title.line - 1).as_ref().is_some_and(is_number);
    let ends = std::iter::once(0).chain(spans.iter().map(|&(_, last)| last));
    let numbers: Vec<_> = spans
        .iter()
        .zip(ends)
        .map(|(&(first, _), end)| (end + 1..first).rev().find_map(filled).filter(is_number).filter(is_lone))
        .collect();
    let is_count = |title: Title<'_>| title.text.parse() == Ok(spans.len()) && numbers.iter().flatten().count() == 1;
    if !numbers.first().copied().flatten().is_some_and(is_count) {
        titles.iter_mut().zip(numbers).for_each(|(title, number)| *title = title.or(number));
    }
}

/// What a line says, unless it is a count, an answer, a rule or the fence of a block of code.
fn wording(line: &str) -> Option<&str> {
    let text = line[end_of_mark(line)..].trim().trim_start_matches("; ");
    let text = text.strip_prefix("**").and_then(|text| text.strip_suffix("**")).unwrap_or(text);
    let text = match text.split_once([':', '=']).map(|(label, rest)| (label.trim().to_ascii_lowercase(), rest.trim())) {
        Some((label, _)) if ANSWER_LABELS.contains(&&*label) => return None,
        Some((label, rest)) if ["title", "제목"].contains(&&*label) => rest,
        _ => text,
    };
    // A mark or a label makes even a bare number a title.
    let is_marked = text != line.trim() && text.bytes().all(|byte| byte.is_ascii_digit()) && !text.is_empty();
    let is_wording = |symbol: char| symbol.is_alphabetic() || !(symbol.is_ascii() || symbol.is_whitespace());
    let is_numbering = text.contains(|symbol: char| symbol.is_ascii_digit()) && text.contains(['#', '-', '.', ')']);
    ((text.contains(is_wording) || is_numbering || is_marked) && !text.starts_with("```") && !text.starts_with("~~~"))
        .then_some(text)
}

fn states_size_and_more(text: &str) -> bool {
    let is_word = |word: &str| word.chars().count() > 2 || (!word.is_ascii() && word.chars().count() > 1);
    StatedSize::find(text).is_some()
        && !text.contains(['=', '['])
        && text.split(|symbol: char| !symbol.is_alphabetic()).any(is_word)
}
