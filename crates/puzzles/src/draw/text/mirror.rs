use std::collections::HashMap;

use anstyle::{AnsiColor, Style};

use super::{Page, Window, at};
use crate::draw::lighting::{Light, LitBoard};
use crate::draw::sentences;
use crate::grid::{Axis, Dir, Pos};
use crate::mirror::{Attempt, Beam, Board, Cell, End, Explanation, Proof, Solution};
use carom_prose::{Block, Words, say};

/// The most cells, groups, links or beams that are listed.
const MOST_LISTED: usize = 26;

/// Adds a whole explanation to a page.
pub fn write(page: &mut Page, explanation: &Explanation) {
    let (heading, legend) = match (&explanation.attempt, &explanation.solution) {
        (Some(attempt), _) => (say!(page.words, "rotation-title", n = attempt.rotate.len()), "rotation-legend"),
        (None, Ok(solution)) => (answer(page.words, "mirror-solved", solution), "mirror-legend"),
        (None, Err(_)) => (say!(page.words, "mirror-impossible"), "proof-legend"),
    };
    page.heading(&heading);
    let lit = LitBoard::of(explanation);
    let window = Window::around(page, lit.board.size(), lit.focus, 3);
    let lettered = lettered_groups(&lit, &window);
    page.gap();
    board(page, &lit, &window, &lettered);
    page.paragraph(&page.paint(Style::new().dimmed(), say!(page.words, legend)));
    page.gap();
    match (&explanation.attempt, &explanation.solution) {
        (Some(attempt), solution) => verdict(page, attempt, solution.as_ref().ok()),
        (None, Ok(solution)) => groups(page, solution, &lettered),
        (None, Err(proof)) => list(page, &proof_steps(page.words, proof)),
    }
}

fn answer(words: &Words, id: &str, solution: &Solution) -> String {
    let mut cells: Vec<_> = solution.rotate.iter().take(MOST_LISTED).map(|&pos| at(pos)).collect();
    cells.extend(more(words, solution.rotate.len() - cells.len()));
    say!(words, id, n = solution.rotate.len(), cells = cells.join(" "))
}

fn more(words: &Words, count: usize) -> Option<String> {
    (count > 0).then(|| say!(words, "and-more", n = count))
}

/// The groups that get the letters a to z: the first ones in view.
fn lettered_groups(lit: &LitBoard, window: &Window) -> Vec<usize> {
    let mut groups = Vec::new();
    for group in lit.badges.iter().filter(|&(&pos, _)| window.contains(pos)).filter_map(|(_, badge)| badge.group) {
        if groups.len() < MOST_LISTED && !groups.contains(&group) {
            groups.push(group);
        }
    }
    groups
}

fn group_ink(group: usize) -> Style {
    use AnsiColor::{BrightBlue, BrightCyan, BrightGreen, BrightMagenta, Cyan, Green, Magenta};
    [BrightCyan, BrightMagenta, BrightGreen, BrightBlue, Cyan, Magenta, Green][group % 7].on_default().bold()
}

fn board(page: &mut Page, lit: &LitBoard, window: &Window, lettered: &[usize]) {
    // The light on each side of each cell in view. Faults are painted last, so that they show.
    let mut sides = HashMap::new();
    let (good, faulty): (Vec<_>, Vec<_>) = lit.beams.iter().partition(|(_, light)| *light == Light::Good);
    for &(beam, light) in good.into_iter().chain(faulty) {
        let mut exit = (beam.from, beam.leaves);
        for (pos, dir) in lit.board.path(beam.from, beam.leaves) {
            sides.extend(
                [exit, (pos, dir.opposite())]
                    .into_iter()
                    .filter(|&(pos, _)| window.contains(pos))
                    .map(|side| (side, light)),
            );
            exit = (pos, crate::mirror::pass(lit.board.grid.at(pos), dir).unwrap_or(dir));
        }
    }

    let margin = window.rows.end.to_string().len();
    let stride = if window.cols.end < 100 { 1 } else { window.cols.end.to_string().len() / 3 + 1 };
    let label = |col: usize| format!("{:<1$}", format!("{:>2}", col + 1), 3 * stride);
    let ruler: String = window.cols.clone().step_by(stride).map(label).collect();
    let mut lines = vec![page.paint(Style::new().dimmed(), format!("{:margin$} {}", "", ruler.trim_end()))];
    for row in window.rows.clone() {
        let draw = |col| {
            let pos = Pos::new(row, col);
            cell(page, lit, pos, Dir::ALL.map(|side| sides.get(&(pos, side)).copied()), lettered)
        };
        let cells: String = window.cols.clone().map(draw).collect();
        lines.push(format!("{} {cells}", page.paint(Style::new().dimmed(), format!("{:margin$}", row + 1))));
    }
    page.blocks.push(Block::Light { lines });
    page.gap();
}

