//! Tells a new board from those that an order has given, without going through them all.
//!
//! Two boards that differ in at most two cells agree on one of any three parts. So each board is filed under its three
//! parts, and a new one is compared, in each flip and turn, only with those that share a part with it.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::grid::{Grid, Symbol, Symmetry};

/// Boards that differ in no more cells than this are near twins. Moving one piece changes two.
const NEAR: usize = 2;

/// What a board must not have in common with an earlier one.
pub(crate) struct Likeness {
    keys: Vec<u64>,
    /// Its text in each flip and turn, if near twins are to be kept apart.
    views: Vec<Vec<u8>>,
}

impl Likeness {
    /// Of the same board, flipped or turned.
    pub(crate) fn exact<C: Symbol>(grid: &Grid<C>) -> Self {
        Self { keys: vec![grid.fingerprint()], views: Vec::new() }
    }

    /// Of boards that differ in a cell or two, flipped or turned, and of those that share one of `keys`. `view` gives a byte
    /// for each cell.
    pub(crate) fn near(view: impl Fn(Symmetry) -> Vec<u8>, keys: Vec<u64>) -> Self {
        Self { keys, views: Symmetry::ALL.map(view).into() }
    }
}

#[derive(Default)]
pub(super) struct Seen {
    pub(super) count: usize,
    keys: HashSet<u64>,
    texts: Vec<Vec<u8>>,
    /// For each part, the texts that have it.
    holders: HashMap<u64, Vec<usize>>,
}

impl Seen {
    /// Takes a board unless it is like an earlier one.
    pub(super) fn admit(&mut self, Likeness { keys, views }: Likeness) -> bool {
        if keys.iter().any(|key| self.keys.contains(key)) || views.iter().any(|view| self.has_near(view)) {
            return false;
        }
        self.count += 1;
        self.keys.extend(keys);
        if let Some(text) = views.into_iter().next() {
            parts(&text).for_each(|part| self.holders.entry(part).or_default().push(self.texts.len()));
            self.texts.push(text);
        }
        true
    }

    fn has_near(&self, view: &[u8]) -> bool {
        let is_near = |text: &[u8]| text.iter().zip(view).filter(|(old, new)| old != new).nth(NEAR).is_none();
        parts(view).filter_map(|part| self.holders.get(&part)).flatten().any(|&index| is_near(&self.texts[index]))
    }
}

/// Each part takes every third cell, so that none is all outer wall.
fn parts(text: &[u8]) -> impl Iterator<Item = u64> {
    (0..=NEAR).map(|first| {
        let mut hasher = DefaultHasher::new();
        (first, text.len()).hash(&mut hasher);
        text.iter().skip(first).step_by(NEAR + 1).for_each(|&byte| hasher.write_u8(byte));
        hasher.finish()
    })
}
