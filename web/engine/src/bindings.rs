//! The calls that JavaScript makes. A `board` is judge text that the engine itself wrote.
//!
//! The searches can take long, so the page calls them in a worker. Each replies `{"Ok": ...}`, or `{"Err": ...}` with
//! a refusal for the user to read.
#![expect(clippy::missing_errors_doc, reason = "each call throws only if the page passes a malformed argument")]

use std::collections::BTreeMap;
use std::time::Duration;

use carom_problems::judge::Problem;
use carom_prose::Value;
use carom_puzzles::draw::diagram::Diagram;
use carom_puzzles::grid::Pos;
use carom_puzzles::puzzle::Report;
use carom_puzzles::puzzle::{Explanation, Puzzle};
use carom_puzzles::tilt::Moves;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::prose::{self, prose};
use crate::reading::{self, Sheet};
use crate::{MAX_DRAWN_SIDE, MAX_INPUT_BYTES, explain, gallery, hunt, lesson, link, mirror, order, pack, tilt};

type Json = Result<String, JsError>;

fn json(reply: &impl Serialize) -> Json {
    Ok(serde_json::to_string(reply)?)
}

fn cells(spots: &str) -> Result<Vec<Pos>, JsError> {
    Ok(serde_json::from_str::<Vec<mirror::Spot>>(spots)?.into_iter().map(|(row, col)| Pos::new(row, col)).collect())
}

#[wasm_bindgen]
extern "C" {
    /// Hears how a search is going.
    #[wasm_bindgen(typescript_type = "{ ruledOut(tilts: number): void }")]
    pub type Watcher;

    #[wasm_bindgen(method, js_name = ruledOut)]
    fn ruled_out(this: &Watcher, tilts: usize);
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Limits {
    input_bytes: usize,
    drawn_side: usize,
}

/// The limits that the page must respect before it calls anything else.
#[wasm_bindgen]
pub fn limits() -> Json {
    json(&Limits { input_bytes: MAX_INPUT_BYTES, drawn_side: MAX_DRAWN_SIDE })
}

/// The message `id`, filled in from a JSON object of numbers and strings.
#[wasm_bindgen]
pub fn say(language: &str, id: &str, values: &str) -> Result<String, JsError> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Variable {
        Number(u64),
        Text(String),
    }
    let values = serde_json::from_str::<BTreeMap<&str, Variable>>(values)?.into_iter().map(|entry| match entry {
        (name, Variable::Number(number)) => (name, Value::from(number)),
        (name, Variable::Text(text)) => (name, Value::from(text)),
    });
    Ok(prose::MESSAGES.words(language.parse()?).say(id, values))
}

/// The fragment that carries `text`, unless it would be too long.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(text: &str) -> Option<String> {
    link::encode(text).ok()
}

/// The text that a fragment carries, if any, or a refusal.
#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(fragment: &str) -> Json {
    json(&link::decode(fragment).map_err(|link::TooLong| prose!("input-too-long", mebibytes = MAX_INPUT_BYTES >> 20)))
}

/// The pack that a fragment carries, if any, or a refusal.
#[wasm_bindgen(js_name = decodePack)]
pub fn decode_pack(fragment: &str) -> Json {
    json(&pack::open(fragment))
}

/// What a link holds of the pack that this text makes, before it is compressed; or a refusal.
#[wasm_bindgen(js_name = packText)]
pub fn pack_text(text: &str) -> Json {
    json(&pack::link_text(text))
}

/// Board number `wanted` of any text, with what is wrong or doubtful in it.
#[wasm_bindgen]
pub fn read(text: &str, wanted: usize, fallback: &str) -> Json {
    let fallback = Puzzle::ALL.iter().find(|puzzle| puzzle.name() == fallback).ok_or_else(|| JsError::new(fallback))?;
    json(&reading::read(text, wanted, *fallback))
}

/// The project's own boards.
#[wasm_bindgen]
pub fn gallery() -> Json {
    json(&gallery::exhibits())
}

