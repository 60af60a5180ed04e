//! Sentences about an explanation that the terminal and the page both use.

use crate::mirror::{Choice, Group, Solution};
use crate::tilt::{Colour, Reason, Survey};
use carom_prose::Words;
use carom_prose::say;

/// Why a tilt board is impossible. `has_marks` says that it goes with a text board on which cells are marked `*`.
pub fn reason(words: &Words, reason: &Reason, has_marks: bool) -> String {
    let marks = if has_marks { "yes" } else { "no" };
    match reason {
        Reason::OverLimit { limit, moves } => {
            say!(words, "tilt-over-limit", n = moves.len(), limit = limit, moves = moves.to_string())
        }
        Reason::HoleOutOfReach { cells } => say!(words, "tilt-out-of-reach", n = cells.len(), marks = marks),
        Reason::WalledIn { cells } => say!(words, "tilt-walled-in", n = cells.len(), marks = marks),
        Reason::BlueFallsToo { example } => say!(words, "tilt-blue-falls-too", moves = example.to_string()),
        Reason::RedsRemain { left, example } => say!(words, "tilt-reds-remain", n = left, moves = example.to_string()),
        Reason::Exhausted => say!(words, "tilt-exhausted"),
        Reason::TargetOutOfReach { target, cells } => {
            let colour = target.colour.map_or("any", Colour::name);
            say!(
                words,
                "tilt-target-out-of-reach",
                at = format!("({})", target.pos),
                colour = colour,
                n = cells.len(),
                marks = marks
            )
        }
        Reason::TargetsRemain { left, example } => {
            say!(words, "tilt-targets-remain", n = left, tilts = example.len(), moves = example.to_string())
        }
    }
}

pub fn survey(words: &Words, survey: Survey) -> String {
    let solutions = match survey.optimal_solutions {
        u64::MAX => say!(words, "survey-at-least", n = u64::MAX.to_string()),
        exact => exact.to_string(),
    };
    let counts = say!(words, "survey", solutions = solutions, positions = survey.positions, dead = survey.dead_ends);
    with_difficulty(words, counts, survey.difficulty)
}

fn with_difficulty(words: &Words, counts: String, difficulty: Option<u64>) -> String {
    difficulty.into_iter().fold(counts, |counts, n| format!("{counts} {}", say!(words, "survey-difficulty", n = n)))
}

/// What the two states of a group cost.
pub fn group_costs(words: &Words, group: &Group) -> String {
    let cost = |choice: Choice| {
        say!(words, if choice.is_blocked { "mirror-blocked" } else { "rotations" }, n = choice.rotations)
    };
    let (size, first) = (group.gargoyles.len(), format!("({})", group.gargoyles[0]));
    say!(words, "mirror-group", n = size, at = first, kept = cost(group.kept), turned = cost(group.turned))
}

pub fn optimal_solutions(words: &Words, solution: &Solution) -> String {
    let solutions = match solution.tied_groups() {
        tied @ ..64 => (1u64 << tied).to_string(),
        tied => format!("2^{tied}"),
    };
    with_difficulty(words, say!(words, "mirror-optimal", solutions = solutions), Some(solution.difficulty()))
}
