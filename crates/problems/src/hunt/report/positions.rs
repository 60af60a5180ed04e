//! The counterexample in play: the false win, the first tilts, the right answer, and what the boards around it showed.

use super::causes::on_one_line;
use crate::hunt::case::Counted;
use crate::hunt::clues::{Clues, Pattern};
use crate::hunt::diagnosis::Diagnosed;
use crate::hunt::{Failure, Trial};
use crate::judge::Problem;
use crate::judge::mistake::tilt::Move;
use carom_hunt::{Symptom, TestCase};
use carom_prose::Page;
use carom_prose::Words;
use carom_prose::say;
use carom_puzzles::draw::replay::Step;
use carom_puzzles::draw::sentences;
use carom_puzzles::draw::text::{self, tilt};
use carom_puzzles::grid::Dir;
use carom_puzzles::puzzle::Board;
use carom_puzzles::tilt::{self as rules, Colour, Moves, Roll, Solver, Status};

/// The most tilts of one sequence that are drawn.
const MOST_STEPS: usize = 3;

/// One sentence on the counterexample: why the program's win is none, or else how the board is won.
pub(in crate::hunt) fn write_briefly(page: &mut Page, found: &Diagnosed, failure: &Failure) {
    let (words, trial) = (page.words, &failure.trial);
    let Some(board) = trial.case.board().as_tilt().filter(|_| failure.symptom == Symptom::WrongAnswer) else { return };
    let modelled = found.false_win.as_ref().filter(|_| found.diagnosis.is_some());
    let modelled = modelled.map(|win| ("hunt-false-win", win.0.iter().map(|step| step.dir).collect::<Moves>()));
    if let Some((id, moves)) = printed_moves(trial).map(|moves| ("hunt-own-moves", moves)).or(modelled) {
        page.opening(&say!(words, id, moves = moves.to_string()), &real_ending(words, &play(board, &moves)));
    } else {
        let steps = Dir::ALL.map(|dir| play(board, &[dir]).remove(0));
        let missed = missed_tilt(words, trial, &steps, &found.clues.after_tilts).filter(|_| found.diagnosis.is_none());
        let answer = right_answer(words, board, trial.case.problem()).0;
        page.opening(&say!(words, "hunt-right-answer"), format!("{answer} {}", missed.unwrap_or_default()).trim_end());
    }
}

pub(in crate::hunt) fn write(page: &mut Page, found: &Diagnosed, failure: &Failure) {
    let trial = &failure.trial;
    let is_about_answers = matches!(failure.symptom, Symptom::WrongAnswer | Symptom::NoOutput | Symptom::NotANumber);
    match trial.case.board() {
        Board::Tilt(board) if is_about_answers => {
            let has_shown_win = own_moves(page, board, trial) || false_win(page, board, found);
            let (answer, moves) = right_answer(page.words, board, trial.case.problem());
            page.lead(&say!(page.words, "hunt-right-answer"), &answer);
            if !has_shown_win && (2..=MOST_STEPS).contains(&moves.len()) {
                shelf(page, board, &play(board, &moves), 0);
            }
            first_tilts(page, board, found, failure);
        }
        Board::Mirror(board) if is_about_answers && trial.case.is_small() => {
            page.heading(&say!(page.words, "hunt-right-answer"));
            board.explain(None).iter().for_each(|explanation| text::mirror::write(page, explanation));
        }
        Board::Tilt(_) | Board::Mirror(_) => {}
    }
    page.gap();
    let seen = seen_around(page.words, &found.clues, trial.case.problem());
    if !seen.is_empty() {
        page.lead(&say!(page.words, "hunt-seen"), &seen.join(" "));
    }
}

/// The tilts as they really go, up to the end of the game.
fn play(board: &rules::Board, moves: &[Dir]) -> Vec<Step> {
    let mut game = board.play();
    let step =
        |&dir| (game.status() == Status::Playing).then(|| Step { dir, rolls: game.tilt(dir), status: game.status() });
    moves.iter().map_while(step).collect()
}

/// A row of panels for the steps from `first` on, as far as is readable.
fn shelf(page: &mut Page, board: &rules::Board, steps: &[Step], first: usize) {
    let titled = steps.iter().zip(1..).skip(first).take(MOST_STEPS);
    let title = |step: &Step, number: usize| say!(page.words, "tilt-step", n = number, dir = step.dir.to_string());
    let panels: Vec<_> =
        titled.map(|(step, number)| tilt::step_panel(page, board, title(step, number), step)).collect();
    page.panels(&panels);
}

