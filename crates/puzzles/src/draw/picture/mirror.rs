use super::ink::{self, BAD, CELL, PAPER, Point, STONE, Style, WASH, centre, join, moved, stroke};
use super::{BOARD, Drawing};
use crate::draw::lighting::{Light, LitBoard, corners};
use crate::grid::{Axis, Dir, Pos, Size};
use crate::mirror::{Beam, Board, Cell, Explanation};

const BEAM: &str = "#f2a900";
const FADED: &str = "#b9b4aa";
/// Far enough apart to tell with the common kinds of colour blindness.
const GROUPS: [&str; 7] = ["#0b6fb8", "#a8478a", "#0c8a68", "#6a4fc4", "#8a5a2b", "#3aa0c9", "#5f7a1c"];
/// From the middle of a gargoyle or an obstacle to its edge.
const BODY: f64 = 14.0;

pub(super) struct MirrorDrawing {
    /// The board before and after its rotations, or else a single view of it.
    views: Vec<LitBoard>,
    has_captions: bool,
}

impl MirrorDrawing {
    pub(super) fn new(explanation: &Explanation) -> Self {
        let solution =
            explanation.solution.as_ref().ok().filter(|best| explanation.attempt.is_none() && !best.rotate.is_empty());
        let before = solution.map(|solution| LitBoard::solution(&explanation.board, solution, &[]));
        let views = before.into_iter().chain([LitBoard::of(explanation)]).collect();
        Self { views, has_captions: true }
    }

    pub(super) fn of_board(board: &Board) -> Self {
        Self { views: vec![LitBoard::dark(board.clone())], has_captions: false }
    }

