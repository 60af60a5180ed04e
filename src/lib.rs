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

#[cfg(feature = "draw")]
pub mod draw;
pub mod grid;
#[cfg_attr(not(feature = "draw"), expect(dead_code, reason = "some findings are read by the report alone"))]
pub mod hunt;
pub mod judge;
pub mod mirror;
pub mod order;
// Shared with the command line and the web page, and no part of the library's stable interface.
#[cfg(feature = "draw")]
#[doc(hidden)]
pub mod pack;
// Shared with the web page, and no part of the library's stable interface.
#[doc(hidden)]
pub mod phrase;
pub mod puzzle;
pub mod text;
pub mod tilt;
// Shared with the command line and the web page, and no part of the library's stable interface.
#[cfg(feature = "draw")]
#[doc(hidden)]
pub mod words;
mod work;
