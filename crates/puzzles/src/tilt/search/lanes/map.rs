//! The board as lanes, and what a lone look at it says about each red marble's prospects.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::targets::Seat;
use crate::grid::{Axis, Dir, Pos, Size};
use crate::tilt::cell::Terrain;
use crate::tilt::{Board, Colour, Target};

/// A marble as a search sees it: twice the number of its lane, plus one if it is red. Where colours cannot matter,
/// none counts as red.
pub(super) type Code = u32;

fn code(lane: u32, colour: Colour) -> Code {
    match colour {
        Colour::Red => 2 * lane + 1,
        Colour::Blue => 2 * lane,
    }
}

/// A lower bound that says: never.
pub(super) const NEVER: u8 = u8::MAX;

/// A longest run of cells along one axis with neither wall nor hole.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    /// Where its stops begin in [`AxisLanes::stops`].
    pub(super) first_stop: u32,
    /// Bit 0 is set if a hole lies at the backward end, and bit 1 for the forward end.
    pub(super) holes: u8,
    /// A red marble here needs at least this many tilts, if the next is along the lane.
    pub(super) bound: u8,
}

/// A cell where a marble can come to rest: the lane that crosses there, with its [`Lane::bound`] in the low byte.
#[derive(Clone, Copy)]
pub(super) struct Crossing(u32);

impl Crossing {
    pub(super) fn lane(self) -> u32 {
        self.0 >> 8
    }

    pub(super) fn bound(self) -> u8 {
        self.0 as u8
    }
}

/// The lanes of one axis, numbered line by line.
#[derive(Default)]
pub(super) struct AxisLanes {
    pub(super) lanes: Vec<Lane>,
    /// Each lane's cells from the backward end, and from the forward end, as deep as marbles can stack.
    pub(super) stops: [Vec<Crossing>; 2],
    pub(super) seats: Vec<Seat>,
    /// Each lane's first cell and its length.
    extents: Vec<(u32, u32)>,
    /// The lane through each open cell.
    lane_at: Vec<u32>,
}

pub(super) struct Map {
    pub(super) axes: [AxisLanes; 2],
    /// The marbles at the start, lane by lane, for each axis.
    pub(super) start: [Vec<Code>; 2],
    size: Size,
}

impl Map {
    /// No less than [`Map::new`] and [`Map::efforts`] allocate.
    pub(super) fn bytes(board: &Board) -> u64 {
        let (size, blocked) = (board.size(), crate::grid::scan::count(board.grid.text(), *b"#O"));
        let lanes = (2 * blocked + size.rows + size.cols).min(size.area() + 1);
        let stops = (2 * size.area()).min(lanes.saturating_mul(board.marble_count()));
        8 * size.area() as u64
            + 64 * lanes as u64
            + 8 * stops as u64
            + 64 * (board.marble_count() + board.targets().len()) as u64
    }

    pub(super) fn new(board: &Board) -> Self {
        let [(rows, row_marbles), (cols, col_marbles)] = Axis::ALL.map(|axis| cut(board, axis));
        let mut map = Self { axes: [rows, cols], start: [row_marbles, col_marbles], size: board.size() };
        // The bound. Suppose that a red marble could stop wherever any number of the others could hold it. Every
        // real tilt then either leaves it in its lane or is a step of this easier game, so it needs no fewer tilts
        // than the easier game does; and the position needs no fewer than its slowest red.
        let no_bounds = || map.axes.each_ref().map(|axis| vec![0; axis.lanes.len()]);
        let bounds = if board.targets().is_empty() { map.costs(|_| 1) } else { no_bounds() };
        for (axis, bounds) in map.axes.iter_mut().zip(bounds) {
            for (lane, tilts) in axis.lanes.iter_mut().zip(bounds) {
                lane.bound = if tilts == u32::MAX { NEVER } else { tilts.min(u32::from(NEVER) - 1) as u8 };
            }
        }
        for axis in Axis::ALL {
            map.axes[axis as usize].stops = axis.dirs().map(|dir| map.stops(dir));
            map.axes[axis as usize].seats =
                board.targets().iter().map(|&target| map.seat(board, axis, target)).collect();
        }
        map
    }

    pub(super) fn has_holes(&self) -> bool {
        self.axes[0].seats.is_empty()
    }

    fn seat(&self, board: &Board, axis: Axis, target: Target) -> Seat {
        let (lanes, cell) = (&self.axes[axis as usize], self.size.index(target.pos));
        let (first, len) = lanes.extents[lanes.lane_at[cell] as usize];
        let offset = (cell - first as usize) / self.stride(axis);
        let colour = target.colour.filter(|_| board.needs_colours()).map(|colour| code(0, colour));
        Seat { lane: lanes.lane_at[cell], ahead: [offset, len as usize - 1 - offset], colour }
    }

    /// For each lane, the place among `cells` of the one that it goes through, or `u32::MAX`.
    pub(super) fn numbered(&self, axis: Axis, cells: impl Iterator<Item = Pos>) -> Vec<u32> {
        let lanes = &self.axes[axis as usize];
        let mut numbers = vec![u32::MAX; lanes.lanes.len()];
        cells.zip(0..).for_each(|(pos, number)| numbers[lanes.lane_at[self.size.index(pos)] as usize] = number);
        numbers
    }

