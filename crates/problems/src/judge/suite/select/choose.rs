//! Boards are taken greedily, by the weight of the traits that they add, and named after the rarest.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::tilt::fewest;
use super::{Trait, traits};
use crate::judge::mistake::Mistake;
use crate::judge::mistake::tilt::Model;
use crate::judge::{Problem, fresh, named_boards};
use carom_puzzles::grid::Symmetry;
use carom_puzzles::puzzle::{Board, Puzzle};
use carom_puzzles::tilt::{self, Record, Solver};
use carom_puzzles::work::Pool;

type Measure = fn(&tilt::Board) -> usize;

const EXTREMES: [(&str, Measure); 4] = [
    ("most-tilts", fewest),
    ("most-positions", positions),
    ("most-positions-impossible", |board| if fewest(board) == 0 { positions(board) } else { 0 }),
    ("most-positions-over-the-limit", |board| if fewest(board) > 10 { positions(board) } else { 0 }),
];

/// The text of a puzzle's stored suite, chosen from a large pool of boards.
pub fn choose_suite(puzzle: Puzzle) -> String {
    let (problem, count, special) = match puzzle {
        Puzzle::Tilt => (Problem::MarbleEscape4, 12_000, special_tilt_boards()),
        Puzzle::Mirror => (
            Problem::TombRaider,
            30_000,
            ["1 1\nV", "1 1\nH", "1 1\n/"].iter().filter_map(|text| text.parse().ok()).collect(),
        ),
    };
    let mut pool = Pool::new(0).map(count, |number| fresh(problem, 0, number as u64).board().clone());
    pool.retain(|board| board.size().area() <= 100);
    pool.extend(special);
    choose(pool)
}

fn positions(board: &tilt::Board) -> usize {
    Solver::new().explain(board, None).unwrap().survey.unwrap().positions
}

/// The record boards, and the positions along their solutions, which are small and deep at once.
fn special_tilt_boards() -> Vec<Board> {
    let along = Record::all().flat_map(|Record { board, tilts, .. }| {
        let moves = board.solve().unwrap().unwrap();
        let left = (9..=13).chain([tilts]).filter(move |&left| left <= tilts);
        left.filter_map(move |left| board.replay(&moves[..tilts - left]).remaining())
    });
    // In a corridor, the win is the only new position at the limit, whichever direction a program tries first.
    let corridors = named_boards(include_str!("../../../../boards/rules-tilt.txt"), Puzzle::Tilt)
        .filter(|(name, _)| *name == "over-ten-tilts");
    along
        .map(Board::from)
        .chain(corridors.map(|(_, board)| board))
        .flat_map(|board| Symmetry::ALL.map(|symmetry| board.transformed(symmetry)))
        .collect()
}

fn choose(mut pool: Vec<Board>) -> String {
    pool.sort_by_cached_key(|board| (board.size().area(), board.to_string().replace('.', "").len()));
    let mut owned = Pool::new(0).map(pool.len(), |index| traits(&pool[index]));
    // A hunt shrinks the smallest board that failed, so each known mistake also gets the first board that shows it.
    let mut shown = BTreeSet::new();
    for traits in &mut owned {
        let urgent = traits.iter().filter(|found| {
            found.is_urgent && ["(MarbleEscape2", "(Tomb"].iter().any(|usual| found.detail.starts_with(usual))
        });
        let firsts: Vec<_> = urgent
            .filter(|found| shown.insert(found.name.clone()))
            .map(|found| Trait::new(format!("small-{}", found.name), ()))
            .collect();
        traits.extend(firsts);
    }
    for (name, measure) in EXTREMES {
        let measured = pool.iter().enumerate().filter_map(|(index, board)| Some((measure(board.as_tilt()?), index)));
        measured.max().into_iter().for_each(|(_, index)| _ = owned[index].insert(Trait::new(name, ())));
    }

    let (mut text, mut names) = (String::new(), BTreeMap::<_, usize>::new());
    let mut chosen = Vec::new();
    let mut take = |name: String, board: &Board, chosen: &mut Vec<Board>| {
        let uses = names.entry(name.clone()).and_modify(|uses| *uses += 1).or_insert(1);
        let suffix = if *uses > 1 { format!("-{uses}") } else { String::new() };
        writeln!(text, "{name}{suffix}\n{board}").unwrap();
        chosen.push(board.clone());
    };
    // A real slip is seldom quite the one that was modelled, so each is shown by a second board too.
    for is_second in [false, true] {
        let mut wanted = BTreeMap::<Trait, usize>::new();
        for found in owned.iter().flatten().filter(|found| !is_second || found.detail != "()") {
            *wanted.entry(found.clone()).or_default() += 1;
        }
        while !wanted.is_empty() {
            let new = |index: usize| owned[index].iter().filter(|&found| wanted.contains_key(found));
            let gain = |&index: &usize| new(index).map(|found| if found.is_urgent { 30 } else { 1 }).sum::<usize>();
            let best = (0..pool.len()).rev().max_by_key(gain).unwrap();
            let rank = |found: &&Trait| (!found.name.starts_with("most-"), !found.is_urgent, wanted[found]);
            let name = new(best).min_by_key(rank).unwrap().name.clone();
            take(name, &pool[best], &mut chosen);
            for found in std::mem::take(&mut owned[best]) {
                wanted.remove(&found);
            }
        }
    }
    while let Some((name, board)) = arbiter(&chosen, &pool) {
        take(name, board, &mut chosen);
    }
    text.pop();
    text
}

/// A board of the pool that tells apart two mistakes which the chosen boards do not. Only yes or no hides so much.
fn arbiter<'a>(chosen: &[Board], pool: &'a [Board]) -> Option<(String, &'a Board)> {
    let mistakes: Vec<_> = Mistake::modelled(Problem::MarbleEscape).map(|mistake| [mistake]).collect();
    let answer = |model: &Model<'_>, board: &Board| Some(model.answer(Problem::MarbleEscape, board.as_tilt()?));
    let models = mistakes.iter().flat_map(|mistakes| Model::variants(Problem::MarbleEscape, mistakes));
    let answers: Vec<(_, Vec<_>)> =
        models.map(|model| (model, chosen.iter().map(|board| answer(&model, board)).collect())).collect();
    let pairs = answers.iter().flat_map(|one| answers.iter().map(move |other| (one, other)));
    pairs.filter(|(one, other)| one.0.mistakes != other.0.mistakes && one.1 == other.1).find_map(
        |((one, _), (other, _))| {
            let board = pool.iter().find(|board| answer(one, board) != answer(other, board))?;
            Some((format!("{}-or-{}", one.mistakes[0].name(), other.mistakes[0].name()), board))
        },
    )
}
