//! Looks many tilts ahead for marbles on targets, at only the part of the board that can matter.
//!
//! A *lane* is a run of open cells between walls. A tilt stacks each lane's marbles at one end, so a cell is filled if
//! its lane holds more marbles than there are cells ahead of it. Whether the last tilt wins thus depends on the count
//! of the target's lane. That depends on the counts of the lanes that cross it, one tilt earlier, and so on: a cone.
//!
//! ```text
//! # . x . . #     x is filled by a tilt left if its row holds 2, and by a tilt right if it holds 3.
//!   | | | |       The row holds one for each of these four columns that the tilt before filled down to here.
//! ```
//!
//! The axes alternate, so the sequences of tilts form a binary tree. Half of it is the last tilt, and a quarter the
//! one before, where the cone is a handful of lanes. A leaf then costs the same on any board, whatever its size. And as
//! every position takes the same steps, vector code takes them for a block of positions at once.

use wide::i16x8;

use crate::grid::{Axis, Dir, Pos};
use crate::tilt::{Board, Cell, Target};

/// The positions in a block.
pub(super) const BLOCK: usize = 32;
/// From the start, a block holds all the ways to make so many tilts.
const SIDE_BY_SIDE: usize = BLOCK.ilog2() as usize;
/// The most rows of counts, over all the levels of one probe. They then stay in a core's own cache.
const MOST_ROWS: usize = 1 << 14;
const MOST_FEEDS: usize = 1 << 20;
/// A deeper probe would never end anyway.
const DEEPEST: usize = 40;

/// One lane's count in each position of a block.
type Row = [i16x8; BLOCK / 8];

/// A cell that is filled if the lane `from` holds over `ahead` marbles.
#[derive(Clone, Copy)]
struct Feed {
    from: u32,
    ahead: i16,
}

/// The lanes along one axis, numbered as they are found. So those of a level come before those of the next.
#[derive(Default)]
struct Lanes {
    /// Each one's first cell and its length.
    extents: Vec<(Pos, usize)>,
    /// For each cell, one more than the number of its lane, or 0 if that is not found yet.
    at: Vec<u32>,
    /// For each side of the tilt before, the cells of all lanes that it can fill, and where each lane's end.
    feeds: [Vec<Feed>; 2],
    ends: [Vec<u32>; 2],
    /// For each side of a tilt along this axis, the targets.
    targets: [Vec<Feed>; 2],
    /// How many lanes matter with one tilt left, with two, and so on.
    levels: Vec<usize>,
}

pub(super) struct Cone<'a> {
    board: &'a Board,
    axes: [Lanes; 2],
    most_feeds: usize,
    is_full: bool,
}

impl<'a> Cone<'a> {
    /// The bytes that even the first level takes. Few of them are ever touched.
    pub(super) fn least_bytes(board: &Board) -> u64 {
        8 * board.size().area() as u64 + 128 * board.targets().len() as u64
    }

    /// `None` unless counts decide the game, and fit their type.
    pub(super) fn new(board: &'a Board, memory: u64) -> Option<Self> {
        let longest = board.size().rows.max(board.size().cols).min(board.marble_count());
        if board.needs_colours() || longest >= i16::MAX as usize || board.targets().len() > MOST_ROWS {
            return None;
        }
        let axes = Axis::ALL.map(|_| Lanes { at: vec![0; board.size().area()], ..Lanes::default() });
        let mut cone = Self { board, axes, most_feeds: (memory / 256).min(MOST_FEEDS as u64) as usize, is_full: false };
        for axis in Axis::ALL {
            for &Target { pos, .. } in board.targets() {
                let feeds = cone.feeds(pos, axis);
                cone.axes[axis as usize].targets.iter_mut().zip(feeds).for_each(|(all, feed)| all.push(feed));
            }
        }
        cone.close_level();
        Some(cone)
    }

    /// How the two tilts along `axis` fill a cell.
    fn feeds(&mut self, pos: Pos, axis: Axis) -> [Feed; 2] {
        let (board, lanes, size) = (self.board, &mut self.axes[axis as usize], self.board.size());
        if lanes.at[size.index(pos)] == 0 {
            let walk = |from, dir| std::iter::successors(Some(from), move |&pos| Some(board.next(pos, dir)?.0));
            let (first, number) = (walk(pos, axis.dirs()[0]).last().unwrap_or(pos), lanes.extents.len() as u32 + 1);
            let len = walk(first, axis.dirs()[1]).map(|pos| lanes.at[size.index(pos)] = number).count();
            lanes.extents.push((first, len));
        }
        let from = lanes.at[size.index(pos)] - 1;
        let (first, len) = lanes.extents[from as usize];
        let offset = (pos.row - first.row) + (pos.col - first.col);
        [offset, len - 1 - offset].map(|ahead| Feed { from, ahead: ahead.min(i16::MAX as usize) as i16 })
    }

