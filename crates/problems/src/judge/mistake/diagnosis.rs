//! A mistake is named only if its model gives the program's output on every board that was tried, and no other does.

use super::Mistake::{
    self, Accepts11, DeepRecursion, HoleIsDigitZero, LettersMixedUp, MovesReversed, NothingForImpossible,
    OtherForImpossible, ZeroForImpossible,
};
use super::tilt::Overshoot;
use super::{mirror, tilt};
use crate::judge::{Case, Problem};
use carom_puzzles::grid::Dir;
use carom_puzzles::puzzle::{Board, Puzzle};
use carom_puzzles::steps::walled_in;

/// On fewer boards than this, a model can fit by chance.
const FEWEST_OBSERVATIONS: usize = 40;

/// What a program did with one legal board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Observation<'a> {
    pub(crate) case: &'a Case,
    /// `None` if it crashed.
    pub(crate) output: Option<&'a str>,
}

/// The one way to account for every observation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnosis {
    /// Made together.
    pub(crate) mistakes: Vec<Mistake>,
    /// The directions in which they are made, if not in all.
    pub(crate) only: &'static [Dir],
    /// Whether the program accepts only some wins in 11 tilts, as it does if it tests the win before the limit.
    pub(crate) tests_win_first: bool,
}

impl Diagnosis {
    pub(crate) fn of(mistake: Mistake) -> Self {
        Self { mistakes: vec![mistake], only: &[], tests_win_first: false }
    }
}

impl Mistake {
    /// Those that a model's answers can single out. The others have tests of their own.
    pub(crate) fn modelled(problem: Problem) -> impl Iterator<Item = Self> + Clone {
        let others = [HoleIsDigitZero, ZeroForImpossible, NothingForImpossible, OtherForImpossible];
        Self::of(problem).filter(move |mistake| !others.contains(mistake))
    }
}

