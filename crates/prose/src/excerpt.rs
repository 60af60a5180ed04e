/// The most characters that are kept of a line.
const MOST_COLUMNS: usize = 300;

/// Another program's text, fit for a terminal: its first and last lines, with characters that would move the cursor or
/// reorder the text spelt out.
pub fn excerpt(text: &str, most_lines: usize) -> String {
    let spelt = |letter: char| match letter {
        '\t' | '\\' | '"' | '\'' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    };
    let printable = |line: &str| {
        let ellipsis = line.chars().nth(MOST_COLUMNS).map(|_| "…".to_owned());
        line.chars().take(MOST_COLUMNS).map(spelt).chain(ellipsis).collect::<String>()
    };
    let mut lines: Vec<_> = text.trim_end().lines().map(printable).collect();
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
