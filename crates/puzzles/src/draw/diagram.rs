//! A lit mirror board as plain data, for the web page to draw in its own way.

use serde::Serialize;

use super::lighting::{Light, LitBoard, corners};
use crate::mirror::{Board, Proof};
use carom_prose::Words;

/// One path of light.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Ray {
    /// Where it starts, turns and ends, as `(x, y)` in cells from the middle of the first cell.
    pub corners: Vec<(f64, f64)>,
    /// `good`, `failing`, or `forbidden` for a path that must stay dark.
    #[cfg_attr(feature = "typescript", ts(as = "Light"))]
    pub light: &'static str,
    /// The step of the proof that speaks of it.
    pub step: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Diagram {
    /// With the gargoyles facing as they are to be shown.
    pub rows: Vec<String>,
    pub rays: Vec<Ray>,
    /// The row and column of each gargoyle of a proof, and the step that decides it.
    pub steps: Vec<(usize, usize, usize)>,
}

impl Diagram {
    /// The board as it stands, with its beams.
    pub fn lit(board: Board) -> Self {
        Self::new(&LitBoard::lit(board, &[]), std::iter::empty())
    }

    /// The chain of a proof, numbered like [`proof_sentences`].
    pub fn proof(board: &Board, proof: &Proof) -> Self {
        // The links come first, then the beams into obstacles with which the proof opens and ends.
        let last = proof.links.len() + 2;
        Self::new(&LitBoard::proof(board, proof), (2..last).chain([1, last]))
    }

    fn new(lit: &LitBoard, mut steps: impl Iterator<Item = usize>) -> Self {
        let rays = lit.beams.iter().map(|&(beam, light)| Ray {
            corners: corners(&lit.board, beam),
            light: match light {
                Light::Good => "good",
                Light::Failing => "failing",
                Light::Forbidden => "forbidden",
            },
            step: steps.next(),
        });
        Self {
            rows: lit.board.grid.rows().map(|row| String::from_utf8_lossy(row).into_owned()).collect(),
            rays: rays.collect(),
            steps: lit.badges.iter().filter_map(|(pos, badge)| Some((pos.row, pos.col, badge.step?))).collect(),
        }
    }
}

/// The sentences of a proof with their numbers. Of a long one, the beginning and the end.
pub fn proof_sentences(words: &Words, proof: &Proof) -> Vec<(Option<usize>, String)> {
    super::text::mirror::proof_steps(words, proof)
}
