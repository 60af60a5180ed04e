//! Pictures, as SVG. Everything is a shape, digits included, so no font is needed to show or convert them.

mod ink;
mod mirror;
mod tilt;

use self::ink::{CELL, HEADER, PAPER, Style};
use crate::grid::Size;
use carom_prose::{Phrase, Worded, phrase};

/// Beyond these, cells are too small to see or steps too many to follow.
const MOST_SIDE: usize = 100;
const MOST_STEPS: usize = 200;
const MOST_CELLS: usize = 40_000;
/// The text of a figure, in all the copies that putting a document together makes of it.
const FIGURE_BYTES: u64 = 1200;
/// Around and between the panels of a sheet.
const MARGIN: f64 = 16.0;
/// How every panel begins.
const BOARD: &str = r##"<use href="#board"/>"##;

/// Why there is no picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.phrase())]
pub enum TooLarge {
    /// The board has over 100 rows or columns.
    Board(Size),
    /// There are this many steps: over 200, or over 40,000 cells in all.
    Steps(usize),
}

impl Worded for TooLarge {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Board(size) => phrase!("picture-too-fine", size = size, most = MOST_SIDE),
            Self::Steps(tilts) => phrase!("picture-too-long", tilts = tilts, most = MOST_STEPS, cells = MOST_CELLS),
        }
    }
}

/// One frame of an animation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// A still SVG document. All frames of a picture have one size.
    pub svg: String,
    /// How long to show it.
    pub milliseconds: u32,
}

/// A drawing that can be stopped at any moment.
trait Drawing {
    /// That of the board.
    fn size(&self) -> Size;

    /// How many pieces, beams and marbles the longest document draws.
    fn figures(&self) -> usize;

    /// Shapes that the panels refer to.
    fn definitions(&self, style: Style) -> String;

    /// The panels of the contact sheet.
    fn stills(&self, style: Style) -> Vec<String>;

    /// The panels of the film, with their durations in milliseconds.
    fn film(&self, style: Style) -> Box<dyn Iterator<Item = (String, u32)> + '_>;

    /// One panel that moves by itself, if there is anything to move.
    fn animated(&self, style: Style) -> Option<String>;
}

/// The drawing of an explanation, or of a board alone.
pub struct Picture {
    drawing: Box<dyn Drawing + Send + Sync>,
    style: Style,
    /// Whether a strip above the board is kept for them.
    has_captions: bool,
}

impl Picture {
    /// Tells, before a board is solved, whether it is small enough to draw.
    ///
    /// # Errors
    /// If it has over 100 rows or columns.
    pub fn check_size(size: Size) -> Result<(), TooLarge> {
        if size.rows.max(size.cols) > MOST_SIDE { Err(TooLarge::Board(size)) } else { Ok(()) }
    }

    pub(crate) fn tilt(explanation: &crate::tilt::Explanation) -> Result<Self, TooLarge> {
        let (size, steps) = (explanation.board.size(), super::replay::moves(explanation).len());
        Self::check_size(size)?;
        if steps > MOST_STEPS || steps * size.area() > MOST_CELLS {
            return Err(TooLarge::Steps(steps));
        }
        Ok(Self::new(tilt::TiltDrawing::new(explanation), true))
    }

    pub(crate) fn mirror(explanation: &crate::mirror::Explanation) -> Result<Self, TooLarge> {
        Self::check_size(explanation.board.size())?;
        Ok(Self::new(mirror::MirrorDrawing::new(explanation), true))
    }

    pub(crate) fn tilt_board(board: &crate::tilt::Board) -> Result<Self, TooLarge> {
        Self::check_size(board.size()).map(|()| Self::new(tilt::TiltDrawing::of_board(board), false))
    }

    pub(crate) fn mirror_board(board: &crate::mirror::Board) -> Result<Self, TooLarge> {
        Self::check_size(board.size()).map(|()| Self::new(mirror::MirrorDrawing::of_board(board), false))
    }

    fn new(drawing: impl Drawing + Send + Sync + 'static, has_captions: bool) -> Self {
        Self { drawing: Box::new(drawing), style: Style::default(), has_captions }
    }

