use std::io::{self, Write};

use super::Pack;
use crate::draw::json::{cell, letters, object, optimal_rotations, targets};
use crate::puzzle::Explanation;

impl Pack {
    /// Writes one JSON object, with no line end. There is one explanation for each level.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_json(&self, explanations: &[Explanation], out: impl Write) -> io::Result<()> {
        let title = |title: &str| (!title.is_empty()).then(|| title.to_owned());
        let levels = self.levels.iter().zip(explanations).map(|(level, explanation)| {
            let (moves, rotate, survey, optimal_solutions) = match explanation {
                Explanation::Tilt(tilt) => {
                    let moves = tilt.solution.as_ref().ok().map(|moves| letters(moves));
                    (moves, None, tilt.survey, tilt.survey.map(|survey| survey.optimal_solutions))
                }
                Explanation::Mirror(mirror) => {
                    let solution = mirror.solution.as_ref().ok();
                    let rotate = solution.map(|solution| solution.rotate.iter().copied().map(cell).collect::<Vec<_>>());
                    (None, rotate, None, optimal_rotations(solution))
                }
            };
            object! {
                title: title(&level.title),
                puzzle: level.board.puzzle().name(),
                rows: level.board.size().rows,
                cols: level.board.size().cols,
                cells: level.board.to_string().lines().skip(1).take(level.board.size().rows).map(str::to_owned).collect::<Vec<_>>(),
                targets: level.board.as_tilt().and_then(targets),
                fewest: explanation.fewest(),
                moves: moves,
                rotate: rotate,
                difficulty: explanation.difficulty(),
                optimal_solutions: optimal_solutions,
                positions: survey.map(|survey| survey.positions),
                dead_ends: survey.map(|survey| survey.dead_ends),
            }
        });
        Ok(serde_json::to_writer(out, &object!(title: title(&self.title), levels: levels.collect::<Vec<_>>()))?)
    }
}
