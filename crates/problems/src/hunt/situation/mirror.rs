//! The situations of a mirror board, from the four beams that each gargoyle could send.

use std::collections::{BTreeSet, HashMap};

use carom_puzzles::grid::Dir;
use carom_puzzles::mirror::{Board, Cell, End};

/// A usual recursion or a quadratic search gets through a board of this many cells.
const MOST_SMALL_CELLS: usize = 2500;

pub(super) fn facts(board: &Board, answer: &str) -> Vec<(&'static str, bool)> {
    let (mut found, mut links) = (BTreeSet::new(), HashMap::new());
    for from in board.gargoyles() {
        let mut blocked_axes = BTreeSet::new();
        links.insert(from, Vec::new());
        for leaves in Dir::ALL {
            let (mut last, mut is_reflected, mut is_turned) = (from, false, false);
            for (pos, _) in board.path(from, leaves) {
                is_reflected |= std::mem::replace(&mut last, pos) == pos;
                let mirror = [(Cell::Slash, "slash"), (Cell::Backslash, "backslash")]
                    .into_iter()
                    .find(|&(cell, _)| board.cell(pos) == Some(cell));
                is_turned |= mirror.is_some();
                found.extend(mirror.map(|(_, name)| name));
            }
            let beam = board.trace(from, leaves);
            let (is_blocked, is_own) = (beam.end == End::Obstacle, beam.to == from && !is_reflected);
            let is_linked = !is_blocked && beam.to != from;
            let events = [
                ("outer-wall", is_reflected),
                ("mirror-at-wall", is_reflected && is_turned),
                ("obstacle", is_blocked),
                ("linked", is_linked),
                ("linked-by-mirror", is_linked && is_turned),
                ("own-face", is_own && beam.arrives.axis() == leaves.axis()),
                ("own-side", is_own && beam.arrives.axis() != leaves.axis()),
            ];
            found.extend(events.into_iter().filter(|&(_, holds)| holds).map(|(name, _)| name));
            blocked_axes.extend(is_blocked.then_some(leaves.axis() as usize));
            links.entry(from).or_default().extend(is_linked.then_some(beam.to));
        }
        found.extend((blocked_axes.len() == 2).then_some("shut-in"));
    }
    let (gargoyles, edges, mut groups) = (links.len(), links.values().map(Vec::len).sum::<usize>() / 2, 0);
    for first in board.gargoyles() {
        let mut open = vec![first];
        groups += usize::from(links.contains_key(&first));
        while let Some(gargoyle) = open.pop() {
            open.extend(links.remove(&gargoyle).into_iter().flatten());
        }
    }
    let whole = [
        ("gargoyle", gargoyles > 0),
        ("no-gargoyle", gargoyles == 0),
        ("several-groups", groups > 1),
        ("loop", edges + groups > gargoyles),
        ("impossible", answer == "-1"),
        ("rotation", !["-1", "0"].contains(&answer)),
        ("largest", board.size().area() > MOST_SMALL_CELLS),
    ];
    found.into_iter().map(|name| (name, true)).chain(whole).collect()
}
