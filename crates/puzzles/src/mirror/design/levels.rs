//! What sets a level apart from a mere test: one best solution, a choice to make, and no clutter.

use crate::grid::{Dir, Grid};
use crate::mirror::{Board, Cell, Group};

/// The board without the mirrors and obstacles that no beam can touch, whichever way the gargoyles face.
pub(super) fn tightened(board: &Board) -> Board {
    let mut grid = Grid::from_fn(board.size(), |_| Cell::Floor);
    let paths = board.gargoyles().flat_map(|pos| Dir::ALL.map(|dir| board.path(pos, dir)));
    for pos in paths.flatten().map(|(pos, _)| pos).chain(board.gargoyles()) {
        grid.set(pos, board.grid.at(pos));
    }
    Board { grid }
}

/// Whether it has mirrors, and whether it offers a real choice.
pub(super) fn merit(board: &Board) -> [bool; 2] {
    let mirrors = board.grid.find([Cell::Slash, Cell::Backslash]).count();
    [mirrors > board.gargoyle_count() / 4, board.groups().iter().any(is_a_real_choice)]
}

/// Whether both states are allowed, both take work, and one takes less: a player can solve it and still be wrong.
fn is_a_real_choice(group: &Group) -> bool {
    !group.is_tied() && [group.kept, group.turned].iter().all(|choice| !choice.is_blocked && choice.rotations > 0)
}

/// The same for boards that differ only in how their gargoyles face, flipped or turned.
pub(super) fn fingerprint_without_facing(board: &Board) -> u64 {
    let unfaced = |view: Board| view.grid.with_all(view.gargoyles(), Cell::Vertical).unwrap_or(view.grid);
    crate::grid::least_hash(|symmetry| unfaced(board.transformed(symmetry)))
}
