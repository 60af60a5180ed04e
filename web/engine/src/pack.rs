//! A pack of levels, to and from its link.

use carom_prose::Worded;
use carom_puzzles::pack::{Error, Pack};
use serde::Serialize;

use crate::link;
use crate::prose::{Prose, prose};
use crate::reading::Sheet;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Level {
    title: String,
    board: Sheet,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Pack"))]
pub(crate) struct Contents {
    /// What links to it, with the `#`.
    fragment: String,
    title: String,
    levels: Vec<Level>,
}

/// The pack that a fragment carries, if it has a `pack` field.
pub(crate) fn open(fragment: &str) -> Result<Option<Contents>, Prose> {
    let Some(word) = link::pack_word(fragment) else { return Ok(None) };
    let pack = Pack::from_word(word).ok_or_else(|| prose!("pack-damaged"))?;
    let levels =
        pack.levels().iter().map(|level| Level { title: level.title.clone(), board: Sheet::from(&level.board) });
    Ok(Some(Contents { fragment: format!("#pack={word}"), title: pack.title().to_owned(), levels: levels.collect() }))
}

pub(crate) fn link_text(text: &str) -> Result<String, Prose> {
    let mut pack = Pack::default();
    pack.read(text).map_err(|error| match error {
        Error::Read(_) => prose!("pack-has-fault"),
        Error::Misfit(_, misfit) => Prose::sentence(&misfit.phrase()),
    })?;
    pack.link_text().ok_or_else(|| prose!("link-too-long"))
}
