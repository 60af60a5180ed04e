//! How hard a board is to play: the moves that it takes a player who explores without looking ahead.
//!
//! The player tilts at random, but never in a way that moves nothing, never twice from one position in the same way,
//! and never straight back unless a marble has just sunk. The player undoes a tilt that loses, that leads to a position
//! seen before, or after which nothing is left to try. Tilts and undos count alike. So a board without choices scores
//! its fewest tilts, and each wrong turn adds what it takes to find out that it is wrong.

use smallvec::SmallVec;

use super::graph::{Edge, StateGraph};
use crate::grid::{Axis, Dir, Symmetry};
use crate::work::SeededRng;

/// A round is one play in each of the eight flips and turns, which makes the score the same for all of them.
const MOST_ROUNDS: usize = 32;
/// A board with more positions than this gets one round, and a smaller one as many as visit no more in all.
const POSITIONS_IN_ROUNDS: usize = 1 << 16;

impl StateGraph<'_> {
    /// The mean over many plays, or `None` if the board is impossible.
    pub(super) fn difficulty(&self) -> Option<u64> {
        let rounds = (POSITIONS_IN_ROUNDS / self.edges.len()).clamp(1, MOST_ROUNDS) as u64;
        let (mut moves, plays) = (0, rounds * Symmetry::ALL.len() as u64);
        for round in 0..rounds {
            for symmetry in Symmetry::ALL {
                moves += self.explore(Dir::ALL.map(|dir| symmetry.dir(dir)), &mut SeededRng::new(0, round))?;
            }
        }
        Some((moves + plays / 2) / plays)
    }

    /// The moves of one play. `dirs` is the order in which the player lists the tilts before choosing one.
    fn explore(&self, dirs: [Dir; 4], rng: &mut SeededRng) -> Option<u64> {
        let choices = |from: usize, spent: Option<Axis>| {
            let is_open =
                |dir: &Dir| Some(dir.axis()) != spent && self.edges[from][*dir as usize] != Edge::To(from as u32);
            (from, dirs.into_iter().filter(is_open).collect::<SmallVec<[Dir; 4]>>())
        };
        let (mut is_seen, mut path, mut moves) = (vec![false; self.edges.len()], vec![choices(0, None)], 0);
        is_seen[0] = true;
        loop {
            let (from, untried) = path.last_mut()?;
            moves += 1;
            if untried.is_empty() {
                path.pop();
                continue;
            }
            let (from, dir) = (*from, untried.swap_remove(rng.below(untried.len())));
            match self.edges[from][dir as usize] {
                Edge::Win => return Some(moves),
                Edge::To(to) if !std::mem::replace(&mut is_seen[to as usize], true) => {
                    let marbles = |position: usize| self.positions[position].marbles().len();
                    path.push(choices(to as usize, (marbles(to as usize) == marbles(from)).then_some(dir.axis())));
                }
                Edge::To(_) | Edge::Loss => moves += 1,
            }
        }
    }
}
