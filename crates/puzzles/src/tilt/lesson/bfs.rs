//! Take the oldest position from a queue, and put in the new ones that a tilt makes of it. The first win is a shortest.

use std::collections::{HashSet, VecDeque};

use super::{Cut, Fate, Search, State, Trace};
use crate::grid::Dir;

/// In steps. Each may keep a position.
pub(super) const BUDGET: u64 = 200_000;

/// The step that put a position into the queue, and where the step before it is among these.
struct Arrival {
    number: u64,
    dir: Dir,
    before: Option<usize>,
}

pub(super) fn run(search: &Search, start: State, budget: u64) -> Trace {
    let (mut trace, mut arrivals) = (Trace::new(search), Vec::<Arrival>::new());
    let mut seen = HashSet::from([start.clone()]);
    let mut queue = VecDeque::from([(start, 1, None)]);
    queue.truncate(search.limit);
    while let Some((state, depth, arrival)) = queue.pop_front() {
        if trace.step_count >= budget {
            return trace;
        }
        for dir in Dir::ALL {
            let (next, fate) = search.tilt(&state, dir);
            let fate = (fate.or_else(|| search.cut(Cut::Seen, seen.contains(&next))))
                .or(search.cut(Cut::TooDeep, depth == search.limit))
                .unwrap_or(Fate::Kept);
            trace.note(depth, dir, fate, || way_to(arrival, &arrivals));
            match fate {
                Fate::Wins => return Trace { is_finished: true, ..trace },
                Fate::Kept => {
                    seen.insert(next.clone());
                    queue.push_back((next, depth + 1, Some(arrivals.len())));
                    arrivals.push(Arrival { number: trace.step_count, dir, before: arrival });
                }
                Fate::Cut(_) => {}
            }
        }
    }
    Trace { is_finished: true, ..trace }
}

fn way_to(last: Option<usize>, arrivals: &[Arrival]) -> Vec<(u64, Dir)> {
    let backward = std::iter::successors(last, |&index| arrivals[index].before);
    let mut way: Vec<_> = backward.map(|index| (arrivals[index].number, arrivals[index].dir)).collect();
    way.reverse();
    way
}
