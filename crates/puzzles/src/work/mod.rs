//! What long jobs share: threads and seeded randomness.

mod pool;
mod rng;

pub use pool::Pool;
pub use rng::SeededRng;