fn real_ending(words: &Words, steps: &[Step]) -> String {
    match steps.last().map(|step| step.status) {
        Some(Status::Lost) => say!(words, "hunt-really-lost", n = steps.len()),
        Some(Status::Won) => say!(words, "hunt-really-won", n = steps.len()),
        Some(Status::Playing) | None => say!(words, "hunt-really-on"),
    }
}

fn printed_moves(trial: &Trial) -> Option<Moves> {
    let printed = trial.answer().lines().nth(1).filter(|_| trial.case.problem().wants_tilts())?;
    printed.parse::<Moves>().ok().filter(|moves| (1..100).contains(&moves.len()))
}

/// The program's own tilts if they do not win, or else those that a model of its mistake takes for a win.
pub(in crate::hunt) fn supposed_win(found: &Diagnosed, failure: &Failure) -> Option<Vec<Step>> {
    let board = failure.trial.case.board().as_tilt()?;
    let imagined = found.false_win.as_ref().map(|win| win.0.iter().map(imagined_step).collect::<Vec<_>>());
    let Some(printed) = printed_moves(&failure.trial) else { return imagined };
    let is_modelled = |steps: &Vec<Step>| steps.iter().map(|step| step.dir).eq(printed.iter().copied());
    let is_false = board.replay(&printed).status() != Status::Won;
    is_false.then(|| imagined.filter(is_modelled).unwrap_or_else(|| play(board, &printed)))
}

/// Replays the tilts that the program printed, unless they win.
fn own_moves(page: &mut Page, board: &rules::Board, trial: &Trial) -> bool {
    let Some(moves) = printed_moves(trial) else { return false };
    let steps = play(board, &moves);
    page.lead(&say!(page.words, "hunt-own-moves", moves = moves.to_string()), &real_ending(page.words, &steps));
    shelf(page, board, &steps, steps.len().saturating_sub(MOST_STEPS));
    true
}

fn false_win(page: &mut Page, board: &rules::Board, found: &Diagnosed) -> bool {
    let Some(win) = &found.false_win else { return false };
    let moves: Moves = win.0.iter().map(|step| step.dir).collect();
    let real = play(board, &moves);
    let imagined: Vec<_> = win.0.iter().map(imagined_step).collect();
    let ends = |step: &Step| {
        [Colour::Red, Colour::Blue]
            .map(|colour| step.rolls.iter().find(|roll| roll.colour == colour).map(|roll| roll.to))
    };
    let parting =
        (0..imagined.len()).find(|&index| real.get(index).is_none_or(|real| ends(real) != ends(&imagined[index])));
    let first = parting.unwrap_or(real.len()).min(real.len().saturating_sub(MOST_STEPS));

    let lead = say!(
        page.words,
        if found.diagnosis.is_some() { "hunt-false-win" } else { "hunt-possible-win" },
        moves = moves.to_string()
    );
    if parting.is_some() {
        page.lead(&lead, &say!(page.words, "hunt-as-imagined"));
        shelf(page, board, &imagined, first);
        page.paragraph(&real_ending(page.words, &real));
    } else {
        page.lead(&lead, &real_ending(page.words, &real));
    }
    // A first tilt is drawn with the other three.
    if real.len() > 1 || parting.is_some() {
        shelf(page, board, &real, first);
    }
    true
}

fn imagined_step(&Move { from, dir, rolls }: &Move) -> Step {
    let marbles = [Colour::Red, Colour::Blue].into_iter().zip(from).zip(rolls);
    // A model parks a fallen blue marble in the corner.
    let rolls = marbles.filter(|((_, from), _)| from.row > 0).map(|((colour, from), end)| Roll::new(colour, from, end));
    Step { dir, rolls: rolls.collect(), status: Status::Playing }
}

/// In words, and as the tilts if there are any.
fn right_answer(words: &Words, board: &rules::Board, problem: Problem) -> (String, Moves) {
    let solver = Solver::new().max_tilts(problem.max_tilts().unwrap_or(usize::MAX));
    let why_not = match solver.explain(board, None).map(|explanation| explanation.solution) {
        Ok(Ok(moves)) => return (say!(words, "hunt-solved", n = moves.len(), moves = moves.to_string()), moves),
        Ok(Err(rules::Reason::HoleOutOfReach { .. } | rules::Reason::WalledIn { .. })) => {
            say!(words, "hunt-out-of-reach")
        }
        Ok(Err(reason)) => sentences::reason(words, &reason, false),
        Err(_) => String::new(),
    };
    (format!("{} {why_not}", say!(words, "tilt-impossible")), Moves::default())
}

