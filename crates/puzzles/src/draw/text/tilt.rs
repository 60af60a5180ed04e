use std::collections::HashMap;

use anstyle::{AnsiColor, Style};

use super::{Page, Window, at};
use crate::draw::replay::{self, Step};
use crate::draw::sentences;
use crate::grid::{Dir, Pos};
use crate::tilt::{Attempt, Board, Cell, Colour, Explanation, Reason, Roll, Slip, Status, Stop, Target};
use carom_prose::Words;
use carom_prose::say;

/// Of a longer sequence, the beginning and the end are shown.
const MOST_STEPS: usize = 120;
/// The most rolls that are described for one tilt.
const MOST_ROLLS: usize = 4;

/// Adds a whole explanation to a page.
pub fn write(page: &mut Page, explanation: &Explanation) {
    match &explanation.attempt {
        Some(attempt) => page.heading(&say!(page.words, "attempt-title", moves = attempt.moves.to_string())),
        None => answer(page, explanation),
    }
    steps(page, explanation);
    if let Some(attempt) = &explanation.attempt {
        for sentence in verdict(page.words, attempt) {
            page.paragraph(&sentence);
        }
        match &explanation.solution {
            Ok(_) if attempt.not_optimal.is_none() => {}
            Ok(moves) => page.paragraph(&say!(page.words, "attempt-best", n = moves.len(), moves = moves.to_string())),
            Err(_) => answer(page, explanation),
        }
        page.gap();
    }
    let survey = explanation.survey.map(|survey| sentences::survey(page.words, survey));
    page.paragraph(&survey.unwrap_or_else(|| say!(page.words, "survey-too-large")));
}

fn answer(page: &mut Page, explanation: &Explanation) {
    match &explanation.solution {
        Ok(moves) => page.heading(&say!(page.words, "tilt-solved", n = moves.len(), moves = moves.to_string())),
        Err(why) => {
            let impossible = page.paint(Style::new().bold(), say!(page.words, "tilt-impossible"));
            page.paragraph(&format!("{impossible} {}", sentences::reason(page.words, why, true)));
        }
    }
}

fn steps(page: &mut Page, explanation: &Explanation) {
    let (board, moves, confines) = (&explanation.board, replay::moves(explanation), replay::confines(explanation));
    let skipped = if moves.len() > MOST_STEPS { MOST_STEPS / 4..moves.len() - MOST_STEPS / 4 } else { 0..0 };
    let shown: Vec<_> =
        replay::steps(explanation, moves).enumerate().filter(|(index, _)| !skipped.contains(index)).collect();

    let last_red = shown.last().and_then(|(_, step)| {
        step.rolls.iter().filter(|roll| roll.colour == Colour::Red).max_by_key(|roll| roll.stop == Stop::Sank)
    });
    let first_red =
        board.grid.find([Cell::Red; 2]).find(|red| confines.is_empty() || confines.binary_search(red).is_ok());
    let unreached =
        if let Err(Reason::TargetOutOfReach { target, .. }) = &explanation.solution { Some(target) } else { None };
    let target = unreached.or(board.targets().first()).map(|target| target.pos);
    let window = Window::around(
        page,
        board.size(),
        target.or(last_red.map(|roll| roll.to)).or(first_red).unwrap_or_default(),
        2,
    );

    let mut start: Marks =
        confines.iter().filter(|&&pos| window.contains(pos)).map(|&pos| (pos, ('*', ink(Colour::Red)))).collect();
    start.extend(board.play().marbles().iter().map(|marble| (marble.pos, marble_mark(marble.colour))));
    let mut panels = Vec::new();
    if window.is_whole || shown.is_empty() {
        panels.push(panel(page, board, &window, say!(page.words, "tilt-start"), &start));
    }
    let title =
        |words: &Words, index: usize, step: &Step| say!(words, "tilt-step", n = index + 1, dir = step.dir.to_string());
    // Of a large board, only the ending is drawn.
    let drawn = &shown[if window.is_whole { 0 } else { shown.len().saturating_sub(2) }..];
    panels.extend(
        drawn.iter().map(|(index, step)| panel(page, board, &window, title(page.words, *index, step), &marks(step))),
    );
    page.panels(&panels);

    for (index, step) in &shown {
        if *index == skipped.end && !skipped.is_empty() {
            page.paragraph(&say!(page.words, "tilt-steps-skipped", first = skipped.start + 1, last = skipped.end));
        }
        page.item(&format!("{}: ", title(page.words, *index, step)), &events(page.words, step, board.targets()));
    }
    let has_targets = !board.targets().is_empty();
    let trails = if has_targets { "tilt-legend-trails" } else { "tilt-legend" };
    for legend in
        [has_targets.then_some("tilt-legend-targets"), (!shown.is_empty()).then_some(trails)].into_iter().flatten()
    {
        page.paragraph(&page.paint(Style::new().dimmed(), say!(page.words, legend)));
    }
    page.gap();
}

/// What is drawn over the bare board.
type Marks = HashMap<Pos, (char, Style)>;

fn ink(colour: Colour) -> Style {
    match colour {
        Colour::Red => AnsiColor::BrightRed.on_default(),
        Colour::Blue => AnsiColor::BrightBlue.on_default(),
    }
}

fn marble_mark(colour: Colour) -> (char, Style) {
    (colour.cell().symbol(), ink(colour).bold())
}

