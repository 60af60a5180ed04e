//! Playing and solving mirror.

use carom_prose::say;
use carom_puzzles::draw::diagram::{Diagram, proof_sentences};
use carom_puzzles::draw::sentences;
use carom_puzzles::grid::Pos;
use carom_puzzles::mirror::{Board, BoardError, Explanation, Game, Proof, Solution};
use serde::Serialize;

use crate::is_drawn;
use crate::prose::Prose;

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
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MirrorAnswer"))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Answer {
    fewest: Option<usize>,
    rotate: Vec<Spot>,
    groups: Vec<Vec<Spot>>,
    group_costs: Vec<Prose>,
    survey: Option<Prose>,
    difficulty: Option<u64>,
    proof: Option<Prose<Vec<Step>>>,
    proof_diagram: Option<Diagram>,
    /// The gargoyle that each step of the proof is about, from step 1 on.
    proof_subjects: Vec<Spot>,
}

pub(crate) fn answer(Explanation { board, solution, .. }: &Explanation) -> Answer {
    let is_drawn = is_drawn(board.size());
    match solution {
        Ok(solution) if is_drawn => Answer {
            fewest: Some(solution.rotate.len()),
            rotate: spots(&solution.rotate),
            groups: solution.groups.iter().map(|group| spots(&group.gargoyles)).collect(),
            group_costs: solution
                .groups
                .iter()
                .take(MOST_DESCRIBED)
                .map(|group| Prose::new(|words| sentences::group_costs(words, group)))
                .collect(),
            survey: Some(survey(solution)),
            difficulty: Some(solution.difficulty()),
            ..Answer::default()
        },
        Ok(solution) => {
            Answer { fewest: Some(solution.rotate.len()), survey: Some(survey(solution)), ..Answer::default() }
        }
        Err(proof) => Answer {
            proof: Some(Prose::new(|words| proof_sentences(words, proof))),
            proof_diagram: is_drawn.then(|| Diagram::proof(board, proof)),
            proof_subjects: if is_drawn { subjects(proof) } else { Vec::new() },
            ..Answer::default()
        },
    }
}

/// The last step draws its conclusion where the chain ends, which for a loop is where it began.
fn subjects(proof: &Proof) -> Vec<Spot> {
    let mut chain = vec![proof.first];
    chain.extend(proof.links.iter().map(|link| link.beam.to));
    chain.extend(chain.last().copied());
    spots(&chain)
}

fn survey(solution: &Solution) -> Prose {
    Prose::new(|words| {
        format!(
            "{} {}",
            say!(words, "mirror-groups", n = solution.groups.len()),
            sentences::optimal_solutions(words, solution)
        )
    })
}

pub(crate) fn game(board: Board, rotated: &[Pos]) -> Result<Game, BoardError> {
    let mut game = Game::new(board);
    rotated.iter().try_for_each(|&gargoyle| game.rotate(gargoyle)).map(|()| game)
}
