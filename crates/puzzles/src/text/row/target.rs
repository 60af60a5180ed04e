//! A line that gives a target: carom's own `target 2,3 red`, or the `x, y` of a sliders file.

use super::line::number;
use super::words::is_separator;
use crate::tilt::{Colour, Target};

const KEYWORD: &str = "target";

/// The other words before any note, if one of the first two is `target` or begins so.
pub(crate) fn beside_keyword(text: &str) -> Option<Vec<&str>> {
    let words =
        text.split(|symbol| is_separator(symbol) || matches!(symbol, ':' | '=')).filter(|word| !word.is_empty());
    let mut words: Vec<_> = words.take_while(|word| !word.starts_with(['#', '/'])).take(6).collect();
    let is_keyword = |word: &&str| word.get(..KEYWORD.len()).is_some_and(|start| start.eq_ignore_ascii_case(KEYWORD));
    words.remove(words.iter().take(2).position(is_keyword)?);
    Some(words)
}

/// The target that a text gives in carom's own form.
pub(crate) fn parse(text: &str) -> Option<Target> {
    let (numbers, names): (Vec<_>, Vec<_>) = beside_keyword(text)?.into_iter().partition(|word| number(word).is_some());
    let colour = match &*names.concat().to_ascii_lowercase() {
        "" | "any" => None,
        "red" | "r" => Some(Colour::Red),
        "blue" | "b" => Some(Colour::Blue),
        _ => return None,
    };
    Some(Target::new(numbers.join(",").parse().ok()?, colour))
}

/// Whether it has two numbers with a comma between them.
pub(crate) fn names_a_cell(text: &str) -> bool {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    text.match_indices(',')
        .any(|(at, _)| text[..at].ends_with(is_digit) && text[at + 1..].trim_start().starts_with(is_digit))
}

/// The `x, y` of `(x, y)` or `t = (x, y)`, as a program has it. Any other text stays as it is.
pub(crate) fn unwrapped(text: &str) -> &str {
    let inside = text.trim().trim_start_matches(['t', '=', ' ']).strip_prefix('(');
    inside.and_then(|inside| inside.trim_end_matches([',', ';']).strip_suffix(')')).unwrap_or(text)
}
