//! Every position that a board can reach, and the tilts between them, by the plain rules.

use std::collections::VecDeque;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{Reason, Survey};
use crate::grid::Dir;
use crate::tilt::rules::Position;
use crate::tilt::{Board, Colour, Moves, Status, Stop, Target};

/// The graph holds at most this many marbles over all its positions, which bounds its time to about a second.
const MOST_MARBLES: usize = 2_000_000;
/// Room for those of most boards of the judges.
const USUAL_POSITIONS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edge {
    To(u32),
    Win,
    Loss,
}

pub(crate) struct StateGraph<'a> {
    board: &'a Board,
    /// In breadth-first order.
    pub(super) positions: Vec<Position>,
    /// Where the four tilts lead from each position.
    pub(super) edges: Vec<[Edge; 4]>,
    /// The position from which each was first reached, and by which tilt.
    origins: Vec<(u32, Dir)>,
}

impl<'a> StateGraph<'a> {
    /// The graph, unless it would take too long or more than `memory` bytes.
    pub(crate) fn new(board: &'a Board, memory: u64) -> Option<Self> {
        let start = Position::start(board);
        let bytes_each = (2 * start.bytes() + 5 * size_of::<Position>() + 160) as u64;
        let most = (memory / bytes_each).min((MOST_MARBLES / board.marble_count().max(1)) as u64);
        let mut numbers = FxHashMap::with_capacity_and_hasher(USUAL_POSITIONS, FxBuildHasher);
        let (positions, edges) = (Vec::with_capacity(USUAL_POSITIONS), Vec::with_capacity(USUAL_POSITIONS));
        let mut graph = Self { board, positions, edges, origins: Vec::with_capacity(USUAL_POSITIONS) };
        numbers.insert(start.clone(), 0);
        graph.positions.push(start);
        graph.origins.push((0, Dir::Left));
        if board.starts_won() {
            graph.edges.push([Edge::Win; 4]);
        }
        while graph.edges.len() < graph.positions.len() {
            let from = graph.edges.len();
            let mut edges = graph.edges.get(graph.origins[from].0 as usize).copied().unwrap_or([Edge::Loss; 4]);
            for &dir in graph.new_tilts(from) {
                edges[dir as usize] = match graph.positions[from].tilt(board, dir, |_| ()) {
                    (_, Status::Won) => Edge::Win,
                    (_, Status::Lost) => Edge::Loss,
                    (position, Status::Playing) => Edge::To(*numbers.entry(position).or_insert_with_key(|position| {
                        graph.positions.push(position.clone());
                        graph.origins.push((from as u32, dir));
                        graph.positions.len() as u32 - 1
                    })),
                };
            }
            graph.edges.push(edges);
            if graph.positions.len() as u64 > most {
                return None;
            }
        }
        Some(graph)
    }

    pub(super) fn sinks_none(&self, from: usize, to: usize) -> bool {
        self.positions[from].marbles().len() == self.positions[to].marbles().len()
    }

