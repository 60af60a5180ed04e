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
use std::hint::select_unpredictable as select;
use std::ops::ControlFlow;

use wide::bytemuck::{cast, cast_ref};
use wide::{u8x16, u16x8};

use crate::grid::{Dir, scan};
use crate::tilt::{Board, Moves};

/// In a cell's number: the next tilt is vertical.
const VERTICAL: u8 = 64;
/// In a stop: the marble is gone.
const SUNK: u8 = 128;
/// The distance between neighbouring stops, once they are renumbered.
const BEHIND: u16 = 8;
const BOTH_WAYS: u16 = 0x0101;

/// Each axis has at most 32 x 32 ways to stack two marbles, and a full queue is still written to.
const CAPACITY: usize = 4096;

thread_local! {
    /// An entry is written before it is read, so the queue is kept from board to board and never cleared.
    static QUEUE: RefCell<[Entry; CAPACITY]> = const { RefCell::new([Entry { stops: [0; 4], origin: 0 }; CAPACITY]) };
}

pub(super) fn fits(board: &Board) -> bool {
    let open = if board.counts.walled { board.size().inner() } else { board.size() };
    board.counts.is_pair() && open.rows <= 8 && open.cols <= 8
}

pub(super) fn solve(board: &Board) -> Option<Moves> {
    let cells = open_cells(board);
    let [red, blue, hole] = b"RBO".map(|symbol| scan::mask(&cells, [symbol]).trailing_zeros() as u8);
    let stops = Stops::new(scan::mask(&cells, *b"#O"), hole);
    QUEUE.with_borrow_mut(|queue| {
        let win = Search { stops: &stops, queue, len: 0, seen: [0; 128] }.run(red, blue).break_value()?;
        Some(trace(queue, win))
    })
}

/// The board inside its outer wall, filled up to 8x8 with walls.
fn open_cells(board: &Board) -> [u8; 64] {
    let (size, text) = (board.size(), board.grid.text());
    let (open, first) = if board.counts.walled { (size.inner(), size.cols + 2) } else { (size, 0) };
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

/// For each pattern of blocked cells in a line, and each offset: the backward stop, then the forward stop.
static LINE_STOPS: [u16x8; 256] = {
    let mut table = [u16x8::ZERO; 256];
    let mut blocked = 0;
    while blocked < 256 {
        let (mut stops, mut offset) = ([0; 8], 0);
        while offset < 8 {
            let (mut low, mut high) = (offset, offset);
            while low > 0 && blocked >> (low - 1) & 1 == 0 {
                low -= 1;
            }
            while high < 7 && blocked >> (high + 1) & 1 == 0 {
                high += 1;
            }
            stops[offset] = (low | high << 8) as u16 * BEHIND;
            offset += 1;
        }
        table[blocked] = u16x8::from_array(stops);
        blocked += 1;
    }
    table
};

/// Where a lone marble stops from each cell: tilted backward in the low byte, and forward in the high one.
struct Stops([u16x8; 16]);

impl Stops {
    fn new(blocked: u64, hole: u8) -> Self {
        let lines = (u128::from(scan::transpose(blocked)) << 64 | u128::from(blocked)).to_le_bytes();
        let mut stops: [u16x8; 16] = std::array::from_fn(|line| {
            let renumbered = (line % 8) as u16 | if line < 8 { VERTICAL.into() } else { 0 };
            LINE_STOPS[usize::from(lines[line])] | u16x8::splat(renumbered * BOTH_WAYS)
        });
        // The hole counted as blocked, so the marbles that stop just short of it are those that sink.
        for hole in [hole, for_vertical(hole)] {
            let (line, offset) = (usize::from(hole / 8) % 16, u16::from(hole % 8));
            let brinks = u16x8::splat(((offset + 1) | ((offset + 15) % 16) << 8) * BEHIND);
            let sinking = cast::<_, u8x16>(LINE_STOPS[usize::from(lines[line])]).simd_eq(cast::<_, u8x16>(brinks));
            stops[line] |= cast::<_, u16x8>(sinking & u8x16::splat(SUNK));
        }
        Self(stops)
    }

    fn at(&self, cell: u8) -> u16 {
        cast_ref::<_, [u16; 128]>(&self.0)[usize::from(cell % 128)]
    }
}

fn for_vertical(cell: u8) -> u8 {
    VERTICAL | (cell % 8 * 8) | (cell / 8)
}

/// A position, as where its two tilts lead.
#[derive(Clone, Copy)]
struct Entry {
    /// Red backward, red forward, blue backward, blue forward.
    stops: [u8; 4],
    /// Twice the index of the entry before, plus one if the tilt from there was forward.
    origin: u32,
}

/// The origin of the first position.
const START: u32 = u32::MAX;

struct Search<'a> {
    stops: &'a Stops,
    queue: &'a mut [Entry; CAPACITY],
    len: usize,
    seen: [u64; 128],
}