fn first_tilts(page: &mut Page, board: &rules::Board, found: &Diagnosed, failure: &Failure) {
    let (words, after) = (&page.words, &found.clues.after_tilts);
    let steps = Dir::ALL.map(|dir| play(board, &[dir]).remove(0));
    let panel = |(step, trial): (&Step, &Option<Trial>)| {
        let mut lines = tilt::step_panel(page, board, say!(words, "direction", dir = step.dir.to_string()), step);
        match (step.status, trial) {
            (Status::Won, _) => lines.push(say!(words, "hunt-panel-won")),
            (Status::Lost, _) => lines.push(say!(words, "hunt-panel-lost")),
            (Status::Playing, Some(trial)) => lines.extend([
                say!(words, "hunt-panel-expected", n = on_one_line(trial.case.expected())),
                say!(
                    words,
                    "hunt-panel-got",
                    n = trial.number().map_or("?".to_owned(), |_| on_one_line(trial.answer()))
                ),
            ]),
            (Status::Playing, None) if step.rolls.iter().all(|roll| roll.from == roll.to) => {
                lines.push(say!(words, "hunt-panel-still"));
            }
            (Status::Playing, None) => {}
        }
        lines
    };
    let panels: Vec<_> = steps.iter().zip(after).map(panel).collect();

    let still_wrong: Vec<_> = Dir::ALL
        .iter()
        .zip(after)
        .filter(|(_, trial)| trial.as_ref().is_some_and(Trial::has_failed))
        .map(|(dir, _)| dir.to_string())
        .collect();
    let mut sentences = Vec::new();
    if !still_wrong.is_empty() {
        sentences.push(say!(words, "clue-still-wrong", tilts = still_wrong.join(", ")));
    } else if after.iter().any(Option::is_some) {
        sentences.push(say!(words, "clue-right-after"));
    }
    sentences.extend(missed_tilt(words, &failure.trial, &steps, after));
    page.lead(&say!(page.words, "hunt-first-tilts"), &sentences.join(" "));
    page.panels(&panels);
    page.paragraph(&page.paint(anstyle::Style::new().dimmed(), say!(page.words, "tilt-legend")));
}

/// If the program misses a win that it finds one tilt later, that tilt is where to look.
fn missed_tilt(words: &Words, trial: &Trial, steps: &[Step; 4], after: &[Option<Trial>; 4]) -> Option<String> {
    let (problem, expected) = (trial.case.problem(), trial.expected_number());
    let is_missed = expected > 0 && trial.number().is_some_and(|got| got == problem.impossible() || got > expected);
    let board = trial.case.board().as_tilt()?;
    // Near the limit, the count alone may be at fault.
    let dir = *board.solve().ok()??.first().filter(|_| is_missed && expected < 9)? as usize;
    let is_right_after =
        steps[dir].status == Status::Won || after[dir].as_ref().is_some_and(|trial| !trial.has_failed());
    is_right_after.then(|| {
        say!(
            words,
            "clue-missed-tilt",
            dir = steps[dir].dir.to_string(),
            events = tilt::events(words, &steps[dir], &[])
        )
    })
}

fn seen_around(words: &Words, clues: &Clues, problem: Problem) -> Vec<String> {
    let turns = |is_right| {
        let names = clues
            .turned
            .iter()
            .filter(|turned| turned.1 == is_right)
            .map(|(turn, _)| say!(words, &format!("turn-{}", turn.name())));
        names.reduce(|one, other| say!(words, "turn-or", one = one, other = other))
    };
    let turned = match (turns(true), turns(false)) {
        (Some(right), Some(wrong)) => Some(say!(words, "clue-right-and-wrong-turned", right = right, wrong = wrong)),
        (Some(right), None) => Some(say!(words, "clue-right-turned", right = right)),
        (None, Some(_)) => Some(say!(words, "clue-wrong-turned")),
        (None, None) => None,
    };
    turned.into_iter().chain(leaning(words, clues, problem)).collect()
}

/// Which way all the wrong answers err.
pub(in crate::hunt) fn leaning(words: &Words, clues: &Clues, problem: Problem) -> Option<String> {
    let id = if clues.pattern? == Pattern::TooHigh { "clue-too-high" } else { "clue-too-low" };
    Some(say!(words, id, output = if problem.is_yes_or_no() { "yes-or-no" } else { "count" }))
}
