//! Breadth-first search for one red, one blue and one hole on up to 64x64 cells, with next to nothing to prepare.
//!
//! It is the search of [`pair`](super::pair), but most such boards have fewer positions than cells, so no table of stops
//! would pay. Each line is a word with a bit for each blocked cell, and a marble stops next to the nearest set bit. A
//! board that turns out to have many positions is left to the search over lanes.

use std::cell::RefCell;

use crate::grid::{Dir, scan};
use crate::tilt::{Board, Moves};

const MOST_SIDE: usize = 64;
const MOST_SLOTS: usize = 1 << 16;

/// A cell, as the axis of the next tilt sees it. Lines 0 to 63 are the rows, and 64 to 127 the columns.
#[derive(Clone, Copy, PartialEq)]
struct Spot {
    line: u8,
    offset: u8,
}

impl Spot {
    /// The same cell for the other axis, at another offset of its line.
    fn crossing(self, offset: u8) -> Self {
        Self { line: offset | !self.line & 64, offset: self.line % 64 }
    }
}

#[derive(Clone, Copy)]
struct Entry {
    red: Spot,
    blue: Spot,
    /// The offsets at which red and blue stop, tilted backward and tilted forward, if the hole were a wall.
    stops: [[u8; 2]; 2],
    /// The index of the entry before, and the tilt from there.
    origin: Option<(u16, Dir)>,
    slot: u16,
}

#[derive(Default)]
struct Scratch {
    queue: Vec<Entry>,
    /// The keys of the queue's entries, by open addressing. It is emptied again through their slots.
    seen: Vec<u32>,
    /// How many slots this board uses: a power of two. The search gives up when half are full.
    slots: usize,
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

/// The most that the queue and the slots take.
const BYTES: u64 = 3 << 19;

pub(super) fn fits(board: &Board, memory: u64) -> bool {
    board.counts.is_pair() && memory >= BYTES && board.size().rows.max(board.size().cols) <= MOST_SIDE
}

/// The search gave up.
pub(super) struct TooManyPositions;

pub(super) fn solve(board: &Board) -> Result<Option<Moves>, TooManyPositions> {
    let (size, text) = (board.size(), board.grid.text());
    // Beyond the board's edge, all is blocked.
    let beyond = |length: usize| u64::MAX << (length - 1) << 1;
    let mut blocked = [beyond(size.rows); 128];
    for (row, start) in (0..size.rows).map(|row| (row, row * (size.cols + 1))) {
        let walls = scan::leading_mask(&text[start..], size.cols, *b"#O");
        scan::bits(walls).for_each(|col| blocked[64 + col] |= 1 << row);
        blocked[row] = walls | beyond(size.cols);
    }
    let [red, blue, hole] = b"RBO".map(|symbol| {
        let at = memchr::memchr(symbol, text).unwrap_or(0) as u16;
        Spot { line: (at / (size.cols as u16 + 1)) as u8, offset: (at % (size.cols as u16 + 1)) as u8 }
    });
    SCRATCH.with_borrow_mut(|scratch| {
        scratch.slots = (size.area().pow(2) / 16).clamp(1024, MOST_SLOTS).next_power_of_two();
        if scratch.seen.len() < scratch.slots {
            scratch.seen = vec![0; scratch.slots];
        }
        let outcome = scratch.search(&blocked, red, blue, [hole, hole.crossing(hole.offset)]);
        scratch.queue.drain(..).for_each(|entry| scratch.seen[usize::from(entry.slot)] = 0);
        outcome
    })
}

impl Scratch {
    fn search(
        &mut self,
        blocked: &[u64; 128],
        red: Spot,
        blue: Spot,
        holes: [Spot; 2],
    ) -> Result<Option<Moves>, TooManyPositions> {
        self.visit(blocked, red, blue, None);
        self.visit(blocked, red.crossing(red.offset), blue.crossing(blue.offset), None);
        let mut head = 0;
        while let Some(&Entry { red, blue, stops, .. }) = self.queue.get(head) {
            if self.queue.len() > self.slots / 2 {
                return Err(TooManyPositions);
            }
            let axis = usize::from(red.line / 64);
            let shares_lane = red.line == blue.line && stops[0][0] == stops[0][1];
            for (side, step) in [u8::MAX, 1].into_iter().enumerate() {
                let ([red_stop, blue_stop], dir) = (stops[side], Dir::ALL[2 * axis + side]);
                let sinks = |marble: Spot, stop: u8| Spot { offset: stop.wrapping_add(step), ..marble } == holes[axis];
                if sinks(blue, blue_stop) {
                    continue;
                }
                if sinks(red, red_stop) {
                    let chain = std::iter::successors(Some((head as u16, dir)), |&(index, _)| {
                        self.queue[usize::from(index)].origin
                    });
                    let mut moves: Moves = chain.map(|(_, dir)| dir).collect();
                    moves.0.reverse();
                    return Ok(Some(moves));
                }
                // In a shared lane, whichever marble comes second stops one cell short.
                let is_red_first = (red.offset < blue.offset) == (side == 0);
                let stop =
                    |stop: u8, is_second: bool| stop.wrapping_sub(step.wrapping_mul(u8::from(shares_lane & is_second)));
                let (red, blue) =
                    (red.crossing(stop(red_stop, !is_red_first)), blue.crossing(stop(blue_stop, is_red_first)));
                self.visit(blocked, red, blue, Some((head as u16, dir)));
            }
            head += 1;
        }
        Ok(None)
    }

