//! Backtracking: try a tilt, go deeper, and take it back.
//!
//! Each pass may go one tilt deeper than the last, so the first win is a shortest one. A branch is cut when blue
//! sinks, when it reaches a position that fewer tilts reach too, or when this pass has been there already. That is
//! safe because every position on a shortest solution is reached there in the fewest tilts possible. A pass that
//! finds no new position proves the board impossible.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::{Cause, Outcome, Progress, Solver, Watch};
use crate::grid::Dir;
use crate::tilt::rules::Position;
use crate::tilt::{Board, Status};

struct Visit {
    tilts: usize,
    pass: usize,
}

/// A position on the current branch, and how many of the four tilts have been tried from it.
struct Frame {
    position: Position,
    tried: usize,
}

pub(super) fn solve(board: &Board, solver: &Solver, watch: Watch<'_>) -> Outcome {
    let start = Position::start(board);
    // A growing hash table holds its old and its new buckets at once, and the branch holds positions too.
    let bytes_each = (2 * start.bytes() + 4 * size_of::<(Position, Visit)>()) as u64;
    let report_every = (4096 / board.marble_count().max(1)).max(1);
    let mut visits = HashMap::from([(start.clone(), Visit { tilts: 0, pass: 0 })]);
    let mut steps = 0;

    for limit in 1..=solver.max_tilts {
        let known = visits.len();
        let mut branch = vec![Frame { position: start.clone(), tried: 0 }];
        while let Some(frame) = branch.last_mut() {
            let Some(&dir) = Dir::ALL.get(frame.tried) else {
                branch.pop();
                continue;
            };
            frame.tried += 1;
            let (position, status) = frame.position.tilt(board, dir, |_| ());
            let tilts = branch.len();
            match status {
                Status::Won => return Ok(Some(branch.iter().map(|frame| Dir::ALL[frame.tried - 1]).collect())),
                Status::Lost => continue,
                Status::Playing => {}
            }

            let positions = visits.len() as u64;
            let progress =
                Progress { ruled_out: limit - 1, best_known: None, positions, memory: positions * bytes_each };
            if progress.memory > solver.memory {
                return Err(progress.stop(Cause::OutOfMemory));
            }
            steps += 1;
            if steps % report_every == 0 {
                progress.report(watch)?;
            }

            match visits.entry(position) {
                Entry::Vacant(entry) => _ = entry.insert(Visit { tilts, pass: limit }),
                Entry::Occupied(mut entry) if entry.get().tilts == tilts && entry.get().pass < limit => {
                    entry.get_mut().pass = limit;
                    branch.push(Frame { position: entry.key().clone(), tried: 0 });
                }
                Entry::Occupied(_) => {}
            }
        }
        if visits.len() == known {
            break;
        }
    }
    Ok(None)
}
