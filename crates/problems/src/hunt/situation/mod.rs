//! What happens in the game of a board. A failure is put down to a situation only if the program is right without it.

mod contrast;
mod mirror;
mod tilt;
mod twins;

use carom_prose::{Words, say};
use carom_puzzles::grid::Dir;
use carom_puzzles::puzzle::Board;

pub(super) use self::contrast::{Comparison, Contrast};
pub(super) use self::twins::is_right_without;
use crate::judge::Case;

/// Where a situation is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scope {
    /// In the board as a whole.
    Board,
    /// In some tilt that a search gets to before it has the answer.
    Reached,
    /// In a tilt of every shortest win.
    Needed,
}

/// Of two that tell as much, the earlier in this order is the simpler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Situation {
    /// The number of the tilt's direction, if it is about one only.
    dir: Option<usize>,
    scope: Scope,
    /// `messages/en/situations.ftl` says what each means.
    pub(super) name: &'static str,
    /// For a board that is won late: how many tilts it needs at least.
    tilts: usize,
}

impl Situation {
    /// The fewest tilts of a win that counts as late.
    const LATE: usize = 4;

    pub(super) const fn new(scope: Scope, name: &'static str) -> Self {
        Self { dir: None, scope, name, tilts: 0 }
    }

    /// All those of a board.
    pub(super) fn all_of(case: &Case) -> Vec<Self> {
        let size = case.board().size();
        let (mut all, facts) = match case.board() {
            Board::Tilt(board) => tilt::situations(board, case.problem().max_tilts()),
            Board::Mirror(board) => (Vec::new(), mirror::facts(board, case.number())),
        };
        let facts = facts.into_iter().chain([("wide", size.cols > size.rows), ("tall", size.rows > size.cols)]);
        all.extend(facts.filter(|&(_, holds)| holds).map(|(name, _)| Self::new(Scope::Board, name)));
        all
    }

    /// Those, and one for each number of tilts that its win takes at least.
    fn with_lengths(case: &Case) -> Vec<Self> {
        let moves = case.board().as_tilt().and_then(|board| board.solve().ok()?);
        let fewest =
            moves.map(|moves| moves.len()).filter(|&tilts| case.problem().max_tilts().is_none_or(|most| tilts <= most));
        let lengths =
            (Self::LATE..=fewest.unwrap_or(0)).map(|tilts| Self { tilts, ..Self::new(Scope::Board, "late-win") });
        Self::all_of(case).into_iter().chain(lengths).collect()
    }

    /// The words that follow "boards".
    pub(super) fn describe(self, words: &Words) -> String {
        let what = say!(words, &format!("situation-{}", self.name), tilts = self.tilts);
        let dir = self.dir.map_or("any".to_owned(), |dir| Dir::ALL[dir].to_string());
        match self.scope {
            Scope::Board => what,
            Scope::Reached => say!(words, "scope-reached", what = what, dir = dir),
            Scope::Needed => say!(words, "scope-needed", what = what, dir = dir),
        }
    }
}
