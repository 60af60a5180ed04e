//! A pack as one HTML file to print: the rules, the boards, and the answers on their own page.

use std::collections::BTreeSet;

use anyhow::Result;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use carom::draw::Language;
use carom::puzzle::{Board, Explanation};
use carom_prose::say;
use carom_prose::{Messages, Words, messages};
use carom_puzzles::pack::{Level, Pack};
use html_escape::{encode_double_quoted_attribute, encode_text};

use crate::failure::Failure;
use crate::options::Style;

const STYLE_SHEET: &str = include_str!("worksheet.css");

pub(super) fn html(pack: &Pack, explanations: &[Explanation], style: Style, language: Language) -> Result<String> {
    static MESSAGES: Messages = messages!([carom_puzzles::MESSAGES], "worksheet");
    let words = MESSAGES.words(language);
    let title = if pack.title().is_empty() { say!(words, "worksheet-title") } else { encode_text(pack.title()).into() };
    let game = |level: &Level| match &level.board {
        Board::Tilt(board) if !board.targets().is_empty() => "targets",
        board => board.puzzle().name(),
    };
    let games: BTreeSet<_> = pack.levels().iter().map(game).collect();
    let rules = games.iter().rev().map(|game| say!(words, &format!("worksheet-rules-{game}")));
    let levels = || (1..).zip(pack.levels()).zip(explanations);
    let figures = levels().map(|((number, level), explanation)| figure(words, number, level, explanation, style));
    let answers = levels().map(|((number, level), explanation)| answer(words, number, level, explanation));
    let headings =
        ["level", "fewest", "difficulty", "solution"].map(|column| say!(words, &format!("worksheet-{column}")));
    Ok(format!(
        "<!doctype html>\n<html lang=\"{tag}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{STYLE_SHEET}</style>\n\
         <header><h1>{title}</h1><p class=\"blank\">{name}</p></header>\n<p>{rules}</p>\n<main>\n{figures}\n</main>\n\
         <section>\n<h2>{key}</h2>\n<table>\n<thead><tr><th colspan=\"2\">{headings}</thead>\n{answers}\n</table>\n</section>\n</html>",
        tag = language.tag(),
        name = say!(words, "worksheet-name"),
        rules = rules.collect::<Vec<_>>().join("</p>\n<p>"),
        figures = figures.collect::<Result<Vec<_>>>()?.join("\n"),
        key = say!(words, "worksheet-key", title = title.as_str()),
        headings = headings.join("<th>"),
        answers = answers.collect::<Vec<_>>().join("\n"),
    ))
}

/// The picture is a document of its own, so that its ids cannot meet another's.
fn figure(words: &Words, number: usize, level: &Level, explanation: &Explanation, style: Style) -> Result<String> {
    let picture = style.applied(level.board.picture().map_err(Failure::refused)?);
    let (picture, count) = match explanation {
        Explanation::Mirror(_) => (picture.with_coordinates(), "rotations"),
        _ => (picture, "tilts"),
    };
    let size = level.board.size();
    let width = match size.rows.max(size.cols) {
        ..=8 => "third",
        9..=14 => "half",
        _ => "whole",
    };
    let goal = explanation.fewest().map_or_else(|| say!(words, "worksheet-no-goal"), |n| say!(words, count, n = n));
    Ok(format!(
        "<figure class=\"{width}\"><figcaption><b>{number}</b> <bdi>{title}</bdi> <small>{goal}</small></figcaption>\
         <img alt=\"{cells}\" src=\"data:image/svg+xml;base64,{svg}\"><p class=\"blank\"></p></figure>",
        title = encode_text(&level.title),
        cells = encode_double_quoted_attribute(&level.board.to_string()),
        svg = STANDARD.encode(picture.sheet()),
    ))
}

fn answer(words: &Words, number: usize, level: &Level, explanation: &Explanation) -> String {
    let solution = match explanation {
        Explanation::Tilt(tilt) => tilt.solution.as_ref().ok().map(|moves| {
            moves.chunks(5).map(|five| five.iter().map(|dir| dir.letter()).collect()).collect::<Vec<String>>()
        }),
        Explanation::Mirror(mirror) => {
            mirror.solution.as_ref().ok().map(|solution| solution.rotate.iter().map(|pos| format!("({pos})")).collect())
        }
        _ => None,
    };
    let solution =
        solution.map_or_else(|| say!(words, "tilt-impossible"), |parts| format!("<code>{}</code>", parts.join(" ")));
    let [fewest, difficulty] = [explanation.fewest().map(|fewest| fewest as u64), explanation.difficulty()]
        .map(|count| count.map_or("–".to_owned(), |count| count.to_string()));
    format!("<tr><td>{number}<td><bdi>{}</bdi><td>{fewest}<td>{difficulty}<td>{solution}", encode_text(&level.title))
}
