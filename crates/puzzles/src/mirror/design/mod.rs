//! Mirror boards to order.
//!
//! Nearly every random board is impossible, so a board is first built solved, and its gargoyles are then turned out
//! of place. An impossible board is a solvable one with a single cell changed.

mod levels;
mod shapes;

use super::{Board, Cell, Group, Proof};
use crate::grid::{Grid, Pos, Size, Symbol};
use crate::order::{Boards, KeepGoing, Likeness, NumberOrRange, Recipe, Refusal, SMALL_SPACE, Unmet};
use crate::work::SeededRng;

/// The most cells of a board to order: as many as 4096x4096.
const MOST_CELLS: usize = 1 << 24;
/// A longer row could not be read back.
const MOST_COLS: usize = 1 << 20;
/// Densities are held in millionths, so that they mean the same on every machine.
const FULL: usize = 1_000_000;
/// A conflict counts as small if its proof has at most this many links.
const SMALL_PROOF: usize = 8;
/// For a level, boards of this many cells in all are drawn before a dull one will do.
const CELLS_FOR_A_LEVEL: usize = 20_000;

/// The overall form of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// All kinds of piece, spread evenly.
    #[default]
    Mixed,
    /// One beam that winds over the whole board.
    Snake,
    /// All gargoyles in one group.
    OneGroup,
    /// Many groups, none of more than six gargoyles.
    SmallGroups,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Answer {
    Any,
    /// The least and the most rotations.
    Within(usize, usize),
    Impossible,
}

/// A description of the mirror boards to make. Each has at least one gargoyle.
///
/// ```
/// # use carom_puzzles as carom;
/// use carom::grid::Size;
/// use carom::mirror::Order;
///
/// let board = Order::new(Size::new(20, 30)).fewest(25).boards(7)?.next_board(|| true)?;
/// assert_eq!(board.fewest_rotations(), Some(25));
/// # Ok::<(), carom::order::Unmet>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Order {
    size: Size,
    density: Option<usize>,
    shape: Shape,
    answer: Answer,
    is_unique: bool,
    is_tight: bool,
}

impl Order {
    /// Boards that can be solved.
    pub const fn new(size: Size) -> Self {
        Self { size, density: None, shape: Shape::Mixed, answer: Answer::Any, is_unique: false, is_tight: false }
    }

    /// About this share of the cells, from 0 to 1, holds a piece. A snake has only the pieces that it needs.
    pub fn density(self, share: f64) -> Self {
        Self { density: Some((share.clamp(0.0, 1.0) * FULL as f64).round() as usize), ..self }
    }

    /// Sets the overall form.
    pub const fn shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// Boards whose fewest rotations are this number, or in this range.
    pub fn fewest(self, rotations: impl NumberOrRange) -> Self {
        let (least, most) = rotations.into_range().into_inner();
        Self { answer: Answer::Within(least, most), ..self }
    }

    /// Boards with exactly one best solution.
    pub const fn unique(self) -> Self {
        Self { is_unique: true, ..self }
    }

    /// Boards without a mirror or an obstacle that no beam can touch.
    pub const fn tight(self) -> Self {
        Self { is_tight: true, ..self }
    }

    /// Whether it is unique or tight, or has a range of rotations, as levels for a player do. Its boards then have mirrors
    /// and offer a real choice where they can. They differ in over two cells, and not only in how the gargoyles face.
    pub fn is_for_levels(&self) -> bool {
        self.is_unique || self.is_tight || matches!(self.answer, Answer::Within(least, most) if least != most)
    }

    /// Boards that are impossible because of one small conflict: changing one cell would make them solvable.
    pub const fn impossible(self) -> Self {
        Self { answer: Answer::Impossible, ..self }
    }

    /// Starts making boards.
    ///
    /// # Errors
    /// If it is plain that no board fits, or there are more cells than in 4096x4096, or over 1,048,576 columns.
    pub fn boards(&self, seed: u64) -> Result<Boards<Board>, Unmet> {
        self.refusal().map_or_else(|| Ok(Boards::new(*self, seed)), |refusal| Err(refusal.into()))
    }

    /// One try at a board, of bounded length and on this thread. It remembers no earlier boards, and so costs less than
    /// [`Order::boards`] where each board has an order of its own. `None` if the try fails, or no board can fit.
    pub fn try_once(&self, rng: &mut SeededRng) -> Option<Board> {
        if self.refusal().is_some() { None } else { self.attempt(rng, &|| true) }
    }