    /// Queues a position, unless one was seen that has the marbles in the same lanes and the same order.
    #[inline]
    fn visit(&mut self, blocked: &[u64; 128], red: Spot, blue: Spot, origin: Option<(u16, Dir)>) {
        let back = |Spot { line, offset }| {
            (64 - (blocked[usize::from(line) % 128] & !(u64::MAX << offset)).leading_zeros()) as u8
        };
        let forward = |Spot { line, offset }| {
            offset + ((blocked[usize::from(line) % 128] >> offset).trailing_zeros() as u8).min(64 - offset) - 1
        };
        let stops = [[back(red), back(blue)], [forward(red), forward(blue)]];
        let order = u8::from(red.line == blue.line && red.offset < blue.offset);
        let key = u32::from_le_bytes([red.line | 128, blue.line | order << 7, stops[0][0], stops[0][1]]);
        let mut slot = (key.wrapping_mul(0x9e37_79b1) >> 16) as usize & (self.slots - 1);
        while self.seen[slot] != 0 {
            if self.seen[slot] == key {
                return;
            }
            slot = (slot + 1) & (self.slots - 1);
        }
        self.seen[slot] = key;
        self.queue.push(Entry { red, blue, stops, origin, slot: slot as u16 });
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::grid::Size;
    use crate::tilt::search::lanes;
    use crate::tilt::{Cell, Solver};
    use crate::work::SeededRng;

    #[test]
    fn a_search_that_gave_up_leaves_nothing_behind_for_the_next() {
        let (mut rng, mut given_up) = (SeededRng::new(1, 0), 0);
        for _ in 0..150 {
            let size = Size::new(rng.between(40, MOST_SIDE), rng.between(40, MOST_SIDE));
            let mut cells: Vec<_> =
                (0..size.area()).map(|cell| if cell % 5 == 0 { Cell::Wall } else { Cell::Floor }).collect();
            cells[..3].copy_from_slice(&[Cell::Red, Cell::Blue, Cell::Hole]);
            rng.shuffle(&mut cells);
            let board = Board::from_fn(size, |pos| cells[size.index(pos)]).unwrap();
            let over_lanes = lanes::solve(&board, &Solver::new(), &mut |_| ControlFlow::Continue(())).unwrap();
            match solve(&board) {
                Ok(moves) => assert_eq!(moves.map(|moves| moves.len()), over_lanes.map(|moves| moves.len())),
                Err(TooManyPositions) => given_up += 1,
            }
        }
        assert!((1..140).contains(&given_up), "{given_up}");
    }
}
