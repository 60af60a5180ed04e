//! Playing and solving tilt.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use carom::grid::{Dir, Pos};
use carom::say;
use carom::tilt::{Board, Colour, Explanation, Progress, Reason, Solver, Status, Stop, Survey, Unfinished};
use serde::Serialize;

use crate::prose::{Prose, prose};
use crate::{MEMORY_BUDGET, is_drawn};

const SOLVER: Solver = Solver::new().memory(MEMORY_BUDGET);

/// A marble that keeps its place in the list for the whole game, so that the page can move its picture.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Marble {
    colour: &'static str,
    row: usize,
    col: usize,
    is_sunk: bool,
}

#[derive(Debug, Serialize)]
pub(crate) struct Position {
    marbles: Vec<Marble>,
    status: &'static str,
}

pub(crate) fn position(board: &Board, moves: &[Dir]) -> Position {
    let mut game = board.play();
    let start = game.marbles().iter().map(|marble| Marble {
        colour: if marble.colour == Colour::Red { "red" } else { "blue" },
        row: marble.pos.row,
        col: marble.pos.col,
        is_sunk: false,
    });
    let mut marbles: Vec<_> = start.collect();
    for &dir in moves {
        let rolls: BTreeMap<_, _> = game.tilt(dir).into_iter().map(|roll| (roll.from, roll)).collect();
        for marble in &mut marbles {
            if let Some(roll) = rolls.get(&Pos::new(marble.row, marble.col)) {
                (marble.row, marble.col, marble.is_sunk) = (roll.to.row, roll.to.col, roll.stop == Stop::Sank);
            }
        }
    }
    let status = match game.status() {
        Status::Playing => "playing",
        Status::Won => "won",
        _ => "lost",
    };
    Position { marbles, status }
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct Answer {
    fewest: Option<usize>,
    /// The solution, or else the closest miss, which may be empty.
    moves: String,
    /// Why there is no solution.
    reason: Option<Prose>,
    /// The cells that red cannot leave, if that is why.
    confines: Vec<(usize, usize)>,
    survey: Option<Prose>,
}

/// The refusal says how far the search came within the budget.
pub(crate) fn explain(board: &Board, mut watch: impl FnMut(&Progress)) -> Result<Explanation, Prose> {
    let watch = |progress: &Progress| {
        watch(progress);
        ControlFlow::Continue(())
    };
    SOLVER.explain_watched(board, None, watch).map_err(out_of_memory)
}

pub(crate) fn answer(explanation: &Explanation) -> Answer {
    let answer = Answer { survey: explanation.survey.map(survey), ..Answer::default() };
    let (reason, example, confines): (_, _, &[Pos]) = match &explanation.solution {
        Ok(moves) => return Answer { fewest: Some(moves.len()), moves: moves.to_string(), ..answer },
        Err(Reason::HoleOutOfReach { cells, .. }) => (prose!("why-out-of-reach", n = cells.len()), None, cells),
        Err(Reason::WalledIn { cells, .. }) => (prose!("why-walled-in", n = cells.len()), None, cells),
        Err(Reason::BlueFallsToo { example, .. }) => {
            (prose!("tilt-blue-falls-too", moves = example.to_string()), Some(example), &[])
        }
        Err(Reason::RedsRemain { left, example, .. }) => {
            (prose!("tilt-reds-remain", n = left, moves = example.to_string()), Some(example), &[])
        }
        Err(_) => (prose!("tilt-exhausted"), None, &[]),
    };
    let confines = if is_drawn(explanation.board.size()) { confines } else { &[] };
    Answer {
        moves: example.map(ToString::to_string).unwrap_or_default(),
        reason: Some(reason),
        confines: confines.iter().map(|pos| (pos.row, pos.col)).collect(),
        ..answer
    }
}

/// A shortest way to win after `moves`, if the game is still on and there is one.
pub(crate) fn rest(board: &Board, moves: &[Dir]) -> Result<Option<String>, Prose> {
    let Some(remaining) = board.replay(moves).remaining() else { return Ok(None) };
    Ok(SOLVER.solve(&remaining).map_err(out_of_memory)?.map(|rest| rest.to_string()))
}

fn survey(survey: Survey) -> Prose {
    Prose::new(|words| {
        let solutions = match survey.optimal_solutions {
            u64::MAX => say!(words, "survey-at-least", n = u64::MAX.to_string()),
            exact => exact.to_string(),
        };
        say!(words, "survey", solutions = solutions, positions = survey.positions, dead = survey.dead_ends)
    })
}

fn out_of_memory(unfinished: Unfinished) -> Prose {
    prose!("search-out-of-memory", mebibytes = MEMORY_BUDGET >> 20, n = unfinished.progress.ruled_out)
}

#[cfg(test)]
mod tests {
    use carom::grid::Size;
    use carom::tilt::Cell;

    use super::*;

    #[test]
    fn a_search_that_runs_out_of_memory_says_what_it_proved() {
        let cell = |pos: Pos| match (pos.row * pos.row * 31 + pos.col * pos.col * 17 + pos.row * pos.col * 7) % 23 {
            _ if pos == Pos::new(10, 10) => Cell::Hole,
            0..4 => Cell::Wall,
            9 => Cell::Red,
            _ => Cell::Floor,
        };
        let board = Board::from_fn(Size::new(20, 20), cell).unwrap();
        let unfinished = SOLVER.memory(1 << 20).solve(&board).unwrap_err();
        let said = serde_json::to_string(&out_of_memory(unfinished)).unwrap();
        assert!(said.contains(&format!("more. It takes more than {} tilts", unfinished.progress.ruled_out)), "{said}");
    }
}
