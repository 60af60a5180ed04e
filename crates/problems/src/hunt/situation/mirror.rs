//! The situations of a mirror board, from the four beams that each gargoyle could send.

use carom_puzzles::grid::Dir;
use carom_puzzles::mirror::{Board, Cell, End};

/// A usual recursion or a quadratic search gets through a board of this many cells.
const MOST_SMALL_CELLS: usize = 2500;

pub(super) fn facts(board: &Board, answer: &str) -> Vec<(&'static str, bool)> {
    let (mut found, mut links) = (Vec::new(), vec![None; board.size().area()]);
    let mut note = |name, holds: bool| found.extend((holds && !found.contains(&name)).then_some(name));
    for from in board.gargoyles() {
        let (mut blocked_axes, mut linked) = ([false; 2], Vec::new());
        for leaves in Dir::ALL {
            let (mut last, mut is_reflected, mut is_turned) = (from, false, false);
            for (pos, _) in board.path(from, leaves) {
                is_reflected |= std::mem::replace(&mut last, pos) == pos;
                let mirror = [(Cell::Slash, "slash"), (Cell::Backslash, "backslash")]
                    .into_iter()
                    .find(|&(cell, _)| board.cell(pos) == Some(cell));
                is_turned |= mirror.is_some();
                if let Some((_, name)) = mirror {
                    note(name, true);
                }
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
            for (name, holds) in events {
                note(name, holds);
            }
            blocked_axes[leaves.axis() as usize] |= is_blocked;
            linked.extend(is_linked.then(|| board.size().index(beam.to)));
        }
        note("shut-in", blocked_axes == [true; 2]);
        links[board.size().index(from)] = Some(linked);
    }
    let (gargoyles, edges, mut groups) =
        (board.gargoyle_count(), links.iter().flatten().map(Vec::len).sum::<usize>() / 2, 0);
    for first in board.gargoyles().map(|pos| board.size().index(pos)) {
        let mut open = vec![first];
        groups += usize::from(links[first].is_some());
        while let Some(gargoyle) = open.pop() {
            open.extend(links[gargoyle].take().into_iter().flatten());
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
