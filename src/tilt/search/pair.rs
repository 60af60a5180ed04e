//! Breadth-first search for one red, one blue and one hole on at most 8x8 open cells: every board of the judges.
//!
//! When nothing has sunk, a second tilt along the same axis reaches nothing that the position before could not, so
//! the axes alternate. A cell is therefore numbered for the axis of the *next* tilt, as `axis, line, offset`, and
//! both axes become the same problem: sliding along a line of eight bits. A table gives the stops of a whole line at
//! once, already renumbered for the other axis:
//!
//! ```text
//! offset     0 1 2 3 4 5 6 7
//! line       . . . # . . O .
//! backward   0 0 0   4 4   x      x: sinks
//! forward    2 2 2   x x   7
//! ```
//!
//! Positions that tilt backward to the same place also tilt forward to the same place, so one bit marks them all as
//! seen. The loop allocates nothing, and its only unpredictable branch is the one that ends it.

use std::cell::RefCell;

use crate::grid::{Dir, scan};
use crate::tilt::{Board, Moves};

/// In a cell's number: the next tilt is vertical.
const VERTICAL: u8 = 64;
/// In a stop: the marble is gone.
const SUNK: u8 = 128;
/// The distance between neighbouring stops, once they are renumbered.
const BEHIND: u8 = 8;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Each axis has at most 32 x 32 ways to stack two marbles, and each of those adds two entries to the queue.
const CAPACITY: usize = 8192;

thread_local! {
    /// An entry is written before it is read, so the queue is kept from board to board and never cleared.
    static QUEUE: RefCell<[Entry; CAPACITY]> = const { RefCell::new([Entry { red: 0, blue: 0, origin: 0 }; CAPACITY]) };
}

pub(super) fn fits(board: &Board) -> bool {
    let open = if board.census.walled { board.size().inner() } else { board.size() };
    board.census.is_pair() && open.rows <= 8 && open.cols <= 8
}

pub(super) fn solve(board: &Board) -> Option<Moves> {
    let cells = open_cells(board);
    let [red, blue, hole] = b"RBO".map(|symbol| scan::mask(&cells, [symbol]).trailing_zeros() as u8);
    let stops = Stops::new(scan::mask(&cells, *b"#O"), hole);
    QUEUE.with_borrow_mut(|queue| search(queue, &stops, red, blue))
}

/// The board inside its outer wall, filled up to 8x8 with walls.
fn open_cells(board: &Board) -> [u8; 64] {
    let (size, text) = (board.size(), board.grid.text());
    let (open, first) = if board.census.walled { (size.inner(), size.cols + 2) } else { (size, 0) };
    let mut cells = [b'#'; 64];
    for (row, line) in cells.as_chunks_mut::<8>().0.iter_mut().take(open.rows).enumerate() {
        let rest = &text[first + row * (size.cols + 1)..];
        match rest.first_chunk() {
            Some(whole) if open.cols == 8 => *line = *whole,
            _ => line[..open.cols].copy_from_slice(&rest[..open.cols]),
        }
    }
    cells
}

/// For each pattern of blocked cells in a line: the backward stops, then the forward stops, a byte for each offset.
static LINE_STOPS: [[u64; 2]; 256] = {
    let mut table = [[0; 2]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (blocked, offset) = (index / 8, index % 8);
        let (mut low, mut high) = (offset, offset);
        while low > 0 && blocked >> (low - 1) & 1 == 0 {
            low -= 1;
        }
        while high < 7 && blocked >> (high + 1) & 1 == 0 {
            high += 1;
        }
        table[blocked][0] |= (low as u64 * BEHIND as u64) << (8 * offset);
        table[blocked][1] |= (high as u64 * BEHIND as u64) << (8 * offset);
        index += 1;
    }
    table
};

/// Where a lone marble stops from each cell, tilted backward and forward.
struct Stops([[u8; 128]; 2]);

