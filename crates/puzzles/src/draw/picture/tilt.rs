use std::collections::HashMap;

use super::ink::{self, CELL, GOOD, HEADER, PAPER, Point, REACH, STONE, Style, centre, join, moved, stroke};
use super::{BOARD, Drawing};
use crate::draw::replay::{self, Step};
use crate::grid::{Pos, Size};
use crate::tilt::{Board, Cell, Colour, Explanation, Marble, Roll, Status, Stop, Target};

/// Durations, in milliseconds.
const OPENING: u32 = 900;
const ROLLING: u32 = 400;
const RESTING: u32 = 400;
const CLOSING: u32 = 1600;

/// Whoever has asked for less motion gets the start with all its trails.
const STILLNESS: &str =
    "<style>@media (prefers-reduced-motion:reduce){#moving{display:none}#still{display:inline}}</style>";

/// A marble in a hole is drawn this much smaller.
const SUNK_SCALE: f64 = 0.6;
/// The most cells that a film draws while marbles roll. A larger one makes do with fewer frames for each roll.
const FILM_CELLS: usize = 60_000;

fn paint(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "#e0453a",
        Colour::Blue => "#2672d9",
    }
}

pub(super) struct TiltDrawing {
    board: Board,
    start: Vec<Marble>,
    confines: Vec<Pos>,
    steps: Vec<Step>,
    /// Whether the last tilt ends in a verdict, and whether that is good.
    ending: Option<bool>,
}

impl TiltDrawing {
    pub(super) fn new(explanation: &Explanation) -> Self {
        let steps: Vec<_> = replay::steps(explanation, replay::moves(explanation)).collect();
        let ending = match (steps.last().map(|step| step.status), &explanation.attempt) {
            (Some(Status::Lost), _) => Some(false),
            (None | Some(Status::Playing), Some(attempt)) => attempt.rest.is_none().then_some(false),
            (_, Some(attempt)) => Some(explanation.solution.is_ok() && attempt.unwinnable.is_none()),
            (_, None) => Some(explanation.solution.is_ok()),
        };
        Self { confines: replay::confines(explanation).to_vec(), steps, ending, ..Self::of_board(&explanation.board) }
    }

    pub(super) fn of_board(board: &Board) -> Self {
        let start = board.marbles().collect();
        Self { board: board.clone(), start, confines: Vec::new(), steps: Vec::new(), ending: None }
    }

