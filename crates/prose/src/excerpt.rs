/// The most characters that are kept of a line.
const MOST_COLUMNS: usize = 300;

/// Someone else's line, fit for a terminal: characters that would move the cursor or reorder the text are spelt out.
pub fn printable(line: &str) -> String {
    let spelt = |letter: char| match letter {
        '\t' | '\\' | '"' | '\'' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    };
    line.chars().map(spelt).collect()
}

/// The first and last lines of another program's text, each [printable] and not too long.
pub fn excerpt(text: &str, most_lines: usize) -> String {
    let clipped = |line: &str| match line.char_indices().nth(MOST_COLUMNS) {
        Some((end, _)) => printable(&line[..end]) + "…",
        None => printable(line),
    };
    let mut lines: Vec<_> = text.trim_end().lines().map(clipped).collect();
    if lines.len() > most_lines {
        lines.splice(most_lines * 2 / 3..lines.len() - most_lines / 3, ["…".to_owned()]);
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_what_would_act_on_the_terminal_is_spelt_out() {
        assert_eq!(
            super::excerpt("정답 \"a\\b\"\t\x1b[2J\u{202e}\u{2066}1\n", 5),
            "정답 \"a\\b\"\t\\u{1b}[2J\\u{202e}\\u{2066}1"
        );
    }
}
