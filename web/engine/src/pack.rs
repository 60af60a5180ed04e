//! A pack of levels, from its link.

use carom_puzzles::pack::Pack;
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
