//! Playing and solving tilt.

use carom_puzzles::draw::sentences;
use carom_puzzles::grid::Dir;
use carom_puzzles::tilt::{Board, Explanation, Moves, OwnedGame, Roll, Status, Stop, TrackedMarble};
use serde::Serialize;

use crate::prose::Prose;
use crate::{SOLVER, is_drawn, out_of_memory};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Marble {
    #[cfg_attr(test, ts(as = "carom_puzzles::tilt::Colour"))]
    colour: &'static str,
    row: usize,
    col: usize,
    is_sunk: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Position {
    marbles: Vec<Marble>,
    #[cfg_attr(test, ts(as = "Status"))]
    status: &'static str,
}

pub(crate) fn game(board: Board, moves: &[Dir]) -> OwnedGame {
    let mut game = OwnedGame::new(board);
    for &dir in moves {
        game.tilt(dir);
    }
    game
}

pub(crate) fn position(game: &OwnedGame) -> Position {
    let marble = |&TrackedMarble { colour, pos, is_sunk, .. }| Marble {
        colour: colour.name(),
        row: pos.row,
        col: pos.col,
        is_sunk,
    };
    Position { marbles: game.marbles().iter().map(marble).collect(), status: game.status().name() }
}

/// The start, and the position after each tilt, if the two marbles rolled like this and that won.
pub(crate) fn supposed_positions(board: &Board, tilts: &[(Dir, Vec<Roll>)]) -> Vec<Position> {
    let mut positions = vec![position(&OwnedGame::new(board.clone()))];
    for (number, (_, rolls)) in (1..).zip(tilts) {
        let after = |marble: &Marble| match rolls.iter().find(|roll| roll.colour.name() == marble.colour) {
            Some(roll) => Marble { row: roll.to.row, col: roll.to.col, is_sunk: roll.stop == Stop::Sank, ..*marble },
            None => Marble { is_sunk: true, ..*marble },
        };
        let marbles = positions[number - 1].marbles.iter().map(after).collect();
        let status = if number == tilts.len() { Status::Won } else { Status::Playing };
        positions.push(Position { marbles, status: status.name() });
    }
    positions
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TiltAnswer"))]
pub(crate) struct Answer {
    fewest: Option<usize>,
    /// The solution, or else the closest miss, which may be empty.
    moves: String,
    /// Why there is no solution.
    reason: Option<Prose>,
    /// The cells that red cannot leave, if that is why.
    confines: Vec<(usize, usize)>,
    survey: Option<Prose>,
    difficulty: Option<u64>,
}

pub(crate) fn answer(explanation: &Explanation) -> Answer {
    let survey = explanation.survey.map(|survey| Prose::new(|words| sentences::survey(words, survey)));
    match &explanation.solution {
        Ok(moves) => {
            let difficulty = explanation.survey.and_then(|survey| survey.difficulty);
            Answer { fewest: Some(moves.len()), moves: moves.to_string(), survey, difficulty, ..Answer::default() }
        }
        Err(reason) => {
            let confines = if is_drawn(explanation.board.size()) { reason.cells() } else { &[] };
            Answer {
                fewest: None,
                moves: Moves::from(reason.example()).to_string(),
                reason: Some(Prose::new(|words| sentences::reason(words, reason, false))),
                confines: confines.iter().map(|pos| (pos.row, pos.col)).collect(),
                survey,
                difficulty: None,
            }
        }
    }
}

/// A shortest way to win from here, if the game is still on and there is one.
pub(crate) fn rest(game: &OwnedGame) -> Result<Option<String>, Prose> {
    Ok(game.hint(&SOLVER).map_err(out_of_memory)?.map(|rest| rest.to_string()))
}

#[cfg(test)]
mod tests {
    use carom_puzzles::grid::{Pos, Size};
    use carom_puzzles::tilt::Cell;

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