    fn refusal(&self) -> Option<Refusal> {
        let (size, is_snake) = (self.size, self.shape == Shape::Snake);
        Some(match self.answer {
            _ if size.area() > MOST_CELLS => Refusal::TooManyCells(MOST_CELLS),
            _ if size.cols > MOST_COLS => Refusal::TooManyColumns(MOST_COLS),
            _ if size.area() == 0 || self.density == Some(0) => Refusal::NoRoomForGargoyle,
            _ if is_snake && size.rows.max(size.cols) < 4 => Refusal::SnakeTooShort,
            // Gargoyles alone can all be turned the other way instead, and any other piece takes up a cell.
            Answer::Within(least, _) if least >= size.area() => Refusal::TooManyRotations(size),
            Answer::Within(least, most) if least > most => Refusal::EmptyRange,
            Answer::Impossible if self.is_unique => Refusal::UniqueAndImpossible,
            Answer::Impossible if is_snake && size.rows.min(size.cols) == 1 => Refusal::SnakeOnOneLine,
            Answer::Any | Answer::Within(..) | Answer::Impossible => return None,
        })
    }

    /// The board, made tight if so ordered, provided that it fits the order.
    fn finish(&self, board: Board) -> Option<Board> {
        let fits = match (self.answer, board.fewest_rotations()) {
            (Answer::Within(least, most), fewest) => fewest.is_some_and(|fewest| (least..=most).contains(&fewest)),
            (answer, fewest) => fewest.is_none() == (answer == Answer::Impossible),
        };
        let fits = fits && board.gargoyle_count() > 0 && !(self.is_unique && board.groups().iter().any(Group::is_tied));
        fits.then(|| if self.is_tight { levels::tightened(&board) } else { board })
    }

    /// A board that needs exactly `rotations`, if that is given.
    fn draw(&self, rotations: Option<usize>, rng: &mut SeededRng, keep_going: KeepGoing<'_>) -> Option<Board> {
        let solved = match self.shape {
            Shape::Mixed => shapes::mixed(self.size, self.density.unwrap_or(FULL * 2 / 5), rng),
            Shape::Snake => shapes::snake(self.size, 2 * rotations.unwrap_or(0) + usize::from(self.is_unique), rng)?,
            Shape::OneGroup => shapes::one_group(self.size, self.density.unwrap_or(FULL * 4 / 5), rng),
            Shape::SmallGroups => shapes::small_groups(self.size, self.density.unwrap_or(FULL), rng),
        };
        let board = match rotations {
            Some(rotations) => {
                scrambled(&solved, rotations, self.is_unique, rng).or_else(|| self.crowd(rotations, rng))?
            }
            None if self.is_unique => {
                let candidates = turnable(&solved, true, rng).into_iter().enumerate();
                let rotate: Vec<_> =
                    candidates.filter(|&(index, _)| index == 0 || rng.chance(2, 3)).map(|(_, pos)| pos).collect();
                solved.rotated(&rotate).ok()?
            }
            None => solved.rotated(&solved.gargoyles().filter(|_| rng.coin()).collect::<Vec<_>>()).ok()?,
        };
        self.finish(if self.answer == Answer::Impossible {
            with_small_conflict(board, rng, keep_going)?
        } else {
            board
        })
    }

    /// For more rotations than an ordinary board of the size can need.
    fn crowd(&self, rotations: usize, rng: &mut SeededRng) -> Option<Board> {
        let needed = (rotations as u64 * FULL as u64 / self.size.area() as u64) as usize;
        let density = self.density.unwrap_or(needed + needed / 4 + FULL / 4);
        let crowd =
            matches!(self.shape, Shape::Mixed | Shape::OneGroup).then(|| shapes::crowd(self.size, density, rng))?;
        let is_in_shape = self.shape == Shape::Mixed || crowd.groups().len() == 1;
        scrambled(&crowd, rotations, self.is_unique, rng).filter(|_| is_in_shape)
    }

    /// The rotations that one attempt tries for. A range without an end stops where ordinary boards do.
    fn pick_rotations(&self, rng: &mut SeededRng) -> Option<usize> {
        match self.answer {
            Answer::Within(least, most) if least == most => Some(least),
            Answer::Within(least, usize::MAX) => Some(rng.between(least, (least + 1).max(self.size.area() / 7))),
            Answer::Within(least, most) => Some(rng.between(least, most.min(self.size.area() - 1))),
            Answer::Any | Answer::Impossible => None,
        }
    }
}

/// Gargoyles of a solved board, in random order, any number of which can be turned to make it need that many rotations.
/// A group that is free to turn as a whole can take up to half its gargoyles, or fewer if it is not to be tied. One that
/// an obstacle holds can take all.
fn turnable(solved: &Board, is_unique: bool, rng: &mut SeededRng) -> Vec<Pos> {
    let mut candidates = Vec::new();
    for mut group in solved.groups() {
        rng.shuffle(&mut group.gargoyles);
        let count = group.gargoyles.len();
        let most = if group.turned.is_blocked { count } else { (count - usize::from(is_unique)) / 2 };
        candidates.extend(&group.gargoyles[..most]);
    }
    rng.shuffle(&mut candidates);
    candidates
}

