//! An endless supply of legal boards, made to order so that few are dull.

use crate::judge::{Case, Problem};
use carom_puzzles::grid::{Pos, Size, Symmetry};
use carom_puzzles::order::SeededRng;
use carom_puzzles::puzzle::{Board, Puzzle};
use carom_puzzles::{mirror, tilt};

/// The board with this number among those of a seed.
pub(crate) fn fresh(problem: Problem, seed: u64, number: u64) -> Case {
    let mut rng = SeededRng::new(seed, number);
    loop {
        let board = match problem.puzzle() {
            Puzzle::Tilt if number % 8 == 7 => corridor(&mut rng).map(Board::from),
            Puzzle::Tilt => tilt_board(problem, &mut rng).map(Board::from),
            Puzzle::Mirror => mirror_board(&mut rng).map(Board::from),
        };
        if let Some(board) = board {
            return Case::legal(problem, board);
        }
    }
}

fn tilt_board(problem: Problem, rng: &mut SeededRng) -> Option<tilt::Board> {
    let [rows, cols] = [(); 2].map(|()| rng.between(3, 10).max(rng.between(3, 10)));
    let order = tilt::Order::new(Size::new(rows, cols));
    // At the limit, a slip of a single tilt turns yes into no.
    let tilts = match rng.below(8) {
        0 | 1 => return order.impossible().try_once(rng),
        2 | 3 => rng.between(1, 9),
        4 => rng.between(12, if problem.max_tilts().is_some() { 14 } else { 30 }),
        _ => rng.between(10, 11),
    };
    order.fewest(tilts).try_once(rng)
}

/// A long, thin and nearly empty board, often with a marble at one end. Boards made to order seldom have such long rolls.
fn corridor(rng: &mut SeededRng) -> Option<tilt::Board> {
    use tilt::Cell::{Blue, Floor, Hole, Red, Wall};
    let size = Size::new(rng.pick(&[3, 4, 4, 5]), 10);
    let mut piece = |cell| {
        let col = if cell != Wall && rng.coin() { rng.pick(&[1, 8]) } else { rng.between(1, 8) };
        (Pos::new(rng.between(1, size.rows - 2), col), cell)
    };
    let pieces = [Red, Blue, Hole, Wall, Wall].map(&mut piece);
    let pieces = &pieces[..rng.between(3, 5)];
    let cell = |pos| {
        let piece = pieces.iter().find(|&&(at, _)| at == pos);
        piece.map_or(if size.is_edge(pos) { Wall } else { Floor }, |&(_, cell)| cell)
    };
    let board = tilt::Board::from_fn(size, cell).ok().filter(|board| board.marble_count() == 2)?;
    Some(if rng.coin() { board } else { board.transformed(Symmetry::TRANSPOSED) })
}

fn mirror_board(rng: &mut SeededRng) -> Option<mirror::Board> {
    use mirror::Cell::{Backslash, Floor, Horizontal, Obstacle, Slash, Vertical};
    const CELLS: [mirror::Cell; 11] =
        [Floor, Floor, Floor, Floor, Obstacle, Slash, Slash, Backslash, Backslash, Vertical, Horizontal];
    let longest = rng.pick(&[3, 4, 4, 6, 6, 8, 12, 40]);
    let size = Size::new(rng.between(1, longest), rng.between(1, longest));
    let order = mirror::Order::new(size).density(rng.between(2, 10) as f64 / 10.0);
    match rng.below(8) {
        0 => mirror::Board::from_fn(size, |_| rng.pick(&CELLS)).ok(),
        1 | 2 => order.impossible().try_once(rng),
        3 => order.shape(mirror::Shape::SmallGroups).try_once(rng),
        4 => order.shape(mirror::Shape::OneGroup).try_once(rng),
        _ => order.try_once(rng),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A report names the seed, so that a hunt can be repeated.
    #[test]
    fn a_seed_makes_the_same_boards_on_any_machine() {
        let boards =
            [Problem::MarbleEscape2, Problem::TombRaider].map(|problem| fresh(problem, 7, 3).board().to_string());
        assert_eq!(
            boards,
            ["7 7\n#######\n#R#.B.#\n#...O##\n#...###\n#.....#\n#.#...#\n#######\n", "2 4\nV...\n./..\n"]
        );
    }
}