    /// A guess at the tilts that a red marble needs from each lane. Stopping behind other marbles takes preparation.
    pub(super) fn efforts(&self) -> [Vec<u32>; 2] {
        self.costs(|ahead| 1 + 4 * ahead)
    }

    /// The cells of a lane, from its backward end.
    fn cells(&self, axis: Axis, lane: usize) -> impl DoubleEndedIterator<Item = usize> + use<> {
        let (first, len) = self.axes[axis as usize].extents[lane];
        let stride = self.stride(axis);
        (0..len as usize).map(move |offset| first as usize + offset * stride)
    }

    fn stride(&self, axis: Axis) -> usize {
        if axis == Axis::Horizontal { 1 } else { self.size.cols }
    }

    /// The lanes that a marble can be in one tilt before it is in `lane`, with the number of marbles that must have
    /// stopped ahead of it.
    pub(super) fn feeders(&self, axis: Axis, lane: usize) -> impl Iterator<Item = (usize, u32)> {
        let (across, stride) = (&self.axes[axis.across() as usize], self.stride(axis.across()));
        self.cells(axis, lane).filter_map(move |cell| {
            let feeder = across.lane_at[cell] as usize;
            let (first, len) = across.extents[feeder];
            let offset = (cell as u32 - first) / stride as u32;
            let ahead = match across.lanes[feeder].holes {
                0b00 => offset.min(len - 1 - offset),
                0b01 => len - 1 - offset,
                0b10 => offset,
                _ => return None,
            };
            ((ahead as usize) < self.start[0].len()).then_some((feeder, ahead))
        })
    }

    /// The cheapest way to a hole from each lane, where a tilt costs `cost(marbles ahead)`: Dijkstra's algorithm.
    fn costs(&self, cost: impl Fn(u32) -> u32) -> [Vec<u32>; 2] {
        let mut costs = self.axes.each_ref().map(|axis| vec![u32::MAX; axis.lanes.len()]);
        let mut queue = BinaryHeap::new();
        for axis in Axis::ALL {
            for (lane, _) in self.axes[axis as usize].lanes.iter().enumerate().filter(|(_, lane)| lane.holes != 0) {
                costs[axis as usize][lane] = 1;
                queue.push(Reverse((1u32, axis, lane as u32)));
            }
        }
        while let Some(Reverse((so_far, axis, lane))) = queue.pop() {
            if so_far > costs[axis as usize][lane as usize] {
                continue;
            }
            for (feeder, ahead) in self.feeders(axis, lane as usize) {
                let (known, total) = (&mut costs[axis.across() as usize][feeder], so_far.saturating_add(cost(ahead)));
                if total < *known {
                    *known = total;
                    queue.push(Reverse((total, axis.across(), feeder as u32)));
                }
            }
        }
        costs
    }

    fn stops(&self, dir: Dir) -> Vec<Crossing> {
        let (along, across) = (&self.axes[dir.axis() as usize], &self.axes[dir.axis().across() as usize]);
        let crossing = |cell: usize| {
            let lane = across.lane_at[cell];
            Crossing(lane << 8 | u32::from(across.lanes[lane as usize].bound))
        };
        let deepest = self.start[0].len();
        let mut stops = Vec::with_capacity(along.extents.iter().map(|&(_, len)| deepest.min(len as usize)).sum());
        for cells in (0..along.lanes.len()).map(|lane| self.cells(dir.axis(), lane)) {
            if dir.is_forward() {
                stops.extend(cells.rev().take(deepest).map(crossing));
            } else {
                stops.extend(cells.take(deepest).map(crossing));
            }
        }
        stops
    }
}

/// Cuts the board into lanes along `axis`, and lists the marbles in them.
fn cut(board: &Board, axis: Axis) -> (AxisLanes, Vec<Code>) {
    let (size, [backward, forward]) = (board.size(), axis.dirs());
    let (lines, length) = if axis == Axis::Horizontal { (size.rows, size.cols) } else { (size.cols, size.rows) };
    let mut cut = AxisLanes { lane_at: vec![0; size.area()], ..AxisLanes::default() };
    let (mut marbles, mut stop_count) = (Vec::with_capacity(board.marble_count()), 0);
    let colours = Code::from(board.needs_colours()) | !1;
    for line in 0..lines {
        let mut offset = 0;
        while offset < length {
            let first = if axis == Axis::Horizontal { Pos::new(line, offset) } else { Pos::new(offset, line) };
            let (lane, mut len) = (cut.lanes.len() as u32, 0);
            let mut ahead = board.grid.at(first).terrain().map(|terrain| (first, terrain));
            while let Some((pos, Terrain::Floor)) = ahead {
                cut.lane_at[size.index(pos)] = lane;
                marbles.extend(board.grid.at(pos).marble().map(|colour| code(lane, colour) & colours));
                (ahead, len) = (board.next(pos, forward), len + 1);
            }
            if len > 0 {
                let is_hole =
                    |end: Option<(Pos, Terrain)>| u8::from(end.is_some_and(|(_, terrain)| terrain == Terrain::Hole));
                let holes = is_hole(board.next(first, backward)) | is_hole(ahead) << 1;
                cut.lanes.push(Lane { first_stop: stop_count, holes, bound: NEVER });
                cut.extents.push((size.index(first) as u32, len as u32));
                stop_count += len.min(board.marble_count()) as u32;
            }
            offset += len.max(1);
        }
    }
    (cut, marbles)
}
