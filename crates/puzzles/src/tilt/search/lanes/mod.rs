//! Breadth-first search for any number of marbles, holes or targets, on all cores.
//!
//! A *lane* is a run of open cells between walls or holes. A tilt stacks each lane's marbles at one end, so all that
//! matters beforehand is which marbles are in which lane, in what order:
//!
//! ```text
//! #R..B#.R.#   and   #.RB.#..R#   both tilt left to   #RB..#R..#   and right to   #..RB#..R#
//! ```
//!
//! A *state* is that arrangement, for the axis of the next tilt. Its children are for the other axis, because tilting
//! along the same one again undoes the tilt, unless a red has just sunk.
//!
//! Each round, threads expand a part of the layer and sort the children by shard; then each shard takes in its own.
//! Which states a layer holds does not depend on who stored them first, and every choice among them takes the least,
//! so the moves do not depend on the number of threads.

mod block;
mod key;
mod map;
mod scout;
mod step;
mod store;
mod targets;
mod trace;

use std::sync::OnceLock;

use self::block::Landings;
use self::key::{Packing, Width};
use self::map::{Map, NEVER};
use self::scout::KnownWin;
use self::step::Stepper;
use self::store::{Store, Stretch};
use super::cone::Cone;
use super::{Cause, Outcome, Progress, Solver, Unfinished, Watch};
use crate::grid::{Axis, Dir};
use crate::tilt::Board;
use crate::work::Pool;

/// A layer of this many words is worth shards, threads and a scout.
const LARGE_LAYER: usize = 2048;
/// A store this large saves memory at some cost in time, once it nears its limit.
const THRIFTY_BYTES: u64 = 160 << 20;
const SHARDS: usize = 64;
/// The most words of keys that a thread expands in one go.
const STRETCH: usize = 4096;
/// The scout follows one state in this many, and at most [`WIDEST_SCOUT`].
const SCOUT_SHARE: usize = 128;
const WIDEST_SCOUT: usize = 1 << 14;

pub(super) fn solve(board: &Board, solver: &Solver, watch: Watch<'_>) -> Outcome {
    solve_from(board, solver, Outlook::default(), watch)
}

/// What is known beyond the layers that are stored. Only the goal of targets has a way to know.
#[derive(Default)]
pub(super) struct Outlook<'a> {
    pub(super) cone: Option<Cone<'a>>,
    /// No solution has this many tilts or fewer.
    pub(super) ruled_out: usize,
}

pub(super) fn solve_from(board: &Board, solver: &Solver, outlook: Outlook<'_>, watch: Watch<'_>) -> Outcome {
    let map_bytes = Map::bytes(board);
    solver.afford(map_bytes + outlook.cone.as_ref().map_or(0, |cone| cone.bytes(0, 0)))?;
    let map = Map::new(board);
    let packing = Packing::new(&map);
    let outcome = match packing.narrow() {
        Some(narrow) => Search::new(&Context::new(&map, narrow, solver), solver, map_bytes).run(outlook, watch),
        None => Search::new(&Context::new(&map, packing, solver), solver, map_bytes).run(outlook, watch),
    };
    // The memory may have run out before the search got to this proof.
    let is_refuted =
        |stop: &Unfinished| stop.cause == Cause::OutOfMemory && !map.has_holes() && !map.may_fill_targets();
    outcome.or_else(|stop| if is_refuted(&stop) { Ok(None) } else { Err(stop) })
}

/// The tilts that are left for a child of layer `depth`, as far as a lane's bound can tell them apart.
fn allowance(limit: usize, depth: usize) -> u8 {
    (limit - depth - 1).min(usize::from(NEVER - 1)) as u8
}

/// What stays the same throughout a search.
struct Context<'a, W> {
    map: &'a Map,
    packing: Packing<W>,
    pool: Pool,
    efforts: OnceLock<[Vec<u32>; 2]>,
    /// For each axis, a bit set of the codes of red marbles in lanes that end in a hole.
    sinking_reds: [Vec<u64>; 2],
}

impl<'a, W: Width> Context<'a, W> {
    fn new(map: &'a Map, packing: Packing<W>, solver: &Solver) -> Self {
        let word =
            |lanes: &[map::Lane]| lanes.iter().rfold(0, |word, lane| word << 2 | u64::from(lane.holes != 0) << 1);
        let sinking_reds = map.axes.each_ref().map(|axis| axis.lanes.chunks(32).map(word).collect());
        Self {
            map,
            packing,
            pool: Pool::new(solver.threads).within(solver.memory),
            efforts: OnceLock::new(),
            sinking_reds,
        }
    }

    /// What expands this many states in blocks, if that is possible and worth its tables.
    fn landings(&self, states: usize, allowance: u8) -> Option<Landings<'a>> {
        let stops = self.map.axes[0].stops[0].len();
        (states >= block::STATES.max(stops / 8)).then(|| Landings::new(self.map, self.packing, allowance))?
    }

    fn stepper(&self) -> Stepper<'a, W> {
        Stepper::new(self.map, self.packing)
    }
}

