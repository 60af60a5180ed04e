//! The library through its public interface. Each fast path is held against the plain rules on seeded boards.

mod boards;
mod bulk;
mod games;
mod hardest;
mod judge;
mod levels;
mod margins;
mod messages;
mod mirror;
mod orders;
mod reader;
mod released;
#[cfg(feature = "draw")]
mod reports;
mod targets;
mod tilt;
