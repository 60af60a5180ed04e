use std::ops::RangeInclusive;

use super::generate::Generator;
use super::{Record, Template};
use crate::grid::Size;
use crate::order::{Boards, NumberOrRange, Recipe, Refusal, SeededRng, Unmet};
use crate::tilt::{Board, Cell, Colour};

/// The most rows or columns of a board to order.
const MOST_SIDE: usize = 1024;

/// A description of the tilt boards to make. Without a template, they have an outer wall, and one hole
/// unless they have targets.
///
/// ```
/// # use carom_puzzles as carom;
/// use carom::grid::Size;
/// use carom::tilt::Order;
///
/// let mut boards = Order::new(Size::new(8, 8)).fewest(12).unique().boards(7)?;
/// let board = boards.next_board(|| true)?;
/// assert_eq!(board.solve()?.map(|moves| moves.len()), Some(12));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Order {
    pub(super) size: Size,
    /// `None` asks for impossible boards.
    pub(super) fewest: Option<RangeInclusive<usize>>,
    pub(super) template: Option<Template>,
    pub(super) reds: RangeInclusive<usize>,
    pub(super) blues: RangeInclusive<usize>,
    pub(super) walls: Option<RangeInclusive<usize>>,
    pub(super) targets: Vec<Option<Colour>>,
    pub(super) is_unique: bool,
    pub(super) is_tight: bool,
}

impl Order {
    /// Boards that can be won, with one red and one blue marble. `size` counts the outer wall.
    pub const fn new(size: Size) -> Self {
        Self {
            size,
            fewest: Some(1..=usize::MAX),
            template: None,
            reds: 1..=1,
            blues: 1..=1,
            walls: None,
            targets: Vec::new(),
            is_unique: false,
            is_tight: false,
        }
    }

