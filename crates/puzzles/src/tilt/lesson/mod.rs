//! The two searches as they are taught, on the plain rules, with a record of what they do. The solver uses neither.

mod backtrack;
mod bfs;

use super::rules::Position;
use super::{Board, Method, Moves, Status};
use crate::grid::Dir;

/// So many steps are recorded from the first on, and from each that was opened. Of the rest, only those on the way to a win.
const MOST_STEPS: u64 = 120;
/// What the searches' budgets can fill.
pub(crate) const MOST_BYTES: u64 = 64 << 20;
/// Backtracking needs some limit, and this is the judge's.
const USUAL_LIMIT: usize = 10;

/// Why a branch is not followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cut {
    NothingMoved,
    /// Left and then right ends where right alone would, unless a marble sank in between.
    SameAxis,
    BlueFell,
    TooDeep,
    NoBetter,
    Seen,
}

impl Cut {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::NothingMoved => "nothing-moved",
            Self::SameAxis => "same-axis",
            Self::BlueFell => "blue-fell",
            Self::TooDeep => "too-deep",
            Self::NoBetter => "no-better",
            Self::Seen => "seen",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// The search goes on from there.
    Kept,
    Wins,
    Cut(Cut),
}

/// One branch of the tree of tilts.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    /// From 1, among all steps, recorded or not.
    pub(crate) number: u64,
    /// From the start. The last is this step's own.
    pub(crate) moves: Moves,
    pub(crate) fate: Fate,
}

/// What one search did.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trace {
    pub(crate) steps: Vec<Step>,
    /// Recorded or not.
    pub(crate) step_count: u64,
    /// The start, and each position that was kept or won.
    pub(crate) visited: u64,
    /// Of those, how many after each number of tilts.
    pub(crate) layers: Vec<u64>,
    /// By [`Cut`].
    cuts: [u64; 6],
    pub(crate) best: Option<Moves>,
    /// Whether it ended by itself, within its budget.
    pub(crate) is_finished: bool,
    opened: Vec<u64>,
}

impl Trace {
    fn new(search: &Search) -> Self {
        Self { visited: 1, layers: vec![1], opened: [&[1], search.opened].concat(), ..Self::default() }
    }

    pub(crate) fn cuts(&self, cut: Cut) -> u64 {
        self.cuts[cut as usize]
    }

    /// Counts a step that is `depth` tilts deep. `way` gives the steps that lead to it, each as its number and its tilt.
    fn note(&mut self, depth: usize, dir: Dir, fate: Fate, way: impl FnOnce() -> Vec<(u64, Dir)>) {
        self.step_count += 1;
        if let Fate::Cut(cut) = fate {
            self.cuts[cut as usize] += 1;
        } else {
            self.visited += 1;
            self.layers.resize(self.layers.len().max(depth + 1), 0);
            self.layers[depth] += 1;
        }
        if self.opened.iter().any(|&first| self.step_count.wrapping_sub(first) < MOST_STEPS) || fate == Fate::Wins {
            let (mut moves, last_recorded) = (Moves::default(), self.steps.last().map_or(0, |step| step.number));
            for (number, dir) in way() {
                moves.push(dir);
                if number > last_recorded {
                    self.steps.push(Step { number, moves: moves.clone(), fate: Fate::Kept });
                }
            }
            moves.push(dir);
            if fate == Fate::Wins {
                self.best = Some(moves.clone());
            }
            self.steps.push(Step { number: self.step_count, moves, fate });
        }
    }
}

/// A position that stays lost once blue has fallen, so that a search can do without that cut.
#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    position: Position,
    is_lost: bool,
}

struct Search<'a> {
    board: &'a Board,
    limit: usize,
    /// The cuts to do without.
    off: &'a [Cut],
    opened: &'a [u64],
}

impl Search<'_> {
    fn run(&self, method: Method) -> Trace {
        // A tilt costs more with more marbles and longer rolls. A board of the judge's size costs 1.
        let size = self.board.size();
        if self.board.starts_won() {
            return Trace { best: Some(Moves::default()), is_finished: true, ..Trace::new(self) };
        }
        let cost = (self.board.marble_count().max(1) * (size.rows + size.cols)).div_ceil(40) as u64;
        let start = State { position: Position::start(self.board), is_lost: false };
        match method {
            Method::Bfs => bfs::run(self, start, bfs::BUDGET / cost),
            Method::Backtrack => backtrack::run(self, start, backtrack::BUDGET / cost),
        }
    }

    /// The cut, if it `applies` and is in use.
    fn cut(&self, cut: Cut, applies: bool) -> Option<Fate> {
        (applies && !self.off.contains(&cut)).then_some(Fate::Cut(cut))
    }

    /// The state after a tilt, and its fate if the tilt alone decides that.
    fn tilt(&self, state: &State, dir: Dir) -> (State, Option<Fate>) {
        let (position, status) = state.position.tilt(self.board, dir, |_| ());
        let next = State { position, is_lost: state.is_lost || status == Status::Lost };
        let fate = (self.cut(Cut::NothingMoved, next == *state))
            .or(self.cut(Cut::BlueFell, next.is_lost))
            .or((status == Status::Won && !next.is_lost).then_some(Fate::Wins));
        (next, fate)
    }
}

