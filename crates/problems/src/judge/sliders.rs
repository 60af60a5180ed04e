//! The sliders puzzle as algorithms courses set it: its output, the check of one, and its strict input.

use std::io::{self, Write};

use super::validate::Departures;
use super::{Fault, Problem};
use carom_puzzles::grid::{Dir, Size};
use carom_puzzles::tilt::{Board, Cell, Game, Status};

const NAMES: [&str; 4] = ["left", "right", "up", "down"];
const COUNT: &str = "Min number of moves:";
const SEQUENCE: &str = "Sequence of moves:";

pub(super) fn write(moves: Option<&[Dir]>, out: &mut impl Write) -> io::Result<()> {
    let Some(moves) = moves else { return writeln!(out, "Unsolvable") };
    write!(out, "Solvable\n{COUNT} {}\n{SEQUENCE} ", moves.len())?;
    moves.iter().try_for_each(|&dir| write!(out, "{}, ", NAMES[dir as usize]))?;
    writeln!(out)
}

/// The fewest moves in what [`write`] wrote, or its only word.
pub(super) fn number(written: &str) -> &str {
    written.lines().nth(1).and_then(|line| line.strip_prefix(COUNT)).unwrap_or(written).trim()
}

/// Judges an output by its words, in either case. The board at the start and after each move may follow, and must then be right.
pub(super) fn check(board: &Board, expected: &str, output: &str) -> Result<(), Fault> {
    let words = |text| {
        str::split(text, |symbol: char| symbol.is_whitespace() || ",:".contains(symbol)).filter(|word| !word.is_empty())
    };
    let (mut found, clipped) = (words(output).peekable(), |word: &str| word.chars().take(60).collect::<String>());
    found.peek().ok_or(Fault::Empty)?;
    let heading = expected.split_inclusive(SEQUENCE).next().unwrap_or_default();
    for expected in words(heading) {
        let word = found.next().unwrap_or_default();
        if !word.eq_ignore_ascii_case(expected) {
            return Err(Fault::Answer { expected: expected.to_owned(), found: clipped(word) });
        }
    }
    if let Ok(fewest) = number(expected).parse() {
        let named = |word: &&str| Dir::ALL.into_iter().find(|&dir| word.eq_ignore_ascii_case(NAMES[dir as usize]));
        let moves: Vec<_> = std::iter::from_fn(|| named(&found.next_if(|word| named(word).is_some())?)).collect();
        if moves.len() != fewest {
            return Err(Fault::MoveCount { expected: fewest, found: moves.len() });
        }
        if board.replay(&moves).status() != Status::Won {
            return Err(Fault::TargetEmpty);
        }
        if found.next_if(|word| word.eq_ignore_ascii_case("Initial")).is_some() {
            let mut game = board.play();
            for played in 0..=moves.len() {
                let is_titled = played == 0 || found.next().and_then(|word| named(&word)) == Some(moves[played - 1]);
                if !(is_titled && shows(&game, &mut found)) {
                    return Err(Fault::Board(played));
                }
                moves.get(played).map(|&dir| game.tilt(dir));
            }
        }
    }
    found.next().map_or(Ok(()), |word| Err(Fault::Surplus(clipped(word))))
}

/// Whether the next words are the cells of a position.
fn shows<'a>(game: &Game<'_>, words: &mut impl Iterator<Item = &'a str>) -> bool {
    let (mut marbles, mut symbols) = (game.marbles().iter().peekable(), words.flat_map(str::bytes));
    game.board().cells().all(|(pos, cell)| {
        let empty = if cell == Cell::Wall { b'#' } else { b'.' };
        symbols.next() == Some(marbles.next_if(|marble| marble.pos == pos).map_or(empty, |_| b'o'))
    })
}

/// `n`, then `n` rows such as `#, ., o`, then the target as `x, y`.
pub(super) fn validate(lines: &[&[u8]], found: &mut Departures) {
    let plain = |text: &str| text.parse::<usize>().ok().filter(|number| number.to_string() == text);
    let Some(side) = plain(&String::from_utf8_lossy(lines[0])) else {
        return found.add(0, 0, "the first line must be one number, the side of the board");
    };
    if let Some(limit) = Problem::Sliders.size_limit(Size::new(side, side)) {
        return found.add(0, 0, &limit);
    }
    let [rows @ .., target] = &lines[1..lines.len().min(side + 2)] else {
        return found.add(0, 0, "the file ends after its first line");
    };
    if rows.len() < side {
        return found.add(
            0,
            0,
            &format!("{side} rows and the target must follow, but only {} lines do", rows.len() + 1),
        );
    }
    for (line, row) in (1..).zip(rows) {
        let fits = |(column, byte): (usize, &u8)| [&b"#.o"[..], b",", b" "][column % 3].contains(byte);
        if let Some(column) = row.iter().enumerate().position(|place| !fits(place)) {
            found.add(line, column, "cells must be `#`, `.` or `o`, with a comma and a space between them");
        } else if row.len() != 3 * side - 2 {
            found.add(
                line,
                row.len().min(3 * side - 2),
                &format!("the row must have {side} cells, and end at the last"),
            );
        }
    }
    match String::from_utf8_lossy(target).split_once(", ").and_then(|(x, y)| plain(x).zip(plain(y))) {
        None => found.add(side + 1, 0, "the target must be written `x, y`"),
        Some((x, y)) if x.max(y) >= side => found.add(side + 1, 0, "the target is off the board; x and y count from 0"),
        Some((x, y)) if rows[y].get(3 * x) == Some(&b'#') => {
            found.add(side + 1, 0, "the target is an obstacle; x is its column");
        }
        Some(_) => {}
    }
    if lines.len() > side + 2 {
        found.add(side + 2, 0, "the file goes on after the target");
    }
}
