//! A mistake is named only if its model gives the program's output on every board that was tried.

use super::Mistake::{self, DeepRecursion, LettersMixedUp, MovesReversed};
use super::{mirror, tilt};
use crate::grid::Dir;
use crate::judge::{Case, Problem};
use crate::text::{Board, Puzzle};

/// What a program did with one legal board.
#[derive(Clone, Copy, Debug)]
pub struct Observation<'a> {
    pub case: &'a Case,
    /// `None` if it crashed.
    pub output: Option<&'a str>,
}

/// One way to account for every observation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// One mistake, or two made together.
    pub mistakes: Vec<Mistake>,
    /// The directions in which it is made, if not in all.
    pub only: &'static [Dir],
}

/// The simplest accounts of a program that failed at least once. There may be none.
pub fn diagnose(problem: Problem, observations: &[Observation<'_>]) -> Vec<Diagnosis> {
    // Small failures come first, because they refute most models, and at the least cost.
    let mut observations = observations.to_vec();
    observations.sort_by_cached_key(|seen| (seen.is_right(), seen.case.board().size().area()));
    let (observations, known) = (&observations[..], Mistake::of(problem));
    if observations.iter().all(Observation::is_right) {
        return Vec::new();
    }
    let alone: Vec<_> = known.clone().filter_map(|mistake| fit(problem, &[mistake], observations)).collect();
    if !alone.is_empty() {
        return alone;
    }
    let pairs =
        known.clone().enumerate().flat_map(|(index, one)| known.clone().skip(index + 1).map(move |other| [one, other]));
    let together: Vec<_> = pairs.filter_map(|pair| fit(problem, &pair, observations)).collect();
    // Where several pairs fit, naming one would be a guess.
    if together.len() == 1 { together } else { Vec::new() }
}

fn fit(problem: Problem, mistakes: &[Mistake], observations: &[Observation<'_>]) -> Option<Diagnosis> {
    let only = match problem.puzzle() {
        Puzzle::Tilt => {
            let fits = |model: &tilt::Model<'_>| {
                observations.iter().all(|seen| {
                    matches!(seen.case.board(), Board::Tilt(board) if seen.number() == Some(model.answer(problem, board)))
                })
            };
            tilt::Model::variants(mistakes).find(fits).filter(|_| letters_fit(mistakes, observations))?.only
        }
        Puzzle::Mirror => {
            let fits = |model: &mirror::Model<'_>| {
                observations.iter().all(|seen| match seen.case.board() {
                    Board::Mirror(board) if seen.output.is_some() => seen.number() == Some(model.answer(board)),
                    Board::Mirror(board) => mistakes.contains(&DeepRecursion) && mirror::is_deep(board),
                    Board::Tilt(_) => false,
                })
            };
            mirror::Model::variants(mistakes).find(fits).map(|_| &[][..])?
        }
    };
    Some(Diagnosis { mistakes: mistakes.to_vec(), only })
}

/// Whether undoing a mistake in printing the tilts mends every output that has the right number.
fn letters_fit(mistakes: &[Mistake], observations: &[Observation<'_>]) -> bool {
    let (is_mixed_up, is_reversed) = (mistakes.contains(&LettersMixedUp), mistakes.contains(&MovesReversed));
    let is_mended = |seen: &Observation<'_>, meant: [Dir; 4]| {
        let (number, letters) = seen.output.and_then(|output| output.trim().split_once('\n')).unwrap_or_default();
        let meaning = |letter| Dir::from_letter(letter).map_or(letter, |dir| meant[dir as usize].letter());
        let mut letters: Vec<char> = letters.chars().map(meaning).collect();
        if is_reversed {
            letters.reverse();
        }
        seen.case.check(format!("{number}\n{}", String::from_iter(letters)).as_bytes()).is_ok()
    };
    let with_tilts = observations
        .iter()
        .filter(|seen| seen.case.expected().lines().count() == 2 && seen.number() == seen.case.number().parse().ok());
    if !is_mixed_up && !is_reversed {
        // A wrong rule also gives wrong tilts beside a right number; but if no number is wrong, it explains nothing.
        return observations.iter().any(|seen| seen.number() != seen.case.number().parse().ok());
    }
    let mut meanings = tilt::orders().filter(|&meant| (meant != Dir::ALL) == is_mixed_up);
    meanings.any(|meant| with_tilts.clone().all(|seen| is_mended(seen, meant)))
}

