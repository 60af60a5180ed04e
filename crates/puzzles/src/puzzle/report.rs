//! Showing an explanation of any puzzle.

use super::Explanation;
#[cfg(feature = "draw")]
use crate::draw::{Picture, TooLarge};
use crate::draw::{json, text};
use crate::{mirror, tilt};
use carom_prose::{Language, Page};

/// An explanation of either puzzle, ready to be shown. Every form has the same facts.
#[derive(Clone, Debug)]
pub struct Report(Explanation);

impl From<Explanation> for Report {
    fn from(explanation: Explanation) -> Self {
        Self(explanation)
    }
}

impl From<tilt::Explanation> for Report {
    fn from(explanation: tilt::Explanation) -> Self {
        Self(Explanation::Tilt(Box::new(explanation)))
    }
}

impl From<mirror::Explanation> for Report {
    fn from(explanation: mirror::Explanation) -> Self {
        Self(Explanation::Mirror(Box::new(explanation)))
    }
}

#[cfg(feature = "draw")]
impl super::Board {
    /// A drawing of the board alone: no moves, no beams, and no sign of whether it can be solved.
    ///
    /// # Errors
    /// If it has over 100 rows or columns.
    pub fn picture(&self) -> Result<Picture, TooLarge> {
        match self {
            Self::Tilt(board) => Picture::tilt_board(board),
            Self::Mirror(board) => Picture::mirror_board(board),
        }
    }
}

impl Report {
    /// Plain text that fits `width` columns. Of a large board, it shows the part that matters.
    pub fn text(&self, language: Language, width: usize) -> String {
        self.write(Page::new(crate::MESSAGES.words(language), width, false))
    }

    /// Like [`Report::text`], with ANSI colours.
    pub fn coloured_text(&self, language: Language, width: usize) -> String {
        self.write(Page::new(crate::MESSAGES.words(language), width, true))
    }

    fn write(&self, mut page: Page) -> String {
        match &self.0 {
            Explanation::Tilt(explanation) => text::tilt::write(&mut page, explanation),
            Explanation::Mirror(explanation) => text::mirror::write(&mut page, explanation),
        }
        page.finish()
    }

    /// Writes one JSON object, with no line end. Rows and columns count from 1.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_json(&self, out: impl std::io::Write) -> std::io::Result<()> {
        match &self.0 {
            Explanation::Tilt(explanation) => json::tilt(explanation, out),
            Explanation::Mirror(explanation) => json::mirror(explanation, out),
        }
    }

    /// The drawing, from which stills and animations are taken.
    ///
    /// # Errors
    /// If there are too many cells or steps for a picture to be of use.
    #[cfg(feature = "draw")]
    pub fn picture(&self) -> Result<Picture, TooLarge> {
        match &self.0 {
            Explanation::Tilt(explanation) => Picture::tilt(explanation),
            Explanation::Mirror(explanation) => Picture::mirror(explanation),
        }
    }
}