/// One method at work on a board, and the searches to compare it with.
#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub(crate) board: Board,
    pub(crate) method: Method,
    pub(crate) limit: Option<usize>,
    pub(crate) trace: Trace,
    /// Each of its cuts, and the search without it. The limit cannot be done without.
    pub(crate) savings: Vec<(Cut, Option<Trace>)>,
    /// The search with no cut but those that the rules demand.
    pub(crate) unpruned: Trace,
    /// The other method.
    pub(crate) rival: Trace,
}

impl Lesson {
    /// With no `limit`, backtracking goes ten tilts deep, or as deep as the board's answer, `fewest`.
    pub(crate) fn new(
        board: &Board,
        method: Method,
        limit: Option<usize>,
        fewest: Option<usize>,
        opened: &[u64],
    ) -> Self {
        use Cut::{BlueFell, NoBetter, NothingMoved, SameAxis, Seen, TooDeep};
        let limit_of = |method| limit.or((method == Method::Backtrack).then(|| USUAL_LIMIT.max(fewest.unwrap_or(0))));
        let run = |method, off: &[Cut]| {
            Search { board, limit: limit_of(method).unwrap_or(usize::MAX), off, opened }.run(method)
        };
        let (cuts, rival): (&[Cut], _) = match method {
            Method::Bfs => (&[NothingMoved, Seen, BlueFell, TooDeep], Method::Backtrack),
            Method::Backtrack => (&[NothingMoved, SameAxis, BlueFell, TooDeep, NoBetter], Method::Bfs),
        };
        let cuts = cuts.iter().filter(|&&cut| cut != TooDeep || limit_of(method).is_some());
        let cuts = cuts.filter(|&&cut| cut != BlueFell || board.targets().is_empty());
        Self {
            board: board.clone(),
            method,
            limit: limit_of(method),
            trace: run(method, &[]),
            savings: cuts.map(|&cut| (cut, (cut != TooDeep).then(|| run(method, &[cut])))).collect(),
            unpruned: run(method, &[NothingMoved, SameAxis, NoBetter, Seen]),
            rival: run(rival, &[]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::tilt::{Cell, Solver};
    use crate::work::SeededRng;

    #[test]
    fn each_search_is_right_with_any_of_its_cuts() {
        let (mut rng, mut solvable) = (SeededRng::new(7, 0), 0);
        let cells =
            [&[Cell::Floor; 12][..], &[Cell::Wall; 3], &[Cell::Red, Cell::Red, Cell::Blue, Cell::Hole]].concat();
        for _ in 0..600 {
            let Ok(board) = Board::from_fn(Size::new(4, 5), |_| cells[rng.below(cells.len())]) else { continue };
            let fewest = Solver::new().max_tilts(5).solve(&board).unwrap().map(|moves| moves.len());
            solvable += usize::from(fewest.is_some());
            for method in [Method::Bfs, Method::Backtrack] {
                let Lesson { trace, savings, unpruned, .. } = Lesson::new(&board, method, Some(5), fewest, &[]);
                let cut: u64 = savings.iter().map(|&(cut, _)| trace.cuts(cut)).sum();
                assert_eq!(trace.visited - 1 + cut, trace.step_count);
                for other in savings.iter().flat_map(|(_, other)| other).chain([&trace, &unpruned]) {
                    assert_eq!(other.best.as_ref().map(|moves| moves.len()), fewest, "{method:?}\n{board}");
                    assert!(
                        other.is_finished && other.best.iter().all(|won| board.replay(won).status() == Status::Won)
                    );
                    assert!(other.steps.is_sorted_by(|step, next| step.number < next.number));
                }
            }
        }
        assert!(solvable > 50);
    }

    #[test]
    fn opening_each_gap_in_turn_shows_every_step() {
        let board = "R....#\n.#....\n...#..\n#....B\n..#...\n.#O#..".parse().unwrap();
        for method in [Method::Bfs, Method::Backtrack] {
            let mut opened = Vec::new();
            loop {
                let trace = Lesson::new(&board, method, Some(7), None, &opened).trace;
                let numbers: Vec<_> = trace.steps.iter().map(|step| step.number).collect();
                assert!(numbers.is_sorted_by(|one, next| one < next));
                let Some(gap) = (1..=trace.step_count).find(|number| !numbers.contains(number)) else { break };
                assert!(!opened.contains(&gap));
                opened.push(gap);
            }
            assert!(method == Method::Bfs || !opened.is_empty());
        }
    }

    #[test]
    fn with_nothing_to_cut_the_tree_has_four_branches_at_each_position() {
        let lesson = Lesson::new(&"R#O".parse().unwrap(), Method::Backtrack, None, None, &[]);
        assert_eq!((lesson.trace.visited, lesson.unpruned.visited), (1, (4_u64.pow(10) - 1) / 3));
    }
}
