use std::fmt;
use std::io::{self, Write};
use std::str::FromStr;

use super::facts::{Facts, Output, Pieces};
use carom_prose::{Phrase, Worded, phrase};
use carom_puzzles::grid::Size;
use carom_puzzles::puzzle::{Answer, Board, Puzzle};
use carom_puzzles::tilt::{Cell, Target};

/// A problem of the Baekjoon Online Judge, or of a course. It parses from, and displays as, its number or its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// 13459: whether ten tilts or fewer win.
    MarbleEscape,
    /// 13460: the fewest tilts, up to ten.
    MarbleEscape2,
    /// 15644: the fewest tilts, up to ten, and the tilts themselves.
    MarbleEscape3,
    /// 15653: the fewest tilts, with no limit.
    MarbleEscape4,
    /// 18535: the fewest rotations.
    TombRaider,
    /// `sliders`: the fewest tilts after which any marble rests on a target. It has no suite, so a hunt ends without a run.
    Sliders,
}

/// A limit of a problem that a board does not keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what the variant and its fields mean")]
#[error("{}", self.phrase())]
pub enum Limit {
    #[non_exhaustive]
    Size {
        size: Size,
        least: usize,
        most: usize,
    },
    OuterWall,
    #[non_exhaustive]
    Count {
        symbol: char,
        found: usize,
    },
    Puzzle(Puzzle),
    SquareWithTarget,
}

impl Worded for Limit {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Size { size, least, most } => phrase!("limit-size", size = size, least = least, most = most),
            Self::OuterWall => phrase!("limit-outer-wall"),
            Self::Count { symbol, found } => phrase!("limit-count", symbol = symbol, found = found),
            Self::Puzzle(puzzle) => phrase!("limit-puzzle").with("puzzle", puzzle.phrase()),
            Self::SquareWithTarget => phrase!("limit-sliders"),
        }
    }
}

impl Problem {
    /// Every problem of the judge, by number. [`Problem::Sliders`] is none of them.
    pub const ALL: &[Self] =
        &[Self::MarbleEscape, Self::MarbleEscape2, Self::MarbleEscape3, Self::MarbleEscape4, Self::TombRaider];

    /// Its number at the judge, or 0 if it has none.
    pub const fn id(self) -> u32 {
        self.facts().id
    }

    /// The puzzle that it poses.
    pub const fn puzzle(self) -> Puzzle {
        self.facts().puzzle
    }

    /// The most tilts that it accepts, if it has such a limit.
    pub const fn max_tilts(self) -> Option<usize> {
        self.facts().max_tilts
    }

    /// Whether the output has the tilts too. A board can then have several right outputs.
    pub fn wants_tilts(self) -> bool {
        matches!(self.facts().output, Output::CountAndTilts | Output::Sliders)
    }

    pub(crate) fn is_yes_or_no(self) -> bool {
        self.facts().output == Output::YesOrNo
    }

    pub(crate) fn has_outer_wall(self) -> bool {
        self.facts().pieces == Pieces::WalledPair
    }

    /// The number that says that a board is impossible.
    pub(crate) const fn impossible(self) -> i64 {
        match self.facts().output {
            Output::YesOrNo => 0,
            Output::Count | Output::CountAndTilts | Output::Sliders => -1,
        }
    }

    /// The judge's problems in a sentence, such as `13459, 13460 or 18535 (alias tombraider)`, and perhaps sliders too.
    pub fn choices(has_sliders: bool) -> Phrase {
        let name = |problem: &Self| match problem.facts().alias.filter(|_| problem.id() != 0) {
            Some(alias) => phrase!("problem-with-alias", problem = problem, alias = alias),
            None => phrase!("problem", problem = problem),
        };
        let all: Vec<_> = Self::ALL.iter().chain(has_sliders.then_some(&Self::Sliders)).collect();
        let join = |list, (index, problem): (usize, &&Self)| {
            let id = if index + 1 == all.len() { "list-or-last" } else { "list-and-next" };
            phrase!(id).with("list", list).with("item", name(problem))
        };
        all.iter().enumerate().skip(1).fold(name(all[0]), join)
    }

    /// No input or output of it comes near this size.
    pub fn max_file_bytes(self) -> usize {
        if self == Self::Sliders { 1 << 28 } else { super::MAX_FILE_BYTES }
    }

