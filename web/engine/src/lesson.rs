//! A method at work on a board, as `carom explain --method` shows it.

use std::ops::ControlFlow;

use carom_puzzles::draw::lesson::{Lesson, Script};
use carom_puzzles::puzzle::Board;
use carom_puzzles::tilt::Method;

use crate::prose::{Prose, prose};
use crate::{SOLVER, out_of_memory};

pub(crate) fn script(board: &Board, method: &str, opened: &[u64]) -> Result<Prose<Script>, Prose> {
    let search = |board, method| Lesson::tilt(board, method, None, opened, &SOLVER, |_| ControlFlow::Continue(()));
    let lesson = match (board, method) {
        (Board::Tilt(board), "bfs") => search(board, Method::Bfs),
        (Board::Tilt(board), "backtrack") => search(board, Method::Backtrack),
        (Board::Mirror(board), "union-find") => Lesson::mirror(board, opened, &SOLVER),
        _ => return Err(prose!("read-other", detail = method)),
    };
    let lesson = lesson.map_err(out_of_memory)?;
    Ok(Prose::by_language(|language| lesson.script(language)))
}
