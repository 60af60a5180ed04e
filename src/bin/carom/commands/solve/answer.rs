//! The three ways to print an answer.

use std::io::{self, Write};

use carom::grid::Pos;
use carom::judge::Problem;
use carom::tilt::Moves;

#[derive(Clone, Copy)]
pub(super) enum Format {
    Plain { max_tilts: Option<usize> },
    Json,
    Judge(Problem),
}

fn plural(count: u64) -> &'static str {
    if count == 1 { "" } else { "s" }
}

impl Format {
    pub(super) fn problem(self) -> Option<Problem> {
        if let Self::Judge(problem) = self { Some(problem) } else { None }
    }

    pub(super) fn lists_rotations(self) -> bool {
        matches!(self, Self::Json)
    }

    #[inline]
    pub(super) fn tilts(self, solution: Option<&Moves>, out: &mut impl Write) -> io::Result<()> {
        match (self, solution) {
            (Self::Judge(problem), _) => problem.write_tilts(solution, out),
            (Self::Json, Some(moves)) => {
                writeln!(out, r#"{{"puzzle":"tilt","fewest":{},"moves":"{moves}"}}"#, moves.len())
            }
            (Self::Json, None) => writeln!(out, r#"{{"puzzle":"tilt","fewest":null}}"#),
            (Self::Plain { .. }, Some(moves)) => {
                writeln!(out, "{} tilt{}: {moves}", moves.len(), plural(moves.len() as u64))
            }
            (Self::Plain { max_tilts: Some(most) }, None) => {
                writeln!(out, "impossible within {most} tilt{}", plural(most as u64))
            }
            (Self::Plain { max_tilts: None }, None) => writeln!(out, "impossible"),
        }
    }

    pub(super) fn rotation_count(self, fewest: Option<u64>, out: &mut impl Write) -> io::Result<()> {
        match (self.problem(), fewest) {
            (Some(problem), _) => problem.write_rotations(fewest, out),
            (None, Some(count)) => writeln!(out, "{count} rotation{}", plural(count)),
            (None, None) => writeln!(out, "impossible"),
        }
    }
}

/// Only JSON lists the gargoyles. There may be millions, so they are written as they are counted.
pub(super) fn rotation_list(rotate: Option<&[Pos]>, out: &mut impl Write) -> io::Result<()> {
    let Some(rotate) = rotate else { return writeln!(out, r#"{{"puzzle":"mirror","fewest":null}}"#) };
    write!(out, r#"{{"puzzle":"mirror","fewest":{},"rotate":"#, rotate.len())?;
    let cells = rotate.iter().map(|pos| [pos.row + 1, pos.col + 1]);
    serde::Serializer::collect_seq(&mut serde_json::Serializer::new(&mut *out), cells)?;
    writeln!(out, "}}")
}
