//! Chooses the stored boards of the suites again, after a change to the models or the traits. It takes minutes:
//!
//! ```text
//! cargo run --release --package carom-problems --example choose_suite
//! ```

use carom_puzzles::puzzle::Puzzle;

fn main() -> std::io::Result<()> {
    for &puzzle in Puzzle::ALL {
        let path = format!("{}/boards/suite-{puzzle}.txt", env!("CARGO_MANIFEST_DIR"));
        std::fs::write(&path, carom_problems::judge::choose_suite(puzzle))?;
        println!("wrote {path}");
    }
    Ok(())
}
