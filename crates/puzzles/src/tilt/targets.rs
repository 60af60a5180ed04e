//! Boards whose goal is marbles on targets.

use super::board::{PieceCounts, is_walled};
use super::goal::Goal;
use super::{Board, BoardError, Cell, Colour, Target};
use crate::grid::{Grid, Pos, Size, scan};

impl Board {
    /// A board that is won when every target holds a marble that it takes. That may be so from the start.
    ///
    /// ```
    /// # use carom_puzzles as carom;
    /// use carom::grid::{Pos, Size};
    /// use carom::tilt::{Board, Cell, Target};
    ///
    /// let cell = |pos: Pos| if pos.col == 0 { Cell::Red } else { Cell::Floor };
    /// let board = Board::with_targets(Size::new(2, 3), cell, [Target::new(Pos::new(0, 2), None)])?;
    /// assert_eq!(board, "R..\nR..\ntarget 1,3".parse()?);
    /// assert_eq!(board.solve()?, Some("R".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it has a hole, no target or too many cells, or a target is off the board, on a wall or given twice.
    pub fn with_targets(
        size: Size,
        cell: impl FnMut(Pos) -> Cell,
        targets: impl IntoIterator<Item = Target>,
    ) -> Result<Self, BoardError> {
        match size.area() {
            0..=Self::MAX_CELLS => {
                Self::from_grid_and_targets(Grid::from_fn(size, cell), targets.into_iter().collect())
            }
            _ => Err(BoardError::TooLarge),
        }
    }

    pub(crate) fn from_grid_and_targets(grid: Grid<Cell>, mut targets: Vec<Target>) -> Result<Self, BoardError> {
        targets.sort_unstable();
        for (index, &Target { pos, .. }) in targets.iter().enumerate() {
            match grid.get(pos) {
                None => return Err(BoardError::TargetOffBoard(pos)),
                Some(Cell::Wall) => return Err(BoardError::TargetOnWall(pos)),
                Some(_) if index > 0 && targets[index - 1].pos == pos => return Err(BoardError::TargetTwice(pos)),
                Some(_) => {}
            }
        }
        let count = |cell: Cell| scan::count(grid.text(), [cell as u8]) as u32;
        match [Cell::Red, Cell::Blue, Cell::Hole].map(count) {
            _ if targets.is_empty() => Err(BoardError::NoTarget),
            [reds, blues, holes @ 0] => Ok(Self {
                counts: PieceCounts { reds, blues, holes, walled: is_walled(&grid) },
                goal: Goal::Rest(targets.into()),
                grid,
            }),
            _ => Err(BoardError::HoleAndTargets),
        }
    }

    /// The board of these cells whose goal is the targets, or the hole if there are none.
    pub(crate) fn of(grid: Grid<Cell>, targets: &[Target]) -> Result<Self, BoardError> {
        if targets.is_empty() { Self::from_grid(grid) } else { Self::from_grid_and_targets(grid, targets.to_vec()) }
    }

    /// The targets, in reading order. A board with a hole has none.
    pub fn targets(&self) -> &[Target] {
        match &self.goal {
            Goal::SinkReds => &[],
            Goal::Rest(targets) => targets,
        }
    }

    pub(crate) fn target_at(&self, pos: Pos) -> Option<Target> {
        self.targets().binary_search_by_key(&pos, |target| target.pos).ok().map(|index| self.targets()[index])
    }

    /// Whether it can matter which colour a marble has.
    pub(crate) fn needs_colours(&self) -> bool {
        let excludes_a_marble = |target: &Target| match target.colour {
            None => false,
            Some(Colour::Red) => self.counts.blues > 0,
            Some(Colour::Blue) => self.counts.reds > 0,
        };
        match &self.goal {
            Goal::SinkReds => true,
            Goal::Rest(targets) => targets.iter().any(excludes_a_marble),
        }
    }

    /// Whether it is won before any tilt.
    pub(crate) fn starts_won(&self) -> bool {
        let is_met = |target: &Target| self.grid.at(target.pos).marble().is_some_and(|colour| target.takes(colour));
        !self.targets().is_empty() && self.targets().iter().all(is_met)
    }
}