impl Search<'_> {
    /// Returns the winning tilt, in the form of an origin.
    fn run(&mut self, red: u8, blue: u8) -> ControlFlow<u32> {
        self.visit(red, blue, START)?;
        self.visit(for_vertical(red), for_vertical(blue), START)?;
        let mut head = 0;
        while head < self.len {
            let [red_back, red_on, blue_back, blue_on] = self.queue[head % CAPACITY].stops;
            self.visit(red_back, blue_back, 2 * head as u32)?;
            self.visit(red_on, blue_on, 2 * head as u32 + 1)?;
            head += 1;
        }
        ControlFlow::Continue(())
    }

    /// Queues a position unless it is lost or was seen, and breaks if one more tilt wins.
    ///
    /// Both tilts are worked out at once, in the four bytes of an [`Entry`]. With offsets for stops:
    ///
    /// ```text
    /// line           . B . R . # . .      red back  red on  blue back  blue on
    /// each alone                          0         4       0          4
    /// red is further along, so            +1                           -1
    /// together                            1         4       0          3
    /// ```
    #[inline(always)]
    fn visit(&mut self, red: u8, blue: u8, origin: u32) -> ControlFlow<u32> {
        const RED_IS_FURTHER: u32 = (BEHIND as u32).wrapping_sub((BEHIND as u32) << 24);
        const BLUE_IS_FURTHER: u32 = ((BEHIND as u32) << 16) - ((BEHIND as u32) << 8);
        let is_alive = blue & SUNK == 0;
        // If blue is gone, all its stops count as sunk, so that nothing wins from here.
        let (red_stops, blue_stops) = (self.stops.at(red), self.stops.at(blue) | u16::from(is_alive).wrapping_sub(1));
        // In a shared lane, whichever marble comes second stops one cell short.
        let crowding = select(red_stops == blue_stops, select(red > blue, RED_IS_FURTHER, BLUE_IS_FURTHER), 0);
        let stops = (u32::from(red_stops) | u32::from(blue_stops) << 16).wrapping_add(crowding).to_le_bytes();
        self.queue[self.len % CAPACITY] = Entry { stops, origin };

        // A byte keeps its top bit if that tilt sinks red and not blue.
        let wins = red_stops & !blue_stops & (u16::from(SUNK) * BOTH_WAYS);
        if wins != 0 {
            return ControlFlow::Break(2 * self.len as u32 + u32::from(wins & u16::from(SUNK) == 0));
        }
        // The entry is written already, and stays only if the length grows: red's stop picks a word, and blue's a bit.
        let marks = &mut self.seen[usize::from(stops[0] % 128)];
        let new = u64::from(is_alive) << (stops[2] % 64) & !*marks;
        *marks |= new;
        self.len += usize::from(new != 0);
        ControlFlow::Continue(())
    }
}

fn trace(queue: &[Entry; CAPACITY], mut origin: u32) -> Moves {
    let mut moves = Moves::default();
    while origin != START {
        let entry = queue[origin as usize / 2 % CAPACITY];
        moves.0.push(Dir::ALL[usize::from(entry.stops[0] & VERTICAL == 0) * 2 + origin as usize % 2]);
        origin = entry.origin;
    }
    moves.0.reverse();
    moves
}
