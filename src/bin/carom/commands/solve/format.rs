//! What is worked out for a board, and how it is printed.

use std::io::{self, Write};
use std::ops::ControlFlow;

use carom::draw::Report;
use carom::judge::Problem;
use carom::puzzle::{Answer, Board, Detail, ExplainError, Explanation};
use carom::tilt::{Progress, Solver, Unfinished};
use serde::Serializer;

#[derive(Clone, Copy)]
pub(super) enum Format {
    Plain {
        max_tilts: Option<usize>,
    },
    Json,
    Judge(Problem),
    /// For `explain --json`.
    Evidence(Option<Problem>),
}

pub(super) enum Outcome {
    Answer(Answer),
    Explanation(Explanation),
}

impl Outcome {
    /// Whether more memory would add nothing to it.
    #[inline]
    pub(super) fn is_whole(&self) -> bool {
        !matches!(self, Self::Explanation(Explanation::Tilt(explanation)) if explanation.survey.is_none())
    }
}

impl Format {
    pub(super) fn problem(self) -> Option<Problem> {
        match self {
            Self::Judge(problem) | Self::Evidence(Some(problem)) => Some(problem),
            Self::Plain { .. } | Self::Json | Self::Evidence(None) => None,
        }
    }

    pub(super) fn detail(self) -> Detail {
        if matches!(self, Self::Json | Self::Evidence(_)) { Detail::Solution } else { Detail::Count }
    }

    #[inline]
    pub(super) fn work_out(
        self,
        board: &Board,
        solver: &Solver,
        watch: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<Outcome, Unfinished> {
        if !matches!(self, Self::Evidence(_)) {
            return board.solve_watched(solver, self.detail(), watch).map(Outcome::Answer);
        }
        board.explain_watched(solver, None, watch).map(Outcome::Explanation).map_err(|error| match error {
            ExplainError::Unfinished(unfinished) => unfinished,
            _ => unreachable!("only an attempt can be refused"),
        })
    }

    #[inline]
    pub(super) fn write(self, outcome: Outcome, out: &mut impl Write) -> io::Result<()> {
        let answer = &match outcome {
            Outcome::Answer(answer) => answer,
            Outcome::Explanation(explanation) => {
                return Report::from(explanation).write_json(&mut *out).and_then(|()| writeln!(out));
            }
        };
        match self {
            Self::Plain { max_tilts } => write_plain(answer, max_tilts, out),
            Self::Json | Self::Evidence(_) => write_json(answer, out),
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
            write!(out, r#"{{"puzzle":"mirror","fewest":{},"rotate":"#, rotate.len())?;
            serde_json::Serializer::new(&mut *out).collect_seq(rotate.iter().map(|pos| [pos.row + 1, pos.col + 1]))?;
            writeln!(out, "}}")
        }
        (_, Some(count)) => writeln!(out, r#"{{"puzzle":"mirror","fewest":{count}}}"#),
        (_, None) => writeln!(out, r#"{{"puzzle":"mirror","fewest":null}}"#),
    }
}