/// One thread's share of a round.
struct Worker<'a, W> {
    stepper: Stepper<'a, W>,
    /// The children, by shard.
    children: Vec<Vec<u64>>,
    /// The least state that wins with one more tilt, and that tilt.
    win: Option<(Vec<u64>, Dir)>,
}

impl<W: Width> Worker<'_, W> {
    fn expand(&mut self, store: &Store<W>, stretches: &[Stretch], allowance: u8, landings: Option<&Landings<'_>>) {
        let Self { stepper, children, win } = self;
        let shards = store.shards.len();
        children.resize(shards, Vec::new());
        children.iter_mut().for_each(Vec::clear);
        for keys in stretches.iter().flat_map(|stretch| store.runs(stretch)) {
            let visit = |child: &[u64]| children[store::shard_of(child, shards)].extend(child.iter().copied());
            stepper.expand_all(keys, allowance, landings, visit, |key, dir| {
                if win.as_ref().is_none_or(|(least, _)| key < &least[..]) {
                    *win = Some((key.to_vec(), dir));
                }
            });
        }
    }
}

struct Search<'a, W> {
    context: &'a Context<'a, W>,
    store: Store<W>,
    workers: Vec<Worker<'a, W>>,
    /// The shortest solution so far.
    known_win: Option<KnownWin>,
    max_tilts: usize,
    memory: u64,
    map_bytes: u64,
    /// The bytes in use outside the store and the cone.
    overhead: u64,
    cone_bytes: u64,
    /// As in an [`Outlook`].
    ruled_out: usize,
}

impl<'a, W: Width> Search<'a, W> {
    fn new(context: &'a Context<'a, W>, solver: &Solver, map_bytes: u64) -> Self {
        let width = context.packing.width;
        let mut starts = vec![0; 2 * width.words()];
        for (axis, key) in Axis::ALL.into_iter().zip(starts.chunks_exact_mut(width.words())) {
            context.packing.pack(axis, context.map.start[axis as usize].iter().copied().enumerate(), key);
        }
        let (store, max_tilts, memory) = (Store::new(width, &starts), solver.max_tilts, solver.memory);
        Self {
            context,
            store,
            workers: Vec::new(),
            known_win: None,
            max_tilts,
            memory,
            map_bytes,
            overhead: map_bytes,
            cone_bytes: 0,
            ruled_out: 0,
        }
    }

    /// The most tilts that a solution may have to be of interest.
    fn limit(&self) -> usize {
        self.known_win.as_ref().map_or(self.max_tilts, |known_win| known_win.len() - 1)
    }

    fn progress(&self, ruled_out: usize) -> Progress {
        let best_known = self.known_win.as_ref().map(KnownWin::len);
        let memory = self.overhead + self.cone_bytes + self.store.bytes();
        Progress { ruled_out: ruled_out.max(self.ruled_out), best_known, positions: self.store.len(), memory }
    }

    fn run(mut self, Outlook { mut cone, ruled_out }: Outlook<'_>, watch: Watch<'_>) -> Outcome {
        (self.ruled_out, self.cone_bytes) = (ruled_out, cone.as_ref().map_or(0, |cone| cone.bytes(0, 0)));
        let words = self.context.packing.width.words();
        let (map, mut depth, mut scouted) = (self.context.map, 0, 0);
        let mut awaits_proof = !map.has_holes();
        while depth.max(self.ruled_out) < self.limit() {
            let states = self.store.layer_len(depth);
            if states == 0 {
                break;
            }
            // The proof takes a step for each stop, so it waits until the search has taken as many.
            let steps = self.store.len() * map.start[0].len() as u64;
            if awaits_proof && steps >= 4 * map.axes[0].stops[0].len() as u64 {
                if !map.may_fill_targets() {
                    break;
                }
                awaits_proof = false;
            }
            if states * words >= LARGE_LAYER {
                self.enlarge();
            }
            // Only a layer that has grown is scouted, which keeps the scouts' work a fraction of the whole.
            if self.context.map.has_holes() && states >= LARGE_LAYER.max(scouted + scouted / 4) {
                scouted = states;
                self.scout(depth, (states / SCOUT_SHARE).min(WIDEST_SCOUT));
            }
            if let Some(cone) = &mut cone {
                self.look_ahead(cone, depth, watch)?;
            }
            if depth.max(self.ruled_out) < self.limit() {
                self.expand_layer(depth, watch)?;
            }
            depth += 1;
        }
        let proved = self.progress(self.limit());
        let Some(KnownWin { depth, key, mut tilts }) = self.known_win.take() else { return Ok(None) };
        self.context.trace(&self.store, depth, key, &mut tilts, || proved.report(watch))?;
        Ok(Some(tilts.into_iter().rev().collect()))
    }