    /// Boards that can be won and that keep the template's fixed cells. If it has no red marble, no blue one or no
    /// hole, each board gets one. The numbers of marbles and walls include the fixed ones.
    ///
    /// ```
    /// # use carom_puzzles as carom;
    /// use carom::tilt::Order;
    ///
    /// let order = Order::from_template("????\n?O??\n????".parse()?).reds(1..=2).walls(0..=2).fewest(5..=9);
    /// assert_eq!(order.boards(1)?.next_board(|| true)?.size().to_string(), "3x4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_template(template: Template) -> Self {
        let (reds, blues) = (template.count(Cell::Red).max(1), template.count(Cell::Blue).max(1));
        let order = Self::new(template.size()).reds(reds).blues(blues);
        Self { template: Some(template), ..order }.targets([])
    }

    /// Boards whose fewest tilts are this number, or in this range.
    pub fn fewest(self, tilts: impl NumberOrRange) -> Self {
        Self { fewest: Some(tilts.into_range()), ..self }
    }

    /// Boards that no number of tilts wins.
    pub const fn impossible(mut self) -> Self {
        self.fewest = None;
        self
    }

    /// Sets the number of red marbles, or a range of them.
    pub fn reds(self, reds: impl NumberOrRange) -> Self {
        Self { reds: reds.into_range(), ..self }
    }

    /// Sets the number of blue marbles, or a range of them.
    pub fn blues(self, blues: impl NumberOrRange) -> Self {
        Self { blues: blues.into_range(), ..self }
    }

    /// Sets the number of walls other than an outer wall, or a range of them.
    pub fn walls(self, walls: impl NumberOrRange) -> Self {
        Self { walls: Some(walls.into_range()), ..self }
    }

    /// Boards with a target for each of these colours, or for any marble, besides those of a template. They have no hole.
    /// If the marbles that are set so far could not fill the targets, there are more.
    pub fn targets(mut self, colours: impl IntoIterator<Item = Option<Colour>>) -> Self {
        self.targets = colours.into_iter().collect();
        let [all, reds, blues] = self.marbles_needed();
        let blues = blues.max(*self.blues.end());
        let reds = reds.max(*self.reds.end()).max(all.saturating_sub(blues));
        let raised = |range: RangeInclusive<usize>, needed| if needed > *range.end() { needed..=needed } else { range };
        Self { reds: raised(self.reds, reds), blues: raised(self.blues, blues), ..self }
    }

    /// How many marbles the targets take: in all, red ones, and blue ones.
    fn marbles_needed(&self) -> [usize; 3] {
        let fixed = self.template.iter().flat_map(|template| &template.targets).map(|target| target.colour);
        let colours = fixed.chain(self.targets.iter().copied());
        let count = |wanted| colours.clone().filter(|&colour| colour == Some(wanted)).count();
        [colours.clone().count(), count(Colour::Red), count(Colour::Blue)]
    }

    /// Boards with exactly one shortest solution.
    pub const fn unique(mut self) -> Self {
        self.is_unique = true;
        self
    }

    /// Boards on which taking away any inner wall or any blue marble changes the answer, unless the template fixes it.
    pub const fn tight(mut self) -> Self {
        self.is_tight = true;
        self
    }

    /// Whether it has a template, targets, a number of walls or a range of marbles, as levels for a player do. Its boards
    /// are then more than just different: they differ in over two cells, and the last halves of their solutions differ.
    pub fn is_for_levels(&self) -> bool {
        let marbles_vary = [&self.reds, &self.blues].iter().any(|range| range.start() != range.end());
        self.template.is_some() || self.walls.is_some() || !self.targets.is_empty() || marbles_vary
    }

    /// Starts making boards.
    ///
    /// # Errors
    /// If it is plain that no board fits, or the size is over 1024x1024.
    pub fn boards(&self, seed: u64) -> Result<Boards<Board>, Unmet> {
        Ok(Boards::new(self.generator()?, seed))
    }

    /// One try at a board, of bounded length and on this thread. It remembers no earlier boards, and so costs less than
    /// [`Order::boards`] where each board has an order of its own. `None` if the try fails, or no board can fit.
    pub fn try_once(&self, rng: &mut SeededRng) -> Option<Board> {
        self.generator().ok()?.attempt(rng, &|| true)
    }

    pub(super) fn is_pair(&self) -> bool {
        self.template.is_none() && self.targets.is_empty() && self.reds == (1..=1) && self.blues == (1..=1)
    }

    fn generator(&self) -> Result<Generator, Refusal> {
        let (size, marbles) = (self.size, self.reds.end().saturating_add(*self.blues.end()));
        let (needed, allowed) = (self.marbles_needed(), [marbles, *self.reds.end(), *self.blues.end()]);
        let mut ranges = [&self.reds, &self.blues].into_iter().chain(&self.walls);
        let generator = match () {
            () if size.rows.max(size.cols) > MOST_SIDE => Err(Refusal::SideTooLong(MOST_SIDE)),
            () if ranges.any(RangeInclusive::is_empty) => Err(Refusal::EmptyRange),
            () if needed.into_iter().zip(allowed).any(|(needed, most)| needed > most) => Err(Refusal::TooFewMarbles),
            () if *self.reds.end() == 0 => Err(Refusal::NoRed),
            () => Generator::new(self),
        }?;
        let room = if self.template.is_some() { size } else { size.inner() }.area();
        // A shortest solution repeats no position, and each marble is on a cell or gone.
        let positions = room.saturating_pow(marbles.min(64) as u32);
        match (&self.fewest, Record::of_size(size).filter(|record| record.is_proved && self.is_pair())) {
            (None, _) if self.is_unique => Err(Refusal::UniqueAndImpossible),
            (Some(tilts), _) if tilts.is_empty() || *tilts.end() == 0 => Err(Refusal::NoTilts),
            (Some(tilts), Some(record)) if *tilts.start() > record.tilts => {
                Err(Refusal::BeyondRecord(size, record.tilts))
            }
            (Some(tilts), _) if *tilts.start() > positions => Err(Refusal::TooFewPositions(size)),
            _ => Ok(generator),
        }
    }
}
