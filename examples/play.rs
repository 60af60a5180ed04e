//! A whole game of tilt in a terminal, with hints and undo: `cargo run --example play`.

use std::error::Error;

use carom::grid::Dir;
use carom::tilt::{Board, Status, Stop};

fn main() -> Result<(), Box<dyn Error>> {
    let board: Board = include_str!("../boards/tilt.txt").parse()?;
    let mut history = vec![board.play()];
    println!("{board}Type L, R, U or D to tilt, ? for a hint, or Z to undo.");

    for line in std::io::stdin().lines() {
        for key in line?.chars() {
            let mut game = history[history.len() - 1].clone();
            if let Some(dir) = Dir::from_letter(key) {
                // Each roll has what an animation needs: where from, where to, and why it ended.
                for roll in game.tilt(dir).iter().filter(|roll| roll.stop == Stop::Sank) {
                    println!("{:?} falls into the hole at {}.", roll.colour, roll.to);
                }
                history.push(game);
            } else if key == '?' {
                match game.remaining().map(|board| board.solve()).transpose()?.flatten() {
                    Some(moves) => println!("Try {}; it takes {} more.", moves[0], moves.len()),
                    None => println!("There is no way to win from here."),
                }
            } else if key.eq_ignore_ascii_case(&'z') && history.len() > 1 {
                history.pop();
            }
        }
        let game = &history[history.len() - 1];
        match game.remaining() {
            Some(position) => print!("{position}"),
            None if game.status() == Status::Won => break,
            None => println!("Lost. Type Z to undo."),
        }
    }
    Ok(())
}