    /// Goes from one shard and one worker to many, as the store grows and the memory allows. The threads have no say
    /// in this, so whether the memory suffices does not depend on them.
    fn enlarge(&mut self) {
        let (words, marbles) = (self.context.packing.width.words(), self.context.map.start[0].len());
        // Up to four children of each state, in vectors that may be half empty; scratch space; and a stack.
        let worker_bytes = (64 * STRETCH.max(words) + 24 * marbles + (32 << 10)) as u64;
        if self.store.shards.len() == 1 {
            let spare = self
                .memory
                .saturating_sub(self.overhead + self.cone_bytes + 2 * self.store.bytes() + (SHARDS as u64) * (8 << 10));
            if spare < 8 * worker_bytes {
                return;
            }
            self.resize_workers((spare / (8 * worker_bytes)).min(4) as usize);
            self.store.spread(SHARDS);
        }
        let wanted = (self.store.bytes() / (8 * worker_bytes)).clamp(8, SHARDS as u64);
        self.resize_workers(self.workers.len().max(wanted.min(self.memory / (64 * worker_bytes)) as usize));
        self.overhead = self.map_bytes + self.workers.len() as u64 * worker_bytes;
    }

    fn resize_workers(&mut self, workers: usize) {
        self.workers.resize_with(workers, || Worker {
            stepper: self.context.stepper(),
            children: Vec::new(),
            win: None,
        });
    }

    fn scout(&mut self, depth: usize, breadth: usize) {
        // An upper bound on the store, which depends on the states alone.
        let stored = self.store.len() * (8 * self.context.packing.width.words() as u64 + 10);
        if self.map_bytes + stored + self.context.scout_bytes(breadth) <= self.memory / 4 * 3
            && let Some(known_win) = self.context.scout(&self.store, depth, self.limit(), breadth)
        {
            self.known_win = Some(known_win);
        }
    }

    /// Stores the children of a layer as the next layer. If one of them is a win, that becomes the known win.
    fn expand_layer(&mut self, depth: usize, watch: Watch<'_>) -> Result<(), Unfinished> {
        self.resize_workers(self.workers.len().max(1));
        let (pool, width) = (&self.context.pool, self.context.packing.width);
        let (states, per_worker) = (self.store.layer_len(depth), (STRETCH / width.words()).max(1));
        let is_large = states * width.words() >= LARGE_LAYER;
        let solo = Pool::new(1);
        let pool = if is_large { pool } else { &solo };
        let stretches = self.store.stretches(depth, per_worker);
        // The stretches of a small layer are short, so a worker takes several.
        let fair_share = per_worker.min(states.div_ceil(self.workers.len()));
        let longest = stretches.iter().map(|(_, indices)| indices.len()).max().unwrap_or(1);
        let shares: Vec<_> = stretches.chunks((fair_share / longest).max(1)).collect();

        let (mut allowance, mut is_full) = (allowance(self.limit(), depth), false);
        let mut landings = self.context.landings(states, allowance);
        for round in shares.chunks(self.workers.len()) {
            let workers = &mut self.workers[..round.len()];
            pool.each(workers, |index, worker| worker.expand(&self.store, round[index], allowance, landings.as_ref()));
            let workers = &*workers;
            if self.store.bytes() > (self.memory / 8 * 5).max(THRIFTY_BYTES) {
                self.store.shards.iter_mut().for_each(|shard| shard.is_thrifty = true);
            }
            let batches = |shard: usize| workers.iter().map(move |worker| &worker.children[shard][..]);
            let needed =
                self.store.shards.iter().enumerate().fold(self.overhead + self.cone_bytes, |sum, (index, shard)| {
                    sum.saturating_add(
                        shard.bytes_with(batches(index).map(<[u64]>::len).sum::<usize>() / width.words()),
                    )
                });
            is_full |= needed > self.memory;
            if is_full || workers.iter().any(|worker| worker.win.is_some()) {
                // The rest of the layer is only looked through for wins.
                if std::mem::take(&mut allowance) > 0 {
                    landings = self.context.landings(states, 0);
                }
            } else {
                pool.each(&mut self.store.shards, |index, shard| shard.insert(batches(index)));
            }
            self.progress(depth).report(watch)?;
        }
        self.store.shards.iter_mut().for_each(store::Shard::close_layer);

        match self.workers.iter_mut().filter_map(|worker| worker.win.take()).min() {
            Some((key, dir)) => self.known_win = Some(KnownWin { depth, key, tilts: vec![dir] }),
            None if is_full && depth + 1 < self.limit() => {
                return Err(self.progress(depth + 1).stop(Cause::OutOfMemory));
            }
            None => {}
        }
        Ok(())
    }
}
