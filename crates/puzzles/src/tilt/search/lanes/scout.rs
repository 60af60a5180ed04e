//! A quick, greedy look ahead for any solution at all.
//!
//! The scout takes the most promising states of a layer and follows only the best of their children, step after
//! step: a beam search. What it finds need not be shortest, but the exact search then only has to look for something
//! shorter, and can drop every state that is too far from the holes for that. Its last few layers, which are most of
//! it, all but vanish.

use std::collections::BinaryHeap;
use std::convert::Infallible;

use super::block::Landings;
use super::key::{self, Width};
use super::store::Store;
use super::{Context, LARGE_LAYER, STRETCH, allowance};
use crate::grid::Dir;

/// The scout gives up after this many tilts.
const RANGE: usize = 40;
/// Each thread that ranks a layer keeps its own list of the best.
const MOST_SHARES: usize = 16;
/// What a red marble counts for besides its distance: sinking one is worth a detour.
const RED_WEIGHT: u64 = 3;

/// A way to win: a state of the layer that was scouted, and the tilts from there, last first.
pub(super) struct KnownWin {
    pub(super) depth: usize,
    pub(super) key: Vec<u64>,
    pub(super) tilts: Vec<Dir>,
}

impl KnownWin {
    pub(super) fn len(&self) -> usize {
        self.depth + self.tilts.len()
    }
}

impl<W: Width> Context<'_, W> {
    /// No less than [`Context::scout`] allocates.
    pub(super) fn scout_bytes(&self, breadth: usize) -> u64 {
        (breadth * (4 * RANGE * (8 * self.packing.width.words() + 12) + 64 * MOST_SHARES)) as u64
    }

    /// Looks for a win within `limit` tilts in all, following `breadth` states at a time from layer `depth`.
    pub(super) fn scout(&self, store: &Store<W>, depth: usize, limit: usize, breadth: usize) -> Option<KnownWin> {
        let words = self.packing.width.words();
        let mut beam = self.most_promising(store, depth, breadth);
        let mut trail = Store::new(self.packing.width, &beam);
        let (mut stepper, mut children, mut landings) = (self.stepper(), Vec::new(), None);
        for step in 0..RANGE.min(limit - depth) {
            children.clear();
            let (allowance, mut wins) = (allowance(limit, depth + step), Vec::new());
            if landings.as_ref().is_none_or(|landings: &Landings<'_>| !landings.serves(allowance)) {
                landings = self.landings(breadth * RANGE, allowance);
            }
            let visit = |child: &[u64]| children.extend(child.iter().copied());
            stepper.expand_all(&beam, allowance, landings.as_ref(), visit, |key, dir| wins.push((key, dir)));
            if let Some((key, dir)) = beam.chunks_exact(words).find_map(|key| wins.iter().find(|win| win.0 == key)) {
                let mut tilts = vec![*dir];
                let Ok(key) = self.trace(&trail, step, key.to_vec(), &mut tilts, || Ok::<_, Infallible>(()));
                return Some(KnownWin { depth, key, tilts });
            }
            trail.shards[0].insert(std::iter::once(&children[..]));
            trail.shards[0].close_layer();
            beam = self.most_promising(&trail, step + 1, breadth);
            if beam.is_empty() {
                break;
            }
        }
        None
    }

    /// The `count` states of a layer whose reds look closest to sinking, best first. Keys break ties.
    fn most_promising(&self, store: &Store<W>, depth: usize, count: usize) -> Vec<u64> {
        let efforts = self.efforts.get_or_init(|| self.map.efforts());
        let stretches = store.stretches(depth, 8 * STRETCH);
        let threads = if store.layer_len(depth) < LARGE_LAYER { 1 } else { self.pool.threads() };
        let shares = stretches.len().min(threads).min(MOST_SHARES);
        let bests = self.pool.map(shares, |share| {
            let mut best = BinaryHeap::with_capacity(count);
            for key in stretches.iter().skip(share).step_by(shares).flat_map(|stretch| store.keys(stretch)) {
                let (efforts, mut effort) = (&efforts[key::axis(key) as usize], 0);
                self.packing.unpack(key, |_, code| {
                    effort += u64::from(code % 2) * (u64::from(efforts[code as usize / 2]) + RED_WEIGHT);
                });
                if best.len() < count {
                    best.push((effort, key));
                } else if best.peek().is_some_and(|worst| (effort, key) < *worst) {
                    best.pop();
                    best.push((effort, key));
                }
            }
            best
        });
        let mut best: Vec<_> = bests.into_iter().flatten().collect();
        best.sort_unstable();
        best.iter().take(count).flat_map(|(_, key)| *key).copied().collect()
    }
}