    fn caption(&self, style: Style, lit: &LitBoard, is_proof: bool) -> String {
        let is_good = lit.beams.iter().all(|&(_, light)| light == Light::Good);
        let middle = style.caption_line();
        let mut caption = moved((ink::panel_width(self.size()) - 16.0, middle), &ink::seal(is_good));
        if !is_proof {
            let rotations = lit.badges.values().filter(|badge| badge.is_rotated).count();
            caption += &moved((16.0, middle), &format!(r#"<g transform="scale(.62)">{}</g>"#, turn_mark(STONE, 5.0)));
            caption += &moved((38.0 + ink::number_width(rotations) / 2.0, middle), &ink::number(rotations, STONE));
        }
        caption
    }

    fn panel(&self, style: Style, lit: &LitBoard) -> String {
        let is_proof = lit.badges.values().any(|badge| badge.step.is_some());
        let caption = if self.has_captions { self.caption(style, lit, is_proof) } else { String::new() };
        let beams = |wanted| {
            join(
                lit.beams
                    .iter()
                    .filter(|&&(_, light)| light == wanted)
                    .map(|&(beam, _)| ray(&lit.board, beam, wanted, style)),
            )
        };
        let pieces = lit
            .board
            .cells()
            .filter(|&(_, cell)| cell != Cell::Floor)
            .map(|(pos, cell)| moved(centre(pos), &piece(lit, pos, cell, is_proof, style)));
        let sparks = lit.beams.iter().filter(|&&(_, light)| light == Light::Failing).map(|(beam, _)| {
            moved(
                short_of(beam.to, beam.arrives, BODY + 1.0),
                &format!(r#"<g transform="scale(.52)">{}</g>"#, ink::seal(false)),
            )
        });
        let light = [Light::Forbidden, Light::Good, Light::Failing].map(beams).concat();
        format!("{BOARD}{caption}{light}{}{}", join(pieces), join(sparks))
    }
}

/// The point `distance` before the middle of a cell, for light that travels in `dir`.
fn short_of(pos: Pos, dir: Dir, distance: f64) -> Point {
    let ((x, y), (down, right)) = (centre(pos), dir.delta());
    (x - distance * right as f64, y - distance * down as f64)
}

fn ray(board: &Board, beam: Beam, light: Light, style: Style) -> String {
    let (left, top) = centre(Pos::default());
    let points = corners(board, beam).into_iter().map(|(x, y)| (left + CELL * x, top + CELL * y));
    let path = join(points.enumerate().map(|(index, (x, y))| format!("{}{x} {y}", if index == 0 { 'M' } else { 'L' })));
    let dashed =
        |dashes: &str, colour, width| format!(r#"<g stroke-dasharray="{dashes}">{}</g>"#, stroke(&path, colour, width));
    match light {
        Light::Good if style.saves_ink => stroke(&path, BEAM, 2.0),
        Light::Good => format!(r#"<g opacity=".25">{}</g>{}"#, stroke(&path, BEAM, 9.0), stroke(&path, BEAM, 3.5)),
        Light::Failing => dashed("7 6", BAD, 3.0),
        Light::Forbidden => dashed("0.1 6.5", STONE, 3.0),
    }
}

/// An arrow that runs most of the way round the origin.
fn turn_mark(colour: &str, width: f64) -> String {
    stroke("M14-12A18.5 18.5 0 1 0 18.3 3M15-20l-.5 8.5-8.5-1", colour, width)
}

fn piece(lit: &LitBoard, pos: Pos, cell: Cell, is_proof: bool, style: Style) -> String {
    let mirror = |path| {
        if style.saves_ink {
            stroke(path, STONE, 3.0)
        } else {
            stroke(path, STONE, 7.0) + &stroke(path, "#cfe6f5", 3.0)
        }
    };
    let facing = match cell {
        Cell::Slash => return mirror("M-14 14L14-14"),
        Cell::Backslash => return mirror("M-14-14L14 14"),
        Cell::Vertical => Axis::Vertical,
        Cell::Horizontal => Axis::Horizontal,
        Cell::Floor => return String::new(),
        Cell::Obstacle if style.saves_ink => {
            return format!(
                r#"<rect x="-14" y="-14" width="28" height="28" rx="4" fill="{WASH}" stroke="{STONE}" stroke-width="2"/>"#
            );
        }
        Cell::Obstacle => return format!(r#"<rect x="-15" y="-15" width="30" height="30" rx="5" fill="{STONE}"/>"#),
    };
    let badge = lit.badge(pos);
    let colour = badge
        .group
        .map_or(if is_proof && badge.step.is_none() { FADED } else { GROUPS[0] }, |group| GROUPS[group % GROUPS.len()]);
    let (fill, detail, outline) = if style.saves_ink { (PAPER, colour, 2) } else { (colour, PAPER, 3) };
    let eyes = if badge.step.is_some() { String::new() } else { stroke("M-7.5 0h.1M7.5 0h-.1", detail, 5.5) };
    let body = format!(
        r#"<g transform="rotate({})"><path d="M-15 0l8-8h14l8 8-8 8h-14z" fill="{fill}" stroke="{colour}" stroke-width="{outline}"/>{eyes}</g>"#,
        if facing == Axis::Vertical { 90 } else { 0 }
    );
    let ring = if badge.is_rotated {
        format!(r#"<circle r="18.5" fill="{PAPER}"/>{}"#, turn_mark(STONE, 2.2))
    } else {
        String::new()
    };
    let step = badge.step.map(|step| {
        format!(
            r#"<g transform="scale({:.2})">{}</g>"#,
            (15.0 / ink::number_width(step)).min(0.62),
            ink::number(step, detail)
        )
    });
    ring + &body + &step.unwrap_or_default()
}

impl Drawing for MirrorDrawing {
    fn size(&self) -> Size {
        self.views[0].board.size()
    }

    fn figures(&self) -> usize {
        let pieces = |lit: &LitBoard| lit.board.cells().filter(|&(_, cell)| cell != Cell::Floor).count();
        self.views.iter().map(|lit| pieces(lit) + lit.beams.len()).sum()
    }

    fn definitions(&self, style: Style) -> String {
        format!(r#"<g id="board">{}{}</g>"#, ink::floor(self.size(), style), style.stone(self.size(), ""))
    }

    fn stills(&self, style: Style) -> Vec<String> {
        self.views.iter().map(|lit| self.panel(style, lit)).collect()
    }

    fn film(&self, style: Style) -> Box<dyn Iterator<Item = (String, u32)> + '_> {
        Box::new(self.views.iter().map(move |lit| (self.panel(style, lit), 2000)))
    }

    fn animated(&self, _: Style) -> Option<String> {
        None
    }
}
