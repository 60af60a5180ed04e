//! Playing and solving mirror.

use std::collections::BTreeSet;

use carom::draw::diagram::{Diagram, proof_sentences};
use carom::grid::Pos;
use carom::mirror::{Board, Choice, Explanation, Group, Solution};
use carom::say;
use serde::Serialize;

use crate::prose::{Prose, prose};
use crate::{MEMORY_BUDGET, is_drawn};

/// The most groups that get a sentence: one for each letter.
const MOST_DESCRIBED: usize = 26;

/// A row and a column, counted from 0.
pub(crate) type Spot = (usize, usize);

/// A sentence of a proof, with its number unless it stands for steps that are left out.
type Step = (Option<usize>, String);

fn spots(cells: &[Pos]) -> Vec<Spot> {
    cells.iter().map(|pos| (pos.row, pos.col)).collect()
}

/// A board that is too large to draw gets the count and the sentences, and no cells.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Answer {
    fewest: Option<usize>,
    rotate: Vec<Spot>,
    groups: Vec<Vec<Spot>>,
    group_costs: Vec<Prose>,
    survey: Option<Prose>,
    proof: Option<Prose<Vec<Step>>>,
    proof_diagram: Option<Diagram>,
}

pub(crate) fn explain(board: &Board) -> Result<Explanation, Prose> {
    let explanation = (board.explain_memory() <= MEMORY_BUDGET).then(|| board.explain(None).ok());
    explanation.flatten().ok_or_else(|| prose!("search-out-of-memory", mebibytes = MEMORY_BUDGET >> 20, n = 0))
}

pub(crate) fn answer(Explanation { board, solution, .. }: &Explanation) -> Answer {
    let is_drawn = is_drawn(board.size());
    match solution {
        Ok(solution) if is_drawn => Answer {
            fewest: Some(solution.rotate.len()),
            rotate: spots(&solution.rotate),
            groups: solution.groups.iter().map(|group| spots(&group.gargoyles)).collect(),
            group_costs: solution.groups.iter().take(MOST_DESCRIBED).map(costs).collect(),
            survey: Some(survey(solution)),
            ..Answer::default()
        },
        Ok(solution) => {
            Answer { fewest: Some(solution.rotate.len()), survey: Some(survey(solution)), ..Answer::default() }
        }
        Err(proof) => Answer {
            proof: Some(Prose::new(|words| proof_sentences(words, proof))),
            proof_diagram: is_drawn.then(|| Diagram::proof(board, proof)),
            ..Answer::default()
        },
    }
}

fn costs(group: &Group) -> Prose {
    Prose::new(|words| {
        let cost = |choice: Choice| {
            say!(words, if choice.is_blocked { "mirror-blocked" } else { "rotations" }, n = choice.rotations)
        };
        let (size, first) = (group.gargoyles.len(), format!("({})", group.gargoyles[0]));
        say!(words, "mirror-group", n = size, at = first, kept = cost(group.kept), turned = cost(group.turned))
    })
}

fn survey(solution: &Solution) -> Prose {
    let solutions = match solution.tied_groups() {
        tied @ ..64 => (1u64 << tied).to_string(),
        tied => format!("2^{tied}"),
    };
    Prose::new(|words| {
        let optimal = say!(words, "mirror-optimal", solutions = solutions.as_str());
        format!("{} {optimal}", say!(words, "mirror-groups", n = solution.groups.len()))
    })
}

/// A gargoyle to rotate next, on the way from `rotated` to the nearest optimal solution.
pub(crate) fn hint(board: &Board, rotated: &[Pos]) -> Option<Spot> {
    let solution = explain(board).ok()?.solution.ok()?;
    let (best, rotated) = (BTreeSet::from_iter(&solution.rotate), BTreeSet::from_iter(rotated));
    let next = solution.groups.iter().find_map(|group| {
        let (wrong, right): (Vec<&Pos>, Vec<&Pos>) =
            group.gargoyles.iter().partition(|pos| best.contains(pos) != rotated.contains(pos));
        // A tied group's other state is as good, and what is right for one state is wrong for the other.
        if group.is_tied() && right.len() < wrong.len() { right } else { wrong }.first().copied()
    })?;
    Some((next.row, next.col))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_accepts_either_optimal_state_of_a_tied_group() {
        let board: Board = "V.H".parse().unwrap();
        let (left, right) = (Pos::new(0, 0), Pos::new(0, 2));
        assert!(hint(&board, &[]).is_some());
        assert_eq!(hint(&board, &[left]), None);
        assert_eq!(hint(&board, &[right]), None);
        assert!(hint(&board, &[left, right]).is_some());
    }
}
