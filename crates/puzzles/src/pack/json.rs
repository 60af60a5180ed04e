use std::io::{self, Write};

use super::{Pack, Rating};
use crate::draw::json::{List, object, targets};

impl Pack {
    /// Writes one JSON object, with no line end. There is one rating for each level.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_json(&self, ratings: &[Rating], out: impl Write) -> io::Result<()> {
        let title = |title: &str| (!title.is_empty()).then(|| title.to_owned());
        let levels = self.levels.iter().zip(ratings).map(|(level, rating)| {
            object! {
                title: title(&level.title),
                puzzle: level.board.puzzle().name(),
                rows: level.board.size().rows,
                cols: level.board.size().cols,
                cells: level.board.to_string().lines().skip(1).take(level.board.size().rows).map(str::to_owned).collect::<Vec<_>>(),
                targets: level.board.as_tilt().and_then(targets),
                fewest: rating.fewest,
                moves: &rating.moves,
                rotate: &rating.rotate,
                difficulty: rating.difficulty,
                optimal_solutions: rating.optimal_solutions,
                positions: rating.positions,
                dead_ends: rating.dead_ends,
            }
        });
        Ok(serde_json::to_writer(out, &object!(title: title(&self.title), levels: List(levels)))?)
    }
}
