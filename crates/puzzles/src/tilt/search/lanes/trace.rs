//! Recovers the moves without parent pointers, by looking through the layer before for a state that leads here.

use super::key::{self, Width};
use super::map::NEVER;
use super::store::Store;
use super::{Context, LARGE_LAYER, STRETCH};
use crate::grid::Dir;
use crate::work::Pool;

/// Copying this many words takes about as long as expanding a state.
const WORDS_PER_STATE: usize = 16;

impl<W: Width> Context<'_, W> {
    /// Walks from `key`, in layer `depth`, back to the first layer, and returns the state there. The tilts are pushed
    /// last first. `check` is called at each layer, and may end the walk.
    pub(super) fn trace<E>(
        &self,
        store: &Store<W>,
        depth: usize,
        mut key: Vec<u64>,
        tilts: &mut Vec<Dir>,
        mut check: impl FnMut() -> Result<(), E>,
    ) -> Result<Vec<u64>, E> {
        for depth in (0..depth).rev() {
            check()?;
            let (parent, dir) = self.parent(store, depth, &key).expect("each state was stored as a child");
            tilts.push(dir);
            key = parent;
        }
        Ok(key)
    }

    /// The least parent, so that the order in which threads stored the states makes no difference.
    fn parent(&self, store: &Store<W>, depth: usize, child: &[u64]) -> Option<(Vec<u64>, Dir)> {
        // The sets are as large as the board, which would make a long, thin search quadratic.
        let is_worth_sets = WORDS_PER_STATE * store.layer_len(depth) > self.sinking_reds.iter().map(Vec::len).sum();
        let plausible = is_worth_sets.then(|| self.plausible_codes(child));
        let stretches = store.stretches(depth, 8 * STRETCH);
        let solo = Pool::new(1);
        let pool = if store.layer_len(depth) < LARGE_LAYER { &solo } else { &self.pool };
        let found = pool.map(stretches.len(), |index| {
            let (mut stepper, mut least) = (self.stepper(), None);
            for key in store.keys(&stretches[index]) {
                let mut is_plausible = true;
                if let Some(codes) = plausible.as_ref().map(|sets| &sets[key::axis(key) as usize]) {
                    let has = |code: usize| codes[code / 64] >> (code % 64) & 1 != 0;
                    self.packing.unpack(key, |_, code| is_plausible &= has(code as usize));
                }
                if is_plausible {
                    stepper.expand(key, NEVER, |dir, next| {
                        if next == child && least.is_none_or(|least| (key, dir) < least) {
                            least = Some((key, dir));
                        }
                    });
                }
            }
            least
        });
        found.into_iter().flatten().min().map(|(key, dir)| (key.to_vec(), dir))
    }

    /// For each axis, a bit set of the codes that a parent's marbles can have. It spares nearly all the expanding.
    fn plausible_codes(&self, child: &[u64]) -> [Vec<u64>; 2] {
        let mut sets = self.sinking_reds.clone();
        let mut add = |axis: usize, code: usize| sets[axis][code / 64] |= 1 << (code % 64);
        let axis = key::axis(child);
        self.packing.unpack(child, |_, code| {
            let code = code as usize;
            add(axis as usize, code);
            self.map.feeders(axis, code / 2).for_each(|(lane, _)| add(axis.across() as usize, 2 * lane + code % 2));
        });
        sets
    }
}
