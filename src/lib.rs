//! The exact solver for two grid puzzles in which things travel straight until something stops them.
//!
//! In [`tilt`] you tilt a board to sink the red marbles and keep the blue ones out:
//!
//! ```
//! use carom::tilt::{Board, Status};
//!
//! let board: Board = "
//!     R . . #
//!     . # . .
//!     B . . O
//! ".parse()?;
//! let moves = board.solve()?.expect("this board has a solution");
//! assert_eq!(board.replay(&moves).status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! In [`mirror`] you rotate the fewest gargoyles so that every face sees a face:
//!
//! ```
//! use carom::mirror::Board;
//!
//! let board: Board = "V.H\n#..".parse()?;
//! let rotate = board.solve().expect("this board has a solution");
//! assert_eq!(rotate, ["1,1".parse()?]);
//! assert!(board.rotated(&rotate)?.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`puzzle`] does the same for a board of either, [`text`] reads files of boards, and [`hunt`] finds where a program
//! is wrong.
//!
//! The library touches no file, clock, terminal or child process, and so builds for WebAssembly. Callers pass in
//! readers, budgets and callbacks.

// The crates behind this one have more names, which may change in any release.

pub mod hunt;

/// Cells, positions and directions.
pub mod grid {
    pub use carom_puzzles::grid::{Axis, Dir, ParseError, Pos, Size, Symmetry};
}

pub use carom_puzzles::{mirror, order, puzzle, text, tilt};

/// Explanations as text and JSON; and with the feature `draw`, as pictures.
///
/// ```
/// use carom::draw::{Language, Report};
/// use carom::tilt::{Board, Solver};
///
/// let board: Board = "R.#\n..O".parse()?;
/// let report = Report::from(Solver::new().explain(&board, None)?);
/// assert!(report.text(Language::English, 80).starts_with("2 tilts: DR"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod draw {
    pub use carom_prose::{Language, ParseLanguageError};
    #[cfg(feature = "draw")]
    pub use carom_puzzles::draw::{Frame, Picture, TooLarge};
    pub use carom_puzzles::puzzle::Report;
}

/// The five judge problems: their formats and limits, a checker, and a suite of tests for each. The course problem
/// [`Sliders`](judge::Problem::Sliders) has all of that but the suite.
///
/// ```
/// use carom::judge::{Case, Problem};
///
/// let case = Case::new(Problem::MarbleEscape2, "#####\n#ORB#\n#####".parse()?)?;
/// assert_eq!(case.expected(), "-1\n");
/// assert!(case.check(b"1\n").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod judge {
    pub use carom_problems::judge::{
        Case, CaseError, Departure, Fault, Limit, MAX_FILE_BYTES, ParseProblemError, Problem, Test,
    };
}
