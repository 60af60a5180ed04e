//! Checks a player's try at a mirror board, and draws its beams: `cargo run --example picture > beams.svg`.

use std::error::Error;

use carom::draw::Report;
use carom::mirror::{Board, End};

fn main() -> Result<(), Box<dyn Error>> {
    let board: Board = include_str!("../boards/mirror.txt").parse()?;
    let clicked: Vec<_> = board.gargoyles().take(1).collect();

    for beam in board.rotated(&clicked)?.beams().filter(|beam| beam.end != End::Face) {
        eprintln!("The beam from {} fails at {}: {:?}.", beam.from, beam.to, beam.end);
    }
    print!("{}", Report::from(board.explain(Some(&clicked))?).picture()?.svg());
    Ok(())
}
