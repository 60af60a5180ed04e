//! How hard a board is to play: the moves that it takes a player who explores without looking ahead.
//!
//! The player tilts at random, but never in a way that moves nothing, never twice from one position in the same way,
//! and never straight back unless a marble has just sunk. The player undoes a tilt that loses, that leads to a position
//! seen before, or after which nothing is left to try. Tilts and undos count alike. So a board without choices scores
//! its fewest tilts, and each wrong turn adds what it takes to find out that it is wrong.

use std::hint::select_unpredictable as select;
use std::sync::LazyLock;

use super::graph::{Edge, StateGraph};
use crate::grid::{Dir, Symmetry};
use crate::work::SeededRng;

/// A round is one play in each of the eight flips and turns, which makes the score the same for all of them.
const MOST_ROUNDS: usize = 32;
const PLAYS: usize = Symmetry::ALL.len();
/// A board with more positions than this gets one round, and a smaller one as many as visit no more in all.
const POSITIONS_IN_ROUNDS: usize = 1 << 16;

/// For each round, its first random words, which are all that most boards need, and the source of the rest.
static CHANCE: LazyLock<Vec<(Vec<u32>, SeededRng)>> = LazyLock::new(|| {
    let started = |mut rng: SeededRng| ((0..256).map(|_| rng.word()).collect(), rng);
    (0..MOST_ROUNDS as u64).map(|round| started(SeededRng::new(0, round))).collect()
});

/// Where a tilt leads: sixteen times the position, and a bit for each tilt that may be tried there.
type Arrival = u32;
const WIN: Arrival = Arrival::MAX;

/// A position on the player's path that has tilts left to try.
#[derive(Clone, Copy, Default)]
struct Fork {
    position: u32,
    /// The tilts that led to it.
    depth: u32,
    /// Two bits for each tilt, and their number in the second byte.
    untried: u32,
}

impl StateGraph<'_> {
    /// The mean over many plays, on a board that can be won.
    pub(super) fn difficulty(&self) -> u64 {
        let rounds = (POSITIONS_IN_ROUNDS / self.edges.len()).clamp(1, MOST_ROUNDS);
        let mut players = Players::new(self);
        let moves = CHANCE[..rounds].iter().map(|(first, rng)| {
            let mut later = None;
            players.round(
                first.iter().copied().chain(std::iter::repeat_with(|| later.get_or_insert_with(|| rng.clone()).word())),
            )
        });
        let plays = (rounds * PLAYS) as u64;
        (moves.sum::<u64>() + plays / 2) / plays
    }

    /// A bit for each tilt that moves something.
    fn moving(&self, position: usize) -> u32 {
        self.edges[position].iter().rfold(0, |bits, &edge| bits << 1 | u32::from(edge != Edge::To(position as u32)))
    }

    fn arrival(&self, from: usize, dir: Dir) -> Arrival {
        match self.edges[from][dir as usize] {
            Edge::Win => WIN,
            // Like a tilt to the start, which has been seen.
            Edge::Loss => 0,
            Edge::To(to) => {
                let spent = if self.sinks_none(from, to as usize) { 0b11 << (2 * dir.axis() as u32) } else { 0 };
                to << 4 | self.moving(to as usize) & !spent
            }
        }
    }
}

/// The plays of a round take their steps in turns and without branches, so that none waits for the step before.
struct Players {
    arrivals: Vec<[Arrival; 4]>,
    start: u32,
    /// For each play and each set of tilts, the tilts in the order in which that player lists them.
    lists: [[u32; 16]; PLAYS],
    forks: Vec<[Fork; PLAYS]>,
    is_seen: Vec<[bool; PLAYS]>,
}

impl Players {
    fn new(graph: &StateGraph<'_>) -> Self {
        let positions = graph.edges.len();
        let list = |dirs: [u32; 4], set: usize| {
            let listed = dirs.into_iter().filter(|dir| set >> dir & 1 == 1).rfold(0, |list, dir| list << 2 | dir);
            set.count_ones() << 8 | listed
        };
        let orders = Symmetry::ALL.map(|symmetry| Dir::ALL.map(|dir| symmetry.dir(dir) as u32));
        Self {
            arrivals: (0..positions).map(|from| Dir::ALL.map(|dir| graph.arrival(from, dir))).collect(),
            start: graph.moving(0),
            lists: orders.map(|dirs| std::array::from_fn(|set| list(dirs, set))),
            forks: vec![[Fork::default(); PLAYS]; positions + 1],
            is_seen: vec![[false; PLAYS]; positions],
        }
    }