impl Stops {
    fn new(blocked: u64, hole: u8) -> Self {
        let mut stops = [[0; 128]; 2];
        let lines = (u128::from(scan::transpose(blocked)) << 64 | u128::from(blocked)).to_le_bytes();
        for (side, stops) in stops.iter_mut().enumerate() {
            let stops = stops.as_chunks_mut::<8>().0;
            for (line, &blocked) in lines.iter().enumerate() {
                let renumbered = (line % 8) as u64 | if line < 8 { u64::from(VERTICAL) } else { 0 };
                stops[line] = (LINE_STOPS[usize::from(blocked)][side] | (renumbered * EACH_BYTE)).to_le_bytes();
            }
            // The hole counted as blocked, so the marbles that stop just short of it are those that sink.
            for hole in [hole, for_vertical(hole)] {
                let (line, offset) = (usize::from(hole / 8) % 16, hole % 8);
                let brink = (if side == 0 { offset + 1 } else { offset.wrapping_sub(1) } & 15) * BEHIND;
                let differing = LINE_STOPS[usize::from(lines[line])][side] ^ (u64::from(brink) * EACH_BYTE);
                let sinking = !(differing + 0x7f * EACH_BYTE) & (u64::from(SUNK) * EACH_BYTE);
                stops[line] = (u64::from_le_bytes(stops[line]) | sinking).to_le_bytes();
            }
        }
        Self(stops)
    }
}

fn for_vertical(cell: u8) -> u8 {
    VERTICAL | (cell % 8 * 8) | (cell / 8)
}

#[derive(Clone, Copy)]
#[repr(align(4))]
struct Entry {
    red: u8,
    blue: u8,
    /// Twice the index of the entry before, plus one if the tilt from there was forward.
    origin: u16,
}

#[inline(never)]
fn search(queue: &mut [Entry; CAPACITY], Stops(stops): &Stops, red: u8, blue: u8) -> Option<Moves> {
    queue[0] = Entry { red, blue, origin: 0 };
    queue[1] = Entry { red: for_vertical(red), blue: for_vertical(blue), origin: 0 };
    let mut seen = [0u64; 128];
    let (mut head, mut len) = (0, 2);
    while head < len {
        let Entry { red, blue, .. } = queue[head % CAPACITY];
        let [red_back, red_on] = [0, 1].map(|side| stops[side][usize::from(red % 128)]);
        let [blue_back, blue_on] = [0, 1].map(|side| stops[side][usize::from(blue % 128)]);
        if (red_back & !blue_back | red_on & !blue_on) & SUNK != 0 {
            return Some(trace(queue, 2 * head + usize::from(red_back & !blue_back & SUNK == 0)));
        }
        let crowding = BEHIND * u8::from(red_back == blue_back);
        let red_yields = crowding * u8::from(red > blue);
        let blue_yields = crowding - red_yields;
        let back = (red_back + red_yields, blue_back + blue_yields);
        let on = (red_on - blue_yields, blue_on - red_yields);

        let marks = &mut seen[usize::from(back.0 % 128)];
        let is_new = (!*marks >> (back.1 % 64) & 1) as u8;
        *marks |= 1 << (back.1 % 64);
        for (side, (red, blue)) in [back, on].into_iter().enumerate() {
            queue[len % CAPACITY] = Entry { red, blue, origin: (2 * head + side) as u16 };
            len += usize::from(is_new & !blue >> 7);
        }
        head += 1;
    }
    None
}

fn trace(queue: &[Entry], mut origin: usize) -> Moves {
    let mut moves = Moves::default();
    loop {
        let entry = queue[origin / 2];
        moves.0.push(Dir::ALL[usize::from(entry.red & VERTICAL != 0) * 2 + origin % 2]);
        if origin / 2 < 2 {
            moves.0.reverse();
            return moves;
        }
        origin = usize::from(entry.origin);
    }
}