    fn close_level(&mut self) {
        self.axes.iter_mut().for_each(|lanes| lanes.levels.push(lanes.extents.len()));
    }

    fn depth(&self) -> usize {
        self.axes[0].levels.len()
    }

    /// Adds a level: the lanes that cross those of the last one.
    fn deepen(&mut self) {
        for axis in Axis::ALL {
            let lanes = &self.axes[axis as usize];
            for lane in lanes.ends[0].len()..lanes.levels[self.depth() - 1] {
                let (first, len) = self.axes[axis as usize].extents[lane];
                self.is_full |= self.feed_count() + 2 * len > self.most_feeds;
                if self.is_full {
                    return;
                }
                let (down, right) = axis.dirs()[1].delta();
                for step in 0..len {
                    let pos = Pos::new(first.row + step * down as usize, first.col + step * right as usize);
                    for (side, feed) in self.feeds(pos, axis.across()).into_iter().enumerate() {
                        if (feed.ahead as usize) < self.board.marble_count() {
                            self.axes[axis as usize].feeds[side].push(feed);
                        }
                    }
                }
                let Lanes { feeds, ends, .. } = &mut self.axes[axis as usize];
                ends.iter_mut().zip(feeds).for_each(|(ends, feeds)| ends.push(feeds.len() as u32));
            }
        }
        self.close_level();
    }

    fn feed_count(&self) -> usize {
        self.axes.iter().flat_map(|lanes| &lanes.feeds).map(Vec::len).sum()
    }

    /// The rows of counts in a probe of so many tilts, for either axis.
    fn rows(&self, tilts: usize) -> usize {
        (0..tilts).map(|level| self.axes[0].levels[level].max(self.axes[1].levels[level])).sum()
    }

    /// The steps that one block takes for so many tilts, or `None` if the cone cannot be that deep.
    pub(super) fn cost(&mut self, tilts: usize) -> Option<u64> {
        self.steps(tilts, 0).filter(|_| self.rows(tilts) <= MOST_ROWS)
    }

    /// The same for [`Cone::win_from_start`].
    pub(super) fn cost_from_start(&mut self, tilts: usize) -> Option<u64> {
        self.steps(tilts, SIDE_BY_SIDE).filter(|_| self.rows(tilts) <= self.most_feeds)
    }

    fn steps(&mut self, tilts: usize, side_by_side: usize) -> Option<u64> {
        while self.depth() < tilts.min(DEEPEST) && !self.is_full {
            self.deepen();
        }
        let steps = |level: usize| {
            let of_axis = |lanes: &Lanes| {
                let count = lanes.levels[level];
                lanes.ends.iter().map(|ends| u64::from(ends[count - 1]) + 2 * count as u64).sum::<u64>()
            };
            self.axes.iter().map(of_axis).sum::<u64>() / 2
        };
        let last = 4 * self.board.targets().len() as u64 + 8;
        let branches = |level: usize| if level + 1 + side_by_side < tilts { 2 } else { 1 };
        (tilts <= self.depth())
            .then(|| (0..tilts - 1).fold(last, |below, level| branches(level) * below + steps(level)))
    }

    /// With this many probes of so many tilts at work.
    pub(super) fn bytes(&self, probes: usize, tilts: usize) -> u64 {
        let lanes: usize = self.axes.iter().map(|lanes| lanes.extents.len()).sum();
        Self::least_bytes(self.board)
            + (16 * self.feed_count() + 64 * lanes + probes * self.rows(tilts) * size_of::<Row>()) as u64
    }

    /// The first cells of the lanes that a probe of so many tilts starts from, if the first is along `axis`.
    pub(super) fn lanes(&self, axis: Axis, tilts: usize) -> impl Iterator<Item = Pos> {
        let lanes = &self.axes[axis as usize];
        lanes.extents[..lanes.levels[tilts - 1]].iter().map(|&(first, _)| first)
    }

    /// Exactly so many tilts that win from the start, last first.
    pub(super) fn win_from_start(&self, tilts: usize) -> Option<Vec<Dir>> {
        Axis::ALL.into_iter().find_map(|axis| {
            let (mut probe, lanes) = (Probe::new(self, axis, tilts), &self.axes[axis as usize]);
            for (row, &(first, len)) in probe.levels[tilts - 1].iter_mut().zip(&lanes.extents) {
                let (text, line) = (self.board.grid.text(), self.board.size().cols + 1);
                let cells = text[first.row * line + first.col..].iter();
                let cells = cells.step_by(if axis == Axis::Horizontal { 1 } else { line }).take(len);
                row.fill(i16x8::splat(cells.filter(|&&cell| cell != Cell::Floor as u8).count() as i16));
            }
            probe.first_win()
        })
    }
}

