//! What a program's wrong answers have in common. It needs no knowledge of the problem.

use std::collections::HashMap;
use std::rc::Rc;

use crate::case::TestCase;
use crate::trial::{Pace, Trial};

/// Fewer wrong answers could be twice the right ones, or one too high, by chance.
const FEWEST_WRONG: usize = 4;

/// How an output stands to the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    /// It is the same on every case.
    Constant,
    Spacing,
    LetterCase,
    /// The numbers agree in their lowest 32 bits.
    Wrapped,
    /// They agree in their first digits.
    Rounded,
    Times(i128),
    Divided(i128),
    Above(i128),
    Below(i128),
    Reordered,
}

/// A relation that nearly all the wrong answers have, the counterexample's among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    pub(crate) relation: Relation,
    /// How many runs show it.
    pub(crate) fitting: usize,
    /// Out of how many: all the runs for a constant, and else those with a wrong answer.
    pub(crate) among: usize,
}

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

/// The whole numbers that differ, each with the right one. `None` unless the outputs are alike in all else.
fn differing(got: &[&str], expected: &[&str]) -> Option<Vec<(i128, i128)>> {
    let number = |word: &str| word.parse::<i64>().ok().map(i128::from);
    let pairs = got.iter().zip(expected).filter(|(got, expected)| got != expected);
    let pairs: Vec<_> = pairs.map(|(got, expected)| number(got).zip(number(expected))).collect::<Option<_>>()?;
    (got.len() == expected.len() && !pairs.is_empty()).then_some(pairs)
}

impl Relation {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Constant => "constant",
            Self::Spacing => "spacing",
            Self::LetterCase => "letter-case",
            Self::Wrapped => "overflow",
            Self::Rounded => "decimals",
            Self::Times(_) => "multiplied",
            Self::Divided(_) => "divided",
            Self::Above(_) => "too-high",
            Self::Below(_) => "too-low",
            Self::Reordered => "order",
        }
    }

    /// The factor or the difference, if it has one.
    pub(crate) fn amount(self) -> Option<i128> {
        match self {
            Self::Times(amount) | Self::Divided(amount) | Self::Above(amount) | Self::Below(amount) => Some(amount),
            _ => None,
        }
    }

    fn holds(self, got: &str, expected: &str) -> bool {
        let (got, expected) = (words(got), words(expected));
        let all = |holds: &dyn Fn(i128, i128) -> bool| {
            differing(&got, &expected)
                .is_some_and(|pairs| pairs.into_iter().all(|(got, expected)| holds(got, expected)))
        };
        let is_close = |(got, expected): (&&str, &&str)| match (got.parse::<f64>(), expected.parse::<f64>()) {
            (Ok(one), Ok(other)) if [got, expected].iter().any(|word| word.contains('.')) => {
                (one - other).abs() <= 1e-4 * other.abs().max(1.0)
            }
            _ => got == expected,
        };
        match self {
            Self::Constant => false,
            Self::Spacing => got.concat() == expected.concat(),
            Self::LetterCase => got.concat().eq_ignore_ascii_case(&expected.concat()),
            Self::Wrapped => all(&|got, expected| (got - expected) % (1 << 32) == 0),
            Self::Rounded => got.len() == expected.len() && got.iter().zip(&expected).all(is_close),
            Self::Times(factor) => all(&|got, expected| got == expected * factor),
            Self::Divided(factor) => all(&|got, expected| got == expected / factor),
            Self::Above(amount) => all(&|got, expected| got == expected + amount),
            Self::Below(amount) => all(&|got, expected| got == expected - amount),
            Self::Reordered => {
                let mut surplus = HashMap::new();
                for (word, change) in got.iter().map(|word| (*word, 1)).chain(expected.iter().map(|word| (*word, -1))) {
                    *surplus.entry(word).or_insert(0isize) += change;
                }
                surplus.values().all(|&count| count == 0)
            }
        }
    }
}

impl Pattern {
    pub(crate) fn of<C: TestCase>(counterexample: &Trial<C>, trials: &[Rc<Trial<C>>]) -> Option<Self> {
        let has_answered = |trial: &Trial<C>| trial.pace == Pace::InTime && trial.outcome.is_clean();
        let (right, wrong): (Vec<_>, Vec<_>) =
            trials.iter().map(|trial| &**trial).filter(|trial| has_answered(trial)).partition(|trial| trial.is_right());
        let output =
            Some(counterexample.answer().trim()).filter(|output| has_answered(counterexample) && !output.is_empty())?;
        let mut answers = Vec::new();
        for answer in wrong.iter().map(|trial| trial.case.expected()) {
            answers.extend((answers.len() < 3 && !answers.contains(&answer)).then_some(answer));
        }
        if wrong.len() >= FEWEST_WRONG && right.iter().chain(&wrong).all(|trial| trial.answer().trim() == output) {
            return Some(Self {
                relation: Relation::Constant,
                fitting: right.len() + wrong.len(),
                among: trials.len(),
            });
        }

        let mut relations = vec![Relation::Spacing, Relation::LetterCase, Relation::Wrapped, Relation::Rounded];
        // Zero and -1 often stand for "none", and are printed in another place than the rest.
        let is_positive = |word: &&str| word.parse::<i64>().is_ok_and(|number| number > 0);
        let is_seldom_right =
            10 * right.iter().filter(|trial| words(trial.answer()).iter().any(is_positive)).count() <= wrong.len();
        if wrong.len() >= FEWEST_WRONG && answers.len() > 2 {
            let first = differing(&words(output), &words(counterexample.case.expected())).filter(|_| is_seldom_right);
            relations.extend(first.into_iter().flat_map(|pairs| {
                let (got, expected) = pairs[0];
                let shift =
                    if got > expected { Relation::Above(got - expected) } else { Relation::Below(expected - got) };
                [shift, Relation::Times(got.checked_div(expected).unwrap_or(0)), Relation::Divided(2)]
            }));
            relations.push(Relation::Reordered);
        }
        relations.retain(|relation| {
            *relation != Relation::Times(0) && relation.holds(output, counterexample.case.expected())
        });
        let count = |relation: Relation| {
            let fitting = wrong.iter().filter(|trial| relation.holds(trial.answer(), trial.case.expected())).count();
            Self { relation, fitting, among: wrong.len() }
        };
        relations
            .into_iter()
            .map(count)
            .find(|pattern| pattern.fitting > 0 && 10 * pattern.fitting >= 8 * pattern.among)
    }
}

#[cfg(test)]
mod tests {
    use super::Relation::*;

    #[test]
    fn each_relation_holds_only_of_its_own_outputs() {
        let examples = [
            (Spacing, "1  2", "1 2"),
            (LetterCase, "Yes", "YES"),
            (Wrapped, "-2147483648", "2147483648"),
            (Rounded, "0.333333", "0.3333333333"),
            (Times(2), "Case 1: 14", "Case 1: 7"),
            (Divided(2), "3", "7"),
            (Above(1), "8 4", "7 3"),
            (Below(1), "6", "7"),
            (Reordered, "c b a", "a b c"),
        ];
        for (relation, got, expected) in examples {
            let first = examples.iter().map(|example| example.0).find(|other| other.holds(got, expected));
            assert_eq!(first, Some(relation));
            assert!(!relation.holds("1000001", "999990"), "{relation:?}");
        }
    }
}
