//! A pack as one HTML file to print: the rules, the boards, and the answers on their own page.

use std::collections::BTreeSet;
use std::io::Write;

use anyhow::Result;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use carom::draw::Picture;
use carom::puzzle::Board;
use carom_prose::say;
use carom_prose::{Messages, Words, messages};
use carom_puzzles::pack::{Level, Pack, Rating};
use html_escape::{encode_double_quoted_attribute, encode_text};

use crate::failure::Failure;
use crate::language;
use crate::memory::Memory;
use crate::options::Style;

const STYLE_SHEET: &str = include_str!("worksheet.css");

pub(super) fn write(pack: &Pack, ratings: &[Rating], style: Style, memory: &Memory, out: &mut dyn Write) -> Result<()> {
    static MESSAGES: Messages = messages!([carom_puzzles::MESSAGES], "worksheet");
    let language = language::current();
    let words = MESSAGES.words(language);
    let title = if pack.title().is_empty() { say!(words, "worksheet-title") } else { encode_text(pack.title()).into() };
    let game = |level: &Level| match &level.board {
        Board::Tilt(board) if !board.targets().is_empty() => "targets",
        board => board.puzzle().name(),
    };
    let games: BTreeSet<_> = pack.levels().iter().map(game).collect();
    let rules = games.iter().rev().map(|game| say!(words, &format!("worksheet-rules-{game}")));
    let headings =
        ["level", "fewest", "difficulty", "solution"].map(|column| say!(words, &format!("worksheet-{column}")));
    writeln!(
        out,
        "<!doctype html>\n<html lang=\"{tag}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{STYLE_SHEET}</style>\n\
         <header><h1>{title}</h1><p class=\"blank\">{name}</p></header>\n<p>{rules}</p>\n<main>",
        tag = language.tag(),
        name = say!(words, "worksheet-name"),
        rules = rules.collect::<Vec<_>>().join("</p>\n<p>"),
    )?;
    let levels = || (1..).zip(pack.levels()).zip(ratings);
    for ((number, level), rating) in levels() {
        let picture = style.applied(level.board.picture().map_err(Failure::refused)?);
        memory.afford_picture(picture.memory())?;
        writeln!(out, "{}", figure(words, number, level, rating, picture))?;
    }
    let (key, headings) = (say!(words, "worksheet-key", title = title.as_str()), headings.join("<th>"));
    writeln!(out, "</main>\n<section>\n<h2>{key}</h2>\n<table>\n<thead><tr><th colspan=\"2\">{headings}</thead>")?;
    for ((number, level), rating) in levels() {
        writeln!(out, "{}", answer(words, number, level, rating))?;
    }
    Ok(write!(out, "</table>\n</section>\n</html>")?)
}

/// The picture is a document of its own, so that its ids cannot meet another's.
fn figure(words: &Words, number: usize, level: &Level, rating: &Rating, picture: Picture) -> String {
    let (picture, count) = match level.board {
        Board::Mirror(_) => (picture.with_coordinates(), "rotations"),
        Board::Tilt(_) => (picture, "tilts"),
    };
    let size = level.board.size();
    let width = match size.rows.max(size.cols) {
        ..=8 => "third",
        9..=14 => "half",
        _ => "whole",
    };
    let goal = rating.fewest.map_or_else(|| say!(words, "worksheet-no-goal"), |n| say!(words, count, n = n));
    format!(
        "<figure class=\"{width}\"><figcaption><b>{number}</b> <bdi>{title}</bdi> <small>{goal}</small></figcaption>\
         <img alt=\"{cells}\" src=\"data:image/svg+xml;base64,{svg}\"><p class=\"blank\"></p></figure>",
        title = encode_text(&level.title),
        cells = encode_double_quoted_attribute(&level.board.to_string()),
        svg = STANDARD.encode(picture.sheet()),
    )
}

fn answer(words: &Words, number: usize, level: &Level, rating: &Rating) -> String {
    let fives = |moves: &String| moves.as_bytes().chunks(5).map(|five| String::from_utf8_lossy(five).into()).collect();
    let cells = |cells: &Vec<[u8; 2]>| cells.iter().map(|[row, col]| format!("({row},{col})")).collect();
    let solution: Option<Vec<String>> = rating.moves.as_ref().map(fives).or_else(|| rating.rotate.as_ref().map(cells));
    let solution =
        solution.map_or_else(|| say!(words, "tilt-impossible"), |parts| format!("<code>{}</code>", parts.join(" ")));
    let [fewest, difficulty] = [rating.fewest.map(|fewest| fewest as u64), rating.difficulty]
        .map(|count| count.map_or("–".to_owned(), |count| count.to_string()));
    format!("<tr><td>{number}<td><bdi>{}</bdi><td>{fewest}<td>{difficulty}<td>{solution}", encode_text(&level.title))
}
