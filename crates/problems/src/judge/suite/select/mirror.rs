//! The traits of a mirror board.

use std::collections::BTreeSet;

use super::Trait;
use crate::judge::Problem;
use crate::judge::mistake::Mistake;
use crate::judge::mistake::mirror::Model;
use carom_puzzles::grid::Dir;
use carom_puzzles::mirror::{Beam, Board, Cell, End};

/// What a beam meets on its way.
fn events(board: &Board, beam: Beam) -> BTreeSet<String> {
    let (mut events, mut last, mut passed) = (BTreeSet::new(), beam.from, BTreeSet::new());
    for (pos, dir) in board.path(beam.from, beam.leaves) {
        let thing = match board.cell(pos).unwrap_or(Cell::Floor) {
            Cell::Floor => "floor",
            Cell::Obstacle => "obstacle",
            Cell::Slash => "slash",
            Cell::Backslash => "backslash",
            Cell::Vertical | Cell::Horizontal if pos != beam.from => "gargoyle",
            Cell::Vertical | Cell::Horizontal if dir.axis() == beam.leaves.axis() => "own-face",
            Cell::Vertical | Cell::Horizontal => "own-side",
        };
        let event = match () {
            () if pos == last => "bounce-at",
            () if !passed.insert(pos) && beam.to != beam.from => "second-pass-of",
            () => "beam-meets",
        };
        events.insert(format!("{event}-{thing}-going-{dir:?}").to_lowercase());
        last = pos;
    }
    events
}

pub(super) fn traits(board: &Board) -> BTreeSet<Trait> {
    let (right, mut found) = (Model::new(&[]), BTreeSet::new());
    let answer = right.answer(board);
    for mistake in Mistake::modelled(Problem::TombRaider) {
        let mistakes = [mistake];
        let exposed = Model::variants(&mistakes).enumerate().filter(|(_, model)| model.answer(board) != answer);
        found.extend(
            exposed.map(|(variant, _)| Trait::new(mistake.name(), (Problem::TombRaider, variant)).urgent(true)),
        );
    }
    let beams = board.gargoyles().flat_map(|pos| Dir::ALL.map(|dir| board.trace(pos, dir)));
    let met: std::collections::HashMap<_, _> = beams.map(|beam| (beam, events(board, beam))).collect();
    for event in met.values().flatten().collect::<BTreeSet<_>>() {
        // A beam is lost with its twin that runs the other way, or else the twin would stand in for it.
        let twin = |beam: Beam| met.get(&board.trace(beam.to, beam.arrives.opposite()));
        let is_hit = |beam: Beam| met[&beam].contains(event) || twin(beam).is_some_and(|events| events.contains(event));
        let overlooked = right.answer_with(board, |beam| (!is_hit(beam)).then_some(beam));
        let blocked = right
            .answer_with(board, |beam| Some(if is_hit(beam) { Beam { end: End::Obstacle, ..beam } } else { beam }));
        let slips = [overlooked, blocked].into_iter().enumerate().filter(|&(_, other)| other != answer);
        found.extend(slips.map(|(slip, _)| Trait::new(event, (slip, answer < 0))));
    }
    let size = board.size();
    let mut facts =
        vec![(size.area() == 1).then(|| format!("one-cell-{:?}", board.cells().next().unwrap().1).to_lowercase())];
    facts.push(
        (size.rows.min(size.cols) == 1 && answer > 1)
            .then(|| if size.rows == 1 { "one-row" } else { "one-column" }.to_owned()),
    );
    match board.explain(None).unwrap().solution {
        Err(proof) => {
            let kind = if proof.obstacles.is_some() { "chain-between-obstacles" } else { "odd-cycle" };
            facts.push(Some(format!("{kind}-of-{}", proof.links.len().min(6))));
        }
        Ok(solution) => {
            let paying = solution.groups.iter().filter(|group| group.kept.rotations > 0);
            facts.push((paying.count() > 2).then(|| "several-groups-pay".to_owned()));
            facts.push((answer == 0 && board.gargoyle_count() > 3).then(|| "solved-already".to_owned()));
            for group in solution.groups.iter().filter(|group| group.gargoyles.len() > 2) {
                let state = [["free", "forced-to-stay"], ["forced-to-turn", ""]][usize::from(group.kept.is_blocked)]
                    [usize::from(group.turned.is_blocked)];
                facts.push(Some(
                    format!("group-{state}-staying-costs-{:?}", group.kept.rotations.cmp(&group.turned.rotations))
                        .to_lowercase(),
                ));
            }
        }
    }
    found.extend(facts.into_iter().flatten().map(|name| Trait::new(name, ())));
    found
}