    /// The tilts that have to be played out. Unless a marble has just sunk, those along the axis of the last tilt lead
    /// where they did from the position before.
    fn new_tilts(&self, position: usize) -> &'static [Dir] {
        let (origin, dir) = self.origins[position];
        if position == 0 || !self.sinks_none(origin as usize, position) {
            return &Dir::ALL;
        }
        &Dir::ALL[2 * dir.axis().across() as usize..][..2]
    }

    pub(super) fn survey(&self) -> Survey {
        if self.board.starts_won() {
            return Survey { optimal_solutions: 1, positions: 1, dead_ends: 0, difficulty: Some(0) };
        }
        let best = self.ways_to_win();
        Survey {
            optimal_solutions: best[0].map_or(0, |(_, ways)| ways),
            positions: best.len(),
            dead_ends: best.iter().filter(|best| best.is_none()).count(),
            difficulty: best[0].map(|_| self.difficulty()),
        }
    }

    pub(crate) fn has_one_optimal_solution(&self) -> bool {
        matches!(self.ways_to_win()[0], Some((_, 1)))
    }

    /// For each position, the fewest tilts that win and the number of ways to do so, by a search backward from the wins.
    fn ways_to_win(&self) -> Vec<Option<(usize, u64)>> {
        // The tilts into a position form a chain. Each is numbered by its place among all edges.
        let (mut last_into, mut before) = (vec![None; self.edges.len()], vec![None; 4 * self.edges.len()]);
        let mut best: Vec<Option<(usize, u64)>> = vec![None; self.edges.len()];
        let mut queue = VecDeque::with_capacity(self.edges.len());
        for (from, edges) in self.edges.iter().enumerate() {
            for (edge, number) in edges.iter().zip(4 * from..) {
                if let Edge::To(to) = edge {
                    before[number] = last_into[*to as usize].replace(number as u32);
                }
            }
            let wins = edges.iter().filter(|&&edge| edge == Edge::Win).count();
            if wins > 0 {
                best[from] = Some((1, wins as u64));
                queue.push_back(from);
            }
        }
        while let Some((to, Some((tilts, ways)))) = queue.pop_front().map(|to| (to, best[to])) {
            let sources = std::iter::successors(last_into[to], |&edge| before[edge as usize]);
            for from in sources.map(|edge| edge as usize / 4) {
                let (fewest, count) = best[from].get_or_insert_with(|| {
                    queue.push_back(from);
                    (tilts + 1, 0)
                });
                if *fewest == tilts + 1 {
                    *count = count.saturating_add(ways);
                }
            }
        }
        best
    }

    /// Why no position has all its targets filled.
    pub(super) fn unmet_targets(&self) -> Reason {
        let marbles = || self.positions.iter().flat_map(Position::marbles);
        let rests: FxHashSet<_> = marbles().map(|marble| (marble.pos, marble.colour)).collect();
        let is_reached = |target: &Target| {
            [Colour::Red, Colour::Blue]
                .into_iter()
                .any(|colour| target.takes(colour) && rests.contains(&(target.pos, colour)))
        };
        if let Some(&target) = self.board.targets().iter().find(|target| !is_reached(target)) {
            let mut cells: Vec<_> =
                rests.iter().filter(|(_, colour)| target.takes(*colour)).map(|&(pos, _)| pos).collect();
            cells.sort_unstable();
            cells.dedup();
            return Reason::TargetOutOfReach { target, cells };
        }
        let unmet = |position: &Position| {
            self.board.targets().iter().filter(|target| !target.is_met(position.marbles())).count()
        };
        let (closest, left) =
            self.positions.iter().map(unmet).enumerate().min_by_key(|&(_, left)| left).unwrap_or_default();
        Reason::TargetsRemain { left, example: self.route(closest) }
    }

    /// Why no position sinks all red marbles.
    pub(super) fn reason(&self) -> Reason {
        let reds =
            |position: &Position| position.marbles().iter().filter(|marble| marble.colour == Colour::Red).count();
        let (closest, left) =
            self.positions.iter().map(reds).enumerate().min_by_key(|&(_, left)| left).unwrap_or_default();
        let none_sinks = left == reds(&self.positions[0]);
        let (mut red_rolls, mut rolls) = (FxHashSet::default(), Vec::new());
        for (number, position) in self.positions.iter().enumerate() {
            for &dir in self.new_tilts(number) {
                rolls.clear();
                let (after, status) =
                    position.tilt(self.board, dir, |roll| rolls.extend((roll.colour == Colour::Red).then_some(roll)));
                if reds(&after) == 0 || (none_sinks && rolls.iter().any(|roll| roll.stop == Stop::Sank)) {
                    return Reason::BlueFallsToo { example: self.route(number).iter().copied().chain([dir]).collect() };
                }
                let survives = status == Status::Playing;
                red_rolls.extend(rolls.iter().map(|roll| (roll.from, if survives { roll.to } else { roll.from })));
            }
        }
        if !none_sinks {
            return Reason::RedsRemain { left, example: self.route(closest) };
        }
        let cells: FxHashSet<_> = red_rolls.into_iter().flat_map(|(from, to)| from.line_to(to)).collect();
        let mut cells = Vec::from_iter(cells);
        cells.sort_unstable();
        Reason::HoleOutOfReach { cells }
    }

    /// A shortest way to a position.
    fn route(&self, to: usize) -> Moves {
        let chain = std::iter::successors(Some(to), |&number| Some(self.origins[number].0 as usize));
        let tilts: Vec<_> = chain.take_while(|&number| number != 0).map(|number| self.origins[number].1).collect();
        tilts.into_iter().rev().collect()
    }
}
