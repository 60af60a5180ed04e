//! The fewest tilts that bring marbles to rest on the targets.
//!
//! The [cone](super::cone) alone settles most boards before the rest of them has even been looked at. It cannot tell
//! that two sequences lead to one position, so if it does not, the search over [lanes](super::lanes) takes over, and
//! has it look ahead from each layer.

use super::cone::Cone;
use super::{Outcome, Progress, Solver, Watch, lanes};
use crate::tilt::{Board, Cell, Colour, Moves};

/// Cutting a board into lanes takes about twice as long as this many of the cone's steps for each cell.
const STEPS_PER_CELL: u64 = 32;
/// For each cell: a mark, and at most a place in a list that may be half empty.
const FLOOD_BYTES: u64 = 34;

pub(super) fn solve(board: &Board, solver: &Solver, watch: Watch<'_>) -> Outcome {
    if !has_enough_marbles(board) {
        return Ok(None);
    }
    solver.afford(Cone::least_bytes(board))?;
    let (mut cone, mut ruled_out) = (Cone::new(board, solver.memory), 0);
    let budget = STEPS_PER_CELL * board.size().area() as u64;
    while let Some(cone) = &mut cone
        && ruled_out < solver.max_tilts
        && cone.cost_from_start(ruled_out + 1).is_some_and(|cost| cost <= budget)
    {
        let memory = cone.bytes(1, ruled_out + 1);
        solver.afford(memory)?;
        Progress { ruled_out, memory, ..Progress::default() }.report(watch)?;
        if let Some(tilts) = cone.win_from_start(ruled_out + 1) {
            return Ok(Some(tilts.into_iter().rev().collect::<Moves>()));
        }
        ruled_out += 1;
    }
    if ruled_out == solver.max_tilts {
        return Ok(None);
    }
    solver.afford(FLOOD_BYTES * board.size().area() as u64 + cone.as_ref().map_or(0, |cone| cone.bytes(0, 0)))?;
    let Some(board) = without_bystanders(board).filter(has_enough_marbles) else { return Ok(None) };
    lanes::solve_from(&board, solver, lanes::Outlook { cone, ruled_out }, watch)
}

fn has_enough_marbles(board: &Board) -> bool {
    let wanted = |colour| board.targets().iter().filter(|target| target.colour == Some(colour)).count();
    board.targets().len() <= board.marble_count()
        && wanted(Colour::Red) <= board.counts.reds as usize
        && wanted(Colour::Blue) <= board.counts.blues as usize
}

/// Marbles that walls part from every target would only multiply the positions.
fn without_bystanders(board: &Board) -> Option<Board> {
    let mut is_joined = vec![false; board.size().area()];
    board.targets().iter().for_each(|target| board.flood(target.pos, &mut is_joined, |_, _| ()));
    let bystanders = board.marbles().map(|marble| marble.pos).filter(|&pos| !is_joined[board.size().index(pos)]);
    Board::of(board.grid.with_all(bystanders, Cell::Floor).unwrap_or_else(|| board.grid.clone()), board.targets()).ok()
}