/// Tries every sequence of some length, whose first tilt is along one axis, on a block of positions.
pub(super) struct Probe<'a> {
    cone: &'a Cone<'a>,
    axis: Axis,
    /// The counts with one tilt left, with two, and so on.
    levels: Vec<Vec<Row>>,
    /// The sequence being tried, last first.
    tilts: Vec<Dir>,
}

impl<'a> Probe<'a> {
    pub(super) fn new(cone: &'a Cone<'a>, axis: Axis, tilts: usize) -> Self {
        let along = |level: usize| if (tilts - level) % 2 == 1 { axis } else { axis.across() };
        let levels =
            (0..tilts).map(|level| vec![Row::default(); cone.axes[along(level) as usize].levels[level]]).collect();
        Self { cone, axis, levels, tilts: vec![Dir::Left; tilts] }
    }

    /// Puts a marble into a lane of the position at `place` in the block.
    #[inline]
    pub(super) fn add(&mut self, place: usize, lane: usize) {
        if let Some(row) = self.levels.last_mut().and_then(|rows| rows.get_mut(lane)) {
            wide::bytemuck::cast_mut::<_, [i16; BLOCK]>(row)[place] += 1;
        }
    }

    /// Tells `on_win` of each sequence that wins, with a bit for each position that it wins from. Empties the block.
    pub(super) fn run(&mut self, on_win: &mut impl FnMut(u32, &[Dir])) {
        let top = self.levels.len() - 1;
        self.descend(top, self.axis, on_win);
        self.levels[top].fill(Row::default());
    }

    /// The first sequence that wins from the one position that fills the block. Its first tilts are made side by side:
    /// the bits of a place in the block say which way.
    fn first_win(&mut self) -> Option<Vec<Dir>> {
        let (top, mut axis) = (self.levels.len() - 1, self.axis);
        let (shared, mut ways) = (SIDE_BY_SIDE.min(top), Vec::new());
        for (level, bit) in (1..=top).rev().zip((0..shared).rev()) {
            let [.., after, before] = &mut self.levels[..=level] else { break };
            let is_forward: Row =
                wide::bytemuck::cast(std::array::from_fn::<_, BLOCK, _>(|place| -((place >> bit & 1) as i16)));
            let crossing = &self.cone.axes[axis.across() as usize];
            for ((row, back), on) in after.iter_mut().zip(tilted(before, crossing, 0)).zip(tilted(before, crossing, 1))
            {
                *row = std::array::from_fn(|part| is_forward[part] & on[part] | !is_forward[part] & back[part]);
            }
            ways.push((level, axis, bit));
            axis = axis.across();
        }
        let mut first: Option<(u32, Vec<Dir>)> = None;
        self.descend(top - shared, axis, &mut |places, tilts| {
            if first.as_ref().is_none_or(|(least, _)| places.trailing_zeros() < *least) {
                first = Some((places.trailing_zeros(), tilts.to_vec()));
            }
        });
        let (place, mut tilts) = first?;
        for (level, axis, bit) in ways {
            tilts[level] = axis.dirs()[place as usize >> bit & 1];
        }
        Some(tilts)
    }

    fn descend(&mut self, level: usize, axis: Axis, on_win: &mut impl FnMut(u32, &[Dir])) {
        for (side, dir) in axis.dirs().into_iter().enumerate() {
            self.tilts[level] = dir;
            match &mut self.levels[..=level] {
                [.., after, before] => {
                    let rows = tilted(before, &self.cone.axes[axis.across() as usize], side);
                    after.iter_mut().zip(rows).for_each(|(slot, row)| *slot = row);
                    self.descend(level - 1, axis.across(), on_win);
                }
                [counts] => {
                    let targets = self.cone.axes[axis as usize].targets[side].iter();
                    let wins = targets.fold(u32::MAX, |wins, &target| wins & places(filled(counts, target)));
                    if wins != 0 {
                        on_win(wins, &self.tilts);
                    }
                }
                [] => {}
            }
        }
    }
}

/// Minus one in each position where the cell is filled, and else 0.
#[inline]
fn filled(counts: &[Row], feed: Feed) -> Row {
    counts[feed.from as usize].map(|counts| counts.simd_gt(i16x8::splat(feed.ahead)))
}

#[inline]
fn places(row: Row) -> u32 {
    row.iter().rfold(0, |places, part| places << 8 | part.to_bitmask())
}

/// The counts of the `crossing` lanes after a tilt to one side.
#[inline]
fn tilted(before: &[Row], crossing: &Lanes, side: usize) -> impl Iterator<Item = Row> {
    let mut start = 0;
    crossing.ends[side].iter().map(move |&end| {
        let feeds = &crossing.feeds[side][std::mem::replace(&mut start, end as usize)..end as usize];
        feeds.iter().fold(Row::default(), |sum, &feed| {
            let filled = filled(before, feed);
            std::array::from_fn(|part| sum[part] - filled[part])
        })
    })
}