    /// The moves of all plays together. Each takes one of the `words` for each tilt.
    #[expect(clippy::needless_bitwise_bool, reason = "a branch would be mispredicted")]
    fn round(&mut self, words: impl Iterator<Item = u32>) -> u64 {
        let Self { arrivals, start, lists, forks, is_seen } = self;
        let (arrivals, forks, is_seen) = (&arrivals[..], &mut forks[..], &mut is_seen[..]);
        is_seen.fill([false; PLAYS]);
        is_seen[0] = [true; PLAYS];
        forks[0] = lists.map(|list| Fork { position: 0, depth: 0, untried: list[*start as usize] });
        let (mut tops, mut playing, mut moves) = ([0; PLAYS], (1 << PLAYS) - 1, 0);
        for (word, tilts) in words.zip(1..) {
            for play in crate::grid::scan::bits(playing).map(|play| play % PLAYS) {
                let fork = &mut forks[tops[play]][play];
                let Fork { position, depth, untried } = *fork;
                let count = untried >> 8;
                let place = 2 * SeededRng::scaled(word, count as usize);
                let (dir, last) = (untried >> place & 3, untried >> (2 * count - 2) & 3);
                fork.untried = (untried ^ (dir ^ last) << place) - 256;
                let arrival = arrivals[position as usize][dir as usize];
                if arrival == WIN {
                    // Every tilt that is not on the path has been undone.
                    moves += 2 * tilts - u64::from(depth + 1);
                    playing ^= 1 << play;
                    continue;
                }
                let (to, open) = (arrival >> 4, arrival as usize % 16);
                let is_fork = !std::mem::replace(&mut is_seen[to as usize][play], true) & (open != 0);
                let next = tops[play] + usize::from(count > 1);
                forks[next][play] = Fork { position: to, depth: depth + 1, untried: lists[play][open] };
                // A win is in reach, so some fork is always left.
                tops[play] = select(is_fork, next, next.wrapping_sub(1));
            }
            if playing == 0 {
                break;
            }
        }
        moves
    }
}

#[cfg(test)]
mod tests {
    use smallvec::SmallVec;

    use super::*;
    use crate::grid::Axis;
    use crate::tilt::Board;

    /// The moves of one play. `dirs` is the order in which the player lists the tilts before choosing one.
    fn explore(graph: &StateGraph<'_>, dirs: [Dir; 4], rng: &mut SeededRng) -> Option<u64> {
        let choices = |from: usize, spent: Option<Axis>| {
            let is_open =
                |dir: &Dir| Some(dir.axis()) != spent && graph.edges[from][*dir as usize] != Edge::To(from as u32);
            (from, dirs.into_iter().filter(is_open).collect::<SmallVec<[Dir; 4]>>())
        };
        let (mut is_seen, mut path, mut moves) = (vec![false; graph.edges.len()], vec![choices(0, None)], 0);
        is_seen[0] = true;
        loop {
            let (from, untried) = path.last_mut()?;
            moves += 1;
            if untried.is_empty() {
                path.pop();
                continue;
            }
            let (from, dir) = (*from, untried.swap_remove(rng.below(untried.len())));
            match graph.edges[from][dir as usize] {
                Edge::Win => return Some(moves),
                Edge::To(to) if !std::mem::replace(&mut is_seen[to as usize], true) => {
                    let marbles = |position: usize| graph.positions[position].marbles().len();
                    path.push(choices(to as usize, (marbles(to as usize) == marbles(from)).then_some(dir.axis())));
                }
                Edge::To(_) | Edge::Loss => moves += 1,
            }
        }
    }

    #[test]
    fn the_score_is_the_mean_of_plain_plays() {
        let (mut rng, mut scores) = (SeededRng::new(1, 1), Vec::new());
        while scores.len() < 100 {
            let mut cells: Vec<_> = (0..100).map(|_| if rng.chance(1, 5) { '#' } else { '.' }).collect();
            cells.splice(..4, [*b"ORB.", *b"ORBR", *b"ORBB"][scores.len() % 3].map(char::from));
            rng.shuffle(&mut cells);
            let text = cells.chunks(10).map(String::from_iter).collect::<Vec<_>>().join("\n");
            let board: Board = text.parse().unwrap();
            let graph = StateGraph::new(&board, u64::MAX).unwrap();
            let rounds = (POSITIONS_IN_ROUNDS / graph.edges.len()).clamp(1, MOST_ROUNDS) as u64;
            let plays = (0..rounds).flat_map(|round| Symmetry::ALL.map(|symmetry| (round, symmetry)));
            let play = |(round, symmetry): (u64, Symmetry)| {
                explore(&graph, Dir::ALL.map(|dir| symmetry.dir(dir)), &mut SeededRng::new(0, round))
            };
            let mean = plays.map(play).sum::<Option<u64>>().map(|moves| (moves + 4 * rounds) / (8 * rounds));
            assert_eq!(graph.survey().difficulty, mean, "{text}");
            scores.extend(mean);
        }
        assert!(scores.iter().any(|&score| score > 600), "some plays outlast the first words");
    }
}
