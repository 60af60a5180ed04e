//! `explain --method`.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::{Result, bail};
use carom::puzzle::Board;
use carom::tilt::Method;
use carom_puzzles::draw::lesson::Lesson;

use super::Args;
use crate::failure::{Exit, Failure};
use crate::language::{self, tr, worded};
use crate::memory::{Memory, shortfall};
use crate::meter::Meter;
use crate::options::tilt_limit;
use crate::output;

#[derive(clap::ValueEnum, Clone, Copy)]
pub(super) enum MethodName {
    /// Tilt: the layers and the queue of breadth-first search
    Bfs,
    /// Tilt: the tree of tilts, and why each branch is cut
    Backtrack,
    /// Mirror: the sets that the beams join
    UnionFind,
}

pub(super) fn prepare(args: &Args, name: MethodName, board: &Board, memory: &Memory) -> Result<Lesson> {
    let (solver, exhausted) = (args.solver(memory), |why| memory.exhausted(shortfall(why, memory.for_work())));
    let method = match name {
        MethodName::Bfs => Some(Method::Bfs),
        MethodName::Backtrack => Some(Method::Backtrack),
        MethodName::UnionFind => None,
    };
    match (board, method) {
        (Board::Tilt(board), Some(method)) => {
            let limit = Some(tilt_limit(args.max_tilts, args.problem)).filter(|&limit| limit < usize::MAX);
            let mut meter = Meter::new();
            let lesson = Lesson::tilt(board, method, limit, &[], &solver, |progress| {
                meter.show_search(progress);
                ControlFlow::Continue(())
            });
            Ok(lesson.map_err(exhausted)?)
        }
        (Board::Mirror(board), None) => Ok(Lesson::mirror(board, &[], &solver).map_err(exhausted)?),
        _ => {
            let message = tr!("other-method", puzzle = worded(&board.puzzle()));
            bail!(Failure::new(Exit::BadInput, message).remedy(tr!("other-method-remedy")))
        }
    }
}

pub(super) fn show(args: &Args, lesson: &Lesson) -> io::Result<()> {
    if args.json {
        output::print_json(|out| lesson.write_json(out))
    } else {
        anstream::stdout().write_all(lesson.coloured_text(language::current(), output::width()).as_bytes())
    }
}
