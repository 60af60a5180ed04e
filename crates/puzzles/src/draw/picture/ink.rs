//! The colours and shapes that both puzzles' pictures share.

use crate::grid::{Pos, Size};

/// The side of a cell.
pub(super) const CELL: f64 = 40.0;
/// The frame around a board.
pub(super) const RIM: f64 = 6.0;
/// The strip above a board that holds its caption.
pub(super) const HEADER: f64 = 38.0;
/// How far stone reaches beyond its path, which rounds its corners.
pub(super) const REACH: f64 = 6.0;
/// The strips above and to the left of a board that hold its coordinates.
const GUTTER: f64 = 26.0;

pub(super) const PAPER: &str = "#ffffff";
pub(super) const FLOOR: &str = "#f7f2e8";
pub(super) const SEAM: &str = "#e7dfcf";
pub(super) const STONE: &str = "#3b4657";
pub(super) const GOOD: &str = "#18864b";
pub(super) const BAD: &str = "#d3302f";

/// What stands in for solid stone where ink is to be saved.
pub(super) const WASH: &str = "#ececec";

pub(super) type Point = (f64, f64);

/// How a picture is drawn, whatever it shows.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    pub(super) has_coordinates: bool,
    pub(super) saves_ink: bool,
}

impl Style {
    pub(super) fn gutter(self) -> f64 {
        if self.has_coordinates { GUTTER } else { 0.0 }
    }

    /// How far down a panel the middle of its caption is.
    pub(super) fn caption_line(self) -> f64 {
        HEADER / 2.0 - 2.0 - self.gutter()
    }

    /// The frame around a board, and the path `inner` grown by [`REACH`] on all sides. To save ink, a wash covers
    /// all but the outline of the whole.
    pub(super) fn stone(self, size: Size, inner: &str) -> String {
        let ((width, height), half) = (framed(size), RIM / 2.0);
        let (width, height, top) = (width - RIM, height - RIM, HEADER + half);
        let layer = |colour: &str, inset: f64| {
            let frame = stroke(&format!("M{half} {top}h{width}v{height}h-{width}z"), colour, RIM - 2.0 * inset);
            let thickness = 2.0 * (REACH - inset);
            format!(r#"{frame}<path d="M0 0{inner}" fill="{colour}" stroke="{colour}" stroke-width="{thickness}"/>"#)
        };
        layer(STONE, 0.0) + &if self.saves_ink { layer(WASH, 1.5) } else { String::new() }
    }
}

/// The middle of a cell, within a panel.
pub(super) fn centre(pos: Pos) -> Point {
    (RIM + CELL * (pos.col as f64 + 0.5), HEADER + RIM + CELL * (pos.row as f64 + 0.5))
}

/// The width and height of a board with its frame.
pub(super) fn framed(size: Size) -> (f64, f64) {
    (2.0 * RIM + CELL * size.cols as f64, 2.0 * RIM + CELL * size.rows as f64)
}

/// A narrow board's panel is as wide as its caption needs.
pub(super) fn panel_width(size: Size) -> f64 {
    framed(size).0.max(110.0)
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

/// The tiled floor, and the coordinates if they are wanted.
pub(super) fn floor(size: Size, style: Style) -> String {
    let (width, height, top) = (CELL * size.cols as f64, CELL * size.rows as f64, HEADER + RIM);
    let across = (1..size.rows).map(|row| format!("M{RIM} {}h{width}", top + CELL * row as f64));
    let down = (1..size.cols).map(|col| format!("M{} {top}v{height}", RIM + CELL * col as f64));
    let (paint, seam, seam_width) = if style.saves_ink { (PAPER, "#bdbdbd", 0.8) } else { (FLOOR, SEAM, 1.5) };
    format!(
        r#"<rect x="{RIM}" y="{top}" width="{width}" height="{height}" fill="{paint}"/><g stroke-linecap="butt">{}</g>{}"#,
        stroke(&format!("M{RIM} {top}{}", join(across.chain(down))), seam, seam_width),
        if style.has_coordinates { coordinates(size) } else { String::new() },
    )
}

fn coordinates(size: Size) -> String {
    let label =
        |index: usize, at: Point| moved(at, &format!(r#"<g transform="scale(.6)">{}</g>"#, number(index + 1, STONE)));
    let rows = (0..size.rows).map(|row| label(row, (-GUTTER / 2.0, centre(Pos::new(row, 0)).1)));
    join(rows.chain((0..size.cols).map(|col| label(col, (centre(Pos::new(0, col)).0, HEADER - GUTTER / 2.0)))))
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