fn marks(step: &Step) -> Marks {
    let arrow = match step.dir {
        Dir::Left => '<',
        Dir::Right => '>',
        Dir::Up => '^',
        Dir::Down => 'v',
    };
    let trails =
        step.rolls.iter().rev().flat_map(|roll| roll.from.line_to(roll.to).map(|pos| (pos, (arrow, ink(roll.colour)))));
    let mut marks: Marks = trails.collect();
    // If both colours fell into one hole, blue is the news.
    for colour in [Colour::Red, Colour::Blue] {
        let (symbol, style) = marble_mark(colour);
        for roll in step.rolls.iter().filter(|roll| roll.colour == colour) {
            marks.insert(
                roll.to,
                if roll.stop == Stop::Sank { (symbol.to_ascii_lowercase(), style.invert()) } else { (symbol, style) },
            );
        }
    }
    marks
}

/// The board as it starts, or the part of it around a target or a red marble.
pub(crate) fn start(page: &mut Page, board: &Board) {
    let focus = board.targets().iter().map(|target| target.pos).chain(board.grid.find([Cell::Red; 2])).next();
    let window = Window::around(page, board.size(), focus.unwrap_or_default(), 2);
    let marbles = board.marbles().filter(|marble| window.contains(marble.pos));
    let marks = marbles.map(|marble| (marble.pos, marble_mark(marble.colour))).collect();
    page.panels(&[panel(page, board, &window, say!(page.words, "tilt-start"), &marks)]);
}

/// The whole of a small board after one tilt.
pub fn step_panel(page: &Page, board: &Board, title: String, step: &Step) -> Vec<String> {
    let window = Window { rows: 0..board.size().rows, cols: 0..board.size().cols, is_whole: true };
    panel(page, board, &window, title, &marks(step))
}

fn panel(page: &Page, board: &Board, window: &Window, title: String, marks: &Marks) -> Vec<String> {
    let mark = |pos: Pos| match (marks.get(&pos).copied(), board.target_at(pos)) {
        (mark, None) => mark,
        (Some((symbol, style)), Some(target)) if symbol.is_ascii_uppercase() => {
            let is_met = target.colour.is_none_or(|colour| colour.cell().symbol() == symbol);
            Some(if is_met { ('@', style.invert()) } else { (symbol, style) })
        }
        (_, Some(target)) => Some((target.symbol(), target.colour.map_or(Style::new().bold(), ink))),
    };
    let draw = |pos: Pos| match (mark(pos), board.grid.at(pos)) {
        (Some((symbol, style)), _) => page.paint(style, symbol),
        (None, Cell::Wall) => page.paint(Style::new().dimmed(), '#'),
        (None, Cell::Hole) => page.paint(Style::new().bold(), 'O'),
        (None, Cell::Floor | Cell::Red | Cell::Blue) => page.paint(Style::new().dimmed(), '.'),
    };
    let row = |row| window.cols.clone().map(|col| draw(Pos::new(row, col))).collect::<Vec<_>>().join(" ");
    [title].into_iter().chain(window.rows.clone().map(row)).collect()
}

pub fn events(words: &Words, step: &Step, targets: &[Target]) -> String {
    let arrives = |roll: &Roll| {
        targets.binary_search_by_key(&roll.to, |target| target.pos).is_ok_and(|index| targets[index].takes(roll.colour))
    };
    let mut moved: Vec<&Roll> = step.rolls.iter().filter(|roll| roll.from != roll.to).collect();
    if moved.len() > MOST_ROLLS {
        moved.sort_by_cached_key(|roll| {
            2 * usize::from(roll.stop != Stop::Sank && !arrives(roll)) + usize::from(roll.stop == Stop::Wall)
        });
    }
    let describe = |roll: &&Roll| {
        let (colour, at) = (roll.colour.name(), at(roll.to));
        match roll.stop {
            _ if arrives(roll) => say!(words, "roll-arrives", colour = colour, at = at),
            Stop::Wall => say!(words, "roll-stops", colour = colour, at = at),
            Stop::Behind(other) => {
                say!(words, "roll-behind", colour = colour, at = at, other = other.colour.name())
            }
            Stop::Sank => say!(words, "roll-sinks", colour = colour, at = at),
        }
    };
    let mut events: Vec<_> = moved.iter().take(MOST_ROLLS).map(describe).collect();
    match moved.len() {
        0 => events.push(say!(words, "roll-nothing")),
        count if count > MOST_ROLLS => events.push(say!(words, "roll-others", n = count - MOST_ROLLS)),
        _ => {}
    }
    words.list(&events)
}

fn verdict(words: &Words, attempt: &Attempt) -> Vec<String> {
    let played = attempt.moves.len();
    let slip = |id, slip: Slip| say!(words, id, n = slip.tilt, dir = slip.better.to_string());
    let could_still_win = attempt.rest.is_some() || attempt.status == Status::Won;
    let sentences = [
        match (attempt.status, attempt.not_optimal) {
            (Status::Won, None) => Some(say!(words, "attempt-optimal-win", n = played)),
            (Status::Won, Some(_)) => Some(say!(words, "attempt-win", n = played)),
            (Status::Lost, _) => Some(say!(words, "attempt-lost", n = played)),
            (Status::Playing, None) if could_still_win => Some(say!(words, "attempt-on-course")),
            (Status::Playing, _) => None,
        },
        attempt
            .not_optimal
            .filter(|&first| Some(first) != attempt.unwinnable)
            .map(|first| slip("attempt-not-optimal", first)),
        attempt
            .unwinnable
            .map(|fatal| slip(if attempt.is_over_limit { "attempt-over-limit" } else { "attempt-unwinnable" }, fatal)),
        attempt.rest.as_ref().map(|rest| say!(words, "attempt-next", dir = rest[0].to_string(), n = rest.len())),
        (attempt.unplayed > 0).then(|| say!(words, "attempt-unplayed", n = attempt.unplayed)),
    ];
    sentences.into_iter().flatten().collect()
}
