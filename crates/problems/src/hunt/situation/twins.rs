//! Whether a program is right on boards that lack only one situation.

use carom_puzzles::grid::Size;
use carom_puzzles::puzzle::Board;
use carom_puzzles::{mirror, tilt};

use super::{Scope, Situation};
use crate::hunt::narrow::after_first_tilts;
use crate::hunt::{Session, Trial};
use crate::judge::Case;

const MOST_TWINS: usize = 12;

/// Whether the program is right on the twins of a board: those that differ least from it, and lack the situation.
pub(in crate::hunt) async fn is_right_without(session: &mut Session, case: &Case, situation: Situation) -> bool {
    let own = Situation::all_of(case);
    // Without its gargoyles, a board lacks every situation.
    let gargoyle = Situation::new(Scope::Board, "gargoyle");
    let lacking = |one: &[Situation], other: &[Situation]| {
        one.iter().filter(|had| had.dir.is_none() && !other.contains(had)).count()
    };
    let distance = |twin: Case| {
        let other = Situation::all_of(&twin);
        let is_twin = !other.contains(&situation) && (other.contains(&gargoyle) || !own.contains(&gargoyle));
        is_twin.then(|| (lacking(&own, &other) + lacking(&other, &own), twin))
    };
    let twins: Vec<_> = neighbours(case).into_iter().filter_map(distance).collect();
    let farthest = twins.iter().map(|&(distance, _)| distance).max().unwrap_or(0);
    let nearest_first = (0..=farthest).flat_map(|wanted| twins.iter().filter(move |(distance, _)| *distance == wanted));
    let count = twins.len().min(MOST_TWINS);
    let series =
        session.first_failing(nearest_first.take(count).map(|(_, twin)| Some(twin.clone())), Trial::has_failed).await;
    count > 0 && series.passed == count
}

/// The legal boards that one change makes of a board.
fn neighbours(case: &Case) -> Vec<Case> {
    let (board, size) = (case.board(), case.board().size());
    let mut boards: Vec<Board> = Vec::new();
    let (longer, small) = (size.rows.max(size.cols), 8);
    match board {
        Board::Mirror(_) if size.area() > 400 => {
            boards.extend(board.without(small.min(size.rows)..size.rows, small.min(size.cols)..size.cols));
        }
        Board::Mirror(board) => {
            use mirror::Cell::{Backslash, Floor, Obstacle, Slash, Vertical};
            let changes =
                size.positions().flat_map(|pos| [Floor, Obstacle, Slash, Backslash, Vertical].map(|cell| (pos, cell)));
            boards.extend(changes.filter_map(|(pos, cell)| board.with_cell(pos, cell).ok()).map(Board::from));
            boards.extend(
                mirror::Board::from_fn(Size::new(longer, longer), |pos| board.cell(pos).unwrap_or(Floor))
                    .map(Board::from),
            );
        }
        Board::Tilt(board) => {
            use tilt::Cell::{Floor, Wall};
            let at = |pos| board.cell(pos).unwrap_or(Wall);
            let (ground, pieces): (Vec<_>, Vec<_>) =
                size.positions().partition(|&pos| [Floor, Wall].contains(&at(pos)));
            for &spot in ground.iter().filter(|&&spot| !size.is_edge(spot)) {
                boards.extend(board.with_cell(spot, if at(spot) == Wall { Floor } else { Wall }).map(Board::from));
                for &piece in &pieces {
                    let moved = |pos| {
                        if pos == spot {
                            at(piece)
                        } else if pos == piece {
                            Floor
                        } else {
                            at(pos)
                        }
                    };
                    boards.extend(tilt::Board::from_fn(size, moved).map(Board::from));
                }
            }
            boards.extend(tilt::Board::from_fn(Size::new(longer, longer), at).map(Board::from));
        }
    }
    let lines = (0..longer)
        .filter(|_| size.area() <= 400)
        .map(|line| [size.rows, size.cols].map(|count| line.min(count)..(line + 1).min(count)));
    boards.extend(lines.filter(|_| size.rows.min(size.cols) > 1).filter_map(|[rows, cols]| board.without(rows, cols)));
    boards.retain(|other| other != board && case.problem().broken_limits(other).is_empty());
    let changed = boards.into_iter().map(|board| Case::legal(case.problem(), board));
    after_first_tilts(case).into_iter().flatten().chain(changed).collect()
}
