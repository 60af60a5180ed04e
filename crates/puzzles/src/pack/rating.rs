use crate::draw::json::{cell, letters, optimal_rotations};
use crate::puzzle::Explanation;

/// What a pack says of a level. A thousand of these fit where as many explanations would not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    pub fewest: Option<usize>,
    pub moves: Option<String>,
    /// Rows and columns, counted from 1.
    pub rotate: Option<Vec<[u8; 2]>>,
    pub difficulty: Option<u64>,
    /// See [`Explanation::difficulty_key`].
    pub key: (u64, usize),
    pub(super) optimal_solutions: Option<u64>,
    pub(super) positions: Option<usize>,
    pub(super) dead_ends: Option<usize>,
}

impl Rating {
    /// `explanation` is that of a level, whose rows and columns are few.
    pub fn of(explanation: &Explanation) -> Self {
        let (fewest, difficulty, key) = (explanation.fewest(), explanation.difficulty(), explanation.difficulty_key());
        let rating = Self { fewest, difficulty, key, ..Self::default() };
        match explanation {
            Explanation::Tilt(tilt) => Self {
                moves: tilt.solution.as_ref().ok().map(|moves| letters(moves)),
                optimal_solutions: tilt.survey.map(|survey| survey.optimal_solutions),
                positions: tilt.survey.map(|survey| survey.positions),
                dead_ends: tilt.survey.map(|survey| survey.dead_ends),
                ..rating
            },
            Explanation::Mirror(mirror) => {
                let solution = mirror.solution.as_ref().ok();
                let narrow = |&pos| cell(pos).map(|index| index as u8);
                let rotate = solution.map(|solution| solution.rotate.iter().map(narrow).collect());
                Self { rotate, optimal_solutions: optimal_rotations(solution), ..rating }
            }
        }
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> u64 {
        (size_of::<Self>() + 2 * self.fewest.unwrap_or(0)) as u64
    }
}
