//! A board as a hunt's test case. The answer is a number, and for one problem a line of tilts after it.

use std::ops::Range;

use carom_hunt::{Symptom, TestCase};
use carom_job::Runs;

use super::Trial;
use crate::judge::{Case, Fault};

impl TestCase for Case {
    const IS_BOARD: bool = true;

    fn input(&self) -> String {
        self.board().to_string()
    }

    fn expected(&self) -> &str {
        self.expected()
    }

    fn size(&self) -> usize {
        self.board().size().area()
    }

    fn dimensions(&self) -> String {
        self.board().size().to_string()
    }

    async fn accepts(&self, _: &Runs, answer: &str) -> Option<bool> {
        Some(self.check_lines(answer).is_ok())
    }

    fn answers_among_text(&self, output: &str) -> Option<[String; 2]> {
        let answer = |Range { start, end }| {
            let has_tilts = self.problem().wants_tilts() && !output[start..].starts_with('-');
            let tilts = output[end..].lines().map(str::trim).find(|line| has_tilts && !line.is_empty());
            format!("{}\n{}", &output[start..end], tilts.unwrap_or_default())
        };
        let ends = || [numbers(output).next(), numbers(output).last()];
        has_extra_text(self, output).then(|| ends().map(|number| number.map_or_else(String::new, answer)))
    }

    fn symptom(&self, answer: &str) -> Symptom {
        match first_number(answer) {
            None if self.check_lines(answer) == Err(Fault::Empty) => Symptom::NoOutput,
            None => Symptom::NotANumber,
            Some(_) => Symptom::WrongAnswer,
        }
    }
}

/// Whether the output has more than an answer should. One word in place of the number is no more.
fn has_extra_text(case: &Case, output: &str) -> bool {
    match case.check_lines(output) {
        Err(Fault::Surplus(_)) => true,
        Err(Fault::Answer { found, .. }) => {
            let has_other_number = numbers(output).nth(usize::from(found.parse::<f64>().is_ok())).is_some();
            let is_wordy = numbers(output).next().is_none() && output.trim().contains('\n');
            is_wordy || (has_other_number && output.trim_end().parse::<f64>().is_err())
        }
        _ => false,
    }
}

/// Where the whole numbers of a text are, each with its sign.
fn numbers(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let first = done + text[done..].find(|letter: char| letter.is_ascii_digit())?;
        done = first + text[first..].bytes().take_while(u8::is_ascii_digit).count();
        Some(first - usize::from(text[..first].ends_with('-'))..done)
    })
}

fn first_number(answer: &str) -> Option<i64> {
    answer.lines().next()?.trim().parse().ok()
}

/// What only a trial on a board has.
pub(super) trait Counted {
    /// The number that it answered, if it finished and answered one.
    fn number(&self) -> Option<i64>;

    fn expected_number(&self) -> i64;

    /// What is wrong with its answer.
    fn fault(&self) -> Option<Fault>;
}

impl Counted for Trial {
    fn number(&self) -> Option<i64> {
        first_number(self.answer()).filter(|_| self.outcome.is_clean())
    }

    fn expected_number(&self) -> i64 {
        self.case.number().parse().unwrap_or_default()
    }

    fn fault(&self) -> Option<Fault> {
        self.case.check_lines(self.answer()).err()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Problem::{self, MarbleEscape2, MarbleEscape3};

    fn case(problem: Problem) -> Case {
        Case::new(problem, "#####\n#.R##\n#O#B#\n#####".parse().unwrap()).unwrap()
    }

    #[test]
    fn the_answer_is_found_among_other_text() {
        let answers = |problem, output| case(problem).answers_among_text(output).unwrap();
        for output in ["4 5\n[1, 2]\n2\n", "Enter the board: 2", "#1 2\n", "정답=2", "\n2\n", "7\n2\ndone\n"] {
            assert_eq!(answers(MarbleEscape2, output)[1], "2\n", "{output}");
        }
        assert_eq!(answers(MarbleEscape2, "2-1"), ["2\n", "-1\n"]);
        assert_eq!(answers(MarbleEscape3, "(1, 1)\n2\nLD\n")[1], "2\nLD");
        assert_eq!(answers(MarbleEscape3, "(1, 1)\n-1\n")[1], "-1\n");
        assert_eq!(case(MarbleEscape2).symptom(&answers(MarbleEscape2, "####\n#RB#\n")[1]), Symptom::NoOutput);
    }

    #[test]
    fn a_lone_word_is_no_extra_text() {
        let seen = |problem, output| (case(problem).answers_among_text(output), case(problem).symptom(output));
        for output in ["None\n", "2.0\n", "inf", "undefined\n"] {
            assert_eq!(seen(MarbleEscape2, output), (None, Symptom::NotANumber));
        }
        assert_eq!(seen(MarbleEscape3, "3\nLDD\n"), (None, Symptom::WrongAnswer));
    }
}