impl Observation<'_> {
    fn is_right(&self) -> bool {
        self.output.is_some_and(|output| self.case.check(output.as_bytes()).is_ok())
    }

    fn number(&self) -> Option<i64> {
        self.output?.lines().next()?.trim().parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn printed(case: &Case, mistakes: &[Mistake]) -> Option<String> {
        let has = |mistake| mistakes.contains(&mistake);
        let number = match case.board() {
            Board::Tilt(board) => tilt::Model::new(mistakes).answer(case.problem(), board),
            Board::Mirror(board) if has(DeepRecursion) && mirror::is_deep(board) => return None,
            Board::Mirror(board) => mirror::Model::new(mistakes).answer(board),
        };
        let letters = case.expected().lines().nth(1).unwrap_or_default();
        let letters = if has(MovesReversed) { letters.chars().rev().collect() } else { letters.to_owned() };
        let letters =
            if has(LettersMixedUp) { letters.replace('L', "l").replace('U', "L").replace('l', "U") } else { letters };
        Some(format!("{number}\n{letters}\n"))
    }

    fn small_cases(problem: Problem) -> Vec<Case> {
        let tests = problem.suite().filter(|test| test.size().area() <= 10_000);
        tests.map(|test| test.case()).collect()
    }

    fn named(cases: &[Case], print: impl Fn(&Case) -> Option<String>) -> Vec<Vec<Mistake>> {
        let outputs: Vec<_> = cases.iter().map(print).collect();
        let seen = cases.iter().zip(&outputs).map(|(case, output)| Observation { case, output: output.as_deref() });
        diagnose(cases[0].problem(), &seen.collect::<Vec<_>>()).into_iter().map(|found| found.mistakes).collect()
    }

    #[test]
    fn a_model_with_no_mistake_is_right() {
        for (&problem, number) in Problem::ALL.iter().flat_map(|problem| (0..150).map(move |number| (problem, number)))
        {
            let case = crate::judge::hunt::fresh(problem, 1, number);
            assert_eq!(case.check(printed(&case, &[]).unwrap().as_bytes()), Ok(()), "{}", case.board());
        }
    }

    #[test]
    fn the_suite_exposes_each_mistake_early_and_tells_it_from_all_others() {
        for &problem in Problem::ALL {
            let cases = small_cases(problem);
            for mistake in Mistake::of(problem) {
                let is_wrong =
                    |case: &Case| !Observation { case, output: printed(case, &[mistake]).as_deref() }.is_right();
                assert!(cases[..15].iter().any(is_wrong), "{problem}: {mistake:?} is not exposed early");
                assert_eq!(named(&cases, |case| printed(case, &[mistake])), [[mistake]], "{problem}");
            }
        }
    }

    #[test]
    fn two_mistakes_together_are_both_named() {
        let both = [Mistake::Accepts11, Mistake::RedMustMove];
        assert_eq!(named(&small_cases(Problem::MarbleEscape2), |case| printed(case, &both)), [both]);
    }

    #[test]
    fn an_unknown_mistake_gets_no_name() {
        for problem in [Problem::MarbleEscape2, Problem::TombRaider] {
            let wrong_when_wide = |case: &Case| {
                let size = case.board().size();
                Some(if size.cols > size.rows { "-1".to_owned() } else { case.expected().to_owned() })
            };
            assert_eq!(named(&small_cases(problem), wrong_when_wide), Vec::<Vec<Mistake>>::new());
        }
    }
}
