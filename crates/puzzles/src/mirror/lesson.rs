//! Union-find as it is taught, on the plain rules, with a record of what it does. The solver sweeps instead.
//!
//! Each gargoyle has two items, one for each way that it can face. A set holds items that are all true or all false.
//! The opposites of a set's items form a set too, and the two are the sides of one group.

use super::explain::forced;
use super::{Beam, Board, End};
use crate::grid::{Axis, Dir, Pos};

/// Past these, only a beam that proves the board impossible is recorded.
const MOST_BEAMS: usize = 60;
const MOST_SUMS: usize = 20;
/// The most items of a set that are recorded.
const MOST_ITEMS: usize = 8;

/// A gargoyle, by its place in reading order, facing one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Item(usize);

impl Item {
    fn new(gargoyle: usize, facing: Axis) -> Self {
        Self(2 * gargoyle + usize::from(facing == Axis::Horizontal))
    }

    pub(crate) fn gargoyle(self) -> usize {
        self.0 / 2
    }

    pub(crate) fn facing(self) -> Axis {
        [Axis::Vertical, Axis::Horizontal][self.0 % 2]
    }

    pub(crate) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A set as it stood at one step.
#[derive(Clone, Debug)]
pub(crate) struct Side {
    pub(crate) items: Vec<Item>,
    pub(crate) size: usize,
    pub(crate) rotations: usize,
    pub(crate) is_ruled_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Joins,
    /// Its ends were in one set already.
    Agrees,
    RulesOut,
    /// It would join a set with its opposite.
    Contradicts,
}

/// One path of light, which is traced from one of its ends only.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    /// From 1, among all steps, recorded or not.
    pub(crate) number: usize,
    pub(crate) beam: Beam,
    /// The items that send the beam and that face it.
    pub(crate) near: Item,
    pub(crate) far: Option<Item>,
    pub(crate) effect: Effect,
    /// Afterwards: the set of `near`, and its opposite.
    pub(crate) sides: [Side; 2],
    /// The gargoyles that stood for the groups of both ends before, and the one that stands for theirs afterwards.
    pub(crate) groups: ([usize; 2], usize),
}

/// One group's share of the answer.
#[derive(Clone, Debug)]
pub(crate) struct Sum {
    /// The side that is taken comes first.
    pub(crate) sides: [Side; 2],
    pub(crate) total: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub(crate) board: Board,
    pub(crate) gargoyles: Vec<Pos>,
    pub(crate) steps: Vec<Step>,
    pub(crate) sums: Vec<Sum>,
    /// These two count what is not recorded too.
    pub(crate) step_count: usize,
    pub(crate) group_count: usize,
    pub(crate) fewest: Option<usize>,
    /// The gargoyles to rotate, group by group.
    pub(crate) rotate: Vec<Pos>,
    /// How many times the usual number of steps is recorded.
    shares: usize,
}

#[derive(Clone, Copy)]
struct Node {
    parent: Item,
    /// The items of a set form a ring, which is only for listing them.
    next: Item,
    size: usize,
    rotations: usize,
    is_ruled_out: bool,
}

struct Sets(Vec<Node>);

impl Sets {
    fn find(&mut self, mut item: Item) -> Item {
        while self.0[item.0].parent != item {
            let grandparent = self.0[self.0[item.0].parent.0].parent;
            self.0[item.0].parent = grandparent;
            item = grandparent;
        }
        item
    }

    /// Takes two roots. Opposite sets are of one size, so their roots stay opposites.
    fn join(&mut self, first: Item, second: Item) {
        let (large, small) =
            if self.0[first.0].size >= self.0[second.0].size { (first, second) } else { (second, first) };
        let (kept, gone) = (self.0[large.0], self.0[small.0]);
        self.0[small.0] = Node { parent: large, next: kept.next, ..gone };
        self.0[large.0] = Node {
            parent: large,
            next: gone.next,
            size: kept.size + gone.size,
            rotations: kept.rotations + gone.rotations,
            is_ruled_out: kept.is_ruled_out || gone.is_ruled_out,
        };
    }

    fn apply(&mut self, near: Item, far: Option<Item>) -> Effect {
        match (self.find(near), far.map(|far| self.find(far))) {
            (near, None) => {
                self.0[near.0].is_ruled_out = true;
                Effect::RulesOut
            }
            (near, Some(far)) if near == far => Effect::Agrees,
            (near, Some(far)) if near == far.opposite() => Effect::Contradicts,
            (near, Some(far)) => {
                self.join(near, far);
                self.join(near.opposite(), far.opposite());
                Effect::Joins
            }
        }
    }

    fn sides(&self, root: Item) -> [Side; 2] {
        [root, root.opposite()].map(|root| {
            let Node { size, rotations, is_ruled_out, .. } = self.0[root.0];
            let ring = std::iter::successors(Some(root), |item| Some(self.0[item.0].next));
            let mut items = Vec::new();
            for item in ring.take(size.min(MOST_ITEMS)) {
                items.insert(items.partition_point(|&other| other < item), item);
            }
            Side { items, size, rotations, is_ruled_out }
        })
    }
}