    /// The limit on size, if a board of this size breaks it.
    #[inline]
    pub fn size_limit(self, size: Size) -> Option<Limit> {
        let sides = &self.facts().sides;
        let fits = sides.contains(&size.rows) && sides.contains(&size.cols);
        (!fits).then_some(Limit::Size { size, least: *sides.start(), most: *sides.end() })
    }

    /// The limits that a board breaks: none, if it is legal input.
    #[inline]
    pub fn broken_limits(self, board: &Board) -> Vec<Limit> {
        if board.puzzle() != self.puzzle() {
            return vec![Limit::Puzzle(self.puzzle())];
        }
        let mut broken = Vec::from_iter(self.size_limit(board.size()));
        match (self.facts().pieces, board.as_tilt()) {
            (Pieces::SquareWithTarget, Some(board)) => {
                let fits =
                    board.size().rows == board.size().cols && matches!(board.targets(), [Target { colour: None, .. }]);
                broken.extend((!fits).then_some(Limit::SquareWithTarget));
            }
            (Pieces::WalledPair, Some(board)) if !board.is_walled_pair() => {
                let is_walled = board.cells().all(|(pos, cell)| cell == Cell::Wall || !board.size().is_edge(pos));
                let count = |piece| board.cells().filter(|&(_, cell)| cell == piece).count();
                broken.extend((!is_walled).then_some(Limit::OuterWall));
                broken.extend(piece_limits([Cell::Hole, Cell::Red, Cell::Blue].map(count)));
            }
            (Pieces::Any | Pieces::SquareWithTarget | Pieces::WalledPair, _) => {}
        }
        broken
    }

    /// Writes what the judge expects for a board with this answer.
    ///
    /// # Errors
    /// If `out` fails.
    #[inline]
    pub fn write_answer(self, answer: &Answer, out: &mut impl Write) -> io::Result<()> {
        let facts = self.facts();
        let fewest = answer.fewest().filter(|&fewest| facts.max_tilts.is_none_or(|most| fewest <= most as u64));
        match (facts.output, fewest, answer) {
            (Output::YesOrNo, ..) => write_count(Some(fewest.is_some().into()), out),
            (Output::CountAndTilts, Some(count), Answer::Tilts(Some(moves))) => writeln!(out, "{count}\n{moves}"),
            (Output::Sliders, _, Answer::Tilts(moves)) => super::sliders::write(moves.as_deref(), out),
            (Output::Count | Output::CountAndTilts | Output::Sliders, ..) => write_count(fewest, out),
        }
    }
}

#[inline]
fn write_count(count: Option<u64>, out: &mut impl Write) -> io::Result<()> {
    match count {
        None => out.write_all(b"-1\n"),
        // Formatting would take as long as solving a small board.
        Some(digit @ 0..10) => out.write_all(&[b'0' + digit as u8, b'\n']),
        Some(count) => writeln!(out, "{count}"),
    }
}

/// The limits that these counts of holes, reds and blues break.
pub(super) fn piece_limits(counts: [usize; 3]) -> impl Iterator<Item = Limit> {
    let pieces = [Cell::Hole, Cell::Red, Cell::Blue].into_iter().zip(counts);
    pieces.filter(|&(_, found)| found != 1).map(|(cell, found)| Limit::Count { symbol: cell.symbol(), found })
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.facts() {
            Facts { id: 0, alias: Some(name), .. } => f.pad(name),
            facts => facts.id.fmt(f),
        }
    }
}

/// Text that names none of the problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
#[non_exhaustive]
pub struct ParseProblemError;

impl Worded for ParseProblemError {
    fn phrase(&self) -> Phrase {
        phrase!("bad-problem").with("choices", Problem::choices(true))
    }
}

impl FromStr for Problem {
    type Err = ParseProblemError;

    fn from_str(text: &str) -> Result<Self, ParseProblemError> {
        let is_named = |problem: &Self| {
            (problem.id() != 0 && text.parse() == Ok(problem.id()))
                || problem.facts().alias.is_some_and(|alias| alias.eq_ignore_ascii_case(text))
        };
        Self::ALL.iter().copied().chain([Self::Sliders]).find(is_named).ok_or(ParseProblemError)
    }
}
