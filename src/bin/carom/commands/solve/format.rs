//! The three ways to print an answer.

use std::io::{self, Write};

use carom::judge::Problem;
use carom::puzzle::{Answer, Detail};

#[derive(Clone, Copy)]
pub(super) enum Format {
    Plain { max_tilts: Option<usize> },
    Json,
    Judge(Problem),
}

impl Format {
    pub(super) fn problem(self) -> Option<Problem> {
        if let Self::Judge(problem) = self { Some(problem) } else { None }
    }

    pub(super) fn detail(self) -> Detail {
        if matches!(self, Self::Json) { Detail::Solution } else { Detail::Count }
    }

    #[inline]
    pub(super) fn write(self, answer: &Answer, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Plain { max_tilts } => write_plain(answer, max_tilts, out),
            Self::Json => write_json(answer, out),
            Self::Judge(problem) => problem.write_answer(answer, out),
        }
    }
}

/// `max_tilts` is the limit under which the answer was found.
fn write_plain(answer: &Answer, max_tilts: Option<usize>, out: &mut impl Write) -> io::Result<()> {
    let plural = |count: u64| if count == 1 { "" } else { "s" };
    match (answer, answer.fewest(), max_tilts) {
        (Answer::Tilts(_), Some(0), _) => writeln!(out, "0 tilts"),
        (Answer::Tilts(Some(moves)), Some(count), _) => writeln!(out, "{count} tilt{}: {moves}", plural(count)),
        (Answer::Tilts(_), None, Some(most)) => writeln!(out, "impossible within {most} tilt{}", plural(most as u64)),
        (_, Some(count), _) => writeln!(out, "{count} rotation{}", plural(count)),
        (_, None, _) => writeln!(out, "impossible"),
    }
}

fn write_json(answer: &Answer, out: &mut impl Write) -> io::Result<()> {
    match (answer, answer.fewest()) {
        (Answer::Tilts(Some(moves)), _) => {
            writeln!(out, r#"{{"puzzle":"tilt","fewest":{},"moves":"{moves}"}}"#, moves.len())
        }
        (Answer::Tilts(None), _) => writeln!(out, r#"{{"puzzle":"tilt","fewest":null}}"#),
        (Answer::Rotations(Some(rotate)), _) => {
            write!(out, r#"{{"puzzle":"mirror","fewest":{},"rotate":["#, rotate.len())?;
            for (index, pos) in rotate.iter().enumerate() {
                write!(out, "{}[{pos}]", if index == 0 { "" } else { "," })?;
            }
            writeln!(out, "]}}")
        }
        (_, Some(count)) => writeln!(out, r#"{{"puzzle":"mirror","fewest":{count}}}"#),
        (_, None) => writeln!(out, r#"{{"puzzle":"mirror","fewest":null}}"#),
    }
}