/// The item's gargoyle, if it does not start that way.
pub(crate) fn rotated(board: &Board, gargoyles: &[Pos], item: Item) -> Option<Pos> {
    Some(gargoyles[item.gargoyle()]).filter(|&pos| board.grid.at(pos).facing() != Some(item.facing()))
}

impl Lesson {
    pub(crate) fn new(board: &Board, shares: usize) -> Self {
        let gargoyles: Vec<_> = board.gargoyles().collect();
        let alone = |item: Item| {
            let is_rotated = rotated(board, &gargoyles, item).is_some();
            Node { parent: item, next: item, size: 1, rotations: is_rotated.into(), is_ruled_out: false }
        };
        let mut sets = Sets((0..2 * gargoyles.len()).map(Item).map(alone).collect());
        let (steps, sums, rotate) = (Vec::new(), Vec::new(), Vec::new());
        let mut lesson = Self {
            board: board.clone(),
            gargoyles,
            steps,
            sums,
            step_count: 0,
            group_count: 0,
            fewest: None,
            rotate,
            shares,
        };
        lesson.fewest = lesson.follow_beams(&mut sets).then(|| lesson.add_up(&sets));
        lesson
    }

    /// Whether every group is left with a side that can be taken.
    fn follow_beams(&mut self, sets: &mut Sets) -> bool {
        for (index, dir) in (0..self.gargoyles.len()).flat_map(|index| Dir::ALL.map(|dir| (index, dir))) {
            let beam = self.board.trace(self.gargoyles[index], dir);
            let other = self.gargoyles.binary_search(&beam.to).ok().filter(|_| beam.end != End::Obstacle);
            if other.is_some_and(|other| (other, beam.arrives.opposite() as usize) < (index, dir as usize)) {
                continue;
            }
            let (near, far) =
                (Item::new(index, dir.axis()), other.map(|other| Item::new(other, forced(beam, dir.axis()))));
            let before = [near, far.unwrap_or(near)].map(|item| sets.find(item).gargoyle());
            let (effect, root) = (sets.apply(near, far), sets.find(near));
            let is_hopeless = effect == Effect::Contradicts
                || (sets.0[root.0].is_ruled_out && sets.0[root.opposite().0].is_ruled_out);
            self.step_count += 1;
            if self.step_count <= self.shares * MOST_BEAMS || is_hopeless {
                let (number, sides, groups) = (self.step_count, sets.sides(root), (before, root.gargoyle()));
                self.steps.push(Step { number, beam, near, far, effect, sides, groups });
            }
            if is_hopeless {
                return false;
            }
        }
        true
    }

    fn add_up(&mut self, sets: &Sets) -> usize {
        let mut total = 0;
        for root in (0..sets.0.len()).step_by(2).map(Item).filter(|&item| sets.0[item.0].parent == item) {
            let cost = |item: Item| (sets.0[item.0].is_ruled_out, sets.0[item.0].rotations);
            let taken = if cost(root) <= cost(root.opposite()) { root } else { root.opposite() };
            total += sets.0[taken.0].rotations;
            let ring = std::iter::successors(Some(taken), |item| Some(sets.0[item.0].next)).take(sets.0[taken.0].size);
            self.rotate.extend(ring.filter_map(|item| rotated(&self.board, &self.gargoyles, item)));
            self.group_count += 1;
            if self.group_count <= self.shares * MOST_SUMS {
                self.sums.push(Sum { sides: sets.sides(taken), total });
            }
        }
        total
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::mirror::Cell::{Backslash, Floor, Horizontal, Obstacle, Slash, Vertical};
    use crate::work::SeededRng;

    #[test]
    fn it_finds_the_solvers_answer_and_groups() {
        let (mut rng, mut solvable) = (SeededRng::new(7, 0), 0);
        for _ in 0..3000 {
            let kinds = [Vertical, Horizontal, Floor, Floor, Floor, Floor, Obstacle, Slash, Backslash];
            let (size, count) = (Size::new(1 + rng.below(7), 1 + rng.below(7)), 6 + rng.below(4));
            let board = Board::from_fn(size, |_| kinds[rng.below(count)]).unwrap();
            let lesson = Lesson::new(&board, 1);
            assert_eq!(lesson.fewest, board.solve().map(|rotate| rotate.len()), "{board}");
            if lesson.fewest.is_some() {
                solvable += 1;
                assert_eq!(board.rotated(&lesson.rotate).unwrap().solve(), Some(Vec::new()), "{board}");
                assert_eq!(lesson.group_count, board.groups().len(), "{board}");
            }
        }
        assert!((500..2500).contains(&solvable));
    }
}
