//! What a search for a fix came to.

use crate::diff::Diff;

/// A fix, or the nearest things to one.
#[derive(Clone, Debug, Default)]
pub struct Repair {
    /// The source as it was.
    pub(crate) source: String,
    /// Whether edits were judged past a local file or debug prints, which the judge would not forgive.
    pub(crate) is_past_obstacles: bool,
    pub(crate) fix: Option<Fix>,
    pub(crate) unproved: Option<Unproved>,
    /// Without a fix: the lines on which an edit mends the most cases and breaks none.
    pub(crate) closest: Vec<NearMiss>,
    pub(crate) tried: usize,
    pub(crate) is_out_of_time: bool,
}

impl Repair {
    /// The lines that the fix changes, if there is one.
    pub fn lines(&self) -> Option<&[usize]> {
        Some(self.fix.as_ref()?.diff.lines())
    }

    /// The whole mended source, if there is one.
    pub fn mended(&self) -> Option<&str> {
        Some(&self.fix.as_ref()?.source)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Fix {
    pub(crate) source: String,
    pub(crate) diff: Diff,
    /// How many prepared and fresh cases it passed.
    pub(crate) cases: [usize; 2],
}

/// An edit that passed as many cases as there was time for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Unproved {
    pub(crate) line: usize,
    pub(crate) passed: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct NearMiss {
    pub(crate) line: usize,
    pub(crate) mended: usize,
    pub(crate) failing: usize,
}
