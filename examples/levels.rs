//! Makes a pack of levels that get harder, each with one solution and no idle wall: `cargo run --example levels`.

use std::error::Error;
use std::time::{Duration, Instant};

use carom::grid::Size;
use carom::tilt::{Order, Solver};

/// The same seed makes the same levels on every player's machine, as long as the release of carom is the same.
const SEED: u64 = 2026;

fn main() -> Result<(), Box<dyn Error>> {
    for (level, (side, tilts)) in (1..).zip([(5, 3), (6, 5), (7, 8), (8, 12), (9, 17)]) {
        let order = Order::new(Size::new(side, side)).fewest(tilts).unique().tight();
        let started = Instant::now();
        let board = order.boards(SEED)?.next_board(|| started.elapsed() < Duration::from_secs(30))?;
        if let Some(survey) = Solver::new().explain(&board, None)?.survey {
            println!(
                "Level {level}: {tilts} tilts, {} positions, {} dead ends\n{board}",
                survey.positions, survey.dead_ends
            );
        }
    }
    Ok(())
}