/// Where the marbles are after `moves`.
#[wasm_bindgen(js_name = tiltPosition)]
pub fn tilt_position(board: &str, moves: &str) -> Json {
    json(&tilt::position(&tilt::game(board.parse()?, &moves.parse::<Moves>()?)))
}

/// The board and its beams after some rotations.
#[wasm_bindgen(js_name = mirrorDiagram)]
pub fn mirror_diagram(board: &str, rotated: &str) -> Json {
    json(&Diagram::lit(board.parse::<carom_puzzles::mirror::Board>()?.rotated(&cells(rotated)?)?))
}

/// The gargoyle to rotate next, if there is one.
#[wasm_bindgen(js_name = mirrorHint)]
pub fn mirror_hint(board: &str, rotated: &str) -> Json {
    json(&mirror::game(board.parse()?, &cells(rotated)?)?.hint().map(|pos| (pos.row, pos.col)))
}

/// Searches for the fewest tilts or rotations, and the evidence.
#[wasm_bindgen]
pub fn solve(board: &str, watcher: &Watcher) -> Json {
    match explain(&reading::own(board)?, |progress| watcher.ruled_out(progress.ruled_out)) {
        Ok(Explanation::Tilt(explanation)) => json(&Ok::<_, ()>(tilt::answer(&explanation))),
        Ok(Explanation::Mirror(explanation)) => json(&Ok::<_, ()>(mirror::answer(&explanation))),
        Ok(unknown) => Err(JsError::new(&format!("the page cannot show {:?}", std::mem::discriminant(&unknown)))),
        Err(refusal) => json(&Err::<(), _>(refusal)),
    }
}

/// Searches for a shortest way to win after `moves`.
#[wasm_bindgen(js_name = finishTilt)]
pub fn finish_tilt(board: &str, moves: &str) -> Json {
    json(&tilt::rest(&tilt::game(board.parse()?, &moves.parse::<Moves>()?)))
}

/// Searches as `method` is taught, and replies with its steps. `opened` lists the gaps that are wanted too.
#[wasm_bindgen]
pub fn lesson(board: &str, method: &str, opened: &[u32]) -> Json {
    let opened: Vec<_> = opened.iter().map(|&first| first.into()).collect();
    json(&lesson::script(&reading::own(board)?, method, &opened))
}

/// Searches for a board that fits an order.
#[wasm_bindgen]
pub fn generate(order: &str) -> Json {
    json(&order::fill(&serde_json::from_str(order)?).as_ref().map(Sheet::from))
}

/// Draws the board or its answer as `carom explain` does: an SVG document, still or animated.
#[wasm_bindgen]
pub fn picture(board: &str, has_answer: bool, is_still: bool) -> Json {
    let board = reading::own(board)?;
    let picture =
        if has_answer { explain(&board, |_| ()).map(|why| Report::from(why).picture()) } else { Ok(board.picture()) };
    let picture = picture.and_then(|picture| picture.map_err(|_| prose!("picture-too-large")));
    json(&picture.map(|picture| if is_still { picture.sheet() } else { picture.svg() }))
}

/// The judge problems, each with its puzzle.
#[wasm_bindgen]
pub fn problems() -> Json {
    json(&Problem::ALL.iter().map(|problem| (problem.to_string(), problem.puzzle().name())).collect::<Vec<_>>())
}

/// A hunt in a pasted program. The page runs the program, on one board at a time.
#[wasm_bindgen]
pub struct Hunt(hunt::Sequential);

#[wasm_bindgen]
impl Hunt {
    /// One that has asked for no run yet.
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self, JsError> {
        Ok(Self(hunt::Sequential::new(&serde_json::from_str(request)?)?))
    }

    /// Takes the outcome of the last run, or `null` at first, and replies with the next run or the report.
    pub fn step(&mut self, outcome: &str, elapsed_ms: u32) -> Json {
        json(&self.0.step(serde_json::from_str(outcome)?, Duration::from_millis(elapsed_ms.into())))
    }
}