    /// The same, with the numbers of the rows and columns beside the board.
    #[must_use]
    pub fn with_coordinates(self) -> Self {
        Self { style: Style { has_coordinates: true, ..self.style }, ..self }
    }

    /// The same in outlines on white, for a printer. It needs no colour to be read.
    #[must_use]
    pub fn saving_ink(self) -> Self {
        Self { style: Style { saves_ink: true, ..self.style }, ..self }
    }

    /// The width and height of a panel, and where in it the drawing's origin is.
    fn panel(&self) -> ((f64, f64), (f64, f64)) {
        let (size, gutter) = (self.drawing.size(), self.style.gutter());
        let (width, height) = ink::framed(size);
        let (width, header) = if self.has_captions { (ink::panel_width(size), HEADER) } else { (width, 0.0) };
        ((gutter + width, header + gutter + height), (gutter, header + gutter - HEADER))
    }

    /// About the most bytes that making one of its documents takes.
    pub fn memory(&self) -> u64 {
        self.drawing.figures() as u64 * FIGURE_BYTES
    }

    /// An SVG document: animated for tilt, and the same as [`Picture::sheet`] for mirror.
    pub fn svg(&self) -> String {
        self.drawing.animated(self.style).map_or_else(|| self.sheet(), |panel| self.document(&[panel], 1, 440.0))
    }

    /// A still SVG document with every step side by side.
    pub fn sheet(&self) -> String {
        let (stills, ((width, height), _)) = (self.drawing.stills(self.style), self.panel());
        // About twice as wide as high, with the last row as full as it can be.
        let widest = (2.0 * stills.len() as f64 * height / width).sqrt().ceil() as usize;
        let columns = stills.len().div_ceil(stills.len().div_ceil(widest.max(1)));
        self.document(&stills, columns, if stills.len() > 2 { 1200.0 } else { 440.0 * columns as f64 })
    }

    /// The animation as still frames, to be shown in a loop.
    pub fn frames(&self) -> impl Iterator<Item = Frame> {
        self.drawing
            .film(self.style)
            .map(|(panel, milliseconds)| Frame { svg: self.document(&[panel], 1, 440.0), milliseconds })
    }

    /// The same animation, quicker to render: what all frames share, and transparent frames to lay over it in turn.
    pub fn layers(&self) -> (String, impl Iterator<Item = Frame>) {
        let overlay = |panel: String| self.on_paper(&[panel.replacen(BOARD, "", 1)], 1, 440.0, "none");
        let frames =
            self.drawing.film(self.style).map(move |(panel, milliseconds)| Frame { svg: overlay(panel), milliseconds });
        (self.document(&[BOARD.to_owned()], 1, 440.0), frames)
    }

    fn document(&self, panels: &[String], columns: usize, pixels: f64) -> String {
        self.on_paper(panels, columns, pixels, PAPER)
    }

    /// Lays panels out in `columns`, about `pixels` wide as long as that leaves cells of a sensible size.
    fn on_paper(&self, panels: &[String], columns: usize, pixels: f64, paper: &str) -> String {
        let ((panel_width, panel_height), (left, top)) = self.panel();
        let place = |column: usize, row: usize| {
            (MARGIN + column as f64 * (panel_width + MARGIN), MARGIN + row as f64 * (panel_height + MARGIN))
        };
        let (width, height) = place(columns, panels.len().div_ceil(columns));
        let scale = (pixels / width).clamp(14.0 / CELL, 56.0 / CELL);
        let placed = panels.iter().enumerate().map(|(index, panel)| {
            let (x, y) = place(index % columns, index / columns);
            ink::moved((x + left, y + top), panel)
        });
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{:.0}\" height=\"{:.0}\" viewBox=\"0 0 {width} {height}\" \
             preserveAspectRatio=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<defs>{}</defs>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{paper}\"/>\n{}\n</svg>\n",
            width * scale,
            height * scale,
            self.drawing.definitions(self.style),
            placed.collect::<Vec<_>>().join("\n"),
        )
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Picture").finish_non_exhaustive()
    }
}
