//! A size among other text: `// 5 6`, `"5 6\n" +`, `5x6`, `N=5 M=6`. It counts only if the rows bear it out.

use super::line::number;
use super::words::is_spacing;

#[derive(Clone, Copy)]
pub(crate) struct StatedSize {
    rows: u64,
    cols: u64,
    /// `6x5` may give the width first.
    may_be_turned: bool,
}

impl StatedSize {
    /// The last size that `text` states.
    pub(crate) fn find(text: &str) -> Option<Self> {
        let (mut rest, mut found) = (text, None);
        while let Some(start) = rest.find(|symbol: char| symbol.is_ascii_digit()) {
            let before = &text[..text.len() - rest.len() + start];
            let (rows, after) = leading_number(&rest[start..])?;
            found = Self::beginning_with(before, rows, after).or(found);
            rest = after;
        }
        found
    }

    fn beginning_with(before: &str, rows: u64, after: &str) -> Option<Self> {
        let (between, second) = after.split_at(after.find(|symbol: char| symbol.is_ascii_digit())?);
        let (cols, note) = leading_number(second)?;
        let (before, between) = (before.trim_end(), between.trim_matches(is_spacing));
        let may_be_turned = !between.is_empty();
        let is_size = match between {
            "x" | "X" | "×" | "*" | "by" => true,
            // Not the cell `(3, 5)`, nor `Level 3, 5 moves`, nor two numbers of a longer list.
            "" if before.ends_with('(') && note.starts_with(')') => false,
            "" => {
                !before.trim_end_matches(',').ends_with(|symbol: char| symbol.is_alphanumeric() || symbol == '-')
                    && !note.trim_start_matches([',', ' ']).starts_with(char::is_alphanumeric)
            }
            name => {
                let name = name.trim_end_matches(['=', ':', ' ']).to_ascii_lowercase();
                before.ends_with(['=', ':'])
                    && matches!(&*name, "m" | "c" | "w" | "h" | "cols" | "columns" | "width" | "height")
            }
        };
        (is_size && rows > 0 && cols > 0).then_some(Self { rows, cols, may_be_turned })
    }

    /// The rows that it promises of a board this wide, if it is that board's size.
    pub(crate) fn rows_of(self, cols: usize) -> Option<u64> {
        match cols as u64 {
            cols if cols == self.cols => Some(self.rows),
            cols if cols == self.rows && self.may_be_turned => Some(self.cols),
            _ => None,
        }
    }
}

fn leading_number(text: &str) -> Option<(u64, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((number(&text[..text.len() - rest.len()])?, rest))
}
