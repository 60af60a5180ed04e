//! The situations of a tilt board with two marbles, from a plain search of all its positions.

use std::collections::{HashMap, HashSet};

use carom_puzzles::grid::{Axis, Dir, Pos};
use carom_puzzles::tilt::{Board, Cell, Colour, Roll, Status, Stop};

use super::{Scope, Situation};

/// Five bits for each event: one for each direction, and one for any.
type Events = u128;
const ANY: usize = 4;

/// What one tilt does to red and to blue, and whether it does each of the things that a program may get wrong.
fn events(board: &Board, starts: [Pos; 2], dir: Dir, [red, blue]: [Roll; 2]) -> [(&'static str, bool); 21] {
    let [red_falls, blue_falls] = [red, blue].map(|roll| roll.stop == Stop::Sank);
    let [red_moves, blue_moves] = [red, blue].map(|roll| roll.from != roll.to);
    let [red_behind, blue_behind] = [red, blue].map(|roll| matches!(roll.stop, Stop::Behind(_)));
    let (both_fall, meet) = (red_falls && blue_falls, red_behind || blue_behind);
    let distance = |one: Pos, other: Pos| one.row.abs_diff(other.row) + one.col.abs_diff(other.col);
    let is_red_nearer = distance(red.from, red.to) < distance(blue.from, blue.to);
    let is_in_line = if dir.axis() == Axis::Vertical { red.to.col == blue.to.col } else { red.to.row == blue.to.row };
    let has_floor_beyond = |roll: Roll| {
        roll.stop == Stop::Sank && roll.to.step(dir, board.size()).and_then(|pos| board.cell(pos)) != Some(Cell::Wall)
    };
    let crosses = |roll: Roll, start: Pos| roll.from != start && roll.from.line_to(roll.to).any(|pos| pos == start);
    [
        ("blue-falls", blue_falls),
        ("blue-falls-alone", blue_falls && !red_falls),
        ("both-fall", both_fall),
        ("both-fall-apart", both_fall && distance(red.from, blue.from) > 1),
        ("both-fall-touching", both_fall && distance(red.from, blue.from) == 1),
        ("both-fall-red-first", both_fall && is_red_nearer),
        ("both-fall-blue-first", both_fall && !is_red_nearer),
        ("hole-on-the-way", has_floor_beyond(red) || has_floor_beyond(blue)),
        ("meet", meet),
        ("meet-red-behind", red_behind),
        ("meet-blue-behind", blue_behind),
        ("meet-rolling", (red_behind && blue_moves) || (blue_behind && red_moves)),
        ("red-rolls-in", red_falls && distance(red.from, red.to) > 1),
        ("red-stops", red_moves && !red_falls),
        ("blue-moves", blue_moves),
        ("only-red-moves", red_moves && !blue_moves && !red_falls),
        ("only-blue-moves", blue_moves && !red_moves),
        (
            "apart-in-line",
            !meet && !red_falls && !blue_falls && (red.to.row == blue.to.row || red.to.col == blue.to.col),
        ),
        ("win-in-line", red_falls && !blue_falls && is_in_line),
        ("crosses-start", [red, blue].into_iter().any(|roll| starts.into_iter().any(|start| crosses(roll, start)))),
        ("crosses-blue-start", crosses(red, starts[1])),
    ]
}

/// Those of its tilts, and the facts of the board as a whole.
pub(super) fn situations(board: &Board, limit: Option<usize>) -> (Vec<Situation>, Vec<(&'static str, bool)>) {
    let start =
        |colour| board.marbles().find(|marble| marble.colour == colour).map_or(Pos::new(0, 0), |marble| marble.pos);
    let starts = [Colour::Red, Colour::Blue].map(start);
    // Each position, with its depth and the events that every shortest way to it has.
    let mut queue = vec![(board.play(), 0, 0 as Events)];
    let (mut numbers, mut links) = (HashMap::from([(starts, 0)]), HashSet::new());
    let (mut reached, mut win, mut names, mut next) = (0, None::<(usize, Events)>, Vec::new(), 0);
    while let Some((game, depth, needed)) = queue.get(next).cloned() {
        for (index, dir) in Dir::ALL.into_iter().enumerate() {
            let mut after = game.clone();
            let [first, second] = after.tilt(dir)[..] else { continue };
            let [red, blue] = if first.colour == Colour::Red { [first, second] } else { [second, first] };
            let events = events(board, starts, dir, [red, blue]);
            names = events.map(|(name, _)| name).into();
            let bit = |(event, _): (usize, _)| ((1 << index | 1 << ANY) as Events) << (5 * event);
            let events: Events = events.into_iter().enumerate().filter(|(_, (_, holds))| *holds).map(bit).sum();
            if limit.is_none_or(|limit| depth < limit) && win.is_none_or(|(tilts, _)| depth < tilts) {
                reached |= events;
            }
            let target = match after.status() {
                Status::Lost => continue,
                Status::Won => {
                    let (tilts, common) = win.get_or_insert((depth + 1, Events::MAX));
                    *common &= if *tilts == depth + 1 { needed | events } else { Events::MAX };
                    usize::MAX
                }
                Status::Playing => {
                    let number = *numbers.entry([red.to, blue.to]).or_insert(queue.len());
                    queue.extend((number == queue.len()).then_some((after, depth + 1, Events::MAX)));
                    queue[number].2 &= if queue[number].1 == depth + 1 { needed | events } else { Events::MAX };
                    number
                }
            };
            links.extend((target != next).then_some((next.min(target), next.max(target))));
        }
        next += 1;
    }
    let needed = win.filter(|&(tilts, _)| limit.is_none_or(|limit| tilts <= limit)).map_or(0, |(_, needed)| needed);
    let of = |(scope, events): (Scope, Events)| {
        let bits = (0..5 * names.len()).filter(move |bit| events >> bit & 1 == 1);
        bits.map(move |bit| (scope, bit))
    };
    let situation = |(scope, bit): (_, usize)| Situation {
        tilts: 0,
        dir: Some(bit % 5).filter(|&dir| dir != ANY),
        scope,
        name: names[bit / 5],
    };
    let tilts = win.map(|(tilts, _)| tilts);
    let facts = vec![
        ("no-way", tilts.is_none()),
        ("one-tilt", tilts == Some(1)),
        ("several-tilts", tilts > Some(2)),
        ("ten-tilts", tilts == Some(10)),
        ("over-ten-tilts", tilts > Some(10)),
        ("two-ways", links.len() >= queue.len() + usize::from(win.is_some())),
        ("largest", board.size().rows.max(board.size().cols) == 10),
    ];
    ([(Scope::Reached, reached), (Scope::Needed, needed)].into_iter().flat_map(of).map(situation).collect(), facts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_situation_is_reached_or_needed() {
        let (found, facts) = situations(&"#######\n#B.R.O#\n#.#####\n#######".parse().unwrap(), Some(10));
        let has = |scope, name| found.contains(&Situation::new(scope, name));
        assert!(has(Scope::Reached, "both-fall-apart") && has(Scope::Reached, "both-fall-red-first"));
        assert!(!has(Scope::Needed, "both-fall") && !has(Scope::Reached, "both-fall-blue-first"));
        assert!(has(Scope::Needed, "only-blue-moves") && !has(Scope::Needed, "meet"));
        assert!(facts.contains(&("no-way", false)) && facts.contains(&("several-tilts", false)));
    }
}
