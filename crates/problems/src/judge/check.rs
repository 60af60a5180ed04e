//! Judges a program's output.

use super::{Problem, sliders};
use carom_prose::{Phrase, Worded, phrase};
use carom_puzzles::grid::Dir;
use carom_puzzles::puzzle::{Board, Detail};
use carom_puzzles::tilt::{self, Moves, Status};

/// A board with its right output for one problem.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    problem: Problem,
    board: Board,
    expected: String,
}

/// Why a board makes no [`Case`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.phrase())]
pub enum CaseError {
    /// The board belongs to the other puzzle.
    OtherPuzzle(Problem),
    /// The board is far outside the problem's limits, and too hard.
    #[error(transparent)]
    Unfinished(#[from] tilt::Unfinished),
}

impl Worded for CaseError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::OtherPuzzle(problem) => {
                phrase!("problem-takes", problem = problem).with("puzzle", problem.puzzle().phrase())
            }
            Self::Unfinished(unfinished) => unfinished.phrase(),
        }
    }
}

/// What is wrong with an output.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what the variant and its fields mean")]
#[error("{}", self.phrase())]
pub enum Fault {
    Empty,
    #[non_exhaustive]
    Answer {
        expected: String,
        found: String,
    },
    Surplus(String),
    NoMoves,
    Letter(char),
    #[non_exhaustive]
    MoveCount {
        expected: usize,
        found: usize,
    },
    BlueFalls(usize),
    RedRemains,
    TargetEmpty,
    Board(usize),
}

impl Worded for Fault {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Empty => phrase!("output-empty"),
            Self::Answer { expected, found } => {
                phrase!("output-wrong", expected = expected, found = format!("{found:?}"))
            }
            Self::Surplus(more) => phrase!("output-goes-on", more = format!("{more:?}")),
            Self::NoMoves => phrase!("output-no-moves"),
            Self::Letter(letter) => phrase!("bad-tilt", letter = format!("{letter:?}")),
            Self::MoveCount { expected, found } => phrase!("output-move-count", expected = expected, found = found),
            Self::BlueFalls(tilt) => phrase!("output-blue-falls", tilt = tilt),
            Self::RedRemains => phrase!("output-red-remains"),
            Self::TargetEmpty => phrase!("output-target-empty"),
            Self::Board(played) => phrase!("output-board", played = played),
        }
    }
}

impl Case {
    /// Solves `board` for `problem`.
    ///
    /// # Errors
    /// If the board belongs to the other puzzle, or is so far outside the limits that its search needs over 1 GiB.
    pub fn new(problem: Problem, board: Board) -> Result<Self, CaseError> {
        Self::with_solver(problem, board, tilt::Solver::new())
    }

    /// Like [`Case::new`], with the caller's own bounds on memory and threads.
    ///
    /// # Errors
    /// If the board belongs to the other puzzle, or the search runs out of memory.
    pub fn with_solver(problem: Problem, board: Board, solver: tilt::Solver) -> Result<Self, CaseError> {
        if board.puzzle() != problem.puzzle() {
            return Err(CaseError::OtherPuzzle(problem));
        }
        let answer = board.solve(&solver.max_tilts(problem.max_tilts().unwrap_or(usize::MAX)), Detail::Count)?;
        let mut expected = Vec::new();
        // Writing to memory cannot fail.
        _ = problem.write_answer(&answer, &mut expected);
        Ok(Self { problem, board, expected: String::from_utf8_lossy(&expected).into_owned() })
    }

    /// For a board within the problem's limits, which is solved in a few kilobytes.
    pub(crate) fn legal(problem: Problem, board: Board) -> Self {
        Self::new(problem, board).expect("a legal board is of the problem's puzzle, and small")
    }

    /// The problem.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// The board. But for [`Problem::Sliders`], its text is the program's input.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A right output, with its final newline. Problems 15644 and sliders may have others.
    pub fn expected(&self) -> &str {
        &self.expected
    }

    /// The first line of every right output. For sliders, the fewest tilts or `Unsolvable`.
    pub fn number(&self) -> &str {
        if self.problem == Problem::Sliders {
            return sliders::number(&self.expected);
        }
        self.expected.lines().next().unwrap_or_default()
    }

    /// Judges an output by its tokens, as Kattis does: blank space of any kind and amount only parts them.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    pub fn check(&self, output: &[u8]) -> Result<(), Fault> {
        let output = encoding_rs::UTF_8.decode(output).0;
        match self.board.as_tilt().filter(|_| self.problem == Problem::Sliders) {
            Some(board) => sliders::check(board, &self.expected, &output),
            None => self.check_parts(output.split(is_space).filter(|word| !word.is_empty())),
        }
    }

    /// Judges an output by its lines, as the strictest judges do. Only space at the end of a line or of all is forgiven.
    ///
    /// # Errors
    /// The first thing that is wrong with it.
    pub fn check_lines(&self, output: &str) -> Result<(), Fault> {
        let text = output.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let lines = text.trim_end_matches(is_space).split_terminator(['\n', '\r']);
        self.check_parts(lines.map(|line| line.trim_end_matches(is_space)))
    }

    fn check_parts<'a>(&self, mut parts: impl Iterator<Item = &'a str>) -> Result<(), Fault> {
        let clipped = |part: &str| part.chars().take(60).collect();
        let number = parts.next().ok_or(Fault::Empty)?;
        if number != self.number() {
            return Err(Fault::Answer { expected: self.number().to_owned(), found: clipped(number) });
        }
        if let (Some(board), Some(example)) = (self.board.as_tilt(), self.expected.lines().nth(1)) {
            check_moves(board, example.len(), parts.next().filter(|part| !part.is_empty()).ok_or(Fault::NoMoves)?)?;
        }
        parts.find(|part| !part.is_empty()).map_or(Ok(()), |part| Err(Fault::Surplus(clipped(part))))
    }
}

/// What C's `isspace` takes, and so what judges take.
fn is_space(symbol: char) -> bool {
    symbol.is_ascii_whitespace() || symbol == '\x0b'
}

fn check_moves(board: &tilt::Board, expected: usize, line: &str) -> Result<(), Fault> {
    let tilt =
        |letter: char| Dir::from_letter(letter).filter(|dir| dir.letter() == letter).ok_or(Fault::Letter(letter));
    let moves: Moves = line.chars().map(tilt).collect::<Result<_, _>>()?;
    if moves.len() != expected {
        return Err(Fault::MoveCount { expected, found: moves.len() });
    }
    let mut game = board.play();
    for (index, &dir) in moves.iter().enumerate() {
        game.tilt(dir);
        if game.status() == Status::Lost {
            return Err(Fault::BlueFalls(index + 1));
        }
    }
    if game.status() == Status::Won { Ok(()) } else { Err(Fault::RedRemains) }
}
