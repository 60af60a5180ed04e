//! Try a tilt, go deeper, and take it back. It remembers only the branch that it is on, and the best win so far.

use super::{Cut, Fate, Search, State, Trace};
use crate::grid::Dir;

/// In steps. The whole tree of ten tilts has 1,398,100.
pub(super) const BUDGET: u64 = 1_500_000;
/// However high the limit, a branch is given up here, so that its memory stays small.
const DEEPEST: usize = 1000;

/// A position on the current branch.
struct Frame {
    state: State,
    /// The number and the tilt of the step that led here.
    step: Option<(u64, Dir)>,
    has_sunk_a_marble: bool,
    tried: usize,
}

pub(super) fn run(search: &Search, start: State, budget: u64) -> Trace {
    let mut trace = Trace::new(search);
    let mut branch = vec![Frame { state: start, step: None, has_sunk_a_marble: false, tried: 0 }];
    branch.truncate(search.limit);
    while trace.step_count < budget && branch.len() <= DEEPEST {
        let depth = branch.len();
        let Some(frame) = branch.last_mut() else { return Trace { is_finished: true, ..trace } };
        let Some(&dir) = Dir::ALL.get(frame.tried) else {
            branch.pop();
            continue;
        };
        frame.tried += 1;

        let best = trace.best.as_ref().map_or(usize::MAX, |best| best.len());
        let is_same_axis = frame.step.is_some_and(|(_, last)| last.axis() == dir.axis()) && !frame.has_sunk_a_marble;
        let (state, fate) = search.tilt(&frame.state, dir);
        let fate = (search.cut(Cut::SameAxis, is_same_axis))
            .or(search.cut(Cut::NoBetter, depth >= best))
            .or(fate)
            .or(search.cut(Cut::NoBetter, depth + 1 >= best))
            .or(search.cut(Cut::TooDeep, depth == search.limit))
            .unwrap_or(Fate::Kept);
        let has_sunk_a_marble = state.position.marbles().len() < frame.state.position.marbles().len();

        // A search that does without `NoBetter` meets longer wins too.
        let noted = if fate == Fate::Wins && depth >= best { Fate::Kept } else { fate };
        trace.note(depth, dir, noted, || branch.iter().filter_map(|frame| frame.step).collect());
        if fate == Fate::Kept {
            branch.push(Frame { state, step: Some((trace.step_count, dir)), has_sunk_a_marble, tried: 0 });
        }
    }
    trace
}