/// Three columns: the cell, and the light or a mark on either side of it.
fn cell(page: &Page, lit: &LitBoard, pos: Pos, [left, right, up, _]: [Option<Light>; 4], lettered: &[usize]) -> String {
    let stroke = |light: Option<Light>, [good, faulty]: [char; 2]| match light {
        None => " ".to_owned(),
        Some(Light::Good) => page.paint(AnsiColor::Yellow.on_default(), good),
        Some(Light::Failing) => page.paint(AnsiColor::BrightRed.on_default(), faulty),
        Some(Light::Forbidden) => page.paint(AnsiColor::BrightBlack.on_default(), faulty),
    };
    let [mut before, mut after] = [left, right].map(|light| stroke(light, ['-', '=']));
    let (cell, badge) = (lit.board.grid.at(pos), lit.badge(pos));
    let middle = match (cell, left, up) {
        (Cell::Floor, None, None) => page.paint(Style::new().dimmed(), '.'),
        (Cell::Floor, _, None) => before.clone(),
        (Cell::Floor, None, _) => stroke(up, ['|', '!']),
        (Cell::Floor, ..) => stroke(up, ['+', '!']),
        (Cell::Vertical | Cell::Horizontal, ..) => {
            let ink = badge.group.map_or(Style::new().bold(), group_ink);
            let letter = lettered.iter().position(|&group| Some(group) == badge.group).map(|index| b'a' + index as u8);
            let digit = badge.step.map(|step| b'0' + (step % 10) as u8);
            after = letter.or(digit).map_or(after, |mark| page.paint(ink, char::from(mark)));
            if badge.is_rotated {
                before = page.paint(ink, '*');
            }
            page.paint(if badge.is_rotated || badge.step.is_some() { ink.invert() } else { ink }, cell.symbol())
        }
        (Cell::Obstacle | Cell::Slash | Cell::Backslash, ..) => cell.symbol().to_string(),
    };
    before + &middle + &after
}

/// The board with no light, and each gargoyle with its place among `gargoyles`, from 1.
pub(crate) fn numbered(page: &mut Page, board: &Board, gargoyles: &[Pos]) {
    let width = gargoyles.len().to_string().len() + 2;
    let window = Window::around(page, board.size(), gargoyles.first().copied().unwrap_or_default(), width);
    page.gap();
    for row in window.rows {
        let draw = |pos| {
            let number = gargoyles.binary_search(&pos).map(|index| (index + 1).to_string()).unwrap_or_default();
            format!("{number:>digits$}{} ", board.grid.at(pos).symbol(), digits = width - 2)
        };
        page.line(&window.cols.clone().map(|col| draw(Pos::new(row, col))).collect::<String>());
    }
    page.gap();
}

fn groups(page: &mut Page, solution: &Solution, lettered: &[usize]) {
    page.paragraph(&say!(page.words, "mirror-groups", n = solution.groups.len()));
    for (&number, letter) in lettered.iter().zip('a'..) {
        let text = sentences::group_costs(page.words, &solution.groups[number]);
        page.item(&format!("  {}  ", page.paint(group_ink(number), letter)), &text);
    }
    if let Some(more) = more(page.words, solution.groups.len() - lettered.len()) {
        page.item("  ", &more);
    }
    page.gap();
    page.paragraph(&sentences::optimal_solutions(page.words, solution));
}

fn about_beam(words: &Words, id: &str, beam: Beam, facing: Axis) -> String {
    let facing = Cell::gargoyle(facing).symbol().to_string();
    say!(words, id, at = at(beam.from), to = at(beam.to), dir = beam.leaves.to_string(), facing = facing)
}

/// The sentences of a proof with their numbers. Of a long one, the beginning and the end.
pub(crate) fn proof_steps(words: &Words, proof: &Proof) -> Vec<(Option<usize>, String)> {
    let about_first =
        |id, facing: Axis| say!(words, id, at = at(proof.first), facing = Cell::gargoyle(facing).symbol().to_string());
    let (opening, ending) = match proof.obstacles {
        Some([ruled_out, forced]) => (
            about_beam(words, "proof-forced", ruled_out, proof.facing),
            about_beam(words, "proof-obstacle", forced, proof.facing),
        ),
        None => (about_first("proof-suppose", proof.facing), about_first("proof-loop", proof.facing.across())),
    };
    let count = proof.links.len();
    let skipped = if count > 2 * MOST_LISTED { MOST_LISTED / 2..count - MOST_LISTED / 2 } else { 0..0 };
    let links = proof.links.iter().enumerate().filter_map(|(index, link)| {
        if skipped.contains(&index) {
            return more(words, if index == skipped.start { skipped.len() } else { 0 }).map(|more| (None, more));
        }
        Some((
            Some(index + 2),
            about_beam(words, if link.is_lit { "proof-lit" } else { "proof-dark" }, link.beam, link.facing),
        ))
    });
    [(Some(1), opening)].into_iter().chain(links).chain([(Some(count + 2), ending)]).collect()
}

fn list(page: &mut Page, items: &[(Option<usize>, String)]) {
    for (number, text) in items {
        page.item(&number.map_or("    ".to_owned(), |number| format!("{number:2}. ")), text);
    }
}

fn verdict(page: &mut Page, attempt: &Attempt, solution: Option<&Solution>) {
    if attempt.failing.is_empty() && solution.is_some_and(|best| best.rotate.len() == attempt.rotate.len()) {
        return page.paragraph(&say!(page.words, "rotation-optimal"));
    }
    let failing = attempt.failing.len();
    page.paragraph(&say!(page.words, if failing == 0 { "rotation-works" } else { "rotation-fails" }, n = failing));
    for &beam in attempt.failing.iter().take(MOST_LISTED) {
        let id = if beam.end == End::Obstacle { "rotation-hits-obstacle" } else { "rotation-hits-side" };
        page.item("  ", &about_beam(page.words, id, beam, beam.leaves.axis()));
    }
    if let Some(more) = more(page.words, failing.saturating_sub(MOST_LISTED)) {
        page.item("  ", &more);
    }
    page.gap();
    page.paragraph(
        &solution.map_or(say!(page.words, "rotation-hopeless"), |best| answer(page.words, "rotation-best", best)),
    );
}
