//! Makes a failing board smaller and plainer. The caller runs the program, on as many candidates at once as it likes.

use std::ops::Range;

use crate::judge::Case;

enum Edit {
    /// Takes out a run of rows and a run of columns.
    Cut(Range<usize>, Range<usize>),
    /// Turns a run of cells, in reading order, into floor. Marbles, the hole and the outer wall stay.
    Clear(Range<usize>),
}

/// Takes out rows and columns until none can go, then clears cells, and so on until neither works.
pub(super) struct Shrinker {
    case: Case,
    clears_cells: bool,
    is_clearing: bool,
    edits: Vec<Edit>,
    /// The edits are tried in a circle from this one, where the last success was.
    next: usize,
    /// How many passes in a row, the present one included, have found the board as it is now.
    settled: usize,
}

impl Shrinker {
    pub(super) fn new(case: Case, clears_cells: bool) -> Self {
        Self { edits: edits(&case, false), case, clears_cells, is_clearing: false, next: 0, settled: 1 }
    }

    /// How many candidates there are in the present pass.
    pub(super) fn candidates(&self) -> usize {
        self.edits.len()
    }

    /// A candidate, unless the edit changes nothing or makes the board illegal.
    pub(super) fn candidate(&self, index: usize) -> Option<Case> {
        let edit = &self.edits[(self.next + index) % self.edits.len()];
        let board = match edit {
            Edit::Cut(rows, cols) => self.case.board().without(rows.clone(), cols.clone()),
            Edit::Clear(cells) => self.case.board().cleared(cells.clone()),
        }?;
        let problem = self.case.problem();
        problem.broken_limits(&board).is_empty().then(|| Case::new(problem, board).ok()).flatten()
    }

    /// Takes the first candidate on which the program fails, if any. Returns whether there is more to try.
    pub(super) fn advance(&mut self, failing: Option<usize>) -> bool {
        if let Some((index, case)) = failing.and_then(|index| Some((index, self.candidate(index)?))) {
            (self.case, self.next, self.settled) = (case, (self.next + index) % self.edits.len(), 1);
        } else {
            (self.is_clearing, self.next, self.settled) = (self.clears_cells && !self.is_clearing, 0, self.settled + 1);
        }
        self.edits = edits(&self.case, self.is_clearing);
        self.settled <= 1 + usize::from(self.clears_cells)
    }
}

/// Halves first, then quarters, and so on down to single lines or cells.
fn edits(case: &Case, is_clearing: bool) -> Vec<Edit> {
    let size = case.board().size();
    let margin = usize::from(case.problem().has_outer_wall());
    let runs = |count: usize, margin: usize, length: usize| {
        let starts = (margin..count - margin).step_by(length).filter(move |_| length < count - 2 * margin);
        starts.map(move |start| start..(start + length).min(count - margin))
    };
    let lengths = |count: usize| (0..=count.ilog2()).rev().map(|power| 1 << power);
    if is_clearing {
        return lengths(size.area()).flat_map(|length| runs(size.area(), 0, length)).map(Edit::Clear).collect();
    }
    let cuts = |length| {
        let rows = runs(size.rows, margin, length).map(|rows| Edit::Cut(rows, 0..0));
        rows.chain(runs(size.cols, margin, length).map(|cols| Edit::Cut(0..0, cols)))
    };
    lengths(size.rows.max(size.cols)).flat_map(cuts).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Problem;
    use carom_puzzles::puzzle::Board;

    fn shrunk(case: Case, fails: impl Fn(&Case) -> bool) -> Case {
        let mut shrinker = Shrinker::new(case, true);
        while shrinker.advance(
            (0..shrinker.candidates()).find(|&index| shrinker.candidate(index).is_some_and(|case| fails(&case))),
        ) {}
        shrinker.case
    }

    #[test]
    fn no_row_or_column_can_go_from_the_result() {
        for problem in [Problem::MarbleEscape4, Problem::TombRaider] {
            let fails = |case: &Case| case.number().parse::<i32>().unwrap() >= 3;
            for case in (0..60).map(|number| crate::judge::fresh(problem, 2, number)).filter(fails) {
                let small = shrunk(case, fails);
                assert!(fails(&small) && problem.broken_limits(small.board()).is_empty());
                let text = small.board().to_string();
                let rows: Vec<&str> = text.lines().skip(1).collect();
                let without_row = (0..rows.len()).map(|row| [&rows[..row], &rows[row + 1..]].concat().join("\n"));
                let without_col = (0..rows[0].len())
                    .map(|col| rows.iter().map(|row| [&row[..col], &row[col + 1..], "\n"].concat()).collect());
                for board in without_row.chain(without_col).filter_map(|text: String| text.parse::<Board>().ok()) {
                    assert!(
                        !problem.broken_limits(&board).is_empty() || !fails(&Case::new(problem, board).unwrap()),
                        "{text}"
                    );
                }
            }
        }
    }

    #[test]
    fn cells_that_do_not_matter_become_floor() {
        let case = Case::new(Problem::TombRaider, "V/#\n\\H/\n#\\V".parse().unwrap()).unwrap();
        let small = shrunk(case, |case| case.board().size().area() == 9 && case.board().to_string().contains('H'));
        assert_eq!(small.board().to_string(), "3 3\n...\n.H.\n...\n");
    }
}