    /// The number of tilts so far, the last one's arrow, and the verdict once there is one.
    fn caption(&self, style: Style, tilts: usize, is_at_rest: bool) -> String {
        let (middle, width) = (style.caption_line(), ink::number_width(tilts));
        let mut caption = moved((8.0 + width / 2.0, middle), &ink::number(tilts, STONE));
        if let Some(step) = tilts.checked_sub(1).map(|index| &self.steps[index]) {
            let angle = [180, 0, 270, 90][step.dir as usize];
            let arrow =
                format!(r#"<g transform="rotate({angle})">{}</g>"#, stroke("M-10 0h20M2-8l8 8-8 8", STONE, 3.6));
            caption += &moved((width + 32.0, middle), &arrow);
        }
        if let Some(is_good) = self.ending.filter(|_| is_at_rest && tilts == self.steps.len()) {
            caption += &moved((ink::panel_width(self.board.size()) - 16.0, middle), &ink::seal(is_good));
        }
        caption
    }

    fn opening(&self, style: Style) -> String {
        let marbles = self.start.iter().map(|marble| placed(marble.colour, centre(marble.pos), 1.0));
        let caption = if self.steps.is_empty() && self.confines.is_empty() {
            String::new()
        } else {
            self.caption(style, 0, true)
        };
        format!("{BOARD}{caption}{}", join(marbles))
    }

    /// The panel during a step, `progress` of the way from 0 to 1.
    fn during(&self, style: Style, index: usize, progress: f64) -> String {
        let step = &self.steps[index];
        let place = |roll: &Roll| {
            let share = (progress / arrival(step, roll)).min(1.0);
            let ((x, y), (end_x, end_y)) = (centre(roll.from), centre(roll.to));
            ((x + (end_x - x) * share, y + (end_y - y) * share), share >= 1.0 && roll.stop == Stop::Sank)
        };
        let trails = step.rolls.iter().map(|roll| trail(roll, place(roll).0));
        let marbles = step.rolls.iter().map(|roll| match place(roll) {
            (point, true) => placed(roll.colour, in_hole(step, roll, point), SUNK_SCALE),
            (point, false) => placed(roll.colour, point, 1.0),
        });
        format!("{BOARD}{}{}{}", self.caption(style, index + 1, progress >= 1.0), join(trails), join(marbles))
    }

    fn duration(&self) -> u32 {
        Self::begins(self.steps.len()) + CLOSING
    }

    fn begins(step: usize) -> u32 {
        OPENING + step as u32 * (ROLLING + RESTING)
    }

    /// An element that moves `attribute` through values at the given times, for ever.
    fn keyframes(&self, element: &str, keys: &[(f64, String)]) -> String {
        let (total, last) = (self.duration(), &keys[keys.len() - 1].1);
        let times = join(keys.iter().map(|(time, _)| format!("{:.6};", time / f64::from(total))));
        let values = join(keys.iter().map(|(_, value)| format!("{value};")));
        format!(r#"<{element} keyTimes="{times}1" values="{values}{last}" dur="{total}ms" repeatCount="indefinite"/>"#)
    }

    /// Shapes that show from one time until another.
    fn between(&self, from: u32, until: u32, shapes: &str) -> String {
        let mut keys = vec![(0.0, u8::from(from == 0).to_string())];
        keys.extend((from > 0).then(|| (f64::from(from), "1".to_owned())));
        keys.extend((until < self.duration()).then(|| (f64::from(until), "0".to_owned())));
        let switch = self.keyframes(r#"animate attributeName="opacity" calcMode="discrete""#, &keys);
        format!(r#"<g opacity="{}">{switch}{shapes}</g>"#, keys[0].1)
    }

    fn moving_marble(&self, marble: Marble, rolls: &[HashMap<Pos, &Roll>]) -> String {
        let point = |(x, y): Point| format!("{x} {y}");
        let (mut pos, mut places, mut sizes) =
            (marble.pos, vec![(0.0, point(centre(marble.pos)))], vec![(0.0, "1".to_owned())]);
        for (index, step) in self.steps.iter().enumerate() {
            let Some(roll) = rolls[index].get(&pos).filter(|roll| roll.from != roll.to) else { continue };
            let leaves = f64::from(Self::begins(index));
            let arrives = leaves + f64::from(ROLLING) * arrival(step, roll);
            places.extend([(leaves, point(centre(pos))), (arrives, point(centre(roll.to)))]);
            pos = roll.to;
            if roll.stop == Stop::Sank {
                sizes.extend([(arrives, "1".to_owned()), (arrives + 300.0, "0".to_owned())]);
                break;
            }
        }
        let motion =
            |kind, keys| self.keyframes(&format!(r#"animateTransform attributeName="transform" type="{kind}""#), keys);
        let body = format!(r##"<g>{}<use href="#{}"/></g>"##, motion("scale", &sizes), marble.colour.name());
        moved(centre(marble.pos), &(motion("translate", &places) + &body))
    }
}

/// How far through a tilt's time a marble comes to rest. All roll at one speed, so none overtakes another.
fn arrival(step: &Step, roll: &Roll) -> f64 {
    let length = |roll: &Roll| roll.from.line_to(roll.to).len() - 1;
    length(roll).max(1) as f64 / step.rolls.iter().map(length).max().unwrap_or(1).max(1) as f64
}

/// Red and blue lie side by side if both fell into one hole.
fn in_hole(step: &Step, roll: &Roll, (x, y): Point) -> Point {
    let is_shared = step.rolls.iter().any(|other| other.to == roll.to && other.colour != roll.colour);
    let shift = match roll.colour {
        Colour::Red => -7.0,
        Colour::Blue => 7.0,
    };
    (x + if is_shared { shift } else { 0.0 }, y)
}

fn placed(colour: Colour, (x, y): Point, scale: f64) -> String {
    format!(r##"<use href="#{}" transform="translate({x:.1} {y:.1}) scale({scale})"/>"##, colour.name())
}

/// The corners of a target, which show around a marble. The mark in the middle is that of the colour that it takes.
fn brackets(target: Target) -> String {
    let paint = target.colour.map_or(GOOD, paint);
    let mark = match target.colour {
        None => String::new(),
        Some(Colour::Red) => stroke("M0 0h.1", paint, 8.0),
        Some(Colour::Blue) => stroke("M-4-4l8 8M4-4l-8 8", paint, 2.6),
    };
    stroke("M-17-8v-9h9M8-17h9v9M17 8v9h-9M-8 17h-9v-9", paint, 3.2) + &mark
}

/// A streak that widens from where a marble was to where it is.
fn trail(roll: &Roll, (x, y): Point) -> String {
    if roll.from == roll.to {
        return String::new();
    }
    let ((from_x, from_y), paint) = (centre(roll.from), paint(roll.colour));
    let (dx, dy) = if roll.from.row == roll.to.row { (0.0, 9.0) } else { (9.0, 0.0) };
    format!(
        r#"<path d="M{from_x} {from_y}L{:.1} {:.1}l{} {}z" fill="{paint}" stroke="{paint}" stroke-width="6" opacity=".28"/>"#,
        x - dx,
        y - dy,
        2.0 * dx,
        2.0 * dy
    )
}

/// The walls as one path, to be rounded off by a thick stroke. Each run of wall cells, and of the frame around the
/// board, is a rectangle that is smaller than its cells by the reach of that stroke.
fn walls(board: &Board) -> String {
    let ((width, height), (x, y)) = (ink::framed(board.size()), centre(Pos::default()));
    // Rows and columns count from the frame here.
    let is_wall = |row: usize, col: usize| {
        board.cell(Pos::new(row.wrapping_sub(1), col.wrapping_sub(1))).is_none_or(|cell| cell == Cell::Wall)
    };
    let is_solid =
        |first: Pos, last: Pos| (first.row..=last.row).all(|row| (first.col..=last.col).all(|col| is_wall(row, col)));
    let rectangle = |first: Pos, last: Pos| {
        let across = |col: usize, reach: f64| (x + CELL * (col as f64 - 1.0) + reach).clamp(REACH, width - REACH);
        let down = |row: usize, reach: f64| {
            (y + CELL * (row as f64 - 1.0) + reach).clamp(HEADER + REACH, HEADER + height - REACH)
        };
        let (left, top) = (across(first.col, -14.0), down(first.row, -14.0));
        format!("M{left} {top}H{}V{}H{left}z", across(last.col, 14.0), down(last.row, 14.0))
    };
    let size = board.size();
    let blocks = Size::new(size.rows + 1, size.cols + 1).positions().flat_map(|first| {
        let lasts = [(1, 1), (0, 1), (1, 0), (0, 0)].map(|(down, right)| Pos::new(first.row + down, first.col + right));
        let solid: Vec<_> = lasts.into_iter().filter(|&last| is_solid(first, last)).collect();
        let needed = if solid.len() == 4 { 1 } else { solid.len().saturating_sub(1).max(1) };
        let is_frame = move |last: &Pos| (first.row == 0 && last.row == 0) || (first.col == 0 && last.col == 0);
        solid.into_iter().take(needed).filter(move |last| !is_frame(last)).map(move |last| (first, last))
    });
    join(blocks.map(|(first, last)| rectangle(first, last)))
}

impl Drawing for TiltDrawing {
    fn size(&self) -> Size {
        self.board.size()
    }

    fn figures(&self) -> usize {
        self.board.size().area() / 4
            + self.confines.len()
            + self.board.targets().len()
            + (self.steps.len() + 1) * (self.start.len() + 2)
    }

    fn definitions(&self, style: Style) -> String {
        let marble = |colour: Colour| {
            let (name, paint) = (colour.name(), paint(colour));
            let (body, mark_paint) = if style.saves_ink {
                (format!(r#"<circle r="14" fill="{PAPER}" stroke="{paint}" stroke-width="2"/>"#), paint)
            } else {
                (
                    format!(r##"<circle cy="1.5" r="15" fill="#000" opacity=".18"/><circle r="15" fill="{paint}"/>"##),
                    PAPER,
                )
            };
            let mark = match colour {
                Colour::Red => format!(r#"<circle r="5.5" fill="{mark_paint}"/>"#),
                Colour::Blue => stroke("M-5-5l10 10M5-5l-10 10", mark_paint, 3.4),
            };
            format!(r#"<g id="{name}">{body}{mark}</g>"#)
        };
        let size = self.board.size();
        let confines = self.confines.iter().map(|&pos| {
            moved(centre(pos), &format!(r#"<rect x="-20" y="-20" width="40" height="40" fill="{0}" opacity=".2"/><circle r="3" fill="{0}"/>"#, paint(Colour::Red)))
        });
        let hole = if style.saves_ink {
            r##"<circle r="14.5" fill="none" stroke="#11151c" stroke-width="6"/>"##
        } else {
            r##"<circle r="16.5" fill="#11151c" stroke="#d9a521" stroke-width="3"/>"##
        };
        let holes = self.board.grid.find([Cell::Hole; 2]).map(|pos| moved(centre(pos), hole));
        format!(
            r#"{}{}<g id="board">{}{}{}{}{}</g>"#,
            marble(Colour::Red),
            marble(Colour::Blue),
            ink::floor(size, style),
            join(confines),
            style.stone(size, &walls(&self.board)),
            join(holes),
            join(self.board.targets().iter().map(|&target| moved(centre(target.pos), &brackets(target)))),
        )
    }

    fn stills(&self, style: Style) -> Vec<String> {
        [self.opening(style)]
            .into_iter()
            .chain((0..self.steps.len()).map(|index| self.during(style, index, 1.0)))
            .collect()
    }

    fn film(&self, style: Style) -> Box<dyn Iterator<Item = (String, u32)> + '_> {
        let frames = (FILM_CELLS / (self.steps.len() * self.board.size().area()).max(1)).clamp(1, 10) as u32;
        let step = move |index: usize| {
            let rest = if index + 1 == self.steps.len() { RESTING + CLOSING } else { RESTING };
            (1..=frames).map(move |frame| {
                (
                    self.during(style, index, f64::from(frame) / f64::from(frames)),
                    ROLLING / frames + if frame == frames { rest } else { 0 },
                )
            })
        };
        Box::new([(self.opening(style), OPENING)].into_iter().chain((0..self.steps.len()).flat_map(step)))
    }

    fn animated(&self, style: Style) -> Option<String> {
        let last = self.steps.len().checked_sub(1)?;
        let captions = self.steps.iter().enumerate().map(|(index, step)| {
            let (begins, ends) =
                (Self::begins(index), if index == last { self.duration() } else { Self::begins(index + 1) });
            let trails = join(step.rolls.iter().map(|roll| trail(roll, centre(roll.to))));
            self.between(begins, begins + ROLLING, &self.caption(style, index + 1, false))
                + &self.between(begins + ROLLING, ends, &(self.caption(style, index + 1, true) + &trails))
        });
        let rolls: Vec<_> =
            self.steps.iter().map(|step| step.rolls.iter().map(|roll| (roll.from, roll)).collect()).collect();
        let marbles = self.start.iter().map(|&marble| self.moving_marble(marble, &rolls));
        let opening = self.between(0, OPENING, &self.caption(style, 0, true));
        let rolls = self.steps.iter().flat_map(|step| &step.rolls);
        let trails = join(rolls.map(|roll| trail(roll, centre(roll.to))));
        let at_rest = join(self.start.iter().map(|marble| placed(marble.colour, centre(marble.pos), 1.0)));
        Some(format!(
            r#"{BOARD}{STILLNESS}<g id="moving">{opening}{}{}</g><g id="still" display="none">{trails}{at_rest}</g>"#,
            join(captions),
            join(marbles)
        ))
    }
}