/// The simplest account of a program, if there is just one. The first observation is the counterexample.
pub(crate) fn diagnose(problem: Problem, observations: &[Observation<'_>]) -> Option<Diagnosis> {
    if observations.len() < FEWEST_OBSERVATIONS {
        return None;
    }
    by_models(problem, observations).or_else(|| by_stand_in(problem, observations))
}

fn by_models(problem: Problem, observations: &[Observation<'_>]) -> Option<Diagnosis> {
    // Small failures come first, because they refute most models, and at the least cost.
    let mut observations = observations.to_vec();
    observations.sort_by_cached_key(|seen| usize::from(seen.is_right()) << 30 | seen.case.board().size().area());
    let (observations, known) = (&observations[..], Mistake::modelled(problem));
    observations.first().filter(|seen| !seen.is_right())?;
    let mut fitting: Vec<_> = known.clone().filter_map(|mistake| fit(problem, &[mistake], observations)).collect();
    if fitting.is_empty() && accepts_some_elevens(problem, observations) {
        return Some(Diagnosis { tests_win_first: true, ..Diagnosis::of(Accepts11) });
    } else if fitting.is_empty() {
        let pairs = known
            .clone()
            .enumerate()
            .flat_map(|(index, one)| known.clone().skip(index + 1).map(move |other| [one, other]));
        fitting.extend(pairs.filter_map(|pair| fit(problem, &pair, observations)));
    }
    fitting.pop().filter(|_| fitting.is_empty())
}

/// Which wins in 11 tilts get through hangs on every detail of a search, so the models cannot cover them all.
fn accepts_some_elevens(problem: Problem, observations: &[Observation<'_>]) -> bool {
    let wrong: Vec<_> = observations.iter().copied().filter(|seen| !seen.is_right()).collect();
    let are_numbers_wrong = wrong.iter().all(|seen| seen.number() != seen.case.number().parse().ok());
    problem.max_tilts().is_some() && are_numbers_wrong && wrong.len() > 1 && tilt::Model::new(&[Accepts11]).fits(&wrong)
}

/// A program that prints a word of its own for "impossible", as it did on the counterexample. It may have other faults.
fn by_stand_in(problem: Problem, observations: &[Observation<'_>]) -> Option<Diagnosis> {
    let impossible = problem.impossible().to_string();
    let first = observations.first().filter(|first| first.case.number() == impossible)?;
    let stand_in = first.output?.trim();
    let mistake = match stand_in.parse::<i64>() {
        _ if ["", "None", "undefined", "null"].contains(&stand_in) => NothingForImpossible,
        Ok(0) => ZeroForImpossible,
        // These may be false wins, or a limit that is too high.
        Ok(1..=10) => return None,
        Ok(_) | Err(_) => OtherForImpossible,
    };
    let is_stand_in = |seen: &Observation<'_>| seen.output.map(str::trim) == Some(stand_in) && !seen.is_right();
    let mended: Vec<_> = (observations.iter())
        .map(|seen| Observation { output: if is_stand_in(seen) { Some(&impossible) } else { seen.output }, ..*seen })
        .collect();
    // Where walls shut red in, no fault in the tilts can have made the word up.
    let is_evident = first.case.board().as_tilt().and_then(walled_in).is_some();
    let is_all =
        mended.iter().all(Observation::is_right) && observations.iter().filter(|seen| is_stand_in(seen)).count() > 2;
    let mut diagnosis = match by_models(problem, &mended) {
        Some(others) if is_evident => others,
        _ if is_evident || is_all => Diagnosis { mistakes: Vec::new(), ..Diagnosis::of(mistake) },
        _ => return None,
    };
    diagnosis.mistakes.insert(0, mistake);
    Some(diagnosis)
}

impl tilt::Model<'_> {
    pub(super) fn fits(&self, observations: &[Observation<'_>]) -> bool {
        observations.iter().all(|seen| match seen.case.board() {
            Board::Tilt(board) => seen.number() == Some(self.answer(seen.case.problem(), board)),
            Board::Mirror(_) => false,
        })
    }
}

fn fit(problem: Problem, mistakes: &[Mistake], observations: &[Observation<'_>]) -> Option<Diagnosis> {
    let (only, tests_win_first) = match problem.puzzle() {
        Puzzle::Tilt => {
            let model = tilt::Model::variants(problem, mistakes).find(|model| model.fits(observations));
            model
                .filter(|_| letters_fit(mistakes, observations))
                .map(|model| (model.only, model.overshoot != Overshoot::Always))?
        }
        Puzzle::Mirror => {
            let fits = |model: &mirror::Model<'_>| {
                observations.iter().all(|seen| match seen.case.board() {
                    Board::Mirror(board) if seen.output.is_some() => seen.number() == Some(model.answer(board)),
                    Board::Mirror(board) => mistakes.contains(&DeepRecursion) && mirror::is_deep(board),
                    Board::Tilt(_) => false,
                })
            };
            mirror::Model::variants(mistakes).find(fits).map(|_| (&[][..], false))?
        }
    };
    Some(Diagnosis { mistakes: mistakes.to_vec(), only, tests_win_first })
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
        seen.case.check_lines(&format!("{number}\n{}", String::from_iter(letters))).is_ok()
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
        self.output.is_some_and(|output| self.case.check_lines(output).is_ok())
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

    fn named(cases: &[Case], print: impl Fn(&Case) -> Option<String>) -> Vec<Mistake> {
        let outputs: Vec<_> = cases.iter().map(print).collect();
        let seen = cases.iter().zip(&outputs).map(|(case, output)| Observation { case, output: output.as_deref() });
        diagnose(cases[0].problem(), &seen.collect::<Vec<_>>()).map_or(Vec::new(), |found| found.mistakes)
    }

    #[test]
    fn a_model_with_no_mistake_is_right() {
        for (&problem, number) in Problem::ALL.iter().flat_map(|problem| (0..150).map(move |number| (problem, number)))
        {
            let case = crate::judge::fresh(problem, 1, number);
            assert_eq!(case.check(printed(&case, &[]).unwrap().as_bytes()), Ok(()), "{}", case.board());
        }
    }

    #[test]
    fn the_suite_exposes_each_mistake_early_and_tells_it_from_all_others() {
        for &problem in Problem::ALL {
            let cases = small_cases(problem);
            for mistake in Mistake::modelled(problem) {
                let is_wrong =
                    |case: &Case| !Observation { case, output: printed(case, &[mistake]).as_deref() }.is_right();
                assert!(cases[..15].iter().any(is_wrong), "{problem}: {mistake:?} is not exposed early");
                assert_eq!(named(&cases, |case| printed(case, &[mistake])), [mistake], "{problem}");
            }
        }
    }

    #[test]
    fn the_suite_has_each_side_of_the_limit_for_every_order_of_directions() {
        let cases = small_cases(Problem::MarbleEscape2);
        for model in [&[Accepts11], &[Mistake::Rejects10]]
            .into_iter()
            .flat_map(|mistakes| tilt::Model::variants(Problem::MarbleEscape2, mistakes))
        {
            let right = cases.iter().map(|case| Observation { case, output: Some(case.expected()) });
            assert!(!model.fits(&right.collect::<Vec<_>>()), "{:?} {:?}", model.overshoot, model.order);
        }
    }

    #[test]
    fn two_mistakes_together_are_both_named() {
        let both = [Mistake::Accepts11, Mistake::RedMustMove];
        assert_eq!(named(&small_cases(Problem::MarbleEscape2), |case| printed(case, &both)), both);
    }

    #[test]
    fn an_unknown_mistake_gets_no_name() {
        for problem in [Problem::MarbleEscape2, Problem::TombRaider] {
            let wrong_when_wide = |case: &Case| {
                let size = case.board().size();
                Some(if size.cols > size.rows { "-1".to_owned() } else { case.expected().to_owned() })
            };
            assert_eq!(named(&small_cases(problem), wrong_when_wide), []);
        }
    }
}
