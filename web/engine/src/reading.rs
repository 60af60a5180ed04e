//! From whatever was pasted to one board, by the command line's own reader.

use carom_puzzles::puzzle::{Board, Puzzle};
use carom_puzzles::text::{Entry, ErrorKind, Reader};
use carom_puzzles::tilt::Colour;
use serde::Serialize;

use crate::fault::Fault;
use crate::{MAX_INPUT_BYTES, is_drawn};

/// The most warnings that are listed.
const MOST_WARNINGS: usize = 3;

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
pub(crate) struct Reading {
    /// The board that was asked for, or the last one if there are fewer.
    board: Option<Sheet>,
    /// How many boards come before the error or the end.
    count: usize,
    warnings: Vec<Fault>,
    error: Option<Fault>,
}

/// A board that the engine itself wrote. If it has only `.` and `#`, then mirror is the one puzzle of which it is a board.
pub(crate) fn own(text: &str) -> Result<Board, carom_puzzles::text::Error> {
    text.parse().or_else(|_| text.parse().map(Board::Mirror))
}

/// Reads board number `wanted`, counted from 0. A board of only `.` and `#` is taken as one of `fallback`.
pub(crate) fn read(text: &str, wanted: usize, fallback: Puzzle) -> Reading {
    if text.len() > MAX_INPUT_BYTES {
        return Reading { error: Some(Fault::too_long()), ..Reading::default() };
    }
    let reader = || Reader::from(text);
    let is_ambiguous = reader().any(|entry| entry.is_err_and(|error| matches!(error.kind(), ErrorKind::UnknownPuzzle)));
    let (mut reading, mut chosen) = (Reading::default(), None);
    for entry in if is_ambiguous { reader().expecting(fallback) } else { reader() } {
        match entry {
            Ok(Entry::Board { board, .. }) => {
                if reading.count <= wanted {
                    chosen = Some(board);
                }
                reading.count += 1;
            }
            Ok(Entry::Warning(warning)) if reading.warnings.len() < MOST_WARNINGS => {
                reading.warnings.push(Fault::from(&warning));
            }
            Ok(_) => {}
            Err(error) => reading.error = Some(Fault::from(&error)),
        }
    }
    Reading { board: chosen.as_ref().map(Sheet::from), ..reading }
}
