//! The colours and shapes that both puzzles' pictures share.

use crate::grid::{Pos, Size};

/// The side of a cell.
pub(super) const CELL: f64 = 40.0;
/// The frame around a board.
pub(super) const RIM: f64 = 6.0;
/// The strip above a board that holds its caption.
pub(super) const HEADER: f64 = 38.0;

pub(super) const PAPER: &str = "#ffffff";
pub(super) const FLOOR: &str = "#f7f2e8";
pub(super) const SEAM: &str = "#e7dfcf";
pub(super) const STONE: &str = "#3b4657";
pub(super) const GOOD: &str = "#18864b";
pub(super) const BAD: &str = "#d3302f";

pub(super) type Point = (f64, f64);

/// The middle of a cell, within a panel.
pub(super) fn centre(pos: Pos) -> Point {
    (RIM + CELL * (pos.col as f64 + 0.5), HEADER + RIM + CELL * (pos.row as f64 + 0.5))
}

/// The width and height of a board with its frame.
pub(super) fn framed(size: Size) -> (f64, f64) {
    (2.0 * RIM + CELL * size.cols as f64, 2.0 * RIM + CELL * size.rows as f64)
}

pub(super) fn moved((x, y): Point, shapes: &str) -> String {
    format!(r#"<g transform="translate({x:.1} {y:.1})">{shapes}</g>"#)
}

pub(super) fn stroke(path: &str, colour: &str, width: f64) -> String {
    format!(r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#)
}

pub(super) fn join(shapes: impl Iterator<Item = String>) -> String {
    shapes.collect()
}

/// The frame and the tiled floor.
pub(super) fn tray(size: Size) -> String {
    let ((width, height), top) = (framed(size), HEADER + RIM);
    let (inner_width, inner_height) = (width - 2.0 * RIM, height - 2.0 * RIM);
    let across = (1..size.rows).map(|row| format!("M{RIM} {}h{inner_width}", top + CELL * row as f64));
    let down = (1..size.cols).map(|col| format!("M{} {top}v{inner_height}", RIM + CELL * col as f64));
    format!(
        r#"<rect y="{HEADER}" width="{width}" height="{height}" rx="6" fill="{STONE}"/><rect x="{RIM}" y="{top}" width="{inner_width}" height="{inner_height}" fill="{FLOOR}"/><g stroke-linecap="butt">{}</g>"#,
        stroke(&format!("M{RIM} {top}{}", join(across.chain(down))), SEAM, 1.5),
    )
}

/// Each digit as one stroke in a box of 10 by 18.
const DIGITS: [&str; 10] = [
    "M5 0C1 0 0 4 0 9s1 9 5 9 5-4 5-9S9 0 5 0z",
    "M2 3l4-3v18",
    "M0 4C1-1 10-2 10 5c0 4-6 8-10 13h10",
    "M1 2C4-2 10 0 9 5 9 7 7 8 4 8c4 0 6 2 6 5 0 6-8 6-10 3",
    "M8 18V0L0 13h11",
    "M9 0H2L1 8c4-3 9-1 9 4 0 7-8 7-10 4",
    "M8 0C3 1 0 6 0 12c0 8 10 8 10 1C10 6 1 6 0 12",
    "M0 0h10L4 18",
    "M5 8C-1 7 0 0 5 0s6 7 0 8C-2 9-1 18 5 18s7-9 0-10z",
    "M2 18c5-1 8-6 8-12C10-2 0-2 0 5c0 7 9 7 10 1",
];

/// How wide [`number`] draws a number.
pub(super) fn number_width(number: usize) -> f64 {
    15.0 * number.to_string().len() as f64 - 5.0
}

/// A number that is 18 high, centred on the origin.
pub(super) fn number(number: usize, colour: &str) -> String {
    let digit = |(index, digit): (usize, u8)| {
        moved(
            (15.0 * index as f64 - number_width(number) / 2.0, -9.0),
            &stroke(DIGITS[usize::from(digit - b'0')], colour, 2.8),
        )
    };
    join(number.to_string().bytes().enumerate().map(digit))
}

/// A tick on green or a cross on red, centred on the origin.
pub(super) fn seal(is_good: bool) -> String {
    let (colour, mark) = if is_good { (GOOD, "M-6 0l4 5 8-9") } else { (BAD, "M-5-5l10 10M5-5l-10 10") };
    format!(r#"<circle r="13" fill="{colour}"/>{}"#, stroke(mark, PAPER, 3.2))
}
