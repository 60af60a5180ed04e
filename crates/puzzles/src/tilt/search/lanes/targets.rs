//! What the search needs for the goal of targets: a test for a win, a proof that there is none, and a look ahead.

use super::key::{self, Width};
use super::map::{Code, Map};
use super::scout::KnownWin;
use super::{LARGE_LAYER, STRETCH, Search};
use crate::grid::{Axis, scan};
use crate::tilt::search::cone::{BLOCK, Cone, Probe};
use crate::tilt::search::{Cause, Unfinished, Watch};

/// Expanding a state takes about as long as this many of the cone's steps, for each marble and besides.
const STEPS_PER_MARBLE: u64 = 10;
const STEPS_PER_STATE: u64 = 50;
/// The stretches of a layer that are probed between two reports.
const ROUND: usize = 8;

/// A target, as the lanes of one axis see it.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub(super) lane: u32,
    /// How many marbles must be ahead of the one that rests on it, for a tilt to either side.
    pub(super) ahead: [usize; 2],
    /// The lowest bit of that marble's code, if it matters.
    pub(super) colour: Option<Code>,
}

impl Seat {
    /// `marbles` are in lane order.
    pub(super) fn is_taken(self, marbles: &[Code], side: usize) -> bool {
        let first = marbles.partition_point(|code| code / 2 < self.lane);
        let mut stack = marbles[first..first + marbles[first..].partition_point(|code| code / 2 == self.lane)].iter();
        let sitter = if side == 0 { stack.nth(self.ahead[0]) } else { stack.nth_back(self.ahead[1]) };
        sitter.is_some_and(|code| self.colour.is_none_or(|colour| code % 2 == colour))
    }
}

impl Map {
    /// False if no tilt can ever fill all targets, because their lanes never hold enough marbles.
    ///
    /// A lane holds at most what it starts with, or one for each of its cells that one tilt can fill. A tilt can fill a
    /// cell if the lane that crosses there can hold more marbles than there are cells ahead. The bounds rise until
    /// they agree, and each cell is looked at once for each tilt.
    pub(super) fn may_fill_targets(&self) -> bool {
        let marbles = self.start[0].len();
        let mut held = self.axes.each_ref().map(|axis| vec![0u32; axis.lanes.len()]);
        let mut fed = self.axes.each_ref().map(|axis| vec![[0u32; 2]; axis.lanes.len()]);
        let mut rises = Vec::new();
        for axis in Axis::ALL {
            for stack in self.start[axis as usize].chunk_by(|one, next| one / 2 == next / 2) {
                rises.push((axis, stack[0] / 2, stack.len() as u32));
                while let Some((axis, lane, count)) = rises.pop() {
                    let (lanes, bound) = (&self.axes[axis as usize], &mut held[axis as usize][lane as usize]);
                    let (first_stop, count) = (lanes.lanes[lane as usize].first_stop, count.min(marbles as u32));
                    for ahead in std::mem::replace(bound, count.max(*bound))..count {
                        for (side, stops) in lanes.stops.iter().enumerate() {
                            let crossing = stops[(first_stop + ahead) as usize].lane();
                            let cells = &mut fed[axis.across() as usize][crossing as usize][side];
                            *cells += 1;
                            if *cells > held[axis.across() as usize][crossing as usize] {
                                rises.push((axis.across(), crossing, *cells));
                            }
                        }
                    }
                }
            }
        }
        let may_win = |axis: usize, side: usize| {
            self.axes[axis].seats.iter().all(|seat| held[axis][seat.lane as usize] as usize > seat.ahead[side])
        };
        (0..2).any(|axis| (0..2).any(|side| may_win(axis, side)))
    }
}

impl<W: Width> Search<'_, W> {
    /// Rules out further lengths, or finds the shortest win, by probing from a layer for as far as that is worth it.
    ///
    /// A probe of one more tilt spares one layer. That is worth most where few positions repeat and the layers double.
    pub(super) fn look_ahead(&mut self, cone: &mut Cone<'_>, depth: usize, watch: Watch<'_>) -> Result<(), Unfinished> {
        let states = self.store.layer_len(depth) as u64;
        let growth = depth
            .checked_sub(1)
            .map_or(8, |before| (8 * states / self.store.layer_len(before) as u64).saturating_sub(8));
        let expansion = states * (STEPS_PER_STATE + STEPS_PER_MARBLE * self.context.map.start[0].len() as u64);
        let budget = expansion * growth.pow(2) / 32 / (2 + states / BLOCK as u64);
        self.ruled_out = self.ruled_out.max(depth);
        // Expanding the layer tries one tilt anyway.
        let is_worth = |cone: &mut Cone<'_>, tilts: usize| cone.cost(tilts.max(3)).is_some_and(|cost| cost <= budget);
        while self.ruled_out < self.limit() && is_worth(cone, self.ruled_out + 1 - depth) {
            match self.probe(cone, depth, self.ruled_out + 1 - depth, watch)? {
                None => self.ruled_out += 1,
                win => self.known_win = win,
            }
        }
        Ok(())
    }

    /// The least state of a layer that exactly so many tilts win from, with the first such tilts.
    fn probe(
        &mut self,
        cone: &Cone<'_>,
        depth: usize,
        tilts: usize,
        watch: Watch<'_>,
    ) -> Result<Option<KnownWin>, Unfinished> {
        let (context, states) = (self.context, self.store.layer_len(depth));
        let longest =
            (STRETCH / context.packing.width.words()).min(states.div_ceil(ROUND)).next_multiple_of(BLOCK).max(BLOCK);
        let stretches = self.store.stretches(depth, longest);
        let shares: Vec<_> = stretches.chunks(stretches.len().div_ceil(states.div_ceil(longest))).collect();
        self.cone_bytes = cone.bytes(2 * shares.len().min(ROUND), tilts);
        if self.progress(depth).memory > self.memory {
            return Err(self.progress(depth).stop(Cause::OutOfMemory));
        }
        let numbers = Axis::ALL.map(|axis| context.map.numbered(axis, cone.lanes(axis, tilts)));
        let solo = crate::work::Pool::new(1);
        let pool = if states * context.map.start[0].len() >= 16 * LARGE_LAYER { &context.pool } else { &solo };
        let mut least: Option<(&[u64], Vec<_>)> = None;
        for round in shares.chunks(ROUND) {
            self.progress(depth).report(watch)?;
            let wins = pool.map(2 * round.len(), |index| {
                let (axis, keys) =
                    (Axis::ALL[index % 2], round[index / 2].iter().flat_map(|stretch| self.store.keys(stretch)));
                let keys: Vec<_> = keys.filter(|key| key::axis(key) == axis).collect();
                let (mut probe, numbers) = (Probe::new(cone, axis, tilts), &numbers[axis as usize]);
                let mut least: Option<(&[u64], Vec<_>)> = None;
                for block in keys.chunks(BLOCK) {
                    for (place, key) in block.iter().enumerate() {
                        context.packing.unpack(key, |_, code| probe.add(place, numbers[code as usize / 2] as usize));
                    }
                    probe.run(&mut |places, tilts| {
                        for key in scan::bits(places.into()).map(|place| block[place]) {
                            if least.as_ref().is_none_or(|(least, _)| key < *least) {
                                least = Some((key, tilts.to_vec()));
                            }
                        }
                    });
                }
                least
            });
            least = wins.into_iter().flatten().chain(least).min();
        }
        Ok(least.map(|(key, tilts)| KnownWin { depth, key: key.to_vec(), tilts }))
    }
}
