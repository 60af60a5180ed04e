//! Explanations as JSON. The objects begin as those of `carom solve --json` do.

use std::io::{self, Write};

use serde::Serialize;

use super::replay;
use crate::grid::{Axis, Dir, Pos};
use crate::mirror::{self, Beam, Cell, Choice, End, Proof};
use crate::tilt::{self, Reason, Roll, Slip, Stop};

/// An object with these fields in this order, which borrows or owns whatever it is given.
macro_rules! object {
    ($($name:ident: $value:expr),+ $(,)?) => {{
        #[expect(non_camel_case_types, reason = "each field's type is named after the field")]
        mod shape {
            #[derive(serde::Serialize)]
            pub(crate) struct Object<$($name),+> { $(pub(super) $name: $name),+ }
        }
        shape::Object { $($name: $value),+ }
    }};
}
pub(crate) use object;

/// An array whose items are made as they are written, since a large board has millions.
pub(crate) struct List<I>(pub(crate) I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

pub(crate) fn cell(pos: Pos) -> [usize; 2] {
    [pos.row + 1, pos.col + 1]
}

fn cells(cells: &[Pos]) -> impl Serialize {
    List(cells.iter().copied().map(cell))
}

pub(crate) fn letters(moves: &[Dir]) -> String {
    moves.iter().map(|dir| dir.letter()).collect()
}

pub(crate) fn tilt(explanation: &tilt::Explanation, out: impl Write) -> io::Result<()> {
    let (solution, survey) = (explanation.solution.as_ref(), explanation.survey);
    let slip = |slip: Slip| object!(tilt: slip.tilt, better: slip.better.letter());
    let attempt = explanation.attempt.as_ref().map(|attempt| {
        object! {
            moves: letters(&attempt.moves),
            unplayed: attempt.unplayed,
            status: attempt.status.name(),
            not_optimal: attempt.not_optimal.map(slip),
            unwinnable: attempt.unwinnable.map(slip),
            over_limit: attempt.is_over_limit,
            rest: attempt.rest.as_deref().map(letters),
            steps: steps(explanation, &attempt.moves),
        }
    });
    let object = object! {
        puzzle: "tilt",
        fewest: solution.ok().map(|moves| moves.len()),
        moves: solution.ok().map(|moves| letters(moves)),
        targets: targets(&explanation.board),
        steps: steps(explanation, solution.map_or_else(Reason::example, |moves| &moves[..])),
        reason: solution.err().map(|why| reason(why, replay::confines(explanation))),
        optimal_solutions: survey.map(|survey| survey.optimal_solutions),
        positions: survey.map(|survey| survey.positions),
        dead_ends: survey.map(|survey| survey.dead_ends),
        difficulty: survey.and_then(|survey| survey.difficulty),
        attempt: attempt,
    };
    Ok(serde_json::to_writer(out, &object)?)
}

/// `None` for a board with a hole.
pub(crate) fn targets(board: &tilt::Board) -> Option<impl Serialize> {
    let target = |target: &tilt::Target| object!(at: cell(target.pos), colour: target.colour.map(tilt::Colour::name));
    (!board.targets().is_empty()).then(|| List(board.targets().iter().map(target)))
}

fn steps(explanation: &tilt::Explanation, moves: &[Dir]) -> impl Serialize {
    let roll = |roll: &Roll| {
        let (stop, behind) = match roll.stop {
            Stop::Wall => ("wall", None),
            Stop::Behind(marble) => ("marble", Some(object!(colour: marble.colour.name(), at: cell(marble.pos)))),
            Stop::Sank => ("hole", None),
        };
        object!(colour: roll.colour.name(), from: cell(roll.from), to: cell(roll.to), stop: stop, behind: behind)
    };
    let step =
        |step: replay::Step| object!(tilt: step.dir.letter(), rolls: step.rolls.iter().map(roll).collect::<Vec<_>>());
    replay::steps(explanation, moves).map(step).collect::<Vec<_>>()
}

fn reason(reason: &Reason, confines: &[Pos]) -> impl Serialize {
    let (kind, limit, reds_left) = match *reason {
        Reason::OverLimit { limit, .. } => ("over-limit", Some(limit), None),
        Reason::HoleOutOfReach { .. } => ("hole-out-of-reach", None, None),
        Reason::WalledIn { .. } => ("walled-in", None, None),
        Reason::BlueFallsToo { .. } => ("blue-falls-too", None, None),
        Reason::RedsRemain { left, .. } => ("reds-remain", None, Some(left)),
        Reason::Exhausted => ("exhausted", None, None),
        Reason::TargetOutOfReach { .. } => ("target-out-of-reach", None, None),
        Reason::TargetsRemain { .. } => ("targets-remain", None, None),
    };
    let example = reason.example();
    object! {
        kind: kind,
        moves: (!example.is_empty()).then(|| letters(example)),
        needs: limit.map(|_| example.len()),
        limit: limit,
        reds_left: reds_left,
        target: if let Reason::TargetOutOfReach { target, .. } = reason { Some(cell(target.pos)) } else { None },
        targets_left: if let Reason::TargetsRemain { left, .. } = reason { Some(*left) } else { None },
        cells: (!confines.is_empty()).then(|| cells(confines)),
    }
}

pub(crate) fn mirror(explanation: &mirror::Explanation, out: impl Write) -> io::Result<()> {
    let solution = explanation.solution.as_ref().ok();
    let choice = |choice: Choice| object!(rotations: choice.rotations, blocked: choice.is_blocked);
    let groups = solution.map(|solution| {
        List(solution.groups.iter().map(
            |group| object!(gargoyles: cells(&group.gargoyles), kept: choice(group.kept), turned: choice(group.turned)),
        ))
    });
    let attempt = explanation.attempt.as_ref().map(|attempt| {
        let failing = List(attempt.failing.iter().copied().map(beam));
        object!(rotate: cells(&attempt.rotate), solved: attempt.failing.is_empty(), failing: failing)
    });
    let object = object! {
        puzzle: "mirror",
        fewest: solution.map(|solution| solution.rotate.len()),
        rotate: solution.map(|solution| cells(&solution.rotate)),
        groups: groups,
        tied_groups: solution.map(mirror::Solution::tied_groups),
        optimal_solutions: optimal_rotations(solution),
        difficulty: solution.map(mirror::Solution::difficulty),
        proof: explanation.solution.as_ref().err().map(proof),
        attempt: attempt,
    };
    Ok(serde_json::to_writer(out, &object)?)
}

/// The number of optimal solutions, unless it is so large that many JSON readers would round it.
pub(crate) fn optimal_rotations(solution: Option<&mirror::Solution>) -> Option<u64> {
    solution.map(mirror::Solution::tied_groups).map_or(Some(0), |tied| (tied <= 53).then(|| 1 << tied))
}

fn beam(beam: Beam) -> impl Serialize {
    let end = match beam.end {
        End::Face => "face",
        End::Side => "side",
        End::Obstacle => "obstacle",
    };
    object!(from: cell(beam.from), leaves: beam.leaves.letter(), to: cell(beam.to), arrives: beam.arrives.letter(), end: end)
}

fn proof(proof: &Proof) -> impl Serialize {
    let facing = |axis: Axis| Cell::gargoyle(axis).symbol();
    let links = proof.links.iter().map(move |link| {
        let Beam { from, leaves, to, arrives, .. } = link.beam;
        object! {
            from: cell(from), leaves: leaves.letter(), to: cell(to), arrives: arrives.letter(),
            lit: link.is_lit, facing: facing(link.facing),
        }
    });
    object! {
        kind: if proof.obstacles.is_some() { "obstacles" } else { "loop" },
        first: cell(proof.first),
        facing: facing(proof.facing),
        links: List(links),
        obstacles: proof.obstacles.map(|beams| beams.map(beam)),
    }
}
