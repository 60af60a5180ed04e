//! The project's own boards.

use carom_puzzles::pack::{Level, Pack};
use carom_puzzles::puzzle::{Board, Detail};
use carom_puzzles::tilt::Record;
use serde::Serialize;

use crate::SOLVER;
use crate::reading::Sheet;

const GALLERY: &str = include_str!("../../../boards/gallery.txt");

/// The smallest sizes' records are too easy to show off.
const LEAST_RECORD: usize = 10;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Exhibit {
    board: Sheet,
    fewest: Option<u64>,
    /// For a level, the id of the message that names what it teaches.
    idea: Option<String>,
    /// For a record holder, whether it is `proved` or only the hardest `known`.
    #[cfg_attr(test, ts(type = "'proved' | 'known' | null"))]
    record: Option<&'static str>,
}

/// The gallery in its own order, then the record holders from easy to hard.
pub(crate) fn exhibits() -> Vec<Exhibit> {
    let mut pack = Pack::default();
    let levels = pack.read(GALLERY).map(|_| pack.levels()).unwrap_or_default();
    let chosen = levels.iter().filter_map(|Level { title, board }| {
        let fewest = board.solve(&SOLVER, Detail::Count).ok()?.fewest();
        let idea = Some(format!("idea-{}", title.to_ascii_lowercase().replace(' ', "-")));
        Some(Exhibit { board: Sheet::from(board), fewest, idea, record: None })
    });
    let mut records: Vec<_> = Record::all().filter(|record| record.tilts >= LEAST_RECORD).collect();
    records.sort_by_cached_key(|record| record.tilts);
    let records = records.into_iter().map(|record| Exhibit {
        board: Sheet::from(&Board::from(record.board)),
        fewest: Some(record.tilts as u64),
        idea: None,
        record: Some(if record.is_proved { "proved" } else { "known" }),
    });
    chosen.chain(records).collect()
}

#[cfg(test)]
mod tests {
    use carom_prose::{Language, Words};

    use super::*;

    #[test]
    fn every_board_of_the_file_can_be_solved_and_has_an_idea_with_a_tip() {
        let levels: Vec<_> =
            exhibits().into_iter().filter_map(|exhibit| Some((exhibit.idea?, exhibit.fewest))).collect();
        assert_eq!(levels.len(), carom_puzzles::text::Reader::from(GALLERY).count());
        for (idea, fewest) in levels {
            let has_words = |words: &Words| words.has(&idea) && words.has(&format!("{idea}-tip"));
            assert!(fewest > Some(0) && has_words(crate::prose::MESSAGES.words(Language::English)), "{idea}");
        }
    }
}
