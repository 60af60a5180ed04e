/// The threads of one job. None is started until there is work to share, and results never depend on their number.
pub struct Pool {
    #[cfg(feature = "parallel")]
    threads: usize,
    #[cfg(feature = "parallel")]
    most: usize,
    #[cfg(feature = "parallel")]
    workers: std::sync::OnceLock<Option<rayon::ThreadPool>>,
}

#[cfg(feature = "parallel")]
impl Pool {
    /// More threads than this only cost memory.
    const MAX_THREADS: usize = 256;

    /// A pool of `threads`, or of one for each core if that is 0.
    pub fn new(threads: usize) -> Self {
        Self { threads, most: Self::MAX_THREADS, workers: std::sync::OnceLock::new() }
    }

    /// With no more threads than have stacks and heaps that are a small part of `memory` bytes.
    pub(crate) fn within(self, memory: u64) -> Self {
        Self { most: (memory >> 22).clamp(1, self.most as u64) as usize, ..self }
    }

    fn pool(&self) -> Option<&rayon::ThreadPool> {
        let start = || {
            let cores = || std::thread::available_parallelism().map_or(1, usize::from);
            let threads = if self.threads == 0 { cores() } else { self.threads }.min(self.most);
            // If the system refuses threads, the caller's own thread does the work.
            (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads - 1).build().ok())?
        };
        self.workers.get_or_init(start).as_ref()
    }

    pub(crate) fn threads(&self) -> usize {
        self.pool().map_or(1, |helpers| helpers.current_num_threads() + 1)
    }

    /// Calls `work` with each item and its index.
    pub(crate) fn each<T: Send>(&self, items: &mut [T], work: impl Fn(usize, &mut T) + Sync) {
        let Some(helpers) = (items.len() > 1).then(|| self.pool()).flatten() else {
            return items.iter_mut().enumerate().for_each(|(index, item)| work(index, item));
        };
        let wanted = helpers.current_num_threads().min(items.len() - 1);
        let left = std::sync::Mutex::new(items.iter_mut().enumerate());
        let drain = || std::iter::from_fn(|| left.lock().ok()?.next()).for_each(|(index, item)| work(index, item));
        // The caller works too, so it need not sleep while a helper wakes up. Many rounds are hardly longer than that.
        helpers.in_place_scope(|scope| {
            (0..wanted).for_each(|_| scope.spawn(|_| drain()));
            drain();
        });
    }
}

#[cfg(not(feature = "parallel"))]
#[expect(clippy::unused_self, reason = "the same interface as with threads")]
impl Pool {
    /// Without the feature `parallel`, the caller does all the work.
    pub fn new(_threads: usize) -> Self {
        Self {}
    }

    pub(crate) fn within(self, _memory: u64) -> Self {
        self
    }

    pub(crate) fn threads(&self) -> usize {
        1
    }

    pub(crate) fn each<T: Send>(&self, items: &mut [T], work: impl Fn(usize, &mut T) + Sync) {
        items.iter_mut().enumerate().for_each(|(i, item)| work(i, item));
    }
}

impl Pool {
    /// The results of `work(0)` to `work(count - 1)`, in that order.
    pub fn map<T: Send>(&self, count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
        let mut results: Vec<Option<T>> = (0..count).map(|_| None).collect();
        self.each(&mut results, |index, result| *result = Some(work(index)));
        results.into_iter().flatten().collect()
    }
}
