//! The rules of each puzzle, the most basic first. `messages/en/rules.ftl` states them.

use self::Spread::{AsStored, Directed, Flipped, Turned};
use crate::hunt::situation::{Scope, Situation};
use crate::judge::Problem;
use carom_puzzles::puzzle::Puzzle;

/// The ways in which a rule's boards are run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spread {
    AsStored,
    /// In the four ways that keep their shape.
    Flipped,
    /// In four ways, so that the order in which a program tries the directions cannot hide a fault.
    Turned,
    /// Likewise, and each way tests one direction. As stored, that is left.
    Directed,
}

pub(super) struct Rule {
    pub(super) name: &'static str,
    pub(super) spread: Spread,
    /// The rules that must hold for its boards to say anything. What those lean on need not be listed again.
    pub(super) leans_on: &'static [&'static str],
    pub(super) applies: fn(Problem) -> bool,
    /// Whether the line of tilts counts, and not only the number.
    pub(super) judges_tilts: bool,
    /// Boards of the suite that are too large to store.
    pub(super) from_suite: &'static [&'static str],
}

const fn rule(name: &'static str, spread: Spread, leans_on: &'static [&'static str]) -> Rule {
    Rule { name, spread, leans_on, applies: |_| true, judges_tilts: false, from_suite: &[] }
}

/// The rules, and the text of their boards.
pub(super) fn of(puzzle: Puzzle) -> (&'static [Rule], &'static str) {
    match puzzle {
        Puzzle::Tilt => (TILT, include_str!("../../../boards/rules-tilt.txt")),
        Puzzle::Mirror => (MIRROR, include_str!("../../../boards/rules-mirror.txt")),
    }
}

const TILT: &[Rule] = &[
    rule("red-alone", Directed, &[]),
    rule("hole-on-the-way", Directed, &["red-alone"]),
    rule("same-start", Turned, &["red-alone"]),
    rule("wall-stops", Directed, &["same-start"]),
    rule("only-red-moves", Directed, &["wall-stops"]),
    rule("several-tilts", Turned, &["only-red-moves"]),
    rule("no-way", AsStored, &["wall-stops"]),
    rule("fewest-tilts", Turned, &["several-tilts"]).unless_yes_or_no(),
    rule("shorter-way", Turned, &["fewest-tilts"]).unless_yes_or_no(),
    rule("marbles-apart", Directed, &["only-red-moves"]),
    rule("blue-falling", Directed, &["no-way", "marbles-apart", "hole-on-the-way"]),
    rule("search-goes-on", Turned, &["same-start"]),
    rule("blue-in-line", Directed, &["search-goes-on", "hole-on-the-way"]),
    rule("start-cells", Turned, &["no-way", "marbles-apart"]),
    rule("only-blue-moves", Directed, &["several-tilts", "blue-falling", "search-goes-on"]),
    // The colours cannot be tested apart: where one stops behind the other, the opposite tilt turns that round.
    rule("one-stops-the-other", Directed, &["blue-falling", "several-tilts", "shorter-way"]),
    rule("blue-start-cell", Turned, &["start-cells", "one-stops-the-other", "search-goes-on"]),
    rule("front-marble-first", Directed, &["blue-start-cell"]),
    rule("both-falling", Directed, &["front-marble-first"]),
    rule("goes-on-after-both", Turned, &["both-falling"]),
    rule("blue-same-start", Turned, &["both-falling"]),
    rule("detour", Turned, &["front-marble-first", "only-blue-moves"]),
    rule("wide-board", Flipped, &["several-tilts", "marbles-apart", "hole-on-the-way"]),
    rule("tall-board", Flipped, &["several-tilts", "marbles-apart", "hole-on-the-way"]),
    rule("largest-board", Turned, &["marbles-apart"]),
    rule("ten-tilts", Turned, &["several-tilts", "marbles-apart"]),
    rule("over-ten-tilts", Turned, &["several-tilts", "marbles-apart", "no-way"]),
    rule("way-within-ten", Turned, &["ten-tilts", "largest-board", "shorter-way"]),
    rule("tilt-letters", Directed, &["red-alone"]).of_printed_tilts(),
    rule("tilt-sequence", Turned, &["tilt-letters", "shorter-way"]).of_printed_tilts(),
];

const MIRROR: &[Rule] = &[
    rule("outer-wall", AsStored, &[]),
    rule("no-gargoyle", AsStored, &[]),
    rule("obstacle", Directed, &["outer-wall"]),
    rule("shut-in", Turned, &["obstacle"]),
    rule("face-to-face", Turned, &["outer-wall"]),
    rule("dark-sides", Turned, &["outer-wall"]),
    rule("cheaper-state", Turned, &["face-to-face", "dark-sides"]),
    rule("forced-state", Turned, &["obstacle", "face-to-face", "dark-sides"]),
    rule("two-obstacles", Turned, &["forced-state", "shut-in"]),
    rule("groups-add-up", Turned, &["cheaper-state", "obstacle"]),
    rule("beams-cross", Turned, &["groups-add-up"]),
    rule("slash", Directed, &["obstacle"]),
    rule("backslash", Directed, &["obstacle"]),
    rule("mirror-links", Turned, &["slash", "backslash", "face-to-face", "dark-sides"]),
    rule("mirror-at-wall", Directed, &["slash", "backslash"]),
    rule("own-face", Turned, &["slash", "backslash"]),
    rule("own-side", Turned, &["slash", "backslash", "shut-in"]),
    rule("even-loop", Turned, &["cheaper-state"]),
    rule("odd-loop", Turned, &["mirror-links", "shut-in"]),
    rule("wide-board", AsStored, &["groups-add-up"]),
    rule("tall-board", AsStored, &["groups-add-up"]),
    rule("largest-board", AsStored, &["groups-add-up", "forced-state"]).on(&["many-forced-groups"]),
    rule("long-beam", AsStored, &["largest-board", "mirror-links"]).on(&["longest-beam"]),
    rule("large-group", AsStored, &["largest-board", "even-loop"]).on(&[
        "large-group",
        "largest-group",
        "longest-chain",
    ]),
];

/// What a rule is about. `None` for those of the printed tilts.
pub(in crate::hunt) fn situation_of(rule: &'static str) -> Option<Situation> {
    use Scope::{Board, Needed, Reached};
    let (scope, name) = match rule {
        "tilt-letters" | "tilt-sequence" => return None,
        "red-alone" => (Needed, "red-rolls-in"),
        "hole-on-the-way" => (Reached, rule),
        "same-start" | "wall-stops" => (Reached, "red-stops"),
        "only-red-moves" | "only-blue-moves" => (Needed, rule),
        "fewest-tilts" | "shorter-way" | "way-within-ten" => (Board, "two-ways"),
        "marbles-apart" => (Reached, "apart-in-line"),
        "blue-falling" | "search-goes-on" => (Reached, "blue-falls"),
        "blue-in-line" => (Reached, "win-in-line"),
        "start-cells" => (Reached, "crosses-start"),
        "blue-start-cell" => (Reached, "crosses-blue-start"),
        "one-stops-the-other" => (Reached, "meet"),
        "front-marble-first" => (Reached, "meet-rolling"),
        "both-falling" | "goes-on-after-both" => (Reached, "both-fall"),
        "blue-same-start" | "detour" => (Reached, "blue-moves"),
        "wide-board" => (Board, "wide"),
        "tall-board" => (Board, "tall"),
        "largest-board" | "long-beam" | "large-group" => (Board, "largest"),
        "forced-state" | "two-obstacles" => (Board, "obstacle"),
        "face-to-face" | "dark-sides" | "cheaper-state" => (Board, "linked"),
        "groups-add-up" | "beams-cross" => (Board, "several-groups"),
        "mirror-links" => (Board, "linked-by-mirror"),
        "even-loop" | "odd-loop" => (Board, "loop"),
        _ => (Board, rule),
    };
    Some(Situation::new(scope, name))
}

impl Rule {
    const fn unless_yes_or_no(self) -> Self {
        Self { applies: |problem| !problem.is_yes_or_no(), ..self }
    }

    const fn of_printed_tilts(self) -> Self {
        Self { applies: Problem::wants_tilts, judges_tilts: true, ..self }
    }

    const fn on(self, from_suite: &'static [&'static str]) -> Self {
        Self { from_suite, ..self }
    }
}
