//! From whatever was pasted to its boards, by the command line's own reader.

use carom_puzzles::puzzle::{Board, Puzzle};
use carom_puzzles::text::{Entry, Error, ErrorKind, Reader};
use carom_puzzles::tilt::Colour;
use serde::Serialize;

use crate::fault::Fault;
use crate::{MAX_INPUT_BYTES, is_drawn};

/// The most warnings that are listed.
const MOST_WARNINGS: usize = 3;
/// After so many faulty boards, the rest of a text is not read.
const MOST_ERRORS: usize = 50;

/// A valid board, as the page holds it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Sheet {
    #[cfg_attr(test, ts(as = "Puzzle"))]
    puzzle: String,
    /// In judge format.
    text: String,
    rows: Vec<String>,
    targets: Vec<Target>,
    is_drawn: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Target {
    row: usize,
    col: usize,
    #[cfg_attr(test, ts(type = "Colour | 'any'"))]
    kind: &'static str,
}

impl From<&Board> for Sheet {
    fn from(board: &Board) -> Self {
        let text = board.to_string();
        let rows = text.lines().skip(1).take(board.size().rows).map(str::to_owned).collect();
        let targets = if let Board::Tilt(board) = board { board.targets() } else { &[] };
        let targets = targets
            .iter()
            .map(|target| Target {
                row: target.pos.row,
                col: target.pos.col,
                kind: target.colour.map_or("any", Colour::name),
            })
            .collect();
        Self { puzzle: board.puzzle().to_string(), text, rows, targets, is_drawn: is_drawn(board.size()) }
    }
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reading {
    /// The board that was asked for, or the last one if there are fewer. It is either sound, or has an error.
    board: Option<Sheet>,
    error: Option<Fault>,
    /// The first and last line of the sound one, from 1.
    lines: Option<(u64, u64)>,
    /// How many boards there are, and how many of them are sound.
    count: usize,
    sound: usize,
    first_faulty: Option<usize>,
    warnings: Vec<Fault>,
}

/// A board that the engine itself wrote. If it has only `.` and `#`, then mirror is the one puzzle of which it is a board.
pub(crate) fn own(text: &str) -> Result<Board, Error> {
    text.parse().or_else(|_| text.parse().map(Board::Mirror))
}

/// Reads board number `wanted`, counted from 0. A board of only `.` and `#` is taken as one of `fallback`.
pub(crate) fn read(text: &str, wanted: usize, fallback: Puzzle) -> Reading {
    if text.len() > MAX_INPUT_BYTES {
        return Reading { error: Some(Fault::too_long()), count: 1, first_faulty: Some(0), ..Reading::default() };
    }
    let (mut reading, mut chosen) = (Reading::default(), None);
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let (mut rest, mut above, mut is_ambiguous) = (text.as_str(), 0, false);
    // An error ends a reader, so another one begins below the faulty board.
    while reading.count - reading.sound < MOST_ERRORS {
        let reader = if is_ambiguous { Reader::from(rest).expecting(fallback) } else { Reader::from(rest) };
        let mut done = None;
        for entry in reader {
            match entry {
                Ok(Entry::Board { board, line, last_line, .. }) => {
                    if reading.count <= wanted {
                        (chosen, reading.error, reading.lines) =
                            (Some(board), None, Some((above + line, above + last_line)));
                    }
                    (reading.count, reading.sound) = (reading.count + 1, reading.sound + 1);
                    if std::mem::take(&mut is_ambiguous) {
                        done = Some(last_line);
                        break;
                    }
                }
                Ok(Entry::Warning(warning)) if reading.warnings.len() < MOST_WARNINGS => {
                    reading.warnings.push(Fault::from(&warning).below(above));
                }
                Ok(_) => {}
                Err(error) if matches!(error.kind(), ErrorKind::NoBoard) && reading.count > 0 => {}
                Err(error) if matches!(error.kind(), ErrorKind::UnknownPuzzle) && !is_ambiguous => {
                    (is_ambiguous, done) = (true, error.place().map(|place| place.line - 1));
                }
                Err(error) => {
                    if reading.count <= wanted {
                        (chosen, reading.error, reading.lines) = (None, Some(Fault::from(&error).below(above)), None);
                    }
                    reading.first_faulty = reading.first_faulty.or(Some(reading.count));
                    (reading.count, is_ambiguous) = (reading.count + 1, false);
                    done = error.place().map(|place| end_of_board(rest, place.line));
                }
            }
        }
        let Some(done) = done else { break };
        rest = &rest[rest.split_inclusive('\n').take(done as usize).map(str::len).sum()..];
        above += done;
    }
    Reading { board: chosen.as_ref().map(Sheet::from), ..reading }
}

/// The last line before the next blank line, heading or size line below `line`.
fn end_of_board(text: &str, line: u64) -> u64 {
    let is_size = |line: &str| line.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace());
    line + text.lines().skip(line as usize).take_while(|line| !is_size(line) && !line.starts_with("## ")).count() as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_faulty_board_hides_none_of_the_others() {
        let text = "1 3\nR.O\n2 3\nR.0\n...\n2 2\n..\n.#\n\n1 2\nR.\n1 2\nVH\nThe end\n";
        let seen = |index| {
            let Reading { board, lines, count, first_faulty, .. } = read(text, index, Puzzle::Mirror);
            assert_eq!((count, first_faulty), (5, Some(1)));
            board.map(|board| board.rows.concat()).zip(lines)
        };
        let sound = |cells: &str, lines| Some((cells.to_owned(), lines));
        assert_eq!(
            [0, 1, 2, 3, 4].map(seen),
            [sound("R.O", (1, 2)), None, sound("...#", (6, 8)), None, sound("VH", (12, 13))]
        );
    }
}