fn scrambled(solved: &Board, rotations: usize, is_unique: bool, rng: &mut SeededRng) -> Option<Board> {
    solved.rotated(turnable(solved, is_unique, rng).get(..rotations)?).ok()
}

/// Changes one cell so that the board is impossible, with a short proof that still takes a step or two to see.
fn with_small_conflict(mut board: Board, rng: &mut SeededRng, keep_going: KeepGoing<'_>) -> Option<Board> {
    let (size, mut conflicts) = (board.size(), Vec::new());
    let gargoyles: Vec<Pos> = board.gargoyles().collect();
    for _ in 0..100 {
        // Changes in line with a gargoyle are the ones that can matter on a sparse board.
        let (near, far) = (*gargoyles.get(rng.below(gargoyles.len()))?, size.pos(rng.below(size.area())));
        let pos = if rng.coin() { Pos::new(near.row, far.col) } else { Pos::new(far.row, near.col) };
        let (was, cell) = (board.grid.at(pos), Cell::from_byte(rng.pick(b"#/\\VH")));
        board.grid.set(pos, cell);
        let links =
            board.fewest_rotations().is_none().then(|| Proof::find(&board)).flatten().map(|proof| proof.links.len());
        if links.is_some_and(|links| (2..=SMALL_PROOF).contains(&links)) {
            return Some(board);
        }
        conflicts.extend(links.filter(|&links| links <= SMALL_PROOF).map(|links| (links, pos, cell)));
        board.grid.set(pos, was);
        if conflicts.len() == 4 || !keep_going() {
            break;
        }
    }
    let (_, pos, cell) = conflicts.into_iter().max_by_key(|&(links, ..)| links)?;
    board.grid.set(pos, cell);
    Some(board)
}

/// Whether an impossible board is one that [`with_small_conflict`] could have made.
fn has_one_small_conflict(board: &Board) -> bool {
    let mends = |pos, symbol| {
        let mut changed = board.clone();
        changed.grid.set(pos, Cell::from_byte(symbol));
        changed.fewest_rotations().is_some()
    };
    board.size().positions().any(|pos| Cell::SYMBOLS.iter().any(|&symbol| mends(pos, symbol)))
        && Proof::find(board).is_some_and(|proof| proof.links.len() <= SMALL_PROOF)
}

impl Recipe<Board> for Order {
    fn attempt(&self, rng: &mut SeededRng, keep_going: KeepGoing<'_>) -> Option<Board> {
        let mut rotations = self.pick_rotations(rng);
        if !self.is_for_levels() || self.answer == Answer::Impossible {
            return self.draw(rotations, rng, keep_going);
        }
        let (mut best, draws) = (None, CELLS_FOR_A_LEVEL.div_ceil(self.size.area()));
        for draw in 0..draws {
            // A larger answer needs a fuller board. If the first half of the draws is dull, another answer of the range may do.
            let fuller = (self.shape == Shape::Mixed).then(|| FULL * 2 / 5 + rng.below(FULL / 2) * draw.min(64) / 64);
            if draw > draws / 2 {
                rotations = self.pick_rotations(rng);
            }
            let Some(board) = Self { density: self.density.or(fuller), ..*self }.draw(rotations, rng, keep_going)
            else {
                continue;
            };
            match levels::merit(&board) {
                [true, true] => return Some(board),
                merit if best.as_ref().is_none_or(|(best, _)| merit > *best) => best = Some((merit, board)),
                _ => {}
            }
        }
        best.map(|(_, board)| board)
    }

    fn space(&self) -> Option<u64> {
        let is_plain = self.shape == Shape::Mixed && self.density.is_none();
        6u64.checked_pow(self.size.area() as u32).filter(|&space| is_plain && space <= SMALL_SPACE)
    }

    fn candidate(&self, number: u64) -> Option<Board> {
        let cell = |pos| Cell::from_byte(Cell::SYMBOLS[(number / 6u64.pow(self.size.index(pos) as u32) % 6) as usize]);
        let board = self.finish(Board { grid: Grid::from_fn(self.size, cell) })?;
        (self.answer != Answer::Impossible || has_one_small_conflict(&board)).then_some(board)
    }

    fn likeness(&self, board: &Board) -> Likeness {
        if self.is_for_levels() {
            Likeness::near(
                |symmetry| board.grid.transformed(symmetry).text().to_vec(),
                vec![levels::fingerprint_without_facing(board)],
            )
        } else {
            Likeness::exact(&board.grid)
        }
    }
}
