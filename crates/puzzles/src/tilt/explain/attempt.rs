//! Someone's own tilts, held against the best play.

use crate::grid::Dir;
use crate::tilt::search::Watch;
use crate::tilt::{Board, Moves, Solver, Status, Unfinished};

/// A tilt that made things worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// Which tilt, counted from 1.
    pub tilt: usize,
    /// A best tilt in its place.
    pub better: Dir,
}

/// How a sequence of tilts fares.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// The tilts that were played: those up to the end of the game.
    pub moves: Moves,
    /// How many tilts came after the game was over.
    pub unplayed: usize,
    /// How the game stands at the end.
    pub status: Status,
    /// The first tilt that is part of no shortest solution.
    pub not_optimal: Option<Slip>,
    /// The first tilt after which the game cannot be won, or not within the limit on tilts.
    pub unwinnable: Option<Slip>,
    /// Whether only the limit on tilts stood in the way after that tilt.
    pub is_over_limit: bool,
    /// A shortest way to win from the end, however long, if the game is still on and there is one.
    pub rest: Option<Moves>,
}

impl Attempt {
    /// `solution` is a shortest one from the start, with no limit on tilts.
    pub(super) fn new(
        board: &Board,
        tilts: &[Dir],
        solution: Option<Moves>,
        solver: &Solver,
        watch: Watch<'_>,
    ) -> Result<Self, Unfinished> {
        let (mut game, mut rest) = (board.play(), solution.filter(|moves| !moves.is_empty()));
        let (mut played, mut not_optimal, mut unwinnable, mut is_over_limit) = (0, None, None, false);
        while let (Some(&dir), Status::Playing) = (tilts.get(played), game.status()) {
            game.tilt(dir);
            played += 1;
            let Some(before) = rest.take() else { continue };
            rest = match game.remaining() {
                Some(_) if dir == before[0] => Some(before[1..].into()),
                Some(board) => solver.max_tilts(usize::MAX).solve_watched(&board, &mut *watch)?,
                None => None,
            };
            let needed = if game.status() == Status::Won { Some(0) } else { rest.as_ref().map(|rest| rest.len()) };
            let slip = Some(Slip { tilt: played, better: before[0] });
            if needed != Some(before.len() - 1) {
                not_optimal = not_optimal.or(slip);
            }
            if played - 1 + before.len() <= solver.max_tilts
                && needed.is_none_or(|needed| played + needed > solver.max_tilts)
            {
                (unwinnable, is_over_limit) = (slip, needed.is_some());
            }
        }
        let moves = tilts[..played].into();
        Ok(Self {
            moves,
            unplayed: tilts.len() - played,
            status: game.status(),
            not_optimal,
            unwinnable,
            is_over_limit,
            rest,
        })
    }
}
