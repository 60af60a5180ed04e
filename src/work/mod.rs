//! What long jobs share: threads and seeded randomness.

mod crew;
mod dice;

pub(crate) use crew::Crew;
pub(crate) use dice::Dice;
