//! The traits of a tilt board.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet};

use super::Trait;
use crate::judge::Problem;
use crate::judge::mistake::Mistake;
use crate::judge::mistake::tilt::{Model, Overshoot, Pair, Rolls};
use carom_puzzles::grid::{Dir, Pos, Size};
use carom_puzzles::tilt::{Board, Stop};

type Key = fn(Pair, Size) -> [usize; 4];

/// Ways to lose part of a position when marking it as visited.
const KEYS: [(&str, Key); 7] = [
    ("red-row-matters", |[red, blue], _| [0, red.col, blue.row, blue.col]),
    ("red-column-matters", |[red, blue], _| [red.row, 0, blue.row, blue.col]),
    ("blue-row-matters", |[red, blue], _| [red.row, red.col, 0, blue.col]),
    ("blue-column-matters", |[red, blue], _| [red.row, red.col, blue.row, 0]),
    ("marbles-change-places", |[red, blue], _| {
        [red.min(blue).row, red.min(blue).col, red.max(blue).row, red.max(blue).col]
    }),
    ("wider-than-tall", |[red, blue], size| [red.row * size.rows + red.col, blue.row * size.rows + blue.col, 0, 0]),
    ("coordinate-sums-collide", |[red, blue], _| [red.row + red.col, blue.row + blue.col, 0, 0]),
];

pub(super) fn fewest(board: &Board) -> usize {
    board.solve().unwrap().map_or(0, |moves| moves.len())
}

fn word(dir: Dir) -> String {
    format!("{dir:?}").to_lowercase()
}

/// What happens in a tilt that loses nothing.
fn events(
    [red, blue]: Pair,
    dir: Dir,
    [(red_to, red_stop), (blue_to, blue_stop)]: Rolls,
) -> impl Iterator<Item = &'static str> {
    let distance = |from: Pos, to: Pos| from.line_to(to).len() - 1;
    let (red_rolls, blue_rolls) = (distance(red, red_to), distance(blue, blue_to));
    let (red_is_behind, blue_is_behind) = (matches!(red_stop, Stop::Behind(_)), matches!(blue_stop, Stop::Behind(_)));
    let in_line = if Dir::ALL[..2].contains(&dir) { red.row == blue.row } else { red.col == blue.col };
    let (sinks, red_leads) = (red_stop == Stop::Sank, (red > blue) == dir.is_forward());
    let events = [
        ("red-follows-blue", red_is_behind && blue_rolls > 0 && red_rolls > blue_rolls),
        ("blue-follows-red", blue_is_behind && red_rolls > 0 && blue_rolls > red_rolls),
        ("touching-blue-leads", red_is_behind && blue_rolls > 0 && red_rolls == blue_rolls),
        ("touching-red-leads", blue_is_behind && red_rolls > 0 && red_rolls == blue_rolls),
        ("red-hits-resting-blue", red_is_behind && blue_rolls == 0 && red_rolls > 0),
        ("blue-hits-resting-red", blue_is_behind && red_rolls == 0 && blue_rolls > 0),
        ("wall-between-marbles", in_line && !red_is_behind && !blue_is_behind && red_rolls.min(blue_rolls) > 0),
        ("only-red-moves", !sinks && red_rolls > 0 && blue_rolls == 0),
        ("only-blue-moves", red_rolls == 0 && blue_rolls > 0),
        ("red-rolls-farthest", red_rolls == 7),
        ("blue-rolls-farthest", blue_rolls == 7),
        ("red-sinks-from-next-door", sinks && red_rolls == 1),
        ("red-sinks-from-afar", sinks && red_rolls > 4),
        ("red-sinks-with-blue-beyond", sinks && in_line && !red_leads),
        ("red-sinks-with-blue-walled-off", sinks && in_line && red_leads),
    ];
    events.into_iter().filter(move |&(_, happens)| happens && blue_stop != Stop::Sank).map(|(name, _)| name)
}

pub(super) fn traits(board: &Board) -> BTreeSet<Trait> {
    let (size, tilts, right) = (board.size(), fewest(board), Model::new(&[]));
    let mut found = BTreeSet::from([Trait::new(
        match tilts {
            0 => "impossible".to_owned(),
            1..=13 => format!("answer-{tilts}"),
            _ => format!("answer-over-{}", [64, 32, 20, 13].iter().find(|&&round| tilts > round).unwrap()),
        },
        (),
    )]);
    if [size.rows, size.cols].iter().all(|side| [3, 10].contains(side)) || size.area() <= 16 {
        found.insert(Trait::new(format!("size-{size}-{}", if tilts == 0 { "impossible" } else { "solvable" }), ()));
    }
    for problem in [Problem::MarbleEscape, Problem::MarbleEscape2, Problem::MarbleEscape4] {
        let happened = RefCell::new(BTreeSet::new());
        let answer_if = |is_made: &dyn Fn(Pair, Dir, Rolls) -> bool, key: Key| {
            let mut seen = HashSet::new();
            right.answer_with(problem, board, is_made, |pair| seen.insert(key(pair, size)))
        };
        let whole: Key = |[red, blue], _| [red.row, red.col, blue.row, blue.col];
        let note = |from, dir, rolls| {
            happened.borrow_mut().extend(events(from, dir, rolls).map(|event| (event, dir)));
            true
        };
        let answer = answer_if(&note, whole);
        for mistake in Mistake::modelled(problem) {
            for model in Model::variants(problem, &[mistake])
                .filter(|model| model.only.len() < 2 && model.answer(problem, board) != answer)
            {
                let name = [mistake.name().to_owned()]
                    .into_iter()
                    .chain(model.only.iter().copied().map(word))
                    .collect::<Vec<_>>()
                    .join("-");
                found.insert(
                    Trait::new(name, (problem, model.order, model.overshoot))
                        .urgent(model.only.is_empty() && model.overshoot == Overshoot::Always),
                );
            }
        }
        if tilts == 0 || problem.max_tilts().is_some_and(|most| tilts > most) {
            continue;
        }
        for (event, dir) in happened.take() {
            if answer_if(
                &|from, tilt, rolls| tilt != dir || events(from, dir, rolls).all(|other| other != event),
                whole,
            ) != answer
            {
                found.insert(Trait::new(format!("{event}-{}", word(dir)), problem));
            }
        }
        let lossy = KEYS.into_iter().filter(|&(_, key)| answer_if(&|_, _, _| true, key) != answer);
        found.extend(lossy.map(|(name, _)| Trait::new(name, problem)));
    }
    found
}
