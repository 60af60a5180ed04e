//! Chooses the stored boards. To choose again, after a change to the models or the traits:
//!
//! ```text
//! cargo test --lib choose_the_stored_boards -- --ignored
//! ```
//!
//! A trait of a board is something that decides its answer: a program that gets only that thing wrong prints another
//! number. Boards are taken greedily, by the weight of the traits that they add, and named after the rarest.

mod mirror;
mod tilt;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::fresh;
use crate::judge::Problem;
use crate::text::Board;
use crate::work::Crew;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Trait {
    name: String,
    /// Tells apart traits of one name, such as the same slip under two problems.
    detail: String,
    /// Whether it is a known mistake, which must show within the first few boards.
    is_urgent: bool,
}

impl Trait {
    fn new(name: impl Into<String>, detail: impl std::fmt::Debug) -> Self {
        Self { name: name.into(), detail: format!("{detail:?}"), is_urgent: false }
    }

    fn urgent(self, is_urgent: bool) -> Self {
        Self { is_urgent, ..self }
    }
}

fn traits(board: &Board) -> BTreeSet<Trait> {
    match board {
        Board::Tilt(board) => tilt::traits(board),
        Board::Mirror(board) => mirror::traits(board),
    }
}

fn choose(mut pool: Vec<Board>) -> String {
    pool.sort_by_cached_key(|board| (board.size().area(), board.to_string().replace('.', "").len()));
    let mut owned = Crew::new(0).map(pool.len(), |index| traits(&pool[index]));
    // A hunt shrinks the smallest board that failed, so each known mistake also gets the first board that shows it.
    let mut shown = BTreeSet::new();
    for traits in &mut owned {
        let urgent = traits.iter().filter(|found| {
            found.is_urgent && found.detail.starts_with("(MarbleEscape2") | found.detail.starts_with("(Tomb")
        });
        let firsts: Vec<_> = urgent
            .filter(|found| shown.insert(found.name.clone()))
            .map(|found| Trait::new(format!("small-{}", found.name), ()))
            .collect();
        traits.extend(firsts);
    }
    for (name, measure) in tilt::EXTREMES {
        let measured = pool.iter().enumerate().filter_map(|(index, board)| match board {
            Board::Tilt(board) => Some((measure(board), index)),
            Board::Mirror(_) => None,
        });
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
    while let Some((name, board)) = tilt::arbiter(&chosen, &pool) {
        take(name, board, &mut chosen);
    }
    text.pop();
    text
}

#[test]
#[ignore = "takes minutes, and rewrites boards/suite-*.txt"]
fn choose_the_stored_boards() {
    for (problem, count, special) in
        [(Problem::MarbleEscape4, 12_000, tilt::special()), (Problem::TombRaider, 30_000, mirror::special())]
    {
        let mut pool = Crew::new(0).map(count, |number| fresh(problem, 0, number as u64).board().clone());
        pool.retain(|board| board.size().area() <= 100);
        pool.extend(special);
        std::fs::write(format!("boards/suite-{}.txt", problem.puzzle()), choose(pool)).unwrap();
    }
}

#[test]
fn other_boards_have_no_trait_that_the_suite_lacks() {
    for problem in [Problem::MarbleEscape4, Problem::TombRaider] {
        let stored = problem.suite().filter(|test| test.size().area() <= 100);
        let covered: BTreeSet<_> = stored.flat_map(|test| traits(test.case().board())).collect();
        for case in (0..60).map(|number| fresh(problem, 99, number)).filter(|case| case.board().size().area() <= 100) {
            assert_eq!(traits(case.board()).difference(&covered).next(), None, "{}", case.board());
        }
    }
}
