use std::sync::LazyLock;

use crate::grid::{Size, Symbol, Symmetry};
use crate::tilt::{Board, Cell};

/// Each entry is a title (`17 tilts, proved by COMMAND`), a size line and the rows, with a blank line after it.
const RECORDS: &str = include_str!("../../../boards/records.txt");
static PARSED: LazyLock<Vec<Record>> = LazyLock::new(|| RECORDS.split("\n\n").filter_map(Record::read).collect());

/// A board with an outer wall, one red, one blue and one hole that needs many tilts for its size.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The board.
    pub board: Board,
    /// Its fewest tilts.
    pub tilts: usize,
    /// Whether an exhaustive search has shown that no board of the size needs more.
    pub is_proved: bool,
}

impl Record {
    /// The hardest boards known, for each size up to 10x10 with no more rows than columns.
    pub fn all() -> impl Iterator<Item = Self> {
        PARSED.iter().cloned()
    }

    fn read(entry: &str) -> Option<Self> {
        let mut lines = entry.lines();
        let (tilts, standing) = lines.next()?.split_once(' ')?;
        let rows: Vec<_> = lines.skip(1).map(str::as_bytes).collect();
        let size = Size::new(rows.len(), rows.first()?.len());
        let board = Board::from_fn(size, |pos| Cell::from_byte(rows[pos.row][pos.col])).ok()?;
        Some(Self { board, tilts: tilts.parse().ok()?, is_proved: standing.contains(", proved by ") })
    }

    /// The hardest board known of this size, which counts the outer wall.
    pub fn of_size(size: Size) -> Option<Self> {
        let turned = |record: &Self| {
            let symmetry = Symmetry::ALL.into_iter().find(|symmetry| symmetry.size(record.board.size()) == size)?;
            Some(Self { board: record.board.transformed(symmetry), ..*record })
        };
        PARSED.iter().find_map(turned)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_word_proved_proves_a_record() {
        let is_proved = |title| Record::read(&format!("{title}\n1 2\nRO")).map(|record| record.is_proved);
        assert_eq!(
            ["1 tilt, proved by it", "1 tilt, unproved by it", "1 tilt, not proved by it", "1 tilt"].map(is_proved),
            [true, false, false, false].map(Some)
        );
        assert_eq!(Record::all().count(), RECORDS.split("\n\n").count());
    }
}
