//! What long jobs share: threads and seeded randomness.

mod pool;
mod rng;

pub(crate) use pool::Pool;
pub use rng::SeededRng;
